#include "core/locate/locate.h"

#include <nlohmann/json.hpp>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/geo/geos.h"
#include "core/landmarks/descriptor_model.h"
#include "core/landmarks/landmark_tables.h"
#include "core/locate/verification.h"
#include "tests/locate/practice.h"
#include "tests/support/support.h"

using namespace relocus;

namespace {

constexpr std::array<LonLat, 3> kOrigins = {{{9.52, 47.14}, {180, -16.8}, {23.3, 70}}};
constexpr sim::Recipe kOutlines{.reach_m = 120, .outlines = 15};
constexpr sim::Recipe kClicks{.reach_m = 200, .clicks = 30};
constexpr sim::Recipe kRoads{.reach_m = 400, .lines = true};

/// What a detector might make of a scan: it misses a share of the roofs, and a share of what it
/// reports are roofs' shapes where no roof is.
void AddDetectorFaults(double miss_rate, double clutter_rate, Scene<DrawingSpace>& drawing,
                       std::mt19937& random) {
  std::uniform_real_distribution<double> uniform;
  const Box<DrawingSpace> bounds = Bounds(drawing);
  const Scene<DrawingSpace> all = drawing;
  std::erase_if(drawing, [&](const Feature<DrawingSpace>&) { return uniform(random) < miss_rate; });
  for (const double count = drawing.size() / (1 - clutter_rate); drawing.size() < count;) {
    const Shape<DrawingSpace>& shape = all[random() % all.size()].shape;
    const Vec2 size = bounds.Size() / 2;
    const Vec2 shift =
        bounds.Centre() - Centroid(shape) +
        0.9 * Vec2{(2 * uniform(random) - 1) * size.x, (2 * uniform(random) - 1) * size.y};
    drawing.push_back(
        {.shape = Transformed(shape, [&](DrawingPoint point) { return point + shift; })});
  }
}

/// The first roofs and the roads near a town's middle, drawn at 4 units a metre with y pointing
/// 30 degrees east of north.
Scene<DrawingSpace> ExactDrawing(const Scene<GroundSpace>& town) {
  Scene<GroundSpace> near;
  std::ranges::copy_if(town, std::back_inserter(near), [](const Feature<GroundSpace>& feature) {
    return feature.feature_class == FeatureClass::kBuilding &&
           Distance(Centroid(feature.shape), {}) < 110;
  });
  return Transformed(near, [](GroundPoint p) {
    return DrawingPoint{500 + 2 * (std::sqrt(3) * p.x - p.y), 700 + 2 * (p.x + std::sqrt(3) * p.y)};
  });
}

}  // namespace

class LocateTest : public QObject {
  Q_OBJECT

  const test::Scratch scratch_;
  const Scene<GroundSpace> town_ = test::TownOnGround(1);
  archive::Archive archive_;

  archive::Archive Index(const std::string& name,
                         const std::vector<archive::IndexSource>& sources) const {
    return test::IndexInto(scratch_ / name, sources);
  }

 private slots:
  void initTestCase() {
    archive_ = Index("towns", {test::SourceAt("alps", kOrigins[0], town_),
                               test::SourceAt("antimeridian", kOrigins[1], test::TownOnGround(2)),
                               test::SourceAt("arctic", kOrigins[2], test::TownOnGround(3))});
  }

  void reportsThePlantedPose() {
    const Scene<DrawingSpace> drawing = ExactDrawing(town_);
    const locate::LocateReport report = locate::Locate(archive_, drawing);
    QVERIFY(report.found);
    const locate::Candidate& best = report.candidates[0];
    VERIFY_NEAR(GroundDistance(best.Place({500, 700}), kOrigins[0]), 0, 0.05);
    VERIFY_NEAR(best.scale, 0.25, 0.0002);
    VERIFY_NEAR(best.heading, 30, 0.05);
    VERIFY_NEAR(best.error_m, 0, 0.05);
    QVERIFY(!best.mirrored && !best.place_name.empty());
    QCOMPARE(best.matches.size(), drawing.size());
    for (const locate::MarkMatch& match : best.matches)
      QCOMPARE(match.feature.id, drawing[match.mark].id);
    QCOMPARE(best.control_points.size(), drawing.size());
    for (const locate::TiePoint& point : best.control_points)
      VERIFY_NEAR(GroundDistance(best.Place(point.drawing), point.place), 0, 0.1);
  }

