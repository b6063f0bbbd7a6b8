#include "core/fit/fit.h"

#include <random>

#include "tests/support/support.h"

using namespace relocus;

namespace {

using Pairs = fit::PointPairs<MapSpace, DrawingSpace>;
using Truth = std::function<MapPoint(DrawingPoint)>;

MapPoint Turned(DrawingPoint p) {
  return {5e5 + 0.6 * p.x - 0.8 * p.y, 6e6 + 0.8 * p.x + 0.6 * p.y};
}
MapPoint Mirrored(DrawingPoint p) { return Turned({p.x, -p.y}); }
MapPoint Sheared(DrawingPoint p) { return Turned({p.x + 0.1 * p.y, 1.2 * p.y}); }
MapPoint Tilted(DrawingPoint p) { return Turned({p.x / (1 + 2e-4 * p.y), p.y / (1 + 2e-4 * p.y)}); }
MapPoint Bent(DrawingPoint p) {
  return Turned({p.x + 25 * std::sin(p.y / 200), p.y + 20 * std::cos(p.x / 250)});
}

Pairs Plant(const Truth& truth, int count, double noise, unsigned seed = 1) {
  std::mt19937 random(seed);
  std::uniform_real_distribution<double> place(0, 1000);
  std::normal_distribution<double> shake;
  Pairs pairs;
  for (int i = 0; i < count; ++i) {
    const DrawingPoint from{place(random), place(random)};
    pairs.push_back({from, truth(from) + noise * Vec2{shake(random), shake(random)}});
  }
  return pairs;
}

}  // namespace

class FitTest : public QObject {
  Q_OBJECT

 private slots:
  void choosesThePlantedModel() {
    const std::vector<std::pair<Truth, fit::TransformModel>> cases = {
        {Turned, fit::TransformModel::kSimilarity},
        {Mirrored, fit::TransformModel::kSimilarity},
        {Sheared, fit::TransformModel::kAffine},
        {Tilted, fit::TransformModel::kProjective},
        {Bent, fit::TransformModel::kThinPlateSpline}};
    for (const auto& [truth, model] : cases) {
      for (unsigned seed = 0; seed < 10; ++seed) {
        const auto fit = fit::FitTransform(Plant(truth, 40, 0.5, seed));
        QCOMPARE(fit.transform->Model(), model);
        VERIFY_NEAR(Distance((*fit.transform)({400, 600}), truth({400, 600})), 0, 3);
        QVERIFY2(fit.conflicts.empty(), std::format("{} {}", fit::ModelName(model), seed).c_str());
        QVERIFY(fit.transform->Folds({{0, 0}, {1000, 1000}}).empty());
      }
    }
    QVERIFY(fit::FitModel(Plant(Mirrored, 3, 0), fit::TransformModel::kSimilarity)->IsMirrored());
  }

  void heldOutErrorsAreThoseOfRefits() {
    Pairs pairs = Plant(Tilted, 12, 1);
    pairs[3].weight = 4;
    for (const fit::TransformModel model : fit::kTransformModels) {
      const auto fit = fit::FitTransform(pairs, {.model = model});
      for (int i = 0; i < 12; ++i) {
        Pairs others = pairs;
        others.erase(others.begin() + i);
        const double miss = Distance((*fit::FitModel(others, model))(pairs[i].from), pairs[i].to);
        VERIFY_NEAR(fit.held_out[i], miss, model == fit::TransformModel::kProjective ? 0.05 : 1e-5);
      }
    }
  }

