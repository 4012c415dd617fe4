"""The one door to play. A command is one transaction: it is saved, or it is refused and changes nothing."""

import ctypes
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from random import SystemRandom
from typing import Any, Concatenate, ParamSpec

from guessgame.game import in_play
from guessgame.game.places import Places, open_day_of
from guessgame.game.snapshot import Place, Snapshot
from guessgame.game.together import MatchKeeper
from guessgame.model import codes, reverse
from guessgame.model.clues import Answer
from guessgame.model.entry import parse_number, stored_name
from guessgame.model.families.base import RULED_OUT, Dice
from guessgame.model.levels import FIRST_STEPS, Level
from guessgame.model.match import Match
from guessgame.model.notes import Notes
from guessgame.model.position import Position
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForLevel
from guessgame.model.round import Round
from guessgame.store import options, players, puzzles
from guessgame.store.database import PATIENCE, RebuildProgress, Store
from guessgame.store.players import Player
from guessgame.store.records import Record
from guessgame.store.schema import Connection
from guessgame.store.settings import Settings
from guessgame.store.trouble import Notice, PlayerGoneError, UnavailableError

P = ParamSpec("P")
LEFT_ALONE_AFTER = timedelta(minutes=15)


def fresh_codes(level: Level, count: int = 1, secret: int | None = None) -> list[str]:
    """All different. Raises InputError for a secret that is outside the range."""
    dice = SystemRandom()
    made = []
    for salt in dice.sample(range(1 << codes.SALT_BITS), count):
        draw = level.deal(dice)
        made.append(
            codes.encode(
                Round.of_level(level, draw if secret is None else draw._replace(secret=secret)), salt
            )
        )
    return made


def waking_seconds() -> float:
    """A clock that stands still while the computer sleeps, as the monotonic one does except on Windows."""
    if sys.platform != "win32":
        return time.monotonic()
    ticks = ctypes.c_ulonglong()
    ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
    return ticks.value / 10_000_000


def local_now() -> datetime:
    if hasattr(time, "tzset"):
        time.tzset()  # The zone may have changed while the window stood open.
    return datetime.now().astimezone()


def _saved(command: Callable[Concatenate[Places, P], None]) -> Callable[Concatenate["Game", P], None]:
    def in_a_transaction(game: "Game", /, *args: P.args, **named: P.kwargs) -> None:
        game.change(lambda places: command(places, *args, **named))

    return in_a_transaction


