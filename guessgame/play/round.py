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
from guessgame.play.saver import Saver, Slot
from guessgame.play.snapshot import Ending, Snapshot
from guessgame.play.stopwatch import Stopwatch
from guessgame.store import Record, RoundGoneError, Scores

_PAUSE = "pause"


class World(NamedTuple):
    """All that a round needs from outside."""

    scores: Scores
    saver: Saver
    dice: Dice
    clock: Callable[[], float]
    now: Callable[[], datetime]


class RoundPlay:
    def __init__(self, slot: Slot, world: World) -> None:
        self._slot, self._world = slot, world
        self._best: Record | None = None
        self._first_try: Record | None = None
        self._ending: Ending | None = None
        self._streak = 0
        self.stopwatch = Stopwatch(world.clock, slot.record.millis)
        if self.under_way:
            self.stopwatch.start()
        self.refresh()

    @property
    def record(self) -> Record:
        return self._slot.record

    @property
    def under_way(self) -> bool:
        return self.record.round.position.attempts > 0 and not self.record.round.over

    def snapshot(self) -> Snapshot:
        record = self.record
        return Snapshot(
            record.level,
            record.round.position,
            paused=self.stopwatch.is_held(_PAUSE),
            code=record.code,
            day=record.day,
            practice=self._first_try is not None,
            best=self._best,
            ending=self._ending,
            streak=self._streak,
        )

    def touch(self) -> None:
        if not self.record.round.over:
            self.stopwatch.start()

    def guess(self, text: str) -> None:
        self._require_unpaused()
        self._move(self.record.round.play(parse_number(text), self._world.dice))

    def hint(self) -> None:
        self._require_unpaused()
        self._move(self.record.round.hint())

    def give_up(self) -> None:
        if self.under_way:
            with suppress(RoundGoneError):  # Then it is no longer ours to give up.
                self._move(self.record.round.abandon())

    def pause(self, paused: bool) -> None:
        self.stopwatch.hold(_PAUSE, paused and not self.record.round.over)
        if paused:
            self.save_time()

    def note_rename(self, player: str) -> None:
        self._world.saver.note_rename(self.record.player, player, self._slot)
        self.refresh()

    def save_time(self) -> None:
        if self.under_way:
            # If the round has moved on elsewhere, the next move is the moment to say so.
            with suppress(RoundGoneError):
                self._world.saver.save(self._slot, self.record._replace(millis=self.stopwatch.millis))

    def refresh(self) -> None:
        """Look again at what the scores say about this round."""
        record, scores, look_up = self.record, self._world.scores, self._world.saver.look_up
        self._best = look_up(lambda: scores.best(record.level.ruleset, record.player))
        first = look_up(lambda: scores.first_try(record))
        self._first_try = first if first and first.uid != record.uid else None
        if record.day:
            self._streak = look_up(lambda: scores.streak(record.player)) or 0
        if record.round.over:
            verdict = self._ending.review if self._ending else review(record.round)
            self._ending = Ending(record, verdict, look_up(lambda: scores.place(record)), self._first_try)

    def _require_unpaused(self) -> None:
        if self.stopwatch.is_held(_PAUSE):
            raise InputError("The game is paused.")

    def _move(self, played: Round) -> None:
        self.touch()
        record = self.record._replace(round=played, millis=self.stopwatch.millis)
        if len(played.position.steps) == 1 and not played.abandoned:
            # A round that stood open while another was played must not pass for the earlier one.
            record = record._replace(started_at=self._world.now())
        if not played.over:
            self._world.saver.save(self._slot, record)
            return
        verdict = review(played)
        self._world.saver.save(self._slot, record._replace(skill=float(verdict.skill)))
        self.stopwatch.stop_at(record.millis)
        self._ending = Ending(self.record, verdict)
        self.refresh()
