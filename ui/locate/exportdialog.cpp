#include "ui/locate/exportdialog.h"

#include <qgsfilewidget.h>
#include <qgsprojectionselectionwidget.h>

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>

#include "ui/common/taskrunner.h"
#include "ui/common/widgets.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {

QString besideScan(const QString& scanPath, const QString& ending) {
  const QFileInfo scan(scanPath);
  return scan.dir().filePath(scan.completeBaseName() + ending);
}

ExportDialog::ExportDialog(const QString& scanPath, const QgsCoordinateReferenceSystem& crs,
                           QWidget* parent)
    : QDialog(parent),
      mScanPath(scanPath),
      mLayout(new QFormLayout(this)),
      mCrs(new QgsProjectionSelectionWidget),
      mCloudOptimized(new QCheckBox(tr("Cloud optimized (COG)"))),
      mResampling(new ChoiceBox<georef::Resampling>(georef::kResamplingChoices)),
      mImageService(new QLineEdit),
      mProblem(makeTextLabel()) {
  setWindowTitle(tr("Export"));
  setObjectName("exportDialog");
  mCrs->setCrs(crs);
  mCloudOptimized->setObjectName("cloudOptimized");
  mResampling->setValue(georef::WarpOptions().resampling);
  mImageService->setObjectName("imageService");
  mImageService->setPlaceholderText(tr("The address of the scan on your IIIF server"));

  const QString vectors =
      "GeoPackage (*.gpkg);;GeoJSON (*.geojson);;FlatGeobuf (*.fgb);;Shapefile (*.shp)";
  mLayout->addRow(tr("CRS"), mCrs);
  addOutput("exportGeoTiff", &georef::ExportOptions::geotiff, tr("GeoTIFF"), "_georeferenced.tif",
            "GeoTIFF (*.tif *.tiff)")
      ->setChecked(true);
  auto* rasterOptions = new QHBoxLayout;
  rasterOptions->addWidget(mCloudOptimized);
  rasterOptions->addWidget(mResampling);
  mLayout->addRow(QString(), rasterOptions);
  addOutput("exportPoints", &georef::ExportOptions::points, tr("Control points"),
            "_georeferenced.points", tr("Georeferencer points") + " (*.points)")
      ->setChecked(true);
  addOutput("exportFootprint", &georef::ExportOptions::footprint, tr("Footprint"),
            "_footprint.gpkg", vectors);
  addOutput("exportFeatures", &georef::ExportOptions::features, tr("Marks on the map"),
            "_marks.gpkg", vectors);
  QCheckBox* iiif = addOutput("exportIiif", &georef::ExportOptions::iiif, tr("IIIF annotation"),
                              "_annotation.json", "JSON (*.json)");
  mLayout->addRow(QString(), mImageService);
  mImageService->setEnabled(false);
  connect(iiif, &QCheckBox::toggled, mImageService, &QWidget::setEnabled);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
  connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  mLayout->addRow(mProblem);
  mLayout->addRow(buttons);
  resize(620, sizeHint().height());
}

QCheckBox* ExportDialog::addOutput(const QString& name,
                                   std::filesystem::path georef::ExportOptions::* path,
                                   const QString& label, const QString& ending,
                                   const QString& filter) {
  const Output& output =
      mOutputs.emplace_back(Output{path, new QCheckBox(label), new QgsFileWidget});
  output.isWanted->setObjectName(name);
  output.file->setStorageMode(QgsFileWidget::SaveFile);
  output.file->setConfirmOverwrite(false);
  output.file->setFilter(filter);
  output.file->setFilePath(besideScan(mScanPath, ending));
  output.file->setEnabled(false);
  connect(output.isWanted, &QCheckBox::toggled, output.file, &QWidget::setEnabled);
  mLayout->addRow(output.isWanted, output.file);
  return output.isWanted;
}

georef::ExportOptions ExportDialog::options() const {
  georef::ExportOptions options{
      .iiif_image = mImageService->text().trimmed().toStdString(),
      .crs = toCrs(mCrs->crs()),
      .warp = {.resampling = mResampling->value(), .cloud_optimized = mCloudOptimized->isChecked()},
      .policy = {io::IfExists::kReplace, {toPath(mScanPath)}}};
  for (const Output& output : mOutputs) {
    if (output.isWanted->isChecked()) options.*output.path = toPath(output.file->filePath());
  }
  return options;
}

void ExportDialog::accept() {
  if (const auto failure = failureOf([this] { options().Check(); })) {
    mProblem->setText(*failure);
    return;
  }
  QStringList existing;
  for (const Output& output : mOutputs) {
    if (output.isWanted->isChecked() && QFileInfo::exists(output.file->filePath()))
      existing << QDir::toNativeSeparators(output.file->filePath());
  }
  QMessageBox question(QMessageBox::Question, windowTitle(),
                       tr("These files exist. Replace them?") + "\n\n" + existing.join('\n'),
                       QMessageBox::Yes | QMessageBox::No, this);
  question.setTextFormat(Qt::PlainText);
  question.setDefaultButton(QMessageBox::No);
  if (existing.isEmpty() || question.exec() == QMessageBox::Yes) QDialog::accept();
}

}  // namespace relocus::ui
