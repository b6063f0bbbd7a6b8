"""Fine-tunes the sample's archive from the dock, and finds the scan in it afterwards."""

import json
from pathlib import Path

from driver import click, find, messages, on_dialog, open_dock, run, wait_for, wait_until_idle
from qgis.PyQt.QtWidgets import QMessageBox


def job() -> None:
    dock = open_dock("locate")
    click(find("trySample", dock))
    wait_for(lambda: find("sureness", dock).format() == "Found")
    wait_until_idle()
    manifest = Path(find("archive", dock).currentData()) / "archive.json"
    before = json.loads(manifest.read_text())

    on_dialog(lambda question: question.button(QMessageBox.StandardButton.Yes).click())
    find("fineTune", dock).trigger()
    wait_for(lambda: any(text.startswith("Fine-tun") for text in messages()), 500)
    has_helped = any(text.startswith("Fine-tuned: recall") for text in messages())
    after = json.loads(manifest.read_text())
    assert (after["model"] != before["model"]) == has_helped
    assert after["sources"] == before["sources"]

    wait_until_idle()
    click(find("locate", dock))
    wait_until_idle()
    assert find("sureness", dock).format() == "Found"


run(job)
