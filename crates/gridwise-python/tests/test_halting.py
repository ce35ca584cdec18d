"""Ctrl-C and a lack of memory are exceptions, and leave what the manual says."""

import multiprocessing
import signal
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from gridwise import Canvas, best_tile, fill_holes, fill_many, flood, flood_fill, pandemic, region

MIB = 1 << 20
linux = pytest.mark.skipif(sys.platform != "linux", reason="others do not enforce the limit")


@contextmanager
def short_of_memory(spare):
    import resource

    used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    limits = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (used + spare, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, limits)


def apart(function, *arguments):
    """In a process of its own, so that an abort fails one test."""
    child = multiprocessing.get_context("spawn").Process(target=function, args=arguments)
    child.start()
    child.join()
    assert child.exitcode == 0


# A zeroed array takes address space alone, and a broadcast one not even that.
VOLUME = np.broadcast_to(np.uint8(0), (2048, 4096, 4096))
HUNGRY = {
    "pandemic": lambda _: pandemic(16384, 16384, 1, [[1, 1]]),
    "canvas": Canvas,
    "flood": lambda image: flood(image, (0, 0)),
    "copy": lambda image: flood_fill(image, (0, 0), 1),
    "holes": fill_holes,
    "gap": lambda image: flood_fill(image, (0, 0), 1, gap=9, grow=2, in_place=True),
    "strided": lambda image: fill_many(image[::-1, ::2], [(0, 0, 1)] * 99, in_place=True),
    "operations": lambda image: fill_many(image, VOLUME[0, 0, :3] + VOLUME[:, 0, :1]),
    "seeds": lambda image: region(image, np.broadcast_to(0, (1 << 26, 2))),
    "queries": lambda _: pandemic(1, 1, 1, np.broadcast_to(1, (1 << 26, 2))),
}


def starve(name):
    image = np.zeros((16384, 16384), "u1")
    for spare in 0, 8 * MIB, 48 * MIB:
        with pytest.raises(MemoryError), short_of_memory(spare):
            HUNGRY[name](image)
    assert not image.any()
    assert flood_fill([[0, 1]], (0, 0), 7).tolist() == [[7, 1]]


@linux
@pytest.mark.parametrize("name", HUNGRY)
def test_a_call_without_its_memory_raises_and_changes_nothing(name):
    apart(starve, name)


def start_threads_with_nothing_to_spare():
    best_tile([[2]])
    with pytest.raises(MemoryError), short_of_memory(0):
        best_tile([[2]])


@linux
def test_a_thread_without_its_memory_is_never_started():
    apart(start_threads_with_nothing_to_spare)


@contextmanager
def interrupted():
    # A shell's background job ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can only run because the call has released the GIL.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        yield


def test_ctrl_c_stops_a_search():
    board = 2 ** np.random.default_rng(4).integers(1, 11, (20, 20))
    with interrupted():
        best_tile(board, moves=60)


def test_ctrl_c_stops_many_fills_between_two_of_them():
    signal.signal(signal.SIGINT, signal.default_int_handler)
    image = np.zeros((2048, 2048), "i4")
    operations = np.zeros((1_000_000, 3), "i4")
    operations[:, 2] = np.arange(1, len(operations) + 1) * 5

    def interrupt_once_it_paints():
        while not image[0, 0]:
            pass
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=interrupt_once_it_paints).start()
    with pytest.raises(KeyboardInterrupt):
        fill_many(image, operations, tolerance=1, in_place=True)
    assert (image == image[0, 0]).all()
    assert image[0, 0] < operations[-1, 2]


def test_ctrl_c_stops_one_fill_in_place():
    # Its slices are one and the same, so it is long work on little memory.
    image = np.zeros((1024, 1024), "u1")
    volume = np.lib.stride_tricks.as_strided(image, (8192, 1024, 1024), (0, 1024, 1))
    with interrupted():
        flood_fill(volume, (0, 0, 0), 1, floating=True, tolerance=1, gap=3, in_place=True)
    assert not image.any()
