"""What a match adds to the child's board: the two seats, the handover and the tally."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from guessgame.model.match import SEATS, STARS_TO_WIN
from guessgame.qt.panels.attempts import Lights, Signs
from guessgame.qt.square.reveal import Sparks
from guessgame.qt.style import fox, painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.controls import Field
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import Card, FitLabel, NameLabel
from guessgame.qt.widgets.layouts import ACROSS, DOWN, STRETCH, column, row, sized_by_layout
from guessgame.store.players import PICTURES
from guessgame.view.language import _
from guessgame.view.picture import Mood, Sign
from guessgame.view.play import together
from guessgame.view.play.messages import Message
from guessgame.view.play.together import SeatView


class Portrait(QWidget):
    """A player's picture, perhaps blindfolded or holding the fox."""

    def __init__(self) -> None:
        super().__init__()
        self._picture = PICTURES[0]
        self._is_blindfolded = self._has_fox = False

    def show_picture(self, picture: str, *, blindfolded: bool = False, with_fox: bool = False) -> None:
        self._picture, self._is_blindfolded, self._has_fox = picture, blindfolded, with_fox
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width() * 0.94, self.height())
        box = painting.square_at(QRectF(self.rect()).center(), side)
        with painting.on(self) as painter:
            painting.svg(f"portraits/{self._picture}").paint(painter, box.toRect())
            if self._is_blindfolded:
                band = box.adjusted(-side * 0.03, side * 0.34, side * 0.03, -side * 0.38)
                painting.rounded(painter, band, fox.PUPIL_COLOUR, side * 0.08, theme.colours().border)
                painter.setPen(QPen(QColor("white"), side * 0.035, c=Qt.PenCapStyle.RoundCap))
                for across in (-0.18, 0.18):  # Closed eyes.
                    eye = painting.square_at(band.center() + QPointF(across, -0.05) * side, side * 0.2)
                    painter.drawArc(eye, 200 * 16, 140 * 16)
            if self._has_fox:
                fox.paint_fox(painter, box.adjusted(side * 0.42, side * 0.44, 0, side * 0.02), Mood.SLY)


