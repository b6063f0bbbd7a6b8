// Writes a large map of clutter, to measure how locating scales. run.py calls it.
//
// Patches of real maps keep the look of towns. Each is stretched, sheared and bent so far that it
// is no longer its place, turned, and laid on a grid in the North Pacific.

#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include <iostream>
#include <numbers>
#include <random>

#include "core/archive/archive.h"
#include "core/archive/segment.h"
#include "core/base/text.h"
#include "core/io/crs.h"
#include "core/io/gdal.h"

namespace relocus {
namespace {

constexpr double kPatchReachM = 300;
constexpr double kPitchM = 1000;
constexpr int kColumns = 250;

/// Moves a patch's features. The ground is warped heavily; each outline moves with it, but keeps
/// its right angles and changes only its proportions.
class Warp {
 public:
  Warp(MapPoint destination, std::mt19937& random) : random_(random), destination_(destination) {}

  Shape<MapSpace> operator()(const Shape<GroundSpace>& shape) {
    if (shape.kind != ShapeKind::kPolygon)
      return Transformed(shape, [this](GroundPoint point) { return Place(Bent(point)); });
    const GroundPoint centre = Centroid(shape);
    const Vec2 wall = shape.paths[0][1] - shape.paths[0][0];
    const Vec2 along = wall / Norm(wall);
    const Vec2 turned = Bent(centre + along) - Bent(centre);
    const Vec2 x = Between(0.8, 1.25) / Norm(turned) * turned;
    const Vec2 y = Between(0.8, 1.25) / Norm(turned) * Vec2{-turned.y, turned.x};
    const Vec2 middle = Bent(centre) + Vec2{Between(-2, 2), Between(-2, 2)};
    return Transformed(shape, [&](GroundPoint point) {
      return Place(middle + Dot(along, point - centre) * x + Cross(along, point - centre) * y);
    });
  }

 private:
  double Between(double low, double high) {
    return std::uniform_real_distribution(low, high)(random_);
  }

  Vec2 Bent(GroundPoint point) const {
    return {stretch_ * point.x + shear_ * point.y + 14 * std::sin(point.y / 45 + phase_),
            point.y / stretch_ + 14 * std::sin(point.x / 55 + 2 * phase_)};
  }

  MapPoint Place(Vec2 at) const {
    return destination_ + Vec2{std::cos(heading_) * at.x - std::sin(heading_) * at.y,
                               std::sin(heading_) * at.x + std::cos(heading_) * at.y};
  }

  std::mt19937& random_;
  MapPoint destination_;
  double stretch_ = Between(1.1, 1.25);
  double shear_ = Between(-0.2, 0.2);
  double phase_ = Between(0, 2 * std::numbers::pi);
  double heading_ = Between(0, 2 * std::numbers::pi);
};

void WriteShape(OGRLayer& layer, FeatureClass feature_class, const Shape<MapSpace>& shape) {
  OGRLinearRing ring;
  for (const MapPoint point : shape.paths[0]) ring.addPoint(point.x, point.y);
  OGRFeature row(layer.GetLayerDefn());
  row.SetField(0, std::string(ClassName(feature_class)).c_str());
  if (shape.kind == ShapeKind::kPolygon) {
    OGRPolygon polygon;
    polygon.addRing(&ring);
    row.SetGeometry(&polygon);
  } else {
    OGRLineString line;
    line.addSubLineString(&ring);
    row.SetGeometry(&line);
  }
  if (layer.CreateFeature(&row) != OGRERR_NONE)
    throw Error("Cannot write the clutter: {}", io::LastGdalError());
}

void WriteClutter(const archive::Archive& maps, const char* path, std::size_t buildings,
                  unsigned seed) {
  const io::GdalScope scope;
  const io::Dataset file(
      GetGDALDriverManager()->GetDriverByName("GPKG")->Create(path, 0, 0, 0, GDT_Unknown, nullptr));
  if (!file) throw Error("Cannot write the clutter: {}", io::LastGdalError());
  // Each seed has a UTM zone of its own.
  const OGRSpatialReference crs = io::Crs(std::format("EPSG:{}", 32601 + seed % 8)).ToOgr();
  OGRLayer& layer =
      *file->CreateLayer("clutter", &crs, wkbUnknown, CPLStringList({"SPATIAL_INDEX=NO"}).List());
  const OGRFieldDefn type("type", OFTString);
  std::ignore = layer.CreateField(&type);
  std::ignore = file->StartTransaction();

  std::mt19937 random(seed);
  const Box<GroundSpace> box = Box<GroundSpace>{{}, {}}.Grown(kPatchReachM);
  for (std::size_t written = 0, patch = 0; written < buildings; ++patch) {
    const std::size_t source = random() % maps.Sources().size();
    const auto roofs = maps.SegmentOf(source).Landmarks().landmarks[landmarks::Family::kRoof].items;
    if (roofs.empty()) continue;
    const auto [row, column] = std::div(static_cast<int>(patch), kColumns);
    Warp warp({375'000 + kPitchM * column, 4'000'000 + kPitchM * row}, random);
    for (const Feature<GroundSpace>& feature :
         maps.FeaturesIn(source, LocalFrame(ToLonLat(roofs[random() % roofs.size()].at)), box)) {
      const bool is_roof =
          HasRoof(feature.feature_class) && feature.shape.kind == ShapeKind::kPolygon;
      const bool is_road =
          feature.feature_class == FeatureClass::kRoad && feature.shape.kind == ShapeKind::kLine;
      if (!(is_roof || is_road) || !box.Contains(Centroid(feature.shape))) continue;
      WriteShape(layer, feature.feature_class, warp(feature.shape));
      written += is_roof ? 1 : 0;
    }
  }
  if (file->CommitTransaction() != OGRERR_NONE)
    throw Error("Cannot write the clutter: {}", io::LastGdalError());
}

}  // namespace
}  // namespace relocus

int main(int argc, char** argv) {
  if (argc != 5) {
    std::cerr << "usage: locate_clutter ARCHIVE OUTPUT.gpkg BUILDINGS SEED\n";
    return 2;
  }
  using namespace relocus;
  WriteClutter(archive::Archive::Open(PathFromUtf8(argv[1])), argv[2], std::stoul(argv[3]),
               std::stoul(argv[4]));
}
