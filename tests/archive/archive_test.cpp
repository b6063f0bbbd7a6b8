#include "core/archive/archive.h"

#include <QProcess>
#include <map>
#include <random>
#include <set>
#include <thread>

#include "core/archive/constellation_index.h"
#include "core/archive/segment.h"
#include "core/base/installation.h"
#include "core/base/numeric.h"
#include "core/base/text.h"
#include "core/io/file/output_file.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace relocus;
namespace fs = std::filesystem;

namespace {

constexpr LonLat kVaduz{9.52, 47.14};

std::set<fs::path> FilesIn(const fs::path& folder) {
  std::set<fs::path> files;
  for (const fs::path& path : fs::directory_iterator(folder)) files.insert(path);
  return files;
}

std::size_t CountFeatures(const archive::Archive& archive, std::size_t source) {
  std::size_t count = 0;
  archive.ForEachFeature(source, [&](Feature<LonLatSpace>&&) { ++count; });
  return count;
}

}  // namespace

class ArchiveTest : public QObject {
  Q_OBJECT

  const Scene<GroundSpace> town_ = test::TownOnGround(1);
  const Scene<GroundSpace> other_town_ = test::TownOnGround(2);

 private slots:
  void keepsFeaturesWholeAnywhere() {
    Shape<GroundSpace> yard = MakePolygon(Box<GroundSpace>{{-20, -10}, {20, 10}});
    AddRing(yard, Path<GroundSpace>{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}, true);
    const Scene<GroundSpace> scene = {
        {"b/1", "Кремль <b>", "château", FeatureClass::kCastle, yard},
        {"p", "Nuuk", "", FeatureClass::kPlace, MakePoint(GroundPoint{900, 0})},
        {"r", "", "", FeatureClass::kRoad, MakeLine(Path<GroundSpace>{{-3000, 40}, {3000, 40}})}};
    for (const LonLat origin : {kVaduz, LonLat{180, -16.8}, LonLat{-51, 78}, LonLat{0, 0}}) {
      const test::Scratch scratch;
      archive::AddToArchive(scratch / "a",
                            std::array{test::SourceAt("maps/x-1857.shp", origin, scene)});
      const archive::Archive archive = archive::Archive::Open(scratch / "a" / "archive.json");
      QCOMPARE(archive.Sources().at(0).date, "1857");
      QCOMPARE(archive.NearestPlaceName(origin), "Nuuk");
      QCOMPARE(archive.FeaturesIn(0, LocalFrame(origin), {{-50, -50}, {50, 50}}).size(), 2U);
      const Scene<GroundSpace> found =
          archive.FeaturesIn(0, LocalFrame(origin), {{0, 0}, {30, 30}});
      QCOMPARE(found.size(), 1U);
      QCOMPARE(found[0].id + found[0].name + found[0].type, "b/1Кремль <b>château");
      QCOMPARE(found[0].feature_class, FeatureClass::kCastle);
      VERIFY_NEAR(Area(found[0].shape), 700, 0.7);
      VERIFY_NEAR(Distance(Centroid(found[0].shape), {}), 0, 0.02);
    }
  }

  void findsWhatIsNearAsASearchOfAllWould() {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> metres(-400, 400);
    for (const LonLat origin : {kVaduz, LonLat{180, 70}, LonLat{0, 0}}) {
      const GridPlane plane(ToGrid(origin));
      std::vector<landmarks::Landmark> landmarks(500);
      for (landmarks::Landmark& landmark : landmarks)
        landmark.at = plane.ToGrid({metres(random), metres(random)});
      const CellTable<landmarks::Landmark> table(landmarks);
      for (int i = 0; i < 50; ++i) {
        const Complexf centre{metres(random), metres(random)};
        const float radius = std::abs(metres(random));
        std::ptrdiff_t count = 0;
        table.Grid().ForEachNear(plane, centre, radius,
                                 [&](const landmarks::Landmark&, Complexf) { ++count; });
        QCOMPARE(count, std::ranges::count_if(landmarks, [&](const landmarks::Landmark& landmark) {
                   return SquaredNorm(plane.ToPlane(landmark.at) - centre) <= radius * radius;
                 }));
      }
    }
  }

