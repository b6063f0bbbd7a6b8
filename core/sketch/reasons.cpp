#include "core/sketch/reasons.h"

#include "core/sketch/qualitative/calculi.h"

namespace relocus::sketch {
namespace {

/// A feature as drawn, and all its counterparts as one shape.
struct MatchedShapes {
  int feature = kNone;
  std::string caption;
  PageShape drawn;
  PageShape real;

  bool IsLine() const { return drawn.kind == ShapeKind::kLine; }
};

enum class Contact { kApart, kTouches, kInside, kAround };

Contact ContactOf(const PageShape& a, const PageShape& b) {
  using enum Rcc8;
  const Rcc8 relation = ToRcc8(Rcc11Of(a, b));
  const bool is_void = relation == kVoid;
  if (is_void ? Encloses(b, Centroid(a)) : relation == kTpp || relation == kNtpp)
    return Contact::kInside;
  if (is_void ? Encloses(a, Centroid(b)) : relation == kTppi || relation == kNtppi)
    return Contact::kAround;
  return is_void || relation == kDc ? Contact::kApart : Contact::kTouches;
}

/// The reasons for and against the match of one feature, which must have one.
class ReasonList {
 public:
  ReasonList(const Session& session, const Alignment& alignment,
             const std::optional<PageTransform>& bend, int feature)
      : session_(session), alignment_(alignment), bend_(bend), own_(ShapesOf(feature)) {}

  std::vector<Reason> Make() && {
    AddOwn();
    const std::vector<MatchedShapes> neighbours = Neighbours();
    for (const MatchedShapes& other : neighbours) {
      if (own_.IsLine() != other.IsLine()) {
        AddSide(other);
      } else if (!own_.IsLine()) {
        AddContact(other);
      } else if (AreConnected(own_.drawn, other.drawn)) {
        Add(AreConnected(own_.real, other.real), Calculus::kConnectivity, other,
            Tr("It meets {} in the sketch and on the map.", other.caption),
            Tr("It meets {} in the sketch, but not on the map.", other.caption));
      }
    }
    if (!own_.IsLine()) AddOrder(neighbours);
    std::ranges::stable_sort(reasons_, {}, &Reason::speaks_for);
    return std::move(reasons_);
  }

 private:
  MatchedShapes ShapesOf(int feature) const {
    const std::vector<int>& counterparts = alignment_.matches[feature].map;
    return {feature, Caption(session_.Sketch().features[feature]), sketch_[feature].shape,
            map_.Collect(counterparts, map_[counterparts[0]].shape.kind)};
  }

  double Scale() const { return std::sqrt(std::abs(bend_->JacobianAt({}).Determinant())); }

  void Add(bool agrees, std::string_view relation, const std::string& yes, const std::string& no) {
    reasons_.push_back({agrees, relation, kNone, agrees ? yes : no});
  }

  void Add(bool agrees, Calculus calculus, const MatchedShapes& other, const std::string& yes,
           const std::string& no) {
    reasons_.push_back({agrees, CalculusName(calculus), other.feature, agrees ? yes : no});
  }

  std::vector<MatchedShapes> Neighbours() const {
    constexpr int kMaxNeighbours = 8;
    constexpr double kReach = 0.35;
    std::vector<std::pair<double, int>> by_gap;
    for (int other = 0; other < sketch_.Size(); ++other) {
      if (other == own_.feature || alignment_.matches[other].map.empty()) continue;
      if (!sketch_[own_.feature].bounds.Grown(kReach).Intersects(sketch_[other].bounds)) continue;
      by_gap.emplace_back(Gap(own_.drawn, sketch_[other].shape), other);
    }
    std::ranges::sort(by_gap);
    std::vector<MatchedShapes> neighbours;
    for (const auto& [gap, other] : by_gap) {
      if (gap < kReach && Count(neighbours) < kMaxNeighbours) neighbours.push_back(ShapesOf(other));
    }
    return neighbours;
  }

  /// The map's lines for a sketched one, joined in its direction.
  Polyline Directed(const MatchedShapes& line) const {
    const Polyline bent(Transformed(line.drawn, *bend_).paths[0]);
    std::vector<std::pair<double, Polyline>> parts;
    for (const auto& path : line.real.paths) {
      const Polyline part(path);
      parts.emplace_back(bent.Nearest(part.At(0.5)).fraction, part);
    }
    std::ranges::sort(parts, {}, [](const auto& part) { return part.first; });
    Polyline joined;
    for (const auto& [fraction, part] : parts) {
      const bool agrees = Dot(part.At(1) - part.At(0), bent.Tangent(fraction)) > 0;
      joined.Add(part, agrees ? 0 : 1, agrees ? 1 : 0);
    }
    return joined;
  }

