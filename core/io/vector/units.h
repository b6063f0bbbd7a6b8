#pragma once

#include <vector>

#include "core/io/vector/vector_reader.h"

namespace relocus::io {

/// What layers are read for. A tracing or a sketch is mostly a drawing, and a map mostly is not.
enum class LayerRole { kTracing, kSketch, kMap };

/// Decides whether layers that belong together are in degrees or are a drawing, and sets their CRS.
///
/// The file cannot be asked: GDAL takes all GeoJSON for WGS 84, drawings are saved with whatever
/// CRS the project had, and DXF has none. So the numbers decide, unless the user has:
///
/// 1. They are a drawing's if they are out of range, or if roofs would be kilometres wide.
/// 2. A degree of longitude is shorter than one of latitude, so the two readings give different
///    angles. The one under which far more corners are square wins.
/// 3. They are degrees if the usual feature would then be as small as real ones are, and a
///    drawing's if they start near zero, or the usual feature would be larger than a province.
///
/// Otherwise the likelier reading is taken, and the first layer's report says so. Projected layers
/// are left alone.
void SettleUnits(const std::vector<VectorData*>& layers, LayerRole role);

}  // namespace relocus::io
