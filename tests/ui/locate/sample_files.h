#pragma once

#include <qgsapplication.h>

#include <QSettings>

#include "core/archive/indexer.h"
#include "core/base/text.h"
#include "core/image/scan.h"
#include "core/sim/sample.h"
#include "tests/support/support.h"
#include "ui/qgis/convert.h"

namespace relocus::test {

//! \brief The sample, its archive and a profile for QGIS, in a scratch folder.
struct SampleFiles {
  void write() const {
    QgsApplication::init(ui::fromPath(scratch / "profile"));
    QgsApplication::initQgis();
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                       ui::fromPath(scratch / "profile"));
    sim::WriteSample(sample.folder);
    archive::AddToArchive(
        archive, std::array{archive::IndexSource{"town", "2020",
                                                 io::StreamOf({.name = ToUtf8(sample.town)})}});
  }

  Scratch scratch;
  sim::Sample sample{scratch / "sample"};
  std::filesystem::path archive = scratch / "archive";
};

//! The percentage of a scan's pixels that differ in its GeoTIFF, at the positions that are true.
//! A shift of a metre makes it more than 1.5.
inline double misfit(const std::filesystem::path& scanPath, const std::filesystem::path& geoTiff,
                     const sim::SampleView& view) {
  const image::Scan scan(scanPath);
  const image::Scan result(geoTiff);
  const image::RgbaImage before = scan.Render(scan.Bounds(), scan.Width(), scan.Height());
  const image::RgbaImage after = result.Render(result.Bounds(), result.Width(), result.Height());
  double sum = 0;
  int count = 0;
  for (int y = 30; y < scan.Height() - 30; y += 7) {
    for (int x = 30; x < scan.Width() - 30; x += 7, ++count) {
      const PixelPoint there =
          result.OldGeoreference()->ToPixel(view.MapFromPixel().ToMap({x + 0.5, y + 0.5}));
      if (!result.Bounds().Contains(there)) return 100;
      const int index = static_cast<int>(there.y) * after.width + static_cast<int>(there.x);
      if (std::abs(before.bytes[4 * (y * before.width + x)] - after.bytes[4 * index]) > 40)
        sum += 100;
    }
  }
  return sum / count;
}

}  // namespace relocus::test
