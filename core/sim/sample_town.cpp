#include <numbers>
#include <random>

#include "core/sim/sample.h"

namespace relocus::sim {
namespace {

constexpr MapPoint kTownCentre{502000, 5230000};
constexpr int kBlocks = 10;
constexpr double kBlockSize = 140;

/// The part of an open convex ring on the side of the line through `point` that `normal` faces.
Path<MapSpace> Half(const Path<MapSpace>& ring, MapPoint point, Vec2 normal) {
  Path<MapSpace> half;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const MapPoint a = ring[i];
    const MapPoint b = ring[(i + 1) % ring.size()];
    const double side_a = Dot(a - point, normal);
    const double side_b = Dot(b - point, normal);
    if (side_a >= 0) half.push_back(a);
    if (side_a * side_b < 0) half.push_back(a + side_a / (side_a - side_b) * (b - a));
  }
  return half;
}

Vec2 LongestSide(const Path<MapSpace>& ring) {
  Vec2 longest;
  ForEachEdge(MakePolygon(ring), [&](MapPoint a, MapPoint b) {
    if (Distance(a, b) > Norm(longest)) longest = b - a;
  });
  return longest;
}

/// Lays a bent grid of streets, cuts each block in two until the pieces are parcels, and builds on
/// them, more densely towards the middle.
class TownGenerator {
 public:
  explicit TownGenerator(unsigned seed) : random_(seed) {
    LayWaterAndRails();
    LayStreets();
    for (int row = 0; row < kBlocks; ++row) {
      for (int column = 0; column < kBlocks; ++column) {
        Divide(Inset({nodes_[row][column], nodes_[row][column + 1], nodes_[row + 1][column + 1],
                      nodes_[row + 1][column]},
                     5));
      }
    }
    NameLandmarks();
  }

  Scene<MapSpace> Take() { return std::move(town_); }

 private:
  /// The standard distributions differ between libraries.
  double Between(double low, double high) {
    return low + (high - low) * static_cast<double>(random_()) / 4294967296.0;
  }

  void Add(FeatureClass feature_class, Shape<MapSpace> shape, const std::string& name = "") {
    town_.push_back({std::to_string(town_.size() + 1), name, std::string(ClassName(feature_class)),
                     feature_class, std::move(shape)});
  }

  void LayWaterAndRails() {
    const double phase = Between(0, 6);
    Path<MapSpace> river;
    Path<MapSpace> rails;
    for (int x = -760; x <= 760; x += 20) {
      river.push_back(kTownCentre + Vec2{1.0 * x, 90 + 0.25 * x + 55 * std::sin(x / 130.0 + phase) +
                                                      18 * std::sin(x / 57.0)});
      rails.push_back(kTownCentre + Vec2{430 + x * x / 3500.0 - 0.2 * x, 1.0 * x});
    }
    river_ = MakeLine(river);
    rails_ = MakeLine(rails);
    Add(FeatureClass::kRiver, river_, "Little Sample");
    Add(FeatureClass::kRailway, rails_);
  }

  void LayStreets() {
    for (int row = 0; row <= kBlocks; ++row) {
      for (int column = 0; column <= kBlocks; ++column) {
        const Vec2 plain = kBlockSize * Vec2{column - kBlocks / 2.0, row - kBlocks / 2.0};
        nodes_[row][column] = kTownCentre + plain +
                              Vec2{40 * std::sin(plain.y / 260) + Between(-28, 28),
                                   35 * std::sin(plain.x / 310) + Between(-28, 28)};
      }
    }
    constexpr std::array kNames = {"Mill",   "Orchard", "Tanner", "Willow", "Market", "Church",
                                   "Bridge", "Quarry",  "Meadow", "Chalk",  "Heath"};
    for (int line = 0; line <= kBlocks; ++line) {
      for (int i = 0; i < kBlocks; ++i) {
        const bool is_main = line == kBlocks / 2;
        if (is_main || Between(0, 1) < 0.85)
          Add(FeatureClass::kRoad, MakeLine<MapSpace>({nodes_[line][i], nodes_[line][i + 1]}),
              std::string(kNames[line]) + " Street");
        if (is_main || Between(0, 1) < 0.8)
          Add(FeatureClass::kRoad, MakeLine<MapSpace>({nodes_[i][line], nodes_[i + 1][line]}),
              std::string(kNames[line]) + " Lane");
      }
    }
  }

  static Path<MapSpace> Inset(const Path<MapSpace>& ring, double margin) {
    Path<MapSpace> inner = ring;
    ForEachEdge(MakePolygon(ring), [&](MapPoint a, MapPoint b) {
      const Vec2 inward = LeftOf(b - a) / Distance(a, b);
      inner = Half(inner, a + margin * inward, inward);
    });
    return inner;
  }

