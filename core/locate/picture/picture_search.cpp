#include "core/locate/picture/picture_search.h"

#include "core/archive/segment.h"
#include "core/base/parallel.h"
#include "core/locate/picture/hints.h"
#include "core/locate/picture/sweep.h"

namespace relocus::locate {
namespace {

// All are chosen.
/// A plan or a film as most are; an orthophoto or a good survey; and a plan that is badly bent.
constexpr auto kDistortions = std::to_array<Distortion>(
    {{1.2, 3, 0.015, 0.015}, {0.7, 0.7, 0.005, 0.008}, {2.2, 9, 0.04, 0.03}});
/// A probe with less evidence is not grown, and nor are more than so many of one lot.
constexpr double kLeastProbeEvidence = 5;
constexpr std::size_t kMostGrown = 8;
constexpr double kLeastPolishedEvidence = 10;
constexpr std::size_t kMostPlaces = 12;
/// How many blocks may be swept inside a hinted region, and without one.
constexpr std::size_t kMostHintedBlocks = 2500;
constexpr std::size_t kMostBlocks = 80;

/// The blocks that cover the parts of the archive's sources inside a region. None if there would be
/// more than `limit`.
std::optional<std::vector<Sweep::Block>> BlocksOf(const archive::Archive& archive,
                                                  const PictureHints& hints, double side_cells,
                                                  std::size_t limit) {
  std::vector<Sweep::Block> blocks;
  const std::optional<GridBox> region =
      hints.region ? std::optional(GridBoxOf(*hints.region)) : std::nullopt;
  const int scales =
      1 + cvFloor(std::log(hints.max_scale / hints.min_scale) / std::log(Sweep::kScaleStep) + 0.5);
  for (int step = 0; step < scales; ++step) {
    const double metres_per_cell =
        PictureFields::kPixelsPerCell * hints.min_scale * std::pow(Sweep::kScaleStep, step);
    const std::size_t first = blocks.size();
    for (std::size_t source = 0; source < archive.Sources().size(); ++source) {
      GridBox box = archive.SegmentOf(source).Bounds();
      if (region && !region->Intersects(box)) continue;
      if (region) box = box.Within(*region);
      const double side = side_cells * metres_per_cell * GridPlane(box.Centre()).UnitsPerMetre();
      const double columns = std::floor(box.size.x / side) + 1;
      const double rows = std::floor(box.size.y / side) + 1;
      if (columns * rows > static_cast<double>(limit)) return std::nullopt;
      for (int i = 0; i < columns * rows; ++i) {
        const auto along = [&](double index, double count, std::uint32_t size) {
          return static_cast<std::uint32_t>((index + 0.5) * size / count);
        };
        const GridPoint centre{box.min.x + along(std::fmod(i, columns), columns, box.size.x),
                               box.min.y + along(std::floor(i / columns), rows, box.size.y)};
        // Several sources of one town need only one set of blocks.
        const GridBox own = GridBox::Around(centre, static_cast<std::uint32_t>(side / 8));
        if (std::ranges::none_of(std::span(blocks).subspan(first), [&](const Sweep::Block& other) {
              return own.Intersects({other.centre, {}});
            }))
          blocks.push_back({centre, metres_per_cell});
      }
      if (blocks.size() > limit) return std::nullopt;
    }
  }
  return blocks;
}

}  // namespace

PictureSearch::PictureSearch(const archive::Archive& archive, const MapLines& map,
                             const read::Reading& reading, const LocateOptions& options)
    : archive_(archive),
      map_(map),
      reading_(reading),
      options_(options),
      fields_(reading),
      matcher_(fields_, map) {}

bool PictureSearch::HintsAllow(const DenseFit& fit) const {
  const Complexd middle = Complexd(fields_.Size().width, fields_.Size().height) / 2.0;
  const double cells_per_pixel =
      reading_.Size().width / (PictureFields::kPixelsPerCell * reading_.window.Size().x);
  const double scale = cells_per_pixel / fit.warp.Reseeded(Norm(middle) / 2).CellsPerMetre();
  return scale >= options_.min_scale && scale <= options_.max_scale &&
         (!options_.region ||
          GridBoxOf(*options_.region).Intersects({fit.warp.ToGrid(middle), {}}));
}

/// Whether a third of the tiles that speak for a fit lie where a better one lays them too. Such a
/// fit has slipped along some streets, and is no other place.
bool PictureSearch::IsSamePlace(const DenseFit& fit, const DenseFit& better) const {
  if (fit.warp.GetSeed().IsMirrored() != better.warp.GetSeed().IsMirrored()) return false;
  const double tolerance = 3 + 2 * std::max(fit.distortion.jitter, better.distortion.jitter);
  double balance = 0;
  for (const TileMatch& tile : std::span(fit.tiles).first(fit.counted)) {
    if (tile.gain > 0)
      balance += Norm(better.warp.ToCells(tile.place) - tile.cells) < tolerance ? 2 * tile.gain
                                                                                : -tile.gain;
  }
  return balance > 0;
}

/// The best of the fits with other distortions, and with each source alone.
DenseFit PictureSearch::Polished(DenseFit fit) const {
  const Seed seed = fit.warp.Reseeded(2 * matcher_.TileSide());
  const auto take_best = [&](std::size_t count, const std::function<DenseFit(std::size_t)>& grow) {
    const auto grow_one = [&](std::size_t i, std::vector<DenseFit>& fits) {
      fits.push_back(grow(i));
    };
    for (DenseFit& other : ParallelCollect<DenseFit>(count, grow_one, 1)) {
      if (other.evidence > fit.evidence) fit = std::move(other);
    }
  };
  const std::vector<std::uint32_t> sources = fit.sources;
  take_best(kDistortions.size() - 1,
            [&](std::size_t i) { return matcher_.Grow(seed, kDistortions[i + 1], sources); });
  const Distortion distortion = fit.distortion;
  if (sources.size() > 1)
    take_best(sources.size(),
              [&](std::size_t i) { return matcher_.Grow(seed, distortion, {sources[i]}); });
  return fit;
}

void PictureSearch::Try(std::span<const Seed> seeds, const Progress& progress) {
  const auto probe = [&](std::size_t i, std::vector<DenseFit>& fits) {
    progress.ThrowIfCancelled();
    DenseFit fit = matcher_.Probe(seeds[i]);
    if (fit.evidence >= kLeastProbeEvidence) fits.push_back(std::move(fit));
  };
  std::vector<DenseFit> probes = ParallelCollect<DenseFit>(seeds.size(), probe, 4);
  std::ranges::stable_sort(probes, std::greater(), &DenseFit::evidence);

  std::size_t grown = 0;
  for (const DenseFit& probed : probes) {
    progress.ThrowIfCancelled();
    const auto holds = [&](const DenseFit& place) { return IsSamePlace(probed, place); };
    if (std::ranges::any_of(places_, holds)) continue;
    if (++grown > kMostGrown) break;
    DenseFit fit =
        matcher_.Grow(probed.warp.Reseeded(matcher_.TileSide()), kDistortions[0], probed.sources);
    // The best place and its rivals are given the same chances.
    if (fit.evidence > kLeastPolishedEvidence &&
        (places_.empty() || fit.evidence > 0.4 * places_[0].evidence))
      fit = Polished(std::move(fit));
    if (fit.counted == 0 || !HintsAllow(fit)) continue;

    std::vector<DenseFit> all = std::exchange(places_, {});
    all.push_back(std::move(fit));
    std::ranges::stable_sort(all, std::greater(), &DenseFit::evidence);
    for (DenseFit& place : all) {
      const auto is_same = [&](const DenseFit& better) { return IsSamePlace(place, better); };
      if (places_.size() < kMostPlaces && std::ranges::none_of(places_, is_same))
        places_.push_back(std::move(place));
    }
  }
}

bool PictureSearch::SweepRegion(const Progress& progress) {
  constexpr std::size_t kMostDiscs = 6;
  constexpr std::size_t kSeeds = 300;
  const PictureHints hints(reading_, options_);
  if (hints.min_scale > hints.max_scale) return true;
  const std::size_t limit = hints.region ? kMostHintedBlocks : kMostBlocks;
  const auto blocks = BlocksOf(archive_, hints, Sweep::BlockSide(fields_), limit);
  if (!blocks || blocks->empty()) return blocks.has_value();
  const std::vector<Complexd> discs =
      Sweep::DiscsOf(fields_, std::min(kMostDiscs, limit / blocks->size()));
  for (std::size_t i = 0; i < discs.size(); ++i) {
    const Progress part = progress.Part(i, discs.size());
    Try(Sweep(fields_, map_, discs[i]).Run(*blocks, kSeeds, part), part);
  }
  return true;
}

void PictureSearch::SweepNearBest(bool is_wide, const Progress& progress) {
  if (places_.empty()) return;
  swept_ = places_[0];
  const Seed seed = places_[0].warp.Reseeded(2 * matcher_.TileSide());
  // The disc lies where the place was found, since the map covers that, unless it takes all the
  // picture.
  const bool is_small = Sweep::BlockSide(fields_) > 3 * std::sqrt(fields_.InsideArea());
  const auto discs = is_small ? Sweep::DiscsOf(fields_, 1) : std::vector<Complexd>();
  const Complexd centre = discs.empty() ? seed.focus : discs[0];
  const GridPlane plane(places_[0].warp.ToGrid(centre));
  const double metres_per_cell = 1 / seed.CellsPerMetre();
  std::vector<Sweep::Block> blocks;
  for (int reach = is_wide ? 1 : 0, y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x)
      blocks.push_back(
          {plane.ToGrid(Complexf(metres_per_cell * Sweep::BlockSide(fields_) * Complexd(x, y))),
           metres_per_cell});
  }
  Try(Sweep(fields_, map_, centre).Run(blocks, is_wide ? 250 : 40, progress), progress);
}

}  // namespace relocus::locate
