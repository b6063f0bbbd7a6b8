#include "core/sketch/bend/bend.h"

#include <ogr_geometry.h>

#include "core/geo/frame/wgs84.h"
#include "core/sketch/bend/paper_grid.h"

namespace relocus::sketch {
namespace {

constexpr double kRoughSmoothing = 1e-4;

PagePairs PairsOfTies(const Session& session, const Alignment& alignment) {
  PagePairs pairs;
  for (const Tie& tie : alignment.ties) {
    pairs.push_back({ToPoint(session.SketchLayout(alignment).ToPage(tie.sketch)),
                     ToPoint(session.MapLayout().ToPage(tie.map))});
  }
  return pairs;
}

std::optional<PageTransform> FitSpline(const PagePairs& pairs, double smoothing) {
  const auto spline = fit::FitModel(pairs, fit::TransformModel::kThinPlateSpline, smoothing);
  return spline ? spline : fit::FitModel(pairs, fit::TransformModel::kSimilarity);
}

/// The spline through the pairs, loosened around its folds until it has none within `page`.
std::optional<PageTransform> FitWithoutFolds(PagePairs pairs, double smoothing,
                                             const Box<DrawingSpace>& page,
                                             const Progress& progress) {
  constexpr int kRounds = 12;
  for (int round = 0; round < kRounds; ++round) {
    progress.ThrowIfCancelled();
    std::optional<PageTransform> bend = FitSpline(pairs, smoothing);
    if (!bend || bend->IsMirrored()) break;
    const std::vector<Box<DrawingSpace>> folds = bend->Folds(page);
    if (folds.empty()) return bend;
    for (auto& pair : pairs) {
      const auto is_near = [&](const auto& fold) {
        return Distance(fold.Centre(), pair.from) < 0.1 + 0.03 * round;
      };
      if (std::ranges::any_of(folds, is_near)) pair.weight /= 8;
    }
    smoothing *= 1.5;
  }
  const std::optional<PageTransform> affine = fit::FitModel(pairs, fit::TransformModel::kAffine);
  return affine && !affine->IsMirrored() ? affine
                                         : fit::FitModel(pairs, fit::TransformModel::kSimilarity);
}

/// Bends a geometry in place, with Z and M interpolated at the new vertices.
class GeometryBender : public OGRDefaultGeometryVisitor {
 public:
  GeometryBender(const Bend& bend, const SketchData& sketch) : bend_(bend), sketch_(sketch) {}

  using OGRDefaultGeometryVisitor::visit;
  void visit(OGRPoint* point) override { Move(*point, Drawn(*point)); }
  void visit(OGRLinearRing* ring) override { visit(static_cast<OGRLineString*>(ring)); }

  void visit(OGRLineString* line) override {
    std::vector<OGRPoint> source(line->getNumPoints());
    for (int i = 0; i < Count(source); ++i) line->getPoint(i, &source[i]);
    line->empty();
    const auto add = [&](OGRPoint point, DrawingPoint at) { line->addPoint(&Move(point, at)); };
    for (int i = 0; i < Count(source); ++i) {
      const DrawingPoint from = Drawn(source[i]);
      add(source[i], from);
      if (i + 1 == Count(source)) break;
      const OGRPoint& next = source[i + 1];
      for (const DrawingPoint drawn : bend_.Between(from, Drawn(next))) {
        const double share = Distance(from, drawn) / Distance(from, Drawn(next));
        OGRPoint point = source[i];
        if (point.Is3D() != 0) point.setZ(std::lerp(point.getZ(), next.getZ(), share));
        if (point.IsMeasured() != 0) point.setM(std::lerp(point.getM(), next.getM(), share));
        add(point, drawn);
      }
    }
  }

 private:
  DrawingPoint Drawn(const OGRPoint& point) const {
    return sketch_.FromSource({point.getX(), point.getY()});
  }

  /// In place, since GDAL's move assignment would leak the point's CRS.
  OGRPoint& Move(OGRPoint& point, DrawingPoint drawn) const {
    const MapPoint place = bend_(drawn);
    point.setX(place.x);
    point.setY(place.y);
    return point;
  }

