"""Times `relocus georeference` beside gdalwarp, the engine of QGIS's Georeferencer:

    source scripts/env.sh; python bench/warp/warp.py [ENLARGEMENT]

Both warp the enlarged sample through the same points, bilinearly, to a tiled GeoTIFF with an alpha
band and the same compression, and may use every core.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RELOCUS = Path(__file__).resolve().parents[2] / "build/bin/relocus"
GDALWARP = (
    "gdalwarp -overwrite -r bilinear -dstalpha -multi -wo NUM_THREADS=ALL_CPUS -co TILED=YES"
    " -co COMPRESS=DEFLATE -co ZLEVEL=1 -co PREDICTOR=2 -co NUM_THREADS=ALL_CPUS"
)


def timed(folder: Path, *words: object) -> tuple[float, float]:
    """Seconds by the clock, and of CPU time."""
    began, before = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([str(word) for word in words], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - began, sum(
        resource.getrusage(resource.RUSAGE_CHILDREN)[:2]
    ) - before


def compare(folder: Path, scan: str, enlargement: int, model: str) -> None:
    size = f"{100 * enlargement}%"
    timed(folder, "gdal_translate", "-outsize", size, size, "-r", "bilinear", "scan.jpg", scan)
    points = [
        (1400 * enlargement * i / 5, 1100 * enlargement * j / 5, (i * j) % 3)
        for i in range(6)
        for j in range(6)
    ]
    pairs = [
        (x, y, 5e5 + 0.24 * x - 0.18 * y + bend, 5e6 - 0.18 * x - 0.24 * y) for x, y, bend in points
    ]
    rows = "".join(f"{east},{north},{x},{-y}\n" for x, y, east, north in pairs)
    (folder / "a.points").write_text("#CRS: EPSG:32631\n" + rows)
    gcps = [word for pair in pairs for word in ("-gcp", *pair)]
    timed(folder, "gdal_translate", "-a_srs", "EPSG:32631", *gcps, scan, "a.vrt")

    peer = [*GDALWARP.split(), *(["-tps"] if model == "tps" else ["-order", "1"]), "a.vrt", "b.tif"]
    own = [RELOCUS, "georeference", scan, "--points=a.points", "--transform", model, "--overwrite"]
    theirs, ours = (min(timed(folder, *words) for _ in range(2)) for words in (peer, own))
    print(
        f"{scan} {model:<7} gdalwarp {theirs[0]:.2f} s ({theirs[1]:.2f} CPU),"
        f" relocus {ours[0]:.2f} s ({ours[1]:.2f} CPU):"
        f" {theirs[0] / ours[0]:.1f} times ({theirs[1] / ours[1]:.1f})"
    )


with tempfile.TemporaryDirectory() as name:
    timed(Path(name), RELOCUS, "sample", ".")
    for case in [("a.tif", "affine"), ("a.jpg", "tps")]:
        compare(Path(name), case[0], int(sys.argv[1]) if len(sys.argv) > 1 else 4, case[1])
