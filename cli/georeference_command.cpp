#include <iostream>
#include <map>
#include <memory>

#include "cli/command.h"
#include "cli/locate_options.h"
#include "core/base/text.h"
#include "core/georef/georeference_export.h"
#include "core/io/vector/drawn_vectors.h"
#include "core/jobs/georeference_scan.h"

namespace relocus::cli {
namespace {

struct GeoreferenceArguments {
  std::filesystem::path scan;
  std::filesystem::path archive;
  std::filesystem::path points;
  io::Crs points_crs;
  io::VectorSource tracing;
  read::TracingAxis axis = read::TracingAxis::kAutomatic;
  locate::LocateOptions hints;
  fit::FitOptions fit;
  georef::ExportOptions outputs;
  bool json = false;
};

georef::ExportOptions OutputsOf(const GeoreferenceArguments& arguments) {
  georef::ExportOptions outputs = arguments.outputs;
  if (outputs.geotiff.empty())
    outputs.geotiff = std::filesystem::path(arguments.scan).replace_extension() +=
        "_georeferenced.tif";
  std::error_code absent;
  const std::filesystem::path beside =
      std::filesystem::path(outputs.geotiff).replace_extension(".points");
  if (outputs.points.empty() && !std::filesystem::equivalent(beside, arguments.points, absent))
    outputs.points = beside;
  outputs.Check(std::array{arguments.scan, arguments.points, arguments.archive,
                           PathFromUtf8(arguments.tracing.name)});
  return outputs;
}

void PrintGeoreference(const georef::Georeference& fit, const jobs::ScanPlace& place,
                       const georef::ExportOptions& outputs, bool as_json) {
  const LonLat middle = fit.Place(fit.ToMap(fit.Bounds().Centre()) ? fit.Bounds().Centre()
                                                                   : fit.Points().points[0].pixel);
  const std::optional<double> held_out = fit.HeldOutRmsMetres();
  const auto count = std::ranges::count(fit.Points().points, true, &georef::ControlPoint::enabled);
  if (as_json) {
    using Json = nlohmann::ordered_json;
    std::cout << JsonLine({{"centre", {middle.x, middle.y}},
                           {"place", place.place_name},
                           {"confidence", place.source.empty() ? Json() : Json(place.confidence)},
                           {"model", fit::ModelName(fit.Model())},
                           {"points", count},
                           {"rms_m", fit.RmsMetres()},
                           {"held_out_m", held_out ? Json(*held_out) : Json()},
                           {"scale", fit.MetresPerPixel()},
                           {"heading", fit.Heading()},
                           {"mirrored", fit.IsMirrored()},
                           {"warnings", fit.Warnings()},
                           {"geotiff", ToUtf8(outputs.geotiff)},
                           {"points_file", ToUtf8(outputs.points)}});
    return;
  }
  std::cout << std::format("The scan lies at latitude {:.5f}, longitude {:.5f}{}{}.\n", middle.y,
                           middle.x, place.place_name.empty() ? "" : ", near ", place.place_name);
  std::cout << std::format("{:.3g} m a pixel, heading {:.1f} degrees{}\n", fit.MetresPerPixel(),
                           fit.Heading(), fit.IsMirrored() ? ", mirrored" : "");
  std::cout << std::format(
      "{} fit. Points: {}, residual {:.2f} m{}\n", fit::ModelLabel(fit.Model()), count,
      fit.RmsMetres(), held_out ? std::format(", leave-one-out error {:.2f} m", *held_out) : "");
  for (const auto& path :
       {outputs.geotiff, outputs.points, outputs.footprint, outputs.features, outputs.iiif}) {
    if (!path.empty()) std::cout << std::format("Wrote {}\n", ToUtf8(path));
  }
}

void RunGeoreference(const GeoreferenceArguments& arguments) {
  if (arguments.archive.empty() && arguments.points.empty())
    throw Error("Give --tracing and --archive, or --points.");
  georef::ExportOptions outputs = OutputsOf(arguments);
  const image::Scan scan(arguments.scan);
  if (scan.OldGeoreference()) std::cerr << "The scan's earlier georeference is ignored.\n";
  read::Tracing tracing;
  if (!arguments.tracing.name.empty()) {
    tracing = read::TracingOnScan(io::ReadDrawnVectors(arguments.tracing), scan, arguments.axis);
    PrintReadWarnings(arguments.tracing.name, tracing.report);
    if (tracing.is_axis_guessed)
      std::cerr << "Nothing tells which way the tracing's y runs. It is taken to run down; see "
                   "--tracing-y.\n";
  }
  jobs::ScanPlace place;
  if (arguments.points.empty()) {
    place = jobs::SurePlace(archive::Archive::Open(arguments.archive), tracing, arguments.hints,
                            TerminalProgress("Locating"));
  } else {
    place = jobs::PlaceOfPoints(arguments.points, scan, arguments.points_crs);
    if (!outputs.crs.IsSet()) outputs.crs = place.points.crs;
  }
  const georef::Georeference fit(place.points, scan.Bounds(), arguments.fit);
  fit.CheckSolved();
  for (const std::string& warning : fit.Warnings()) std::cerr << warning << '\n';
  georef::Export(scan, fit, tracing.marks, outputs, TerminalProgress("Warping"));
  PrintGeoreference(fit, place, outputs, arguments.json);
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
  const std::map<std::string, georef::Resampling> kernels = {
      {"nearest", georef::Resampling::kNearest},
      {"bilinear", georef::Resampling::kBilinear},
      {"cubic", georef::Resampling::kCubic}};
  command
      .add_option_function<std::string>(
          "--resampling",
          [&outputs, kernels](const std::string& name) {
            outputs.warp.resampling = kernels.at(name);
          },
          "Default: bilinear")
      ->check(CLI::IsMember(kernels));
  command.add_flag("--cog", outputs.warp.cloud_optimized, "Write a Cloud Optimized GeoTIFF");
  command.add_option("--save-points", outputs.points,
                     "The .points file (default: beside the GeoTIFF)");
  command.add_option("--footprint", outputs.footprint,
                     "Write the scan's outline to this vector file");
  command.add_option("--features", outputs.features, "Write the tracing in map coordinates")
      ->needs("--tracing");
  command.add_option("--iiif", outputs.iiif, "Write a IIIF Georeference Annotation")
      ->needs(command.add_option("--iiif-image", outputs.iiif_image,
                                 "The address of the scan's IIIF image service"));
  command.add_flag_callback(
      "--overwrite", [&outputs] { outputs.warp.if_exists = io::IfExists::kReplace; },
      "Replace files that exist");
}

const Command kGeoreference(
    "georeference", "Write a scan as a GeoTIFF, from a tracing or from control points",
    [](CLI::App& command) {
      const auto arguments = std::make_shared<GeoreferenceArguments>();
      command.add_option("SCAN", arguments->scan, "The image")->required();
      CLI::Option* tracing = command.add_option("--tracing", arguments->tracing.name,
                                                "Features traced on it, in its pixels");
      CLI::Option* archive =
          command.add_option("--archive", arguments->archive, "The archive to search for them")
              ->needs(tracing);
      command.add_option("--points", arguments->points, "A .points file, in place of a search")
          ->excludes(archive);
      command.add_option_function<std::string>(
          "--points-crs",
          [arguments](const std::string& text) { arguments->points_crs = io::Crs(text); },
          "The CRS of a .points file that names none");
      command
          .add_option_function<std::string>(
              "--transform",
              [arguments](const std::string& name) {
                arguments->fit.model = fit::ModelFromName(name);
              },
              "Default: auto, the simplest that leave-one-out error supports")
          ->check(CLI::IsMember({"auto", "similarity", "affine", "projective", "tps"}));
      command.add_option("--smoothing", arguments->fit.smoothing,
                         "A spline's stiffness: 0 passes through every point");
      AddOutputOptions(command, arguments->outputs);
      command.add_flag("--json", arguments->json, "Print one line of JSON");
      AddTracingAxis(command, arguments->axis);
      AddLocateHints(command, arguments->hints);
      AddSourceOptions(command, arguments->tracing, "tracing-");
      command.callback([arguments] { RunGeoreference(*arguments); });
    });

}  // namespace

void AddTracingAxis(CLI::App& command, read::TracingAxis& axis) {
  command
      .add_option_function<std::string>(
          "--tracing-y",
          [&axis](const std::string& way) {
            axis = way == "up" ? read::TracingAxis::kUp : read::TracingAxis::kDown;
          },
          "Which way a tracing's y runs, where that cannot be told")
      ->check(CLI::IsMember({"up", "down"}));
}

}  // namespace relocus::cli
