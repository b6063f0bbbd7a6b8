#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/sketch/qualitative/calculi.h"

namespace relocus::sketch {

/// A qualitative constraint network: the relations between all features of a layout, in all
/// calculi.
///
/// Left and right depend on the direction of a line, which is an accident of drawing. So a line is
/// two nodes, one for each direction; a sketched line, in either one, then finds its like. Few
/// combinations of labels occur, so an edge only holds the number of its combination.
class ConstraintNetwork {
 public:
  struct Node {
    int feature = 0;
    bool is_reversed = false;
  };
  using Labels = std::array<std::uint8_t, kCalculusCount>;

  /// Slivers get no node.
  explicit ConstraintNetwork(const Layout& layout, const Progress& progress = {});

  const std::vector<Node>& Nodes() const { return nodes_; }
  const std::vector<Labels>& Combinations() const { return combinations_; }
  int CombinationOf(int from, int to) const { return edges_[from * nodes_.size() + to]; }

  /// The relation of one node to another. Between a line and a landmark, the side is always that of
  /// the landmark; between a mountain and another landmark, the sectors are around the mountain.
  int Label(Calculus calculus, int from, int to) const {
    return combinations_[CombinationOf(from, to)][static_cast<int>(calculus)];
  }

 private:
  std::vector<Node> nodes_;
  std::vector<Labels> combinations_;
  std::vector<std::uint16_t> edges_;
};

}  // namespace relocus::sketch
