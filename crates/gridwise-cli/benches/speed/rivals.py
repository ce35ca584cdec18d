"""One fill by gridwise, by OpenCV and by IPP, and the rows that compare them."""

from typing import Any

import cv2
import gridwise
import ipp
import numpy as np
from timing import Array, Work, figure, heading, race, row, seconds


def fills(
    image: Array, at: tuple[int, int], value: Any, tolerance: int = 0, floating: bool = False
) -> list[Work]:
    """Each library's fill in place. IPP's is left out where it is not installed."""
    flags = 4 | (cv2.FLOODFILL_FIXED_RANGE if tolerance and not floating else 0)
    colour, reach, shape = (
        np.broadcast_to(value, image[0, 0].size).tolist(),
        (tolerance,) * 3,
        image,
    )

    def seen(work: Array) -> Array:
        return work

    if image.shape[2:] == (4,):
        # Neither takes four channels, so they get each pixel as one integer.
        def seen(work: Array) -> Array:
            return work.view("<i4")

        colour, shape = np.array(value, "u1").view("<i4").tolist(), seen(image)

    def by_opencv(work: Array) -> None:
        cv2.floodFill(seen(work), None, at[::-1], colour, reach, reach, flags)

    def ours(work: Array) -> None:
        gridwise.flood_fill(work, at, value, tolerance=tolerance, floating=floating, in_place=True)

    if not ipp.IS_INSTALLED:
        return [ours, by_opencv]
    fill, levels = (
        ipp.filler(shape, tolerance, floating),
        colour[0] if len(colour) == 1 else tuple(colour),
    )
    return [ours, by_opencv, lambda work: fill(seen(work), at, levels)]


def start_table(first: str) -> None:
    heading(first, "gridwise", f"OpenCV {cv2.__version__}", "IPP", "Against the faster")


def report(name: str, image: Array, *runs: Work) -> None:
    ours, *theirs = race(name, image, *runs)
    cells = [*map(seconds, theirs), ""][:2]
    row(name, seconds(ours), *cells, f"{figure(min(theirs) / ours)}×")
