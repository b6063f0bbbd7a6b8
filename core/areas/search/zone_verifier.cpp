#include "core/areas/search/zone_verifier.h"

#include <Eigen/Cholesky>
#include <numbers>
#include <span>

#include "core/areas/model/anchors.h"
#include "core/base/error.h"

namespace relocus::areas {
namespace {

// Lengths are in metres.
constexpr double kLineStep = 10;
constexpr double kSearchRadius = 6;

constexpr std::size_t kSeedRoofs = 20;
constexpr std::size_t kSeedArms = 16;
constexpr std::size_t kQuickMarks = 48;
constexpr std::size_t kRefinedPoses = 4;

/// A building, ground or junction; a point along a line; or an arm, which is where a line leaves
/// its end.
struct Landmark {
  GroundPoint position;
  Vec2 direction;
  /// The logarithm of a roof's size; 0 for a junction.
  double size = 0;
  /// From 0 for a square to 1 for a line.
  double elongation = 0;
};

struct Landmarks {
  /// The largest first, and then the junctions.
  std::vector<Landmark> roofs;
  std::vector<Landmark> line_points;
  /// Those of the junctions of roads first.
  std::vector<Landmark> arms;
};

/// A turn about the origin, then a shift: the query from the zone.
struct ZonePose {
  Vec2 turn{1, 0};
  Vec2 shift;

  Vec2 operator()(Vec2 v) const {
    return {turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y};
  }
  GroundPoint operator()(GroundPoint p) const {
    return GroundPoint{} + (*this)(p - GroundPoint{}) + shift;
  }
  GroundPoint Undone(GroundPoint p) const {
    const Vec2 offset = p - GroundPoint{} - shift;
    return {Dot(turn, offset), Cross(turn, offset)};
  }

  static ZonePose Laying(const Landmark& from, GroundPoint position, Vec2 direction) {
    ZonePose pose{{Dot(from.direction, direction), Cross(from.direction, direction)}};
    pose.shift = position - pose(from.position);
    return pose;
  }
};

void AddLinePoints(const Path<GroundSpace>& path, double step, Landmarks& marks) {
  double next = step / 2;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const double length = Distance(path[i - 1], path[i]);
    while (next < length) {
      const Vec2 direction = (path[i] - path[i - 1]) / length;
      marks.line_points.push_back({path[i - 1] + next * direction, direction});
      next += step;
    }
    next -= length;
  }
}

/// A zone with no junction of its own may have lines that start at one just outside.
void AddOuterArm(const Path<GroundSpace>& path, const GraphOptions& zone, Landmarks& marks) {
  if (zone.Window().Contains(path[0]) || !zone.Reach().Grown(-1e-3).Contains(path[0])) return;
  const auto far = std::ranges::find_if(path, [&](auto p) { return Distance(p, path[0]) > 30; });
  if (far != path.end())
    marks.arms.push_back({path[0], (*far - path[0]) / Distance(*far, path[0])});
}

/// Along the longer walls.
Vec2 WallDirection(const Anchor& anchor) {
  const Harmonic wall = std::polar(1.0, std::arg(anchor.walls) / 4);
  if ((anchor.axis * std::conj(wall * wall)).real() < 0) return {-wall.imag(), wall.real()};
  return {wall.real(), wall.imag()};
}

Landmarks LandmarksOf(const AreaGraph& graph, double line_step) {
  std::vector<Anchor> anchors = FindAnchors(graph);
  std::ranges::stable_sort(anchors, {}, [](const Anchor& anchor) {
    return std::tuple(-anchor.area, anchor.arms.size() < 3, anchor.minor);
  });
  Landmarks marks;
  for (const Anchor& anchor : anchors) {
    if (!anchor.is_cut && (anchor.area > 0 || anchor.arms.size() > 2)) {
      const double size = anchor.area > 0 ? std::log(5 + std::sqrt(anchor.area)) : 0;
      marks.roofs.push_back({anchor.position, WallDirection(anchor), size, std::abs(anchor.axis)});
    }
    for (const auto& [near, far] : anchor.arms) {
      if (Norm(far) > 15) marks.arms.push_back({anchor.position, far / Norm(far)});
    }
  }
  for (const AreaNode& node : graph.nodes) {
    if (!node.IsLine()) continue;
    const Path<GroundSpace>& path = node.feature.shape.paths[0];
    AddLinePoints(path, line_step, marks);
    AddOuterArm(path, GraphOptions{graph.size}, marks);
    AddOuterArm({path.rbegin(), path.rend()}, GraphOptions{graph.size}, marks);
  }
  return marks;
}

std::span<const Landmark> FirstOf(const std::vector<Landmark>& marks, std::size_t count) {
  return std::span(marks).first(std::min(count, marks.size()));
}

/// Up to `count` of the marks, evenly spread.
std::vector<Landmark> Thinned(const std::vector<Landmark>& marks, std::size_t count) {
  std::vector<Landmark> some;
  for (std::size_t i = 0; i < marks.size(); i += 1 + marks.size() / count) some.push_back(marks[i]);
  return some;
}

/// For each cell of a square, the nearest mark within kSearchRadius.
class NearestMarks {
 public:
  NearestMarks(const std::vector<Landmark>& marks, double size)
      : marks_(marks),
        per_metre_(std::max(0.2, std::min(0.5, 500 / size))),
        half_(0.8 * size + 2 * kSearchRadius),
        side_(static_cast<int>(2 * half_ * per_metre_) + 2),
        cells_(static_cast<std::size_t>(side_) * side_, -1) {
    for (int i = 0; i < std::ssize(marks); ++i) Paint(i);
  }

