#include <gdal_priv.h>
#include <ogrsf_frmts.h>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/image/scan.h"
#include "core/io/gdal.h"
#include "core/io/svg/svg_reader.h"
#include "core/jobs/align_job.h"
#include "tests/sketch/scenes.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::sketch;
using namespace relocus::test;

namespace {

io::SvgDrawing Svg(const std::string& body, const std::string& head = "") {
  const Scratch scratch;
  return io::ReadSvg(PathFromUtf8(scratch.Write(
      "a.svg", std::format("{}<svg viewBox='0 0 200 100' width='210mm'>{}</svg>", head, body))));
}

Shape<DrawingSpace> PathShape(const std::string& data) {
  return Svg(std::format("<path d='{}'/>", data)).features.at(0).shape;
}

bool HasBounds(const Shape<DrawingSpace>& shape, DrawingPoint min, DrawingPoint max) {
  return Distance(Bounds(shape).min, min) < 0.1 && Distance(Bounds(shape).max, max) < 0.1;
}

/// The files of a simulated village, whose origin is at a place in a CRS.
struct Village {
  explicit Village(const std::string& crs = "EPSG:32737", LonLat origin = {36.9, -2.3},
                   const std::string& format = "gpkg")
      : frame(origin), projection(io::Crs(crs)), map(ToUtf8(scratch / ("map." + format))) {
    io::OutputLayer surveyed{"cadastre", io::Crs(crs), {{"id"}, {"type"}}, {}};
    for (const auto& feature : scene.map) {
      surveyed.rows.push_back({Transformed(feature.shape, [&](MapPoint p) { return OnMap(p); }),
                               {feature.id, feature.type}});
    }
    io::WriteVectors(PathFromUtf8(map), {surveyed}, io::IfExists::kFail);
    io::OutputLayer drawn{
        "drawn", {}, {{"id"}, {"type"}, {"owner"}, {"cattle", io::FieldType::kInteger}}, {}};
    for (const auto& feature : scene.sketch) {
      const std::shared_ptr<OGRGeometry> geometry =
          io::ShapeToOgr(Transformed(feature.shape, kRelabel<MapSpace>));
      if (feature.type == "well") geometry->toPoint()->setZ(-12);
      drawn.rows.push_back({{}, {feature.id, feature.type, "=Åsa <b>", std::int64_t{7}}, geometry});
    }
    io::WriteVectors(PathFromUtf8(sketch), {drawn}, io::IfExists::kFail);
  }

  MapPoint OnMap(MapPoint ground) const {
    return projection.ToMap(frame.ToLonLat(kRelabel<GroundSpace>(ground)));
  }
  double MetresFromWell(MapPoint point) const {
    return GroundDistance(projection.ToLonLat(point), projection.ToLonLat(OnMap(Well())));
  }
  MapPoint Well() const { return Centroid(scene.true_shapes[scene.sketch.size() - 2]); }
  std::string File(const std::string& name) const { return ToUtf8(scratch / name); }

  Scratch scratch;
  sim::SimulatedCase scene = sim::SimulateVillage(5, 2);
  LocalFrame frame;
  io::Projection projection;
  std::string map;
  std::string sketch = File("sketch.geojson");
};

}  // namespace

class JobTest : public QObject {
  Q_OBJECT

 private slots:
  void readsBasicShapesThroughTransforms() {
    const io::SvgDrawing drawing = Svg(
        "<g transform='translate(10,20)'><g transform='scale(2) rotate(90 5 5)'><rect width='10' "
        "height='4'/></g></g>"
        "<circle cx='50%' cy='50' r='1e1'/><ellipse cx='0' cy='0' rx='1in' ry='5'/>"
        "<line x1='1' y1='2' x2='3' y2='4' transform='matrix(1 0 0 1 5 5),skewX(45)'/>"
        "<polyline points='0,0 5,0 5,5'/><polygon points='0 0,5 0,5 5'/>"
        "<defs><path id='p' d='M0 0h4v4z'/></defs><use id='copy' xlink:href='#p' x='30'/>"
        "<svg x='100' width='20' height='10' viewBox='0 0 1 1'><rect width='1' height='1'/></svg>"
        "<g style='opacity:1; display: none'><rect width='9' height='9'/></g><text>x</text>");
    const Scene<DrawingSpace>& shapes = drawing.features;
    QCOMPARE(Count(shapes), 8);
    QVERIFY(HasBounds(shapes[0].shape, {22, -40}, {30, -20}));
    QVERIFY(HasBounds(shapes[1].shape, {90, -60}, {110, -40}));
    QVERIFY(HasBounds(shapes[2].shape, {-96, -5}, {96, 5}));
    QVERIFY(HasBounds(shapes[3].shape, {8, -9}, {12, -7}));
    QCOMPARE(shapes[4].shape.kind, ShapeKind::kLine);
    QCOMPARE(Area(shapes[5].shape), 12.5);
    QCOMPARE(shapes[6].id, "copy");
    QVERIFY(HasBounds(shapes[6].shape, {30, -4}, {34, 0}));
    QVERIFY(HasBounds(shapes[7].shape, {105, -10}, {115, 0}));
    QVERIFY(drawing.paper.min == (DrawingPoint{0, -100}));
  }

