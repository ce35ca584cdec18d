"""Runs the code in recipes.md on drawings of its own, and saves each before and after.

It also saves the drawings that the commands there paint.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gridwise
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]
HERE = Path(__file__).parent
Y, X = np.indices((160, 240))


def distance(row: int, col: int) -> Array:
    return np.asarray(np.hypot(Y - row, X - col))


def grain(shape: tuple[int, ...], levels: int) -> Array:
    return np.random.default_rng(1).integers(0, levels, shape)


def gradient() -> Array:
    image = np.dstack([90 + Y, 150 + Y // 2, 250 - Y // 4])
    image[distance(45, 70) < 20] = (255, 230, 120)
    image[Y > 115 + 14 * np.sin(X / 26)] = (70, 140, 80)
    return image


def coverage(depth: Array) -> Array:
    """How much of each pixel a shape covers, given how far inside it the pixel lies."""
    return np.asarray(np.clip(depth / 1.5 + 0.5, 0, 1))[..., None]


def background() -> Array:
    handles = 6 - np.minimum(abs(distance(80, 166) - 24), abs(distance(80, 54) - 24))
    body = np.minimum(52 - abs(X - 110) - (Y - 35) / 14, 50.3 - abs(Y - 85))
    pot = coverage(np.minimum(np.maximum(handles, body), distance(85, 110) - 22))
    colours = pot * (190, 90, 60) + (1 - pot) * (255 - grain(Y.shape, 12))[..., None]
    return np.dstack([colours, np.full(Y.shape, 255)])


def line_art() -> Array:
    circle = abs(distance(80, 62) - 48) + 9 * ((abs(Y - 80) < 4) & (X > 62))
    sides = np.max([Y - 135, (188 - Y - 0.95 * X) / 1.38, (2.6 * X - Y - 458) / 2.79], 0)
    polygon = abs(sides) + 9 * ((abs(X - 170) < 4) & (Y > 100))
    polygon = np.where(X > 120, polygon, 9)
    left = abs(X - 121) + 9 * (sides > 0)
    return np.dstack([255 - 255 * coverage(1.35 - np.min([circle, polygon, left], 0))] * 3)


def scan() -> Array:
    depth = 3 * (np.arange(41) - 20)[:, None, None]
    large = abs(np.hypot(distance(80, 85), depth) - 44) < 6
    small = abs(np.hypot(distance(60, 190), depth) - 24) < 6
    return np.asarray(np.where(large | small, 150, 20) + grain(large.shape, 50))


def editor() -> Array:
    rings = (abs(distance(80, 70) - 50) < 2) | (abs(distance(80, 180) - 35) < 2)
    return np.dstack([np.where(rings, 0, 255)] * 3)


def shown(image: Array) -> Array:
    """As RGB: a volume's middle slice, and transparency as a chequerboard."""
    if image.shape[:2] != Y.shape:
        image = image[len(image) // 2]
    if image.ndim == 2:
        return np.dstack([image] * 3)
    board = np.where((Y // 8 + X // 8) % 2, 50, 70)[..., None]
    alpha = image[..., 3:] / 255 if image.shape[2] == 4 else 1
    return np.asarray(image[..., :3] * alpha + board * (1 - alpha))


def pictures() -> Iterator[tuple[Path, Array]]:
    page = (HERE.parent / "recipes.md").read_text("utf-8")
    recipes = re.findall(r"```python\n(.*?)```.*?\(images/(.*?)\)", page, re.DOTALL)
    drawings = gradient, background, line_art, scan, editor
    yield HERE / "pot.png", background().astype(np.uint8)
    yield HERE / "lines.png", line_art().astype(np.uint8)
    for (code, name), draw in zip(recipes, drawings, strict=True):
        before = draw().astype(np.uint8)
        names: dict[str, Any] = {"np": np, "gridwise": gridwise, "image": before.copy()}
        exec(code, names)  # noqa: S102 - the manual's own code
        between = np.full((len(Y), 12, 3), 128)
        yield HERE / name, np.hstack([shown(before), between, shown(names["image"])]).astype("u1")


if __name__ == "__main__":
    for path, picture in pictures():
        Image.fromarray(picture).save(path, optimize=True)
