#include "core/geo/line_network.h"

#include <cassert>

#include "core/base/disjoint_sets.h"
#include "core/geo/point_index.h"

namespace relocus::geo {
namespace {

using Lines = std::vector<LineNetwork::Line>;

/// A vertex of a line, or the segment that starts there.
struct Vertex {
  int line = 0;
  int index = 0;
  DrawingPoint at;
};

/// A part of a line between two groups of cuts.
struct Piece {
  int line = 0;
  std::array<double, 2> arcs{};
  std::array<int, 2> groups{};
  bool is_used = false;
};

/// Finds the places at which lines are cut, in groups that become junctions.
class Noder {
 public:
  /// The first cuts are the ends, so that of `end` of `line` is number 2 line + end.
  explicit Noder(const Lines& lines) : lines_(lines) {
    for (int line = 0; line < Count(lines); ++line) {
      Cut(line, 0);
      Cut(line, Curve(line).Length());
      int index = 0;
      for (const Complexd at : Curve(line).Points())
        vertices_.push_back({line, index++, ToPoint(at)});
    }
  }

  void JoinEqualVertices() {
    std::ranges::sort(vertices_, {}, &Vertex::at);
    for (std::size_t i = 1; i < vertices_.size(); ++i) {
      const Vertex a = vertices_[i - 1];
      const Vertex b = vertices_[i];
      if (a.at == b.at) groups_.Join(CutAt(a), CutAt(b));
    }
  }

  void Snap(const Snapping& snapping) {
    assert(snapping.tolerance >= 0 && snapping.relative_tolerance >= 0 && snapping.max_gap >= 0);
    std::vector<double> lengths(lines_.size());
    for (int line = 0; line < Count(lines_); ++line) lengths[line] = Curve(line).Length();
    tolerance_ = std::min(snapping.tolerance, snapping.relative_tolerance * Median(lengths));
    max_gap_ = snapping.max_gap;

    std::erase_if(vertices_, [&](Vertex vertex) { return vertex.index == LastIndex(vertex.line); });
    std::vector<Box<DrawingSpace>> boxes;
    boxes.reserve(vertices_.size());
    for (const Vertex segment : vertices_) {
      boxes.push_back(Box<DrawingSpace>::Of(segment.at, ToPoint(At(segment, 1)))
                          .Grown(std::max(tolerance_, max_gap_) / 2));
    }
    nearest_.resize(2 * lines_.size());
    ForEachOverlap(boxes, [&](int i, int j) {
      if (vertices_[i].line == vertices_[j].line) return;
      JoinIfCrossing(vertices_[i], vertices_[j]);
      SnapEnds(vertices_[i], vertices_[j].line);
      SnapEnds(vertices_[j], vertices_[i].line);
    });
    for (int end = 0; end < Count(nearest_); ++end) {
      const auto [other, distance, arc] = nearest_[end];
      if (distance > tolerance_ && distance <= Slack(end / 2)) groups_.Join(end, Cut(other, arc));
      const Polyline& own = Curve(end / 2);
      if (Norm(own.At(0) - own.At(1)) <= tolerance_) groups_.Join(end, end ^ 1);  // A ring.
    }
  }

  /// A piece that is no longer than its line's slack shrinks to a junction.
  std::vector<Piece> Pieces() {
    std::ranges::sort(cuts_);
    std::vector<Piece> pieces;
    for (std::size_t i = 1; i < cuts_.size(); ++i) {
      const auto [line, from, first] = cuts_[i - 1];
      const auto [next_line, to, second] = cuts_[i];
      if (line != next_line) continue;
      if (to - from <= Slack(line)) {
        groups_.Join(first, second);
      } else {
        pieces.push_back({line, {from, to}, {first, second}});
      }
    }
    for (Piece& piece : pieces) {
      for (int& group : piece.groups) group = groups_.Find(group);
    }
    return pieces;
  }

  int CutCount() const { return groups_.Size(); }

 private:
  /// Where another line comes nearest to an end.
  struct Approach {
    int line = kNone;
    double distance = std::numeric_limits<double>::infinity();
    double arc = 0;
  };

  const Polyline& Curve(int line) const { return lines_[line].curve; }
  int LastIndex(int line) const { return Count(Curve(line).Points()) - 1; }
  Complexd At(Vertex v, int ahead = 0) const { return Curve(v.line).Points()[v.index + ahead]; }
  double Arc(Vertex v, int ahead = 0) const { return Curve(v.line).ArcOfVertex(v.index + ahead); }
  double Slack(int line) const {
    return std::max(tolerance_, std::min(max_gap_, Curve(line).Length() / 4));
  }

  int Cut(int line, double arc) {
    cuts_.emplace_back(line, arc, groups_.Size());
    return groups_.Add();
  }

  int CutAt(Vertex vertex) {
    if (vertex.index == 0) return 2 * vertex.line;
    return vertex.index == LastIndex(vertex.line) ? 2 * vertex.line + 1
                                                  : Cut(vertex.line, Arc(vertex));
  }

