"""Gives the same inputs to a dock, to Processing and to the command line, and compares the results."""

import json
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import processing
from driver import (
    FOLDER,
    ROOT,
    choose_file,
    click,
    find,
    messages,
    open_dock,
    run,
    wait_for,
    wait_until_idle,
)
from osgeo import gdal, ogr, osr
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingFeedback,
    QgsProject,
    QgsVectorLayer,
)

SAMPLE = Path(QgsApplication.qgisSettingsDirPath()) / "relocus" / "sample"
SCAN = str(SAMPLE / "scan.jpg")


def command(*words: object) -> Any:
    line = [ROOT / "build/bin/relocus", *map(str, words), "--json"]
    return json.loads(subprocess.run(line, check=True, capture_output=True).stdout)


def algorithm(name: str, **parameters: object) -> str:
    feedback = QgsProcessingFeedback()
    processing.run(f"relocus:{name}", parameters, feedback=feedback)
    return feedback.textLog()


def save_geotiff(dock: Any, name: str) -> None:
    choose_file(FOLDER / f"{name}.tif")
    click(find("saveGeoTiff", dock))
    wait_for(lambda: QgsProject.instance().mapLayersByName(name))
    wait_until_idle()


def assert_same_geotiffs(job: str, epsg: str) -> None:
    first, *others = (
        gdal.Open(f"{FOLDER}/{job}-{way}.tif") for way in ("command", "processing", "dock")
    )
    assert first.GetSpatialRef().GetAuthorityCode(None) == epsg
    for other in others:
        assert other.GetSpatialRef().IsSame(first.GetSpatialRef())
        pixel = first.GetGeoTransform()[1]
        assert np.allclose(other.GetGeoTransform(), first.GetGeoTransform(), 0, pixel / 1000)
        assert np.abs(other.ReadAsArray().astype(int) - first.ReadAsArray()).mean() < 0.01


def georeference_by_a_search(dock: Any) -> None:
    click(find("trySample", dock))
    wait_for(lambda: find("sureness", dock).format() == "Found")
    wait_until_idle()
    # A projected CRS of the project would be the user's choice of one.
    QgsProject.instance().setCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    save_geotiff(dock, "search-dock")

    archive = find("archive", dock).currentData()
    output = f"{FOLDER}/search-processing.tif"
    algorithm("georeference", SCAN=SCAN, ARCHIVE=archive, OUTPUT=output)
    output = f"{FOLDER}/search-command.tif"
    command("georeference", SCAN, "--archive", archive, "-o", output)
    assert_same_geotiffs("search", "32631")


def locate_and_build_graphs(dock: Any) -> None:
    """The docks show these two on the screen, and write neither."""
    archive, tracing = find("archive", dock).currentData(), SAMPLE / "tracing.geojson"
    layers = [f"{tracing}|geometrytype={kind}" for kind in ("Polygon", "LineString")]
    algorithm("locate", ARCHIVE=archive, TRACING=layers, OUTPUT=f"{FOLDER}/places.gpkg")
    rows = QgsVectorLayer(f"{FOLDER}/places.gpkg").getFeatures()
    for row, place in zip(rows, command("locate", archive, tracing)["candidates"], strict=True):
        assert all(np.isclose(row[key], place[key]) for key in ("confidence", "scale", "heading"))

    town = SAMPLE / "town.gpkg"
    layers = [f"{town}|layername={table.GetName()}" for table in ogr.Open(str(town))]
    algorithm("graphs", LAYERS=layers, OUTPUT=f"{FOLDER}/graphs-processing.gpkg")
    command("graphs", town, "-o", FOLDER / "graphs-command.gpkg")

    def zones(way: str) -> list[tuple[str, int, int]]:
        layer = QgsVectorLayer(f"{FOLDER}/graphs-{way}.gpkg|layername=zones")
        return [(row["name"], row["nodes"], row["edges"]) for row in layer.getFeatures()]

    assert zones("command") == zones("processing") != []


