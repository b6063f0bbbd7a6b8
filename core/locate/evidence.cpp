#include "core/locate/evidence.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace relocus::locate {
namespace {

// These are all chosen.
/// A pose's prior is spread over this much ground for each landmark of the archive.
constexpr double kSquareMetresPerLandmark = 1000;
/// Neighbours are built alike, so each further mark says less of the neighbourhood's kind.
constexpr double kResemblanceCorrelation = 0.15;
/// Likewise, a road that misses the roofs at one sample mostly does at the next.
constexpr double kClearanceWeight = 0.6;

/// The likelihood of some marks, for each of several shares of them that have a counterpart.
class ShareLikelihood {
 public:
  explicit ShareLikelihood(float clutter_rate) {
    for (float& share : shares_) share *= 1 - clutter_rate;
  }

  void Add(const Association& association, float weight) {
    for (std::size_t k = 0; k < shares_.size(); ++k)
      logs_[k] += weight * std::log(1 + shares_[k] * (association.ratio - 1));
  }

  double LogMean() const {
    const double top = std::ranges::max(logs_);
    double sum = 0;
    for (const double value : logs_) sum += std::exp(value - top);
    return top + std::log(sum / shares_.size());
  }

  float LikeliestShare() const { return shares_[std::ranges::max_element(logs_) - logs_.begin()]; }

 private:
  std::array<float, 5> shares_ = {0.2F, 0.4F, 0.65F, 0.85F, 0.95F};
  std::array<double, 5> logs_{};
};

/// Where marks are associated with the same landmark, only the likeliest keeps it.
void GiveEachLandmarkOnce(std::vector<Association>& associations) {
  std::unordered_map<const Landmark*, Association*> holders;
  for (Association& association : associations) {
    if (association.ratio <= 1) continue;
    Association*& holder = holders[association.landmark];
    if (holder == nullptr) {
      holder = &association;
    } else {
      (holder->ratio < association.ratio ? std::exchange(holder, &association) : &association)
          ->ratio = 1;
    }
  }
}

void AssociateAll(const Neighbourhood& neighbourhood, const Marks& marks, const PoseFit& fit,
                  const VarianceFactors& errors, VerifiedPose& place) {
  float loosest = 0;
  // Where the pose is less sure than the mark, its variance is taken, so that a chance match there
  // counts for little. Elsewhere the Occam factor alone accounts for the pose's freedom.
  const auto widened = [&](Complexf at, float variance) {
    const float pose_variance = fit.VarianceAt(at);
    loosest = std::max(loosest, pose_variance);
    return std::max(variance, pose_variance);
  };
  constexpr Association kNeutral{1};
  for (const Mark& mark : marks.points) {
    const float variance = widened(mark.at, errors.VarianceOf(mark));
    place.points.push_back(neighbourhood.Has(mark.family)
                               ? neighbourhood.AssociateMark(mark, place.pose(mark.at),
                                                             place.pose.FactorAt(mark.at), variance,
                                                             false)
                               : kNeutral);
  }
  for (const LineSample& sample : marks.lines) {
    const float variance = widened(sample.at, errors.LineVariance(marks.noise));
    place.lines.push_back(neighbourhood.Has(sample.family)
                              ? neighbourhood.AssociateLine(sample, place.pose(sample.at),
                                                            place.pose.FactorAt(sample.at),
                                                            variance)
                              : kNeutral);
  }
  GiveEachLandmarkOnce(place.points);
  place.uncertainty = std::sqrt(2 * loosest);
}

double Resemblance(const Marks& marks, const VerifiedPose& place) {
  double sum = 0;
  double outlines = 0;
  for (std::size_t i = 0; i < marks.points.size(); ++i) {
    if (marks.points[i].family == Family::kJunction || !marks.points[i].has_harmonics) continue;
    sum += std::log(place.points[i].resemblance);
    ++outlines;
  }
  return sum / (1 + kResemblanceCorrelation * std::max(0.0, outlines - 1));
}

double Clearance(const Neighbourhood& neighbourhood, const Marks& marks, const Pose& pose) {
  double sum = 0;
  for (const LineSample& sample : marks.lines) {
    if (!neighbourhood.Has(sample.family))
      sum += std::log(neighbourhood.Clearance(pose(sample.at)));
  }
  return kClearanceWeight * sum;
}

}  // namespace

VerifiedPose EvaluatePose(const Neighbourhood& neighbourhood, const Marks& marks,
                          const PoseFit& fit, const VarianceFactors& errors) {
  VerifiedPose place{.plane = neighbourhood.Plane(),
                     .pose = fit.Current(),
                     .line_error = std::sqrt(errors.LineVariance(marks.noise))};
  AssociateAll(neighbourhood, marks, fit, errors, place);
  const auto for_each_association = [&](auto visit) {
    for (std::size_t i = 0; i < marks.points.size(); ++i)
      visit(place.points[i], marks.points[i].weight, marks.points[i].family == Family::kJunction);
    for (std::size_t i = 0; i < marks.lines.size(); ++i)
      visit(place.lines[i], marks.lines[i].weight, true);
  };

  ShareLikelihood buildings(marks.noise.clutter_rate);
  ShareLikelihood roads(marks.noise.clutter_rate);
  for_each_association([&](const Association& association, float weight, bool is_road) {
    (is_road ? roads : buildings).Add(association, weight);
  });
  place.share = (buildings.LogMean() > roads.LogMean() ? buildings : roads).LikeliestShare();
  for_each_association([&](const Association& association, float weight, bool) {
    place.support += weight * place.Probability(association);
  });

  place.resemblance = Resemblance(marks, place);
  place.evidence = buildings.LogMean() + roads.LogMean() + place.resemblance +
                   Clearance(neighbourhood, marks, place.pose) + fit.LogOccamFactor() -
                   std::log(kSquareMetresPerLandmark);
  return place;
}

}  // namespace relocus::locate
