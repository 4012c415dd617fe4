"""The first page of Together, which offers Hide and Seek and You Think, I Guess."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from guessgame.game.together import Lineup, seats_of, with_level
from guessgame.model.levels import CHILD_LEVELS, Level
from guessgame.model.match import SEATS
from guessgame.qt.panels.feedback import FoxFace
from guessgame.qt.panels.together import Portrait
from guessgame.qt.style import theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.controls import CONTROL_SIZE, Combo
from guessgame.qt.widgets.labels import Card, FitLabel
from guessgame.qt.widgets.layouts import ACROSS, DOWN, STRETCH, column, row, sized_by_layout
from guessgame.store.matches import GUEST
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _, listing, paragraph, without_mnemonic
from guessgame.view.picture import Sign
from guessgame.view.play import together

# In font sizes.
_SIDE_BY_SIDE_FROM = 45
_TITLE = 2
_ONE_LINE = 1.4
_TWO_LINES = 2.8
_ROOMY_CONTROL = CONTROL_SIZE * 1.2


class Lobby(theme.Themed, QWidget):
    """A card for each of the two games. It holds the seats that are being chosen, until a match begins."""

    match_wanted = Signal(object)  # Seating
    go_on_wanted = Signal()
    reverse_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("lobby")
        self._lineup = Lineup(())
        self._seating = self._lineup.first_choice
        self._choosers = [_SeatChooser(seat) for seat in SEATS]
        self.start = Button(_("Start"), "hideAndSeek", self._start, Look.PRIMARY, Sign.PLAY)
        self._new_match = Button(_("New Match"), "newMatch", self._start_anew, sign=Sign.AGAIN)
        reverse = Button(_("Start"), "reverse", self.reverse_wanted.emit, sign=Sign.PLAY)
        seat_controls = (control for seat in self._choosers for control in seat.controls)
        self.controls = (*seat_controls, self.start, self._new_match, reverse)
        self._fox = FoxFace(self)
        self._level_help = FitLabel(together.about_levels(), "odds", tone="muted", wrap=True, centred=True)
        seats = row(*((seat, 1) for seat in self._choosers))
        self._match_card = _GameCard(
            _(together.TITLE),
            together.rules(),
            column((seats, 1), self._level_help),
            self.start,
            self._new_match,
        )
        self.start.setAccessibleDescription(paragraph(together.rules(), together.about_levels()))
        self._reverse_card = _GameCard(
            without_mnemonic(_("&You Think, I Guess")),
            _("Think of a number. I will find it."),
            row(sized_by_layout(self._fox)),
            reverse,
        )
        self._cards = row(sized_by_layout(self._match_card), sized_by_layout(self._reverse_card), on=self)
        for seat, chooser in enumerate(self._choosers):
            chooser.player.activated.connect(partial(self._choose_player, seat))
            chooser.level_chosen.connect(partial(self._choose_level, seat))

    def show_lineup(self, lineup: Lineup) -> None:
        """Show who can play. The seats that were chosen here stay until the players or the match change."""
        if lineup.differs_from(self._lineup):
            self._seating = lineup.first_choice
        self._lineup = lineup
        for chooser in self._choosers:
            chooser.list_players([(player.name, player.uid) for player in lineup.players])
        self._show_seating()
        self.show()

    def restyle(self) -> None:
        is_wide = self.width() >= theme.em(_SIDE_BY_SIDE_FROM)
        self._cards.setDirection(ACROSS if is_wide else DOWN)
        self._cards.setStretch(0, 2 if is_wide else 3)
        self._cards.setStretch(1, 1)
        self._fox.setVisible(is_wide)
        sized_by_layout(self._match_card.rules, theme.em(_TWO_LINES))
        sized_by_layout(self._level_help, theme.em(_TWO_LINES if is_wide else _ONE_LINE))
        sized_by_layout(self._reverse_card.rules, theme.em(_TWO_LINES if is_wide else _ONE_LINE))
        for card in (self._match_card, self._reverse_card):
            sized_by_layout(card.title, theme.em(_TITLE))
        for control in self.controls:
            sized_by_layout(control, theme.em(_ROOMY_CONTROL if is_wide else CONTROL_SIZE))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    @property
    def _can_go_on(self) -> bool:
        """Whether the chosen seats and levels are those of the match that is open."""
        return self._seating == self._lineup.open_match_seating

    def _choose_player(self, seat: int, index: int) -> None:
        uid = self._choosers[seat].player.itemData(index)
        self._seating = self._lineup.with_player(self._seating, seat, uid)
        self._show_seating()

    def _choose_level(self, seat: int, level: Level) -> None:
        self._seating = with_level(self._seating, seat, level)
        self._show_seating()

    def _show_seating(self) -> None:
        uids, levels = self._seating
        seats = seats_of(uids, self._lineup.players)
        for chooser, uid, seat, level in zip(self._choosers, uids, seats, levels, strict=True):
            chooser.show_seat(uid, seat.picture, level)
        self.start.say(_("Go On") if self._can_go_on else _("Start"))
        self.start.setAccessibleName(listing(_(together.TITLE), self.start.words))
        self._new_match.setVisible(self._can_go_on)

    def _start(self) -> None:
        if self._can_go_on:
            self.go_on_wanted.emit()
        else:
            self._start_anew()

    def _start_anew(self) -> None:
        self.match_wanted.emit(self._seating)


class _GameCard(Card):
    """One game: its title and rules, something in the middle, and the buttons that start it."""

    def __init__(self, title: str, rules: str, middle: QBoxLayout, start: Button, *more: Button) -> None:
        super().__init__()
        self.title = FitLabel(title, scale=1.4, bold=True, centred=True)
        self.rules = FitLabel(rules, tone="muted", wrap=True, centred=True)
        start.setAccessibleName(title)
        start.setAccessibleDescription(rules)
        buttons = row(STRETCH, *((button, 3) for button in (start, *more)), STRETCH)
        column(self.title, self.rules, (middle, 1), buttons, on=self, margin=10, gap=6)


class _SeatChooser(QWidget):
    """One seat: its picture, a list of the players, and the three levels."""

    level_chosen = Signal(object)  # Level

    def __init__(self, seat: int) -> None:
        super().__init__()
        name = f"seat{seat + 1}"
        self._portrait = Portrait()
        self.player = Combo(f"{name}Player", _("Seat {number}", number=seat + 1))
        self._levels = {}
        for level in CHILD_LEVELS:
            choose = partial(self.level_chosen.emit, level)
            button = Button(figures.number(level.rules.high), f"{name}{level.key.title()}", choose)
            button.setCheckable(True)
            button.setAccessibleName(listing(self.player.accessibleName(), words_for(level).summary()))
            self._levels[level] = button
        self.controls = (self.player, *self._levels.values())
        levels = row(*((button, 1) for button in self._levels.values()), gap=4)
        middle = column(
            STRETCH, (sized_by_layout(self._portrait), 8), STRETCH, self.player.caption, self.player, levels
        )
        row(STRETCH, (middle, 8), STRETCH, on=sized_by_layout(self), gap=0)
        self.player.caption.hide()

    def list_players(self, names_and_uids: list[tuple[str, str]]) -> None:
        """Fill the list with those players, and a guest after them."""
        self.player.clear()
        for name, uid in (*names_and_uids, (_("Guest"), GUEST)):
            self.player.addItem(name, uid)

    def show_seat(self, uid: str, picture: str, level: Level) -> None:
        self.player.setCurrentIndex(self.player.findData(uid))
        self._portrait.show_picture(picture)
        for own, button in self._levels.items():
            button.setChecked(own == level)
