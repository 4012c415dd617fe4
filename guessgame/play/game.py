"""The one door to play. It owns the mode in play, the players and the notices."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from random import SystemRandom

from guessgame.model import codes
from guessgame.model.clues import Answer
from guessgame.model.entry import name_key, parse_name
from guessgame.model.families.base import Dice
from guessgame.model.levels import Level
from guessgame.model.round import Round
from guessgame.play.reverse import ReversePlay
from guessgame.play.round import World
from guessgame.play.saver import Saver
from guessgame.play.seat import Seat
from guessgame.play.snapshot import News, Request, Snapshot, Upkeep
from guessgame.play.stopwatch import waking_seconds
from guessgame.store import Record, RoundGoneError, Scores, Settings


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
        self.folder, self.scores, self.settings = (
            folder,
            Scores(folder, lambda: now().date()),
            Settings(folder),
        )
        self.settings.mend()
        self._saver = Saver(self.scores)
        self._world = World(self.scores, self._saver, dice or SystemRandom(), clock, now)
        self._holds: set[str] = set()
        self._seats: dict[str, Seat] = {}
        self._seat = self._new_seat(self._known_as(player) or player if player else self.settings.name)
        if player:
            self.settings.remember(name=self.player)

    def snapshot(self) -> Snapshot:
        return self._seat.snapshot()._replace(unnamed=self.player == self.settings.account_name)

    @property
    def player(self) -> str:
        return self._seat.player

    @property
    def millis(self) -> int:
        return self._seat.playing.stopwatch.millis

    @property
    def ticking(self) -> bool:
        return self._seat.playing.stopwatch.running

    @property
    def under_way(self) -> bool:
        """Whether the player has begun a round or puzzle and not ended it."""
        return self._seat.playing.under_way

    @property
    def own_level(self) -> Level:
        """The level of the player's round, even while it waits."""
        return self._seat.round.record.level

    @property
    def until_midnight(self) -> timedelta:
        now = self._world.now()
        return now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1) - now

    @property
    def upkeep(self) -> Upkeep:
        return Upkeep(self._saver.problem, self.scores.rescued_so_far)

    def take_news(self) -> list[News]:
        return [*self.settings.take_news(), *self.scores.take_news(), *self._saver.take_news()]

    def unfinished(self) -> Record | None:
        return self._saver.look_up(lambda: self.scores.newest_unfinished(self.player))

    def solved(self) -> frozenset[str]:
        return self._seat.solved()

    def players(self) -> list[str]:
        stored = self._saver.look_up(self.scores.known_players) or []
        return [
            *{
                name_key(name): name for name in (*stored, *(seat.player for seat in self._seats.values()))
            }.values()
        ]

    def choose_player(self, text: str) -> None:
        """The round in play is set aside, and the player comes to their own."""
        name = parse_name(text)
        self._seat.hold(True)
        self._seat.save_time()
        seat = self._seats.get(name_key(name))
        self._seat = seat or self._new_seat(self._known_as(name) or name)
        if seat:
            seat.set_aside_for(seat.other)
        else:
            self._seat.open(Request())
        self._seat.hold(bool(self._holds))
        self._seat.refresh()
        self.settings.remember(name=self.player)

    def would_merge_with(self, text: str) -> str | None:
        """The other player whom that name already means, if any."""
        name = parse_name(text)
        return None if name_key(name) == name_key(self.player) else self._known_as(name)

    def rename(self, text: str) -> Path | None:
        """All of the player's rounds follow. Returns a merge's backup, and raises UnavailableError."""
        other = self.would_merge_with(text)
        name = other or parse_name(text)
        backup = self.scores.rename(self.player, name, merge=other is not None)
        del self._seats[name_key(self.player)]
        self._seats[name_key(name)] = self._seat
        self._seat.note_rename(name)
        self.settings.remember(name=name)
        return backup

    def open(self, request: Request) -> None:
        """Go on where the player left off, unless something else is asked for."""
        self._seat.open(request)

    def resume(self, record: Record) -> None:
        self._seat.resume(record)

    def next_request(self) -> Request:
        return self._seat.next_request()

    def would_give_up(self, request: Request) -> bool:
        return self._seat.would_give_up(request)

    def give_up(self) -> None:
        self._seat.round.give_up()

    def begin(self, request: Request) -> None:
        """Any round under way stays unfinished, unless it has been given up."""
        self._seat.begin(request)

    def return_to_round(self) -> None:
        self._seat.set_aside_for(None)

    def follow_calendar(self) -> bool:
        return self._seat.follow_calendar()

    def touch(self) -> None:
        """The player has begun to play."""
        self._seat.playing.touch()

    def guess(self, text: str) -> None:
        self._move(lambda: self._seat.playing.guess(text))

    def hint(self) -> None:
        self._move(self._seat.playing.hint)

    def answer(self, answer: Answer) -> None:
        if isinstance(self._seat.other, ReversePlay):
            self._seat.other.answer(answer)

    def undo(self) -> None:
        if isinstance(self._seat.other, ReversePlay):
            self._seat.other.undo()

    def pause(self, paused: bool) -> None:
        self._seat.playing.pause(paused)

    def hold(self, reason: str, held: bool) -> None:
        """Stop the clock for as long as there is any reason to."""
        (self._holds.add if held else self._holds.discard)(reason)
        self._seat.hold(bool(self._holds))

    def refresh(self) -> None:
        """The scores may have changed."""
        self._seat.refresh()

    def close(self) -> bool:
        """False if moves that could not be saved are lost."""
        self._seat.save_time()
        return self._saver.close()

    def _known_as(self, name: str) -> str | None:
        seat = self._seats.get(name_key(name))
        return seat.player if seat else self._saver.look_up(lambda: self.scores.spelling(name))

    def _new_seat(self, player: str) -> Seat:
        seat = self._seats[name_key(player)] = Seat(player, self._world, self.settings)
        return seat

    def _move(self, move: Callable[[], None]) -> None:
        try:
            move()
        except RoundGoneError:
            self._seat.replace_gone_round()
            raise
