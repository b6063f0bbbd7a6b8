#include "core/sketch/reasons.h"

#include "core/sketch/bend/bend.h"

namespace relocus::sketch {
namespace {

bool IsLineShape(const PageShape& shape) { return shape.kind == ShapeKind::kLine; }

enum class Contact { kApart, kTouches, kInside, kAround };

Contact ContactOf(const PageShape& a, const PageShape& b) {
  using enum Rcc8;
  const Rcc8 relation = ToRcc8(Rcc11Of(a, b));
  if (relation == kVoid) {
    return Encloses(b, Centroid(a))   ? Contact::kInside
           : Encloses(a, Centroid(b)) ? Contact::kAround
                                      : Contact::kApart;
  }
  if (relation == kTpp || relation == kNtpp) return Contact::kInside;
  if (relation == kTppi || relation == kNtppi) return Contact::kAround;
  return relation == kDc ? Contact::kApart : Contact::kTouches;
}

}  // namespace

Explainer::Explainer(const Session& session, const Alignment& alignment)
    : session_(session), alignment_(alignment), bend_(RoughBend(session, alignment)) {}

Explainer::Twin Explainer::TwinOf(int feature) const {
  Twin twin{feature, &session_.SketchLayout(alignment_).items[feature].shape};
  for (const int other : alignment_.matches[feature].map) {
    const PageShape& real = session_.MapLayout().items[other].shape;
    if (twin.real.IsEmpty()) twin.real.kind = real.kind;
    if (real.kind == twin.real.kind)
      std::ranges::copy(real.paths, std::back_inserter(twin.real.paths));
  }
  return twin;
}

std::string Explainer::CaptionOf(int feature) const {
  return Caption(session_.Sketch().features[feature]);
}

std::vector<Explainer::Twin> Explainer::Neighbours(int feature) const {
  constexpr int kNeighbours = 8;
  constexpr double kReach = 0.35;
  const std::vector<Layout::Item>& items = session_.SketchLayout(alignment_).items;
  std::vector<std::pair<double, int>> by_gap;
  for (int other = 0; other < Count(items); ++other) {
    if (other == feature || alignment_.matches[other].map.empty()) continue;
    if (!items[feature].bounds.Grown(kReach).Intersects(items[other].bounds)) continue;
    by_gap.emplace_back(Gap(items[feature].shape, items[other].shape), other);
  }
  std::ranges::sort(by_gap);
  std::vector<Twin> neighbours;
  for (const auto& [gap, other] : by_gap) {
    if (gap < kReach && Count(neighbours) < kNeighbours) neighbours.push_back(TwinOf(other));
  }
  return neighbours;
}

Polyline Explainer::Directed(const Twin& line) const {
  const Polyline bent(Transformed(*line.drawn, *bend_).paths[0]);
  std::vector<std::pair<double, Polyline>> parts;
  for (const auto& path : line.real.paths) {
    const Polyline part(path);
    const double fraction = bent.Nearest(part.At(0.5)).fraction;
    const bool agrees = Dot(part.At(1) - part.At(0), bent.Tangent(fraction)) > 0;
    parts.emplace_back(fraction, Polyline()).second.Add(part, agrees ? 0 : 1, agrees ? 1 : 0);
  }
  std::ranges::sort(parts, {}, [](const auto& part) { return part.first; });
  Polyline joined;
  for (const auto& part : parts) joined.Add(part.second, 0, 1);
  return joined;
}

void Explainer::AddOwn(const Twin& own, std::vector<Reason>& reasons) const {
  const Match& match = alignment_.matches[own.feature];
  const Layout& sketch = session_.SketchLayout(alignment_);
  const Layout& map = session_.MapLayout();
  const Feature<MapSpace>& first = session_.Map().features[match.map[0]];
  if (match.is_pinned) reasons.push_back({true, "pin", kNone, Tr("You pinned this pair.")});

  const std::string& name = sketch.items[own.feature].name;
  if (!name.empty() && !first.name.empty()) {
    const bool agrees = name == map.items[match.map[0]].name;
    reasons.push_back(
        {agrees, "name", kNone,
         agrees ? Tr("The names agree.") : Tr("On the map its name is {}.", first.name)});
  }
  const FeatureType& type = sketch.TypeOf(own.feature);
  if (type != FeatureType{} && !first.type.empty()) {
    const bool agrees = Affinity(type, map.TypeOf(match.map[0])) == 1;
    reasons.push_back(
        {agrees, "type", kNone,
         agrees ? Tr("The types agree.") : Tr("On the map its type is {}.", first.type)});
  }
  if (!bend_) return;
  const double scale = std::sqrt(std::abs(bend_->JacobianAt({}).Determinant()));
  const bool is_near = Gap(Transformed(*own.drawn, *bend_), own.real) < 0.05 * scale;
  reasons.push_back({is_near, "position", kNone,
                     is_near ? Tr("It lies where the bent sketch puts it.")
                             : Tr("It lies some way from where the bent sketch puts it.")});
}

void Explainer::AddContact(const Twin& own, const Twin& other, std::vector<Reason>& reasons) const {
  const Contact drawn = ContactOf(*own.drawn, *other.drawn);
  const bool agrees = drawn == ContactOf(own.real, other.real);
  const std::string name = CaptionOf(other.feature);
  std::string text;
  if (drawn == Contact::kTouches) {
    text = agrees ? Tr("It touches {} in the sketch and on the map.", name)
                  : Tr("It touches {} in the sketch, but not on the map.", name);
  } else if (drawn == Contact::kInside) {
    text = agrees ? Tr("It lies inside {} in the sketch and on the map.", name)
                  : Tr("It lies inside {} in the sketch, but not on the map.", name);
  } else if (drawn == Contact::kAround) {
    text = agrees ? Tr("It holds {} in the sketch and on the map.", name)
                  : Tr("It holds {} in the sketch, but not on the map.", name);
  } else if (bend_ && Gap(*own.drawn, *other.drawn) < 0.15) {
    const double scale = std::sqrt(std::abs(bend_->JacobianAt({}).Determinant()));
    const bool is_near = Gap(own.real, other.real) < 0.3 * scale;
    reasons.push_back({is_near, CalculusName(Calculus::kDistance), other.feature,
                       is_near ? Tr("It is near {} in the sketch and on the map.", name)
                               : Tr("It is near {} in the sketch, but not on the map.", name)});
  }
  if (!text.empty())
    reasons.push_back({agrees, CalculusName(Calculus::kRcc8), other.feature, text});
}

void Explainer::AddConnection(const Twin& own, const Twin& other,
                              std::vector<Reason>& reasons) const {
  if (!AreConnected(*own.drawn, *other.drawn)) return;
  const bool agrees = AreConnected(own.real, other.real);
  const std::string name = CaptionOf(other.feature);
  reasons.push_back({agrees, CalculusName(Calculus::kConnectivity), other.feature,
                     agrees ? Tr("It meets {} in the sketch and on the map.", name)
                            : Tr("It meets {} in the sketch, but not on the map.", name)});
}

void Explainer::AddSide(const Twin& own, const Twin& other, std::vector<Reason>& reasons) const {
  const bool is_line = IsLineShape(*own.drawn);
  const Twin& line = is_line ? own : other;
  const Twin& landmark = is_line ? other : own;
  const Polyline drawn(line.drawn->paths[0]);
  const double fraction = drawn.Nearest(ToComplexd(Centroid(*landmark.drawn))).fraction;
  const Side side = SideOf(drawn, *landmark.drawn);
  if (!bend_ || !IsLineShape(line.real) || fraction == 0 || fraction == 1 ||
      side == Side::kCrosses) {
    return;
  }
  const Side real = SideOf(Directed(line), landmark.real);
  if (real == Side::kCrosses) return;
  const std::string name = CaptionOf(other.feature);
  const std::string same = is_line ? Tr("It has {} on the same side as on the map.", name)
                                   : Tr("It is on the same side of {} as on the map.", name);
  const std::string opposite = is_line ? Tr("On the map it has {} on the other side.", name)
                                       : Tr("On the map it is on the other side of {}.", name);
  reasons.push_back({side == real, CalculusName(Calculus::kLeftRight), other.feature,
                     side == real ? same : opposite});
}

void Explainer::AddOrder(const Twin& own, const std::vector<Twin>& neighbours,
                         std::vector<Reason>& reasons) const {
  const auto line = std::ranges::find_if(neighbours, [](const Twin& twin) {
    return IsLineShape(*twin.drawn) && IsLineShape(twin.real);
  });
  if (line == neighbours.end() || !bend_) return;
  const Polyline drawn(line->drawn->paths[0]);
  const Polyline real = Directed(*line);
  const Interval own_drawn = IntervalAlong(drawn, *own.drawn);
  const Interval own_real = IntervalAlong(real, own.real);
  for (const Twin& other : neighbours) {
    if (IsLineShape(*other.drawn)) continue;
    const Interval other_drawn = IntervalAlong(drawn, *other.drawn);
    const Interval other_real = IntervalAlong(real, other.real);
    if (OrderingOf(own_drawn, other_drawn) != Ordering::kNext ||
        OrderingOf(own_real, other_real) != Ordering::kNext) {
      continue;
    }
    const bool agrees = (own_drawn < other_drawn) == (own_real < other_real);
    const std::string first = CaptionOf(other.feature);
    const std::string second = CaptionOf(line->feature);
    reasons.push_back(
        {agrees, CalculusName(Calculus::kOrdering), other.feature,
         agrees ? Tr("It and {} come in the same order along {} as on the map.", first, second)
                : Tr("It and {} come in the other order along {} on the map.", first, second)});
    return;
  }
}

std::vector<Reason> Explainer::Explain(int feature) const {
  std::vector<Reason> reasons;
  const Twin own = TwinOf(feature);
  if (own.real.IsEmpty()) return reasons;
  AddOwn(own, reasons);
  const std::vector<Twin> neighbours = Neighbours(feature);
  for (const Twin& other : neighbours) {
    if (IsLineShape(*own.drawn) != IsLineShape(*other.drawn)) {
      AddSide(own, other, reasons);
    } else if (IsLineShape(*own.drawn)) {
      AddConnection(own, other, reasons);
    } else {
      AddContact(own, other, reasons);
    }
  }
  if (!IsLineShape(*own.drawn)) AddOrder(own, neighbours, reasons);
  std::ranges::stable_sort(reasons, {}, &Reason::speaks_for);
  return reasons;
}

}  // namespace relocus::sketch
