#include <numbers>
#include <random>

#include "core/base/numeric.h"
#include "core/locate/pose.h"
#include "core/locate/search.h"
#include "tests/support/support.h"

using namespace relocus;

namespace {

constexpr float kRadius = 100;
const locate::Pose kSimilarity{.radius = kRadius, .shift = {12, -7}, .factor = {160, 120}};

/// Marks on two circles round the origin.
std::vector<Complexf> MarksWithin(float radius, int count) {
  std::vector<Complexf> marks(count);
  for (int i = 0; i < count; ++i)
    marks[i] =
        std::polar(i % 2 == 0 ? radius : radius / 2, 2 * std::numbers::pi_v<float> * i / count);
  return marks;
}

/// Starts 5 m and 3% away from the similarity, and is told where `target` lays the marks.
template <class Target>
locate::PoseFit FitTo(const std::vector<Complexf>& marks, Target target, float error_m) {
  locate::PoseFit fit({.radius = kRadius, .shift = {15, -3}, .factor = {165, 117}});
  for (int step = 0; step < 8; ++step) {
    for (std::size_t i = 0; i < marks.size(); ++i)
      fit.AddPoint(marks[i], target(i) - fit.Current()(marks[i]), 1 / Square(error_m));
    fit.Step();
  }
  return fit;
}

locate::PoseFit FitToPose(const std::vector<Complexf>& marks, const locate::Pose& pose,
                          float error_m) {
  return FitTo(marks, [&](std::size_t i) { return pose(marks[i]); }, error_m);
}

std::vector<double> ConfidencesOf(const std::vector<double>& evidence, float support,
                                  double chance) {
  std::vector<locate::VerifiedPose> poses(evidence.size());
  for (std::size_t i = 0; i < poses.size(); ++i) {
    poses[i].evidence = evidence[i];
    poses[i].support = support;
  }
  return locate::Confidences(poses, chance,
                             {.temperature_per_root = 0.5,
                              .even_lead = 3,
                              .chance_shortfall = 10,
                              .chance_per_mark = 0.5,
                              .min_support = 9});
}

}  // namespace

class ScoringTest : public QObject {
  Q_OBJECT

 private slots:
  void poseFitRecoversAPlantedPerspective() {
    locate::Pose planted = kSimilarity;
    planted.shear = {3, -2};
    planted.tilt = {0.03F, -0.02F};
    const locate::Pose pose = FitToPose(MarksWithin(150, 40), planted, 0.2F).Current();
    for (const Complexf mark : MarksWithin(200, 7))
      VERIFY_NEAR(Norm(pose(mark) - planted(mark)), 0, 0.05);
  }

  void poseFitKeepsToASimilarityOnFewCloseMarks() {
    // An exact projective fit to these would have a tilt of more than 1.
    const std::vector<Complexf> marks = MarksWithin(10, 4);
    const auto shaken = [&](std::size_t i) {
      return kSimilarity(marks[i]) + (i == 0 ? 2.0F : 0.0F);
    };
    const locate::Pose pose = FitTo(marks, shaken, 1.2F).Current();
    VERIFY_NEAR(Norm(pose.tilt), 0, 0.001);
    VERIFY_NEAR(Norm(pose.shear) / Norm(pose.factor), 0, 0.002);
  }

  void poseFitLeavesParallelLinesLooseAlongThem() {
    locate::PoseFit fit(kSimilarity);
    for (const Complexf mark : MarksWithin(100, 40)) fit.AddAcross(mark, {0, 1}, 3, 1);
    fit.Step();
    VERIFY_NEAR(Norm(fit.Current().shift - kSimilarity.shift - Complexf(0, 3)), 0, 0.05);
    QVERIFY(fit.VarianceAt({}) > Square(20));
  }

  void poseFitKnowsItsError() {
    std::mt19937 random(1);
    std::normal_distribution<float> error(0, 0.3F);
    const std::vector<Complexf> marks = MarksWithin(100, 30);
    constexpr int kTrials = 300;
    for (const Complexf at : {Complexf(0, 0), Complexf(150, 80)}) {
      double ratio = 0;
      for (int trial = 0; trial < kTrials; ++trial) {
        std::vector<Complexf> targets(marks.size());
        for (std::size_t i = 0; i < marks.size(); ++i)
          targets[i] = kSimilarity(marks[i]) + Complexf{error(random), error(random)};
        const locate::PoseFit fit =
            FitTo(marks, [&](std::size_t i) { return targets[i]; }, error.stddev());
        ratio +=
            SquaredNorm(fit.Current()(at) - kSimilarity(at)) / 2 / fit.VarianceAt(at) / kTrials;
      }
      VERIFY_NEAR(ratio, 1, 0.2);
    }
  }

  /// Where the marks outweigh the priors, each of eight parameters is held twice as tightly.
  void occamFactorFallsWithTheEighthPowerOfTheError() {
    const std::vector<Complexf> marks = MarksWithin(100, 40);
    VERIFY_NEAR(FitToPose(marks, kSimilarity, 0.2F).LogOccamFactor() -
                    FitToPose(marks, kSimilarity, 0.1F).LogOccamFactor(),
                8 * std::log(2), 0.01);
  }

  void confidencesFollowTheirFormula() {
    QVERIFY(ConfidencesOf({}, 16, 12).empty());
    // With 16 marks the temperature is 2, and chance reaches 12 - 10 + 8.
    VERIFY_NEAR(ConfidencesOf({10}, 16, 12).at(0), 0.5, 1e-9);
    VERIFY_NEAR(ConfidencesOf({16}, 16, 12).at(0), Logistic(3), 1e-9);
    const std::vector<double> rivals = ConfidencesOf({100, 94, 90}, 16, 12);
    const double total = 1 + std::exp(-3) + std::exp(-5) + 1;
    VERIFY_NEAR(rivals.at(0), 1 / total, 1e-9);
    VERIFY_NEAR(rivals.at(2), std::exp(-5) / total, 1e-9);
    // With 4 marks the temperature stays at that of 9.
    VERIFY_NEAR(ConfidencesOf({7}, 4, 12).at(0), Logistic(2), 1e-9);
  }

  void confidencesStayProbabilitiesAtAnyEvidence() {
    QCOMPARE(ConfidencesOf({1e5, 0}, 16, 12).at(0), 1.0);
    VERIFY_NEAR(ConfidencesOf({-1e5, -2e5}, 16, 12).at(0), 0, 1e-9);
    QVERIFY(ConfidencesOf({1e5, 1e5}, 16, 12).at(0) < 0.5);
  }

  void tuningIsChecked() {
    locate::LocateOptions{}.Check();
    VERIFY_ERROR(locate::LocateOptions{.noise = {.click_error_m = 0}}.Check(), "error_m");
    VERIFY_ERROR(locate::LocateOptions{.noise = {.clutter_rate = NAN}}.Check(), "clutter_rate");
    VERIFY_ERROR(locate::LocateOptions{.effort = {.rounds = {}}}.Check(), "rounds");
    VERIFY_ERROR(locate::LocateOptions{.calibration = {.min_support = 0}}.Check(), "min_support");
  }
};

QTEST_GUILESS_MAIN(ScoringTest)
#include "scoring_test.moc"
