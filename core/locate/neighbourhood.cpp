#include "core/locate/neighbourhood.h"

#include <numbers>

#include "core/archive/segment.h"

namespace relocus::locate {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
// The numbers in this file are chosen.
constexpr float kGateErrors = 4;
/// The sine of the usual angle between a line and its counterpart.
constexpr float kAngleError = 0.12F;
/// How far a mark lies from the middle of its landmark, as a share of the landmark's width.
constexpr float kCentreError = 0.055F;
/// Some buildings are split, merged or extended, and keep only their place, and that less well.
constexpr float kAlteredShare = 0.2F;
constexpr float kAlteredError = 0.22F;

float Cube(float x) { return x * x * x; }

/// The root of a landmark's area, in metres.
float Width(const Landmark& landmark) {
  static const auto widths = [] {
    std::array<float, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i)
      table[i] = std::exp(Landmark::kSizeStep * static_cast<float>(i));
    return table;
  }();
  return widths[landmark.size];
}

/// Student's densities, with 4 degrees of freedom in the plane and 5 on a line.
float PlaneDensity(float squared_distance, float variance) {
  return 1 / (2 * kPi * variance * Cube(1 + squared_distance / (4 * variance)));
}
float LineDensity(float squared_distance, float variance) {
  return 0.38F / (std::sqrt(variance) * Cube(1 + squared_distance / (5 * variance)));
}

float AngleLikelihood(float sine) {
  const float base = 1 + sine * sine / (4 * kAngleError * kAngleError);
  return 1 / (base * base);
}

/// How readily a line drawn as one family is taken for an archive's line of another.
float Compatibility(LineFamily drawn, LineFamily stored) {
  if (drawn == stored) return 1;
  return drawn <= LineFamily::kTrack && stored <= LineFamily::kTrack ? 0.3F : 0;
}

}  // namespace

Neighbourhood::Neighbourhood(const archive::Archive& archive, GridPoint centre, float radius_m)
    : plane_(centre) {
  const GridBox box =
      GridBox::Around(centre, static_cast<std::uint32_t>(radius_m * plane_.UnitsPerMetre()));
  for (std::uint32_t i = 0; i < archive.Sources().size(); ++i) {
    const archive::Segment& segment = archive.SegmentOf(i);
    if (segment.Bounds().Intersects(box)) AddSource(i, segment.Landmarks(), radius_m);
  }
}

Neighbourhood::Neighbourhood(const LandmarkMap& map, float radius_m) {
  AddSource(0, map, radius_m);
}

std::vector<std::pair<std::uint32_t, Neighbourhood>> Neighbourhood::BySource() const {
  std::vector<std::pair<std::uint32_t, Neighbourhood>> neighbourhoods;
  for (const Source& source : sources_)
    neighbourhoods.emplace_back(source.index, *this).second.sources_ = {source};
  return neighbourhoods;
}

int Neighbourhood::DirectionIndex(Complexf direction) {
  // A measure that rises with the angle, from 0 to 2 over half a turn, and needs no arc tangent.
  const float cosine = (direction.imag() < 0 ? -direction.real() : direction.real()) /
                       (std::abs(direction.real()) + std::abs(direction.imag()) + 1e-9F);
  return static_cast<int>(std::clamp((1 - cosine) * kDirections / 2, 0.0F, kDirections - 1.0F));
}

