#pragma once

#include <memory>

#include "core/areas/graph/area_graph.h"

namespace relocus::areas {

/// How well a query can be laid over a zone.
struct ZoneFit {
  /// In nats. Chosen: other towns reach 8 in bench/areas/retrieval. Rows of like houses pass it.
  static constexpr double kSureEvidence = 15;

  /// The log Bayes factor of core/locate/evidence.h, or this floor if nothing fits better.
  double evidence = -10;
  /// The share of the zones that is common to both, once they are laid over each other.
  double overlap = 0;

  bool IsSure() const { return evidence >= kSureEvidence; }
};

/// Geometric verification: finds the turn and shift that lay a query over a zone of its size, at
/// any heading, if their centres are at most 0.6 sides apart.
///
/// Two outlines of one shape suggest a pose for each pair of their walls, and two ends of lines
/// suggest one. Each of these few hundred poses gets a chamfer score (Barrow and others, 1977) from
/// rasters that hold the query's nearest outline and line:
///
///     Σ over the zone's outlines of 1 / (1 + (d / 3.5 m)² + (log of the size ratio / 0.17)²)
///       + Σ over its lines, for each 30 m that run beside the query's, of 1 / (1 + (d / 3 m)²),
///
/// where d is the distance. The best few are fitted and scored by locate::VerifyRigid, with the
/// query as the drawing and the zone as the map. It may be used from several threads.
class ZoneVerifier {
 public:
  /// Throws if the graph has no geometry.
  explicit ZoneVerifier(const AreaGraph& query);

  ZoneFit Fit(const AreaGraph& zone) const;

 private:
  class Query;
  std::shared_ptr<const Query> query_;
};

}  // namespace relocus::areas
