

#include <map>

#include "core/archive/segment.h"
#include "core/fit/fit.h"
#include "core/geo/frame/wgs84.h"
#include "core/locate/search.h"

namespace relocus::locate {
namespace {

/// Less probable associations are not reported. Chosen.
constexpr float kMinProbability = 0.7F;

/// The transform into the candidate's frame that agrees with the pose at four points.
fit::Transform<GroundSpace, DrawingSpace> GroundFromDrawing(const PreparedDrawing& drawing,
                                                            const VerifiedPose& place,
                                                            const LocalFrame& frame) {
  fit::PointPairs<GroundSpace, DrawingSpace> pairs;
  Complexf corner(drawing.Radius(), drawing.Radius());
  for (int i = 0; i < 4; ++i, corner *= Complexf(0, 1)) {
    pairs.push_back({drawing.ToDrawing(corner, place.mirrored),
                     frame.ToGround(ToLonLat(place.plane.ToGrid(place.pose(corner))))});
  }
  const auto transform = fit::FitModel(pairs, fit::TransformModel::kProjective);
  if (!transform) throw Error("The drawing is too small for the precision of its coordinates.");
  return *transform;
}

/// Where a mark's counterpart is: a spot on a line, or the middle of a landmark.
struct Counterpart {
  Complexf at;
  bool is_line = false;
  bool is_parcel = false;
  float tolerance_m = 1;

  bool MayBe(const archive::RecordHead& head) const {
    if (is_line != (head.kind == ShapeKind::kLine)) return false;
    if (is_line) return landmarks::LineFamilyOf(head.feature_class).has_value();
    return is_parcel ? head.feature_class == FeatureClass::kParcel : HasRoof(head.feature_class);
  }

  double DistanceTo(const Shape<GroundSpace>& shape) const {
    const GroundPoint point{at.real(), at.imag()};
    if (is_line) return DistanceToOutline(shape, point);
    double nearest = std::numeric_limits<double>::infinity();
    for (const Shape<GroundSpace>& part : Parts(shape))
      nearest = std::min(nearest, Distance(Centroid(part), point));
    return nearest;
  }
};

/// Adds the feature that a counterpart comes from; of a block of roofs, the one in the middle.
void AddMatch(const archive::Archive& archive, const VerifiedPose& place, std::size_t mark,
              const Association& association, const Counterpart& counterpart,
              Candidate& candidate) {
  const archive::Segment& segment = archive.SegmentOf(association.source);
  const GridPlane& plane = place.plane;
  std::optional<Feature<GroundSpace>> found;
  double nearest = counterpart.tolerance_m;
  const auto box = GridBox::Around(plane.ToGrid(counterpart.at), nearest * plane.UnitsPerMetre());
  segment.ForEachIn(box, [&](const archive::RecordHead& head) {
    if (!counterpart.MayBe(head)) return;
    Feature<GroundSpace> feature = segment.Read(head, plane);
    const double distance = counterpart.DistanceTo(feature.shape);
    if (distance >= nearest) return;
    nearest = distance;
    found = std::move(feature);
  });
  if (!found) return;
  candidate.matches.push_back(
      {mark, association.source, archive::ToLonLat(plane, *found), place.Probability(association)});
}

bool IsSure(const VerifiedPose& place, const Association& association) {
  return place.Probability(association) >= kMinProbability;
}

void AddPointMatches(const archive::Archive& archive, const PreparedDrawing& drawing,
                     const VerifiedPose& place, Candidate& candidate) {
  const std::vector<Mark>& marks = drawing.GetMarks(place.mirrored).points;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (!IsSure(place, place.points[i])) continue;
    const Landmark& landmark = *place.points[i].landmark;
    candidate.control_points.push_back(
        {drawing.ToDrawing(marks[i].at, place.mirrored), ToLonLat(landmark.at)});
    if (marks[i].family == Family::kJunction) continue;
    const Counterpart counterpart{place.plane.ToPlane(landmark.at), false,
                                  marks[i].family == Family::kParcel,
                                  landmark.is_block != 0 ? std::exp(landmark.LogSize()) : 1};
    AddMatch(archive, place, marks[i].feature, place.points[i], counterpart, candidate);
  }
}

/// A line's match is the feature under its surest sample, if most of its samples have one.
void AddLineMatches(const archive::Archive& archive, const PreparedDrawing& drawing,
                    const VerifiedPose& place, Candidate& candidate) {
  struct Tally {
    float balance = 0;
    std::size_t surest = 0;
  };
  const std::vector<LineSample>& samples = drawing.GetMarks(place.mirrored).lines;
  std::map<std::size_t, Tally> tallies;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    Tally& tally = tallies.try_emplace(samples[i].feature, Tally{0, i}).first->second;
    tally.balance += IsSure(place, place.lines[i]) ? 1 : -1;
    if (place.lines[i].ratio > place.lines[tally.surest].ratio) tally.surest = i;
  }
  // A point on a line is only known across it, so these serve just where others are too few.
  const bool needs_points = candidate.control_points.size() < 6;
  for (const auto& [feature, tally] : tallies) {
    if (tally.balance <= 0) continue;
    const Complexf drawn = samples[tally.surest].at;
    const Complexf at = place.pose(drawn) + place.lines[tally.surest].offset;
    AddMatch(archive, place, feature, place.lines[tally.surest], {at, true}, candidate);
    if (!needs_points) continue;
    candidate.control_points.push_back(
        {drawing.ToDrawing(drawn, place.mirrored), ToLonLat(place.plane.ToGrid(at))});
  }
}

