"""The one owner of play: the current round, its stopwatch, saving and resuming."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from guessgame.model.clues import Position
from guessgame.model.entry import parse_guess, parse_name
from guessgame.model.levels import InputError, Level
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


class Ending(NamedTuple):
    record: Record
    review: Review
    place: int | None = None


class Snapshot(NamedTuple):
    """What a front end may show. The secret is only in the ending."""

    level: Level
    position: Position
    player: str
    paused: bool
    best: Record | None
    ending: Ending | None


def local_now() -> datetime:
    if hasattr(time, "tzset"):
        time.tzset()  # The zone may have changed while the window stood open.
    return datetime.now().astimezone()


class Game:
    """A move raises InputError if it is refused, and ContinuedElsewhereError if the round is lost to another
    program, in which case a new one has begun. Otherwise it has been handed to the store when it returns.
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
        self._ending: Ending | None = None
        self._record = self._deal(self.settings.level)

    def snapshot(self) -> Snapshot:
        record = self._record
        return Snapshot(
            record.level,
            record.round.position,
            self.player,
            self.stopwatch.is_held(PAUSE),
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
        self.start(self._record.level)

    def open(self, level: Level | None = None) -> bool:
        """Resume the player's newest round if it is unfinished and fits level, else begin one. True if resumed."""
        newest = self.scorebook.look_up(partial(rounds.newest, player=self.player))
        if newest and not newest.round.over and level in (None, newest.level):
            self.resume(newest)
            return True
        self.start(level)
        return False

    def unfinished(self) -> Record | None:
        return self.scorebook.look_up(partial(rounds.newest_unfinished, player=self.player))

    def resume(self, record: Record) -> None:
        self.scorebook.adopt(record)
        self._take_up(record)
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

    def rename(self, text: str) -> None:
        """Change the player's name, also on a round that is under way or has just earned a place."""
        self.player = parse_name(text)
        self.settings.remember(name=self.player)
        if not self._ending or self._ending.place:
            self._record = self._record._replace(player=self.player)
            if self._record.round.position.attempts:
                self._save(self._record)
        self.refresh_scores()

    def refresh_scores(self) -> None:
        record, look_up = self._record, self.scorebook.look_up
        self._best = look_up(partial(rankings.personal_best, ruleset=ruleset_of(record.level), player=self.player))
        if self._ending:
            self._ending = Ending(record, self._ending.review, look_up(partial(rankings.place, record=record)))

    def close(self) -> None:
        self._save_time()
        self.scorebook.last_try()

    def _deal(self, level: Level) -> Record:
        return Record(os.urandom(8).hex(), self.player, level, Round.draw(level.rules, self._dice), self._now())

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
