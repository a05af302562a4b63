"""How the time to load, to trace and to draw a map grows with its size.

    python benchmarks/maps.py [--no-drawing]

Each figure is the best of several runs, in CPU time. "Ratio" is the time for each territory or
pixel, relative to the smallest of the same run: it stays near 1 if time is proportional to size.
"""

import argparse
import io
import random
import time
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from kamchatka.maps import read_map
from kamchatka.maps.data import BoardData
from kamchatka.maps.drawing.generator import generate
from kamchatka.maps.formats.native import write_text
from kamchatka.maps.internal import data_of

LOADED = (250, 500, 1000, 2000, 10_000)
DRAWN = (50, 250, 2000)
CONTINENT_SIDE = 5
PICTURES = ((800, 500), (1600, 1000), (3200, 2000))
PICTURED = 96  # territories

Land = tuple[int, int, int, list[int]]


def lands(size: int) -> list[Land]:
    """(x, y, continent, neighbours) on a shaken honeycomb with a tenth of its diagonals missing."""
    draw, width = random.Random(size), round((1.7 * size) ** 0.5)
    continents: dict[tuple[int, int], int] = {}
    found: list[Land] = []
    for here in range(size):
        row, column = divmod(here, width)
        block = (row // CONTINENT_SIDE, column // CONTINENT_SIDE)
        x, y = 40 * column + 20 * (row % 2) + draw.randrange(16), 35 * row + draw.randrange(16)
        aslant = column + (1 if row % 2 else -1)
        earlier = [here - 1] * (column > 0) + [here - width] * (row > 0)
        if row and 0 <= aslant < width and draw.random() > 0.1:
            earlier.append((row - 1) * width + aslant)
        found.append((x, y, continents.setdefault(block, len(continents)), earlier))
        for there in earlier:
            found[there][3].append(here)
    return found


def conquest(size: int) -> bytes:
    world = lands(size)
    lines = ["[Continents]", *(f"Realm {n}=5" for n in sorted({land[2] for land in world}))]
    lines.append("[Territories]")
    for n, (x, y, continent, neighbours) in enumerate(world):
        names = ",".join(f"Shire {there}" for there in neighbours)
        lines.append(f"Shire {n},{x},{y},Realm {continent},{names}")
    return "\r\n".join(lines).encode()


def domination(size: int) -> bytes:
    world = lands(size)
    lines = ["[continents]", *(f"Realm_{n} 5 red" for n in sorted({land[2] for land in world}))]
    lines.append("[countries]")
    lines += (f"{n} Shire_{n} {part + 1} {x} {y}" for n, (x, y, part, _) in enumerate(world))
    lines.append("[borders]")
    lines += (" ".join(map(str, [n, *land[3]])) for n, land in enumerate(world))
    return "\r\n".join(lines).encode()


def board_of(size: int) -> BoardData:
    return data_of(read_map(conquest(size)).board)


def native(size: int) -> bytes:
    return write_text(board_of(size)).encode()


def tracing(width: int, height: int, is_mask: bool) -> Callable[[], object]:
    """Reading a map with its picture, whose regions have wavy borders and a sea round them."""
    world = lands(PICTURED)
    scale = min(width / 560, height / 320)
    points = [(round(scale * (x + 15)), round(scale * (y + 20))) for x, y, _, _ in world]
    y, x = np.mgrid[:height, :width].astype(np.float32)
    x, y = x + 3 * scale * np.sin(y / scale / 4), y + 3 * scale * np.sin(x / scale / 4)
    nearest, levels = np.full(x.shape, 28 * scale), np.full(x.shape, 255, np.uint8)
    for level, point in enumerate(points, 1):
        distance = np.hypot(x - point[0], y - point[1])
        levels[distance < nearest] = level
        nearest = np.minimum(nearest, distance)
    borders = [[str(there + 1) for there in land[3]] for land in world]
    if is_mask:
        lines = ["[files]", "map p", "[continents]", "Realm 5 red", "[countries]"]
        lines += (f"{n} Shire_{n} 1 {x} {y}" for n, (x, y) in enumerate(points, 1))
        lines += ["[borders]", *(" ".join([str(n), *each]) for n, each in enumerate(borders, 1))]
    else:
        lines = ["[Map]", "image=p", "[Continents]", "Realm=5", "[Territories]"]
        lines += (
            f"{n + 1},{x},{y},Realm,{','.join(borders[n])}" for n, (x, y) in enumerate(points)
        )
        is_line = (levels != np.roll(levels, 1, 0)) | (levels != np.roll(levels, 1, 1))
        levels = np.where(is_line, 0, np.where(levels == 255, 128, 255)).astype(np.uint8)
    Image.fromarray(levels).save(picture := io.BytesIO(), "GIF" if is_mask else "BMP")
    job = partial(read_map, "\n".join(lines).encode(), files={"p": picture.getvalue()})
    assert all(each.outline for each in job().board.territories.values()), job().warnings
    return job


def seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def report(title: str, jobs: dict[int, Callable[[], object]], runs: int) -> None:
    # The sizes take turns, so that a busy spell of the machine falls on them all.
    rounds = [[seconds(job) for job in jobs.values()] for _ in range(runs)]
    best = dict(zip(jobs, map(min, zip(*rounds, strict=True)), strict=True))
    unit = best[min(best)] / min(best)
    for size, taken in best.items():
        print(f"{title:<18}{size:>12,}{1000 * taken:>10,.0f}{taken / size / unit:>8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--no-drawing", action="store_true", help="do not time the drawing")
    arguments = parser.parse_args()
    print(f"{'':<18}{'Size':>12}{'ms':>10}{'Ratio':>8}")
    for write in (conquest, domination, native):
        jobs = {size: partial(read_map, write(size)) for size in LOADED}
        report(f"load {write.__name__}", jobs, runs=5)
    for title, is_mask in ("trace mask", True), ("trace bitmap", False):
        report(title, {w * h: tracing(w, h, is_mask) for w, h in PICTURES}, runs=3)
    if not arguments.no_drawing:
        report("draw", {size: partial(generate, board_of(size)) for size in DRAWN}, runs=2)


if __name__ == "__main__":
    main()
