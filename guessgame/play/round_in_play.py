"""A round in play: the player guesses, against the clock, and every move is saved."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from guessgame.model.entry import parse_number
from guessgame.model.families.base import RULED_OUT, Dice, Place
from guessgame.model.notes import Notes
from guessgame.model.position import Position
from guessgame.model.refusal import InputError
from guessgame.model.review import Review, review
from guessgame.model.round import Round
from guessgame.play.in_play import InPlay
from guessgame.play.saver import Saver, TrackedPlayer, TrackedRound
from guessgame.play.snapshot import Ending, Snapshot, Week
from guessgame.store import Dailies, Record, RoundGoneError, Scores


class Services(NamedTuple):
    """All that a round needs from outside."""

    scores: Scores
    saver: Saver
    dice: Dice
    now: Callable[[], datetime]

    def new_round(
        self, owner: TrackedPlayer, played: Round, code: str | None = None, day: date | None = None
    ) -> TrackedRound:
        return TrackedRound(
            owner, Record(os.urandom(8).hex(), owner.profile.name, played, self.now(), 0, code, day)
        )


class RoundInPlay(InPlay):
    def __init__(self, tracked: TrackedRound, services: Services, place: Place) -> None:
        self._place = place
        self._opened_on = services.now().date()
        self._tracked = tracked
        self._services = services
        self._best: Record | None = None
        self._first_try: Record | None = None
        self._ending: Ending | None = None
        self._dailies = Dailies()
        self._week: Week | None = None
        self._slips: list[Position] = []
        self._notes = Notes()
        self._answer_shown = False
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
    def is_from_earlier_day(self) -> bool:
        return self._opened_on != self._services.now().date()

    @property
    def is_overtaken_by_midnight(self) -> bool:
        """Whether it was opened as today's and has not been begun, and the day is over."""
        unbegun = not (self.record.round.position.steps or self._slips) and self._notes == Notes()
        return unbegun and self.record.day == self._opened_on and self.is_from_earlier_day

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
            practice=self._is_practice and record.counts_once,
            best=self._best,
            ending=self._ending,
            answer_shown=self._answer_shown,
            slips=tuple(each for each in self._slips if each.before(-1) == record.round.position),
            notes=self._notes,
            dailies=self._dailies,
            week=self._week,
        )

    def touch(self) -> None:
        self._touched = True

    def guess(self, text: str, *, lenient: bool = False) -> None:
        self._require_unpaused()
        earlier = self.record.round
        number = parse_number(text)
        played = earlier.play(number, self._services.dice)
        if lenient and earlier.level.is_pointless(earlier.position, number):
            raise InputError(RULED_OUT, number=number)
        self._move(played)

    def hint(self) -> None:
        self._require_unpaused()
        self._move(self.record.round.hint())

    def write_notes(self, notes: Notes) -> None:
        if self.record.level.offers_prices and notes != self._notes:
            self._notes = notes
            self._services.saver.save_notes(self._tracked.owner, self.record.level.key, notes.to_text())

    def take_back(self, *, show_answer: bool = False) -> None:
        """The try with the slip ends, and a new one goes on from just before it, with the same clock."""
        slip = self._slip()
        with self._services.saver.together():
            if self.under_way:
                self._save(self.record.round.abandon())
            record = self.record
            self._slips.append(record.round.position.before(slip + 1))
            played = record.round.taken_back_to(slip)
            self._tracked = self._services.new_round(self._tracked.owner, played, day=record.day)
            if played.position.steps:
                self._services.saver.save(self._tracked, self.record._replace(millis=self._millis))
        self._ending = None
        self._answer_shown = show_answer
        self._touched = True
        self._opened_on = self._services.now().date()
        self._mark_day()

    def show_answer(self) -> None:
        self._slip()
        self._answer_shown = True

    def give_up(self) -> None:
        if self.under_way:
            with suppress(RoundGoneError):  # Then it is no longer ours to give up.
                self._move(self.record.round.abandon())

    def pause(self, paused: bool) -> None:
        self._paused = paused and not self.record.round.over
        if paused:
            self.save_time()

    def save_time(self) -> None:
        if self.under_way and self._millis != self.record.millis:
            # If the round has moved on elsewhere, the next move is the moment to say so.
            with suppress(RoundGoneError):
                self._services.saver.save(self._tracked, self.record._replace(millis=self._millis))

    def refresh(self) -> None:
        record = self.record
        key = record.level.key
        scores = self._services.scores
        look_up = self._services.saver.look_up
        if record.level.is_puzzle:
            self._slips = look_up(lambda: scores.after_slips(record.player, key)) or self._slips
        if record.level.offers_prices:
            text = self._tracked.owner.notes.get(key, look_up(lambda: scores.notes(record.player, key)))
            self._notes = Notes.from_text(text or "", record.level.rules.numbers)
        self._look_up_standing()

    def _look_up_standing(self) -> None:
        """All that the end of a round can change."""
        record = self.record
        scores = self._services.scores
        look_up = self._services.saver.look_up
        if record.level.offers_ranking:
            self._best = look_up(lambda: scores.best(record.level.ruleset, record.player))
            first = look_up(lambda: scores.first_try(record))
            self._first_try = first if first and first.uid != record.uid else None
        if self._place in (Place.DAILY, Place.DAILY_NUMBER):
            self._dailies = look_up(lambda: scores.dailies(record.player)) or Dailies()
        if self._place is Place.DAILY:
            self._week = self._look_up_week()
        if record.round.over:
            self._ending = Ending(
                record,
                self._ending.review if self._ending else review(record.round),
                look_up(lambda: scores.rank(record)),
                self._first_try if self._is_practice else None,
                look_up(lambda: scores.tries_like(record)),
                record.tries is not None and self._is_chapter_solved(),
            )

    def _is_chapter_solved(self) -> bool:
        keys = [level.key for level in self.record.level.built_in()]
        if self.record.level.key not in keys:
            return False
        found = (
            self._services.saver.look_up(lambda: self._services.scores.tries(self.record.player, keys)) or {}
        )
        return sum(tries.solved for tries in found.values()) == len(keys)

    def _look_up_week(self) -> Week:
        record, scores = self.record, self._services.scores
        look_up = self._services.saver.look_up
        today = self._services.now().date()
        shown = record.day or today
        days = tuple(shown + timedelta(weekday - shown.weekday()) for weekday in range(7))
        another = self._tracked.owner.profile.another
        tries = look_up(lambda: scores.tries(record.player, [*days, another])) or {}
        is_known = look_up(lambda: scores.any_solved(record.player, record.level.family))
        return Week(
            days, today, tries, "" if another in tries and tries[another].solved else another, not is_known
        )

    def _mark_day(self) -> None:
        """A try that ends unsolved changes nothing in the week but its own day."""
        record = self.record
        if self._week and (
            tries := self._services.saver.look_up(lambda: self._services.scores.tries_like(record))
        ):
            self._week = self._week._replace(
                tries={**self._week.tries, record.day or record.level.key: tries}
            )

    def _slip(self) -> int:
        self._require_unpaused()
        slip = self.record.level.slip_in(self.record.round.position)
        if slip is None:
            raise InputError("You have made no slip.")
        return slip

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
        if self._answer_shown and played.level.slip_in(self.record.round.position) is None:
            self._answer_shown = False  # It was for this move alone.
        if played.position.found and self._notes != Notes():
            self._tracked.owner.notes[played.level.key] = ""  # It is saved with the move.
            self._notes = Notes()
        if judged := self._save(played):
            self._ending = Ending(self.record, judged)
            if played.level.is_puzzle and not played.position.found:
                self._mark_day()
            else:
                self._look_up_standing()

    def _save(self, played: Round) -> Review | None:
        """Returns its review, if it has ended."""
        record = self.record._replace(round=played, millis=self._millis)
        if not self.under_way:  # A round begins at its first guess, however long it has stood open.
            record = record._replace(started_at=self._services.now())
        judged = review(played) if played.over else None
        if judged:
            record = record._replace(skill=float(judged.skill), ended_on=self._services.now().date())
        self._services.saver.save(self._tracked, record)
        return judged
