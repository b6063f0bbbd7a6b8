"""Tries the sample in the Areas dock: graphs by class and by click, then similar areas."""

from pathlib import Path

from driver import click, find, open_dock, run, screenshot, wait_for, wait_until_idle
from qgis.utils import iface


def job() -> None:
    dock = open_dock("areas")
    screenshot("empty")
    click(find("areasSample", dock))
    zones = find("areasZones", dock)
    wait_for(zones.isVisible)
    wait_until_idle()
    by_class = zones.count()
    click(find("areasPick", dock))
    click(iface.mapCanvas().viewport())
    wait_for(lambda: zones.count() == by_class + 1)
    screenshot("graphs")

    find("areasTabs", dock).setCurrentIndex(1)
    click(find("areasFind", dock))
    areas = find("areasSimilar", dock)
    wait_for(areas.count)
    assert "The same place" in areas.item(0).text(), areas.item(0).text()
    screenshot("similar")
    assert "libtorch" not in Path("/proc/self/maps").read_text()


run(job)
