#include "core/areas/graph/sites.h"

#include <numeric>

#include "core/areas/graph/area_graph.h"
#include "core/base/disjoint_sets.h"
#include "core/base/error.h"
#include "core/geo/frame/local_frame.h"
#include "core/geo/frame/wgs84.h"

namespace relocus::areas {
namespace {

/// A degree of latitude is no shorter anywhere, so that rows are at least a step apart.
constexpr double kMetresPerDegreeNorth = 110574;
constexpr double kMetresPerDegreeEast = 111319;

}  // namespace

PointOfInterest SiteOf(const Feature<LonLatSpace>& feature) {
  const LocalFrame frame(feature.shape.paths[0][0]);
  const auto to_ground = [&](LonLat point) { return frame.ToGround(point); };
  return {frame.ToLonLat(Centroid(Transformed(feature.shape, to_ground))), feature.name};
}

std::vector<PointOfInterest> SitesByClass(const Scene<LonLatSpace>& features,
                                          std::span<const FeatureClass> classes) {
  std::vector<PointOfInterest> sites;
  for (const Feature<LonLatSpace>& feature : features) {
    if (std::ranges::count(classes, feature.feature_class) > 0) sites.push_back(SiteOf(feature));
  }
  std::ranges::sort(sites, {}, &PointOfInterest::place);
  return sites;
}

std::vector<PointOfInterest> ReadSites(const io::VectorSource& source) {
  io::VectorSource any = source;
  any.attributes.feature_class = FeatureClass::kLandmark;
  const io::VectorData data = io::ReadVectors(any);
  if (data.features.empty()) {
    throw Error("{} has no points. A table needs columns named lon and lat, or x and y.",
                source.name);
  }
  const io::Projection projection(data.crs.IsSet() ? data.crs : io::Crs::Wgs84());
  std::vector<PointOfInterest> sites;
  for (const Feature<MapSpace>& feature : data.features) {
    const Shape<LonLatSpace> placed = projection.ToLonLat(feature.shape);
    if (placed.IsEmpty()) {
      throw Error("The coordinates of {} do not fit {}. Give its true coordinate reference system.",
                  source.name, projection.MapCrs().Label());
    }
    sites.push_back(SiteOf({.name = feature.name, .shape = placed}));
  }
  return sites;
}

SiteGrid::SiteGrid(double step) : step_(step), row_height_(step / kMetresPerDegreeNorth) {
  if (!(step >= 1)) throw Error("The step of a grid must be at least 1 metre, not {}.", step);
}

double SiteGrid::ColumnWidth(int row) const {
  const double latitude = (row + 0.5) * row_height_ * kRadiansPerDegree;
  return step_ / std::max(step_ / 360, kMetresPerDegreeEast * std::cos(latitude));
}

void SiteGrid::Add(const Feature<LonLatSpace>& feature) {
  if (!NodeClassOf(feature.feature_class)) return;
  std::vector<Cell> cells;
  for (const Path<LonLatSpace>& path : feature.shape.paths) {
    for (const LonLat point : path) {
      const int row = static_cast<int>(std::floor(point.y / row_height_));
      cells.emplace_back(row, static_cast<int>(std::floor(point.x / ColumnWidth(row))));
    }
  }
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  for (const Cell& cell : cells) ++counts_[cell];
}

std::vector<PointOfInterest> SiteGrid::Sites(int min_features) const {
  std::vector<PointOfInterest> sites;
  for (const auto& [cell, count] : counts_) {
    if (count < min_features) continue;
    const auto [row, column] = cell;
    sites.push_back({{std::remainder((column + 0.5) * ColumnWidth(row), 360.0),
                      std::clamp((row + 0.5) * row_height_, -90.0, 90.0)}});
  }
  return sites;
}

double ZoneOverlap(LonLat a, LonLat b, double size) {
  if (GroundDistance(a, b) > 2 * size) return 0;
  const GroundPoint offset = LocalFrame(a).ToGround(b);
  return std::max(0.0, 1 - std::abs(offset.x) / size) *
         std::max(0.0, 1 - std::abs(offset.y) / size);
}

std::vector<int> SiteIdentities(std::span<const PointOfInterest> sites, double size) {
  // Grid zones half a side apart overlap by one half, but for rounding.
  constexpr double kMoreThanHalf = 0.5001;
  std::vector<int> order(sites.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int i) { return sites[i].place.y; });
  DisjointSets sets(sites.size());
  const double reach = size / 2 / kMetresPerDegreeNorth;
  for (auto a = order.begin(); a != order.end(); ++a) {
    const LonLat place = sites[*a].place;
    for (auto b = a + 1; b != order.end() && sites[*b].place.y < place.y + reach; ++b) {
      if (ZoneOverlap(place, sites[*b].place, size) > kMoreThanHalf) sets.Join(*a, *b);
    }
  }
  std::vector<int> identities(sites.size());
  int count = 0;
  for (int i = 0; i < std::ssize(sites); ++i) {
    identities[i] = sets.Find(i) == i ? count++ : identities[sets.Find(i)];
  }
  return identities;
}

}  // namespace relocus::areas
