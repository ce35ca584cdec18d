"""Times the Python package beside cv2.floodFill. Arguments: fill inputs in the text form."""

import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import gridwise
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def median(image: Array, run: Callable[[Array], object]) -> tuple[float, Array]:
    """As timing.rs: 3 to 101 runs on fresh copies, or one if that lasts over 10 s."""
    began = time.perf_counter()
    times = []
    work = image.copy()
    while True:
        work[...] = image
        start = time.perf_counter()
        run(work)
        times.append(time.perf_counter() - start)
        enough = len(times) >= 101 or (len(times) >= 3 and time.perf_counter() - began >= 1)
        if times[0] >= 10 or (enough and len(times) % 2):
            return statistics.median(times), work


def figure(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:#.3g}"


def seconds(value: float) -> str:
    return f"{figure(value)} s" if value >= 1 else f"{figure(value * 1e3)} ms"


def compare(
    name: str, image: Array, ours: Callable[[Array], object], theirs: Callable[[Array], object]
) -> None:
    our_time, our_image = median(image, ours)
    their_time, their_image = median(image, theirs)
    assert np.array_equal(our_image, their_image), f"{name}: the answers differ"
    print(
        f"| {name} | {seconds(our_time)} | {seconds(their_time)} | {figure(their_time / our_time)}× |",
        flush=True,
    )


def many_fills(name: str, image: Array, operations: Array) -> None:
    listed = operations.tolist()

    def theirs(work: Array) -> None:
        for row, col, value in listed:
            if work[row, col] != value:
                cv2.floodFill(work, None, (col, row), value)

    def ours(work: Array) -> None:
        gridwise.fill_many(work, operations, in_place=True)

    def reusing_a_mask(work: Array) -> None:
        for row, col, value in listed:
            if work[row, col] != value:
                *_, (x, y, width, height) = cv2.floodFill(work, mask, (col, row), value)
                mask[y + 1 : y + 1 + height, x + 1 : x + 1 + width] = 0

    compare(name, image, ours, theirs)
    if name == "specks":
        mask = np.zeros((image.shape[0] + 2, image.shape[1] + 2), np.uint8)
        compare("specks, OpenCV reusing a mask", image, ours, reusing_a_mask)


def one_fill(name: str, image: Array, value: Any, tolerance: int = 0) -> None:
    def theirs(work: Array) -> None:
        colour = value
        reach = (tolerance,) * 3
        if work.shape[2:] == (4,):
            # OpenCV refuses four channels, so it gets each pixel as one integer.
            work = work.view("<i4")
            colour = int(np.array(value, "u1").view("<i4")[0])
        flags = 4 | (cv2.FLOODFILL_FIXED_RANGE if tolerance else 0)
        cv2.floodFill(work, None, (0, 0), colour, reach, reach, flags)

    compare(
        name,
        image,
        lambda work: gridwise.flood_fill(work, (0, 0), value, tolerance=tolerance, in_place=True),
        theirs,
    )


def main() -> None:
    print(f"\n| From Python | gridwise | OpenCV {cv2.__version__} | Ratio |\n|---|---|---|---|")
    for path in map(Path, sys.argv[1:]):
        numbers = np.fromfile(path, np.int64, sep=" ")
        end = 2 + numbers[0] * numbers[1]
        image = numbers[2:end].reshape(numbers[:2])
        operations = numbers[end + 1 :].reshape(-1, 3) - (1, 1, 0)
        if len(operations) > 1:
            many_fills(path.stem, image.astype(np.int32), operations)
            continue
        one_fill(path.stem, image.astype(np.uint8), int(operations[0, 2]))
        if path.stem == "open":
            limit, _ = median(image.astype(np.uint8), lambda work: work.fill(7))
            print(f"| open, by `memset`: the limit | {seconds(limit)} | | |")
        if path.stem == "line-art":
            rgba = np.array([[240, 240, 240, 255], [20, 20, 20, 255]], np.uint8)[image]
            rgb = np.ascontiguousarray(rgba[..., :3])
            grain = np.random.default_rng(1).integers(0, 8, rgb.shape, np.uint8)
            one_fill("line-art, RGB", rgb, (200, 30, 40))
            one_fill("line-art, RGBA", rgba, (200, 30, 40, 255))
            one_fill("line-art, grainy RGB, tolerance 8", rgb + grain, (200, 30, 40), 8)


main()
