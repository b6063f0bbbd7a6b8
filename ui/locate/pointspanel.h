#pragma once

#include <QWidget>

#include "ui/common/choicebox.h"
#include "ui/locate/placement.h"

class QComboBox;
class QLabel;
class QTableView;

namespace relocus::ui {

//! \brief The table of control points with their errors, and the choice of the fit.
class PointsPanel : public QWidget {
  Q_OBJECT

 public:
  explicit PointsPanel(Placement* placement, QWidget* parent = nullptr);

 signals:
  void importRequested();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  class Model;

  void showFit();
  void showSelection();

  Placement* mPlacement;
  Model* mModel;
  QTableView* mTable;
  ChoiceBox<std::optional<fit::TransformModel>>* mFitBox;
  QLabel* mQuality;
};

}  // namespace relocus::ui
