#include "ui/trace/markeditor.h"

#include <QInputDialog>
#include <QPainter>

#include "core/geo/geos.h"
#include "core/image/outline_tracer.h"
#include "ui/common/canvas.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

//! How near a click must be, in the view's pixels.
constexpr double kGrip = 7;

bool isLinear(FeatureClass featureClass) {
  using enum FeatureClass;
  constexpr std::array kLinear = {kRoad, kRiver, kRailway, kTrack, kPath, kBoundary};
  return std::ranges::find(kLinear, featureClass) != kLinear.end();
}

//! The first two points are one wall; the third lies on the opposite one.
Shape<PixelSpace> rectangleThrough(PixelPoint a, PixelPoint b, PixelPoint c) {
  const Vec2 wall = b - a;
  const Vec2 depth = Cross(wall, c - b) / Dot(wall, wall) * Vec2{-wall.y, wall.x};
  return MakePolygon(Path<PixelSpace>{a, b, b + depth, a + depth});
}

}  // namespace

QColor classColor(FeatureClass featureClass) {
  if (featureClass == FeatureClass::kRiver || featureClass == FeatureClass::kWater)
    return colors::kSkyBlue;
  if (featureClass == FeatureClass::kRailway) return colors::kPurple;
  if (isLinear(featureClass)) return colors::kVermilion;
  return HasRoof(featureClass) || featureClass == FeatureClass::kUnknown ? colors::kOrange
                                                                         : colors::kGreen;
}

MarkEditor::MarkEditor(MarkModel* marks, ScanView* view)
    : QObject(view), mMarks(marks), mView(view) {
  view->addLayer(this);
  connect(marks, &MarkModel::changed, this, [this] {
    mDrag.reset();
    select(mSelected < std::ssize(mMarks->scene()) ? mSelected : -1);
  });
  connect(view->image(), &ScanImage::opened, this, [this] { setTool(mTool); });
}

void MarkEditor::setTool(Tool tool) {
  mTool = tool;
  if (tool != Tool::Edit && tool != Tool::Line) mAreaTool = tool;
  mSketch.clear();
  mView->setCursor(tool == Tool::Edit || !mIsEnabled ? Qt::ArrowCursor : Qt::CrossCursor);
  select(-1);
}

FeatureClass MarkEditor::featureClass() const {
  if (mTool == Tool::Edit && mSelected >= 0) return mMarks->scene()[mSelected].feature_class;
  return mTool == Tool::Line ? mLineClass : mAreaClass;
}

void MarkEditor::setFeatureClass(FeatureClass featureClass) {
  if (mTool == Tool::Edit && mSelected >= 0) {
    mMarks->edit(tr("Change class"), [&](Scene<PixelSpace>& scene) {
      scene[mSelected].feature_class = featureClass;
      scene[mSelected].type.clear();
    });
    return;
  }
  (isLinear(featureClass) ? mLineClass : mAreaClass) = featureClass;
  const Tool suited = isLinear(featureClass) ? Tool::Line : mAreaTool;
  if (suited != mTool) setTool(suited);
  emit modeChanged();
}

void MarkEditor::select(int mark) {
  mSelected = mark;
  mView->update();
  emit modeChanged();
}

void MarkEditor::removeSelected() {
  const int mark = std::exchange(mSelected, -1);
  if (mark >= 0)
    mMarks->edit(tr("Delete mark"),
                 [mark](Scene<PixelSpace>& scene) { scene.erase(scene.begin() + mark); });
}

void MarkEditor::renameSelected() {
  const int mark = mSelected;
  bool accepted = false;
  const QString name =
      QInputDialog::getText(mView, tr("Name the Mark"), tr("Name"), QLineEdit::Normal,
                            toQString(mMarks->scene()[mark].name), &accepted);
  if (!accepted || mark != mSelected) return;
  mMarks->edit(tr("Name mark"),
               [&](Scene<PixelSpace>& scene) { scene[mark].name = name.toStdString(); });
}

