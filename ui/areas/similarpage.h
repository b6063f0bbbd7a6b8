#pragma once

#include <QJsonObject>
#include <QPointer>
#include <QWidget>

#include "core/areas/search/zone_archive.h"
#include "ui/areas/graphoverlay.h"
#include "ui/common/choicebox.h"
#include "ui/common/taskrunner.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QgsFileWidget;

namespace relocus::ui {

class ArchiveChooser;
class GraphsPage;

//! \brief Finds the areas of an archive that resemble the current zone.
class SimilarPage : public QWidget {
  Q_OBJECT

 public:
  SimilarPage(QgsMapCanvas* canvas, GraphsPage* graphs, TaskRunner* runner);
  ~SimilarPage() override;

  void setArchive(const QString& path);
  void setModel(const QString& path);
  void setShownOnMap(bool isShown);

  QJsonObject saveState() const;
  void restoreState(const QJsonObject& state);

 signals:
  //! What saveState() gives has changed.
  void changed();
  void failed(const QString& message);

 private:
  //! A search that is ready, and what it was made for.
  struct Prepared {
    QString key;
    areas::GraphOptions graph;
    areas::SimilarAreaFinder find;
  };

  struct Outcome {
    Prepared prepared;
    std::vector<areas::SimilarArea> areas;
    //! Why the archive's zones cannot be used as they are; else empty.
    QString mismatch;
  };

  void showQuery();
  void find(bool rebuild);
  void search(bool rebuild);
  void offerRebuild(const QString& reason);
  void showAreas(const archive::Archive& archive, std::vector<areas::SimilarArea> areas);
  void clearAreas();

  GraphsPage* mGraphs;
  TaskRunner* mRunner;
  QPointer<GraphOverlay> mOverlay;
  Prepared mPrepared;

  ArchiveChooser* mArchive;
  QgsFileWidget* mModel;
  ChoiceBox<areas::SearchMethod>* mMethod;
  QCheckBox* mElsewhere;
  QLabel* mQuery;
  QPushButton* mFind = nullptr;
  QListWidget* mList;
};

}  // namespace relocus::ui
