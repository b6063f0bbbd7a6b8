#pragma once

#include "core/image/raster_file.h"
#include "core/sim/picture/practice_picture.h"
#include "tests/support/maps.h"

namespace relocus::test {

inline constexpr LonLat kTownMiddle{9.52, 47.14};

inline archive::Archive ArchiveOf(const std::filesystem::path& folder,
                                  const std::vector<archive::IndexSource>& sources) {
  archive::AddToArchive(folder, sources);
  return archive::Archive::Open(folder);
}

/// A view of the first source, whose middle lies so far from kTownMiddle.
inline sim::View ViewOfTown(Vec2 offset, cv::Size size, double metres_per_pixel, double angle) {
  return {0, LocalFrame(LocalFrame(kTownMiddle).ToLonLat(GroundPoint{} + offset)), size,
          metres_per_pixel * Vec2{std::cos(angle), std::sin(angle)}};
}

inline std::filesystem::path WriteGrey(const image::ByteRaster& grey,
                                       const std::filesystem::path& path) {
  image::WriteGeoTiff(path, {&grey, 1}, std::array{""}, image::kRowsAsTheyAre, {},
                      io::IfExists::kReplace);
  return path;
}

}  // namespace relocus::test
