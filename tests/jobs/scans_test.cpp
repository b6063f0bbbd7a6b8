#include <gdal_priv.h>
#include <gdal_utils.h>
#include <nlohmann/json.hpp>

#include <QDataStream>

#include <format>

#include "core/archive/indexer.h"
#include "core/base/text.h"
#include "core/geo/frame/local_frame.h"
#include "core/georef/georeference_export.h"
#include "core/georef/points_file.h"
#include "core/jobs/batch.h"
#include "core/sim/sample.h"
#include "tests/support/support.h"
#include "tests/support/towns.h"

using namespace relocus;
using namespace relocus::test;

namespace {

/// The negative of the sample's box.
constexpr sim::SampleView kView = sim::kSampleBox[2];
constexpr double kHeight = kView.height;

/// A TIFF of 4 by 2 pixels with an orientation tag.
std::string TurnedTiff(int orientation) {
  const std::vector<std::pair<quint16, int>> tags = {
      {256, 4}, {257, 2}, {258, 8}, {262, 1}, {273, 8}, {274, orientation}, {278, 2}, {279, 8}};
  QByteArray bytes;
  QDataStream stream(&bytes, QIODevice::WriteOnly);
  stream << quint32{0x4d4d002a} << quint32{16} << quint64{0x0102030405060708} << quint16{8};
  for (const auto& [tag, value] : tags)
    stream << tag << quint16{3} << quint32{1} << static_cast<quint16>(value) << quint16{0};
  stream << quint32{0};
  return bytes.toStdString();
}

int MeanLevel(const std::filesystem::path& path) {
  return image::Scan(path).Render(image::Scan(path).Bounds(), 1, 1).bytes[0];
}

}  // namespace

class ScansTest : public QObject {
  Q_OBJECT

  /// The photo after gdal_translate with these options.
  std::filesystem::path resaved(const std::string& name, const std::string& options) const {
    const io::GdalScope scope;
    const io::Dataset photo = io::OpenDataset(ToUtf8(mPhoto), GDAL_OF_RASTER);
    GDALTranslateOptions* parsed =
        GDALTranslateOptionsNew(CPLStringList(Split(options, ' ')).List(), nullptr);
    GDALClose(GDALTranslate(ToUtf8(mScratch / name).c_str(), photo.get(), parsed, nullptr));
    GDALTranslateOptionsFree(parsed);
    return mScratch / name;
  }

  Scene<MapSpace> marksIn(const image::GeoTransform& way) const {
    return Transformed(mMarks, [&](PixelPoint pixel) { return way.ToMap(pixel); });
  }

  std::string saved(const Scene<MapSpace>& marks, const io::Crs& crs = {}) const {
    const std::filesystem::path path = mScratch / "обводка.geojson";
    io::WriteVectors(path, {georef::LayerOfFeatures("tracing", crs, marks)},
                     io::IfExists::kReplace);
    return ToUtf8(path);
  }

  CommandResult georeference(const std::filesystem::path& scan, const std::string& tracing) const {
    return RunRelocus({"georeference", ToUtf8(scan), "--tracing", tracing, "--archive",
                       ToUtf8(mArchive), "--json", "--resolution", "4", "--overwrite", "-o",
                       ToUtf8(mOutput)});
  }

  /// In metres; very large for a failure.
  double offBy(const std::filesystem::path& scan, const std::string& tracing) const {
    const CommandResult run = georeference(scan, tracing);
    if (run.status != 0) qWarning("%s", run.err.c_str());
    const auto answer = nlohmann::json::parse(run.status == 0 ? run.out : "{}");
    if (!answer.value("mirrored", false)) return 1e9;
    return GroundDistance(
        {answer["centre"][0], answer["centre"][1]},
        io::Projection(sim::SampleCrs()).ToLonLat(kView.MapFromPixel().ToMap({450, 350})));
  }

