#include "core/areas/search/zone_verifier.h"

#include <map>
#include <ranges>

#include "core/base/error.h"
#include "core/geo/blocks.h"
#include "core/geo/polyline.h"
#include "core/locate/verification.h"

namespace relocus::areas {
namespace {

/// All are chosen, by map@5 and time in bench/areas/retrieval.
constexpr struct {
  /// Two maps of a place differ less than a tracing and a map do.
  locate::MarkNoise noise{.outline_error_m = 1, .junction_error_m = 2.5F, .line_error_m = 1.3F};
  /// How many of the query's outlines and ends suggest poses; five times as many of the zone's do.
  std::size_t seed_outlines = 20;
  std::size_t seed_ends = 12;
  float max_log_size_ratio = 0.19F;  ///< Of two outlines that suggest a pose.
  float min_shape_likelihood = 0.03F;
  double end_reach_m = 40;  ///< An end's direction is that to the point so far along.
  float max_shift = 0.6F;   ///< In sides of the zone.
  float chamfer_reach_m = 6;
  std::size_t chamfer_items = 48;  ///< The most outlines, or pieces of line, that are looked up.
  float min_chamfer = 0.2F;        ///< Of a pose that is verified, over the query's on itself.
  std::size_t verified_poses = 3;
} kTuning;

/// An outline with the direction of a wall, a piece of line, or the end of a line.
struct Item {
  Complexf at;
  Complexf direction;
  float half_length = 0;
  landmarks::Landmark outline;
  float priority = 0;  ///< Those with the most suggest poses.
};

/// Any outline counts as a roof, since a pitch or a cemetery places a zone as well.
FeatureClass VerifiedClass(const AreaNode& node) {
  return node.IsLine() ? node.feature.feature_class : FeatureClass::kBuilding;
}

/// A zone as the verifier sees it.
struct ZoneItems {
  explicit ZoneItems(const AreaGraph& graph) {
    const GridPlane plane;
    std::vector<const Feature<GroundSpace>*> features;
    for (const AreaNode& node : graph.nodes) {
      if (node.is_cut && !node.IsLine()) continue;
      lists.Add(VerifiedClass(node), node.feature.shape, plane);
      features.push_back(&node.feature);
      if (node.IsLine()) AddEnds(node.feature, GraphOptions{graph.size}.Reach().Grown(-1e-3));
    }
    for (const std::vector<int>& parts : TouchingBlocks(features)) {
      if (parts.size() < 2) continue;
      Shape<GroundSpace> block{ShapeKind::kPolygon};
      for (const int part : parts)
        std::ranges::copy(features[part]->shape.paths, std::back_inserter(block.paths));
      lists.AddBlock(block, plane);
    }
    for (const landmarks::Landmark& roof : lists.landmarks[landmarks::Family::kRoof]) {
      const Complexf wall = std::polar(1.0F, std::arg(roof.Harmonics().h4) / 4);
      outlines.push_back({plane.ToPlane(roof.at), wall, 0, roof, roof.LogSize()});
    }
    for (const landmarks::LinePiece& piece : lists.lines)
      lines.push_back({plane.ToPlane(piece.at), Direction(piece.Half()), Norm(piece.Half())});
    for (auto* items : {&outlines, &ends})
      std::ranges::stable_sort(*items, std::greater(), &Item::priority);
  }

  /// Those of long roads near the centre have the highest priority.
  void AddEnds(const Feature<GroundSpace>& feature, const Box<GroundSpace>& uncut) {
    const Polyline line(feature.shape.paths[0]);
    const double reach = kTuning.end_reach_m;
    for (const auto& [from, to] : {std::pair(0.0, reach), {line.Length(), line.Length() - reach}}) {
      const Complexd end = line.AtArc(from);
      const Complexd way = line.AtArc(to) - end;
      if (Norm(way) < 15 || !uncut.Contains({end.real(), end.imag()})) continue;
      const double priority =
          2 * Norm(way) - Norm(end) - 100 * (feature.feature_class == FeatureClass::kTrack);
      ends.push_back({Complexf(end), Complexf(Direction(way)), 0, {}, float(priority)});
    }
  }

