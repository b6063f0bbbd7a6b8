#include "core/locate/picture/proposals.h"

#include <map>

#include "core/base/parallel.h"
#include "core/locate/picture/hints.h"
#include "core/locate/picture/picture_fields.h"

namespace relocus::locate {
namespace {

using Round = SearchEffort::Round;

/// How the marks of one cue are searched. All are chosen, to trade time for recall.
struct Plan {
  double window_m;  ///< The side of a window, which overlaps its neighbours by a margin.
  double margin_m;
  std::size_t max_windows;
  /// For all windows together.
  std::array<Round, SearchEffort::kRounds> rounds;
};

constexpr std::array<Plan, kCueCount> kPlans = {{
    {900, 90, 150, {{{1500, 12, 5, 100}, {5000, 20, 8, 200}, {12000, 30, 10, 300}}}},
    {260, 25, 40, {{{400, 16, 5, 40}, {1200, 32, 8, 100}, {3000, 64, 14, 160}}}},
}};

/// The marks of a cue, in the overlapping windows that hold most of them.
std::vector<Scene<DrawingSpace>> CutIntoWindows(const Scene<DrawingSpace>& drawing, Cue cue) {
  const Plan& plan = kPlans[cue];
  const Box<DrawingSpace> bounds = Bounds(drawing);
  const auto side = [&](double length) {
    return (length + 1) / std::max(1.0, std::round(length / plan.window_m));
  };
  const Vec2 step{side(bounds.Size().x), side(bounds.Size().y)};
  const auto square_of = [&](DrawingPoint point) {
    const DrawingPoint inside{std::clamp(point.x, bounds.min.x, bounds.max.x),
                              std::clamp(point.y, bounds.min.y, bounds.max.y)};
    return std::pair(static_cast<int>((inside.x - bounds.min.x) / step.x),
                     static_cast<int>((inside.y - bounds.min.y) / step.y));
  };
  std::map<std::pair<int, int>, Scene<DrawingSpace>> squares;
  for (const Feature<DrawingSpace>& mark : drawing) {
    const bool is_wanted = mark.feature_class == FeatureClass::kRoad ||
                           (cue == kRoofCue && HasRoof(mark.feature_class));
    if (!is_wanted) continue;
    const Box<DrawingSpace> box = Bounds(mark.shape).Grown(plan.margin_m);
    const auto [left, bottom] = square_of(box.min);
    const auto [right, top] = square_of(box.max);
    for (int x = left; x <= right; ++x) {
      for (int y = bottom; y <= top; ++y) squares[{x, y}].push_back(mark);
    }
  }
  std::vector<Scene<DrawingSpace>> windows;
  for (auto& [key, marks] : squares) {
    const auto roofs = std::ranges::count_if(marks, HasRoof, &Feature<DrawingSpace>::feature_class);
    if (cue == kRoadCue ? marks.size() >= 4 : roofs >= 5) windows.push_back(std::move(marks));
  }
  if (windows.size() <= plan.max_windows) return windows;
  // Evenly through the picture, since the map may cover any part of it.
  std::vector<Scene<DrawingSpace>> kept(plan.max_windows);
  for (std::size_t i = 0; i < kept.size(); ++i)
    kept[i] = std::move(windows[i * windows.size() / kept.size()]);
  return kept;
}

}  // namespace

struct Proposals::Window {
  Window(const archive::Archive& archive, const Scene<DrawingSpace>& marks, Cue own_cue,
         const LocateOptions& own_options)
      : cue(own_cue),
        options(own_options),
        drawing(marks, options.noise, true),
        retrieval(archive, drawing, options) {}