/// The root mean square offset of the sure associations.
double MatchError(const Marks& marks, const VerifiedPose& place) {
  double squares = 0;
  double weights = 0;
  const auto add = [&](const Association& association, float weight) {
    if (!IsSure(place, association)) return;
    squares += weight * SquaredNorm(association.offset);
    weights += weight;
  };
  for (const Association& association : place.points) add(association, 1);
  for (std::size_t i = 0; i < marks.lines.size(); ++i) add(place.lines[i], marks.lines[i].weight);
  return weights > 0 ? std::sqrt(squares / weights) : 0;
}

}  // namespace

LonLat Candidate::Place(DrawingPoint point) const {
  return frame.ToLonLat(ground_from_drawing(point));
}

void Candidate::SetTransform(const fit::Transform<GroundSpace, DrawingSpace>& transform,
                             DrawingPoint middle, const Box<DrawingSpace>& bounds) {
  ground_from_drawing = transform;
  std::ranges::transform(bounds.Corners(), corners.begin(),
                         [&](DrawingPoint corner) { return Place(corner); });
  const fit::Jacobian jacobian = transform.JacobianAt(middle);
  const Vec2 up = jacobian.along_y;
  scale = std::sqrt(std::abs(jacobian.Determinant()));
  heading = std::fmod(std::atan2(up.x, up.y) / kRadiansPerDegree + 360, 360);
}

bool Candidate::AgreesWith(const Candidate& other) const {
  constexpr double kLeastToleranceM = 12;
  const double tolerance = kLeastToleranceM + 3 * (error_m + other.error_m);
  const auto agrees = [&](const TiePoint& point) {
    return GroundDistance(other.Place(point.drawing), Place(point.drawing)) < tolerance;
  };
  return mirrored == other.mirrored &&
         2 * std::ranges::count_if(control_points, agrees) > std::ssize(control_points);
}

Candidate MakeCandidate(const archive::Archive& archive, const Scene<DrawingSpace>& drawing,
                        const PreparedDrawing& prepared, const VerifiedPose& place) {
  Candidate candidate;
  candidate.evidence = place.evidence;
  candidate.mirrored = place.mirrored;
  candidate.uncertainty_m = place.uncertainty;
  candidate.support = place.support;
  candidate.source = place.source;
  candidate.frame = LocalFrame(ToLonLat(place.plane.ToGrid(place.pose.shift)));
  candidate.SetTransform(GroundFromDrawing(prepared, place, candidate.frame),
                         prepared.ToDrawing({}, false), Bounds(drawing));
  candidate.place_name = archive.NearestPlaceName(candidate.frame.Origin());

  AddPointMatches(archive, prepared, place, candidate);
  AddLineMatches(archive, prepared, place, candidate);
  std::ranges::stable_sort(candidate.matches, {}, &MarkMatch::mark);
  candidate.error_m = MatchError(prepared.GetMarks(place.mirrored), place);
  return candidate;
}

}  // namespace relocus::locate
