#pragma once

#include <qgstaskmanager.h>

#include <QPointer>
#include <QWidget>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

#include "core/base/progress.h"
#include "ui/qgis/wording.h"

namespace relocus::ui {

//! \brief The error boundary: runs \a call, and returns the message of whatever it throws.
std::optional<QString> failureOf(const std::function<void()>& call,
                                 const Wording& wording = dockWording) noexcept;

/**
 * \brief Runs core functions as QgsTasks, one at a time: a new run cancels the one before.
 *
 * The work runs on another thread, and may outlive the runner. It must own all that it uses:
 * capture by value, and a LayerSource in place of a layer. The result is delivered on the main
 * thread, unless the run was cancelled, the project closed or the runner destroyed.
 */
class TaskRunner : public QObject {
  Q_OBJECT

 public:
  //! Hidden runs are not listed in QGIS's status bar; use them for what the user did not ask for.
  enum class Visibility { Listed, Hidden };

  explicit TaskRunner(QObject* parent = nullptr, Visibility visibility = Visibility::Listed);
  ~TaskRunner() override;

  //! Calls `work(const Progress&)`, then `done` with its result, if it has one.
  template <class Work, class Done>
  void run(const QString& description, Work work, Done done) {
    using Result = std::invoke_result_t<Work&, const Progress&>;
    if constexpr (std::is_void_v<Result>) {
      start(description, std::move(work), std::move(done));
    } else {
      auto result = std::make_shared<std::optional<Result>>();
      start(
          description,
          [work = std::move(work), result](const Progress& progress) mutable {
            result->emplace(work(progress));
          },
          [done = std::move(done), result]() mutable { done(std::move(**result)); });
    }
  }

  void cancel();
  bool isBusy() const { return !mTask.isNull(); }
  QString description() const { return mTask ? mTask->description() : QString(); }

 signals:
  // NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): moc names them otherwise.
  void busyChanged(bool busy);
  void progressChanged(double percent);
  //! The work or `done` has thrown; the message is plain text for the user.
  void failed(const QString& message);
  // NOLINTEND(readability-inconsistent-declaration-parameter-name)

 private:
  class Task;

  void start(const QString& description, std::function<void(const Progress&)> work,
             std::function<void()> done);
  void abandon();

  Visibility mVisibility;
  QPointer<QgsTask> mTask;
};

//! \brief A progress bar with a Cancel button, which shows itself while a runner is busy.
class TaskBar : public QWidget {
  Q_OBJECT

 public:
  explicit TaskBar(TaskRunner* runner, QWidget* parent = nullptr);
};

}  // namespace relocus::ui