  Cue cue;
  LocateOptions options;
  PreparedDrawing drawing;
  Retrieval retrieval;
};

Proposals::Proposals(const archive::Archive& archive, const read::Reading& reading,
                     const Scene<PixelSpace>& marks, const LocateOptions& options)
    : metres_per_cell_(PictureFields::kPixelsPerCell * reading.approach.metres_per_pixel) {
  const double metres = reading.approach.metres_per_pixel;
  const Scene<DrawingSpace> drawing = Transformed(marks, [&](PixelPoint pixel) {
    const PixelPoint read = reading.FromScan(pixel);
    return DrawingPoint{metres * read.x, -metres * read.y};
  });
  const PictureHints hints(reading, options);
  LocateOptions own{hints.region, hints.min_scale / metres, hints.max_scale / metres};
  // These serve only to rank the proposals. The DenseMatcher finds the picture's own noise.
  own.noise = {.outline_error_m = 1.8F,
               .junction_error_m = static_cast<float>(std::max(4.0, 3 * metres)),
               .clutter_rate = 0.25F};
  own.effort.max_anchors = 400;

  for (const Cue cue : {kRoadCue, kRoofCue}) {
    const std::vector<Scene<DrawingSpace>> scenes = CutIntoWindows(drawing, cue);
    std::size_t total = 0;
    for (const Scene<DrawingSpace>& scene : scenes) total += scene.size();
    const std::size_t first = windows_.size();
    windows_.resize(first + scenes.size());
    ParallelFor(scenes.size(), [&](std::size_t i) {
      LocateOptions window = own;
      const double share = static_cast<double>(scenes[i].size()) / static_cast<double>(total);
      for (const ConstellationKind kind : kConstellationKinds) {
        const bool is_main = kind == (cue == kRoadCue ? ConstellationKind::kJunctions
                                                      : ConstellationKind::kRoofPair);
        const double part = is_main                                                    ? 1
                            : cue == kRoofCue && kind != ConstellationKind::kJunctions ? 0.2
                                                                                       : 0;
        for (int round = 0; round < SearchEffort::kRounds; ++round) {
          const Round& all = kPlans[cue].rounds[round];
          // A small picture has few constellations, and can afford more hits for each.
          const int depth = scenes.size() <= 2 ? 3 : 1;
          window.effort.rounds[kind][round] = {
              static_cast<int>(std::ceil(part * share * all.constellations)), depth * all.hits,
              (depth + 1) / 2 * all.lists, all.hypotheses};
        }
      }
      windows_[first + i] = std::make_unique<Window>(archive, scenes[i], cue, window);
    });
  }
}

Proposals::~Proposals() = default;

bool Proposals::HasConstellations() const {
  return std::ranges::any_of(
      windows_, [](const auto& window) { return window->retrieval.DrawingHasConstellations(); });
}

bool Proposals::ArchiveHasTheirKind() const {
  return std::ranges::any_of(
      windows_, [](const auto& window) { return window->retrieval.ArchiveHasTheirKind(); });
}

std::vector<Seed> Proposals::Run(int round, const Progress& progress) {
  std::vector<std::vector<Hypothesis>> found(windows_.size());
  ParallelFor(windows_.size(),
              [&](std::size_t i) { found[i] = windows_[i]->retrieval.Run(round, progress); });
  std::vector<Seed> seeds;
  for (const Cue cue : {kRoadCue, kRoofCue}) {
    std::vector<Hypothesis> hypotheses;
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (windows_[i]->cue == cue)
        hypotheses.insert(hypotheses.end(), found[i].begin(), found[i].end());
    }
    KeepBestPlaces(hypotheses, kPlans[cue].rounds[round].hypotheses);
    for (const Hypothesis& hypothesis : hypotheses) {
      const Complexd focus = Complexd(hypothesis.focus) / metres_per_cell_;
      const Complexd factor = 1.0 / (Complexd(hypothesis.factor) * metres_per_cell_);
      const GridPlane plane(hypothesis.place);
      seeds.push_back(hypothesis.mirrored ? Seed{plane, focus, {factor, 0}}
                                          : Seed{plane, std::conj(focus), {0, std::conj(factor)}});
    }
  }
  return seeds;
}

}  // namespace relocus::locate
