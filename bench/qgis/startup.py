"""Measures how much the plugin slows QGIS's start: python3 bench/qgis/startup.py [RUNS]

QGIS is started in turn with and without the plugin, each on a profile that has been used once.
"""

import os
import statistics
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
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        stderr=subprocess.DEVNULL,
        timeout=60,
    )
    return 1000 * (time.perf_counter() - began), 1000 * float(output)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        probe = folder / "probe.py"
        probe.write_text(PROBE)
        times: dict[str, list[tuple[float, float]]] = {"with": [], "without": []}
        for case in times:
            start(folder / case, probe)
        settings = folder / "without/profiles/default/QGIS/QGIS3.ini"
        lines = settings.read_text().splitlines()
        settings.write_text("\n".join(line for line in lines if "searchPaths" not in line))
        for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 15):
            for case, results in times.items():
                results.append(start(folder / case, probe))
    for column, title in enumerate(["clock", "CPU"]):
        slow, quick = (statistics.median(run[column] for run in runs) for runs in times.values())
        print(f"{title}: {quick:.0f} ms without, {slow:.0f} ms with, {slow - quick:+.0f} ms")


main()
