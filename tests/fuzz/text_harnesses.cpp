#include <cmath>
#include <fstream>
#include <stdexcept>

#include "core/areas/graph/tu_dataset.h"
#include "core/areas/model/network_input.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/georef/points_file.h"
#include "core/io/svg/svg_reader.h"
#include "core/io/table/table_layer.h"
#include "core/io/vector/class_table.h"
#include "core/jobs/batch.h"
#include "core/sketch/truth.h"
#include "tests/fuzz/harness.h"
#include "tests/support/support.h"

namespace relocus::fuzz {
namespace {

template <class Space>
bool IsFinitePoint(Point<Space> point) {
  return std::isfinite(point.x) && std::isfinite(point.y);
}

/// Throws Error only if all the parsers refuse the bytes.
void RunEach(std::string_view bytes, std::initializer_list<void (*)(std::string_view)> parsers) {
  const auto refusals = std::ranges::count_if(
      parsers, [&](auto parse) { return test::ErrorOf([&] { parse(bytes); }) != "no error"; });
  if (refusals == std::ssize(parsers))
    throw Error("Cannot open {}: {}", "the input", "all refuse it");
}

void RunTruth(const std::filesystem::path& path) {
  const Scene<DrawingSpace> features = {{.id = "1"}, {.id = "2"}};
  sketch::ReadTruth(path, {.features = features},
                    {.features = Transformed(features, kRelabel<MapSpace>)});
}

std::vector<std::string> SvgSeeds() {
  return {
      io::ReadFile(test::SourcePath("tests/fixtures/align_v1/sketch.svg")),
      ("<svg viewBox='0 0 200 100'><g transform='translate(10,20) scale(2) rotate(90 5 5)'><rect "
       "width='10' height='4mm'/></g><circle cx='50%' cy='50' r='1e1'/><ellipse rx='1in' ry='5'/>"
       "<line x1='1' y1='2' x2='3' y2='4' transform='matrix(1 0 0 1 5 5),skewX(45) "
       "skewY(3)'/></svg>"),
      ("<svg width='9cm' height='9pt'><path d='M0 0C0 40 40 40 40 0s40-40 40 0Q20 40 40 0t40 0'/>"
       "<path d='M0 0h10v10h-10zm2 2h2v2h-2z'/><path d='M0 0a10 10 0 0120 0A2 1 90 0 0 0 "
       "40Z'/></svg>"),
      ("<svg><defs><symbol id='s' viewBox='0 0 1 1' preserveAspectRatio='xMinYMax slice'><polygon "
       "points='0 0,5 0,5 5'/></symbol><polyline id='p' points='0,0 5,0'/></defs><use href='#p' "
       "x='3'/><use xlink:href='#s' width='4' height='2'/><image width='5' height='5'/></svg>"),
      ("<!DOCTYPE svg [<!ENTITY t 'ta'><!ENTITY k \"&t;nk\">]><svg><g id='water_x5F_tank' "
       "inkscape:groupmode='layer'><a style='display: inline; fill:none' smart_skema_type='road'>"
       "<circle id='&k;' r='5'><title>a</title><desc>b</desc></circle></a></g></svg>")};
}

void RunSvg(std::string_view bytes) {
  const io::SvgDrawing drawing = io::ReadSvg(Put("a.svg", bytes));
  Expect(drawing.rows.size() == drawing.features.size(), "a row for each feature");
  Expect(drawing.paper.IsEmpty() ||
             (IsFinitePoint(drawing.paper.min) && IsFinitePoint(drawing.paper.max)),
         "finite paper");
  for (const Feature<DrawingSpace>& feature : drawing.features)
    Expect(!feature.shape.IsEmpty() && IsFinitePoint(Centroid(feature.shape)), "a finite shape");
}

std::vector<std::string> TableSeeds() {
  return {("#CRS: EPSG:2154\nmapX,mapY,sourceX,sourceY,enable\n700000,6600000,10,-20,1\n"
           "700100,6600000,500,-20,1\n700000,6599900,10,-400,1\n700100,6599901,505,-400,0\n"),
          "\xEF\xBB\xBFTitle\r\n\r\nmapX;mapY;pixelX;pixelY\r\n\"7,5\";+46,1;10;20;FALSE\r\n",
          "sketch_id;metric_id\n1;2\n",
          "Wells\nName;Lon;Lat\n\"a \"\"b\"\"\";9,5;47,1\n",
          "id,WKT\n1,\"POINT (1 2)\"\n",
          "x y\n1.400,5 2.300,25\n",
          "1\t2\t3\t4\n5\t6\t7e1\t8\n",
          "class,layer\n# A remark\nbuilding,bati*|*house*,\"kind=a,b|*c\"\nignore,*,tunnel=yes\n"};
}

void RunPoints(std::string_view bytes) {
  const Box<PixelSpace> bounds{{0, 0}, {900, 700}};
  for (const georef::ControlPoint& point : georef::ParsePoints(bytes, "a.points", bounds).points)
    Expect(IsFinitePoint(point.pixel) && IsFinitePoint(point.map), "a finite point");
}

void RunClassTable(std::string_view bytes) {
  const io::ClassTable table = io::ClassTable().WithFile(Put("classes.csv", bytes));
  for (const io::ClassRule& rule : table.Rules()) {
    io::MatchesAny("houses", rule.layer_patterns);
    for (const io::ClassRule::Condition& condition : rule.conditions)
      io::MatchesAny("yes", condition.patterns);
  }
}

void RunTruthTable(std::string_view bytes) { RunTruth(Put("truth.csv", bytes)); }

void RunTableLayer(std::string_view bytes) {
  const io::GdalScope scope;
  const std::filesystem::path path = Put("layer.csv", bytes);
  if (!io::OpenTableLayer(path, "")) throw Error("Cannot open {}: {}", ToUtf8(path), "no geometry");
}

/// Form feeds part the files of the dataset.
void RunTuDataset(std::string_view bytes) {
  const std::vector<std::filesystem::path> files = areas::TuDatasetFiles("tu");
  std::vector<std::string> texts = Split(bytes, '\f');
  texts.resize(files.size());
  std::filesystem::path folder;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::filesystem::path path = Put(files[i], texts[i]);
    if (texts[i].empty()) remove(path);
    folder = path.parent_path();
  }
  for (const areas::Zone& zone : areas::ReadTuDataset(folder / "tu")) {
    const areas::NetworkInput input =
        areas::MakeNetworkInput(zone.graph, {areas::Architecture::kGcn, 8, true});
    for (const float weight : input.weights) Expect(std::isfinite(weight), "a finite weight");
  }
}

std::vector<std::string> TuDatasetSeeds() {
  return {("1, 2\n2, 1\n3,4\n\f0.5\n0.5\n.1\n\f1\n2\n3\n14\n\f.1, .2\n0 1\n1 "
           "1\n2\t3\r\n\f7\n-8\n\f1\n1\n2\n2\n"),
          "\f\f3\n\f\xEF\xBB\xBF.5,1,9\n\f1\n2\n\f2\n"};
}

std::vector<std::string> SavedWorkSeeds() {
  return {io::ReadFile(test::SourcePath("tests/fixtures/batch-1/journal/ae15e90d8c4311fd.json")),
          R"({"version":1,"name":"a","fingerprint":"","scan":"../a.jpg","status":0,"decision":0,)"
          R"("message":"","bounds":[0,0,900,700],"place":{"confidence":1,"source":"s","date":"",)"
          R"("place":"","marks":[0],"shapes":[{"kind":1,"paths":[[[3,47],[3.1,47]]]}],)"
          R"("crs":"EPSG:4326","points":[[0,0,3,47,true],[900,0,3.01,47,true],)"
          R"([0,700,3,46.99,true],[900,700,3.01,46.99,true],[400,300,3.004,46.996,false]]}})",
          R"({"a.png":{"1":{"SketchAlign":{"0":["S1",2]},"BaseAlign":{"0":[1,"2"]}}}})"};
}

/// An entry holds a ScanPlace, which is also what a project keeps of a search.
void RunJournal(std::string_view bytes) {
  const jobs::Batch batch(Put("batch/journal/a.json", bytes).parent_path().parent_path());
  for (const jobs::BatchEntry& entry : batch.Entries()) {
    if (!entry.place) continue;
    const georef::Georeference fit(entry.place->points, entry.bounds);
    if (fit.IsSolved()) fit.Footprint(entry.place->points.crs);
  }
}

void RunTruthJson(std::string_view bytes) { RunTruth(Put("truth.json", bytes)); }

}  // namespace

Harness SvgHarness() { return {"svg", SvgSeeds, RunSvg}; }

Harness TablesHarness() {
  return {"tables", TableSeeds, [](std::string_view bytes) {
            RunEach(bytes, {RunPoints, RunClassTable, RunTruthTable, RunTableLayer});
          }};
}

Harness TuDatasetHarness() { return {"tudataset", TuDatasetSeeds, RunTuDataset}; }

Harness SavedWorkHarness() {
  return {"saved", SavedWorkSeeds,
          [](std::string_view bytes) { RunEach(bytes, {RunJournal, RunTruthJson}); }};
}

std::filesystem::path Put(const std::filesystem::path& name, std::string_view bytes) {
  static const test::Scratch scratch;
  std::filesystem::path path = scratch / ToUtf8(name);
  create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

void Expect(bool condition, const char* what) {
  if (!condition) throw std::logic_error(std::string("Expected ") + what);
}

}  // namespace relocus::fuzz