  void readsPaths() {
    QCOMPARE(Area(PathShape("m1,1 10-0 0 10-10,0z")), 100.0);
    QCOMPARE(Area(PathShape("M0 0H10V10H0L0 0")), 100.0);
    QCOMPARE(Area(PathShape("M0 0h10v10h-10zm2 2h2v2h-2z")), 96.0);
    QVERIFY(HasBounds(PathShape("M0 0C0 40 40 40 40 0s40-40 40 0"), {0, -30}, {80, 30}));
    QVERIFY(HasBounds(PathShape("M0 0Q20 40 40 0t40 0"), {0, -20}, {80, 20}));
    QVERIFY(HasBounds(PathShape("M0 0a10 10 0 0120 0"), {0, 0}, {20, 10}));
    QVERIFY(HasBounds(PathShape("M0 0A10 10 0 1 0 10 10"), {-10, -20}, {10, 0}));
    QVERIFY(HasBounds(PathShape("M0 0A2 1 90 0 0 0 40"), {-10, -40}, {0, 0}));
    QCOMPARE(Length(PathShape("M.5.5l3 4L oops")), 5.0);
    QVERIFY(Svg("<path d='M0 0L1e308 1e308' transform='scale(1e9)'/><path d='M1 1'/><rect/>")
                .features.empty());
  }

  void takesTypesFromEachEditor() {
    const io::SvgDrawing drawing =
        Svg("<g id='layer1' inkscape:label='Rivers'><g id='g12'><path d='M0 0h5'/></g>"
            "<path id='f1' name='Ol Doinyo' smart_skema_type='Mountain' d='M0 0h5v5z'/></g>"
            "<g id='x' data-name='ROAD'><circle r='5' fill='none'/></g>"
            "<g id='water_x5F_tank'><rect id='&tank;' width='1' height='1' name='&outside;'/></g>",
            "<!DOCTYPE svg [<!ENTITY t 'ta'><!ENTITY tank \"&t;nk\"><!ENTITY outside SYSTEM "
            "'a.svg'>]>");
    const Scene<DrawingSpace>& features = drawing.features;
    QCOMPARE(features[0].feature_class, FeatureClass::kRiver);
    QCOMPARE(features[1].feature_class, FeatureClass::kMountain);
    QCOMPARE(features[1].name, "Ol Doinyo");
    QCOMPARE(features[2].shape.kind, ShapeKind::kLine);
    QCOMPARE(features[3].type, "water_tank");
    QCOMPARE(features[3].id, "tank");
    QCOMPARE(features[3].name, "&outside;");
  }

  void refusesRunawayDrawings() {
    std::string entities = "<!ENTITY e0 'ha'>";
    std::string copies = "<defs><g id='u0'/>";
    std::string nest;
    for (int i = 1; i <= 30; ++i) {
      entities += std::format("<!ENTITY e{0} '&e{1};&e{1};'>", i, i - 1);
      copies += std::format("<g id='u{0}'><use href='#u{1}'/><use href='#u{1}'/></g>", i, i - 1);
      nest = std::format("<g><g><g><g>{}</g></g></g></g>", nest);
    }
    VERIFY_ERROR(Svg("<rect id='&e30;'/>", "<!DOCTYPE svg [" + entities + "]>"),
                 "entities expand too far");
    VERIFY_ERROR(Svg(copies + "</defs><use href='#u30'/>"), "more than 200000 elements");
    VERIFY_ERROR(Svg("<g id='g'><use href='#g'/></g>"), "nested");
    VERIFY_ERROR(Svg(nest), "nested");
    VERIFY_ERROR(Svg("<g>"), "damaged");
  }

  void survivesDamagedDrawings() {
    const std::string whole =
        "<g id='a_x5F_b' transform='rotate(9 1 2)scale(2)'><path id='p' d='M1 1h9v9zm2 2a1 2 3 0 1 "
        "4 5c1 2 3 4 5 6t1 1z'/>"
        "<use href='#p' x='3mm'/><polygon points='0,0 5,0 0,5 5,5'/></g>";
    const std::string_view signs = "0123456789.-e ,()#zMaAsQ";
    const Scratch scratch;
    std::mt19937 random(1);
    std::size_t features = 0;
    for (int round = 0; round < 300; ++round) {
      std::string body = whole;
      for (int i = 0; i < 3; ++i) body[random() % body.size()] = signs[random() % signs.size()];
      ErrorOf([&] {
        features += io::ReadSvg(PathFromUtf8(scratch.Write("a.svg", "<svg>" + body + "</svg>")))
                        .features.size();
      });
    }
    QVERIFY(features > 100);
  }

