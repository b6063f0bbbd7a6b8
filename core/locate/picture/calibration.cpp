#include "core/locate/picture/calibration.h"

#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/io/file/json.h"

namespace relocus::locate {

PictureCalibration PictureCalibration::Read(const std::filesystem::path& path) try {
  constexpr int kVersion = 1;
  const auto json = io::ParseJson(io::ReadFile(path));
  if (io::WholeNumber(json.at("version")) > kVersion)
    throw Error("{} is damaged, or from a newer Relocus.", ToUtf8(path));
  return {json.at("bias"),          json.at("over_chance"),   json.at("over_rival"),
          json.at("over_support"),  json.at("chance_offset"), json.at("rival_offset"),
          json.at("support_offset")};
} catch (const nlohmann::json::exception&) {
  throw Error("{} is damaged, or from a newer Relocus.", ToUtf8(path));
}

const PictureCalibration& PictureCalibration::Shipped() {
  static const PictureCalibration kShipped = Read(ResourcePath("models/reader/calibration.json"));
  return kShipped;
}

double PictureCalibration::Confidence(const DenseFit& fit, double rival, double chance) const {
  const auto log_ratio = [&](double denominator) { return std::log(fit.evidence / denominator); };
  return Logistic(bias + over_chance * log_ratio(chance + chance_offset) +
                  over_rival * log_ratio(rival + rival_offset) +
                  over_support * log_ratio(fit.Support() + support_offset));
}

}  // namespace relocus::locate
