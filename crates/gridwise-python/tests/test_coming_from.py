"""Each line of "Coming from another library". Both sides get the very same array."""

import math

import cc3d
import cv2
import fill_voids
import numpy as np
import pytest
from gridwise import fill_holes, fill_many, flood, flood_fill, region
from PIL import Image, ImageDraw
from scipy import ndimage
from skimage import segmentation

FIXED = 4 | cv2.FLOODFILL_FIXED_RANGE
INTEGERS = ["u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8"]


def arrays(dtype, channels=(), axes=2, levels=6):
    """With patches, so that regions are larger than a pixel. Floats go in tenths."""
    rng = np.random.default_rng(3)
    for _ in range(60):
        shape = tuple(rng.integers(2, 14, axes))
        a = rng.integers(0, levels, shape + channels)
        a[rng.random(shape) < 0.4] = rng.integers(levels)
        a = a if dtype[0] == "u" else a - 2
        point = tuple(rng.integers(0, shape).tolist())
        yield rng, (a / 10 if dtype[0] == "f" else a).astype(dtype), point


def opencv(a, point, *arguments, mask=None, flags=4):
    return cv2.floodFill(a.copy(), mask, point[::-1], *arguments, flags=flags)[1]


def pillow(a, point, value, **options):
    image = Image.fromarray(a).copy()
    ImageDraw.floodfill(image, point[::-1], value, **options)
    return np.asarray(image)


@pytest.mark.parametrize("dtype", ["u1", "i4", "f4"])
def test_opencv_plainly(dtype):
    for channels, v in ((), 9), ((3,), (9, 8, 7)):
        for _, a, point in arrays(dtype, channels):
            theirs = opencv(a, point, v)
            flood_fill(a, point, v, in_place=True)
            assert np.array_equal(a, theirs)


@pytest.mark.parametrize("dtype", ["u1", "i4"])
@pytest.mark.parametrize(("flags", "rule"), [(4, {"floating": True}), (FIXED, {})])
def test_opencv_with_ranges(dtype, flags, rule):
    for rng, a, point in arrays(dtype):
        lo, up = (rng.integers(0, 7, 2) / 2).tolist()
        ours = flood_fill(a, point, 9, below=lo, above=up, **rule)
        assert np.array_equal(ours, opencv(a, point, 9, lo, up, flags=flags))
    for rng, a, point in arrays(dtype, (3,)):
        lo, up = rng.integers(0, 4, (2, 3)).tolist()
        ours = flood_fill(a, point, (9, 8, 7), below=lo, above=up, **rule)
        assert np.array_equal(ours, opencv(a, point, (9, 8, 7), lo, up, flags=flags))


def test_opencv_with_bare_numbers_in_colour():
    for _, a, point in arrays("u1", (3,), levels=2):
        ours = flood_fill(a, point, (9, 0, 0), below=(1, 0, 0), above=(2, 0, 0))
        assert np.array_equal(ours, opencv(a, point, 9, 1, 2, flags=FIXED))


def test_opencv_with_a_mask():
    for rng, a, point in arrays("u1"):
        mask = (rng.random(np.add(a.shape, 2)) < 0.2).astype("u1") * 255
        ours = flood_fill(a, point, 9, within=mask[1:-1, 1:-1] == 0)
        assert np.array_equal(ours, opencv(a, point, 9, mask=mask))


def test_opencv_for_the_mask_the_area_and_the_rectangle():
    for _, a, point in arrays("u1"):
        mask = np.zeros(np.add(a.shape, 2), "u1")
        flags = 4 | cv2.FLOODFILL_MASK_ONLY
        area, *_, (x, y, w, h) = cv2.floodFill(a, mask, point[::-1], 0, flags=flags)
        assert np.array_equal(flood(a, point), mask[1:-1, 1:-1])
        assert (region(a, point).area, region(a, point).bbox) == (area, (y, x, y + h, x + w))


@pytest.mark.parametrize("dtype", [*INTEGERS, "f4", "f8"])
@pytest.mark.parametrize("ours", [(4, 8), (6, 18, 26)])
def test_scikit_image_plainly(dtype, ours):
    for _, a, point in arrays(dtype, axes=len(ours)):
        theirs = segmentation.flood_fill(a, point, 9)
        assert np.array_equal(flood_fill(a, point, 9, connectivity=ours[-1]), theirs)
        for rank, connectivity in enumerate(ours, 1):
            theirs = segmentation.flood(a, point, connectivity=rank)
            assert np.array_equal(flood(a, point, connectivity=connectivity), theirs)