class SeatChip(Card):
    """Who sits there, their stars, and whether it is their turn."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self._portrait, self._name, self._stars = (
            Portrait(),
            NameLabel(f"{name}Name"),
            Signs(f"{name}Stars"),
        )
        row(
            (sized_by_layout(self._portrait), 2),
            (sized_by_layout(self._name), 6),
            (sized_by_layout(self._stars), 4),
            on=self,
            margin=3,
            gap=4,
        )

    def show_seat_view(self, seat: SeatView) -> None:
        self._portrait.show_picture(seat.picture)
        self._name.show_name(seat.name)
        self._stars.show_signs(
            (Sign.GOLD_STAR,) * seat.stars + (Sign.EMPTY_STAR,) * (STARS_TO_WIN - seat.stars)
        )
        self.setAccessibleName(seat.in_words)
        theme.set_property(self, "state", "turn" if seat.has_turn else "")


class _SecretField(Field):
    """The field for a hiding place's number, which it keeps in typed.

    Its own text is only dots, since Qt tells a screen reader what is inserted even into a password field.
    """

    def __init__(self) -> None:
        super().__init__("secret", _("Or type the number. It will not be shown."))
        self.typed = ""
        self.setEchoMode(QLineEdit.EchoMode.Password)  # So that the keys are not echoed either.
        self.setPlaceholderText(_("or type it"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def set_typed(self, typed: str) -> None:
        had_text = bool(self.typed)
        self.typed = typed
        if bool(typed) != had_text:
            self.setText("•••" if typed else "")  # Always three dots, so as not to betray the length.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self.set_typed("")
        elif event.text() and event.text().isprintable():
            self.set_typed(self.typed + event.text())
        else:
            event.ignore()


class Handover(theme.Themed, QWidget):
    """The hider holds the fox, beside the blindfolded seeker. Then the seeker is alone, with open eyes."""

    hider_ready = Signal(str)  # With any number that was typed.

    def __init__(self) -> None:
        super().__init__()
        self._hider, self._seeker = Portrait(), Portrait()
        self._headline = FitLabel(name="turnWords", scale=1.4, bold=True, wrap=True)
        self._detail = FitLabel(name="turnDetail", scale=1.1, tone="muted", wrap=True)
        self.ready = Button(
            _("Ready"), "ready", lambda: self.hider_ready.emit(self.secret.typed), sign=Sign.TICK
        )
        self.secret = _SecretField()
        self.secret.textChanged.connect(self._follow_typing)
        self._usual_detail = ""
        self._is_placed = False
        self._controls = QWidget()
        row((sized_by_layout(self.ready), 1), (sized_by_layout(self.secret), 1), on=self._controls)
        self._headline.setAlignment(painting.BOTTOM_START)
        self._detail.setAlignment(painting.TOP_START)
        words = column(
            (sized_by_layout(self._headline), 1), (sized_by_layout(self._detail), 1), self._controls, gap=2
        )
        self._layout = row(
            (row((sized_by_layout(self._hider), 5), (sized_by_layout(self._seeker), 3), gap=2), 2),
            (words, 3),
            on=self,
        )

    def show_turn(
        self,
        hider: SeatView,
        seeker: SeatView,
        message: Message,
        refusal: str,
        *,
        hiding: bool,
        placed: bool,
        can_type: bool,
    ) -> None:
        self._hider.show_picture(hider.picture, with_fox=not placed)
        self._hider.setVisible(hiding)
        self._seeker.show_picture(seeker.picture, blindfolded=hiding)
        self._headline.setText(message.headline)
        self._usual_detail = message.detail
        self._is_placed = placed
        self.secret.set_typed("")
        self._detail.setText(refusal or message.detail)
        self.secret.setVisible(hiding and can_type)
        self._controls.setVisible(hiding)
        self._offer_ready()

    def restyle(self) -> None:
        is_wide = self.width() > self.height() * 1.2
        spare = max(0, self.height() - (theme.em(12) if is_wide else theme.em(23))) // 2
        self._layout.setDirection(ACROSS if is_wide else DOWN)
        self._layout.setContentsMargins(0, spare, 0, max(spare, theme.em(0.3)))
        self._layout.setStretch(1, 3 if is_wide else 2)
        self._layout.setSpacing(theme.em(1))
        sized_by_layout(self._controls, min(theme.em(3.2), self.height() * 0.36))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.ready.click()
        else:
            event.ignore()

    def _follow_typing(self) -> None:
        self._detail.setText(self._usual_detail)  # A refusal was about the number before this one.
        self._offer_ready()

    def _offer_ready(self) -> None:
        """Make Ready the primary button once a tile has been picked or a number typed."""
        look = Look.PRIMARY if self._is_placed or self.secret.typed else Look.PLAIN
        self.ready.change(self.ready.words, look, self.ready.sign)


class Tally(QWidget):
    """A line for each seat, with the chances that it had left. Winners of the match stand above them."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("tally")
        self._headline = FitLabel(name="tallyWords", scale=1.8, bold=True, wrap=True, centred=True)
        self._advice = FitLabel(name="tallyAdvice", scale=1.1, wrap=True, centred=True)
        self._winners = [Portrait() for _seat in SEATS]
        self._podium = QWidget()
        trophy = Signs("trophy")
        row(
            STRETCH,
            (sized_by_layout(self._winners[0]), 2),
            (sized_by_layout(trophy), 2),
            (sized_by_layout(self._winners[1]), 2),
            STRETCH,
            on=self._podium,
        )
        trophy.show_signs((Sign.GOLD_TROPHY,))
        self._rows = [_TallyRow(seat) for seat in SEATS]
        lines = column(*((sized_by_layout(line), 1) for line in self._rows))
        column(
            (sized_by_layout(self._podium), 7),
            (sized_by_layout(self._headline), 2),
            (lines, 6),
            (sized_by_layout(self._advice), 2),
            on=self,
        )
        self._sparks: Sparks | None = None

    def show_seat_views(self, seats: Sequence[SeatView], message: Message) -> None:
        self._headline.setText(message.headline)
        self._advice.setText(message.detail)
        self._advice.setVisible(bool(message.detail))
        self._podium.setVisible(any(seat.wins for seat in seats))
        for row_of_seat, portrait, seat in zip(self._rows, self._winners, seats, strict=True):
            row_of_seat.show_seat_view(seat)
            portrait.show_picture(seat.picture)
            portrait.setVisible(seat.wins)

    def celebrate(self) -> None:
        self._sparks = self._sparks or Sparks(self)
        is_won = self._podium.isVisible()
        sources = [self._podium] if is_won else [line.star for line in self._rows if line.star.signs]

        def middle() -> QPointF:
            centres = [source.mapToGlobal(QRectF(source.rect()).center()) for source in sources]
            return sum(centres, QPointF()) / len(centres)

        if sources:
            self._sparks.burst(middle, grand=is_won)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._sparks:
            self._sparks.hide()


class _TallyRow(Card):
    """One seat's search. The line that takes a star is picked out, and has the star beside its picture."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        name = f"seat{seat + 1}"
        self.setObjectName(f"{name}Line")
        self._portrait = Portrait()
        self.star = Signs(f"{name}Star")
        self._lights = Lights(f"{name}Lights")
        self._outcome = FitLabel(name=f"{name}Guesses", scale=1.4, centred=True, wrap=True)
        parts = ((self._portrait, 3), (self.star, 2), (self._lights, 11), (self._outcome, 4))
        row(*((sized_by_layout(part), share) for part, share in parts), on=self, margin=6)

    def show_seat_view(self, seat: SeatView) -> None:
        self._portrait.show_picture(seat.picture)
        self._lights.show_chances(seat.search)
        self._outcome.setText(together.outcome(seat.search) if seat.search else "")
        self.star.show_signs((Sign.GOLD_STAR,) if seat.takes_star else ())
        self.star.show()  # Its place stays, so that the two lines can be compared.
        theme.set_property(self, "state", "star" if seat.takes_star else "")
