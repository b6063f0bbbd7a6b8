#pragma once

#include <vector>

#include "core/sketch/inputs.h"
#include "ui/qgis/layersource.h"

namespace relocus::ui {

//! The layers as one sketch, with their attributes and their Z and M values. For any thread.
sketch::SketchData readSketchLayers(const std::vector<LayerSource>& layers,
                                    const Progress& progress);

//! The layers as one map, in the CRS of the first. For any thread.
sketch::MapData readMapLayers(const std::vector<LayerSource>& layers, const Progress& progress);

}  // namespace relocus::ui