  /// The mark's index, or -1.
  int At(GroundPoint point) const {
    if (std::abs(point.x) >= half_ || std::abs(point.y) >= half_) return -1;
    return cells_[Cell(point.y) * side_ + Cell(point.x)];
  }

 private:
  int Cell(double metres) const { return static_cast<int>((metres + half_) * per_metre_); }

  void Paint(int mark) {
    const GroundPoint at = marks_[mark].position;
    if (std::max(std::abs(at.x), std::abs(at.y)) >= half_ - kSearchRadius) return;
    for (int y = Cell(at.y - kSearchRadius); y <= Cell(at.y + kSearchRadius); ++y) {
      for (int x = Cell(at.x - kSearchRadius); x <= Cell(at.x + kSearchRadius); ++x) {
        const GroundPoint middle{(x + 0.5) / per_metre_ - half_, (y + 0.5) / per_metre_ - half_};
        int& owner = cells_[y * side_ + x];
        if (Distance(middle, at) <
            (owner < 0 ? kSearchRadius : Distance(middle, marks_[owner].position))) {
          owner = mark;
        }
      }
    }
  }

  const std::vector<Landmark>& marks_;
  double per_metre_;
  double half_;
  int side_;
  std::vector<int> cells_;
};

double Square(double value) { return value * value; }

double Bell(double value, double deviation) {
  return std::exp(-Square(value / deviation) / 2) / (std::sqrt(2 * std::numbers::pi) * deviation);
}

/// Cauchy's density, whose tails allow for the odd rebuilt house.
double WideBell(double value, double scale) {
  return 1 / (std::numbers::pi * scale * (1 + Square(value / scale)));
}

/// Per square metre, of a roof's counterpart lying so far away: copied, redrawn or extended.
double PlaceDensity(double gap) {
  const auto round = [gap](double deviation) { return Bell(gap, deviation) * Bell(0, deviation); };
  return 0.2 * round(0.4) + 0.6 * round(1.1) + 0.2 * round(3);
}

/// How much likelier the other's size, shape and direction are for a counterpart than by chance.
double Resemblance(const Landmark& own, const Landmark& other, Vec2 other_direction) {
  constexpr double kUsualSize = 2.7;
  if (own.size == 0 || other.size == 0) return own.size == other.size ? 2 : 0;
  const double growth = own.size - other.size;
  const double stretch = own.elongation - other.elongation;
  const double walls = Dot(own.direction, other_direction) * Cross(own.direction, other_direction);
  const double outline = 0.15 * WideBell(growth, 0.003) * WideBell(stretch, 0.01) +
                         0.85 * WideBell(growth, 0.04) * WideBell(stretch, 0.08);
  return outline / (1.2 * WideBell(own.size - kUsualSize, 0.2)) * (0.3 + 0.4 * Bell(walls, 0.06));
}

}  // namespace

