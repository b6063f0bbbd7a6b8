#include <gdal_priv.h>
#include <ogrsf_frmts.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>

#include "core/base/text.h"
#include "core/geo/frame/local_frame.h"
#include "core/io/gdal.h"
#include "core/io/vector/units.h"
#include "core/io/vector/vector_writer.h"
#include "core/read/drawing_reader.h"
#include "core/sim/sample.h"
#include "core/sketch/inputs.h"
#include "tests/support/saving.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;
using Json = nlohmann::json;

namespace {

CommandResult Run(std::vector<std::string> words, const std::vector<std::string>& more) {
  words.insert(words.end(), more.begin(), more.end());
  return RunRelocus(words);
}

/// The numbers of nodes and of edges.
QPoint GraphSizeNear(LonLat origin, const std::vector<std::string>& map) {
  const Scratch scratch;
  const LonLat site = LocalFrame(origin).ToLonLat({5, 0});
  const std::string sites =
      scratch.Write("sites.csv", std::format("lon,lat\n{},{}\n", site.x, site.y));
  const Json graphs = Json::parse(Run({"graphs", "--json", "--points", sites}, map).out);
  return {graphs["nodes"]["mean"].get<int>(), graphs["edges"]["mean"].get<int>()};
}

LonLat LonLatOf(const Json& pair) { return {pair[0], pair[1]}; }

bool Says(const std::string& text, const char* part) {
  return text.find(part) != std::string::npos;
}

/// "degrees" or "drawing", with a question mark if the user is told that it is a guess.
read::DrawingFile ReadDrawing(const io::VectorSource& source) {
  return read::DrawingOf(io::ReadVectors(source));
}

QString UnitsOf(Scene<MapSpace> scene, io::LayerRole role,
                io::CrsBasis basis = io::CrsBasis::kAssumed) {
  io::VectorData data{.features = std::move(scene), .crs = io::Crs::Wgs84(), .crs_basis = basis};
  io::SettleUnits({&data}, role);
  return QString(data.crs.IsSet() ? "degrees" : "drawing") +
         (data.report.assumptions.empty() ? "" : "?");
}

/// The scene as a drawing whose numbers run over about `width` from a corner.
Scene<MapSpace> Shrunk(const Scene<GroundSpace>& scene, MapPoint corner, double width) {
  const Box<GroundSpace> box = Bounds(scene);
  return Transformed(scene,
                     [&](GroundPoint p) { return corner + width / box.Size().x * (p - box.min); });
}

Scene<GroundSpace> Clicks(Scene<GroundSpace> scene) {
  for (Feature<GroundSpace>& feature : scene) feature.shape = MakePoint(Centroid(feature.shape));
  return scene;
}

}  // namespace

class LayersTest : public QObject {
  Q_OBJECT

