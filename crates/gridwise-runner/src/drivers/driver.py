"""Calls solution() on the text form. Arguments: the source, and a file for the answer."""

import ast
import contextlib
import io
import sys
import types


def calls_solution(statement: ast.stmt) -> bool:
    return any(
        isinstance(node, ast.Call)
        and isinstance(node.func, ast.Name)
        and node.func.id == "solution"
        for node in ast.walk(statement)
    )


def load(path: str) -> types.ModuleType:
    """Runs the file without the author's own trial calls, which could hang or leave state behind."""
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read(), path)
    definitions = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
    kept, in_trials = [], False
    for statement in tree.body:
        is_definition = isinstance(statement, definitions)
        in_trials = in_trials or (not is_definition and calls_solution(statement))
        if is_definition or not in_trials:
            kept.append(statement)
    tree.body = kept
    module = sys.modules["solution"] = types.ModuleType("solution")
    with contextlib.suppress(SystemExit, EOFError):
        exec(compile(tree, path, "exec"), vars(module))  # noqa: S102
    return module


def main() -> None:
    source, answer_path = sys.argv[1:]
    text = sys.stdin.read()
    sys.stdin = io.StringIO(text)
    rows, columns, max_virus, _, *numbers = map(int, text.split())
    queries = [numbers[n : n + 2] for n in range(0, len(numbers), 2)]
    answer = load(source).solution(rows, columns, max_virus, queries)
    try:
        lines = [" ".join(map(str, row)) for row in answer]
    except TypeError:
        lines = [repr(answer)]
    with open(answer_path, "w", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in lines)


main()
