"""The one door to play. It owns the mode in play, the player and the notices."""

import os
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from random import SystemRandom

from guessgame.model import codes
from guessgame.model.clues import Answer
from guessgame.model.daily import daily_round
from guessgame.model.entry import parse_name
from guessgame.model.levels import Level, daily_level, level_for
from guessgame.model.puzzles import PUZZLES, following
from guessgame.model.round import Dice, Round
from guessgame.play.puzzle import PuzzlePlay
from guessgame.play.reverse import ReversePlay
from guessgame.play.round import RoundPlay, World
from guessgame.play.saver import Saver, Slot
from guessgame.play.snapshot import News, Request, Snapshot, Upkeep
from guessgame.store import Record, RoundGoneError, Scores, Settings


def fresh_code(level: Level) -> str:
    dice = SystemRandom()
    return codes.encode(Round.draw(level.rules, dice), salt=dice.getrandbits(codes.SALT_BITS))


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
        clock: Callable[[], float] = time.monotonic,
        now: Callable[[], datetime] = local_now,
    ) -> None:
        self.folder, self.scores, self.settings = folder, Scores(folder), Settings(folder)
        self.settings.mend()
        self.player = self.settings.name
        self._saver = Saver(self.scores)
        self._world = World(self.scores, self._saver, dice or SystemRandom(), clock, now)
        self._holds: set[str] = set()
        self._round = RoundPlay(Slot(self._deal(self.settings.level)), self._world)
        self._other: ReversePlay | PuzzlePlay | None = None  # The player's own round waits for it.

    def snapshot(self) -> Snapshot:
        return (self._other or self._round).snapshot()

    @property
    def millis(self) -> int:
        return self._playing.stopwatch.millis

    @property
    def ticking(self) -> bool:
        return self._playing.stopwatch.running

    @property
    def under_way(self) -> bool:
        """Whether the player has begun a round or puzzle and not ended it."""
        return self._playing.under_way

    @property
    def own_level(self) -> Level:
        """The level of the player's round, even while it waits."""
        return self._round.record.level

    @property
    def upkeep(self) -> Upkeep:
        return Upkeep(self._saver.problem, self.scores.rescued_so_far)

    def take_news(self) -> list[News]:
        return [*self.settings.take_news(), *self.scores.take_news(), *self._saver.take_news()]

    def unfinished(self) -> Record | None:
        return self._saver.look_up(lambda: self.scores.newest_unfinished(self.player))

    def solved(self) -> frozenset[str]:
        return self._saver.look_up(lambda: self.scores.solved(self.player)) or frozenset()

    def open(self, request: Request) -> None:
        """Go on with the player's newest round if it is unfinished, unless another kind is asked for."""
        own = Request() if request.reverse or request.puzzle else request
        left_in = self.settings.text("puzzle") if request == Request() else ""
        newest = None if own.daily else self._saver.look_up(lambda: self.scores.newest(self.player))
        wanted = newest and own.level in (None, newest.level) and own.code in (None, newest.code)
        if newest and wanted and not newest.round.over:
            self.resume(newest)
        else:
            self.begin(own)
        if request.reverse:
            self.begin(request._replace(level=request.level or self.settings.level))
        elif request.puzzle or (left_in in PUZZLES and self._unfinished_try(left_in)):
            self.begin(Request(puzzle=request.puzzle or left_in))

    def resume(self, record: Record) -> None:
        slot = self._saver.slot_for(record)
        self._take_up(slot) if record.level.rules.has_secret else self._set_aside(
            PuzzlePlay(slot, self._world)
        )

    def next_request(self) -> Request:
        """The same level again. A daily puzzle is followed by the next, or by the usual level."""
        now = self.snapshot()
        if now.level.key in PUZZLES:
            key = following(now.level.key, self.solved()) if now.position.found else now.level.key
            return Request(puzzle=key, afresh=not now.position.found)
        if now.day:
            return Request(daily=now.day != self._world.now().date())
        return Request(now.level, reverse=now.reverse)

    def would_give_up(self, request: Request) -> bool:
        return self._round.under_way and not (
            request.reverse or request.puzzle or self._is_waiting_for(request)
        )

    def give_up(self) -> None:
        self._round.give_up()

    def begin(self, request: Request) -> None:
        """Any round under way stays unfinished, unless it has been given up."""
        if request.reverse:
            self._set_aside(ReversePlay(request.level or self.own_level))
        elif request.puzzle:
            self._begin_puzzle(request.puzzle, afresh=request.afresh)
        elif self._is_waiting_for(request):
            self.return_to_round()
        elif request.daily:
            self._begin_daily()
        elif request.code:
            played, code = codes.decode(request.code)
            self._take_up(Slot(self._deal(level_for(played.rules), played)._replace(code=code)))
        else:
            level = request.level or self.settings.level
            self.settings.remember_level(level)
            self._take_up(Slot(self._deal(level)))

    def return_to_round(self) -> None:
        self._set_aside(None)

    def follow_calendar(self) -> bool:
        """Swap a daily puzzle that midnight has passed by, if it has not been begun. True if swapped."""
        now = self.snapshot()
        stale = now.day is not None and not now.position.steps and not self._on_todays_puzzle
        if stale:
            self._begin_daily()
        return stale

    def touch(self) -> None:
        """The player has begun to play."""
        self._playing.touch()

    def guess(self, text: str) -> None:
        self._move(lambda: self._playing.guess(text))

    def hint(self) -> None:
        self._move(self._playing.hint)

    def answer(self, answer: Answer) -> None:
        if isinstance(self._other, ReversePlay):
            self._other.answer(answer)

    def undo(self) -> None:
        if isinstance(self._other, ReversePlay):
            self._other.undo()

    def pause(self, paused: bool) -> None:
        self._playing.pause(paused)

    def hold(self, reason: str, held: bool) -> None:
        """Stop the clock for as long as there is any reason to."""
        (self._holds.add if held else self._holds.discard)(reason)
        self._settle_clock()

    def rename(self, text: str, *, claim: bool = False) -> None:
        """Change the name, also on a round under way. An ended round keeps its own unless claimed."""
        self.player = parse_name(text)
        self.settings.remember(name=self.player)
        if claim or not self._playing.record.round.over:
            self._move(lambda: self._playing.rename(self.player))

    def refresh(self) -> None:
        """The scores may have changed."""
        self._round.refresh()

    def close(self) -> bool:
        """False if moves that could not be saved are lost."""
        for play in {self._round, self._playing}:
            play.save_time()
        return self._saver.close()

    @property
    def _on_todays_puzzle(self) -> bool:
        record = self._round.record
        return record.day == self._world.now().date() and not record.round.over

    @property
    def _playing(self) -> RoundPlay:
        return self._other if isinstance(self._other, PuzzlePlay) else self._round

    def _is_waiting_for(self, request: Request) -> bool:
        """Whether the player's own round is the very thing asked for."""
        if request.daily:
            return self._on_todays_puzzle
        return self._other is not None and self._round.under_way and request.level == self.own_level

    def _unfinished_try(self, key: str) -> Slot | None:
        newest = self._saver.look_up(lambda: self.scores.newest_try(self.player, key))
        slot = self._saver.slot_for(newest) if newest else None
        return slot if slot and not slot.record.round.over else None

    def _begin_puzzle(self, key: str, *, afresh: bool) -> None:
        if afresh and isinstance(self._other, PuzzlePlay):
            self._other.give_up()
        self._playing.save_time()
        rules = PUZZLES[key].rules
        slot = None if afresh else self._unfinished_try(key)
        fresh = self._deal(PUZZLES[key], Round.start(rules, rules.low))  # Any number fits no answers.
        self._set_aside(PuzzlePlay(slot or Slot(fresh), self._world))

    def _begin_daily(self) -> None:
        """Begin today's puzzle, or go on with the first try if that is unfinished."""
        day = self._world.now().date()
        played = daily_round(day)
        fresh = self._deal(daily_level(played.rules), played)._replace(day=day)
        first = self._saver.look_up(lambda: self.scores.first_try(fresh))
        slot = self._saver.slot_for(first) if first else None
        self._take_up(slot if slot and not slot.record.round.over else Slot(fresh))

    def _deal(self, level: Level, played: Round | None = None) -> Record:
        played = played or Round.draw(level.rules, self._world.dice)
        return Record(os.urandom(8).hex(), self.player, level, played, self._world.now())

    def _take_up(self, slot: Slot) -> None:
        self._round = RoundPlay(slot, self._world)
        self.return_to_round()

    def _set_aside(self, other: ReversePlay | PuzzlePlay | None) -> None:
        if isinstance(self._other, PuzzlePlay) and not isinstance(other, PuzzlePlay):
            self._other.save_time()
        self._other = other
        self._settle_clock()
        puzzle = other.record.level.key if isinstance(other, PuzzlePlay) else ""
        if puzzle != self.settings.text("puzzle"):
            self.settings.remember(puzzle=puzzle)

    def _settle_clock(self) -> None:
        self._round.stopwatch.hold("waiting", self._other is not None)
        self._playing.stopwatch.hold("away", bool(self._holds))

    def _move(self, move: Callable[[], None]) -> None:
        try:
            move()
        except RoundGoneError:
            record = self._playing.record
            if record.level.key in PUZZLES:
                self._begin_puzzle(record.level.key, afresh=True)
            else:
                self._take_up(Slot(self._deal(self.settings.level if record.day else record.level)))
            raise
