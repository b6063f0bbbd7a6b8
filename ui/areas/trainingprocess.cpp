#include "ui/areas/trainingprocess.h"

#include <QTemporaryDir>

#include "core/error.h"

#include "core/io/vector_writer.h"
#include "core/learn/zone_model.h"

#include "ui/common/convert.h"
#include "ui/common/trainer.h"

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
  QStringList arguments{"zones",

                        "--output=" + request.output,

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

  TrainingReport report;
  runTrainer(arguments, progress, [&](const QJsonObject& line) {
    const EpochReport epoch{line["epoch"].toInt(), line["loss"].toDouble(), line["map"].toDouble()};
    report.Add(epoch);
    if (onEpoch) onEpoch(epoch);
    progress.Update(static_cast<double>(epoch.epoch) / request.epochs);
  });
  return report;
}

}  // namespace relocus