  /// Runs index, locate, align and graphs on the town at a place, and checks each answer.
  void checkAnswers(LonLat origin, const std::string& code, const std::string& format,
                    const Habit& habit = {}, const char* warning = "") const {
    const Scratch scratch;
    const io::Crs crs(code);
    const LocalFrame frame(origin);
    const std::string name = "Город, \"é\"." + format;
    const std::vector<std::string> map =
        Save(scratch, name, Placed(mTown, origin, crs), crs, habit);
    const auto with_crs = [&](const char* option) {
      std::vector<std::string> words = map;
      if (format == "dxf" || format == "csv") words.insert(words.end(), {option, code});
      return words;
    };

    const std::string archive = ToUtf8(scratch / "Архив 'é'");
    const CommandResult indexed = Run({"index", archive}, with_crs("--crs"));
    QVERIFY2(indexed.status == 0 && Says(indexed.err, warning), indexed.err.c_str());
    const Scene<MapSpace> drawn = Transformed(mRoofs, OnPage);
    const CommandResult located = RunRelocus(
        {"locate", archive, Save(scratch, "a." + format, drawn, {}, habit)[0],
         Save(scratch, "b." + format, Placed(mRoofs, origin, crs), crs, habit)[0], "--json"});
    QVERIFY2(located.status == 0, located.err.c_str());
    for (const std::string& line : Split(located.out.substr(0, located.out.size() - 1), '\n')) {
      const Json answer = Json::parse(line);
      QVERIFY2(answer["found"], line.c_str());
      QCOMPARE(answer["candidates"][0]["matches"].size(), mRoofs.size());
    }
    const LonLat corner =
        LonLatOf(Json::parse(Split(located.out, '\n')[0])["candidates"][0]["corners"][0]);
    VERIFY_NEAR(Distance(OnPage(frame.ToGround(corner)), Bounds(drawn).min), 0, 0.5);

    const std::string bent = ToUtf8(scratch / "bent, é.gpkg");
    const std::string sketch =
        Save(scratch, "c." + format, Transformed(mPlots, OnPage), {}, habit)[0];
    const CommandResult aligned = Run({"align", "-o", bent, sketch}, with_crs("--metric-crs"));
    QVERIFY2(aligned.status == 0 && Says(aligned.err, warning), aligned.err.c_str());
    const io::VectorData result = io::ReadVectors({bent, "matched_polygons"});
    const io::Projection projection(result.crs);
    const auto middle = [&](const Shape<MapSpace>& shape) {
      return Centroid(
          Transformed(shape, [&](MapPoint p) { return frame.ToGround(projection.ToLonLat(p)); }));
    };
    // FlatGeobuf changes the order of features, and DXF has no ids.
    const Scene<MapSpace> plots = io::ReadVectors({bent, "sketch_polygons"}).features;
    for (const Scene<MapSpace>& scene : {result.features, plots}) {
      for (const Feature<GroundSpace>& plot : mPlots) {
        QVERIFY(std::ranges::any_of(scene, [&](const Feature<MapSpace>& feature) {
          return (format == "dxf" || feature.id == plot.id) &&
                 Distance(middle(feature.shape), Centroid(plot.shape)) < 0.5;
        }));
      }
    }

    if (format == "shp") return;
    const LonLat plain{3, 47};
    static const QPoint clean = GraphSizeNear(
        plain,
        Save(scratch, "clean.gpkg", Placed(mTown, plain, sim::SampleCrs()), sim::SampleCrs(), {}));
    QVERIFY(clean.x() > 30);
    QCOMPARE(GraphSizeNear(origin, with_crs("--crs")), clean);
  }

  const Scene<GroundSpace> mTown = Neighbourhood(2000);
  const Scene<GroundSpace> mRoofs = Neighbourhood(95, FeatureClass::kBuilding);
  const Scene<GroundSpace> mPlots = Neighbourhood(75, FeatureClass::kParcel);

 private slots:
  void givesOneAnswerInAnyCrsAndFormat_data() {
    QTest::addColumn<QPointF>("origin");
    QTest::addColumn<QString>("crs");
    QTest::addColumn<QString>("format");
    QTest::newRow("feet") << QPointF(-74, 40.7) << "EPSG:2263" << "shp";
    QTest::newRow("Web Mercator") << QPointF(-74, 40.7) << "EPSG:3857" << "fgb";
    QTest::newRow("UTM border") << QPointF(6, 50) << "EPSG:32631" << "dxf";
    QTest::newRow("negative axes") << QPointF(15, 50) << "EPSG:5514" << "csv";
    QTest::newRow("70 north") << QPointF(25, 70) << "EPSG:4326" << "geojson";
    QTest::newRow("70 north, equal area") << QPointF(25, 70) << "EPSG:6933" << "gpkg";
    QTest::newRow("antimeridian") << QPointF(180, -17) << "EPSG:4326" << "geojson";
    QTest::newRow("antimeridian, Web Mercator") << QPointF(180, 68) << "EPSG:3857" << "gpkg";
  }

  void givesOneAnswerInAnyCrsAndFormat() const {
    QFETCH(const QPointF, origin);
    QFETCH(const QString, crs);
    QFETCH(const QString, format);
    checkAnswers({origin.x(), origin.y()}, crs.toStdString(), format.toStdString());
  }

