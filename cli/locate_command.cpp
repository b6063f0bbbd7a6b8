#include <iostream>
#include <memory>

#include "cli/command.h"
#include "cli/locate_options.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/read/drawing_reader.h"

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

nlohmann::ordered_json CandidateToJson(const archive::Archive& archive,
                                       const read::DrawingFile& file,
                                       const locate::Candidate& candidate) {
  using Json = nlohmann::ordered_json;
  const auto pair = [](auto point) { return Json::array({point.x, point.y}); };
  const archive::SourceInfo& source = archive.Sources()[candidate.source];
  Json json = {{"corners", Json::array()},
               {"confidence", candidate.confidence},
               {"evidence", candidate.evidence},
               {"support", candidate.support},
               {"scale", candidate.scale},
               {"heading", candidate.heading},
               {"mirrored", candidate.mirrored},
               {"error_m", candidate.error_m},
               {"uncertainty_m", candidate.uncertainty_m},
               {"source", source.name},
               {"date", source.date},
               {"place", candidate.place_name},
               {"matches", Json::array()},
               {"control_points", Json::array()}};
  for (const DrawingPoint corner : file.corners)
    json["corners"].push_back(pair(candidate.Place(corner)));
  for (const locate::MarkMatch& match : candidate.matches) {
    json["matches"].push_back({{"mark", file.drawing[match.mark].id},
                               {"source", archive.Sources()[match.source].name},
                               {"id", match.feature.id},
                               {"class", ClassName(match.feature.feature_class)},
                               {"probability", match.probability}});
  }
  for (const locate::TiePoint& point : candidate.control_points) {
    json["control_points"].push_back(
        {{"drawing", pair(file.file_from_drawing(point.drawing))}, {"place", pair(point.place)}});
  }
  return json;
}

std::string AnswerAsJson(const archive::Archive& archive, const std::string& query,
                         const read::DrawingFile& file, const locate::LocateReport& report) {
  nlohmann::ordered_json json = {
      {"query", query}, {"found", report.found}, {"candidates", nlohmann::json::array()}};
  for (const locate::Candidate& candidate : report.candidates)
    json["candidates"].push_back(CandidateToJson(archive, file, candidate));
  if (!report.found) json.update({{"reason", report.reason}, {"advice", report.advice}});
  json["warnings"] = file.report.Warnings();
  return JsonLine(json);
}

std::string AnswerAsText(const archive::Archive& archive, const std::string& query,
                         const read::DrawingFile& file, const locate::LocateReport& report) {
  std::string text = std::format(
      "{}: {}\n", query,
      report.found ? "found" : std::format("not found. {} {}", report.reason, report.advice));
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
        candidate.matches.size(), file.drawing.size(), archive.Sources()[candidate.source].name,
        candidate.scale, candidate.heading, candidate.mirrored ? ", mirrored" : "",
        candidate.error_m);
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
    try {
      const read::DrawingFile file = read::ReadDrawing(source);
      PrintReadWarnings(query, file.report);
      text = (arguments.json ? AnswerAsJson : AnswerAsText)(
          archive, query, file, locate::Locate(archive, file.drawing, arguments.options, progress));
    } catch (const Error& error) {
      if (arguments.queries.size() == 1) throw;
      failed = true;
      std::cerr << std::format("relocus: {}: {}\n", query, error.what());
      if (arguments.json)
        text = JsonLine({{"query", query},
                         {"found", false},
                         {"candidates", nlohmann::json::array()},
                         {"error", error.what()}});
    }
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
      progress.Update(static_cast<double>(i) / static_cast<double>(answers.size()));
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
