#pragma once

#include <QDialog>
#include <vector>

#include "core/archive/indexer.h"
#include "ui/common/taskrunner.h"

class QgsFileWidget;
class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace relocus::ui {

//! \brief Asks which layers and files go into an archive, and where it is to be.
class ArchiveDialog : public QDialog {
  Q_OBJECT

 public:
  //! With no \a folder, one beside the project is proposed.
  ArchiveDialog(const QString& folder, QWidget* parent);

  QString folder() const;
  //! Vector layers of one date make one source; each file or raster is one. Throws if a layer's
  //! data is missing.
  std::vector<archive::IndexSource> sources() const;

 private:
  QTreeWidgetItem* addRow(const QString& name, const QString& layerId, const QString& source,
                          bool isPicture);
  void addFiles();
  void assignClasses();
  void showReadiness();
  std::vector<QTreeWidgetItem*> checkedRows() const;
  io::AttributeOptions optionsOf(QTreeWidgetItem* row) const;

  QTreeWidget* mList;
  QgsFileWidget* mFolder;
  QLabel* mNote;
  QPushButton* mBuild = nullptr;
  TaskRunner* mTypeReader;
};

}  // namespace relocus::ui
