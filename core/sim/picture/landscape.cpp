#include "core/sim/picture/landscape.h"

#include <map>

namespace relocus::sim {
namespace {

using image::Fill;
using image::Stroke;

bool IsOn(const ByteRaster& mask, PixelPoint point) {
  const cv::Point pixel(cvFloor(point.x), cvFloor(point.y));
  return cv::Rect({}, mask.size()).contains(pixel) && mask(pixel) != 0;
}

/// Takes away the roofs in a corridor, and the streets but for a few bridges.
void Clear(Landscape& land, const ByteRaster& corridor, double bridge_share, Dice& dice) {
  const auto touches = [&](const PixelShape& shape) {
    return std::ranges::any_of(shape.paths[0], std::bind_front(IsOn, std::cref(corridor)));
  };
  std::erase_if(land.roofs, touches);
  std::erase_if(land.parcels, touches);
  std::erase_if(land.paths, touches);
  std::erase_if(land.railways, touches);
  std::vector<Street> streets;
  for (Street& street : land.streets) {
    PixelShape dry{ShapeKind::kLine, {{}}};
    bool is_cut = false;
    Walk(
        street.line, land.size, [&] { return 4 * land.metre; },
        [&](PixelPoint at, Vec2) {
          const bool is_wet = IsOn(corridor, at);
          is_cut |= is_wet;
          if (is_wet || (!dry.paths.back().empty() &&
                         Distance(at, dry.paths.back().back()) > 5 * land.metre + 1)) {
            dry.paths.emplace_back();
          }
          if (!is_wet) dry.paths.back().push_back(at);
        });
    std::erase_if(dry.paths, [](const Path<PixelSpace>& path) { return path.size() < 3; });
    if (is_cut && !dice.Chance(bridge_share)) street.line = std::move(dry);
    if (!street.line.IsEmpty()) streets.push_back(std::move(street));
  }
  land.streets = std::move(streets);
}

void InventWater(Landscape& land, Dice& dice) {
  ByteRaster water = land.Blank();
  const bool is_river = dice.Chance(0.7);
  if (is_river) {
    Stroke(water, WindingLine(land.size, dice.Uniform(0.005, 0.05), dice), 255,
           dice.LogUniform(12, 130) * land.metre);
  } else {
    water = Patches(land.size, dice.Uniform(200, 600) * land.metre, 0.2, dice);
  }
  Clear(land, water, is_river ? 0.1 : 0, dice);
  land.water |= water;
}

void InventRailway(Landscape& land, Dice& dice) {
  const PixelShape line = WindingLine(land.size, 0.006, dice);
  const Vec2 across = LeftOf(Direction(line.paths[0][41] - line.paths[0][40]));
  std::vector<PixelShape> tracks;
  ByteRaster corridor = land.Blank();
  for (int i = static_cast<int>(dice.OneOf({1, 1, 2, 2, 4, 7})); i > 0; --i) {
    tracks.push_back(Shifted(line, 4.5 * i * land.metre * across));
    Stroke(corridor, tracks.back(), 255, 18 * land.metre);
  }
  Clear(land, corridor, 0.3, dice);
  land.railways.insert(land.railways.end(), tracks.begin(), tracks.end());
}

}  // namespace

Landscape::Landscape(const Scene<PixelSpace>& scene, cv::Size picture_size, double metres_per_pixel,
                     double street_width_m, double invented_share, Dice& dice)
    : size(picture_size * kOversampling), metre(kOversampling / metres_per_pixel), water(Blank()) {
  const double track_share = dice.OneOf({0, 0, 0.3, 0.7});
  const double width_spread = dice.Uniform(0.1, 0.45);
  std::map<std::string, double> width_of_name;
  for (const Feature<PixelSpace>& feature : scene) {
    if (feature.shape.IsEmpty()) continue;
    PixelShape shape = Transformed(feature.shape, [](PixelPoint p) {
      return PixelPoint{kOversampling * p.x, kOversampling * p.y};
    });
    const FeatureClass kind = feature.feature_class;
    if (shape.kind == ShapeKind::kPolygon) {
      if (HasRoof(kind)) {
        roofs.push_back(std::move(shape));
      } else if (kind == FeatureClass::kParcel) {
        parcels.push_back(std::move(shape));
      } else if (kind == FeatureClass::kWater || kind == FeatureClass::kRiver) {
        Fill(water, shape, 255);
      }
    } else if (shape.kind == ShapeKind::kLine) {
      const double width = street_width_m * metre * std::exp(dice.Normal(width_spread));
      if (kind == FeatureClass::kRoad) {
        streets.push_back(
            {std::move(shape), feature.name.empty()
                                   ? width
                                   : width_of_name.try_emplace(feature.name, width).first->second});
      } else if (kind == FeatureClass::kTrack && dice.Chance(track_share)) {
        streets.push_back({std::move(shape), 0.6 * width});
      } else if (kind == FeatureClass::kPath) {
        paths.push_back(std::move(shape));
      } else if (kind == FeatureClass::kRailway) {
        railways.push_back(std::move(shape));
      } else if (kind == FeatureClass::kRiver) {
        Stroke(water, shape, 255, dice.Uniform(2, 7) * metre);
      }
    }
  }
  // Trams and tunnels cannot be seen as railways.
  const ByteRaster covered = StreetMask() | RoofMask();
  std::erase_if(railways, [&](const PixelShape& line) {
    int balance = 0;
    Walk(
        line, size, [] { return 8; },
        [&](PixelPoint at, Vec2) { balance += IsOn(covered, at) ? 2 : -1; });
    return balance > 0;
  });
  if (dice.Chance(invented_share)) InventWater(*this, dice);
  if (dice.Chance(invented_share)) InventRailway(*this, dice);
}

ByteRaster Landscape::StreetMask(double extra) const {
  ByteRaster mask = Blank();
  for (const Street& street : streets) {
    if (street.width + extra > 0) Stroke(mask, street.line, 255, street.width + extra);
  }
  return mask > 127;
}

ByteRaster Landscape::RoofMask() const {
  ByteRaster mask = Blank();
  for (const PixelShape& roof : roofs) Fill(mask, roof, 255);
  return mask;
}

PaintedPicture Finished(const ByteRaster& painting, const Landscape& landscape) {
  read::Themes truth;
  for (ByteRaster& theme : truth) theme = landscape.Blank();
  const double band = kOversampling * read::BandWidth(kOversampling / landscape.metre);
  truth[read::kRoofTheme] = landscape.RoofMask();
  for (const PixelShape& roof : landscape.roofs)
    Stroke(truth[read::kWallTheme], roof, 255, 1.5 * kOversampling);
  for (const Street& street : landscape.streets)
    Stroke(truth[read::kRoadTheme], street.line, 255, band);
  for (const PixelShape& line : landscape.railways)
    Stroke(truth[read::kRailwayTheme], line, 255, band);
  truth[read::kWaterTheme] = landscape.water & ~landscape.StreetMask();

  const cv::Size size = landscape.size / kOversampling;
  PaintedPicture picture{image::Resized(painting, size)};
  for (int theme = 0; theme < read::kThemeCount; ++theme)
    picture.truth[theme] = image::Resized(truth[theme], size);
  return picture;
}

}  // namespace relocus::sim
