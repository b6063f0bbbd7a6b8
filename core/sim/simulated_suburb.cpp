#include "core/sim/sketching_hand.h"

namespace relocus::sim {
namespace {

// Lengths are in metres.
constexpr double kSuburbRadius = 300;
/// How far along its road the hand misplaces a side street or a house, as a standard deviation.
constexpr double kSlide = 14;

Outline Rectangle(Complexd centre, Complexd along, double length, double width) {
  Outline corners;
  for (const Complexd corner : {Complexd(1, 1), Complexd(-1, 1), Complexd(-1, -1), Complexd(1, -1)})
    corners.push_back(centre +
                      along * Complexd(length * corner.real(), width * corner.imag()) / 2.0);
  return corners;
}

class SuburbMaker {
 public:
  explicit SuburbMaker(std::uint64_t seed) : random_(seed), hand_(0, kSuburbRadius, random_) {}

  SimulatedCase Make() && {
    constexpr int kCorners = 5;
    Outline corners;
    for (int i = 0; i < kCorners; ++i) {
      const double angle = kFullTurn * (i + random_.Uniform(-0.25, 0.25)) / kCorners;
      corners.push_back(std::polar(random_.Uniform(0.7, 1.1) * kSuburbRadius, angle));
    }
    AddRoad(corners[0], corners[2]);
    for (int i = 0; i < kCorners; ++i) {
      const Complexd next = corners[(i + 1) % kCorners];
      AddSideStreets(corners[i], next);
      AddRow(corners[i], next);
      AddRoad(corners[i], corners[i] * std::polar(1.35, random_.Uniform(-0.1, 0.1)));
    }
    return std::move(scene_);
  }

 private:
  void DrawAs(int feature, const Outline& drawn) {
    Draw(scene_, hand_, scene_.map[feature], feature, drawn);
  }

  void AddRoad(Complexd from, Complexd to) {
    DrawAs(AddToMap(scene_, "road", ShapeKind::kLine, {from, to}), {from, to});
  }

  /// Draws one stroke for the map's segments of a road.
  void DrawSegments(const std::vector<int>& segments, Complexd from, Complexd to) {
    DrawAs(segments[0], {from, to});
    for (const int segment : std::span(segments).subspan(1))
      scene_.truth.push_back({Count(scene_.sketch) - 1, segment});
  }

  /// A road with dead ends on its right.
  void AddSideStreets(Complexd from, Complexd to) {
    const double length = Norm(to - from);
    const Complexd along = (to - from) / length;
    const int parts = std::max(1, static_cast<int>(length / random_.Uniform(45, 110)));
    const double spacing = length / parts;
    Complexd surveyed = from;
    Complexd drawn = from;
    std::vector<int> segments;
    for (int i = 1; i < parts; ++i) {
      const Complexd foot = from + (i + random_.Uniform(-0.15, 0.15)) * spacing * along;
      segments.push_back(
          AddToMap(scene_, "road", ShapeKind::kLine, {std::exchange(surveyed, foot), foot}));
      const Complexd out = along * std::polar(random_.Uniform(60, 80), -kFullTurn / 4);
      const int street = AddToMap(scene_, "road", ShapeKind::kLine, {foot, foot + out});
      if (random_.Uniform(0, 1) > 0.4) continue;
      const double slide = std::clamp(random_.Normal(kSlide).real(), -spacing / 3, spacing / 3);
      const Complexd start = foot + slide * along;
      DrawSegments(std::exchange(segments, {}), std::exchange(drawn, start), start);
      DrawAs(street, {start, start + out * std::exp(random_.Normal(0.12))});
    }
    segments.push_back(AddToMap(scene_, "road", ShapeKind::kLine, {surveyed, to}));
    DrawSegments(segments, drawn, to);
  }

  /// Houses on the left of the middle of a road.
  void AddRow(Complexd from, Complexd to) {
    const Complexd along = (to - from) / Norm(to - from);
    const double spacing = random_.Uniform(19, 40);
    const int count = static_cast<int>(0.7 * Norm(to - from) / spacing);
    double last_place = -kSuburbRadius;
    for (int i = 0; i < count; ++i) {
      const Complexd centre = (from + to) / 2.0 + along * Complexd((i - count / 2.0) * spacing, 22);
      const double length = random_.Uniform(15, 18);
      const int house =
          AddToMap(scene_, "house", ShapeKind::kPolygon, Rectangle(centre, along, length, 12));
      if (random_.Uniform(0, 1) > 0.5) continue;
      const Complexd slide = random_.Normal(kSlide);
      // People keep the order of the houses.
      const double place = i * spacing + slide.real();
      if (place < last_place + 20) continue;
      last_place = place;
      const double growth = random_.Uniform(1, 1.25);
      DrawAs(house, Rectangle(centre + along * Complexd(slide.real(), slide.imag() / 4), along,
                              16 * growth, 12 * growth));
    }
  }

  SimulatedCase scene_;
  PortableRandom random_;
  HandDistortion hand_;
};

}  // namespace

SimulatedCase SimulateSuburb(std::uint64_t seed) { return SuburbMaker(seed).Make(); }

}  // namespace relocus::sim
