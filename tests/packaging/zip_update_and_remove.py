"""Disables, enables, installs again, updates and removes the plugin while its docks are in use."""

import pyplugin_installer
from driver import click, find, messages, open_dock, run, screenshot, wait_for
from qgis.PyQt.QtCore import QObject, Qt
from qgis.PyQt.QtWidgets import QDockWidget
from qgis.utils import iface
from zips import INSTALLED, ZIP, changed_zip, copies_running, install, libraries_loaded, tick


def is_aligned():
    return find("summary").text().startswith("Aligned.")


def job():
    click(find("sample", open_dock("align")))
    wait_for(is_aligned)
    click(find("trySample", open_dock("locate")))  # It is still at work when it is disabled.

    tick(Qt.CheckState.Unchecked)
    assert copies_running() == 0 and not iface.mainWindow().findChild(QObject, "relocus_align")
    tick(Qt.CheckState.Checked, lambda: screenshot("manager"))
    assert copies_running() == 1
    wait_for(is_aligned)

    install(ZIP)
    assert copies_running() == 1
    wait_for(is_aligned)

    install(changed_zip(lambda name, data: (name.replace("native-", "native-next"), data)))
    assert copies_running() == 0 and any("restart QGIS" in text for text in messages())
    install(ZIP)
    assert copies_running() == 1 and len(libraries_loaded("librelocus_qgis")) == 1

    pyplugin_installer.instance().uninstallPlugin("relocus", quiet=True)
    docks = [dock.objectName() for dock in iface.mainWindow().findChildren(QDockWidget)]
    assert copies_running() == 0 and not any("relocus" in name for name in docks)
    assert not INSTALLED.exists()


run(job)
