#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <random>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

#include "core/base/text.h"
#include "core/georef/georeference_export.h"
#include "core/georef/points_file.h"
#include "core/io/vector/vector_reader.h"
#include "core/read/tracing.h"
#include "core/sim/sample.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;

namespace {

constexpr Box<PixelSpace> kSheet{{0, 0}, {200, 150}};
constexpr sim::SampleView kView{.metres_per_pixel = 2, .heading = 30, .width = 200, .height = 150};

/// A one-band TIFF of kSheet's size.
std::filesystem::path WriteImage(const std::filesystem::path& path, GDALDataType type,
                                 const std::function<int(int, int)>& level,
                                 const std::function<void(GDALDataset&)>& finish = {},
                                 const std::vector<std::string>& options = {}) {
  const io::GdalScope scope;
  const io::Dataset image(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
      ToUtf8(path).c_str(), 200, 150, 1, type, CPLStringList(options).List()));
  if (finish) finish(*image);
  std::vector<int> levels(200UL * 150);
  for (int i = 0; i < 200 * 150; ++i) levels[i] = level(i % 200, i / 200);
  std::ignore = image->RasterIO(GF_Write, 0, 0, 200, 150, levels.data(), 200, 150, GDT_Int32, 1,
                                nullptr, 0, 0, 0);
  return path;
}

/// The samples of a GeoTIFF at a position.
std::vector<int> SamplesAt(const std::filesystem::path& path, MapPoint point) {
  const io::Dataset image = io::OpenDataset(ToUtf8(path), GDAL_OF_RASTER);
  const PixelPoint pixel = image::Scan(path).OldGeoreference()->ToPixel(point);
  std::vector<int> samples(image->GetRasterCount());
  std::ignore =
      image->RasterIO(GF_Read, static_cast<int>(pixel.x), static_cast<int>(pixel.y), 1, 1,
                      samples.data(), 1, 1, GDT_Int32, image->GetRasterCount(), nullptr, 0, 0, 0);
  return samples;
}

georef::ControlPoints PlantedPoints(const sim::SampleView& view = kView) {
  georef::ControlPoints points{sim::SampleCrs()};
  for (const double x : {10, 100, 190}) {
    for (const double y : {10, 70, 140})
      points.points.push_back({{x, y}, view.MapFromPixel().ToMap({x, y})});
  }
  return points;
}

MapPoint Truth(double column, double row) { return kView.MapFromPixel().ToMap({column, row}); }

}  // namespace

class GeoreferenceTest : public QObject {
  Q_OBJECT

 private slots:
  void readsPointsHoweverTheyWereSaved() {
    for (const std::string text :
         {"mapX,mapY,sourceX,sourceY,enable,dX,dY,residual\n1.5,2,30,-40,1,0,0,0\n5,6,70,-80,0,0,0,"
          "0\n",
          "\xEF\xBB\xBFmapX,mapY,pixelX,pixelY,enable\r\n1.5,2,30,-40,1\r\n\r\n5,6,70,-80,"
          "0\r\n\r\n",
          "Sheet 12, north;;\nMAPX;MAPY;SOURCEX;SOURCEY;ENABLE\n1,5;2;30;-40;1\n;;;;\n5;6;70;-80;0",
          "\"1.5\"\t2\t30\t40\n5\t6\t70\t80\tFALSE\n"}) {
      const georef::ControlPoints read = georef::ParsePoints(text, "a", kSheet);
      QVERIFY(!read.crs.IsSet());
      QCOMPARE(read.points.size(), 2U);
      QCOMPARE(read.points[0].map, (MapPoint{1.5, 2}));
      QCOMPARE(read.points[1].pixel, (PixelPoint{70, 80}));
      QVERIFY(read.points[0].enabled && !read.points[1].enabled);
    }
    VERIFY_ERROR(georef::ParsePoints("x,y,u,v\n1,2,3,-4\n1,2,3o,-4", "a", kSheet),
                 "Line 3 of a: \"3o\"");
    VERIFY_ERROR(georef::ParsePoints("1,2,3", "a", kSheet), "fewer than four");
    VERIFY_ERROR(georef::ParsePoints("1,2,3,nan", "a", kSheet), "not a number");
    VERIFY_ERROR(georef::ParsePoints("1,2,3000,-4", "a", kSheet), "do not lie on this scan");
    VERIFY_ERROR(georef::ParsePoints("", "a", kSheet), "no control points");
  }

