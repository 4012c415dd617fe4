"""The How to Play panel."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import Card, Label, column
from guessgame.wording.language import _
from guessgame.wording.scene import Scene


class Guide(Card):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("howToPlay")
        self.setAccessibleName(_("How to Play"))
        self.setFixedWidth(theme.lines(12.2))
        self._rules = Label(name="rules", tone="muted", scale=0.95, wrap=True)
        self._rules.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._best_title = Label(tone="muted", scale=0.9, wrap=True)
        self._best = Label(name="best", bold=True, wrap=True)
        # A large font or a short window scrolls the text rather than cutting it.
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setAccessibleName(_("Rules"))
        self._scroller.setWidget(self._rules)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.verticalScrollBar().rangeChanged.connect(self._take_focus_if_scrolling)
        title = Label(_("How to Play"), scale=1.15, bold=True)
        column(title, self._scroller, column(self._best_title, self._best, gap=2), on=self, margin=14)

    def show_scene(self, scene: Scene) -> None:
        self._rules.setText("\n\n".join(scene.guide))
        self._best_title.setText(scene.best[0])
        self._best.setText(scene.best[1])

    def _take_focus_if_scrolling(self, _top: int, bottom: int) -> None:
        self._scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus if bottom else Qt.FocusPolicy.NoFocus)
