#pragma once

#include <string>
#include <vector>

#include "core/sketch/bend/bend.h"

namespace relocus::sketch {

/// A feature of the sketch or a repeat of one, as results list it.
struct ListedFeature {
  int feature = 0;  ///< Whose match it has.
  std::string id;
  std::string name;
  std::vector<io::FieldValue> values;
};

/// The features in their order, then the repeats.
std::vector<ListedFeature> ListedFeatures(const SketchData& sketch);

/// A confidence or the like, as results give it.
double Thousandths(double value);

/// The layers of a result, without those that would be empty:
///
/// - `sketch_polygons`, `sketch_lines`, `sketch_points`: the bent sketch with its attributes;
/// - `matched_polygons`, `matched_lines`, `matched_points`: the counterparts, with the attributes
///   of the sketch joined to them;
/// - `links`: a line from each bent feature to each of its counterparts;
/// - `matches`: the MatchTable.
std::vector<io::OutputLayer> ResultLayers(const Session& session, const Alignment& alignment,
                                          const Bend& bend);

/// A row for each pair, and one for each feature of the sketch that has no counterpart.
io::OutputLayer MatchTable(const Session& session, const Alignment& alignment);

/// The verdict's name in files: aligned, ambiguous, nowhere or unchecked.
std::string_view VerdictName(Verdict verdict);

/// Where a scan lies under a sketch: where the sketch's file says, else where its own georeference
/// does, else at one unit a pixel, with y running up or down as the sketch's does.
Box<DrawingSpace> PaperOf(const SketchData& sketch, const image::Scan& scan);

}  // namespace relocus::sketch
