"""Feeds ordinary files to Processing and the docks, with German numbers."""

import json
import locale
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

import processing
from driver import (
    FOLDER,
    ROOT,
    click,
    find,
    messages,
    open_dock,
    run,
    screenshot,
    wait_for,
    wait_until_idle,
)
from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingFeedback, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QLocale, Qt
from qgis.PyQt.QtTest import QTest
from qgis.utils import iface

HOME = FOLDER / "Архив, l'été"
TOWN = HOME / "town.gpkg"
ARCHIVE = str(HOME / "archive")
HOSTILE = "<b>=1+1</b>, 'x'"


def algorithm(name: str, **parameters: object) -> tuple[Any, str]:
    """The results and the log."""
    feedback = QgsProcessingFeedback()
    return processing.run(f"relocus:{name}", parameters, feedback=feedback), feedback.textLog()


def copy(name: str, sql: str, *options: str) -> str:
    path = str(HOME / name)
    gdal.VectorTranslate(path, str(TOWN), options=["-sql", sql, "-nln", "export", *options])
    return path


def write_features(name: str, features: list[tuple[str, str, Any]]) -> str:
    """From ids, geometry types and coordinates."""
    rows = [
        {
            "type": "Feature",
            "properties": {"id": key, "type": "parcel"},
            "geometry": {"type": kind, "coordinates": coordinates},
        }
        for key, kind, coordinates in features
    ]
    (HOME / name).write_text(json.dumps({"type": "FeatureCollection", "features": rows}))
    return str(HOME / name)


def index_a_czech_shapefile_and_locate() -> None:
    twice = "SELECT geom, 'KŮLNA' AS type FROM buildings"
    options = ["-t_srs", "EPSG:3857", "-lco", "ENCODING=CP1250"]
    path = copy("sheds.shp", f"{twice} UNION ALL {twice}", *options)
    Path(path).with_suffix(".cpg").unlink()
    sheds = QgsVectorLayer(path, "sheds")
    sheds.setProviderEncoding("CP1250")
    roofs = QgsVectorLayer(path, "Gebäude")
    result, log = algorithm("index", LAYERS=[sheds, roofs], ARCHIVE=ARCHIVE)
    assert result["FEATURES"] == roofs.featureCount() / 2
    assert f"count once: {result['FEATURES']}" in log and '"KŮLNA"' in log, log

    kinds = [f"{HOME}/tracing.geojson|geometrytype={kind}" for kind in ("LineString", "Polygon")]
    assert algorithm("locate", ARCHIVE=ARCHIVE, TRACING=kinds, OUTPUT="TEMPORARY_OUTPUT")[0][
        "FOUND"
    ]


def settle_a_doubt() -> None:
    clicks = write_features(
        "clicks.geojson", [(f"c{i}", "Point", [10 + i * i % 7 / 7, 60 + i / 9]) for i in range(9)]
    )
    common = {"ARCHIVE": ARCHIVE, "TRACING": clicks, "OUTPUT": "TEMPORARY_OUTPUT"}
    assert "set Coordinates to Degrees" in algorithm("locate", **common)[1]
    assert "Coordinates" not in algorithm("locate", COORDINATES=1, **common)[1]


def georeference_with_decimal_commas() -> None:
    rows = (HOME / "truth.points").read_text().splitlines()[1:]
    points = HOME / "точки.csv"
    points.write_text("\r\n".join(rows).replace(",", ";").replace(".", ","), "utf-8-sig")
    outputs = {"OUTPUT": f"{HOME}/scan_modifié.tif", "OUTPUT_POINTS": f"{HOME}/out.points"}
    algorithm(
        "georeference",
        SCAN=f"{HOME}/scan.jpg",
        POINTS=str(points),
        POINTS_CRS="EPSG:32631",
        **outputs,
    )
    written = (HOME / "out.points").read_text().splitlines()[2]
    assert written.split(",")[:4] == rows[1].split(",")[:4]


def align_small_numbers_to_degrees() -> None:
    """The sketch is a drawing a few thousandths wide, whose corners are square only as drawn."""
    parcels = QgsVectorLayer(f"{TOWN}|layername=parcels")
    plots = []
    for row in parcels.getFeatures():
        ring = [(p.x() - 502070, p.y() - 5229960) for p in row.geometry().vertices()]
        if max(abs(ring[0][0]), abs(ring[0][1])) < 70:
            drawn = [[10 + 1e-5 * (x - y), 60 + 1e-5 * (x + y)] for x, y in ring]
            plots.append((f"{HOSTILE} {row.id()}", "Polygon", [drawn]))
    sketch = write_features("sketch.geojson", plots)
    sql = "SELECT geom, fid * 1e6 AS id, 'parcel' AS type FROM parcels"
    metric = copy("cadastre.fgb", sql, "-t_srs", "EPSG:4326")
    first = plots[0][0]
    pin = f"{first}={first.split()[-1]}000000"
    table = HOME / "matches.csv"
    outputs = {"OUTPUT": "TEMPORARY_OUTPUT", "TABLE": str(table)}
    log = algorithm("align", SKETCH=sketch, METRIC=metric, PINS=f'"{pin}"', **outputs)[1]
    assert "Sketch: Taken for a drawing" in log, log
    assert ",pinned," in table.read_text().splitlines()[1]

    QgsProject.instance().clear()
    QgsProject.instance().addMapLayers(
        [QgsVectorLayer(sketch, "sketch"), QgsVectorLayer(metric, "map")]
    )
    dock = open_dock("align")
    click(find("align", dock))
    wait_for(find("summary", dock).text)
    wait_until_idle()
    screenshot("doubt")
    assert any("set Coordinates to Degrees" in text for text in messages())
    assert find("summary", dock).text().startswith(f"Aligned. Matched features: {len(plots)} of")

    iface.messageBar().clearWidgets()
    find("pages", dock).setCurrentIndex(0)
    click(find("collapseButton", find("advanced", dock)))
    QTest.keyClick(find("sketchCoordinates", dock), Qt.Key.Key_Down)
    screenshot("coordinates")
    click(find("align", dock))
    wait_until_idle()
    assert not messages(), messages()
    dock.hide()


def notice_a_scan_that_was_exported_again() -> None:
    project = QgsProject.instance()
    project.clear()
    dock = open_dock("locate")
    click(find("trySample", dock))
    wait_for(lambda: find("sureness", dock).format() == "Found")
    wait_until_idle()
    screenshot("german-numbers")
    sample = Path(QgsApplication.qgisSettingsDirPath()) / "relocus" / "sample"
    assert project.write(str(sample / "work.qgs"))
    project.clear()
    gdal.Translate(str(HOME / "wider.jpg"), str(sample / "scan.jpg"), width=1900, height=0)
    shutil.copy(HOME / "wider.jpg", sample / "scan.jpg")
    assert project.read(str(sample / "work.qgs"))
    wait_for(lambda: any("has changed since it was marked" in text for text in messages()))


def job() -> None:
    gdal.UseExceptions()
    QLocale.setDefault(QLocale("de_DE"))
    with suppress(locale.Error):  # Not every system has it.
        locale.setlocale(locale.LC_NUMERIC, "de_DE.UTF-8")
    subprocess.run([ROOT / "build/bin/relocus", "sample", HOME], check=True, capture_output=True)
    index_a_czech_shapefile_and_locate()
    settle_a_doubt()
    georeference_with_decimal_commas()
    align_small_numbers_to_degrees()
    notice_a_scan_that_was_exported_again()


run(job)
