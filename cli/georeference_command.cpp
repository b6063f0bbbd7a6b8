#include <iostream>
#include <memory>

#include "cli/command.h"
#include "cli/locate_options.h"
#include "core/base/text.h"
#include "core/jobs/georeference_job.h"

namespace relocus::cli {
namespace {

struct GeoreferenceArguments {
  jobs::GeoreferenceJob job;
  io::VectorSource tracing;
  read::TracingAxis axis = read::TracingAxis::kAutomatic;
  bool json = false;
};

jobs::GeoreferenceJob JobOf(const GeoreferenceArguments& arguments) {
  jobs::GeoreferenceJob job = arguments.job;
  georef::ExportOptions& outputs = job.outputs;
  if (outputs.geotiff.empty())
    outputs.geotiff = std::filesystem::path(job.scan).replace_extension() += "_georeferenced.tif";
  std::error_code absent;
  const auto beside = std::filesystem::path(outputs.geotiff).replace_extension(".points");
  if (outputs.points.empty() && !std::filesystem::equivalent(beside, job.points, absent))
    outputs.points = beside;
  outputs.policy = outputs.policy.Protecting(arguments.tracing.Files());
  job.on_warning = [&arguments](const Diagnostic& warning) {
    PrintWarnings({&warning, 1},
                  warning.input == InputRole::kTracing ? arguments.tracing.name : "");
  };
  if (arguments.tracing.name.empty()) return job;
  job.read_tracing = [&arguments](const image::Scan& scan) {
    return read::TracingOnScan(io::ReadDrawnVectors(arguments.tracing), scan, arguments.axis);
  };
  return job;
}

void PrintGeoreference(const jobs::GeoreferenceReport& report,
                       const georef::ExportOptions& outputs) {
  const georef::Georeference& fit = *report.fit;
  const std::string& name = report.place.place_name;
  const LonLat middle = jobs::CentreOf(report);
  const std::optional<double> held_out = fit.HeldOutRmsMetres();
  const auto count = std::ranges::count(fit.Points().points, true, &georef::ControlPoint::enabled);
  std::cout << std::format("The scan lies at latitude {:.5f}, longitude {:.5f}{}{}.\n", middle.y,
                           middle.x, name.empty() ? "" : ", near ", name);
  std::cout << std::format("{:.3g} m a pixel, heading {:.1f} degrees{}\n", fit.MetresPerPixel(),
                           fit.Heading(), fit.IsMirrored() ? ", mirrored" : "");
  std::cout << std::format(
      "{} fit. Points: {}, residual {:.2f} m{}\n", fit::ModelLabel(fit.Model()), count,
      fit.RmsMetres(), held_out ? std::format(", leave-one-out error {:.2f} m", *held_out) : "");
  for (const auto& path : outputs.Files()) std::cout << std::format("Wrote {}\n", ToUtf8(path));
}

void RunGeoreference(const GeoreferenceArguments& arguments) {
  const jobs::GeoreferenceJob job = JobOf(arguments);
  if (job.archive.empty() && job.points.empty()) throw Error("Give --archive or --points.");
  const jobs::GeoreferenceReport report =
      jobs::RunGeoreferenceJob(job, TerminalProgress("Georeferencing"));
  if (!report.fit)
    throw Error("Not found, so nothing was written. {}",
                Describe(report.diagnostics.back(), NameOption));
  if (arguments.json) {
    PrintJson(jobs::ToJson(report, job.outputs, NameOption));
  } else {
    PrintGeoreference(report, job.outputs);
  }
}

void AddOutputOptions(CLI::App& command, georef::ExportOptions& outputs) {
  command.add_option("-o,--output", outputs.geotiff,
                     "The GeoTIFF (default: SCAN_georeferenced.tif)");
  command.add_option_function<std::string>(
      "--crs", [&outputs](const std::string& text) { outputs.crs = io::Crs(text); },
      "Its CRS (default: that of --points, else the UTM zone)");
  command
      .add_option("--resolution", outputs.warp.resolution,
                  "Its pixel size, in the units of its CRS")
      ->check(CLI::PositiveNumber);
  AddChoice(command, "--resampling", georef::kResamplingChoices, outputs.warp.resampling,
            "How pixels are interpolated");
  command.add_flag("--cog", outputs.warp.cloud_optimized, "Write a Cloud Optimized GeoTIFF");
  command.add_option("--save-points", outputs.points,
                     "The .points file (default: beside the GeoTIFF)");
  command.add_option("--footprint", outputs.footprint,
                     "Write the scan's outline to this vector file");
  command.add_option("--features", outputs.features,
                     "Write the tracing, or else what was read, in map coordinates");
  command.add_option("--iiif", outputs.iiif, "Write a IIIF Georeference Annotation")
      ->needs(command.add_option("--iiif-image", outputs.iiif_image,
                                 "The address of the scan's IIIF image service"));
  AddOverwrite(command, outputs.policy, "Replace files that exist");
}

const Command kGeoreference(
    "georeference", "Write a scan as a GeoTIFF, found in an archive or placed by control points",
    [](CLI::App& command) {
      const auto arguments = std::make_shared<GeoreferenceArguments>();
      jobs::GeoreferenceJob& job = arguments->job;
      command.add_option("SCAN", job.scan, "The image")->required();
      CLI::Option* tracing = command.add_option("--tracing", arguments->tracing.name,
                                                "Features traced on it, in its pixels");
      CLI::Option* archive = command.add_option("--archive", job.archive, "The archive to search");
      command.add_option("--points", job.points, "A .points file, in place of a search")
          ->excludes(archive);
      command.add_option_function<std::string>(
          "--points-crs", [&job](const std::string& text) { job.points_crs = io::Crs(text); },
          "The CRS of a .points file that names none");
      AddChoice(command, "--transform", fit::kModelChoices, job.fit.model,
                "auto is the simplest that leave-one-out error supports");
      command.add_option("--smoothing", job.fit.smoothing,
                         "A spline's stiffness: 0 passes through every point");
      AddOutputOptions(command, job.outputs);
      command.add_flag("--keep-border", job.keeps_border, "Write the film border or collar too");
      command.add_flag("--json", arguments->json, "Print one line of JSON");
      AddTracingAxis(command, arguments->axis);
      AddMarksOnly(command, job.reads_picture)->needs(tracing);
      AddLocateHints(command, job.locate);
      AddSourceOptions(command, arguments->tracing, "tracing-");
      command.callback([arguments] { RunGeoreference(*arguments); });
    });

}  // namespace

CLI::Option* AddMarksOnly(CLI::App& command, bool& reads_picture) {
  return command.add_flag_callback(
      "--marks-only", [&reads_picture] { reads_picture = false; },
      "Search for the tracing alone, without reading the picture");
}

void AddTracingAxis(CLI::App& command, read::TracingAxis& axis) {
  AddChoice(command, "--tracing-y", read::kTracingAxisChoices, axis,
            "Which way a tracing's y runs, where that cannot be told");
}

}  // namespace relocus::cli
