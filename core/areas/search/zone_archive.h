#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/archive/archive.h"
#include "core/areas/graph/feature_map.h"
#include "core/areas/search/zone_search.h"
#include "core/base/error.h"

namespace relocus::areas {

/// The archive's zones were described by another model, or have another size.
class ZoneMismatch : public Error {
 public:
  using Error::Error;
};

struct ZoneArchiveOptions {
  /// An empty path is the model that comes with Relocus.
  std::filesystem::path model;
  /// In metres. By default that of the archive's zones, or else the model's.
  std::optional<double> size;
  /// Whether to discard the stored descriptors.
  bool rebuild = false;
};

struct SimilarOptions {
  int count = 10;
  /// Zones that overlap the zone round this place are left out.
  std::optional<LonLat> away_from;
};

struct SimilarArea {
  struct Date {
    /// An index in Archive::Sources.
    std::size_t source = 0;
    /// The product of the descriptors, at most 1.
    double similarity = 0;
  };

  LonLat centre;
  /// May be empty.
  std::string place_name;
  /// The method's own.
  double score = 0;
  /// Whether geometric verification shows it to be the query's own place.
  bool is_same_place = false;
  /// Each source that has this zone; the one that the query resembles most comes first.
  std::vector<Date> dates;
  /// In that source.
  AreaGraph graph;
};

/// Gives the areas most like a query, best first; no two of them overlap much.
using SimilarAreaFinder =
    std::function<std::vector<SimilarArea>(const AreaGraph&, const SimilarOptions&)>;

/// It keeps a copy of the archive.
SceneSource ScenesOf(const archive::Archive& archive, std::size_t source);

/// The graph round a place, from the source that has the most there.
AreaGraph FullestGraph(const archive::Archive& archive, LonLat place, const GraphOptions& options);

/// The zones of an archive, half a side apart on a grid, with a model's descriptor of each.
///
/// The descriptors are kept in the archive's folder, with the checksums of the model and of the
/// sources. Objects are cheap to copy, and may be used from several threads.
class ZoneArchive {
 public:
  /// Reads the stored descriptors, and makes and stores those of the sources that have none.
  /// Throws ZoneMismatch if they do not go with the options.
  static ZoneArchive Open(const archive::Archive& archive, const ZoneArchiveOptions& options = {},
                          const Progress& progress = {});

  /// Queries are to be built with these.
  const GraphOptions& Graph() const { return graph_; }
  std::size_t Size() const { return database_.size; }

  /// The methods that compare nodes first build the graph of every zone.
  SimilarAreaFinder Finder(SearchMethod method, const Progress& progress = {}) const;

 private:
  struct Entry {
    std::size_t source = 0;
    LonLat centre;
  };

  std::vector<SimilarArea> Find(const ZoneSearch& search, const AreaGraph& query,
                                const SimilarOptions& options) const;
  SimilarArea AreaOf(const ZoneHit& hit, const std::vector<float>& descriptor) const;

  archive::Archive archive_;
  GraphOptions graph_;
  std::shared_ptr<const std::vector<Entry>> entries_;
  ZoneDatabase database_;
};

}  // namespace relocus::areas
