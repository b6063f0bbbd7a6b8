#!/usr/bin/env python3
"""Measures and calibrates the locating of pictures, on made-up scans of real maps.

docs/benchmarks/pictures.md has the method. Run it after `scripts/build` and
`source scripts/env.sh`.
"""

import argparse
import json
import math
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

BUILD = Path(__file__).resolve().parents[2] / "build"
RELOCUS = BUILD / "bin" / "relocus"

CALIBRATION = BUILD.parent / "resources" / "models" / "reader" / "calibration.json"
NEAR_MISS_M = 40
OFFSET = 8

# The maps that are painted. The reader has seen none of them.
SETS = {
    "earlier": ("liechtenstein/osm-2013*", "strasbourg-west/*2009*", "perigueux/osm*"),
    "grid": ("manhattan-midtown/nypl-1890*",),
    "earlier-grid": ("manhattan-midtown/nypl-1857*",),
    "absent": ("lauf/*", "bayreuth-north/*", "dreieich/*"),
    "absent-grid": ("manhattan-downtown/nypl-1894*", "manhattan-east-village/nypl-1903*"),
}
SHARES = {"earlier": 0.4, "grid": 0.12, "earlier-grid": 0.08, "absent": 0.25, "absent-grid": 0.15}


@dataclass
class Outcome:
    case: dict[str, Any]
    found: bool
    candidates: list[dict[str, Any]]
    errors_m: list[float]

    def is_right(self, rank: int = 0) -> bool:
        tolerance = max(10, 8 * self.case["scale"]) + 2 * self.case["bend_m"]
        return rank < len(self.errors_m) and bool(self.errors_m[rank] <= tolerance)


def run(*words: object) -> str:
    command = [str(word) for word in words]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def index(archive: Path, sources: list[Path]) -> Path:
    if not archive.exists():
        run(RELOCUS, "index", archive, *sources)
    return archive


def error_m(candidate: dict[str, Any], case: dict[str, Any]) -> float:
    """The median distance of the check points from where the candidate's corners put them."""
    width, height = case["size"]
    origin = np.array(candidate["corners"][0])
    metres = math.radians(6_371_000) * np.array([math.cos(math.radians(origin[1])), 1])
    corners = (np.array(candidate["corners"]) - origin) * metres
    rows = []
    for (u, v), (x, y) in zip(((0, 0), (1, 0), (1, 1), (0, 1)), corners, strict=True):
        rows += [[u, v, 1, 0, 0, 0, -u * x, -v * x], [0, 0, 0, u, v, 1, -u * y, -v * y]]
    homography = np.append(np.linalg.solve(rows, corners.ravel()), 1).reshape(3, 3)
    gaps = []
    for (column, row), place in case["checks"]:
        image = homography @ [column / width, row / height, 1]
        gaps.append(float(np.linalg.norm(image[:2] / image[2] - (place - origin) * metres)))
    return statistics.median(gaps)


def search(options: argparse.Namespace, name: str) -> list[Outcome]:
    """Paints a set and searches for it, unless the work folder has its answers already."""
    maps = options.shared / "data" / "maps"
    folder = options.work / f"{name}-{options.seed}-{options.cases}"
    if not (folder / "cases.jsonl").exists():
        folder.mkdir(parents=True, exist_ok=True)
        sources = [path for pattern in SETS[name] for path in sorted(maps.glob(pattern))]
        painted = index(options.work / name, sources)
        count = round(options.cases * SHARES[name])
        lines = run(BUILD / "bench" / "paint_pictures", painted, folder, count, options.seed)
        (folder / "cases.jsonl").write_text(lines)
    cases = [json.loads(line) for line in (folder / "cases.jsonl").open()]
    if not (folder / "answers.jsonl").exists():
        listed = (options.shared / "bench" / "archive.txt").read_text().split()
        archive = index(options.work / "archive", [maps / source for source in listed])
        start = time.perf_counter()
        lines = run(RELOCUS, "locate", archive, *(case["path"] for case in cases), "--json")
        print(f"{name}: {(time.perf_counter() - start) / len(cases):.2f} s a picture")
        (folder / "answers.jsonl").write_text(lines)
    answers = [json.loads(line) for line in (folder / "answers.jsonl").open()]
    return [
        Outcome(case, a["found"], a["candidates"], [error_m(c, case) for c in a["candidates"]])
        for case, a in zip(cases, answers, strict=True)
    ]