  void AddOwn() {
    const Match& match = alignment_.matches[own_.feature];
    const Feature<MapSpace>& first = session_.Map().features[match.map[0]];
    if (match.is_pinned) reasons_.push_back({true, "pin", kNone, Tr("You pinned this pair.")});
    if (const std::string& name = sketch_[own_.feature].name;
        !name.empty() && !first.name.empty()) {
      Add(name == map_[match.map[0]].name, "name", Tr("The names agree."),
          Tr("On the map its name is {}.", first.name));
    }
    const FeatureType& type = sketch_.TypeOf(own_.feature);
    if (type != FeatureType{} && !first.type.empty()) {
      Add(Affinity(type, map_.TypeOf(match.map[0])) == 1, "type", Tr("The types agree."),
          Tr("On the map its type is {}.", first.type));
    }
    if (!bend_) return;
    Add(Gap(Transformed(own_.drawn, *bend_), own_.real) < 0.05 * Scale(), "position",
        Tr("It lies where the bent sketch puts it."),
        Tr("It lies some way from where the bent sketch puts it."));
  }

  void AddContact(const MatchedShapes& other) {
    const Contact drawn = ContactOf(own_.drawn, other.drawn);
    const std::string& name = other.caption;
    const auto add = [&](const std::string& yes, const std::string& no) {
      Add(drawn == ContactOf(own_.real, other.real), Calculus::kRcc8, other, yes, no);
    };
    if (drawn == Contact::kTouches) {
      add(Tr("It touches {} in the sketch and on the map.", name),
          Tr("It touches {} in the sketch, but not on the map.", name));
    } else if (drawn == Contact::kInside) {
      add(Tr("It lies inside {} in the sketch and on the map.", name),
          Tr("It lies inside {} in the sketch, but not on the map.", name));
    } else if (drawn == Contact::kAround) {
      add(Tr("It holds {} in the sketch and on the map.", name),
          Tr("It holds {} in the sketch, but not on the map.", name));
    } else if (bend_ && Gap(own_.drawn, other.drawn) < 0.15) {
      Add(Gap(own_.real, other.real) < 0.3 * Scale(), Calculus::kDistance, other,
          Tr("It is near {} in the sketch and on the map.", name),
          Tr("It is near {} in the sketch, but not on the map.", name));
    }
  }

  void AddSide(const MatchedShapes& other) {
    const auto& [line, landmark] = own_.IsLine() ? std::tie(own_, other) : std::tie(other, own_);
    if (!bend_ || line.real.kind != ShapeKind::kLine) return;
    const Polyline drawn(line.drawn.paths[0]);
    const double fraction = drawn.Nearest(ToComplexd(Centroid(landmark.drawn))).fraction;
    const Side side = SideOf(drawn, landmark.drawn);
    if (fraction == 0 || fraction == 1 || side == Side::kCrosses) return;
    const Side real = SideOf(Directed(line), landmark.real);
    if (real == Side::kCrosses) return;
    Add(side == real, Calculus::kLeftRight, other,
        own_.IsLine() ? Tr("It has {} on the same side as on the map.", other.caption)
                      : Tr("It is on the same side of {} as on the map.", other.caption),
        own_.IsLine() ? Tr("On the map it has {} on the other side.", other.caption)
                      : Tr("On the map it is on the other side of {}.", other.caption));
  }

  void AddOrder(const std::vector<MatchedShapes>& neighbours) {
    const auto line = std::ranges::find_if(neighbours, [](const MatchedShapes& other) {
      return other.IsLine() && other.real.kind == ShapeKind::kLine;
    });
    if (line == neighbours.end() || !bend_) return;
    const Polyline drawn(line->drawn.paths[0]);
    const Polyline real = Directed(*line);
    const Interval own_drawn = IntervalAlong(drawn, own_.drawn);
    const Interval own_real = IntervalAlong(real, own_.real);
    for (const MatchedShapes& other : neighbours) {
      if (other.IsLine()) continue;
      const Interval other_drawn = IntervalAlong(drawn, other.drawn);
      const Interval other_real = IntervalAlong(real, other.real);
      if (OrderingOf(own_drawn, other_drawn) != Ordering::kNext) continue;
      if (OrderingOf(own_real, other_real) != Ordering::kNext) continue;
      return Add((own_drawn < other_drawn) == (own_real < other_real), Calculus::kOrdering, other,
                 Tr("It and {} come in the same order along {} as on the map.", other.caption,
                    line->caption),
                 Tr("It and {} come in the other order along {} on the map.", other.caption,
                    line->caption));
    }
  }

  const Session& session_;
  const Alignment& alignment_;
  const std::optional<PageTransform>& bend_;
  const Layout& sketch_ = session_.SketchLayout(alignment_);
  const Layout& map_ = session_.MapLayout();
  const MatchedShapes own_;
  std::vector<Reason> reasons_;
};

}  // namespace

std::vector<Reason> Explainer::Explain(int feature) const {
  if (alignment_.matches[feature].map.empty()) return {};
  return ReasonList(session_, alignment_, bend_, feature).Make();
}

}  // namespace relocus::sketch
