#include "core/io/vector/vector_reader.h"

#include "core/base/text.h"
#include "core/geo/frame/local_frame.h"
#include "core/io/vector/vector_writer.h"
#include "tests/support/support.h"

using namespace relocus;

namespace {

Scene<LonLatSpace> StreamAll(const io::VectorSource& source) {
  Scene<LonLatSpace> scene;
  io::StreamOf(source)([&](Feature<LonLatSpace>&& feature) { scene.push_back(std::move(feature)); },
                       {});
  return scene;
}

/// The class that a row gets, or "ignored". `attributes` is like "a=1;b=2".
QString ClassOf(const std::string& layer, const std::string& attributes, ShapeKind kind,
                const io::AttributeOptions& options = {}) {
  std::vector<std::string> names;
  std::vector<std::string> values;
  for (const std::string& pair : Split(attributes, ';')) {
    names.push_back(pair.substr(0, pair.find('=')));
    values.push_back(pair.substr(pair.find('=') + 1));
  }
  const Shape<MapSpace> square = MakePolygon(Box<MapSpace>{{0, 0}, {9, 9}});
  io::ReadReport report;
  const auto feature =
      io::FeatureMapper(layer, names, options)
          .Map(1, [&](int field) { return values[field]; }, {kind, square.paths}, false, report);
  return feature ? QString::fromStdString(std::string(ClassName(feature->feature_class)))
                 : "ignored";
}

}  // namespace

class VectorReaderTest : public QObject {
  Q_OBJECT

 private slots:
  void knowsCommonDataSets() {
    using enum ShapeKind;
    QCOMPARE(ClassOf("gis_osm_roads_free_1", "fclass=service;tunnel=F", kLine), "track");
    QCOMPARE(ClassOf("gis_osm_roads_free_1", "fclass=primary;tunnel=T", kLine), "ignored");
    QCOMPARE(ClassOf("gis_osm_buildings_a_free_1", "fclass=building;type=service", kPolygon),
             "building");
    QCOMPARE(ClassOf("gis_osm_buildings_a_free_1", "fclass=building;type=church", kPolygon),
             "religious");
    QCOMPARE(ClassOf("gis_osm_water_a_free_1", "fclass=river", kPolygon), "water");
    QCOMPARE(ClassOf("gis_osm_railways_free_1", "fclass=tram", kLine), "railway");
    QCOMPARE(ClassOf("gis_osm_pois_a_free_1", "fclass=school", kPolygon), "ignored");
    QCOMPARE(ClassOf("BATI_INDIFFERENCIE", "HAUTEUR=6", kPolygon), "building");
    QCOMPARE(ClassOf("BATI_REMARQUABLE", "NATURE=Château", kPolygon), "castle");
    QCOMPARE(ClassOf("BATI_REMARQUABLE", "NATURE=Fort, blockhaus, casemate", kPolygon), "fort");
    QCOMPARE(ClassOf("ROUTE", "NATURE=Route à 1 chaussée;POS_SOL=0", kLine), "road");
    QCOMPARE(ClassOf("troncon_de_route", "nature=Route empierrée", kLine), "track");
    QCOMPARE(ClassOf("troncon_de_route", "nature=Bretelle;position_par_rapport_au_sol=-1", kLine),
             "ignored");
    QCOMPARE(ClassOf("batiment", "nature=Indifférenciée;usage_1=Religieux", kPolygon), "religious");
    QCOMPARE(ClassOf("troncon_hydrographique", "nature=Ecoulement naturel", kLine), "river");
    QCOMPARE(ClassOf("segment", "subtype=road;class=footway", kLine), "path");
    QCOMPARE(ClassOf("segment", "subtype=rail;class=standard_gauge", kLine), "railway");
    QCOMPARE(ClassOf("part-00012", "subtype=residential;class=;has_parts=0", kPolygon), "building");
    QCOMPARE(ClassOf("Parcels", "owner=x", kPolygon), "parcel");
    QCOMPARE(ClassOf("export", "TYPE= Olopololi ", kPolygon), "olopololi");
    QCOMPARE(ClassOf("export", "Type=Straße", kLine), "road");
    QCOMPARE(ClassOf("entities", "Layer=BUILDING-OUTLINES", kLine), "building");
    QCOMPARE(ClassOf("export", "type=shamba", kPolygon), "unknown");
  }

