#pragma once

#include <QStringList>

namespace relocus::ui {

//! \brief The ids of the sample's layers.
struct AlignSample {
  QStringList sketchIds;
  QStringList mapIds;
};

//! Adds a made-up cadastre and a simulated sketch of a part of it to the open project, in a group.
//! Their files are kept in the user's profile.
AlignSample addAlignSample();

}  // namespace relocus::ui
