#include "core/areas/model/relations.h"

#include <array>
#include <bit>
#include <utility>

#include "core/areas/model/anchors.h"

namespace relocus::areas {
namespace {

/// Which anchors are related. All are chosen, and stored models depend on them.
constexpr struct {
  double max_partner_m = 130;
  double max_line_m = 60;
  double shed_m2 = 20;              ///< A building up to this size starts no relation.
  double min_partner_share = 0.55;  ///< Of the building's area.
} kRelated;

/// A Harmonic's real and imaginary parts.
using Phasor = std::array<float, 2>;

/// One anchor of a relation. Lengths are compressed, since long ones are measured less well.
struct RelationEnd {
  float size = 0;
  float length = 0;
  float width = 0;
  float is_at_border = 0;
  float is_part = 0;
  float parts = 0;
  float is_junction = 0;
  float arms = 0;
  float is_line = 0;
  float minor = 0;
  float is_ground = 0;
  float waterway_or_railway = 0;
  float is_landmark = 0;
  float off_centre = 0;
  /// How many anchors of the zone have nearly its size: one of a row of houses says little.
  float twins = 0;
  /// Its walls and its axis, from the line to the other anchor.
  Phasor walls{};
  Phasor axis{};
};

struct Relation {
  RelationEnd first;
  RelationEnd second;
  RelationEnd third;
  float is_single = 0;
  float is_pair = 0;
  float is_triple = 0;
  float is_fork = 0;
  /// From the first to the second, from the first to the third, and between those two.
  std::array<float, 3> distances{};
  float rank = 0;
  /// How many blocks, parts and junctions the zone has.
  std::array<float, 3> crowding{};
  /// From one arm of a junction to the next and to the one before; how each of the three bends;
  /// and how far each is followed.
  std::array<float, 2> fork_angles{};
  std::array<float, 3> bends{};
  std::array<float, 3> reaches{};
  /// The angle of a triple at its first anchor.
  float angle = 0;
  /// Editions of a map copy many outlines exactly. These measures are compared finely, to find
  /// them.
  float is_copy = 0;
  std::array<float, 3> exact_measures{};
};

float Compressed(double metres, double knee) { return float(std::log1p(metres / knee)); }

float Angle(Vec2 from, Vec2 to) { return float(std::atan2(Cross(from, to), Dot(from, to))); }

RelationEnd DescribeAnchor(const Anchor& anchor, double zone_size) {
  using enum Anchor::Kind;
  const FeatureClass kind = anchor.node_class;
  return {.size = Compressed(std::sqrt(anchor.area), 10),
          .length = Compressed(anchor.length, 10),
          .width = Compressed(anchor.width, 10),
          .is_at_border = float(anchor.is_at_border),
          .is_part = float(anchor.kind == kPart),
          .parts = float(std::log(anchor.parts)),
          .is_junction = float(anchor.kind == kJunction),
          .arms = float(anchor.arms.size()) / 3,
          .is_line = float(anchor.kind == kLine),
          .minor = float(anchor.minor),
          .is_ground = float(anchor.kind == kBlock && !HasRoof(kind)),
          .waterway_or_railway =
              float(kind == FeatureClass::kRiver) - float(kind == FeatureClass::kRailway),
          .is_landmark = float(HasRoof(kind) && kind != FeatureClass::kBuilding),
          .off_centre = float(2 * Distance(anchor.position, GroundPoint{}) / zone_size)};
}

class RelationWriter {
 public:
  explicit RelationWriter(const AreaGraph& graph) : graph_(graph), anchors_(FindAnchors(graph)) {
    for (const Anchor& anchor : anchors_) {
      ends_.push_back(DescribeAnchor(anchor, graph.size));
      if (anchor.area > kRelated.shed_m2 || !anchor.arms.empty())
        ++crowding_[std::size_t(anchor.kind)];
    }
    for (float& count : crowding_) count = std::log1p(count) / 2 - 1;
    for (RelationEnd& end : ends_) {
      const auto twins = std::ranges::count_if(ends_, [&](const RelationEnd& other) {
        return std::abs(other.length - end.length) + std::abs(other.width - end.width) < 0.08F;
      });
      end.twins = std::log(float(twins)) / 2;
    }
  }

  std::vector<float> Write() && {
    for (std::size_t i = 0; i < anchors_.size(); ++i) {
      const Anchor& anchor = anchors_[i];
      if (anchor.kind == Anchor::Kind::kJunction) {
        AppendJunction(i);
      } else if (!anchor.is_cut && (anchor.area > kRelated.shed_m2 || anchor.area == 0)) {
        AppendBuilding(i);
      }
    }
    for (const AreaNode& node : graph_.nodes) AppendNode(node);
    if (rows_.empty()) Append({});
    return std::move(rows_);
  }

