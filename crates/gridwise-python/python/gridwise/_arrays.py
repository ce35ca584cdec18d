"""What the native half asks of NumPy. It is imported on first use, so the command never loads it."""

import math
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def computed(image: Any) -> Array:
    """An array of any subclass. Converting a dask array in the usual way would drop its mask."""
    is_lazy = hasattr(image, "__dask_graph__") and hasattr(image, "compute")
    array: Array = np.asanyarray(image.compute() if is_lazy else image)
    return array


def extent(array: Array) -> tuple[Array, int]:
    """All the bytes that a strided array spans, and where its first sample is among them."""
    reaches = [stride * (side - 1) for side, stride in zip(array.shape, array.strides)]
    lowest = array[tuple(slice(-1, None) if reach < 0 else slice(1) for reach in reaches)]
    length = sum(map(abs, reaches)) + array.itemsize
    origin = -sum(reach for reach in reaches if reach < 0)
    return as_strided(lowest.reshape(1).view(np.uint8), (length,), (1,)), origin


def zeros_like(array: Array, axes: int) -> NDArray[np.bool_]:
    """A mask for the first axes, in their order in memory. NumPy's own would touch every page."""
    order = sorted(range(axes), key=lambda axis: -abs(array.strides[axis]) or -math.inf)
    return np.zeros([array.shape[axis] for axis in order], bool).transpose(np.argsort(order))


def mask_of(array: Any) -> NDArray[np.bool_] | None:
    """A masked array's mask, if it has one."""
    return None if np.ma.getmask(array) is np.ma.nomask else np.ma.getmaskarray(array)


def masked_like(data: Array, like: Any) -> Array:
    """`data`, with a copy of the mask if `like` is a masked array."""
    if not np.ma.isMaskedArray(like):
        return data
    fill_value = like.fill_value if like.dtype == data.dtype else None
    return np.ma.MaskedArray(data, np.ma.getmask(like).copy(), fill_value=fill_value)


def locate(shape: list[int], index: Any) -> tuple[NDArray[np.intp], int, tuple[int, ...]]:
    """The samples that an index picks: where their stretches start, their length, and the shape.

    The cost follows the stretches, not the image.
    """
    parts = []
    for axis, side in enumerate(shape):
        offsets = np.arange(side, dtype=np.intp) * math.prod(shape[axis + 1 :])
        along = offsets.reshape(side, *[1] * (len(shape) - axis - 1))
        parts.append(np.asarray(np.broadcast_to(along, shape)[index]))
    picked, length = parts[0].shape, 1
    # Only slices give a view, and only a view steps evenly.
    while parts[0].ndim and parts[0].size and not parts[0].flags.writeable:
        side = parts[0].shape[-1]
        if side > 1 and sum(part.flat[1] - part.flat[0] for part in parts) != length:
            break
        parts, length = [part[..., 0] for part in parts], length * side
    return np.ravel(sum(parts)), length, picked


def fitted(pixels: ArrayLike, shape: tuple[int, ...], dtype: np.dtype[Any]) -> Array:
    """`pixels` in this shape and type. Floats round, but nothing wraps or overflows."""
    if np.ma.is_masked(pixels):
        raise ValueError("masked pixels cannot be written")
    given = np.asarray(pixels)
    if given.dtype.kind not in "biuf":
        raise TypeError(f"pixels must be real numbers, not {given.dtype}")
    with np.errstate(all="ignore"):
        cast = given.astype(dtype, copy=False)
    unfit = np.isfinite(cast) != np.isfinite(given) if dtype.kind == "f" else cast != given
    if unfit.any():
        raise ValueError(f"{given[unfit].flat[0]} does not fit the image's {dtype.name}")
    result = np.empty(shape, dtype)
    result[...] = cast
    return result
