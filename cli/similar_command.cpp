#include <iostream>

#include "cli/zone_options.h"
#include "core/areas/search/zone_archive.h"
#include "core/base/text.h"

namespace relocus::cli {
namespace {

struct SimilarArguments {
  std::string archive;
  std::vector<double> place;
  io::VectorSource map;
  io::VectorSource points;
  std::string model;
  areas::SearchMethod method = areas::SearchMethod::kGlobal;
  areas::ZoneArchiveOptions zones;
  int count = 10;
  bool elsewhere = false;
  bool json = false;
};

void PrintAreasJson(const archive::Archive& archive, const areas::PointOfInterest& site,
                    const std::vector<areas::SimilarArea>& areas) {
  auto list = nlohmann::ordered_json::array();
  for (const areas::SimilarArea& area : areas) {
    auto dates = nlohmann::ordered_json::array();
    for (const auto& [source, similarity] : area.dates) {
      const archive::SourceInfo& info = archive.Sources()[source];
      dates.push_back({{"source", info.name}, {"date", info.date}, {"similarity", similarity}});
    }
    list.push_back({{"centre", area.centre},
                    {"place", area.place_name},
                    {"score", area.score},
                    {"same_place", area.is_same_place},
                    {"dates", dates}});
  }
  PrintJson({{"query", site.place}, {"name", site.name}, {"areas", list}});
}

void PrintAreas(const archive::Archive& archive, const areas::PointOfInterest& site,
                const std::vector<areas::SimilarArea>& areas) {
  std::cout << std::format("{:.6f}, {:.6f} {}\n", site.place.x, site.place.y, site.name);
  if (areas.empty()) std::cout << "  The zone is empty, or no other is like it.\n";
  for (const areas::SimilarArea& area : areas) {
    std::cout << std::format("  {:7.3f}  {:.6f}, {:.6f}  {}{}\n", area.score, area.centre.x,
                             area.centre.y, area.place_name,
                             area.is_same_place ? " (the same place)" : "");
    for (const auto& [source, similarity] : area.dates) {
      const archive::SourceInfo& info = archive.Sources()[source];
      std::cout << std::format("{:17.3f}  {} {}\n", similarity, info.date, info.name);
    }
  }
}

void RunSimilar(SimilarArguments& arguments) {
  std::vector<areas::PointOfInterest> sites;
  if (!arguments.points.name.empty()) sites = areas::ReadSites(arguments.points);
  if (!arguments.place.empty()) sites.push_back({{arguments.place[0], arguments.place[1]}});
  constexpr Box<LonLatSpace> kEarth{{-180, -90}, {180, 90}};
  if (!arguments.place.empty() && !kEarth.Contains(sites.back().place)) {
    throw Error("--at takes a longitude and a latitude in degrees.");
  }
  const archive::Archive archive = archive::Archive::Open(PathFromUtf8(arguments.archive));
  std::optional<areas::FeatureMap> map;
  if (!arguments.map.name.empty()) map = areas::FeatureMap::Read(io::StreamOf(arguments.map));
  arguments.zones.model = PathFromUtf8(arguments.model);
  const areas::ZoneArchive zones =
      areas::ZoneArchive::Open(archive, arguments.zones, TerminalProgress("Describing zones"));
  if (sites.empty()) std::cerr << std::format("Zones in the archive: {}.\n", zones.Size());
  const areas::SimilarAreaFinder find =
      zones.Finder(arguments.method, TerminalProgress("Preparing"));
  for (const areas::PointOfInterest& site : sites) {
    const areas::AreaGraph query = map ? areas::GraphAt(map->Scenes(), site.place, zones.Graph())
                                       : areas::FullestGraph(archive, site.place, zones.Graph());
    if (query.nodes.empty() && sites.size() == 1) {
      throw Error("There is no building, road or river at {}, {}.", site.place.x, site.place.y);
    }
    areas::SimilarOptions options{arguments.count};
    if (arguments.elsewhere) options.away_from = site.place;
    (arguments.json ? PrintAreasJson : PrintAreas)(
        archive, site,
        query.nodes.empty() ? std::vector<areas::SimilarArea>() : find(query, options));
  }
}

void SetUpSimilar(CLI::App& command) {
  const auto arguments = std::make_shared<SimilarArguments>();
  command.add_option("ARCHIVE", arguments->archive, "Its zones are described on first use")
      ->required();
  command.add_option("--at", arguments->place, "The centre of the query, as LON,LAT")
      ->delimiter(',')
      ->expected(2);
  command.add_option("--points", arguments->points.name, "A layer or CSV file of such centres");
  command.add_option("--from", arguments->map.name,
                     "The map to take queries from (default: the archive)");
  AddChoice(command, "--method", areas::kSearchMethodChoices, arguments->method,
            "How zones are ranked");
  command.add_option("--count", arguments->count, "The areas to list (default: 10)")
      ->check(CLI::Range(1, 1000));
  command.add_flag("--elsewhere", arguments->elsewhere, "Leave out the query's own place");
  command.add_option("--model", arguments->model, "A model in place of the built-in one");
  command.add_option("--size", arguments->zones.size,
                     "The side of a zone in metres (default: 200)");
  command.add_flag("--rebuild", arguments->zones.rebuild, "Describe the archive's zones anew");
  command.add_flag("--json", arguments->json, "Print one line of JSON for each query");
  AddSourceOptions(command, arguments->map);
  command.callback([arguments] { RunSimilar(*arguments); });
}

const Command kSimilar("similar", "Find the areas of an archive that resemble one", SetUpSimilar);

}  // namespace
}  // namespace relocus::cli