void Neighbourhood::AddSource(std::uint32_t index, const LandmarkMap& map, float radius) {
  Source& source = sources_.emplace_back(Source{index, &map});
  for (const Family family : landmarks::kFamilies)
    has_family_[family] |= !map.landmarks[family].items.empty();
  decltype(source.line_density) lengths{};
  source.map->lines.ForEachNear(
      plane_, {}, radius, [&](const landmarks::LinePiece& piece, Complexf) {
        if (piece.family <= LineFamily::kRailway)
          lengths[piece.family][DirectionIndex(piece.Half())] += 2 * Norm(piece.Half());
      });
  // Lines lie closer where there are any than over the whole circle, and a tracing seeks them out.
  constexpr float kClustering = 1.5F;
  std::array<float, kDirections> likelihood{};
  for (int i = 0; i < kDirections; ++i)
    likelihood[i] = 0.02F + AngleLikelihood(std::sin(kPi * static_cast<float>(i) / kDirections));
  for (std::size_t drawn = 0; drawn < kLineFamilies; ++drawn) {
    for (std::size_t stored = 0; stored < kLineFamilies; ++stored) {
      const float weight =
          kClustering *
          Compatibility(static_cast<LineFamily>(drawn), static_cast<LineFamily>(stored)) /
          (kPi * radius * radius);
      for (int i = 0; weight > 0 && i < kDirections; ++i) {
        for (int j = 0; j < kDirections; ++j) {
          source.line_density.at(drawn)[i] +=
              weight * lengths.at(stored)[j] * likelihood[(i - j + kDirections) % kDirections];
        }
      }
    }
  }
}

bool Neighbourhood::Has(LineFamily family) const {
  return std::ranges::any_of(
      sources_, [&](const Source& source) { return source.line_density[family][0] > 0; });
}

Association Neighbourhood::AssociateMark(const Mark& mark, Complexf at, Complexf factor,
                                         float variance, bool quick) const {
  const float log_scale = RoughLog(SquaredNorm(factor)) / 2;
  const ShapeLikelihood likelihood(mark, Direction(factor), log_scale);
  const float own_density = std::exp(mark.log_density - 2 * log_scale);
  const float wide = 1.3F * landmarks::NeighbourhoodRadius(mark.family);
  const float radius = quick ? std::min(wide, 3 + kGateErrors * std::sqrt(variance)) : wide;

  Association association;
  float best_ratio = 0;
  float covering = 0;
  float resemblance = 0;
  for (const Source& source : sources_) {
    float here = 0;     // The density of resembling landmarks at the mark,
    float nearby = 0;   // and their number round it.
    float beneath = 0;  // The density there of landmarks of any shape.
    float best = 0;
    Association likeliest;
    source.map->landmarks[mark.family].ForEachNear(
        plane_, at, radius, [&](const Landmark& landmark, Complexf position) {
          const float like = likelihood.Of(landmark);
          const float width = Width(landmark);
          const float squared_distance = SquaredNorm(position - at);
          const float density =
              like * PlaneDensity(squared_distance,
                                  variance + kCentreError * kCentreError * width * width);
          beneath += landmarks::Salience(mark.family, landmark) *
                     PlaneDensity(squared_distance,
                                  variance + kAlteredError * kAlteredError * width * width);
          nearby += like;
          here += density;
          if (density <= best) return;
          best = density;
          likeliest = {0, position - at, {}, &landmark, source.index};
        });
    if (likeliest.landmark == nullptr) continue;
    const float density = std::exp(likeliest.landmark->LogDensity());
    const float usual = likelihood.Background(*likeliest.landmark) * density;
    const float own = likelihood.Of(*likeliest.landmark);
    const float others = std::max(0.0F, nearby - own);
    const float chance =
        quick ? usual : (0.8F * others + 0.2F * own) / (kPi * wide * wide) + 0.3F * usual;
    // Marks that crowd closer than the landmarks cannot all have one.
    const float crowding = std::max(1.0F, 0.8F * own_density / density);
    const float altered = quick || mark.family == Family::kJunction ? 0 : kAlteredShare;
    const float ratio = ((1 - altered) * here / chance + altered * beneath / density) / crowding;
    likeliest.ratio = association.ratio += ratio;
    resemblance = std::max(resemblance, others / (kPi * wide * wide * usual));
    ++covering;
    if (ratio > best_ratio) association = likeliest;
    best_ratio = std::max(best_ratio, ratio);
  }
  association.ratio /= std::max(1.0F, covering);
  if (mark.has_harmonics) association.resemblance = 0.3F + 0.7F * resemblance;
  return association;
}

