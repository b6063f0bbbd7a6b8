"""Drives the real QGIS from inside, with mouse and key events. `drive` starts it.

A script defines a function and passes it to `run`. Widgets are found by their object names.
"""

import os
import runpy
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsApplication
from qgis.PyQt.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QTimer
from qgis.PyQt.QtGui import QMouseEvent, QWheelEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QFileDialog, QLineEdit
from qgis.utils import iface

ROOT = Path(os.environ["RELOCUS_ROOT"])
FOLDER = Path(os.environ["RELOCUS_DRIVE_FOLDER"])


def say(*words: object) -> None:
    """Prints to the terminal, which QGIS's console may have taken sys.stdout from."""
    print(*words, file=sys.__stdout__, flush=True)


@contextmanager
def exiting_on_error() -> Iterator[None]:
    """QGIS would show a script's error in a dialog, and wait there."""
    try:
        yield
    except Exception:  # noqa: BLE001
        say(traceback.format_exc(), "Messages:", messages())
        screenshot("failure")
        os._exit(1)


def load(script: str) -> None:
    sys.path.insert(0, str(Path(script).parent))
    with exiting_on_error():
        runpy.run_path(script, run_name="__main__")


def run(job: Callable[[], None]) -> None:
    """Calls `job` once QGIS is up, then exits; with status 1 if it raised."""

    def start() -> None:
        with exiting_on_error():
            iface.mainWindow().setGeometry(0, 0, 1366, 768)
            iface.mainWindow().activateWindow()
            iface.messageBar().clearWidgets()
            QTest.qWait(100)
            job()
        os._exit(0)

    QTimer.singleShot(0, start)


def find(name: str, parent: Any = None) -> Any:
    """The widget or action with that object name."""
    found = (parent or iface.mainWindow()).findChild(QObject, name)
    if found is None:
        raise LookupError(f"There is nothing named {name}.")
    return found


def open_dock(dock_id: str) -> Any:
    find(f"relocus_show_{dock_id}").trigger()
    QTest.qWait(100)
    return find(f"relocus_{dock_id}")


def click(widget: Any, position: QPoint | None = None) -> None:
    assert widget.isVisible() and widget.isEnabled(), f"{widget.objectName()} cannot be clicked."
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=position or widget.rect().center())


def drag(widget: Any, start: QPoint, end: QPoint) -> None:
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QTest.mousePress(widget, left, pos=start)
    for step in range(1, 11):
        position = QPointF(start + (end - start) * (step / 10))
        move = QMouseEvent(QEvent.Type.MouseMove, position, Qt.MouseButton.NoButton, left, plain)
        QApplication.sendEvent(widget, move)
        QTest.qWait(15)
    QTest.mouseRelease(widget, left, pos=end)


def wheel(widget: Any, notches: int) -> None:
    """Zooms in on the middle of the widget."""
    middle, turn = QPointF(widget.rect().center()), QPoint(0, 120)
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    for _ in range(notches):
        event = QWheelEvent(middle, middle, turn, turn, *keys, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(widget, event)
        QTest.qWait(40)


def wait_for(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if errors := messages(Qgis.MessageLevel.Critical):
            raise RuntimeError(errors)
        if time.monotonic() > deadline:
            raise TimeoutError("QGIS did not get there.")
        QTest.qWait(20)


def wait_until_idle() -> None:
    """Until no task has run, and the map has not been drawn, for a third of a second."""
    calm = 0
    while calm < 15:
        busy = QgsApplication.taskManager().countActiveTasks() or iface.mapCanvas().isDrawing()
        calm = 0 if busy else calm + 1
        QTest.qWait(20)


def on_dialog(answer: Callable[[Any], None]) -> None:
    """Has `answer` called with the next modal dialog. Call it before the click that opens one."""

    def poll() -> None:
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            QTimer.singleShot(50, poll)
            return
        with exiting_on_error():
            answer(dialog)

    QTimer.singleShot(50, poll)


def choose_file(path: Path) -> None:
    """Types a path into the next file dialog."""

    def answer(dialog: Any) -> None:
        assert isinstance(dialog, QFileDialog)
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)

    on_dialog(answer)


def messages(level: Any = None) -> list[str]:
    """The texts in the message bar."""
    items = iface.messageBar().items()
    return [item.text() for item in items if level is None or item.level() == level]


def screenshot(name: str) -> None:
    """Saves the whole screen as NAME.png."""
    QTest.qWait(200)
    QApplication.primaryScreen().grabWindow(0).save(str(FOLDER / f"{name}.png"))
