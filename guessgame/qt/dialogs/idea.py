"""A chapter's idea, with a worked example on a row of tiles."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from guessgame.qt.dialogs.base import Dialog
from guessgame.qt.style import theme
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import STRETCH, column
from guessgame.qt.widgets.square import Square
from guessgame.view.families.puzzle import Idea
from guessgame.view.picture import Picture


def idea_sheet(parent: QWidget, idea: Idea) -> Dialog:
    dialog = Dialog(parent, idea.title, "ideaSheet")
    page = QWidget()
    scroller = QScrollArea(widgetResizable=True)
    steps = [
        column(Label(caption, tone="muted", wrap=True), _tile_row(picture), gap=4)
        for picture, caption in idea.pictures
    ]
    words = Label(idea.words, "ideaWords", wrap=True)
    example = Label(idea.example, bold=True, wrap=True)
    column(
        Label(idea.title, scale=1.3, bold=True, wrap=True),
        words,
        example,
        *steps,
        STRETCH,
        on=page,
        gap=theme.em(0.8),
    )
    scroller.setWidget(page)
    scroller.setFrameShape(QScrollArea.Shape.NoFrame)
    scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroller.setAccessibleName(idea.title)
    dialog.add_close()
    dialog.lay_out(scroller, width=40, height=page.heightForWidth(theme.em(37)) / theme.em(1) + 6)
    scroller.setFocus()
    return dialog


def _tile_row(picture: Picture) -> Square:
    row = Square(has_brackets=False)
    row.show_picture(picture)
    row.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    row.setFixedHeight(theme.em(9.5 if picture.stack else 3.2))
    return row
