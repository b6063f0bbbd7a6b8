#include <random>

#include "tests/cli/program.h"

using namespace relocus;
using namespace relocus::test;

namespace {

std::string Repeated(std::string_view text, std::size_t count) {
  std::string result;
  result.reserve(text.size() * count);
  for (std::size_t i = 0; i < count; ++i) result += text;
  return result;
}

/// A layer of one line.
std::string Zigzag(int vertices) {
  std::string points = "[1000,1000]";
  for (int i = 1; i < vertices; ++i) points += std::format(",[{},{}]", 1000 + i, 1000 + i % 2);
  return R"({"type":"FeatureCollection","features":[{"type":"Feature","properties":{},)"
         R"("geometry":{"type":"LineString","coordinates":[)" +
         points + "]}}]}";
}

}  // namespace

/// Each run has a cap of 1 GB of data and 20 s of CPU time, which is many times what it needs.
class LimitsTest : public QObject {
  Q_OBJECT

  const Scratch scratch_;
  const std::string map_ = scratch_.Write("map.geojson", Buildings(30));

  CommandResult Run(const Words& command) const {
    return Program(scratch_ / "", command,
                   "ulimit -d 1000000 && ulimit -t 20 && export OPENBLAS_NUM_THREADS=1 "
                   "OMP_NUM_THREADS=1")
        .Result();
  }

  CommandResult Locate(const std::string& query) const {
    return Run({"locate", ToUtf8(SourcePath("tests/fixtures/archive-v1")),
                scratch_.Write("query.geojson", query), "--threads=1"});
  }

  CommandResult Align(const std::string& name, const std::string& sketch) const {
    return Run({"align", scratch_.Write(name, sketch), map_, "--threads=1"});
  }

  CommandResult AlignSvg(const std::string& body, const std::string& head = "") const {
    return Align("sketch.svg", head + "<svg>" + body + "</svg>");
  }

 private slots:
  void refusesTooLargeAQuery() {
    VERIFY_REFUSED(Locate(Buildings(5001, true)), "5000");
    VERIFY_REFUSED(Locate(Zigzag(1'000'001)), "1000000");
  }

  void stopsReadingAMapThatIsGivenForADrawing() {
    const std::string map = Buildings(20'001, true);
    VERIFY_REFUSED(Locate(map), "more than 20000 features");
    VERIFY_REFUSED(Align("sketch.geojson", map), "more than 20000 features");
  }

  void makesNoAreaOfAScribble() {
    std::mt19937 random(1);
    std::string ring = "[1000,1000]";
    std::string points;
    for (int i = 0; i < 20'000; ++i) {
      const std::string point = std::format("{},{}", random() % 9999, random() % 9999);
      ring += ",[" + point + ']';
      points += point + ' ';
    }
    const CommandResult result =
        Locate(R"({"type":"Polygon","coordinates":[[)" + ring + ",[1000,1000]]]}");
    VERIFY_SUCCEEDS(result);
    QVERIFY2(result.out.find("too few marks") != std::string::npos, result.out.c_str());
    VERIFY_SUCCEEDS(AlignSvg("<path d='M" + points + "ZM0 0h5v5z'/><rect width='4' height='3'/>"));
  }

  void refusesTooLargeASketch() {
    VERIFY_REFUSED(Align("sketch.geojson", Buildings(501, true)), "500");
    VERIFY_REFUSED(Align("sketch.geojson", Zigzag(200'001)), "200000");
  }

  void refusesTooLargeAnSvgFile() {
    std::filesystem::resize_file(PathFromUtf8(scratch_.Write("huge.svg", "<svg>")), 200'000'001);
    VERIFY_REFUSED(Run({"align", "huge.svg", map_}), "larger than 200 MB");
    VERIFY_REFUSED(AlignSvg(Repeated("<g/>", 5'000'000)), "tags and attributes");
    VERIFY_REFUSED(AlignSvg(Repeated("<g/>", 200'001)), "200000 elements");
    VERIFY_REFUSED(AlignSvg(Repeated("<g>", 500'000) + Repeated("</g>", 500'000)), "nested");
    VERIFY_REFUSED(AlignSvg("<path d='M0 0" + Repeated("a9 9 0 1 1 1 0", 60'000) + "'/>"),
                   "too many vertices");
  }

  void refusesAnSvgFileThatMultipliesItself() {
    const std::string megabyte(1'000'000, 'a');
    const std::string uses = Repeated("<use href='#a'/>", 50'000);
    VERIFY_REFUSED(AlignSvg("<g id='" + Repeated("&e;", 10'000) + "'/>",
                            "<!DOCTYPE svg [<!ENTITY e '" + megabyte + "'>]>"),
                   "entities expand too far");
    VERIFY_REFUSED(AlignSvg("<g id='a' style='" + megabyte + "'/>" + uses), "repeated too often");
    VERIFY_REFUSED(AlignSvg("<g id='a'>" + Repeated("<![CDATA[]]>", 100'000) + "</g>" + uses),
                   "repeated too often");
    VERIFY_REFUSED(AlignSvg("<g data-name='" + megabyte + "'>" + Repeated("<g/>", 50'000) + "</g>"),
                   "repeated too often");
  }

  void refusesJsonThatIsNestedTooDeep() {
    const std::string deep = Repeated("[", 200'000) + Repeated("]", 200'000);
    create_directory(scratch_ / "archive");
    scratch_.Write("archive/archive.json", R"({"a":)" + deep + R"(,"b":1,"c":2,"d":3})");
    VERIFY_REFUSED(Run({"info", "archive"}), "damaged");
    scratch_.Write("truth.json", R"({"SketchAlign":{"0":[)" + deep + "]}}");
    VERIFY_REFUSED(Run({"align", map_, map_, "--truth=truth.json"}), "not an alignment");
  }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
