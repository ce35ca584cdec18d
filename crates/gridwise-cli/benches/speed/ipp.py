"""The flood fill of Intel's IPP, from its wheel for Linux."""

import ctypes
import functools
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from timing import Array

Fill = Callable[[Array, tuple[int, int], Any], None]

LIBRARIES = Path(sys.prefix) / "lib"
IS_INSTALLED = (LIBRARIES / "libippcv.so.12").exists()


class Pair(ctypes.Structure):
    """A size or a point."""

    _fields_ = ("x", ctypes.c_int), ("y", ctypes.c_int)


def load() -> ctypes.CDLL:
    """IPP looks for its kernels under other names than the wheel gives them, on the library path.

    That path is read when a process starts, so this may start the script again.
    """
    if str(LIBRARIES) not in os.environ.get("LD_LIBRARY_PATH", "").split(":"):
        for library in LIBRARIES.glob("libipp*.so.12"):
            link = library.with_name(f"{library.name}.1")
            link.unlink(missing_ok=True)
            link.symlink_to(library)
        os.execve(sys.executable, sys.orig_argv, {**os.environ, "LD_LIBRARY_PATH": str(LIBRARIES)})
    assert ctypes.CDLL("libippcore.so.12").ippInit() >= 0
    return ctypes.CDLL("libippcv.so.12")


LIBRARY = load() if IS_INSTALLED else None


def filler(image: Array, tolerance: int = 0, floating: bool = False) -> Fill:
    """Fills such an image in place. Its scratch buffer is made now, outside the timing."""
    assert LIBRARY is not None
    size, length = Pair(*image.shape[1::-1]), ctypes.c_int()
    get_size = LIBRARY.ippiFloodFillGetSize_Grad if tolerance else LIBRARY.ippiFloodFillGetSize
    assert get_size(size, ctypes.byref(length)) == 0
    scratch, found = np.ones(length.value, np.uint8).ctypes, ctypes.create_string_buffer(64)
    channels, sample = image[0, 0].size, np.ctypeslib.as_ctypes_type(image.dtype)
    kind = "" if not tolerance else "Grad" if floating else "Range"
    depth = {"uint8": "8u", "int32": "32s", "float32": "32f"}[image.dtype.name]
    function = getattr(LIBRARY, f"ippiFloodFill_{kind}4Con_{depth}_C{channels}IR")

    @functools.cache
    def colour(levels: Any) -> Any:
        return sample(levels) if channels == 1 else (sample * 3)(*np.broadcast_to(levels, 3))

    margins = [colour(tolerance)] * (2 if tolerance else 0)

    def fill(work: Array, at: tuple[int, int], value: Any) -> None:
        pixels, seed = ctypes.byref(ctypes.c_char.from_buffer(work.data)), Pair(at[1], at[0])
        status = function(
            pixels, work.strides[0], size, seed, colour(value), *margins, found, scratch
        )
        assert status == 0

    return fill
