#include "core/locate/confidence.h"

#include <algorithm>
#include <cmath>

namespace relocus {
namespace {

/// The mean of k times the gap behind the k-th place, with a prior; the first gap is left out.
double SpacingOfRivals(std::span<const double> evidence) {
  constexpr double kUsual = 2.5;
  constexpr double kPriorWeight = 3;
  constexpr std::size_t kRivals = 8;
  double sum = kUsual * kPriorWeight;
  double weight = kPriorWeight;
  for (std::size_t k = 2; k < std::min(evidence.size(), kRivals); ++k) {
    sum += static_cast<double>(k - 1) * (evidence[k - 1] - evidence[k]);
    ++weight;
  }
  return std::max(1.5, sum / weight);
}

}  // namespace

std::vector<double> Confidences(std::span<const double> evidence, double landmark_count) {
  if (evidence.empty()) return {};
  const double spacing = SpacingOfRivals(evidence);
  const double chance = std::log(landmark_count);
  const double absent = std::max(chance, evidence.size() > 1 ? evidence[1] : chance) + 2 * spacing;
  const double top = std::max(absent, evidence[0]);
  std::vector<double> confidences;
  double total = std::exp((absent - top) / spacing);
  for (const double value : evidence)
    total += confidences.emplace_back(std::exp((value - top) / spacing));
  for (double& confidence : confidences) confidence /= total;
  return confidences;
}

}  // namespace relocus
