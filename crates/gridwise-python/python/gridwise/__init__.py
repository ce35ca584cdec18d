"""Fast flood fill on NumPy arrays, and exact solvers for the pandemic and 2048 problems."""

from ._native import (
    Best,
    Canvas,
    Region,
    __version__,
    best_tile,
    fill_holes,
    fill_many,
    flood,
    flood_fill,
    pandemic,
    region,
)

__all__ = [
    "Best",
    "Canvas",
    "Region",
    "__version__",
    "best_tile",
    "fill_holes",
    "fill_many",
    "flood",
    "flood_fill",
    "pandemic",
    "region",
]
