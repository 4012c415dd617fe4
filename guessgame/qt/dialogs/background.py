"""Slow reading and writing, kept off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

from guessgame.store.exchange import Progress

T = TypeVar("T")


class _Relay(QObject):
    advanced = Signal(int, int)
    finished = Signal()


def in_background(
    owner: QObject,
    work: Callable[[Progress], T],
    then: Callable[[Callable[[], T]], None],
    progress: Progress | None = None,
) -> None:
    """Do the work, and call progress and then on the window's thread, unless owner has gone.

    then gets a function that returns the work's result or raises its exception.
    """
    relay = _Relay(QCoreApplication.instance())
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(
                work(lambda done, total: relay.advanced.emit(done, total) if isValid(relay) else None)
            )
        except Exception as error:
            future.set_exception(error)
        if isValid(relay):
            relay.finished.emit()

    def advance(done: int, total: int) -> None:
        if progress and isValid(owner):
            progress(done, total)

    def deliver() -> None:
        relay.deleteLater()
        if isValid(owner):
            then(future.result)

    relay.advanced.connect(advance, Qt.ConnectionType.QueuedConnection)
    relay.finished.connect(deliver, Qt.ConnectionType.QueuedConnection)
    Thread(target=run).start()