  void Divide(const Path<MapSpace>& ring) {
    const Shape<MapSpace> parcel = MakePolygon(ring);
    const MapPoint centre = Centroid(parcel);
    const double remoteness = Distance(centre, kTownCentre) / 700;
    const Vec2 side = LongestSide(ring);
    if (Area(parcel) < Between(900, 2400) * (1 + 2.5 * remoteness * remoteness)) {
      Add(FeatureClass::kParcel, parcel);
      if (Between(0, 1) > 0.08 + 0.4 * remoteness * remoteness)
        Build(Inset(ring, 2), side / Norm(side));
      return;
    }
    const MapPoint cut = centre + Between(-0.14, 0.14) * side;
    const Vec2 normal = side + Between(-0.08, 0.08) * LeftOf(side);
    Divide(Half(ring, cut, normal));
    Divide(Half(ring, cut, -normal));
  }

  /// A rectangle or an L, if one of a few tries fits the plot.
  void Build(const Path<MapSpace>& plot, Vec2 along) {
    const Shape<MapSpace> ground = MakePolygon(plot);
    const auto is_free = [&](MapPoint point) {
      return Encloses(ground, point) && DistanceToOutline(river_, point) > 18 &&
             DistanceToOutline(rails_, point) > 14;
    };
    for (int attempt = 0; attempt < 8 && plot.size() >= 3; ++attempt) {
      const Vec2 x = Between(5, 14) * (Between(0, 1) < 0.5 ? along : -along);
      const Vec2 y = Between(4, 9) * LeftOf(along);
      const MapPoint middle =
          Centroid(ground) + Between(-13, 13) * along + Between(-8, 8) * LeftOf(along);
      Path<MapSpace> walls = {middle + x - y, middle - x - y, middle - x + y, middle + x + y};
      if (Between(0, 1) < 0.4) {
        const MapPoint nook = middle + Between(-0.3, 0.4) * x + Between(0, 0.3) * y;
        walls.back() = nook + Dot(middle + y - nook, y) / Dot(y, y) * y;
        walls.insert(walls.end(), {nook, nook + Dot(middle + x - nook, x) / Dot(x, x) * x});
      }
      if (!std::ranges::all_of(walls, is_free)) continue;
      Add(FeatureClass::kBuilding, MakePolygon(walls));
      return;
    }
  }

  /// Gives a class and a name to the feature of class `was` that is large and near a spot.
  void Name(FeatureClass was, Vec2 offset, FeatureClass feature_class, const std::string& name) {
    Feature<MapSpace> chosen =
        *std::ranges::min_element(town_, {}, [&](const Feature<MapSpace>& feature) {
          return feature.feature_class != was
                     ? 1e9
                     : Distance(Centroid(feature.shape), kTownCentre + offset) -
                           3 * std::sqrt(Area(feature.shape));
        });
    if (was == FeatureClass::kParcel) return Add(feature_class, chosen.shape, name);
    town_[std::stoul(chosen.id) - 1] = {chosen.id, name, std::string(ClassName(feature_class)),
                                        feature_class, chosen.shape};
  }

  void NameLandmarks() {
    using enum FeatureClass;
    Name(kBuilding, {30, -40}, kReligious, "St Anne's Church");
    Name(kBuilding, {-380, 330}, kReligious, "North Chapel");
    Name(kBuilding, {-110, -90}, kTownHall, "Town Hall");
    Name(kBuilding, {400, -60}, kStation, "Sampleton Station");
    Name(kBuilding, {-420, -350}, kCastle, "The Old Keep");
    Name(kBuilding, {170, 330}, kPublicBuilding, "Library");
    Name(kBuilding, {190, -380}, kTower, "Water Tower");
    Name(kParcel, {-560, 90}, kCemetery, "West Cemetery");
    Name(kParcel, {100, 590}, kSportsGround, "Playing Field");
    Add(kPlace, MakePoint(kTownCentre), "Sampleton");
    Add(kPlace, MakePoint(kTownCentre + Vec2{-330, 380}), "Chapel End");
    Add(kPlace, MakePoint(kTownCentre + Vec2{-300, -400}), "Keepside");
  }

  std::mt19937 random_;
  std::array<std::array<MapPoint, kBlocks + 1>, kBlocks + 1> nodes_;
  Shape<MapSpace> river_;
  Shape<MapSpace> rails_;
  Scene<MapSpace> town_;
};

}  // namespace

io::Crs SampleCrs() { return io::Crs("EPSG:32631"); }

Scene<MapSpace> GenerateTown(unsigned seed) { return TownGenerator(seed).Take(); }

image::GeoTransform SampleView::MapFromPixel() const {
  const double angle = heading * std::numbers::pi / 180;
  const Vec2 down = -metres_per_pixel * Vec2{std::sin(angle), std::cos(angle)};
  const Vec2 right = mirrored ? -LeftOf(down) : LeftOf(down);
  const MapPoint corner = kTownCentre + offset - width / 2.0 * right - height / 2.0 * down;
  return {{corner.x, right.x, down.x, corner.y, right.y, down.y}};
}

}  // namespace relocus::sim
