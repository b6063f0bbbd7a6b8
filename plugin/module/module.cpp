#include "plugin/module.h"

#include <qgisinterface.h>
#include <qgsexception.h>
#include <qgsmessagebar.h>

#include <QMainWindow>
#include <QTimer>
#include <map>

#include "core/base/message.h"
#include "plugin/module/algorithms.h"
#include "ui/align/aligndock.h"
#include "ui/areas/areasdock.h"
#include "ui/common/dock.h"
#include "ui/locate/locatedock.h"

namespace relocus::plugin {
namespace {

template <class DockType>
ui::Dock* createDock(const ui::Host& host) {
  return new DockType(host);
}

//! By the ids of the entry library's actions.
const std::map<QString, ui::Dock* (*)(const ui::Host&)> kDockFactories = {
    {"locate", createDock<ui::LocateDock>},

    {"align", createDock<ui::AlignDock>},

    {"areas", createDock<ui::AreasDock>},
};

void forProcessing(const std::function<void()>& call) {
  if (const std::optional<QString> failure = ui::failureOf(call, ui::processingWording))
    throw QgsProcessingException(*failure);
}

class QgisModule : public Module {
 public:
  QgisModule() {
    SetTranslator([](std::string_view pattern) {
      return QCoreApplication::translate("Core", std::string(pattern).c_str()).toStdString();
    });
  }

  void showDock(QgisInterface* qgis, const QString& id, bool withSample) override {
    const std::optional<QString> failure = ui::failureOf([&] {
      QPointer<ui::Dock>& dock = mDocks[id];
      if (!dock) dock = addDock(qgis, id);
      dock->setUserVisible(true);
      if (withSample) dock->trySample();
    });
    if (failure)
      qgis->messageBar()->pushCritical(QStringLiteral("Relocus"), failure->toHtmlEscaped());
  }

  void closeDocks() override {
    for (const auto& [id, dock] : mDocks) {
      if (dock) dock->storeInProject();
      delete dock;
    }
    mDocks.clear();
  }

  AlgorithmRun prepareAlgorithm(const QgsProcessingAlgorithm& algorithm,
                                const QVariantMap& parameters,
                                QgsProcessingContext& context) override {
    AlgorithmRun run;
    forProcessing([&] { run = prepareRun(algorithm, parameters, context); });
    return [run](QgsProcessingContext& running, QgsProcessingFeedback& feedback) {
      QVariantMap results;
      forProcessing([&] { results = run(running, feedback); });
      return results;
    };
  }

 private:
  static ui::Dock* addDock(QgisInterface* qgis, const QString& id) {
    ui::Dock* dock = kDockFactories.at(id)(ui::Host{qgis->mapCanvas(), qgis->messageBar()});
    auto* window = qobject_cast<QMainWindow*>(qgis->mainWindow());
    // QGIS first stacks the dock below the others, which would push a small window off the screen.
    dock->widget()->hide();
    qgis->addTabifiedDockWidget(Qt::RightDockWidgetArea, dock, {}, true);
    dock->widget()->show();
    // A scan or a sketch needs room, and QGIS would give a new dock the least.
    QTimer::singleShot(0, dock, [window, dock] {
      window->resizeDocks({dock}, {std::max(dock->width(), window->width() * 2 / 5)},
                          Qt::Horizontal);
    });
    dock->loadFromProject();
    return dock;
  }

  std::map<QString, QPointer<ui::Dock>> mDocks;
};

}  // namespace
}  // namespace relocus::plugin

extern "C" Q_DECL_EXPORT relocus::plugin::Module* relocus_module() {
  static relocus::plugin::QgisModule module;
  return &module;
}
