"""Playing time, measured on a monotonic clock rather than counted in ticks."""

import ctypes
import sys
import time
from collections.abc import Callable


def waking_seconds() -> float:
    """A clock that stands still while the computer sleeps, as the monotonic one does except on Windows."""
    if sys.platform != "win32":
        return time.monotonic()
    ticks = ctypes.c_ulonglong()
    ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
    return ticks.value / 10_000_000


class Stopwatch:
    """The game has one, which times whatever is on show."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._started_at: float | None = None

    @property
    def running(self) -> bool:
        return self._started_at is not None

    @property
    def seconds(self) -> float:
        return 0 if self._started_at is None else self._clock() - self._started_at

    def start(self) -> None:
        self._started_at = self._clock()

    def stop(self) -> None:
        self._started_at = None
