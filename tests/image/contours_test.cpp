#include "core/image/contours.h"

#include <opencv2/imgproc.hpp>

#include "core/image/grey_picture.h"
#include "core/image/raster_file.h"
#include "core/sim/picture/brushes.h"
#include "tests/support/support.h"

using namespace relocus;
using image::ByteRaster;

namespace {

ByteRaster Blank() { return {cv::Size(200, 160), 0}; }

int CountOfParts(const ByteRaster& mask, int connectivity) {
  cv::Mat labels;
  return cv::connectedComponents(mask, labels, connectivity);
}

}  // namespace

class ContoursTest : public QObject {
  Q_OBJECT

 private slots:
  void FindsTheArmsOfACrossing() {
    ByteRaster mask = Blank();
    const auto across = sim::Segment({10, 60}, {190, 90});
    const auto down = sim::Segment({100, 5}, {100, 155});
    image::Stroke(mask, across, 255, 7);
    image::Stroke(mask, down, 255, 7);
    image::Stroke(mask, sim::Segment({50, 67}, {50, 75}), 255, 3);  // A spur.
    double length = 0;
    for (const Shape<PixelSpace>& line : image::MiddleLines(mask, 12, 0)) {
      length += Length(line);
      for (const PixelPoint vertex : line.paths[0])
        QVERIFY(std::min(DistanceToOutline(across, vertex), DistanceToOutline(down, vertex)) < 2);
    }
    VERIFY_NEAR(length, Length(across) + Length(down), 8);
  }

  void KeepsARingAndBridgesAGap() {
    ByteRaster ring = Blank();
    cv::circle(ring, {100, 80}, 50, 255, 5);
    const auto rings = image::MiddleLines(ring, 10, 10);
    QCOMPARE(rings.size(), 1U);
    VERIFY_NEAR(Length(rings[0]), 314, 10);

    ByteRaster mask = Blank();
    image::Stroke(mask, sim::Segment({10, 30}, {190, 30}), 255, 5);
    image::Stroke(mask, sim::Segment({100, 42}, {100, 150}), 255, 5);
    const auto top_of_side_road = [&](double max_gap) {
      for (const Shape<PixelSpace>& line : image::MiddleLines(mask, 10, max_gap)) {
        if (Bounds(line).max.y > 100) return Bounds(line).min.y;
      }
      return 0.0;
    };
    VERIFY_NEAR(top_of_side_road(18), 30, 1.5);
    VERIFY_NEAR(top_of_side_road(6), 42, 2.5);
  }

  void ThinningKeepsPartsAndHoles() {
    for (int seed = 0; seed < 20; ++seed) {
      sim::Dice dice(seed);
      ByteRaster mask = sim::Patches({120, 90}, dice.Uniform(6, 30), dice.Uniform(0.2, 0.7), dice);
      cv::copyMakeBorder(mask, mask, 1, 1, 1, 1, cv::BORDER_CONSTANT);
      const ByteRaster thin = image::Thinned(mask);
      QCOMPARE(cv::countNonZero(thin & ~mask), 0);
      QCOMPARE(CountOfParts(thin, 8), CountOfParts(mask, 8));
      QCOMPARE(CountOfParts(~thin, 4), CountOfParts(~mask, 4));
      QVERIFY(cv::countNonZero(image::Depth(thin) > 2) == 0);
    }
  }

  void OutlinesLieOnTheEdgesOfPixels() {
    ByteRaster mask = Blank();
    mask(cv::Rect(20, 30, 100, 60)) = 255;
    mask(cv::Rect(50, 50, 20, 20)) = 0;
    mask(cv::Rect(150, 20, 2, 2)) = 255;
    const auto outlines = image::Outlines(mask, 10, 0, 1);
    QCOMPARE(outlines.size(), 1U);
    QCOMPARE(outlines[0].paths.size(), 2U);
    VERIFY_NEAR(SignedArea(outlines[0].paths[0]), 6000, 1e-6);
    VERIFY_NEAR(Bounds(outlines[0]).min.x, 20, 1e-6);
    // A hole's contour cuts its corners.
    VERIFY_NEAR(std::sqrt(-SignedArea(outlines[0].paths[1])), 20, 1.2);
  }

  void ReadsALargeScanReduced() {
    const test::Scratch scratch;
    ByteRaster grey(cv::Size(1001, 803), 40);
    grey(cv::Rect(300, 600, 90, 90)) = 200;
    image::WriteGeoTiff(scratch / "a.tif", {&grey, 1}, std::array{""}, image::kRowsAsTheyAre, {},
                        io::IfExists::kFail);
    const image::Scan scan(scratch / "a.tif");
    const image::GreyPicture picture = image::ReadGrey(scan, scan.Bounds(), 1e5);
    QCOMPARE(picture.Reduction(), 3.0);
    QVERIFY(picture.opaque.empty());
    QVERIFY(cv::boundingRect(picture.grey == 200) == cv::Rect(100, 200, 30, 30));
  }
};

QTEST_GUILESS_MAIN(ContoursTest)
#include "contours_test.moc"
