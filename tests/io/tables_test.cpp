#include <algorithm>
#include <format>

#include "core/areas/graph/sites.h"
#include "core/base/text.h"
#include "core/georef/points_file.h"
#include "core/io/table/table.h"
#include "core/io/vector/vector_writer.h"
#include "core/sketch/truth.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;

namespace {

using Cells = std::vector<std::vector<std::string>>;

constexpr Box<PixelSpace> kSheet{{0, 0}, {2000, 1500}};

struct Dialect {
  char separator = ',';
  std::string line_end = "\n";
  std::string start;  ///< Above the header.
  bool quotes_all = false;
  bool has_decimal_commas = false;
  bool is_untidy = false;  ///< Capitals in the header, padding, and rows that are blank.
};

std::string Written(const Cells& rows, const Dialect& dialect) {
  std::string text = dialect.start;
  for (const std::vector<std::string>& row : rows) {
    for (std::string cell : row) {
      if (dialect.has_decimal_commas && io::IsNumber(cell)) std::ranges::replace(cell, '.', ',');
      if (dialect.is_untidy && &row == rows.data())
        cell = QString::fromStdString(cell).toUpper().toStdString();
      if (dialect.quotes_all || cell.find(dialect.separator) != std::string::npos)
        cell = std::format("\"{}\"", cell);
      text += (dialect.is_untidy ? std::format(" {} ", cell) : cell) + dialect.separator;
    }
    if (!dialect.is_untidy) text.pop_back();
    text += dialect.line_end;
    if (dialect.is_untidy)
      text += std::format("{0}{0}{1} {1}", dialect.separator, dialect.line_end);
  }
  return text;
}

/// The table as files, in the ways in which people save one.
std::vector<std::filesystem::path> SavedEveryWay(const Scratch& scratch, const Cells& rows) {
  const std::vector<Dialect> dialects = {
      {},
      {.line_end = "\r\n", .start = "\xEF\xBB\xBF", .quotes_all = true},
      {.line_end = "\r", .is_untidy = true},
      {.separator = ';', .start = "sep=;\n", .has_decimal_commas = true},
      {.separator = ';',
       .start = "Sheet 12, north, 1950, 2, 3;;\nBy A, B, and C\n\n",
       .has_decimal_commas = true,
       .is_untidy = true},
      {.start = "# Exported; 2020\n\"Title\nin two lines\",,\n", .has_decimal_commas = true},
      {.separator = '\t'}};
  std::vector<std::filesystem::path> paths;
  const auto save = [&](std::string_view bytes) {
    paths.push_back(
        PathFromUtf8(scratch.Write(std::format("таблица, {}.CSV", paths.size()), bytes)));
  };
  for (const Dialect& dialect : dialects) save(Written(rows, dialect));
  Cells reversed = rows;
  for (std::vector<std::string>& row : reversed) {
    row.emplace_back(&row == reversed.data() ? "Remarks" : "checked");
    std::ranges::reverse(row);
  }
  save(Written(reversed, {}));
  const QString wide = QChar(0xFEFF) + QString::fromStdString(Written(rows, dialects.back()));
  save({reinterpret_cast<const char*>(wide.utf16()), 2 * static_cast<std::size_t>(wide.size())});

  io::OutputLayer sheet{"sheet"};
  for (const std::string& name : rows[0]) sheet.fields.push_back({name});
  for (const auto& row : std::span(rows).subspan(1))
    sheet.rows.push_back({.values = {row.begin(), row.end()}});
  io::WriteVectors(paths.emplace_back(scratch / "book.xlsx"), {sheet}, io::IfExists::kFail);
  return paths;
}

MapPoint FirstPoint(const std::string& text) {
  return georef::ParsePoints(text, "a", kSheet).points.at(0).map;
}

}  // namespace

class TablesTest : public QObject {
  Q_OBJECT

 private slots:
  void readsControlPoints() {
    const Scratch scratch;
    const image::Scan scan(
        PathFromUtf8(scratch.Write("a.pgm", "P5 200 150 255\n" + std::string(30000, 'x'))));
    for (const auto& path : SavedEveryWay(scratch, {{"mapX", "mapY", "pixelX", "pixelY", "enable"},
                                                    {"502001.5", "5.2e6", "30.125", "-40", "1"},
                                                    {"-7", "8.250", "170", "-80.5", "0"}})) {
      const std::vector<georef::ControlPoint> points = georef::ReadPoints(path, scan).points;
      QCOMPARE(points.size(), 2U);
      QCOMPARE(points[0].map, (MapPoint{502001.5, 5.2e6}));
      QCOMPARE(points[0].pixel, (PixelPoint{30.125, 40}));
      QCOMPARE(points[1].map, (MapPoint{-7, 8.25}));
      QVERIFY(points[0].enabled && !points[1].enabled);
    }
  }