  void takesAUsersRulesFirst() {
    const test::Scratch scratch;
    io::AttributeOptions options;
    options.classes = options.classes.WithFile(PathFromUtf8(
        scratch.Write("own.csv",
                      "\xEF\xBB\xBF"
                      "Class;layer;conditions\r\n\r\nparcel;*;kind=Shamba|house\r\n")));
    QCOMPARE(ClassOf("export", "type=shamba", ShapeKind::kPolygon, options), "parcel");
    QCOMPARE(ClassOf("export", "type=house", ShapeKind::kPolygon, options), "parcel");
    VERIFY_ERROR(
        options.classes.WithFile(PathFromUtf8(scratch.Write("bad.csv", "road,*\nstret,*\n"))),
        "line 2");
  }

  void readsOpenStreetMap() {
    const test::Scratch scratch;
    const Scene<LonLatSpace> scene =
        StreamAll({scratch.Write("map.osm", R"(<?xml version="1.0"?><osm version="0.6">
      <node id="1" lat="47" lon="9"/><node id="2" lat="47" lon="9.001"/><node id="3" lat="47.001" lon="9.001"/>
      <node id="4" lat="47.002" lon="9"><tag k="place" v="village"/><tag k="name" v="Übach"/></node>
      <way id="7"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="1"/><tag k="building" v="yes"/><tag k="amenity" v="townhall"/></way>
      <way id="8"><nd ref="1"/><nd ref="4"/><tag k="highway" v="residential"/></way>
      <way id="9"><nd ref="2"/><nd ref="4"/><tag k="highway" v="primary"/><tag k="tunnel" v="yes"/></way></osm>)")});
    std::map<std::string, std::string> classes;
    for (const Feature<LonLatSpace>& feature : scene)
      classes[feature.id + feature.name] = ClassName(feature.feature_class);
    QCOMPARE(classes, (std::map<std::string, std::string>{
                          {"4Übach", "place"}, {"7", "town_hall"}, {"8", "road"}}));
  }

  void givesTheSameGroundInEveryCrsAndFormat() {
    const test::Scratch scratch;
    const LocalFrame frame({-73.99, 40.75});
    const Shape<GroundSpace> roof = MakePolygon(Box<GroundSpace>{{0, 0}, {30, 12}});
    int count = 0;
    for (const std::string code : {"EPSG:4326", "EPSG:2263", "EPSG:3857", "EPSG:32618"}) {
      for (const std::string extension : {"gpkg", "fgb", "geojson"}) {
        const io::Projection projection{io::Crs(code)};
        const auto path = scratch / std::format("buildings {}.{}", ++count, extension);
        const Shape<MapSpace> shape = Transformed(
            roof, [&](GroundPoint point) { return projection.ToMap(frame.ToLonLat(point)); });
        io::WriteVectors(path, {{"buildings", io::Crs(code), {}, {{shape}}}}, io::IfExists::kFail);
        const Shape<GroundSpace> back =
            Transformed(StreamAll({ToUtf8(path)}).at(0).shape,
                        [&](LonLat point) { return frame.ToGround(point); });
        VERIFY_NEAR(Area(back), 360, 0.5);
        VERIFY_NEAR(Distance(Centroid(back), {15, 6}), 0, 0.02);
      }
    }
  }

  void repairsAndCountsOddGeometries() {
    const test::Scratch scratch;
    const std::string path = scratch.Write(
        "parcels.csv",
        "id,WKT\n"
        "tie,\"POLYGON((0 0,2 2,2 0,0 2,0 0))\"\n"
        "disc,\"CURVEPOLYGON(CIRCULARSTRING(0 0,2 0,0 0))\"\n"
        "high,\"MULTIPOLYGON Z(((0 0 5,1 0 5,1 0 5,1 1 5,0 0 5)),((5 5 1,6 5 1,6 6 1,5 5 1)))\"\n"
        "flat,\"POLYGON((0 0,1 1,0 0,0 0))\"\n"
        "none,\"POLYGON EMPTY\"\n");
    const io::VectorData data = io::ReadVectors({path});
    QCOMPARE(data.features.size(), 3U);
    QCOMPARE(Area(data.features[0].shape), 2.0);
    VERIFY_NEAR(Area(data.features[1].shape), 3.14, 0.01);
    QCOMPARE(Area(data.features[2].shape), 1.0);
    QCOMPARE(data.report.repaired, 1U);
    QCOMPARE(data.report.empty, 2U);
    VERIFY_ERROR(StreamAll({path}), "has no coordinate reference system");
  }

  void refusesMetresThatPassForDegrees() {
    const test::Scratch scratch;
    const auto line = [&](const std::string& coordinates) {
      return io::VectorSource{scratch.Write(
          "roads.geojson", R"({"type":"LineString","coordinates":)" + coordinates + "}")};
    };
    VERIFY_ERROR(StreamAll(line("[[935707,6687339],[935699,6687332]]")), "do not fit EPSG:4326");
  }
};

QTEST_GUILESS_MAIN(VectorReaderTest)
#include "vector_reader_test.moc"
