#include "core/sim/sample.h"

#include <gdal_priv.h>

#include <map>
#include <random>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/geo/geos.h"
#include "core/georef/georeference_export.h"
#include "core/georef/points_file.h"

namespace relocus::sim {
namespace {

/// A number from 0 to 1 that belongs to the feature, the same in every photo.
double Hashed(const Feature<PixelSpace>& feature, const char* purpose) {
  return static_cast<double>(std::stoull(Digest(feature.id + purpose), nullptr, 16) % 1009) / 1009;
}

bool IsShownRoof(const Feature<PixelSpace>& feature) {
  return HasRoof(feature.feature_class) && Hashed(feature, "built") > 0.1;
}

Box<PixelSpace> FrameOf(const SampleView& view) {
  return {{0, 0}, {1.0 * view.width, 1.0 * view.height}};
}

Scene<PixelSpace> InView(const Scene<MapSpace>& town, const SampleView& view) {
  Scene<PixelSpace> scene = Transformed(
      town, [truth = view.MapFromPixel()](MapPoint point) { return truth.ToPixel(point); });
  std::erase_if(scene, [&](const Feature<PixelSpace>& feature) {
    return !Bounds(feature.shape).Intersects(FrameOf(view));
  });
  return scene;
}

/// Tones from 0, black, to 1.
class Print {
 public:
  explicit Print(const SampleView& view)
      : width_(view.width),
        height_(view.height),
        tones_(static_cast<std::size_t>(width_) * height_, 0.5F) {}

  void Fill(const Shape<PixelSpace>& polygon, double tone) {
    const Box<PixelSpace> box = Bounds(polygon);
    for (int y = std::max(0, static_cast<int>(box.min.y)); y < std::min<double>(height_, box.max.y);
         ++y) {
      std::vector<int> crossings;
      ForEachEdge(polygon, [&](PixelPoint a, PixelPoint b) {
        if ((a.y <= y + 0.5) == (b.y <= y + 0.5)) return;
        const double x = a.x + (y + 0.5 - a.y) / (b.y - a.y) * (b.x - a.x);
        crossings.push_back(static_cast<int>(std::clamp<double>(std::round(x), 0, width_)));
      });
      std::ranges::sort(crossings);
      for (std::size_t i = 1; i < crossings.size(); i += 2) {
        std::fill_n(tones_.begin() + y * width_ + crossings[i - 1], crossings[i] - crossings[i - 1],
                    static_cast<float>(tone));
      }
    }
  }

  void Stroke(const Shape<PixelSpace>& shape, double width, double tone) {
    ForEachEdge(shape, [&](PixelPoint a, PixelPoint b) {
      const Vec2 along = width / 2 / Distance(a, b) * (b - a);
      const Vec2 side = LeftOf(along);
      Fill(MakePolygon<PixelSpace>({a - along / 2 - side, b + along / 2 - side,
                                    b + along / 2 + side, a - along / 2 + side}),
           tone);
    });
  }

  /// Red, green and blue of the print after blur, grain, stains, faded edges and toning.
  std::vector<std::uint8_t> Aged() const {
    std::mt19937 random(1);
    std::vector<std::uint8_t> bytes;
    bytes.reserve(3 * tones_.size());
    const auto at = [&](int x, int y) {
      return tones_[std::clamp(y, 0, height_ - 1) * width_ + std::clamp(x, 0, width_ - 1)];
    };
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        const Vec2 off_centre{2.0 * x / width_ - 1, 2.0 * y / height_ - 1};
        double tone =
            (2 * at(x, y) + at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1)) / 6;
        tone += static_cast<double>(random() % 100) / 1400 +
                0.04 * std::sin(5 * off_centre.x + 3 * off_centre.y * off_centre.y);
        tone += (0.85 - tone) * 0.22 * SquaredNorm(off_centre);
        if (std::min({x, y, width_ - 1 - x, height_ - 1 - y}) < 12) tone = 0.97;
        for (const auto& [dark, light] :
             {std::pair(42, 250), std::pair(30, 238), std::pair(18, 208)}) {
          bytes.push_back(
              static_cast<std::uint8_t>(std::lerp(dark, light, std::clamp(tone, 0.0, 1.0))));
        }
      }
    }
    return bytes;
  }

 private:
  int width_;
  int height_;
  std::vector<float> tones_;
};

Print Render(const Scene<PixelSpace>& scene, const SampleView& view) {
  const double metre = 1 / view.metres_per_pixel;
  Print print(view);
  for (const Feature<PixelSpace>& feature : scene) {
    if (feature.feature_class != FeatureClass::kParcel) continue;
    print.Fill(feature.shape, 0.36 + 0.2 * Hashed(feature, "crop"));
    print.Stroke(feature.shape, 0.6 * metre, 0.3);
  }
  for (const auto& [feature_class, width, tone] :
       {std::tuple(FeatureClass::kRiver, 16, 0.12), std::tuple(FeatureClass::kRoad, 7, 0.74),
        std::tuple(FeatureClass::kRailway, 4, 0.2)}) {
    for (const Feature<PixelSpace>& feature : scene) {
      if (feature.feature_class == feature_class) print.Stroke(feature.shape, width * metre, tone);
    }
  }
  for (const Feature<PixelSpace>& feature : scene) {
    if (!IsShownRoof(feature)) continue;
    print.Fill(Transformed(feature.shape,
                           [&](PixelPoint point) { return point + metre * Vec2{1.5, 1.1}; }),
               0.08);
    print.Fill(feature.shape, 0.72 + 0.2 * Hashed(feature, "roof"));
  }
  print.Stroke(
      MakeLine<PixelSpace>({{0, 0.8 * view.height}, {0.22 * view.width, 1.0 * view.height}}), 2,
      0.95);  // A crease.
  return print;
}

