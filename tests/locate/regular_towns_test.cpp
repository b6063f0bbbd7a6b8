#include "core/locate/hough_vote.h"
#include "tests/locate/practice.h"
#include "tests/support/support.h"

using namespace relocus;

namespace {

constexpr LonLat kOrigin{-73.98, 40.75};
constexpr double kBlockLengthM = 150;
constexpr double kBlockDepthM = 80;
constexpr sim::Recipe kOutlines{.reach_m = 70, .outlines = 40, .shake_m = 0.4};
constexpr sim::Recipe kRoads{.reach_m = 330, .lines = true};

/// Blocks of two rows of houses on lots of 7.5 m. A share of the houses is of another size.
Scene<GroundSpace> RowHouses(unsigned seed, double unusual_share) {
  std::mt19937 random(seed);
  std::uniform_real_distribution<double> uniform;
  Scene<GroundSpace> town;
  for (int row = -10; row < 10; ++row) {
    const double front = kBlockDepthM * (row >> 1) + (row % 2 == 0 ? 10 : kBlockDepthM - 10);
    for (int block = -3; block < 3; ++block) {
      for (int lot = 0; lot < 16;) {
        const bool is_unusual = uniform(random) < unusual_share;
        const int lots = is_unusual ? 1 + static_cast<int>(random() % 2) : 1;
        const double depth = is_unusual ? 9 + 19 * uniform(random) : 14;
        const double back = front + (row % 2 == 0 ? depth : -depth);
        const double x = kBlockLengthM * block + 7.5 * lot;
        town.push_back({.feature_class = FeatureClass::kBuilding,
                        .shape = MakePolygon(Box<GroundSpace>{
                            {x, std::min(front, back)}, {x + 7.5 * lots, std::max(front, back)}})});
        lot += lots;
      }
    }
  }
  return town;
}

/// Straight streets at right angles, 90 m apart, plus up to `spread_m`.
Scene<GroundSpace> StreetGrid(unsigned seed, double spread_m) {
  std::mt19937 random(seed);
  std::uniform_real_distribution<double> uniform;
  Scene<GroundSpace> town;
  for (const Vec2 along : {Vec2{1, 0}, Vec2{0, 1}}) {
    double offset = -1000;
    while ((offset += 90 + spread_m * uniform(random)) < 1000) {
      const GroundPoint middle{offset * along.y, offset * along.x};
      town.push_back(
          {.feature_class = FeatureClass::kRoad,
           .shape = MakeLine(Path<GroundSpace>{middle + -1000 * along, middle + 1000 * along})});
    }
  }
  return town;
}

}  // namespace

class RegularTownsTest : public QObject {
  Q_OBJECT

  const test::Scratch scratch_;
  const Scene<GroundSpace> rows_ = RowHouses(1, 0.3);
  archive::Archive archive_;

  archive::Archive Index(const std::string& name, const Scene<GroundSpace>& town) const {
    return test::IndexInto(scratch_ / name, {test::SourceAt(name, kOrigin, town)});
  }

 private slots:
  void initTestCase() { archive_ = Index("rows", rows_); }

  void findsRowHousesByTheFewThatDiffer() {
    const test::Tally tally = test::Practise(archive_, archive_, kOutlines, 10);
    QVERIFY2(tally.found_right >= 9 && tally.found_wrong == 0, tally.Text());
  }

  void takesNoOtherRowHousesForThem() {
    const archive::Archive other = Index("other rows", RowHouses(2, 0.3));
    QCOMPARE(test::Practise(archive_, other, kOutlines, 10).found_wrong, 0);
  }

  void findsNothingWhereAllHousesAreAlike() {
    const archive::Archive alike = Index("alike", RowHouses(1, 0));
    const test::Tally tally = test::Practise(alike, alike, kOutlines, 5);
    QCOMPARE(tally.found_right + tally.found_wrong, 0);
  }

  void findsAStreetGridOnlyIfItsSpacingVaries() {
    const archive::Archive uneven = Index("uneven", StreetGrid(1, 70));
    const test::Tally tally = test::Practise(uneven, uneven, {.reach_m = 450, .lines = true}, 10);
    QVERIFY2(tally.found_right >= 8 && tally.found_wrong == 0, tally.Text());

    const archive::Archive even = Index("even", StreetGrid(1, 0));
    const test::Tally among_equals = test::Practise(even, even, kRoads, 5);
    QCOMPARE(among_equals.found_right + among_equals.found_wrong, 0);
  }

  /// The lookalike lies some blocks off, in each of the four ways that lay rows on rows.
  void houghVoteLeadsFromALookalikeToThePlace() {
    constexpr GroundPoint kMiddle{210, 120};
    Scene<GroundSpace> near = rows_;
    std::erase_if(near, [&](const Feature<GroundSpace>& house) {
      return Distance(Centroid(house.shape), kMiddle) > 60;
    });
    const Complexf turn = std::polar(1.0F, 0.5F);
    const locate::PreparedDrawing drawing(Transformed(near,
                                                      [&](GroundPoint point) {
                                                        const Complexf at =
                                                            ToComplexf(point - kMiddle) / turn;
                                                        return DrawingPoint{at.real(), at.imag()};
                                                      }),
                                          {});
    const Complexf factor = turn / static_cast<float>(drawing.GuessedMetresPerUnit());
    const LocalFrame frame(kOrigin);

    for (const bool mirrored : {false, true}) {
      for (const float sign : {1.0F, -1.0F}) {
        const Complexf wrong = sign * (mirrored ? std::conj(factor) : factor);
        const std::vector<locate::Hypothesis> hypotheses = locate::HoughVote(
            archive_, drawing,
            {.mirrored = mirrored,
             .plane = GridPlane(ToGrid(frame.ToLonLat({-240, -200}))),
             .pose = {.radius = drawing.Radius(), .factor = wrong * drawing.Radius()}});
        const locate::Hypothesis& best = hypotheses.at(0);
        QVERIFY(!best.mirrored);
        VERIFY_NEAR(Norm(best.factor / factor - 1.0F), 0, 0.01);
        const DrawingPoint focus = drawing.ToDrawing(best.focus, false);
        const Complexf offset = turn * ToComplexf(focus - DrawingPoint{});
        VERIFY_NEAR(Distance(frame.ToGround(ToLonLat(best.place)),
                             kMiddle + Vec2{offset.real(), offset.imag()}),
                    0, 0.5);
      }
    }
  }
};

QTEST_GUILESS_MAIN(RegularTownsTest)
#include "regular_towns_test.moc"
