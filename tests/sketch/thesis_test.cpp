#include "core/sketch/qualitative/thesis_search.h"
#include "tests/sketch/scenes.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::sketch;
using namespace relocus::test;

namespace {

PageShape Rectangle(double x, double y, double width, double height) {
  return MakePolygon(Box<DrawingSpace>{{x, y}, {x + width, y + height}});
}

/// Points along a line, with names that leave each of them one candidate.
Scene<MapSpace> NamedPoints(const std::vector<double>& places) {
  Scene<MapSpace> points;
  for (const double x : places) {
    const std::string name = std::format("p{}", points.size());
    points.push_back({name, name, "", FeatureClass::kUnknown, MakePoint(MapPoint{x, 0})});
  }
  return points;
}

/// A case with all that the thesis's methods build from it.
struct Networks {
  explicit Networks(const sim::SimulatedCase& scene)
      : sketch_layout(scene.sketch, Layout::Role::kSketch),
        map_layout(scene.map, Layout::Role::kMap),
        problem(sketch_layout, map_layout),
        sketch(sketch_layout),
        map(map_layout),
        matrix(problem, sketch, map) {}

  int FeatureOf(int candidate) const { return matrix.Candidates()[candidate].features.sketch; }
  CandidateSet CandidatesOf(const std::vector<int>& features) const {
    CandidateSet found;
    for (const int feature : features) {
      for (int i = 0; i < matrix.Size(); ++i) {
        if (FeatureOf(i) == feature) found.push_back(i);
      }
    }
    return found;
  }
  /// Ranks that grow with the feature's index.
  std::vector<double> RisingRanks() const {
    std::vector<double> ranks(matrix.Size());
    for (int i = 0; i < matrix.Size(); ++i) ranks[i] = 1 + FeatureOf(i);
    return ranks;
  }

  Layout sketch_layout;
  Layout map_layout;
  Problem problem;
  ConstraintNetwork sketch;
  ConstraintNetwork map;
  SimilarityMatrix matrix;
};

/// H1 by its definition: the rows and columns that each label fills in the candidate's LCM.
int H1ByDefinition(const Networks& networks, const CandidatePair& candidate) {
  std::array<std::set<int>, 2> open;
  for (const CandidatePair& other : networks.matrix.Candidates()) {
    open[0].insert(other.sketch_node);
    open[1].insert(other.map_node);
  }
  int sum = 0;
  for (int i = 0; i < kCalculusCount; ++i) {
    const auto calculus = static_cast<Calculus>(i);
    std::map<int, std::array<std::set<int>, 2>> blocks;
    for (const int row : open[0]) {
      for (const int column : open[1]) {
        const int label = networks.sketch.Label(calculus, candidate.sketch_node, row);
        if (label == 0 || label != networks.map.Label(calculus, candidate.map_node, column))
          continue;
        blocks[label][0].insert(row);
        blocks[label][1].insert(column);
      }
    }
    for (const auto& [label, block] : blocks) sum += std::min(Count(block[0]), Count(block[1]));
  }
  return sum;
}

}  // namespace

class ThesisTest : public QObject {
  Q_OBJECT

 private slots:
  void tellsAllElevenRegionRelations() {
    using enum Rcc11;
    const PageShape square = Rectangle(0, 0, 10, 10);
    const PageShape diamond = MakePolygon(Path<DrawingSpace>{{0, 5}, {3, 2}, {6, 5}, {3, 8}});
    const std::vector<std::tuple<PageShape, Rcc11, Rcc11>> cases = {
        {Rectangle(12, 0, 5, 5), kDc, kDc},
        {Rectangle(10, 10, 5, 5), kEcPoint, kEcPoint},
        {Rectangle(10, 2, 5, 5), kEcLine, kEcLine},
        {Rectangle(10.1, 2, 5, 5), kEcLine, kEcLine},  // A shaky hand leaves a gap,
        {Rectangle(9.9, 2, 5, 5), kEcLine, kEcLine},   // or overshoots.
        {Rectangle(7, 2, 6, 5), kPo, kPo},
        {Rectangle(0.1, -0.1, 10, 10), kEq, kEq},
        {diamond, kTppPoint, kTppiPoint},
        {Rectangle(0, 2, 5, 5), kTppLine, kTppiLine},
        {Rectangle(2, 2, 5, 5), kNtpp, kNtppi},
        {MakePoint(DrawingPoint{1, 1}), kVoid, kVoid}};
    for (const auto& [shape, relation, converse] : cases) {
      QCOMPARE(Rcc11Of(shape, square), relation);
      QCOMPARE(Rcc11Of(square, shape), converse);
    }
    QCOMPARE(ToRcc8(kTppiLine), Rcc8::kTppi);
    QCOMPARE(ToRcc8(kEcPoint), Rcc8::kEc);
  }

