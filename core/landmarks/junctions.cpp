#include "core/landmarks/junctions.h"

#include "core/base/parallel.h"

namespace relocus::landmarks {
namespace {

// All were chosen. The header explains the first three.
constexpr float kGapM = 5;
constexpr float kMergeM = 9;
constexpr float kArmM = 18;
/// What the rounding of pieces may leave between two that touch.
constexpr float kRoundingM = 0.3F;
/// The sine of the least angle between lines that meet, and between arms.
constexpr float kMinSine = 0.25F;

struct Meeting {
  GridPoint at;
};

/// Whether the piece, lengthened where its line ends, reaches this multiple of its half.
bool Reaches(const LinePiece& piece, float multiple) {
  const bool at_end = (multiple > 0 ? piece.ends_line : piece.starts_line) != 0;
  return (std::abs(multiple) - 1) * Norm(piece.Half()) <= (at_end ? kGapM : kRoundingM);
}

void AddMeetings(const CellGrid<LinePiece>& lines, const LinePiece& piece,
                 std::vector<Meeting>& meetings) {
  const GridPlane plane(piece.at);
  const Complexf half = piece.Half();
  const float reach = Norm(half) + LinePiece::kMaxReach + 2 * kGapM;
  lines.ForEachNear(plane, {}, reach, [&](const LinePiece& other, Complexf at) {
    if (&other <= &piece || other.family != LineFamily::kRoad) return;
    if (other.line_tag == piece.line_tag) return;  // A bend.
    const std::optional<Complexf> shares = Intersection(at, half, other.Half(), kMinSine);
    if (shares && Reaches(piece, X(*shares)) && Reaches(other, Y(*shares)))
      meetings.push_back({plane.ToGrid(X(*shares) * half)});
  });
}

std::vector<Complexf> ArmsAround(const CellGrid<LinePiece>& lines, GridPoint centre) {
  std::vector<Complexf> arms;
  const auto add_arms = [&](const LinePiece& piece, Complexf at) {
    if (piece.family != LineFamily::kRoad) return;
    const Complexf along = Direction(piece.Half());
    const float aside = Cross(along, at);
    if (std::abs(aside) > 0.7F * kArmM) return;  // It passes by.
    const float chord = std::sqrt(kArmM * kArmM - aside * aside);
    for (const float side : {-chord, chord}) {
      const float from_middle = side - Dot(along, at);
      if (!Reaches(piece, from_middle / Norm(piece.Half()))) continue;
      const Complexf arm = Direction(at + from_middle * along);
      const auto is_same = [&](Complexf known) { return Norm(known - arm) < kMinSine; };
      if (std::ranges::none_of(arms, is_same)) arms.push_back(arm);
    }
  };
  lines.ForEachNear(GridPlane(centre), {}, kArmM + LinePiece::kMaxReach, add_arms);
  return arms;
}

ShapeHarmonics HarmonicsOfArms(const std::vector<Complexf>& arms) {
  const auto count = static_cast<float>(arms.size());
  ShapeHarmonics harmonics{std::log(count)};
  for (const Complexf arm : arms) {
    harmonics.h2 += arm * arm / count;
    harmonics.h3 += arm * arm * arm / count;
    harmonics.h4 += arm * arm * arm * arm / count;
  }
  return harmonics;
}

}  // namespace

std::vector<Landmark> FindJunctions(const CellGrid<LinePiece>& lines) {
  const CellTable<Meeting> meetings(
      ParallelCollect<Meeting>(lines.items.size(), [&](std::size_t i, std::vector<Meeting>& found) {
        if (lines.items[i].family == LineFamily::kRoad) AddMeetings(lines, lines.items[i], found);
      }));

  std::vector<Landmark> junctions;
  std::vector<bool> merged(meetings.items.size());
  for (std::size_t i = 0; i < merged.size(); ++i) {
    if (merged[i]) continue;
    const GridPlane plane(meetings.items[i].at);
    Complexf sum;
    float count = 0;
    meetings.Grid().ForEachNear(plane, {}, kMergeM, [&](const Meeting& meeting, Complexf at) {
      auto is_merged = merged[&meeting - meetings.items.data()];
      if (is_merged) return;
      is_merged = true;
      sum += at;
      ++count;
    });
    const GridPoint centre = plane.ToGrid(sum / count);
    const std::vector<Complexf> arms = ArmsAround(lines, centre);
    if (arms.size() >= 3) junctions.push_back(Landmark::From(centre, HarmonicsOfArms(arms)));
  }
  return junctions;
}

}  // namespace relocus::landmarks
