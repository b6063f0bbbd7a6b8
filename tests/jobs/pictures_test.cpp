#include <gdal_priv.h>
#include <gdal_utils.h>
#include <nlohmann/json.hpp>

#include "core/georef/georeference.h"
#include "core/jobs/batch.h"
#include "core/jobs/read_job.h"
#include "tests/cli/program.h"
#include "tests/support/pictures.h"

using namespace relocus;
using namespace relocus::test;

namespace {

constexpr int kBorder = 60;

void Translate(const std::filesystem::path& from, const std::filesystem::path& to,
               const std::vector<std::string>& words) {
  const io::GdalScope scope;
  GDALTranslateOptions* options = GDALTranslateOptionsNew(CPLStringList(words).List(), nullptr);
  GDALClose(GDALTranslate(ToUtf8(to).c_str(), io::OpenDataset(ToUtf8(from), GDAL_OF_RASTER).get(),
                          options, nullptr));
  GDALTranslateOptionsFree(options);
}

}  // namespace

/// The commands that take a bare picture.
class PicturesTest : public QObject {
  Q_OBJECT

  CommandResult Run(const Words& words) const { return Program(scratch_ / "", words).Result(); }

  /// The worst distance of a picture's corners from where a view has them; infinite if not found.
  double CornerError(const std::string& archive, const std::string& picture, const sim::View& view,
                     const std::string& setup = "true") const {
    const auto answer = nlohmann::json::parse(
        Program(scratch_ / "", {"locate", archive, picture, "--json"}, setup).Result().out);
    if (!answer["found"]) return std::numeric_limits<double>::infinity();
    const auto corners =
        Box<PixelSpace>{{}, {1.0 * view.size.width, 1.0 * view.size.height}}.Corners();
    double worst = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      const auto& got = answer["candidates"][0]["corners"][i];
      worst = std::max(
          worst, GroundDistance({got[0], got[1]}, view.frame.ToLonLat(view.ToGround(corners[i]))));
    }
    return worst;
  }

  Scratch scratch_;
  archive::Archive town_ =
      ArchiveOf(scratch_ / "town", {SourceAt("town", kTownMiddle, TownOnGround(1))});
  sim::View view_ = ViewOfTown({40, 20}, {800, 700}, 0.8, 0.6);

 private slots:
  void initTestCase() {
    sim::Dice dice(1);
    image::ByteRaster film(view_.size, 5);
    const cv::Rect inside(kBorder, kBorder, film.cols - 2 * kBorder, film.rows - 2 * kBorder);
    sim::MakePracticePicture(town_, view_, {}, dice).grey(inside).copyTo(film(inside));
    std::filesystem::create_directory(scratch_ / "box");
    WriteGrey(film, scratch_ / "box" / "film.tif");
  }

  void LocatesAFileHoweverItWasSaved() {
    const std::vector<std::pair<std::string, Words>> ways = {
        {"a.jpg", {}},
        {"b.PNG", {"-of", "PNG", "-ot", "UInt16", "-scale", "0", "255", "0", "4095"}},
        {"no extension", {"-of", "GTiff", "-b", "1", "-b", "1", "-b", "1"}}};
    for (const auto& [name, words] : ways) {
      Translate(scratch_ / "box" / "film.tif", scratch_ / name, words);
      VERIFY_NEAR(CornerError("town", name, view_), 0, 3);
    }
  }

  void RunsOnAnOldProcessor() {
    VERIFY_NEAR(CornerError("town", "box/film.tif", view_, "export ONEDNN_MAX_CPU_ISA=SSE41"), 0,
                3);
  }

  void GeoreferencesWithoutTheBorder() {
    VERIFY_SUCCEEDS(Run({"georeference", "box/film.tif", "--archive", "town", "-o", "placed.tif",
                         "--footprint", "footprint.gpkg", "--features", "features.gpkg"}));
    const double inside_m2 = Square(0.8) * (800 - 2 * kBorder) * (700 - 2 * kBorder);
    VERIFY_NEAR(
        Area(io::ReadVectors({.name = ToUtf8(scratch_ / "footprint.gpkg")}).features[0].shape) /
            inside_m2,
        1, 0.03);
    const image::Scan placed(scratch_ / "placed.tif");
    const image::GreyPicture pixels = image::ReadGrey(placed, placed.Bounds(), 1e9);
    VERIFY_NEAR(
        cv::countNonZero(pixels.opaque) * Square(placed.OldGeoreference()->terms[1]) / inside_m2, 1,
        0.03);
    QVERIFY(io::ReadVectors({.name = ToUtf8(scratch_ / "features.gpkg")}).features.size() > 100);
  }

  void APlacedScanServesAsAMap() {
    VERIFY_REFUSED(Run({"index", "bare", "box/film.tif"}), "has no georeference");
    const sim::View other = ViewOfTown({0, 50}, {600, 600}, 0.7, 4);
    sim::Dice dice(4);
    WriteGrey(sim::MakePracticePicture(town_, other, {}, dice).grey, scratch_ / "other.tif");
    // In degrees its pixels are not square.
    VERIFY_SUCCEEDS(Run({"georeference", "box/film.tif", "--archive", "town", "-o", "degrees.tif",
                         "--crs", "EPSG:4326"}));
    VERIFY_SUCCEEDS(Run({"index", "read", "degrees.tif"}));
    VERIFY_NEAR(CornerError("read", "other.tif", other), 0, 5);
  }

  void ABatchNeedsNoTracings() {
    WriteGrey(image::ByteRaster(cv::Size(300, 300), 240), scratch_ / "box" / "blank.tif");
    scratch_.Write("box/broken.jpg", "no picture");
    VERIFY_SUCCEEDS(Run({"batch", "town", "box", "-o", "results"}));
    const jobs::Batch batch(scratch_ / "results");
    const std::vector<jobs::BatchEntry> entries = batch.Entries();
    QCOMPARE(entries.size(), 3U);
    QVERIFY(entries[0].name == "film.tif" && exists(batch.GeoTiffPath(entries[0])));
    QVERIFY(entries[0].place->points.best_model && !entries[0].place->points.edge.IsEmpty());
    VERIFY_NEAR(GroundDistance(entries[0].Fit().Place({400, 350}), view_.frame.Origin()), 0, 1.5);
    QCOMPARE(entries[1].diagnostics[0].code, "nothing_read");
    QCOMPARE(entries[2].status, jobs::ScanStatus::kFailed);
  }

  void ADecisionStandsWhetherOrNotThePictureIsRead() {
    std::filesystem::create_directory(scratch_ / "traced");
    std::filesystem::copy(scratch_ / "box" / "film.tif", scratch_ / "traced");
    scratch_.Write("traced/film.csv", "x,y\n100,-100\n300,-120\n200,-400\n");
    const jobs::Batch batch(scratch_ / "decided");
    const Words words = {"batch", "town", "traced", "-o", "decided", "--catalogue-only"};
    Words marks_only = words;
    marks_only.emplace_back("--marks-only");
    VERIFY_SUCCEEDS(Run(marks_only));
    QCOMPARE(batch.Entries()[0].status, jobs::ScanStatus::kNotFound);
    VERIFY_SUCCEEDS(Run(words));
    jobs::BatchEntry entry = batch.Entries()[0];
    QCOMPARE(entry.status, jobs::ScanStatus::kFound);
    entry.decision = jobs::Decision::kRejected;
    batch.Store(entry);
    VERIFY_SUCCEEDS(Run(marks_only));
    QCOMPARE(batch.Entries()[0].decision, jobs::Decision::kRejected);
  }

  void WhatIsReadServesAsATracing() {
    VERIFY_SUCCEEDS(Run({"read", "box/film.tif", "-o", "read.gpkg", "-o", "read.tif"}));
    VERIFY_REFUSED(Run({"read", "box/film.tif", "-o", "box/film.tif", "--overwrite"}), "film.tif");
    VERIFY_REFUSED(Run({"read", "box/blank.tif", "-o", "blank.gpkg"}), "No roads or roofs");
    const image::Scan scan(scratch_ / "box" / "film.tif");
    const image::Scan themes(scratch_ / "read.tif");
    VERIFY_NEAR(Distance(themes.OldGeoreference()->ToMap(themes.Bounds().max),
                         image::kRowsNegated.ToMap(scan.Bounds().max)),
                0, 1e-6);

    const Scene<PixelSpace> truth = sim::SceneIn(town_, view_);
    int roofs = 0;
    int right = 0;
    for (const Feature<PixelSpace>& mark :
         read::TracingOnScan(io::ReadVectors({.name = ToUtf8(scratch_ / "read.gpkg")}), scan)
             .marks) {
      if (!HasRoof(mark.feature_class)) continue;
      ++roofs;
      right += std::ranges::any_of(truth,
                                   [&](const auto& roof) {
                                     return HasRoof(roof.feature_class) &&
                                            Encloses(roof.shape, Centroid(mark.shape));
                                   })
                   ? 1
                   : 0;
    }
    QVERIFY2(roofs > 50 && right > 0.8 * roofs,
             qPrintable(QString("%1 of %2").arg(right).arg(roofs)));
  }
};

QTEST_GUILESS_MAIN(PicturesTest)
#include "pictures_test.moc"
