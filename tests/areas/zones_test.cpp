#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/archive/indexer.h"
#include "core/areas/search/evaluation.h"
#include "core/areas/search/zone_archive.h"
#include "core/areas/search/zone_store.h"
#include "core/areas/search/zone_verifier.h"
#include "tests/support/support.h"
#include "tests/support/towns.h"

using namespace relocus;

namespace {

double Product(const std::vector<float>& a, const std::vector<float>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

areas::GraphSource Moselle(const std::string& name) {
  return areas::GraphSource::Of({ToUtf8(test::SharedPath("data/moselle/" + name))});
}

}  // namespace

class ZonesTest : public QObject {
  Q_OBJECT

  const Scene<LonLatSpace> town_ = test::PlacedTown(1);
  const Scene<LonLatSpace> old_town_ = test::PlacedTown(1, 0, 4);
  const Scene<LonLatSpace> other_town_ = test::PlacedTown(2, 5000);
  const LonLat middle_ = Bounds(town_).Centre();

  /// What lies within 95 m of the middle, turned and then moved.
  areas::AreaGraph Disc(const Scene<LonLatSpace>& town, double angle, Vec2 shift = {}) const {
    Scene<GroundSpace> scene = areas::FeatureMap(town).FeaturesIn(LocalFrame(Bounds(town).Centre()),
                                                                  areas::GraphOptions().Window());
    std::erase_if(scene, [](const Feature<GroundSpace>& feature) {
      return std::ranges::any_of(feature.shape.paths[0],
                                 [](GroundPoint p) { return Distance(p, {}) > 95; });
    });
    const Vec2 turn{std::cos(angle), std::sin(angle)};
    const auto move = [&](GroundPoint p) {
      return GroundPoint{Dot(turn, p - GroundPoint{}), Cross(turn, p - GroundPoint{})} + shift;
    };
    return areas::BuildAreaGraph(Transformed(scene, move), {});
  }

 private slots:
  /// The values are those that the release which wrote the files gave.
  void opensFilesOfVersion1() {
    const areas::AreaGraph triangle{{{12, 0.05F, 0.7F}, {2, 0.2F, 0.1F}, {4, 0.1F, 0.5F}},
                                    {{0, 1}, {0, 2}, {1, 2}}};
    const areas::ZoneModel gcn =
        areas::ZoneModel::Load(test::SourcePath("tests/fixtures/zones-v1/gcn.model"));
    VERIFY_NEAR(gcn.Describe(triangle).global[0], -0.004694, 1e-4);
    Scene<GroundSpace> scene;
    for (const double x : {0, 23, 57}) {
      const TurnedRectangle box{{x, x * x / 90}, {0.6, 0.8}, 12 + x / 9, 9};
      scene.push_back({"", "", "", FeatureClass::kBuilding, box.ToShape()});
    }
    const areas::ZoneModel relations =
        areas::ZoneModel::Load(test::SourcePath("tests/fixtures/zones-v1/relations.model"));
    VERIFY_NEAR(relations.Describe(areas::BuildAreaGraph(scene, {})).global[0], -0.2877, 1e-3);
    const auto store = areas::ZoneStore::Read(test::SourcePath("tests/fixtures/zones-v1"));
    QCOMPARE(store->model_checksum, relations.Checksum());
    QCOMPARE(store->sources.begin()->second.descriptors.shape[1], 16);
  }

  void describesAZoneAlikeAtAnyHeading() {
    const areas::ZoneModel model = areas::ZoneModel::Load();
    const std::vector<float> north = model.Describe(Disc(town_, 0)).global;
    for (const double angle : {0.4, 2.0, 4.5}) {
      VERIFY_NEAR(Product(north, model.Describe(Disc(town_, angle)).global), Product(north, north),
                  0.01);
    }
    QVERIFY(Product(north, model.Describe(Disc(other_town_, 0)).global) <
            0.6 * Product(north, north));
    VERIFY_ERROR(model.Describe({.size = 200}), "empty");
  }

  void verifiesOnlyThePlaceItself() {
    const areas::ZoneVerifier verifier(Disc(town_, 0));
    const areas::ZoneFit fit = verifier.Fit(Disc(town_, 2.2, {-30, 0}));
    QVERIFY(fit.IsSure());
    VERIFY_NEAR(fit.overlap, (1 - 30 * 0.5885 / 200) * (1 - 30 * 0.8085 / 200), 0.01);
    QVERIFY(!verifier.Fit(Disc(other_town_, 0)).IsSure());
  }

