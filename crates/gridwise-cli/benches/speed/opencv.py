"""Times the Python package beside OpenCV and IPP. Arguments: fill inputs in the text form."""

import sys
from pathlib import Path

import cv2
import gridwise
import ipp
import numpy as np
from rivals import fills, report, start_table
from timing import Array, medians, row, seconds


def many_fills(name: str, image: Array, operations: Array) -> None:
    listed = operations.tolist()

    def theirs(work: Array) -> None:
        for y, x, value in listed:
            if work[y, x] != value:
                cv2.floodFill(work, None, (x, y), value)

    def ours(work: Array) -> None:
        gridwise.fill_many(work, operations, in_place=True)

    def reusing_a_mask(work: Array) -> None:
        for y, x, value in listed:
            if work[y, x] != value:
                *_, (left, top, width, height) = cv2.floodFill(work, mask, (x, y), value)
                mask[top + 1 : top + 1 + height, left + 1 : left + 1 + width] = 0

    def by_ipp(work: Array) -> None:
        for y, x, value in listed:
            if work[y, x] != value:
                fill(work, (y, x), value)

    if ipp.IS_INSTALLED:
        fill = ipp.filler(image)
    report(name, image, ours, theirs, *[by_ipp] * ipp.IS_INSTALLED)
    if name == "specks":
        mask = np.zeros((image.shape[0] + 2, image.shape[1] + 2), np.uint8)
        report("specks, OpenCV reusing a mask", image, ours, reusing_a_mask)


def one_fill(name: str, image: Array, value: int | tuple[int, ...], tolerance: int = 0) -> None:
    report(name, image, *fills(image, (0, 0), value, tolerance))


def main() -> None:
    start_table("From Python")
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
            [(limit, _)] = medians(image.astype(np.uint8), lambda work: work.fill(7))
            row("open, by `memset`, which reads nothing", seconds(limit), "", "", "")
        if path.stem == "line-art":
            rgba = np.array([[240, 240, 240, 255], [20, 20, 20, 255]], np.uint8)[image]
            rgb = np.ascontiguousarray(rgba[..., :3])
            grain = np.random.default_rng(1).integers(0, 8, rgb.shape, np.uint8)
            one_fill("line-art, RGB", rgb, (200, 30, 40))
            one_fill("line-art, RGBA", rgba, (200, 30, 40, 255))
            one_fill("line-art, grainy RGB, tolerance 8", rgb + grain, (200, 30, 40), 8)


main()
