"""Bad arguments raise the usual exceptions, and change nothing."""

import numpy as np
import pytest
from gridwise import Canvas, best_tile, fill_holes, fill_many, flood, flood_fill, pandemic

IMAGE = np.zeros((2, 3), "u1")
IMAGE.flags.writeable = False
PLANES = np.zeros((3, 40, 50), "u1")


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (ValueError, "300 does not fit.*uint8", lambda: flood_fill(IMAGE, (0, 0), 300)),
        (ValueError, "does not fit", lambda: flood_fill(IMAGE, (0, 0), 1.5)),
        (ValueError, "does not fit", lambda: flood(IMAGE, (0, 0), border=-1)),
        (ValueError, "does not fit", lambda: flood_fill(IMAGE.astype("?"), (0, 0), 2)),
        (ValueError, "does not fit", lambda: flood_fill(IMAGE.astype("f4"), (0, 0), 1e300)),
        (ValueError, "too large", lambda: flood_fill(IMAGE, (0, 0), 10**400)),
        (ValueError, "channel", lambda: flood_fill(IMAGE, (0, 0), (1, 2))),
        (ValueError, "4 or 8", lambda: Canvas(IMAGE, connectivity=1)),
        (ValueError, "tolerance", lambda: flood(IMAGE, (0, 0), tolerance=-1)),
        (ValueError, "tolerance", lambda: flood(IMAGE, (0, 0), tolerance=float("nan"))),
        (ValueError, "H × W", lambda: flood([1, 2], (0, 0))),
        (ValueError, "limit", lambda: flood(np.broadcast_to(0, (10**6, 10**6)), (0, 0))),
        (ValueError, "channel", lambda: flood(np.zeros((1, 1, 0)), (0, 0))),
        (ValueError, "at index 0", lambda: fill_many(IMAGE, [(0, 0)])),
        (ValueError, "dimensions", lambda: fill_many(IMAGE, np.zeros(3))),
        (ValueError, "max_virus", lambda: pandemic(1, 1, 0, [])),
        (ValueError, "rows", lambda: pandemic(-1, 1, 1, [])),
        (ValueError, "not a tile", lambda: best_tile([[3]])),
        (ValueError, "square", lambda: best_tile([[2, 2]])),
        (ValueError, "64 moves", lambda: best_tile([[2]], 65)),
        (IndexError, "row 2", lambda: flood(IMAGE, (2, 0))),
        (IndexError, "column -4", lambda: Canvas(IMAGE).fill((0, -4), 1)),
        (IndexError, "out of range", lambda: flood(IMAGE, (2**70, 0))),
        (IndexError, "counted from 1", lambda: pandemic(1, 1, 1, np.array([[0, 1]]))),
        (TypeError, "integers", lambda: flood(IMAGE, (0.5, 0))),
        (TypeError, "real number", lambda: flood_fill(IMAGE, (0, 0), "red")),
        (TypeError, "complex64", lambda: flood(IMAGE.astype("c8"), (0, 0))),
        (ValueError, "value.*float16", lambda: flood_fill(IMAGE.astype("f2"), (0, 0), 1e5)),
        (ValueError, "moveaxis", lambda: flood_fill(PLANES, (0, 0), (1, 2, 3))),
        (IndexError, "moveaxis", lambda: flood(PLANES, (20, 20))),
        (ValueError, "within.*moveaxis", lambda: flood(PLANES, (0, 0), within=PLANES[0] > 0)),
        (ValueError, "within.*connectivity=6", lambda: flood(PLANES, "edge", within=PLANES > 0)),
        (ValueError, "connectivity.*volume", lambda: flood(PLANES, (0, 0, 0), connectivity=8)),
        (ValueError, "connectivity.*row, col", lambda: flood(PLANES, (0, 0), connectivity=6)),
        (ValueError, "limit", lambda: flood(np.broadcast_to(0, (10**4,) * 3), (0, 0, 0))),
        (TypeError, "point", lambda: flood(IMAGE, (0, 0, 0))),
        (TypeError, "point.*edge", lambda: flood(IMAGE, "border")),
        (IndexError, "point at index 1", lambda: flood(IMAGE, [(0, 0), (5, 0)])),
        (ValueError, "point at index 1", lambda: flood(PLANES, [(0, 0), (0, 0, 0)])),
        (ValueError, "below", lambda: flood(IMAGE, (0, 0), below=-1)),
        (ValueError, "above", lambda: flood(IMAGE, (0, 0), above=(1, 2))),
        (TypeError, "floating", lambda: flood(IMAGE, (0, 0), floating="yes")),
        (ValueError, "match", lambda: flood(IMAGE, (0, 0), match=(1, 2))),
        (ValueError, "match and border", lambda: flood(IMAGE, (0, 0), match=0, border=1)),
        (ValueError, "floating and border", lambda: flood(IMAGE, "edge", floating=True, border=1)),
        (ValueError, "floating and match", lambda: flood(IMAGE, (0, 0), floating=True, match=1)),
        (TypeError, "within.*bools", lambda: flood(IMAGE, (0, 0), within=IMAGE / 2)),
        (ValueError, "soft and grow", lambda: flood_fill(IMAGE, (0, 0), 1, soft=True, grow=1)),
        (TypeError, "soft", lambda: Canvas(IMAGE).fill((0, 0), 1, soft="yes")),
        (TypeError, "keyword argument 'soft'", lambda: flood(IMAGE, (0, 0), soft=True)),
        (ValueError, "tolerance", lambda: Canvas(IMAGE).fill((0, 0), 1, tolerance=-1)),
        (ValueError, "max_size", lambda: fill_holes(IMAGE, max_size=-1)),
        (ValueError, "axis.*volume", lambda: fill_holes(IMAGE, axis=0)),
        (ValueError, "axis.*3", lambda: fill_holes(PLANES, axis=3)),
        (TypeError, "labels", lambda: fill_holes(IMAGE, labels=IMAGE)),
        (ValueError, "gap", lambda: flood(IMAGE, (0, 0), gap=1.5)),
        (ValueError, "grow", lambda: flood(IMAGE, (0, 0), grow=float("nan"))),
        (TypeError, "keyword argument 'tol'", lambda: flood(IMAGE, (0, 0), tol=1)),
        (ValueError, "history", lambda: Canvas(IMAGE, history=-1)),
        (ValueError, "mask must be", lambda: fill_holes([1, 0, 1])),
        (TypeError, "mask must hold bools", lambda: fill_holes(PLANES, in_place=True)),
        (TypeError, "NumPy array", lambda: flood_fill([[0]], (0, 0), 1, in_place=True)),
    ],
)
def test_refusal(error, words, call):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize(
    "call",
    [
        lambda image: flood_fill(image, (0, 0), 1, in_place=True),
        lambda image: fill_many(image, [(0, 0, 1)], in_place=True),
        lambda image: fill_holes(image, in_place=True),
    ],
)
@pytest.mark.parametrize("dtype", ["?", "<u2", ">u2"])
@pytest.mark.parametrize("step", [1, -2])
def test_a_read_only_array_is_refused(call, dtype, step):
    image = np.zeros((4, 6), dtype)[:, ::step]
    image.flags.writeable = False
    with pytest.raises(ValueError, match="needs a writeable array"):
        call(image)


@pytest.mark.parametrize("convert", [list, np.array])
@pytest.mark.parametrize("bad", [(9, 0, 1), (0, 0, 256)])
def test_one_bad_operation_changes_nothing(bad, convert):
    image = IMAGE.copy()
    with pytest.raises((IndexError, ValueError), match="operation at index 1"):
        fill_many(image, convert([(0, 0, 1), bad]), in_place=True)
    assert not image.any()
