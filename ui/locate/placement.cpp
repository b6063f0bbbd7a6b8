#include "ui/locate/placement.h"

#include <QUndoStack>

#include "ui/common/undo.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {
namespace {

//! Up to here a fit takes a few milliseconds, and need not be waited for.
constexpr std::size_t kMaxPointsAtOnce = 120;

}  // namespace

Placement::Placement(QUndoStack* undoStack, QObject* parent)
    : QObject(parent),
      mUndoStack(undoStack),
      mFitter(new TaskRunner(this, TaskRunner::Visibility::Hidden)) {
  connect(mFitter, &TaskRunner::failed, this, [this](const QString& message) {
    mFit.reset();
    mFailure = message;
    emit changed();
  });
}

const georef::PointError* Placement::errorOf(int point) const {
  return fit() != nullptr && !mFitter->isBusy() ? &mFit->Errors()[point] : nullptr;
}

QStringList Placement::warnings() const {
  if (!mFit) return mFailure.isEmpty() ? QStringList() : QStringList{mFailure};
  QStringList texts;
  for (const Diagnostic& warning : mFit->Diagnostics()) texts << describeInDock(warning);
  return texts;
}

void Placement::reset(const State& state) {
  mState = state;
  mBeforePreview.reset();
  refit();
}

void Placement::replace(const QString& description, const State& state) {
  mUndoStack->push(new ValueCommand<State>(description, mBeforePreview.value_or(mState), state,
                                           [this](const State& value) {
                                             reset(value);
                                             emit edited();
                                           }));
}

void Placement::edit(const QString& description, const std::function<void(State&)>& change) {
  State state = mState;
  change(state);
  state.isEdited = true;
  replace(description, state);
}

void Placement::preview(const std::function<void(State&)>& change) {
  if (!mBeforePreview) mBeforePreview = mState;
  change(mState);
  mState.isEdited = true;
  refit();
}

void Placement::select(int point) {
  if (std::exchange(mSelected, point) != point) emit focusChanged();
}

void Placement::setPending(std::optional<PixelPoint> pixel) {
  mPending = pixel;
  emit focusChanged();
}

void Placement::refit() {
  if (mSelected >= std::ssize(points())) mSelected = -1;
  mFitter->cancel();
  mFailure.clear();
  const auto solve = [all = mState.place.points, bounds = mBounds,
                      model = mState.model](const Progress&) {
    return std::make_shared<const georef::Georeference>(all, bounds,
                                                        fit::FitOptions{.model = model});
  };
  if (points().size() > kMaxPointsAtOnce) {
    mFitter->run(tr("Fitting"), solve, [this](std::shared_ptr<const georef::Georeference> fit) {
      mFit = std::move(fit);
      emit changed();
    });
  } else {
    mFit.reset();
    if (!points().empty()) mFailure = failureOf([&] { mFit = solve({}); }).value_or(QString());
  }
  emit changed();
}

}  // namespace relocus::ui
