#include "ui/qgis/trainingprocess.h"

#include <QTemporaryDir>

#include "core/base/error.h"
#include "core/io/vector/vector_writer.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/trainer.h"

namespace relocus::ui {
namespace {

//! Layers may be in memory, filtered or edited, so the process gets a copy of what QGIS shows.
void copyFeatures(const io::FeatureStream& stream, const QString& path, const Progress& progress) {
  io::OutputLayer layer{"features", io::Crs::Wgs84(), {{"type"}}};
  stream(
      [&](Feature<LonLatSpace>&& feature) {
        layer.rows.push_back({Transformed(feature.shape, kRelabel<MapSpace>),
                              {std::string(ClassName(feature.feature_class))}});
      },
      progress);
  if (layer.rows.empty()) throw Error("The layers have no buildings, roads or rivers.");
  io::WriteVectors(toPath(path), {std::move(layer)}, io::IfExists::kFail);
}

QStringList trainingArguments(const TrainingRequest& request) {
  QStringList arguments{
      "zones", "--output=" + request.output,
      "--network=" + toQString(KeyOf(jobs::kTrainedNetworkChoices, request.network)),
      "--edges=" + toQString(KeyOf(areas::kEdgeRuleChoices, request.graph.edge_rule)),
      QStringLiteral("--size=%1").arg(request.graph.size)};
  if (request.epochs) arguments << QStringLiteral("--epochs=%1").arg(*request.epochs);
  if (request.pairsPerEpoch) arguments << QStringLiteral("--pairs=%1").arg(*request.pairsPerEpoch);
  if (request.policy.if_exists == io::IfExists::kReplace) arguments << "--overwrite";
  if (request.resume) arguments << "--resume";
  return arguments;
}

}  // namespace

bool TrainingRequest::hasCheckpoint() const {
  std::error_code ignored;
  return !output.isEmpty() &&
         exists(jobs::TrainingOptions{.output = toPath(output)}.CheckpointPath(), ignored);
}

jobs::TrainingReport runTraining(const TrainingRequest& request, const Progress& progress,
                                 const std::function<void(const jobs::EpochReport&)>& onEpoch) {
  request.policy.Check({toPath(request.output)});
  const QTemporaryDir folder;
  QStringList arguments = trainingArguments(request) << "--dates";
  for (std::size_t date = 0; date < request.dates.size(); ++date) {
    arguments << folder.filePath(QStringLiteral("date-%1.gpkg").arg(date + 1));
    copyFeatures(request.dates[date], arguments.last(), progress.Silent());
  }

  jobs::TrainingReport report;
  runTrainer(arguments, progress, [&](const QJsonObject& line) {
    const jobs::EpochReport epoch{line["epoch"].toInt(), line["loss"].toDouble(),
                                  line["map"].toDouble()};
    report.Add(epoch);
    if (onEpoch) onEpoch(epoch);
    progress.Update(epoch.epoch / line["epochs"].toDouble());
  });
  return report;
}

}  // namespace relocus::ui
