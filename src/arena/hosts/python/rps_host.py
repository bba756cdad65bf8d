"""Runs a Python bot, unchanged, for one match over the line protocol.

Usage: python -S python_host.py CONVENTION FILE TIMEOUT
"""

from __future__ import annotations

import operator
import os
import random
import site
import sys
from types import CodeType, ModuleType

# Importing typing would add half again to the start-up of every match.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, TextIO

    # From the last round (own and other move, or "" at first) to the next answer.
    Bot = Callable[[str, str], str]

MOVES = ("R", "P", "S")
PLAIN_IMPORTS = (b"import random", b"import math")
PYTHON_2_NAMES = ("xrange", "unicode", "basestring", "long", "raw_input", "reduce", "cmp")


class Struct(dict):  # type: ignore[type-arg]
    """Kaggle's observations can be read by key or by attribute."""

    def __init__(self, **entries: object) -> None:
        super().__init__(entries)
        self.__dict__ = self


class KaggleAgent:
    """The last callable in the file, given as many of its two arguments as it takes."""

    def __init__(self, code: CodeType, scope: dict[str, Any], rounds: int) -> None:
        exec(code, scope)
        callables = [value for value in scope.values() if callable(value)]
        if not callables:
            sys.exit("A Kaggle bot must define a function.")
        self.agent = callables[-1]
        self.arguments = self.agent.__code__.co_argcount if hasattr(self.agent, "__code__") else 2
        self.seen = {"step": 0, "reward": 0, "remainingOverageTime": 60}
        self.configuration = Struct(
            signs=3,
            episodeSteps=(rounds or 1000) + 1,
            tieRewardThreshold=20,
            actTimeout=float(sys.argv[3]),
            __raw_path__=code.co_filename,
        )

    def __call__(self, own: str, other: str) -> str:
        if other:
            self.seen["step"] += 1
            self.seen["reward"] += (0, 1, -1)[MOVES.index(own) - MOVES.index(other)]
            self.seen["lastOpponentAction"] = MOVES.index(other)
        action = self.agent(*(Struct(**self.seen), self.configuration)[: self.arguments])
        # numpy's integers count, and True does not.
        whole = hasattr(action, "__index__") and not isinstance(action, bool)
        return MOVES[action] if whole and 0 <= operator.index(action) <= 2 else quote(action)


def rpscontest(code: CodeType, scope: dict[str, Any], _rounds: int) -> Bot:
    """The whole script, run again each round with its globals kept."""

    def move(_own: str, other: str) -> str:
        scope["input"] = other
        exec(code, scope)
        return letter(scope.get("output"))

    return move


def freecodecamp(code: CodeType, scope: dict[str, Any], _rounds: int) -> Bot:
    """A function player(prev_play)."""
    exec(code, scope)
    if not callable(scope.get("player")):
        sys.exit("A freeCodeCamp bot must define player(prev_play).")
    return lambda _own, other: letter(scope["player"](other))


CONVENTIONS: dict[str, Callable[[CodeType, dict[str, Any], int], Bot]] = {
    "kaggle": KaggleAgent,
    "rpscontest": rpscontest,
    "freecodecamp": freecodecamp,
}


def letter(answer: object) -> str:
    return str(answer) if isinstance(answer, str) and answer in MOVES else quote(answer)


def quote(answer: object) -> str:
    """What is not a move is passed on, on one line, for the runner to report."""
    return ascii(answer).replace("\n", " ")


class NumpySeeder:
    """Seeds numpy.random as it is imported, so that other bots need not wait for numpy."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def find_spec(self, name: str, *_: object) -> Any:
        if name != "numpy.random":
            return None
        from importlib.util import find_spec

        sys.meta_path.remove(self)
        spec: Any = find_spec(name)
        load = spec.loader.exec_module
        spec.loader.exec_module = lambda module: (load(module), module.seed(self.seed))
        return spec


def take_channel() -> tuple[TextIO, int]:
    """Keeps the protocol to ourselves. The bot reads nothing, and prints to standard error."""
    questions = os.fdopen(os.dup(0), encoding="ascii")
    answers = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return questions, answers


def set_up_packages(source: bytes) -> None:
    """Does what -S left out. That is most of Python's start-up, and simple bots need none of it."""
    site.setquit()
    if any(b"import" in line and line.strip() not in PLAIN_IMPORTS for line in source.splitlines()):
        site.main()


def load_bot(convention: str, path: str, rounds: int, seed: int) -> Bot:
    with open(path, "rb") as file:
        source = file.read()
    sys.meta_path.insert(0, NumpySeeder(seed))
    set_up_packages(source)
    sys.path.append(os.path.dirname(path))
    random.seed(seed)
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = path
    code = compile(source, path, "exec", dont_inherit=True)
    return CONVENTIONS[convention](code, vars(module), rounds)


def play(convention: str, path: str) -> None:
    questions, answers = take_channel()
    rounds, seed = map(int, questions.readline().split()[1:3])
    bot = load_bot(convention, path, rounds, seed)
    os.write(answers, f"{bot('', '')}\n".encode())
    for line in questions:
        os.write(answers, f"{bot(line[0], line[2])}\n".encode())


def advice(error: Exception) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"The module {error.name} is missing. Install it, or choose a --python that has it."
    if isinstance(error, SyntaxError):
        return "This is not valid Python 3. A bot in Python 2 syntax must be converted first."
    if isinstance(error, NameError) and any(f"'{name}'" in str(error) for name in PYTHON_2_NAMES):
        return "That name is from Python 2, and bots are run with Python 3."
    return ""


def report(error: Exception) -> None:
    """Prints the bot's part of the traceback, and what to do about it."""
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    print(advice(error), file=sys.stderr)


if __name__ == "__main__":
    try:
        play(sys.argv[1], sys.argv[2])
    except Exception as failure:
        report(failure)
        sys.exit(1)
