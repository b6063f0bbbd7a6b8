#include "tests/support/properties.h"
#include "core/sketch/qualitative/calculi.h"
#include "tests/sketch/scenes.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;

namespace {

/// A rectangle, a triangle or a line on a coarse grid, so that many touch.
sketch::PageShape ShapeOnGrid(std::mt19937& random) {
  const auto steps = [&] { return static_cast<double>(1 + random() % 5); };
  const DrawingPoint corner{steps(), steps()};
  const Vec2 size{steps(), steps()};
  const Path<DrawingSpace> bend = {corner, corner + Vec2{size.x, 0}, corner + size};
  const auto kind = random() % 4;
  if (kind == 0) return MakeLine(bend);
  return kind == 1 ? MakePolygon(bend) : MakePolygon(Box<DrawingSpace>{corner, corner + size});
}

template <class Relation>
Relation Converse(Relation relation, const std::vector<std::pair<Relation, Relation>>& opposites) {
  for (const auto& [one, other] : opposites) {
    if (relation == one || relation == other) return relation == one ? other : one;
  }
  return relation;
}

}  // namespace

class PropertiesTest : public QObject {
  Q_OBJECT

 private slots:
  void relationsAgreeWithTheirConverses() {
    using namespace sketch;
    using enum Rcc11;
    std::mt19937 random(1);
    std::set<Rcc11> seen;
    for (int i = 0; i < 4000; ++i) {
      const auto move =
          Similarity<DrawingSpace>(std::exp(Between(random, -5, 5)), Between(random, 0, 7));
      const PageShape a = Transformed(ShapeOnGrid(random), move);
      const PageShape b = Transformed(ShapeOnGrid(random), move);
      seen.insert(Rcc11Of(a, b));
      QCOMPARE(Rcc11Of(b, a),
               Converse(Rcc11Of(a, b),
                        {{kTppPoint, kTppiPoint}, {kTppLine, kTppiLine}, {kNtpp, kNtppi}}));
      QCOMPARE(Gap(a, b), Gap(b, a));
      QCOMPARE(AreConnected(a, b), AreConnected(b, a));

      const auto interval = [&] {
        const double start = Between(random, 0, 0.5);
        return Interval{start, start + Between(random, 0, 0.5)};
      };
      const Interval first = interval();
      const Interval second = interval();
      QCOMPARE(OrderingOf(second, first),
               Converse(OrderingOf(first, second), {{Ordering::kDuring, Ordering::kContains}}));
    }
    QCOMPARE(seen.size(), 12U);
  }

  void turningALineRoundSwapsItsSides() {
    using namespace sketch;
    std::mt19937 random(2);
    for (int i = 0; i < 500; ++i) {
      Path<DrawingSpace> path = {
          {-9, Between(random, 0, 9)}, {5, Between(random, 0, 9)}, {19, Between(random, 0, 9)}};
      const PageShape shape = ShapeOnGrid(random);
      const Side side = SideOf(Polyline(path), shape);
      std::ranges::reverse(path);
      QCOMPARE(SideOf(Polyline(path), shape), Converse(side, {{Side::kLeft, Side::kRight}}));
    }
  }

  void aligningDoesNotDependOnThreads() {
    using namespace sketch;
    for (const auto& [method, name, label] : kMethodChoices) {
      const sim::SimulatedCase scene =
          name == "elastic" ? sim::SimulateVillage(5, 3)
                            : sim::SimulateRuralScene(sim::RuralScene::kThirteenAgainstFifteen, 3);
      const auto [few, many] = WithFewAndManyThreads([&] {
        std::vector<std::pair<std::vector<int>, double>> matches;
        for (const Match& match : Session(scene.Sketch(), scene.Map())
                                      .Solve({.method = method, .iterations = 50})
                                      .matches)
          matches.emplace_back(match.map, match.confidence);
        return matches;
      });
      QVERIFY2(few == many, std::string(name).c_str());
    }
  }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
