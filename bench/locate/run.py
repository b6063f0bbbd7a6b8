#!/usr/bin/env python3
"""Measures locating on simulated tracings of real maps. docs/benchmarks/locating.md has the method.

Run it after `scripts/build` and `source scripts/env.sh`.
"""

import argparse
import itertools
import json
import math
import resource
import statistics
import time
from pathlib import Path

import numpy as np
from scoring import BUILD, RELOCUS, Outcome, Recipe, index, practise, run, shares

TRACED: Recipe = {"outlines": 15}
CLICKS: Recipe = {"clicks": 30}
ROADS: Recipe = {"lines": True, "reach_m": 300}
WINDOW: Recipe = {"outlines": 60, "lines": True, "shake_m": 0.1, "tilt_degrees": 0}
MIXED: list[Recipe] = [
    TRACED,
    {"outlines": 15, "lines": True},
    {"outlines": 7},
    CLICKS,
    {"clicks": 15},
    ROADS,
    WINDOW,
]
HELD_OUT = ("strasbourg", "liechtenstein", "perigueux", "manhattan", "paris")
ABSENT_FOR_FITTING = ("munich", "karlsruhe", "krems", "pont-de-veyle", "north-brabant", "prague")


class Places:
    """The archives of the measurements, each built when it is first asked for."""

    def __init__(self, shared: Path, work: Path) -> None:
        self.maps = shared / "data" / "maps"
        self.work = work
        self.listed = (shared / "bench" / "archive.txt").read_text().split()
        work.mkdir(parents=True, exist_ok=True)

    def of(self, name: str, *patterns: str, options: tuple[object, ...] = ()) -> Path:
        sources = [path for pattern in patterns for path in sorted(self.maps.glob(pattern))]
        return index(self.work / name, sources, *options)

    def archive(self) -> Path:
        return self.of("archive", *self.listed)

    def earlier(self) -> Path:
        """Other dates and makers of three places in the archive, none of them trained on."""
        return self.of(
            "earlier", "liechtenstein/osm-2013*", "strasbourg-west/*2009*", "perigueux/osm*"
        )

    def free(self) -> Path:
        """An archive of training places, with the western half of a town of row houses."""
        west = self.work / "row-houses.gpkg"
        if not west.exists():
            rows = self.maps / "manhattan-east-village" / "nypl-1903.gpkg"
            box = ("-spat", -74.1, 40.7, -73.981, 40.8, "-spat_srs", "EPSG:4326")
            run("ogr2ogr", west, rows, "buildings", *box)
        kept = [name for name in self.listed if not name.startswith(HELD_OUT + ABSENT_FOR_FITTING)]
        return index(self.work / "free", [self.maps / name for name in kept] + [west])


def marks(places: Places, count: int) -> None:
    """Success against the number and kind of marks."""
    recipes: list[Recipe] = [{"outlines": n} for n in (4, 6, 8, 10, 12, 15, 20)]
    recipes += [{"clicks": n} for n in (10, 15, 20, 25, 30)]
    recipes += [{"lines": True, "reach_m": reach} for reach in (150, 200, 300)]
    recipes += [{"outlines": 4, "clicks": 10}, {"outlines": 3, "clicks": 6, "lines": True}]
    for recipe in recipes:
        print(
            f"| {recipe} | {shares(practise(places.archive(), places.earlier(), recipe, count))} |"
        )
    parcels: Recipe = {"outlines": 12, "parcels": True}
    gennes = places.of("gennes", "gennes/*")
    print(f"| {parcels} | {shares(practise(places.archive(), gennes, parcels, count))} |")


def frames(places: Places, count: int) -> None:
    """Clusters of marks spread over a tilted frame of 3 km."""
    for clusters, kind, each in ((3, "outlines", 6), (5, "outlines", 6), (4, "clicks", 12)):
        recipe: Recipe = {kind: clusters * each, "clusters": clusters}
        recipe |= {"reach_m": 1500, "tilt_degrees": 3}
        outcomes = practise(places.archive(), places.earlier(), recipe, count, tolerance_m=30)
        error = statistics.median(o.error_m for o in outcomes if o.right)
        print(f"| {clusters} of {each} {kind} | {shares(outcomes)} | {error:.1f} |")


def mixed_cases(archive: Path, all_maps: list[Path], count: int) -> list[Outcome]:
    outcomes = []
    for maps, recipe in itertools.product(all_maps, MIXED):
        recipe = recipe | {"simulate_change": maps == archive}
        outcomes += practise(archive, maps, recipe, count, tolerance_m=15)
    return [outcome for outcome in outcomes if len(outcome.candidates) > 1]


