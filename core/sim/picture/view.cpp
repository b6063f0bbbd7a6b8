#include "core/sim/picture/view.h"

#include "core/archive/segment.h"

namespace relocus::sim {

View RandomView(const archive::Archive& archive, cv::Size size, double metres_per_pixel, Dice& dice,
                landmarks::Family family) {
  const auto landmarks_of = [&](std::size_t source) {
    return archive.SegmentOf(source).Landmarks().landmarks[family].items;
  };
  std::vector<double> sums;
  sums.reserve(archive.Sources().size());
  double sum = 0;
  for (std::size_t i = 0; i < archive.Sources().size(); ++i)
    sums.push_back(sum += std::sqrt(landmarks_of(i).size()));
  if (sum == 0) throw Error("The archive has too few roads and roofs to make pictures of.");
  const auto source =
      static_cast<std::size_t>(std::ranges::upper_bound(sums, dice.Uniform(0, sum)) - sums.begin());
  const LocalFrame landmark(
      ToLonLat(landmarks_of(source)[dice.Below(landmarks_of(source).size())].at));
  const double stray = dice.Uniform(0, 0.3) * std::min(size.width, size.height) * metres_per_pixel;
  return {source, LocalFrame(landmark.ToLonLat(GroundPoint{} + stray * dice.Heading())), size,
          metres_per_pixel * dice.Heading()};
}

Scene<PixelSpace> SceneIn(const archive::Archive& archive, const View& view) {
  const Box<PixelSpace> picture =
      Box<PixelSpace>{{}, {1.0 * view.size.width, 1.0 * view.size.height}}.Grown(20);
  Box<GroundSpace> box;
  for (const PixelPoint corner : picture.Corners()) box.Extend(view.ToGround(corner));
  Scene<PixelSpace> scene = Transformed(archive.FeaturesIn(view.source, view.frame, box),
                                        [&](GroundPoint point) { return view.ToPixel(point); });
  std::erase_if(scene, [&](const Feature<PixelSpace>& feature) {
    return !picture.Intersects(Bounds(feature.shape));
  });
  return scene;
}

}  // namespace relocus::sim
