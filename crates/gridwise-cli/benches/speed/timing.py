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


def medians(image: Array, *runs: Work) -> list[tuple[float, Array]]:
    """For each way, the time of 5 to 101 runs on fresh copies, or of one if that lasts over 10 s.

    The runs take turns, so that a change in the machine's speed falls on all alike.
    """
    began = time.perf_counter()
    times: list[list[float]] = [[] for _ in runs]
    answers = [image] * len(runs)
    work = image.copy()
    for count in range(1, 102):
        for index, run in enumerate(runs):
            if count > 1 and times[index][0] >= 10:
                continue
            work[...] = image
            start = time.perf_counter()
            answer = run(work)
            times[index].append(time.perf_counter() - start)
            if count == 1:
                answers[index] = np.array(work if answer is None else answer)
            del answer
        if count >= 5 and count % 2 and time.perf_counter() - began >= len(runs):
            break
    return list(zip(map(statistics.median, times), answers))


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


def race(name: str, image: Array, *runs: Work) -> list[float]:
    """The times of ways to one answer: ours, a peer's, and perhaps IPP's."""
    times, (ours, theirs, *by_ipp) = zip(*medians(image, *runs))
    assert np.array_equal(ours, theirs), f"{name}: the answers differ"
    # With a tolerance, IPP misses a few pixels that SciPy, OpenCV and gridwise all fill.
    assert all((ours != other).mean() < 0.001 for other in by_ipp), f"{name}: IPP's answer differs"
    return list(times)


def compare(name: str, image: Array, ours: Work, theirs: Work, *peer: str) -> None:
    our_time, their_time = race(name, image, ours, theirs)
    row(name, seconds(our_time), *peer, seconds(their_time), f"{figure(their_time / our_time)}×")
