"""Every layout of array, and the cases that other flood fills got wrong."""

import sys
import tracemalloc

import gridwise
import numpy as np
import pytest
from gridwise import fill_many, flood, flood_fill

NAN = float("nan")


@pytest.mark.parametrize(
    ("image", "point", "value", "options", "expected"),
    [
        (np.array([[10, 12]], "u1"), (0, 0), 10, {"tolerance": 5}, [[10, 10]]),
        (np.asfortranarray([[0, 0, 1], [1, 0, 1]]), (0, 0), 7, {}, [[7, 7, 1], [1, 7, 1]]),
        ([[0, 0], [1, 1]], (-1, 0), 7, {}, [[0, 0], [7, 7]]),
        (np.zeros((2, 2, 3)), (0, 0), (1, 2, 3), {}, [[[1, 2, 3]] * 2] * 2),
        (np.zeros((1, 1, 4), "u2"), np.array([0, 0]), np.uint8(9), {}, [[[9] * 4]]),
        ([[0, 7, 0, 9, 0]], (0, 0), 7, {"border": 9}, [[7, 7, 7, 9, 0]]),
        (np.array([[0, 1]], "u8"), (0, 0), 2**64 - 1, {"tolerance": 0.9}, [[2**64 - 1, 1]]),
        (np.array([[0, 255]], "u1"), (0, 0), 1, {"tolerance": 10**30}, [[1, 1]]),
        ([[False, True]], (0, 1), np.False_, {}, [[False, False]]),
        ([[0.0, -0.0, 0.25, 0.5]], (0, 0), 1, {"tolerance": 0.25}, [[1, 1, 1, 0.5]]),
        ([[NAN, -NAN, 1.0]], (0, 0), 2, {"tolerance": np.inf}, [[2, 2, 1]]),
    ],
)
def test_known_answers(image, point, value, options, expected):
    assert flood_fill(image, point, value, **options).tolist() == expected
    assert fill_many(image, [(*point, value)], **options).tolist() == expected


def test_a_tolerance_does_not_wrap():
    image = np.array([[2147483647, -2147483648]], "i4")
    assert flood(image, (0, 0), tolerance=1).tolist() == [[True, False]]


def test_an_image_wider_than_65535():
    image = np.zeros((2, 70_000), "u1")
    image[:, -3:] = 1
    assert (flood_fill(image, (0, 69_999), 2) != image).sum() == 6


def unaligned(array):
    records = np.zeros(array.shape, [("pad", "u1"), ("value", array.dtype)])
    records["value"] = array
    return records["value"]


