#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/geo/feature_class.h"
#include "core/geo/shape.h"

namespace relocus::geo {

template <class Space>
struct Feature {
  std::string id;    ///< The source's `id` attribute, else its feature id.
  std::string name;  ///< May be empty.
  std::string type;  ///< The source's own word for what this is; may be empty.
  FeatureClass feature_class = FeatureClass::kUnknown;
  Shape<Space> shape;
};

template <class Space>
using Scene = std::vector<Feature<Space>>;

template <class Space>
using FeatureSink = std::function<void(Feature<Space>&&)>;

template <class From, class Function>
auto Transformed(const Feature<From>& feature, const Function& to_from_from) {
  return Feature<TargetSpace<From, Function>>{feature.id, feature.name, feature.type,
                                              feature.feature_class,
                                              Transformed(feature.shape, to_from_from)};
}

template <class From, class Function>
auto Transformed(const Scene<From>& scene, const Function& to_from_from) {
  Scene<TargetSpace<From, Function>> result;
  result.reserve(scene.size());
  for (const Feature<From>& feature : scene) result.push_back(Transformed(feature, to_from_from));
  return result;
}

template <class Space>
Box<Space> Bounds(const Scene<Space>& scene) {
  Box<Space> box;
  for (const Feature<Space>& feature : scene) box.Extend(Bounds(feature.shape));
  return box;
}

}  // namespace relocus::geo
