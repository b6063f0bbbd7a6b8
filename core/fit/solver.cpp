#include "core/fit/solver.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>
#include <cmath>

namespace relocus::fit::fitting {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The pairs, with both sides centred and scaled to a root mean square radius of one.
struct Problem {
  std::vector<Pair> pairs;
  PlaneMap frame;  ///< Its origins and unit are set.
  double target_unit = 0;

  Index Size() const { return std::ssize(pairs); }

  PlaneMap Restore(const PlaneMap& normalised) const {
    PlaneMap map = frame;
    map.model = normalised.model;
    map.matrix = normalised.matrix;
    map.knots = normalised.knots;
    for (int i = 0; i < 6; ++i) map.matrix[i] *= target_unit;
    for (PlaneMap::Knot& knot : map.knots) knot.weight = target_unit * knot.weight;
    return map;
  }
};

/// Centres and scales one side; returns its centre and radius.
std::pair<Vec2, double> NormaliseSide(std::vector<Pair>& pairs, Vec2 Pair::* side) {
  const auto count = static_cast<double>(pairs.size());
  Vec2 centre;
  for (const Pair& pair : pairs) centre += pair.weight / count * (pair.*side);
  double squares = 0;
  for (const Pair& pair : pairs) squares += pair.weight * SquaredNorm(pair.*side - centre);
  const double radius = std::sqrt(squares / count);
  for (Pair& pair : pairs) pair.*side = (pair.*side - centre) / radius;
  return {centre, radius > 1e-12 * Norm(centre) ? radius : 0};
}

std::optional<Problem> Normalise(std::span<const Pair> pairs) {
  Problem problem{{pairs.begin(), pairs.end()}};
  double total = 0;
  for (const Pair& pair : pairs) total += pair.weight;
  for (Pair& pair : problem.pairs) pair.weight *= static_cast<double>(pairs.size()) / total;
  std::tie(problem.frame.origin, problem.frame.unit) = NormaliseSide(problem.pairs, &Pair::from);
  std::tie(problem.frame.target_origin, problem.target_unit) =
      NormaliseSide(problem.pairs, &Pair::to);
  if (!std::isnormal(problem.frame.unit) || !std::isnormal(problem.target_unit)) return {};
  return problem;
}

/// The mean of the weighted outer products of two sides.
Jacobian Covariance(const Problem& problem, Vec2 Pair::* image, Vec2 Pair::* source) {
  Jacobian sum;
  for (const Pair& pair : problem.pairs) {
    const Vec2 weighted = pair.weight / static_cast<double>(problem.Size()) * (pair.*image);
    sum.along_x += (pair.*source).x * weighted;
    sum.along_y += (pair.*source).y * weighted;
  }
  return sum;
}

/// About the ratio of the breadth of the thinner side's points to their length.
double Breadth(const Problem& problem) {
  return std::sqrt(
      std::max(0.0, std::min(Covariance(problem, &Pair::from, &Pair::from).Determinant(),
                             Covariance(problem, &Pair::to, &Pair::to).Determinant())));
}

std::optional<PlaneMap> SolveSimilarity(const Problem& problem, bool expect_mirrored) {
  const auto [x, y] = Covariance(problem, &Pair::to, &Pair::from);
  const Vec2 direct{x.x + y.y, x.y - y.x};
  const Vec2 mirror{x.x - y.y, x.y + y.x};
  const auto misfit = [&](bool mirrored) { return 1 - SquaredNorm(mirrored ? mirror : direct); };
  const bool is_clear =
      Breadth(problem) > 0.02 && misfit(!expect_mirrored) < misfit(expect_mirrored) / 2;
  const bool mirrored = expect_mirrored != is_clear;
  const Vec2 z = mirrored ? mirror : direct;
  if (Norm(z) < 1e-6) return std::nullopt;
  const double side = mirrored ? -1 : 1;
  return PlaneMap{.matrix = {z.x, -side * z.y, 0, z.y, side * z.x, 0, 0, 0, 1}};
}

PlaneMap SolveAffine(const Problem& problem) {
  const Jacobian own = Covariance(problem, &Pair::from, &Pair::from);
  const auto [x, y] = Covariance(problem, &Pair::to, &Pair::from);
  const Vec2 a = (own.along_y.y * x - own.along_x.y * y) / own.Determinant();
  const Vec2 b = (own.along_x.x * y - own.along_y.x * x) / own.Determinant();
  return {.model = TransformModel::kAffine, .matrix = {a.x, b.x, 0, a.y, b.y, 0, 0, 0, 1}};
}

/// The weighted derivatives of each image, in two rows, by the parameters of the map's model.
/// `at_targets` takes the targets for the images, which makes a homography's equations linear.
MatrixXd Design(const Problem& problem, const PlaneMap& map, bool at_targets = false) {
  const int parameters = 2 * MinimumPoints(map.model);
  const Matrix3& m = map.matrix;
  const double side = m[0] * m[4] < m[1] * m[3] ? -1 : 1;
  MatrixXd design(2 * problem.Size(), 8);
  for (Index i = 0; i < problem.Size(); ++i) {
    const auto& [p, target, weight] = problem.pairs[i];
    const Vec2 q = at_targets ? target : map.Apply(p);
    auto rows = design.middleRows(2 * i, 2);
    if (map.model == TransformModel::kSimilarity) {
      rows << p.x, -side * p.y, 1, 0, 0, 0, 0, 0, side * p.y, p.x, 0, 1, 0, 0, 0, 0;
    } else {
      rows << p.x, p.y, 1, 0, 0, 0, -q.x * p.x, -q.x * p.y, 0, 0, 0, p.x, p.y, 1, -q.y * p.x,
          -q.y * p.y;
    }
    rows *= std::sqrt(weight) / (m[6] * p.x + m[7] * p.y + 1);
  }
  return design.leftCols(parameters);
}

/// What is left of the targets, weighted; x and y in turn.
VectorXd Residuals(const Problem& problem, const PlaneMap& map) {
  VectorXd residuals(2 * problem.Size());
  for (Index i = 0; i < problem.Size(); ++i) {
    const Pair& pair = problem.pairs[i];
    const Vec2 miss = std::sqrt(pair.weight) * (pair.to - map.Apply(pair.from));
    residuals.segment(2 * i, 2) << miss.x, miss.y;
  }
  return residuals;
}

/// The linear solution, then Gauss-Newton steps on the true distances.
std::optional<PlaneMap> SolveProjective(const Problem& problem) {
  PlaneMap map{.model = TransformModel::kProjective, .matrix = {0, 0, 0, 0, 0, 0, 0, 0, 1}};
  for (int iteration = 0; iteration < 10; ++iteration) {
    const MatrixXd design = Design(problem, map, iteration == 0);
    const Eigen::LDLT<MatrixXd> normal(MatrixXd(design.transpose() * design));
    if (!(normal.vectorD().minCoeff() > 1e-7 * normal.vectorD().maxCoeff())) return std::nullopt;
    const VectorXd step = normal.solve(design.transpose() * Residuals(problem, map));
    for (int i = 0; i < 8; ++i) map.matrix[i] += step[i];
    if (step.norm() < 1e-10) break;
  }
  const auto is_visible = [&](const Pair& pair) {
    return map.matrix[6] * pair.from.x + map.matrix[7] * pair.from.y + 1 > 0.01;
  };
  const bool has_area = std::abs(map.JacobianAt({}).Determinant()) > 1e-4;
  return has_area && std::ranges::all_of(problem.pairs, is_visible) ? std::optional(map)
                                                                    : std::nullopt;
}

/// Leaving out a pair enlarges its miss by the inverse of 1 - H, where H is its block of the hat
/// matrix. That is exact for the linear models, and true to first order for a homography.
std::vector<double> HeldOutErrors(const Problem& problem, const PlaneMap& map) {
  const MatrixXd design = Design(problem, map);
  const MatrixXd solved = Eigen::LDLT<MatrixXd>(MatrixXd(design.transpose() * design))
                              .solve(MatrixXd(design.transpose()));
  const VectorXd residuals = Residuals(problem, map);
  std::vector<double> errors;
  for (Index i = 0; i < problem.Size(); ++i) {
    const auto hat = [&](int row, int column) {
      return design.row(2 * i + row).dot(solved.col(2 * i + column));
    };
    const Vec2 first{1 - hat(0, 0), -hat(1, 0)};
    const Vec2 second{-hat(0, 1), 1 - hat(1, 1)};
    const Vec2 miss =
        Vec2{residuals[2 * i], residuals[2 * i + 1]} / std::sqrt(problem.pairs[i].weight);
    if (!(Cross(first, second) > 1e-10)) return {};
    errors.push_back(problem.target_unit * Norm(InBasis(miss, first, second)));
  }
  return errors;
}

/// The equations of a smoothing spline: (K + smoothing) w + P a = y, where w is orthogonal to the
/// columns of P. Rows are scaled by the roots of the weights, and solved in the null space of P.
class SplineSystem {
 public:
  explicit SplineSystem(const Problem& problem)
      : problem_(problem),
        free_(problem.Size() - 3),
        roots_(problem.Size()),
        kernel_(problem.Size(), problem.Size()),
        targets_(problem.Size(), 2) {
    MatrixXd plane(problem.Size(), 3);
    for (Index i = 0; i < problem.Size(); ++i) {
      const Pair& pair = problem.pairs[i];
      roots_[i] = std::sqrt(pair.weight);
      plane.row(i) << roots_[i] * pair.from.x, roots_[i] * pair.from.y, roots_[i];
      targets_.row(i) << roots_[i] * pair.to.x, roots_[i] * pair.to.y;
      for (Index j = 0; j <= i; ++j) {
        const Vec2 offset = pair.from - problem.pairs[j].from;
        const double squared = SquaredNorm(offset);
        kernel_(i, j) = kernel_(j, i) =
            squared > 0 ? roots_[i] * roots_[j] * squared * std::log(squared) / 2 : 0;
      }
    }
    plane_.compute(plane);
    reduced_ = Rotated(Rotated(kernel_).transpose()).bottomRightCorner(free_, free_);
  }

