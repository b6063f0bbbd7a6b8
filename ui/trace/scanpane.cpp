#include "ui/trace/scanpane.h"

#include <qgsapplication.h>

#include <QActionGroup>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QToolBar>
#include <QUndoStack>
#include <QVBoxLayout>

#include "ui/common/widgets.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {

ScanPane::ScanPane(std::vector<FeatureClass> classes, QUndoStack* undoStack, QWidget* parent)
    : QWidget(parent),
      mClasses(std::move(classes)),
      mImage(new ScanImage(this)),
      mMarks(new MarkModel(undoStack, this)),
      mView(new ScanView(mImage)),
      mEditor(new MarkEditor(mMarks, mView)),
      mToolBar(new QToolBar),
      mTools(new QActionGroup(this)),
      mClassBox(new QComboBox),
      mHint(makeTextLabel("toolHint")) {
  using Tool = MarkEditor::Tool;
  mToolBar->setIconSize({18, 18});
  addTool(Tool::Point, "mark-point", tr("Point"), Qt::Key_O,
          tr("Click the middle of each roof. Drag to pan; the wheel zooms."));
  addTool(Tool::Rectangle, "mark-rectangle", tr("Rectangle"), Qt::Key_R,
          tr("Click both ends of one wall, then the opposite wall."));
  addTool(Tool::Polygon, "mark-polygon", tr("Polygon"), Qt::Key_P,
          tr("Click each corner; right-click to finish."));
  addTool(Tool::Line, "mark-line", tr("Line"), Qt::Key_L,
          tr("Click along the middle of the line; right-click to finish."));
  addTool(Tool::Outline, "mark-outline", tr("Trace Outline"), Qt::Key_T,
          tr("On a drawn map, click inside an outline to have it traced."));
  addTool(Tool::Edit, "mark-edit", tr("Edit"), Qt::Key_E,
          tr("Drag a mark or its corner. Delete removes it; F2 names it."));
  addClassBox();
  addUndoActions(undoStack);
  mToolBar->addSeparator();
  mToolBar->addAction(QgsApplication::getThemeIcon("/mActionZoomFullExtent.svg"),
                      tr("Show the Whole Scan (Home)"), mView, &ScanView::showAll);
  mToolBar->addAction(QgsApplication::getThemeIcon("/mActionRotateFeature.svg"),
                      tr("Turn the View"), mView, &ScanView::turnClockwise);

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(2);
  layout->addWidget(mToolBar);
  layout->addWidget(mView, 1);
  layout->addWidget(new TaskBar(mImage->opener()));
  layout->addWidget(mHint);
  setFocusProxy(mView);

  connect(mEditor, &MarkEditor::modeChanged, this, &ScanPane::showMode);
  connect(mEditor, &MarkEditor::refused, mHint, &QLabel::setText);
  mEditor->setTool(Tool::Point);
}

QString ScanPane::fileFilter() {
  return tr("Images") +
         " (*.tif *.tiff *.jpg *.jpeg *.png *.jp2 *.j2k *.webp *.bmp *.pdf *.TIF *.TIFF *.JPG "
         "*.JPEG *.PNG *.JP2 *.PDF);;" +
         tr("All files") + " (*)";
}

void ScanPane::addTool(MarkEditor::Tool tool, const QString& icon, const QString& text, Qt::Key key,
                       const QString& hint) {
  QAction* action = mToolBar->addAction(
      relocusIcon(icon), QStringLiteral("%1 (%2)").arg(text, QKeySequence(key).toString()));
  action->setCheckable(true);
  action->setData(static_cast<int>(tool));
  action->setStatusTip(hint);
  mToolBar->widgetForAction(action)->setObjectName(icon);
  mTools->addAction(action);
  mToolKeys[key] = tool;
  connect(action, &QAction::triggered, this, [this, tool] {
    mEditor->setTool(tool);
    mView->setFocus();
  });
}

