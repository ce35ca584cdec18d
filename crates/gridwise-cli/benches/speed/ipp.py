"""The flood fill of Intel's IPP, from its wheel for Linux."""

import ctypes
import os
import sys
from pathlib import Path
from typing import Any

import numpy as np
from timing import Array, Work

LIBRARIES = Path(sys.prefix) / "lib"
IS_INSTALLED = (LIBRARIES / "libippcv.so.12").exists()


class Pair(ctypes.Structure):
    """A size or a point."""

    _fields_ = ("x", ctypes.c_int), ("y", ctypes.c_int)


def load() -> ctypes.CDLL:
    """IPP looks for its kernels under other names than the wheel gives them, on the library path.

    That path is read when a process starts, so this may start the script again.
    """
    if os.environ.get("LD_LIBRARY_PATH") != str(LIBRARIES):
        for library in LIBRARIES.glob("libipp*.so.12"):
            link = library.with_name(f"{library.name}.1")
            link.unlink(missing_ok=True)
            link.symlink_to(library)
        os.execve(sys.executable, sys.orig_argv, {**os.environ, "LD_LIBRARY_PATH": str(LIBRARIES)})
    assert ctypes.CDLL("libippcore.so.12").ippInit() >= 0
    return ctypes.CDLL("libippcv.so.12")


LIBRARY = load() if IS_INSTALLED else None


def fill(image: Array, at: tuple[int, int], value: int, tolerance: int) -> Work:
    """A fill of such an image in place. Its scratch buffer is made now, outside the timing."""
    assert LIBRARY is not None
    size, length = Pair(*image.shape[1::-1]), ctypes.c_int()
    assert LIBRARY.ippiFloodFillGetSize(size, ctypes.byref(length)) == 0
    scratch, found = np.ones(length.value, np.uint8).ctypes, ctypes.create_string_buffer(64)
    channels = image[0, 0].size
    kind = "Range4Con" if tolerance else "4Con"
    function = getattr(LIBRARY, f"ippiFloodFill_{kind}_8u_C{channels}IR")

    def colour(level: int) -> Any:
        return ctypes.c_uint8(level) if channels == 1 else (ctypes.c_uint8 * 3)(*[level] * 3)

    colours = [colour(value), *[colour(tolerance)] * (2 if tolerance else 0)]
    rest = image.strides[0], size, Pair(*at[::-1]), *colours, found, scratch

    def run(work: Array) -> None:
        assert function(work.ctypes, *rest) == 0

    return run