  void relatesToLines() {
    const PageShape street = MakeLine(Path<DrawingSpace>{{0, 0}, {100, 0}, {100, 100}});
    const Polyline line(street.paths[0]);
    QCOMPARE(SideOf(line, Rectangle(80, 5, 10, 10)), Side::kLeft);
    QCOMPARE(SideOf(line, Rectangle(105, -15, 10, 10)), Side::kRight);
    QCOMPARE(SideOf(line, Rectangle(40, -5, 10, 10)), Side::kCrosses);
    QCOMPARE(SideOf(line, Rectangle(40, -0.3, 4, 20)), Side::kLeft);
    QVERIFY(AreConnected(street, MakeLine(Path<DrawingSpace>{{50, 1}, {50, 60}})));
    QVERIFY(AreConnected(street, MakeLine(Path<DrawingSpace>{{50, -30}, {50, 60}})));
    QVERIFY(!AreConnected(street, MakeLine(Path<DrawingSpace>{{50, 9}, {50, 60}})));
    QVERIFY(IntervalAlong(line, Rectangle(20, 5, 30, 5)) == (Interval{0.1, 0.25}));
    QCOMPARE(OrderingOf({0.1, 0.2}, {0.199, 0.4}), Ordering::kNext);
    QCOMPARE(OrderingOf({0.1, 0.3}, {0.2, 0.4}), Ordering::kOverlaps);
    QCOMPARE(OrderingOf({0.2, 0.3}, {0.1, 0.4}), Ordering::kDuring);
    QCOMPARE(OrderingOf({0.1, 0.4}, {0.2, 0.3}), Ordering::kContains);
    QCOMPARE(Gap(street, Rectangle(20, 5, 30, 5)), 5.0);
  }

  void seesSectorsAcrossTheFirst() {
    QCOMPARE(SectorsOf(0, {0, 1}, Rectangle(-1, 5, 2, 2)), 0b0001);
    QCOMPARE(SectorsOf(0, {0, 1}, Rectangle(-7, -1, 2, 2)), 0b0010);
    QCOMPARE(SectorsOf(0, {0, 1}, Rectangle(4, 4, 2, 2)), 0b1001);
    QCOMPARE(LabelDistance(Calculus::kStarVars, 0b0001, 0b1000), 0.5);
    QCOMPARE(LabelDistance(Calculus::kStarVars, 0b0001, 0b0100), 1.0);
  }

  void buildsTheNetwork() {
    const Scene<MapSpace> scene = {Block("a", {0, 2}, {4, 4}), Block("b", {7, 2}, {4, 4}),
                                   Block("c", {40, -6}, {4, 4}), Block("d", {95, 2}, {4, 4}),
                                   Line("road", {{-5, 0}, {105, 0}})};
    const ConstraintNetwork network(Layout(scene, Layout::Role::kMap));
    const auto label = [&](Calculus calculus, int from, int to, auto expected) {
      return network.Label(calculus, from, to) == static_cast<int>(expected);
    };
    QVERIFY(label(Calculus::kDistance, 0, 1, Nearness::kNear));
    QVERIFY(label(Calculus::kDistance, 0, 2, Nearness::kFar));
    QVERIFY(label(Calculus::kDistance, 0, 3, Nearness::kVeryFar));
    QVERIFY(label(Calculus::kAdjacency, 2, 4, Adjacency::kAdjacent));
    QVERIFY(label(Calculus::kAdjacency, 2, 3, Adjacency::kApart));
    QVERIFY(label(Calculus::kLeftRight, 4, 0, Side::kLeft));
    QVERIFY(label(Calculus::kLeftRight, 5, 0, Side::kRight));
    QVERIFY(label(Calculus::kOrdering, 0, 1, Ordering::kNext));
    QVERIFY(label(Calculus::kOrdering, 0, 2, Ordering::kSeparated));
  }

