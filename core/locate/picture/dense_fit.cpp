#include "core/locate/picture/dense_fit.h"

#include <Eigen/LU>

namespace relocus::locate {
namespace {

constexpr int kShiftReach = PictureFields::kReach;
constexpr int kShifts = PictureFields::kSide;

/// All are chosen. Lengths are in cells.
constexpr struct {
  /// A picture is cut into about so many tiles, as far as their side allows.
  double usual_tiles = 80;
  double least_tile = 24;
  double largest_tile = 56;
  float spot_step = 2.5F;  ///< Along a line.
  std::size_t least_spots = 6;
  float most_spots = 350;  ///< More in a tile cost time and add little.
  /// Of a field under one spot. Without this floor, the faint noise of a blank tile would count as
  /// much as a clear road.
  double least_spot_deviation = 8;
  double beta = 2;
  double probe_jitter = 1.2;
} kMatching;

double LargestDeviation(const Eigen::Matrix2d& covariance) {
  const double mean = covariance.trace() / 2;
  return std::sqrt(
      std::max(0.0, mean + std::sqrt(std::max(0.0, Square(mean) - covariance.determinant()))));
}

/// Turns scores into the likelihood ratios L.
void ToRatios(PictureFields::Surface& surface, std::size_t spots) {
  Eigen::Map<Eigen::Array<float, kShifts * kShifts, 1>> values(surface.data());
  values -= values.mean();
  const auto floor =
      static_cast<float>(Square(kMatching.least_spot_deviation) * static_cast<double>(spots));
  values *= static_cast<float>(kMatching.beta) / std::sqrt(values.square().mean() + floor);
  values = (values - values.maxCoeff()).exp();
  values /= values.mean();
}

/// The sums of a weight times 1, d and d dᵀ.
struct Moments {
  void Add(double weight, const Eigen::Vector2d& d) {
    mass += weight;
    first += weight * d;
    second += weight * d * d.transpose();
  }
  Eigen::Vector2d Mean() const { return first / mass; }
  Eigen::Matrix2d Covariance() const { return second / mass - Mean() * Mean().transpose(); }

  double mass = 1e-30;
  Eigen::Vector2d first = Eigen::Vector2d::Zero();
  Eigen::Matrix2d second = Eigen::Matrix2d::Zero();
};

}  // namespace

struct DenseMatcher::Comparison {
  TileMatch match;
  Warp::Forecast forecast;
  Eigen::Matrix2d expected;
  Moments before;  ///< Of the shift, by the forecast alone.
  Moments after;   ///< The same with the tile's likelihood.
};

DenseMatcher::DenseMatcher(const PictureFields& fields, const MapLines& map)
    : fields_(fields),
      map_(map),
      extent_(fields.Size().width, fields.Size().height),
      tile_side_(std::clamp(std::sqrt(fields.InsideArea() / kMatching.usual_tiles),
                            kMatching.least_tile, kMatching.largest_tile)) {
  // A seed may lie at any side of the picture, and have its scale somewhat wrong.
  const int columns = cvCeil(1.15 * extent_.real() / tile_side_);
  const int rows = cvCeil(1.15 * extent_.imag() / tile_side_);
  for (int y = -rows; y <= rows; ++y) {
    for (int x = -columns; x <= columns; ++x) offsets_.push_back(tile_side_ * Complexd(x, y));
  }
  std::ranges::stable_sort(offsets_, {}, [](Complexd offset) { return SquaredNorm(offset); });
}

std::vector<Spot> DenseMatcher::SpotsIn(const DenseFit& fit, Cue cue, Complexd centre,
                                        Complexd& middle) const {
  const Seed& seed = fit.warp.GetSeed();
  const Complexf origin(seed.ToMetres(centre));
  const auto scale = static_cast<float>(seed.CellsPerMetre());
  const auto half_side = static_cast<float>(tile_side_ / 2);
  std::vector<MapLine> lines;
  for (const std::uint32_t source : fit.sources)
    map_.Gather(cue, source, seed.plane, origin, std::numbers::sqrt2_v<float> * half_side / scale,
                lines);
  const auto seeded = [&](Complexf metres) { return Complexf(seed.cells_from_metres(metres)); };
  float length = 0;
  std::erase_if(lines, [&](MapLine& line) {
    line.middle = seeded(line.middle - origin);
    if (std::max(std::abs(line.middle.real()), std::abs(line.middle.imag())) >= half_side)
      return true;
    line.half = seeded(line.half);
    length += 2 * line.weight * Norm(line.half);
    return false;
  });
  std::vector<Spot> spots;
  if (lines.empty()) return spots;

  const Complexd at = fit.warp(centre);
  const LinearMap local = fit.warp.Around(centre, half_side);
  const Complexf turn = cue == kRoadCue ? 1 : Complexf(0, seed.IsMirrored() ? -1 : 1);
  const float step = std::max(kMatching.spot_step, length / kMatching.most_spots);
  Complexd sum;
  float ahead = step / 2;
  for (const MapLine& line : lines) {
    const float own = 2 * line.weight * Norm(line.half);
    while (ahead < own) {
      const Complexd offset(line.middle + (2 * ahead / own - 1) * line.half);
      const Complexf spot(at + local(offset));
      ahead += step;
      if (!fields_.IsInside(spot)) continue;
      spots.push_back({spot, turn * Complexf(local(line.half))});
      sum += offset;
    }
    ahead -= own;
  }
  middle = centre + sum / static_cast<double>(std::max<std::size_t>(1, spots.size()));
  return spots;
}

std::optional<DenseMatcher::Comparison> DenseMatcher::Compare(const DenseFit& fit, Cue cue,
                                                              Complexd centre, double share) const {
  Complexd middle;
  const std::vector<Spot> spots = SpotsIn(fit, cue, centre, middle);
  if (spots.size() < kMatching.least_spots) return std::nullopt;
  Comparison result{.forecast = fit.warp.ForecastAt(middle)};
  result.expected =
      result.forecast.covariance + Square(fit.distortion.jitter) * Eigen::Matrix2d::Identity();
  const double deviation = LargestDeviation(result.expected);
  if (!(deviation < 0.6 * kShiftReach)) return std::nullopt;

  PictureFields::Surface ratios = fields_.Correlate(cue, spots);
  ToRatios(ratios, spots.size());
  const Eigen::Matrix2d precision = result.expected.inverse();
  const int reach = std::min(kShiftReach - 1, cvCeil(3 * deviation));
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Eigen::Vector2d d(x, y);
      const double prior = std::exp(static_cast<float>(-d.dot(precision * d) / 2));
      result.before.Add(prior, d);
      result.after.Add(prior * ratios[(y + kShiftReach) * kShifts + x + kShiftReach], d);
    }
  }
  const double matching = share * result.after.mass / result.before.mass;
  const Seed& seed = fit.warp.GetSeed();
  const Eigen::Vector2d shift = result.after.Mean();
  result.match = {cue,
                  seed.plane.ToGrid(Complexf(seed.ToMetres(middle))),
                  fit.warp(middle) + Complexd(shift.x(), shift.y()),
                  matching / (1 - share + matching),
                  std::log(1 - share + matching),
                  LargestDeviation(result.after.Covariance())};
  return result;
}

