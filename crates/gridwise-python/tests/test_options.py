"""Each keyword and their combinations, on seeded arrays, against OpenCV, scikit-image and SciPy."""

from itertools import combinations

import cv2
import numpy as np
import pytest
import skimage.segmentation
from gridwise import fill_holes, fill_many, flood, flood_fill, region
from scipy import ndimage

SIDES = [1, 2, 5, 31, 63, 64, 65, 130]
RANKS = {4: 1, 8: 2, 6: 1, 18: 2, 26: 3}

KEYWORDS = {
    "floating": lambda rng, shape: True,
    "tolerance": lambda rng, shape: int(rng.integers(1, 3)),
    "gap": lambda rng, shape: int(rng.integers(1, 6)),
    "within": lambda rng, shape: smooth(rng, shape, 9) < 7,
    "grow": lambda rng, shape: 1.5,
}


def smooth(rng, shape, levels):
    noise = ndimage.gaussian_filter(rng.random(shape), rng.choice([0, 1, 3]))
    return ((noise - noise.min()) / (np.ptp(noise) + 1e-9) * levels).astype(int)


def cases(axes=2, count=40):
    rng = np.random.default_rng(axes)
    for _ in range(count):
        shape = tuple(rng.permutation([*rng.choice(SIDES, 2), rng.choice([1, 3, 17])][:axes]))
        yield rng, shape, tuple(rng.integers(0, shape).tolist())


def joined(allowed, seeds, connectivity):
    structure = ndimage.generate_binary_structure(allowed.ndim, RANKS[connectivity])
    return ndimage.binary_propagation(seeds & allowed, structure, allowed)


def marked(shape, points):
    seeds = np.zeros(shape, bool)
    seeds[tuple(np.transpose(points))] = True
    return seeds


def edge(shape):
    return ~ndimage.binary_erosion(np.ones(shape, bool))


def backdrop(levels, tolerance):
    def merit(level):
        return (abs(levels - level) <= tolerance).sum(), (levels == level).sum(), -level

    return max(set(levels.tolist()), key=merit, default=-99)


@pytest.mark.parametrize("floating", [False, True])
@pytest.mark.parametrize("channels", [(), (3,)])
@pytest.mark.parametrize("dtype", ["u1", "i4", "f4"])
def test_opencv_agrees_on_ranges_and_masks(dtype, channels, floating):
    for rng, shape, (row, col) in cases():
        image = smooth(rng, shape + channels, 30).astype(dtype)
        below, above = rng.integers(0, 9, (2, *channels)).tolist()
        within = smooth(rng, shape, 9) < 7
        within[row, col] = True
        connectivity = int(rng.choice([4, 8]))
        rule = {"below": below, "above": above, "floating": floating, "within": within}
        found = region(image, (row, col), connectivity=connectivity, **rule)
        ours = flood_fill(image, (row, col), 15, connectivity=connectivity, **rule)
        batch = fill_many(image, [(row, col, 15)], connectivity=connectivity, **rule)

        mask = np.pad(~within, 1).astype("u1")
        flags = connectivity | 2 << 8 | (0 if floating else cv2.FLOODFILL_FIXED_RANGE)
        area, *_, (x, y, w, h) = cv2.floodFill(
            image, mask, (col, row), (15,) * 3, below, above, flags
        )
        assert (found.area, found.bbox) == (area, (y, x, y + h, x + w))
        assert np.array_equal(found.mask, mask[y + 1 : y + h + 1, x + 1 : x + w + 1] == 2)
        assert np.array_equal(ours, image)
        assert np.array_equal(batch, image)


