#include <numeric>

#include "core/areas/search/zone_archive.h"
#include "core/locate/locate.h"
#include "tests/support/maps.h"
#include "tests/support/properties.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;

namespace {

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

class PropertiesTest : public QObject {
  Q_OBJECT

 private slots:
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
