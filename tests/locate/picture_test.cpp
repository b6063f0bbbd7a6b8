#include <atomic>

#include "core/fit/fit.h"
#include "core/locate/picture/locate_picture.h"
#include "core/locate/picture/picture_search.h"
#include "tests/support/pictures.h"
#include "tests/support/properties.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;
using read::PictureKind;

namespace {

constexpr LonLat kElsewhere{-58.4, -34.6};

/// The worst distance of the check points from their true places.
double ErrorM(const locate::Candidate& candidate, const sim::PracticePicture& picture) {
  double worst = 0;
  for (const auto& [pixel, place] : picture.checks)
    worst =
        std::max(worst, GroundDistance(candidate.Place(locate::DrawingFromPixel(pixel)), place));
  return worst;
}

Scene<GroundSpace> Only(Scene<GroundSpace> scene,
                        const std::function<bool(const Feature<GroundSpace>&)>& is_kept) {
  std::erase_if(scene, std::not_fn(is_kept));
  return scene;
}

}  // namespace

#define VERIFY_FOUND(search, picture, tolerance_m)                      \
  do {                                                                  \
    const locate::PictureReport& answer = (search);                     \
    QVERIFY2(answer.found, answer.failure.text.c_str());                \
    VERIFY_NEAR(ErrorM(answer.candidates[0], picture), 0, tolerance_m); \
  } while (false)

class PictureTest : public QObject {
  Q_OBJECT

  sim::PracticePicture Paint(const sim::View& view, const sim::PictureRecipe& recipe,
                             int seed) const {
    sim::Dice dice(seed);
    return sim::MakePracticePicture(archive_, view, recipe, dice);
  }

  locate::PictureReport Find(const archive::Archive& archive, const sim::PracticePicture& picture,
                             const locate::PictureHelp& help = {},
                             const locate::LocateOptions& options = {}) const {
    return locate::LocatePicture(
        archive, image::Scan(WriteGrey(picture.grey, scratch_ / "scan.tif")), help, options);
  }

  /// The roofs in the middle of a view, as if traced.
  Scene<PixelSpace> Traced(const sim::View& view) const {
    Scene<PixelSpace> marks = sim::SceneIn(archive_, view);
    const PixelPoint middle = view.ToPixel({});
    std::erase_if(marks, [&](const Feature<PixelSpace>& mark) {
      return !HasRoof(mark.feature_class) || Distance(Centroid(mark.shape), middle) > 140;
    });
    return marks;
  }

  Scratch scratch_;
  Scene<GroundSpace> town_ = TownOnGround(1);
  archive::Archive archive_ = ArchiveOf(
      scratch_ / "both",
      {SourceAt("town", kTownMiddle, town_), SourceAt("other", kElsewhere, TownOnGround(2))});
  sim::View view_ = ViewOfTown({60, -40}, {700, 600}, 0.8, 2.2);
  sim::PracticePicture photo_ = Paint(view_, {}, 1);

 private slots:
  void FindsEachKind() {
    int seed = 0;
    for (const PictureKind kind :
         {PictureKind::kPhoto, PictureKind::kNegative, PictureKind::kPlan, PictureKind::kMask}) {
      ++seed;
      const sim::PracticePicture picture =
          Paint(ViewOfTown({-50, 30}, {800, 700}, 1.2, seed),
                {.kind = kind, .tilt = 0.03, .is_mounted = true}, seed);
      VERIFY_FOUND(Find(archive_, picture), picture, 4);
    }
  }

  void FindsAMirrorImageAtAnyResolution() {
    for (const double zoom : {0.4, 4.0}) {
      sim::PracticePicture picture = photo_;
      picture.grey = image::Resized(photo_.grey, cv::Size2d(view_.size) * zoom);
      cv::flip(picture.grey, picture.grey, 1);
      for (auto& [pixel, place] : picture.checks)
        pixel = {picture.grey.cols - zoom * pixel.x, zoom * pixel.y};
      const locate::PictureReport report = Find(archive_, picture);
      VERIFY_FOUND(report, picture, 2.5);
      QVERIFY(report.candidates[0].mirrored);
    }
  }

