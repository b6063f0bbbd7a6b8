#include "ui/common/taskrunner.h"

#include <qgsapplication.h>
#include <qgsexception.h>
#include <qgsproject.h>

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>
#include <atomic>

namespace relocus::ui {

std::optional<QString> failureOf(const std::function<void()>& call,
                                 const Wording& wording) noexcept {
  try {
    call();
    return std::nullopt;
  } catch (const Error& error) {
    return QString::fromStdString(Describe(error.ToDiagnostic(), wording));
  } catch (const QgsException& error) {
    return error.what();
  } catch (const std::bad_alloc&) {
    return TaskRunner::tr("There is not enough memory.");
  } catch (const std::exception& error) {
    return QString::fromUtf8(error.what());
  } catch (...) {
    return TaskRunner::tr("An unknown error occurred.");
  }
}

class TaskRunner::Task : public QgsTask {
 public:
  Task(TaskRunner* runner, const QString& description, Flags flags,
       std::function<void(const Progress&)> work, std::function<void()> done)
      : QgsTask(description, flags),
        mRunner(runner),
        mWork(std::move(work)),
        mDone(std::move(done)) {}

 protected:
  bool run() override {
    mFailure = failureOf([this] {
      mWork(
          Progress([this](double fraction) { report(fraction); }, [this] { return isCanceled(); }));
    });
    // QGIS would announce a failed task as well, without saying why.
    return true;
  }

  void finished(bool hasRun) override {
    if (!mRunner || mRunner->mTask != this) return;
    mRunner->mTask.clear();
    emit mRunner->busyChanged(false);
    if (!hasRun || isCanceled()) return;
    if (!mFailure) mFailure = failureOf(mDone);
    if (mFailure && mRunner) emit mRunner->failed(*mFailure);
  }

 private:
  //! Work reports from many threads; only the task's own may call setProgress.
  void report(double fraction) {
    const int percent = static_cast<int>(100 * fraction);
    if (mPercent.exchange(percent) == percent) return;
    QMetaObject::invokeMethod(
        this, [this, percent] { setProgress(percent); }, Qt::QueuedConnection);
  }

  QPointer<TaskRunner> mRunner;
  std::function<void(const Progress&)> mWork;
  std::function<void()> mDone;
  std::optional<QString> mFailure;
  std::atomic<int> mPercent = 0;
};

TaskRunner::TaskRunner(QObject* parent, Visibility visibility)
    : QObject(parent), mVisibility(visibility) {
  connect(QgsProject::instance(), &QgsProject::aboutToBeCleared, this, &TaskRunner::cancel);
}

TaskRunner::~TaskRunner() { abandon(); }

void TaskRunner::cancel() {
  if (!mTask) return;
  abandon();
  emit busyChanged(false);
}

void TaskRunner::abandon() {
  QgsTask* task = mTask;
  if (task == nullptr) return;
  mTask.clear();
  task->disconnect(this);
  task->cancel();
}

void TaskRunner::start(const QString& description, std::function<void(const Progress&)> work,
                       std::function<void()> done) {
  abandon();
  QgsTask::Flags flags = QgsTask::CanCancel | QgsTask::CancelWithoutPrompt | QgsTask::Silent;
  flags.setFlag(QgsTask::Hidden, mVisibility == Visibility::Hidden);
  mTask = new Task(this, description, flags, std::move(work), std::move(done));
  connect(mTask, &QgsTask::progressChanged, this, &TaskRunner::progressChanged);
  QgsApplication::taskManager()->addTask(mTask);
  emit busyChanged(true);
}

TaskBar::TaskBar(TaskRunner* runner, QWidget* parent) : QWidget(parent) {
  auto* bar = new QProgressBar;
  auto* stop = new QToolButton;
  stop->setText(tr("Cancel"));
  stop->setObjectName("cancel");
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(bar, 1);
  layout->addWidget(stop);
  hide();

  connect(stop, &QToolButton::clicked, runner, &TaskRunner::cancel);
  connect(runner, &TaskRunner::progressChanged, bar,
          [bar](double percent) { bar->setValue(static_cast<int>(percent)); });
  connect(runner, &TaskRunner::busyChanged, this, [this, bar, runner](bool busy) {
    bar->setValue(0);
    bar->setFormat(runner->description() + QStringLiteral(" %p%"));
    setVisible(busy);
  });
}

}  // namespace relocus::ui