  std::optional<PlaneMap> Solve(double smoothing) const {
    MatrixXd weights = MatrixXd::Zero(problem_.Size(), 2);
    if (free_ > 0) {
      const Eigen::LDLT<MatrixXd> system(
          MatrixXd(reduced_ + smoothing * MatrixXd::Identity(free_, free_)));
      if (!(system.vectorD().minCoeff() > 1e-11)) return std::nullopt;
      weights = Lifted(system.solve(MatrixXd(Rotated(targets_).bottomRows(free_))));
    }
    const MatrixXd a = plane_.solve(MatrixXd(targets_ - kernel_ * weights));
    PlaneMap map{.model = TransformModel::kThinPlateSpline,
                 .matrix = {a(0, 0), a(1, 0), a(2, 0), a(0, 1), a(1, 1), a(2, 1), 0, 0, 1}};
    for (Index i = 0; i < problem_.Size(); ++i) {
      map.knots.push_back({problem_.pairs[i].from, roots_[i] * Vec2{weights(i, 0), weights(i, 1)}});
    }
    return map;
  }

  /// The smoothing with the least leave-one-out error. A pair's error is its spline weight over
  /// its diagonal entry of the system's inverse; one eigendecomposition serves every smoothing.
  ValidatedFit BestSmoothing(const std::vector<double>& smoothings) const {
    ValidatedFit best{.smoothing = smoothings.front()};
    if (free_ == 0) return best;
    const Eigen::SelfAdjointEigenSolver<MatrixXd> modes(reduced_);
    const MatrixXd basis = Lifted(modes.eigenvectors());
    const MatrixXd projected = basis.transpose() * targets_;
    for (const double smoothing : smoothings) {
      const VectorXd gains = (modes.eigenvalues().array() + smoothing).inverse();
      const MatrixXd weights = basis * MatrixXd(gains.asDiagonal() * projected);
      const VectorXd diagonal = basis.cwiseAbs2() * gains;
      if (!(diagonal.minCoeff() > 1e-12)) continue;
      std::vector<double> errors(problem_.Size());
      for (Index i = 0; i < problem_.Size(); ++i) {
        errors[i] = problem_.target_unit * weights.row(i).norm() / (diagonal[i] * roots_[i]);
      }
      if (best.held_out.empty() || RootMeanSquare(errors) < RootMeanSquare(best.held_out)) {
        best = {.smoothing = smoothing, .held_out = std::move(errors)};
      }
    }
    return best;
  }

