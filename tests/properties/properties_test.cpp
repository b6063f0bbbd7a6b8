#include <numeric>
#include <random>

#include "core/areas/search/zone_archive.h"
#include "core/base/parallel.h"
#include "core/fit/fit.h"
#include "core/geo/frame/mercator.h"
#include "core/locate/locate.h"
#include "core/sketch/qualitative/calculi.h"
#include "tests/sketch/scenes.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace relocus;

namespace {

double Between(std::mt19937& random, double low, double high) {
  return std::uniform_real_distribution(low, high)(random);
}

/// The same map in another order, with lines reversed and rings begun elsewhere.
template <class Space>
Scene<Space> Reordered(Scene<Space> scene, std::mt19937& random) {
  std::ranges::shuffle(scene, random);
  for (Feature<Space>& feature : scene) {
    for (Path<Space>& path : feature.shape.paths) {
      if (feature.shape.kind == ShapeKind::kLine && random() % 2 == 0) std::ranges::reverse(path);
      if (feature.shape.kind != ShapeKind::kPolygon) continue;
      path.erase(path.begin());
      path.push_back(path.front());
    }
  }
  return scene;
}

template <class Space>
auto Similarity(double scale, double angle) {
  return [turn = std::polar(scale, angle)](Point<Space> point) {
    const Complexd moved = turn * ToComplexd(point);
    return Point<Space>{moved.real(), moved.imag()};
  };
}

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

/// Runs the work with one thread and with four.
template <class Work>
auto WithFewAndManyThreads(const Work& work) {
  SetThreadCount(1);
  auto few = work();
  SetThreadCount(4);
  auto many = work();
  SetThreadCount(0);
  return std::pair(std::move(few), std::move(many));
}

/// What lies wholly within reach of a densely built spot of the town.
Scene<GroundSpace> TownCentre(unsigned seed, double reach) {
  Scene<GroundSpace> town = test::TownOnGround(seed);
  Path<GroundSpace> houses;
  for (const Feature<GroundSpace>& feature : town) {
    if (feature.feature_class == FeatureClass::kBuilding)
      houses.push_back(feature.shape.paths[0][0]);
  }
  const GroundPoint middle =
      std::ranges::max(std::span(houses).last(100), {}, [&](GroundPoint spot) {
        return std::ranges::count_if(houses,
                                     [&](GroundPoint house) { return Distance(house, spot) < 80; });
      });
  town = Transformed(town, [&](GroundPoint point) { return GroundPoint{} + (point - middle); });
  std::erase_if(town, [&](const Feature<GroundSpace>& feature) {
    return std::ranges::any_of(feature.shape.paths[0],
                               [&](GroundPoint point) { return Distance(point, {}) > reach; });
  });
  return town;
}

}  // namespace

