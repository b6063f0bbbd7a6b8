#include "core/learn/relations.h"

#include <array>
#include <bit>
#include <complex>

namespace relocus {
namespace {

constexpr std::size_t kPartnersPerBuilding = 4;
/// A partner has at least this share of the building's area.
constexpr double kSmallestPartner = 0.6;
constexpr double kFarthestPartner = 90;

/// One end of a relation. Lengths are compressed, since long ones are measured less well.
struct RelationEnd {
  float size = 0;
  float length = 0;
  float width = 0;
  float perimeter = 0;
  float fill = 0;
  float is_cut = 0;
  float is_line = 0;
  float is_ground = 0;
  float waterway_or_railway = 0;
  float is_landmark = 0;
  float off_centre = 0;
  /// How many nodes of the zone have nearly its size: one of a row of houses says little.
  float twins = 0;
  /// Of a whole line; a part's says nothing.
  float line_length = 0;
  /// The bearing of the other end from this one's axis. Four times the angle is the same for every
  /// wall of a rectangle; twice the angle tells long walls from short ones, where they differ.
  std::array<float, 2> wall_bearing{};
  std::array<float, 2> axis_bearing{};
  float elongation = 0;
};

struct Relation {
  RelationEnd from;
  RelationEnd to;
  float is_alone = 0;
  float distance = 0;
  float rank = 0;
  float crowding = 0;
  std::array<float, 2> wall_turn{};
  /// The angle between two lines at their junction.
  std::array<float, 2> fork{};
};

using RelationRow = std::array<float, kRelationWidth>;

float Compressed(double metres, double knee) { return float(std::log1p(std::abs(metres) / knee)); }

/// The turn from one direction to another, as a complex number of size 1.
std::complex<double> Turn(Vec2 from, Vec2 to) {
  const double size = Norm(from) * Norm(to);
  return size > 0 ? std::complex(Dot(from, to), Cross(from, to)) / size : 0;
}

std::array<float, 2> ToFloats(std::complex<double> z) { return {float(z.real()), float(z.imag())}; }

std::complex<double> Squared(std::complex<double> z) { return z * z; }

RelationEnd DescribeNode(const AreaNode& node, const AreaGraph& graph) {
  const TurnedRectangle& box = node.rectangle;
  const FeatureClass kind = node.Class();
  RelationEnd end{.perimeter = Compressed(4 * graph.size * node.perimeter, 40),
                  .fill = node.eccentricity,
                  .is_cut = float(node.is_cut),
                  .is_line = float(node.IsLine()),
                  .is_ground = float(!node.IsLine() && !HasRoof(kind)),
                  .waterway_or_railway =
                      float(kind == FeatureClass::kRiver) - float(kind == FeatureClass::kRailway),
                  .is_landmark = float(HasRoof(kind) && kind != FeatureClass::kBuilding),
                  .off_centre = float(2 * Distance(node.centroid, GroundPoint{}) / graph.size)};
  if (node.IsLine()) {
    end.line_length = node.is_cut ? 0 : end.perimeter;
    return end;
  }
  end.size = Compressed(std::sqrt(node.area), 10);
  end.length = Compressed(box.length, 10);
  end.width = Compressed(box.width, 10);
  end.fill = float(node.area / (box.length * box.width + 1e-3));
  end.elongation = std::clamp(2 * (1 - node.eccentricity), 0.0F, 1.0F);
  return end;
}

class RelationWriter {
 public:
  explicit RelationWriter(const AreaGraph& graph) : nodes_(graph.nodes) {
    for (const AreaNode& node : nodes_) ends_.push_back(DescribeNode(node, graph));
    for (RelationEnd& end : ends_) {
      if (end.is_line > 0) continue;
      const auto twins = std::ranges::count_if(ends_, [&](const RelationEnd& other) {
        return std::abs(other.length - end.length) + std::abs(other.width - end.width) < 0.06F;
      });
      end.twins = std::log(float(twins)) / 2;
    }
    crowding_ = std::log(float(nodes_.size()) / 40) / 2;
  }

  std::vector<float> Write() && {
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      Append({.from = ends_[i], .is_alone = 1});
      if (nodes_[i].IsLine()) {
        AppendForks(i);
      } else if (!nodes_[i].is_cut) {
        AppendPartners(i);
        AppendNearestLine(i);
      }
    }
    return std::move(rows_);
  }

 private:
  void Append(Relation relation) {
    relation.crowding = crowding_;
    const auto row = std::bit_cast<RelationRow>(relation);
    rows_.insert(rows_.end(), row.begin(), row.end());
  }

