"""Seeded random images, against OpenCV and scikit-image."""

import cv2
import gridwise
import numpy as np
import pytest
import skimage.segmentation

DTYPES = ["?", "u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", "f4", "f8"]


def images(dtype, channels=(), colours=3, count=25):
    rng = np.random.default_rng(1)
    for _ in range(count):
        shape = tuple(rng.choice([2, 3, 17, 64, 65, 130], 2))
        levels = rng.integers(0, colours, shape + channels)
        levels[rng.random(shape) < 0.45] = 0
        yield levels.astype(dtype), tuple(int(n) for n in rng.integers(0, shape))


@pytest.mark.parametrize("connectivity", [4, 8])
@pytest.mark.parametrize("dtype", DTYPES)
def test_scikit_image_finds_the_same_region(dtype, connectivity):
    for image, point in images(dtype):
        for tolerance in [0] if dtype == "?" else [0, 1]:
            theirs = skimage.segmentation.flood(
                image, point, connectivity=connectivity // 4, tolerance=tolerance
            )
            options = {"connectivity": connectivity, "tolerance": tolerance}
            assert np.array_equal(gridwise.flood(image, point, **options), theirs)
            painted = gridwise.flood_fill(image, point, 1, **options)
            assert painted.dtype == image.dtype
            assert np.array_equal(painted, np.where(theirs, 1, image))


@pytest.mark.parametrize("connectivity", [4, 8])
@pytest.mark.parametrize("tolerance", [0, 2])
def test_opencv_paints_the_same_colour_image(tolerance, connectivity):
    for image, (row, col) in images("u1", (3,), colours=4):
        ours = gridwise.flood_fill(
            image, (row, col), (1, 2, 1), tolerance=tolerance, connectivity=connectivity
        )
        reach, flags = (tolerance,) * 3, connectivity | cv2.FLOODFILL_FIXED_RANGE
        cv2.floodFill(image, None, (col, row), (1, 2, 1), reach, reach, flags)
        assert np.array_equal(ours, image)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("connectivity", [4, 8])
def test_opencv_agrees_on_many_fills(connectivity, order):
    rng = np.random.default_rng(2)
    for image, _ in images("i4", count=8):
        operations = rng.integers(0, (*image.shape, 4), (300, 3))
        given = np.asarray(image, order=order)
        from_array = gridwise.fill_many(given, operations, connectivity=connectivity)
        from_list = gridwise.fill_many(given, operations.tolist(), connectivity=connectivity)
        canvas = gridwise.Canvas(given, connectivity=connectivity)
        for row, col, value in operations.tolist():
            area, _, _, (x, y, w, h) = cv2.floodFill(
                image, None, (col, row), value, flags=connectivity
            )
            region = canvas.fill((row, col), value)
            assert (region.area, region.bbox) == (area, (y, x, y + h, x + w))
        for ours in (from_array, from_list, canvas.to_numpy()):
            assert np.array_equal(ours, image)