  void damagedPointsGiveAnErrorOrSanePoints() {
    const std::string whole =
        "x,y,u,v\n10,20,30,-40,1\n50.5,60,170,-80,0\n15,80,20,-140,1\n90,90,150,-20,1\n";
    constexpr std::string_view kBytes = "0123456789.,;-+e\t\r\n\" #n\xFF";
    std::mt19937 random(1);
    for (int trial = 0; trial < 3000; ++trial) {
      std::string text = whole;
      for (int edit = 0; edit <= trial % 6; ++edit)
        text.replace(random() % text.size(), random() % 2, 1, kBytes[random() % kBytes.size()]);
      georef::ControlPoints read;
      if (ErrorOf([&] { read = georef::ParsePoints(text, "a", kSheet); }) != "no error") continue;
      for (const auto& [pixel, map, enabled] : read.points)
        QVERIFY(std::isfinite(pixel.x) && std::isfinite(pixel.y) && std::isfinite(map.x) &&
                std::isfinite(map.y));
    }
  }

  void pointsRoundTripThroughAnOldGeoreference() {
    const image::GeoTransform old{{-740000, 0.5, 0, -1040000, 0, -0.5}};
    const std::string text = georef::FormatPoints({PlantedPoints(), kSheet}, old);
    QVERIFY(text.find(",-739995,-1040005,1,") != std::string::npos);
    const georef::ControlPoints read = georef::ParsePoints(text, "a", kSheet, old);
    QCOMPARE(read.crs.Label(), "EPSG:32631");
    QCOMPARE(read.points[5].pixel, (PixelPoint{100, 140}));
    QCOMPARE(read.points[5].map, Truth(100, 140));
  }

  void reproducesTheGeoreferencersResiduals() {
    SKIP_WITHOUT_SHARED_DATA();
    const Box<PixelSpace> sheet{{0, 0}, {8000, 8000}};
    const auto read = [&](const std::string& name) {
      return georef::ParsePoints(io::ReadFile(SharedPath("data/scans/" + name)), name, sheet);
    };
    const georef::Georeference fit(read("Katastrska_mapa_k.o._Celje,_1825.jpg.points"), sheet);
    VERIFY_NEAR(fit.Errors()[1].residual_pixels.x, -0.990152, 1e-5);
    VERIFY_NEAR(fit.Errors()[1].residual_pixels.y, -1.181685, 1e-5);
    QVERIFY(!read("allmaps_no_crs.points").crs.IsSet());
    QCOMPARE(read("allmaps_wkt1_laea.points").points.size(), 5U);
  }

  void errorsAreGroundMetresInAnyCrs() {
    for (const LonLat origin : {LonLat{3, 47}, LonLat{180, 70}}) {
      std::vector<double> errors;
      for (const char* crs : {"EPSG:4326", origin.y > 60 ? "EPSG:3413" : "EPSG:3857"}) {
        georef::ControlPoints points = PlantedPoints();
        points.points[4].map.x += 30;
        points.crs = io::Crs(crs);
        for (georef::ControlPoint& point : points.points) {
          point.map =
              io::Projection(points.crs)
                  .ToMap(LocalFrame(origin).ToLonLat(GroundPoint{} + (point.map - Truth(100, 75))));
        }
        const georef::Georeference fit(points, kSheet, {.model = fit::TransformModel::kAffine});
        VERIFY_NEAR(fit.MetresPerPixel(), 2, 0.01);
        VERIFY_NEAR(fit.Heading(), 30, 0.2);
        VERIFY_NEAR(*fit.Errors()[4].held_out_m, 30, 0.2);
        QVERIFY(fit.Diagnostics().at(0).text.starts_with("Point 5 conflicts"));
        QVERIFY(Bounds(fit.Footprint(io::Crs::Wgs84())).Size().x < 0.1);
      }
    }
  }