  landmarks::LandmarkLists lists;
  std::vector<Item> outlines, lines, ends;
};

/// For each cell of a square round a zone, the nearest item within the chamfer's reach.
class NearestItems {
 public:
  NearestItems(std::vector<Item> items, float size)
      : items_(std::move(items)),
        per_metre_(std::clamp(500 / size, 0.2F, 0.5F)),
        half_(0.8F * size),
        side_(Cell(half_) + 1),
        cells_(side_ * side_, kNone) {
    std::vector<float> distances(cells_.size(), kTuning.chamfer_reach_m);
    for (int i = 0; i < Count(items_); ++i) {
      const Item& item = items_[i];
      const float reach = item.half_length + kTuning.chamfer_reach_m;
      const auto cell = [&](float metres) { return Cell(std::clamp(metres, -half_, half_)); };
      for (int y = cell(Y(item.at) - reach); y <= cell(Y(item.at) + reach); ++y) {
        for (int x = cell(X(item.at) - reach); x <= cell(X(item.at) + reach); ++x) {
          const Complexf offset =
              Complexf(x + 0.5F, y + 0.5F) / per_metre_ - Complexf(half_, half_) - item.at;
          const float along =
              std::clamp(Dot(offset, item.direction), -item.half_length, item.half_length);
          const float distance = Norm(offset - along * item.direction);
          if (distance >= distances[y * side_ + x]) continue;
          distances[y * side_ + x] = distance;
          cells_[y * side_ + x] = i;
        }
      }
    }
  }

  /// Sums `score(nearest, item, gap)` over an even sample of other items, laid over these.
  float Sum(const std::vector<Item>& others, Complexf turn, Complexf shift,
            const auto& score) const {
    const std::size_t stride = 1 + others.size() / kTuning.chamfer_items;
    float sum = 0;
    for (std::size_t i = 0; i < others.size(); i += stride) {
      const Complexf at = turn * others[i].at + shift;
      const bool is_inside = std::abs(X(at)) < half_ && std::abs(Y(at)) < half_;
      const int nearest = is_inside ? cells_[Cell(Y(at)) * side_ + Cell(X(at))] : kNone;
      if (nearest != kNone) sum += score(items_[nearest], others[i], items_[nearest].at - at);
    }
    return static_cast<float>(stride) * sum;
  }

 private:
  int Cell(float metres) const { return static_cast<int>((metres + half_) * per_metre_); }

  std::vector<Item> items_;
  float per_metre_;
  float half_;
  int side_;
  std::vector<int> cells_;
};

locate::Marks MarksOf(const AreaGraph& graph) {
  Scene<DrawingSpace> drawing;
  for (const AreaNode& node : graph.nodes) {
    if (node.is_cut && !node.IsLine()) continue;
    drawing.push_back({.feature_class = VerifiedClass(node),
                       .shape = Transformed(node.feature.shape, kRelabel<DrawingSpace>)});
  }
  return locate::PreparedDrawing(drawing, kTuning.noise, true).GetMarks(false);
}

}  // namespace

class ZoneVerifier::Query {
 public:
  explicit Query(const AreaGraph& graph)
      : size_(static_cast<float>(graph.size)),
        marks_(MarksOf(graph)),
        own_(graph),
        outlines_(own_.outlines, size_),
        lines_(own_.lines, size_),
        min_chamfer_(kTuning.min_chamfer * Chamfer(own_, 1, 0)) {}

