#include "core/jobs/graphs_job.h"

#include "core/areas/graph/tu_dataset.h"

namespace relocus::jobs {
namespace {

std::filesystem::path PrefixOfDate(const GraphsJob& job, std::size_t date) {
  std::filesystem::path prefix = job.dataset_prefix;
  if (job.dates.size() > 1) prefix += std::format("-{}", date + 1);
  return prefix;
}

void CheckGraphOutputs(const GraphsJob& job) {
  io::OutputPolicy policy = job.policy;
  std::vector outputs = {job.layers_path};
  for (std::size_t date = 0; date < job.dates.size(); ++date) {
    policy = policy.Protecting(job.dates[date].files);
    if (!job.dataset_prefix.empty())
      std::ranges::copy(areas::TuDatasetFiles(PrefixOfDate(job, date)),
                        std::back_inserter(outputs));
  }
  policy.Check(outputs);
}

}  // namespace

GraphsReport RunGraphsJob(const GraphsJob& job, const Progress& progress) {
  CheckGraphOutputs(job);
  const std::vector<areas::ZoneSet> sets =
      areas::LoadZoneSets(job.dates, job.sites, job.zones, progress.Step(0, 0.8));
  if (!job.layers_path.empty()) {
    io::WriteVectors(job.layers_path, areas::GraphLayers(sets), job.policy.if_exists);
  }
  GraphsReport report;
  for (const areas::ZoneSet& set : sets) {
    if (!job.dataset_prefix.empty()) {
      areas::WriteTuDataset(set.zones, PrefixOfDate(job, report.dates.size()),
                            job.policy.if_exists);
    }
    report.dates.push_back(
        {set.name, set.read, areas::StatisticsOf(set.zones),
         areas::SpreadOf(areas::AttributeIous(set.zones, sets[0].zones, job.decimals))});
  }
  return report;
}

}  // namespace relocus::jobs
