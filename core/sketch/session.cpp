#include "core/sketch/session.h"

#include <ranges>

#include "core/sketch/elastic/elastic_matcher.h"
#include "core/sketch/qualitative/thesis_matcher.h"

namespace relocus::sketch {
namespace {

SketchData Checked(SketchData sketch) {
  if (sketch.features.empty()) throw Error("The sketch has no features.");
  std::size_t vertices = 0;
  for (const auto& feature : sketch.features) {
    for (const auto& path : feature.shape.paths) vertices += path.size();
  }
  if (Count(sketch.features) > kMaxSketchFeatures || vertices > kMaxSketchVertices) {
    throw Error(
        "The sketch is too large. Features: {} (at most {}). Vertices: {} (at most {}). Are the "
        "sketch and the map the right way round?",
        sketch.features.size(), kMaxSketchFeatures, vertices, kMaxSketchVertices);
  }
  return sketch;
}

MapData Checked(MapData map) {
  if (map.features.empty()) throw Error("The metric layers have no features in the extent.");
  if (Count(map.features) > kMaxMapFeatures) {
    throw Error("The metric layers have {} features; the limit is {}. Limit the extent.",
                map.features.size(), kMaxMapFeatures);
  }
  return map;
}

/// Makes the matches say what the constraints say, whatever the method has made of them.
void Enforce(const Constraints& constraints, std::vector<Match>& matches) {
  for (const Pair pin : constraints.pins | std::views::reverse) {
    Match& match = matches[pin.sketch];
    if (!match.is_pinned && !Holds(match.map, pin.map)) match.map.clear();
    std::erase(match.map, pin.map);
    std::erase_if(match.alternatives, [&](Alternative other) { return other.map == pin.map; });
    match.map.insert(match.map.begin(), pin.map);
    match.confidence = 1;
    match.is_pinned = true;
  }
  for (const int feature : constraints.left_out) matches[feature] = {.confidence = 1};
}

}  // namespace

Session::Session(SketchData sketch, MapData map)
    : sketch_(Checked(std::move(sketch))),
      map_(Checked(std::move(map))),
      plane_(map_.crs, map_.features[0].shape.paths[0][0]),
      sketch_layout_(sketch_.features, Layout::Role::kSketch),
      mirrored_layout_(sketch_.features, Layout::Role::kMirroredSketch),
      map_layout_(Transformed(map_.features, [&](MapPoint p) { return plane_.ToGround(p); }),
                  Layout::Role::kMap) {}

Session::~Session() = default;

void Session::Check(const Constraints& constraints) const {
  for (const Pair pin : constraints.pins) {
    if (std::ranges::count(constraints.rejections, pin) > 0 ||
        Holds(constraints.left_out, pin.sketch)) {
      throw Error("{} and {} are both pinned and ruled out.",
                  Caption(sketch_.features.at(pin.sketch)), Caption(map_.features.at(pin.map)));
    }
  }
}

Alignment Session::Solve(const AlignOptions& options, const Progress& progress) {
  Check(options.constraints);
  const std::scoped_lock lock(mutex_);
  Alignment alignment;
  if (options.method == Method::kElastic) {
    if (!elastic_ || elastic_->Tuning() != options.tuning) {
      elastic_ = std::make_unique<ElasticMatcher>(sketch_layout_, mirrored_layout_, map_layout_,
                                                  options.tuning);
    }
    alignment = elastic_->Solve(options.constraints, progress);
  } else {
    if (!thesis_) {
      thesis_ = std::make_unique<ThesisMatcher>(sketch_layout_, map_layout_, progress.Step(0, 0.3));
    }
    alignment = thesis_->Solve(options, progress.Step(0.3, 1));
  }
  Enforce(options.constraints, alignment.matches);
  for (int feature = 0; feature < Count(alignment.matches); ++feature) {
    Match& match = alignment.matches[feature];
    match.is_sliver = sketch_layout_[feature].is_sliver && !match.is_pinned;
    if (match.is_sliver) match.confidence = 1;
  }
  return alignment;
}

std::string Summary(const Alignment& alignment) {
  const auto count = [&](auto holds) { return std::ranges::count_if(alignment.matches, holds); };
  const auto matched = count([](const Match& match) { return !match.map.empty(); });
  const auto slivers = count([](const Match& match) { return match.is_sliver; });
  const auto all = Count(alignment.matches) - slivers;
  std::string text;
  switch (alignment.verdict) {
    case Verdict::kAligned:
      text = Tr("Aligned. Matched features: {} of {}. To check: {}.", matched, all,
                count([](const Match& match) { return match.IsDoubtful(); }));
      break;
    case Verdict::kAmbiguous:
      text = Tr("The sketch fits in more than one way. Pin a feature that you are sure of.");
      break;
    case Verdict::kNowhere:
      text = matched == 0
                 ? Tr("Too few features of the sketch have a type and a geometry that the "
                      "map has too. Check the layers and their type fields.")
                 : Tr("The sketch fits nowhere well; these matches are only a guess. Check "
                      "the layers, or pin two features that you are sure of.");
      break;
    case Verdict::kUnchecked:
      text = Tr("Matched features: {} of {}. This method cannot tell whether the place is right.",
                matched, all);
      break;
  }
  if (alignment.is_mirrored) text += ' ' + Tr("The sketch was mirrored to fit.");
  return slivers == 0 ? text : text + ' ' + Tr("Slivers ignored: {}.", slivers);
}

}  // namespace relocus::sketch
