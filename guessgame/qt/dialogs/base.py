"""What all dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QWidget

from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import Button, Label, column
from guessgame.qt.widgets.held_keys import NotesReleases, is_repeat
from guessgame.wording.language import _

Role = QDialogButtonBox.ButtonRole


class Dialog(NotesReleases, QDialog):
    """It deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox()

    def add_button(self, words: str, name: str, action: Callable[[], object], role: Role) -> Button:
        button = Button(words, name, action, primary=role is Role.AcceptRole)
        self.buttons.addButton(button, role)
        return button

    def add_close(self, words: str = "") -> Button:
        return self.add_button(words or _("Close"), "close", self.reject, Role.RejectRole)

    def lay_out(self, *parts: QWidget | QLayout, width: float, height: float = 0) -> None:
        """Sizes are in lines of text. With no height, the dialog is exactly as tall as its content."""
        self.column = layout = column(*parts, self.buttons, on=self, margin=16, gap=12)
        layout.addStrut(theme.lines(width * (0.75 if height else 1)))
        if height:
            self.resize(theme.bounded(self, width, height))
        else:
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # A window's minimum size ignores that wrapped text grows taller as it gets narrower.
        if self.column.hasHeightForWidth():
            self.setMinimumHeight(self.column.minimumHeightForWidth(self.width()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The key that opened a dialog may still be down.
        if not is_repeat(event):
            super().keyPressEvent(event)


def question(
    parent: QWidget, title: str, words: str, yes: str, no: str, agreed: Callable[[], None]
) -> Dialog:
    """The focus starts on the harmless answer."""
    dialog = Dialog(parent, title, "question")
    dialog.setAccessibleDescription(words)
    dialog.add_button(yes, "agree", dialog.accept, Role.DestructiveRole)
    decline = dialog.add_button(no, "decline", dialog.reject, Role.AcceptRole)
    dialog.accepted.connect(agreed)
    dialog.lay_out(Label(words, wrap=True), width=22)
    decline.setFocus()
    return dialog
