"""Reading, writing, undoing and pickling."""

import copy
import pickle

import numpy as np
import pytest
from gridwise import Canvas, best_tile, flood, flood_fill, region

S = np.s_
INDICES = [
    *[
        S[2],
        S[-1, -2],
        S[1:4, 2:5],
        S[:, 3],
        S[::-2, 1::3],
        S[...],
        S[None, 1:3],
        S[3:3],
        S[..., 0],
    ],
    *[S[[0, 4, 0]], S[[1, 2], [3, 3]], S[:, [5, 1]], np.arange(35).reshape(5, 7) % 3 == 0],
]


@pytest.mark.parametrize("index", INDICES, ids=repr)
@pytest.mark.parametrize("dtype", ["u1", ">f4"])
@pytest.mark.parametrize("shape", [(5, 7), (5, 7, 3)])
def test_an_index_means_what_it_does_in_numpy(shape, dtype, index):
    start = np.arange(np.prod(shape)).reshape(shape).astype(dtype)
    canvas, expected = Canvas(start), start.copy()
    assert type(canvas[index]) is type(start[index])
    assert canvas[index].dtype == start[index].dtype
    assert np.array_equal(canvas[index], start[index])
    canvas[index] = expected[index] = start[index] + 1
    assert np.array_equal(canvas.to_numpy(), expected)
    assert canvas.undo().area == (expected != start).reshape(35, -1).any(1).sum()
    assert np.array_equal(canvas.to_numpy(), start)
    canvas.redo()
    assert np.array_equal(np.asarray(canvas), expected)


@pytest.mark.parametrize("history", [0, 3, 100])
def test_the_last_steps_of_a_long_streak_are_undone(history):
    rng = np.random.default_rng(5)
    states = [rng.integers(0, 2, (90, 70))]
    canvas, regions = Canvas(states[0], history=history), []
    for row, col, value in rng.integers(0, (90, 70, 3), (400, 3)).tolist():
        regions.append(canvas.fill((row, col), value))
        assert regions[-1] == region(states[-1], (row, col))
        states.append(flood_fill(states[-1], (row, col), value))
        assert np.array_equal(canvas[row], states[-1][row])
    for step in range(1, history + 1):
        assert canvas.undo() == regions[-step]
        assert np.array_equal(canvas.to_numpy(), states[-step - 1])
    assert canvas.undo() is None
    canvas[0, 0] = 1
    assert canvas.redo() is None


def test_a_refused_write_is_no_step():
    canvas = Canvas(np.zeros((2, 2), "u1"))
    for pixels in 256, -1, 0.5, [1, 2, 3]:
        with pytest.raises(ValueError, match="pixels"):
            canvas[0] = pixels
    with pytest.raises(IndexError):
        canvas[2] = 1
    assert canvas.undo() is None
    assert not canvas.to_numpy().any()


def test_a_pickle_keeps_the_pixels_and_settings_but_no_steps():
    canvas = Canvas(np.eye(2, dtype="u2"), connectivity=8, history=1)
    canvas.fill((0, 0), 5)
    for twin in pickle.loads(pickle.dumps(canvas)), copy.deepcopy(canvas):
        assert twin.undo() is None
        assert [twin.fill((0, 0), value).area for value in (6, 7)] == [2, 2]
        assert [twin.undo() is None for _ in range(2)] == [False, True]
        assert (twin.to_numpy().tolist(), twin.to_numpy().dtype) == ([[6, 0], [0, 6]], "u2")


def test_results_are_pickled_whole():
    found = region([[[1, 0], [1, 1]]], (0, 0, 0))
    for result in found, Canvas([[1]]).fill((0, 0), 2), best_tile([[2, 2], [0, 0]]):
        assert pickle.loads(pickle.dumps(result)) == result
    assert pickle.loads(pickle.dumps(found)).mask.tolist() == [[[True, False], [True, True]]]


RULES = [
    {"tolerance": 1},
    {"below": 2, "above": 0, "connectivity": 4},
    {"floating": True, "tolerance": 1},
    {"match": 1.5, "tolerance": 1},
    {"border": 0},
    {"within": np.indices((70, 90))[1] // 50 - 1, "tolerance": 2},
    {"gap": 2, "tolerance": 2},
    {"grow": 2},
    {"soft": True, "tolerance": 1},
    {},
]


@pytest.mark.parametrize("history", [1, 100])
@pytest.mark.parametrize("is_masked", [False, True])
@pytest.mark.parametrize("dtype", ["u1", ">f4"])
def test_a_fill_with_any_keyword_is_one_step(dtype, is_masked, history):
    rng = np.random.default_rng(3)
    image = rng.integers(0, 5, (70, 90)).astype(dtype)
    image = np.ma.masked_equal(image, 4) if is_masked else image
    canvas = Canvas(image, connectivity=8, history=history)
    for rule in RULES:
        for point in (30, 40), [(1, 1), (-1, 20)], "edge":
            asked = {"connectivity": 8, **rule}
            asked.pop("soft", None)
            found = region(canvas, point, **asked)
            assert found == region(image, point, **asked)
            assert np.array_equal(flood(canvas, point, **asked), flood(image, point, **asked))
            step = canvas.fill(point, 9, **rule)
            painted = flood_fill(image, point, 9, **{"connectivity": 8, **rule})
            assert step == found or "soft" in rule
            assert canvas.undo() == step
            assert np.array_equal(canvas.to_numpy(), image)
            assert canvas.redo() == step
            assert np.array_equal(canvas.to_numpy(), painted)
            canvas.undo()


def test_a_long_streak_of_fills_is_seen_and_undone():
    canvas = Canvas(np.zeros((512, 512), "u1"), history=2)
    for value in range(1, 200):
        canvas.fill((0, 0), value)
    assert region(canvas, (0, 0), match=199).area == 512 * 512
    canvas.fill((0, 0), 7, tolerance=1)
    assert [(canvas.undo(), canvas[5, 5])[1] for _ in range(3)] == [199, 198, 198]
