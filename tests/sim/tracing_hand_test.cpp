#include "core/sim/tracing_hand.h"

#include "tests/support/support.h"

using namespace relocus;

class TracingHandTest : public QObject {
  Q_OBJECT

 private slots:
  /// Along each axis the deviation is the shake, plus 4% of the roof's width.
  void clicksScatterRoundTheMiddle() {
    constexpr int kClicks = 4000;
    const Shape<GroundSpace> roof = MakePolygon(Box<GroundSpace>{{100, 50}, {110, 60}});
    std::mt19937 random(1);
    Vec2 sum;
    double squares = 0;
    for (int i = 0; i < kClicks; ++i) {
      const Vec2 miss = Centroid(sim::ClickByHand(roof, 0.6, random)) - GroundPoint{105, 55};
      sum += miss;
      squares += SquaredNorm(miss);
    }
    QVERIFY(Norm(sum / kClicks) < 0.07);
    VERIFY_NEAR(std::sqrt(squares / kClicks / 2), 1, 0.04);
  }

  void aLevelCameraKeepsShapes() {
    std::mt19937 random(1);
    for (int i = 0; i < 50; ++i) {
      const auto camera = sim::RandomCamera(100, 0, random);
      const auto seen = [&](GroundPoint from, GroundPoint to) {
        return Distance(camera(from), camera(to));
      };
      VERIFY_NEAR(seen({-80, 10}, {-50, 50}) / seen({20, -90}, {20, 10}), 0.5, 1e-9);
    }
  }
};

QTEST_GUILESS_MAIN(TracingHandTest)
#include "tracing_hand_test.moc"
