"""What all dialogs share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRectF, QSize, Qt, QThreadPool, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QDialog, QDialogButtonBox, QLayout, QPlainTextEdit, QWidget
from shiboken6 import isValid

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import column
from guessgame.qt.widgets.touch import scroll_by_finger
from guessgame.store.loading import Progress, silently
from guessgame.view import files
from guessgame.view.language import _
from guessgame.view.picture import Sign

Role = QDialogButtonBox.ButtonRole
_FIRST_FEW = 3
T = TypeVar("T")


class Dialog(QDialog):
    """A dialog with a row of buttons at the bottom. It deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox()

    def add_button(
        self, words: str, name: str, action: Callable[[], object], role: Role, sign: Sign | None = None
    ) -> Button:
        button = Button(words, name, action, Look.PRIMARY if role is Role.AcceptRole else Look.PLAIN, sign)
        self.buttons.addButton(button, role)
        return button

    def add_closing_button(
        self, words: str, name: str, action: Callable[[], object], role: Role, sign: Sign | None = None
    ) -> Button:
        """A button that closes the dialog before it acts."""
        return self.add_button(words, name, partial(self.close_and, action), role, sign)

    def close_and(self, action: Callable[[], object]) -> None:
        self.accept()
        action()

    def add_close(self, words: str = "") -> Button:
        return self.add_button(words or _("Close"), "close", self.reject, Role.RejectRole, Sign.CROSS)

    def lay_out(self, *parts: QWidget | QLayout, width: float, height: float = 0) -> None:
        """Stack the parts over the buttons.

        Sizes are in font sizes, and with no height it fits its content.
        """
        self.column = column(*parts, self.buttons, on=self, margin=theme.em(1), gap=theme.em(0.8))
        self.column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._fits_content = not height
        for area in self.findChildren(QAbstractScrollArea):
            scroll_by_finger(area)
        room = theme.room_on_screen(self)
        least = self.column.totalMinimumSize()
        self.setMinimumSize(least.boundedTo(room))
        self.resize(QSize(theme.em(width), theme.em(height)).expandedTo(least).boundedTo(room))
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize) and self.layout():
            self._fit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw a border, since some desktops draw none, and the window behind has the same colour."""
        with painting.on(self) as painter:
            painting.rounded(painter, QRectF(self.rect()), "", 0, theme.colours().border, 2)

    def _fit(self) -> None:
        """Keep the dialog as tall as its wrapped text needs, which Qt's minimum size ignores."""
        if self.column.hasHeightForWidth():
            if self._fits_content:
                needed = self.column.totalHeightForWidth(self.width())
            else:
                needed = self.column.totalMinimumHeightForWidth(self.width())
            self.setMinimumHeight(min(needed, theme.room_on_screen(self).height()))
            if self._fits_content:
                self.setMaximumHeight(self.minimumHeight())


def question(
    parent: QWidget, title: str, words: str, yes: str, no: str, agreed: Callable[[], None]
) -> Dialog:
    """A dialog that asks before something is lost.

    The harmless "no" is its primary button, and has the focus.
    """
    dialog = Dialog(parent, title, "question")
    dialog.add_button(yes, "agree", dialog.accept, Role.DestructiveRole, Sign.AGAIN)
    decline = dialog.add_button(no, "decline", dialog.reject, Role.AcceptRole, Sign.BACKWARD)
    dialog.accepted.connect(agreed)
    dialog.lay_out(Label(words, wrap=True), width=26)
    decline.setFocus()
    return dialog


def message(parent: QWidget, title: str, words: str) -> Dialog:
    dialog = Dialog(parent, title, "message")
    close = dialog.add_close()
    dialog.lay_out(Label(words, "status", wrap=True), width=26)
    close.setFocus()
    return dialog


def long_text(parent: QWidget, title: str, name: str, spoken_as: str, words: str) -> Dialog:
    dialog = Dialog(parent, title, name)
    text = QPlainTextEdit(words, readOnly=True)
    text.setAccessibleName(spoken_as)
    text.setTabChangesFocus(True)
    text.setTextInteractionFlags(
        text.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    dialog.add_close()
    dialog.lay_out(text, width=54, height=40)
    return dialog


class ShowAll(Button):
    """A link that opens the whole of a list, of which only the first few lines are shown."""

    def __init__(self) -> None:
        super().__init__(_("Show All"), "showAll", self._open, Look.LINK)
        self._lines: Sequence[str] = ()
        self.hide()

    def take_lines(self, lines: Sequence[str]) -> list[str]:
        """Keep a list, and return its first few lines. The link appears if those are not all."""
        self._lines = lines
        few = files.first_few(lines, _FIRST_FEW)
        self.setVisible(few != [*lines])
        return few

    def _open(self) -> None:
        long_text(self, _("Not read"), "reportSheet", _("Not read"), "\n".join(self._lines)).open()


def in_background(
    owner: QObject,
    work: Callable[[Progress], T],
    succeeded: Callable[[T], None],
    failed: Callable[[Exception], None],
    progress: Progress = silently,
) -> None:
    """Do the work on another thread. It ends in succeeded or, whatever the error, in failed.

    Those two and progress are called on the window's thread, unless the owner has gone by then.
    """
    application = QCoreApplication.instance()
    assert application

    def in_window(call: Callable[..., None], *arguments: object) -> None:
        def unless_gone() -> None:
            if isValid(owner):
                call(*arguments)

        QTimer.singleShot(0, application, unless_gone)

    def run() -> None:
        try:
            result = work(partial(in_window, progress))
        except Exception as error:
            in_window(failed, error)
        else:
            in_window(succeeded, result)

    QThreadPool.globalInstance().start(run)
