#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include "core/jobs/scan_place.h"
#include "ui/common/taskrunner.h"

class QUndoStack;

namespace relocus::ui {

//! \brief Where the open scan is put: the chosen place, its control points, and their fit.
class Placement : public QObject {
  Q_OBJECT

 public:
  struct State {
    jobs::ScanPlace place;  //!< It has no points while the scan is not placed.
    std::optional<fit::TransformModel> model;
    //! The user has worked on the points, so no search may replace them.
    bool isEdited = false;
  };

  Placement(QUndoStack* undoStack, QObject* parent);

  const State& state() const { return mState; }
  const std::vector<georef::ControlPoint>& points() const { return mState.place.points.points; }
  //! Null if there is no solved fit.
  const georef::Georeference* fit() const {
    return mFit && mFit->IsSolved() ? mFit.get() : nullptr;
  }
  //! Null while the fit is not yet that of the present points.
  const georef::PointError* errorOf(int point) const;
  QStringList warnings() const;

  void setBounds(const Box<PixelSpace>& bounds) { mBounds = bounds; }
  //! Without an undo step.
  void reset(const State& state);
  //! In one undo step.
  void replace(const QString& description, const State& state);
  //! A change by the user, in one undo step together with the previews before it.
  void edit(const QString& description, const std::function<void(State&)>& change);
  //! Shows a change while a drag goes on.
  void preview(const std::function<void(State&)>& change);

  int selected() const { return mSelected; }
  void select(int point);

  //! A position on the scan that waits for its partner on the map.
  const std::optional<PixelPoint>& pending() const { return mPending; }
  void setPending(std::optional<PixelPoint> pixel);

 signals:
  void changed();
  //! By the user, or by undoing or redoing that.
  void edited();
  //! The selected or the pending point is another.
  void focusChanged();

 private:
  void refit();

  QUndoStack* mUndoStack;
  TaskRunner* mFitter;
  Box<PixelSpace> mBounds;
  State mState;
  std::optional<State> mBeforePreview;
  std::shared_ptr<const georef::Georeference> mFit;
  QString mFailure;
  int mSelected = -1;
  std::optional<PixelPoint> mPending;
};

}  // namespace relocus::ui
