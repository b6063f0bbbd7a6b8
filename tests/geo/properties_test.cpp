#include <numbers>
#include <ranges>
#include <set>

#include "core/geo/frame/local_frame.h"
#include "core/geo/frame/mercator.h"
#include "core/geo/geos.h"
#include "core/geo/moments.h"
#include "core/geo/point_index.h"
#include "core/geo/polyline.h"
#include "core/geo/rectangle.h"
#include "tests/support/properties.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;

namespace {

GroundPoint Anywhere(std::mt19937& random) {
  return {Between(random, -10, 10), Between(random, -10, 10)};
}

/// A simple polygon of nine corners round a point, seldom convex.
Shape<GroundSpace> Star(std::mt19937& random) {
  const Complexd centre = ToComplexd(Anywhere(random));
  Path<GroundSpace> ring;
  for (int i = 0; i < 9; ++i) {
    const double angle = 2 * std::numbers::pi * (i + Between(random, 0, 0.9)) / 9;
    ring.push_back(ToPoint<GroundSpace>(centre + std::polar(Between(random, 2, 8), angle)));
  }
  return MakePolygon(ring);
}

}  // namespace

class PropertiesTest : public QObject {
  Q_OBJECT

 private slots:
  void placesRoundTripThroughTheGridAndLocalFrames() {
    std::mt19937 random(4);
    for (int i = 0; i < 1000; ++i) {
      const LonLat place{i % 10 == 0 ? 180 : Between(random, -180, 180), Between(random, -84, 84)};
      VERIFY_NEAR(GroundDistance(ToLonLat(ToGrid(place)), place), 0, 0.02);
      const LocalFrame frame(place);
      const GroundPoint point{Between(random, -9000, 9000), Between(random, -9000, 9000)};
      VERIFY_NEAR(Distance(frame.ToGround(frame.ToLonLat(point)), point), 0, 1e-3);
    }
  }

  void momentsAreMeansOverTheEnclosedPoints() {
    std::mt19937 random(1);
    for (int trial = 0; trial < 5; ++trial) {
      const Shape<GroundSpace> star = Star(random);
      const GroundPoint centre = Centroid(star);
      const Box<GroundSpace> box = Bounds(star);
      constexpr int kSteps = 200;
      double count = 0;
      double spread = 0;
      Complexd second;
      Complexd third;
      for (int row = 0; row < kSteps; ++row) {
        for (int column = 0; column < kSteps; ++column) {
          const GroundPoint point =
              box.min + Vec2{(column + 0.5) * box.Size().x, (row + 0.5) * box.Size().y} / kSteps;
          if (!Encloses(star, point)) continue;
          const Complexd z = ToComplexd(point - centre);
          ++count;
          spread += std::norm(z);
          second += z * z;
          third += z * z * z;
        }
      }
      const Moments moments = MomentsAbout(star, centre);
      VERIFY_NEAR(count * box.Size().x * box.Size().y / Square(kSteps) / moments.area, 1, 0.005);
      VERIFY_NEAR(spread / count / moments.spread, 1, 0.005);
      VERIFY_NEAR(Norm(second / spread - moments.elongation), 0, 0.005);
      VERIFY_NEAR(Norm(third / count / std::pow(spread / count, 1.5) - moments.skewness), 0, 0.01);
    }
  }

  void harmonicsTurnWithTheShapeAtAnyScale() {
    std::mt19937 random(2);
    for (int trial = 0; trial < 100; ++trial) {
      const double angle = Between(random, 0, 7);
      const Shape<GroundSpace> star = Star(random);
      const auto moved =
          Transformed(star, Similarity<GroundSpace>(std::exp(Between(random, -5, 5)), angle));
      const Moments before = MomentsAbout(star, Centroid(star));
      const Moments after = MomentsAbout(moved, Centroid(moved));
      VERIFY_NEAR(Norm(after.elongation - std::polar(1.0, 2 * angle) * before.elongation), 0, 1e-9);
      VERIFY_NEAR(Norm(after.skewness - std::polar(1.0, 3 * angle) * before.skewness), 0, 1e-9);
      VERIFY_NEAR(Norm(WallHarmonic(moved, std::identity()) -
                       std::polar(1.0, 4 * angle) * WallHarmonic(star, std::identity())),
                  0, 1e-9);
    }
  }

