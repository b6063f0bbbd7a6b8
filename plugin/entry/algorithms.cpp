#include "plugin/entry/algorithms.h"

#include <qgsprocessingoutputs.h>
#include <qgsprocessingparameters.h>

// Only their constants are used: this library links none of the core but its base.
#include "core/fit/transform.h"
#include "core/jobs/training_options.h"
#include "core/read/picture/picture_kind.h"
#include "core/read/tracing.h"
#include "core/sketch/model/align_options.h"
#include "plugin/entry/choiceparameter.h"

namespace relocus::plugin {
namespace {

using Parameter = QgsProcessingParameterDefinition;
using Parameters = AlgorithmDescription::Parameters;
using Outputs = AlgorithmDescription::Outputs;

Parameter* withFlag(Parameter* parameter, Qgis::ProcessingParameterFlag flag) {
  parameter->setFlags(parameter->flags() | flag);
  return parameter;
}

Parameter* optional(Parameter* parameter) {
  return withFlag(parameter, Qgis::ProcessingParameterFlag::Optional);
}

Parameter* advanced(Parameter* parameter) {
  return withFlag(parameter, Qgis::ProcessingParameterFlag::Advanced);
}

Parameter* layersParameter(const QString& name, const QString& title) {
  return new QgsProcessingParameterMultipleLayers(name, title,
                                                  Qgis::ProcessingSourceType::VectorAnyGeometry);
}

Parameter* archiveParameter() {
  return new QgsProcessingParameterFile("ARCHIVE", Algorithms::tr("Archive"),
                                        Qgis::ProcessingFileParameterBehavior::Folder);
}

Parameter* coordinatesParameter(const QString& name, const QString& title) {
  return advanced(new ChoiceParameter(name, title, io::kCoordinatesChoices));
}

Parameter* numberParameter(const QString& name, const QString& title, const QVariant& usual,
                           double least) {
  return new QgsProcessingParameterNumber(name, title, Qgis::ProcessingNumberParameterType::Double,
                                          usual, !usual.isValid(), least);
}

//! If it is not given, the job has a default.
Parameter* countParameter(const QString& name, const QString& title, int least) {
  return new QgsProcessingParameterNumber(name, title, Qgis::ProcessingNumberParameterType::Integer,
                                          {}, true, least);
}

Parameter* extraFile(const QString& name, const QString& title, const QString& filter) {
  return new QgsProcessingParameterFileDestination(name, title, filter, QVariant(), true, false);
}

Parameters hintParameters() {
  return {advanced(optional(
              new QgsProcessingParameterExtent("REGION", Algorithms::tr("Search only here")))),
          advanced(numberParameter("MIN_SCALE",
                                   Algorithms::tr("Smallest scale, in metres per unit"), {}, 0)),
          advanced(numberParameter("MAX_SCALE", Algorithms::tr("Largest scale, in metres per unit"),
                                   {}, 0))};
}

Parameters zoneParameters() {
  return {layersParameter("LAYERS", Algorithms::tr("Layers of the map")),
          optional(layersParameter("OTHER_LAYERS",
                                   Algorithms::tr("Layers of the same place at another date"))),
          numberParameter("SIZE", Algorithms::tr("Side of a zone in metres"),
                          areas::GraphOptions().size, 10),
          new ChoiceParameter("EDGES", Algorithms::tr("Edges"), areas::kEdgeRuleChoices)};
}

}  // namespace

std::vector<AlgorithmDescription> Algorithms::all() {
  return {index(), locate(), georeference(), batch(), read(), graphs(), train(), align()};
}

AlgorithmDescription Algorithms::index() {
  return {"index", tr("Index maps in an archive"),
          tr("Adds the buildings, roads, rivers, railways and parcels of the layers to an archive, "
             "as one map. What is read in orthophotos or georeferenced scans is added too. The "
             "archive is a folder, and is created if need be. Run it again to add other "
             "regions or dates."),
          [] {
            return Parameters{
                optional(layersParameter("LAYERS", tr("Layers of the map"))),
                optional(new QgsProcessingParameterMultipleLayers(
                    "RASTERS", tr("Orthophotos or georeferenced scans"),
                    Qgis::ProcessingSourceType::Raster)),
                optional(new QgsProcessingParameterString("NAME", tr("Name of the map"))),
                optional(new QgsProcessingParameterString("DATE", tr("Date"))),
                new QgsProcessingParameterFolderDestination("ARCHIVE", tr("Archive"))};
          },
          [] { return Outputs{new QgsProcessingOutputNumber("FEATURES", tr("Features added"))}; }};
}

AlgorithmDescription Algorithms::locate() {
  return {"locate", tr("Locate a scan or traced features"),
          tr("Finds where a photo, a plan, or a tracing of roofs, parcels, roads or rivers lies, "
             "whatever its position, scale and heading. "
             "The result has the outline of each likely place, best first. Only a place marked as "
             "found is sure."),
          [] {
            return Parameters{archiveParameter(),
                              optional(new QgsProcessingParameterFile("SCAN", tr("Scan"))),
                              optional(layersParameter("TRACING", tr("Layers of the tracing"))),
                              coordinatesParameter("COORDINATES", tr("Coordinates"))} +
                   hintParameters() +
                   Parameters{new QgsProcessingParameterVectorDestination(
                       "OUTPUT", tr("Places"), Qgis::ProcessingSourceType::VectorPolygon)};
          },
          [] {
            return Outputs{new QgsProcessingOutputBoolean("FOUND", tr("Found")),
                           new QgsProcessingOutputNumber("CONFIDENCE", tr("Confidence"))};
          }};
}

AlgorithmDescription Algorithms::georeference() {
  return {
      "georeference", tr("Georeference a scan"),
      tr("Writes a scan as a GeoTIFF. Give either an archive in which to find it, or a .points "
         "file. A tracing in the scan's pixels helps the search. If the place is not found for "
         "sure, nothing is written."),
      [] {
        return Parameters{
                   new QgsProcessingParameterFile("SCAN", tr("Scan")),
                   optional(layersParameter("TRACING", tr("Layers of the tracing"))),
                   optional(archiveParameter()),
                   optional(new QgsProcessingParameterFile(
                       "POINTS", tr("Control points, in place of a search"))),
                   advanced(optional(new QgsProcessingParameterCrs(
                       "POINTS_CRS", tr("CRS of control points that name none")))),
                   new ChoiceParameter("FIT", tr("Fit"), fit::kModelChoices),
                   optional(new QgsProcessingParameterCrs("CRS", tr("CRS of the result"))),
                   new QgsProcessingParameterBoolean("COG", tr("Cloud optimized (COG)"), false),
                   new QgsProcessingParameterBoolean("KEEP_BORDER",
                                                     tr("Keep the border of the scan"), false),
                   advanced(new ChoiceParameter("TRACING_Y", tr("The tracing's y runs"),
                                                relocus::read::kTracingAxisChoices)),
                   advanced(new QgsProcessingParameterBoolean(
                       "MARKS_ONLY", tr("Search for the tracing alone"), false))} +
               hintParameters() +
               Parameters{
                   new QgsProcessingParameterRasterDestination("OUTPUT", tr("Georeferenced scan")),
                   extraFile("OUTPUT_POINTS", tr("Control points"), "Points (*.points)")};
      },
      [] {
        return Outputs{new QgsProcessingOutputNumber("ERROR", tr("Leave-one-out error in metres"))};
      }};
}

AlgorithmDescription Algorithms::batch() {
  return {
      "batch", tr("Georeference a folder of scans"),
      tr("Locates every scan of a folder, and writes a catalogue and a GeoTIFF for each that is "
         "found. A run that was stopped goes on where it was. The rest can be reviewed under Many "
         "Scans in the Locate dock."),
      [] {
        return Parameters{
                   archiveParameter(),
                   new QgsProcessingParameterFile("FOLDER", tr("Folder of scans"),
                                                  Qgis::ProcessingFileParameterBehavior::Folder),
                   new QgsProcessingParameterBoolean("GEOTIFFS", tr("Write GeoTIFFs"), true)} +
               hintParameters() +
               Parameters{
                   new QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder of results"))};
      },
      [] {
        return Outputs{new QgsProcessingOutputNumber("FOUND", tr("Scans found")),
                       new QgsProcessingOutputFile("CATALOGUE", tr("Catalogue"))};
      }};
}

AlgorithmDescription Algorithms::read() {
  return {"read", tr("Read roads and roofs in a picture"),
          tr("Finds the roads, roofs, railways and water in a photo or a plan. The results lie "
             "where QGIS shows the picture."),
          [] {
            return Parameters{new QgsProcessingParameterFile("SCAN", tr("Scan")),
                              advanced(new ChoiceParameter("KIND", tr("Kind of picture"),
                                                           relocus::read::kPictureKindChoices)),
                              advanced(numberParameter("SCALE", tr("Metres for a pixel"), {}, 0)),
                              new QgsProcessingParameterFileDestination(
                                  "OUTPUT", tr("What was read"), "GeoPackage (*.gpkg)"),
                              new QgsProcessingParameterRasterDestination(
                                  "PROBABILITIES", tr("Probabilities"), {}, true, false)};
          },
          [] { return Outputs{new QgsProcessingOutputNumber("FEATURES", tr("Features read"))}; }};
}

AlgorithmDescription Algorithms::graphs() {
  return {"graphs", tr("Build area graphs"),
          tr("Cuts square zones round the map's points of interest, or on a grid, and builds the "
             "graph of the features in each. "
             "The GeoPackage has the layers zones, nodes and edges."),
          [] {
            return zoneParameters() +
                   Parameters{
                       new QgsProcessingParameterBoolean("GRID", tr("Take zones on a grid"), false),
                       new QgsProcessingParameterFileDestination("OUTPUT", tr("Graphs"),
                                                                 "GeoPackage (*.gpkg)")};
          },
          [] { return Outputs{new QgsProcessingOutputNumber("ZONES", tr("Zones"))}; }};
}

AlgorithmDescription Algorithms::train() {
  return {
      "train", tr("Train a model of areas"),
      tr("Trains a network that recognises an area in another map. With one date, change is "
         "simulated; "
         "with two, it learns from the real change between them. It may take several minutes."),
      [] {
        return zoneParameters() +
               Parameters{
                   new ChoiceParameter("NETWORK", tr("Network"), jobs::kTrainedNetworkChoices),
                   countParameter("EPOCHS", tr("Epochs"), 1),
                   advanced(countParameter("PAIRS", tr("Pairs in an epoch"), 2)),
                   new QgsProcessingParameterFileDestination("OUTPUT", tr("Model"),
                                                             "Model (*.model)")};
      },
      [] { return Outputs{new QgsProcessingOutputNumber("MAP", tr("map@5 on zones set aside"))}; }};
}

AlgorithmDescription Algorithms::align() {
  return {"align", tr("Align a sketch map"),
          tr("Pairs the features of a sketch with those of metric layers, and bends the sketch "
             "onto them. Give the sketch as layers, "
             "or as a file such as an SVG. Pins are pairs that you know, written as s1=m7 and "
             "separated by commas; put one in double quotes if it holds a comma."),
          [] {
            return Parameters{
                optional(layersParameter("SKETCH", tr("Layers of the sketch"))),
                optional(new QgsProcessingParameterFile("SKETCH_FILE", tr("File of the sketch"))),
                layersParameter("METRIC", tr("Metric layers")),
                optional(new QgsProcessingParameterString("PINS", tr("Pins"))),
                coordinatesParameter("SKETCH_COORDINATES", tr("Coordinates of the sketch")),
                coordinatesParameter("METRIC_COORDINATES", tr("Coordinates of the map")),
                advanced(new ChoiceParameter("METHOD", tr("Method"), sketch::kMethodChoices)),
                new QgsProcessingParameterFileDestination("OUTPUT", tr("Aligned sketch"),
                                                          "GeoPackage (*.gpkg)"),
                extraFile("TABLE", tr("Table of matches"), "CSV (*.csv)")};
          },
          [] { return Outputs{new QgsProcessingOutputString("SUMMARY", tr("Summary"))}; }};
}

}  // namespace relocus::plugin