  void writesTheResult() {
    const Village village;
    const CommandResult run =
        RunRelocus({"align", village.sketch, village.map, "--json", "-o", village.File("out.gpkg"),
                    "--csv", village.File("out.csv")});
    QCOMPARE(run.status, 0);
    const nlohmann::json json = nlohmann::json::parse(run.out);
    QVERIFY(json["verdict"] == "aligned");
    for (const Pair pair : village.scene.truth)
      QVERIFY(json["matches"][pair.sketch]["metric"][0] == village.scene.map[pair.map].id);
    QVERIFY(io::ReadFile(village.scratch / "out.csv")
                .starts_with("sketch_id,metric_id,rank,status,confidence"));

    const io::GdalScope scope;
    const io::Dataset output = io::OpenDataset(village.File("out.gpkg"), GDAL_OF_VECTOR);
    const OGRFeatureUniquePtr well(output->GetLayerByName("sketch_points")->GetNextFeature());
    const OGRPoint& point = *well->GetGeometryRef()->toPoint();
    VERIFY_NEAR(village.MetresFromWell({point.getX(), point.getY()}), 0, 1.5);
    QCOMPARE(point.getZ(), -12.0);
    QCOMPARE(well->GetFieldAsString("match_status"), "unmatched");
    OGRLayer& parcels = *output->GetLayerByName("matched_polygons");
    QCOMPARE(parcels.GetSpatialRef()->GetAuthorityCode(nullptr), "32737");
    const OGRFeatureUniquePtr parcel(parcels.GetNextFeature());
    QCOMPARE(parcel->GetFieldAsString("owner"), "=Åsa <b>");
    QCOMPARE(parcel->GetFieldAsInteger("cattle"), 7);
    QCOMPARE(output->GetLayerByName("links")->GetFeatureCount(), Count(village.scene.truth));
    QCOMPARE(output->GetLayerByName("matches")->GetFeatureCount(), Count(village.scene.sketch));
  }

  void givesOneAnswerInAnyCrs() {
    const std::vector<std::tuple<std::string, LonLat, std::string>> places = {
        {"EPSG:4326", {25, 70}, "geojson"},
        {"EPSG:4326", {179.998, -17}, "gpkg"},
        {"EPSG:3857", {25, 70}, "fgb"},
        {"EPSG:2263", {-74, 40.7}, "gpkg"}};
    for (const auto& [crs, origin, format] : places) {
      const Village village(crs, origin, format);
      const std::array map = {io::VectorSource{village.map}};
      const jobs::AlignReport report =
          jobs::RunAlignJob(ReadSketch({village.sketch}), ReadMap(map),
                            {.outputs = {.layers = village.scratch / "o.gpkg"}});
      for (const Pair pair : village.scene.truth) {
        QCOMPARE(report.session->Map().features[report.alignment.matches[pair.sketch].map.at(0)].id,
                 village.scene.map[pair.map].id);
      }
      const io::VectorData points = io::ReadVectors({village.File("o.gpkg"), "sketch_points"});
      VERIFY_NEAR(village.MetresFromWell(Centroid(points.features[0].shape)), 0, 1.5);
    }
  }

  void joinsLayersWhoseIdsRepeat() {
    const InputLayer parcels{"parcels", {{Block("1", {0, 0}, {5, 5})}, io::Crs("EPSG:3857")}};
    const MapData map = MapOf(
        {parcels,
         {"roads",
          {{Line("1", {{0, 0}, {0.001, 0}}), Line("1", {{0, 0}, {0, 0.001}})}, io::Crs::Wgs84()}}});
    QCOMPARE(map.features[1].id, "roads:1");
    QCOMPARE(map.features[2].id, "roads:1#2");
    VERIFY_NEAR(Length(map.features[1].shape), 111.32, 0.01);
    VERIFY_ERROR(MapOf({parcels, {"loose", {{Line("9", {{0, 0}, {1, 1}})}}}}),
                 "\"loose\" has no coordinate reference system");
  }

