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
    """It runs between start and stop, unless something holds it."""

    def __init__(self, clock: Callable[[], float], millis: int) -> None:
        self._clock = clock
        self._holds: set[str] = set()
        self._banked = millis / 1000
        self._since: float | None = None
        self._started = False

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def millis(self) -> int:
        return round(1000 * (self._banked + (0 if self._since is None else self._clock() - self._since)))

    def is_held(self, reason: str) -> bool:
        return reason in self._holds

    def start(self) -> None:
        self._started = True
        self._settle()

    def stop_at(self, millis: int) -> None:
        self._started, self._banked, self._since = False, millis / 1000, None

    def hold(self, reason: str, held: bool) -> None:
        if held:
            self._holds.add(reason)
        else:
            self._holds.discard(reason)
        self._settle()

    def _settle(self) -> None:
        now = self._clock()
        if self._since is not None:
            self._banked += now - self._since
        self._since = now if self._started and not self._holds else None
