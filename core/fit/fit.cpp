#include "core/fit/fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/error.h"
#include "core/base/numeric.h"

namespace relocus::fit {

std::string ModelLabel(TransformModel model) {
  if (model == TransformModel::kSimilarity) return Tr("similarity");
  if (model == TransformModel::kAffine) return Tr("affine");
  if (model == TransformModel::kProjective) return Tr("projective");
  return Tr("thin-plate spline");
}

namespace fitting {
namespace {

/// The numbers that choose a model and name conflicts. All were chosen.
constexpr struct {
  /// Validating a spline takes cubic time, so above this count it is fitted only on request.
  std::size_t max_points_for_unasked_spline = 400;
  /// A richer model must lower the held-out error by this share over the root of the count.
  double min_gain = 0.8;
  /// Points within this share of the extent of all are at one position.
  double duplicate_gap = 1e-5;
  /// An outlier is missed by this many median held-out errors, and by `few_points_factor` over the
  /// count more, since few points say little about the noise.
  double outlier_factor = 5.5;
  double few_points_factor = 16;
  /// On a bent sheet, its residual to the spline must also be this many times the median.
  double spline_outlier_factor = 6;
} kTuning;

double Extent(std::span<const Pair> pairs, Vec2 Pair::* side) {
  Box<MapSpace> box;
  for (const Pair& pair : pairs) box.Extend(MapPoint{} + pair.*side);
  return Norm(box.Size());
}

double Miss(const PlaneMap& map, const Pair& pair) { return Norm(map.Apply(pair.from) - pair.to); }

std::optional<ValidatedFit> FitSimplest(std::span<const Pair> pairs, TransformModel richest,
                                        std::optional<double> smoothing, bool expect_mirrored) {
  auto best = SolveAndValidate(pairs, TransformModel::kSimilarity, 0, expect_mirrored);
  if (!best || best->held_out.empty()) return best;
  const double margin = 1 - kTuning.min_gain / std::sqrt(pairs.size());
  const double negligible = 1e-6 * Extent(pairs, &Pair::to);
  for (const TransformModel model : std::span(kTransformModels).subspan(1)) {
    const double error = RootMeanSquare(best->held_out);
    if (model > richest || error < negligible) break;
    auto fit = SolveAndValidate(pairs, model, smoothing, expect_mirrored);
    if (fit && !fit->held_out.empty() && RootMeanSquare(fit->held_out) < margin * error)
      best = std::move(fit);
  }
  return best;
}

std::vector<Conflict> FindDuplicates(std::span<const Pair> pairs) {
  const double source_gap = kTuning.duplicate_gap * Extent(pairs, &Pair::from);
  const double target_gap = kTuning.duplicate_gap * Extent(pairs, &Pair::to);
  std::vector<Conflict> conflicts;
  for (std::size_t j = 1; j < pairs.size(); ++j) {
    for (std::size_t i = 0; i < j; ++i) {
      const bool same_source = Norm(pairs[i].from - pairs[j].from) <= source_gap;
      if (same_source == (Norm(pairs[i].to - pairs[j].to) <= target_gap)) continue;
      conflicts.push_back(
          {same_source ? Conflict::Kind::kSameSource : Conflict::Kind::kSameTarget, i, j});
      break;
    }
  }
  return conflicts;
}

/// Each pair's miss, corrected for how far the fit has given way to it: the root of the amount by
/// which the squared error would fall without the pair.
std::vector<double> StudentizedResiduals(std::span<const Pair> pairs, const ValidatedFit& fit) {
  std::vector<double> residuals(pairs.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    residuals[i] = std::sqrt(Miss(fit.map, pairs[i]) * fit.held_out[i]);
  }
  return residuals;
}

/// Sets aside the most suspect pairs one by one, so that none hides another, and names those
/// that the rest miss by far more than they miss each other.
std::vector<Conflict> FindOutliers(std::span<const Pair> pairs, const ValidatedFit& whole,
                                   bool expect_mirrored) {
  if (pairs.size() < 4 || whole.held_out.empty()) return {};
  std::vector<Pair> rest(pairs.begin(), pairs.end());
  std::vector<std::size_t> indexes(pairs.size());
  std::iota(indexes.begin(), indexes.end(), 0);
  std::vector<std::size_t> suspects;
  const auto refit = [&] {
    return FitSimplest(rest, TransformModel::kProjective, 0, expect_mirrored);
  };
  std::optional<ValidatedFit> fit = refit();
  const std::size_t max_suspects = std::min<std::size_t>(pairs.size() / 4, 20);
  while (fit && !fit->held_out.empty() && suspects.size() < max_suspects) {
    const std::vector<double> residuals = StudentizedResiduals(rest, *fit);
    const auto worst = std::ranges::max_element(residuals) - residuals.begin();
    suspects.push_back(indexes[worst]);
    rest.erase(rest.begin() + worst);
    indexes.erase(indexes.begin() + worst);
    fit = refit();
  }
  if (!fit || fit->held_out.empty()) return {};

  const double factor = kTuning.outlier_factor + kTuning.few_points_factor / (Count(rest) - 1);
  const double bar = std::max(factor * Median(fit->held_out), 1e-3 * Extent(rest, &Pair::to));
  const std::vector<double> residuals = StudentizedResiduals(pairs, whole);
  const double spline_bar =
      whole.map.knots.empty() ? 0 : kTuning.spline_outlier_factor * Median(residuals);
  std::vector<Conflict> conflicts;
  for (const std::size_t i : suspects) {
    if (Miss(fit->map, pairs[i]) > bar && residuals[i] >= spline_bar) {
      conflicts.push_back({Conflict::Kind::kOutlier, i, i});
    }
  }
  return conflicts;
}

std::optional<ValidatedFit> FitAskedModel(std::span<const Pair> pairs, TransformModel asked,
                                          double smoothing, bool expect_mirrored,
                                          FitQuality& quality) {
  // A spline through two points that conflict would tear or pinch the plane.
  const bool is_torn =
      asked == TransformModel::kThinPlateSpline && smoothing == 0 && !quality.conflicts.empty();
  auto fit = is_torn ? std::nullopt : SolveAndValidate(pairs, asked, smoothing, expect_mirrored);
  if (fit) return fit;
  for (const TransformModel model : {TransformModel::kAffine, TransformModel::kSimilarity}) {
    if (!fit && model < asked) fit = SolveAndValidate(pairs, model, 0, expect_mirrored);
  }
  if (!fit) return fit;
  const std::string wanted = ModelLabel(asked);
  const std::string used = ModelLabel(fit->map.model);
  std::string& why = quality.shortfall.emplace(Diagnostic{"simpler_fit"}).text;
  if (std::ssize(pairs) < MinimumPoints(asked)) {
    why = Tr("The {} fit needs {} points, so the {} fit is used.", wanted, MinimumPoints(asked),
             used);
  } else if (is_torn) {
    why = Tr("The {} fit cannot pass through points that conflict, so the {} fit is used.", wanted,
             used);
  } else {
    why = Tr("The points lie too nearly on one line or spot for the {} fit, so the {} fit is used.",
             wanted, used);
  }
  return fit;
}

}  // namespace

std::optional<PlaneMap> Fit(std::span<const Pair> pairs, const FitOptions& options,
                            bool expect_mirrored, FitQuality& quality) {
  if (options.smoothing && (*options.smoothing < 0 || !std::isfinite(*options.smoothing))) {
    throw Error("The smoothing must be zero or more.");
  }
  quality.conflicts = FindDuplicates(pairs);
  const TransformModel richest = pairs.size() <= kTuning.max_points_for_unasked_spline
                                     ? TransformModel::kThinPlateSpline
                                     : TransformModel::kProjective;
  std::optional<ValidatedFit> fit =
      options.model ? FitAskedModel(pairs, *options.model, options.smoothing.value_or(0),
                                    expect_mirrored, quality)
                    : FitSimplest(pairs, richest, options.smoothing, expect_mirrored);
  if (!fit) {
    quality.shortfall = Diagnostic::Failure(
        "too_few_points", Tr("At least two control points at different positions are needed."));
    return std::nullopt;
  }
  const auto simplest = options.model ? FitSimplest(pairs, richest, {}, expect_mirrored) : fit;
  if (simplest)
    std::ranges::copy(FindOutliers(pairs, *simplest, expect_mirrored),
                      std::back_inserter(quality.conflicts));
  std::vector<double> misses(pairs.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) misses[i] = Miss(fit->map, pairs[i]);
  quality.rms = RootMeanSquare(misses);
  quality.held_out = fit->held_out;
  if (!fit->held_out.empty()) quality.held_out_rms = RootMeanSquare(fit->held_out);
  return std::move(fit->map);
}

}  // namespace fitting
}  // namespace relocus::fit
