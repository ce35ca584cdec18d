"""Programs written against the release keep working, and its pickles still load.

Signatures are pinned by calling, so a later release may add a keyword or respell a default. Add to
this after a release; a line that has to change marks a broken promise.
"""

import importlib.metadata
import pickle
from pathlib import Path

import gridwise
import numpy as np
import pytest
from gridwise import Best, Canvas, Region, best_tile, fill_many, flood, flood_fill, pandemic

NAMES = ["Best", "Canvas", "Region", "best_tile", "fill_many", "flood", "flood_fill", "pandemic"]
NAMES += ["fill_holes", "region"]
DTYPES = ["?", "u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", "f4", "f8", ">u2"]
IMAGE = [[0, 1, 9], [9, 0, 5]]

# Each paints the region at the top left with 7, given its arguments by position or by name.
PAINTERS = [
    lambda image, **options: flood_fill(image, (0, 0), 7, **options),
    lambda image, **options: flood_fill(image=image, point=(0, 0), value=7, **options),
    lambda image, **options: fill_many(image, [(0, 0, 7)], **options),
    lambda image, **options: fill_many(image=image, operations=[(0, 0, 7)], **options),
]
REGIONS = [
    ({}, [[1, 0, 0], [0, 0, 0]]),
    ({"connectivity": 4, "tolerance": 0, "border": None}, [[1, 0, 0], [0, 0, 0]]),
    ({"connectivity": 8}, [[1, 0, 0], [0, 1, 0]]),
    ({"tolerance": 0.5}, [[1, 0, 0], [0, 0, 0]]),
    ({"tolerance": 1}, [[1, 1, 0], [0, 1, 0]]),
    ({"border": 9}, [[1, 1, 0], [0, 1, 1]]),
    ({"border": 9, "tolerance": 4}, [[1, 1, 0], [0, 1, 0]]),
    ({"below": 0, "above": 1}, [[1, 1, 0], [0, 1, 0]]),
    ({"tolerance": 5, "floating": True}, [[1, 1, 1], [0, 1, 1]]),
    ({"match": 1, "tolerance": 4}, [[1, 1, 0], [0, 1, 1]]),
    ({"tolerance": 1, "within": np.array([[1, 1, 1], [0, 0, 0]], bool)}, [[1, 1, 0], [0, 0, 0]]),
    ({"gap": 1, "grow": 1}, [[1, 1, 0], [1, 0, 0]]),
]


def assert_array(found, values, dtype):
    assert type(found) is np.ndarray
    assert (found.tolist(), found.dtype) == (np.array(values, dtype).tolist(), np.dtype(dtype))


def ladder(moves):
    """A board whose largest tile, 2**moves, takes exactly `moves` moves to double."""
    top = [2] + [2**exponent for exponent in range(1, moves + 1)]
    return [top] + [[0] * len(top)] * moves


def test_the_names_are_exported():
    assert {*NAMES, "__version__"} <= set(gridwise.__all__)
    assert gridwise.__version__ == importlib.metadata.version("gridwise")


@pytest.mark.parametrize(("options", "inside"), REGIONS)
def test_the_options_decide_the_region(options, inside):
    assert_array(flood(IMAGE, (0, 0), **options), inside, bool)
    assert_array(flood(image=IMAGE, point=(0, 0), **options), inside, bool)
    for paint in PAINTERS:
        assert_array(paint(IMAGE, **options), np.where(inside, 7, IMAGE), int)


@pytest.mark.parametrize("paint", PAINTERS)
def test_only_in_place_changes_the_image(paint):
    image = np.array([[0, 1]], "u1")
    assert paint(image) is not image
    assert paint(image, in_place=False) is not image
    assert image.tolist() == [[0, 1]]
    assert paint(image, in_place=True) is image
    assert image.tolist() == [[7, 1]]


@pytest.mark.parametrize("dtype", DTYPES)
def test_the_dtype_is_kept(dtype):
    image = np.array([[0, 1, 0]], dtype)
    assert_array(flood(image, (0, 0)), [[1, 0, 0]], bool)
    assert_array(flood_fill(image, (0, 0), 1), [[1, 1, 0]], dtype)
    assert_array(fill_many(image, [(0, 0, 1)]), [[1, 1, 0]], dtype)
    assert_array(Canvas(image).to_numpy(), [[0, 1, 0]], dtype)