def measure(sets: dict[str, list[Outcome]]) -> None:
    """Prints how many pictures of each set and kind are first, found, and found wrongly."""
    for name, outcomes in sets.items():
        for kind in sorted({o.case["kind"] for o in outcomes}):
            own = [o for o in outcomes if o.case["kind"] == kind]
            errors = [o.errors_m[0] for o in own if o.found and o.is_right()]
            wrong = sum(o.found and not o.is_right() for o in own)
            print(
                f"| {name} | {kind} | {len(own)} | {sum(o.is_right() for o in own)} |"
                f" {len(errors)} | {wrong} | {statistics.median(errors or [math.nan]):.1f} m |"
            )


def calibrate(sets: dict[str, list[Outcome]], chance: float) -> None:
    """Fits the PictureCalibration by logistic regression, and writes it beside the reader.

    Each search gives its first place. If that is right, the second is a wrong place that would
    have been first without it.
    """

    rows, labels = [], []
    for outcome in (o for outcomes in sets.values() for o in outcomes):
        places = outcome.candidates
        for rank in range(min(len(places), 2 if outcome.is_right() else 1)):
            rival = places[rank + 1]["evidence"] if rank + 1 < len(places) else 0
            evidence, bar = places[rank]["evidence"], max(rival, chance)
            tiles = places[rank]["support"] + OFFSET
            lead = 1 + max(0, evidence - bar) / math.sqrt(tiles)
            # A place that is only a little off is neither right nor another place.
            if outcome.is_right(rank) or outcome.errors_m[rank] > NEAR_MISS_M:
                rows.append([1, *np.log([evidence / (bar + OFFSET), lead, evidence / tiles])])
                labels.append(outcome.is_right(rank))
    x, y = np.array(rows), np.array(labels)
    weights = fit_logistic(x, y)
    names = ("bias", "ratio", "lead", "density")
    fitted = {
        "version": 1,
        **dict(zip(names, np.round(weights, 2).tolist(), strict=True)),
        "offset": OFFSET,
        "least_chance": round(chance, 1),
    }
    CALIBRATION.write_text(json.dumps(fitted, indent=2) + "\n")
    odds = x @ weights
    print(f"{y.sum()} right and {(~y).sum()} wrong places: {fitted}")
    print(f"Log odds of the surest wrong ones: {np.round(np.sort(odds[~y])[-5:], 1)}")
    print(f"Right ones with a confidence of 0.99: {np.sum(odds[y] > math.log(99))}")


def fit_logistic(x: NDArray[np.float64], y: NDArray[np.bool_]) -> NDArray[np.float64]:
    """By Newton's method. A weak prior keeps the weights finite if the classes do not overlap."""
    prior = np.eye(x.shape[1]) / 8**2
    weights = np.zeros(x.shape[1])
    for _ in range(50):
        p = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve((x.T * p * (1 - p)) @ x + prior, x.T @ (y - p) - prior @ weights)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("measure", "calibrate"))
    parser.add_argument("--cases", type=int, default=1000, help="of all sets together")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--shared", type=Path, default=BUILD.parents[1] / "shared")
    parser.add_argument("--work", type=Path, default=BUILD / "bench" / "pictures-work")
    options = parser.parse_args()
    sets = {name: search(options, name) for name in SETS}
    if options.job == "measure":
        measure(sets)
    else:
        sources = json.loads(run(RELOCUS, "info", options.work / "archive", "--json"))["sources"]
        calibrate(sets, math.log(sum(source["classes"].get("building", 0) for source in sources)))


if __name__ == "__main__":
    main()
