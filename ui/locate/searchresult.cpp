#include "ui/locate/searchresult.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

QImage thumbnailOf(const archive::Archive& archive, const jobs::ScanPlace& place,
                   const Box<PixelSpace>& marked) {
  QImage image(2 * kThumbnailSize, QImage::Format_RGB32);
  image.fill(QColor(245, 243, 236));
  const georef::Georeference fit(place.points, marked, {.model = fit::TransformModel::kSimilarity});
  if (!fit.IsSolved()) return image;
  const double zoom =
      0.9 * std::min(image.width() / marked.Size().x, image.height() / marked.Size().y);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  const auto draw = [&](const Shape<LonLatSpace>& shape, const QColor& color) {
    painter.setBrush(color);
    painter.setPen(shape.kind == ShapeKind::kLine ? QPen(color, 2) : QPen(Qt::NoPen));
    for (const Path<LonLatSpace>& path : shape.paths) {
      QPolygonF points;
      for (const LonLat vertex : path) {
        const Vec2 offset =
            zoom * (fit.ToPixel({vertex.x, vertex.y}).value_or(marked.Centre()) - marked.Centre());
        points << QRectF(image.rect()).center() + QPointF(offset.x, offset.y);
      }
      shape.kind == ShapeKind::kPolygon ? painter.drawPolygon(points)
                                        : painter.drawPolyline(points);
    }
  };
  const LocalFrame frame(fit.Place(marked.Centre()));
  const double reach = std::min(1500.0, fit.MetresPerPixel() * image.width() / zoom * 0.65);
  const auto source =
      std::ranges::find(archive.Sources(), place.source, &archive::SourceInfo::name) -
      archive.Sources().begin();
  for (const Feature<GroundSpace>& feature :
       archive.FeaturesIn(source, frame, {{-reach, -reach}, {reach, reach}})) {
    if (!HasRoof(feature.feature_class) && feature.shape.kind != ShapeKind::kLine) continue;
    draw(Transformed(feature.shape, [&](GroundPoint point) { return frame.ToLonLat(point); }),
         QColor(170, 170, 170));
  }
  for (const Shape<LonLatSpace>& shape : place.matched_shapes) draw(shape, colors::kGood);
  return image;
}

}  // namespace

SearchResult SearchResult::find(const archive::Archive& archive, const image::Scan* scan,
                                const Scene<PixelSpace>& marks, const Scene<PixelSpace>& struck,
                                const locate::LocateOptions& options, const Progress& progress) {
  SearchResult result{
      .search = scan != nullptr
                    ? jobs::LocateScan(archive, *scan, {marks}, struck, options, progress)
                    : jobs::LocateScan(archive, {marks}, options, progress),
      .isSearched = true};
  for (const jobs::ScanPlace& place : result.search.places) {
    progress.ThrowIfCancelled();
    const bool isOfPicture = scan != nullptr && place.matched_marks.empty();
    result.thumbnails.push_back(
        thumbnailOf(archive, place, isOfPicture ? scan->Bounds() : Bounds(marks).Grown(1)));
  }
  for (const Feature<PixelSpace>& mark : marks) result.markIds << toQString(mark.id);
  return result;
}

QJsonObject SearchResult::toJson() const {
  QJsonArray places;
  for (std::size_t i = 0; i < search.places.size(); ++i) {
    QBuffer png;
    thumbnails[i].save(&png, "PNG", 80);
    places.append(QJsonObject{{"place", placeToJson(search.places[i])},
                              {"thumbnail", QString::fromLatin1(png.data().toBase64())}});
  }
  return {{"certainty", static_cast<int>(search.status)},
          {"reason", toQString(search.failure.text)},
          {"advice", toQString(search.failure.advice)},
          {"places", places},
          {"searched", isSearched},
          {"marks", QJsonArray::fromStringList(markIds)}};
}

SearchResult SearchResult::fromJson(const QJsonObject& json) {
  SearchResult result;
  result.search.status =
      static_cast<jobs::ScanStatus>(std::clamp(json["certainty"].toInt(2), 0, 2));
  result.search.failure.text = json["reason"].toString().toStdString();
  result.search.failure.advice = json["advice"].toString().toStdString();
  result.markIds = json["marks"].toVariant().toStringList();
  result.isSearched = json["searched"].toBool(!result.markIds.isEmpty());
  for (const auto& value : json["places"].toArray()) {
    const QJsonObject entry = value.toObject();
    result.search.places.push_back(placeFromJson(entry["place"].toObject()));
    result.thumbnails.push_back(
        QImage::fromData(QByteArray::fromBase64(entry["thumbnail"].toString().toLatin1()), "PNG"));
  }
  return result;
}

QJsonObject placeToJson(const jobs::ScanPlace& place) {
  return QJsonDocument::fromJson(QByteArray::fromStdString(place.ToJson())).object();
}

jobs::ScanPlace placeFromJson(const QJsonObject& json) {
  return json.isEmpty() ? jobs::ScanPlace()
                        : jobs::ScanPlace::FromJson(
                              QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
}

}  // namespace relocus::ui
