"""Together: the page that offers the two games, and what a match adds to the child's board."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from guessgame.game.snapshot import Seat, Seating
from guessgame.model.levels import FIRST_STEPS, Level
from guessgame.model.match import SEATS, STARS_TO_WIN
from guessgame.qt.panels.attempts import Pips, Signs
from guessgame.qt.panels.feedback import FoxFace
from guessgame.qt.square.reveal import Sparks
from guessgame.qt.style import fox, painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.controls import HEIGHT, Combo, Field
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import Card, FitLabel
from guessgame.qt.widgets.layouts import ACROSS, DOWN, STRETCH, column, given, row
from guessgame.store.players import PICTURES, Player
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _, listing, without_mnemonic
from guessgame.view.picture import Mood, Sign
from guessgame.view.play import together
from guessgame.view.play.messages import Message
from guessgame.view.play.together import Side

_CHILDS_LEVEL, _READERS_LEVEL = FIRST_STEPS[1:]


class Portrait(QWidget):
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
                painting.rounded(painter, band, fox.PUPIL, side * 0.08, theme.colours().border)
                painter.setPen(QPen(QColor("white"), side * 0.035, c=Qt.PenCapStyle.RoundCap))
                for across in (-0.18, 0.18):  # Closed eyes.
                    eye = painting.square_at(band.center() + QPointF(across, -0.05) * side, side * 0.2)
                    painter.drawArc(eye, 200 * 16, 140 * 16)
            if self._has_fox:
                fox.paint_fox(painter, box.adjusted(side * 0.42, side * 0.44, 0, side * 0.02), Mood.SLY)


class Lobby(theme.Themed, QWidget):
    match_wanted = Signal(object, object)  # The two seats, and the level that each seeks on.
    reverse_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("lobby")
        self._players: Sequence[Player] = ()
        self._open_seating: Seating | None = None
        self._seats = [_SeatChooser(seat) for seat in SEATS]
        self.start = Button(_("Start"), "hideAndSeek", self._start, Look.PRIMARY, Sign.PLAY)
        self._reverse = Button(_("Start"), "reverse", self.reverse_wanted.emit, sign=Sign.PLAY)
        self.controls = (*(each for seat in self._seats for each in seat.controls), self.start, self._reverse)
        self._labels: list[FitLabel] = []
        self._fox = FoxFace(self)
        seats = row(*((seat, 1) for seat in self._seats))
        match = self._card(_(together.TITLE), together.rules(), seats, self.start)
        reverse = self._card(
            without_mnemonic(_("&You Think, I Guess")),
            _("Think of a number. I will find it."),
            row(given(self._fox)),
            self._reverse,
        )
        self._cards = row((match, 2), (reverse, 1), on=self)
        for seat in self._seats:
            seat.player.activated.connect(partial(self._follow_choice, seat))
            seat.level_chosen.connect(self._offer_start)

    def show_players(self, players: Sequence[Player], open_seating: Seating | None) -> None:
        """The one who is playing comes first. A guest follows them all."""
        if [_seat_of(each) for each in players] != [_seat_of(each) for each in self._players]:
            self._players = players
            for at, seat in enumerate(self._seats):
                seat.player.clear()
                seat.player.addItems([*(player.name for player in players), _("Guest")])
                seat.player.setCurrentIndex(at)
            for seat in self._seats:
                self._follow_choice(seat)
        self._open_seating = open_seating
        self._offer_start()
        self.show()

    def restyle(self) -> None:
        is_wide = self.width() >= theme.em(45)
        self._cards.setDirection(ACROSS if is_wide else DOWN)
        self._cards.setStretch(0, 20 if is_wide else 24)
        self._cards.setStretch(1, 10)
        self._fox.setVisible(is_wide)
        for at, label in enumerate(self._labels):
            given(label, theme.em(2 if at % 2 == 0 else 2.8 if is_wide or at == 1 else 1.4))
        for control in self.controls:
            given(control, theme.em(HEIGHT * (1.2 if is_wide else 1)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _card(self, title: str, rules: str, middle: QBoxLayout, start: Button) -> QWidget:
        labels = (
            FitLabel(title, scale=1.4, bold=True, centred=True),
            FitLabel(rules, tone="muted", wrap=True, centred=True),
        )
        self._labels += labels
        start.setAccessibleName(title)
        start.setAccessibleDescription(rules)
        card = Card()
        column(*labels, (middle, 1), row(STRETCH, (start, 2), STRETCH), on=card, margin=10)
        return given(card)

    @property
    def _chosen(self) -> tuple[Seat, ...]:
        """A child knows a seat by its picture, so the two never share one."""
        first, second = (
            _seat_of(self._players[at])
            if (at := seat.player.currentIndex()) < len(self._players)
            else Seat("", "")
            for seat in self._seats
        )
        first = first._replace(picture=first.picture or self._spare_picture(second.picture))
        is_own = second.picture not in ("", first.picture)
        return first, second._replace(
            picture=second.picture if is_own else self._spare_picture(first.picture)
        )

    def _spare_picture(self, taken: str) -> str:
        """Nobody's, if there is one."""
        owned = [player.picture for player in self._players]
        return min((picture for picture in PICTURES if picture != taken), key=owned.count)

    def _follow_choice(self, changed: "_SeatChooser", _index: int = 0) -> None:
        """Someone who takes one seat leaves the other to a guest."""
        at = self._seats.index(changed)
        other = self._seats[1 - at]
        if other.player.currentIndex() == changed.player.currentIndex() < len(self._players):
            other.player.setCurrentIndex(len(self._players))
            other.choose(_READERS_LEVEL)
        changed.choose(_CHILDS_LEVEL if self._chosen[at].is_child else _READERS_LEVEL)
        for chooser, seat in zip(self._seats, self._chosen, strict=True):
            chooser.portrait.show_picture(seat.picture)

    @property
    def _seating(self) -> Seating:
        return self._chosen, tuple(seat.level for seat in self._seats)

    def _offer_start(self) -> None:
        self.start.say(_("Go On") if self._seating == self._open_seating else _("Start"))
        self.start.setAccessibleName(listing(_(together.TITLE), self.start.words))

    def _start(self) -> None:
        self.match_wanted.emit(*self._seating)