@pytest.mark.parametrize("connectivity", [6, 18, 26])
@pytest.mark.parametrize("dtype", ["?", "u1", ">i2", "u8", "f2", "f8"])
def test_scikit_image_agrees_on_volumes(dtype, connectivity):
    for rng, shape, point in cases(3, 12):
        volume = np.asarray(smooth(rng, shape, 4).astype(dtype), order=rng.choice(["C", "F"]))
        tolerance = int(rng.integers(2))
        theirs = skimage.segmentation.flood(
            volume.astype("f8", "C"), point, connectivity=RANKS[connectivity], tolerance=tolerance
        )
        rule = {"connectivity": connectivity, "tolerance": tolerance}
        assert np.array_equal(flood(volume, point, **rule), theirs)
        assert np.array_equal(flood(np.stack([volume] * 2, -1), point, **rule), theirs)
        painted = flood_fill(volume, point, 1, **rule)
        assert painted.dtype == volume.dtype
        assert np.array_equal(painted, np.where(theirs, 1, volume))
        found, (box,) = region(volume, point, **rule), ndimage.find_objects(theirs.astype(int))
        assert found.bbox == (*(side.start for side in box), *(side.stop for side in box))
        assert np.array_equal(found.mask, theirs[box])


@pytest.mark.parametrize("connectivity", RANKS)
def test_scipy_agrees_on_holes(connectivity):
    axes = 2 if connectivity in (4, 8) else 3
    structure = ndimage.generate_binary_structure(axes, RANKS[connectivity])
    for rng, shape, _ in cases(axes):
        labels = smooth(rng, shape, 9) // 4
        theirs = ndimage.binary_fill_holes(labels, structure)
        assert np.array_equal(fill_holes(labels, connectivity=connectivity), theirs)
        mask = (labels > 0).T
        assert fill_holes(mask, connectivity=connectivity, in_place=True) is mask
        assert np.array_equal(mask.T, theirs)


@pytest.mark.parametrize("connectivity", RANKS)
def test_scipy_agrees_on_seeds_matches_and_growth(connectivity):
    for rng, shape, _ in cases(2 if connectivity in (4, 8) else 3, 20):
        image, within = smooth(rng, shape, 6), smooth(rng, shape, 9) < 7
        points = rng.integers(0, shape, (4, len(shape)))
        grow = float(rng.choice([0, 1, 2.5, 8]))
        rule = {"connectivity": connectivity, "tolerance": 1, "within": within, "grow": grow}

        def near(level, seeds, image=image, within=within):
            return joined((abs(image - level) <= 1) & within, seeds, connectivity)

        own = [near(image[tuple(point)], marked(shape, [point])) for point in points]
        for point, more, expected in [
            (points, {}, np.any(own, 0)),
            (points.tolist(), {"match": 2}, near(2, marked(shape, points))),
            ("edge", {}, near(backdrop(image[edge(shape) & within], 1), edge(shape))),
            ("edge", {"border": 5}, joined((image < 4) & within, edge(shape), connectivity)),
        ]:
            if expected.any():
                expected = (ndimage.distance_transform_edt(~expected) <= grow) & within
            assert np.array_equal(flood(image, point, **rule, **more), expected)


@pytest.mark.parametrize(
    "choices", [names for n in range(6) for names in combinations(KEYWORDS, n)], ids="+".join
)
def test_several_seeds_give_the_union_of_their_regions(choices):
    for rng, shape, _ in cases(count=15):
        image = smooth(rng, shape, 12)
        rule = {name: KEYWORDS[name](rng, shape) for name in choices}
        points = rng.integers(0, shape, (5, 2)).tolist()
        own = [flood(image, tuple(point), **rule) for point in points]
        assert np.array_equal(flood(image, points, **rule), np.any(own, 0)), rule


def test_a_floating_fill_from_several_seeds_passes_no_opening():
    image = np.zeros((60, 60), "u1")
    image[:, 28:32] = 100
    image[28:32, 28:32] = 0
    assert flood(image, [(30, 5), (5, 30), (55, 30)], floating=True, gap=5).sum() == 1920


@pytest.mark.parametrize("channels", [(), (3,)])
def test_the_edge_takes_a_noisy_backdrop_and_not_a_plain_pole(channels):
    image = np.random.default_rng(0).normal(225, 9, (400, 400, *channels)).clip(0, 255).astype("u1")
    image[100:, 150:240] = 0
    mask = flood(image, "edge", tolerance=25)
    assert not mask[100:, 150:240].any()
    assert mask[:100].mean() > 0.95


def test_the_edge_is_judged_inside_within():
    image = np.full((20, 20), 5, "u1")
    image[:, 14:] = 9
    assert np.array_equal(flood(image, "edge", within=image == 9), image == 9)