  void warpKeepsDepthAndBlack() {
    const Scratch scratch;
    const auto level = [](int x, int y) { return y > 120 ? 7 : x < 100 ? 0 : 50000; };
    const image::Scan scan(
        WriteImage(scratch / "скан, 1.tif", GDT_UInt16, level,
                   [](GDALDataset& image) { image.GetRasterBand(1)->SetNoDataValue(7); }));
    for (const bool is_cog : {false, true}) {
      const std::filesystem::path output = scratch / (is_cog ? "cog.tif" : "plain.tif");
      georef::Export(scan, {PlantedPoints(), kSheet}, {},
                     {.geotiff = output, .warp = {.cloud_optimized = is_cog}});
      QCOMPARE(SamplesAt(output, Truth(98, 50)), (std::vector{0, 65535}));
      QCOMPARE(SamplesAt(output, Truth(102, 118)), (std::vector{50000, 65535}));
      QCOMPARE(SamplesAt(output, Truth(150, 123)).back(), 0);
      QCOMPARE(SamplesAt(output, Truth(100, -3)).back(), 0);
      VERIFY_ERROR(georef::Export(scan, {PlantedPoints(), kSheet}, {}, {.geotiff = output}),
                   "exists already");
    }
    QCOMPARE(scan.Render(kSheet, 2, 15).bytes[4], 255);
    VERIFY_ERROR(georef::Export(scan, {PlantedPoints(), kSheet}, {},
                                {.geotiff = scan.Path(), .policy = {io::IfExists::kReplace}}),
                 "is an input");
  }

  void warpsPalettesBitsAndNegativesIntoAnotherCrs() {
    const Scratch scratch;
    const auto halves = [](int x, int) { return x < 100 ? 0 : 1; };
    const auto paint = [](GDALDataset& image) {
      GDALColorTable palette;
      const GDALColorEntry red{200, 10, 20, 255};
      palette.SetColorEntry(1, &red);
      image.GetRasterBand(1)->SetColorTable(&palette);
    };
    sim::SampleView negative = kView;
    negative.mirrored = true;
    const georef::Georeference fit(PlantedPoints(negative), kSheet);
    QVERIFY(fit.IsMirrored());
    const MapPoint right = kRelabel<MapSpace>(
        io::Projection(sim::SampleCrs()).ToLonLat(negative.MapFromPixel().ToMap({103, 20})));
    georef::Export(image::Scan(WriteImage(scratch / "a.tif", GDT_Byte, halves, paint)), fit, {},
                   {.geotiff = scratch / "b.tif", .crs = io::Crs::Wgs84()});
    QCOMPARE(SamplesAt(scratch / "b.tif", right), (std::vector{200, 10, 20, 255}));
    georef::Export(image::Scan(WriteImage(scratch / "c.tif", GDT_Byte, halves, {}, {"NBITS=1"})),
                   fit, {}, {.geotiff = scratch / "d.tif", .crs = io::Crs::Wgs84()});
    QCOMPARE(SamplesAt(scratch / "d.tif", right), (std::vector{255, 255}));
  }

