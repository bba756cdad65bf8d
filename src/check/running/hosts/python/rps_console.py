"""The keyboard and screen that a program sees, and the ways that it may reach them."""

import getpass
import importlib
import io
import os
import sys
import traceback
from contextlib import suppress
from typing import Any, Callable, Dict, List, NoReturn

from rps_channel import show

LOCAL_MODES = 3
CONTROL_CHARACTERS = 32


class Unfit(BaseException):
    """The program needs what we cannot give it."""


class Screen(io.RawIOBase):
    """Standard output and standard error, which keep their order."""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        show(data)
        return len(data)


class Keyboard(io.RawIOBase):
    """Standard input, which asks for an answer whenever it is empty."""

    def __init__(self, ask: Callable[[], bytes]) -> None:
        self.ask = ask
        self.is_raw = False
        self.typed = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        if not self.typed:
            self.typed = self.key().encode() if self.is_raw else self.ask() + b"\n"
        size = min(len(buffer), len(self.typed))
        buffer[:size] = self.typed[:size]
        self.typed = self.typed[size:]
        return size

    def key(self, enter: str = "\n") -> str:
        """A person who is asked for one key presses no more."""
        return self.ask().decode()[:1] or enter


class Console:
    """What stands in for the terminal, the shell and the desktop."""

    def __init__(self, ask: Callable[[], bytes]) -> None:
        self.keyboard = Keyboard(ask)
        self.is_key_down = False

    def reset(self) -> None:
        self.keyboard = Keyboard(self.keyboard.ask)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self.keyboard), "utf-8")
        sys.stdout = _screen()
        sys.stderr = _screen()
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)

    def install(self) -> None:
        setattr(os, "system", _system)
        setattr(os, "get_terminal_size", lambda _file=1: os.terminal_size((80, 24)))
        setattr(getpass, "getpass", lambda prompt="Password: ", stream=None: input(prompt))
        setattr(traceback, "print_exc", lambda *_, **__: None)
        _patch("_tkinter", {"create": _open_window})
        _patch("termios", {"tcgetattr": self.get_modes, "tcsetattr": self.set_modes})
        _patch("termios", {"tcflush": lambda *_: None})
        _patch("msvcrt", dict.fromkeys(("getwch", "getwche"), self.key))
        _patch("msvcrt", dict.fromkeys(("getch", "getche"), lambda: self.key().encode()))
        _patch("msvcrt", {"kbhit": self.has_key})

    def key(self) -> str:
        self.is_key_down = False
        return self.keyboard.key("\r")

    def has_key(self) -> bool:
        """No and then yes, which ends a loop that waits for a key and one that discards keys."""
        self.is_key_down = not self.is_key_down
        return not self.is_key_down

    def get_modes(self, _file: Any) -> List[Any]:
        local_modes = 0 if self.keyboard.is_raw else sys.modules["termios"].ICANON
        return [0, 0, 0, local_modes, 0, 0, [0] * CONTROL_CHARACTERS]

    def set_modes(self, _file: Any, _when: int, modes: List[Any]) -> None:
        self.keyboard.is_raw = not modes[LOCAL_MODES] & sys.modules["termios"].ICANON


def _screen() -> io.TextIOWrapper:
    screen: Any = Screen()
    return io.TextIOWrapper(screen, "utf-8", "replace", "\n", write_through=True)


def _system(command: str) -> int:
    """No shell runs. `pause`, `color` and the like change nothing that we read."""
    if {"cls", "clear"} & set(command.lower().split()):
        show(b"\x1b[2J")
    return 0


def _open_window(*_: Any) -> NoReturn:
    raise Unfit("It opens a window.")


def _patch(module: str, functions: Dict[str, Any]) -> None:
    """Only where this platform has the module."""
    with suppress(ImportError):
        vars(importlib.import_module(module)).update(functions)
