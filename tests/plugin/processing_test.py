"""Runs every Processing algorithm on the sample, in QGIS and through qgis_process."""

import json
import os
import subprocess
from typing import Any

import processing
from driver import FOLDER, ROOT, click, find, open_dock, run, wait_until_idle
from osgeo import gdal
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProject,
    QgsVectorLayer,
)

SAMPLE = FOLDER / "sample"
TOWN = [f"{SAMPLE}/town.gpkg|layername={name}" for name in ("buildings", "roads", "rivers")]


def algorithm(name: str, **parameters: object) -> Any:
    return processing.run(f"relocus:{name}", parameters)


def locate_and_georeference() -> None:
    archive = str(FOLDER / "archive")
    assert algorithm("index", LAYERS=TOWN, ARCHIVE=archive)["FEATURES"] > 500
    tracing = f"{SAMPLE}/tracing.geojson|geometrytype=Polygon"
    found = algorithm("locate", ARCHIVE=archive, TRACING=tracing, OUTPUT="TEMPORARY_OUTPUT")
    assert found["FOUND"]
    assert abs(QgsVectorLayer(found["OUTPUT"]).getFeature(1)["heading"] - 37) < 0.5

    scan = str(SAMPLE / "scan.jpg")
    result = algorithm(
        "georeference", SCAN=scan, TRACING=tracing, ARCHIVE=archive, OUTPUT="TEMPORARY_OUTPUT"
    )
    east, north = gdal.Info(result["OUTPUT"], format="json")["cornerCoordinates"]["center"]
    assert abs(east - 502070) < 1 and abs(north - 5229960) < 1


def from_pictures_alone() -> None:
    archive, scan = str(FOLDER / "archive"), str(SAMPLE / "scan.jpg")
    read = algorithm("read", SCAN=scan, KIND="photo", OUTPUT=str(FOLDER / "read.gpkg"))
    assert read["FEATURES"] > 30
    placed = algorithm("georeference", SCAN=scan, ARCHIVE=archive, OUTPUT="TEMPORARY_OUTPUT")
    of_picture = str(FOLDER / "of-picture")
    assert algorithm("index", RASTERS=[placed["OUTPUT"]], ARCHIVE=of_picture)["FEATURES"] > 15
    found = algorithm("locate", ARCHIVE=of_picture, SCAN=scan, OUTPUT="TEMPORARY_OUTPUT")
    assert found["FOUND"]
    assert abs(QgsVectorLayer(found["OUTPUT"]).getFeature(1)["heading"] - 37) < 0.5
    box = {"FOLDER": str(SAMPLE / "box"), "OUTPUT": str(FOLDER / "box"), "GEOTIFFS": False}
    assert algorithm("batch", ARCHIVE=archive, **box)["FOUND"] == 3


def in_a_model() -> None:
    """One step builds an archive, and the next takes it."""
    given = QgsProcessingModelChildParameterSource.fromStaticValue
    built = QgsProcessingModelChildParameterSource.fromChildOutput("index", "ARCHIVE")
    scan = {"SCAN": given(f"{SAMPLE}/scan.jpg"), "TRACING": given(f"{SAMPLE}/tracing.geojson")}
    steps = {
        "index": {"LAYERS": given(TOWN), "ARCHIVE": given(f"{FOLDER}/of-model")},
        "georeference": scan | {"ARCHIVE": built, "OUTPUT": given(f"{FOLDER}/of-model.tif")},
    }
    model = QgsProcessingModelAlgorithm()
    for name, parameters in steps.items():
        step = QgsProcessingModelChildAlgorithm(f"relocus:{name}")
        step.setChildId(name)
        for key, source in parameters.items():
            step.addParameterSources(key, [source])
        model.addChildAlgorithm(step)
    processing.run(model, {})
    east, north = gdal.Info(f"{FOLDER}/of-model.tif", format="json")["cornerCoordinates"]["center"]
    assert abs(east - 502070) < 1 and abs(north - 5229960) < 1


def graphs_and_training() -> None:
    parameters = {"LAYERS": TOWN, "OUTPUT": "TEMPORARY_OUTPUT"}
    graphs = processing.runAndLoadResults("relocus:graphs", parameters)
    assert QgsProject.instance().mapLayersByName("zones")[0].featureCount() == graphs["ZONES"]
    assert graphs["ZONES"] >= 5
    model = FOLDER / "areas.model"
    algorithm("train", LAYERS=TOWN, NETWORK=2, EPOCHS=1, PAIRS=64, SIZE=120, OUTPUT=str(model))
    assert model.stat().st_size > 1000


def align() -> None:
    click(find("sample", open_dock("align")))
    wait_until_idle()
    layers = {layer.name(): layer for layer in QgsProject.instance().mapLayers().values()}
    sketch = [layer for name, layer in layers.items() if name.startswith("sketched_")]
    metric = [layers["parcels"], layers["roads"]]
    result = algorithm("align", SKETCH=sketch, METRIC=metric, OUTPUT="TEMPORARY_OUTPUT")
    bent = QgsVectorLayer(result["OUTPUT"] + "|layername=sketch_polygons")
    assert bent.featureCount() == layers["sketched_plots"].featureCount()
    assert layers["parcels"].extent().contains(bent.extent().center())


def qgis_process() -> None:
    environment = os.environ | {
        "QGIS_PLUGINPATH": str(ROOT / "build/share/relocus/python"),
        "QGIS_CUSTOM_CONFIG_PATH": str(FOLDER / "process"),
    }

    def call(*words: str) -> bytes:
        return subprocess.check_output(["qgis_process", *words], env=environment)

    call("plugins", "enable", "relocus_processing")
    inputs = [f"SCAN={SAMPLE}/scan.jpg", f"POINTS={SAMPLE}/truth.points", f"OUTPUT={FOLDER}/a.tif"]
    answer = json.loads(call("--json", "run", "relocus:georeference", "--", *inputs))
    assert answer["results"]["ERROR"] < 1e-3 and (FOLDER / "a.tif").exists()


def job() -> None:
    gdal.UseExceptions()
    subprocess.run([ROOT / "build/bin/relocus", "sample", SAMPLE], check=True, capture_output=True)
    locate_and_georeference()
    from_pictures_alone()
    in_a_model()
    graphs_and_training()
    align()
    qgis_process()


run(job)
