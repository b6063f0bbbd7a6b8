#pragma once

#include <cstdint>
#include <optional>

#include "core/base/choice.h"

namespace relocus::read {

/// The values are outputs of the survey network.
enum class PictureKind : std::uint8_t {
  kPhoto,
  kNegative,
  kPlan,
  kMask,   ///< Roads in one tone and all else in another.
  kBlank,  ///< Nothing that could be located.
};
inline constexpr int kPictureKindCount = static_cast<int>(PictureKind::kBlank) + 1;

/// No kind stands for the survey's choice.
inline constexpr auto kPictureKindChoices = std::to_array<Choice<std::optional<PictureKind>>>(
    {{std::nullopt, "auto", TrLater("Automatic")},
     {PictureKind::kPhoto, "photo", TrLater("Photo")},
     {PictureKind::kNegative, "negative", TrLater("Negative")},
     {PictureKind::kPlan, "plan", TrLater("Plan")},
     {PictureKind::kMask, "mask", TrLater("Mask of roads")}});

}  // namespace relocus::read
