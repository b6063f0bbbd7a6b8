#include "ui/qgis/trainer.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include "core/archive/indexer.h"
#include "core/base/installation.h"
#include "core/base/parallel.h"
#include "core/landmarks/constellation.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {

void runTrainer(const QStringList& arguments, const Progress& progress,
                const std::function<void(const QJsonObject&)>& onLine) {
  constexpr int kCouldNotBeLoaded = 127;
  const QStringList usual = {"--json",
                             QStringLiteral("--threads=%1").arg(std::max(1, ThreadCount() - 1))};
  QProcess process;
  // As installed from the ZIP, the program does not know where the libraries of this QGIS are.
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  QStringList folders = environment.value("LD_LIBRARY_PATH").split(':', Qt::SkipEmptyParts);
  folders << QCoreApplication::applicationDirPath() + "/../lib";
  environment.insert("LD_LIBRARY_PATH", folders.join(':'));
  process.setProcessEnvironment(environment);
  process.start(fromPath(InstallPrefix() / "bin" / "relocus-train"), arguments + usual);
  if (!process.waitForStarted()) {
    throw Error("Cannot start {}: {}", process.program().toStdString(),
                process.errorString().toStdString());
  }
  try {
    while (process.state() == QProcess::Running || process.canReadLine()) {
      progress.ThrowIfCancelled();
      if (process.canReadLine()) {
        onLine(QJsonDocument::fromJson(process.readLine()).object());
      } else {
        process.waitForReadyRead(100);
      }
    }
  } catch (...) {
    process.terminate();
    if (!process.waitForFinished(3000)) process.kill();
    process.waitForFinished();
    throw;
  }
  if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
    const QString said =
        QString::fromUtf8(process.readAllStandardError()).remove("relocus: ").trimmed();
    if (said.contains("libtorch") && process.exitCode() == kCouldNotBeLoaded)
      throw Error("Training needs LibTorch, which is not installed beside this QGIS.");
    // The program speaks English; those of its messages that have no arguments can be looked up.
    const QString cause = QCoreApplication::translate("Core", qUtf8Printable(said));
    throw Error("Training has failed. {}",
                (cause.isEmpty() ? process.errorString() : cause).toStdString());
  }
}

jobs::FineTuningReport fineTuneArchive(const QString& folder, const Progress& progress) {
  const QTemporaryDir scratch;
  const QString model = scratch.filePath("tuned.model");
  jobs::FineTuningReport result;
  runTrainer({"constellations", folder, "--output=" + model}, progress,
             [&](const QJsonObject& kind) {
               result.Add(kind["before"].toDouble(), kind["after"].toDouble());
               progress.Update(0.7 * result.kinds / landmarks::kConstellationKinds.size());
             });
  if (result.IsBetter())
    archive::AddToArchive(toPath(folder), {}, progress.Step(0.7, 1), {.model = toPath(model)});
  return result;
}

}  // namespace relocus::ui
