"""A round in play: the player guesses, against the clock, and every move is saved."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from guessgame.model.entry import parse_number
from guessgame.model.families.base import Dice
from guessgame.model.refusal import InputError
from guessgame.model.review import review
from guessgame.model.round import Round
from guessgame.play.in_play import InPlay
from guessgame.play.saver import Saver, TrackedRound
from guessgame.play.snapshot import Ending, Snapshot
from guessgame.store import Record, RoundGoneError, Scores


class Services(NamedTuple):
    """All that a round needs from outside."""

    scores: Scores
    saver: Saver
    dice: Dice
    now: Callable[[], datetime]


class RoundInPlay(InPlay):
    def __init__(self, tracked: TrackedRound, services: Services) -> None:
        self._tracked = tracked
        self._services = services
        self._best: Record | None = None
        self._first_try: Record | None = None
        self._ending: Ending | None = None
        self._streak = 0
        self._touched = False
        self._paused = False
        self.seconds = tracked.record.millis / 1000
        self.refresh()

    @property
    def record(self) -> Record:
        return self._tracked.record

    @property
    def under_way(self) -> bool:
        return bool(self.record.round.position.steps) and not self.record.round.over

    @property
    def is_timed(self) -> bool:
        begun = self._touched or self.under_way
        return begun and not self._paused and not self.record.round.over

    def snapshot(self) -> Snapshot:
        record = self.record
        return Snapshot(
            record.level,
            record.round.position,
            paused=self._paused,
            code=record.code,
            day=record.day,
            practice=self._is_practice,
            best=self._best,
            ending=self._ending,
            streak=self._streak,
        )

    def touch(self) -> None:
        self._touched = True

    def guess(self, text: str) -> None:
        self._require_unpaused()
        self._move(self.record.round.play(parse_number(text), self._services.dice))

    def hint(self) -> None:
        self._require_unpaused()
        self._move(self.record.round.hint())

    def give_up(self) -> None:
        if self.under_way:
            with suppress(RoundGoneError):  # Then it is no longer ours to give up.
                self._move(self.record.round.abandon())

    def pause(self, paused: bool) -> None:
        self._paused = paused and not self.record.round.over
        if paused:
            self.save_time()

    def note_rename(self, player: str) -> None:
        self._services.saver.note_rename(self.record.player, player, self._tracked)
        self.refresh()

    def save_time(self) -> None:
        if self.under_way and self._millis != self.record.millis:
            # If the round has moved on elsewhere, the next move is the moment to say so.
            with suppress(RoundGoneError):
                self._services.saver.save(self._tracked, self.record._replace(millis=self._millis))

    def refresh(self) -> None:
        record = self.record
        scores = self._services.scores
        look_up = self._services.saver.look_up
        self._best = look_up(lambda: scores.best(record.level.ruleset, record.player))
        first = look_up(lambda: scores.first_try(record))
        self._first_try = first if first and first.uid != record.uid else None
        if record.day:
            self._streak = look_up(lambda: scores.streak(record.player)) or 0
        if record.round.over:
            judged = self._ending.review if self._ending else review(record.round)
            self._ending = Ending(
                record,
                judged,
                look_up(lambda: scores.place(record)),
                self._first_try if self._is_practice else None,
            )

    @property
    def _is_practice(self) -> bool:
        """Until the store has said, it is whether it would be."""
        return self.record.practice if self._tracked.saved else self._first_try is not None

    @property
    def _millis(self) -> int:
        return round(1000 * self.seconds)

    def _require_unpaused(self) -> None:
        if self._paused:
            raise InputError("The game is paused.")

    def _move(self, played: Round) -> None:
        record = self.record._replace(round=played, millis=self._millis)
        if not self.under_way:  # A round begins at its first guess, however long it has stood open.
            record = record._replace(started_at=self._services.now())
        if not played.over:
            self._services.saver.save(self._tracked, record)
            return
        judged = review(played)
        self._services.saver.save(
            self._tracked, record._replace(skill=float(judged.skill), ended_on=self._services.now().date())
        )
        self._ending = Ending(self.record, judged)
        self.refresh()