DenseFit DenseMatcher::Run(DenseFit fit, const Limits& limits) const {
  /// The share of matching tiles is a running mean of about twenty, which starts from a guess.
  struct Share {
    double Value() const { return std::clamp((matches + 1.2) / (count + 2), 0.05, 0.9); }
    void Add(double probability) {
      matches = 0.95 * matches + probability;
      count = 0.95 * count + 1;
    }
    double matches = 0;
    double count = 0;
  };
  std::array<Share, kCueCount> shares;
  const Complexd focus = fit.warp.GetSeed().focus;
  const double margin = tile_side_ + 0.1 * Norm(extent_);
  double sum = 0;
  std::size_t visited = 0;
  for (const Complexd offset : offsets_) {
    const Complexd centre = focus + offset;
    const Complexd from_middle = centre - extent_ / 2.0;
    if (std::abs(from_middle.real()) > extent_.real() / 2 + margin ||
        std::abs(from_middle.imag()) > extent_.imag() / 2 + margin)
      continue;
    const Complexd at = fit.warp(centre);
    // A tile on the rim may have its middle just outside.
    const Complexf near(at + 0.3 * tile_side_ * Direction(extent_ / 2.0 - at));
    if (!fields_.Shows(kRoadCue, near) && !fields_.Shows(kRoofCue, near)) continue;
    for (const Cue cue : {kRoadCue, kRoofCue}) {
      const std::optional<Comparison> found =
          fields_.Shows(cue, near) ? Compare(fit, cue, centre, shares[cue].Value()) : std::nullopt;
      if (!found) continue;
      const double q = found->match.probability;
      const Eigen::Vector2d shift = found->after.Mean();
      fit.warp.Observe(found->forecast, found->expected, q * shift,
                       q * (found->before.Covariance() - found->after.Covariance() -
                            (1 - q) * shift * shift.transpose()));
      shares[cue].Add(q);
      fit.tiles.push_back(found->match);
      sum += found->match.gain;
      if (sum > fit.evidence) {
        fit.evidence = sum;
        fit.counted = fit.tiles.size();
      }
    }
    if (++visited == limits.tiles || sum < 0.7 * fit.evidence - limits.drop ||
        static_cast<double>(fit.tiles.size() - fit.counted) >
            static_cast<double>(limits.patience) * (1 + fit.evidence / 20)) {
      break;
    }
  }
  return fit;
}

DenseFit DenseMatcher::Probe(const Seed& seed) const {
  const Distortion distortion{.jitter = kMatching.probe_jitter};
  const auto radius = static_cast<float>(Norm(extent_) / seed.CellsPerMetre());
  return Run(
      {{seed, extent_, distortion}, distortion, map_.SourcesNear(seed.plane.Origin(), radius)},
      {.tiles = 30, .drop = 2.5, .patience = 8});
}

DenseFit DenseMatcher::Grow(const Seed& seed, const Distortion& distortion,
                            std::vector<std::uint32_t> sources) const {
  return Run({{seed, extent_, distortion}, distortion, std::move(sources)},
             {.tiles = offsets_.size(), .drop = 8, .patience = 30});
}

std::vector<TileMatch> DenseMatcher::Rematch(const DenseFit& fit) const {
  // A wide forecast lets each tile speak for itself.
  DenseFit loose{fit.warp, fit.distortion, fit.sources};
  loose.distortion.jitter = 1.5 + 1.5 * fit.distortion.jitter;
  std::vector<TileMatch> tiles;
  for (int row = 0; row < extent_.imag() / tile_side_; ++row) {
    for (int column = 0; column < extent_.real() / tile_side_; ++column) {
      const Complexd at = tile_side_ * Complexd(column + 0.5, row + 0.5);
      for (const Cue cue : {kRoadCue, kRoofCue}) {
        if (const auto found = Compare(loose, cue, fit.warp.Undo(at), 0.5))
          tiles.push_back(found->match);
      }
    }
  }
  return tiles;
}

}  // namespace relocus::locate
