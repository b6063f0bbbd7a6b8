#pragma once

#include "core/io/sample.h"

namespace relocus {

//! Adds the sample's town to the open project, styled and in a group, unless it is there already.
void addSampleTown(const Sample& sample);

}  // namespace relocus