  void roundTrips() {
    for (const fit::TransformModel model : fit::kTransformModels) {
      const auto transform = *fit::FitModel(Plant(Bent, 25, 1), model);
      for (const auto& pair : Plant(Turned, 50, 0, 2)) {
        VERIFY_NEAR(Distance(*transform.Inverse(transform(pair.from)), pair.from), 0, 1e-5);
      }
    }
    const auto fitted = *fit::FitModel(Plant(Tilted, 4, 0), fit::TransformModel::kProjective);
    VERIFY_NEAR(Distance(fitted({30, 900}), Tilted({30, 900})), 0, 1e-5);
    const fit::Transform<MapSpace, DrawingSpace> given(
        fit::Matrix3{0.6, -0.8 + 100, 5e5, 0.8, 0.6 + 1200, 6e6, 0, 2e-4, 1});
    VERIFY_NEAR(Distance(given({30, 900}), Tilted({30, 900})), 0, 1e-5);
  }

  void findsTheLinearPartOfASpline() {
    const fit::Jacobian linear =
        fit::FitModel(Plant(Turned, 9, 0), fit::TransformModel::kThinPlateSpline)->LinearPart();
    VERIFY_NEAR(Norm(linear.along_x - Vec2{0.6, 0.8}), 0, 1e-6);
    VERIFY_NEAR(Norm(linear.along_y - Vec2{-0.8, 0.6}), 0, 1e-6);
  }

  void twoPixelsAreNotTakenForANegative() {
    const fit::PointPairs<MapSpace, PixelSpace> pairs = {{{0, 0}, {0, 0}}, {{10, 0}, {10, 0}}};
    VERIFY_NEAR((*fit::FitTransform(pairs).transform)({0, 5}).y, -5, 1e-9);
  }

  void fallsBackByRank() {
    Pairs pairs;
    for (const double x : {0, 100, 200, 300, 400}) pairs.push_back({{x, x}, Turned({x, x})});
    auto fit = fit::FitTransform(pairs, {.model = fit::TransformModel::kThinPlateSpline});
    QCOMPARE(fit.transform->Model(), fit::TransformModel::kSimilarity);
    QVERIFY(fit.shortfall->text.find("one line") != std::string::npos);
    pairs.push_back({{0, 300}, Turned({0, 300})});
    fit = fit::FitTransform(pairs, {.model = fit::TransformModel::kProjective});
    QCOMPARE(fit.transform->Model(), fit::TransformModel::kAffine);
    QVERIFY(!fit::FitTransform(Pairs{pairs[1], pairs[1]}).transform);
    QVERIFY(!fit::FitTransform(Pairs{}).transform);
  }

  void namesConflicts() {
    Pairs pairs = Plant(Sheared, 14, 0.5);
    pairs[2].to.x += 60;
    pairs[9].to.y -= 45;
    const auto fit = fit::FitTransform(pairs);
    QCOMPARE(fit.conflicts.size(), 2U);
    QCOMPARE(std::min(fit.conflicts[0].point, fit.conflicts[1].point), 2U);
    QCOMPARE(std::max(fit.conflicts[0].point, fit.conflicts[1].point), 9U);

    pairs = Plant(Turned, 6, 0);
    pairs[4].to = pairs[1].to;
    const auto torn = fit::FitTransform(pairs, {.model = fit::TransformModel::kThinPlateSpline});
    QCOMPARE(torn.transform->Model(), fit::TransformModel::kAffine);
    QCOMPARE(torn.conflicts[0].kind, fit::Conflict::Kind::kSameTarget);
    QCOMPARE(torn.conflicts[0].point, 1U);
    QCOMPARE(torn.conflicts[0].other, 4U);
  }

  void findsAFold() {
    Pairs pairs = Plant(Turned, 20, 0);
    pairs.push_back({{480, 500}, Turned({520, 500})});
    pairs.push_back({{520, 500}, Turned({480, 500})});
    const auto folds =
        fit::FitModel(pairs, fit::TransformModel::kThinPlateSpline)->Folds({{0, 0}, {1000, 1000}});
    QVERIFY(std::ranges::any_of(folds, [](const auto& cell) { return cell.Contains({501, 501}); }));
    QVERIFY(folds.size() < 200);
  }
};

QTEST_APPLESS_MAIN(FitTest)
#include "fit_test.moc"