  Scratch mScratch;
  const std::filesystem::path mPhoto = mScratch / "Снимок, \"été\".jpg";
  const std::filesystem::path mArchive = mScratch / "archive";
  const std::filesystem::path mOutput = mScratch / "снимок_modifié.tif";
  Scene<PixelSpace> mMarks;

 private slots:
  void initTestCase() {
    const Scene<MapSpace> town = sim::GenerateTown();
    sim::WriteSamplePhoto(town, kView, mPhoto);
    mMarks = sim::TraceSamplePhoto(town, kView, 20, 2);
    archive::AddToArchive(
        mArchive, std::array{archive::IndexSource{"town", "", StreamOfScene(PlacedTown(1))}});
  }

  void placesANegativeOfAnyDepthWithYEitherWay() const {
    const std::string up = saved(marksIn({{0, 1, 0, kHeight, 0, -1}}));
    for (const char* options :
         {"-b 1 -ot Int16 -scale 0 255 -500 3000", "-b 1 -a_nodata 0 -scale 0 255 255 0"})
      VERIFY_NEAR(offBy(resaved("a.tif", options), up), 0, 1);
    VERIFY_NEAR(offBy(mPhoto, saved(marksIn(image::kRowsAsTheyAre))), 0, 1);
    // One bit with no palette still comes out as black and white.
    VERIFY_NEAR(offBy(resaved("a.png", "-b 1 -scale 0 255 0 1 -co NBITS=1"),
                      saved(marksIn(image::kRowsNegated))),
                0, 1);
    VERIFY_NEAR(MeanLevel(mOutput), MeanLevel(mScratch / "a.png"), 15);
    QVERIFY(MeanLevel(mOutput) > 100);
  }

  void readsATracingOverAnOldWrongGeoreference() const {
    const image::GeoTransform old{{-740000, 0.5, 0, -1040000, 0, -0.5}};
    const io::Crs krovak("EPSG:5514");
    io::VectorData degrees{marksIn(old), krovak};
    degrees.ConvertTo(io::Crs::Wgs84());
    for (const char* options : {"-a_srs EPSG:5514 -a_ullr -740000 -1040000 -739550 -1040350",
                                "-a_srs EPSG:5514 -gcp 0 0 -740000 -1040000 -gcp 900 0 -739550 "
                                "-1040000 -gcp 0 700 -740000 -1040350"}) {
      const std::filesystem::path scan = resaved("old.tif", options);
      VERIFY_NEAR(offBy(scan, saved(marksIn(old), krovak)), 0, 1);
      VERIFY_NEAR(offBy(scan, saved(degrees.features)), 0, 1);
      VERIFY_NEAR(offBy(scan, saved(marksIn(image::kRowsNegated))), 0, 1);
      QVERIFY(georeference(scan, saved(marksIn(old)))
                  .err.starts_with("The scan's earlier georeference"));
    }
  }

  void refusesATracingThatIsNotInPixels() const {
    const image::Scan scan(mPhoto);
    VERIFY_ERROR(read::TracingOnScan({marksIn({{0, 1 / 900.0, 0, 0, 0, 1 / kHeight}})}, scan),
                 "in its pixels");
    VERIFY_ERROR(read::TracingOnScan({marksIn({{7.7, 1e-5, 0, 48.5, 0, -1e-5}})}, scan),
                 "in its pixels");
  }

  void stretchesAnSvgTracingOverTheScan() const {
    std::string text = "<svg viewBox='0 0 297 210'><image x='20' y='10' width='180' height='140'/>";
    for (const Feature<MapSpace>& mark : marksIn({{20, 0.2, 0, 10, 0, 0.2}})) {
      text += std::format("<path smart_skema_type='{}' d='M", ClassName(mark.feature_class));
      for (const MapPoint point : mark.shape.paths[0])
        text += std::format("{},{} ", point.x, point.y);
      text += "'/>";
    }
    const std::string path = mScratch.Write("tracing.svg", text + "</svg>");
    VERIFY_NEAR(offBy(mPhoto, path), 0, 1);
    QVERIFY(RunRelocus({"locate", ToUtf8(mArchive), path}).out.find(": found") !=
            std::string::npos);
    VERIFY_ERROR(read::TracingOnScan(io::ReadVectors({path}),
                                     image::Scan(resaved("cut.tif", "-srcwin 0 0 700 700"))),
                 "does not say where");
  }

