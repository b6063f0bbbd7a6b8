"""Run inside QGIS by scripts/demo: chooses Plugins > Relocus > Try the Sample once QGIS is up."""

from qgis.PyQt.QtCore import QObject, QTimer
from qgis.utils import iface

iface.mainWindow().showMaximized()
iface.newProject()
QTimer.singleShot(0, iface.mainWindow().findChild(QObject, "relocus_try_sample").trigger)
