#include <atomic>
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
  io::VectorSource reading;  ///< Its name is that of a picture's tracing.
  read::TracingAxis axis = read::TracingAxis::kAutomatic;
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
    text += candidate.is_read
                ? std::format("     Control points: {}", candidate.control_points.size())
                : std::format("     Matching marks: {} of {}", candidate.matches.size(),
                              report.query.drawing.size());
    text += std::format(", in {}; {:.3g} m a {}, heading {:.1f} degrees{}, error {:.1f} m\n",
                        archive.Sources()[candidate.source].name, candidate.scale,
                        candidate.is_read ? "pixel" : "unit", candidate.heading,
                        candidate.mirrored ? ", mirrored" : "", candidate.error_m);
  }
  return text;
}

jobs::LocateJobReport LocatePicture(const archive::Archive& archive,
                                    const LocateArguments& arguments, const std::string& query,
                                    const Progress& progress) {
  const image::Scan scan(PathFromUtf8(query));
  const bool has_tracing = !arguments.reading.name.empty();
  return jobs::RunLocateJob(
      archive, scan,
      has_tracing
          ? read::TracingOnScan(io::ReadDrawnVectors(arguments.reading), scan, arguments.axis)
          : read::Tracing(),
      {arguments.options}, progress);
}

/// Answers one query. Among several, a bad one gets its error for an answer, and the rest go on.
struct Answer {
  Answer() = default;
  Answer(const archive::Archive& archive, const LocateArguments& arguments,
         const std::string& query, bool is_picture, const Progress& progress) {
    io::VectorSource source = arguments.reading;
    source.name = query;
    jobs::Json json = {{"query", query}};
    try {
      const jobs::LocateJobReport report =
          is_picture ? LocatePicture(archive, arguments, query, progress)
                     : jobs::RunLocateJob(archive, io::ReadDrawnVectors(source),
                                          {arguments.options}, progress);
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
  if (!arguments.reading.name.empty() &&
      (arguments.queries.size() > 1 || !image::IsPicture(PathFromUtf8(arguments.queries[0]))))
    throw Error("A tracing goes with one picture.");
  std::vector paths = {PathFromUtf8(arguments.archive)};
  for (const std::string& path : arguments.more_archives) paths.push_back(PathFromUtf8(path));
  const archive::Archive archive = archive::Archive::Open(paths);

  std::vector<Answer> answers(arguments.queries.size());
  {
    const Progress progress = TerminalProgress("Locating");
    std::atomic<std::size_t> done = 0;
    const auto answer = [&](std::size_t i, bool is_picture) {
      answers[i] = Answer(archive, arguments, arguments.queries[i], is_picture,
                          answers.size() == 1 ? progress : progress.Silent());
      progress.Update(++done, answers.size());
    };
    const auto answer_unless_picture = [&](std::size_t i, std::vector<std::size_t>& left) {
      image::IsPicture(PathFromUtf8(arguments.queries[i])) ? left.push_back(i) : answer(i, false);
    };
    const auto pictures = ParallelCollect<std::size_t>(answers.size(), answer_unless_picture, 1);
    ParallelForFew(pictures.size(), [&](std::size_t i) { answer(pictures[i], true); });
  }
  for (const Answer& answer : answers) std::cout << answer.text;
  if (const auto failures = std::ranges::count(answers, true, &Answer::failed); failures > 0) {
    throw Error("{} of the {} queries failed.", failures, answers.size());
  }
}

const Command kLocate(
    "locate", "Find where a picture or traced features lie", [](CLI::App& command) {
      const auto arguments = std::make_shared<LocateArguments>();
      command.add_option("ARCHIVE", arguments->archive, "The archive to search")->required();
      command
          .add_option("QUERY", arguments->queries,
                      "Pictures, or vector files of marks in drawing coordinates")
          ->required();
      command.add_option("--also", arguments->more_archives, "Search this archive too")
          ->allow_extra_args(false);
      command.add_option("--tracing", arguments->reading.name,
                         "Marks on the one picture, which add to what is read");
      AddTracingAxis(command, arguments->axis);
      AddLocateHints(command, arguments->options);
      command
          .add_option("--candidates", arguments->options.max_candidates, "How many places to list")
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
          "The range of scales, in ground metres per pixel or drawing unit")
      ->delimiter(',')
      ->type_name("MIN,MAX");
}

}  // namespace relocus::cli
