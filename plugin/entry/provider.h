#pragma once

namespace relocus::plugin {

//! Adds Relocus's algorithms to Processing, unless they are there already.
void addProvider();
void removeProvider();

}  // namespace relocus::plugin
