#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/io/vector/vector_reader.h"

namespace relocus::archive {

/// A map to add to an archive.
struct IndexSource {
  /// For people: a file's or a layer's name.
  std::string name;
  /// If empty, a year in the name is taken.
  std::string date;
  /// It is called once, on any thread.
  io::FeatureStream stream;
};

/// A short name for a file's source: its folder, its name and, if one is chosen, its layer.
std::string SourceNameOf(const io::VectorSource& source);

struct IndexReport {
  struct Entry {
    std::string name;
    io::ReadReport read;
    /// False if the archive held the same features already, or the source had none of a known
    /// class.
    bool added = false;
  };
  std::vector<Entry> sources;
};

struct IndexOptions {
  /// The constellation model to describe the archive with. If empty, an archive keeps its own, and
  /// a new one gets the shipped one. Giving one makes the descriptors of earlier sources anew.
  std::filesystem::path model;
};

/// Creates the archive, a folder, or adds to it. Either all sources are added or, after an error,
/// a cancellation or a crash, none. Throws if no source has a feature of a known class.
IndexReport AddToArchive(const std::filesystem::path& folder, std::span<const IndexSource> sources,
                         const Progress& progress = {}, const IndexOptions& options = {});

}  // namespace relocus::archive