  const Bend& bend_;
  const SketchData& sketch_;
};

}  // namespace

std::optional<PageTransform> RoughBend(const Session& session, const Alignment& alignment) {
  // The ties of the thesis's methods are mere centroids, and many are wrong.
  return FitSpline(PairsOfTies(session, alignment),
                   alignment.verdict == Verdict::kUnchecked ? 0.03 : kRoughSmoothing);
}

double HeadingOf(const Session& session, const Alignment& alignment) {
  const std::optional<PageTransform> rough = RoughBend(session, alignment);
  if (!rough) return 0;
  const auto [along_x, along_y] = rough->LinearPart();
  return std::atan2(along_x.y - along_y.x, along_x.x + along_y.y) / kRadiansPerDegree;
}

std::optional<Bend> Bend::Fit(const Session& session, const Alignment& alignment,
                              const Progress& progress) {
  std::optional<PageTransform> bend = RoughBend(session, alignment);
  if (!bend) return std::nullopt;
  PagePairs ties = PairsOfTies(session, alignment);
  for (auto& tie : ties) tie.to = (*bend)(tie.from);
  PagePairs pairs = ties;
  const double scale = std::sqrt(std::abs(bend->JacobianAt({}).Determinant()));
  const Layout& layout = session.SketchLayout(alignment);
  const OutlineIcp icp(layout, session.MapLayout(), alignment);
  for (int i = 0; i < Count(ties); ++i) ties[i].weight = alignment.ties[i].may_slide ? 0.02 : 1;
  // The outline of a parcel says more than its centre.
  std::erase_if(ties, [&](const auto& tie) { return icp.Surrounds(tie.from); });
  double smoothing = kRoughSmoothing;
  constexpr std::array kRounds = {std::pair(0.2, 1e-2), std::pair(0.15, 3e-3), std::pair(0.1, 1e-3),
                                  std::pair(0.07, 5e-4), std::pair(0.05, 2e-4)};
  for (const auto& [reach, stiffness] : kRounds) {
    progress.ThrowIfCancelled();
    if (icp.IsEmpty() || !bend) break;
    pairs = icp.Pairs(*bend, scale * reach, reach > 0.12);
    pairs.insert(pairs.end(), ties.begin(), ties.end());
    smoothing = stiffness;
    bend = FitSpline(pairs, smoothing);
  }
  Box<DrawingSpace> page;
  for (const Layout::Item& item : layout.Items()) page.Extend(item.bounds);
  bend = FitWithoutFolds(std::move(pairs), smoothing, page, progress);
  if (!bend) return std::nullopt;
  return Bend(session, layout, std::move(*bend));
}

Bend::Bend(const Session& session, const Layout& layout, PageTransform map_page_from_sketch_page)
    : session_(&session),
      layout_(&layout),
      map_page_from_sketch_page_(std::move(map_page_from_sketch_page)) {
  constexpr double kEdgesAcross = 100;
  for (const auto& feature : session.Sketch().features) {
    for (const auto& path : feature.shape.paths)
      vertices_.insert(vertices_.end(), path.begin(), path.end());
  }
  std::ranges::sort(vertices_);
  vertices_.erase(std::ranges::unique(vertices_).begin(), vertices_.end());
  longest_edge_ = Norm(Bounds(session.Sketch().features).Size()) / kEdgesAcross;
}

MapPoint Bend::operator()(DrawingPoint point) const {
  const DrawingPoint bent = map_page_from_sketch_page_(ToPoint(layout_->ToPage(point)));
  return session_->Plane().ToMap(session_->MapLayout().FromPage<GroundSpace>(ToComplexd(bent)));
}

std::optional<DrawingPoint> Bend::Inverse(MapPoint point) const {
  const Complexd bent = session_->MapLayout().ToPage(session_->Plane().ToGround(point));
  const std::optional<DrawingPoint> drawn = map_page_from_sketch_page_.Inverse(ToPoint(bent));
  if (!drawn) return std::nullopt;
  return layout_->FromPage<DrawingSpace>(ToComplexd(*drawn));
}

Path<DrawingSpace> Bend::Between(DrawingPoint from, DrawingPoint to) const {
  // Working from the lesser end gives both owners of a border the very same numbers.
  if (to < from) {
    Path<DrawingSpace> backwards = Between(to, from);
    std::ranges::reverse(backwards);
    return backwards;
  }
  const double tolerance = 1e-3 * longest_edge_;
  Path<DrawingSpace> stops;
  for (auto vertex = std::ranges::lower_bound(vertices_, from.x - tolerance, {}, &DrawingPoint::x);
       vertex != vertices_.end() && vertex->x <= to.x + tolerance; ++vertex) {
    const DrawingPoint foot = NearestOnSegment(*vertex, from, to);
    const bool is_inner = std::min(Distance(foot, from), Distance(foot, to)) > tolerance;
    if (is_inner && Distance(foot, *vertex) <= tolerance) stops.push_back(*vertex);
  }
  std::ranges::sort(stops, {}, [&](DrawingPoint stop) { return Distance(from, stop); });
  stops.push_back(to);

  Path<DrawingSpace> between;
  for (const DrawingPoint stop : stops) {
    const auto [low, high] = std::minmax(from, stop);
    const int parts = 1 + static_cast<int>(Distance(low, high) / longest_edge_);
    for (int i = 1; i < parts; ++i) {
      between.push_back(low +
                        (static_cast<double>(low == from ? i : parts - i) / parts) * (high - low));
    }
    between.push_back(stop);
    from = stop;
  }
  between.pop_back();
  return between;
}

std::shared_ptr<const OGRGeometry> Bend::BentGeometry(int feature) const {
  const SketchData& sketch = session_->Sketch();
  if (!sketch.rows[feature].geometry) return io::ShapeToOgr(BentShape(feature));
  const std::shared_ptr<OGRGeometry> geometry(sketch.rows[feature].geometry->clone());
  GeometryBender bender(*this, sketch);
  geometry->accept(&bender);
  geometry->assignSpatialReference(nullptr);
  return geometry;
}

Shape<MapSpace> Bend::BentShape(int feature) const {
  const Shape<DrawingSpace>& drawn = session_->Sketch().features[feature].shape;
  Shape<DrawingSpace> dense{drawn.kind, {}};
  for (const auto& path : drawn.paths) {
    Path<DrawingSpace>& own = dense.paths.emplace_back(1, path[0]);
    for (std::size_t i = 1; i < path.size(); ++i) {
      std::ranges::copy(Between(path[i - 1], path[i]), std::back_inserter(own));
      own.push_back(path[i]);
    }
  }
  return Transformed(dense, *this);
}

georef::PixelMapping Bend::MappingOf(const Box<DrawingSpace>& paper, Vec2 pixels) const {
  const auto grid = std::make_shared<const PaperGrid>(pixels, [&](Vec2 share) {
    return (*this)(DrawingPoint{paper.min.x + share.x * paper.Size().x,
                                paper.max.y - share.y * paper.Size().y});
  });
  return {session_->Map().crs, [grid](PixelPoint pixel) { return grid->ToMap(pixel); },
          [grid](MapPoint point) { return grid->ToPixel(point); }};
}

}  // namespace relocus::sketch