@pytest.mark.parametrize("dtype", INTEGERS)
def test_scikit_image_with_a_tolerance_on_integers(dtype):
    for _, a, point in arrays(dtype):
        for t in 0, 1, 2:
            ours = flood_fill(a, point, 9, connectivity=8, tolerance=t)
            assert np.array_equal(ours, segmentation.flood_fill(a, point, 9, tolerance=t))
        for t in (0.2, 1.5) if dtype[0] == "u" else ():
            ours = flood_fill(a, point, 9, connectivity=8, below=math.ceil(t), above=math.floor(t))
            assert np.array_equal(ours, segmentation.flood_fill(a, point, 9, tolerance=t))


@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_scikit_image_with_a_tolerance_on_floats(dtype):
    for _, a, point in arrays(dtype):
        for t in 0.1, 0.2, 0.3:
            low, high = np.array([a[point].item() - t, a[point].item() + t], a.dtype)
            ours = flood((a >= low) & (a <= high), point, connectivity=8)
            assert np.array_equal(ours, segmentation.flood(a, point, tolerance=t))


@pytest.mark.parametrize(
    ("theirs", "rule"),
    [
        (lambda a, point, t: opencv(a, point, 9, t, t) == 9, {"floating": True}),
        (lambda a, point, t: opencv(a, point, 9, t, t, flags=FIXED) == 9, {}),
        (lambda a, point, t: segmentation.flood(a, point, tolerance=t), {"connectivity": 8}),
    ],
)
def test_floats_differ_only_on_the_bound_and_in_nan(theirs, rule):
    def agree(t):
        cases = arrays("f4")
        return [(flood(a, at, tolerance=t, **rule) == theirs(a, at, t)).all() for _, a, at in cases]

    assert all(agree(0.19999) + agree(0.20001))
    assert not all(agree(0.2))
    assert theirs(np.full((3, 3), np.nan, "f4"), (1, 1), 0.1).sum() <= 1


@pytest.mark.parametrize("axes", [2, 3])
def test_holes(axes):
    for _, a, _ in arrays("u1", axes=axes, levels=3):
        for m in a > 0, a, a * 127:
            assert np.array_equal(fill_holes(m), ndimage.binary_fill_holes(m))
            ours, theirs = fill_holes(m), fill_voids.fill(m)
            assert np.array_equal(ours, theirs) if axes == 2 else (ours <= theirs).all()


@pytest.mark.parametrize("axes", [2, 3])
def test_propagation(axes):
    for rng, a, _ in arrays("u1", axes=axes, levels=3):
        for m in a > 0, a, np.minimum(a, 1) * 255:
            seeds = (rng.random(m.shape) < 0.05) & (m != 0)
            ours = flood(m != 0, np.argwhere(seeds), match=True)
            assert np.array_equal(ours, ndimage.binary_propagation(seeds, mask=m))


@pytest.mark.parametrize("dtype", ["u1", "i4"])
@pytest.mark.parametrize(("axes", "connectivity"), [(2, 8), (3, 26)])
def test_cc3d(dtype, axes, connectivity):
    for _, a, point in arrays(dtype, axes=axes):
        labels = cc3d.connected_components(a)
        ours = flood(a, point, connectivity=connectivity) if a[point] else a == 0
        assert np.array_equal(ours, labels == labels[point])


@pytest.mark.parametrize(("channels", "v", "b"), [((), 1, 0), ((3,), (1, 1, 0), (0, 0, 0))])
def test_pillow_plainly_and_with_a_border(channels, v, b):
    for _, a, point in arrays("u1", channels, levels=2 if channels else 6):
        assert np.array_equal(flood_fill(a, point, v), pillow(a, point, v))
        if (a[point] != b).any():
            within = (a != v).any(-1) if channels else a != v
            ours = flood_fill(a, point, v, border=b, within=within)
            assert np.array_equal(ours, pillow(a, point, v, border=b))


def test_pillow_with_a_threshold():
    for _, a, point in arrays("u1"):
        ours = a if abs(int(a[point]) - 5) <= 2 else flood_fill(a, point, 5, tolerance=2)
        assert np.array_equal(ours, pillow(a, point, 5, thresh=2))
    for _, a, point in arrays("u1", (3,)):
        ours = flood(abs(a.astype(int) - a[point]).sum(-1) <= 5, point)
        assert np.array_equal(ours, pillow(a, point, (99, 99, 99), thresh=5)[..., 0] == 99)


def test_a_loop():
    for rng, a, _ in arrays("u1"):
        operations = rng.integers(0, (*a.shape, 6), (20, 3)).tolist()
        ours = fill_many(a, operations)
        for *point, v in operations:
            a = opencv(a, point, v)
        assert np.array_equal(ours, a)
