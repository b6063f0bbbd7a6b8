#include <set>

#include "core/geo/line_network.h"
#include "tests/support/properties.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;

namespace {

using Paths = std::vector<Path<GroundSpace>>;
using Numbers = std::multiset<long>;

constexpr Snapping kHand{.tolerance = 1, .max_gap = 5};

LineNetwork NetworkOf(const Paths& paths, std::optional<Snapping> snapping = {}) {
  std::vector<LineNetwork::Line> lines;
  for (const Path<GroundSpace>& path : paths) lines.push_back({Count(lines), 0, Polyline(path)});
  return LineNetwork(lines, snapping);
}

Numbers Degrees(const LineNetwork& network) {
  Numbers degrees;
  for (const Junction& junction : network.junctions) degrees.insert(Count(junction.arms));
  return degrees;
}

Numbers Lengths(const LineNetwork& network) {
  Numbers lengths;
  for (const Street& street : network.streets) lengths.insert(std::lround(street.curve.Length()));
  return lengths;
}

/// Whether the streets and the junctions name each other, and the stretches fill each street.
bool IsConsistent(const LineNetwork& network) {
  int arms = 0;
  for (int junction = 0; junction < Count(network.junctions); ++junction) {
    for (const Arm arm : network.junctions[junction].arms) arms += network.Start(arm) == junction;
  }
  for (const Street& street : network.streets) {
    double reached = 0;
    for (const Stretch& stretch : street.stretches) {
      if (std::exchange(reached, stretch.to) != stretch.from) return false;
    }
    if (reached != 1) return false;
  }
  return arms == 2 * Count(network.streets) && arms == Count(network.headings);
}

/// The lines of a town of 5 by 5 blocks of 100 m, which run on for one block more. Each is cut at
/// random vertices, and the parts are in any order and direction.
Paths StreetGrid(std::mt19937& random, bool with_shared_vertices) {
  Paths paths;
  for (int line = 0; line < 12; ++line) {
    const double across = 100 * (line % 6);
    paths.emplace_back();
    for (int along = -100; along <= 600; along += 50) {
      if (!with_shared_vertices && along % 100 == 0 && along >= 0 && along <= 500) continue;
      const auto point =
          line < 6 ? GroundPoint{1.0 * along, across} : GroundPoint{across, 1.0 * along};
      paths.back().push_back(point);
      if (paths.back().size() > 1 && along < 600 && random() % 4 == 0) paths.push_back({point});
    }
  }
  const auto turn = Similarity<GroundSpace>(1, Between(random, 0, 7));
  for (Path<GroundSpace>& path : paths) {
    std::ranges::transform(path, path.begin(), turn);
    if (random() % 2 == 0) std::ranges::reverse(path);
  }
  std::ranges::shuffle(paths, random);
  return paths;
}

}  // namespace

class LineNetworkTest : public QObject {
  Q_OBJECT

 private slots:
  void surveyedLinesMeetOnlyAtEqualVertices() {
    const Paths paths = {{{-50, 0}, {0, 0}, {70, 0}}, {{0, 0}, {0, 90}}, {{30, -20}, {30, 20}}};
    QCOMPARE(Degrees(NetworkOf(paths)), (Numbers{1, 1, 1, 1, 1, 3}));
    QCOMPARE(Lengths(NetworkOf(paths)), (Numbers{40, 50, 70, 90}));
    QCOMPARE(Degrees(NetworkOf(paths, kHand)), (Numbers{1, 1, 1, 1, 1, 3, 4}));
    QCOMPARE(Lengths(NetworkOf(paths, kHand)), (Numbers{20, 20, 30, 40, 50, 90}));
  }

  void mergesLinesOfOneTypeAndKeepsTheirShares() {
    std::vector<LineNetwork::Line> lines = {{7, 0, Polyline({{0, 0}, {30, 0}})},
                                            {8, 0, Polyline({{30, 10}, {30, 0}})}};
    const LineNetwork network(lines);
    QCOMPARE(Lengths(network), Numbers{40});
    QCOMPARE(network.streets[0].stretches[1].feature, 8);
    QCOMPARE(network.streets[0].stretches[1].from, 0.75);
    QVERIFY(network.Heading({0, 0}) == 1.0 && network.At({0, 1}, 0.25) == 30.0);
    lines[1].type = 1;
    QCOMPARE(Degrees(LineNetwork(lines)), (Numbers{1, 1, 2}));
  }

