#pragma once

#include <qgsdockwidget.h>

#include <QJsonObject>
#include <functional>

#include "ui/common/taskrunner.h"

class QgsMapCanvas;
class QgsMessageBar;
class QUndoStack;

namespace relocus::ui {

//! \brief What a dock needs of QGIS beside QgsProject::instance(). Tests supply their own.
struct Host {
  QgsMapCanvas* canvas = nullptr;
  QgsMessageBar* messageBar = nullptr;
};

/**
 * \brief A dock of Relocus: it reports to the message bar, and its work is saved with the project.
 *
 * A subclass takes a Host as its only argument, and is named in plugin/module/module.cpp. It is
 * created on first use, and destroyed when the plugin is unloaded; its canvas items and map tools
 * must go with it.
 */
class Dock : public QgsDockWidget {
  Q_OBJECT

 public:
  //! \a id names the dock's entry in projects; \a stateVersion is that of what saveState() writes.
  Dock(const QString& id, const QString& title, int stateVersion, const Host& host);

  //! Restores the open project's state. Call it once after construction; later it is automatic.
  void loadFromProject();
  //! Writes any change to the project in memory. It is automatic when the project is saved.
  void storeInProject();

  //! Builds the sample in a new folder, and shows it. Every dock offers this while it is empty.
  virtual void trySample() {}

  // These take plain text.
  void showError(const QString& message) const;
  void showWarning(const QString& message) const;
  void showSuccess(const QString& message) const;

  //! Calls something that may throw, as slots must. Shows the error, and returns whether all went
  //! well.
  bool attempt(const std::function<void()>& call) const;

 protected:
  const Host& host() const { return mHost; }

  //! A runner that belongs to this dock, and shows its errors.
  TaskRunner* makeRunner(TaskRunner::Visibility visibility = TaskRunner::Visibility::Listed);

  //! Gives the undo and redo keys to \a stack while the focus is in the dock, and not to QGIS.
  void setUndoStack(QUndoStack* stack) { mUndoStack = stack; }
  bool event(QEvent* event) override;

  //! Call it when saveState() would give something new. It does nothing during restoreState().
  void stateChanged();

  //! Empty if there is nothing to keep. Pass paths through QgsProject::writePath and readPath.
  virtual QJsonObject saveState() const = 0;
  //! The state is empty for a new or closed project. Newer or damaged state never gets here.
  virtual void restoreState(const QJsonObject& state, int version) = 0;

 private:
  void restore(const QJsonObject& state, int version);
  void showMessage(const QString& message, Qgis::MessageLevel level) const;

  QString mId;
  int mStateVersion;
  Host mHost;
  QUndoStack* mUndoStack = nullptr;
  bool mIsChanged = false;
  bool mIsRestoring = false;
};

}  // namespace relocus::ui
