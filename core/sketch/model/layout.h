#pragma once

#include <string>
#include <vector>

#include "core/geo/feature.h"
#include "core/geo/line_network.h"
#include "core/sketch/model/plane.h"

namespace relocus::sketch {

/// What a feature is said to be. Both parts may be missing.
struct FeatureType {
  FeatureClass feature_class = FeatureClass::kUnknown;
  std::string word;  ///< Folded; only kept where there is no class.

  friend auto operator<=>(const FeatureType&, const FeatureType&) = default;
};

/// How well two types go together: 1 if they agree or one is missing, 0 if they exclude each other.
double Affinity(const FeatureType& a, const FeatureType& b);

/// A point or a polygon, reduced to its moments.
struct Landmark {
  int feature = kNone;
  Complexd centre;
  double area = 0;
  double spread = 0;    ///< The mean of the squared distance from the centre.
  Complexd elongation;  ///< 0 for a disc, 1 in size for a needle, at twice the angle of its axis.
  std::vector<int> touching;  ///< The landmarks that share a border with it.
};

Landmark MakeLandmark(int feature, const Shape<DrawingSpace>& shape);

/// A sketch or a map, prepared for matching. Its page is centred on the convex hull of the
/// features and scaled to a radius of 1, so nothing later depends on the unit or the origin.
/// Features keep their indexes.
class Layout {
 public:
  enum class Role { kSketch, kMirroredSketch, kMap };

  struct Item {
    Shape<DrawingSpace> shape;  ///< On the page.
    Box<DrawingSpace> bounds;
    int type = 0;
    std::string name;  ///< Folded.
    /// A speck or a hairline that vectorising has left in a sketch. It takes no part.
    bool is_sliver = false;
    int landmark = kNone;
  };

  template <class Space>
  Layout(const Scene<Space>& scene, Role role) : is_mirrored_(role == Role::kMirroredSketch) {
    items.reserve(scene.size());
    for (const Feature<Space>& feature : scene) {
      Add(Transformed(feature.shape, kRelabel<DrawingSpace>), feature.feature_class, feature.type,
          feature.name);
    }
    Prepare(role);
  }

  template <class Space>
  Complexd ToPage(Point<Space> point) const {
    return Handed(ToComplexd(point) - origin_) / unit_;
  }

  template <class Space>
  Point<Space> FromPage(Complexd z) const {
    const Complexd point = origin_ + unit_ * Handed(z);
    return {point.real(), point.imag()};
  }

  const FeatureType& TypeOf(int feature) const { return types[items[feature].type]; }

  /// Makes the graph of those lines for whose index the function is true. A map starts with all its
  /// lines, a sketch with none.
  void ConnectLines(const std::function<bool(int)>& takes_part, double shake);

  /// The feature that a click on the page means: a point or line within `reach`, else the smallest
  /// polygon there; or kNone.
  int FeatureAt(Complexd at, double reach) const;

  /// Whether a landmark is one of a mosaic, as parcels are. Such are drawn more true to size.
  bool IsTile(int landmark) const;

  std::vector<Item> items;
  std::vector<FeatureType> types;
  std::vector<Landmark> landmarks;
  double usual_area = 0;  ///< The median of the polygons.
  LineNetwork graph;

 private:
  void Add(Shape<DrawingSpace> shape, FeatureClass feature_class, const std::string& type,
           const std::string& name);
  Complexd Handed(Complexd z) const { return is_mirrored_ ? std::conj(z) : z; }
  void Prepare(Role role);
  void MoveToPage();
  void FindTouching(double tolerance);

  bool is_mirrored_;
  Complexd origin_;
  double unit_ = 1;
  bool is_mosaic_ = false;
};

}  // namespace relocus::sketch
