#include "core/train/zone_pairs.h"

#include <map>

#include "core/areas/graph/tu_dataset.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/sim/change.h"

namespace relocus::train {
namespace {

/// Two different numbers below the count, or 0 twice if it is 1.
std::array<std::size_t, 2> TwoOf(std::size_t count, std::mt19937& random) {
  const std::size_t first = random() % count;
  return {first, count < 2 ? first : (first + 1 + random() % (count - 1)) % count};
}

}  // namespace

ZonePairs::ZonePairs(const std::vector<jobs::PlaceDates>& places,
                     const jobs::TrainingOptions& options, const Progress& progress)
    : zones_(options.zones) {
  const double share = 1 / static_cast<double>(places.size());
  double done = 0;
  for (const jobs::PlaceDates& dates : places) {
    const std::size_t before = Count();
    if (areas::FindTuDataset(PathFromUtf8(dates.at(0).name))) {
      AddDatasets(dates);
    } else {
      AddMaps(dates, options.sites, progress.Step(done, done + share));
    }
    if (Count() == before) {
      throw Error("{} has no zone to learn from. It needs buildings or roads, at each date given.",
                  dates[0].name);
    }
    done += share;
  }
}

void ZonePairs::AddMaps(const jobs::PlaceDates& dates, const areas::SiteOptions& options,
                        const Progress& progress) {
  const std::size_t first = maps_.size();
  for (const io::VectorSource& date : dates) {
    maps_.push_back(areas::FeatureMap::Read(io::StreamOf(date), progress.Silent()));
  }
  const std::vector<areas::PointOfInterest> sites =
      areas::ChooseSites(maps_[first], options, zones_.graph.size);
  const std::vector<int> identities = areas::SiteIdentities(sites, zones_.graph.size);
  // A second site of one identity would be taken for a wrong answer to the first.
  int next_identity = 0;
  for (std::size_t i = 0; i < sites.size(); ++i) {
    if (identities[i] < next_identity) continue;
    ++next_identity;
    progress.Update(i, sites.size());
    TrainingSite site{sites[i].place, {first}};
    for (std::size_t map = first + 1; map < maps_.size(); ++map) {
      const auto scene = maps_[map].FeaturesIn(LocalFrame(site.place), zones_.graph.Window());
      if (std::ssize(scene) >= options.min_features) site.maps.push_back(map);
    }
    if (dates.size() == 1 || site.maps.size() > 1) sites_.push_back(std::move(site));
  }
}

void ZonePairs::AddDatasets(const jobs::PlaceDates& dates) {
  if (dates.size() < 2) {
    throw Error("Change cannot be simulated in {}, which has no coordinates. Give a second date.",
                dates[0].name);
  }
  std::map<int, TrainingSite> sites;
  for (const io::VectorSource& date : dates) {
    const auto prefix = areas::FindTuDataset(PathFromUtf8(date.name));
    if (!prefix) throw Error("{} is not a TUDataset, as {} is.", date.name, dates[0].name);
    std::map<int, areas::AreaGraph> graphs;
    for (areas::Zone& zone : areas::ReadTuDataset(*prefix))
      graphs.emplace(zone.identity, std::move(zone.graph));
    for (auto& [identity, graph] : graphs) sites[identity].graphs.push_back(std::move(graph));
  }
  for (auto& [identity, site] : sites) {
    if (site.graphs.size() > 1) sites_.push_back(std::move(site));
  }
}

GraphPair ZonePairs::DrawOnce(const TrainingSite& site, std::mt19937& random) const {
  if (!site.graphs.empty()) {
    const auto [first, second] = TwoOf(site.graphs.size(), random);
    return {site.graphs[first], site.graphs[second]};
  }
  const areas::GraphOptions& options = zones_.graph;
  const LonLat place = areas::ShiftedAtRandom(site.place, zones_.site_shift, random);
  const auto view = [&](std::size_t date) {
    const LocalFrame frame(areas::ShiftedAtRandom(place, zones_.date_shift * options.size, random));
    Scene<GroundSpace> scene = maps_[site.maps[date]].FeaturesIn(frame, options.Reach());
    if (site.maps.size() == 1) scene = sim::SimulateChange(std::move(scene), options.size, random);
    return areas::BuildAreaGraph(std::move(scene), options);
  };
  const auto [first, second] = TwoOf(site.maps.size(), random);
  return {view(first), view(second)};
}

std::optional<GraphPair> ZonePairs::Draw(std::size_t site, std::uint32_t seed) const {
  constexpr int kAttempts = 2;
  std::mt19937 random(seed);
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    GraphPair pair = DrawOnce(sites_[site], random);
    if (zones_.Accepts(pair[0]) && zones_.Accepts(pair[1])) return pair;
  }
  return std::nullopt;
}

}  // namespace relocus::train