  void JoinIfCrossing(Vertex a, Vertex b) {
    const auto shares = Intersection(At(b) - At(a), At(a, 1) - At(a), At(b, 1) - At(b), 1e-6);
    constexpr double kReach = 0.5 + 1e-9;
    if (!shares || std::abs(X(*shares) - 0.5) > kReach || std::abs(Y(*shares) - 0.5) > kReach)
      return;
    const int cut = Cut(a.line, std::lerp(Arc(a), Arc(a, 1), X(*shares)));
    groups_.Join(cut, Cut(b.line, std::lerp(Arc(b), Arc(b, 1), Y(*shares))));
  }

  /// Joins each end of a line that the segment holds to the other line if that is within the
  /// tolerance, and notes the nearest line of all.
  void SnapEnds(Vertex segment, int other) {
    for (const int end : {0, 1}) {
      if (segment.index + end != end * LastIndex(segment.line)) continue;
      const Polyline::Foot foot = Curve(other).Nearest(At(segment, end));
      const Approach approach{other, foot.distance, foot.fraction * Curve(other).Length()};
      const int cut = 2 * segment.line + end;
      if (approach.distance <= tolerance_) groups_.Join(cut, Cut(other, approach.arc));
      if (approach.distance < nearest_[cut].distance) nearest_[cut] = approach;
    }
  }

  const Lines& lines_;
  double tolerance_ = 0;
  double max_gap_ = 0;
  std::vector<Vertex> vertices_;
  std::vector<std::tuple<int, double, int>> cuts_;  ///< The line, the arc and the number of each.
  DisjointSets groups_;                             ///< Of the cuts.
  std::vector<Approach> nearest_;                   ///< For each end.
};

/// Merges pieces into streets. Arms here are those of pieces.
class PieceMerger {
 public:
  PieceMerger(const Lines& lines, std::vector<Piece> pieces, int group_count, LineNetwork& network)
      : lines_(lines),
        pieces_(std::move(pieces)),
        arms_(group_count),
        junction_of_group_(group_count, kNone),
        network_(network) {
    for (int piece = 0; piece < Count(pieces_); ++piece) {
      for (const int end : {0, 1}) arms_[pieces_[piece].groups[end]].push_back({piece, end});
    }
  }

  void MergeAll() {
    // What the first round leaves are rings with no junction.
    for (const bool takes_rings : {false, true}) {
      for (int group = 0; group < Count(arms_); ++group) {
        if (IsPseudoNode(group) && !takes_rings) continue;
        for (const Arm arm : arms_[group]) {
          if (!pieces_[arm.street].is_used) AddStreet(arm);
        }
      }
    }
  }

 private:
  /// Whether two pieces of one type merely continue each other there.
  bool IsPseudoNode(int group) const {
    const auto type = [&](int i) { return lines_[pieces_[arms_[group][i].street].line].type; };
    return arms_[group].size() == 2 && type(0) == type(1);
  }

  void AddStreet(Arm arm) {
    Street street;
    const int first_group = pieces_[arm.street].groups[arm.end];
    int group = first_group;
    while (!pieces_[arm.street].is_used) {
      Piece& piece = pieces_[arm.street];
      piece.is_used = true;
      const double from = street.stretches.empty() ? 0 : street.curve.Length();
      street.curve.AddArcs(lines_[piece.line].curve, piece.arcs[arm.end], piece.arcs[1 - arm.end]);
      street.stretches.push_back({lines_[piece.line].feature, from, street.curve.Length()});
      group = piece.groups[1 - arm.end];
      if (!IsPseudoNode(group)) break;
      arm = arms_[group][arms_[group][0] == arm.Reversed() ? 1 : 0];
    }
    for (Stretch& stretch : street.stretches) {
      stretch.from /= street.curve.Length();
      stretch.to /= street.curve.Length();
    }
    street.ends = {Attach(first_group, street, 0), Attach(group, street, 1)};
    network_.streets.push_back(std::move(street));
  }

  int Attach(int group, const Street& street, int end) {
    int& index = junction_of_group_[group];
    if (index == kNone) {
      index = Count(network_.junctions);
      network_.junctions.emplace_back().arms.reserve(arms_[group].size());
    }
    Junction& junction = network_.junctions[index];
    junction.arms.push_back({Count(network_.streets), end});
    junction.at += (street.curve.At(end) - junction.at) / static_cast<double>(junction.arms.size());
    network_.headings.push_back(
        Direction(street.curve.At(end == 0 ? 0.3 : 0.7) - street.curve.At(end)));
    return index;
  }

  const Lines& lines_;
  std::vector<Piece> pieces_;
  std::vector<std::vector<Arm>> arms_;
  std::vector<int> junction_of_group_;
  LineNetwork& network_;
};

}  // namespace

LineNetwork::LineNetwork(const std::vector<Line>& lines, std::optional<Snapping> snapping) {
  if (lines.empty()) return;
  Noder noder(lines);
  snapping ? noder.Snap(*snapping) : noder.JoinEqualVertices();
  PieceMerger(lines, noder.Pieces(), noder.CutCount(), *this).MergeAll();
}

}  // namespace relocus::geo
