"""The difficulty combo box."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QStyleOptionComboBox

from guessgame.model.levels import CUSTOM, LEVELS, Level
from guessgame.qt.square.thumbnail import paint_chances, paint_thumbnail
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import Combo
from guessgame.view.families import words_for
from guessgame.view.language import _
from guessgame.view.picture import Sign


class DifficultyBox(Combo):
    """It shows the level in play, and only asks for another: the answer may be no."""

    chosen = Signal(object)  # Level
    custom_wanted = Signal()
    PICTURE_ROOM = 1.6

    def __init__(self) -> None:
        super().__init__("difficulty", _("Difficulty"))
        self._levels = list(LEVELS.values())
        self._in_play = self._levels[0]
        for index, level in enumerate(self._levels):
            self._list(index, level)
        self.addItem(_("Custom…"), CUSTOM)
        self.activated.connect(self._ask_for)

    def show_level(self, level: Level) -> None:
        """A custom level is listed for as long as it is in play."""
        if level != self._in_play:
            if len(self._levels) > len(LEVELS):
                self._levels.pop()
                self.removeItem(len(LEVELS))
            if level not in self._levels:
                self._levels.append(level)
                self._list(len(LEVELS), level)
            self._in_play = level
            self.updateGeometry()
        self.setCurrentIndex(self._levels.index(level))

    def showPopup(self) -> None:
        width, height = theme.em(5.6), theme.em(2.2)
        self.view().setIconSize(QSize(width, height))
        colours = theme.colours()
        for index in range(self.count()):
            icon = QIcon()
            for mode, ink in ((QIcon.Mode.Normal, colours.accent), (QIcon.Mode.Selected, colours.on_solid)):
                with painting.on_pixmap(width, height, self.devicePixelRatioF()) as (pixmap, painter):
                    if index < len(self._levels):
                        level = self._levels[index]
                        paint_thumbnail(painter, QRectF(0, 0, width * 0.56, height), level, ink)
                        paint_chances(
                            painter,
                            QRectF(width * 0.62, height * 0.15, width * 0.38, height * 0.7),
                            level,
                            ink,
                        )
                icon.addPixmap(pixmap, mode)
            self.setItemIcon(index, icon)
        super().showPopup()

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """The list has a picture of each level, for which the closed box has no room."""
        super().initStyleOption(option)
        side = theme.em(1.1)
        option.iconSize = QSize(side, side)
        option.currentIcon = QIcon(painting.sign_pixmap(Sign.GRID, side, self.devicePixelRatioF()))

    def _list(self, index: int, level: Level) -> None:
        self.insertItem(index, words_for(level).summary(), level.key)
        self.setItemData(index, words_for(level).title(), self.SHORT_TEXT)

    def _ask_for(self, index: int) -> None:
        if index == len(self._levels):
            self.custom_wanted.emit()
        elif self._levels[index] != self._in_play:
            self.chosen.emit(self._levels[index])
        self.show_level(self._in_play)