void WriteTown(const Scene<MapSpace>& town, const std::filesystem::path& path) {
  const auto layer_of = [](const Feature<MapSpace>& feature) -> std::string {
    if (HasRoof(feature.feature_class)) return "buildings";
    if (feature.feature_class == FeatureClass::kParcel || feature.shape.kind != ShapeKind::kPolygon)
      return feature.type + "s";
    return "grounds";
  };
  std::map<std::string, Scene<MapSpace>> groups;
  for (const Feature<MapSpace>& feature : town) groups[layer_of(feature)].push_back(feature);
  std::vector<io::OutputLayer> layers;
  layers.reserve(groups.size());
  for (const auto& [name, features] : groups)
    layers.push_back(georef::LayerOfFeatures(name, SampleCrs(), features));
  io::WriteVectors(path, layers, io::IfExists::kFail);
}

void WriteTracedPhoto(const Scene<MapSpace>& town, const SampleView& view,
                      const std::filesystem::path& photo, const std::filesystem::path& tracing) {
  if (!std::filesystem::exists(photo)) WriteSamplePhoto(town, view, photo);
  if (std::filesystem::exists(tracing)) return;
  const auto features = Transformed(TraceSamplePhoto(town, view, 24, 3), [](PixelPoint pixel) {
    return image::kRowsNegated.ToMap(pixel);
  });
  io::WriteVectors(tracing, {georef::LayerOfFeatures("tracing", {}, features)},
                   io::IfExists::kFail);
}

}  // namespace

void WriteSamplePhoto(const Scene<MapSpace>& town, const SampleView& view,
                      const std::filesystem::path& path) {
  std::vector<std::uint8_t> bytes = Render(InView(town, view), view).Aged();
  const io::GdalScope scope;
  GDALDriverManager& drivers = *GetGDALDriverManager();
  io::OutputFile output(path, io::IfExists::kFail);
  const io::Dataset image(
      drivers.GetDriverByName("MEM")->Create("", view.width, view.height, 3, GDT_Byte, nullptr));
  const bool written =
      image->RasterIO(GF_Write, 0, 0, view.width, view.height, bytes.data(), view.width,
                      view.height, GDT_Byte, 3, nullptr, 3, 3L * view.width, 1) == CE_None &&
      io::Dataset(drivers.GetDriverByName("JPEG")->CreateCopy(
          ToUtf8(output.TemporaryPath()).c_str(), image.get(), FALSE, nullptr, nullptr, nullptr)) !=
          nullptr;
  if (!written) throw Error("Cannot write {}: {}", ToUtf8(path), io::LastGdalError());
  output.Commit();
}

Scene<PixelSpace> TraceSamplePhoto(const Scene<MapSpace>& town, const SampleView& view, int roofs,
                                   int roads) {
  const Box<PixelSpace> inner = FrameOf(view).Grown(-20);
  Scene<PixelSpace> scene = InView(town, view);
  // People trace outwards from the middle, and skip some.
  std::ranges::stable_sort(scene, {}, [&](const Feature<PixelSpace>& feature) {
    return Distance(Centroid(feature.shape), inner.Centre()) * (1 + 1.5 * Hashed(feature, "skip"));
  });
  const auto shake = [&](PixelPoint p) {
    return p + 0.4 / view.metres_per_pixel *
                   Vec2{std::sin(12.9 * p.x + 78.2 * p.y), std::sin(39.3 * p.x + 11.1 * p.y)};
  };
  Scene<PixelSpace> marks;
  for (const Feature<PixelSpace>& feature : scene) {
    const Box<PixelSpace> box = Bounds(feature.shape);
    const bool is_roof = IsShownRoof(feature) && inner.Covers(box) && roofs-- > 0;
    const bool is_road =
        feature.feature_class == FeatureClass::kRoad && inner.Contains(box.Centre()) && roads-- > 0;
    if (!is_roof && !is_road) continue;
    marks.push_back({.id = std::to_string(marks.size() + 1),
                     .feature_class = is_roof ? FeatureClass::kBuilding : FeatureClass::kRoad,
                     .shape = Transformed(Clipped(feature.shape, inner), shake)});
  }
  return marks;
}

Sample WriteSample(const std::filesystem::path& folder, const Progress& progress) {
  const Sample sample(folder);
  std::error_code error;
  std::filesystem::create_directories(sample.box, error);
  if (error) throw Error("Cannot write {}: {}", ToUtf8(folder), error.message());

  const Scene<MapSpace> town = GenerateTown();
  if (!std::filesystem::exists(sample.town)) WriteTown(town, sample.town);
  progress.Update(0.3);
  WriteTracedPhoto(town, kSampleView, sample.scan, sample.tracing);
  georef::ControlPoints truth{SampleCrs()};
  for (const PixelPoint corner : FrameOf(kSampleView).Corners())
    truth.points.push_back({corner, kSampleView.MapFromPixel().ToMap(corner)});
  if (!std::filesystem::exists(sample.truth))
    io::WriteFile(sample.truth, georef::FormatPoints({truth, FrameOf(kSampleView)}),
                  io::IfExists::kFail);

  for (std::size_t i = 0; i <= kSampleBox.size(); ++i) {
    progress.Update(0.6 + 0.1 * static_cast<double>(i));
    const std::string name = std::format("photo-{}", i + 1);
    WriteTracedPhoto(i < kSampleBox.size() ? town : GenerateTown(2),
                     kSampleBox[i % kSampleBox.size()], sample.box / (name + ".jpg"),
                     sample.box / (name + ".geojson"));
  }
  return sample;
}

}  // namespace relocus::sim
