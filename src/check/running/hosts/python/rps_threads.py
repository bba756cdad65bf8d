"""A student's own threads, such as a time limit or an animation.

If their pauses were skipped, a time limit would be up at once. So a thread that pauses stays asleep
until the game joins it, as if the player were very quick.
"""

import threading
from typing import Any, List, Optional

# How long a new thread is given to reach its first pause, so that its output has a fixed place.
HEAD_START_MS = 20

_start = threading.Thread.start
_join = threading.Thread.join


class GameThread(threading.Thread):
    """The thread that a game takes for its main one."""

    def start(self) -> None:
        _start(self)


def student_threads() -> List[Any]:
    """Those that this game has started, and that are still alive."""
    return [thread for thread in threading.enumerate() if hasattr(thread, "rps_joined")]


def await_turn() -> None:
    """Returns when the calling thread may skip a pause."""
    thread: Any = threading.current_thread()
    joined = getattr(thread, "rps_joined", None)
    if joined:
        thread.rps_paused.set()
        joined.wait()


def disown_sleepers() -> int:
    """Leaves the threads that are in a pause asleep for good, and counts them."""
    sleepers = [thread for thread in student_threads() if _is_asleep(thread)]
    for thread in sleepers:
        del thread.rps_joined
    return len(sleepers)


def install_threads() -> None:
    setattr(threading.Thread, "start", _start_student_thread)
    setattr(threading.Thread, "join", _join_student_thread)


def _is_asleep(thread: Any) -> bool:
    return bool(thread.rps_paused.is_set() and not thread.rps_joined.is_set())


def _start_student_thread(thread: Any) -> None:
    thread.rps_joined = threading.Event()
    thread.rps_paused = threading.Event()
    _start(thread)
    for _ in range(HEAD_START_MS):
        if thread.rps_paused.wait(0.001) or not thread.is_alive():
            return


def _join_student_thread(thread: Any, timeout: Optional[float] = None) -> None:
    if hasattr(thread, "rps_joined"):
        thread.rps_joined.set()
    _join(thread, timeout)
