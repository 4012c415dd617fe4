"""Slow reading and writing, kept off the window's thread."""

from collections.abc import Callable
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

T = TypeVar("T")


class _Relay(QObject):
    finished = Signal()


def in_background(owner: QObject, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
    """Do the work, then call then on the window's thread, unless owner has gone.

    then gets a function that returns the work's result or raises its exception.
    """
    from concurrent.futures import Future

    relay, future = _Relay(QCoreApplication.instance()), Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
        if isValid(relay):
            relay.finished.emit()

    def deliver() -> None:
        relay.deleteLater()
        if isValid(owner):
            then(future.result)

    relay.finished.connect(deliver, Qt.ConnectionType.QueuedConnection)
    Thread(target=run).start()
