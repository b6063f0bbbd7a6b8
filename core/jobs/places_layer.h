#pragma once

#include "core/io/vector/vector_writer.h"
#include "core/locate/locate.h"
#include "core/read/drawing_reader.h"

namespace relocus::jobs {

/// The outline of the drawing at each candidate, in WGS 84, with its figures.
io::OutputLayer PlacesLayer(const archive::Archive& archive, const read::DrawingFile& file,
                            const locate::LocateReport& report);

}  // namespace relocus::jobs
