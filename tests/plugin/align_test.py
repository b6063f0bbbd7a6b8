"""Aligns the sample through the dock, corrects a match, and checks the saved layers."""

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
from qgis.core import QgsProject
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest


def align_the_sample() -> None:
    dock = open_dock("align")
    click(find("sample", dock))
    wait_for(find("summary", dock).text)
    wait_until_idle()
    assert find("summary", dock).text().startswith("Aligned. Matched features: 23 of 25.")

    table = find("matches", dock)
    for key in (Qt.Key.Key_W, Qt.Key.Key_P):
        QTest.keyClick(table, key)
    wait_until_idle()
    screenshot("align-matches")
    find("pages", dock).setCurrentIndex(0)
    screenshot("align-inputs")

    choose_file(FOLDER / "aligned.gpkg")
    click(find("save", dock))
    project = QgsProject.instance()
    wait_for(lambda: project.mapLayersByName("Matched areas"))
    parcels = {
        row["id"]: row.geometry() for row in project.mapLayersByName("parcels")[0].getFeatures()
    }
    bent = list(project.mapLayersByName("Sketched areas")[0].getFeatures())
    assert [row["match_status"] for row in bent].count("pinned") == 1
    for row in bent:
        parcel = parcels[row["metric_id"]]
        assert row.geometry().symDifference(parcel).area() < 0.03 * parcel.area()


run(align_the_sample)
