#pragma once

#include <string>
#include <vector>

#include "core/geo/feature.h"
#include "core/geo/line_network.h"

namespace relocus::sketch {

using PageShape = Shape<DrawingSpace>;

inline bool Holds(const std::vector<int>& list, int value) {
  return std::ranges::find(list, value) != list.end();
}

/// A place for a label or a link: half way along a line, else the centroid.
inline DrawingPoint MiddleOf(const PageShape& shape) {
  const bool is_line = shape.kind == ShapeKind::kLine;
  return is_line ? ToPoint(Polyline(shape.paths[0]).At(0.5)) : Centroid(shape);
}

/// What a feature is said to be. Both parts may be missing.
struct FeatureType {
  FeatureClass feature_class = FeatureClass::kUnknown;
  std::string word;  ///< Folded; only kept where there is no class.

  friend auto operator<=>(const FeatureType&, const FeatureType&) = default;
};

/// How well two types go together: 1 if they agree or one is missing, 0 if they exclude each other.
double Affinity(const FeatureType& a, const FeatureType& b);

/// A point or a polygon of a Layout, reduced to its moments.
struct LayoutLandmark {
  int feature = kNone;
  Complexd centre;
  double area = 0;
  double spread = 0;    ///< The mean of the squared distance from the centre.
  Complexd elongation;  ///< 0 for a disc, 1 in size for a needle, at twice the angle of its axis.
  std::vector<int> touching;  ///< The landmarks that share a border with it.
  bool is_parcel = false;     ///< By its type, or as one of a mosaic. Such are drawn true to size.
};

LayoutLandmark MakeLandmark(int feature, const PageShape& shape);

/// A sketch or a map, prepared for matching. Its page is centred on the convex hull of the
/// features and scaled to a radius of 1, so nothing later depends on the unit or the origin.
/// Features keep their indexes.
class Layout {
 public:
  enum class Role { kSketch, kMirroredSketch, kMap };

  struct Item {
    PageShape shape;
    Box<DrawingSpace> bounds;
    int type = 0;
    std::string name;        ///< Folded.
    bool is_sliver = false;  ///< A speck or a hairline left by vectorising. It takes no part.
    int landmark = kNone;

    bool IsLine() const { return shape.kind == ShapeKind::kLine; }
  };

  template <class Space>
  Layout(const Scene<Space>& scene, Role role) : is_mirrored_(role == Role::kMirroredSketch) {
    items_.reserve(scene.size());
    for (const auto& [id, name, type, feature_class, shape] : scene)
      Add(Transformed(shape, kRelabel<DrawingSpace>), feature_class, type, name);
    if (!items_.empty()) Prepare(role == Role::kMap);
  }

  template <class Space>
  Complexd ToPage(Point<Space> point) const {
    return Handed(ToComplexd(point) - origin_) / unit_;
  }
  template <class Space>
  Point<Space> FromPage(Complexd z) const {
    return ToPoint<Space>(origin_ + unit_ * Handed(z));
  }

  int Size() const { return Count(items_); }
  const Item& operator[](int feature) const { return items_[feature]; }
  const std::vector<Item>& Items() const { return items_; }
  const std::vector<FeatureType>& Types() const { return types_; }
  const FeatureType& TypeOf(int feature) const { return types_[items_[feature].type]; }
  const std::vector<LayoutLandmark>& Landmarks() const { return landmarks_; }
  double MedianArea() const { return median_area_; }

  /// Of all the lines of a map. A sketch's depends on the constraints, and belongs to the Problem.
  const LineNetwork& MapGraph() const { return map_graph_; }
  LineNetwork ConnectLines(const std::vector<bool>& takes_part, double max_gap) const;

  /// Those of the features that are of one kind, as one shape.
  PageShape Collect(const std::vector<int>& features, ShapeKind kind) const;
  /// The feature that a click on the page means: a point or line within `reach`, else the smallest
  /// polygon there; or kNone.
  int FeatureAt(Complexd at, double reach) const;

 private:
  void Add(PageShape shape, FeatureClass feature_class, const std::string& type,
           const std::string& name);
  Complexd Handed(Complexd z) const { return is_mirrored_ ? std::conj(z) : z; }
  void Prepare(bool is_map);
  void MoveToPage();
  void FindTouching(double tolerance);

  bool is_mirrored_;
  Complexd origin_;
  double unit_ = 1;
  std::vector<Item> items_;
  std::vector<FeatureType> types_;
  std::vector<LayoutLandmark> landmarks_;
  double median_area_ = 0;
  LineNetwork map_graph_;
};

}  // namespace relocus::sketch
