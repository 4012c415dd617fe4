"""The one door to play. It owns the players, the stopwatch and the notices."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path
from random import SystemRandom

from guessgame.model import codes
from guessgame.model.clues import Answer
from guessgame.model.daily import daily_puzzle
from guessgame.model.entry import name_key, parse_name
from guessgame.model.families.base import Dice
from guessgame.model.levels import Level, Place
from guessgame.model.round import Round
from guessgame.play.in_play import InPlay
from guessgame.play.player import Player
from guessgame.play.round_in_play import Services
from guessgame.play.saver import Saver
from guessgame.play.snapshot import Notice, Request, Snapshot, StoreStatus
from guessgame.play.stopwatch import Stopwatch, waking_seconds
from guessgame.store import Record, RoundGoneError, Scores, Settings, options


def fresh_code(level: Level) -> str:
    dice = SystemRandom()
    return codes.encode(Round.deal(level, dice), salt=dice.getrandbits(codes.SALT_BITS))


def local_now() -> datetime:
    if hasattr(time, "tzset"):
        time.tzset()  # The zone may have changed while the window stood open.
    return datetime.now().astimezone()


class Game:
    """A move has been handed to the store when it returns.

    It raises InputError if it is refused, and RoundGoneError if another program has taken the round over,
    in which case a new one has begun.
    """

    def __init__(
        self,
        folder: Path,
        dice: Dice | None = None,
        clock: Callable[[], float] = waking_seconds,
        now: Callable[[], datetime] = local_now,
        player: str | None = None,
    ) -> None:
        self.folder = folder
        self.scores = Scores(folder, lambda: now().date())
        self.settings = Settings(folder)
        self.settings.mend()
        self._saver = Saver(self.scores)
        self._services = Services(self.scores, self._saver, dice or SystemRandom(), now)
        self._stopwatch = Stopwatch(clock)
        self._interruptions: set[str] = set()
        self._players: dict[str, Player] = {}
        self._player = self._add_player(self._known_as(player) or player if player else self.settings.name)
        if player:
            self.settings[options.NAME] = self.player

    # Queries

    def snapshot(self) -> Snapshot:
        return self._player.snapshot()._replace(unnamed=self.player == self.settings.account_name)

    @property
    def player(self) -> str:
        return self._player.name

    @property
    def millis(self) -> int:
        return round(1000 * (self._player.on_show.seconds + self._stopwatch.seconds))

    @property
    def ticking(self) -> bool:
        return self._stopwatch.running

    @property
    def under_way(self) -> bool:
        """Whether the player has begun the round or puzzle on show, and not ended it."""
        return self._player.on_show.under_way

    @property
    def own_level(self) -> Level:
        """The level in Play, even while another place is on show."""
        return self._player.own_level

    @property
    def today(self) -> date:
        return self._services.now().date()

    @property
    def until_midnight(self) -> timedelta:
        now = self._services.now()
        return now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1) - now

    @property
    def store_status(self) -> StoreStatus:
        return StoreStatus(self._saver.problem, self.scores.rescued_so_far)

    def take_notices(self) -> list[Notice]:
        return [*self.settings.take_notices(), *self.scores.take_notices(), *self._saver.take_notices()]

    def unfinished(self) -> Record | None:
        return self._saver.look_up(lambda: self.scores.last_unfinished(self.player))

    def would_spoil_today(self, record: Record) -> bool:
        """Whether its review would give away today's puzzle, which the player has not solved."""
        if not record.level.grade or record.level != daily_puzzle(self.today):
            return False
        key = record.level.key
        tries = self._saver.look_up(lambda: self.scores.tries(self.player, [key]).get(key))
        return not (tries and tries.solved)

    def players(self) -> list[str]:
        stored = self._saver.look_up(self.scores.known_players) or []
        names = (*stored, *(player.name for player in self._players.values()))
        return list({name_key(name): name for name in names}.values())

    def would_merge_with(self, text: str) -> str | None:
        """The other player whom that name already means, if any."""
        name = parse_name(text)
        return None if name_key(name) == name_key(self.player) else self._known_as(name)

    def next_request(self) -> Request:
        return self._player.next_request()

    def repeat_request(self) -> Request:
        return self._player.repeat_request()

    def would_give_up(self, request: Request) -> bool:
        """Whether it would take the place of a round that is under way in Play."""
        return self._player.would_give_up(request)

    # Players

    def choose_player(self, text: str) -> None:
        """Whatever is in play waits, and the player comes to their own."""
        name = parse_name(text)
        with self._command() as on_show:
            on_show.save_time()
            if known := self._players.get(name_key(name)):
                self._player = known
                known.refresh()
                known.go_to(known.place)
            else:
                self._player = self._add_player(self._known_as(name) or name)
                self._player.open(Request())
        self.settings[options.NAME] = self.player

    def rename(self, text: str) -> Path | None:
        """All of the player's rounds follow. Returns a merge's backup, and raises UnavailableError."""
        other = self.would_merge_with(text)
        name = other or parse_name(text)
        backup = self.scores.rename(self.player, name, merge=other is not None)
        del self._players[name_key(self.player)]
        self._players[name_key(name)] = self._player
        self._player.note_rename(name)
        self.settings[options.NAME] = name
        return backup

    # What is in play

    def open(self, request: Request) -> None:
        """Go on where the player left off, unless something else is asked for."""
        with self._command():
            self._player.open(request)

    def resume(self, record: Record) -> None:
        with self._command():
            self._player.resume(record)

    def begin(self, request: Request) -> None:
        """Any round under way stays unfinished, unless it has been given up."""
        with self._command():
            self._player.begin(request)

    def give_up(self, place: Place | None = None) -> None:
        """By default, what is on show."""
        with self._command():
            self._player.places[place or self._player.place].give_up()

    def visit(self, place: Place) -> None:
        """It never costs anything: what was under way waits, with its clock stopped."""
        with self._command():
            self._player.visit(place)

    def follow_calendar(self) -> bool:
        with self._command():
            return self._player.follow_calendar()

    def refresh(self) -> None:
        """The scores may have changed."""
        self._player.refresh()

    def close(self) -> bool:
        """False if moves that could not be saved are lost."""
        with self._command() as on_show:
            on_show.save_time()
        return self._saver.close()

    # Moves

    def touch(self) -> None:
        """The player has begun to play."""
        with self._command() as on_show:
            on_show.touch()

    def guess(self, text: str, *, lenient: bool = False) -> None:
        """If lenient, a guess that can only be a typing mistake is refused at no cost."""
        with self._command() as on_show:
            on_show.guess(text, lenient=lenient)

    def hint(self) -> None:
        with self._command() as on_show:
            on_show.hint()

    def answer(self, answer: Answer) -> None:
        self._player.on_show.answer(answer)

    def undo(self) -> None:
        with self._command() as on_show:
            on_show.undo()

    def show_answer(self) -> None:
        self._player.on_show.show_answer()

    def pause(self, paused: bool) -> None:
        with self._command() as on_show:
            on_show.pause(paused)

    def hold(self, reason: str, held: bool) -> None:
        """Stop the clock for as long as there is any reason to."""
        with self._command():
            if held:
                self._interruptions.add(reason)
            else:
                self._interruptions.discard(reason)

    @contextmanager
    def _command(self) -> Iterator[InPlay]:
        """The one place where the clock stops and starts: around anything that may change what it times."""
        self._player.on_show.seconds += self._stopwatch.stop()
        try:
            yield self._player.on_show
        except RoundGoneError:
            self._player.replace_gone_round()
            raise
        finally:
            if self._player.on_show.is_timed and not self._interruptions:
                self._stopwatch.start()

    def _known_as(self, name: str) -> str | None:
        known = self._players.get(name_key(name))
        return known.name if known else self._saver.look_up(lambda: self.scores.spelling(name))

    def _add_player(self, name: str) -> Player:
        player = self._players[name_key(name)] = Player(name, self._services, self.settings)
        return player
