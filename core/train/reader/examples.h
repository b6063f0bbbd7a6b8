#pragma once

#include <optional>

#include "core/archive/archive.h"
#include "core/train/reader/labelled_pictures.h"

namespace relocus::train {

/// One input of a network, and what it should answer.
struct Example {
  image::ByteRaster grey;
  /// For a dense network: a raster and a weight for each output.
  std::vector<image::ByteRaster> truth;
  std::vector<float> weights;
  /// For the survey.
  read::PictureKind kind = read::PictureKind::kPhoto;
  double metres_per_pixel = 1;
};

/// An endless supply of examples for one network: parts of real pictures, and of pictures painted
/// from an archive's maps, all worn at random.
///
/// Painting takes about as long as learning from a painting, so the latest are kept, and each is
/// cropped several times.
class ExampleSupply {
 public:
  ExampleSupply(read::Network network, archive::Archive maps,
                std::span<const LabelledFolder> folders, std::uint64_t seed);

  Example Next();

 private:
  struct Painting {
    sim::PaintedPicture picture;
    double metres_per_pixel = 1;
  };

  Painting Paint(read::PictureKind kind, int side);
  Painting Draw(read::PictureKind kind, int side);
  double RandomScale(read::PictureKind kind);
  Example ThemeExample(read::PictureKind kind);
  Example SurveyExample();
  Example SheetExample();

  read::Network network_;
  archive::Archive maps_;
  LabelledPictures photos_;
  LabelledPictures plans_;
  sim::Dice dice_;
  std::array<std::vector<Painting>, read::kPictureKindCount> paintings_;
};

}  // namespace relocus::train