  Relation Between(std::size_t i, std::size_t j, GroundPoint target, Vec2 target_axis) const {
    const Vec2 offset = target - nodes_[i].centroid;
    const Vec2 axis = nodes_[i].rectangle.axis;
    Relation relation{.from = ends_[i],
                      .to = ends_[j],
                      .distance = Compressed(Norm(offset), 20),
                      .wall_turn = ToFloats(Squared(Squared(Turn(axis, target_axis))))};
    const auto set_bearing = [offset](RelationEnd& end, Vec2 own_axis) {
      const std::complex<double> twice = Squared(Turn(own_axis, offset));
      end.wall_bearing = ToFloats(Squared(twice));
      end.axis_bearing = ToFloats(double{end.elongation} * twice);
    };
    set_bearing(relation.from, axis);
    set_bearing(relation.to, target_axis);
    return relation;
  }

  void AppendPartners(std::size_t i) {
    std::vector<std::pair<double, std::size_t>> near;
    for (std::size_t j = 0; j < nodes_.size(); ++j) {
      const AreaNode& other = nodes_[j];
      if (j == i || other.IsLine() || other.is_cut) continue;
      if (other.area < kSmallestPartner * nodes_[i].area) continue;
      const double distance = Distance(nodes_[i].centroid, other.centroid);
      if (distance < kFarthestPartner) near.emplace_back(distance, j);
    }
    const std::size_t count = std::min(kPartnersPerBuilding, near.size());
    std::ranges::partial_sort(near, near.begin() + static_cast<std::ptrdiff_t>(count));
    for (std::size_t rank = 0; rank < count; ++rank) {
      const std::size_t j = near[rank].second;
      Relation relation = Between(i, j, nodes_[j].centroid, nodes_[j].rectangle.axis);
      relation.rank = float(rank) / kPartnersPerBuilding;
      Append(relation);
    }
  }

  void AppendNearestLine(std::size_t i) {
    const GroundPoint centre = nodes_[i].centroid;
    double least = kFarthestPartner / 2;
    std::optional<std::size_t> line;
    GroundPoint foot;
    for (std::size_t j = 0; j < nodes_.size(); ++j) {
      if (!nodes_[j].IsLine()) continue;
      ForEachEdge(nodes_[j].feature.shape, [&](GroundPoint a, GroundPoint b) {
        const GroundPoint nearest = NearestOnSegment(centre, a, b);
        if (Distance(centre, nearest) >= least) return;
        least = Distance(centre, nearest);
        line = j;
        foot = nearest;
      });
    }
    if (!line) return;
    Relation relation = Between(i, *line, foot, {});
    relation.to.line_length = 0;
    Append(relation);
  }

  /// The way that a line leaves one of its ends; none if it does not end there.
  static std::optional<Vec2> Arm(const AreaNode& line, GroundPoint end) {
    const Path<GroundSpace>& path = line.feature.shape.paths[0];
    if (path.front() != end && path.back() != end) return std::nullopt;
    return line.centroid - end;
  }

  void AppendForks(std::size_t i) {
    const Path<GroundSpace>& path = nodes_[i].feature.shape.paths[0];
    for (const GroundPoint end : {path.front(), path.back()}) {
      for (std::size_t j = 0; j < nodes_.size(); ++j) {
        if (j == i || !nodes_[j].IsLine() || nodes_[i].is_cut > nodes_[j].is_cut) continue;
        if (const std::optional<Vec2> arm = Arm(nodes_[j], end)) {
          Append({.from = ends_[i],
                  .to = ends_[j],
                  .fork = ToFloats(Turn(nodes_[i].centroid - end, *arm))});
        }
      }
    }
  }

  const std::vector<AreaNode>& nodes_;
  std::vector<RelationEnd> ends_;
  float crowding_ = 0;
  std::vector<float> rows_;
};

}  // namespace

std::vector<float> DescribeRelations(const AreaGraph& graph) {
  return RelationWriter(graph).Write();
}

std::vector<float> FirstRelationCoding() {
  const std::array<Relation, kRelationCodeWidth> code{{
      {.from = {.size = 14, .line_length = 15}},
      {.from = {.length = 10}},
      {.from = {.width = 8}},
      {.to = {.size = 10, .line_length = 5}},
      {.to = {.length = 7}},
      {.distance = 20},
      {.from = {.wall_bearing = {1, 0}}, .fork = {4, 0}},
      {.from = {.wall_bearing = {0, 1}}, .fork = {0, 4}},
      {.to = {.wall_bearing = {1, 0}}},
      {.to = {.wall_bearing = {0, 1}}},
      {.from = {.axis_bearing = {1, 0}}},
      {.from = {.axis_bearing = {0, 1}}},
      {.to = {.axis_bearing = {1, 0}}},
      {.to = {.axis_bearing = {0, 1}}},
      {.from = {.is_line = 4, .waterway_or_railway = 3}, .to = {.waterway_or_railway = -3}},
      {.to = {.is_line = 4}, .is_alone = -4},
  }};
  const auto values = std::bit_cast<std::array<float, kRelationCodeWidth * kRelationWidth>>(code);
  return {values.begin(), values.end()};
}

}  // namespace relocus
