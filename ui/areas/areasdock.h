#pragma once

#include "ui/common/dock.h"

class QTabWidget;

namespace relocus::ui {

class GraphsPage;
class SimilarPage;

//! \brief The graphs of areas, the search for similar ones, and the training of a model for that.
class AreasDock : public Dock {
  Q_OBJECT

 public:
  explicit AreasDock(const Host& host);

  void trySample() override;

 protected:
  QJsonObject saveState() const override;
  void restoreState(const QJsonObject& state, int version) override;

 private:
  void showOnMap();

  TaskRunner* mWorker;
  QTabWidget* mTabs;
  GraphsPage* mGraphs = nullptr;
  SimilarPage* mSimilar = nullptr;
};

}  // namespace relocus::ui