  void givesOneAnswerWithOddGeometries() const {
    const auto curved = [](const Geometry& geometry) {
      const OGRwkbGeometryType type =
          OGR_GT_GetCollection(OGR_GT_GetCurve(geometry->getGeometryType()));
      const Geometry odd = Forced(geometry, type);
      odd->set3D(TRUE);
      odd->setMeasured(TRUE);
      return std::vector{odd, FromWkt("POLYGON EMPTY"), Geometry()};
    };
    checkAnswers({6, 50}, "EPSG:32632", "gpkg", curved, "no usable geometry");
    const auto twice = [](const Geometry& geometry) { return std::vector{geometry, geometry}; };
    checkAnswers({6, 50}, "EPSG:32632", "geojson", twice, "Repeated features, which count once");
    const auto spiked = [](const Geometry& geometry) {
      if (wkbFlatten(geometry->getGeometryType()) != wkbPolygon) return std::vector{geometry};
      OGRLinearRing& ring = *geometry->toPolygon()->getExteriorRing();
      ring.addPoint((ring.getX(0) + ring.getX(2)) / 2, (ring.getY(0) + ring.getY(2)) / 2);
      ring.addPoint(ring.getX(0), ring.getY(0));
      ring.addPoint(ring.getX(0), ring.getY(0));
      return std::vector{geometry};
    };
    checkAnswers({6, 50}, "EPSG:32632", "fgb", spiked, "Invalid polygons repaired in the copy");
  }

  void takesADissolvedLayerApart() const {
    const Scratch scratch;
    Scene<MapSpace> one = Placed({mRoofs[0]}, {6, 50}, sim::SampleCrs());
    for (const Feature<MapSpace>& roof : Placed(mRoofs, {6, 50.01}, sim::SampleCrs()))
      one[0].shape.paths.push_back(roof.shape.paths[0]);
    std::size_t count = 0;
    io::StreamOf({Save(scratch, "a.gpkg", one, sim::SampleCrs())[0]})([&](auto&&) { ++count; }, {});
    QCOMPARE(count, mRoofs.size() + 1);
  }

  void joinsAShapeThatTheAntimeridianTears() {
    const Shape<MapSpace> torn = io::ShapeFromOgr(
        FromWkt("POLYGON((179.9 0,-179.9 0,-179.9 0.1,179.95 0.05,179.9 0.1,179.9 0))").get());
    VERIFY_NEAR(Area(torn), 0.015, 1e-9);
    QCOMPARE(Length(io::ShapeFromOgr(FromWkt("LINESTRING(-180 0,180 0)").get())), 360.0);
  }

  void tellsDrawingsFromDegrees() const {
    using enum io::LayerRole;
    for (const Scene<GroundSpace>& scene : {mRoofs, mPlots, Clicks(mRoofs), mTown}) {
      for (const io::LayerRole role : {kTracing, kSketch, kMap}) {
        for (const LonLat place : {LonLat{9.5, 47}, {0.001, 0.001}, {6.7, 0.3}, {-180, 70}})
          QCOMPARE(UnitsOf(Placed(scene, place, io::Crs::Wgs84()), role), "degrees");
        for (const double width : {1.0, 50.0, 800.0})
          QCOMPARE(UnitsOf(Shrunk(scene, {0, 0}, width), role), "drawing");
        QCOMPARE(UnitsOf(Shrunk(scene, {30, 40}, 40), role), "drawing");
      }
    }
    // Small numbers far from zero: roofs give themselves away, and so do square corners.
    QCOMPARE(UnitsOf(Shrunk(mRoofs, {66, -83}, 2), kTracing), "drawing");
    QCOMPARE(UnitsOf(Shrunk(mPlots, {10, 60}, 1), kSketch, io::CrsBasis::kDeclared), "drawing");
    QCOMPARE(UnitsOf(Shrunk(mRoofs, {10, 60}, 0.002), kTracing), "drawing?");
    QCOMPARE(UnitsOf(Shrunk(Clicks(mRoofs), {10, 60}, 1), kTracing), "drawing?");
    QCOMPARE(UnitsOf(Shrunk(Clicks(mRoofs), {10, 60}, 1), kMap), "degrees?");
    // A wide map is still a map, and one that declares its CRS is believed.
    Scene<MapSpace> wide = Placed(mPlots, {2, 43}, io::Crs::Wgs84());
    std::ranges::copy(Placed(mPlots, {7, 50}, io::Crs::Wgs84()), std::back_inserter(wide));
    QCOMPARE(UnitsOf(wide, kMap), "degrees");
    QCOMPARE(UnitsOf(Shrunk(mPlots, {0, 0}, 50), kMap, io::CrsBasis::kDeclared), "degrees");
    QCOMPARE(UnitsOf(Shrunk(mPlots, {0, 0}, 800), kMap, io::CrsBasis::kDeclared), "drawing");
  }

