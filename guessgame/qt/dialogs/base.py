"""What all dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QWidget

from guessgame.qt.style import theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import column
from guessgame.wording.language import _

Role = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """It deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox()

    def add_button(self, words: str, name: str, action: Callable[[], object], role: Role) -> Button:
        button = Button(words, name, action, Look.PRIMARY if role is Role.AcceptRole else Look.PLAIN)
        self.buttons.addButton(button, role)
        return button

    def add_close(self, words: str = "") -> Button:
        return self.add_button(words or _("Close"), "close", self.reject, Role.RejectRole)

    def lay_out(self, *parts: QWidget | QLayout, width: float, height: float = 0) -> None:
        """Sizes are in font sizes, and give way to the screen. With no height, it hugs its content."""
        self.column = column(*parts, self.buttons, on=self, margin=theme.em(1), gap=theme.em(0.8))
        self.column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._fits_content = not height
        room = theme.room_on_screen(self)
        least = self.column.totalMinimumSize()
        self.setMinimumSize(least.boundedTo(room))
        self.resize(QSize(theme.em(width), theme.em(height)).expandedTo(least).boundedTo(room))
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize) and self.layout():
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        """A window's minimum size ignores that wrapped text grows taller as it gets narrower."""
        if self.column.hasHeightForWidth():
            needed = (
                self.column.totalHeightForWidth
                if self._fits_content
                else self.column.totalMinimumHeightForWidth
            )(self.width())
            self.setMinimumHeight(min(needed, theme.room_on_screen(self).height()))


def question(
    parent: QWidget, title: str, words: str, yes: str, no: str, agreed: Callable[[], None]
) -> Dialog:
    """The focus starts on the harmless answer."""
    dialog = Dialog(parent, title, "question")
    dialog.add_button(yes, "agree", dialog.accept, Role.DestructiveRole)
    decline = dialog.add_button(no, "decline", dialog.reject, Role.AcceptRole)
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
