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
  return {json.at("bias"),    json.at("ratio"),  json.at("lead"),
          json.at("density"), json.at("offset"), json.at("least_chance")};
} catch (const nlohmann::json::exception&) {
  throw Error("{} is damaged, or from a newer Relocus.", ToUtf8(path));
}

const PictureCalibration& PictureCalibration::Shipped() {
  static const PictureCalibration kShipped = Read(ResourcePath("models/reader/calibration.json"));
  return kShipped;
}

double PictureCalibration::Confidence(const DenseFit& fit, double rival, double chance) const {
  const double bar = std::max({rival, chance, least_chance});
  const double tiles = fit.Support() + offset;
  return Logistic(bias + ratio * std::log(fit.evidence / (bar + offset)) +
                  lead * std::log1p(std::max(0.0, fit.evidence - bar) / std::sqrt(tiles)) +
                  density * std::log(fit.evidence / tiles));
}

}  // namespace relocus::locate
