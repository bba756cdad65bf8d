"""A virtual clock. Only answers, pauses and looks at it move it on."""

import datetime
import time
from typing import Any, Callable, Optional

from rps_threads import await_turn, student_threads

SECOND = 10**9
MILLISECOND = 10**6


class Clock:
    """The time since 1970, in nanoseconds."""

    def __init__(self) -> None:
        self.now = 0

    def skip(self, seconds: float) -> None:
        self.now += int(seconds * SECOND)

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        await_turn()
        self.skip(seconds)

    def nanoseconds(self) -> int:
        """Each look takes about 1 ms, so that a loop that watches the clock soon ends.

        The exact time varies, as a program may take its last digits for a random number.
        """
        self.now += MILLISECOND // 2 + hash((self.now, 0)) % MILLISECOND
        return self.now

    def seconds(self) -> float:
        return self.nanoseconds() / SECOND


clock = Clock()


class DateTime(datetime.datetime):
    """The built-in class reads the system's clock, and cannot be changed."""

    @classmethod
    def now(cls, tz: Optional[datetime.tzinfo] = None) -> "DateTime":
        return cls.fromtimestamp(clock.seconds(), tz)

    @classmethod
    def utcnow(cls) -> "DateTime":
        return cls.now(datetime.timezone.utc).replace(tzinfo=None)


def install_clock() -> None:
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        setattr(time, name, clock.seconds)
        setattr(time, name + "_ns", clock.nanoseconds)
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, _at_our_time(getattr(time, name)))
    strftime, asctime = time.strftime, time.asctime
    setattr(time, "strftime", lambda form, when=None: strftime(form, when or time.localtime()))
    setattr(time, "asctime", lambda when=None: asctime(when or time.localtime()))
    setattr(time, "sleep", clock.sleep)
    setattr(datetime, "datetime", DateTime)


def skip_waits_of(selector: Any) -> None:
    """An event loop pauses in its selector. It must really wait while a thread works for it."""
    select = selector.select

    def select_at_once(self: Any, timeout: Optional[float] = None) -> Any:
        if timeout and not student_threads():
            clock.skip(timeout)
            timeout = 0
        return select(self, timeout)

    selector.select = select_at_once


def _at_our_time(convert: Callable[[float], Any]) -> Callable[..., Any]:
    return lambda seconds=None: convert(clock.seconds() if seconds is None else seconds)
