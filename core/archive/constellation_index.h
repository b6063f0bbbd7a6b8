#pragma once

#include <array>
#include <functional>

#include <span>
#include <vector>

#include "core/archive/section_file.h"
#include "core/archive/tree_quantizer.h"
#include "core/landmarks/descriptor_model.h"

namespace relocus::archive {

/// A constellation of an archive that resembles one of a drawing.
struct Hit {
  float squared_distance = 0;  ///< Between the descriptors, in units of their usual error.
  std::uint32_t source = 0;
  const landmarks::Landmark* first = nullptr;
  Complexf span;  ///< From the first member to the second, in metres.
};

struct IndexQuery {
  Descriptor descriptor{};
  int max_hits = 0;
  int lists = 0;  ///< How many to look in.
  float max_squared_distance = 0;
  /// If set, only hits that it takes are counted.
  std::function<bool(const Hit&)> filter;
};

/// A file with up to some millions of constellations of one kind, at 16 bytes each.
///
/// It is an inverted file (Jegou and others, "Product quantization for nearest neighbor search",
/// 2011): a TreeQuantizer sorts the descriptors into lists, and a search scans only the lists whose
/// centroids are nearest. Distances are exact, so a neighbour is missed only if it lies in another
/// list. Within a list the descriptors are stored axis by axis, so that 64 are compared at once,
/// where they lie in the mapped file. docs/benchmarks/locating.md compares it with Faiss's indexes.
class ConstellationIndex {
 public:
  /// Where a constellation is: its first member, and the way to its second in polar form.
  struct Placement {
    std::array<std::uint16_t, 2> landmark;  ///< Counted through the landmarks of all sources.
    std::uint8_t log_length;
    std::uint8_t angle;
  };

  struct Entry {
    Descriptor descriptor;
    Placement placement;
  };

  static Placement Place(std::uint32_t landmark, Complexf span);

  static void Write(const std::filesystem::path& path, const std::vector<Entry>& entries);

  /// `landmarks` are those of the kind's first family, for each of the sources that the file
  /// covers; these have consecutive numbers from `first_source` on.
  ConstellationIndex(const std::filesystem::path& path, std::uint32_t first_source,
                     std::vector<std::span<const landmarks::Landmark>> landmarks);

  const SectionFile& File() const { return file_; }
  std::size_t Size() const { return placements_.size(); }

  /// Appends the nearest hits, in no order.
  void Search(const IndexQuery& query, std::vector<Hit>& hits) const;

 private:
  Hit HitAt(std::size_t entry, float squared_steps) const;

  SectionFile file_;
  TreeQuantizer quantizer_;
  std::span<const std::uint32_t> starts_;  ///< Of each list, and the end of the last.
  std::span<const std::uint8_t> codes_;
  std::span<const Placement> placements_;
  std::uint32_t first_source_;
  std::vector<std::span<const landmarks::Landmark>> landmarks_;
  std::vector<std::uint32_t> landmark_ends_;
};

}  // namespace relocus::archive