def test_positions_and_values_keep_their_forms():
    image = np.array([[[0, 0], [0, 1]]], "u1")
    assert_array(flood(image, np.array([0, 1])), [[0, 1]], bool)
    assert_array(flood_fill(image, [-1, -1], 7), [[[0, 0], [7, 7]]], "u1")
    assert_array(flood_fill(image, (0, 0), (7, 8), border=(0, 1)), [[[7, 8], [0, 1]]], "u1")
    for operations in ([(0, -1, (7, 8))], iter([(0, 1, 7, 8)]), np.array([[0, 1, 7, 8]])):
        assert_array(fill_many(image, operations), [[[0, 0], [7, 8]]], "u1")


def test_a_canvas_reports_each_region():
    image = np.array(IMAGE, "u1")
    canvas = Canvas(image)
    region = canvas.fill((1, 1), 5)
    assert type(region) is Region
    assert (region.area, region.bbox) == (1, (1, 1, 2, 2))
    assert {type(number) for number in (region.area, *region.bbox)} == {int}
    assert region == Canvas(image, connectivity=4).fill((1, 1), 7)
    assert repr(canvas.fill(point=(1, 2), value=7)) == "Region(area=2, bbox=(1, 1, 2, 3))"
    assert_array(canvas.to_numpy(), [[0, 1, 9], [9, 7, 7]], "u1")
    assert image.tolist() == IMAGE
    assert Canvas(image=image, connectivity=8).fill((1, 1), 7).bbox == (0, 0, 2, 2)


def test_pandemic_counts_from_1():
    queries = [[1, 3], [1, 3], [1, 3]]
    assert_array(pandemic(1, 3, 2, queries), [[0, 1, 2]], "i4")
    by_name = pandemic(rows=1, columns=3, max_virus=2, queries=np.array(queries))
    assert_array(by_name, [[0, 1, 2]], "i4")


def test_best_tile_has_five_moves_unless_told_otherwise():
    best = best_tile(ladder(5))
    assert (type(best), type(best.tile), type(best.path)) == (Best, int, str)
    assert (best.tile, best.path) == (64, "LLLLL")
    assert best == best_tile(board=np.array(ladder(5)), moves=5)
    assert repr(best_tile(ladder(6))) == "Best(tile=64, path='')"
    assert best_tile(ladder(6), 6).tile == 128


@pytest.mark.parametrize(
    ("error", "call"),
    [
        # Options are keyword-only.
        (TypeError, lambda: flood(IMAGE, (0, 0), 4)),
        (TypeError, lambda: flood_fill(IMAGE, (0, 0), 7, 4)),
        (TypeError, lambda: fill_many(IMAGE, [], 4)),
        (TypeError, lambda: Canvas(IMAGE, 4)),
        (TypeError, lambda: flood(IMAGE, (0.5, 0))),
        (TypeError, lambda: flood(np.array([["a"]]), (0, 0))),
        (TypeError, lambda: flood_fill(IMAGE, (0, 0), "seven")),
        (TypeError, lambda: flood_fill(IMAGE, (0, 0), 7, in_place=True)),
        (IndexError, lambda: flood(IMAGE, (2, 0))),
        (IndexError, lambda: flood_fill(IMAGE, (0, -4), 7)),
        (IndexError, lambda: fill_many(IMAGE, [(0, 3, 7)])),
        (IndexError, lambda: Canvas(IMAGE).fill((2**70, 0), 7)),
        (IndexError, lambda: pandemic(1, 1, 1, [[0, 1]])),
        (ValueError, lambda: flood([1, 2], (0, 0))),
        (ValueError, lambda: flood(IMAGE, (0, 0), connectivity=5)),
        (ValueError, lambda: flood(IMAGE, (0, 0), tolerance=-1)),
        (ValueError, lambda: flood_fill(np.array(IMAGE, "u1"), (0, 0), 256)),
        (ValueError, lambda: flood_fill(IMAGE, (0, 0), 10**400)),
        (ValueError, lambda: flood_fill(IMAGE, (0, 0), (7, 8))),
        (ValueError, lambda: fill_many(IMAGE, [(0, 0)])),
        (ValueError, lambda: pandemic(0, 1, 1, [])),
        (ValueError, lambda: pandemic(1, 1, 0, [])),
        (ValueError, lambda: best_tile([[3]])),
        (ValueError, lambda: best_tile([[2, 2]])),
        (ValueError, lambda: best_tile([[2]], -1)),
    ],
)
def test_a_refusal_keeps_its_type(error, call):
    with pytest.raises(error):
        call()


