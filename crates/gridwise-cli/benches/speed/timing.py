"""Times two ways to one answer, and prints a table's row."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
# Returns its answer, or None if that is the image as it has left it.
Work = Callable[[Array], Any]


def median(image: Array, run: Work) -> tuple[float, Array]:
    """As timing.rs: 3 to 101 runs on fresh copies, or one if that lasts over 10 s."""
    began = time.perf_counter()
    times = []
    work = image.copy()
    while True:
        work[...] = image
        answer = None
        start = time.perf_counter()
        answer = run(work)
        times.append(time.perf_counter() - start)
        enough = len(times) >= 101 or (len(times) >= 3 and time.perf_counter() - began >= 1)
        if times[0] >= 10 or (enough and len(times) % 2):
            return statistics.median(times), work if answer is None else answer


def figure(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:#.3g}"


def seconds(value: float) -> str:
    for unit, size in ("s", 1), ("ms", 1e-3):
        if value >= size:
            return f"{figure(value / size)} {unit}"
    return f"{figure(value * 1e6)} µs"


def heading(*columns: str) -> None:
    print()
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def race(name: str, image: Array, ours: Work, theirs: Work) -> tuple[float, float]:
    our_time, our_answer = median(image, ours)
    their_time, their_answer = median(image, theirs)
    assert np.array_equal(our_answer, their_answer), f"{name}: the answers differ"
    return our_time, their_time


def compare(name: str, image: Array, ours: Work, theirs: Work, *peer: str) -> None:
    our_time, their_time = race(name, image, ours, theirs)
    row(name, seconds(our_time), *peer, seconds(their_time), f"{figure(their_time / our_time)}×")
