#include "ui/trace/scanimage.h"

#include <QPainter>
#include <QTimer>
#include <cmath>

#include "ui/qgis/convert.h"

namespace relocus::ui {
namespace {

constexpr int kTileSize = 512;
constexpr int kCachedTiles = 192;
constexpr int kLargestOverview = 4096;

QImage renderLevel(const image::Scan& scan, const QRectF& window, int level,
                   const Progress& progress) {
  const auto reduced = [level](double size) {
    return static_cast<int>(std::ceil(size / (1 << level)));
  };
  return toQImage(scan.Render({{window.left(), window.top()}, {window.right(), window.bottom()}},
                              reduced(window.width()), reduced(window.height()), progress));
}

//! Paints the part inside \a window of an image that covers \a extent.
void drawPart(QPainter& painter, const QImage& image, const QRectF& extent, const QRectF& window) {
  const QRectF part = window & extent;
  const QTransform toImage =
      QTransform::fromScale(image.width() / extent.width(), image.height() / extent.height());
  if (!part.isEmpty())
    painter.drawImage(part, image, toImage.mapRect(part.translated(-extent.topLeft())));
}

struct OpenedScan {
  std::shared_ptr<const image::Scan> scan;
  std::vector<QImage> overviews;
  int level = 0;
};

OpenedScan readOverviews(const QString& path, const Progress& progress) {
  OpenedScan result{std::make_shared<image::Scan>(toPath(path))};
  const QRectF whole(0, 0, result.scan->Width(), result.scan->Height());
  while (std::max(whole.width(), whole.height()) > (kLargestOverview << result.level))
    ++result.level;
  QImage image = renderLevel(*result.scan, whole, result.level, progress);
  result.overviews.push_back(image);
  while (std::min(image.width(), image.height()) > 64) {
    image = image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    result.overviews.push_back(image);
  }
  return result;
}

}  // namespace

QImage toQImage(const image::RgbaImage& image) {
  return QImage(image.bytes.data(), image.width, image.height, QImage::Format_RGBA8888)
      .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QRectF ScanImage::Tile::window(const image::Scan& scan) const {
  const double size = kTileSize << level;
  return QRectF(column * size, row * size, size, size) & QRectF(0, 0, scan.Width(), scan.Height());
}

ScanImage::ScanImage(QObject* parent)
    : QObject(parent),
      mOpener(new TaskRunner(this)),
      mTileReader(new TaskRunner(this, TaskRunner::Visibility::Hidden)),
      mTiles(kCachedTiles) {}

void ScanImage::open(const QString& path) {
  mOpener->cancel();
  mTileReader->cancel();
  mPath = path;
  mScan.reset();
  mOverviews.clear();
  mTiles.clear();
  mWanted.clear();
  emit opened();
  if (path.isEmpty()) return;
  mOpener->run(
      tr("Reading the scan"),
      [path](const Progress& progress) { return readOverviews(path, progress); },
      [this](OpenedScan result) {
        mScan = std::move(result.scan);
        mOverviews = std::move(result.overviews);
        mOverviewLevel = result.level;
        emit opened();
      });
}

void ScanImage::draw(QPainter& painter, const QRectF& window, double zoom) {
  if (!mScan || !(zoom > 0)) return;
  const QRectF whole(0, 0, mScan->Width(), mScan->Height());
  const int level = static_cast<int>(std::clamp(0.3 - std::log2(zoom), 0.0, 30.0));
  const int overview =
      std::clamp(level - mOverviewLevel, 0, static_cast<int>(mOverviews.size()) - 1);
  drawPart(painter, mOverviews[overview], whole, window);

  const QRectF part = window & whole;
  if (level >= mOverviewLevel || part.isEmpty()) return;
  const double size = kTileSize << level;
  // The tiles of one view must fit the cache, or they would be read again for ever.
  if (part.width() * part.height() > kCachedTiles * size * size / 4) return;
  for (int row = static_cast<int>(part.top() / size); row * size < part.bottom(); ++row) {
    for (int column = static_cast<int>(part.left() / size); column * size < part.right();
         ++column) {
      const Tile tile{level, row, column};
      if (const QImage* image = mTiles.object(tile.key())) {
        drawPart(painter, *image, tile.window(*mScan), part);
        continue;
      }
      if (mWanted.empty()) QTimer::singleShot(0, this, &ScanImage::readWantedTiles);
      mWanted.insert(tile);
    }
  }
}

void ScanImage::readWantedTiles() {
  // Views that are still short of tiles ask again when the running read has ended.
  const std::set<Tile> tiles = std::exchange(mWanted, {});
  if (tiles.empty() || mTileReader->isBusy()) return;
  using Images = std::vector<std::pair<Tile, QImage>>;
  mTileReader->run(
      tr("Reading the scan"),
      [scan = mScan, tiles](const Progress& progress) {
        Images images;
        for (const Tile& tile : tiles)
          images.emplace_back(
              tile, renderLevel(*scan, tile.window(*scan), tile.level, progress.Silent()));
        return images;
      },
      [this](const Images& images) {
        for (const auto& [tile, image] : images) mTiles.insert(tile.key(), new QImage(image));
        emit updated();
      });
}

}  // namespace relocus::ui
