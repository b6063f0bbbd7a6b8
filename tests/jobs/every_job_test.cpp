// Runs every job once on the sample, through the core alone. scripts/test builds this suite a
// second time, with the core's assertions and those of the standard library on.

#include <regex>

#include "core/archive/indexer.h"
#include "core/areas/search/zone_archive.h"
#include "core/base/text.h"
#include "core/jobs/align_job.h"
#include "core/jobs/batch.h"
#include "core/jobs/georeference_job.h"
#include "core/jobs/graphs_job.h"
#include "core/jobs/locate_job.h"
#include "core/sim/sample.h"
#include "core/sim/simulated_sketch.h"
#include "tests/support/support.h"

using namespace relocus;

namespace {

std::string CodesOf(const std::vector<Diagnostic>& diagnostics) {
  std::string codes;
  for (const Diagnostic& each : diagnostics) codes += (codes.empty() ? "" : " ") + each.code;
  return codes;
}

}  // namespace

class EveryJobTest : public QObject {
  Q_OBJECT

  test::Scratch scratch_;
  sim::Sample sample_{scratch_ / "sample"};
  std::filesystem::path archive_ = scratch_ / "archive";

  jobs::GeoreferenceJob Georeferencing(const std::filesystem::path& scan,
                                       const std::filesystem::path& tracing) const {
    return {.scan = scan,
            .read_tracing =
                [tracing](const image::Scan& opened) {
                  return read::TracingOnScan(io::ReadVectors({ToUtf8(tracing)}), opened);
                },
            .archive = archive_,
            .outputs = {.geotiff = scratch_ / (ToUtf8(scan.stem()) + ".tif")}};
  }

 private slots:
  void initTestCase() {
    sim::WriteSample(sample_.folder);
    const std::array sources = {
        archive::IndexSource{"town", "", io::StreamOf({ToUtf8(sample_.town)})}};
    QVERIFY(archive::AddToArchive(archive_, sources).sources.at(0).added);
  }

  void locatesAndSaysWhyNot() {
    const archive::Archive archive = archive::Archive::Open(archive_);
    io::VectorData tracing = io::ReadVectors({ToUtf8(sample_.tracing)});
    const jobs::LocateJobReport found =
        jobs::RunLocateJob(archive, tracing, {.places = scratch_ / "places.gpkg"});
    QVERIFY(found.found && found.diagnostics.empty());
    VERIFY_NEAR(found.candidates[0].heading, sim::kSampleView.heading, 0.5);
    QCOMPARE(io::ReadVectors({ToUtf8(scratch_ / "places.gpkg")}).features.size(),
             found.candidates.size());

    tracing.features = {tracing.features[0], tracing.features[0]};
    const jobs::Json json =
        jobs::ToJson(archive, jobs::RunLocateJob(archive, tracing, {}),
                     [](const Diagnostic& each) { return '<' + each.code + '>'; });
    QCOMPARE(json["warnings"].dump(),
             R"(["Repeated features, which count once: 1. <repeated_features>"])");
    const jobs::Json& failure = json["diagnostics"].at(1);
    QVERIFY(failure["code"] == "too_few_marks" && failure["severity"] == "failure");
    QVERIFY(failure["text"] == json["reason"] && failure["remedy"] == json["advice"]);
  }

  void georeferencesOnlyWhatItFinds() {
    const jobs::GeoreferenceReport report =
        jobs::RunGeoreferenceJob(Georeferencing(sample_.scan, sample_.tracing));
    const MapPoint truth = sim::kSampleView.MapFromPixel().ToMap(report.fit->Bounds().Centre());
    QVERIFY(GroundDistance(jobs::CentreOf(report),
                           io::Projection(sim::SampleCrs()).ToLonLat(truth)) < 1);
    QCOMPARE(CodesOf(jobs::DiagnosticsOf(image::Scan(scratch_ / "scan.tif"))), "old_georeference");

    const jobs::GeoreferenceReport absent = jobs::RunGeoreferenceJob(
        Georeferencing(sample_.box / "photo-4.jpg", sample_.box / "photo-4.geojson"));
    QVERIFY(!absent.fit && !exists(scratch_ / "photo-4.tif"));
    QCOMPARE(absent.diagnostics.back().severity, Diagnostic::Severity::kFailure);
  }

  void namesThePointThatFoldsTheFitBeforeItFails() {
    jobs::ScanPlace place{.points = {sim::SampleCrs()}};
    for (const double x : {100, 700, 1300}) {
      for (const double y : {100, 500, 1000})
        place.points.points.push_back({{x, y}, sim::kSampleView.MapFromPixel().ToMap({x, y})});
    }
    place.points.points[4].map.x += 400;
    std::vector<Diagnostic> heard;
    const jobs::GeoreferenceJob job{
        .scan = sample_.scan,
        .place = place,
        .fit = {fit::TransformModel::kThinPlateSpline},
        .outputs = {.geotiff = scratch_ / "folded.tif"},
        .on_warning = [&](const Diagnostic& each) { heard.push_back(each); }};
    VERIFY_ERROR(jobs::RunGeoreferenceJob(job), "folds");
    QCOMPARE(CodesOf(heard), "point_conflicts fit_folds");
  }

