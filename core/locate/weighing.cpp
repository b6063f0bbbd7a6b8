#include "core/locate/weighing.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace relocus::locate {
namespace {

/// A pose's prior is spread over this much ground for each landmark of the archive.
constexpr double kSquareMetresPerLandmark = 1000;
/// Neighbours are built alike, so each further mark says less of the neighbourhood's kind.
constexpr double kResemblanceCorrelation = 0.15;
/// Likewise, a road that misses the roofs at one sample mostly does at the next.
constexpr double kClearanceWeight = 0.6;

/// The likelihood of some marks, for each of several shares of them that have a counterpart.
class ShareLikelihood {
 public:
  void Add(const Sighting& sighting, float weight) {
    for (std::size_t k = 0; k < kShares.size(); ++k)
      logs_[k] += weight * std::log(1 + kShares[k] * (sighting.ratio - 1));
  }

  double LogMean() const {
    const double top = std::ranges::max(logs_);
    double sum = 0;
    for (const double value : logs_) sum += std::exp(value - top);
    return top + std::log(sum / kShares.size());
  }

  float LikeliestShare() const { return kShares[std::ranges::max_element(logs_) - logs_.begin()]; }

 private:
  static constexpr std::array kShares = {0.2F, 0.4F, 0.65F, 0.85F, 0.95F};

  std::array<double, kShares.size()> logs_{};
};

/// Where marks have sighted the same landmark, only the likeliest keeps it.
void GiveEachLandmarkOnce(std::vector<Sighting>& sightings) {
  std::unordered_map<const landmarks::Landmark*, Sighting*> holders;
  for (Sighting& sighting : sightings) {
    if (sighting.ratio <= 1) continue;
    Sighting*& holder = holders[sighting.landmark];
    if (holder == nullptr) {
      holder = &sighting;
    } else {
      (holder->ratio < sighting.ratio ? std::exchange(holder, &sighting) : &sighting)->ratio = 1;
    }
  }
}

void SightAll(const Neighbourhood& site, const Marks& marks, const PoseFit& fit,
              const ErrorFactors& errors, VerifiedPose& verdict) {
  float loosest = 0;
  // Where the pose is unsure, a match is likelier to be chance. Elsewhere the Occam factor pays.
  const auto widened = [&](Complexf at, float variance) {
    const float pose_variance = fit.VarianceAt(at);
    loosest = std::max(loosest, pose_variance);
    return std::max(variance, pose_variance);
  };
  constexpr Sighting kNeutral{1};
  for (const Mark& mark : marks.points) {
    const float variance = widened(mark.at, errors.VarianceOf(mark));
    verdict.points.push_back(site.Has(mark.family)
                                 ? site.SightMark(mark, verdict.pose(mark.at),
                                                  verdict.pose.FactorAt(mark.at), variance, false)
                                 : kNeutral);
  }
  for (const LineSample& sample : marks.lines) {
    const float variance = widened(sample.at, errors.LineVariance());
    verdict.lines.push_back(site.Has(sample.family)
                                ? site.SightLine(sample, verdict.pose(sample.at),
                                                 verdict.pose.FactorAt(sample.at), variance)
                                : kNeutral);
  }
  GiveEachLandmarkOnce(verdict.points);
  verdict.uncertainty = std::sqrt(2 * loosest);
}

double Resemblance(const Marks& marks, const VerifiedPose& verdict) {
  double sum = 0;
  double outlines = 0;
  for (std::size_t i = 0; i < marks.points.size(); ++i) {
    if (marks.points[i].family == landmarks::Family::kJunction || !marks.points[i].has_harmonics)
      continue;
    sum += std::log(verdict.points[i].resemblance);
    ++outlines;
  }
  return sum / (1 + kResemblanceCorrelation * std::max(0.0, outlines - 1));
}

double Clearance(const Neighbourhood& site, const Marks& marks, const Pose& pose) {
  double sum = 0;
  for (const LineSample& sample : marks.lines) {
    if (!site.Has(sample.family)) sum += std::log(site.Clearance(pose(sample.at)));
  }
  return kClearanceWeight * sum;
}

}  // namespace

VerifiedPose Weigh(const Neighbourhood& site, const Marks& marks, const PoseFit& fit,
                   const ErrorFactors& errors) {
  VerifiedPose verdict{
      .plane = site.Plane(), .pose = fit.Current(), .line_error = std::sqrt(errors.LineVariance())};
  SightAll(site, marks, fit, errors, verdict);
  const auto for_each_sighting = [&](auto visit) {
    for (std::size_t i = 0; i < marks.points.size(); ++i)
      visit(verdict.points[i], marks.points[i].weight,
            marks.points[i].family == landmarks::Family::kJunction);
    for (std::size_t i = 0; i < marks.lines.size(); ++i)
      visit(verdict.lines[i], marks.lines[i].weight, true);
  };

  // Roads may outlast the buildings, or the other way round.
  ShareLikelihood buildings;
  ShareLikelihood roads;
  for_each_sighting([&](const Sighting& sighting, float weight, bool is_road) {
    (is_road ? roads : buildings).Add(sighting, weight);
  });
  verdict.share = (buildings.LogMean() > roads.LogMean() ? buildings : roads).LikeliestShare();
  for_each_sighting([&](const Sighting& sighting, float weight, bool) {
    verdict.support += weight * verdict.Probability(sighting);
  });

  verdict.resemblance = Resemblance(marks, verdict);
  verdict.evidence = buildings.LogMean() + roads.LogMean() + verdict.resemblance +
                     Clearance(site, marks, verdict.pose) + fit.LogOccamFactor() -
                     std::log(kSquareMetresPerLandmark);
  return verdict;
}

}  // namespace relocus::locate
