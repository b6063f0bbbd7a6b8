#pragma once

#include "plugin/module.h"

namespace relocus::plugin {

//! See Module::prepareAlgorithm; this one lets the core's errors through.
AlgorithmRun prepareRun(const QgsProcessingAlgorithm& algorithm, const QVariantMap& parameters,
                        QgsProcessingContext& context);

}  // namespace relocus::plugin
