"""A student's own threads, such as a time limit or an animation.

If their pauses were skipped, a time limit would be up at once. So a thread that pauses stays asleep
until the game joins it, as if the player were very quick.
"""

import threading
from typing import Dict, List, NamedTuple, Optional

# How long a new thread is given to reach its first pause, so that its output has a fixed place.
HEAD_START_MS = 20

_start = threading.Thread.start
_join = threading.Thread.join


class GameThread(threading.Thread):
    """The thread that a game takes for its main one."""

    def start(self) -> None:
        _start(self)


class Sleep(NamedTuple):
    """Whether a thread has begun a pause, and whether it may go on."""

    begun: threading.Event
    joined: threading.Event


# The threads that this game has started.
_threads: Dict[threading.Thread, Sleep] = {}


def student_threads() -> List[threading.Thread]:
    return [thread for thread in list(_threads) if thread.is_alive()]


def await_turn() -> None:
    """Returns when the calling thread may skip a pause."""
    sleep = _threads.get(threading.current_thread())
    if sleep:
        sleep.begun.set()
        sleep.joined.wait()


def disown_sleepers() -> int:
    """Leaves the threads that are in a pause asleep for good, and counts them. Ends timers."""
    sleepers = 0
    for thread, sleep in list(_threads.items()):
        if isinstance(thread, threading.Timer):
            thread.cancel()
            _join(thread, HEAD_START_MS / 1000)
        is_asleep = sleep.begun.is_set() and not sleep.joined.is_set()
        sleepers += is_asleep
        if is_asleep or not thread.is_alive():
            del _threads[thread]
    return sleepers


def install_threads() -> None:
    setattr(threading.Thread, "start", _start_student_thread)
    setattr(threading.Thread, "join", _join_student_thread)


def _start_student_thread(thread: threading.Thread) -> None:
    sleep = _threads[thread] = Sleep(threading.Event(), threading.Event())
    _start(thread)
    if isinstance(thread, threading.Timer):
        return
    for _ in range(HEAD_START_MS):
        if sleep.begun.wait(0.001) or not thread.is_alive():
            return


def _join_student_thread(thread: threading.Thread, timeout: Optional[float] = None) -> None:
    if thread in _threads:
        _threads[thread].joined.set()
    _join(thread, timeout)
