#pragma once

// Every library uses errors and shapes, so the names of these two need no prefix.
namespace relocus {
namespace base {}
namespace geo {}
using namespace base;
using namespace geo;
}  // namespace relocus