def _seat_of(player: Player) -> Seat:
    return Seat(player.name, player.picture, player.child)


class _SeatChooser(QWidget):
    level_chosen = Signal()

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.level = _READERS_LEVEL
        self.portrait = Portrait()
        self.player = Combo(f"seat{seat + 1}Player", _("Seat {number}", number=seat + 1))
        self._levels = {
            level: Button(
                figures.number(level.rules.high),
                f"seat{seat + 1}{level.key.title()}",
                partial(self.choose, level),
            )
            for level in FIRST_STEPS
        }
        for level, button in self._levels.items():
            button.setCheckable(True)
            button.setAccessibleName(listing(self.player.accessibleName(), words_for(level).summary()))
        self.controls = (self.player, *self._levels.values())
        levels = row(*((button, 1) for button in self._levels.values()), gap=4)
        middle = column(
            (given(self.portrait), 4), (STRETCH, 1), self.player.caption, self.player, levels, STRETCH
        )
        middle.insertStretch(0, 1)
        row(STRETCH, (middle, 8), STRETCH, on=given(self), gap=0)
        self.player.caption.hide()

    def choose(self, level: Level) -> None:
        self.level = level
        for own, button in self._levels.items():
            button.setChecked(own == level)
        self.level_chosen.emit()


class SeatChip(Card):
    """Who sits there, their stars, and whether it is their turn."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self._portrait, self._name, self._stars = (
            Portrait(),
            FitLabel(bold=True, centred=True),
            Signs(f"{name}Stars"),
        )
        row(
            (given(self._portrait), 2),
            (given(self._name), 4),
            (given(self._stars), 4),
            on=self,
            margin=3,
            gap=4,
        )

    def show_side(self, side: Side) -> None:
        self._portrait.show_picture(side.picture)
        self._name.setText(self.fontMetrics().elidedText(side.name, Qt.TextElideMode.ElideRight, theme.em(4)))
        self._stars.show_signs(
            (Sign.GOLD_STAR,) * side.stars + (Sign.EMPTY_STAR,) * (STARS_TO_WIN - side.stars)
        )
        self.setAccessibleName(side.in_words)
        theme.set_property(self, "state", "turn" if side.has_turn else "")


class _SecretField(Field):
    """Its own text is only dots: Qt tells a screen reader what is inserted, even into a password field."""

    def __init__(self) -> None:
        super().__init__("secret", _("Or type the number. It will not be shown."))
        self.typed = ""
        self.setEchoMode(QLineEdit.EchoMode.Password)  # So that the keys are not echoed either.
        self.setPlaceholderText(_("or type it"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def hold(self, typed: str) -> None:
        was_empty, self.typed = not self.typed, typed
        if was_empty != (not typed):
            self.setText("•••" if typed else "")  # Their number would tell too.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self.hold("")
        elif event.text() and event.text().isprintable():
            self.hold(self.typed + event.text())
        else:
            event.ignore()


class Handover(theme.Themed, QWidget):
    """The hider holds the fox, beside the blindfolded seeker. Then the seeker is alone, with open eyes."""

    readied = Signal(str)  # With any number that was typed.

    def __init__(self) -> None:
        super().__init__()
        self._hider, self._seeker = Portrait(), Portrait()
        self._headline = FitLabel(name="turnWords", scale=1.4, bold=True, wrap=True)
        self._detail = FitLabel(name="turnDetail", scale=1.1, tone="muted", wrap=True)
        self.ready = Button(_("Ready"), "ready", lambda: self.readied.emit(self.secret.typed), sign=Sign.TICK)
        self.secret = _SecretField()
        self.secret.textChanged.connect(self._offer_ready)
        self._is_placed = False
        self._controls = QWidget()
        row((given(self.ready), 1), (given(self.secret), 1), on=self._controls)
        self._headline.setAlignment(painting.ABOVE)
        self._detail.setAlignment(painting.BELOW)
        words = column((given(self._headline), 1), (given(self._detail), 1), self._controls, gap=2)
        self._layout = row(
            (row((given(self._hider), 5), (given(self._seeker), 3), gap=2), 2), (words, 3), on=self
        )

    def show_turn(
        self, hider: Side, seeker: Side, message: Message, *, hiding: bool, placed: bool, can_type: bool
    ) -> None:
        self._hider.show_picture(hider.picture, with_fox=not placed)
        self._hider.setVisible(hiding)
        self._seeker.show_picture(seeker.picture, blindfolded=hiding)
        self._headline.setText(message.headline)
        self._detail.setText(message.detail)
        self._is_placed = placed
        self.secret.hold("")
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
        given(self._controls, min(theme.em(3.2), self.height() * 0.36))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.ready.click()
        else:
            event.ignore()

    def _offer_ready(self) -> None:
        """It lights up once there is something to be ready with."""
        look = Look.PRIMARY if self._is_placed or self.secret.typed else Look.PLAIN
        self.ready.change(self.ready.words, look, self.ready.sign)


class Tally(QWidget):
    """Two lines of guesses, of which the shorter takes the star. The winners stand over the last two."""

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
            (given(self._winners[0]), 2),
            (given(trophy), 2),
            (given(self._winners[1]), 2),
            STRETCH,
            on=self._podium,
        )
        trophy.show_signs((Sign.GOLD_TROPHY,))
        self._lines = [_Line(seat) for seat in SEATS]
        self._fox = FoxFace(self)
        lines = row((column(*((given(line), 1) for line in self._lines)), 7), (given(self._fox), 2))
        column(
            (given(self._podium), 7),
            (given(self._headline), 2),
            (lines, 6),
            (given(self._advice), 2),
            on=self,
        )
        self._sparks: Sparks | None = None

    def show_sides(self, sides: Sequence[Side], message: Message) -> None:
        self._headline.setText(message.headline)
        self._advice.setText(message.detail)
        self._advice.setVisible(bool(message.detail))
        self._fox.show_message(message)
        self._podium.setVisible(any(side.wins for side in sides))
        for line, portrait, side in zip(self._lines, self._winners, sides, strict=True):
            line.show_side(side)
            portrait.show_picture(side.picture)
            portrait.setVisible(side.wins)

    def celebrate(self) -> None:
        self._sparks = self._sparks or Sparks(self)
        is_won = self._podium.isVisible()
        sources = [self._podium] if is_won else [line.star for line in self._lines if line.star.signs]

        def middle() -> QPointF:
            return sum((each.mapToGlobal(QRectF(each.rect()).center()) for each in sources), QPointF()) / len(
                sources
            )

        if sources:
            self._sparks.burst(middle, grand=is_won)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._sparks:
            self._sparks.hide()


class _Line(QWidget):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self._portrait, self._pips = Portrait(), Pips(widest=4, slots=_READERS_LEVEL.rules.chances)
        self._count = FitLabel(name=f"seat{seat + 1}Guesses", scale=2, bold=True, centred=True)
        self.star = Signs(f"seat{seat + 1}Star")
        row(
            (given(self._portrait), 3),
            (given(self._count), 2),
            (given(self._pips), 11),
            (given(self.star), 3),
            on=self,
            margin=4,
        )

    def show_side(self, side: Side) -> None:
        self._portrait.show_picture(side.picture)
        self._pips.show_signs(list(side.answers))
        self._count.setText(
            figures.number(len(side.answers)) if side.answers[-1] is Sign.FOUND else figures.NOTHING
        )
        self.star.show_signs((Sign.GOLD_STAR,) * side.takes_star)
        self.star.show()  # Its place stays, so that the two lines can be compared.
