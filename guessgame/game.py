"""The one owner of play: the current round, its stopwatch, saving and resuming."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from guessgame.model import codes
from guessgame.model.clues import Position
from guessgame.model.daily import daily_round
from guessgame.model.entry import parse_guess, parse_name
from guessgame.model.levels import InputError, Level, daily_level, level_for
from guessgame.model.review import Review, review
from guessgame.model.round import Dice, Round
from guessgame.stopwatch import Stopwatch
from guessgame.store import rankings, rounds
from guessgame.store.records import Record, ruleset_of
from guessgame.store.scorebook import Scorebook
from guessgame.store.settings import Settings
from guessgame.store.trouble import ContinuedElsewhereError

PAUSE = "pause"


class Request(NamedTuple):
    """What the command line asks to play."""

    level: Level | None = None
    code: str | None = None
    daily: bool = False
    reverse: bool = False


class Ending(NamedTuple):
    """For a replay of a daily puzzle, first_try is the round that counts."""

    record: Record
    review: Review
    place: int | None = None
    first_try: Record | None = None


class Snapshot(NamedTuple):
    """What a front end may show. The secret is only in the ending."""

    level: Level
    position: Position
    player: str
    paused: bool
    code: str | None
    day: date | None
    is_replay: bool
    best: Record | None
    ending: Ending | None


def code_of(record: Record) -> str:
    return record.code or codes.encode(record.round, salt=sum(record.uid.encode()))


def local_now() -> datetime:
    if hasattr(time, "tzset"):
        time.tzset()  # The zone may have changed while the window stood open.
    return datetime.now().astimezone()


class Game:
    """A move has been handed to the store when it returns.

    It raises InputError if it is refused, and ContinuedElsewhereError if another program has taken the
    round over, in which case a new one has begun.
    """

    def __init__(
        self,
        folder: Path,
        dice: Dice | None = None,
        clock: Callable[[], float] = time.monotonic,
        now: Callable[[], datetime] = local_now,
    ) -> None:
        self.folder = folder
        self.settings = Settings(folder)
        self.scorebook = Scorebook(folder)
        self.stopwatch = Stopwatch(clock)
        self.player = self.settings.name
        self._dice = dice or SystemRandom()
        self._now = now
        self._best: Record | None = None
        self._first_try: Record | None = None
        self._ending: Ending | None = None
        self._record = self._deal(self.settings.level)

    def snapshot(self) -> Snapshot:
        record = self._record
        return Snapshot(
            record.level,
            record.round.position,
            self.player,
            self.stopwatch.is_held(PAUSE),
            record.code,
            record.day,
            self._first_try is not None,
            self._best,
            self._ending,
        )

    @property
    def under_way(self) -> bool:
        """Whether leaving now would give up a round."""
        return self._record.round.position.attempts > 0 and not self._record.round.over

    def start(self, level: Level | None = None) -> None:
        """Begin a round, by default on the last level chosen."""
        level = level or self.settings.level
        self.settings.remember_level(level)
        self._take_up(self._deal(level))

    def start_again(self) -> None:
        """Begin a round on the same level. A daily puzzle is followed by the next, or by the usual level."""
        if self._record.day is None:
            self.start(self._record.level)
        elif self._record.day != self._now().date():
            self.start_daily()
        else:
            self.start()

    def start_code(self, typed: str) -> None:
        played, code = codes.decode(typed)
        self._take_up(self._deal(level_for(played.rules), played)._replace(code=code))

    def start_daily(self) -> None:
        """Begin today's puzzle, or go on with the first try if that is unfinished."""
        day = self._now().date()
        first = self.scorebook.look_up(partial(rounds.first_try, player=self.player, day=day))
        if first and not self.scorebook.latest(first).round.over:
            self.resume(first)
        else:
            played = daily_round(day)
            self._take_up(self._deal(daily_level(played.rules), played)._replace(day=day))

    @property
    def on_todays_puzzle(self) -> bool:
        return self._record.day == self._now().date() and not self._record.round.over

    def follow_calendar(self) -> bool:
        """Swap a daily puzzle that midnight has passed by, if it has not been begun. True if swapped."""
        stale = (
            self._record.day is not None
            and not self.on_todays_puzzle
            and not self._record.round.position.steps
        )
        if stale:
            self.start_daily()
        return stale

    def fresh_code(self, level: Level) -> str:
        return code_of(self._deal(level))

    def begin(self, request: Request) -> None:
        if request.daily:
            self.start_daily()
        elif request.code:
            self.start_code(request.code)
        else:
            self.start(request.level)

    def resume_or_begin(self, request: Request) -> None:
        """Go on with the player's newest round if it is unfinished, unless another kind is asked for."""
        newest = None if request.daily else self.scorebook.look_up(partial(rounds.newest, player=self.player))
        if (
            newest
            and not newest.round.over
            and request.level in (None, newest.level)
            and request.code in (None, newest.code)
        ):
            self.resume(newest)
        else:
            self.begin(request)

    def unfinished(self) -> Record | None:
        return self.scorebook.look_up(partial(rounds.newest_unfinished, player=self.player))

    def resume(self, record: Record) -> None:
        self._take_up(self.scorebook.adopt(record))
        self.stopwatch.start()

    def touch(self) -> None:
        """The player has begun to play."""
        if not self.stopwatch.started and not self._record.round.over:
            self._record = self._record._replace(started_at=self._now())
            self.stopwatch.start()

    def guess(self, text: str) -> None:
        self._require_unpaused()
        self._move(self._record.round.guess(parse_guess(text, self._record.round.rules)))

    def hint(self) -> None:
        self._require_unpaused()
        self._move(self._record.round.hint())

    def abandon(self) -> None:
        if self.under_way:
            self._move(self._record.round.abandon())

    def pause(self, paused: bool) -> None:
        self.stopwatch.hold(PAUSE, paused and not self._record.round.over)
        if paused:
            self._save_time()

    def rename(self, text: str, *, claim: bool = False) -> None:
        """Change the name, also on a round under way. An ended round keeps its own unless claimed."""
        self.player = parse_name(text)
        self.settings.remember(name=self.player)
        if claim or not self._ending:
            self._record = self._record._replace(player=self.player)
            if self._record.round.position.attempts:
                self._save(self._record)
        self.refresh_scores()

    def refresh_scores(self) -> None:
        record, look_up = self._record, self.scorebook.look_up
        self._best = look_up(
            partial(rankings.personal_best, ruleset=ruleset_of(record.level), player=self.player)
        )
        first = (
            look_up(partial(rounds.first_try, player=record.player, day=record.day)) if record.day else None
        )
        self._first_try = first if first and first.uid != record.uid and first.round.over else None
        if self._ending:
            place = look_up(partial(rankings.place, record=record))
            self._ending = Ending(record, self._ending.review, place, self._first_try)

    def close(self) -> None:
        self._save_time()
        self.scorebook.last_try()

    def _deal(self, level: Level, played: Round | None = None) -> Record:
        played = played or Round.draw(level.rules, self._dice)
        return Record(os.urandom(8).hex(), self.player, level, played, self._now())

    def _take_up(self, record: Record) -> None:
        self._record, self._ending = record, None
        self.stopwatch.stop_at(record.millis)
        self.stopwatch.hold(PAUSE, False)
        self.refresh_scores()

    def _require_unpaused(self) -> None:
        if self.stopwatch.is_held(PAUSE):
            raise InputError("The game is paused.")

    def _move(self, played: Round) -> None:
        self.touch()
        record = self._record._replace(round=played, millis=self.stopwatch.millis)
        if not played.over:
            self._save(record)
            return
        verdict = review(played)
        self._save(record._replace(skill=float(verdict.skill)))
        self.stopwatch.stop_at(record.millis)
        self._ending = Ending(self._record, verdict)
        self.refresh_scores()

    def _save(self, record: Record) -> None:
        try:
            self.scorebook.save(record)
        except ContinuedElsewhereError:
            self.start_again()
            raise
        self._record = record

    def _save_time(self) -> None:
        if self.under_way:
            self._record = self._record._replace(millis=self.stopwatch.millis)
            # If the round has moved on elsewhere, the next move is the moment to say so.
            with suppress(ContinuedElsewhereError):
                self.scorebook.save(self._record)