  /// The marks are traced from maps as another maker might draw them, or another date.
  void locatesEveryKindOfMark() {
    for (sim::Recipe recipe :
         {kOutlines, kClicks, kRoads,
          sim::Recipe{.reach_m = 150, .outlines = 4, .clicks = 12, .lines = true},
          sim::Recipe{.reach_m = 120, .outlines = 14, .outline_class = FeatureClass::kParcel},
          sim::Recipe{.reach_m = 700, .outlines = 28, .clusters = 4, .tilt_degrees = 3}}) {
      recipe.simulate_change = true;
      const test::Tally tally = test::Practise(archive_, archive_, recipe, 12);
      QVERIFY2(tally.found_right >= 11, tally.Text());
      QCOMPARE(tally.found_wrong, 0);
    }
  }

  void findsNoPlaceThatIsAbsent() {
    const archive::Archive elsewhere =
        Index("elsewhere", {test::SourceAt("other", {2, 48}, test::TownOnGround(9))});
    for (const sim::Recipe& recipe : {kOutlines, kClicks, kRoads})
      QCOMPARE(test::Practise(archive_, elsewhere, recipe, 10).found_wrong, 0);
  }

  void isNeverMisledByADetectorsFaults() {
    const archive::Archive absent =
        Index("absent", {test::SourceAt("absent", {2, 48}, test::TownOnGround(8))});
    for (const sim::Recipe& recipe :
         {sim::Recipe{.reach_m = 220, .outlines = 50}, sim::Recipe{.reach_m = 300, .clicks = 60}}) {
      for (const auto& [miss_rate, clutter_rate, min_found] :
           {std::tuple(0.2, 0.2F, 6), {0.5, 0.6F, 3}}) {
        // The search is first told nothing of the clutter, and then the truth.
        for (const float declared : {0.0F, clutter_rate}) {
          std::mt19937 random(5);
          test::Tally tally;
          for (int i = 0; i < 9; ++i) {
            sim::PracticeCase drawn =
                sim::DrawCase(i < 6 ? archive_ : absent, i < 6 ? i % 3 : 0, recipe, random).value();
            const auto corners = Bounds(drawn.drawing).Corners();
            AddDetectorFaults(miss_rate, clutter_rate, drawn.drawing, random);
            locate::LocateReport report =
                locate::Locate(archive_, drawn.drawing, {.noise = {.clutter_rate = declared}});
            // The faults have moved the drawing's corners.
            for (locate::Candidate& candidate : report.candidates)
              std::ranges::transform(corners, candidate.corners.begin(),
                                     [&](DrawingPoint corner) { return candidate.Place(corner); });
            tally.Add(drawn, report);
          }
          QVERIFY2(tally.found_right >= min_found && tally.found_wrong == 0, tally.Text());
        }
      }
    }
  }

  void believesWhatItIsToldOfTheNoise() {
    const auto best = [&](const Scene<DrawingSpace>& drawing, const locate::MarkNoise& noise) {
      return locate::Locate(archive_, drawing, {.noise = noise}).candidates.at(0);
    };
    const Scene<DrawingSpace> exact = ExactDrawing(town_);
    const locate::Candidate usual = best(exact, {});
    QVERIFY(best(exact, {.outline_error_m = 2.4F}).uncertainty_m > 1.5 * usual.uncertainty_m);
    QCOMPARE(best(exact, {.click_error_m = 5}).evidence, usual.evidence);
    // Each mark is then real with half the probability.
    VERIFY_NEAR(usual.evidence - best(exact, {.clutter_rate = 0.5F}).evidence,
                std::log(2) * usual.support, 0.1 * usual.support);
  }

