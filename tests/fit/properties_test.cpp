#include "tests/support/properties.h"
#include "core/fit/fit.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;

class PropertiesTest : public QObject {
  Q_OBJECT

 private slots:
  void fitsRoundTripInAnyOrderAndUnit() {
    std::mt19937 random(3);
    for (int i = 0; i < 40; ++i) {
      const double unit = std::exp(Between(random, -7, 7));
      const auto move =
          Similarity<DrawingSpace>(Between(random, 100, 900) / unit, Between(random, 0, 7));
      const auto anywhere = [&] {
        return DrawingPoint{unit * Between(random, 0, 1), unit * Between(random, 0, 1)};
      };
      fit::PointPairs<MapSpace, DrawingSpace> pairs;
      for (int k = 0; k < 15; ++k) {
        const DrawingPoint from = anywhere();
        pairs.push_back(
            {from, MapPoint{7e5, 66e5 + Between(random, -1, 1)} + (move(from) - DrawingPoint{})});
      }
      const fit::TransformModel model = fit::kTransformModels[i % fit::kTransformModels.size()];
      const auto first = fit::FitModel(pairs, model).value();
      std::ranges::shuffle(pairs, random);
      const auto second = fit::FitModel(pairs, model).value();
      const DrawingPoint point = anywhere();
      VERIFY_NEAR(Distance(first(point), second(point)), 0, 1e-4);
      VERIFY_NEAR(Distance(first.Inverse(first(point)).value(), point) / unit, 0, 1e-7);
    }
  }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
