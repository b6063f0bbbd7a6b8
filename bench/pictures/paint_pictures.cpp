// Usage: paint_pictures MAPS_ARCHIVE FOLDER COUNT SEED
// Writes made-up scans of an archive's maps to FOLDER, and prints a line of JSON for each.

#include <iostream>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/image/raster_file.h"
#include "core/io/file/json.h"
#include "core/sim/picture/practice_picture.h"

int main(int argc, char** argv) {
  using namespace relocus;
  using enum read::PictureKind;
  if (argc != 5) {
    std::cerr << "Usage: paint_pictures MAPS_ARCHIVE FOLDER COUNT SEED\n";
    return 2;
  }
  const archive::Archive maps = archive::Archive::Open(PathFromUtf8(argv[1]));
  const auto paint = [&](std::size_t i, std::vector<nlohmann::json>& cases) {
    sim::Dice dice(std::stoull(argv[4]) * 1'000'000 + i);
    constexpr std::array kKinds = {kPhoto, kPlan, kPhoto,    kPlan,  kMask,
                                   kPhoto, kPlan, kNegative, kPhoto, kPlan};
    const read::PictureKind kind = kKinds[i % kKinds.size()];
    const bool is_drawn = kind == kPlan || kind == kMask;
    const double metres = is_drawn ? dice.LogUniform(0.4, 2.5) : dice.LogUniform(0.4, 1.6);
    const int width = cvRound(dice.LogUniform(400, 1400));
    const double side_m = width * metres;
    const sim::PictureRecipe recipe{
        kind, is_drawn ? 0 : dice.OneOf({0, 0.01, 0.04}),
        side_m * (is_drawn ? dice.OneOf({0, 0.004, 0.015}) : dice.OneOf({0, 0.003})),
        dice.Chance(0.5), dice.Chance(0.5)};
    const sim::View view = sim::RandomView(maps, {width, cvRound(width * dice.Uniform(0.7, 1))},
                                           metres, dice, landmarks::Family::kRoof);
    const sim::PracticePicture picture = sim::MakePracticePicture(maps, view, recipe, dice);
    const std::filesystem::path path = PathFromUtf8(argv[2]) / std::format("{}.tif", i);
    image::WriteGeoTiff(path, {&picture.grey, 1}, std::array{""}, image::kRowsAsTheyAre, {},
                        io::IfExists::kReplace);
    cases.push_back({{"path", ToUtf8(path)},
                     {"kind", KeyOf(read::kPictureKindChoices, kind)},
                     {"source", maps.Sources()[view.source].name},
                     {"size", {view.size.width, view.size.height}},
                     {"scale", metres},
                     {"bend_m", recipe.bend_m},
                     {"checks", picture.checks}});
  };
  for (const nlohmann::json& line : ParallelCollect<nlohmann::json>(std::stoul(argv[3]), paint, 1))
    std::cout << io::DumpJson(line) << '\n';
}