  /// Each case is the same ground moved by (24, -36) m and turned by 1 radian, drawn with errors.
  void verifiesAPlantedPose() {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> uniform(-1, 1);
    const auto houses = [&] {
      Scene<GroundSpace> scene;
      for (int i = 0; i < 16; ++i) {
        const double angle = 3 * uniform(random);
        const TurnedRectangle box{
            {26 * (i % 4) - 39 + 4 * uniform(random), 26 * (i / 4 % 4) - 39 + 4 * uniform(random)},
            {std::cos(angle), std::sin(angle)},
            13 + 3 * uniform(random),
            8 + 2 * uniform(random)};
        scene.push_back({"", "", "", FeatureClass::kBuilding, box.ToShape()});
      }
      return scene;
    };
    const auto redrawn = [&](const Scene<GroundSpace>& scene, double mirror = 1) {
      return areas::BuildAreaGraph(
          Transformed(
              scene,
              [&](GroundPoint p) {
                const Complexd z = std::polar(1.0, 1.0) * Complexd(mirror * p.x + 24, p.y - 36);
                return GroundPoint{z.real() + 0.2 * std::sin(p.y), z.imag() + 0.2 * std::sin(p.x)};
              }),
          {});
    };
    constexpr double kOverlap = (1 - 24.0 / 200) * (1 - 36.0 / 200);

    const Scene<GroundSpace> village = houses();
    const areas::ZoneVerifier verifier(areas::BuildAreaGraph(village, {}));
    const Scene<GroundSpace> most(village.begin() + 4, village.end());
    for (const Scene<GroundSpace>& scene : {village, most}) {
      QVERIFY(verifier.Fit(redrawn(scene)).IsSure());
      VERIFY_NEAR(verifier.Fit(redrawn(scene)).overlap, kOverlap, 0.005);
    }
    QVERIFY(!verifier.Fit(redrawn(houses())).IsSure());
    // The scale is known, so a larger copy is another place.
    const auto enlarged = [](GroundPoint p) { return GroundPoint{1.15 * p.x, 1.15 * p.y}; };
    QVERIFY(!verifier.Fit(redrawn(Transformed(village, enlarged))).IsSure());
    QVERIFY(!verifier.Fit({}).IsSure());
    VERIFY_ERROR(areas::ZoneVerifier{areas::AreaGraph()}, "needs coordinates");

    Scene<GroundSpace> roads;
    for (const Path<GroundSpace>& path : std::vector<Path<GroundSpace>>{
             {{0, 0}, {45, 5}, {58, 30}}, {{0, 0}, {-20, 40}, {-50, 35}}, {{0, 0}, {-10, -55}}})
      roads.push_back({"", "", "", FeatureClass::kRoad, {ShapeKind::kLine, {path}}});
    const areas::ZoneVerifier by_roads(areas::BuildAreaGraph(roads, {}));
    VERIFY_NEAR(by_roads.Fit(redrawn(roads)).overlap, kOverlap, 0.01);
    QVERIFY(by_roads.Fit(redrawn(roads)).evidence > by_roads.Fit(redrawn(roads, -1)).evidence + 2);
  }

  void searchesVectorsAsAFullScanDoes() {
    constexpr std::size_t kWidth = 256;
    std::mt19937 random(1);
    std::normal_distribution<float> normal;
    std::vector<float> rows(2000 * kWidth);
    std::ranges::generate(rows, [&] { return normal(random); });
    const areas::EmbeddingIndex index(rows, kWidth);
    for (std::size_t zone = 0; zone < 2000; zone += 40) {
      std::vector<float> query(kWidth);
      for (std::size_t i = 0; i < kWidth; ++i)
        query[i] = rows[zone * kWidth + i] + 2 * normal(random);
      QCOMPARE(index.Search(query, 5).at(0).zone, zone);
    }
    const std::vector<areas::ZoneHit> hits{{4}, {9}, {2}, {9}};
    QCOMPARE(areas::AveragePrecision(hits, [](std::size_t zone) { return zone == 9; }), 0.5);
    QCOMPARE(areas::AveragePrecision(hits, [](std::size_t zone) { return zone == 1; }), 0.0);
  }

