#pragma once

#include <functional>
#include <memory>

#include "core/geo/feature.h"
#include "core/geo/frame/local_frame.h"
#include "core/io/vector/vector_reader.h"

struct GEOSSTRtree_t;

namespace relocus::areas {

/// Gives the features that meet a box in a frame, whole and in that frame, and maybe some more.
/// It may be called from several threads. A FeatureMap and a source of an archive both make one.
using SceneSource = std::function<Scene<GroundSpace>(const LocalFrame&, const Box<GroundSpace>&)>;

/// The features of one map that make nodes, in memory, with a spatial index.
class FeatureMap {
 public:
  explicit FeatureMap(Scene<LonLatSpace> features);
  static FeatureMap Read(const io::FeatureStream& stream, const Progress& progress = {});

  const Scene<LonLatSpace>& Features() const { return features_; }
  /// What reading has repaired or left out.
  const io::ReadReport& Report() const { return report_; }

  Scene<GroundSpace> FeaturesIn(const LocalFrame& frame, const Box<GroundSpace>& box) const;
  /// It borrows this map.
  SceneSource Scenes() const { return std::bind_front(&FeatureMap::FeaturesIn, this); }

 private:
  Scene<LonLatSpace> features_;
  io::ReadReport report_;
  std::unique_ptr<GEOSSTRtree_t, void (*)(GEOSSTRtree_t*)> tree_;
};

}  // namespace relocus::areas