  void NeedsOnlyPartOfTheMap() {
    const sim::PracticePicture wide = Paint(ViewOfTown({}, {1100, 1100}, 1.1, 0.7), {}, 1);
    const std::vector<std::function<bool(const Feature<GroundSpace>&)>> parts = {
        [](const auto& feature) { return feature.feature_class == FeatureClass::kRoad; },
        [](const auto& feature) { return HasRoof(feature.feature_class); },
        [](const auto& feature) {
          return Box<GroundSpace>{{-50, -50}, {330, 330}}.Covers(Bounds(feature.shape));
        }};
    for (std::size_t i = 0; i < parts.size(); ++i)
      VERIFY_FOUND(Find(ArchiveOf(scratch_ / std::format("part-{}", i),
                                  {SourceAt("part", kTownMiddle, Only(town_, parts[i]))}),
                        wide),
                   wide, 6);
  }

  void AllowsForRoofsThatAreEachThreeMetresOff() {
    sim::Dice dice(1);
    Scene<GroundSpace> roofs =
        Only(town_, [](const auto& feature) { return HasRoof(feature.feature_class); });
    for (Feature<GroundSpace>& roof : roofs)
      roof = Transformed(roof,
                         [shift = 3 * dice.Heading()](GroundPoint point) { return point + shift; });
    VERIFY_FOUND(
        Find(ArchiveOf(scratch_ / "shaken", {SourceAt("shaken", kTownMiddle, roofs)}), photo_),
        photo_, 3);
  }

  void ControlPointsFollowABentPlan() {
    const sim::PracticePicture plan =
        Paint(ViewOfTown({}, {1000, 1000}, 1.2, 4), {.kind = PictureKind::kPlan, .bend_m = 20}, 2);
    const locate::PictureReport report = Find(archive_, plan);
    QVERIFY(report.found);
    const locate::Candidate& place = report.candidates[0];
    QCOMPARE(place.model, fit::TransformModel::kThinPlateSpline);
    fit::PointPairs<GroundSpace, DrawingSpace> pairs;
    for (const locate::TiePoint& point : place.control_points)
      pairs.push_back({point.drawing, place.frame.ToGround(point.place)});
    const auto spline = fit::FitModel(pairs, *place.model);
    std::vector<double> errors;
    errors.reserve(plan.checks.size());
    for (const auto& [pixel, truth] : plan.checks)
      errors.push_back(
          Distance((*spline)(locate::DrawingFromPixel(pixel)), place.frame.ToGround(truth)));
    VERIFY_NEAR(Median(errors), 0, 3);
    QVERIFY(ErrorM(place, plan) > 6);
  }

  void FindsNoAbsentPlaceAndNeitherOfTwins() {
    const archive::Archive others = ArchiveOf(
        scratch_ / "others",
        {SourceAt("a", kTownMiddle, TownOnGround(2)), SourceAt("b", kElsewhere, TownOnGround(3))});
    QVERIFY(!Find(others, photo_).found);
    QVERIFY(!Find(others, Paint(view_, {PictureKind::kPlan}, 2)).found);

    const archive::Archive twins = ArchiveOf(
        scratch_ / "twins", {SourceAt("a", kTownMiddle, town_), SourceAt("b", kElsewhere, town_)});
    const locate::PictureReport report = Find(twins, photo_);
    QCOMPARE(report.failure.code, "several_places");
    VERIFY_FOUND(
        Find(twins, photo_, {}, {.region = Box<LonLatSpace>{kTownMiddle, kTownMiddle}.Grown(0.01)}),
        photo_, 2);
  }

  void HintsExcludeThePlace() {
    QVERIFY(!Find(archive_, photo_, {},
                  {.region = Box<LonLatSpace>{kElsewhere, kElsewhere}.Grown(0.01)})
                 .found);
    QVERIFY(!Find(archive_, photo_, {}, {.min_scale = 1, .max_scale = 2}).found);
  }