  void everyMethodFindsZonesAtAnotherDate() {
    areas::EvaluationOptions options{
        .places = {{{{"old", test::StreamOfScene(old_town_)},
                     {"new", test::StreamOfScene(town_)}}}},
        .clutter = {{"other", test::StreamOfScene(other_town_)}},
        .sites = {.method = areas::SiteOptions::Method::kGrid, .min_features = 15}};
    options.zones.UsePaperProtocol();
    const areas::EvaluationReport report = areas::Evaluate(options);
    QCOMPARE(report.rows.size(), areas::kSearchMethodChoices.size());
    for (const areas::EvaluationReport::Row& row : report.rows) {
      QVERIFY2(row.queries > 10 && row.map > 0.85, areas::MethodName(row.method).data());
    }
    options.methods = {areas::SearchMethod::kVoting};
    options.degradations = {{0.1}, {0, 1}};
    for (const areas::EvaluationReport::Row& row : areas::Evaluate(options).rows)
      QVERIFY(row.map < 0.4);
  }

  void findsSimilarAreasAndTheirDate() {
    const test::Scratch scratch;
    const std::vector<archive::IndexSource> sources{{"a", "1950", test::StreamOfScene(old_town_)},
                                                    {"b", "2020", test::StreamOfScene(other_town_)},
                                                    {"c", "2020", test::StreamOfScene(town_)}};
    archive::AddToArchive(scratch / "archive", std::span(sources).first(2));
    const std::size_t before =
        areas::ZoneArchive::Open(archive::Archive::Open(scratch / "archive")).Size();
    archive::AddToArchive(scratch / "archive", std::span(sources).last(1));
    const archive::Archive archive = archive::Archive::Open(scratch / "archive");
    const areas::ZoneArchive zones = areas::ZoneArchive::Open(archive);
    QVERIFY(zones.Size() > before);
    for (const std::size_t date : {0, 2}) {
      const areas::AreaGraph query =
          areas::GraphAt(areas::ScenesOf(archive, date), middle_, zones.Graph());
      const areas::SimilarAreaFinder find =
          zones.Finder(date == 0 ? areas::SearchMethod::kGlobal : areas::SearchMethod::kVerified);
      const std::vector<areas::SimilarArea> areas = find(query, {3});
      QCOMPARE(areas.size(), 3U);
      QVERIFY(GroundDistance(areas[0].centre, middle_) < 100 && areas[0].is_same_place);
      QCOMPARE(areas[0].dates.size(), 2U);
      QCOMPARE(areas[0].dates[0].source, date);
      for (const areas::SimilarArea& area : find(query, {3, middle_})) {
        QVERIFY(GroundDistance(area.centre, middle_) > 170 && !area.is_same_place);
      }
    }

    const std::string at = std::format("--at={},{}", middle_.x, middle_.y);
    const std::string folder = ToUtf8(scratch / "archive");
    const auto printed =
        QJsonDocument::fromJson(test::RunRelocus({"similar", folder, at, "--json"}).out.c_str());
    QCOMPARE(printed["areas"][0]["dates"][0]["source"].toString(), "c");

    const std::filesystem::path other = test::SourcePath("tests/fixtures/zones-v1/relations.model");
    VERIFY_ERROR(areas::ZoneArchive::Open(archive, {other}), "another model");
    VERIFY_ERROR(areas::ZoneArchive::Open(archive, {.size = 300}), "200 m wide, not 300 m");
    QCOMPARE(areas::ZoneArchive::Open(archive, {.model = other, .rebuild = true}).Size(),
             zones.Size());
    QCOMPARE(test::RunRelocus({"similar", folder, at}).status, 1);
  }

  void searchesThePapersGraphsWithoutEdges() {
    SKIP_WITHOUT_SHARED_DATA();
    const areas::EvaluationReport report =
        areas::Evaluate({.places = {{Moselle("IGN19"), Moselle("IGN04")}},
                         .degradations = {{}, {0.01}},
                         .max_queries = 300});
    QCOMPARE(report.rows.size(), 4U);
    QCOMPARE(report.diagnostics.size(), 3U);
    const auto map_of = [&](areas::SearchMethod method, double noise) {
      const auto row = std::ranges::find_if(report.rows, [&](const auto& other) {
        return other.method == method && other.degradation.noise == noise;
      });
      return row == report.rows.end() ? 0 : row->map;
    };
    QVERIFY(map_of(areas::SearchMethod::kVoting, 0) >= 0.9);
    QVERIFY(map_of(areas::SearchMethod::kLikelihood, 0) > 0.94);
    QVERIFY(map_of(areas::SearchMethod::kLikelihood, 0.01) > 0.86);
    // The noise does reach the queries.
    QVERIFY(map_of(areas::SearchMethod::kVoting, 0.01) < map_of(areas::SearchMethod::kVoting, 0));
  }
};

QTEST_GUILESS_MAIN(ZonesTest)
#include "zones_test.moc"
