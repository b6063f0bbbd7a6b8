#include "core/image/grey_picture.h"

#include <opencv2/imgproc.hpp>

namespace relocus::image {

GreyPicture ReadGrey(const Scan& scan, const Box<PixelSpace>& window, double max_pixels,
                     const Progress& progress) {
  constexpr int kStripRows = 256;
  PrepareOpenCv();

  const cv::Size whole(cvRound(window.Size().x), cvRound(window.Size().y));
  const int factor = cvCeil(std::sqrt(1.0 * whole.width * whole.height / max_pixels));
  const cv::Size size(std::max(1, whole.width / factor), std::max(1, whole.height / factor));
  const cv::Size used(std::min(whole.width, size.width * factor),
                      std::min(whole.height, size.height * factor));
  GreyPicture picture{
      ByteRaster(size), {}, {window.min, window.min + Vec2{1.0 * used.width, 1.0 * used.height}}};
  const int step = std::max(1, kStripRows / factor);
  for (int row = 0; row < size.height; row += step) {
    progress.Update(1.0 * row / size.height);
    const cv::Rect part(0, row, size.width, std::min(step, size.height - row));
    const int rows = std::min(used.height, part.height * factor);
    const PixelPoint corner = window.min + Vec2{0, 1.0 * row * factor};
    RgbaImage strip = scan.Render({corner, corner + Vec2{1.0 * used.width, 1.0 * rows}}, used.width,
                                  rows, progress.Silent());
    scan.DropCachedPixels();
    const cv::Mat colours(rows, used.width, CV_8UC4, strip.bytes.data());
    ByteRaster plane;
    cv::cvtColor(colours, plane, cv::COLOR_RGBA2GRAY);
    Resized(plane, part.size()).copyTo(picture.grey(part));
    cv::extractChannel(colours, plane, 3);
    if (cv::countNonZero(plane) == static_cast<int>(plane.total())) continue;
    if (picture.opaque.empty()) picture.opaque = ByteRaster(size, 255);
    ByteRaster(Resized(plane, part.size()) > 127).copyTo(picture.opaque(part));
  }
  // What a transparent pixel holds is arbitrary.
  if (!picture.opaque.empty()) picture.grey.setTo(255, picture.opaque == 0);
  return picture;
}

}  // namespace relocus::image
