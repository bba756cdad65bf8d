"""Runs a student's script again and again. Usage: rps_games.py SCRIPT

Each game has a thread. One that is abandoned is left asleep, as no exception can be trusted to
get past a beginner's `except:`. Unlike a fork, this is the same on Windows.
"""

import atexit
import builtins
import os
import random
import signal
import sys
import threading
import time
import traceback
import types
from contextlib import suppress
from importlib.util import decode_source
from typing import List, NoReturn, Tuple

from rps_channel import heartbeat, halt, receive, send
from rps_clock import MILLISECOND, clock, install_clock
from rps_console import Console, Unfit
from rps_entropy import entropy
from rps_modules import FOLDER, SCRIPT, Modules, compiled
from rps_threads import GameThread, disown_sleepers, install_threads, student_threads

if sys.platform == "linux":
    import resource

HOSTS = os.path.dirname(os.path.abspath(__file__))

# Room for a game that plays again by calling itself.
MAX_DEPTH = 10_000
STACK_BYTES = 16 * 2**20
# Past this many threads, a new host is cheaper than the memory that they hold.
# Windows sets aside a whole stack for each.
MAX_SLEEPING = 100 if os.name == "nt" else 500
TRACEBACK_FRAMES = 5


class Host:
    """Plays games, and undoes what each has done to the interpreter."""

    def __init__(self) -> None:
        self.console = Console(self.ask)
        self.console.install()
        install_clock()
        install_threads()
        entropy.install()
        setattr(os, "_exit", lambda _code: self.exit_at_once())
        # Only the main thread may handle signals, and none will come.
        setattr(signal, "signal", lambda *_: signal.SIG_DFL)
        shared = (builtins, os, random, sys, time)
        self.originals = [(vars(module), dict(vars(module))) for module in shared]
        self.path = [os.path.dirname(SCRIPT)] + sys.path[1:]
        self.modules = Modules()
        # Each one's input is kept, as closing it would wait for the read that never ends.
        self.abandoned: List[object] = []
        self.sleepers = 0

    def serve(self) -> NoReturn:
        while True:
            self.sleepers += disown_sleepers()
            if student_threads() or len(self.abandoned) + self.sleepers > MAX_SLEEPING:
                halt(0)
            self.reset()
            send("ready")
            milliseconds = int(receive()[1])
            clock.now = milliseconds * MILLISECOND
            entropy.reset(milliseconds)
            send(*play())

    def serve_on_new_thread(self) -> None:
        allow_another_stack()
        GameThread(target=self.serve, daemon=False).start()

    def ask(self) -> bytes:
        flush()
        send("waiting")
        command = receive()
        if command[0] == b"end":
            self.abandon()
        clock.skip(int(command[1]) / 1000)
        return command[2]

    def exit_at_once(self) -> None:
        flush()
        send("exited")
        self.abandon()

    def abandon(self) -> None:
        self.abandoned.append((sys.stdin, sys.__stdin__))
        self.serve_on_new_thread()
        threading.Event().wait()

    def reset(self) -> None:
        for names, original in self.originals:
            for added in names.keys() - original.keys():
                del names[added]
            names.update(original)
        self.modules.forget()
        os.chdir(FOLDER)
        sys.argv = [SCRIPT]
        sys.path = list(self.path)
        sys.setrecursionlimit(MAX_DEPTH)
        getattr(atexit, "_clear")()
        self.console.reset()


def allow_another_stack() -> None:
    """A thread's whole stack counts against the limit on memory, which is meant for the game."""
    if sys.platform == "linux":
        limit, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if 0 < limit <= ceiling - STACK_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (limit + STACK_BYTES, ceiling))


def play() -> Tuple[str, str]:
    """Runs the script to its end. Gives how it stopped, and the log."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = SCRIPT
    try:
        run(main)
        return "exited", ""
    except BaseException as error:
        return diagnose(error)
    finally:
        flush()
        # Closes the files that it left open.
        vars(main).clear()


def run(main: types.ModuleType) -> None:
    try:
        exec(compiled(SCRIPT), vars(main))
    except SystemExit as request:
        if not isinstance(request.code, (int, type(None))):
            print(request.code, file=sys.stderr)
    for thread in student_threads():
        if not thread.daemon:
            thread.join()
    getattr(atexit, "_run_exitfuncs")()


def flush() -> None:
    """The program may have put a buffer of its own there, or closed ours."""
    with suppress(ValueError, AttributeError):
        sys.stdout.flush()


def diagnose(error: BaseException) -> Tuple[str, str]:
    if isinstance(error, Unfit):
        return "unfit", str(error)
    if isinstance(error, ModuleNotFoundError):
        return "unfit", "It needs the module '%s', which is not installed." % error.name
    if isinstance(error, AttributeError) and "'windll'" in str(error):
        return "unfit", "It needs Windows."
    if isinstance(error, SyntaxError) and "f-string" in error.msg and sys.version_info < (3, 12):
        return "unfit", "Its f-string may need Python 3.12, which --python can name."
    source = getattr(error, "filename", None) or SCRIPT
    if isinstance(error, (SyntaxError, ValueError)) and is_misencoded(source):
        return "unfit", "It is not saved as UTF-8, so Python refuses it."
    return "too-deep" if isinstance(error, RecursionError) else "crashed", trace(error)


def is_misencoded(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            return "\0" in decode_source(file.read())
    except (SyntaxError, UnicodeError):
        return True
    except OSError:
        return False


def trace(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith((HOSTS, "<frozen"))]
    lines = traceback.format_list(theirs[-TRACEBACK_FRAMES:])
    lines += traceback.format_exception_only(type(error), error)
    return "".join(lines)


if __name__ == "__main__":
    threading.stack_size(STACK_BYTES)
    Host().serve_on_new_thread()
    try:
        heartbeat()
    finally:
        halt(0)
