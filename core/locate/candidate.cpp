#include "core/locate/candidate.h"

#include <map>

#include "core/archive/segment.h"
#include "core/fit/fit.h"
#include "core/geo/frame/wgs84.h"

namespace relocus::locate {
namespace {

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

/// The feature that it was drawn from; of a block of roofs, the one in the middle.
std::optional<Feature<GroundSpace>> FeatureOf(const Counterpart& counterpart,
                                              const archive::Segment& segment,
                                              const GridPlane& plane) {
  std::optional<Feature<GroundSpace>> found;
  double nearest = counterpart.tolerance_m;
  segment.ForEachIn(GridBox::Around(plane.ToGrid(counterpart.at), nearest * plane.UnitsPerMetre()),
                    [&](const archive::RecordHead& head) {
                      if (!counterpart.MayBe(head)) return;
                      Feature<GroundSpace> feature = segment.Read(head, plane);
                      const double distance = counterpart.DistanceTo(feature.shape);
                      if (distance >= nearest) return;
                      nearest = distance;
                      found = std::move(feature);
                    });
  return found;
}

/// Gathers a place's sure associations into a candidate.
class MatchCollector {
 public:
  MatchCollector(const archive::Archive& archive, const PreparedDrawing& drawing,
                 const VerifiedPose& place, Candidate& candidate)
      : archive_(archive), drawing_(drawing), place_(place), candidate_(candidate) {}

  void AddPoints() {
    const std::vector<Mark>& marks = drawing_.GetMarks(place_.mirrored).points;
    for (std::size_t i = 0; i < marks.size(); ++i) {
      const Association& association = place_.points[i];
      if (!Counts(association, 1)) continue;
      candidate_.control_points.push_back(
          {drawing_.ToDrawing(marks[i].at, place_.mirrored), ToLonLat(association.landmark->at)});
      if (marks[i].family != Family::kJunction) {
        AddMatch(
            marks[i].feature, association,
            {place_.plane.ToPlane(association.landmark->at), false,
             marks[i].family == Family::kParcel,
             association.landmark->is_block != 0 ? std::exp(association.landmark->LogSize()) : 1});
      }
    }
  }

  /// A line's match is the feature under its surest sample, if most of its samples have one.
  void AddLines() {
    struct Tally {
      float balance = 0;
      std::size_t surest = 0;
    };
    const std::vector<LineSample>& samples = drawing_.GetMarks(place_.mirrored).lines;
    std::map<std::size_t, Tally> tallies;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      Tally& tally = tallies.try_emplace(samples[i].feature, Tally{0, i}).first->second;
      tally.balance += Counts(place_.lines[i], samples[i].weight) ? 1 : -1;
      if (place_.lines[i].ratio > place_.lines[tally.surest].ratio) tally.surest = i;
    }
    // A point on a line is only known across it, so these serve just where others are too few.
    const bool needs_points = candidate_.control_points.size() < 6;
    for (const auto& [feature, tally] : tallies) {
      if (tally.balance <= 0) continue;
      const Association& association = place_.lines[tally.surest];
      const Complexf at = place_.pose(samples[tally.surest].at) + association.offset;
      AddMatch(feature, association, {at, true});
      if (needs_points) {
        candidate_.control_points.push_back(
            {drawing_.ToDrawing(samples[tally.surest].at, place_.mirrored),
             ToLonLat(place_.plane.ToGrid(at))});
      }
    }
  }

  void Finish() {
    std::ranges::stable_sort(candidate_.matches, {}, &MarkMatch::mark);
    if (weight_ > 0) candidate_.error_m = std::sqrt(squared_errors_ / weight_);
  }

 private:
  /// Whether the association is sure; if so it is added to the error.
  bool Counts(const Association& association, float weight) {
    if (place_.Probability(association) < kMinProbability) return false;
    squared_errors_ += weight * SquaredNorm(association.offset);
    weight_ += weight;
    return true;
  }

  void AddMatch(std::size_t mark, const Association& association, const Counterpart& counterpart) {
    if (const auto feature =
            FeatureOf(counterpart, archive_.SegmentOf(association.source), place_.plane)) {
      candidate_.matches.push_back(
          {mark, association.source,
           Transformed(*feature,
                       [&](GroundPoint point) { return archive::ToLonLat(place_.plane, point); }),
           place_.Probability(association)});
    }
  }

  const archive::Archive& archive_;
  const PreparedDrawing& drawing_;
  const VerifiedPose& place_;
  Candidate& candidate_;
  double squared_errors_ = 0;
  double weight_ = 0;
};

}  // namespace

LonLat Candidate::Place(DrawingPoint point) const {
  return frame.ToLonLat(ground_from_drawing(point));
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
  candidate.ground_from_drawing = GroundFromDrawing(prepared, place, candidate.frame);
  candidate.place_name = archive.NearestPlaceName(candidate.frame.Origin());
  std::ranges::transform(Bounds(drawing).Corners(), candidate.corners.begin(),
                         [&](DrawingPoint corner) { return candidate.Place(corner); });

  const fit::Jacobian jacobian =
      candidate.ground_from_drawing.JacobianAt(prepared.ToDrawing({}, false));
  const Vec2 up = jacobian.along_y;
  candidate.scale = std::sqrt(std::abs(jacobian.Determinant()));
  candidate.heading = std::fmod(std::atan2(up.x, up.y) / kRadiansPerDegree + 360, 360);

  MatchCollector collector(archive, prepared, place, candidate);
  collector.AddPoints();
  collector.AddLines();
  collector.Finish();
  return candidate;
}

}  // namespace relocus::locate
