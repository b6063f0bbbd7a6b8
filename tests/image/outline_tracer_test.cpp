#include "core/image/outline_tracer.h"

#include "core/base/text.h"
#include "tests/support/support.h"

using namespace relocus;

namespace {

/// Writes a sheet of 200 by 150 pixels of grainy paper, with ink where the function is true.
std::filesystem::path WriteSheet(const test::Scratch& scratch,
                                 const std::function<bool(int, int)>& is_ink) {
  std::string bytes = "P5 200 150 255\n";
  for (int y = 0; y < 150; ++y) {
    for (int x = 0; x < 200; ++x)
      bytes += static_cast<char>(is_ink(x, y) ? 40 : 220 + (x * 7 + y * 13) % 20);
  }
  return PathFromUtf8(scratch.Write("sheet.pgm", bytes));
}

}  // namespace

class OutlineTracerTest : public QObject {
  Q_OBJECT

 private slots:
  void tracesAWornOutlineWithLettering() {
    const test::Scratch scratch;
    const image::Scan scan(WriteSheet(scratch, [](int x, int y) {
      const bool is_wall = (x / 2 == 20 || x / 2 == 60 || y / 2 == 15 || y / 2 == 50) && x >= 40 &&
                           x < 122 && y >= 30 && y < 102;
      const bool is_gap = y == 60 || y == 61;
      const bool is_letter = x >= 70 && x < 90 && y >= 50 && y < 56;
      return (is_wall && !is_gap) || is_letter;
    }));
    const Shape<PixelSpace> outline = image::TraceOutline(scan, {60, 80}, 200).value();
    QCOMPARE(outline.paths[0].size(), 5U);
    VERIFY_NEAR(Area(outline), 80 * 70, 250);
    VERIFY_NEAR(Distance(Centroid(outline), {81, 66}), 0, 1);
    QVERIFY(!image::TraceOutline(scan, {160, 80}, 200));
  }

  void followsAnOutlineThatIsNoRectangle() {
    const test::Scratch scratch;
    const Shape<PixelSpace> planted =
        MakePolygon<PixelSpace>({{30, 30}, {160, 15}, {166, 60}, {90, 70}, {97, 125}, {42, 132}});
    const image::Scan scan(WriteSheet(
        scratch, [&](int x, int y) { return DistanceToOutline(planted, {x + 0.5, y + 0.5}) < 1; }));
    const Shape<PixelSpace> outline = image::TraceOutline(scan, {60, 50}, 200).value();
    VERIFY_NEAR(Area(outline) / Area(planted), 1, 0.06);
    // The tracer rounds the inner corner, and simplifies by 4% of the size.
    for (const PixelPoint vertex : outline.paths[0])
      QVERIFY(DistanceToOutline(planted, vertex) < 4);
    QVERIFY(!image::TraceOutline(scan, {-5, 50}, 200));
  }
};

QTEST_APPLESS_MAIN(OutlineTracerTest)
#include "outline_tracer_test.moc"