  void everyKernelFollowsASpline() {
    const Scratch scratch;
    georef::ControlPoints points = PlantedPoints();
    points.points[4].map.x += 25;
    const georef::Georeference fit(points, kSheet,
                                   {.model = fit::TransformModel::kThinPlateSpline});
    for (const GDALDataType type : {GDT_UInt16, GDT_Float32}) {
      const image::Scan ramp(WriteImage(scratch / GDALGetDataTypeName(type), type,
                                        [](int x, int y) { return 100 * x + 200 * y; }));
      for (const georef::Resampling kernel :
           {georef::Resampling::kNearest, georef::Resampling::kBilinear,
            georef::Resampling::kCubic}) {
        for (const double resolution : {0.7, 9.0}) {
          const std::filesystem::path path = scratch / "b.tif";
          georef::WarpScan(ramp, fit.MappingTo(sim::SampleCrs()), path, {resolution, kernel},
                           io::IfExists::kReplace);
          const image::GeoTransform grid = *image::Scan(path).OldGeoreference();
          for (const PixelPoint near : {PixelPoint{20, 20}, {95, 64}, {170, 125}}) {
            const PixelPoint cell = grid.ToPixel(*fit.ToMap(near));
            const MapPoint centre =
                grid.ToMap({std::floor(cell.x) + 0.5, std::floor(cell.y) + 0.5});
            const PixelPoint from = *fit.ToPixel(centre);
            const double allowed =
                (kernel == georef::Resampling::kNearest ? 300 : 30) * std::max(1.0, resolution / 3);
            VERIFY_NEAR(SamplesAt(path, centre)[0], 100 * (from.x - 0.5) + 200 * (from.y - 0.5),
                        allowed);
          }
        }
      }
    }
  }

  void aCancelledOrFoldedWarpLeavesNothing() {
    const Scratch scratch;
    const image::Scan scan(WriteImage(scratch / "a.tif", GDT_Byte, [](int x, int) { return x; }));
    try {
      georef::Export(scan, {PlantedPoints(), kSheet}, {}, {.geotiff = scratch / "b.tif"},
                     {nullptr, [] { return true; }});
      QFAIL("It was not cancelled.");
    } catch (const Cancelled&) {
      QVERIFY(!exists(scratch / "b.tif"));
    }
    georef::ControlPoints points = PlantedPoints();
    points.points.push_back({{110, 70}, Truth(80, 70)});
    const georef::Georeference folded(points, kSheet,
                                      {.model = fit::TransformModel::kThinPlateSpline});
    VERIFY_ERROR(georef::Export(scan, folded, {}, {.geotiff = scratch / "b.tif"}), "folds");
    QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch / ""), {}), 1);
  }

  void aFullDiskKeepsTheEarlierFile() {
#ifdef Q_OS_UNIX
    const Scratch scratch;
    const image::Scan scan(
        WriteImage(scratch / "a.tif", GDT_UInt16, [](int x, int y) { return x * x * y % 60001; }));
    const Scene<PixelSpace> marks(300, {.name = "roof", .shape = MakePolygon(kSheet)});
    std::vector<georef::ExportOptions> cases = {{.geotiff = scratch / "b.tif"},
                                                {.geotiff = scratch / "c.tif",
                                                 .warp = {
                                                   .cloud_optimized = true
                                                 } }};
    for (const char* name : {"d.gpkg", "d.geojson", "d.shp", "d.fgb", "d.csv"})
      cases.push_back({.features = scratch / name});
    std::signal(SIGXFSZ, SIG_IGN);
    for (georef::ExportOptions& options : cases) {
      const std::filesystem::path& path =
          options.geotiff.empty() ? options.features : options.geotiff;
      io::WriteFile(path, "earlier", io::IfExists::kFail);
      options.policy.if_exists = io::IfExists::kReplace;
      rlimit limit{};
      getrlimit(RLIMIT_FSIZE, &limit);
      const rlimit full{20000, limit.rlim_max};
      setrlimit(RLIMIT_FSIZE, &full);
      const QString error =
          ErrorOf([&] { georef::Export(scan, {PlantedPoints(), kSheet}, marks, options); });
      setrlimit(RLIMIT_FSIZE, &limit);
      QVERIFY2(error.contains("Cannot write"), path.c_str());
      QCOMPARE(io::ReadFile(path), "earlier");
    }
    QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch / ""), {}), 8);
#else
    QSKIP("It needs setrlimit.");
