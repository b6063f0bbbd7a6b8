#include "core/train/reader/labelled_pictures.h"

#include <gdal_priv.h>
#include <opencv2/imgproc.hpp>

#include <set>

#include "core/base/text.h"
#include "core/image/scan.h"

namespace relocus::train {
namespace {

using image::ByteRaster;

cv::Mat4b ReadColours(const std::filesystem::path& path) {
  const image::Scan scan(path);
  image::RgbaImage pixels = scan.Render(scan.Bounds(), scan.Width(), scan.Height());
  return cv::Mat(pixels.height, pixels.width, CV_8UC4, pixels.bytes.data()).clone();
}

ByteRaster ReadMask(const std::filesystem::path& path, cv::Size size) {
  const io::GdalScope scope;
  const io::Dataset dataset = io::OpenDataset(ToUtf8(path), GDAL_OF_RASTER);
  ByteRaster mask(size);
  if (cv::Size(dataset->GetRasterXSize(), dataset->GetRasterYSize()) != size ||
      dataset->GetRasterBand(1)->RasterIO(GF_Read, 0, 0, size.width, size.height, mask.data,
                                          size.width, size.height, GDT_Byte, 0, 0) != CE_None) {
    throw Error("{} is no mask of its picture's size.", ToUtf8(path));
  }
  return mask;
}

}  // namespace

LabelledPictures::LabelledPictures(std::span<const LabelledFolder> folders, bool is_plan)
    : is_plan_(is_plan) {
  image::PrepareOpenCv();
  for (const LabelledFolder& folder : folders) {
    if (folder.is_plan == is_plan) AddFolder(folder);
  }
}

void LabelledPictures::AddFolder(const LabelledFolder& folder) {
  std::set<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path)) {
    if (entry.path().extension() == ".jpg") paths.insert(entry.path());
  }
  if (paths.empty()) throw Error("{} has no pictures named *.jpg.", ToUtf8(folder.path));

  const double metres = folder.metres_per_pixel;
  std::vector<double> weights;
  for (std::filesystem::path path : paths) {
    Tile tile{ReadColours(path), {}, metres, folder.labels};
    const ByteRaster mask = ReadMask(path.replace_extension(".png"), tile.colours.size());
    const ByteRaster roofs = mask == 1;
    ByteRaster roads = mask == 2;
    // A plan's mask has the whole width of each street.
    if (is_plan_)
      roads = image::Grown(image::Thinned(image::Blurred(roads, 2 / metres) > 127), 2.8 / metres);
    cv::merge(std::vector<cv::Mat>{roofs, sim::Rim(roofs, cvRound(1 / metres)), roads}, tile.truth);

    const double shown_share = cv::mean(mask > 0)[0] / 255;
    weights.push_back((shown_share + 0.01) * static_cast<double>(mask.total()));
    if (shown_share < 0.004 && folder.labels == Labels::kBoth) {
      ByteRaster grey;
      cv::cvtColor(tile.colours, grey, cv::COLOR_RGBA2GRAY);
      grounds_.emplace_back(image::Resized(grey, cv::Size2d(grey.size()) * metres));
    }
    tiles_.push_back(std::move(tile));
  }
  const double unit = folder.weight / cv::sum(weights)[0];
  for (const double weight : weights)
    weight_sums_.push_back((weight_sums_.empty() ? 0 : weight_sums_.back()) + unit * weight);
}

sim::PaintedPicture LabelledPictures::Crop(cv::Size size, double metres_per_pixel,
                                           sim::Dice& dice) const {
  const Tile& tile =
      tiles_[std::ranges::upper_bound(weight_sums_, dice.Uniform(0, weight_sums_.back())) -
             weight_sums_.begin()];
  const cv::Vec3d sensitivity(dice.LogUniform(0.1, 1), dice.LogUniform(0.1, 1),
                              dice.LogUniform(0.05, 1));
  const cv::Vec3d mix = sensitivity / cv::sum(sensitivity)[0];
  ByteRaster grey;
  cv::transform(tile.colours, grey, cv::Matx14d(mix[0], mix[1], mix[2], 0));
  const double step = metres_per_pixel / tile.metres_per_pixel;
  if (step > 1.3) grey = image::Blurred(grey, 0.35 * step);

  const Vec2 right = step * dice.Heading();
  const Vec2 down = dice.Uniform(0.9, 1.1) * LeftOf(right);
  const Vec2 origin = Vec2{dice.Uniform(0.2, 0.8) * grey.cols, dice.Uniform(0.2, 0.8) * grey.rows} -
                      size.width / 2.0 * right - size.height / 2.0 * down;
  const auto cropped = [&](const cv::Mat& raster) {
    cv::Mat crop;
    cv::warpAffine(raster, crop, cv::Matx23d(right.x, down.x, origin.x, right.y, down.y, origin.y),
                   size, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REFLECT);
    return crop;
  };
  sim::PaintedPicture picture{cropped(grey)};
  cv::split(cropped(tile.truth), picture.truth.data());
  picture.truth[read::kRailwayTheme] = ByteRaster(size, 0);
  picture.truth[read::kWaterTheme] = ByteRaster(size, 0);

  // Railways and water are not labelled, but they are rare. Touching roofs are not parted.
  const float roofs = tile.labels == Labels::kRoads ? 0 : 1;
  picture.weights = {roofs, 0.6F * roofs, tile.labels == Labels::kRoofs ? 0.0F : 1.0F, 0.03F,
                     0.03F};
  if (is_plan_) return picture;
  // Roads and roofs were of other stuff once, and other films saw them otherwise.
  for (const read::Theme theme : {read::kRoofTheme, read::kRoadTheme}) {
    if (dice.Chance(0.7)) continue;
    image::FloatRaster shares;
    const double gain =
        theme == read::kRoadTheme ? dice.Uniform(-0.25, 0.5) : dice.Uniform(-0.4, 0.2);
    image::Blurred(picture.truth[theme], 1.2).convertTo(shares, CV_32F, gain / 255);
    sim::Modulate(picture.grey, shares);
  }
  return picture;
}

}  // namespace relocus::train