  void protectsWhatItOpensAndWhatItIsTold() {
    jobs::GeoreferenceJob job{.scan = sample_.scan, .points = sample_.truth};
    job.outputs.policy = {io::IfExists::kReplace, {sample_.tracing}};
    for (const auto& input : {sample_.scan, sample_.truth, sample_.tracing}) {
      job.outputs.footprint = input;
      VERIFY_ERROR(jobs::RunGeoreferenceJob(job), "is an input");
    }
    job.outputs.footprint = scratch_ / "twice.gpkg";
    job.outputs.features = sample_.folder / ".." / "twice.gpkg";
    VERIFY_ERROR(jobs::RunGeoreferenceJob(job), "two outputs");
  }

  void keepsTheDiagnosticsOfABatch() {
    const jobs::Batch batch(scratch_ / "results");
    batch.Run(archive::Archive::Open(archive_), jobs::ItemsInFolder(sample_.box));
    batch.WriteOutputs(true);
    const std::vector<jobs::BatchEntry> entries = batch.Entries();
    QCOMPARE(std::ranges::count_if(entries, &jobs::BatchEntry::IsPlaced), 3);
    QVERIFY(exists(batch.GeoTiffPath(entries.front())));
    QCOMPARE(entries.back().name, "photo-4.jpg");
    QCOMPARE(CodesOf(entries.back().diagnostics), "no_place");
    QCOMPARE(entries.back().diagnostics[0].severity, Diagnostic::Severity::kFailure);
  }

  void alignsByEveryMethod() {
    const sim::SimulatedCase village = sim::SimulateVillage(4, 1);
    const jobs::AlignReport report = jobs::RunAlignJob(
        village.Sketch(), village.Map(), {.outputs = {.layers = scratch_ / "aligned.gpkg"}});
    QVERIFY(report.is_complete && exists(scratch_ / "aligned.gpkg"));
    QVERIFY(sketch::MeasureAccuracy(sketch::FirstPairs(report.alignment), village.truth).Recall() >
            0.9);

    const sim::SimulatedCase rural = sim::SimulateRuralScene(sim::RuralScene::kSixAgainstSeven, 1);
    for (const auto& [method, key, label] : sketch::kMethodChoices) {
      const sketch::Alignment alignment =
          jobs::RunAlignJob(rural.Sketch(), rural.Map(),
                            {.options = {.method = method, .iterations = 50}})
              .alignment;
      QVERIFY2(sketch::MeasureAccuracy(sketch::FirstPairs(alignment), rural.truth).Recall() >= 0.5,
               label);
    }
  }

  void buildsGraphsAndFindsAnAreaByEveryMethod() {
    const areas::GraphSource town = areas::GraphSource::Of({ToUtf8(sample_.town)});
    VERIFY_NEAR(jobs::RunGraphsJob({.dates = {town, town}}).dates.at(1).iou.mean, 1, 1e-6);

    const archive::Archive archive = archive::Archive::Open(archive_);
    const areas::ZoneArchive zones = areas::ZoneArchive::Open(archive);
    const LonLat place = io::Projection(sim::SampleCrs())
                             .ToLonLat(sim::kSampleView.MapFromPixel().ToMap({700, 550}));
    for (const auto& [method, key, label] : areas::kSearchMethodChoices) {
      const auto similar =
          zones.Finder(method)(areas::FullestGraph(archive, place, zones.Graph()), {});
      QVERIFY2(GroundDistance(similar.at(0).centre, place) < zones.Graph().size, label);
    }
  }

  void theManualListsEveryCode() {
    const std::string manual = io::ReadFile(test::SourcePath("docs/command-line.md"));
    const std::regex coded(R"re("([a-z0-9_]+)",\s*(?:Tr\(|message\}|report.summary\)))re");
    int count = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(test::SourcePath("core"))) {
      // The reasons for a match have the same form, and are no diagnostics.
      if (file.path().extension() != ".cpp" || file.path().stem() == "reasons") continue;
      const std::string source = io::ReadFile(file);
      for (std::sregex_iterator code(source.begin(), source.end(), coded), end; code != end;
           ++code, ++count)
        QVERIFY2(manual.find('`' + code->str(1) + '`') != std::string::npos, code->str(1).c_str());
    }
    QVERIFY(count > 20);
  }
};

QTEST_GUILESS_MAIN(EveryJobTest)
#include "every_job_test.moc"
