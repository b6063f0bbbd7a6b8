"""Measures how much the plugin slows QGIS's start: python3 bench/qgis/startup.py [RUNS]

QGIS is started in turn without the plugin, with an empty folder on its plugin path, and with the
plugin there, each on a profile that has been used once. The second case shows QGIS's own cost of a
further folder.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROBE = """
import os, time
from qgis.PyQt.QtCore import QTimer
QTimer.singleShot(0, lambda: (os.write(1, f"{time.thread_time()}".encode()), os._exit(0)))
"""


def start(profiles: Path, probe: Path) -> tuple[float, float]:
    """Milliseconds until QGIS is up: by the clock, and of its main thread's CPU time."""
    began = time.perf_counter()
    output = subprocess.check_output(
        [ROOT / "scripts/qgis", profiles, "--code", probe],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "DISPLAY": "none"},
        stderr=subprocess.DEVNULL,
        timeout=60,
    )
    return 1000 * (time.perf_counter() - began), 1000 * float(output)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        probe = folder / "probe.py"
        probe.write_text(PROBE)
        cases = ["without", "empty folder", "with"]
        times: dict[str, list[tuple[float, float]]] = {case: [] for case in cases}
        for case in times:
            start(folder / case, probe)
        (folder / "empty").mkdir()
        for case, line in zip(cases, ["", f"searchPathsForPlugins={folder}/empty"], strict=False):
            settings = folder / case / "profiles/default/QGIS/QGIS3.ini"
            settings.write_text(re.sub("searchPathsForPlugins=.*", line, settings.read_text()))
        for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 15):
            for case, results in times.items():
                results.append(start(folder / case, probe))
    for case, results in times.items():
        clock, cpu = (min(column) for column in zip(*results, strict=True))
        print(f"{case:<13} at best {clock:.0f} ms by the clock, {cpu:.0f} ms of CPU time")


main()
