"""A clock that can be set, and that skips pauses."""

import datetime
import time
from typing import Any, Callable, Optional

NANOSECONDS = 10**9
# Each look at the clock moves it on, so that a loop that watches it soon ends.
GLANCE_NS = 10**6

_real_ns = time.perf_counter_ns


class Clock:
    """The real time that has passed, and the time that has been skipped."""

    def __init__(self) -> None:
        self.offset = 0

    def set(self, milliseconds: int) -> None:
        self.offset = milliseconds * 10**6 - _real_ns()

    def skip(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.offset += int(seconds * NANOSECONDS)

    def nanoseconds(self) -> int:
        self.offset += GLANCE_NS
        return _real_ns() + self.offset

    def seconds(self) -> float:
        return self.nanoseconds() / NANOSECONDS


clock = Clock()


class DateTime(datetime.datetime):
    """The built-in class reads the system's clock, and cannot be changed."""

    @classmethod
    def now(cls, tz: Optional[datetime.tzinfo] = None) -> "DateTime":
        return cls.fromtimestamp(clock.seconds(), tz)


def _by_our_clock(convert: Callable[[float], Any]) -> Callable[..., Any]:
    return lambda seconds=None: convert(clock.seconds() if seconds is None else seconds)


def install_clock() -> None:
    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, clock.seconds)
        setattr(time, name + "_ns", clock.nanoseconds)
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, _by_our_clock(getattr(time, name)))
    setattr(time, "sleep", clock.skip)
    setattr(datetime, "datetime", DateTime)