  void readsTheOrientationOfATiff() const {
    for (int orientation = 1; orientation <= 8; ++orientation) {
      const image::Scan scan(PathFromUtf8(mScratch.Write("поворот.tif", TurnedTiff(orientation))));
      QCOMPARE(scan.Orientation(), orientation);
      QCOMPARE(scan.Width(), 4);
      QCOMPARE(scan.Render({{0, 0}, {1, 1}}, 1, 1).bytes[0], 1);
    }
  }

  void asksForTheCrsOfPointsAndAlwaysWritesIt() const {
    const std::string points = mScratch.Write(
        "friend.points", "mapX,mapY,pixelX,pixelY,enable\n179.998,70,0,0,1\n-179.998,70,900,0,1\n");
    const std::vector<std::string> words = {
        "georeference", ToUtf8(mPhoto), "--points", points,          "--overwrite",
        "--resolution", "2,5",          "-o",       ToUtf8(mOutput), "--crs",
        "EPSG:3857",    "--points-crs", "EPSG:4326"};
    QVERIFY(RunRelocus({words.begin(), words.end() - 2}).err.find("--points-crs") !=
            std::string::npos);
    QCOMPARE(RunRelocus(words).status, 0);
    // Across the antimeridian, 0.004 degrees are 445 units of Web Mercator.
    VERIFY_NEAR(image::Scan(mOutput).Width(), 445 / 2.5, 2);
    QVERIFY(RunRelocus({"graphs", "a.gpkg", "--size", "1,000"}).err.find("two ways") !=
            std::string::npos);
    const image::Scan scan(mPhoto);
    georef::ControlPoints written =
        georef::ReadPoints(std::filesystem::path(mOutput).replace_extension(".points"), scan);
    QCOMPARE(written.crs.Label(), "EPSG:4326");
    written.crs = io::Crs("EPSG:3857");
    for (georef::ControlPoint& point : written.points)
      point.map = io::Projection(written.crs).ToMap(kRelabel<LonLatSpace>(point.map));
    VERIFY_NEAR(georef::Georeference(written, scan.Bounds()).MetresPerPixel(), 152.7 / 900, 0.002);
  }

  void pairsEachScanWithItsOwnTracing() const {
    const Scratch folder;
    for (const char* scan : {"cote.jpg", "côte.jpg", "coté.jpg", "ДОМ.TIF", "e\u0301te\u0301.png"})
      folder.Write(scan, "");
    for (const std::string tracing : {"cote", "côte", "дом", "été.png"})
      folder.Write(tracing + ".csv", "name,x,y\n" + tracing + ",1,2\n");
    std::map<std::string, QString> pairs;
    for (const jobs::BatchItem& item : jobs::ItemsInFolder(folder / "")) {
      pairs[item.name] = item.read_tracing
                             ? QString::fromStdString(item.read_tracing().features.at(0).name)
                             : "none";
    }
    QCOMPARE(pairs, (std::map<std::string, QString>{{"cote.jpg", "cote"},
                                                    {"côte.jpg", "côte"},
                                                    {"coté.jpg", "none"},
                                                    {"ДОМ.TIF", "дом"},
                                                    {"e\u0301te\u0301.png", "été.png"}}));
    const std::vector<jobs::BatchItem> items =
        jobs::ItemsOfGroups({Scene<MapSpace>(1)}, {"C:\\Scans\\дом.tif"}, folder / "");
    QCOMPARE(ToUtf8(items.at(0).scan.filename()), "ДОМ.TIF");
  }
};

QTEST_GUILESS_MAIN(ScansTest)
#include "scans_test.moc"
