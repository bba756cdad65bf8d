"""The host's end of the pipes that host.ts describes."""

import os
import time
from typing import List, NoReturn

HEARTBEAT_SECONDS = 0.25
BUFFER_SIZE = 8192

# A program may replace these, and so do we.
halt = os._exit  # pylint: disable=protected-access
_sleep = time.sleep
_process_time = time.process_time

# Whatever reads descriptor 0 behind our back crashes, and so is run without the host.
_commands = os.fdopen(os.dup(0), "rb")
os.dup2(os.open(os.devnull, os.O_WRONLY), 0)
_output = os.fdopen(os.dup(1), "wb", BUFFER_SIZE)


def show(data: bytes) -> None:
    _output.write(data)


def send(kind: str, detail: str = "") -> None:
    text = "\0rps:%s %s\0" % (kind, detail.replace("\0", ""))
    _output.write(text.encode("utf-8", "replace"))
    _output.flush()


def receive() -> List[bytes]:
    """The words of the next command. The last is an answer, spaces and all."""
    line = _commands.readline()
    if not line:
        halt(0)
    return line[:-1].split(b" ", 2)


def heartbeat() -> NoReturn:
    reported = _process_time()
    while True:
        _sleep(HEARTBEAT_SECONDS)
        used = _process_time()
        send("cpu", "%.1f" % ((used - reported) * 1000))
        reported = used
