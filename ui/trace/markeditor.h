#pragma once

#include <QObject>
#include <map>
#include <optional>

#include "ui/trace/markmodel.h"
#include "ui/trace/scanview.h"

namespace relocus::ui {

QColor classColor(FeatureClass featureClass);

//! The index of the mark that a click hits in a view of that zoom, or -1.
int markNear(const Scene<PixelSpace>& marks, PixelPoint point, double zoom);

//! \brief Paints the marks of a scan, and draws and edits them with the mouse and keys.
class MarkEditor : public QObject, public ScanLayer {
  Q_OBJECT

 public:
  enum class Tool { Edit, Point, Rectangle, Polygon, Line, Outline };

  struct Style {
    QColor color;
    Qt::PenStyle line = Qt::SolidLine;
  };

  MarkEditor(MarkModel* marks, ScanView* view);

  Tool tool() const { return mTool; }
  void setTool(Tool tool);

  //! That of the selected mark while editing, else that of the next mark.
  FeatureClass featureClass() const;
  //! While editing, changes the selected mark. Otherwise takes a tool that suits the class.
  void setFeatureClass(FeatureClass featureClass);

  //! The index of the selected mark, or -1.
  int selected() const { return mSelected; }
  void select(int mark);
  void removeSelected();

  //! By the marks' ids, as for showing which have matched. Others have their class's colour.
  void setStyles(std::map<std::string, Style> styles);
  //! While it is not enabled, the marks are only shown.
  void setEnabled(bool enabled);
  //! Whether a click selects.
  bool isEditing() const { return mIsEnabled && mTool == Tool::Edit; }

  void paint(QPainter& painter) override;
  bool beginDrag(PixelPoint point) override;
  void drag(PixelPoint point, bool isFinal) override;
  void hover(PixelPoint point) override { mPointer = point; }
  bool click(PixelPoint point, Qt::MouseButton button) override;
  bool doubleClick() override { return finishSketch(); }
  bool press(int key) override;

 signals:
  //! The tool, the class or the selection is another.
  void modeChanged();
  //! Plain text for the user, about a click that led to nothing.
  void refused(const QString& reason);

 private:
  struct Drag {
    PixelPoint start;
    std::optional<PixelPoint> vertex;  //!< None moves the whole mark.
    Shape<PixelSpace> shape;
  };

  int markAt(PixelPoint point) const { return markNear(mMarks->scene(), point, mView->zoom()); }
  void add(Shape<PixelSpace> shape);
  void addVertex(PixelPoint point);
  bool finishSketch();
  void traceOutline(PixelPoint point);
  void renameSelected();
  void paintSketch(QPainter& painter) const;

  MarkModel* mMarks;
  ScanView* mView;
  Tool mTool = Tool::Point;
  Tool mAreaTool = Tool::Point;
  FeatureClass mAreaClass = FeatureClass::kBuilding;
  FeatureClass mLineClass = FeatureClass::kRoad;
  bool mIsEnabled = true;
  int mSelected = -1;
  std::map<std::string, Style> mStyles;
  Path<PixelSpace> mSketch;  //!< The vertices of the mark that is being drawn.
  PixelPoint mPointer;
  std::optional<Drag> mDrag;
};

}  // namespace relocus::ui
