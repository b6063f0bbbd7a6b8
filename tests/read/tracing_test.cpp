#include "core/read/tracing.h"

#include "core/base/text.h"
#include "tests/support/support.h"

using namespace relocus;

class TracingTest : public QObject {
  Q_OBJECT

 private slots:
  /// A blank scan cannot tell which way y runs.
  void saysSoOnlyWhereItGuessesTheAxis() {
    const test::Scratch scratch;
    const image::Scan scan(
        PathFromUtf8(scratch.Write("blank.pgm", "P5 300 200 255\n" + std::string(300 * 200, 'a'))));
    const auto traced = [&](double y, read::TracingAxis axis) {
      return read::TracingOnScan({.features = {{.shape = MakePoint(MapPoint{50, y})}}}, scan, axis);
    };
    const auto row_of = [](const read::Tracing& tracing) {
      return Centroid(tracing.marks.at(0).shape).y;
    };
    using enum read::TracingAxis;
    const read::Tracing guessed = traced(30, kAutomatic);
    QCOMPARE(row_of(guessed), 30);
    QCOMPARE(guessed.report.Diagnostics().at(0).code, "axis_guessed");
    QCOMPARE(guessed.report.Diagnostics().at(0).remedy, Remedy::kSetTracingAxis);

    for (const auto& [y, axis, row] :
         {std::tuple(30, kDown, 30), {30, kUp, 170}, {-30, kAutomatic, 30}}) {
      const read::Tracing known = traced(y, axis);
      QCOMPARE(row_of(known), row);
      QVERIFY(known.report.Diagnostics().empty());
    }
  }
};

QTEST_GUILESS_MAIN(TracingTest)
#include "tracing_test.moc"
