"""Plays an agent as Kaggle's `rps` environment does. Python 3 only."""

from __future__ import annotations

import operator
import os
import sys
import time
from types import FunctionType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

MOVES = ("R", "P", "S")
ACT_TIMEOUT = 1
OVERAGE_TIME = 60
NUMPY_NOTE = "returns numpy integers, which Kaggle rejects as invalid: return int(move)"

# Last on the path, so that Kaggle's own package is used where it is installed.
sys.path.append(os.path.join(os.path.dirname(__file__), "stand_ins"))


class Struct(dict):  # type: ignore[type-arg]
    """Kaggle's observations can be read by key or by attribute."""

    def __init__(self, entries: dict[str, Any]) -> None:
        super().__init__(entries)
        self.__dict__ = self


class Agent:
    """It is given as many of its two arguments as it takes."""

    def __init__(
        self, agent: Any, configuration: dict[str, Any], has_bank: bool, tell: Callable[[str], None]
    ) -> None:
        self.agent = agent
        self.configuration = configuration
        self.has_bank = has_bank
        self.tell = tell
        self.was_told = False
        self.seen: dict[str, Any] = {"remainingOverageTime": OVERAGE_TIME, "step": 0, "reward": 0}

    def __call__(self, own: str, other: str) -> str:
        if other:
            self.seen["step"] += 1
            self.seen["reward"] += (0, 1, -1)[MOVES.index(own) - MOVES.index(other)]
            self.seen["lastOpponentAction"] = MOVES.index(other)
        action = self.act()
        if is_foreign_integer(action) and not self.was_told:
            self.tell(NUMPY_NOTE)
            self.was_told = True
        return answer_for(action)

    def act(self) -> object:
        arguments = [Struct(self.seen), Struct(self.configuration)]
        taken = self.agent.__code__.co_argcount if hasattr(self.agent, "__code__") else 2
        start = time.perf_counter()
        action = self.agent(*arguments[:taken])
        overage = time.perf_counter() - start - ACT_TIMEOUT
        if self.has_bank and overage > 0:
            self.seen["remainingOverageTime"] -= overage
        return action


def configuration_for(path: str, rounds: int, timeout: str) -> dict[str, Any]:
    return {
        "episodeSteps": (rounds or 1000) + 1,
        "actTimeout": float(timeout) if timeout else ACT_TIMEOUT,
        "runTimeout": 1200,
        "signs": 3,
        "tieRewardThreshold": 20,
        "agentTimeout": 60,
        "__raw_path__": path,
    }


def find_agent(scope: dict[str, Any], name: str, tell: Callable[[str], None]) -> Any:
    """The named callable, or else the last in the file, which is the one that Kaggle takes."""
    taken = name or last_callable(scope)
    agent = scope.get(taken)
    if not callable(agent):
        raise NameError(f"A Kaggle bot must define {name or 'a function'}.")
    if isinstance(agent, type) and not name:
        raise class_for_agent(scope, taken)
    if not name and isinstance(scope.get("agent"), FunctionType) and scope["agent"] is not agent:
        tell(
            f"plays its last callable, {taken}, as Kaggle would, and not agent."
            " Pick one with FILE:FUNCTION"
        )
    return agent


def class_for_agent(scope: dict[str, Any], name: str) -> TypeError:
    meant = likeliest_function(scope)
    advice = (
        f"The function {meant} was probably meant: move it to the end"
        if meant
        else "End the file with a function agent(observation, configuration)"
    )
    cause = f"The file ends with the class {name}, which Kaggle takes for the agent"
    error = TypeError(f"{cause}. {advice}.")
    with open(scope["__file__"], "rb") as file:
        for number, line in enumerate(file, 1):
            if line.startswith(f"class {name}".encode()):
                setattr(error, "line", number)
    return error


def likeliest_function(scope: dict[str, Any]) -> str:
    """Of the file's own functions, the last that looks most like an agent."""

    def likeness(name: str) -> tuple[bool, ...]:
        code = scope[name].__code__
        takes_observation = code.co_argcount > 0 and "obs" in code.co_varnames[0]
        return name == "agent", takes_observation, "agent" in name, code.co_argcount == 2

    own = [
        name
        for name, value in scope.items()
        if isinstance(value, FunctionType) and value.__globals__ is scope
    ]
    return max(reversed(own), key=likeness, default="")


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