  void ASweepNeedsNoRetrieval() {
    const image::GreyPicture held{photo_.grey, {}, {{}, {700, 600}}};
    const read::Reader& reader = read::Reader::Shipped();
    const read::Reading reading = read::ReadPicture(reader, held, read::Surveyed(reader, held),
                                                    {PictureKind::kPhoto, 1, 0.8});
    const locate::LocateOptions options{Box<LonLatSpace>{kTownMiddle, kTownMiddle}.Grown(0.01), 0.7,
                                        0.95};
    const locate::MapLines map(archive_);
    locate::PictureSearch search(archive_, map, reading, options);
    search.SweepRegion({});
    QVERIFY(!search.Places().empty());
    VERIFY_NEAR(
        GroundDistance(ToLonLat(search.Places()[0].warp.ToGrid({175, 150})), view_.frame.Origin()),
        0, 2);
  }

  void MarksByHandHelpAndDoNoHarm() {
    sim::PracticePicture blank = photo_;
    blank.grey = image::ByteRaster(view_.size, 200);
    QCOMPARE(Find(archive_, blank).failure.code, "nothing_read");
    VERIFY_FOUND(Find(archive_, blank, {Traced(view_)}), blank, 1);
    VERIFY_FOUND(Find(archive_, photo_, {Traced(view_)}), photo_, 2);

    sim::Dice dice(1);
    Scene<PixelSpace> nonsense;
    for (int i = 0; i < 30; ++i)
      nonsense.push_back({.shape = sim::Oblong(dice.In(view_.size), dice.Heading(), 20, 12)});
    VERIFY_FOUND(Find(archive_, photo_, {nonsense}), photo_, 2);
    const locate::PictureReport torn =
        Find(archive_, photo_, {Traced(ViewOfTown({-200, 100}, view_.size, 0.8, 0))});
    QVERIFY(!torn.found);
    QCOMPARE(torn.failure.code, "marks_disagree");
    const sim::View abroad{1, LocalFrame(kElsewhere), view_.size, {0.8, 0}};
    QCOMPARE(Find(archive_, photo_, {Traced(abroad)}).failure.code, "marks_disagree");
  }

  void MarksThatMayBeUpsideDownMakeNoMirrorImageSure() {
    const Scene<PixelSpace> flipped =
        Transformed(Traced(view_), [](PixelPoint p) { return PixelPoint{p.x, 600 - p.y}; });
    VERIFY_FOUND(Find(archive_, photo_, {flipped, true}), photo_, 2);
    sim::PracticePicture blank = photo_;
    blank.grey = image::ByteRaster(view_.size, 200);
    QCOMPARE(Find(archive_, blank, {flipped, true}).failure.code, "axis_or_mirror");
  }

  void AnArchiveOfOneRoadHoldsNoPlace() {
    const Scene<GroundSpace> road = {
        {.feature_class = FeatureClass::kRoad, .shape = MakeLine<GroundSpace>({{0, 0}, {9, 0}})}};
    QCOMPARE(Find(ArchiveOf(scratch_ / "road", {SourceAt("road", kTownMiddle, road)}), photo_)
                 .failure.code,
             "kind_not_in_archive");
  }

  void SurvivesTinyAndNarrowPictures() {
    for (const cv::Size size :
         {cv::Size(1, 1), cv::Size(3, 600), cv::Size(700, 9), cv::Size(40, 30)}) {
      sim::PracticePicture picture = photo_;
      picture.grey = photo_.grey(cv::Rect({}, size)).clone();
      QVERIFY(!Find(archive_, picture).found);
    }
  }

  void GivesOneAnswerOnAnyNumberOfThreads() {
    const auto [few, many] =
        WithFewAndManyThreads([&] { return Find(archive_, photo_).candidates[0]; });
    QCOMPARE(few.evidence, many.evidence);
    QVERIFY(few.corners == many.corners);
  }

  void CanBeCancelledAtAnyStage() {
    const image::Scan scan(WriteGrey(photo_.grey, scratch_ / "scan.tif"));
    for (const int calls : {1, 20, 60, 150}) {
      std::atomic<int> left = calls;
      try {
        locate::LocatePicture(archive_, scan, {}, {}, {nullptr, [&] { return --left < 0; }});
        QFAIL("It was not cancelled.");
      } catch (const Cancelled&) {
        QVERIFY(left < 0);
      }
    }
  }
};

QTEST_GUILESS_MAIN(PictureTest)
#include "picture_test.moc"
