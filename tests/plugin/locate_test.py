"""Locates the sample through the dock, and checks the GeoTIFF against the planted truth."""

from pathlib import Path

import numpy as np
from driver import (
    FOLDER,
    choose_file,
    click,
    find,
    open_dock,
    run,
    screenshot,
    wait_for,
    wait_until_idle,
)
from osgeo import gdal
from qgis.core import QgsApplication, QgsProject


def misfit(sample: Path, geotiff: Path, shift: float) -> float:
    """The share of pixels that differ from those of the scan, if the truth is moved east."""
    truth = np.loadtxt(sample / "truth.points", delimiter=",", skiprows=2)
    map_from_pixel = np.linalg.lstsq(np.c_[truth[:, 2], -truth[:, 3], np.ones(4)], truth[:, :2])[0]
    scan = gdal.Open(str(sample / "scan.jpg")).ReadAsArray()[0].astype(int)
    result = gdal.Open(str(geotiff))
    assert result.GetSpatialRef().GetAuthorityCode(None) == "32631"
    left, width, _, top, _, height = result.GetGeoTransform()
    rows, columns = np.mgrid[30 : scan.shape[0] - 30, 30 : scan.shape[1] - 30].reshape(2, -1)
    x, y = (np.c_[columns + 0.5, rows + 0.5, np.ones(rows.size)] @ map_from_pixel).T
    bands = result.ReadAsArray()
    assert bands[3, 0, 0] == 0, "The corners are not transparent."
    warped = bands[0, ((y - top) / height).astype(int), ((x + shift - left) / width).astype(int)]
    return float(np.mean(abs(warped - scan[rows, columns]) > 40))


def job() -> None:
    gdal.UseExceptions()
    assert "librelocus_qgis" not in Path("/proc/self/maps").read_text(), "Loaded before its use."
    dock = open_dock("locate")
    screenshot("empty")
    click(find("trySample", dock))
    wait_for(lambda: find("sureness", dock).format() == "Found")
    wait_until_idle()
    screenshot("found")

    choose_file(FOLDER / "result.tif")
    click(find("saveGeoTiff", dock))
    wait_for(lambda: QgsProject.instance().mapLayersByName("result"))
    sample = Path(QgsApplication.qgisSettingsDirPath()) / "relocus" / "sample"
    assert misfit(sample, FOLDER / "result.tif", 0) < 0.004
    assert misfit(sample, FOLDER / "result.tif", 1) > 0.015

    project = QgsProject.instance()
    assert project.write(str(sample / "work.qgs"))
    project.clear()
    assert find("trySample", dock).isVisible()
    assert project.read(str(sample / "work.qgs"))
    wait_for(find("saveGeoTiff", dock).isEnabled)


run(job)
