#pragma once

#include "core/sim/picture/landscape.h"

// What lies between a clean picture and the scan of it.

namespace relocus::sim {

/// Changes exposure and contrast, and adds blur, grain and uneven light.
ByteRaster Worn(const ByteRaster& grey, Dice& dice);

/// Covers one side of a picture with a film border, a collar, a legend or a blank fill.
void CoverSide(PaintedPicture& picture, Dice& dice);

/// A whole scan, and the mask of the picture on it.
struct Sheet {
  ByteRaster grey;
  ByteRaster inside;
};

/// Sets a photo in the border of a film, with its fiducial marks and instruments, or on a mount. Or
/// it turns it on a blank fill, or leaves it as it is. The sheet has the picture's size.
Sheet MountPhoto(const ByteRaster& photo, Dice& dice);

/// The same for a plan, with a neatline, a collar, titles and legends.
Sheet MountPlan(const ByteRaster& plan, Dice& dice);

}  // namespace relocus::sim
