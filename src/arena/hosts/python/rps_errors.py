"""Ends a bot's log with the traceback of whatever ended the bot, for the runner to read.

This file also runs under Python 2.7, so its types are in comments.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

HOSTS = os.path.dirname(os.path.abspath(__file__))
LONGEST_MESSAGE = 500


def run_reporting(play, path):
    # type: (Callable[[], None], str) -> None
    """An exit gets a traceback too, or an earlier error that was handled would seem its cause."""
    try:
        play()
    except SystemExit as ending:
        if ending.code not in (None, 0):
            report(ending, path)
            sys.exit(ending.code if isinstance(ending.code, int) else 1)
    except Exception as failure:
        report(failure, path)
        sys.exit(1)


def report(error, path):
    # type: (BaseException, str) -> None
    """Prints the bot's part of the traceback. What follows the error's first line is indented."""
    import traceback

    frames = sys.exc_info()[2]
    while frames and os.path.abspath(frames.tb_frame.f_code.co_filename).startswith(HOSTS):
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames)
    message = lines.pop()[:LONGEST_MESSAGE].splitlines()
    if not lines:
        # The host raised it, about the file as a whole or the line that it names.
        line = ", line %d" % getattr(error, "line") if hasattr(error, "line") else ""
        lines = ['  File "%s"%s\n' % (path, line)]
    message[0] += advice_on(error, path)
    sys.stderr.write("".join(lines) + "\n  ".join(message) + "\n")


def advice_on(error, path):
    # type: (BaseException, str) -> str
    if type(error).__name__ == "ModuleNotFoundError":
        return ". If it is a package, install it, or choose a --python that has it."
    if type(error).__name__ == "FileNotFoundError" and os.path.isabs(path):
        return ". With --scratch, a bot starts among the files that it names beside it."
    return ""
