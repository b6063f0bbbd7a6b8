#pragma once

#include "core/locate/locate.h"
#include "core/read/picture/reading.h"

namespace relocus::locate {

/// What a person has added to a picture, or taken from what was read in it. All is in the scan's
/// pixels.
struct PictureHelp {
  /// Marks by hand. They count beside what is read.
  Scene<PixelSpace> marks;
  /// Whether their y may run up instead. If they and the picture disagree, the picture then holds.
  bool is_axis_guessed = false;
  /// Roofs and lines that were read wrongly. What is read there is left out.
  Scene<PixelSpace> struck;
};

struct PictureReport : LocateReport {
  /// What the picture was taken for in the reading that did best.
  read::PictureKind kind = read::PictureKind::kBlank;
  /// What that reading found, and the picture's edge, in the scan's pixels. The edge is empty if
  /// the picture fills the scan.
  Scene<PixelSpace> marks;
  Shape<PixelSpace> edge;
};

/// Finds where a photo or a plan lies, of which nothing but its pixels is known.
///
/// The picture is surveyed and read. What was read proposes seeds, and the DenseMatcher decides
/// among them. If no place is sure, the picture is read in the next likeliest way. Last, a hinted
/// region is swept. The candidates are of the drawing in which y is minus the row, and the options'
/// scales are for a pixel of the scan.
///
/// Marks by hand are searched for by themselves too, and tried on the picture where they fit. They
/// are drawn into the reading only if neither alone is sure. So they never spoil an answer, unless
/// they and the picture are each sure of another place.
PictureReport LocatePicture(const archive::Archive& archive, const image::Scan& scan,
                            const PictureHelp& help = {}, const LocateOptions& options = {},
                            const Progress& progress = {});

/// For marks whose y was only guessed to run down: if they are found as a mirror image, the answer
/// is not sure. The scan may be a mirror image or their y may run up, and the two put it
/// differently.
void DoubtMirrorImage(LocateReport& report);

}  // namespace relocus::locate