  void doesNotShrinkANetOfRoadsOntoOneCrossing() {
    Scene<GroundSpace> crossing;
    Scene<DrawingSpace> net;
    for (const double offset : {-12.0, 0.0, 11.0}) {
      for (const Path<GroundSpace>& path : {Path<GroundSpace>{{-900, offset}, {900, offset}},
                                            Path<GroundSpace>{{offset, -900}, {offset, 900}}}) {
        crossing.push_back({.feature_class = FeatureClass::kRoad, .shape = MakeLine(path)});
      }
    }
    std::mt19937 random(4);
    std::uniform_real_distribution<double> anywhere(0, 800);
    for (int i = 0; i < 40; ++i) {
      const DrawingPoint from{anywhere(random), anywhere(random)};
      net.push_back({.shape = MakeLine(Path<DrawingSpace>{
                         from, from + (i % 2 == 0 ? Vec2{250, 0} : Vec2{0, 250})})});
    }
    const archive::Archive archive =
        Index("crossing", {test::SourceAt("crossing", kOrigins[0], crossing)});
    QVERIFY(!locate::Locate(archive, net).found);
    // Whatever the retrieval proposes, these poses lay the whole net on the crossing.
    const locate::PreparedDrawing drawing(net, {});
    for (const float radius_m : {12.0F, 16.0F, 20.0F}) {
      const std::optional<locate::VerifiedPose> pose =
          locate::Verify(archive, drawing,
                         {.place = ToGrid(kOrigins[0]),
                          .factor = radius_m / drawing.Radius(),
                          .count = 3,
                          .spread = drawing.Radius()});
      QVERIFY(pose && pose->evidence < 0);
    }
  }

  void dependsOnNeitherOrderHeadingScaleNorThreads() {
    std::mt19937 random(3);
    for (int i = 0; i < 6; ++i) {
      const Scene<DrawingSpace> drawing =
          sim::DrawCase(archive_, i % 3, {.reach_m = 120, .outlines = 15, .lines = true}, random)
              .value()
              .drawing;
      const auto move = [](DrawingPoint p) {
        return DrawingPoint{1e-3 * (0.6 * p.x + 0.8 * p.y), 1e-3 * (0.8 * p.x - 0.6 * p.y)};
      };
      Scene<DrawingSpace> other = Transformed(drawing, move);
      std::ranges::shuffle(other, random);
      for (Feature<DrawingSpace>& mark : other) {
        if (mark.shape.kind == ShapeKind::kLine) std::ranges::reverse(mark.shape.paths[0]);
      }
      const locate::Candidate first = locate::Locate(archive_, drawing).candidates.at(0);
      const locate::Candidate second = locate::Locate(archive_, other).candidates.at(0);
      const DrawingPoint middle = Bounds(drawing).Centre();
      VERIFY_NEAR(GroundDistance(first.Place(middle), second.Place(move(middle))), 0, 0.3);
      QCOMPARE(second.mirrored, !first.mirrored);
      SetThreadCount(1);
      QCOMPARE(locate::Locate(archive_, drawing).candidates.at(0).corners, first.corners);
      SetThreadCount(0);
    }
  }

  void twinsAreRivalsButDatesAreNot() {
    Scene<GroundSpace> later = town_;
    std::erase_if(later,
                  [count = 0](const Feature<GroundSpace>&) mutable { return ++count % 3 == 0; });
    Index("later", {test::SourceAt("alps-2020", kOrigins[0], later)});
    const locate::LocateReport dated =
        locate::Locate(archive::Archive::Open(std::array{scratch_ / "later", scratch_ / "towns"}),
                       ExactDrawing(town_));
    QVERIFY(dated.found);
    QCOMPARE(dated.candidates[0].source, 1U);

    Index("twin", {test::SourceAt("twin", {-70, -33}, town_)});
    const archive::Archive twins =
        archive::Archive::Open(std::array{scratch_ / "towns", scratch_ / "twin"});
    const locate::LocateReport report = locate::Locate(twins, ExactDrawing(town_));
    QVERIFY(!report.found);
    QCOMPARE(report.failure.code, "several_places");
    const locate::LocateReport narrowed = locate::Locate(
        twins, ExactDrawing(town_), {.region = Box<LonLatSpace>{{170, -40}, {-60, -20}}});
    QVERIFY(narrowed.found);
    QCOMPARE(twins.Sources()[narrowed.candidates[0].source].name, "twin");
  }

