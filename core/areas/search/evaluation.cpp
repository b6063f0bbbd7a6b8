#include "core/areas/search/evaluation.h"

#include <chrono>
#include <set>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

namespace relocus::areas {
namespace {

/// The queries and the database.
class Trial {
 public:
  Trial(const EvaluationOptions& options, const Progress& progress) : options_(options) {
    const std::size_t count = options.places.size() + options.clutter.size();
    auto next_step = [&, done = 0]() mutable { return progress.Part(done++, count); };
    for (const auto& dates : options.places) {
      std::vector<ZoneSet> sets = LoadZoneSets(dates, options.sites, options.zones, next_step());
      AddQueries(std::move(sets[0]), sets[1]);
      AddZones(std::move(sets[1]));
    }
    const SiteOptions grid{.method = SiteOptions::Method::kGrid,
                           .grid_step = options.sites.grid_step,
                           .min_features = options.sites.min_features};
    for (const GraphSource& source : options.clutter) {
      AddZones(std::move(LoadZoneSets({&source, 1}, grid, options.zones, next_step())[0]));
    }
  }

  const std::vector<Zone>& Zones() const { return zones_; }

  /// It borrows the graphs.
  ZoneDatabase Database() const {
    return {zones_.size(), [this](std::size_t zone) {
              return std::shared_ptr<const AreaGraph>(std::shared_ptr<void>(), &zones_[zone].graph);
            }};
  }

  /// For users: why the method cannot run on these graphs. Empty if it can.
  std::string Obstacle(SearchMethod method, const ZoneModel& model) const {
    const auto all_have = [this](bool (AreaGraph::*part)() const) {
      const auto has = [part](const Zone& zone) { return (zone.graph.*part)(); };
      return std::ranges::all_of(zones_, has) && std::ranges::all_of(queries_, [&](auto& set) {
               return std::ranges::all_of(set.zones, has);
             });
    };
    const bool is_gcn = model.Network().IsGcn();
    const bool has_geometry = all_have(&AreaGraph::HasGeometry);
    if ((!is_gcn || method == SearchMethod::kVerified) && !has_geometry) {
      return Tr("it needs coordinates, which TUDataset files lack");
    }
    if (is_gcn && !all_have(&AreaGraph::HasEdges))
      return Tr("it needs edges, and some are missing");
    if (is_gcn && has_geometry && model.Graph() != options_.zones.graph) {
      return Tr("the model was trained with another zone size or other edges");
    }
    return {};
  }

  /// Adds a row for each place and degradation.
  void Measure(const ZoneSearch& search, EvaluationReport::Row row, EvaluationReport& report,
               const Progress& progress) const {
    for (const Degradation& degradation : options_.degradations) {
      row.degradation = degradation;
      for (std::size_t place = 0; place < queries_.size(); ++place)
        report.rows.push_back(MeasurePlace(search, place, row, progress));
    }
  }

 private:
  void AddQueries(ZoneSet asking, const ZoneSet& searched) {
    std::set<int> identities;
    for (const Zone& zone : searched.zones) identities.insert(zone.identity);
    std::erase_if(asking.zones,
                  [&](const Zone& zone) { return !identities.contains(zone.identity); });
    if (asking.zones.empty()) {
      throw Error("{} and {} have no zone in common.", asking.name, searched.name);
    }
    const std::size_t count = std::min<std::size_t>(asking.zones.size(), options_.max_queries);
    std::vector<Zone>& chosen = queries_.emplace_back(asking.name).zones;
    for (std::size_t i = 0; i < count; ++i) {
      chosen.push_back(std::move(asking.zones[i * asking.zones.size() / count]));
    }
  }

  void AddZones(ZoneSet set) {
    const std::size_t place = places_.empty() ? 0 : places_.back() + 1;
    std::ranges::move(set.zones, std::back_inserter(zones_));
    places_.resize(zones_.size(), place);
  }

