#pragma once

#include <QJsonObject>
#include <QPointer>
#include <QUndoStack>
#include <QWidget>

#include "core/areas/graph/zone_sets.h"
#include "ui/areas/datelayers.h"
#include "ui/areas/graphoverlay.h"
#include "ui/common/choicebox.h"
#include "ui/common/taskrunner.h"

class QComboBox;
class QLabel;
class QLayout;
class QMenu;
class QPushButton;
class QSpinBox;
class QgsMapToolEmitPoint;

namespace relocus::ui {

class GraphLegend;
class GraphView;

//! \brief Where points of interest are picked, and their graphs shown at one or two dates.
class GraphsPage : public QWidget {
  Q_OBJECT

 public:
  GraphsPage(QgsMapCanvas* canvas, TaskRunner* builder, TaskRunner* worker, QUndoStack* undoStack);
  ~GraphsPage() override;

  //! The layers of the first (0) or second (1) date.
  DateLayers* date(int index) const { return mDates.at(index); }
  //! If no layers are chosen, it chooses the visible ones. Throws if there are none.
  std::shared_ptr<LazyMap> firstMap();
  areas::GraphOptions graphOptions() const;
  //! At the first date; null if there is none.
  const areas::Zone* currentZone() const;

  //! Adds the points that the options choose in the first date.
  void addSites(const areas::SiteOptions& options);

  void setShownOnMap(bool isShown);

  QJsonObject saveState() const;
  void restoreState(const QJsonObject& state);

 signals:
  //! What saveState() gives has changed.
  void changed();
  void currentZoneChanged();
  void sampleRequested();
  void failed(const QString& message);

 private:
  using Sites = std::vector<areas::PointOfInterest>;

  QLayout* makeSettings();
  QLayout* makeSiteButtons();
  QMenu* makeSiteMenu();
  QWidget* makeResults();
  void attempt(const std::function<void()>& call);

  void pick(const QgsPointXY& point, Qt::MouseButton button);
  void addSelection();
  void addFromFile();
  void findSites(std::function<Sites(const Progress&)> work);
  void append(const Sites& sites);
  void changeSites(Sites sites, const QString& action);

  void rebuild();
  void showSets(std::vector<areas::ZoneSet> sets);
  void showCurrent();
  void assignTypes();
  void addToProject();

  QPointer<QgsMapCanvas> mCanvas;
  TaskRunner* mBuilder;
  TaskRunner* mWorker;
  QUndoStack* mUndoStack;
  QPointer<GraphOverlay> mOverlay;
  QPointer<QgsMapToolEmitPoint> mPickTool;

  Sites mSites;
  //! For each date, a zone for each site.
  std::shared_ptr<const std::vector<areas::ZoneSet>> mSets;
  int mWantedZone = 0;
  //! Points that were not clicked may be out of view.
  bool mRevealsNext = false;

  std::array<DateLayers*, 2> mDates{};
  QSpinBox* mSize = nullptr;
  ChoiceBox<areas::EdgeRule>* mEdges = nullptr;
  QWidget* mEmpty = nullptr;
  QWidget* mResults = nullptr;
  QComboBox* mZoneList = nullptr;
  std::array<GraphView*, 2> mViews{};
  GraphLegend* mLegend = nullptr;
  QLabel* mSummary = nullptr;
  QPushButton* mAssignTypes = nullptr;
};

}  // namespace relocus::ui
