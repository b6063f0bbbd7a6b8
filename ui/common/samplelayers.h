#pragma once

#include <functional>

#include "core/io/sample.h"
#include "ui/common/taskrunner.h"

namespace relocus {

//! Adds the sample's town to the open project, styled and in a group, unless it is there already.
void addSampleTown(const Sample& sample);

//! Writes the sample and its archive in the user's profile, adds the town, and calls \a done.
void openSampleTown(TaskRunner* runner,
                    const std::function<void(const Sample&, const QString& archive)>& done);

}  // namespace relocus
