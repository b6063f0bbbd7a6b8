#include "core/geo/shape.h"

#include <random>

#include "core/geo/frame/local_frame.h"
#include "core/geo/geos.h"
#include "core/geo/moments.h"
#include "core/geo/point_index.h"
#include "core/geo/polyline.h"
#include "core/geo/rectangle.h"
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

  void findsTheMomentsAndTheRectangleOfAHouse() {
    const TurnedRectangle planted{{5e5, 6e6}, {0.6, 0.8}, 12, 6};
    const Shape<GroundSpace> house = planted.ToShape();
    const Complexd twice = Square(ToComplexd(planted.axis));
    const Moments moments = MomentsAbout(house, Centroid(house));
    VERIFY_NEAR(moments.area, 72, 1e-6);
    VERIFY_NEAR(moments.spread, (144 + 36) / 12.0, 1e-6);
    VERIFY_NEAR(Norm(moments.elongation - (144 - 36) / 180.0 * twice), 0, 1e-6);
    VERIFY_NEAR(Norm(moments.skewness), 0, 1e-6);
    VERIFY_NEAR(Norm(WallHarmonic(house, std::identity()) - twice * twice), 0, 1e-6);
    const TurnedRectangle found = SmallestRectangle(house);
    VERIFY_NEAR(Distance(found.centre, planted.centre), 0, 1e-6);
    VERIFY_NEAR(Cross(found.axis, planted.axis), 0, 1e-6);
    VERIFY_NEAR(found.length, 12, 1e-6);
    VERIFY_NEAR(found.width, 6, 1e-6);
  }

  void measuresShapesWithNoArea() {
    const Shape<GroundSpace> dot = MakePoint<GroundSpace>({3, 4});
    const Shape<GroundSpace> collapsed = MakePolygon<GroundSpace>({{0, 0}, {3, 4}, {6, 8}});
    QCOMPARE(ConvexHull(dot), dot);
    QCOMPARE(SmallestRectangle(dot).centre, (GroundPoint{3, 4}));
    QCOMPARE(ConvexHull(collapsed), MakeLine<GroundSpace>({{0, 0}, {6, 8}}));
    QCOMPARE(SmallestRectangle(collapsed).length, 10.0);
    QCOMPARE(MomentsAbout(collapsed, {3, 4}).spread, 0.0);
    QCOMPARE(MomentsAbout(MakeLine<GroundSpace>({{0, 0}, {5, 0}, {5, 5}}), {3, 1}).area, 0.0);
  }

  void measuresToTheOutlineOfAPolygonWithAHole() {
    Shape<GroundSpace> yard = MakePolygon(Box<GroundSpace>{{0, 0}, {20, 10}});
    AddRing<GroundSpace>(yard, {{2, 2}, {8, 2}, {8, 8}, {2, 8}}, true);
    QVERIFY(Encloses(yard, {9, 5}) && !Encloses(yard, {5, 5}) && !Encloses(yard, {21, 5}));
    QCOMPARE(NearestOnOutline(yard, {9, 5}), (GroundPoint{8, 5}));
    QCOMPARE(DistanceToOutline(yard, {23, 14}), 5.0);
    QCOMPARE(OutlineGap(yard, MakePolygon(Box<GroundSpace>{{12, 4}, {15, 7}})), 3.0);
    QCOMPARE(OutlineGap(yard, MakeLine<GroundSpace>({{15, -5}, {15, 15}})), 0.0);
    QCOMPARE(ConvexHull(yard), MakePolygon(Bounds(yard)));
  }

  void addressesALineByItsLength() {
    const Polyline line(Path<GroundSpace>{{0, 0}, {6, 0}, {6, 0}, {6, 4}});
    QCOMPARE(line.Points().size(), 3U);
    QCOMPARE(line.Length(), 10.0);
    QVERIFY(line.At(0.8) == Complexd(6, 2) && line.At(-1) == 0.0 && line.At(2) == Complexd(6, 4));
    const Polyline::Foot foot = line.Nearest({2, 1});
    QCOMPARE(foot.distance, 1.0);
    QCOMPARE(foot.fraction, 0.2);
    QVERIFY(foot.is_left && !line.Nearest({7, 2}).is_left);
  }

  void findsTheDensityOfALattice() {
    std::vector<Complexd> points;
    for (int row = 0; row < 11; ++row) {
      for (int column = 0; column < 11; ++column) points.emplace_back(0.1 * column, 0.1 * row);
    }
    VERIFY_NEAR(PointIndex(points).Density(60), 100, 5);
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
