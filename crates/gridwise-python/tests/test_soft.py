"""`soft`, against the same shape drawn on the new colour."""

import cv2
import numpy as np
import pytest
from gridwise import Canvas, fill_many, flood, flood_fill
from scipy import ndimage

SIDE, FINENESS = 140, 8
Y, X = (np.indices((SIDE * FINENESS,) * 2) + 0.5) / FINENESS - 70.3
RADIUS = np.hypot(Y, X + 0.5)
WHITE = (255, 255, 255)
INKS = [(0, 0, 0), (200, 30, 40), (250, 220, 60), (128, 128, 128)]
COLOURS = [(255, 0, 0), (90, 170, 240), (255, 220, 200)]


def coverage(inside):
    return inside.reshape(SIDE, FINENESS, SIDE, FINENESS).mean((1, 3))[..., None]


def square(angle):
    sine, cosine = np.sin(angle), np.cos(angle)
    return np.maximum(abs(Y * cosine + X * sine), abs(X * cosine - Y * sine))


def star():
    angles = 0.4 + np.arange(10) * np.pi / 5
    points = 70 + np.c_[np.cos(angles), np.sin(angles)] * np.tile([55, 22], 5)[:, None]
    return cv2.fillPoly(np.zeros(Y.shape, "u1"), [(points * FINENESS).astype("i4")], 1) > 0


SHAPES = {
    "disc": coverage(RADIUS < 45),
    "square": coverage(square(0) < 40),
    "turned square": coverage(square(0.5) < 40),
    "star": coverage(star()),
    "blurred disc": ndimage.gaussian_filter(coverage(RADIUS < 45), (1, 1, 0)),
}
LINES = {
    **{f"ring of {width}": coverage(abs(RADIUS - 45) < width / 2) for width in (1, 1.5, 2, 4)},
    "frame": coverage(abs(square(0.3) - 40) < 1),
}


def drawn(cover, ink, ground=WHITE):
    return np.rint(cover * ink + (1 - cover) * ground).astype("u1")


def opaque(image):
    return np.dstack([image, np.full(image.shape[:2], 255, "u1")])


def on_black(image):
    return image[..., :3] * (image[..., 3:] / 255)


def error(image, truth):
    return abs(image.astype(float) - truth).max()


@pytest.mark.parametrize("ink", INKS)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_is_as_if_drawn_on_the_new_colour(shape, ink):
    image = drawn(SHAPES[shape], ink)
    for colour in COLOURS:
        truth = drawn(SHAPES[shape], ink, colour)
        assert error(flood_fill(image, (0, 0), colour, soft=True), truth) <= 16
        assert error(flood_fill(image, (0, 0), colour), truth) > 16
    cut_out = flood_fill(opaque(image), "edge", 0, soft=True)
    assert error(on_black(cut_out), SHAPES[shape] * ink) <= 16


@pytest.mark.parametrize("ink", INKS[:2])
@pytest.mark.parametrize("line", LINES)
def test_a_thin_line_keeps_its_ink_when_both_sides_are_filled(line, ink):
    image = drawn(LINES[line], ink)
    for colour in COLOURS:
        painted = fill_many(image, [(0, 0, colour), (70, 70, colour)], soft=True)
        assert error(painted, drawn(LINES[line], ink, colour)) <= 16
    cut_out = fill_many(opaque(image), [(70, 70, 0), (0, 0, 0)], soft=True)
    # A line of one pixel hardly shows its pure ink, and less so once one side is gone.
    assert error(on_black(cut_out), LINES[line] * ink) <= (24 if line == "ring of 1" else 16)


@pytest.mark.parametrize("width", [1, 1.5, 3])
def test_no_colour_crosses_a_thin_line(width):
    line, inside = coverage(abs(RADIUS - 45) < width / 2), coverage(RADIUS <= 45 - width / 2)
    painted = flood_fill(drawn(line, INKS[0]), (70, 70), COLOURS[1], soft=True)
    assert error(painted, inside * COLOURS[1] + (1 - line - inside) * WHITE) <= 16


@pytest.mark.parametrize(
    "rule",
    [
        {"tolerance": 40},
        {"tolerance": 10, "floating": True},
        {"tolerance": 100, "border": 0},
        {"tolerance": 30, "match": 250.5, "gap": 3},
    ],
)
def test_the_blends_that_a_tolerance_takes_in_keep_their_ink(rule):
    image = drawn(SHAPES["disc"], INKS[0])
    painted = flood_fill(image, (0, 0), COLOURS[2], soft=True, **rule)
    assert error(painted, drawn(SHAPES["disc"], INKS[0], COLOURS[2])) <= 16


