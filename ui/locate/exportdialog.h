#pragma once

#include <QDialog>
#include <vector>

#include "core/georef/georeference_export.h"
#include "ui/common/choicebox.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QgsCoordinateReferenceSystem;
class QgsFileWidget;
class QgsProjectionSelectionWidget;
class QLabel;
class QLineEdit;

namespace relocus::ui {

//! \brief Asks which files to make of a placed scan.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  ExportDialog(const QString& scanPath, const QgsCoordinateReferenceSystem& crs, QWidget* parent);

  georef::ExportOptions options() const;
  //! Stays open if an output cannot be written, and asks before replacing any.
  void accept() override;

 private:
  struct Output {
    std::filesystem::path georef::ExportOptions::* path;
    QCheckBox* isWanted;
    QgsFileWidget* file;
  };

  QCheckBox* addOutput(const QString& name, std::filesystem::path georef::ExportOptions::* path,
                       const QString& label, const QString& ending, const QString& filter);

  QString mScanPath;
  QFormLayout* mLayout;
  std::vector<Output> mOutputs;
  QgsProjectionSelectionWidget* mCrs;
  QCheckBox* mCloudOptimized;
  ChoiceBox<georef::Resampling>* mResampling;
  QLineEdit* mImageService;
  QLabel* mProblem;
};

//! A file beside the scan, named after it, such as "scan_georeferenced.tif".
QString besideScan(const QString& scanPath, const QString& ending);

}  // namespace relocus::ui
