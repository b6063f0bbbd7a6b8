#pragma once

#include <QJsonObject>
#include <QStringList>
#include <functional>

#include "core/base/progress.h"
#include "core/jobs/training_options.h"

namespace relocus::ui {

/**
 * \brief Runs relocus-train, so that QGIS never loads LibTorch. It blocks: call it from a task.
 *
 * \a onLine gets each line of JSON that the program prints. Cancelling ends the process, and an
 * error of the process is thrown here. One core is left to QGIS.
 */
void runTrainer(const QStringList& arguments, const Progress& progress,
                const std::function<void(const QJsonObject&)>& onLine);

//! Trains the locating model on an archive's own maps. If it is better, the archive is indexed with
//! it.
jobs::FineTuningReport fineTuneArchive(const QString& folder, const Progress& progress);

}  // namespace relocus::ui
