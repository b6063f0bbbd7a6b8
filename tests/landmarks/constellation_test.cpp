#include "core/landmarks/constellation.h"

#include "core/landmarks/landmark_tables.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace relocus;

namespace {

/// The features of all constellations of a kind.
std::vector<landmarks::ConstellationFeatures> DescribeAll(const Scene<GroundSpace>& scene,
                                                          landmarks::ConstellationKind kind,
                                                          bool is_drawing, bool mirrored) {
  landmarks::LandmarkLists lists;
  for (const Feature<GroundSpace>& feature : scene)
    lists.Add(feature.feature_class, feature.shape, GridPlane());
  const landmarks::LandmarkTables tables(lists);
  // A drawing takes more landmarks for neighbours, so it must reach farther to list the same.
  const int reach = TraitsOf(kind).stored_reach + (is_drawing ? 3 : 0);
  std::vector<landmarks::Constellation> constellations;
  for (const landmarks::Landmark& anchor : tables.landmarks[TraitsOf(kind).first_family].items)
    AddConstellations(kind, tables.Map(), anchor, {reach, is_drawing}, constellations);
  std::vector<landmarks::ConstellationFeatures> features;
  features.reserve(constellations.size());
  for (const landmarks::Constellation& constellation : constellations)
    features.push_back(Describe(kind, constellation, mirrored));
  return features;
}

bool AreAlike(const landmarks::ConstellationFeatures& a,
              const landmarks::ConstellationFeatures& b) {
  // Sizes are stored in steps of 1 / 32.
  return std::ranges::equal(a, b, [](float x, float y) { return std::abs(x - y) < 0.04F; });
}

}  // namespace

class ConstellationTest : public QObject {
  Q_OBJECT

 private slots:
  void aTurnedScaledAndMirroredDrawingHasTheMapsConstellations() {
    Scene<GroundSpace> map = test::TownOnGround(1);
    std::erase_if(map, [](const Feature<GroundSpace>& feature) {
      return feature.shape.kind != ShapeKind::kPolygon ||
             Distance(Centroid(feature.shape), {}) > 120;
    });
    const Scene<GroundSpace> drawing = Transformed(map, [](GroundPoint p) {
      return GroundPoint{40 + 0.66 * p.x + 0.88 * p.y, 0.88 * p.x - 0.66 * p.y};
    });
    using enum landmarks::ConstellationKind;
    for (const landmarks::ConstellationKind kind : {kRoofPair, kParcelPair, kRoofPoints}) {
      const auto stored = DescribeAll(map, kind, false, false);
      const auto share_found = [&](bool mirrored) {
        const auto drawn = DescribeAll(drawing, kind, true, mirrored);
        return std::ranges::count_if(stored,
                                     [&](const auto& a) {
                                       return std::ranges::any_of(
                                           drawn, [&](const auto& b) { return AreAlike(a, b); });
                                     }) /
               static_cast<double>(stored.size());
      };
      QVERIFY(stored.size() > 100);
      QVERIFY(share_found(true) > 0.9);
      QVERIFY(share_found(false) < 0.1);
    }
  }
};

QTEST_GUILESS_MAIN(ConstellationTest)
#include "constellation_test.moc"
