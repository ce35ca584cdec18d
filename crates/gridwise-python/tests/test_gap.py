"""`gap` at every angle."""

import numpy as np
import pytest
from gridwise import flood

Y, X = np.indices((150, 150)) - 74.7
ANGLES = np.radians(np.arange(0, 180, 7.5))


def turned(angle):
    return Y * np.cos(angle) + X * np.sin(angle), X * np.cos(angle) - Y * np.sin(angle)


def some_pixels(mask, count):
    return map(tuple, np.random.default_rng(0).permutation(np.argwhere(mask))[:count])


@pytest.mark.parametrize("thickness", [1.5, 5])
@pytest.mark.parametrize("gap", [3, 4, 8, 13, 24])
def test_an_opening_holds_or_passes_alike_at_any_angle(gap, thickness):
    for angle in ANGLES:
        across, along = turned(angle)
        (seed,) = some_pixels((across < -thickness) & (np.hypot(Y, X) < 20), 1)
        narrow, wide = (
            (abs(across) < thickness / 2) & (abs(along) >= (gap + more) / 2) for more in (-2, 2)
        )
        held = flood(narrow, seed, gap=gap)
        assert held[across < -thickness / 2].all()
        assert not held[across > thickness / 2 + 1].any()
        assert np.array_equal(flood(wide, seed, gap=gap), flood(wide, seed))


@pytest.mark.parametrize("width", [2, 3, 5, 7, 8, 9, 10, 12, 19])
def test_a_closed_band_is_filled_whole(width):
    bands = [abs(np.hypot(Y, X) - radius) < width / 2 for radius in (25, 41.3, 60)]
    for across, along in map(turned, ANGLES[::2]):
        bands.append((abs(across) < width / 2) & (abs(along) < 60))
        bands.append(abs(np.maximum(abs(across), abs(along)) - 35) < width / 2)
    for band in bands:
        for gap in 8, width - 1, width, width + 1:
            for seed in some_pixels(band, 2):
                assert np.array_equal(flood(band, seed, gap=gap), flood(band, seed))


@pytest.mark.parametrize("radius", [5, 20, 60])
def test_a_dotted_circle_holds_from_either_side(radius):
    distance = np.hypot(Y, X)
    dots = (abs(distance - radius) < 1) & (np.arctan2(Y, X) * radius % 6 < 3)
    inside, outside = distance < radius - 1.5, distance > radius + 1.5
    assert flood(dots, (75, 75))[outside].all()
    for seed, own, other in ((75, 75), inside, outside), ("edge", outside, inside):
        found = flood(dots, seed, gap=6)
        assert found[own].all()
        assert not found[other].any()


def test_a_ball_passes_a_round_hole_by_its_diameter():
    z, y, x = np.indices((50, 50, 50)) - 24.6
    across = (z + 0.6 * y + 0.3 * x) / np.linalg.norm([1, 0.6, 0.3])
    along = np.sqrt(z**2 + y**2 + x**2 - across**2)
    for diameter, passes in (6, False), (10, True):
        wall = (abs(across) < 1) & (along >= diameter / 2)
        assert flood(wall, (10, 20, 20), gap=8)[40, 30, 30] == passes


@pytest.mark.parametrize("gap", [1, 5, 16, 20, 34, 47])
@pytest.mark.parametrize("room_in_gaps", [2, 8])
def test_an_opening_at_the_images_edge_holds_whatever_room_is_behind(gap, room_in_gaps):
    for width in {1, (gap + 1) // 2, max(gap - 1, 1), gap}:
        near, room = 5 * gap + 10, room_in_gaps * gap + 6
        walls = np.zeros((4 * gap + 20, near + room + 5 * gap), bool)
        walls[width:, near] = walls[:, near + room] = True
        region = flood(walls, (2 * gap, 2), gap=gap)
        assert region[:, :near].all()
        assert not region[:, near + 1 :].any(), width


@pytest.mark.parametrize("gap", [2, 9, 20])
def test_a_bay_in_a_narrow_margin_is_filled_from_the_edge(gap):
    margin = np.zeros((4 * gap + 20, 12 * gap + 30), bool)
    margin[:1] = margin[: 2 * gap + 4, 5 * gap : 7 * gap + 4] = True
    assert (flood(margin, "edge", match=True, gap=gap) == margin).all()
