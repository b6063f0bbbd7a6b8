#include "ui/areas/trainingprocess.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include "core/error.h"
#include "core/installation.h"
#include "core/io/vector_writer.h"
#include "core/learn/zone_model.h"
#include "core/parallel.h"
#include "ui/common/convert.h"

namespace relocus {
namespace {

//! Layers may be in memory, filtered or edited, so the process gets a copy of what QGIS shows.
void copyFeatures(const FeatureStream& stream, const QString& path, const Progress& progress) {
  OutputLayer layer{"features", Crs::Wgs84(), {{"type"}}};
  stream(
      [&](Feature<LonLatSpace>&& feature) {
        layer.rows.push_back({Transformed(feature.shape, kRelabel<MapSpace>),
                              {std::string(ClassName(feature.feature_class))}});
      },
      progress);
  if (layer.rows.empty()) throw Error("The layers have no buildings, roads or rivers.");
  WriteVectors(toPath(path), {std::move(layer)}, IfExists::kFail);
}

QStringList trainingArguments(const TrainingRequest& request) {
  // One core is left to QGIS.
  QStringList arguments{"zones",
                        "--json",
                        "--output=" + request.output,
                        QStringLiteral("--threads=%1").arg(std::max(1, ThreadCount() - 1)),
                        QStringLiteral("--epochs=%1").arg(request.epochs),
                        QStringLiteral("--pairs=%1").arg(request.pairsPerEpoch),
                        QStringLiteral("--size=%1").arg(request.graph.size)};
  if (request.graph.edge_rule == EdgeRule::kRelativeNeighbourhood) arguments << "--edges=rng";
  if (request.network == TrainingRequest::Network::NewGcn) arguments << "--network=gcn";
  if (request.network == TrainingRequest::Network::ImproveBuiltIn) {
    arguments << "--start=" + fromPath(ZoneModel::BuiltInPath()) << "--learning-rate=0.0005";
  }
  if (request.ifExists == IfExists::kReplace) arguments << "--overwrite";
  if (request.resume) arguments << "--resume";
  return arguments;
}

EpochReport parseEpoch(const QByteArray& line) {
  const QJsonObject epoch = QJsonDocument::fromJson(line).object();
  return {epoch["epoch"].toInt(), epoch["loss"].toDouble(), epoch["map"].toDouble()};
}

}  // namespace

bool TrainingRequest::hasCheckpoint() const {
  std::error_code ignored;
  return !output.isEmpty() &&
         exists(TrainingOptions{.output = toPath(output)}.CheckpointPath(), ignored);
}

TrainingReport runTraining(const TrainingRequest& request, const Progress& progress,
                           const std::function<void(const EpochReport&)>& onEpoch) {
  CheckOutput(toPath(request.output), request.ifExists);
  const QTemporaryDir folder;
  QStringList arguments = trainingArguments(request) << "--dates";
  for (std::size_t date = 0; date < request.dates.size(); ++date) {
    arguments << folder.filePath(QStringLiteral("date-%1.gpkg").arg(date + 1));
    copyFeatures(request.dates[date], arguments.last(), progress.Silent());
  }

  QProcess process;
  process.start(fromPath(InstallPrefix() / "bin" / "relocus-train"), arguments);
  if (!process.waitForStarted()) {
    throw Error("Cannot start {}: {}", process.program().toStdString(),
                process.errorString().toStdString());
  }
  TrainingReport report;
  while (process.state() == QProcess::Running || process.canReadLine()) {
    if (progress.IsCancelled()) {
      process.terminate();
      if (!process.waitForFinished(3000)) process.kill();
      process.waitForFinished();
      throw Cancelled();
    }
    if (!process.canReadLine()) {
      process.waitForReadyRead(100);
      continue;
    }
    const EpochReport epoch = parseEpoch(process.readLine());
    report.Add(epoch);
    if (onEpoch) onEpoch(epoch);
    if (!progress.IsCancelled()) progress.Update(static_cast<double>(epoch.epoch) / request.epochs);
  }
  if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
    const QString said =
        QString::fromUtf8(process.readAllStandardError()).remove("relocus: ").trimmed();
    throw Error("Training has failed. {}",
                (said.isEmpty() ? process.errorString() : said).toStdString());
  }
  return report;
}

}  // namespace relocus
