"""The seeded images that several tables use."""

import cv2
import numpy as np
import scipy.ndimage
import skimage.data
from timing import Array


def blobs(shape: tuple[int, ...], seed: int = 1) -> Array:
    """Blurred noise above its mean."""
    noise = np.random.default_rng(seed).random(shape, np.float32)
    blurred = scipy.ndimage.gaussian_filter(noise, 4)
    return np.asarray(blurred > blurred.mean())


def in_largest_region(mask: Array) -> tuple[int, ...]:
    """The first pixel of the largest region of true ones."""
    labels, _ = scipy.ndimage.label(mask)
    largest = 1 + np.bincount(labels.ravel())[1:].argmax()
    return tuple(int(index) for index in np.unravel_index((labels == largest).argmax(), mask.shape))


def enlarged() -> Array:
    return np.asarray(cv2.resize(skimage.data.astronaut(), None, fx=6, fy=6), np.uint8)


def line_art(line_type: int = cv2.LINE_8) -> Array:
    """600 black rings, two pixels thick, on white."""
    rng = np.random.default_rng(7)
    image = np.full((4096, 4096), 255, np.uint8)
    for x, y, radius in rng.integers((60, 60, 10), (4036, 4036, 46), (600, 3)).tolist():
        cv2.circle(image, (x, y), radius, (0,), 2, line_type)
    return image


def noise(share: float) -> Array:
    """Blocked here and there, but for the corner."""
    image = (np.random.default_rng(6).random((4096, 4096)) < share).astype(np.uint8)
    image[:32, :32] = 0
    return image


def upright_snake() -> Array:
    image = np.zeros((4096, 4096), np.uint8)
    image[:-1, 1::4] = image[1:, 3::4] = 1
    return image


def pitted_labels(shape: tuple[int, ...]) -> Array:
    """Hollow balls, 32 pixels apart, each with a label of its own."""
    indices = np.ogrid[tuple(slice(side) for side in shape)]
    numbers = np.ravel_multi_index(
        [index // 32 for index in indices], [side // 32 for side in shape]
    )
    squared = sum((index % 32 - 16) ** 2 for index in indices)
    return np.where((squared > 2 + numbers % 60) & (squared < 14**2), numbers + 1, 0).astype(
        np.uint32
    )