class ZoneVerifier::Query {
 public:
  explicit Query(const AreaGraph& graph)
      : size_(graph.size),
        marks_(LandmarksOf(graph, kLineStep)),
        roofs_(marks_.roofs, size_),
        lines_(marks_.line_points, size_) {}

  ZoneFit Fit(const AreaGraph& graph) const {
    const Landmarks zone = LandmarksOf(graph, kLineStep / 2);
    const Landmarks few{Thinned(zone.roofs, kQuickMarks), Thinned(zone.line_points, kQuickMarks)};
    std::vector<std::pair<double, ZonePose>> poses;
    ForEachPose(zone, [&](const ZonePose& pose) {
      if (Norm(pose.shift) < 0.6 * size_) poses.emplace_back(QuickScore(few, pose), pose);
    });
    const auto end = poses.begin() + std::min<std::ptrdiff_t>(kRefinedPoses, std::ssize(poses));
    std::ranges::partial_sort(poses, end, std::greater(), [](auto& entry) { return entry.first; });
    ZoneFit best;
    for (auto& [score, pose] : std::span(poses.begin(), end)) {
      for (const double deviation : {3.0, 2.0, 1.5}) pose = Refined(zone, pose, deviation);
      if (const double evidence = Evidence(zone, pose); evidence > best.evidence) {
        best = {evidence, std::max(0.0, 1 - std::abs(pose.shift.x) / size_) *
                              std::max(0.0, 1 - std::abs(pose.shift.y) / size_)};
      }
    }
    return best;
  }

 private:
  void ForEachPose(const Landmarks& zone, const auto& visit) const {
    for (const Landmark& own : FirstOf(marks_.roofs, kSeedRoofs)) {
      for (const Landmark& other : FirstOf(zone.roofs, 5 * kSeedRoofs)) {
        if (own.size == 0 || std::abs(own.size - other.size) > 0.13) continue;
        const Vec2 across{-own.direction.y, own.direction.x};
        visit(ZonePose::Laying(other, own.position, own.direction));
        visit(ZonePose::Laying(other, own.position, -own.direction));
        if (std::min(own.elongation, other.elongation) > 0.3) continue;
        visit(ZonePose::Laying(other, own.position, across));
        visit(ZonePose::Laying(other, own.position, -across));
      }
    }
    for (const Landmark& own : FirstOf(marks_.arms, kSeedArms)) {
      for (const Landmark& other : FirstOf(zone.arms, 5 * kSeedArms)) {
        visit(ZonePose::Laying(other, own.position, own.direction));
      }
    }
  }

  /// Calls `visit(index, other, position)` for each roof of the zone that comes near one of ours.
  void ForEachRoofPair(const Landmarks& zone, const ZonePose& pose, const auto& visit) const {
    for (const Landmark& other : zone.roofs) {
      const GroundPoint position = pose(other.position);
      if (const int i = roofs_.At(position); i >= 0) visit(i, other, position);
    }
  }

  /// Calls `visit(index, position, gap)` for each point of a line that runs beside one of ours.
  void ForEachLinePair(const Landmarks& zone, const ZonePose& pose, const auto& visit) const {
    for (const Landmark& other : zone.line_points) {
      const GroundPoint position = pose(other.position);
      const int i = lines_.At(position);
      if (i < 0) continue;
      const Landmark& own = marks_.line_points[i];
      if (std::abs(Cross(own.direction, pose(other.direction))) > 0.3) continue;
      visit(i, position, Cross(own.direction, own.position - position));
    }
  }

  double QuickScore(const Landmarks& zone, const ZonePose& pose) const {
    double score = 0;
    ForEachRoofPair(zone, pose, [&](int i, const Landmark& other, GroundPoint position) {
      const Landmark& own = marks_.roofs[i];
      const Vec2 gap = own.position - position;
      score += 1 / (1 + Dot(gap, gap) / 12 + Square((own.size - other.size) / 0.12));
    });
    ForEachLinePair(zone, pose,
                    [&](int, GroundPoint, double gap) { score += 3 / (9 + gap * gap); });
    return score;
  }

