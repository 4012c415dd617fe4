"""Slow reading and writing, kept off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QThreadPool, QTimer
from shiboken6 import isValid

from guessgame.store.loading import Progress

T = TypeVar("T")


def in_background(
    owner: QObject,
    work: Callable[[Progress], T],
    then: Callable[[Callable[[], T]], None],
    progress: Progress = lambda _done, _total: None,
) -> None:
    """Do the work, and call progress and then on the window's thread, unless owner has gone.

    then gets a function that returns the work's result or raises its exception.
    """
    application = QCoreApplication.instance()
    assert application
    future = Future[T]()

    def in_window(call: Callable[[], None]) -> None:
        QTimer.singleShot(0, application, lambda: call() if isValid(owner) else None)

    def run() -> None:
        try:
            future.set_result(work(lambda done, total: in_window(lambda: progress(done, total))))
        except Exception as error:
            future.set_exception(error)
        in_window(lambda: then(future.result))

    QThreadPool.globalInstance().start(run)
