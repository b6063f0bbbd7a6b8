#pragma once

#include "core/image/grey_picture.h"
#include "core/read/picture/reader.h"

namespace relocus::read {

/// A first look at a scan: where on it the picture is, of what kind, and at about what scale.
struct Survey {
  /// The picture without its border, collar and legends, as a mask of any size over the window.
  image::ByteRaster inside;
  /// The probability of each PictureKind. They add up to 1.
  std::array<double, kPictureKindCount> kinds{};
  /// For a pixel of the GreyPicture. It is usually right to a factor of 1.3 for a photo, and of 2
  /// for a plan.
  double metres_per_pixel = 1;

  PictureKind Kind() const {
    return static_cast<PictureKind>(std::ranges::max_element(kinds) - kinds.begin());
  }
};

/// The sheet network finds the picture in a thumbnail. The survey network then looks at a few
/// patches of it on each level of a pyramid. Each patch votes for a kind and a scale, and counts as
/// far as it is not blank and is seen at a scale at which such pictures can be told.
Survey Surveyed(const Reader& reader, const image::GreyPicture& picture,
                const Progress& progress = {});

}  // namespace relocus::read