  void agreesWithTheDenseMatrix() {
    const Networks networks(sim::SimulateRuralScene(sim::RuralScene::kThirteenAgainstFifteen, 1));
    const SimilarityMatrix& matrix = networks.matrix;
    const std::vector<double> ranks = PageRank(matrix);
    const std::vector<double> product = matrix.Times(ranks);
    const std::vector<double> links = matrix.Times(std::vector<double>(matrix.Size(), 1));
    double stranded = 0;
    for (int a = 0; a < matrix.Size(); ++a) stranded += links[a] == 0 ? ranks[a] : 0;
    for (int a = 0; a < matrix.Size(); ++a) {
      double sum = 0;
      double inflow = 0;
      for (int b = 0; b < matrix.Size(); ++b) {
        QCOMPARE(matrix(a, b), matrix(b, a));
        const Pair first = matrix.Candidates()[a].features;
        const Pair second = matrix.Candidates()[b].features;
        if (first.sketch == second.sketch || first.map == second.map) QCOMPARE(matrix(a, b), 0.0);
        if (!matrix.AreCompatible(a, b)) continue;
        sum += ranks[b];
        inflow += ranks[b] / links[b];
      }
      VERIFY_NEAR(product[a], sum, 1e-12);
      VERIFY_NEAR(ranks[a], 0.85 * inflow + (0.15 + 0.85 * stranded) / matrix.Size(), 1e-5);
    }
  }

  void computesTheHeuristics() {
    const Networks networks(sim::SimulateRuralScene(sim::RuralScene::kThirteenAgainstFifteen, 2));
    const LocalCompatibility lcm(networks.matrix);
    const std::vector<int> scores = lcm.H1(networks.matrix.Open());
    for (int i = 0; i < networks.matrix.Size(); ++i) {
      QCOMPARE(scores[i], H1ByDefinition(networks, networks.matrix.Candidates()[i]));
    }
    sim::SimulatedCase same = sim::SimulateRuralScene(sim::RuralScene::kSixAgainstSeven, 3);
    same.sketch = Transformed(same.map, kRelabel<DrawingSpace>);
    const Networks twins(same);
    QCOMPARE(LocalCompatibility(twins.matrix).H2(twins.matrix.Open()), 7);
    QCOMPARE(LocalCompatibility(twins.matrix).H2({}), 0);
  }

  void estimatesGrowthAsWorkedByHand() {
    // For each point, the others that are (near, far, very far; adjacent, apart):
    //   sketch  (1 1 1; 1 2)  (1 2 0; 1 2)  (1 2 0; 1 2)  (1 1 1; 1 2)
    //   map     (2 0 1; 2 1)  (2 0 1; 2 1)  (2 1 0; 3 0)  (0 1 2; 1 2)
    const Networks networks(CaseOf(NamedPoints({0, 1, 10, 11}), NamedPoints({0, 1, 3, 13})));
    const LocalCompatibility lcm(networks.matrix);
    const CandidateSet all = networks.CandidatesOf({0, 1, 2, 3});
    QVERIFY(lcm.H1(all) == (std::vector{4, 3, 3, 5}));
    // Each has 6 rows and 3 others, so they reach 3, 2.5, 2.5 and 3.5: only two reach 3.
    QCOMPARE(lcm.H2(all), 2);
    // The outer two are very far and apart on both sides; the inner two agree in nothing.
    QCOMPARE(lcm.H2(networks.CandidatesOf({0, 3})), 2);
    QCOMPARE(lcm.H2(networks.CandidatesOf({1, 2})), 1);
  }

  void keepsTabuQueuesAsWorkedByHand() {
    const Scene<MapSpace> points = NamedPoints({0, 1, 3, 7, 12, 20, 30, 44, 65, 80, 96, 122});
    const Networks networks(CaseOf(points, points));
    // All 12 are compatible, so only the queues keep any out. Both hold 2 for a match of 8 to 11.
    std::vector<std::set<int>> missing;
    ThesisSearchOptions options{.iterations = 9, .random_removal_period = 0};
    options.on_iteration = [&](const CandidateSet& current, const CandidateSet& /*best*/) {
      std::set<int>& out = missing.emplace_back();
      for (int i = 0; i < networks.matrix.Size(); ++i) {
        if (!Holds(current, i)) out.insert(networks.FeatureOf(i));
      }
    };
    QCOMPARE(Count(TabuSearch(networks.matrix, networks.RisingRanks(), options)), 12);
    const std::vector<std::set<int>> expected = {
        {0},        // Nothing can be added, so the lowest rank leaves.
        {0, 1},     // 0 may not come back.
        {0, 1, 2},  // This pushes 0 out of the queue of the removed,
        {1, 2},     // so it returns.
        {1, 2, 3},  // 0 has the lowest rank, but was just added.
        {2, 3},     //
        {2, 3, 4},  // So were 0 and 1.
        {3, 4},     // This pushes 0 out of the queue of the added,
        {0, 3, 4}};
    QVERIFY(missing == expected);
  }