  void warpsTheScan() {
    // The scan is white, but for a black dot where the sketch has the well.
    const Village village;
    constexpr int kSide = 600;
    const DrawingPoint dot = Centroid(village.scene.sketch[village.scene.sketch.size() - 2].shape);
    std::string pixels;
    for (int row = 0; row < kSide; ++row) {
      for (int column = 0; column < kSide; ++column) {
        pixels += Distance({2.0 * column + 1, 2.0 * (kSide - row) - 1}, dot) < 10 ? '\0' : '\xff';
      }
    }
    const std::string scan =
        village.scratch.Write("scan.pgm", std::format("P5 {0} {0} 255\n{1}", kSide, pixels));
    const CommandResult run =
        RunRelocus({"align", village.sketch, village.map, "--scan", scan, "--scan-extent",
                    "0,0,1200,1200", "--geotiff", village.File("scan.tif")});
    QVERIFY2(run.status == 0, run.err.c_str());
    const image::Scan warped(village.scratch / "scan.tif");
    const auto grey = [&](MapPoint point) {
      const PixelPoint exact = warped.OldGeoreference().value().ToPixel(point);
      const PixelPoint pixel{std::floor(exact.x), std::floor(exact.y)};
      return warped.Render({pixel, pixel + Vec2{1, 1}}, 1, 1).bytes[0];
    };
    QCOMPARE(grey(village.OnMap(village.Well())), 0);
    QCOMPARE(grey(village.OnMap(village.Well() + Vec2{10, 0})), 255);
  }

  void measuresEachIteration() {
    const Village village;
    std::string truth = "sketch_id,metric_id\n";
    for (const auto [drawn, real] : village.scene.truth)
      truth += std::format("s{},m{}\n", drawn + 1, real + 1);
    const std::vector<std::string> start = {"align", village.sketch, village.map, "--truth",
                                            village.scratch.Write("truth.csv", truth)};
    QVERIFY(
        QString::fromStdString(RunRelocus(start).out).contains("precision 1.000, recall 1.000"));
    std::vector<std::string> tabu = start;
    tabu.insert(tabu.end(), {"--method", "tabu", "--iterations", "25", "--history",
                             village.File("history.csv")});
    QCOMPARE(RunRelocus(tabu).status, 0);
    const std::vector<std::string> lines =
        Split(io::ReadFile(village.scratch / "history.csv"), '\n');
    QCOMPARE(lines[0], "iteration,seconds,right,wrong,missed,precision,recall");
    QVERIFY(lines.at(25).starts_with("25,"));
  }

  void failsClearlyAndLosesNothing() {
    const Village village;
    const auto error = [&](std::vector<std::string> words) {
      words.insert(words.begin(), {"align", village.sketch, village.map});
      const CommandResult run = RunRelocus(words);
      return run.status == 0 ? QString() : QString::fromStdString(run.err);
    };
    const std::string before = io::ReadFile(PathFromUtf8(village.map));
    QVERIFY(!error({"-o", village.map, "--overwrite"}).isEmpty());
    QVERIFY(io::ReadFile(PathFromUtf8(village.map)) == before);
    QVERIFY(error({"--pin", "s1"}).contains("SKETCH_ID=METRIC_ID"));
    QVERIFY(error({"--pin", "s1=nothing"}).contains("no feature \"nothing\""));
    QVERIFY(error({"--method", "magic"}).contains("magic not in {elastic,"));
    QVERIFY(error({"--extent", "0,0,1,1"}).contains("no features in the extent"));

    Box<MapSpace> elsewhere;
    for (const MapPoint corner : {MapPoint{-50, -50}, MapPoint{750, 10}})
      elsewhere.Extend(village.OnMap(corner));
    const std::string extent = std::format("{},{},{},{}", elsewhere.min.x, elsewhere.min.y,
                                           elsewhere.max.x, elsewhere.max.y);
    QVERIFY(
        error({"--extent", extent, "-o", village.File("guess.gpkg")}).contains("was not written"));
    QVERIFY(!std::filesystem::exists(village.scratch / "guess.gpkg"));
  }

  void loadsNativeFiles() {
    SKIP_WITHOUT_SHARED_DATA();
    const std::filesystem::path native = SharedPath("data/sketches/native");
    const SketchData drawing = ReadSketch({ToUtf8(native / "smartskema/sample.svg")});
    QCOMPARE(Count(drawing.features), 23);
    QCOMPARE(drawing.features[0].type, "river");
    const std::array ranch = {
        io::VectorSource{ToUtf8(native / "smartskema/metric_map_v5.geojson")}};
    QVERIFY(ReadMap(ranch).crs.IsGeographic());
    QVERIFY(jobs::RunAlignJob(drawing, ReadMap(ranch), {}).alignment.verdict != Verdict::kAligned);
    for (const std::string name : {"1b", "3a"}) {
      const std::filesystem::path folder = native / ("sketchmapia-study-" + name);
      const std::array map = {io::VectorSource{ToUtf8(folder / "basemap.geojson")}};
      const jobs::AlignReport report = jobs::RunAlignJob(
          ReadSketch({ToUtf8(folder / std::format("sketchMap{}.jpg.geojson", name))}), ReadMap(map),
          {.truth = folder / "alignment.json"});
      QVERIFY(report.accuracy->Recall() > 0.85);
    }
  }
};

QTEST_APPLESS_MAIN(JobTest)
#include "align_job_test.moc"
