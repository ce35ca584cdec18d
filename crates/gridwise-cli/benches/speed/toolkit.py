"""Times the fill's options, and fills of real pictures. Arguments: the sections, or none for all."""

import statistics
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

import cc3d
import cv2
import fastmorph
import fill_voids
import gridwise
import numpy as np
import skimage.data
import skimage.segmentation
from drawings import (
    blobs,
    enlarged,
    in_largest_region,
    line_art,
    noise,
    pitted_labels,
    upright_snake,
)
from rivals import fills, report, start_table
from skimage.morphology import remove_small_holes
from timing import Array, Work, compare, figure, heading, medians, race, row, seconds

TOLERANCES = (0, 10, 25, 50)
# The mask of a region up to this size costs little more than its clearing, in any library.
SMALL_REGION = 1000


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


def their_mask(image: Array, at: tuple[int, int], reach: int) -> Array:
    mask = np.zeros((image.shape[0] + 2, image.shape[1] + 2), np.uint8)
    flags = 4 | cv2.FLOODFILL_FIXED_RANGE | cv2.FLOODFILL_MASK_ONLY | 1 << 8
    cv2.floodFill(image, mask, at[::-1], (0,), (reach,) * 3, (reach,) * 3, flags)
    return mask[1:-1, 1:-1]


def far_from(image: Array, at: tuple[int, int]) -> int:
    return 0 if image[at].max() > 127 else 255


def clicks(image: Array) -> list[tuple[int, int]]:
    """Near a corner, and in the middle."""
    return [(5, 5), (image.shape[0] // 2, image.shape[1] // 2)]


def picture_ratios(name: str, image: Array, at: tuple[int, int], reach: int) -> list[list[float]]:
    """For each column of the table, a ratio or none."""
    ours, *theirs = race(name, image, *fills(image, at, far_from(image, at), reach))
    ratios = [[theirs[0] / ours], [min(theirs) / ours], [], []]
    if gridwise.region(image, at, tolerance=reach).area > SMALL_REGION:
        mask, their_time = race(
            name,
            image,
            lambda work: gridwise.flood(work, at, tolerance=reach),
            lambda work: their_mask(work, at, reach),
        )
        [(zeros, _)] = medians(image, lambda work: np.zeros(work.shape[:2], bool))
        ratios[2:] = [their_time / mask], [their_time / (zeros + ours)]
    return ratios


def time_pictures() -> None:
    heading(
        "Picture",
        "`flood_fill`, OpenCV",
        "`flood_fill`, the faster",
        "`flood`, OpenCV",
        "Its ceiling",
    )

    def summary(name: str, rows: list[list[list[float]]]) -> None:
        columns = [[ratio for cell in column for ratio in cell] for column in zip(*rows)]
        row(
            name,
            *(f"{figure(statistics.geometric_mean(it))}×, {figure(min(it))}×" for it in columns),
        )

    everything = []
    for name, image, tolerances in pictures():
        rows = [
            picture_ratios(name, image, at, reach) for at in clicks(image) for reach in tolerances
        ]
        summary(name, rows)
        everything += rows
    summary("**all**", everything)


def time_shapes() -> None:
    start_table("One fill")
    large = blobs((4096, 4096))
    y, x = in_largest_region(large)
    for name, image, at, reach in (
        ("blobs, 4096²", large.astype(np.uint8), (y, x), 0),
        ("noise, 30% blocked", noise(0.3), (0, 0), 0),
        ("upright snake, 4096²", upright_snake(), (0, 0), 0),
        ("`camera`, tolerance 20", skimage.data.camera(), (5, 5), 20),
        ("`coffee`, tolerance 40", skimage.data.coffee(), (5, 5), 40),
    ):
        report(name, image, *fills(image, at, far_from(image, at), reach))
    report("floating", enlarged(), *fills(enlarged(), (1536, 1536), 7, 3, floating=True))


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
    volume = blobs((256, 256, 256))
    for name, mask in ("holes, 2048²", blobs((2048, 2048))), ("holes, 256³", volume):
        compare(name, mask, gridwise.fill_holes, fill_voids.fill, "fill_voids")

    at = in_largest_region(volume)

    def by_labels(mask: Array) -> Any:
        labels = cc3d.connected_components(mask, connectivity=6)
        return labels == labels[at]

    by_search = partial(skimage.segmentation.flood, seed_point=at, connectivity=1)
    compare("volume", volume, partial(gridwise.flood, point=at), by_labels, "cc3d")
    compare("volume", volume, partial(gridwise.flood, point=at), by_search, "scikit-image")


def time_holes() -> None:
    """Each keyword against the plain call on the same array, and against its peer."""
    heading("`fill_holes`", "gridwise", "Of the plain call", "Against", "Its time", "Ratio")

    def measure(name: str, image: Array, peer: str, theirs: Work, **rule: Any) -> None:
        ours, their_time = race(name, image, partial(gridwise.fill_holes, **rule), theirs)
        (plain, _), (own, _) = medians(
            image, gridwise.fill_holes, partial(gridwise.fill_holes, **rule)
        )
        ratios = f"{figure(own / plain)}×", f"{figure(their_time / ours)}×"
        row(name, seconds(ours), ratios[0], peer, seconds(their_time), ratios[1])

    def by_slices(volume: Array, axis: int) -> Array:
        return np.stack([fill_voids.fill(each) for each in np.moveaxis(volume, axis, 0)], axis)

    small = partial(remove_small_holes, max_size=500)
    volume = blobs((256, 256, 256))
    for size, mask in ("2048²", blobs((2048, 2048))), ("256³", volume):
        # scikit-image takes small pockets on the edge for holes too, so those are filled first.
        pockets = small(mask) & ~fill_voids.fill(mask)
        measure(f"`max_size=500`, {size}", mask | pockets, "scikit-image", small, max_size=500)
    # fastmorph takes only volumes, and its first version is the faster on these.
    labels = pitted_labels(volume.shape)
    measure("`labels`, 256³", labels, "fastmorph", fastmorph.fill_holes_v1, labels=True)
    for axis in range(3):
        measure(
            f"`axis={axis}`, 256³",
            volume,
            "fill_voids",
            partial(by_slices, axis=axis),
            axis=axis,
        )


def time_options() -> None:
    rules: list[dict[str, Any]] = [{"gap": 2}, {"gap": 8}, {"grow": 2}, {"grow": 8}, {"soft": True}]
    heading(
        "Against the plain fill", "Plain", "`gap=2`", "`gap=8`", "`grow=2`", "`grow=8`", "`soft`"
    )
    art, smooth = line_art(), line_art(cv2.LINE_AA)
    copying = partial(gridwise.flood_fill, point=(5, 5), value=7)
    for name, image, run in (
        ("line art", art, copying),
        ("… in place", art, partial(our_fill, at=(5, 5), value=7)),
        ("… in RGB", np.dstack([art] * 3), copying),
        ("… anti-aliased", smooth, copying),
        ("… anti-aliased, in RGB", np.dstack([smooth] * 3), copying),
        (
            "blobs, 2048², from the edge",
            blobs((2048, 2048)),
            partial(copying, point="edge", value=1),
        ),
    ):
        plain, *others = (
            time for time, _ in medians(image, run, *(partial(run, **rule) for rule in rules))
        )
        row(name, seconds(plain), *(f"{figure(other / plain)}×" for other in others))


TABLES = {
    "shapes": time_shapes,
    "pictures": time_pictures,
    "peers": time_peers,
    "holes": time_holes,
    "options": time_options,
}
for section, table in TABLES.items():
    if section in sys.argv[1:] or not sys.argv[1:]:
        table()
