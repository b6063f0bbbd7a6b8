"""What the tests of the ZIP share. They run inside QGIS, in the folder that `check` has made."""

import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyplugin_installer
from driver import FOLDER, find, on_dialog
from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QObject, Qt
from qgis.PyQt.QtTest import QTest
from qgis.utils import iface

ZIP = FOLDER.parent / "relocus.zip"
INSTALLED = Path(QgsApplication.qgisSettingsDirPath()) / "python/plugins/relocus"


def changed_zip(change: Callable[[str, bytes], tuple[str, bytes]]) -> Path:
    """A copy of the ZIP, with each file's name and bytes passed through `change`."""
    path = FOLDER / "changed.zip"
    with zipfile.ZipFile(ZIP) as source, zipfile.ZipFile(path, "w") as copy:
        for name in source.namelist():
            copy.writestr(*change(name, source.read(name)))
    return path


def install(path: Path) -> None:
    """Does what the button under "Install from ZIP" does."""
    iface.messageBar().clearWidgets()
    pyplugin_installer.instance().installFromZipFile(str(path))
    QTest.qWait(50)
    assert not hasattr(sys, "last_value"), sys.last_value


def tick(state: Qt.CheckState, screenshot: Callable[[], None] = lambda: None) -> None:
    """Sets the box of Relocus in the plugin manager."""

    def answer(dialog: Any) -> None:
        model = find("vwPlugins", dialog).model()
        (row,) = model.match(model.index(0, 0), Qt.ItemDataRole.DisplayRole, "Relocus", -1)
        model.setData(row, state, Qt.ItemDataRole.CheckStateRole)
        find("vwPlugins", dialog).setCurrentIndex(row)
        screenshot()
        dialog.accept()

    installer = pyplugin_installer.instance()
    pyplugin_installer.installer_data.plugins.rebuild()  # The menu would ask the network first.
    installer.exportPluginsToManager()
    on_dialog(answer)
    iface.pluginManagerInterface().showPluginManager(1)


def copies_running() -> int:
    menus = len(iface.mainWindow().findChildren(QObject, "relocus_try_sample"))
    assert bool(QgsApplication.processingRegistry().providerById("relocus")) == bool(menus)
    return menus


def libraries_loaded(name: str) -> set[str]:
    lines = Path("/proc/self/maps").read_text().splitlines()
    return {line.split(maxsplit=5)[5] for line in lines if name in line}
