"""Times the fill's options, and fills of real pictures. Arguments: the sections, or none for all."""

import statistics
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

import cc3d
import cv2
import fill_voids
import gridwise
import numpy as np
import scipy.ndimage
import skimage.data
import skimage.segmentation
from timing import Array, Work, compare, figure, heading, medians, race, row, seconds

TOLERANCES = (0, 10, 25, 50)


def blobs(shape: tuple[int, ...]) -> Array:
    """Blurred noise above its mean."""
    blurred = scipy.ndimage.gaussian_filter(np.random.default_rng(1).random(shape, np.float32), 4)
    return np.asarray(blurred > blurred.mean())


def enlarged() -> Array:
    return np.asarray(cv2.resize(skimage.data.astronaut(), None, fx=6, fy=6), np.uint8)


def line_art() -> Array:
    """600 black rings, two pixels thick, on white."""
    rng = np.random.default_rng(7)
    image = np.full((4096, 4096), 255, np.uint8)
    for x, y, radius in rng.integers((60, 60, 10), (4036, 4036, 46), (600, 3)).tolist():
        cv2.circle(image, (x, y), radius, (0,), 2)
    return image


def pictures() -> Iterator[tuple[str, Array, tuple[int, ...]]]:
    """Each with its tolerances, of which a drawing needs none."""
    yield "camera", skimage.data.camera(), TOLERANCES
    yield "camera, float32", skimage.data.camera().astype(np.float32), TOLERANCES
    yield "astronaut", skimage.data.astronaut(), TOLERANCES
    yield "astronaut, enlarged", enlarged(), TOLERANCES
    yield "coffee", skimage.data.coffee(), TOLERANCES
    yield "page", skimage.data.page(), TOLERANCES
    yield "horse", skimage.data.horse().astype(np.uint8) * 255, (0,)
    yield "line art", line_art(), (0,)
    yield "line art, RGB", np.dstack([line_art()] * 3), (0,)


def our_fill(image: Array, at: tuple[int, int], value: int, **rule: Any) -> None:
    gridwise.flood_fill(image, at, value, in_place=True, **rule)


def their_fill(image: Array, at: tuple[int, int], value: int, reach: int, flags: int) -> None:
    cv2.floodFill(image, None, at[::-1], (value,) * 3, (reach,) * 3, (reach,) * 3, flags)


def their_mask(image: Array, at: tuple[int, int], reach: int) -> Array:
    mask = np.zeros((image.shape[0] + 2, image.shape[1] + 2), np.uint8)
    flags = 4 | cv2.FLOODFILL_FIXED_RANGE | cv2.FLOODFILL_MASK_ONLY | 1 << 8
    cv2.floodFill(image, mask, at[::-1], (0,), (reach,) * 3, (reach,) * 3, flags)
    return mask[1:-1, 1:-1]


def click(image: Array, at: tuple[int, int], reach: int) -> list[tuple[Work, Work]]:
    """Both libraries' fills, in a colour that is far from the seed's, and their masks."""
    value = 0 if image[at].max() > 127 else 255
    flags = 4 | (cv2.FLOODFILL_FIXED_RANGE if reach else 0)
    arguments = at[::-1], (value,) * 3, (reach,) * 3, (reach,) * 3, flags
    return [
        (
            lambda work: gridwise.flood_fill(work, at, value, tolerance=reach, in_place=True),
            lambda work: cv2.floodFill(work, None, *arguments)[1],
        ),
        (
            lambda work: gridwise.flood(work, at, tolerance=reach),
            lambda work: their_mask(work, at, reach),
        ),
    ]


def time_pictures() -> None:
    """A click near a corner and one in the middle."""
    heading("Picture", "`flood_fill`", "Its worst", "`flood`", "Its worst")
    everything: tuple[list[float], list[float]] = [], []

    def report(name: str, both: tuple[list[float], list[float]]) -> None:
        ratios = [of(each) for each in both for of in (statistics.geometric_mean, min)]
        row(name, *(f"{figure(ratio)}×" for ratio in ratios))

    for name, image, tolerances in pictures():
        both: tuple[list[float], list[float]] = [], []
        for at in (5, 5), (image.shape[0] // 2, image.shape[1] // 2):
            for reach in tolerances:
                for ratios, pair in zip(both, click(image, at, reach)):
                    ours, theirs = race(name, image, *pair)
                    ratios.append(theirs / ours)
        report(name, both)
        for ratios, more in zip(everything, both):
            ratios += more
    report("**all**", everything)


def time_peers() -> None:
    heading("Work", "gridwise", "Against", "Its time", "Ratio")
    tiny = (np.random.default_rng(2).random((8, 8)) < 0.2).astype(np.uint8)
    ours, theirs = race(
        "tiny",
        tiny,
        lambda image: [gridwise.flood(image, (0, 0)) for _ in range(100)][-1],
        lambda image: [their_mask(image, (0, 0), 0) for _ in range(100)][-1],
    )
    row("tiny", seconds(ours / 100), "OpenCV", seconds(theirs / 100), f"{figure(theirs / ours)}×")
    compare(
        "floating",
        enlarged(),
        partial(our_fill, at=(1536, 1536), value=7, tolerance=3, floating=True),
        partial(their_fill, at=(1536, 1536), value=7, reach=3, flags=4),
        "OpenCV",
    )
    volume = blobs((256, 256, 256))
    for name, mask in ("holes, 2048²", blobs((2048, 2048))), ("holes, 256³", volume):
        compare(name, mask, gridwise.fill_holes, fill_voids.fill, "fill_voids")

    labels = cc3d.connected_components(volume, connectivity=6)
    largest = 1 + np.bincount(labels.ravel())[1:].argmax()
    at = tuple(np.argwhere(labels == largest)[0].tolist())

    def by_labels(mask: Array) -> Any:
        labels = cc3d.connected_components(mask, connectivity=6)
        return labels == labels[at]

    by_search = partial(skimage.segmentation.flood, seed_point=at, connectivity=1)
    compare("volume", volume, partial(gridwise.flood, point=at), by_labels, "cc3d")
    compare("volume", volume, partial(gridwise.flood, point=at), by_search, "scikit-image")


def time_options() -> None:
    heading("Against the plain fill", "Plain", "`gap=2`", "`gap=8`", "`grow=2`", "`grow=8`")
    rules = [{}, {"gap": 2}, {"gap": 8}, {"grow": 2}, {"grow": 8}]
    art = line_art()
    for name, image, run in (
        ("line art, `flood_fill`", art, partial(gridwise.flood_fill, point=(5, 5), value=7)),
        ("… in place", art, partial(our_fill, at=(5, 5), value=7)),
        ("… in RGB", np.dstack([art] * 3), partial(our_fill, at=(5, 5), value=7)),
        ("line art, `flood`", art, partial(gridwise.flood, point=(5, 5))),
        ("blobs, 2048², `flood`", blobs((2048, 2048)), partial(gridwise.flood, point="edge")),
    ):
        plain, *others = (
            time for time, _ in medians(image, *(partial(run, **rule) for rule in rules))
        )
        row(name, seconds(plain), *(f"{figure(other / plain)}×" for other in others))


for section, table in ("pictures", time_pictures), ("peers", time_peers), ("options", time_options):
    if section in sys.argv[1:] or not sys.argv[1:]:
        table()