  ZoneFit Fit(ZoneItems zone) const {
    ZoneFit best;
    const std::multimap poses = BestPoses(zone);
    if (poses.empty()) return best;
    const landmarks::LandmarkTables tables(std::move(zone.lists));
    const landmarks::LandmarkMap map = tables.Map();
    const locate::Neighbourhood neighbourhood(map, size_);
    for (const auto& [chamfer, pose] : poses) {
      const auto verified = locate::VerifyRigid(neighbourhood, marks_, pose);
      if (!verified || verified->evidence <= best.evidence) continue;
      // Along the query's axes, in sides of the zone.
      const Complexf shift =
          verified->pose.shift * std::conj(Direction(verified->pose.factor)) / size_;
      best = {verified->evidence,
              std::max(0.0F, 1 - std::abs(X(shift))) * std::max(0.0F, 1 - std::abs(Y(shift)))};
    }
    return best;
  }

 private:
  /// From the query to the zone, by their chamfer scores.
  std::multimap<float, locate::Pose> BestPoses(const ZoneItems& zone) const {
    const float radius = std::max(size_ / 2, 10.0F);  // The locator refuses a tiny drawing.
    std::multimap<float, locate::Pose> poses;
    const auto suggest = [&](const Item& own, const Item& other, Complexf turn) {
      const Complexf shift = own.at - turn * other.at;
      if (Norm(shift) >= kTuning.max_shift * size_) return;
      const float chamfer = Chamfer(zone, turn, shift);
      if (chamfer < min_chamfer_) return;
      poses.insert({chamfer, {radius, -std::conj(turn) * shift, radius * std::conj(turn)}});
      if (poses.size() > kTuning.verified_poses) poses.erase(poses.begin());
    };
    for (const Item& own : own_.outlines | std::views::take(kTuning.seed_outlines)) {
      for (const Item& other : zone.outlines | std::views::take(5 * kTuning.seed_outlines)) {
        if (!own.outline.HasHarmonics() ||
            std::abs(own.outline.LogSize() - other.outline.LogSize()) > kTuning.max_log_size_ratio)
          continue;
        const locate::Mark mark{.has_harmonics = true, .harmonics = other.outline.Harmonics()};
        Complexf turn = own.direction * std::conj(other.direction);
        for (int wall = 0; wall < 4; ++wall, turn *= Complexf(0, 1)) {
          if (locate::ShapeLikelihood(mark, turn, 0).Of(own.outline) > kTuning.min_shape_likelihood)
            suggest(own, other, turn);
        }
      }
    }
    for (const Item& own : own_.ends | std::views::take(kTuning.seed_ends)) {
      for (const Item& other : zone.ends | std::views::take(5 * kTuning.seed_ends))
        suggest(own, other, own.direction * std::conj(other.direction));
    }
    return poses;
  }

  /// Of the zone, turned and then shifted onto the query.
  float Chamfer(const ZoneItems& zone, Complexf turn, Complexf shift) const {
    const auto outline = [](const Item& own, const Item& other, Complexf gap) {
      const float growth = own.outline.LogSize() - other.outline.LogSize();
      return 1 / (1 + SquaredNorm(gap) / Square(3.5F) + Square(growth / 0.17F));
    };
    const auto line = [turn](const Item& own, const Item& other, Complexf gap) {
      if (std::abs(Cross(own.direction, turn * other.direction)) > 0.3F) return 0.0F;
      return other.half_length / 15 / (1 + Square(Cross(own.direction, gap) / 3));
    };
    return outlines_.Sum(zone.outlines, turn, shift, outline) +
           lines_.Sum(zone.lines, turn, shift, line);
  }

  float size_;
  locate::Marks marks_;
  ZoneItems own_;
  NearestItems outlines_;
  NearestItems lines_;
  float min_chamfer_;
};

ZoneVerifier::ZoneVerifier(const AreaGraph& query) {
  if (!query.HasGeometry())
    throw Error("Verification needs coordinates, which TUDataset files lack.");
  query_ = std::make_shared<Query>(query);
}

ZoneFit ZoneVerifier::Fit(const AreaGraph& zone) const {
  return zone.HasGeometry() ? query_->Fit(ZoneItems(zone)) : ZoneFit{};
}

}  // namespace relocus::areas