 private:
  MatrixXd Rotated(MatrixXd matrix) const {
    matrix.applyOnTheLeft(plane_.householderQ().transpose());
    return matrix;
  }

  /// From coordinates in the null space to one row for each pair.
  MatrixXd Lifted(const MatrixXd& columns) const {
    MatrixXd padded = MatrixXd::Zero(problem_.Size(), columns.cols());
    padded.bottomRows(free_) = columns;
    padded.applyOnTheLeft(plane_.householderQ());
    return padded;
  }

  const Problem& problem_;
  Index free_;
  VectorXd roots_;
  MatrixXd kernel_;
  MatrixXd targets_;
  MatrixXd reduced_;
  Eigen::HouseholderQR<MatrixXd> plane_;
};

/// None where the number or the layout of the points rules the model out.
std::optional<Problem> Prepare(std::span<const Pair> pairs, TransformModel model) {
  if (std::ssize(pairs) < MinimumPoints(model)) return std::nullopt;
  std::optional<Problem> problem = Normalise(pairs);
  if (problem && model != TransformModel::kSimilarity && Breadth(*problem) < 2e-3) problem.reset();
  return problem;
}

std::optional<PlaneMap> SolvePrepared(const Problem& problem, TransformModel model,
                                      double smoothing, bool expect_mirrored) {
  if (model == TransformModel::kSimilarity) return SolveSimilarity(problem, expect_mirrored);
  if (model == TransformModel::kProjective) return SolveProjective(problem);
  if (model == TransformModel::kThinPlateSpline) return SplineSystem(problem).Solve(smoothing);
  const PlaneMap map = SolveAffine(problem);
  return std::abs(map.JacobianAt({}).Determinant()) > 1e-4 ? std::optional(map) : std::nullopt;
}

}  // namespace