  void readsPointsOfInterest() {
    const Scratch scratch;
    for (const auto& path : SavedEveryWay(scratch, {{"name", "lat", "lon"},
                                                    {"Église, vieille; nord", "47.125", "-3.5"},
                                                    {"#2", "48", "3.001"}})) {
      const std::vector<areas::PointOfInterest> sites = areas::ReadSites({ToUtf8(path)});
      QCOMPARE(sites.size(), 2U);
      QCOMPARE(sites[0].name, "Église, vieille; nord");
      VERIFY_NEAR(Distance(sites[0].place, {-3.5, 47.125}), 0, 1e-9);
      VERIFY_NEAR(Distance(sites[1].place, {3.001, 48}), 0, 1e-9);
    }
    VERIFY_ERROR(areas::ReadSites({scratch.Write("a.csv", "x,y\n1,2\nabout 3,4\n")}), "Line 3");
    const io::VectorSource czech{.name = scratch.Write("b.csv", "name;x;y\n\xD8\xEDp;14;50\n"),
                                 .encoding = "CP1250"};
    QCOMPARE(areas::ReadSites(czech).at(0).name, "Říp");
  }

  void readsClassRules() {
    const Scratch scratch;
    for (const auto& path : SavedEveryWay(scratch, {{"class", "layer", "conditions"},
                                                    {"Town Hall", "*", "kind=Hôtel, ancien|mairie"},
                                                    {"ignore", "ruins", ""}})) {
      const std::vector<io::ClassRule> rules = io::ClassTable().WithFile(path).Rules();
      QCOMPARE(rules.size(), 2U);
      QVERIFY(rules[0].feature_class == FeatureClass::kTownHall && !rules[1].feature_class);
      QCOMPARE(rules[0].conditions.at(0).patterns,
               (std::vector<std::string>{"hotel, ancien", "mairie"}));
      QVERIFY(rules[1].layer_patterns == std::vector<std::string>{"ruins"} &&
              rules[1].conditions.empty());
    }
    const auto read = [&](const char* text) {
      io::ClassTable().WithFile(PathFromUtf8(scratch.Write("a.csv", text)));
    };
    VERIFY_ERROR(read("religious;*;kind=\xE9glise\n"), "not UTF-8");
    VERIFY_ERROR(read("stret,*\nroad,*\n"), "line 1");
    VERIFY_ERROR(read("class,layer,conditions\nroad,*,highway\n"), "field=value");
    VERIFY_ERROR(read(""), "no rules");
  }

  void readsTruePairs() {
    const Scratch scratch;
    const sketch::SketchData drawn{.features = {{"007"}, {"b, c"}}};
    const sketch::MapData map{.features = {{"12/3"}, {"Дом"}}};
    for (const auto& path : SavedEveryWay(
             scratch, {{"sketch_id", "metric_id"}, {"007", "Дом"}, {"b, c", "12/3"}, {"007", ""}}))
      QVERIFY(sketch::ReadTruth(path, drawn, map) == (std::vector<sketch::Pair>{{0, 1}, {1, 0}}));
    QCOMPARE(sketch::MapFeatureOf(map, " дом"), 1);
  }

  void readsNumbersAsTheTableWritesThem() {
    QCOMPARE(FirstPoint("1.400;5.230.218,25;30;-40"), (MapPoint{1400, 5230218.25}));
    QCOMPARE(FirstPoint("\"1,400\",\"5,230,218.25\",30,-40"), (MapPoint{1400, 5230218.25}));
    QCOMPARE(FirstPoint("1,400;5 230 218,25;30;-40"), (MapPoint{1.4, 5230218.25}));
    QCOMPARE(FirstPoint("1.400  −2’000.5  30  -40"), (MapPoint{1.4, -2000.5}));
    VERIFY_ERROR(FirstPoint("1.400;2,5;30.5;-40"), "may be 1.4 or 1400");
    VERIFY_ERROR(FirstPoint("1,2,3,-4\n#DIV/0!,2,30,-40"), "Line 2");
    VERIFY_ERROR(FirstPoint("1;1.2.3;3;-4"), "not a number");
    VERIFY_ERROR(FirstPoint("1,2,.1,-.1\n3,4,.5,-.9\n5,7,.9,-.2"), "speck");
  }

  void findsTheCrsAfterASpreadsheet() {
    const std::string wkt = io::Crs("EPSG:2154").Wkt();
    std::string cut;
    for (const std::string& piece : Split("#CRS: " + wkt, ','))
      cut += '"' + QString::fromStdString(piece).replace('"', "\"\"").toStdString() + "\",";
    const std::string whole = QString::fromStdString(wkt).replace('"', "\"\"").toStdString();
    for (const std::string& text : {"#CRS: " + wkt + "\n1,2,30,-40\n", cut + "\n1,2,30,-40,,,\n",
                                    "\"#CRS: " + whole + "\";;;\n1,5;2;30;-40\n",
                                    std::string("#crs:EPSG:2154;;;\n1;2;30;-40")}) {
      QCOMPARE(georef::ParsePoints(text, "a", kSheet).crs.Label(), "EPSG:2154");
    }
  }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