  void matchesAnOutlineToTheHalvesThatAnotherMapDraws() {
    Scene<GroundSpace> halves;
    for (const Feature<GroundSpace>& feature : town_) {
      if (feature.feature_class != FeatureClass::kBuilding) continue;
      const Box<GroundSpace> box = Bounds(feature.shape).Grown(1);
      const double cut = box.Centre().x;
      for (const Box<GroundSpace>& half : {Box<GroundSpace>{box.min, {cut, box.max.y}},
                                           Box<GroundSpace>{{cut, box.min.y}, box.max}}) {
        halves.push_back({.id = feature.id,
                          .feature_class = FeatureClass::kBuilding,
                          .shape = Clipped(feature.shape, half)});
      }
    }
    const Scene<DrawingSpace> drawing = ExactDrawing(town_);
    const locate::LocateReport report =
        locate::Locate(Index("halves", {test::SourceAt("halves", kOrigins[0], halves)}), drawing);
    QVERIFY(report.found);
    VERIFY_NEAR(GroundDistance(report.candidates[0].Place({500, 700}), kOrigins[0]), 0, 0.2);
    QVERIFY(report.candidates[0].matches.size() > drawing.size() * 9 / 10);
  }

  void obeysTheRangeOfScales() {
    QVERIFY(
        locate::Locate(archive_, ExactDrawing(town_), {.min_scale = 0.2, .max_scale = 0.3}).found);
    QVERIFY(
        !locate::Locate(archive_, ExactDrawing(town_), {.min_scale = 0.3, .max_scale = 1}).found);
    VERIFY_ERROR(locate::Locate(archive_, {}, {.min_scale = 2, .max_scale = 1}), "range of scales");
  }

  void saysWhyNothingIsFound() {
    const Feature<DrawingSpace> click{.shape = MakePoint(DrawingPoint{3, 4})};
    for (const std::size_t count : {0, 1, 40}) {
      const locate::LocateReport report =
          locate::Locate(archive_, Scene<DrawingSpace>(count, click));
      QCOMPARE(report.failure.code, "too_few_marks");
      QVERIFY(!report.found && !report.failure.advice.empty());
    }
    Scene<GroundSpace> roads = town_;
    std::erase_if(roads, [](const Feature<GroundSpace>& feature) {
      return feature.feature_class != FeatureClass::kRoad;
    });
    QCOMPARE(locate::Locate(Index("roads", {test::SourceAt("roads", kOrigins[0], roads)}),
                            ExactDrawing(town_))
                 .failure.code,
             "kind_not_in_archive");
    VERIFY_ERROR(locate::Locate(archive_, Scene<DrawingSpace>(5001, click)),
                 "Marks: 5001 (at most 5000)");
  }

  void junctionsDoNotDependOnWhereRoadsAreCut() {
    const auto junctions = [](const std::vector<Path<GroundSpace>>& paths) {
      landmarks::LandmarkLists lists;
      lists.Add(FeatureClass::kRoad, {ShapeKind::kLine, paths}, GridPlane());
      return landmarks::LandmarkTables(lists).landmarks[landmarks::Family::kJunction].items;
    };
    QVERIFY(junctions({{{-90, 0}, {0, 0}}, {{0, 0}, {0, 90}}}).empty());
    for (const auto& found : {junctions({{{-90, 0}, {90, 0}}, {{0, 3}, {0, 90}}}),
                              junctions({{{-90, 0}, {0, 0}, {0, 90}}, {{90, 0}, {0, 0}}})}) {
      QCOMPARE(found.size(), 1U);
      VERIFY_NEAR(Norm(GridPlane().ToPlane(found[0].at)), 0, 0.2);
      VERIFY_NEAR(Norm(found[0].Harmonics().h3 - Complexf(0, -1.0F / 3)), 0, 0.03);
    }
  }

