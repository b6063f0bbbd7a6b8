#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/io/vector/feature_mapper.h"

namespace relocus::io {

/// The shapes of an SVG file, in the units of its viewBox, with y negated so that it runs up.
struct SvgDrawing {
  Scene<DrawingSpace> features;
  /// id, name, type, layer and description, then any other attributes that the options name.
  std::vector<std::string> field_names;
  std::vector<std::vector<std::string>> rows;  ///< One for each feature.
  /// The first image, which is the scan that was traced; else the page. May be empty.
  Box<DrawingSpace> paper;
  ReadReport report;
};

inline constexpr std::size_t kMaxSvgBytes = 200'000'000;
inline constexpr int kMaxSvgDepth = 100;
/// Counted after each `use` is expanded.
inline constexpr std::size_t kMaxSvgElements = 200'000;
inline constexpr std::size_t kMaxSvgVertices = 2'000'000;
inline constexpr std::size_t kMaxSvgEntityBytes = 10'000'000;

/// Reads a drawing as SmartSkeMa, Inkscape and Illustrator save it. Closed outlines become
/// polygons, open ones lines. The type is the `smart_skema_type` of the shape or a group around it,
/// else the name of its layer. Hidden layers, text and styles are passed over. Nothing outside the
/// file is ever read.
SvgDrawing ReadSvg(const std::filesystem::path& path, const AttributeOptions& options = {});

}  // namespace relocus::io
