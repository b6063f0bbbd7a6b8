#include "core/geo/line_network.h"

#include <numeric>

#include "core/base/disjoint_sets.h"
#include "core/geo/point_index.h"

namespace relocus::inline geo {
namespace {

using Lines = std::vector<LineNetwork::Line>;

/// The places at which lines are cut, in groups that become junctions.
class Cuts : public DisjointSets {
 public:
  struct Cut {
    double fraction = 0;
    int id = 0;
  };

  explicit Cuts(const Lines& lines) : by_line_(lines.size()) {
    for (int line = 0; line < Count(lines); ++line) {
      Add(line, 0);
      Add(line, 1);
    }
  }

  static int EndOf(int line, int end) { return 2 * line + end; }

  int Add(int line, double fraction) {
    by_line_[line].push_back({fraction, Size()});
    return DisjointSets::Add();
  }

  const std::vector<Cut>& Along(int line) {
    std::ranges::sort(by_line_[line], {}, &Cut::fraction);
    return by_line_[line];
  }

 private:
  std::vector<std::vector<Cut>> by_line_;
};

/// The gap or overshoot that still counts as a junction.
double SnapTolerance(const Lines& lines) {
  std::vector<double> lengths;
  lengths.reserve(lines.size());
  for (const auto& line : lines) lengths.push_back(line.curve.Length());
  std::ranges::sort(lengths);
  return std::min(0.04 * lengths[lengths.size() / 2], 0.025);
}

struct Segment {
  int line = 0;
  int vertex = 0;  ///< That of its start.
};

double FractionOn(const Polyline& curve, int vertex, double share) {
  return std::lerp(curve.FractionOfVertex(vertex), curve.FractionOfVertex(vertex + 1), share);
}

void CutAtCrossing(const Lines& lines, Segment a, Segment b, Cuts& cuts) {
  const Polyline& first = lines[a.line].curve;
  const Polyline& second = lines[b.line].curve;
  const Complexd along_a = first.Points()[a.vertex + 1] - first.Points()[a.vertex];
  const Complexd along_b = second.Points()[b.vertex + 1] - second.Points()[b.vertex];
  const Complexd between = second.Points()[b.vertex] - first.Points()[a.vertex];
  const double area = Cross(along_a, along_b);
  if (Square(area) < 1e-12 * std::norm(along_a) * std::norm(along_b)) return;
  const double share_a = Cross(between, along_b) / area;
  const double share_b = Cross(between, along_a) / area;
  constexpr double kReach = 0.5 + 1e-9;
  if (std::abs(share_a - 0.5) > kReach || std::abs(share_b - 0.5) > kReach) return;
  const int cut = cuts.Add(a.line, FractionOn(first, a.vertex, share_a));
  cuts.Join(cut, cuts.Add(b.line, FractionOn(second, b.vertex, share_b)));
}

/// The line that comes nearest to the end of another.
struct Landing {
  int line = kNone;
  Polyline::Foot foot;
};

/// If segment `a` holds an end of its line, ties that end to the line of `b` where they all but
/// touch, and notes the nearest line of all. `landings` are by Cuts::EndOf.
void SnapEnds(const Lines& lines, Segment a, Segment b, double tolerance, Cuts& cuts,
              std::vector<Landing>& landings) {
  const std::vector<Complexd>& points = lines[a.line].curve.Points();
  for (const int end : {0, 1}) {
    if (a.vertex != (end == 0 ? 0 : Count(points) - 2)) continue;
    const Polyline::Foot foot = lines[b.line].curve.Nearest(points[a.vertex + end]);
    if (foot.distance <= tolerance)
      cuts.Join(Cuts::EndOf(a.line, end), cuts.Add(b.line, foot.fraction));
    Landing& landing = landings[Cuts::EndOf(a.line, end)];
    if (landing.line == kNone || foot.distance < landing.foot.distance) landing = {b.line, foot};
  }
}

/// A short line is drawn with more care.
double ShakeOf(const LineNetwork::Line& line, double shake) {
  return std::min(shake, line.curve.Length() / 4);
}

Cuts FindCuts(const Lines& lines, double tolerance, double shake) {
  Cuts cuts(lines);
  std::vector<Landing> landings(2 * lines.size());
  std::vector<Segment> segments;
  std::vector<Box<DrawingSpace>> boxes;
  for (int line = 0; line < Count(lines); ++line) {
    const std::vector<Complexd>& points = lines[line].curve.Points();
    if (Norm(points.front() - points.back()) <= tolerance) {
      cuts.Join(Cuts::EndOf(line, 0), Cuts::EndOf(line, 1));
    }
    for (int vertex = 0; vertex + 1 < Count(points); ++vertex) {
      Box<DrawingSpace> box;
      box.Extend(ToPoint(points[vertex]));
      box.Extend(ToPoint(points[vertex + 1]));
      segments.push_back({line, vertex});
      boxes.push_back(box.Grown(std::max(tolerance, shake) / 2));
    }
  }
  ForEachOverlap(boxes, [&](int i, int j) {
    if (segments[i].line == segments[j].line) return;
    CutAtCrossing(lines, segments[i], segments[j], cuts);
    SnapEnds(lines, segments[i], segments[j], tolerance, cuts, landings);
    SnapEnds(lines, segments[j], segments[i], tolerance, cuts, landings);
  });
  for (int end = 0; end < Count(landings); ++end) {
    const auto [line, foot] = landings[end];
    if (line != kNone && foot.distance > tolerance &&
        foot.distance <= ShakeOf(lines[end / 2], shake)) {
      cuts.Join(end, cuts.Add(line, foot.fraction));
    }
  }
  return cuts;
}

/// A part of a line between two groups of cuts.
struct Piece {
  int line = 0;
  std::array<double, 2> fractions{};
  std::array<int, 2> groups{};
  bool is_used = false;
};

std::vector<Piece> CutIntoPieces(const Lines& lines, double tolerance, double shake, Cuts& cuts) {
  std::vector<Piece> pieces;
  for (int line = 0; line < Count(lines); ++line) {
    const auto& along = cuts.Along(line);
    for (std::size_t i = 1; i < along.size(); ++i) {
      const auto [from, first] = along[i - 1];
      const auto [to, second] = along[i];
      if ((to - from) * lines[line].curve.Length() <=
          std::max(tolerance, ShakeOf(lines[line], shake))) {
        cuts.Join(first, second);
      } else {
        pieces.push_back({line, {from, to}, {first, second}});
      }
    }
  }
  for (Piece& piece : pieces) {
    for (int& group : piece.groups) group = cuts.Find(group);
  }
  return pieces;
}

/// Strings pieces together into streets. Arms here are those of pieces.
class StreetJoiner {
 public:
  StreetJoiner(const Lines& lines, std::vector<Piece> pieces, int group_count, LineNetwork& graph)
      : lines_(lines),
        pieces_(std::move(pieces)),
        arms_(group_count),
        junction_of_group_(group_count, kNone),
        graph_(graph) {
    for (int piece = 0; piece < Count(pieces_); ++piece) {
      for (const int end : {0, 1}) arms_[pieces_[piece].groups[end]].push_back({piece, end});
    }
  }

