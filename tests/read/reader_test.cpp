#include "core/read/picture/reading.h"
#include "core/sim/picture/painters.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;
using image::ByteRaster;
using read::PictureKind;

namespace {

image::GreyPicture Held(const ByteRaster& grey) {
  return {grey, {}, {{}, {1.0 * grey.cols, 1.0 * grey.rows}}};
}

/// The area that two masks share, over that of their union.
double Overlap(const ByteRaster& a, const ByteRaster& b) {
  return 1.0 * cv::countNonZero((a > 127) & (b > 127)) / cv::countNonZero((a > 127) | (b > 127));
}

}  // namespace

class ReaderTest : public QObject {
  Q_OBJECT

  Scratch scratch_;
  archive::Archive town_ =
      ArchiveOf(scratch_ / "town", {SourceAt("town", kTownMiddle, TownOnGround(1))});
  const read::Reader& reader_ = read::Reader::Shipped();

 private slots:
  void TellsKindAndScale() {
    for (const PictureKind kind :
         {PictureKind::kPhoto, PictureKind::kNegative, PictureKind::kPlan, PictureKind::kMask}) {
      int right = 0;
      for (int seed = 0; seed < 5; ++seed) {
        sim::Dice dice(seed);
        const double metres = dice.LogUniform(0.5, 1.5);
        const ByteRaster grey =
            sim::MakePracticePicture(town_, ViewOfTown({}, {512, 512}, metres, seed), {kind}, dice)
                .grey;
        const read::Survey survey = read::Surveyed(reader_, Held(grey));
        right += survey.Kind() == kind && std::abs(std::log2(survey.metres_per_pixel / metres)) < 1
                     ? 1
                     : 0;
      }
      QVERIFY2(right >= 4,
               qPrintable(QString("kind %1: %2 of 5").arg(static_cast<int>(kind)).arg(right)));
    }
  }

  void ABlankSheetHasNothingToRead() {
    for (const int tone : {0, 128, 255}) {
      const image::GreyPicture picture =
          Held(ByteRaster(cv::Size(500, 400), static_cast<std::uint8_t>(tone)));
      QVERIFY(read::ApproachesTo(picture, read::Surveyed(reader_, picture)).empty());
    }
  }

  void FindsRoadsAndRoofsAcrossTiles() {
    const sim::View view = ViewOfTown({}, {900, 750}, 1, 0.4);
    for (const bool is_plan : {false, true}) {
      std::vector<double> roads;
      std::vector<double> roofs;
      for (int seed = 0; seed < 3; ++seed) {
        sim::Dice dice(seed);
        const sim::PaintedPicture painted = (is_plan ? sim::PaintPlan : sim::PaintPhoto)(
            sim::SceneIn(town_, view), {view.size, 1}, dice);
        const auto themes =
            reader_.Segment(is_plan ? read::Network::kPlan : read::Network::kPhoto, painted.grey);
        roads.push_back(Overlap(themes[read::kRoadTheme], painted.truth[read::kRoadTheme]));
        if (cv::countNonZero(painted.truth[read::kRoofTheme]) > 0)
          roofs.push_back(Overlap(themes[read::kRoofTheme], painted.truth[read::kRoofTheme]));
      }
      QVERIFY2(Median(roads) > 0.6 && Median(roofs) > 0.45,
               qPrintable(QString("%1, %2").arg(Median(roads)).arg(Median(roofs))));
    }
  }

  void FindsTheEdgeOfThePicture() {
    int right = 0;
    for (int seed = 0; seed < 10; ++seed) {
      sim::Dice dice(seed);
      const sim::PracticePicture picture = sim::MakePracticePicture(
          town_, ViewOfTown({}, {480, 420}, 1.5, seed),
          {.kind = seed % 2 == 0 ? PictureKind::kPhoto : PictureKind::kPlan, .is_mounted = true},
          dice);
      const read::Survey survey = read::Surveyed(reader_, Held(picture.grey));
      right += Overlap(image::Resized(survey.inside, picture.grey.size()), picture.inside) > 0.93
                   ? 1
                   : 0;
    }
    QVERIFY2(right >= 9, qPrintable(QString::number(right)));
  }

  void StruckMarksAreLeftOutAndDrawnOnesAdded() {
    read::Reading reading{{}, {{0, 0}, {400, 400}}, {}, ByteRaster(cv::Size(200, 200), 255)};
    for (ByteRaster& theme : reading.themes) theme = ByteRaster(reading.Size(), 0);
    const Scene<PixelSpace> marks = {{.shape = MakePolygon(Box<PixelSpace>{{40, 40}, {100, 80}})},
                                     {.shape = MakePolygon(Box<PixelSpace>{{100, 40}, {140, 80}})},
                                     {.shape = sim::Segment({20, 300}, {380, 200})}};
    read::Draw(reading, marks);
    const Scene<PixelSpace> found = read::MarksOf(reading);
    QCOMPARE(found.size(), 3U);
    for (const Feature<PixelSpace>& mark : marks) {
      QVERIFY(std::ranges::any_of(found, [&](const Feature<PixelSpace>& other) {
        return Distance(Centroid(other.shape), Centroid(mark.shape)) < 3;
      }));
    }
    read::Erase(reading, {found[0]});
    QCOMPARE(found[0].feature_class, FeatureClass::kRoad);
    QCOMPARE(read::MarksOf(reading).size(), 2U);
  }
};

QTEST_GUILESS_MAIN(ReaderTest)
#include "reader_test.moc"
