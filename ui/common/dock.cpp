#include "ui/common/dock.h"

#include <qgsmessagebar.h>
#include <qgsproject.h>

#include <QJsonDocument>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QUndoStack>

namespace relocus::ui {
namespace {

const QString kProjectScope = QStringLiteral("Relocus");

}  // namespace

Dock::Dock(const QString& id, const QString& title, int stateVersion, const Host& host)
    : QgsDockWidget(title), mId(id), mStateVersion(stateVersion), mHost(host) {
  setObjectName("relocus_" + id);
  QgsProject* project = QgsProject::instance();
  connect(project, &QgsProject::readProject, this, &Dock::loadFromProject);
  connect(project, &QgsProject::writeProject, this, &Dock::storeInProject);
  connect(project, &QgsProject::cleared, this, [this] { restore({}, mStateVersion); });
}

void Dock::loadFromProject() {
  const QString text = QgsProject::instance()->readEntry(kProjectScope, mId);
  const QJsonObject stored = QJsonDocument::fromJson(text.toUtf8()).object();
  const int version = stored["version"].toInt();
  const bool isUsable = version >= 1 && version <= mStateVersion;
  if (version > mStateVersion) {
    showError(
        tr("This project's work was saved by a newer Relocus. Update the plugin to open it."));
  } else if (!isUsable && !text.isEmpty()) {
    showError(tr("The Relocus work saved in this project is damaged, and cannot be opened."));
  }
  restore(isUsable ? stored["state"].toObject() : QJsonObject(),
          isUsable ? version : mStateVersion);
}

void Dock::restore(const QJsonObject& state, int version) {
  const QScopedValueRollback restoring(mIsRestoring, true);
  mIsChanged = false;
  attempt([&] { restoreState(state, version); });
}

void Dock::storeInProject() {
  QgsProject* project = QgsProject::instance();
  // Unchanged state is written again where it is ours, since paths are relative to the project.
  const QJsonObject old =
      QJsonDocument::fromJson(project->readEntry(kProjectScope, mId).toUtf8()).object();
  if (!mIsChanged && old["version"].toInt() != mStateVersion) return;
  attempt([&] {
    const QJsonObject state = saveState();
    const QJsonDocument document(QJsonObject{{"version", mStateVersion}, {"state", state}});
    if (state.isEmpty()) {
      project->removeEntry(kProjectScope, mId);
    } else {
      project->writeEntry(kProjectScope, mId,
                          QString::fromUtf8(document.toJson(QJsonDocument::Compact)));
    }
    mIsChanged = false;
  });
}

bool Dock::event(QEvent* event) {
  const bool isPress = event->type() == QEvent::KeyPress;
  if (mUndoStack == nullptr || (!isPress && event->type() != QEvent::ShortcutOverride))
    return QgsDockWidget::event(event);
  const auto* key = static_cast<QKeyEvent*>(event);
  const bool isUndo = key->matches(QKeySequence::Undo);
  // QGIS redoes with Ctrl+Shift+Z on every platform.
  const bool isRedo =
      key->matches(QKeySequence::Redo) ||
      (key->key() == Qt::Key_Z && key->modifiers() == (Qt::ControlModifier | Qt::ShiftModifier));
  if (!isUndo && !isRedo) return QgsDockWidget::event(event);
  if (isPress) attempt([&] { isUndo ? mUndoStack->undo() : mUndoStack->redo(); });
  event->accept();
  return true;
}

void Dock::stateChanged() {
  if (mIsRestoring) return;
  mIsChanged = true;
  QgsProject::instance()->setDirty();
}

void Dock::showError(const QString& message) const {
  showMessage(message, Qgis::MessageLevel::Critical);
}

void Dock::showWarning(const QString& message) const {
  showMessage(message, Qgis::MessageLevel::Warning);
}

void Dock::showSuccess(const QString& message) const {
  showMessage(message, Qgis::MessageLevel::Success);
}

void Dock::showMessage(const QString& message, Qgis::MessageLevel level) const {
  mHost.messageBar->pushMessage(QStringLiteral("Relocus"), message.toHtmlEscaped(), level);
}

bool Dock::attempt(const std::function<void()>& call) const {
  const std::optional<QString> failure = failureOf(call);
  if (failure) showError(*failure);
  return !failure;
}

TaskRunner* Dock::makeRunner(TaskRunner::Visibility visibility) {
  auto* runner = new TaskRunner(this, visibility);
  connect(runner, &TaskRunner::failed, this, &Dock::showError);
  return runner;
}

}  // namespace relocus::ui