def reliability(places: Places, count: int) -> None:
    """How often the first place is right at each confidence, on places that were not fitted to."""
    rows = places.of("midtown-1857", "manhattan-midtown/nypl-1857*")
    absent = places.of("absent", "lauf/*", "bayreuth-north/*", "dreieich/*", "*downtown/*1857*")
    outcomes = mixed_cases(places.archive(), [places.earlier(), rows, absent], count)
    for low, high in itertools.pairwise((0, 0.1, 0.5, 0.9, 0.99, 1.01)):
        inside = [o for o in outcomes if low <= o.candidates[0]["confidence"] < high]
        mean = statistics.mean(o.candidates[0]["confidence"] for o in inside)
        right = statistics.mean(o.right for o in inside)
        print(f"| {low} to {min(high, 1)} | {len(inside)} | {mean:.3f} | {right:.3f} |")


def calibrate(places: Places, count: int) -> None:
    """Fits the ConfidenceCalibration of core/locate/tuning.h by maximum likelihood."""
    real = places.of("real", "maldives/*2017*", "redon/osm*", "rennes-*/*2012*", "washington/tig*")
    rows = places.of("east-village-1857", "manhattan-east-village/nypl-1857*")
    absent = places.of("absent-free", *(f"{name}/*" for name in ABSENT_FOR_FITTING))
    outcomes = mixed_cases(places.free(), [real, rows, absent, places.free()], count)
    first, second = (np.array([o.candidates[i]["evidence"] for o in outcomes]) for i in (0, 1))
    support = np.array([o.candidates[0]["support"] for o in outcomes])
    right = np.array([o.right for o in outcomes])
    sources = json.loads(run(RELOCUS, "info", places.free(), "--json"))["sources"]
    chance = math.log(sum(source["classes"].get("building", 0) for source in sources))

    def loss(constants: tuple[float, ...]) -> float:
        per_root, even_lead, shortfall, per_mark = constants
        unit = per_root * np.sqrt(np.maximum(9, support))
        rival = (second - first) / unit + even_lead
        absent = (chance - shortfall + per_mark * support - first) / unit
        wrong = np.logaddexp(rival, absent)
        return float(np.logaddexp(0, np.where(right, wrong, -wrong)).sum())

    ranges = ((0.25, 0.7, 0.025), (2, 6, 0.25), (6, 16, 1), (0, 0.8, 0.1))
    best = min(itertools.product(*(np.arange(*steps).tolist() for steps in ranges)), key=loss)
    print(
        f"{len(outcomes)} cases: unit per root, even lead, shortfall, per mark =", np.round(best, 3)
    )


def ablation(places: Places, count: int) -> None:
    """The trained descriptors beside the hand-made ones, where there are few marks."""
    model = places.work / "hand-made.model"
    run(RELOCUS, "train", "constellations", "--hand-made", "--output", model, "--overwrite")
    hand_made = places.of("hand-made", *places.listed, options=("--model", model))
    recipes: list[Recipe] = [{"outlines": 6}, {"outlines": 10}, {"clicks": 15}]
    recipes.append({"lines": True, "reach_m": 150})
    for recipe in recipes:
        cells = [
            shares(practise(a, places.earlier(), recipe, count))
            for a in (hand_made, places.archive())
        ]
        print(f"| {recipe} | {' | '.join(cells)} |")


def scale(places: Places, count: int) -> None:
    """Grows a copy of the archive with clutter to 3 and then 10 million buildings."""
    large = places.of("large", *places.listed)
    for seed, buildings in enumerate((2_700_000, 7_000_000)):
        clutter = places.work / f"clutter-{seed}.gpkg"
        run(BUILD / "bench" / "locate_clutter", places.free(), clutter, buildings, seed)
        start = time.perf_counter()
        run(RELOCUS, "index", large, clutter)
        seconds = time.perf_counter() - start
        clutter.unlink()
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6
        info = json.loads(run(RELOCUS, "info", large, "--json"))
        total = sum(source["classes"].get("building", 0) for source in info["sources"])
        print(
            f"{total} buildings: {seconds:.0f} s, {peak:.1f} GB, {info['bytes'] / total:.0f} bytes each"
        )
        for recipe in (TRACED, CLICKS, ROADS):
            outcomes = practise(large, places.earlier(), recipe, count, tolerance_m=15)
            print(f"| {recipe} | {shares(outcomes)} | {1000 * outcomes[0].seconds:.0f} ms |")


def indexes(places: Places, _count: int) -> None:
    """The constellation index beside Faiss's stock indexes."""
    program = BUILD / "bench" / "locate_index"
    print(run(program, places.archive(), places.earlier(), places.work / "scratch.index"), end="")


def main() -> None:
    functions = (marks, frames, reliability, calibrate, ablation, scale, indexes)
    jobs = {job.__name__: job for job in functions}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--cases", type=int, default=100, help="of each recipe")
    parser.add_argument("--shared", type=Path, default=BUILD.parents[1] / "shared")
    parser.add_argument("--work", type=Path, default=BUILD / "bench" / "locate-work")
    options = parser.parse_args()
    jobs[options.job](Places(options.shared, options.work), options.cases)


if __name__ == "__main__":
    main()