  EvaluationReport::Row MeasurePlace(const ZoneSearch& search, std::size_t place,
                                     EvaluationReport::Row row, const Progress& progress) const {
    const std::vector<Zone>& queries = queries_[place].zones;
    std::vector<double> precisions(queries.size());
    std::vector<double> times(queries.size());
    ParallelFor(queries.size(), [&](std::size_t i) {
      progress.Update(i, queries.size());
      std::mt19937 random(options_.zones.seed + i);
      const AreaGraph graph = row.degradation.Apply(queries[i].graph, random);
      const auto start = std::chrono::steady_clock::now();
      const std::vector<ZoneHit> hits =
          search({graph, static_cast<std::size_t>(options_.depth), row.degradation.Deviation()});
      times[i] = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
      precisions[i] = AveragePrecision(hits, [&](std::size_t zone) {
        return places_[zone] == place && zones_[zone].identity == queries[i].identity;
      });
    });
    row.place = queries_[place].name;
    row.queries = queries.size();
    row.map = SpreadOf(precisions).mean;
    row.milliseconds = 1000 * SpreadOf(times).mean;
    return row;
  }

  const EvaluationOptions& options_;
  std::vector<ZoneSet> queries_;
  std::vector<Zone> zones_;
  /// Of each zone; identities hold within a place only.
  std::vector<std::size_t> places_;
};

}  // namespace

double Degradation::Deviation() const {
  return std::hypot(noise, decimals ? std::pow(10.0, -*decimals) / std::sqrt(12.0) : 0);
}

AreaGraph Degradation::Apply(AreaGraph graph, std::mt19937& random) const {
  if (Deviation() == 0) return graph;
  std::normal_distribution<double> normal;
  const auto degrade = [&](float& value) {
    const double noisy = value + noise * normal(random);
    const double scale = std::pow(10.0, decimals.value_or(12));
    value = static_cast<float>(std::round(noisy * scale) / scale);
  };
  for (AreaNode& node : graph.nodes) {
    const double perimeter = node.perimeter;
    degrade(node.perimeter);
    degrade(node.eccentricity);
    const TurnedRectangle box = node.rectangle;
    if (node.IsLine() || !(box.width > 0)) continue;
    const double sides = (box.length + box.width) * std::max(0.1, node.perimeter / perimeter);
    const double length = sides / (1 + std::clamp<double>(node.eccentricity, 0.01, 1));
    const Vec2 across = LeftOf(box.axis);
    node.feature.shape = Transformed(node.feature.shape, [&](GroundPoint point) {
      const Vec2 offset = point - node.centroid;
      return node.centroid + length / box.length * Dot(box.axis, offset) * box.axis +
             (sides - length) / box.width * Dot(across, offset) * across;
    });
  }
  return graph;
}

EvaluationReport Evaluate(const EvaluationOptions& options, const Progress& progress) {
  using enum SearchMethod;
  if (options.places.empty()) throw Error("Give two dates of at least one place.");
  if (options.depth < 1 || options.max_queries < 1)
    throw Error("The depth and the number of queries must be at least 1.");
  const std::vector<SearchMethod> methods =
      options.methods.empty() ? std::vector{kVoting, kLikelihood, kGlobal, kLocal, kVerified}
                              : options.methods;
  std::vector<std::pair<std::string, ZoneModel>> models;
  if (std::ranges::any_of(methods, NeedsModel)) {
    for (const std::filesystem::path& path : options.models) {
      models.emplace_back(path.empty() ? "built-in" : ToUtf8(path.stem()), ZoneModel::Load(path));
    }
  }
  const Trial trial(options, progress.Step(0, 0.2));
  EvaluationReport report{StatisticsOf(trial.Zones())};
  ZoneDatabase database = trial.Database();
  const auto measure = [&](SearchMethod method, const std::string& model) {
    trial.Measure(MakeZoneSearch(method, database, progress.Silent()),
                  {.method = method, .model = model}, report, progress.Step(0.2, 1));
  };
  for (const SearchMethod method : methods) {
    if (!NeedsModel(method)) measure(method, "");
  }
  for (const auto& [name, model] : models) {
    database.model = model;
    database.embeddings = nullptr;
    for (const SearchMethod method : methods) {
      if (!NeedsModel(method)) continue;
      if (const std::string obstacle = trial.Obstacle(method, model); !obstacle.empty()) {
        report.diagnostics.push_back(
            {"method_skipped", Tr("The method {} cannot run with the model {}: {}.",
                                  MethodName(method), name, obstacle)});
        continue;
      }
      if (method != kLocal && !database.embeddings) {
        database.embeddings = std::make_shared<EmbeddingIndex>(database.Embed(progress.Silent()),
                                                               model.Network().dimension);
      }
      measure(method, name);
    }
  }
  if (report.rows.empty() && !report.diagnostics.empty())
    throw Error("{}", report.diagnostics[0].text);
  return report;
}

}  // namespace relocus::areas
