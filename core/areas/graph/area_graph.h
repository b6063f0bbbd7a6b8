#pragma once

#include <optional>
#include <vector>

#include "core/areas/graph/neighbours.h"
#include "core/geo/feature.h"
#include "core/geo/rectangle.h"

namespace relocus::areas {

/// Labels are below this. Those of graphs that are built here are the values of FeatureClass, from
/// kRiver (1) to kAirport (14).
inline constexpr int kNodeLabelCount = 15;

/// The one of the paper's fourteen classes that takes in a class; none if it makes no node.
std::optional<FeatureClass> NodeClassOf(FeatureClass feature_class);

/// A building or ground, or a stretch of road, river or railway between two junctions.
struct AreaNode {
  int label = 0;
  /// Its perimeter, or a line's length, over the perimeter of the zone.
  float perimeter = 0;
  /// Width over length of its smallest rectangle; 1 for a point.
  float eccentricity = 1;

  // The rest is set only if the graph HasGeometry.

  GroundPoint centroid;
  TurnedRectangle rectangle;
  double area = 0;
  /// Whether it runs on past GraphOptions::Reach, and is cut there.
  bool is_cut = false;
  /// The part of the feature that the node stands for.
  Feature<GroundSpace> feature;

  FeatureClass Class() const { return static_cast<FeatureClass>(label); }
  bool IsLine() const { return feature.shape.kind == ShapeKind::kLine; }
};

/// Undirected.
struct AreaEdge {
  int from = 0;
  int to = 0;
  /// The distance between the centroids over the side of the zone; 0 if it is not known.
  float length = 0;
};

struct GraphOptions {
  /// The side of the square zone, in metres.
  double size = 200;
  EdgeRule edge_rule = EdgeRule::kDelaunay;

  /// Throws if an option is out of range.
  void Check() const;
  /// The zone, about the origin.
  Box<GroundSpace> Window() const { return {{-size / 2, -size / 2}, {size / 2, size / 2}}; }

  /// How far lines are followed out of the zone.
  Box<GroundSpace> Reach() const { return Window().Grown(size / 4); }

  friend bool operator==(const GraphOptions&, const GraphOptions&) = default;
};

/// What lies in a zone, and what is next to what (GisGCN, sections 3.1 and 4.3).
struct AreaGraph {
  std::vector<AreaNode> nodes;
  std::vector<AreaEdge> edges;
  /// The side of the zone in metres; 0 for a graph that was read from TUDataset files.
  double size = 0;

  bool HasGeometry() const { return size > 0; }
  bool HasEdges() const { return !edges.empty() || nodes.size() < 2; }
};

/// The graph of the zone about the scene's origin; the scene should cover GraphOptions::Reach.
///
/// Each feature or stretch of line that touches the zone is a node, and is measured whole, as in
/// the paper's data. Only long stretches and vast grounds are cut. The order of the features makes
/// no difference.
AreaGraph BuildAreaGraph(Scene<GroundSpace> scene, const GraphOptions& options);

}  // namespace relocus::areas
