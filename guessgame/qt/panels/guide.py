"""How to Play. It stands where the guesses will be listed."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.labels import Card, FitLabel, ScrollingText
from guessgame.qt.widgets.layouts import column, sized_by_layout
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play.scene import Guide

_LOWEST_LEGEND = 4.2  # In font sizes.
_ABOVE_CAPTION = 2  # In pixels.


class GuidePanel(theme.Themed, Card):
    """The rules, in short or all of them, a legend of the signs, and the player's best round."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("howToPlay")
        self.setAccessibleName(_("How to Play"))
        self.rules = ScrollingText("rules", _("Rules"))
        self._guide = Guide()
        self.shows_all_rules = False
        self._title = FitLabel(_("How to Play"), scale=1.15, bold=True)
        self._legend = _Legend()
        self._best = FitLabel(name="best", tone="muted", scale=0.92, wrap=True)
        self._column = column(
            self._title, self.rules, (sized_by_layout(self._legend), 1), self._best, on=self, gap=0
        )

    def show_guide(self, guide: Guide, *, whole: bool) -> None:
        if (guide, whole) != (self._guide, self.shows_all_rules):
            self._guide, self.shows_all_rules = guide, whole
            self.rules.say("\n".join(guide.rules if whole else guide.short_rules))
            self._legend.entries = guide.legend
            self._best.setText(guide.best)
            self.restyle()
            self._legend.update()

    def restyle(self) -> None:
        """Share out the height.

        The rules come first, and the legend gets what they leave, if that is enough.
        """
        is_small = self.height() < theme.em(12) or self.width() < theme.em(16)
        pad = theme.em(0.5 if is_small else 0.9)
        width = self.width() - 2 * pad
        title_height = theme.em(1.7) if self.height() > theme.em(6) else 0
        best_height = self._best.size_at(theme.em(0.92), width).height() if self._guide.best else 0
        self.rules.label.restyle()
        rules_height = self.rules.height_of(self.rules.label.text(), width)
        spare = self.height() - 2 * pad - title_height - best_height - rules_height
        has_legend = bool(self._guide.legend) and spare >= theme.em(_LOWEST_LEGEND)
        self._column.setContentsMargins(*[pad - 1] * 4)
        sized_by_layout(self._title, max(1, title_height)).setVisible(title_height > 0)
        sized_by_layout(self.rules, rules_height if has_legend else None)
        sized_by_layout(self._best, best_height).setVisible(best_height > 0)
        self._legend.setVisible(has_legend)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()


class _Legend(QWidget):
    """A row of signs, each with its meaning under it."""

    entries: tuple[tuple[Sign, str], ...] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        pitch = self.width() / max(1, len(self.entries))
        words = [word for _sign, text in self.entries for word in text.split()]
        font = painting.fitting_font(max(words, key=len, default=""), pitch - 2, theme.em(0.92))
        caption = self._tallest_caption(font, pitch)
        side = min(theme.em(2.2), pitch * 0.72, self.height() - caption - _ABOVE_CAPTION)
        top = (self.height() - side - _ABOVE_CAPTION - caption) / 2
        with painting.on(self) as painter:
            painter.setFont(font)
            for index, (sign, text) in enumerate(self.entries):
                tile = painting.mirrored(
                    self, painting.square_at(QPointF(pitch * (index + 0.5), top + side / 2), side)
                )
                painting.sign(painter, sign, tile)  # With a background, it would look like a button.
                painter.setPen(QColor(colours.text))
                box = QRectF(tile.center().x() - pitch / 2, tile.bottom() + _ABOVE_CAPTION, pitch, caption)
                painter.drawText(
                    box,
                    Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip,
                    text,
                )

    def _tallest_caption(self, font: QFont, width: float) -> float:
        """The height of the caption that takes the most lines at that width."""
        metrics, room = QFontMetricsF(font), QRectF(0, 0, width, self.height())
        boxes = (metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text) for _sign, text in self.entries)
        return max((box.height() for box in boxes), default=0)
