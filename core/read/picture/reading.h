#pragma once

#include "core/geo/feature.h"
#include "core/read/picture/survey.h"

namespace relocus::read {

/// No picture is held or read at more pixels than this, which bounds the memory.
inline constexpr double kMaxHeldPixels = 64e6;
inline constexpr double kMaxReadPixels = 25e6;

/// One way to read a picture.
struct Approach {
  PictureKind kind = PictureKind::kPhoto;
  /// The pixels that are read, for one of the GreyPicture.
  double zoom = 1;
  /// What a pixel that is read is taken to cover.
  double metres_per_pixel = 1;
};

/// The ways worth trying, likeliest first. There are none for a blank picture.
std::vector<Approach> ApproachesTo(const image::GreyPicture& picture, const Survey& survey);

/// The best way to read a picture whose scale is known.
Approach ApproachAt(const image::GreyPicture& picture, PictureKind kind, double metres_per_pixel);

/// What was found in a picture, in the pixels at which it was read.
struct Reading {
  Approach approach;
  Box<PixelSpace> window;  ///< What the rasters cover of the scan.
  Themes themes;
  /// The picture without its border. The themes are 0 outside it.
  image::ByteRaster inside;

  cv::Size Size() const { return inside.size(); }
  PixelPoint ToScan(PixelPoint point) const {
    return window.min +
           Vec2{point.x * window.Size().x / inside.cols, point.y * window.Size().y / inside.rows};
  }
  PixelPoint FromScan(PixelPoint pixel) const {
    return {(pixel.x - window.min.x) * inside.cols / window.Size().x,
            (pixel.y - window.min.y) * inside.rows / window.Size().y};
  }
};

Reading ReadPicture(const Reader& reader, const image::GreyPicture& picture, const Survey& survey,
                    const Approach& approach, const Progress& progress = {});

/// Paints marks into the themes as certain, or clears the themes under them. The marks are in the
/// scan's pixels. Those of no known class are roofs, or roads if they are lines.
void Draw(Reading& reading, const Scene<PixelSpace>& marks);
void Erase(Reading& reading, const Scene<PixelSpace>& marks);

/// Roofs and water as outlines, and roads and railways as middle lines, in the scan's pixels.
Scene<PixelSpace> MarksOf(const Reading& reading);

/// The edge of the picture, as a polygon in the scan's pixels. Empty if the picture fills the
/// window.
Shape<PixelSpace> EdgeOf(const image::GreyPicture& picture, const Survey& survey);

}  // namespace relocus::read
