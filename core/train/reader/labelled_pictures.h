#pragma once

#include <filesystem>
#include <vector>

#include "core/sim/picture/landscape.h"

namespace relocus::train {

/// Which values of a mask can be relied on.
enum class Labels { kBoth, kRoofs, kRoads };

inline constexpr auto kLabelsChoices = std::to_array<Choice<Labels>>(
    {{Labels::kBoth, "both", ""}, {Labels::kRoofs, "roofs", ""}, {Labels::kRoads, "roads", ""}});

/// A folder of real pictures. Each NAME.jpg has a mask NAME.png, with 1 for a roof and 2 for a
/// road.
struct LabelledFolder {
  std::filesystem::path path;
  bool is_plan = false;
  double metres_per_pixel = 1;
  Labels labels = Labels::kBoth;
  /// How often it is drawn from, against the other folders of its kind.
  double weight = 1;
};

/// The real photos, or the real plans, of some folders, in memory.
class LabelledPictures {
 public:
  /// Throws if a folder has no pictures, or one of them lacks a mask of its size.
  LabelledPictures(std::span<const LabelledFolder> folders, bool is_plan);

  bool IsEmpty() const { return tiles_.empty(); }

  /// A part of one picture at any heading, mirrored at its edges, as some film would see its
  /// colours. Pictures that show more are chosen more often.
  sim::PaintedPicture Crop(cv::Size size, double metres_per_pixel, sim::Dice& dice) const;

  /// The pictures that show neither roofs nor roads, or hardly any, at 1 m for a pixel.
  const std::vector<image::ByteRaster>& Grounds() const { return grounds_; }

 private:
  struct Tile {
    cv::Mat4b colours;
    cv::Mat3b truth;  ///< Roofs, walls and roads.
    double metres_per_pixel = 1;
    Labels labels = Labels::kBoth;
  };

  void AddFolder(const LabelledFolder& folder);

  bool is_plan_;
  std::vector<Tile> tiles_;
  std::vector<double> weight_sums_;
  std::vector<image::ByteRaster> grounds_;
};

}  // namespace relocus::train
