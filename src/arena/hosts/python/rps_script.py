"""Runs a bot that speaks the line protocol itself, as `python FILE` would, and reports its end.

Usage: python rps_script.py FILE
"""

import os
import sys

from rps_errors import run_reporting


def run_script() -> None:
    del sys.argv[0]
    path = os.path.abspath(sys.argv[0])
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = path
    exec(code, vars(module))


if __name__ == "__main__":
    run_reporting(run_script, sys.argv[1])
