#include "core/locate/confidence.h"

#include <algorithm>
#include <cmath>

namespace relocus::locate {
namespace {

constexpr double kUnitPerRootOfSupport = 0.425;
constexpr double kLeastSupport = 9;
/// The lead, in units, at which the first place is as likely to be right as wrong.
constexpr double kEvenLead = 3.5;
/// Evidence is cautious, so chance reaches less than it could; but more with each mark that fits.
constexpr double kChanceShortfall = 10;
constexpr double kChancePerMark = 0.5;

}  // namespace

std::vector<double> Confidences(std::span<const VerifiedPose> verdicts, double chance) {
  if (verdicts.empty()) return {};
  const double unit =
      kUnitPerRootOfSupport * std::sqrt(std::max<double>(kLeastSupport, verdicts[0].support));
  const double top = verdicts[0].evidence;
  const auto odds = [&](double evidence) {
    return std::exp(std::min(700.0, (evidence - top) / unit));
  };
  double total = odds(chance - kChanceShortfall + kChancePerMark * verdicts[0].support) +
                 (verdicts.size() > 1 ? odds(verdicts[1].evidence + kEvenLead * unit) : 0);
  std::vector<double> confidences;
  for (const VerifiedPose& verdict : verdicts)
    total += confidences.emplace_back(odds(verdict.evidence));
  for (double& confidence : confidences) confidence /= total;
  return confidences;
}

}  // namespace relocus::locate
