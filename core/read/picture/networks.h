#pragma once

#include <array>
#include <cmath>

#include "core/base/choice.h"
#include "core/image/raster.h"
#include "core/nn/conv_architecture.h"
#include "core/read/picture/picture_kind.h"

// The reader's networks: what each takes and gives. Training and reading both go by this file.

namespace relocus::read {

enum class Network {
  kSurvey,  ///< Tells a patch's PictureKind and scale.
  kSheet,   ///< Finds the picture in a thumbnail of the whole scan.
  kPhoto,   ///< Finds each Theme in a photo.
  kPlan,    ///< The same in a drawn or printed plan.
};

inline constexpr auto kNetworkChoices =
    std::to_array<Choice<Network>>({{Network::kSurvey, "survey", ""},
                                    {Network::kSheet, "sheet", ""},
                                    {Network::kPhoto, "photo", ""},
                                    {Network::kPlan, "plan", ""}});

inline constexpr std::string_view kNetworkFileKind = "picture network";
inline constexpr int kNetworkFileVersion = 1;

/// What is found in a picture, in the order of the networks' outputs.
enum Theme : std::uint8_t {
  kRoofTheme,
  kWallTheme,  ///< The outlines of roofs, by which touching ones are parted.
  kRoadTheme,  ///< A band along the middle of each road, whatever its width.
  kRailwayTheme,
  kWaterTheme,
  kThemeCount,
};

inline constexpr std::array<const char*, kThemeCount> kThemeNames = {"roof", "wall", "road",
                                                                     "railway", "water"};

/// One raster for each Theme, in 255ths.
using Themes = std::array<image::ByteRaster, kThemeCount>;

/// The width of the bands of roads and railways, in pixels.
inline double BandWidth(double metres_per_pixel) { return std::max(3.5, 6 / metres_per_pixel); }

/// The survey's outputs are a logit for each PictureKind, and then one for each bin of scale.
struct SurveyScales {
  static constexpr int kBins = 17;
  static constexpr double kBinsPerOctave = 3;
  static constexpr double kFinest = 0.2;  ///< Metres for a pixel, in the first bin.

  static double BinOf(double metres_per_pixel) {
    return kBinsPerOctave * std::log2(metres_per_pixel / kFinest);
  }
  static double MetresOf(double bin) { return kFinest * std::exp2(bin / kBinsPerOctave); }
};
inline constexpr int kSurveySide = 128;
/// The longer side of the thumbnail in which the picture's edge is found.
inline constexpr int kSheetSide = 192;

nn::ConvArchitecture ArchitectureOf(Network network);

/// The grey values as a network takes them. For the sheet they are scaled as a whole. For the
/// others each is set against the mean and deviation round it, so exposure does not matter.
image::FloatRaster NetworkInput(Network network, const image::ByteRaster& grey);

}  // namespace relocus::read