/// The suites of locating and aligning vary a drawing's order, heading, scale and direction.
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

  void fitsRoundTripInAnyOrderAndUnit() {
    std::mt19937 random(3);
    for (int i = 0; i < 40; ++i) {
      const double unit = std::exp(Between(random, -7, 7));
      const auto move =
          Similarity<DrawingSpace>(Between(random, 100, 900) / unit, Between(random, 0, 7));
      const auto anywhere = [&] {
        return DrawingPoint{unit * Between(random, 0, 1), unit * Between(random, 0, 1)};
      };
      fit::PointPairs<MapSpace, DrawingSpace> pairs;
      for (int k = 0; k < 15; ++k) {
        const DrawingPoint from = anywhere();
        pairs.push_back(
            {from, MapPoint{7e5, 66e5 + Between(random, -1, 1)} + (move(from) - DrawingPoint{})});
      }
      const fit::TransformModel model = fit::kTransformModels[i % fit::kTransformModels.size()];
      const auto first = fit::FitModel(pairs, model).value();
      std::ranges::shuffle(pairs, random);
      const auto second = fit::FitModel(pairs, model).value();
      const DrawingPoint point = anywhere();
      VERIFY_NEAR(Distance(first(point), second(point)), 0, 1e-4);
      VERIFY_NEAR(Distance(first.Inverse(first(point)).value(), point) / unit, 0, 1e-7);
    }
  }

  void placesRoundTripThroughTheGridAndLocalFrames() {
    std::mt19937 random(4);
    for (int i = 0; i < 1000; ++i) {
      const LonLat place{i % 10 == 0 ? 180 : Between(random, -180, 180), Between(random, -84, 84)};
      VERIFY_NEAR(GroundDistance(ToLonLat(ToGrid(place)), place), 0, 0.02);
      const LocalFrame frame(place);
      const GroundPoint point{Between(random, -9000, 9000), Between(random, -9000, 9000)};
      VERIFY_NEAR(Distance(frame.ToGround(frame.ToLonLat(point)), point), 0, 1e-3);
    }
  }

  void aligningDoesNotDependOnThreads() {
    using namespace sketch;
    for (const std::string_view name : kMethodNames) {
      const sim::SimulatedCase scene =
          name == "elastic" ? sim::SimulateVillage(5, 3)
                            : sim::SimulateRuralScene(sim::RuralScene::kThirteenAgainstFifteen, 3);
      const auto [few, many] = WithFewAndManyThreads([&] {
        std::vector<std::pair<std::vector<int>, double>> matches;
        for (const Match& match : Session(scene.Sketch(), scene.Map())
                                      .Solve({.method = MethodFromName(name), .iterations = 50})
                                      .matches)
          matches.emplace_back(match.map, match.confidence);
        return matches;
      });
      QVERIFY2(few == many, std::string(name).c_str());
    }
  }

  /// A zone is a square of ground metres, so its scale is given; only what lies well inside turns.
  void aZoneIsDescribedAlikeInAnyOrderAndAtAnyHeading() {
    const areas::ZoneModel model = areas::ZoneModel::Load();
    std::mt19937 random(5);
    std::size_t nodes = 0;
    for (unsigned seed = 1; seed <= 12; ++seed) {
      const Scene<GroundSpace> scene = TownCentre(seed, 95);
      const auto turn = Similarity<GroundSpace>(1, Between(random, 0, 7));
      const areas::AreaGraph graph = areas::BuildAreaGraph(scene, {});
      const areas::AreaGraph other =
          areas::BuildAreaGraph(Transformed(Reordered(scene, random), turn), {});
      nodes += graph.nodes.size();
      QCOMPARE(other.nodes.size(), graph.nodes.size());
      QCOMPARE(other.edges.size(), graph.edges.size());
      const std::vector<float> a = model.Describe(graph).global;
      const std::vector<float> b = model.Describe(other).global;
      VERIFY_NEAR(std::inner_product(a.begin(), a.end(), b.begin(), 0.0) /
                      std::inner_product(a.begin(), a.end(), a.begin(), 0.0),
                  1, 0.005);
    }
    QVERIFY2(nodes > 100, std::to_string(nodes).c_str());
  }

  void anArchiveAnswersAlikeInAnyOrderAndWithAnyThreads() {
    std::mt19937 random(6);
    const Scene<GroundSpace> town = TownCentre(2, 350);
    const areas::AreaGraph query = areas::BuildAreaGraph(TownCentre(2, 95), {});
    const Scene<DrawingSpace> drawing = Transformed(TownCentre(2, 110), kRelabel<DrawingSpace>);
    const auto [few, many] = WithFewAndManyThreads([&] {
      const test::Scratch scratch;
      archive::AddToArchive(scratch / "a", std::array{test::SourceAt("town", {9.52, 47.14},
                                                                     Reordered(town, random))});
      const archive::Archive archive = archive::Archive::Open(scratch / "a");
      return std::pair(
          locate::Locate(archive, drawing),
          areas::ZoneArchive::Open(archive).Finder(areas::SearchMethod::kVerified)(query, {4}));
    });
    QVERIFY(few.first.found && many.first.found);
    VERIFY_NEAR(
        GroundDistance(few.first.candidates[0].Place({}), many.first.candidates[0].Place({})), 0,
        0.05);
    QVERIFY(few.second.size() == 4 && many.second.size() == 4);
    for (std::size_t i = 0; i < 4; ++i) {
      QVERIFY(few.second[i].centre == many.second[i].centre);
      VERIFY_NEAR(few.second[i].score, many.second[i].score, 1e-3);
    }
  }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