#endif
  }

  void writesAnAnnotation() {
    const std::string text = georef::FormatIiifAnnotation({PlantedPoints(), kSheet},
                                                          "https://example.org/iiif/a/info.json");
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(text));
    QCOMPARE(json["target"]["source"]["id"].toString(), "https://example.org/iiif/a");
    QCOMPARE(json["body"]["features"][1]["properties"]["resourceCoords"].toArray(),
             (QJsonArray{10, 70}));
    VERIFY_NEAR(json["body"]["features"][1]["geometry"]["coordinates"][1].toDouble(),
                io::Projection(sim::SampleCrs()).ToLonLat(Truth(10, 70)).y, 1e-9);
    VERIFY_ERROR(georef::FormatIiifAnnotation({PlantedPoints(), kSheet}, ""), "web address");
  }

  void writesVectorsInEveryUsualFormat() {
    const Scratch scratch;
    Shape<MapSpace> two = MakePolygon(Box<MapSpace>{Truth(0, 0), Truth(0, 0) + Vec2{4, 4}});
    const Shape<MapSpace> one = two;
    AddRing(two, {Truth(50, 50), Truth(51, 50), Truth(51, 51)});
    const io::OutputLayer layer{"parcels",
                                sim::SampleCrs(),
                                {{"name"}, {"fid", io::FieldType::kInteger}},
                                {{one, {"=Église", 7L}}, {two, {"b", 7L}}}};
    for (const std::string name : {"a.gpkg", "a.shp", "a.geojson", "a.fgb"}) {
      io::WriteVectors(scratch / name, {layer}, io::IfExists::kFail);
      const io::VectorData data = io::ReadVectors({.name = ToUtf8(scratch / name)});
      QCOMPARE(data.crs.Label(), "EPSG:32631");
      VERIFY_NEAR(
          Area(std::ranges::find(data.features, "=Église", &Feature<MapSpace>::name)->shape), 16,
          1e-6);
      VERIFY_NEAR(Area(std::ranges::find(data.features, "b", &Feature<MapSpace>::name)->shape), 18,
                  1e-6);
    }
    io::WriteVectors(scratch / "a.csv", {layer}, io::IfExists::kFail);
    QVERIFY(io::ReadFile(scratch / "a.csv").find("'=Église") != std::string::npos);
    VERIFY_ERROR(io::WriteVectors(scratch / "b.shp", {layer, layer}, io::IfExists::kFail),
                 "only one layer");
    VERIFY_ERROR(io::WriteVectors(scratch / "b", {layer}, io::IfExists::kFail), "Use .gpkg");
  }

  void tellsWhichWayATracingRuns() {
    const Scratch scratch;
    const Scene<MapSpace> town = sim::GenerateTown();
    sim::WriteSamplePhoto(town, sim::kSampleBox[0], scratch / "a.jpg");
    const image::Scan scan(scratch / "a.jpg");
    const Scene<PixelSpace> outlines = sim::TraceSamplePhoto(town, sim::kSampleBox[0], 15, 0);
    Scene<PixelSpace> clicks = outlines;
    for (Feature<PixelSpace>& mark : clicks) mark.shape = MakePoint(Centroid(mark.shape));
    for (const Scene<PixelSpace>& marks : {outlines, clicks}) {
      for (const image::GeoTransform way :
           {image::kRowsNegated, image::kRowsAsTheyAre,
            image::GeoTransform{{0, 1, 0, 1.0 * scan.Height(), 0, -1}}}) {
        const read::Tracing tracing = read::TracingOnScan(
            {Transformed(marks, [&](PixelPoint p) { return way.ToMap(p); })}, scan);
        QVERIFY(!tracing.is_axis_guessed);
        VERIFY_NEAR(Distance(Centroid(tracing.marks[9].shape), Centroid(marks[9].shape)), 0, 1e-6);
      }
    }
    VERIFY_ERROR(read::TracingOnScan({town}, scan), "does not lie on");
  }
};

QTEST_APPLESS_MAIN(GeoreferenceTest)
#include "georeference_test.moc"
