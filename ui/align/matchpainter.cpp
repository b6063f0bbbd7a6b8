#include "ui/align/matchpainter.h"

#include <QPainterPath>

#include <numeric>

#include "ui/align/review.h"
#include "ui/common/canvas.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {

MatchPainter::MatchPainter(QPainter& painter, const AlignReview& review)
    : mPainter(painter), mReview(review) {
  painter.setRenderHint(QPainter::Antialiasing);
}

void MatchPainter::paint(const Shape<PixelSpace>& shape, const QPen& pen, const QColor& fill) {
  constexpr double kPointRadius = 5;
  // Dashing a line that runs far off the screen would take long.
  const QRectF screen = QRectF(mPainter.window()).adjusted(-2000, -2000, 2000, 2000);
  const QPainterPath path = toPainterPath(shape, kPointRadius);
  QPen own = pen;
  own.setJoinStyle(Qt::RoundJoin);
  if (!screen.contains(path.boundingRect().adjusted(-1, -1, 1, 1))) own.setStyle(Qt::SolidLine);
  mPainter.setPen(own);
  mPainter.setBrush(shape.kind == ShapeKind::kLine ? QBrush() : QBrush(fill));
  mPainter.drawPath(path);
}

void MatchPainter::paintMatch(int feature, const Shape<PixelSpace>& shape) {
  const sketch::Match& match = mReview.result()->alignment.matches[feature];
  const QColor color = match.map.empty() ? colors::kNeutral : mReview.result()->colors[feature];
  const double width = shape.kind == ShapeKind::kLine ? 3.5 : 1.5;
  paint(shape, QPen(color, width, match.IsDoubtful() ? Qt::DotLine : Qt::SolidLine),
        colors::withAlpha(color, match.IsDoubtful() || match.map.empty() ? 60 : 150));
}

void MatchPainter::paintBent(int feature, const Shape<PixelSpace>& shape) {
  const bool isOnlyDrawn = mReview.result()->alignment.matches[feature].map.empty();
  const double width = isOnlyDrawn ? 2.5 : 1;
  paint(shape, QPen(colors::withAlpha(Qt::white, 170), width + 1.5), Qt::transparent);
  paint(shape,
        QPen(Qt::black, width, shape.kind == ShapeKind::kPoint ? Qt::SolidLine : Qt::DashLine),
        Qt::transparent);
}

void MatchPainter::paintHighlight(const Shape<PixelSpace>& shape, bool isSelected) {
  paint(shape, QPen(Qt::black, isSelected ? 6 : 4.5), Qt::transparent);
  paint(shape, QPen(isSelected ? colors::kSelected : QColor(Qt::white), isSelected ? 4 : 2.5),
        Qt::transparent);
}

void MatchPainter::paintLabel(const QString& text, const Shape<PixelSpace>& shape) {
  if (shape.IsEmpty()) return;
  const DrawingPoint middle = sketch::MiddleOf(Transformed(shape, kRelabel<DrawingSpace>));
  QRectF box(QPointF(),
             QFontMetricsF(mPainter.font()).size(Qt::TextSingleLine, text) + QSizeF(4, -2));
  box.moveCenter({middle.x, middle.y - (shape.kind == ShapeKind::kPoint ? box.height() : 0)});
  if (std::ranges::any_of(mLabels, [&](const QRectF& other) { return other.intersects(box); }))
    return;
  mLabels << box.adjusted(-3, -3, 3, 3);
  mPainter.fillRect(box, colors::withAlpha(Qt::white, 170));
  mPainter.setPen(Qt::black);
  mPainter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

std::vector<int> MatchPainter::paintingOrder() const {
  const auto& items = mReview.result()->sketchLayout().Items();
  std::vector<int> order(items.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(), [&](int feature) {
    return std::pair(items[feature].shape.kind, Norm(items[feature].bounds.Size()));
  });
  return order;
}

std::vector<int> MatchPainter::labelOrder() const {
  std::vector<int> order = paintingOrder();
  std::ranges::stable_sort(order, std::greater(), [&](int feature) {
    const sketch::Match& match = mReview.result()->alignment.matches[feature];
    return std::tuple(feature == mReview.selected(), feature == mReview.hovered(),
                      match.IsDoubtful());
  });
  return order;
}

}  // namespace relocus::ui