  void commandAnswersEachQueryInOrder() {
    const sim::Sample sample = sim::WriteSample(scratch_ / "sample");
    const std::string archive = ToUtf8(scratch_ / "from file");
    QCOMPARE(test::RunRelocus({"index", archive, ToUtf8(sample.town)}).status, 0);
    const std::string empty =
        scratch_.Write("empty.geojson", R"({"type": "FeatureCollection", "features": []})");
    const test::CommandResult result =
        test::RunRelocus({"locate", archive, empty, ToUtf8(sample.tracing), "--json"});
    QCOMPARE(result.status, 0);
    const std::vector<std::string> lines = Split(result.out, '\n');
    QVERIFY(nlohmann::json::parse(lines.at(0))["found"] == false);
    const auto answer = nlohmann::json::parse(lines.at(1));
    QVERIFY(answer["found"] == true);
    VERIFY_NEAR(answer["candidates"][0]["scale"].get<double>(), sim::kSampleView.metres_per_pixel,
                0.003);

    const test::CommandResult partly =
        test::RunRelocus({"locate", archive, "missing.geojson", ToUtf8(sample.tracing), "--json"});
    QCOMPARE(partly.status, 1);
    QVERIFY(nlohmann::json::parse(Split(partly.out, '\n').at(1))["found"] == true);
  }

  void fineTuningLearnsAndTheArchiveTakesTheModel() {
    Index("tuned", {test::SourceAt("alps", kOrigins[0], town_)});
    const std::string archive = ToUtf8(scratch_ / "tuned");
    const std::string model = ToUtf8(scratch_ / "own.model");
    const test::CommandResult trained = test::RunRelocus(
        {"train", "constellations", archive, "-o", model, "--from-nothing", "--patches", "900",
         "--epochs", "2", "--learning-rate", "0.004", "--json"});
    QVERIFY2(trained.status == 0, trained.err.c_str());
    const auto roof_pairs = nlohmann::json::parse(Split(trained.out, '\n').at(0));
    QVERIFY2(roof_pairs["after"].get<double>() > roof_pairs["before"].get<double>() + 0.1,
             trained.out.c_str());

    QCOMPARE(test::RunRelocus({"index", archive, "--model", model}).status, 0);
    const archive::Archive tuned = archive::Archive::Open(scratch_ / "tuned");
    QVERIFY(tuned.Indexes().at(0).model->File().tensors ==
            landmarks::DescriptorModel::Read(scratch_ / "own.model").File().tensors);
    QVERIFY(locate::Locate(tuned, ExactDrawing(town_)).found);
  }

  void opensAnArchiveOfVersion1() {
    const archive::Archive archive =
        archive::Archive::Open(test::SourcePath("tests/fixtures/archive-v1"));
    archive.Verify();
    const test::CommandResult result = test::RunRelocus(
        {"locate", ToUtf8(archive.Folder()),
         ToUtf8(test::SourcePath("tests/fixtures/archive-v1-tracing.geojson")), "--json"});
    const auto answer = nlohmann::json::parse(result.out);
    QVERIFY(answer["found"] == true);
    VERIFY_NEAR(answer["candidates"][0]["scale"].get<double>(), 0.3, 0.003);
  }

  /// The earlier map is traced and the later one searched. Neither was trained on.
  void locatesRealChange() {
    SKIP_WITHOUT_SHARED_DATA();
    const auto index = [&](const std::string& name, const std::string& map) {
      return Index(name, {{map, "", io::StreamOf({ToUtf8(test::SharedPath("data/maps/" + map))})}});
    };
    const archive::Archive earlier = index("2013", "liechtenstein/osm-2013.osm.pbf");
    const archive::Archive later = index("2026", "liechtenstein/osm-2026.osm.pbf");
    const archive::Archive absent = index("lauf", "lauf/osm-2020.osm.pbf");
    for (const sim::Recipe& recipe : {kOutlines, kClicks, kRoads}) {
      const test::Tally tally = test::Practise(later, earlier, recipe, 30);
      QVERIFY2(tally.found_right >= 26, tally.Text());
      QCOMPARE(tally.found_wrong + test::Practise(later, absent, recipe, 15).found_wrong, 0);
    }
  }
};

QTEST_GUILESS_MAIN(LocateTest)
#include "locate_test.moc"