# A release wrote each of the pickles below.
@pytest.mark.parametrize(
    ("stored", "named"),
    [
        (b"cgridwise\nBest\np0\n.", Best),
        (b"cgridwise\nCanvas\np0\n.", Canvas),
        (b"cgridwise\nRegion\np0\n.", Region),
        (b"cgridwise._native\nbest_tile\np0\n.", best_tile),
        (b"cgridwise._native\nfill_many\np0\n.", fill_many),
        (b"cgridwise._native\nflood\np0\n.", flood),
        (b"cgridwise._native\nflood_fill\np0\n.", flood_fill),
        (b"cgridwise._native\npandemic\np0\n.", pandemic),
        (b"cgridwise._native\nregion\np0\n.", gridwise.region),
        (b"cgridwise._native\nfill_holes\np0\n.", gridwise.fill_holes),
        (b"c__builtin__\ngetattr\np0\n(cgridwise\nCanvas\np1\nVfill\np2\ntp3\nRp4\n.", Canvas.fill),
    ],
)
def test_a_pickled_reference_loads(stored, named):
    assert pickle.loads(stored) is named
    assert pickle.loads(pickle.dumps(named)) is named


def test_a_pickled_partial_paints():
    # functools.partial(flood_fill, value=7, connectivity=8)
    paint = pickle.loads(
        b"\x80\x04\x95f\x00\x00\x00\x00\x00\x00\x00\x8c\tfunctools\x94\x8c\x07partial\x94\x93\x94"
        b"\x8c\x10gridwise._native\x94\x8c\nflood_fill\x94\x93\x94\x85\x94R\x94(h\x05)}\x94("
        b"\x8c\x05value\x94K\x07\x8c\x0cconnectivity\x94K\x08uNt\x94b."
    )
    assert_array(paint(IMAGE, (0, 0)), [[7, 1, 9], [9, 7, 5]], int)


def test_a_pickled_result_is_still_the_answer():
    stored = pickle.loads(
        b"\x80\x04\x95\x93\x00\x00\x00\x00\x00\x00\x00\x8c\x16numpy._core.multiarray\x94"
        b"\x8c\x0c_reconstruct\x94\x93\x94\x8c\x05numpy\x94\x8c\x07ndarray\x94\x93\x94K\x00\x85\x94"
        b"C\x01b\x94\x87\x94R\x94(K\x01K\x01K\x02\x86\x94h\x03\x8c\x05dtype\x94\x93\x94\x8c\x02i4"
        b"\x94\x89\x88\x87\x94R\x94(K\x03\x8c\x01<\x94NNNJ\xff\xff\xff\xffJ\xff\xff\xff\xffK\x00t"
        b"\x94b\x89C\x08\x01\x00\x00\x00\x00\x00\x00\x00\x94t\x94b."
    )
    assert_array(pandemic(1, 2, 1, [[1, 1]]), stored, stored.dtype)


def test_pickled_objects_load_whole():
    stored = Path(__file__).with_name("released.pickle").read_bytes()
    best, found, step, canvas = pickle.loads(stored)
    assert (best.tile, best.path) == (4, "L")
    assert (found.area, found.bbox, step.area, step.bbox) == (3, (0, 0, 2, 2), 1, (0, 0, 1, 1))
    assert_array(found.mask, [[1, 0], [1, 1]], bool)
    assert_array(canvas.to_numpy(), [[0, 1], [1, 0]], "u1")
    # It joins corners, and keeps one step.
    assert [canvas.fill((0, 0), value).area for value in (5, 6)] == [2, 2]
    assert (canvas.undo().area, canvas.undo()) == (2, None)