  void theSmallestRectangleHoldsTheShapeAndBeatsEveryHeading() {
    std::mt19937 random(3);
    for (int trial = 0; trial < 50; ++trial) {
      const Shape<GroundSpace> star = Star(random);
      const TurnedRectangle best = SmallestRectangle(star);
      for (const GroundPoint point : star.paths[0]) {
        QVERIFY(std::abs(Dot(best.axis, point - best.centre)) <= best.length / 2 + 1e-9);
        QVERIFY(std::abs(Cross(best.axis, point - best.centre)) <= best.width / 2 + 1e-9);
      }
      for (int step = 0; step < 80; ++step) {
        const Vec2 size = Bounds(Transformed(star, Similarity<GroundSpace>(1, step / 50.0))).Size();
        // The rule for ties may cost a millimetre of length.
        QVERIFY(best.width * (best.length - 1e-3) <= size.x * size.y);
      }
    }
  }

  void aTrianglesRectangleIsTheThinnestAtAnyHeading() {
    const Shape<GroundSpace> triangle = MakePolygon<GroundSpace>({{0, 0}, {10, 0}, {4, 7}});
    for (int step = 0; step < 63; ++step) {
      const TurnedRectangle box =
          SmallestRectangle(Transformed(triangle, Similarity<GroundSpace>(1, step / 10.0)));
      VERIFY_NEAR(box.length, 10, 1e-9);
      VERIFY_NEAR(box.width, 7, 1e-9);
    }
  }

  void theNearestPointOfALineAgreesWithGeos() {
    std::mt19937 random(5);
    for (int trial = 0; trial < 200; ++trial) {
      const Shape<GroundSpace> star = Star(random);
      const GroundPoint point = Anywhere(random);
      const double gap = OutlineGap(star, MakePoint(point));
      const Polyline line(star.paths[0]);
      const Polyline::Foot foot = line.Nearest(ToComplexd(point));
      VERIFY_NEAR(DistanceToOutline(star, point), gap, 1e-9);
      VERIFY_NEAR(foot.distance, gap, 1e-9);
      VERIFY_NEAR(Norm(line.At(foot.fraction) - ToComplexd(point)), gap, 1e-9);
    }
  }

  void thePartOfALineKeepsItsLengthAndItsVertices() {
    std::mt19937 random(6);
    for (int trial = 0; trial < 200; ++trial) {
      const Polyline line(Star(random).paths[0]);
      const double from = Between(random, 0, 1);
      const double to = Between(random, 0, 1);
      Polyline part;
      part.Add(line, from, to);
      VERIFY_NEAR(part.Length(), std::abs(to - from) * line.Length(), 1e-9);
      VERIFY_NEAR(Norm(part.At(0.25) - line.At(std::lerp(from, to, 0.25))), 0, 1e-9);
      Polyline back;
      back.AddArcs(line, line.ArcOfVertex(7), line.ArcOfVertex(2));
      QVERIFY(std::ranges::equal(back.Points(),
                                 std::span(line.Points()).subspan(2, 6) | std::views::reverse));
    }
  }

  void theIndexFindsWhatAFullSearchFinds() {
    std::mt19937 random(7);
    for (const int size : {0, 1, 4, 300}) {
      std::vector<Complexd> points(size);
      for (Complexd& point : points) point = ToComplexd(Anywhere(random));
      const PointIndex index(points);
      for (int trial = 0; trial < 20; ++trial) {
        const Complexd query = ToComplexd(Anywhere(random));
        std::ranges::sort(points, {}, [&](Complexd point) { return Norm(point - query); });
        const std::span<const unsigned> found = index.Nearest(query, 6);
        QCOMPARE(Count(found), std::min(6, size));
        for (int i = 0; i < Count(found); ++i) QVERIFY(index[found[i]] == points[i]);
      }
    }
  }

  void eachPairOfOverlappingBoxesIsVisitedOnce() {
    std::mt19937 random(8);
    const auto steps = [&](int count) { return static_cast<double>(random() % count); };
    for (const int size : {0, 1, 20, 300}) {
      // On a grid, many boxes just touch, and some have no area.
      std::vector<Box<DrawingSpace>> boxes(size);
      for (Box<DrawingSpace>& box : boxes) {
        box.min = {steps(30), steps(30)};
        box.max = box.min + Vec2{steps(5), steps(9)};
      }
      std::multiset<std::pair<int, int>> expected;
      for (int j = 0; j < size; ++j) {
        for (int i = 0; i < j; ++i) {
          if (boxes[i].Intersects(boxes[j])) expected.emplace(i, j);
        }
      }
      std::multiset<std::pair<int, int>> found;
      ForEachOverlap(boxes, [&](int i, int j) { found.emplace(std::min(i, j), std::max(i, j)); });
      QVERIFY(found == expected);
    }
  }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
