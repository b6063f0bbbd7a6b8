#include "core/archive/feature_record.h"

#include <vector>

namespace relocus::archive {
namespace {

/// Bounds are stored in units of 2^kBoundsShift, rounded up.
constexpr int kBoundsShift = 8;

void PutNumber(std::uint64_t number, std::string& bytes) {
  for (; number >= 128; number >>= 7) bytes += static_cast<char>(number | 128);
  bytes += static_cast<char>(number);
}

void PutStep(std::uint32_t step, std::string& bytes) {
  PutNumber((step << 1) ^ static_cast<std::uint32_t>(static_cast<std::int32_t>(step) >> 31), bytes);
}

void PutText(std::string_view text, std::string& bytes) {
  PutNumber(text.size(), bytes);
  bytes += text;
}

/// Reads what the functions above write. Past the end it gives zeros, and is no longer `good`.
struct RecordReader {
  std::string_view bytes;
  bool good = true;

  std::uint32_t Number() {
    std::uint32_t number = 0;
    for (int shift = 0; shift < 32 && !bytes.empty(); shift += 7) {
      const auto byte = static_cast<std::uint8_t>(bytes.front());
      bytes.remove_prefix(1);
      number |= (byte & 127U) << shift;
      if (byte < 128) return number;
    }
    good = false;
    return 0;
  }

  std::uint32_t Step() {
    const std::uint32_t number = Number();
    return (number >> 1) ^ (0U - (number & 1));
  }

  /// A number of things that follow, each of at least a byte.
  std::size_t Count() {
    const std::size_t count = Number();
    good = good && count <= bytes.size();
    return good ? count : 0;
  }

  std::string_view Text() {
    const std::size_t size = Count();
    const std::string_view text = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return text;
  }
};

}  // namespace

GridBox AppendRecord(const Feature<LonLatSpace>& feature, std::string& bytes) {
  // A ring's last vertex is left out.
  const std::size_t repeated = feature.shape.kind == ShapeKind::kPolygon ? 1 : 0;
  std::vector<GridPoint> vertices;
  for (const Path<LonLatSpace>& path : feature.shape.paths) {
    for (std::size_t i = 0; i + repeated < path.size(); ++i) vertices.push_back(ToGrid(path[i]));
  }
  GridBox bounds{vertices[0], {}};
  for (const GridPoint vertex : vertices) bounds.Extend({vertex, {}});

  std::string record;
  PutNumber(
      static_cast<unsigned>(feature.feature_class) << 2 | static_cast<unsigned>(feature.shape.kind),
      record);
  for (const std::uint32_t number :
       {bounds.min.x, bounds.min.y, bounds.size.x >> kBoundsShift, bounds.size.y >> kBoundsShift}) {
    PutNumber(number, record);
  }
  for (const std::string* text : {&feature.id, &feature.name, &feature.type})
    PutText(*text, record);
  PutNumber(feature.shape.paths.size(), record);
  GridPoint last = bounds.min;
  auto vertex = vertices.begin();
  for (const Path<LonLatSpace>& path : feature.shape.paths) {
    PutNumber(path.size() - repeated, record);
    for (std::size_t i = repeated; i < path.size(); ++i, last = *vertex++) {
      PutStep(vertex->x - last.x, record);
      PutStep(vertex->y - last.y, record);
    }
  }
  PutText(record, bytes);
  return bounds;
}

std::optional<RecordHead> TakeRecord(std::string_view& bytes) {
  RecordReader outer{bytes};
  RecordReader reader{outer.Text()};  // Empty, and so no good, if the record is cut short.
  const std::string_view whole = bytes.substr(0, bytes.size() - outer.bytes.size());
  bytes = outer.bytes;
  const std::uint32_t tag = reader.Number();
  constexpr std::uint32_t kRest = (1U << kBoundsShift) - 1;
  const GridBox bounds{
      {reader.Number(), reader.Number()},
      {reader.Number() << kBoundsShift | kRest, reader.Number() << kBoundsShift | kRest}};
  if (!reader.good || tag >> 2 >= kFeatureClassCount || (tag & 3) == 3) return std::nullopt;
  return RecordHead{static_cast<FeatureClass>(tag >> 2), static_cast<ShapeKind>(tag & 3), bounds,
                    reader.bytes, whole};
}

std::optional<Feature<GroundSpace>> ReadFeature(const RecordHead& head, const GridPlane& plane) {
  RecordReader reader{head.rest};
  Feature<GroundSpace> feature{std::string(reader.Text()),
                               std::string(reader.Text()),
                               std::string(reader.Text()),
                               head.feature_class,
                               {head.kind, {}}};
  const double units_per_metre = plane.UnitsPerMetre();
  GridPoint vertex = head.bounds.min;
  feature.shape.paths.resize(reader.Count());
  for (Path<GroundSpace>& path : feature.shape.paths) {
    const std::size_t size = reader.Count();
    if (size <= static_cast<std::size_t>(head.kind)) return std::nullopt;
    path.reserve(size + 1);
    for (std::size_t i = 0; i < size; ++i) {
      vertex = {vertex.x + reader.Step(), vertex.y + reader.Step()};
      path.push_back({static_cast<std::int32_t>(vertex.x - plane.Origin().x) / units_per_metre,
                      static_cast<std::int32_t>(vertex.y - plane.Origin().y) / units_per_metre});
    }
    if (head.kind == ShapeKind::kPolygon) path.push_back(path.front());
  }
  if (!reader.good || feature.shape.IsEmpty()) return std::nullopt;
  return feature;
}

Feature<LonLatSpace> ToLonLat(const GridPlane& plane, const Feature<GroundSpace>& feature) {
  const auto units = [&](double metres) {
    return static_cast<std::uint32_t>(std::llround(metres * plane.UnitsPerMetre()));
  };
  return Transformed(feature, [&, origin = plane.Origin()](GroundPoint point) {
    return ToLonLat(GridPoint{origin.x + units(point.x), origin.y + units(point.y)});
  });
}

}  // namespace relocus::archive
