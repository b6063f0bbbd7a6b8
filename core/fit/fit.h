#pragma once

#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "core/base/diagnostic.h"
#include "core/fit/solver.h"
#include "core/fit/transform.h"

namespace relocus::fit {

/// One position, known in two spaces.
template <class To, class From>
struct PointPair {
  Point<From> from;
  Point<To> to;
  double weight = 1;  ///< Positive; the inverse of the variance, up to a common factor.
};

template <class To, class From>
using PointPairs = std::vector<PointPair<To, From>>;

struct FitOptions {
  /// None takes the simplest model that the leave-one-out error supports.
  std::optional<TransformModel> model;
  /// A spline's stiffness, whatever the units: 0 passes through every point, 1 is nearly affine.
  /// None is 0 for a spline that was asked for, and otherwise what predicts best.
  std::optional<double> smoothing;
};

/// Points that cannot all be right.
struct Conflict {
  enum class Kind {
    kOutlier,     ///< `point` lies far from where the others put it.
    kSameSource,  ///< `point` and `other` start at one position and end apart.
    kSameTarget,  ///< They start apart and end at one position.
  };
  Kind kind = Kind::kOutlier;
  std::size_t point = 0;
  std::size_t other = 0;
};

/// How good a fit is. Distances are in the units of the target space.
struct FitQuality {
  double rms = 0;  ///< Of the distances from the fitted positions to the given ones.
  /// For each pair, by how much a fit to the others misses it. Empty if there are too few.
  std::vector<double> held_out;
  std::optional<double> held_out_rms;
  /// They are named, and still take part in the fit.
  std::vector<Conflict> conflicts;
  /// Why there is no transform, or a simpler one than was asked for.
  std::optional<Diagnostic> shortfall;
};

template <class To, class From>
struct FitReport : FitQuality {
  std::optional<Transform<To, From>> transform;
};

/// The name for users.
std::string ModelLabel(TransformModel model);

namespace fitting {

std::optional<PlaneMap> Fit(std::span<const Pair> pairs, const FitOptions& options,
                            bool expect_mirrored, FitQuality& quality);

/// Rows run down and everything else up, so pixels are normally a mirror image of a map.
template <class To, class From>
inline constexpr bool kExpectMirrored =
    std::is_same_v<To, PixelSpace> != std::is_same_v<From, PixelSpace>;

template <class To, class From>
std::vector<Pair> Bare(const PointPairs<To, From>& pairs) {
  std::vector<Pair> bare;
  bare.reserve(pairs.size());
  for (const auto& [from, to, weight] : pairs)
    bare.push_back({{from.x, from.y}, {to.x, to.y}, weight});
  return bare;
}

}  // namespace fitting

/// The least-squares transform of one model, with no diagnostics; quick enough for inner loops.
/// None if the points do not determine it. A similarity is of either handedness.
template <class To, class From>
std::optional<Transform<To, From>> FitModel(const PointPairs<To, From>& pairs, TransformModel model,
                                            double smoothing = 0) {
  auto map =
      fitting::Solve(fitting::Bare(pairs), model, smoothing, fitting::kExpectMirrored<To, From>);
  return map ? std::optional(Transform<To, From>(std::move(*map))) : std::nullopt;
}

/// Fits a transform and judges it.
///
/// A richer model always fits its own points better, so models are compared by leave-one-out
/// cross-validation: the root mean square error with which each point is predicted from the others.
/// With n points, a richer model must bring that below 1 - 0.8 / sqrt(n) times the best so far.
/// A model that was asked for and is not determined, by rank and not merely by count, gives way to
/// the next simpler one.
template <class To, class From>
FitReport<To, From> FitTransform(const PointPairs<To, From>& pairs,
                                 const FitOptions& options = {}) {
  FitReport<To, From> report;
  auto map =
      fitting::Fit(fitting::Bare(pairs), options, fitting::kExpectMirrored<To, From>, report);
  if (map) report.transform.emplace(std::move(*map));
  return report;
}

}  // namespace relocus::fit
