"""The command in the wheel, where there is no Rust. The binary's own tests cover what it does."""

import json
import os
import signal
import subprocess
import sys
import sysconfig
import time
from importlib import metadata
from pathlib import Path

import gridwise
import numpy as np
import pytest

ROOT = Path(__file__).parents[3]
SCRIPT = [str(Path(sysconfig.get_path("scripts")) / "gridwise")]
MODULE = [sys.executable, "-m", "gridwise"]
BOARD = "3\n2 2 2\n4 4 4\n8 8 8\n"
WRONG = ROOT / "examples" / "wrong_2048.py"

unix = pytest.mark.skipif(os.name != "posix", reason="needs Unix's signals and shell")
linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows this")


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    """Nothing is on the path: no cargo, no rustc and no Python."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("GRIDWISE_LANG", "en")


@pytest.fixture(params=[SCRIPT, MODULE], ids=["script", "module"])
def command(request):
    return request.param


def run(*line, stdin="", stdout=subprocess.PIPE):
    streams = {"input": stdin, "stdout": stdout, "stderr": subprocess.PIPE}
    done = subprocess.run(line, **streams, encoding="utf-8", timeout=300, check=False)
    return done.returncode, done.stdout, done.stderr


def interrupt(*line):
    """Sends Ctrl-C once the output file has been begun. Standard input stays open."""
    before = set(os.listdir())
    with subprocess.Popen(line, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as child:
        try:
            while set(os.listdir()) == before and child.poll() is None:
                time.sleep(0.01)
            time.sleep(0.5)
            child.send_signal(signal.SIGINT)
            return child.wait(60), child.stderr.read()
        finally:
            child.kill()


def test_it_solves(command):
    assert run(*command, "2048", stdin=BOARD) == (0, "16\n", "")


def test_it_is_called_gridwise(command):
    assert run(*command, "--version") == (0, f"gridwise {gridwise.__version__}\n", "")
    assert "Usage: gridwise check " in run(*command, "check", "--help")[1]


@pytest.mark.parametrize("arguments", [[], ["--nonsense"], ["2048", "missing.txt"]])
def test_bad_usage_exits_with_2(command, arguments):
    code, printed, complaint = run(*command, *arguments)
    assert (code, printed) == (2, "")
    assert complaint and "Traceback" not in complaint


def test_a_right_solution_passes():
    solution = ROOT / "crates/gridwise-cli/tests/solutions/pandemic.py"
    code, printed, _ = run(*SCRIPT, "check", "pandemic", solution, "--json")
    assert (code, json.loads(printed)["verdict"]) == (0, "passed")


def test_a_wrong_solution_exits_with_1(command):
    code, printed, _ = run(*command, "check", "2048", WRONG, "--json", "--hint", "cause")
    assert (code, json.loads(printed)["mistake"]) == (1, "never-repeats")


@unix
def test_the_users_own_python_comes_first():
    Path("python3").write_text(f'#!/bin/sh\n: > "$0.used"\nexec "{sys.executable}" "$@"\n')
    Path("python3").chmod(0o755)
    Path("broken.py").write_text("def")
    assert run(*SCRIPT, "check", "2048", "broken.py")[0] == 1
    assert Path("python3.used").exists()


@pytest.mark.parametrize("name", ["내 입력.txt", pytest.param("\udcc0\udcd4.txt", marks=linux)])
@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_any_file_name_arrives_whole(name, locale, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    Path(name).write_text("1 1 5\n1\n1 1\n")
    assert run(*SCRIPT, "판데믹", name) == (0, "1\n", "")


@unix
def test_a_closed_pipe_ends_it_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as pipe:
        assert run(*command, "2048", stdin=BOARD, stdout=pipe) == (0, None, "")


@unix
def test_a_closed_standard_error_does_not_spill_into_the_output():
    pasted = BOARD + "Output\n16\n"
    run("/bin/sh", "-c", '"$0" 2048 -o answer 2>&-', *SCRIPT, stdin=pasted)
    assert Path("answer").read_text() == "16\n"


@unix
def test_ctrl_c_leaves_no_traceback_and_no_file(command):
    assert interrupt(*command, "2048", "-o", "answer") == (3, "")
    assert os.listdir() == []


@unix
def test_ctrl_c_in_a_search_writes_the_best_so_far(command):
    board = 2 ** np.random.default_rng(4).integers(1, 11, (20, 20))
    np.savetxt("board", board, "%d", header="20", comments="")
    code, said = interrupt(*command, "2048", "board", "--moves", "26", "-o", "answer")
    assert code == 3
    assert "not proven" in said and "Traceback" not in said
    assert int(Path("answer").read_text()) >= 1024


@linux
def test_running_out_of_memory_is_an_error():
    capped = ["/bin/sh", "-c", 'ulimit -v 1048576; exec "$0" pandemic', *SCRIPT]
    code, _, complaint = run(*capped, stdin="16384 16384 9 1 1 1")
    assert code == 2
    assert "does not fit in memory" in complaint


def test_it_starts_without_numpy(command, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imports = run(*command, "2048", stdin=BOARD)[2]
    assert "gridwise._native" in imports and "numpy" not in imports


def test_the_wheel_comes_with_the_notices_of_what_it_holds():
    files = {file.name: file for file in metadata.files("gridwise")}
    notices = files["THIRD-PARTY-NOTICES.txt"].read_text()
    assert "LICENSE" in files
    for words in "Bitstream Vera", "OPEN FONT LICENSE", "tiny-skia", "encoding_rs", "tree-sitter-c":
        assert words in notices
