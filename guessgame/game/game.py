"""Game, which takes every command of play.

A command is one transaction: it is saved, or it is refused and changes nothing.
"""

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
from guessgame.game.places import Places, streak_day_of
from guessgame.game.snapshot import Place, Snapshot
from guessgame.game.together import MatchKeeper
from guessgame.model import codes, reverse
from guessgame.model.clues import Answer
from guessgame.model.entry import parse_number, parse_stored_name
from guessgame.model.families.base import RULED_OUT, Dice
from guessgame.model.levels import CHILD_LEVELS, Level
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

_WINDOWS_TICKS_PER_SECOND = 10_000_000


def fresh_codes(level: Level, count: int = 1, secret: int | None = None) -> list[str]:
    """Make codes for a level, with random secrets unless one is given. No two of them look alike.

    Raises InputError for a secret that is outside the range.
    """
    dice = SystemRandom()
    made = []
    for salt in dice.sample(range(1 << codes.SALT_BITS), count):
        draw = level.deal(dice)
        if secret is not None:
            draw = draw._replace(secret=secret)
        made.append(codes.encode(Round.of_level(level, draw), salt))
    return made


def waking_seconds() -> float:
    """A clock that stands still while the computer sleeps, as the monotonic one does except on Windows."""
    if sys.platform != "win32":
        return time.monotonic()
    ticks = ctypes.c_ulonglong()
    ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
    return ticks.value / _WINDOWS_TICKS_PER_SECOND


def local_now() -> datetime:
    if hasattr(time, "tzset"):
        time.tzset()  # The zone may have changed while the window stood open.
    return datetime.now().astimezone()


def _as_transaction(
    command: Callable[Concatenate[Places, P], None],
) -> Callable[Concatenate["Game", P], None]:
    """Turn a method of Places into a method of Game, which runs it through Game.change."""

    def in_a_transaction(game: "Game", /, *args: P.args, **named: P.kwargs) -> None:
        game.change(lambda places: command(places, *args, **named))

    return in_a_transaction