  void JoinAll() {
    // What the first round leaves are rings with no junction.
    for (const bool takes_rings : {false, true}) {
      for (int group = 0; group < Count(arms_); ++group) {
        if (IsPassage(group) && !takes_rings) continue;
        for (const Arm arm : arms_[group]) {
          if (!pieces_[arm.street].is_used) AddStreet(arm);
        }
      }
    }
  }

 private:
  bool IsPassage(int group) const {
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
      street.curve.Add(lines_[piece.line].curve, piece.fractions[arm.end],
                       piece.fractions[1 - arm.end]);
      street.stretches.push_back({lines_[piece.line].feature, from, street.curve.Length()});
      group = piece.groups[1 - arm.end];
      if (!IsPassage(group)) break;
      arm = arms_[group][arms_[group][0] == arm.Reversed() ? 1 : 0];
    }
    for (Stretch& stretch : street.stretches) {
      stretch.from /= street.curve.Length();
      stretch.to /= street.curve.Length();
    }
    street.ends = {Attach(first_group, street, 0), Attach(group, street, 1)};
    graph_.streets.push_back(std::move(street));
  }

  int Attach(int group, const Street& street, int end) {
    int& junction = junction_of_group_[group];
    if (junction == kNone) {
      junction = Count(graph_.junctions);
      graph_.junctions.emplace_back();
    }
    Junction& place = graph_.junctions[junction];
    place.arms.push_back({Count(graph_.streets), end});
    place.at += (street.curve.At(end) - place.at) / static_cast<double>(place.arms.size());
    const Complexd heading = street.curve.At(end == 0 ? 0.3 : 0.7) - street.curve.At(end);
    graph_.headings.push_back(heading / std::max(Norm(heading), 1e-300));
    return junction;
  }

  const Lines& lines_;
  std::vector<Piece> pieces_;
  std::vector<std::vector<Arm>> arms_;
  std::vector<int> junction_of_group_;
  LineNetwork& graph_;
};

}  // namespace

LineNetwork::LineNetwork(const std::vector<Line>& lines, double shake) {
  if (lines.empty()) return;
  const double tolerance = SnapTolerance(lines);
  Cuts cuts = FindCuts(lines, tolerance, shake);
  StreetJoiner(lines, CutIntoPieces(lines, tolerance, shake, cuts), cuts.Size(), *this).JoinAll();
}

}  // namespace relocus::inline geo
