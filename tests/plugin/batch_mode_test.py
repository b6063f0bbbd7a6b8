"""Runs algorithms from the table of Processing's batch mode, as its Run button does."""

import subprocess
from pathlib import Path

from driver import FOLDER, ROOT, click, run, screenshot, wait_for, wait_until_idle
from osgeo import gdal
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from qgis.core import QgsApplication, QgsProcessingContext, QgsProject, QgsVectorLayer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QTextEdit
from qgis.utils import iface

SAMPLE = FOLDER / "sample"
ARCHIVE = FOLDER / "archive"
BUILDINGS = [f"{SAMPLE}/town.gpkg|layername=buildings"]


def in_batch(name: str, rows: list[dict[str, object]]) -> str:
    """Fills in the rows and runs them. Returns the log."""
    algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"relocus:{name}")
    dialog = BatchAlgorithmDialog(algorithm, iface.mainWindow())
    dialog.show()
    QTest.qWait(100)
    panel = dialog.mainWidget()
    panel.addRow(len(rows) - panel.batchRowCount())
    panel.checkLoadLayersOnCompletion.setChecked(True)
    for row, values in enumerate(rows):
        for key, given in values.items():
            value = str(given) if isinstance(given, Path) else given
            column = panel.parameter_to_column[key]
            if algorithm.parameterDefinition(key).isDestination():
                panel.tblParameters.cellWidget(row + 1, column).setValue(value)
            else:
                panel.wrappers[row][column].setParameterValue(value, QgsProcessingContext())
    click(dialog.runButton())
    log = dialog.findChild(QTextEdit, "txtLog")
    wait_for(lambda: "Batch execution completed" in log.toPlainText())
    wait_until_idle()
    screenshot(name)
    dialog.close()
    return str(log.toPlainText())


def job() -> None:
    gdal.UseExceptions()
    subprocess.run([ROOT / "build/bin/relocus", "sample", SAMPLE], check=True, capture_output=True)
    roads = [f"{SAMPLE}/town.gpkg|layername=roads"]
    in_batch("index", [{"LAYERS": layers, "ARCHIVE": ARCHIVE} for layers in (BUILDINGS, roads)])

    # The second row is of another town; it fails, and the third goes on.
    photos = [SAMPLE / f"box/photo-{number}.jpg" for number in (1, 4, 2)]
    inputs = [{"TRACING": photo.with_suffix(".geojson"), "ARCHIVE": ARCHIVE} for photo in photos]
    outputs = [FOLDER / f"{photo.stem}.tif" for photo in photos]
    rows: list[dict[str, object]] = [
        {**given, "SCAN": photo, "OUTPUT": output}
        for given, photo, output in zip(inputs, photos, outputs, strict=True)
    ]
    assert in_batch("georeference", rows).count("Not found, so nothing was written") == 1
    assert [output.exists() for output in outputs] == [True, False, True]
    east, north = gdal.Info(outputs[2], format="json")["cornerCoordinates"]["center"]
    assert abs(east - 502220) < 2 and abs(north - 5230230) < 2
    assert str(outputs[2]) in [each.source() for each in QgsProject.instance().mapLayers().values()]

    in_batch("locate", [{**inputs[i], "OUTPUT": FOLDER / f"places-{i}.gpkg"} for i in (0, 1)])
    places = [QgsVectorLayer(f"{FOLDER}/places-{i}.gpkg") for i in (0, 1)]
    assert [sum(row["found"] for row in layer.getFeatures()) for layer in places] == [1, 0]

    graphs = {size: FOLDER / f"graphs-{size}.gpkg" for size in (150, 300)}
    in_batch("graphs", [{"LAYERS": BUILDINGS, "SIZE": s, "OUTPUT": o} for s, o in graphs.items()])
    assert len(QgsProject.instance().mapLayersByName("nodes")) == 2

    village = {
        "SKETCH_FILE": SAMPLE / "village_sketch.gpkg",
        "METRIC": [f"{SAMPLE}/village_map.gpkg|layername={name}" for name in ("parcels", "roads")],
    }
    in_batch("align", [{**village, "OUTPUT": FOLDER / f"aligned-{i}.gpkg"} for i in (0, 1)])
    assert len(QgsProject.instance().mapLayersByName("sketch_polygons")) == 2


run(job)
