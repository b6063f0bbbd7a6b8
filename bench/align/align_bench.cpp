// Prints the tables of docs/benchmarks/aligning.md. Times are processor time, on one core.
//
//   align_bench rural | speed
//   align_bench placing | confidence | verdicts FOLDER
//
// FOLDER holds cases, each with a sketch.geojson, a truth.csv, and a metric.geojson in it or beside
// it.

#include <ctime>
#include <iostream>
#include <random>

#include "core/base/text.h"
#include "core/fit/fit.h"
#include "core/sim/simulated_sketch.h"
#include "core/sketch/bend/bend.h"
#include "core/sketch/truth.h"

namespace relocus::sketch {
namespace {

class Stopwatch {
 public:
  double Milliseconds() const {
    return 1e3 * static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC;
  }

 private:
  std::clock_t start_ = std::clock();
};

double Quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

void ScoreRuralScenes() {
  constexpr int kScenes = 40;
  std::cout << "Precision / recall, and ms a scene\n| Method | 6 against 7 | 13 against 15 | 16 "
               "against 106 |\n";
  for (const auto& [method, name, label] : kMethodChoices) {
    std::cout << "| " << name;
    for (const sim::RuralScene size :
         {sim::RuralScene::kSixAgainstSeven, sim::RuralScene::kThirteenAgainstFifteen,
          sim::RuralScene::kSixteenAgainst106}) {
      double precision = 0;
      double recall = 0;
      double time = 0;
      for (int seed = 0; seed < kScenes; ++seed) {
        const sim::SimulatedCase scene = sim::SimulateRuralScene(size, 1000 + seed);
        const Stopwatch watch;
        const Alignment alignment = Session(scene.Sketch(), scene.Map()).Solve({method});
        time += watch.Milliseconds() / kScenes;
        const Accuracy accuracy = MeasureAccuracy(FirstPairs(alignment), scene.truth);
        precision += accuracy.Precision() / kScenes;
        recall += accuracy.Recall() / kScenes;
      }
      std::cout << std::format(" | {:.2f} / {:.2f}, {:.0f} ms", precision, recall, time);
    }
    std::cout << " |\n";
  }
}

void TimeVillages() {
  constexpr int kSketches = 5;
  std::cout << "| Map features | Recall | First solution, ms | After a pin, ms | Bend, ms |\n";
  for (const int blocks : {6, 26, 82}) {
    std::array<double, 4> means{};
    std::size_t features = 0;
    for (int seed = 0; seed < kSketches; ++seed) {
      const sim::SimulatedCase scene = sim::SimulateVillage(blocks, 100 + seed);
      features = scene.map.size();
      const Stopwatch first;
      Session session(scene.Sketch(), scene.Map());
      means[0] += MeasureAccuracy(FirstPairs(session.Solve({})), scene.truth).Recall() / kSketches;
      means[1] += first.Milliseconds() / kSketches;
      const Stopwatch again;
      const Alignment alignment = session.Solve({.constraints = {.pins = {scene.truth[7]}}});
      means[2] += again.Milliseconds() / kSketches;
      const Stopwatch bending;
      Bend::Fit(session, alignment);
      means[3] += bending.Milliseconds() / kSketches;
    }
    std::cout << std::format("| {} | {:.2f} | {:.0f} | {:.0f} | {:.0f} |\n", features, means[0],
                             means[1], means[2], means[3]);
  }
}

struct Case {
  std::string name;
  SketchData sketch;
  MapData map;
  std::vector<Pair> truth;
};

std::vector<Case> ReadCases(const std::filesystem::path& folder) {
  std::vector<Case> cases;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path& path = entry.path();
    if (!std::filesystem::exists(path / "truth.csv")) continue;
    const bool has_own_map = std::filesystem::exists(path / "metric.geojson");
    const std::array map = {
        io::VectorSource{ToUtf8((has_own_map ? path : folder) / "metric.geojson")}};
    Case& added = cases.emplace_back(ToUtf8(path.filename()),
                                     ReadSketch({ToUtf8(path / "sketch.geojson")}), ReadMap(map));
    added.truth = ReadTruth(path / "truth.csv", added.sketch, added.map);
  }
  std::ranges::sort(cases, {}, &Case::name);
  return cases;
}

/// The plain affine fit through the centroids of the matched features.
std::optional<fit::Transform<MapSpace, DrawingSpace>> FitAffine(const Session& session,
                                                                const Alignment& alignment) {
  fit::PointPairs<MapSpace, DrawingSpace> pairs;
  for (int i = 0; i < Count(alignment.matches); ++i) {
    Shape<MapSpace> whole;
    for (const int other : alignment.matches[i].map) {
      const Shape<MapSpace>& part = session.Map().features[other].shape;
      whole.kind = part.kind;
      whole.paths.insert(whole.paths.end(), part.paths.begin(), part.paths.end());
    }
    if (!whole.IsEmpty())
      pairs.push_back({Centroid(session.Sketch().features[i].shape), Centroid(whole)});
  }
  return fit::FitModel(pairs, fit::TransformModel::kAffine);
}

/// Leaves out every third landmark or parcel that has a single counterpart, in three turns.
void MeasurePlacing(const std::vector<Case>& cases) {
  std::array<std::vector<double>, 2> errors;
  for (const Case& test : cases) {
    std::vector<Pair> singles;
    Box<MapSpace> area;
    for (const Pair pair : test.truth) {
      area.Extend(Bounds(test.map.features[pair.map].shape));
      if (std::ranges::count(test.truth, pair.sketch, &Pair::sketch) == 1 &&
          test.sketch.features[pair.sketch].shape.kind != ShapeKind::kLine) {
        singles.push_back(pair);
      }
    }
    const double unit = test.map.crs.IsSet() ? 1 : Norm(area.Size()) / 100;
    for (std::size_t turn = 0; turn < 3; ++turn) {
      AlignOptions options;
      for (std::size_t i = turn; i < singles.size(); i += 3)
        options.constraints.left_out.push_back(singles[i].sketch);
      Session session(test.sketch, test.map);
      const Alignment alignment = session.Solve(options);
      const auto bend = Bend::Fit(session, alignment);
      const auto affine = FitAffine(session, alignment);
      for (std::size_t i = turn; i < singles.size() && bend && affine; i += 3) {
        const MapPoint home = Centroid(test.map.features[singles[i].map].shape);
        const Shape<DrawingSpace>& drawn = test.sketch.features[singles[i].sketch].shape;
        errors[0].push_back(Distance(Centroid(bend->BentShape(singles[i].sketch)), home) / unit);
        errors[1].push_back(Distance(Centroid(Transformed(drawn, *affine)), home) / unit);
      }
    }
  }
  std::cout << "In map units, or without a CRS in percent of the sketched area's diagonal\n";
  for (const int i : {0, 1}) {
    std::cout << std::format("| {} | {} features | median {:.2f} | nine in ten within {:.2f} |\n",
                             i == 0 ? "Bend" : "Affine", errors.at(i).size(),
                             Quantile(errors.at(i), 0.5), Quantile(errors.at(i), 0.9));
  }
}

/// Sparser sketches than the cases: the features on one side of the page, or three in four at
/// random.
std::vector<Case> PartsOf(const std::vector<Case>& cases, bool is_cut, int turns) {
  std::mt19937 random(1);
  std::vector<Case> parts;
  for (int run = 0; run < turns * Count(cases); ++run) {
    const Case& test = cases[run / turns];
    std::vector<std::pair<double, int>> order;
    for (const auto& feature : test.sketch.features) {
      const double across = Dot(ToComplexd(Centroid(feature.shape)), std::polar(1.0, 2.1 * run));
      order.emplace_back(is_cut ? across : static_cast<double>(random()), Count(order));
    }
    std::ranges::sort(order);
    order.resize(order.size() * (is_cut ? 60 : 75) / 100);
    sim::SimulatedCase part{test.map.features};
    for (const auto& [key, feature] : order) {
      for (const Pair pair : test.truth) {
        if (pair.sketch == feature) part.truth.push_back({Count(part.sketch), pair.map});
      }
      part.sketch.push_back(test.sketch.features[feature]);
    }
    parts.push_back({test.name, part.Sketch(), part.Map(), part.truth});
  }
  return parts;
}

std::vector<Case> Simulated(int count, const std::function<sim::SimulatedCase(int)>& simulate) {
  std::vector<Case> cases;
  for (int seed = 0; seed < count; ++seed) {
    const sim::SimulatedCase scene = simulate(1000 + seed);
    cases.push_back({std::to_string(seed), scene.Sketch(), scene.Map(), scene.truth});
  }
  return cases;
}

/// Prints the accuracy, and for each band of confidence how many matches are wrong, how many the
/// confidences expect to be, and how many there are.
void MeasureConfidence(std::string_view title, const std::vector<Case>& cases) {
  constexpr std::array kEdges = {0.5, 0.85, 0.97, 2.0};
  std::array<std::array<double, 3>, kEdges.size()> bands{};
  double precision = 0;
  double recall = 0;
  for (const Case& test : cases) {
    const Alignment alignment = Session(test.sketch, test.map).Solve({});
    const Accuracy accuracy = MeasureAccuracy(FirstPairs(alignment), test.truth);
    precision += accuracy.Precision() / Count(cases);
    recall += accuracy.Recall() / Count(cases);
    for (const Pair pair : FirstPairs(alignment)) {
      const double confidence = alignment.matches[pair.sketch].confidence;
      auto& [wrong, expected, all] =
          bands.at(std::ranges::upper_bound(kEdges, confidence) - kEdges.begin());
      wrong += std::ranges::count(test.truth, pair) > 0 ? 0 : 1;
      expected += 1 - confidence;
      all += 1;
    }
  }
  std::cout << std::format("| {} | {:.2f} / {:.2f}", title, precision, recall);
  for (const auto& [wrong, expected, all] : bands)
    std::cout << std::format(" | {} ({:.0f}) of {}", wrong, expected, all);
  std::cout << " |\n";
}

void MeasureConfidences(const std::vector<Case>& cases) {
  std::cout << "| Cases | Precision / recall | Below 0.5 | To 0.85 | To 0.97 | Above |\n";
  MeasureConfidence("Whole", cases);
  MeasureConfidence("60% on one side", PartsOf(cases, true, 3));
  MeasureConfidence("75% at random", PartsOf(cases, false, 3));
  MeasureConfidence("Suburbs", Simulated(40, sim::SimulateSuburb));
  MeasureConfidence("Rural", Simulated(40, std::bind_front(sim::SimulateRuralScene,
                                                           sim::RuralScene::kSixteenAgainst106)));
}

/// The map of a case in another area; or, of one large map, all but the sketched features.
MapData WrongMap(const std::vector<Case>& cases, std::size_t index) {
  const Case& test = cases[index];
  if (!test.map.crs.IsSet()) return cases[(index + cases.size() / 2 + 2) % cases.size()].map;
  MapData map = test.map;
  for (const Pair pair : test.truth) map.features[pair.map].shape = {};
  std::erase_if(map.features, [](const auto& feature) { return feature.shape.IsEmpty(); });
  return map;
}

void CountVerdicts(const std::vector<Case>& cases) {
  std::array<std::array<int, 3>, 2> verdicts{};
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Alignment right = Session(cases[i].sketch, cases[i].map).Solve({});
    const Alignment wrong = Session(cases[i].sketch, WrongMap(cases, i)).Solve({});
    ++verdicts[0].at(static_cast<int>(right.verdict));
    ++verdicts[1].at(static_cast<int>(wrong.verdict));
    if (wrong.verdict == Verdict::kAligned)
      std::cout << cases[i].name << " is aligned to the wrong map\n";
  }
  for (const int i : {0, 1}) {
    const auto [aligned, ambiguous, nowhere] = verdicts.at(i);
    std::cout << std::format("| {} map | aligned {} | ambiguous {} | nowhere {} |\n",
                             i == 0 ? "Right" : "Wrong", aligned, ambiguous, nowhere);
  }
}

int Run(const std::vector<std::string>& words) {
  if (words == std::vector<std::string>{"rural"}) {
    ScoreRuralScenes();
  } else if (words == std::vector<std::string>{"speed"}) {
    TimeVillages();
  } else if (words.size() == 2 && words[0] == "placing") {
    MeasurePlacing(ReadCases(PathFromUtf8(words[1])));
  } else if (words.size() == 2 && words[0] == "confidence") {
    MeasureConfidences(ReadCases(PathFromUtf8(words[1])));
  } else if (words.size() == 2 && words[0] == "verdicts") {
    CountVerdicts(ReadCases(PathFromUtf8(words[1])));
  } else {
    std::cerr << "Usage: align_bench rural | speed | placing FOLDER | confidence FOLDER | verdicts "
                 "FOLDER\n";
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace relocus::sketch

int main(int count, char** words) { return relocus::sketch::Run({words + 1, words + count}); }