@pytest.mark.parametrize("gap", [1, 3, 8])
def test_a_broken_outline_holds_and_its_corners_are_filled(gap):
    whole = np.zeros((150, 150), "u1")
    cv2.polylines(whole, [np.array([(20, 20), (130, 20), (40, 135)])], True, 1, lineType=4)
    inside = flood(whole, (40, 60))
    broken = whole.copy()
    broken[20, 60 : 60 + gap] = 0
    assert flood(broken, (40, 60), gap=gap - 1)[0, 0]
    for seed in (40, 60), (21, 126):
        assert np.array_equal(flood(broken, seed, gap=gap), inside | (broken != whole))


def test_a_gap_changes_nothing_in_a_closed_triangle():
    rng = np.random.default_rng(6)
    for _ in range(150):
        outside = np.ones((50, 50), "u1")
        cv2.fillConvexPoly(outside, rng.integers(2, 48, (3, 2)).astype("i4"), 0)
        for seed in rng.permutation(np.argwhere(outside == 0))[:8]:
            gap = int(rng.integers(1, 11))
            assert np.array_equal(flood(outside, seed, gap=gap), flood(outside, seed))


@pytest.mark.parametrize("margin", [1, 2, 5, 10])
@pytest.mark.parametrize("opening", [1, 4, 9])
def test_a_narrow_margin_is_still_the_far_side(margin, opening):
    image = np.pad(np.pad(np.zeros((28, 28), "u1"), 1, constant_values=1), margin)
    image[margin, 15 : 15 + opening] = 0
    assert region(image, (20, 20), gap=10).area == 28 * 28 + opening
    assert region(image, "edge", gap=10).area == image.size - 30 * 30 + opening


def test_no_seeds_and_a_seed_that_does_not_match_give_nothing():
    for found in region([[1, 2]], []), region([[1, 2]], (0, 0), match=2):
        assert (found.area, found.bbox, found.mask.shape) == (0, (0, 0, 0, 0), (0, 0))
    assert flood(np.ones((2, 3, 4)), np.zeros((0, 3), int)).shape == (2, 3, 4)


def test_a_match_out_of_range_is_exact_past_53_bits():
    image = np.array([[2**63 + 1, 2**63 + 2]], "u8")
    assert flood(image, (0, 0), match=-1, tolerance=2**63 + 2).tolist() == [[True, False]]


def test_extreme_values_float_without_wrapping():
    longs = np.array([[2**63 - 2, 2**63 - 1, -(2**63)]])
    assert flood(longs, (0, 0), tolerance=1, floating=True).tolist() == [[True, True, False]]
    reals = [[np.nan, np.nan, 0.0, 1.0, np.inf, np.inf]]
    areas = [region(reals, (0, col), tolerance=1, floating=True).area for col in (0, 2, 4)]
    assert areas == [2, 2, 2]


@pytest.mark.parametrize("dtype", ["?", "u1", "i1", "u8", "f2"])
def test_match_may_be_any_real_number(dtype):
    image = np.array([[0, 1, 2, 100, 127]]).astype(dtype)
    seeds = [(0, col) for col in range(5)]
    for match in 0.5, 1.75, -3, -200.5, 300, 70000, 2**64 + 5, np.inf, np.nan:
        for below, above in (0, 0), (0.25, 0.5), (0, 3), (200, 1), (69950, 400):
            rise = image.astype(float) - match
            expected = (-below <= rise) & (rise <= above)
            rule = {"match": match, "below": below, "above": above}
            assert np.array_equal(flood(image, seeds, **rule), expected), rule
            assert region(image, (0, 1), **rule).area >= expected[0, 1]
            painted = fill_many(image, [(*seed, 0) for seed in seeds], **rule)
            assert np.array_equal(painted != image, expected & (image != 0)), rule


@pytest.mark.parametrize("dtype", ["u1", "i2", ">i4", "u8"])
def test_within_may_hold_integers(dtype):
    within = np.array([[1, 2, 64, 0, 5]], dtype) << (np.dtype(dtype).itemsize - 1) * 8
    assert flood(np.zeros((1, 5), "f4"), (0, 0), within=within).tolist() == [[1, 1, 1, 0, 0]]