Association Neighbourhood::AssociateLine(const LineSample& sample, Complexf at, Complexf factor,
                                         float variance) const {
  const LineFamily family = sample.family;
  const Complexf direction = Direction(factor * sample.direction);
  const float radius = landmarks::LinePiece::kMaxReach + std::min(40.0F, 3 * std::sqrt(variance));
  Association association;
  float best_ratio = 0;
  float sum = 0;
  float covering = 0;
  for (const Source& source : sources_) {
    const float density = source.line_density[family][DirectionIndex(direction)];
    if (density == 0) continue;
    // A drawing that is shrunk until its lines crowd would else fit any crossing.
    const float chance = std::max(density, sample.density / Norm(factor));
    constexpr float kMinChance = 1.0F / 1500;
    float ratio = 0;
    source.map->lines.ForEachNear(
        plane_, at, radius, [&](const landmarks::LinePiece& piece, Complexf middle) {
          const float compatibility = Compatibility(family, piece.family);
          if (compatibility == 0) return;
          const float reach = Norm(piece.Half()) + 1e-6F;
          const Complexf along = piece.Half() / reach;
          const Complexf offset =
              middle + std::clamp(Dot(at - middle, along), -reach, reach) * along - at;
          const float own = compatibility * AngleLikelihood(Cross(along, direction)) *
                            LineDensity(SquaredNorm(offset), variance) / (chance + kMinChance);
          ratio = std::max(ratio, own);
          if (own <= best_ratio) return;
          best_ratio = own;
          association = {0, offset, along * Complexf(0, 1), nullptr, source.index};
        });
    sum += ratio;
    ++covering;
  }
  association.ratio = sum / std::max(1.0F, covering);
  return association;
}

float Neighbourhood::Clearance(Complexf at) const {
  constexpr float kRadius = 45;
  constexpr float kMarginM = 1.5F;
  /// How often a road runs where another map has a roof.
  constexpr float kBuiltOver = 0.04F;
  float roofed = 0;
  bool on_roof = false;
  for (const Source& source : sources_) {
    float area = 0;
    source.map->landmarks[Family::kRoof].ForEachNear(
        plane_, at, kRadius, [&](const Landmark& landmark, Complexf position) {
          if (landmark.is_block != 0) return;
          const Complexf h2 = landmark.Harmonics().h2;
          const float size = Width(landmark);
          area += size * size;
          if (Norm(position - at) > 2 * size) return;
          // The rectangle of the same area and second moment.
          const float elongation = std::min(0.95F, Norm(h2));
          const float stretch = std::sqrt(std::sqrt((1 + elongation) / (1 - elongation)));
          const Complexf offset = (at - position) * std::conj(std::sqrt(Direction(h2 + 1e-3F)));
          on_roof |= std::abs(offset.real()) < size * stretch / 2 - kMarginM &&
                     std::abs(offset.imag()) < size / stretch / 2;
        });
    roofed = std::max(roofed, std::min(0.6F, 0.85F * area / (kPi * kRadius * kRadius)));
  }
  if (roofed <= kBuiltOver) return 1;
  return on_roof ? kBuiltOver / roofed : (1 - kBuiltOver) / (1 - roofed);
}

std::vector<Complexf> Neighbourhood::Resembling(const Mark& mark, Complexf at, Complexf factor,
                                                float radius) const {
  const ShapeLikelihood likelihood(mark, Direction(factor), RoughLog(SquaredNorm(factor)) / 2);
  std::vector<Complexf> positions;
  for (const Source& source : sources_) {
    source.map->landmarks[mark.family].ForEachNear(
        plane_, at, radius, [&](const Landmark& landmark, Complexf position) {
          if (likelihood.Of(landmark) > likelihood.Background(landmark) / 2)
            positions.push_back(position);
        });
  }
  return positions;
}

}  // namespace relocus::locate
