#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/geo/shape.h"
#include "core/io/crs.h"
#include "core/io/file/output_file.h"

class OGRGeometry;

namespace relocus::io {

/// A date or a time is given as text in ISO 8601, and a Boolean as 0 or 1.
enum class FieldType { kText, kInteger, kReal, kBoolean, kDate, kDateTime };

struct OutputField {
  std::string name;
  FieldType type = FieldType::kText;
};

/// The first alternative is null.
using FieldValue = std::variant<std::monostate, std::string, std::int64_t, double>;

struct OutputRow {
  Shape<MapSpace> shape;           ///< May be empty.
  std::vector<FieldValue> values;  ///< In the order of the fields; those missing are null.
  /// If set, it is written in place of the shape, with its Z and M.
  std::shared_ptr<const OGRGeometry> geometry;
};

struct OutputLayer {
  std::string name;
  Crs crs;  ///< May be unset.
  /// A name that repeats an earlier one, in any case, gets a number.
  std::vector<OutputField> fields;
  std::vector<OutputRow> rows;
};

/// Writes the layers in the format that the extension names, whole or not at all. A layer's
/// geometry type is the narrowest that holds its rows. Throws if the format cannot hold them.
void WriteVectors(const std::filesystem::path& path, const std::vector<OutputLayer>& layers,
                  IfExists if_exists);

/// A single geometry where the shape has one part; null for an empty shape.
std::shared_ptr<OGRGeometry> ShapeToOgr(const Shape<MapSpace>& shape);

}  // namespace relocus::io