def georeference_by_points_in_degrees(dock: Any) -> None:
    """The fifth of nine points is 60 m off."""
    truth = np.loadtxt(SAMPLE / "truth.points", delimiter=",", skiprows=2)
    map_from_pixel = np.linalg.lstsq(np.c_[truth[:, 2:4], np.ones(4)], truth[:, :2])[0]
    pixels = np.array([(x, -y) for x in (100, 700, 1300) for y in (100, 500, 1000)])
    places = np.c_[pixels, np.ones(9)] @ map_from_pixel
    places[4, 0] += 60
    utm, degrees = osr.SpatialReference(epsg=32631), osr.SpatialReference(epsg=4326)
    rows = ["#CRS: EPSG:4326", "mapX,mapY,sourceX,sourceY,enable"]
    for (x, y), place in zip(pixels, places, strict=True):
        latitude, longitude, _ = osr.CoordinateTransformation(utm, degrees).TransformPoint(*place)
        rows.append(f"{longitude:.9f},{latitude:.9f},{x},{y},1")
    points = FOLDER / "degrees.points"
    points.write_text("\n".join(rows))

    report = command("georeference", SCAN, "--points", points, "-o", FOLDER / "points-command.tif")
    assert [each["code"] for each in report["diagnostics"]] == ["point_conflicts"]
    (warning,) = report["warnings"]
    assert warning.startswith("Point 5 conflicts")
    output = f"{FOLDER}/points-processing.tif"
    assert warning in algorithm("georeference", SCAN=SCAN, POINTS=str(points), OUTPUT=output)
    find("steps", dock).setCurrentIndex(1)
    choose_file(points)
    click(find("importPoints", dock))
    wait_until_idle()
    save_geotiff(dock, "points-dock")
    assert warning in messages(), messages()
    assert_same_geotiffs("points", "4326")


def align() -> None:
    project = QgsProject.instance()
    project.clear()
    dock = open_dock("align")
    click(find("sample", dock))
    wait_for(find("summary", dock).text)
    wait_until_idle()
    layers = {layer.name(): layer for layer in project.mapLayers().values()}
    sketch = [layer for name, layer in layers.items() if name.startswith("sketched_")]
    metric = [layers["parcels"], layers["roads"]]
    choose_file(FOLDER / "align-dock.gpkg")
    click(find("save", dock))
    wait_for(lambda: project.mapLayersByName("Matched areas"))

    algorithm("align", SKETCH=sketch, METRIC=metric, OUTPUT=f"{FOLDER}/align-processing.gpkg")
    files = [group[0].source().split("|")[0] for group in (sketch, metric)]
    command("align", *files, "-o", FOLDER / "align-command.gpkg")

    def bent(way: str) -> dict[str, Any]:
        layer = QgsVectorLayer(f"{FOLDER}/align-{way}.gpkg|layername=sketch_polygons")
        return {row["id"]: (row["metric_id"], row.geometry()) for row in layer.getFeatures()}

    first = bent("command")
    assert len(first) == layers["sketched_plots"].featureCount()
    for other in (bent("processing"), bent("dock")):
        for name, (counterpart, outline) in first.items():
            assert other[name][0] == counterpart
            assert other[name][1].hausdorffDistance(outline) < 0.01


def keep_the_positions_that_models_hold() -> None:
    released = {
        ("georeference", "FIT"): ["Automatic", "Similarity", "Affine", "Projective", "Thin-plate"],
        ("georeference", "TRACING_Y"): ["Automatic", "Down", "Up"],
        ("locate", "COORDINATES"): ["Automatic", "Drawing", "Degrees"],
        ("graphs", "EDGES"): ["Delaunay", "Relative"],
        ("train", "NETWORK"): ["Improve", "relation", "GisGCN"],
        ("align", "METHOD"): ["elastic", "Spectral", "Tabu", "H1", "H2"],
    }
    for (name, parameter), words in released.items():
        found = QgsApplication.processingRegistry().algorithmById(f"relocus:{name}")
        labels = found.parameterDefinition(parameter).options()[: len(words)]
        assert all(word in label for word, label in zip(words, labels, strict=True)), labels

    def residual(fit: object) -> float:
        given = {"SCAN": SCAN, "POINTS": f"{FOLDER}/degrees.points", "OUTPUT": "TEMPORARY_OUTPUT"}
        return processing.run("relocus:georeference", given | {"FIT": fit})["ERROR"]

    assert residual("affine") == residual(2) == residual("2") != residual("similarity")


def job() -> None:
    gdal.UseExceptions()
    dock = open_dock("locate")
    georeference_by_a_search(dock)
    locate_and_build_graphs(dock)
    georeference_by_points_in_degrees(dock)
    keep_the_positions_that_models_hold()
    align()


run(job)
