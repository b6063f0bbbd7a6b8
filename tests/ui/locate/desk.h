#pragma once

#include <qgsapplication.h>
#include <qgsmapcanvas.h>
#include <qgsmessagebar.h>
#include <qgsmessagebaritem.h>

#include <QFileDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QTest>
#include <QTimer>

#include "ui/locate/locatedock.h"
#include "ui/locate/placement.h"
#include "ui/qgis/convert.h"
#include "ui/trace/scanpane.h"

namespace relocus::test {

//! \brief A window with a map and the Locate dock, and a user's hands.
class Desk {
 public:
  Desk() {
    window.setCentralWidget(canvas);
    window.addDockWidget(Qt::RightDockWidgetArea, dock);
    window.resize(1300, 740);
    window.resizeDocks({dock.data()}, {620}, Qt::Horizontal);
    window.show();
    window.activateWindow();
    dock->loadFromProject();
    settle();
  }

  template <class Widget = QWidget>
  Widget* find(const QString& name = {}) const {
    return dock->findChild<Widget*>(name);
  }

  ui::ScanPane* pane() const { return find<ui::ScanPane>(); }
  ui::Placement* placement() const { return find<ui::Placement>(); }

  void click(const QString& name) const { QTest::mouseClick(find(name), Qt::LeftButton); }

  void clickScan(PixelPoint pixel, Qt::MouseButton button = Qt::LeftButton) const {
    QTest::mouseClick(pane()->view(), button, {}, pane()->view()->toView(pixel).toPoint());
  }

  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
    QTest::keyClick(pane()->view(), key, modifiers);
  }

  static void drag(QWidget* widget, QPoint from, QPoint to) {
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    for (const QPoint position : {(from + to) / 2, to}) {
      QMouseEvent move(QEvent::MouseMove, position, widget->mapToGlobal(position), Qt::NoButton,
                       Qt::LeftButton, {});
      QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
  }

  //! Has \a answer called with the dialog that the next click opens.
  static void onDialog(const std::function<void(QDialog*)>& answer) {
    QTimer::singleShot(50, [answer] {
      auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
      dialog != nullptr ? answer(dialog) : onDialog(answer);
    });
  }

  //! Clicks a button, and types a path into its file dialog.
  void chooseFile(const QString& button, const std::filesystem::path& path) const {
    onDialog([path](QDialog* dialog) {
      dialog->findChild<QLineEdit*>("fileNameEdit")->setText(ui::fromPath(path));
      dialog->accept();
    });
    click(button);
    settle();
  }

  //! Waits until no task runs or is about to.
  void settle() const {
    for (int calm = 0; calm < 5; ++calm) {
      QTest::qWait(10);
      const QList<QTimer*> timers =
          dock ? dock->findChildren<QTimer*>("searchDelay") : QList<QTimer*>();
      if (QgsApplication::taskManager()->count() > 0 ||
          std::ranges::any_of(timers, &QTimer::isActive))
        calm = 0;
    }
  }

  QString errors() const {
    QStringList texts;
    for (const QgsMessageBarItem* item : messages->items()) {
      if (item->level() == Qgis::MessageLevel::Critical) texts << item->text();
    }
    return texts.join('\n');
  }

  QMainWindow window;
  QgsMapCanvas* canvas = new QgsMapCanvas;
  QgsMessageBar* messages = new QgsMessageBar(canvas);
  QPointer<ui::LocateDock> dock = new ui::LocateDock({canvas, messages});
  //! Destroys the dock before the canvas, as the plugin does.
  std::shared_ptr<void> unloader{nullptr, [this](void*) { delete dock; }};
};

inline void openTab(QTabWidget* tabs, int index) {
  QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(index).center());
}

}  // namespace relocus::test
