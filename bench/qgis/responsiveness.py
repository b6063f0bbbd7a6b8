"""Measures for how long each action of two docks blocks the real QGIS:

    tests/plugin/drive bench/qgis/responsiveness.py FOLDER

The inputs, which are kept in FOLDER, are the sample's scan enlarged to 400 megapixels and a layer
of 300,000 buildings round its town. A timer beats every millisecond; the longest gap between two
beats, from an action until its background work has ended, is how long QGIS was blocked.
"""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from driver import (
    FOLDER,
    ROOT,
    choose_file,
    click,
    drag,
    find,
    open_dock,
    run,
    say,
    wait_until_idle,
    wheel,
)
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsProject, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import QPoint, Qt, QTimer
from qgis.PyQt.QtGui import QTransform
from qgis.PyQt.QtTest import QTest
from qgis.utils import iface

SAMPLE = FOLDER / "sample"
SCAN = FOLDER / "large.tif"
LAYER = FOLDER / "buildings.gpkg"
ENLARGEMENT = 16.125


def make_inputs() -> None:
    subprocess.run([ROOT / "build/bin/relocus", "sample", SAMPLE], check=True, capture_output=True)
    if not SCAN.exists():
        size = f"{100 * ENLARGEMENT}%"
        options = f"-outsize {size} {size} -co TILED=YES -co COMPRESS=JPEG -co PHOTOMETRIC=YCBCR"
        gdal.Translate(str(SCAN), str(SAMPLE / "scan.jpg"), options=options)
    if LAYER.exists():
        return
    random = np.random.default_rng(1)
    centres = 503000 + 5222000j + 16000 * (random.random(300_000) + 1j * random.random(300_000))
    walls = random.uniform(4, 10, centres.size) * np.exp(6.3j * random.random(centres.size))
    rings = centres[:, None] + walls[:, None] * np.array([1 + 0.6j, -1 + 0.6j, -1 - 0.6j, 1 - 0.6j])
    rows = (",".join(f"{p.real:.1f} {p.imag:.1f}" for p in [*ring, ring[0]]) for ring in rings)
    table = FOLDER / "buildings.csv"
    table.write_text("WKT,type\n" + "".join(f'"POLYGON(({row}))",building\n' for row in rows))
    gdal.VectorTranslate(str(LAYER), str(table), options="-a_srs EPSG:32631 -nlt POLYGON")
    gdal.VectorTranslate(str(LAYER), str(SAMPLE / "town.gpkg"), options="-append buildings")


@contextmanager
def measured(action: str) -> Iterator[None]:
    beats = [(time.perf_counter(), time.thread_time())]
    timer = QTimer()
    timer.timeout.connect(lambda: beats.append((time.perf_counter(), time.thread_time())))
    timer.start(1)
    yield
    wait_until_idle()
    timer.stop()
    clock, cpu = 1000 * np.diff(beats, axis=0).max(axis=0)
    say(f"{action:<34}{clock:8.0f}{cpu:8.0f}{beats[-1][0] - beats[0][0]:8.1f}")


def mark_roofs(view: Any) -> None:
    zoom = min(view.width() / 1400, view.height() / 1100)
    for feature in json.loads((SAMPLE / "tracing.geojson").read_text())["features"]:
        if feature["geometry"]["type"] == "Polygon":
            x, y = np.mean(feature["geometry"]["coordinates"][0][1:], axis=0)
            offset = QPoint(round((x - 700) * zoom), round((-y - 550) * zoom))
            click(view, view.rect().center() + offset)
            QTest.qWait(100)


def work_on_points(dock: Any, view: Any) -> None:
    canvas = iface.mapCanvas().viewport()
    with measured("Show the control points"):
        find("steps", dock).setCurrentIndex(1)
    with measured("Add a point"):
        click(view, view.rect().center() + QPoint(70, 70))
        click(canvas)
    with measured("Choose the spline"):
        QTest.keyClick(find("fit", dock), Qt.Key.Key_End)
    with measured("Drag the point"):
        drag(canvas, canvas.rect().center(), canvas.rect().center() + QPoint(60, 60))
    for _ in range(3):
        QTest.keyClick(view, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)


def align_a_sketch() -> None:
    """The sketch is a patch of the buildings, in the pixels of the large scan."""
    project = QgsProject.instance()
    patch = QgsRectangle(510000, 5230000, 510150, 5230130)
    sketch = QgsVectorLayer("Polygon", "sketch", "memory")
    for row in project.mapLayersByName("buildings")[0].getFeatures(patch):
        shape = row.geometry()
        shape.translate(-patch.xMinimum(), -patch.yMaximum())
        shape.transform(QTransform(100, -5, 10, 110, 3000, -2000))
        row.setGeometry(shape)
        row.setAttributes([])
        sketch.dataProvider().addFeature(row)
    project.addMapLayer(sketch, False)
    iface.mapCanvas().setExtent(patch.buffered(2500))
    with measured("Open the Align dock, and a photo"):
        dock = open_dock("align")
        find("usesExtent", dock).click()
        find("photo", dock).setFilePath(str(SCAN))
    with measured("Align within 5 km"):
        click(find("align", dock))
    assert find("summary", dock).text().startswith("Aligned")
    with measured("Ask why, pin, reject"):
        for key in (Qt.Key.Key_W, Qt.Key.Key_P, Qt.Key.Key_R):
            QTest.keyClick(find("matches", dock), key)
            QTest.qWait(300)
    with measured("Zoom the map, and align again"):
        wheel(iface.mapCanvas().viewport(), -2)
        click(find("align", dock))


def job() -> None:
    gdal.UseExceptions()
    make_inputs()
    QgsProject.instance().setCrs(QgsCoordinateReferenceSystem("EPSG:32631"))
    QgsProject.instance().addMapLayer(QgsVectorLayer(str(LAYER), "buildings"))
    wait_until_idle()
    say(f"{'Longest block, and time in all':<34}{'ms':>8}{'CPU ms':>8}{'s':>8}")
    with measured("Open the dock for the first time"):
        dock = open_dock("locate")
    with measured("Build the archive"):
        click(find("buildArchive", dock))
        QTest.qWait(50)
        folder = find("archiveDialog", dock).findChild(QgsFileWidget)
        folder.setFilePath(str(FOLDER / f"archive-{time.time_ns()}"))
        click(find("build", dock))
    with measured("Open the scan"):
        choose_file(SCAN)
        click(find("openFirstScan", dock))
    view = find("scanView", dock)
    with measured("Mark 24 roofs, search, overlay"):
        mark_roofs(view)
    assert find("sureness", dock).format() == "Found"
    with measured("Zoom in to the pixels, and pan"):
        wheel(view, 12)
        drag(view, QPoint(20, 20), QPoint(300, 200))
    with measured("Trace an outline"):
        QTest.keyClick(view, Qt.Key.Key_T)
        QTest.keyClick(view, Qt.Key.Key_Home)
        click(view)
    with measured("Swipe"):
        for share in range(0, 101, 5):
            find("swipe", find("scanPage", dock)).setValue(share)
            QTest.qWait(10)
    work_on_points(dock, view)
    with measured("Zoom the map in to the pixels"):
        wheel(iface.mapCanvas().viewport(), 5)
    with measured("Save the project"):
        QgsProject.instance().write(str(FOLDER / "work.qgs"))
    with measured("Save the GeoTIFF"):
        choose_file(FOLDER / f"result-{time.time_ns()}.tif")
        click(find("saveGeoTiff", dock))
    align_a_sketch()


run(job)