  /// One step of Gauss-Newton, in which pairs much further apart than `deviation` hardly count.
  ZonePose Refined(const Landmarks& zone, const ZonePose& pose, double deviation) const {
    Eigen::Matrix3d normal = Eigen::Vector3d(10, 0.01, 0.01).asDiagonal();
    Eigen::Vector3d gradient = Eigen::Vector3d::Zero();
    const auto pull = [&](GroundPoint position, Vec2 way, double gap, double weight) {
      const Eigen::Vector3d row(Cross(position - GroundPoint{}, way), way.x, way.y);
      normal += weight * row * row.transpose();
      gradient += weight * gap * row;
    };
    ForEachRoofPair(zone, pose, [&](int i, const Landmark& other, GroundPoint position) {
      const Landmark& own = marks_.roofs[i];
      const Vec2 gap = own.position - position;
      const double weight =
          1 / (1 + Dot(gap, gap) / Square(deviation) + Square((own.size - other.size) / 0.12));
      pull(position, {1, 0}, gap.x, weight);
      pull(position, {0, 1}, gap.y, weight);
    });
    ForEachLinePair(zone, pose, [&](int i, GroundPoint position, double gap) {
      const Vec2 along = marks_.line_points[i].direction;
      pull(position, {-along.y, along.x}, gap, 0.2 / (1 + Square(gap / deviation)));
    });
    const Eigen::Vector3d step = normal.ldlt().solve(gradient);
    const ZonePose change{{std::cos(step[0]), std::sin(step[0])}, {step[1], step[2]}};
    return {change(pose.turn), change(pose.shift) + change.shift};
  }

  double Evidence(const Landmarks& zone, const ZonePose& pose) const {
    // Buildings stand together, so chance is reckoned on no less than a village's density.
    const double roof_density = std::max(std::ssize(zone.roofs) / Square(size_), 1e-3);
    std::vector<double> roof_ratios(marks_.roofs.size());
    ForEachRoofPair(zone, pose, [&](int i, const Landmark& other, GroundPoint position) {
      const Landmark& own = marks_.roofs[i];
      const double ratio = PlaceDensity(Distance(own.position, position)) / roof_density *
                           Resemblance(own, other, pose(other.direction));
      roof_ratios[i] = std::max(roof_ratios[i], ratio);
    });
    std::vector<double> line_ratios(marks_.line_points.size());
    ForEachLinePair(zone, pose, [&](int i, GroundPoint, double gap) {
      line_ratios[i] = std::max(line_ratios[i], 20 * Bell(gap, 0.4) + 50 * Bell(gap, 2));
    });
    // The points of one line say nearly the same, so each counts for a part only.
    return Tally(marks_.roofs, roof_ratios, pose, 0.6) +
           0.22 * Tally(marks_.line_points, line_ratios, pose, zone.line_points.empty() ? 0 : 0.85);
  }

  /// `survival` is the probability that a mark has a counterpart in a zone of the same place.
  double Tally(const std::vector<Landmark>& marks, const std::vector<double>& ratios,
               const ZonePose& pose, double survival) const {
    double sum = 0;
    for (std::size_t i = 0; i < marks.size(); ++i) {
      const GroundPoint there = pose.Undone(marks[i].position);
      const bool is_outside = std::max(std::abs(there.x), std::abs(there.y)) > size_ / 2;
      if (is_outside && ratios[i] < 1) continue;
      sum += std::log(1 - survival + survival * ratios[i]);
    }
    return sum;
  }

  double size_;
  Landmarks marks_;
  NearestMarks roofs_;
  NearestMarks lines_;
};

ZoneVerifier::ZoneVerifier(const AreaGraph& query) {
  if (!query.HasGeometry())
    throw Error("Verification needs coordinates, which TUDataset files lack.");
  query_ = std::make_unique<Query>(query);
}

ZoneVerifier::~ZoneVerifier() = default;

ZoneFit ZoneVerifier::Fit(const AreaGraph& zone) const {
  return zone.HasGeometry() ? query_->Fit(zone) : ZoneFit{};
}

}  // namespace relocus::areas
