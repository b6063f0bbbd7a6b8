#pragma once

#include <filesystem>
#include <string>

#include "core/geo/feature.h"
#include "core/georef/georeference.h"
#include "core/io/vector/vector_writer.h"

namespace relocus::georef {

/// The files to make of a georeference. Those with an empty path are not written.
struct ExportOptions {
  std::filesystem::path geotiff;
  std::filesystem::path points;
  std::filesystem::path footprint;
  std::filesystem::path features;  ///< The marks, in map coordinates.
  std::filesystem::path iiif;
  /// The address of the scan's IIIF image service, which an annotation must name.
  std::string iiif_image;
  /// If unset, Georeference::MetricCrs.
  io::Crs crs;
  WarpOptions warp;
  io::OutputPolicy policy;

  /// Those that are written.
  std::vector<std::filesystem::path> Files() const;
  /// Throws if a file may not be written. Call it before long work, with further inputs.
  void Check(const std::vector<std::filesystem::path>& inputs = {}) const;
};

/// Writes the files. A fit that folds is refused for a GeoTIFF, where it would hide part of the
/// scan.
void Export(const image::Scan& scan, const Georeference& georeference,
            const Scene<PixelSpace>& marks, const ExportOptions& options,
            const Progress& progress = {});

/// Writes marks where a mapping lays them. Throws if there are none.
void WriteMarks(const std::filesystem::path& path, const Scene<PixelSpace>& marks,
                const PixelMapping& mapping, io::IfExists if_exists);

/// A IIIF Georeference Annotation, as JSON that Allmaps reads.
std::string FormatIiifAnnotation(const Georeference& georeference,
                                 const std::string& image_service);

/// The features as a layer with the fields id, name and type, which ReadVectors reads back.
io::OutputLayer LayerOfFeatures(const std::string& name, const io::Crs& crs,
                                const Scene<MapSpace>& features);

}  // namespace relocus::georef
