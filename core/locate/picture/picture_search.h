#pragma once

#include "core/locate/picture/dense_fit.h"
#include "core/locate/picture/proposals.h"

namespace relocus::locate {

/// The search for one Reading of a picture: seeds from any origin are probed, the best are grown,
/// and those that lead to one place are merged.
class PictureSearch {
 public:
  /// The arguments must outlive the object.
  PictureSearch(const archive::Archive& archive, const MapLines& map, const read::Reading& reading,
                const LocateOptions& options);

  /// The distinct places so far that the hints allow, best first.
  const std::vector<DenseFit>& Places() const { return places_; }
  const DenseMatcher& Matcher() const { return matcher_; }

  void Try(std::span<const Seed> seeds, const Progress& progress);

  /// Tries the whole of the hinted region, or of a small archive. Returns false if that is too
  /// large.
  bool SweepRegion(const Progress& progress);
  /// Tries every position and heading near the best place, at its scale. In a town of like blocks
  /// this finds its rivals, and it may find a better place. It reaches about a kilometre, and three
  /// times as far if `is_wide`.
  void SweepNearBest(bool is_wide, const Progress& progress);

  /// Whether SweepNearBest has been round the place that is now the best.
  bool HasSweptBest() const { return swept_ && IsSamePlace(*swept_, places_[0]); }

 private:
  bool HintsAllow(const DenseFit& fit) const;
  bool IsSamePlace(const DenseFit& fit, const DenseFit& better) const;
  DenseFit Polished(DenseFit fit) const;

  const archive::Archive& archive_;
  const MapLines& map_;
  const read::Reading& reading_;
  const LocateOptions& options_;
  PictureFields fields_;
  DenseMatcher matcher_;
  std::vector<DenseFit> places_;
  std::optional<DenseFit> swept_;
};

}  // namespace relocus::locate