void MarkEditor::setStyles(std::map<std::string, Style> styles) {
  mStyles = std::move(styles);
  mView->update();
}

void MarkEditor::setEnabled(bool enabled) {
  mIsEnabled = enabled;
  setTool(mTool);
}

int markNear(const Scene<PixelSpace>& marks, PixelPoint point, double zoom) {
  const QgsGeometry probe = QgsGeometry::fromPointXY({point.x, point.y});
  const double grip = kGrip / zoom;
  int best = -1;
  double smallest = std::numeric_limits<double>::infinity();
  for (int i = 0; i < std::ssize(marks); ++i) {
    const Shape<PixelSpace>& shape = marks[i].shape;
    if (!Bounds(shape).Grown(grip).Contains(point)) continue;
    // Of marks that lie over each other, the smaller could not be reached otherwise.
    const double distance = toGeometry(shape).distance(probe);
    if (distance <= grip && Area(shape) + distance < smallest) {
      smallest = Area(shape) + distance;
      best = i;
    }
  }
  return best;
}

void MarkEditor::add(Shape<PixelSpace> shape) {
  if (failureOf([&] { Repair(shape); }) || shape.IsEmpty()) return;
  const FeatureClass featureClass = shape.kind == ShapeKind::kLine ? mLineClass : mAreaClass;
  mMarks->edit(tr("Add mark"), [&](Scene<PixelSpace>& scene) {
    scene.push_back({.feature_class = featureClass, .shape = std::move(shape)});
  });
  select(static_cast<int>(mMarks->scene().size()) - 1);
}

void MarkEditor::addVertex(PixelPoint point) {
  const auto isNear = [&](PixelPoint vertex, double grip) {
    return Distance(vertex, point) * mView->zoom() < grip;
  };
  if (!mSketch.empty() && isNear(mSketch.back(), 2)) return;
  if (mTool == Tool::Rectangle && mSketch.size() == 2) {
    add(rectangleThrough(mSketch[0], mSketch[1], point));
    mSketch.clear();
  } else if (mTool == Tool::Polygon && mSketch.size() >= 3 && isNear(mSketch.front(), kGrip)) {
    finishSketch();
  } else {
    mSketch.push_back(point);
  }
}

bool MarkEditor::finishSketch() {
  const Path<PixelSpace> path = std::exchange(mSketch, {});
  if (mTool == Tool::Line && path.size() >= 2) add(MakeLine(path));
  if (mTool == Tool::Polygon && path.size() >= 3) add(MakePolygon(path));
  return !path.empty();
}

void MarkEditor::traceOutline(PixelPoint point) {
  // A runner for each click, so that a quick second click does not cancel the first.
  auto* runner = new TaskRunner(this, TaskRunner::Visibility::Hidden);
  connect(runner, &TaskRunner::failed, this, &MarkEditor::refused);
  connect(mView->image(), &ScanImage::opened, runner, &TaskRunner::cancel);
  const double reach =
      std::max(200.0, std::max(mView->width(), mView->height()) / mView->zoom() / 2);
  runner->run(
      tr("Tracing the outline"),
      [scan = mView->image()->scan(), point, reach](const Progress&) {
        return image::TraceOutline(*scan, point, reach);
      },
      [this](std::optional<Shape<PixelSpace>> outline) {
        if (outline) {
          // A second click inside the same outline selects it.
          const Scene<PixelSpace>& marks = mMarks->scene();
          const double area = Area(*outline);
          const auto known = std::ranges::find_if(marks, [&](const Feature<PixelSpace>& mark) {
            return std::abs(Area(mark.shape) - area) < 0.15 * area &&
                   Distance(Centroid(mark.shape), Centroid(*outline)) < 0.1 * std::sqrt(area);
          });
          known != marks.end() ? select(static_cast<int>(known - marks.begin()))
                               : add(std::move(*outline));
        } else {
          emit refused(
              tr("No closed outline lies round that spot. Draw it with the rectangle or polygon "
                 "tool."));
        }
      });
  connect(runner, &TaskRunner::busyChanged, runner, &QObject::deleteLater);
}

