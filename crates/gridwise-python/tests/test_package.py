"""The solvers, threads, and what the package says of itself."""

import doctest
import os
import re
import runpy
import shlex
import subprocess
import sys
import threading
from pathlib import Path

import gridwise
import numpy as np
import pytest
from PIL import Image


def test_pandemic_gives_the_samples_answer():
    queries = [[3, 2], [3, 2], [2, 2], [3, 2], [1, 4], [3, 2], [2, 3], [3, 1]]
    for given in (queries, np.array(queries), iter(queries)):
        assert gridwise.pandemic(3, 4, 2, given).tolist() == [
            [0, 2, 1, 1],
            [2, 2, 2, 1],
            [2, 2, 2, 1],
        ]


def test_best_tile_gives_a_shortest_path():
    best = gridwise.best_tile(np.array([[2, 2, 2], [4, 4, 4], [8, 8, 8]]))
    assert (best.tile, best.path) == (16, "L")
    assert gridwise.best_tile([[2, 2], [2, 2]], moves=1).tile == 4


FORKING = """
import os, sys, gridwise, numpy as np
from pathlib import Path
image = (np.random.default_rng(1).random((3000, 3000)) < 0.2).astype("u1")
image[0] = 0
def areas():
    filled = gridwise.flood_fill(image, (0, 0), 7)
    masks = filled == 7, gridwise.flood(image, (0, 0)), gridwise.region(image, [(0, 0)] * 2).mask
    assert all(np.array_equal(masks[0], mask) for mask in masks)
    return masks[0].sum()
before = areas()
if os.fork() == 0:
    os._exit(int(areas() != before))
assert os.wait()[1] == 0
if sys.platform == "linux":
    assert "gridwise\\n" not in [path.read_text() for path in Path("/proc/self/task").glob("*/comm")]
print(before)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_large_fills_agree_on_any_number_of_threads_and_after_fork():
    def area(threads):
        environment = {**os.environ, "RAYON_NUM_THREADS": threads}
        command = [sys.executable, "-c", FORKING]
        return int(subprocess.check_output(command, env=environment, timeout=300))

    assert area("1") == area("4") > 3000**2 / 2


def test_threads_share_a_canvas():
    canvas = gridwise.Canvas(np.arange(4000).reshape(4, 1000))

    def paint(row):
        for col in range(1000):
            canvas.fill((row, col), -1 - row)

    threads = [threading.Thread(target=paint, args=[row]) for row in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (canvas.to_numpy().T == [-1, -2, -3, -4]).all()


@pytest.mark.parametrize(
    "name", sorted({*gridwise.__all__, "manual"} - {"Best", "Region", "__version__"})
)
def test_examples(name):
    manual = Path(__file__).parents[3] / "docs" / "python.md"
    text = (
        manual.read_text("utf-8").replace("```", "")
        if name == "manual"
        else getattr(gridwise, name).__doc__
    )
    examples = doctest.DocTestParser().get_doctest(text, {"gridwise": gridwise}, name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 0
    assert failed == 0


def test_the_recipes_make_their_pictures():
    script = runpy.run_path(Path(__file__).parents[3] / "docs" / "images" / "recipes.py")
    for path, picture in script["pictures"]():
        # A sine may round another way on another machine.
        assert (np.asarray(Image.open(path)) != picture).mean() < 0.001, path


def test_each_recipes_command_does_what_its_code_does(tmp_path):
    root = Path(__file__).parents[3]
    page = (root / "docs" / "recipes.md").read_text("utf-8")
    recipes = re.findall(r"```python\n([^`]*)```\s*```sh\n(.*)", page)
    assert len(recipes) == 2
    for code, command in recipes:
        _, paint, source, _, result, *flags = shlex.split(command)
        names = {"gridwise": gridwise, "image": np.array(Image.open(root / source))}
        exec(code, names)  # noqa: S102 - the manual's own code
        arguments = [paint, root / source, "-o", tmp_path / result, *flags]
        subprocess.run([sys.executable, "-m", "gridwise", *arguments], check=True)
        painted = np.asarray(Image.open(tmp_path / result), int)
        errors = abs(painted - names["image"])
        if painted.shape[2] == 4:
            # The colour under a transparent pixel is never seen.
            errors[painted[..., 3] == 0, :3] = 0
        assert errors.max() <= 1, command


def test_the_stubs_match_the_module():
    assert (Path(gridwise.__file__).parent / "py.typed").exists()
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "gridwise"], check=True)
