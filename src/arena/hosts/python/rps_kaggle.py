"""Plays an agent as Kaggle's `rps` environment does. Python 3 only."""

from __future__ import annotations

import operator
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOVES = ("R", "P", "S")
ACT_TIMEOUT = 1
OVERAGE_TIME = 60
NUMPY_NOTE = "!note returns numpy integers, which Kaggle rejects as invalid: return int(move)\n"

# Last on the path, so that Kaggle's own package is used where it is installed.
sys.path.append(os.path.join(os.path.dirname(__file__), "stand_ins"))


class Struct(dict):  # type: ignore[type-arg]
    """Kaggle's observations can be read by key or by attribute."""

    def __init__(self, entries: dict[str, Any]) -> None:
        super().__init__(entries)
        self.__dict__ = self


class Agent:
    """The named or last callable in the file, given as many of its two arguments as it takes."""

    def __init__(self, scope: dict[str, Any], name: str, rounds: int, timeout: float) -> None:
        taken = name or last_callable(scope)
        self.agent = scope.get(taken, "")
        if not callable(self.agent):
            sys.exit(f"A Kaggle bot must define {name or 'a function'}.")
        self.note = ""
        if not name and callable(scope.get("agent")) and scope["agent"] is not self.agent:
            self.note = f"!note plays its last callable, {taken}, as Kaggle would, and not agent\n"
        self.was_told = False
        self.has_bank = not timeout
        self.seen: dict[str, Any] = {"remainingOverageTime": OVERAGE_TIME, "step": 0, "reward": 0}
        self.configuration = {
            "episodeSteps": (rounds or 1000) + 1,
            "actTimeout": timeout or ACT_TIMEOUT,
            "runTimeout": 1200,
            "signs": 3,
            "tieRewardThreshold": 20,
            "agentTimeout": 60,
            "__raw_path__": scope["__file__"],
        }

    def __call__(self, own: str, other: str) -> str:
        if other:
            self.seen["step"] += 1
            self.seen["reward"] += (0, 1, -1)[MOVES.index(own) - MOVES.index(other)]
            self.seen["lastOpponentAction"] = MOVES.index(other)
        action = self.act()
        if is_foreign_integer(action) and not self.was_told:
            self.note += NUMPY_NOTE
            self.was_told = True
        note, self.note = self.note, ""
        return note + answer_for(action)

    def act(self) -> object:
        arguments = [Struct(self.seen), Struct(self.configuration)]
        taken = self.agent.__code__.co_argcount if hasattr(self.agent, "__code__") else 2
        start = time.perf_counter()
        action = self.agent(*arguments[:taken])
        overage = time.perf_counter() - start - ACT_TIMEOUT
        if self.has_bank and overage > 0:
            self.seen["remainingOverageTime"] -= overage
        return action


def last_callable(scope: dict[str, Any]) -> str:
    return next((name for name, value in reversed(scope.items()) if callable(value)), "")


def is_foreign_integer(action: object) -> bool:
    return hasattr(action, "__index__") and not isinstance(action, int)


def answer_for(action: Any) -> str:
    if action is None:
        return "!rock"
    # numpy's integers count, and True does not.
    is_whole = hasattr(action, "__index__") and not isinstance(action, bool)
    if is_whole and 0 <= operator.index(action) <= 2:
        return MOVES[operator.index(action)]
    print("A Kaggle agent answers 0, 1 or 2.", file=sys.stderr)
    return ascii(action).replace("\n", " ")