std::optional<PlaneMap> Solve(std::span<const Pair> pairs, TransformModel model, double smoothing,
                              bool expect_mirrored) {
  const std::optional<Problem> problem = Prepare(pairs, model);
  if (!problem) return std::nullopt;
  const std::optional<PlaneMap> map = SolvePrepared(*problem, model, smoothing, expect_mirrored);
  return map ? std::optional(problem->Restore(*map)) : std::nullopt;
}

std::optional<ValidatedFit> SolveAndValidate(std::span<const Pair> pairs, TransformModel model,
                                             std::optional<double> smoothing,
                                             bool expect_mirrored) {
  const std::optional<Problem> problem = Prepare(pairs, model);
  if (!problem) return std::nullopt;
  ValidatedFit fit;
  const bool is_spline = model == TransformModel::kThinPlateSpline;
  if (is_spline) {
    fit = SplineSystem(*problem).BestSmoothing(
        smoothing ? std::vector{*smoothing}
                  : std::vector<double>{10, 3, 1, 0.3, 0.1, 0.03, 0.01, 1e-3, 1e-4});
  }
  const std::optional<PlaneMap> map =
      SolvePrepared(*problem, model, fit.smoothing, expect_mirrored);
  if (!map) return std::nullopt;
  if (!is_spline) fit.held_out = HeldOutErrors(*problem, *map);
  fit.map = problem->Restore(*map);
  return fit;
}

double RootMeanSquare(std::span<const double> values) {
  double sum = 0;
  for (const double value : values) sum += value * value;
  return values.empty() ? 0 : std::sqrt(sum / static_cast<double>(values.size()));
}

}  // namespace relocus::fit::fitting
