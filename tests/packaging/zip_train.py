"""Training finds the LibTorch of the QGIS that runs it, or says that there is none."""

from pathlib import Path

import processing
from driver import FOLDER, run
from qgis.core import QgsApplication, QgsProcessingException


def job():
    town = Path(QgsApplication.qgisSettingsDirPath()) / "relocus/sample/town.gpkg"
    model = FOLDER / "areas.model"
    has_torch = (Path(QgsApplication.prefixPath()) / "lib/libtorch_cpu.so").exists()
    parameters = {"LAYERS": [f"{town}|layername=buildings"], "EPOCHS": 1, "PAIRS": 16}
    try:
        processing.run("relocus:train", parameters | {"OUTPUT": str(model)})
    except QgsProcessingException as error:
        assert "Training needs LibTorch" in str(error), error
    assert model.exists() == has_torch


run(job)
