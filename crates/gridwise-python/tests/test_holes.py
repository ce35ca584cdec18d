"""The keywords of `fill_holes`, against a plain statement in SciPy."""

import numpy as np
import pytest
from gridwise import fill_holes
from scipy import ndimage


def plainly(image, rank, max_size=None, axis=None, labels=False):
    if axis is not None:
        slices = np.moveaxis(image, axis, 0)
        return np.stack(
            [plainly(each, min(rank, 2), max_size, None, labels) for each in slices], axis
        )
    structure = ndimage.generate_binary_structure(image.ndim, rank)
    holes, _ = ndimage.label(ndimage.binary_fill_holes(image, structure) & (image == 0), structure)
    filled = image.copy() if labels else image != 0
    for number, box in enumerate(ndimage.find_objects(holes), 1):
        box = tuple(slice(side.start - 1, side.stop + 1) for side in box)
        hole = holes[box] == number
        around = np.unique(image[box][ndimage.binary_dilation(hole, structure) & ~hole])
        if (max_size is None or hole.sum() <= max_size) and (len(around) == 1 or not labels):
            filled[box][hole] = around[0] if labels else True
    return filled


def pitted(rng, shape):
    labels = 1 + ndimage.gaussian_filter(rng.normal(size=shape), 4).clip(-0.02, 0.02) // 0.015 % 3
    pits = ndimage.gaussian_filter(rng.random(shape), rng.choice([0.5, 1, 3]))
    return labels * (pits > np.quantile(pits, rng.choice([0.05, 0.3])))


@pytest.mark.parametrize("labels", [False, True])
@pytest.mark.parametrize("max_size", [None, 0, 1, 12])
@pytest.mark.parametrize(
    ("connectivity", "rank", "axis"),
    [(4, 1, None), (8, 2, None), (6, 1, None), (18, 2, None), (26, 3, None)]
    + [(4, 1, 0), (8, 2, 1), (None, 1, 2), (26, 3, -1)],
)
def test_scipy_agrees(connectivity, rank, axis, max_size, labels):
    rng = np.random.default_rng(rank)
    sides = [70, 131] if axis is None and connectivity in (4, 8) else [4, 17, 67]
    for dtype in "u1", ">i4", "u8", "f4":
        image = pitted(rng, rng.permutation(sides)).astype(dtype, order=rng.choice(["C", "F"]))
        options = {"max_size": max_size, "axis": axis, "labels": labels}
        expected, before = plainly(image.astype("i8"), rank, **options), image.copy()
        filled = fill_holes(image, connectivity=connectivity, **options)
        assert filled.dtype == (dtype if labels else bool)
        assert np.array_equal(filled, expected)
        assert np.array_equal(image, before)
        own = (image if labels else image != 0)[::-1]
        assert fill_holes(own, connectivity=connectivity, in_place=True, **options) is own
        assert np.array_equal(own[::-1], expected)


def test_slices_of_several_tiles_along_each_axis():
    volume = pitted(np.random.default_rng(5), (66, 70, 130)) > 0
    for axis in range(3):
        slices = [ndimage.binary_fill_holes(each) for each in np.moveaxis(volume, axis, 0)]
        assert np.array_equal(fill_holes(volume, axis=axis), np.stack(slices, axis))


def test_an_island_of_another_label_keeps_a_hole_open():
    image = np.pad(np.pad([[2]], 1), 1, constant_values=-1)
    assert np.array_equal(fill_holes(image, labels=True), image)
    assert (fill_holes(-abs(image).clip(0, 1), labels=True) == -1).all()


def test_a_masked_pixel_is_a_wall_with_no_label():
    image = np.ma.masked_equal([[3, 9, 3], [3, 0, 3], [3, 3, 3]], 9)
    assert fill_holes(image, labels=True).tolist() == [[3, None, 3], [3, 3, 3], [3, 3, 3]]
