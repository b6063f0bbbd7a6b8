#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/geo/feature.h"
#include "core/geo/frame/local_frame.h"
#include "core/landmarks/descriptor_model.h"

namespace relocus::archive {

class ConstellationIndex;
class Segment;

/// One map in an archive.
struct SourceInfo {
  std::string name;
  /// Free text, usually a year; may be empty.
  std::string date;
  /// Of the stored features: it tells this source from any other.
  std::uint64_t checksum = 0;
  /// West may exceed east, where the source crosses the antimeridian.
  Box<LonLatSpace> bounds;
  std::array<std::size_t, kFeatureClassCount> class_counts{};
};

/// The stored features of many maps, and the indexes that find places among them.
///
/// An archive is a folder; docs/formats.md describes it. Its files are mapped, not read, so opening
/// is quick at any size. An object is a snapshot that later additions do not disturb. It is cheap
/// to copy, and may be used from several threads.
class Archive {
 public:
  /// An index file, with what is needed to search it.
  struct Index {
    landmarks::ConstellationKind kind;
    std::shared_ptr<const landmarks::DescriptorModel> model;
    std::shared_ptr<const ConstellationIndex> file;
  };

  /// Takes the folder or its archive.json. Throws if that is no archive, damaged, or too new.
  static Archive Open(const std::filesystem::path& path);
  /// Several archives, to be searched as one.
  static Archive Open(std::span<const std::filesystem::path> paths);

  /// Of the first archive. Other modules keep their own indexes of it here.
  const std::filesystem::path& Folder() const { return folder_; }
  const std::vector<SourceInfo>& Sources() const { return sources_; }

  /// The features of a source whose bounds meet a box in the frame, whole and in that frame.
  Scene<GroundSpace> FeaturesIn(std::size_t source, const LocalFrame& frame,
                                const Box<GroundSpace>& box) const;

  /// Every feature of a source, neighbours close together.
  void ForEachFeature(std::size_t source, const FeatureSink<LonLatSpace>& sink,
                      const Progress& progress = {}) const;

  /// The name of the nearest town, village or quarter within 5 km; empty if there is none.
  std::string NearestPlaceName(LonLat point) const;

  /// Reads every byte, and throws if one has changed since it was written.
  void Verify(const Progress& progress = {}) const;

  const Segment& SegmentOf(std::size_t source) const { return *segments_[source]; }
  const std::vector<Index>& Indexes() const { return indexes_; }

 private:
  void Append(const std::filesystem::path& folder);

  std::filesystem::path folder_;
  std::vector<SourceInfo> sources_;
  std::vector<std::shared_ptr<const Segment>> segments_;
  std::vector<Index> indexes_;
};

}  // namespace relocus::archive
