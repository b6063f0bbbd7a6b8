#pragma once

#include <functional>

#include "core/sim/sample.h"
#include "ui/common/taskrunner.h"

namespace relocus::ui {

//! Adds the sample's town to the open project, styled and in a group, unless it is there already.
void addSampleTown(const sim::Sample& sample);

//! Writes the sample and its archive in the user's profile, adds the town, and calls \a done.
void openSampleTown(TaskRunner* runner,
                    const std::function<void(const sim::Sample&, const QString& archive)>& done);

}  // namespace relocus::ui
