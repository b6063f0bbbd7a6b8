#include "core/locate/tuning.h"

#include "core/base/error.h"

namespace relocus::locate {
namespace {

void CheckRange(std::string_view name, double value, double min, double max) {
  const bool is_inside = value >= min && value <= max;
  if (!is_inside) throw Error("{} must lie between {} and {}.", name, min, max);
}

}  // namespace

void MarkNoise::Check() const {
  for (const float error : {outline_error_m, click_error_m, junction_error_m, line_error_m})
    CheckRange("MarkNoise::*_error_m", error, 0.01, 100);
  CheckRange("MarkNoise::clutter_rate", clutter_rate, 0, 0.95);
  CheckRange("MarkNoise::roof_width_m", roof_width_m, 1, 1000);
}

void SearchEffort::Check() const {
  for (const landmarks::ConstellationKind kind : landmarks::kConstellationKinds) {
    for (const Round& round : rounds[kind]) {
      for (const int count : {round.constellations, round.hits, round.lists, round.hypotheses})
        CheckRange("SearchEffort::rounds", count, 1, 1e5);
    }
    CheckRange("SearchEffort::usual_entries", usual_entries[kind], 1e5, 1e12);
  }
  CheckRange("SearchEffort::max_anchors", max_anchors, 1, 1e5);
  CheckRange("SearchEffort::max_squared_distance", max_squared_distance, 1, 400);
  CheckRange("SearchEffort::stop_confidence", stop_confidence, 0.5, 1);
}

void ConfidenceCalibration::Check() const {
  CheckRange("ConfidenceCalibration::temperature_per_root", temperature_per_root, 0.01, 100);
  CheckRange("ConfidenceCalibration::even_lead", even_lead, -100, 100);
  CheckRange("ConfidenceCalibration::chance_shortfall", chance_shortfall, -100, 100);
  CheckRange("ConfidenceCalibration::chance_per_mark", chance_per_mark, 0, 100);
  CheckRange("ConfidenceCalibration::min_support", min_support, 1, 1e4);
  CheckRange("ConfidenceCalibration::found_confidence", found_confidence, 0.5, 1);
}

}  // namespace relocus::locate
