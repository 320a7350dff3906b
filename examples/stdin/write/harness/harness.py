"""Runs solution.py: `harness.py STACK check|call|main [stay]`. mod.rs has the protocol."""

from __future__ import annotations

import ast
import contextlib
import json
import linecache
import numbers
import os
import sys
import threading
import traceback
import types
from typing import Any, Callable

SOURCE = "solution.py"
RECURSION_LIMIT = sys.getrecursionlimit()
# What the harness's own calls may take from the recursion limit.
OWN_FRAMES = 20
SHOWN_FRAMES = 30
OUTPUT = os.dup(1)


def mark(line: str) -> None:
    """The solution may have closed or replaced `sys.stdout`."""
    with contextlib.suppress(OSError, ValueError):
        sys.stdout.flush()
    with open(OUTPUT, "wb", closefd=False) as output:
        output.write(f"\n@harness {line}\n".encode())


def as_json(value: Any) -> str:
    """Tuples and NumPy's values pass for lists and numbers, as they do with the judge."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(as_json, value)) + "]"
    return str(value) if isinstance(value, numbers.Number) else repr(value)


def load(statements: list[types.CodeType], names: dict[str, Any]) -> ModuleNotFoundError | None:
    """Runs the top level without the user's own trials, which could leave state behind.

    The trials begin once `solution` is defined or input is mentioned, and what fails from there on
    is passed over. `solution` is out of sight until the end, so whatever calls it fails. A module
    that is missing may serve only the trials, so the first such error is returned.
    """
    solution, missing, in_trials = None, None, False
    for statement in statements:
        in_trials |= solution is not None or not {"input", "stdin"}.isdisjoint(statement.co_names)
        try:
            exec(statement, names)
        except ModuleNotFoundError as error:
            missing = missing or error
        except (Exception, SystemExit):
            if not (in_trials or missing):
                raise
        solution = names.pop("solution", solution)
    if solution is None:
        raise missing or SystemExit("@harness found no solution")
    names["solution"] = solution
    return missing


def call(statements: list[types.CodeType], names: dict[str, Any]) -> None:
    cases = sys.stdin.readlines()
    missing = load(statements, names)
    solution = names["solution"]
    for case in cases:
        arguments, originals = json.loads(f"[{case}]"), json.loads(f"[{case}]")
        mark("calling")
        try:
            returned = solution(*arguments)
        except NameError as error:
            raise missing or error from None
        for index, original in enumerate(originals):
            if arguments[index] != original:
                mark(f"changed {index}")
        mark(f"returned {as_json(returned)}")


def compile_job(job: str) -> Callable[[dict[str, Any]], None]:
    with open(SOURCE, encoding="utf-8") as file:
        lines = file.readlines()
    # A traceback would read the file in the coding that it declares, which is the original's.
    linecache.cache[SOURCE] = (0, None, lines, SOURCE)
    tree = ast.parse("".join(lines), SOURCE)
    program = compile(tree, SOURCE, "exec", dont_inherit=True)
    if job != "call":
        return lambda names: exec(program, names)
    statements = [compile(ast.Module([part], []), SOURCE, "exec") for part in tree.body]
    return lambda names: call(statements, names)


def run(job: Callable[[dict[str, Any]], None], module: types.ModuleType) -> int:
    """Runs the job on a large stack, waits for the threads that it starts, and gives its status."""
    status = 1

    def guarded() -> None:
        nonlocal status
        try:
            job(vars(module))
            status = 0
        except SystemExit as stop:
            status = int(bool(stop.code))
            if isinstance(stop.code, str):
                print(stop.code, file=sys.stderr)
        except BaseException as error:
            frames = error.__traceback__
            while frames and frames.tb_frame.f_code.co_filename != SOURCE:
                frames = frames.tb_next
            traceback.print_exception(type(error), error, frames, limit=-SHOWN_FRAMES)

    sys.modules[module.__name__] = module
    module.__file__ = SOURCE
    sys.setrecursionlimit(RECURSION_LIMIT + OWN_FRAMES)
    threading.stack_size(STACK)
    threading.Thread(target=guarded).start()
    while others := [thread for thread in threading.enumerate()[1:] if not thread.daemon]:
        others[0].join()
    return status


def stay(job: Callable[[dict[str, Any]], None], name: str) -> None:
    """The solution may close or replace its standard streams, so each run gets new ones."""
    with open(os.dup(0), "rb") as requests, open("case", "rb", buffering=0) as case:
        for _ in requests:
            case.seek(0)
            os.dup2(case.fileno(), 0)
            os.dup2(OUTPUT, 1)
            stdin, stdout = os.fdopen(0, closefd=False), os.fdopen(1, "w", closefd=False)
            vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
            module = types.ModuleType(name)
            status = run(job, module)
            # This closes the files that it opened, before their numbers are used again.
            vars(module).clear()
            mark(f"ended {status}")


def main(job_name: str, stays: bool) -> None:
    try:
        job = compile_job(job_name)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    name = "solution" if job_name == "call" else "__main__"
    if stays:
        stay(job, name)
    elif job_name != "check":
        sys.exit(run(job, types.ModuleType(name)))


STACK, JOB, STAYS = int(sys.argv[1]), sys.argv[2], "stay" in sys.argv
sys.argv = [SOURCE]
main(JOB, STAYS)