def test_colour_goes_under_the_lines_of_a_transparent_layer():
    layer = np.dstack([np.zeros((SIDE, SIDE, 3)), LINES["ring of 2"] * 255]).round().astype("u1")
    painted = flood_fill(layer, [(0, 0), (70, 70)], (*COLOURS[1], 255), soft=True)
    assert error(painted, opaque(drawn(LINES["ring of 2"], INKS[0], COLOURS[1]))) <= 16


@pytest.mark.parametrize("channels", [1, 2, 3, 6])
@pytest.mark.parametrize("dtype", ["u2", ">i4", "i8", "f2", "f8"])
def test_any_type_and_layout_blends(dtype, channels):
    white = 1 if dtype[0] == "f" else 1000

    def picture(ground):
        levels = np.dstack([(1 - SHAPES["disc"]) * ground * white] * channels)
        levels[..., -1] = white if channels == 2 else levels[..., -1]
        return np.asfortranarray(levels if white == 1 else levels.round()).astype(dtype)[::-1]

    painted = flood_fill(picture(1), (0, 0), picture(0.25)[0, 0], soft=True)
    assert painted.dtype == dtype
    assert error(painted, picture(0.25)) <= white / 255


def test_a_volume_blends_along_every_axis():
    distance = np.linalg.norm(
        np.indices((30, 70, 70)) - np.reshape([15, 55, 56], (3, 1, 1, 1)), axis=0
    )
    ball = np.clip(11 - distance, 0, 1)
    painted = flood_fill(np.rint(200 * (1 - ball)).astype("u1"), (0, 0, 0), 80, soft=True)
    assert error(painted, 80 * (1 - ball)) <= 2


def test_hard_edges_and_openings_are_as_in_a_plain_fill():
    image = np.full((60, 60), 255, "u1")
    image[10:20, 10:20], image[25], image[45] = 128, 100, 0
    image[25, 30:34] = 255
    for rule in {}, {"gap": 5}:
        plain = flood_fill(image, (0, 0), 7, **rule)
        assert np.array_equal(flood_fill(image, (0, 0), 7, soft=True, **rule), plain)


def test_the_rim_stays_inside_the_masks():
    image, left = drawn(SHAPES["disc"], INKS[0]), np.indices((SIDE, SIDE))[1] < 70
    whole = flood_fill(image, (0, 0), COLOURS[0], soft=True)
    masked = np.ma.MaskedArray(image, np.dstack([~left] * 3))
    for painted in (
        flood_fill(image, (0, 0), COLOURS[0], soft=True, within=left),
        flood_fill(masked, (0, 0), COLOURS[0], soft=True).data,
    ):
        assert np.array_equal(painted[~left], image[~left])
        assert error(painted[:, :68], whole[:, :68]) <= 2


def test_a_nan_is_no_blend():
    painted = flood_fill([[1.0, 1.0, 0.5, 0.0, 0.0]], (0, 0), np.nan, soft=True)
    assert np.array_equal(painted, [[np.nan, np.nan, 0.5, 0, 0]], equal_nan=True)
    assert flood_fill([[1.0, np.nan, np.inf]], (0, 0), 3, soft=True)[0, ::2].tolist() == [3, np.inf]


def test_a_canvas_gives_the_box_of_the_rim_too():
    image = drawn(LINES["ring of 4"], INKS[0])
    canvas = Canvas(image)
    step = canvas.fill((70, 70), COLOURS[0], soft=True)
    changed = np.argwhere((canvas.to_numpy() != image).any(-1))
    assert step.bbox == (*changed.min(0), *changed.max(0) + 1)
    assert step.area >= len(changed) > flood(image, (70, 70)).sum()


def test_flat_colours_are_no_blends():
    grid = np.full((40, 40), 255, "u1")
    grid[:, 20:22], grid[30:32] = 128, 20
    assert np.array_equal(flood_fill(grid, (0, 0), 60, soft=True), flood_fill(grid, (0, 0), 60))
    steps = [[255] * 4 + [100] * 3 + [0] * 3]
    assert flood_fill(steps, (0, 0), 200, border=0, soft=True).tolist() == [[200] * 7 + [0] * 3]


def test_the_shading_behind_an_edge_is_no_blur():
    shaded = np.array([[255, 255, *range(200, 100, -5)]], "u1")
    assert np.array_equal(flood_fill(shaded, (0, 0), 0, soft=True)[0, 4:], shaded[0, 4:])