bool MarkEditor::click(PixelPoint point, Qt::MouseButton button) {
  if (!mIsEnabled) return false;
  mPointer = point;
  if (button == Qt::RightButton && finishSketch()) return true;
  if (mTool == Tool::Edit || button != Qt::LeftButton) {
    select(markAt(point));
  } else if (!mView->image()->scan()->Bounds().Contains(point)) {
    return false;
  } else if (mTool == Tool::Point) {
    add(MakePoint(point));
  } else if (mTool == Tool::Outline) {
    traceOutline(point);
  } else {
    addVertex(point);
  }
  return true;
}

bool MarkEditor::press(int key) {
  if (!mIsEnabled) return false;
  if (key == Qt::Key_Return || key == Qt::Key_Enter) return finishSketch();
  if (key == Qt::Key_Escape) {
    setTool(mTool);
  } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
    mSketch.empty() ? removeSelected() : mSketch.pop_back();
  } else if (key == Qt::Key_F2 && mSelected >= 0) {
    renameSelected();
  } else {
    return false;
  }
  return true;
}

bool MarkEditor::beginDrag(PixelPoint point) {
  if (!mIsEnabled || mTool != Tool::Edit) return false;
  select(markAt(point));
  if (mSelected < 0) return false;
  mDrag = Drag{point, std::nullopt, mMarks->scene()[mSelected].shape};
  double nearest = kGrip / mView->zoom();
  for (const Path<PixelSpace>& path : mDrag->shape.paths) {
    for (const PixelPoint vertex : path) {
      if (Distance(vertex, point) > nearest) continue;
      nearest = Distance(vertex, point);
      mDrag->vertex = vertex;
    }
  }
  return true;
}

void MarkEditor::drag(PixelPoint point, bool isFinal) {
  if (!mDrag || mSelected < 0) return;
  mDrag->shape = Transformed(mMarks->scene()[mSelected].shape, [&](PixelPoint vertex) {
    return mDrag->vertex.value_or(vertex) == vertex ? vertex + (point - mDrag->start) : vertex;
  });
  if (!isFinal) return;
  Shape<PixelSpace> shape = std::exchange(mDrag, std::nullopt)->shape;
  if (failureOf([&] { Repair(shape); }) || shape.IsEmpty()) return;
  mMarks->edit(tr("Move mark"),
               [&](Scene<PixelSpace>& scene) { scene[mSelected].shape = std::move(shape); });
}

void MarkEditor::paint(QPainter& painter) {
  for (int i = 0; i < std::ssize(mMarks->scene()); ++i) {
    const Feature<PixelSpace>& mark = mMarks->scene()[i];
    const auto found = mStyles.find(mark.id);
    const Style style =
        found != mStyles.end() ? found->second : Style{classColor(mark.feature_class)};
    const Shape<PixelSpace> shape =
        onScreen(i == mSelected && mDrag ? mDrag->shape : mark.shape, mView->viewFromScan());
    paintShape(painter, shape, i == mSelected ? colors::kSelected : style.color, style.line);
    if (i != mSelected || mTool != Tool::Edit) continue;
    for (const Path<PixelSpace>& path : shape.paths) {
      for (const PixelPoint vertex : path)
        paintShape(painter, MakePolygon(Box<PixelSpace>{vertex, vertex}.Grown(2.5)), Qt::white);
    }
  }
  paintSketch(painter);
}

void MarkEditor::paintSketch(QPainter& painter) const {
  if (mSketch.empty()) return;
  Path<PixelSpace> path = mSketch;
  path.push_back(mPointer);
  const bool isRectangle = mTool == Tool::Rectangle && path.size() == 3;
  if (mTool == Tool::Polygon) path.push_back(path.front());
  paintShape(painter,
             onScreen(isRectangle ? rectangleThrough(path[0], path[1], path[2]) : MakeLine(path),
                      mView->viewFromScan()),
             colors::kSelected);
}

}  // namespace relocus::ui
