#include "core/geo/shape.h"

#include <random>

#include "core/geo/frame/local_frame.h"
#include "core/geo/geos.h"
#include "tests/support/support.h"

using namespace relocus;

class ShapeTest : public QObject {
  Q_OBJECT

 private slots:
  void measuresAPolygonWithAHole() {
    Shape<GroundSpace> yard = MakePolygon(Path<GroundSpace>{{0, 0}, {0, 10}, {20, 10}, {20, 0}});
    AddRing<GroundSpace>(yard, {{2, 2}, {8, 2}, {8, 8}, {2, 8}}, true);
    QCOMPARE(Area(yard), 164.0);
    QCOMPARE(Length(yard), 84.0);
    VERIFY_NEAR(Centroid(yard).x, (200 * 10 - 36 * 5) / 164.0, 1e-12);
    QCOMPARE(Area(Transformed(yard, [](GroundPoint p) { return PixelPoint{p.x, -p.y}; })), 164.0);
    QCOMPARE(Area(Clipped(yard, {{5, -1}, {30, 30}})), 132.0);
  }

  void repairsABowTie() {
    Shape<MapSpace> tie = MakePolygon(Path<MapSpace>{{0, 0}, {2, 2}, {2, 0}, {0, 2}});
    QVERIFY(Repair(tie));
    QCOMPARE(Area(tie), 2.0);
    QCOMPARE(Parts(tie).size(), 2U);
    QVERIFY(!Repair(tie));
  }

  void measuresGroundMetres() {
    // On WGS 84 at 70 degrees north, a degree is 111,562 m of latitude and 38,187 m of longitude.
    const LocalFrame frame({179.99, 70});
    VERIFY_NEAR(frame.ToGround({179.99, 70.01}).y, 1115.62, 0.02);
    VERIFY_NEAR(frame.ToGround({-179.99, 70}).x, 763.73, 0.02);
  }

  void framesRoundTrip() {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> unit(-1, 1);
    for (int i = 0; i < 200; ++i) {
      const LocalFrame frame({180 * unit(random), 90 * unit(random)});
      const GroundPoint point{30000 * unit(random), 30000 * unit(random)};
      VERIFY_NEAR(Distance(frame.ToGround(frame.ToLonLat(point)), point), 0, 1e-5);
    }
  }
};

QTEST_GUILESS_MAIN(ShapeTest)
#include "shape_test.moc"
