#include <iostream>
#include <memory>

#include "cli/command.h"
#include "cli/locate_options.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/jobs/locate_job.h"

namespace relocus::cli {
namespace {

struct LocateArguments {
  std::string archive;
  std::vector<std::string> more_archives;
  std::vector<std::string> queries;
  io::VectorSource reading;
  locate::LocateOptions options;
  bool json = false;
};

std::string AnswerAsText(const archive::Archive& archive, const std::string& query,
                         const jobs::LocateJobReport& report) {
  std::string text =
      std::format("{}: {}\n", query,
                  report.found ? "found" : "not found. " + Describe(report.failure, NameOption));
  int rank = 0;
  for (const locate::Candidate& candidate : report.candidates) {
    if (rank > 0 && report.found) break;
    const LonLat middle = candidate.frame.Origin();
    text += std::format("  {}. latitude {:.5f}, longitude {:.5f}{}{}, confidence {:.3f}\n", ++rank,
                        middle.y, middle.x, candidate.place_name.empty() ? "" : ", near ",
                        candidate.place_name, candidate.confidence);
    text += std::format(
        "     Matching marks: {} of {}, in {}; {:.3g} m a unit, heading {:.1f} degrees{}, error "
        "{:.1f} m\n",
        candidate.matches.size(), report.query.drawing.size(),
        archive.Sources()[candidate.source].name, candidate.scale, candidate.heading,
        candidate.mirrored ? ", mirrored" : "", candidate.error_m);
  }
  return text;
}

/// Answers one query. Among several, a bad one gets its error for an answer, and the rest go on.
struct Answer {
  Answer() = default;
  Answer(const archive::Archive& archive, const LocateArguments& arguments,
         const std::string& query, const Progress& progress) {
    io::VectorSource source = arguments.reading;
    source.name = query;
    jobs::Json json = {{"query", query}};
    try {
      const jobs::LocateJobReport report =
          jobs::RunLocateJob(archive, io::ReadDrawnVectors(source), {arguments.options}, progress);
      PrintWarnings(report.diagnostics, query);
      if (!arguments.json) {
        text = AnswerAsText(archive, query, report);
        return;
      }
      json.update(jobs::ToJson(archive, report, NameOption));
    } catch (const Error& error) {
      if (arguments.queries.size() == 1) throw;
      failed = true;
      const Diagnostic failure = error.ToDiagnostic();
      std::cerr << std::format("relocus: {}: {}\n", query, Describe(failure, NameOption));
      json.update({{"found", false}, {"candidates", jobs::Json::array()}, {"error", error.what()}});
      jobs::AddDiagnostics(json, {&failure, 1}, NameOption);
    }
    if (arguments.json) text = io::DumpJson(json) + '\n';
  }

  std::string text;
  bool failed = false;
};

void RunLocate(const LocateArguments& arguments) {
  arguments.options.Check();
  std::vector paths = {PathFromUtf8(arguments.archive)};
  for (const std::string& path : arguments.more_archives) paths.push_back(PathFromUtf8(path));
  const archive::Archive archive = archive::Archive::Open(paths);

  std::vector<Answer> answers(arguments.queries.size());
  {
    const Progress progress = TerminalProgress("Locating");
    ParallelFor(answers.size(), [&](std::size_t i) {
      progress.Update(i, answers.size());
      answers[i] = Answer(archive, arguments, arguments.queries[i], progress.Silent());
    });
  }
  for (const Answer& answer : answers) std::cout << answer.text;
  if (const auto failures = std::ranges::count(answers, true, &Answer::failed); failures > 0) {
    throw Error("{} of the {} queries failed.", failures, answers.size());
  }
}

const Command kLocate("locate", "Find where traced features lie", [](CLI::App& command) {
  const auto arguments = std::make_shared<LocateArguments>();
  command.add_option("ARCHIVE", arguments->archive, "The archive to search")->required();
  command.add_option("QUERY", arguments->queries, "Vector files of marks in drawing coordinates")
      ->required();
  command.add_option("--also", arguments->more_archives, "Search this archive too")
      ->allow_extra_args(false);
  AddLocateHints(command, arguments->options);
  command.add_option("--candidates", arguments->options.max_candidates, "How many places to list")
      ->capture_default_str();
  command.add_flag("--json", arguments->json, "Print one line of JSON for each query");
  AddSourceOptions(command, arguments->reading);
  command.callback([arguments] { RunLocate(*arguments); });
});

}  // namespace

void AddLocateHints(CLI::App& command, locate::LocateOptions& options) {
  command
      .add_option_function<std::array<double, 4>>(
          "--region",
          [&options](const std::array<double, 4>& sides) {
            options.region = {{sides[0], sides[1]}, {sides[2], sides[3]}};
          },
          "Search only here, in degrees")
      ->delimiter(',')
      ->type_name("WEST,SOUTH,EAST,NORTH");
  command
      .add_option_function<std::array<double, 2>>(
          "--scale",
          [&options](const std::array<double, 2>& range) {
            options.min_scale = range[0];
            options.max_scale = range[1];
          },
          "The range of scales, in ground metres per drawing unit")
      ->delimiter(',')
      ->type_name("MIN,MAX");
}

}  // namespace relocus::cli