class Game:
    """A command that is refused raises an error, and costs nothing:

    InputError if the rules refuse it, UnavailableError if it cannot be saved, RoundMovedError if another
    program has moved in the round, and PlayerGoneError if one has removed the player.

    If the score file cannot be written at the start, play begins on a copy. store.not_saving says why.
    """

    def __init__(
        self,
        folder: Path,
        dice: Dice | None = None,
        clock: Callable[[], float] = waking_seconds,
        now: Callable[[], datetime] = local_now,
        *,
        name: str | None = None,
        child: bool = False,
        patience: float = PATIENCE,
        on_rebuild: RebuildProgress = lambda _carried: None,
    ) -> None:
        self.store = Store(folder, patience, on_rebuild)
        self.settings = Settings(folder)
        self.settings.mend()
        self.matches = MatchKeeper(self.settings, self.store)
        self.now = now
        self._last_active_at = now()
        self.has_unsaved_moves = False  # On the copy, since it was last backed up.
        self._dice = dice or SystemRandom()
        self._stopwatch = _Stopwatch(clock)
        self._interruptions: set[str] = set()
        self._account_name = players.account_name()
        self._asked_for = name, child
        self._remembered = ""
        try:
            self.start()
        except UnavailableError as problem:
            self.store.use_copy(problem)
            self._seat_first_player()

    # Queries

    def snapshot(self) -> Snapshot:
        return self.places.snapshot()._replace(unnamed=self.is_unnamed)

    @property
    def player(self) -> Player:
        return self.places.player

    @property
    def is_unnamed(self) -> bool:
        """Whether the player still has the account's name."""
        return self.player.name == self._account_name

    @property
    def under_way(self) -> bool:
        """Whether the player has begun the round or puzzle on show, and not ended it."""
        return self.places.on_show.is_under_way

    @property
    def millis(self) -> int:
        return self.places.on_show.millis + round(1000 * self._stopwatch.seconds)

    @property
    def ticking(self) -> bool:
        return self._stopwatch.running

    @property
    def is_interrupted(self) -> bool:
        """Whether the game is out of sight, or behind a dialog."""
        return bool(self._interruptions)

    @property
    def today(self) -> date:
        return self.now().date()

    @property
    def until_midnight(self) -> timedelta:
        now = self.now()
        return now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1) - now

    @property
    def is_overtaken_by_midnight(self) -> bool:
        """Whether the puzzle on show was opened as today's and then left alone, and that day is over."""
        shown = self.places.on_show
        is_of_past_day = (
            shown.snapshot.day is not None and shown.snapshot.day == shown.opened_on != self.today
        )
        return is_of_past_day and shown.is_blank and self.now() - self._last_active_at >= LEFT_ALONE_AFTER

    def note_activity(self) -> None:
        """The player is at the window, and so may be thinking about what is on show."""
        self._last_active_at = self.now()

    def take_notices(self) -> list[Notice]:
        notices, self.store.notices = self.store.notices, []
        return [*self.settings.take_notices(), *notices]

    def would_spoil_daily(self, record: Record) -> bool:
        """Whether its review would give away a puzzle of today or yesterday that is still unsolved."""
        if not open_day_of(record.level, self.today):
            return False
        tries = self.store.read(puzzles.tries_like, record._replace(player_uid=self.player.uid))
        return not (tries and tries.solved)

    # Players

    def start(self) -> None:
        """On the score file, if it can be written. Otherwise nothing changes."""
        self.store.prepare(self.today)
        self._seat_first_player()

    def choose_player(self, uid: str = "") -> None:
        """Let that player go on where they left off. If there is none, a reader does."""
        self._switch(
            lambda db: players.get(db, uid) or players.last_active_reader(db) or players.stand_in(db)
        )

    def add_player(self, name: str, picture: str, *, child: bool) -> None:
        """Somebody new, even if the name is taken: then they get one such as "Sam (2)"."""
        player = Player(players.new_uid(), name, picture)._replace(**_as_child() if child else {})
        self._switch(lambda db: players.add(db, player))

    def edit_player(self, player: Player, name: str, picture: str, *, child: bool) -> None:
        """Any player. Raises InputError if the name is another's."""

        def edit(places: Places) -> None:
            db, is_playing = places.db, player.uid == places.player.uid
            uid = players.with_own_uid(db, player).uid
            players.rename(db, uid, name)
            screen = _as_child() if child and not player.child else {"child": child}
            db.update("players", uid, {"picture": picture, **screen})
            if is_playing:
                places.player = players.get(db, uid) or places.player
                places.begin(ForLevel()) if child and not player.child else places.refresh()

        self.change(edit)

    choose = _saved(Places.choose)

    # Going somewhere

    arrive = _saved(Places.arrive)
    begin = _saved(Places.begin)
    resume = _saved(Places.resume)
    leave_task = _saved(Places.leave_task)

    def visit(self, place: Place) -> None:
        self.matches.catch_up()
        self.change(lambda places: places.visit(place))

    def refresh(self) -> None:
        """Catch up with what other programs, or a job such as an import, have changed."""
        self.matches.catch_up()
        self.change(Places.refresh)

    # Hide and Seek

    begin_match = _saved(Places.begin_match)
    go_on_with_match = _saved(Places.go_on_with_match)
    leave_match = _saved(Places.leave_match)

    def play_match(self, move: Callable[[Match], Match]) -> None:
        now, seated = self.snapshot(), self.matches.seated
        if now.match and seated:
            moved = move(now.match)
            self.matches.keep(seated._replace(match=moved))
            self.places.on_show = in_play.of_match(moved, now.seats)

    def end_match(self) -> None:
        """With a child seated, whoever started the match gets the window back."""
        seated = self.matches.seated
        if seated and self.snapshot().child and seated.started_by != self.player.uid:
            self.choose_player(seated.started_by)
        self.change(Places.end_match)
        self.refresh()  # If they cannot read either, this takes them to their own board.

    # Moves

    give_up = _saved(Places.give_up)

    def guess(self, text: str, *, lenient: bool = False) -> None:
        """If lenient, a guess that can only be a mistake of the hand is refused at no cost."""
        if self.snapshot().match:
            self.play_match(lambda match: match.pick(parse_number(text)))
            return
        earlier = self.places.on_show.playable().round
        number = parse_number(text)
        played = earlier.play(number, self._dice)
        if lenient:
            _require_clear_wish(self.snapshot(), number)
        self._play(lambda places: places.move(played))

    def hint(self) -> None:
        played = self.places.on_show.playable().round.hint()
        self._play(lambda places: places.move(played))

    def take_back(self, *, show_answer: bool = False) -> None:
        """A slip, or in You Think, I Guess an answer."""

        def take_slip_back(places: Places) -> None:
            again = in_play.taken_back(places.db, places.on_show, places.player, places.now)
            places.on_show = again.showing(answer_shown=show_answer)

        if (now := self.snapshot()).reverse:
            self._show(position=reverse.taken_back(now.position))
        else:
            self._play(take_slip_back)

    def write_notes(self, notes: Notes) -> None:
        if (now := self.snapshot()).level.offers_prices and notes != now.notes:
            self._keep_notes(notes, (*now.earlier_notes, (now.position, now.notes)))

    def use_pencil(self, is_on: bool) -> None:
        self._show(is_pencil_on=is_on)

    def undo_note(self) -> None:
        if (notes := (now := self.snapshot()).notes_before) is not None:
            self._keep_notes(notes, now.earlier_notes[:-1])

    def answer(self, answer: Answer) -> None:
        if (now := self.snapshot()).reverse:
            self._show(position=reverse.answered(now.position, answer))

    def show_answer(self) -> None:
        self.places.on_show.slip()
        self._show(answer_shown=True)

    # The clock

    def touch(self) -> None:
        """The player has begun to play."""
        with self._stopped_clock():
            self.places.on_show = self.places.on_show._replace(is_touched=True)

    def pause(self, paused: bool) -> None:
        self._show(paused=paused and bool(self.places.on_show.record) and not self.snapshot().ending)
        if paused:
            self.save_time()

    def hold(self, reason: str, held: bool) -> None:
        """Stop the clock for as long as there is any reason to."""
        with self._stopped_clock():
            (self._interruptions.add if held else self._interruptions.discard)(reason)

    def save_time(self) -> None:
        """Time is no move, so nothing is refused for it."""
        with suppress(UnavailableError, PlayerGoneError):
            if self.under_way or self.places.on_show.is_unsolved_puzzle:
                self.change(Places.save_time)

    # Transactions

    def change(self, command: Callable[[Places], None]) -> None:
        """Run a command on a copy of the places, which is kept once its changes are saved."""

        def on_copy(db: Connection) -> Places:
            places = self._with_match(self.places.copy(db, self.now()))
            command(places)
            return places

        with self._stopped_clock():
            self._keep(self.store.write(on_copy))

    def _with_match(self, places: Places) -> Places:
        places.seated_match, places.last_seating = self.matches.seated, self.matches.last_seating
        return places

    def _play(self, move: Callable[[Places], None]) -> None:
        def as_own(places: Places) -> None:
            places.player = players.with_own_uid(places.db, places.player)
            move(places)
            places.save_time()

        self.change(as_own)
        self.has_unsaved_moves = self.store.not_saving is not None

    def _keep_notes(self, notes: Notes, earlier: tuple[tuple[Position, Notes], ...]) -> None:
        def write(places: Places) -> None:
            puzzles.save_notes(places.db, places.player.uid, places.on_show.snapshot.level, notes)
            places.on_show = places.on_show.showing(notes=notes, earlier_notes=earlier)

        self._play(write)

    def _show(self, **changes: object) -> None:
        """For what is not stored."""
        with self._stopped_clock():
            self.places.on_show = self.places.on_show.showing(**changes)

    def _seat_first_player(self) -> None:
        name, child = self._asked_for

        def seated(db: Connection) -> Places:
            player = self._called(db, name) if name else players.last(db, self.settings)
            player = player or players.stand_in(db)
            if child and not player.child:
                player = players.with_own_uid(db, player)
                db.update("players", player.uid, _as_child())
                player = player._replace(**_as_child())
            return self._with_match(Places(db, player, self._dice, self.now()))

        self._keep(self.store.write(seated))

    def _switch(self, find: Callable[[Connection], Player]) -> None:
        def seated(db: Connection) -> Places:
            with suppress(PlayerGoneError):
                self.places.copy(db, self.now()).save_time()
            places = self._with_match(Places(db, find(db), self._dice, self.now()))
            places.arrive(ForLevel())
            return places

        with self._stopped_clock():
            self._keep(self.store.write(seated))

    def _keep(self, places: Places) -> None:
        self.places = places
        if places.seated_match != self.matches.seated:
            self.matches.keep(places.seated_match)
        self.store.in_hand = (places.player, *places.stored_rounds)
        if not self.store.not_saving and places.player.uid != self._remembered:
            self._remembered = self.settings[options.PLAYER] = places.player.uid
            self.settings.forget(options.NAME.key)

    @staticmethod
    def _called(db: Connection, name: str) -> Player:
        """Made, if nobody has that name."""
        return players.called(db, name) or players.add(db, Player(players.new_uid(), stored_name(name)))

    @contextmanager
    def _stopped_clock(self) -> Iterator[None]:
        """The one place where the clock stops and starts: around anything that may change what it times."""
        self.places.on_show = self.places.on_show._replace(millis=self.millis)
        self._stopwatch.stop()
        try:
            yield
        finally:
            if self.places.on_show.is_timed and not self._interruptions:
                self._stopwatch.start()


def _require_clear_wish(now: Snapshot, number: int) -> None:
    """Refuse a guess that the rules allow, but that the player can hardly have meant."""
    if now.is_pencil_on:
        raise InputError("The pencil is on, so nothing is played. Switch it off to guess.")
    if now.level.is_pointless(now.position, number):
        raise InputError(RULED_OUT, number=number)
    if any(slip.guesses[-1].number == number for slip in now.slips):
        raise InputError("You already know that {number} is a slip.", number=number)
    if number in now.notes.crossed(now.position):
        raise InputError("You crossed out tile {number}. Rub the cross out to play it.", number=number)


def _as_child() -> dict[str, Any]:
    """The child's screen begins on its first level."""
    return {"child": True, "level": FIRST_STEPS[0].key}


class _Stopwatch:
    """It times whatever is on show, on a monotonic clock rather than in ticks."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._started_at: float | None = None

    @property
    def running(self) -> bool:
        return self._started_at is not None

    @property
    def seconds(self) -> float:
        return 0 if self._started_at is None else self._clock() - self._started_at

    def start(self) -> None:
        self._started_at = self._clock()

    def stop(self) -> None:
        self._started_at = None
