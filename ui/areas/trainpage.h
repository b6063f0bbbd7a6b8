#pragma once

#include <QWidget>

#include "ui/common/choicebox.h"
#include "ui/common/taskrunner.h"
#include "ui/qgis/trainingprocess.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QgsFileWidget;

namespace relocus::ui {

class GraphsPage;

//! \brief One measure over the epochs of a run.
class CurvePlot : public QWidget {
  Q_OBJECT

 public:
  CurvePlot(const QString& title, const QColor& color);

  void reset(int epochs);
  void append(double value);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QColor mColor;
  int mEpochs = 1;
  std::vector<double> mValues;
};

//! \brief Trains a model on the layers that are chosen in a GraphsPage.
class TrainPage : public QWidget {
  Q_OBJECT

 public:
  TrainPage(GraphsPage* graphs, TaskRunner* runner);

 signals:
  void trained(const QString& modelPath);
  void failed(const QString& message);

 private:
  TrainingRequest makeRequest() const;
  void start(bool resume);
  void run(TrainingRequest request);
  void showEpoch(const jobs::EpochReport& epoch);
  void updateButtons();

  GraphsPage* mGraphs;
  TaskRunner* mRunner;
  //! Epochs of an earlier run may still be on their way.
  int mRun = 0;

  ChoiceBox<jobs::TrainedNetwork>* mNetwork;
  QSpinBox* mEpochs;
  QgsFileWidget* mOutput;
  QPushButton* mStart = nullptr;
  QPushButton* mResume = nullptr;
  QPushButton* mStop = nullptr;
  QLabel* mStatus;
  CurvePlot* mLoss;
  CurvePlot* mMap;
};

}  // namespace relocus::ui