 private:
  using Indexes = std::vector<std::size_t>;

  void Append(Relation relation) {
    relation.crowding = crowding_;
    const auto row = std::bit_cast<std::array<float, kRelationWidth>>(relation);
    rows_.insert(rows_.end(), row.begin(), row.end());
  }

  /// Measures the walls and the axis from the line to another point, which no heading changes.
  static RelationEnd Facing(RelationEnd end, const Anchor& anchor, GroundPoint other) {
    const Vec2 way = other - anchor.position;
    const Harmonic back = Harmonic(way.x, -way.y) / (Norm(way) + 1e-3);
    const Harmonic axis = anchor.axis * back * back;
    const Harmonic walls = anchor.walls * back * back * back * back;
    end.walls = {float(walls.real()), float(walls.imag())};
    end.axis = {float(axis.real()), float(axis.imag())};
    return end;
  }

  Relation PairOf(std::size_t i, const Anchor& other, const RelationEnd& other_end) const {
    const Anchor& anchor = anchors_[i];
    return {.first = Facing(ends_[i], anchor, other.position),
            .second = Facing(other_end, other, anchor.position),
            .is_pair = 1,
            .distances = {Compressed(Distance(anchor.position, other.position), 40)}};
  }

  void AppendPairs(std::size_t i, const Indexes& partners) {
    for (std::size_t rank = 0; rank < partners.size(); ++rank) {
      Relation pair = PairOf(i, anchors_[partners[rank]], ends_[partners[rank]]);
      pair.rank = float(rank) / 3;
      Append(pair);
    }
  }

  /// With each two of the first three partners, taken anticlockwise.
  void AppendTriples(std::size_t i, const Indexes& partners) {
    const GroundPoint here = anchors_[i].position;
    for (std::size_t b = 1; b < std::min<std::size_t>(3, partners.size()); ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        std::size_t j = partners[a];
        std::size_t k = partners[b];
        if (Cross(anchors_[j].position - here, anchors_[k].position - here) < 0) std::swap(j, k);
        Relation triple = PairOf(i, anchors_[j], ends_[j]);
        triple.third = Facing(ends_[k], anchors_[k], here);
        triple.is_triple = std::exchange(triple.is_pair, 0);
        triple.distances[1] = Compressed(Distance(here, anchors_[k].position), 40);
        triple.distances[2] = Compressed(Distance(anchors_[j].position, anchors_[k].position), 40);
        triple.angle = Angle(anchors_[j].position - here, anchors_[k].position - here);
        triple.rank = float(a + b) / 3;
        Append(triple);
      }
    }
  }

  Indexes Nearest(std::size_t i, std::size_t count, const auto& qualifies) const {
    std::vector<std::pair<double, std::size_t>> near;
    for (std::size_t j = 0; j < anchors_.size(); ++j) {
      if (anchors_[j].is_cut || !qualifies(anchors_[j])) continue;
      const double distance = Distance(anchors_[i].position, anchors_[j].position);
      if (j != i && distance < kRelated.max_partner_m) near.emplace_back(distance, j);
    }
    Indexes nearest(std::min(count, near.size()));
    std::ranges::partial_sort(near, near.begin() + std::ssize(nearest));
    for (std::size_t rank = 0; rank < nearest.size(); ++rank) nearest[rank] = near[rank].second;
    return nearest;
  }

  void AppendNode(const AreaNode& node) {
    if (node.is_cut || (!node.IsLine() && node.area < kRelated.shed_m2)) return;
    const Anchor anchor{.kind = node.IsLine() ? Anchor::Kind::kLine : Anchor::Kind::kBlock,
                        .node_class = node.Class(),
                        .position = node.centroid,
                        .area = node.area,
                        .length = node.rectangle.length,
                        .width = node.rectangle.width,
                        .minor = node.feature.feature_class == FeatureClass::kTrack ? 1.0 : 0.0};
    const RelationEnd end = DescribeAnchor(anchor, graph_.size);
    if (node.IsLine()) Append({.first = end, .is_single = 1});
    const float perimeter = Compressed(4 * graph_.size * node.perimeter, 40);
    Append({.first = end, .is_copy = 1, .exact_measures = {end.length, end.width, perimeter}});
  }

