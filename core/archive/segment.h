#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/archive/feature_record.h"
#include "core/archive/section_file.h"
#include "core/base/progress.h"
#include "core/landmarks/landmark.h"

namespace relocus::archive {

/// The file of one source: its features, and the landmarks that were drawn from them.
///
/// The features are in the order of a space-filling curve, in blocks of 32. The blocks' bounds, and
/// those of each 64 blocks, make a tree in which a box is searched.
class Segment {
 public:
  struct Block {
    GridBox bounds;
    std::uint64_t begin = 0;  ///< In the bytes of the records, or for a group, in the blocks.
    std::uint64_t end = 0;
  };

  /// A named town, village or quarter.
  struct Place {
    GridPoint at;
    std::uint64_t record = 0;  ///< Where its feature starts, in the bytes of the records.
  };

  explicit Segment(const std::filesystem::path& path);

  const GridBox& Bounds() const { return bounds_; }
  const landmarks::LandmarkMap& Landmarks() const { return landmarks_; }
  const SectionFile& File() const { return file_; }

  /// Visits the features whose bounds meet the box. Read gives the whole of one.
  void ForEachIn(const GridBox& box, const std::function<void(const RecordHead&)>& visit) const;
  Feature<GroundSpace> Read(const RecordHead& head, const GridPlane& plane) const;

  std::span<const Place> Places() const;
  std::string NameOf(const Place& place) const;

 private:
  SectionFile file_;
  GridBox bounds_;
  landmarks::LandmarkMap landmarks_;
};

/// Gathers a source's features, at about 90 bytes each, and writes their Segment.
class SegmentWriter {
 public:
  void Add(const Feature<LonLatSpace>& feature);

  /// Sorts the features, and returns a number that tells them from any others.
  std::uint64_t Finish();
  /// Call Finish first; there must be a feature.
  void Write(const std::filesystem::path& path, const Progress& progress) const;

 private:
  struct Entry {
    std::uint64_t key = 0;
    std::uint64_t offset = 0;
  };

  std::string records_;
  std::vector<Entry> entries_;
  std::vector<Segment::Block> blocks_;
  std::vector<Segment::Place> places_;
};

}  // namespace relocus::archive