LAYOUTS = {
    "c": np.copy,
    "fortran": np.asfortranarray,
    "transposed": lambda array: array.swapaxes(0, 1).copy().swapaxes(0, 1),
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "strided": lambda array: np.repeat(array, 2, axis=1)[:, ::2],
    "swapped": lambda array: array.astype(array.dtype.newbyteorder()),
    "records": unaligned,
    "shifted": lambda a: np.frombuffer(bytearray(b"\0" + a.tobytes()), a.dtype, offset=1).reshape(
        a.shape
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("shape", [(9, 14), (9, 14, 1), (9, 14, 3), (1, 5), (5, 1)])
@pytest.mark.parametrize("dtype", ["i2", "f2", "f8"])
def test_layout_makes_no_difference(layout, shape, dtype):
    plain = (np.random.default_rng(3).integers(254, 258, shape)).astype(dtype)
    point = (shape[0] - 1, shape[1] // 2)
    expected = flood_fill(plain, point, 300, tolerance=2)
    image = layout(plain.copy())
    assert np.array_equal(flood(image, point, tolerance=2), flood(plain, point, tolerance=2))
    for result, wanted in [
        (flood_fill(image, point, 300, tolerance=2), expected),
        (fill_many(image, [(*point, 300)], tolerance=2), expected),
        (gridwise.Canvas(image).to_numpy(), plain),
    ]:
        assert result.dtype == image.dtype
        assert np.array_equal(result, wanted)
    assert np.array_equal(image, plain)
    assert flood_fill(image, point, 300, tolerance=2, in_place=True) is image
    assert np.array_equal(image, expected)
    image = layout(plain.copy())
    assert fill_many(image, [(*point, 300)], tolerance=2, in_place=True) is image
    assert np.array_equal(image, expected)


@pytest.mark.parametrize("layout", ["c", "fortran", "swapped"])
def test_in_place_makes_no_copy(layout):
    image = LAYOUTS[layout](np.zeros((500, 600), "u4"))
    tracemalloc.start()
    fill_many(image, [(0, 0, 1)], in_place=True)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < image.nbytes / 10
    assert (image == 1).all()


def test_a_view_whose_rows_are_one_row():
    row = np.array([0, 0, 1])
    flood_fill(np.lib.stride_tricks.as_strided(row, (4, 3), (0, 8)), (2, 0), 5, in_place=True)
    assert row.tolist() == [5, 5, 1]


@pytest.mark.parametrize("dtype", ["u1", ">i4", "f4", object])
def test_operations_in_an_array(dtype):
    operations = np.array([[0, 1, 4, 5, 6]], dtype)
    assert fill_many(np.zeros((1, 2, 3), "u1"), operations).tolist() == [[[4, 5, 6]] * 2]
    assert fill_many([[1]], np.empty((0, 3), dtype)).tolist() == [[1]]


def test_any_byte_but_zero_is_true():
    # Pillow's mode 1 stores 255.
    image = np.array([[0, 0, 255, 1, 0]], "u1").view(bool)
    assert flood(image, (0, 0), border=True).sum() == 2
    assert flood(image, (0, 3)).sum() == gridwise.Canvas(image).fill((0, 3), False).area == 2
    assert flood(image, (0, 0), tolerance=1, floating=True).all()
    assert flood(np.zeros((1, 5)), (0, 2), within=image).sum() == 2
    assert not flood_fill(image, (0, 2), False).any()
    assert not fill_many(image, [(0, 0, True), (0, 0, False)] * 5000).any()


def test_masked_pixels_are_walls_and_stay_masked():
    image = np.ma.array(np.zeros((1, 4, 2), "u1"), fill_value=3)
    image[0, 2, 1] = np.ma.masked
    assert flood(image, (0, 0), grow=1).tolist() == [[True, True, False, False]]
    assert not flood(image, (0, 2)).any()
    canvas = gridwise.Canvas(image)
    canvas.fill((0, 0), 7)
    for painted in (
        flood_fill(image, (0, 0), 7),
        fill_many(image, [(0, 0, 7)]),
        canvas.to_numpy(),
        flood_fill(image, (0, 0), 7, in_place=True),
    ):
        assert painted.tolist() == [[[7, 7], [7, 7], [0, None], [0, 0]]]


def test_in_place_refuses_what_it_could_only_copy():
    class Lazy:
        def __array__(self, dtype=None, copy=None):
            return np.zeros((2, 2), bool)

    assert flood_fill(Lazy(), (0, 0), True).all()
    for paint in (flood_fill, (0, 0), 1), (fill_many, []), (gridwise.fill_holes,):
        with pytest.raises(TypeError, match="needs a NumPy array, not .*Lazy"):
            paint[0](Lazy(), *paint[1:], in_place=True)


def test_a_mask_may_be_the_image_itself():
    image = np.array([[True, True, False, True]])
    assert flood_fill(image, (0, 0), False, within=image, in_place=True).sum() == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a sparse file")
def test_a_memory_map_of_2_to_the_32_voxels_is_touched_only_near_the_region(tmp_path):
    volume = np.memmap(tmp_path / "scan", "u1", "w+", shape=(1024, 2048, 2048))
    volume[1020:, 2000:2010, 60:70] = 1
    flood_fill(volume, (-1, 2000, 60), 2, in_place=True)
    found = gridwise.region(volume[::-1, :, 1:], (0, 2000, 60), match=2)
    assert (found.area, found.bbox) == (400, (0, 2000, 59, 4, 2010, 69))
    volume.flush()
    assert (tmp_path / "scan").stat().st_blocks * 512 < volume.nbytes / 100