  void AppendBuilding(std::size_t i) {
    using enum Anchor::Kind;
    const Anchor& anchor = anchors_[i];
    const bool is_part = anchor.kind == kPart;
    Append({.first = ends_[i], .is_single = 1});
    const Indexes partners = Nearest(i, is_part ? 2 : 5, [&](const Anchor& other) {
      const bool is_alike = is_part ? other.parts == 1 : other.kind == kBlock;
      return is_alike && other.kind != kJunction &&
             other.area >= kRelated.min_partner_share * anchor.area;
    });
    AppendPairs(i, partners);
    if (is_part) return;
    AppendTriples(i, partners);
    AppendPairs(i, Nearest(i, 2, [](const Anchor& other) { return other.arms.size() > 2; }));
    AppendNearestLine(i);
  }

  void AppendNearestLine(std::size_t i) {
    const GroundPoint centre = anchors_[i].position;
    double min_distance = kRelated.max_line_m;
    std::optional<Anchor> foot;
    for (const AreaNode& node : graph_.nodes) {
      if (!node.IsLine() || node.feature.feature_class == FeatureClass::kTrack) continue;
      ForEachEdge(node.feature.shape, [&](GroundPoint a, GroundPoint b) {
        const GroundPoint nearest = NearestOnSegment(centre, a, b);
        if (Distance(centre, nearest) >= min_distance) return;
        min_distance = Distance(centre, nearest);
        foot = Anchor{Anchor::Kind::kLine, node.Class(), nearest};
      });
    }
    if (foot) Append(PairOf(i, *foot, DescribeAnchor(*foot, graph_.size)));
  }

  void AppendJunction(std::size_t i) {
    const std::vector<Anchor::Arm>& arms = anchors_[i].arms;
    for (std::size_t a = 0; a < arms.size(); ++a) {
      const std::array fork{arms[a], arms[(a + 1) % arms.size()],
                            arms[(a + arms.size() - 1) % arms.size()]};
      Relation relation{.first = ends_[i], .is_fork = 1};
      // Measured from a right angle, the usual ones are far from the jump at a half turn.
      const Vec2 across{-fork[0].near.y, fork[0].near.x};
      relation.fork_angles = {Angle(across, fork[1].near), Angle(fork[2].near, -across)};
      for (std::size_t k = 0; k < fork.size(); ++k) {
        relation.bends[k] = 3 * Angle(fork[k].near, fork[k].far);
        relation.reaches[k] = float(Norm(fork[k].far) / 45);
      }
      Append(relation);
    }
    // As sheds come and go among houses, so do tracks and dead ends among roads.
    const Indexes partners = Nearest(i, 4, [&](const Anchor& other) {
      return other.arms.size() > 2 && (other.minor == 0 || anchors_[i].minor > 0);
    });
    AppendPairs(i, partners);
    AppendTriples(i, partners);
  }

  const AreaGraph& graph_;
  std::vector<Anchor> anchors_;
  std::vector<RelationEnd> ends_;
  std::array<float, 3> crowding_{};
  std::vector<float> rows_;
};

}  // namespace

std::vector<float> DescribeRelations(const AreaGraph& graph) {
  return RelationWriter(graph).Write();
}

std::vector<float> FirstRelationCoding() {
  const std::array<Relation, kRelationCodeWidth> code{{
      {.first = {.size = 8}},
      {.first = {.length = 5}},
      {.first = {.width = 4}},
      {.second = {.size = 6}, .exact_measures = {200, 0, 0}},
      {.second = {.length = 4}, .exact_measures = {0, 200, 0}},
      {.third = {.size = 4}, .exact_measures = {0, 0, 200}},
      {.distances = {25, 0, 0}, .bends = {3, 0, 0}},
      {.distances = {0, 25, 0}, .bends = {0, 3, 0}},
      {.distances = {0, 0, 20}, .bends = {0, 0, 3}},
      {.first = {.walls = {1.5, 0}}, .fork_angles = {7, 0}},
      {.first = {.walls = {0, 1.5}}, .fork_angles = {0, 7}},
      {.second = {.walls = {1.5, 0}}},
      {.second = {.walls = {0, 1.5}}},
      {.first = {.axis = {1.5, 0}}},
      {.first = {.axis = {0, 1.5}}},
      {.second = {.axis = {1.5, 0}}},
      {.second = {.axis = {0, 1.5}}},
      {.angle = 4},
      {.first = {.waterway_or_railway = 3}, .second = {.waterway_or_railway = -2}},
      {.first = {.is_line = 4}, .second = {.is_line = 4}, .is_fork = -4},
  }};
  const auto values = std::bit_cast<std::array<float, kRelationCodeWidth * kRelationWidth>>(code);
  return {values.begin(), values.end()};
}

}  // namespace relocus::areas