  void closesGapsAndDropsOvershoots() {
    const auto degrees = [](double start, double end, const Snapping& snapping) {
      return Degrees(NetworkOf({{{-50, 0}, {50, 0}}, {{0, start}, {0, end}}}, snapping));
    };
    const Numbers apart = {1, 1, 1, 1};
    for (const double start : {-4.0, -0.5, 0.0, 0.5, 4.0})
      QCOMPARE(degrees(start, 60, kHand), (Numbers{1, 1, 1, 3}));
    QCOMPARE(degrees(6, 60, kHand), apart);
    QCOMPARE(degrees(-6, 60, kHand), (Numbers{1, 1, 1, 1, 4}));
    QCOMPARE(degrees(4, 16, kHand), apart);  // The gap is over a quarter of the line.
    QCOMPARE(degrees(4, 60, {.tolerance = 5}), (Numbers{1, 1, 1, 3}));
    QCOMPARE(degrees(4, 60, {.tolerance = 5, .relative_tolerance = 0.03}), apart);
  }

  void keepsRings() {
    const Paths halves = {{{0, 0}, {40, 0}, {40, 30}}, {{0, 0}, {0, 30}, {40, 30}}};
    for (const LineNetwork& ring :
         {NetworkOf(halves), NetworkOf(halves, kHand),
          NetworkOf({{{0, 0}, {40, 0}, {40, 30}, {0, 30}, {0, 0.4}}}, kHand)}) {
      QCOMPARE(Degrees(ring), Numbers{2});
      QCOMPARE(Lengths(ring), Numbers{140});
    }
    QCOMPARE(Lengths(NetworkOf({{{-20, 0}, {0, 0}, {40, 0}, {40, 30}, {0, 0}}})),
             (Numbers{20, 120}));
  }

  void ignoresLinesWithNoLength() {
    for (const std::optional<Snapping>& snapping : {std::optional<Snapping>(), {kHand}}) {
      QVERIFY(NetworkOf({}, snapping).junctions.empty());
      QCOMPARE(Lengths(NetworkOf({{{5, 0}, {5, 0}}, {{0, 0}, {5, 0}, {20, 0}}}, snapping)),
               Numbers{20});
    }
  }

  void findsAStreetGridHoweverItIsCut() {
    std::mt19937 random(1);
    for (int trial = 0; trial < 30; ++trial) {
      Paths shaky = StreetGrid(random, false);
      for (Path<GroundSpace>& path : shaky) {
        for (GroundPoint& point : path)
          point = point + Vec2{Between(random, -1, 1), Between(random, -1, 1)};
      }
      const LineNetwork exact = NetworkOf(StreetGrid(random, true));
      QCOMPARE(Lengths(exact).count(100), 84U);
      for (const LineNetwork& network :
           {exact, NetworkOf(StreetGrid(random, true), kHand), NetworkOf(shaky, kHand)}) {
        QVERIFY(IsConsistent(network));
        QCOMPARE(network.junctions.size(), 60U);
        QCOMPARE(Degrees(network).count(4), 36U);
        QCOMPARE(network.streets.size(), 84U);
      }
      for (const Junction& junction : exact.junctions) {
        for (const Arm arm : junction.arms) QVERIFY(exact.At(arm, 0) == junction.at);
      }
    }
  }

  void staysConsistentOnScribbles() {
    std::mt19937 random(2);
    for (int trial = 0; trial < 300; ++trial) {
      // On a coarse grid, lines overlap, turn back and touch themselves.
      Paths paths(1 + random() % 6);
      double length = 0;
      for (Path<GroundSpace>& path : paths) {
        path.resize(1 + random() % 5);
        for (GroundPoint& point : path) point = {4.0 * (random() % 5), 4.0 * (random() % 5)};
        length += Length(MakeLine(path));
      }
      const LineNetwork exact = NetworkOf(paths);
      QVERIFY(IsConsistent(exact) && IsConsistent(NetworkOf(paths, kHand)));
      for (const Street& street : exact.streets) length -= street.curve.Length();
      VERIFY_NEAR(length, 0, 1e-9);
    }
  }
};

QTEST_GUILESS_MAIN(LineNetworkTest)
#include "line_network_test.moc"
