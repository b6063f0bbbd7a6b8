"""Draws practice cases, runs them through `relocus locate`, and judges the answers."""

import json
import math
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BUILD = Path(__file__).resolve().parents[2] / "build"
RELOCUS = BUILD / "bin" / "relocus"

Recipe = dict[str, float | bool]
Corners = list[list[float]]


@dataclass
class Outcome:
    right: bool
    found: bool
    error_m: float
    seconds: float
    candidates: list[dict[str, Any]]


def run(*words: object) -> str:
    command = [str(word) for word in words]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def index(archive: Path, sources: list[Path], *options: object) -> Path:
    if not archive.exists():
        run(RELOCUS, "index", archive, *sources, *options)
    return archive


def distance_m(got: Corners, true: Corners) -> float:
    """The root mean square over the corners."""
    squares = [
        math.hypot((a[0] - b[0]) * math.cos(math.radians(b[1])), a[1] - b[1]) ** 2
        for a, b in zip(got, true, strict=True)
    ]
    return math.radians(6_371_000) * math.sqrt(sum(squares) / len(squares))


def practise(
    archive: Path, maps: Path, recipe: Recipe, count: int, tolerance_m: float = 10
) -> list[Outcome]:
    """Searches `archive` for cases that are drawn from the archive `maps`."""
    drawn = run(BUILD / "bench" / "locate_cases", maps, json.dumps(recipe), count, 7)
    cases = [json.loads(line) for line in drawn.splitlines()]
    if not cases:
        return []
    with tempfile.TemporaryDirectory() as folder:
        queries = [Path(folder, f"{i}.geojson") for i in range(len(cases))]
        for query, case in zip(queries, cases, strict=True):
            query.write_text(
                json.dumps({"type": "FeatureCollection", "features": case["features"]})
            )
        start = time.perf_counter()
        lines = run(RELOCUS, "locate", archive, *queries, "--json").splitlines()
        seconds = (time.perf_counter() - start) / len(cases)
    outcomes = []
    for case, line in zip(cases, lines, strict=True):
        answer = json.loads(line)
        candidates = answer["candidates"]
        error = distance_m(candidates[0]["corners"], case["corners"]) if candidates else math.inf
        outcomes.append(Outcome(error <= tolerance_m, answer["found"], error, seconds, candidates))
    return outcomes


def shares(outcomes: list[Outcome]) -> str:
    """As cells of a table: first is right, found and right, found and wrong."""
    counts = (
        sum(o.right for o in outcomes),
        sum(o.found and o.right for o in outcomes),
        sum(o.found and not o.right for o in outcomes),
    )
    return " | ".join(f"{count / len(outcomes):.2f}" for count in counts)