  void indexFindsAPlantedDescriptor() {
    const test::Scratch scratch;
    std::mt19937 random(2);
    const std::vector<landmarks::Landmark> landmarks(20'000);
    std::vector<archive::ConstellationIndex::Entry> entries(landmarks.size());
    for (std::uint32_t i = 0; i < entries.size(); ++i) {
      for (std::uint8_t& byte : entries[i].descriptor) byte = 80 + random() % 100;
      entries[i].placement = archive::ConstellationIndex::Place(i, {30, -40});
    }
    archive::ConstellationIndex::Write(scratch / "x.index", entries);
    const archive::ConstellationIndex index(scratch / "x.index", 0, {landmarks});
    for (std::size_t i = 0; i < entries.size(); i += 401) {
      archive::IndexQuery query{entries[i].descriptor, 1, 8, 30};
      query.descriptor[3] += 4;
      std::vector<archive::Hit> hits;
      index.Search(query, hits);
      QCOMPARE(hits.at(0).first, &landmarks[i]);
      QCOMPARE(hits[0].squared_distance, 1.0F);
      VERIFY_NEAR(Norm(hits[0].span - Complexf(30, -40)), 0, 1);
    }
  }

  void indexRecallsWhatBruteForceFinds() {
    constexpr int kHits = 10;
    const test::Scratch scratch;
    std::mt19937 random(3);
    std::normal_distribution<float> normal;
    const auto draw = [&] {
      landmarks::Descriptor descriptor;
      for (int axis = 0; axis < landmarks::kDescriptorSize; ++axis)
        descriptor[axis] = static_cast<std::uint8_t>(128 + (13 - axis) * normal(random));
      return descriptor;
    };
    const std::vector<landmarks::Landmark> landmarks(30'000);
    std::vector<archive::ConstellationIndex::Entry> entries(landmarks.size());
    for (std::uint32_t i = 0; i < entries.size(); ++i)
      entries[i] = {draw(), archive::ConstellationIndex::Place(i, 1)};
    archive::ConstellationIndex::Write(scratch / "x.index", entries);
    const archive::ConstellationIndex index(scratch / "x.index", 0, {landmarks});

    // The index has 100 lists. The filter takes every other entry.
    std::map<int, double> recalls = {{6, 0}, {24, 0}, {100, 0}};
    for (int trial = 0; trial < 40; ++trial) {
      archive::IndexQuery query{draw(), kHits, 0, 400};
      const std::size_t step = 1 + trial % 2;
      const auto takes = [&](const archive::Hit& hit) {
        return (hit.first - landmarks.data()) % step == 0;
      };
      if (step > 1) query.filter = takes;
      std::vector<float> distances(entries.size(), INFINITY);
      for (std::size_t i = 0; i < entries.size(); i += step) {
        distances[i] = 0;
        for (int axis = 0; axis < landmarks::kDescriptorSize; ++axis)
          distances[i] += Square((entries[i].descriptor[axis] - query.descriptor[axis]) /
                                 landmarks::DescriptorModel::kStepsPerUnit);
      }
      std::array<float, kHits> nearest{};
      std::ranges::partial_sort_copy(distances, nearest);
      for (auto& [lists, recall] : recalls) {
        query.lists = lists;
        std::vector<archive::Hit> hits;
        index.Search(query, hits);
        for (const archive::Hit& hit : hits) {
          QCOMPARE(hit.squared_distance, distances[hit.first - landmarks.data()]);
          if (hit.squared_distance <= nearest.back()) recall += 1.0 / (40 * kHits);
        }
      }
    }
    QVERIFY(recalls[6] > 0.8 && recalls[24] > 0.97);
    VERIFY_NEAR(recalls[100], 1, 1e-9);
  }

  void addsWithoutRebuilding() {
    const test::Scratch scratch;
    const archive::IndexSource first = test::SourceAt("first", kVaduz, town_);
    archive::AddToArchive(scratch / "a", std::array{first});
    const archive::Archive snapshot = archive::Archive::Open(scratch / "a");
    const std::set<fs::path> files = FilesIn(scratch / "a");

    const archive::IndexReport report = archive::AddToArchive(
        scratch / "a", std::array{first, test::SourceAt("second", {2, 48}, other_town_)});
    QVERIFY(!report.sources[0].added && report.sources[1].added);
    QVERIFY(std::ranges::includes(FilesIn(scratch / "a"), files));
    QCOMPARE(CountFeatures(archive::Archive::Open(scratch / "a"), 1), other_town_.size());
    QCOMPARE(snapshot.Sources().size(), 1U);
    QCOMPARE(CountFeatures(snapshot, 0), town_.size());
  }

  void aFailedAdditionChangesNothing() {
    const test::Scratch scratch;
    const archive::IndexSource good = test::SourceAt("good", {2, 48}, other_town_);
    const archive::IndexSource bad{"bad", "",
                                   io::StreamOf({scratch.Write("bad.gpkg", "not a map")})};
    VERIFY_ERROR(archive::AddToArchive(scratch / "new", std::array{good, bad}), "bad.gpkg");
    QVERIFY(!fs::exists(scratch / "new"));

    archive::AddToArchive(scratch / "a", std::array{test::SourceAt("first", kVaduz, town_)});
    const std::set<fs::path> files = FilesIn(scratch / "a");
    VERIFY_ERROR(archive::AddToArchive(scratch / "a", std::array{good, bad}), "bad.gpkg");
    std::atomic<bool> late = false;
    const Progress stops_late([&](double fraction) { late = fraction > 0.7; },
                              [&] { return late.load(); });
    bool cancelled = false;
    try {
      archive::AddToArchive(scratch / "a", std::array{good}, stops_late);
    } catch (const Cancelled&) {
      cancelled = true;
    }
    QVERIFY(cancelled);
    QCOMPARE(FilesIn(scratch / "a"), files);
    QCOMPARE(archive::Archive::Open(scratch / "a").Sources().size(), 1U);
    VERIFY_ERROR(archive::AddToArchive(scratch / "", std::array{good}), "is not a Relocus archive");
  }

  void survivesBeingKilled() {
    const test::Scratch scratch;
    const std::string town = ToUtf8(sim::WriteSample(scratch / "sample").town);
    archive::AddToArchive(scratch / "a", std::array{test::SourceAt("first", kVaduz, other_town_)});
    for (int delay_ms = 20; delay_ms < 400; delay_ms += 25) {
      QProcess process;
      process.start(
          QString::fromStdString(ToUtf8(InstallPrefix() / "bin/relocus")),
          {"index", QString::fromStdString(ToUtf8(scratch / "a")), QString::fromStdString(town)});
      if (!process.waitForFinished(delay_ms)) process.kill();
      process.waitForFinished();
      const archive::Archive archive = archive::Archive::Open(scratch / "a");
      archive.Verify();
      QCOMPARE(CountFeatures(archive, 0), other_town_.size());
    }
    QCOMPARE(test::RunRelocus({"index", ToUtf8(scratch / "a"), town}).status, 0);
    QVERIFY(test::RunRelocus({"info", "--verify", ToUtf8(scratch / "a")})
                .out.find("sources: 2, all intact") != std::string::npos);
  }

  void commandNeedsNoEnvironment() {
    const test::Scratch scratch;
    const std::string map = scratch.Write("buildings.csv", "id,WKT\n1,POINT(700000 6600000)\n");
    QProcess process;
    QProcessEnvironment bare;
    bare.insert("LANG", "C");
    process.setProcessEnvironment(bare);
    process.start(QString::fromStdString(ToUtf8(InstallPrefix() / "bin/relocus")),
                  {"index", QString::fromStdString(ToUtf8(scratch / "a")),
                   QString::fromStdString(map), "--crs", "EPSG:2154"});
    QVERIFY(process.waitForFinished());
    QCOMPARE(process.readAllStandardError(), "");
    VERIFY_NEAR(
        GroundDistance(archive::Archive::Open(scratch / "a").Sources().at(0).bounds.min, {3, 46.5}),
        0, 0.1);
  }

  void twoWritersBothCount() {
    const test::Scratch scratch;
    {
      const std::jthread other([&] {
        archive::AddToArchive(scratch / "a", std::array{test::SourceAt("one", kVaduz, town_)});
      });
      archive::AddToArchive(scratch / "a", std::array{test::SourceAt("two", {2, 48}, other_town_)});
    }
    QCOMPARE(archive::Archive::Open(scratch / "a").Sources().size(), 2U);
    archive::Archive::Open(scratch / "a").Verify();
  }

  void refusesDamagedAndNewerArchives() {
    const test::Scratch scratch;
    archive::AddToArchive(scratch / "a", std::array{test::SourceAt("first", kVaduz, town_)});
    for (const fs::path& path : FilesIn(scratch / "a")) {
      const std::string bytes = io::ReadFile(path);
      if (bytes.empty()) continue;
      io::WriteFile(path, bytes.substr(0, bytes.size() / 2), io::IfExists::kReplace);
      VERIFY_ERROR(archive::Archive::Open(scratch / "a"), "damaged");
      std::string changed = bytes;
      std::fill_n(changed.begin() + std::ssize(bytes) / 2, 200, '\xFE');
      io::WriteFile(path, changed, io::IfExists::kReplace);
      VERIFY_ERROR(archive::Archive::Open(scratch / "a").Verify(), "damaged");
      io::WriteFile(path, bytes, io::IfExists::kReplace);
    }
    scratch.Write("a/archive.json", R"({"format": "relocus archive", "version": 2})");
    VERIFY_ERROR(archive::Archive::Open(scratch / "a"), "Update Relocus");
    VERIFY_ERROR(
        archive::AddToArchive(scratch / "a", std::array{test::SourceAt("x", kVaduz, town_)}),
        "Update Relocus");
    VERIFY_ERROR(archive::Archive::Open(scratch / "none"), "is not a Relocus archive");
  }
};

QTEST_GUILESS_MAIN(ArchiveTest)
#include "archive_test.moc"
