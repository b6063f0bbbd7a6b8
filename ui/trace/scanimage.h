#pragma once

#include <QCache>
#include <QImage>
#include <QObject>
#include <memory>
#include <set>
#include <vector>

#include "core/image/scan.h"
#include "ui/common/taskrunner.h"

namespace relocus::ui {

QImage toQImage(const image::RgbaImage& image);

/**
 * \brief A scan of any size, ready to be painted without waiting for the disk.
 *
 * An overview is read once, in the background. Where a painter is zoomed in beyond it, the overview
 * stands in while tiles are read, and updated() is emitted when they have arrived.
 */
class ScanImage : public QObject {
  Q_OBJECT

 public:
  explicit ScanImage(QObject* parent = nullptr);

  //! Starts to read a file; an empty path closes the scan.
  void open(const QString& path);
  //! What was last given to open(), even if it cannot be read.
  const QString& path() const { return mPath; }
  //! Null until opened() is emitted.
  const std::shared_ptr<const image::Scan>& scan() const { return mScan; }
  //! For a TaskBar, and for its errors.
  TaskRunner* opener() const { return mOpener; }

  //! Paints a window through the painter's transform, which must lead from the scan's pixels.
  //! \a zoom is the number of device pixels to a pixel of the scan.
  void draw(QPainter& painter, const QRectF& window, double zoom);

 signals:
  //! scan() is another, or null.
  void opened();
  void updated();

 private:
  struct Tile {
    int level = 0;  //!< Its pixels are 2^level of the scan's wide.
    int row = 0;
    int column = 0;

    auto operator<=>(const Tile&) const = default;
    qint64 key() const { return (qint64{level} << 48) + (qint64{row} << 24) + column; }
    QRectF window(const image::Scan& scan) const;
  };

  void readWantedTiles();

  TaskRunner* mOpener;
  TaskRunner* mTileReader;
  QString mPath;
  std::shared_ptr<const image::Scan> mScan;
  std::vector<QImage> mOverviews;  //!< Each half the size of the one before.
  int mOverviewLevel = 0;
  QCache<qint64, QImage> mTiles;
  std::set<Tile> mWanted;
};

}  // namespace relocus::ui