void ScanPane::addClassBox() {
  mClassBox->setObjectName("markClass");
  mClassBox->setToolTip(tr("What the mark shows. The keys 1 to 9 choose it too."));
  mClassBox->setAccessibleName(tr("Class"));
  for (const FeatureClass featureClass : mClasses) {
    const int number = mClassBox->count() + 1;
    mClassBox->addItem(number <= 9
                           ? QStringLiteral("%1 %2").arg(number).arg(classLabel(featureClass))
                           : classLabel(featureClass),
                       static_cast<int>(featureClass));
  }
  mToolBar->addWidget(mClassBox);
  connect(mClassBox, qOverload<int>(&QComboBox::activated), this, [this](int index) {
    mEditor->setFeatureClass(mClasses[index]);
    mView->setFocus();
  });
}

void ScanPane::addUndoActions(QUndoStack* undoStack) {
  mRemove = mToolBar->addAction(QgsApplication::getThemeIcon("/mActionDeleteSelected.svg"),
                                tr("Delete the Mark (Del)"), mEditor, &MarkEditor::removeSelected);
  connect(mEditor, &MarkEditor::modeChanged, mRemove,
          [this] { mRemove->setEnabled(mEditor->selected() >= 0); });
  QAction* undo = undoStack->createUndoAction(this, tr("Undo"));
  QAction* redo = undoStack->createRedoAction(this, tr("Redo"));
  undo->setIcon(QgsApplication::getThemeIcon("/mActionUndo.svg"));
  redo->setIcon(QgsApplication::getThemeIcon("/mActionRedo.svg"));
  mToolBar->addActions({undo, redo});
}

ReadLayer* ScanPane::addReadLayer(QUndoStack* undoStack) {
  auto* layer = new ReadLayer(mMarks, mEditor, mView, undoStack);
  auto* show = new QAction(relocusIcon("mark-read"), tr("Show What Was Read"), this);
  show->setCheckable(true);
  show->setChecked(true);
  mToolBar->insertAction(mToolBar->actions().first(), show);
  mToolBar->insertSeparator(mTools->actions().first());
  mToolBar->widgetForAction(show)->setObjectName("showReading");
  connect(show, &QAction::toggled, layer, &ReadLayer::setShown);
  connect(mRemove, &QAction::triggered, layer, &ReadLayer::strikeSelected);
  connect(layer, &ReadLayer::selectionChanged, this, [this, layer] {
    mRemove->setEnabled(layer->hasSelection() || mEditor->selected() >= 0);
    layer->hasSelection()
        ? mHint->setText(
              tr("This was read in the picture. Delete strikes it out; drag it to correct it."))
        : showMode();
  });
  return layer;
}

void ScanPane::suspendTools(const QString& hint) {
  mOtherHint = hint;
  mTools->setEnabled(hint.isEmpty());
  mClassBox->setEnabled(hint.isEmpty());
  mEditor->setEnabled(hint.isEmpty());
}

void ScanPane::showMode() {
  for (QAction* action : mTools->actions()) {
    if (action->data().toInt() != static_cast<int>(mEditor->tool())) continue;
    action->setChecked(true);
    mHint->setText(mOtherHint.isEmpty() ? action->statusTip() : mOtherHint);
  }
  mClassBox->setCurrentIndex(mClassBox->findData(static_cast<int>(mEditor->featureClass())));
}

void ScanPane::keyPressEvent(QKeyEvent* event) {
  const bool isPlain =
      mOtherHint.isEmpty() && (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
  const int digit = event->key() - Qt::Key_1;
  if (isPlain && mToolKeys.contains(event->key())) {
    mEditor->setTool(mToolKeys[event->key()]);
  } else if (isPlain && digit >= 0 && digit < std::min(9, mClassBox->count())) {
    mEditor->setFeatureClass(mClasses[digit]);
  } else {
    event->ignore();
  }
}

}  // namespace relocus::ui
