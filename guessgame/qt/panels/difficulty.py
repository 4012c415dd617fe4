"""The difficulty combo box."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QIcon, QStandardItemModel
from PySide6.QtWidgets import QStyleOptionComboBox

from guessgame.model.levels import CUSTOM, LEVELS, Level
from guessgame.model.refusal import N_
from guessgame.qt.square.thumbnail import paint_chances, paint_thumbnail
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import Combo
from guessgame.view.families import words_for
from guessgame.view.language import _
from guessgame.view.picture import Sign

# The heading of each group, by the key of its first level.
_HEADINGS = {"ten": N_("First steps"), "easy": N_("From easy to hard"), "quick": N_("Other ways to play")}
# In font sizes.
_PICTURE_WIDTH, _PICTURE_HEIGHT = 5.6, 2.2


class DifficultyBox(Combo):
    """Lists the levels, and shows the one in play. Choosing one only asks for it: the game may refuse."""

    chosen = Signal(object)  # Level
    custom_wanted = Signal()
    PICTURE_ROOM = 1.6

    def __init__(self) -> None:
        super().__init__("difficulty", _("Difficulty"))
        self._levels: dict[int, Level] = {}  # By their rows. A heading's row has none.
        for level in LEVELS.values():
            if level.key in _HEADINGS:
                self._add_heading(_(_HEADINGS[level.key]))
            self._insert(self.count(), level)
        self._custom_row = self.count()  # A custom level is listed there for as long as it is in play.
        self.addItem(_("Custom…"), CUSTOM)
        self._in_play = next(iter(LEVELS.values()))
        self.activated.connect(self._ask_for)

    def show_level(self, level: Level) -> None:
        if level != self._in_play:
            if self._levels.pop(self._custom_row, None):
                self.removeItem(self._custom_row)
            if level not in self._levels.values():
                self._insert(self._custom_row, level)
            self._in_play = level
            self.updateGeometry()
        self.setCurrentIndex(next(row for row, listed in self._levels.items() if listed == level))

    def showPopup(self) -> None:
        self.view().setIconSize(QSize(theme.em(_PICTURE_WIDTH), theme.em(_PICTURE_HEIGHT)))
        for row in range(self.count()):
            is_heading = self.itemData(row) is None
            if not is_heading:
                self.setItemIcon(row, self._picture_of(self._levels.get(row)))
        super().showPopup()

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """Give the closed box a plain sign, since it has no room for the list's picture of the level."""
        super().initStyleOption(option)
        side = theme.em(1.1)
        option.iconSize = QSize(side, side)
        option.currentIcon = QIcon(painting.sign_pixmap(Sign.GRID, side, self.devicePixelRatioF()))

    def _add_heading(self, words: str) -> None:
        self.addItem(words)
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        model.item(self.count() - 1).setEnabled(False)

    def _insert(self, row: int, level: Level) -> None:
        self._levels[row] = level
        self.insertItem(row, words_for(level).summary(), level.key)
        self.setItemData(row, words_for(level).title(), self.SHORT_TEXT)

    def _picture_of(self, level: Level | None) -> QIcon:
        """An icon of a level's tiles and chances. With no level it is blank, to keep the words in line."""
        width, height = theme.em(_PICTURE_WIDTH), theme.em(_PICTURE_HEIGHT)
        tiles = QRectF(0, 0, width * 0.56, height)
        chances = QRectF(width * 0.62, height * 0.15, width * 0.38, height * 0.7)
        colours, icon = theme.colours(), QIcon()
        for mode, ink in ((QIcon.Mode.Normal, colours.accent), (QIcon.Mode.Selected, colours.on_solid)):
            with painting.on_pixmap(width, height, self.devicePixelRatioF()) as (pixmap, painter):
                if level:
                    paint_thumbnail(painter, tiles, level, ink)
                    paint_chances(painter, chances, level, ink)
            icon.addPixmap(pixmap, mode)
        return icon

    def _ask_for(self, row: int) -> None:
        level = self._levels.get(row)
        if level is None:
            self.custom_wanted.emit()
        elif level != self._in_play:
            self.chosen.emit(level)
        self.show_level(self._in_play)