  void namesTheOptionThatSettlesADoubt() const {
    const Scratch scratch;
    const std::string clicks = Save(scratch, "a.geojson", Shrunk(Clicks(mRoofs), {10, 60}, 1))[0];
    const read::DrawingFile guessed = ReadDrawing({clicks});
    QCOMPARE(guessed.report.Diagnostics().at(0).remedy, Remedy::kDeclareDegrees);
    const read::DrawingFile degrees = ReadDrawing({.name = clicks, .crs = io::Crs::Wgs84()});
    QVERIFY(degrees.report.Diagnostics().empty() && Bounds(degrees.drawing).Size().x > 50'000);

    const auto warnings = [&](const std::vector<std::string>& options) {
      return Run({"align", clicks, clicks}, options).err;
    };
    QVERIFY(Says(warnings({}), "--sketch-crs EPSG:4326") &&
            Says(warnings({}), "--metric-crs none"));
    QCOMPARE(warnings({"--sketch-crs", "none", "--metric-crs", "none"}), "");
  }

  void refusesAMapWithNoCrsOrAWrongOne() const {
    const Scratch scratch;
    const auto error = [&](const std::string& name, const Scene<MapSpace>& scene,
                           const io::Crs& crs) {
      const io::VectorSource source{Save(scratch, name, scene, crs)[0]};
      return ErrorOf([&] { io::StreamOf(source)([](auto&&) {}, {}); });
    };
    const Scene<MapSpace> degrees = Placed(mRoofs, {3, 47}, io::Crs::Wgs84());
    QVERIFY(error("a.gpkg", degrees, {}).contains("\"export\" of"));
    QVERIFY(Says(
        RunRelocus({"index", ToUtf8(scratch / "archive"), Save(scratch, "b.dxf", degrees)[0]}).err,
        "Give it one. Use --crs."));
    QVERIFY(error("c.gpkg", degrees, io::Crs("EPSG:2154")).contains("do not fit EPSG:2154"));
    QVERIFY(error("d.geojson", Shrunk(mRoofs, {0, 0}, 50), {}).contains("do not fit EPSG:4326"));
    const std::array map = {
        io::VectorSource{Save(scratch, "e.dxf", Transformed(mPlots, OnPage))[0]}};
    QVERIFY(Says(sketch::ReadMap(map).report.Diagnostics().at(0).text, "\"e\" has no coordinate"));
  }

  void cornersAreThoseOfAllThatTheFileHolds() {
    const Scratch scratch;
    const read::DrawingFile file =
        ReadDrawing({scratch.Write("a.csv",
                                   "WKT;tunnel\nLINESTRING(300 0,400 50);\n"
                                   "LINESTRING(300 0,900 700);yes\n")});
    QCOMPARE(file.drawing.size(), 1U);
    QCOMPARE(file.corners[2], (DrawingPoint{900, 700}));
  }

  void bringsSketchLayersIntoOneCrs() const {
    std::vector<sketch::InputLayer> layers;
    for (const char* code : {"EPSG:4326", "EPSG:3857"}) {
      const io::Crs crs(code);
      layers.push_back({code, {Placed({mRoofs[layers.size()]}, {9, 47}, crs), crs}});
    }
    const Scene<DrawingSpace> drawn = sketch::SketchOf(layers).features;
    VERIFY_NEAR(Distance(Centroid(drawn[0].shape), Centroid(drawn[1].shape)),
                Distance(Centroid(mRoofs[0].shape), Centroid(mRoofs[1].shape)), 0.01);
  }

  void carriesHeightsMeasuresAndAttributes() const {
    using enum io::FieldType;
    const Scratch scratch;
    io::OutputLayer drawn{
        "drawn",
        {},
        {{"id"}, {"type"}, {"name"}, {"seen", kDate}, {"sold", kBoolean}, {"ha", kReal}}};
    const auto add = [&](const std::string& id, const std::string& type, const Geometry& geometry) {
      drawn.rows.push_back(
          {{}, {id, type, "=1+1, <b>'; DROP", "2021-03-04", std::int64_t{1}, 0.25}, geometry});
    };
    for (const Feature<MapSpace>& plot : Transformed(mPlots, OnPage))
      add("s" + plot.id, "parcel", io::ShapeToOgr(plot.shape));
    add("copy", "parcel", io::ShapeToOgr(Transformed(mPlots[0].shape, OnPage)));
    add("contour", "",
        FromWkt("LINESTRING ZM(880 880 7 0,920 880 7 40,900 920 7 80,880 880 7 120)"));
    io::WriteVectors(scratch / "sketch.gpkg", {drawn}, io::IfExists::kFail);
    Scene<MapSpace> map = Placed(mPlots, {3, 47}, sim::SampleCrs());
    map.emplace_back(map[1]).id = "twin";

    const CommandResult run = RunRelocus(
        {"align", ToUtf8(scratch / "sketch.gpkg"),
         Save(scratch, "map.gpkg", map, sim::SampleCrs())[0], "--pin", "s" + mPlots[1].id + "=twin",
         "--json", "-o", ToUtf8(scratch / "out.gpkg"), "--csv", ToUtf8(scratch / "out.csv")});
    QVERIFY2(run.status == 0, run.err.c_str());
    const Json matches = Json::parse(run.out)["matches"];
    QVERIFY(matches[1]["metric"][0] == "twin");
    QVERIFY(matches.back()["sketch"] == "copy" && matches.back()["metric"][0] == mPlots[0].id);
    QVERIFY(Says(io::ReadFile(scratch / "out.csv"), ",\"'=1+1, <b>'; DROP\","));

    const io::GdalScope scope;
    const io::Dataset output = io::OpenDataset(ToUtf8(scratch / "out.gpkg"), GDAL_OF_VECTOR);
    QCOMPARE(output->GetLayerByName("sketch_polygons")->GetFeatureCount(), std::ssize(mPlots) + 1);
    const OGRFeatureUniquePtr contour(output->GetLayerByName("sketch_lines")->GetNextFeature());
    const OGRLineString& line = *contour->GetGeometryRef()->toLineString();
    for (int i = 1; i < line.getNumPoints(); ++i)
      QVERIFY(line.getZ(i) == 7 && line.getM(i) > line.getM(i - 1));
    QCOMPARE(line.getM(line.getNumPoints() - 1), 120.0);
    QCOMPARE(contour->GetFieldAsString("name"), "=1+1, <b>'; DROP");
    QCOMPARE(contour->GetFieldAsString("seen"), "2021/03/04");
    QCOMPARE(contour->GetFieldDefnRef(contour->GetFieldIndex("seen"))->GetType(), OFTDate);
    QCOMPARE(contour->GetFieldDefnRef(contour->GetFieldIndex("sold"))->GetSubType(), OFSTBoolean);
    QCOMPARE(contour->GetFieldAsDouble("ha"), 0.25);
  }

  void readsAShapefileInItsEncoding() const {
    const Scratch scratch;
    Scene<MapSpace> roofs = Placed({mRoofs[0]}, {15, 50}, sim::SampleCrs());
    roofs[0].type = "KULNA-R";
    const std::filesystem::path path =
        PathFromUtf8(Save(scratch, "a.shp", roofs, sim::SampleCrs())[0]);
    std::filesystem::remove(std::filesystem::path(path).replace_extension(".cpg"));
    std::string table = io::ReadFile(std::filesystem::path(path).replace_extension(".dbf"));
    table.replace(table.find("KULNA-R"), 7, "K\xD9LNA-\xD8");
    io::WriteFile(std::filesystem::path(path).replace_extension(".dbf"), table,
                  io::IfExists::kReplace);

    io::VectorSource source{ToUtf8(path)};
    source.attributes.classes =
        source.attributes.classes.WithType("kůlna-ř", FeatureClass::kBuilding);
    const std::vector<Diagnostic> warnings = io::StreamOf(source)([](auto&&) {}, {}).Diagnostics();
    QVERIFY(Says(warnings.at(0).text, "unknown type: \"K"));
    QCOMPARE(warnings.at(1).remedy, Remedy::kSetEncoding);
    source.encoding = "CP1250";
    const Feature<MapSpace> shed = io::ReadVectors(source).features.at(0);
    QCOMPARE(shed.type, "KŮLNA-Ř");
    QCOMPARE(shed.feature_class, FeatureClass::kBuilding);
    source.encoding = "Czech";
    VERIFY_ERROR(io::ReadVectors(source), "not a known encoding");
  }

  void readsPackedFilesAndLeavesNothingBeside() const {
    const Scratch scratch;
    const Scratch packed;
    const io::GdalScope scope;
    const Scene<MapSpace> roofs = Placed(mRoofs, {3, 47}, sim::SampleCrs());
    const std::string shapefile = Save(scratch, "a.shp", roofs, sim::SampleCrs())[0];
    const auto copy = [](const std::string& from, const std::string& to) {
      return VSICopyFile(from.c_str(), to.c_str(), nullptr, -1, nullptr, nullptr, nullptr) == 0;
    };
    for (const std::string extension : {"shp", "shx", "dbf", "prj"}) {
      QVERIFY(copy(shapefile.substr(0, shapefile.size() - 3) + extension,
                   "/vsizip/" + ToUtf8(packed / "a.zip") + "/data/a." + extension));
    }
    QVERIFY(copy(Save(scratch, "a.geojson", roofs, sim::SampleCrs())[0],
                 "/vsigzip/" + ToUtf8(packed / "a.json.gz")));
    QVERIFY(copy(Save(scratch, "a.gml", roofs, sim::SampleCrs())[0], ToUtf8(packed / "a.gml")));
    for (const char* name : {"a.zip", "a.json.gz", "a.gml"}) {
      const io::VectorData data = io::ReadVectors({ToUtf8(packed / name)});
      QCOMPARE(data.features.size(), roofs.size());
      QCOMPARE(data.crs.Label(), "EPSG:32631");
    }
    QCOMPARE(std::distance(std::filesystem::directory_iterator(packed / ""), {}), 3);
  }

  void readsCurvesInGmlAndAnyGeometryField() {
    const Scratch scratch;
    const io::VectorData data = io::ReadVectors({scratch.Write(
        "bgt.gml",
        "<c:Model xmlns:c='urn:c' xmlns:gml='http://www.opengis.net/gml'>"
        "<gml:featureMember><c:Buildings><c:geometrie2d><gml:MultiSurface><gml:surfaceMember><gml:"
        "Polygon><gml:exterior><gml:Ring>"
        "<gml:curveMember><gml:Curve><gml:segments><gml:Arc><gml:posList>0 0 10 10 20 "
        "0</gml:posList></gml:Arc>"
        "<gml:LineStringSegment><gml:posList>20 0 0 "
        "0</gml:posList></gml:LineStringSegment></gml:segments></gml:Curve></gml:curveMember>"
        "</gml:Ring></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></"
        "c:geometrie2d></c:Buildings></gml:featureMember></c:Model>")});
    QCOMPARE(data.features.at(0).feature_class, FeatureClass::kBuilding);
    VERIFY_NEAR(Area(data.features[0].shape), 157.08, 0.3);

    OGRFeatureDefn definition("two");
    definition.Reference();
    definition.AddGeomFieldDefn(std::make_unique<OGRGeomFieldDefn>("second", wkbPoint));
    OGRFeature row(&definition);
    row.SetGeomFieldDirectly(1, new OGRPoint(4, 5));
    QCOMPARE(io::GeometryOf(row)->toPoint()->getY(), 5.0);
  }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
