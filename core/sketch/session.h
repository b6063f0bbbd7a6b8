#pragma once

#include <memory>
#include <mutex>

#include "core/sketch/inputs.h"
#include "core/sketch/model/align_options.h"
#include "core/sketch/model/layout.h"

namespace relocus::sketch {

class ElasticMatcher;
class ThesisMatcher;

inline constexpr int kMaxSketchFeatures = 500;
inline constexpr std::size_t kMaxSketchVertices = 200'000;
inline constexpr int kMaxMapFeatures = 100'000;

/// One sketch and one map, to be aligned again and again as the user pins and rejects pairs. All
/// that does not depend on the constraints is done once, and a solution starts from the last.
///
/// It may be used from several threads; solutions then take turns.
class Session {
 public:
  /// Throws if either is empty or too large.
  Session(SketchData sketch, MapData map);
  ~Session();

  /// Throws if the constraints contradict each other.
  Alignment Solve(const AlignOptions& options, const Progress& progress = {});

  const SketchData& Sketch() const { return sketch_; }
  const MapData& Map() const { return map_; }
  const io::MapPlane& Plane() const { return plane_; }
  /// Of the same handedness as the map, as far as that alignment has found.
  const Layout& SketchLayout(const Alignment& alignment) const {
    return alignment.is_mirrored ? mirrored_layout_ : sketch_layout_;
  }
  const Layout& MapLayout() const { return map_layout_; }

 private:
  void Check(const Constraints& constraints) const;

  SketchData sketch_;
  MapData map_;
  io::MapPlane plane_;
  Layout sketch_layout_;
  Layout mirrored_layout_;
  Layout map_layout_;

  std::mutex mutex_;  ///< Guards what follows.
  std::unique_ptr<ElasticMatcher> elastic_;
  std::unique_ptr<ThesisMatcher> thesis_;
};

/// One sentence for users on how the alignment went, and what to do next.
std::string Summary(const Alignment& alignment);

}  // namespace relocus::sketch