class Game:
    """All that a front end holds. It takes the player's commands, and gives snapshots to show.

    A refused command changes nothing. It raises InputError if the rules refuse it, UnavailableError if it
    cannot be saved, RoundMovedError if another program has moved in the round, and PlayerGoneError if another
    program has removed the player.

    If the score file cannot be written at the start, play goes on in a temporary copy of it, and
    store.save_error says why.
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
        self.has_unsaved_moves = False  # Moves that only the temporary score file has.
        self._dice = dice or SystemRandom()
        self._stopwatch = _Stopwatch(clock)
        self._interruptions: set[str] = set()
        self._account_name = players.account_name()
        self._asked_name = name
        self._asked_for_child = child
        self._remembered_uid = ""  # The player whom the settings name for the next start.
        try:
            self.open_score_file()
        except UnavailableError as problem:
            self.store.use_copy(problem)
            self._begin_with_first_player()

    # Queries

    def snapshot(self) -> Snapshot:
        return self.places.snapshot()._replace(is_unnamed=self.is_unnamed)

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
        """The playing time of what is on show, in milliseconds."""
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
    def is_left_over_from_yesterday(self) -> bool:
        """Whether the puzzle on show was opened as today's and then left alone, and that day is over."""
        shown = self.places.on_show
        was_opened_as_todays = shown.snapshot.day is not None and shown.snapshot.day == shown.opened_on
        is_day_over = shown.opened_on != self.today
        is_left_alone = shown.is_blank and self.now() - self._last_active_at >= LEFT_ALONE_AFTER
        return was_opened_as_todays and is_day_over and is_left_alone

    def note_activity(self) -> None:
        """Remember that the player is at the window, and so may be thinking about what is on show."""
        self._last_active_at = self.now()

    def take_notices(self) -> list[Notice]:
        """Return what the settings and the score file have to tell the player, and forget it."""
        notices, self.store.notices = self.store.notices, []
        return [*self.settings.take_notices(), *notices]

    def would_spoil_daily(self, record: Record) -> bool:
        """Whether a round's review would give away today's or yesterday's puzzle, still unsolved."""
        if not streak_day_of(record.level, self.today):
            return False
        tries = self.store.read(puzzles.tries_at_puzzle_of, record._replace(player_uid=self.player.uid))
        return not (tries and tries.solved)

    # Players

    def open_score_file(self) -> None:
        """Begin to play on the real score file. Raises UnavailableError if it cannot be written."""
        self.store.prepare(self.today)
        self._begin_with_first_player()

    def choose_player(self, uid: str = "") -> None:
        """Let a player go on where they left off. If nobody has that uid, take the last who can read."""
        self._switch_player(
            lambda db: players.get(db, uid) or players.last_active_non_child(db) or players.stand_in(db)
        )

    def add_player(self, name: str, picture: str, *, child: bool) -> None:
        """Add a player, who then plays. If the name is taken, they get one such as "Sam (2)"."""
        player = Player(players.new_uid(), name, picture)
        if child:
            player = player._replace(**_childs_settings())
        self._switch_player(lambda db: players.add(db, player))

    def edit_player(self, player: Player, name: str, picture: str, *, child: bool) -> None:
        """Change a player, who need not be the one playing. Raises InputError if the name is another's."""
        becomes_child = child and not player.child

        def edit(places: Places) -> None:
            db = places.db
            is_playing = player.uid == places.player.uid
            uid = players.ensure_lasting_uid(db, player).uid
            players.rename(db, uid, name)
            child_columns = _childs_settings() if becomes_child else {"child": child}
            db.update("players", uid, {"picture": picture, **child_columns})
            if not is_playing:
                return
            places.player = players.get(db, uid) or places.player
            if becomes_child:
                places.begin(ForLevel())
            else:
                places.refresh()

        self.change(edit)

    set_preferences = _as_transaction(Places.set_preferences)

    # Going somewhere

    arrive = _as_transaction(Places.arrive)
    begin = _as_transaction(Places.begin)
    resume = _as_transaction(Places.resume)
    leave_task = _as_transaction(Places.leave_task)

    def visit(self, place: Place) -> None:
        self.matches.catch_up()
        self.change(lambda places: places.visit(place))

    def refresh(self) -> None:
        """Catch up with what other programs, or a job such as an import, have changed."""
        self.matches.catch_up()
        self.change(Places.refresh)

    # Hide and Seek

    begin_match = _as_transaction(Places.begin_match)
    go_on_with_match = _as_transaction(Places.go_on_with_match)
    leave_match = _as_transaction(Places.leave_match)

    def play_match(self, move: Callable[[Match], Match]) -> None:
        """Make a move in the match that is on show, and keep the result."""
        snapshot = self.snapshot()
        seated_match = self.matches.seated_match
        if snapshot.match and seated_match:
            match = move(snapshot.match)
            self.matches.keep(seated_match._replace(match=match))
            self.places.on_show = in_play.of_match(match, snapshot.seats)

    def end_match(self) -> None:
        """End the match. If a child was in it, the player who started it gets the window back."""
        seated = self.matches.seated_match
        if seated and self.snapshot().is_child and seated.started_by != self.player.uid:
            self.choose_player(seated.started_by)
        self.change(Places.end_match)
        self.refresh()  # If that player is a child too, this takes them to the child's board.

    # Moves

    give_up = _as_transaction(Places.give_up)

    def guess(self, text: str, *, catch_mistakes: bool = False) -> None:
        """Play a typed guess. With catch_mistakes, one that can hardly be meant is refused at no cost."""
        if self.snapshot().match:
            self.play_match(lambda match: match.pick(parse_number(text)))
            return
        earlier = self.places.on_show.require_record().round
        number = parse_number(text)
        played = earlier.play(number, self._dice)
        if catch_mistakes:
            _refuse_likely_mistake(self.snapshot(), number)
        self._make_move(lambda places: places.move(played))

    def hint(self) -> None:
        played = self.places.on_show.require_record().round.hint()
        self._make_move(lambda places: places.move(played))

    def take_back(self, *, show_solution: bool = False) -> None:
        """Undo a slip, and if asked show the safe guess. In reverse, undo the player's last answer."""

        def take_slip_back(places: Places) -> None:
            new_try = in_play.save_take_back(places.db, places.on_show, places.player, places.now)
            places.on_show = new_try.showing(is_solution_shown=show_solution)

        snapshot = self.snapshot()
        if snapshot.is_reverse:
            self._change_snapshot(position=reverse.taken_back(snapshot.position))
        else:
            self._make_move(take_slip_back)

    def write_notes(self, notes: Notes) -> None:
        """Replace the notes on the puzzle, so that the change can be undone."""
        snapshot = self.snapshot()
        if snapshot.level.offers_prices and notes != snapshot.notes:
            self._save_notes(notes, (*snapshot.notes_history, (snapshot.position, snapshot.notes)))

    def use_pencil(self, is_on: bool) -> None:
        self._change_snapshot(is_pencil_on=is_on)

    def undo_note(self) -> None:
        snapshot = self.snapshot()
        notes = snapshot.notes_before_last_change
        if notes is not None:
            self._save_notes(notes, snapshot.notes_history[:-1])

    def answer(self, answer: Answer) -> None:
        """In reverse, answer the fox's guess."""
        snapshot = self.snapshot()
        if snapshot.is_reverse:
            self._change_snapshot(position=reverse.answered(snapshot.position, answer))

    def show_solution(self) -> None:
        """Show the guess that would have been safe. Raises InputError if there is no slip."""
        self.places.on_show.require_slip()
        self._change_snapshot(is_solution_shown=True)

    # The clock

    def start_clock(self) -> None:
        """Start timing the round, since the player has begun to type or click."""
        with self._stopped_clock():
            self.places.on_show = self.places.on_show._replace(is_touched=True)

    def pause(self, paused: bool) -> None:
        """Pause or resume. Only a round that has not ended can be paused."""
        can_pause = bool(self.places.on_show.record) and not self.snapshot().ending
        self._change_snapshot(is_paused=paused and can_pause)
        if paused:
            self.save_time()

    def set_interrupted(self, reason: str, is_interrupted: bool) -> None:
        """Add or remove a reason for the clock to stand still. It runs only while there is none."""
        with self._stopped_clock():
            if is_interrupted:
                self._interruptions.add(reason)
            else:
                self._interruptions.discard(reason)

    def save_time(self) -> None:
        """Store the playing time so far. If that fails, play goes on, since no move is lost."""
        with suppress(UnavailableError, PlayerGoneError):
            if self.under_way or self.places.on_show.is_unsolved_puzzle:
                self.change(Places.save_time)

    # Transactions

    def change(self, command: Callable[[Places], None]) -> None:
        """Run a command on a copy of the places, and adopt the copy once its changes are saved."""

        def on_copy(db: Connection) -> Places:
            places = self._with_shared_match(self.places.copy(db, self.now()))
            command(places)
            return places

        with self._stopped_clock():
            self._adopt(self.store.write(on_copy))

    def _with_shared_match(self, places: Places) -> Places:
        """Hand the match and the last seating, which all players share, to one player's places."""
        places.seated_match = self.matches.seated_match
        places.last_seating = self.matches.last_seating
        return places

    def _make_move(self, move: Callable[[Places], None]) -> None:
        """Save a move with the playing time. A player's first move also gives them a lasting uid."""

        def move_and_save_time(places: Places) -> None:
            places.player = players.ensure_lasting_uid(places.db, places.player)
            move(places)
            places.save_time()
            places.remember_place()  # An import or another window may have stored a different one.

        self.change(move_and_save_time)
        self.has_unsaved_moves = self.store.save_error is not None

    def _save_notes(self, notes: Notes, history: tuple[tuple[Position, Notes], ...]) -> None:
        def write(places: Places) -> None:
            puzzles.save_notes(places.db, places.player.uid, places.on_show.snapshot.level, notes)
            places.on_show = places.on_show.showing(notes=notes, notes_history=history)

        self._make_move(write)

    def _change_snapshot(self, **changes: object) -> None:
        """Change something about what is on show that is not stored, such as a pause."""
        with self._stopped_clock():
            self.places.on_show = self.places.on_show.showing(**changes)

    def _begin_with_first_player(self) -> None:
        """Set up the places of the player who was asked for by name, or else of the one who played last."""

        def first_places(db: Connection) -> Places:
            if self._asked_name:
                player = self._find_or_add_player(db, self._asked_name)
            else:
                player = players.last(db, self.settings) or players.stand_in(db)
            if self._asked_for_child and not player.child:
                player = players.ensure_lasting_uid(db, player)
                db.update("players", player.uid, _childs_settings())
                player = player._replace(**_childs_settings())
            return self._with_shared_match(Places(db, player, self._dice, self.now()))

        self._adopt(self.store.write(first_places))

    def _switch_player(self, find_player: Callable[[Connection], Player]) -> None:
        """Save the time of the one who is playing, and let another go on where they left off."""

        def their_places(db: Connection) -> Places:
            with suppress(PlayerGoneError):
                self.places.copy(db, self.now()).save_time()
            places = self._with_shared_match(Places(db, find_player(db), self._dice, self.now()))
            places.arrive(ForLevel())
            return places

        with self._stopped_clock():
            self._adopt(self.store.write(their_places))

    def _adopt(self, places: Places) -> None:
        """Make these the game's places, and put their match and their player into the settings."""
        self.places = places
        if places.seated_match != self.matches.seated_match:
            self.matches.keep(places.seated_match)
        self.store.on_screen = (places.player, *places.stored_rounds)
        if not self.store.save_error and places.player.uid != self._remembered_uid:
            self._remembered_uid = self.settings[options.PLAYER] = places.player.uid
            self.settings.forget(options.NAME.key)

    @staticmethod
    def _find_or_add_player(db: Connection, name: str) -> Player:
        return players.called(db, name) or players.add(db, Player(players.new_uid(), parse_stored_name(name)))

    @contextmanager
    def _stopped_clock(self) -> Iterator[None]:
        """Stop the clock around a change, and start it again if what is then on show is timed."""
        self.places.on_show = self.places.on_show._replace(millis=self.millis)
        self._stopwatch.stop()
        try:
            yield
        finally:
            if self.places.on_show.is_timed and not self._interruptions:
                self._stopwatch.start()


def _refuse_likely_mistake(snapshot: Snapshot, number: int) -> None:
    """Refuse a guess that the rules allow, but that the player can hardly have meant."""
    if snapshot.is_pencil_on:
        raise InputError("The pencil is on, so nothing is played. Switch it off to guess.")
    if snapshot.level.is_pointless(snapshot.position, number):
        raise InputError(RULED_OUT, number=number)
    if any(slip.guesses[-1].number == number for slip in snapshot.slips):
        raise InputError("You already know that {number} is a slip.", number=number)
    if number in snapshot.notes.crossed(snapshot.position):
        raise InputError("You crossed out tile {number}. Rub the cross out to play it.", number=number)


def _childs_settings() -> dict[str, Any]:
    """The columns that make a player a child, who begins on the first of the child's levels."""
    return {"child": True, "level": CHILD_LEVELS[0].key}


class _Stopwatch:
    """Measures the seconds since it was last started, on a monotonic clock."""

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
