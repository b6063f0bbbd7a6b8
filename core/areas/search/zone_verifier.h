#pragma once

#include <memory>

#include "core/areas/graph/area_graph.h"

namespace relocus::areas {

/// Unrelated zones stay below this evidence.
inline constexpr double kSureEvidence = 60;

/// How well one zone can be laid over another.
struct ZoneFit {
  /// The logarithm of how much likelier the query is if the zones show one place than by chance.
  double evidence = 0;
  /// The share of the zones that is common to both, once they are laid over each other.
  double overlap = 0;

  bool IsSure() const { return evidence >= kSureEvidence; }
};

/// Geometric verification: finds the turn and shift that lay a zone over a query, if there are any.
///
/// Two buildings of one size suggest a pose for each pair of their walls, and two ends of lines
/// suggest one. Each pose gets a quick score from a raster that holds the query's nearest building
/// and line. The best few are refined by least squares, and scored in full: each building and each
/// stretch of line of the query counts for the pose if it has a counterpart, and against it if it
/// lies in the zone and has none. Neither zone's heading needs to be known.
///
/// The scale is known here, and a zone is one of thousands that a query tries in memory. A drawing,
/// with its unknown scale and tilt, needs the far dearer fit of core/locate/verification.h.
class ZoneVerifier {
 public:
  /// Throws if the graph has no geometry.
  explicit ZoneVerifier(const AreaGraph& query);
  ~ZoneVerifier();
  ZoneVerifier(const ZoneVerifier&) = delete;
  ZoneVerifier& operator=(const ZoneVerifier&) = delete;

  ZoneFit Fit(const AreaGraph& zone) const;

 private:
  class Query;
  std::unique_ptr<const Query> query_;
};

}  // namespace relocus::areas