  void updatesSarsaAsWorkedByHand() {
    const Scene<MapSpace> points = NamedPoints({0, 1, 4});
    const Networks networks(CaseOf(points, points));
    std::vector<std::pair<int, double>> updates;
    ThesisSearchOptions options{.iterations = 12, .exploration_period = 0};
    options.on_update = [&](int candidate, double q) { updates.emplace_back(candidate, q); };
    Sarsa(networks.matrix, networks.RisingRanks(), SarsaReward::kH1, options);
    QCOMPARE(Count(updates), 36);
    // Two calculi apply to points, so the three steps have rewards, and first values, of 5, 3
    // and 1. The first visit gives 5 + (5 + 0.9 * 3 - 5) / 2 and 3 + (3 + 0.9 * 1 - 3) / 2. Each
    // start has a path of its own, and learns nothing from the others.
    const std::vector<std::array<double, 3>> by_visit = {
        {6.35, 3.45, 1}, {7.2275, 3.675, 1}, {7.7675, 3.7875, 1}};
    std::map<int, int> visits;
    for (int first = 0; first < Count(updates); first += 3) {
      const int visit = visits[updates[first].first]++;
      for (int step = 0; step < 3 && visit < Count(by_visit); ++step)
        VERIFY_NEAR(updates[first + step].second, by_visit[visit][step], 1e-5);
    }
    QCOMPARE(Count(visits), 3);
  }

  void searchesFindCompatibleMatches() {
    const sim::SimulatedCase scene =
        sim::SimulateRuralScene(sim::RuralScene::kSixteenAgainst106, 4);
    const Networks networks(scene);
    const SimilarityMatrix& matrix = networks.matrix;
    const std::vector<double> ranks = PageRank(matrix);
    // The true pairs hold a compatible set, so one of that size is there to be found.
    CandidateSet planted;
    for (int i = 0; i < matrix.Size(); ++i) {
      const auto fits = [&](int member) { return matrix.AreCompatible(i, member); };
      if (std::ranges::count(scene.truth, matrix.Candidates()[i].features) > 0 &&
          std::ranges::all_of(planted, fits)) {
        planted.push_back(i);
      }
    }
    QVERIFY(Count(planted) >= 8);
    std::vector<int> sizes;
    const ThesisSearchOptions options{
        200, 9,
        [&](const CandidateSet& current, const CandidateSet&) { sizes.push_back(Count(current)); }};
    const std::vector<std::function<CandidateSet()>> searches = {
        [&] { return TabuSearch(matrix, ranks, options); },
        [&] { return Sarsa(matrix, ranks, SarsaReward::kH1, options); },
        [&] { return Sarsa(matrix, ranks, SarsaReward::kH2, options); }};
    for (const auto& search : searches) {
      sizes.clear();
      const CandidateSet match = search();
      QCOMPARE(Count(sizes), 200);
      QVERIFY(Count(match) >= std::ranges::max(sizes));
      QVERIFY2(Count(match) >= Count(planted),
               std::format("{} of {}", match.size(), planted.size()).c_str());
      for (const int a : match) {
        for (const int b : match) QVERIFY(a == b || matrix.AreCompatible(a, b));
      }
      QVERIFY(search() == match);
    }
  }

  void everyMethodFindsAnExactCopy() {
    sim::SimulatedCase scene = sim::SimulateRuralScene(sim::RuralScene::kThirteenAgainstFifteen, 5);
    scene.sketch = Transformed(scene.map, kRelabel<DrawingSpace>);
    for (const auto& [method, name, label] : kMethodChoices) {
      for (const std::string& line : Solved(Scrambled(scene, 1), {method})) {
        QVERIFY2(line == std::format("{0}: {0}", line.substr(0, line.find(':'))),
                 std::format("{} gives {}", name, line).c_str());
      }
    }
  }

  void dependsOnNeitherOrderNorDirection() {
    for (unsigned seed = 1; seed <= 3; ++seed) {
      const sim::SimulatedCase scene =
          sim::SimulateRuralScene(sim::RuralScene::kSixteenAgainst106, seed);
      for (const auto& [method, name, label] : kMethodChoices) {
        const AlignOptions options{.method = method, .iterations = 100};
        QVERIFY2(Solved(Scrambled(scene, seed), options) == Solved(scene, options),
                 std::string(name).c_str());
      }
    }
  }

  void refusesLargeMaps() {
    const sim::SimulatedCase village = sim::SimulateVillage(16, 1);
    VERIFY_ERROR(Solved(village, {Method::kTabu}), "use the default method");
  }
};

QTEST_APPLESS_MAIN(ThesisTest)
#include "thesis_test.moc"
