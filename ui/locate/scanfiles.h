#pragma once

#include <QObject>
#include <functional>

#include "core/jobs/georeference_job.h"
#include "ui/common/dock.h"
#include "ui/locate/placement.h"
#include "ui/trace/scanpane.h"

class QMenu;

namespace relocus::ui {

//! \brief Reads marks and control points for the open scan, and writes what is made of it.
class ScanFiles : public QObject {
  Q_OBJECT

 public:
  using TracingReader = std::function<io::VectorData(const Progress&)>;

  ScanFiles(Dock* dock, ScanPane* pane, ReadLayer* reading, Placement* placement);

  TaskRunner* writer() const { return mWriter; }

  //! Lists the project's layers as sources of marks, and what else can be done with all marks.
  void fillMarksMenu(QMenu& menu);
  //! Replaces the marks by a tracing, which \a read gives on another thread.
  //! If it \a isOptional, an empty one is no error.
  void importMarks(const TracingReader& read, bool isOptional = false);

  // These ask for what they need.
  void importPoints();
  void saveGeoTiff();
  void exportFiles();

 signals:
  //! A GeoTIFF was written, and added to the project.
  void geoTiffAdded();

 private:
  void importMarksFromFile();
  void saveMarks();
  void saveReading();
  Scene<PixelSpace> allMarks() const;
  void flipMarks();
  void write(const georef::ExportOptions& options);
  io::Crs defaultCrs() const;

  Dock* mDock;
  ScanPane* mPane;
  ReadLayer* mReading;
  Placement* mPlacement;
  TaskRunner* mReader;
  TaskRunner* mWriter;
  std::filesystem::path mLastPoints;  //!< The .points file that was last written here.
};

}  // namespace relocus::ui
