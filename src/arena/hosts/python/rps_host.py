"""Runs a Python bot, unchanged, for one match over the line protocol.

Usage: python rps_host.py CONVENTION FILE FUNCTION TIMEOUT

This file also runs under Python 2.7, for rpscontest's bots, so its types are in comments.
"""

import os
import random
import sys
import types

from rps_errors import run_reporting

# Importing typing would add half again to the start-up of every match.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Dict, List, TextIO, Tuple

    # From the last round (own and other move, or "" at first) to the next answer.
    Bot = Callable[[str, str], str]
    # Gives the runner a remark on the bot.
    Tell = Callable[[str], None]

MOVES = ("R", "P", "S")


def rpscontest(code, scope):
    # type: (types.CodeType, Dict[str, Any]) -> Bot
    """The whole script, run again each round with its globals kept."""

    def move(_own, other):
        # type: (str, str) -> str
        scope["input"] = other
        run(code, scope)
        output = scope.get("output")
        return str(output) if is_letter(output) else quote(output)

    return move


def freecodecamp(code, scope, name, tell):
    # type: (types.CodeType, Dict[str, Any], str, Tell) -> Bot
    """A function player(prev_play). Whatever else it returns leaves the round unscored."""
    run(code, scope)
    if not callable(scope.get(name)):
        raise NameError("A freeCodeCamp bot must define %s(prev_play)." % name)
    told = []  # type: List[object]

    def move(_own, other):
        # type: (str, str) -> str
        play = scope[name](other)
        if is_letter(play):
            return str(play)
        if not told and quote(play) not in ("None", "''"):
            told.append(play)
            tell("answered %.40s, and freeCodeCamp takes only 'R', 'P' or 'S'" % quote(play))
        return "!unscored"

    return move


def run(code, scope):
    # type: (types.CodeType, Dict[str, Any]) -> None
    exec(code, scope)


def is_letter(answer):
    # type: (object) -> bool
    return isinstance(answer, (str, type(u""))) and answer in MOVES


def quote(answer):
    # type: (object) -> str
    """What is not a move is passed on, on one line, for the runner to report."""
    return repr(answer).replace("\n", " ")


class NumpySeeder:
    """Seeds numpy.random as it is imported, so that other bots need not wait for numpy."""

    def __init__(self, seed, key):
        # type: (int, int) -> None
        self.entropy = random.Random("numpy %d" % (key or seed))
        self.seed = [self.entropy.getrandbits(32) for _ in range(8)] if key else seed

    def find_spec(self, name, *_):
        # type: (str, *object) -> Any
        if name != "numpy.random":
            return None
        from importlib.util import find_spec

        sys.meta_path.remove(self)
        spec = find_spec(name)  # type: Any
        load = spec.loader.exec_module

        def load_and_seed(module):
            # type: (Any) -> None
            load(module)
            module.seed(self.seed)
            # This is where default_rng() gets its entropy.
            module.bit_generator.randbits = self.entropy.getrandbits

        spec.loader.exec_module = load_and_seed
        return spec


def take_channel():
    # type: () -> Tuple[TextIO, int]
    """Keeps the protocol to ourselves. The bot reads nothing, and prints to standard error."""
    questions = os.fdopen(os.dup(0))
    answers = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return questions, answers


def seed_generators(seed):
    # type: (int) -> None
    """In the arena there is a key, which is too long for another bot to search for."""
    key = int(os.environ.pop("RPS_KEY", "0"), 16)
    random.seed(key or seed)
    if sys.version_info[0] > 2:
        sys.meta_path.insert(0, NumpySeeder(seed, key))


def load_file(path):
    # type: (str) -> Tuple[types.CodeType, Dict[str, Any]]
    """Its code, which has not yet run, and the globals of a new module for it."""
    # A relative path is in the bot's own copy. Elsewhere, a classmate's file could hide a module.
    place = len(sys.path) if os.path.isabs(path) else 0
    path = os.path.abspath(path)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    sys.path.insert(place, os.path.dirname(path))
    module = sys.modules["__bot__"] = types.ModuleType("__bot__")
    module.__file__ = path
    return code, vars(module)


def load_bot(arguments, rounds, tell):
    # type: (List[str], int, Tell) -> Bot
    convention, path, function, timeout = arguments
    code, scope = load_file(path)
    if convention == "rpscontest":
        return rpscontest(code, scope)
    if convention == "freecodecamp":
        return freecodecamp(code, scope, function or "player", tell)

    from rps_kaggle import Agent, configuration_for, find_agent

    # As a package, it can say "from .utils import get_score", as Kaggle's own agents do.
    scope.update(__path__=[os.path.dirname(scope["__file__"])], __package__="__bot__")
    run(code, scope)
    agent = find_agent(scope, function, tell)
    return Agent(agent, configuration_for(scope["__file__"], rounds, timeout), not timeout, tell)


def play_match(arguments):
    # type: (List[str]) -> None
    questions, answers = take_channel()
    rounds, seed = map(int, questions.readline().split()[1:3])
    seed_generators(seed)

    def send(text):
        # type: (str) -> None
        os.write(answers, (text + "\n").encode("utf-8", "replace"))

    bot = load_bot(arguments, rounds, lambda note: send("!note " + note))
    line = ""
    while True:
        send(bot(line[:1], line[2:3]))
        line = questions.readline()
        if not line:
            return


if __name__ == "__main__":
    run_reporting(lambda: play_match(sys.argv[1:]), sys.argv[2])
