"""One player's place at the game: their own round, and whatever they have set it aside for."""

import os
from datetime import date

from guessgame.model import codes
from guessgame.model.daily import daily_round
from guessgame.model.levels import Level, daily_level, level_for
from guessgame.model.puzzles import PUZZLES, following
from guessgame.model.round import Round
from guessgame.play.reverse import ReversePlay
from guessgame.play.round import RoundPlay, World
from guessgame.play.saver import Slot
from guessgame.play.snapshot import Request, Snapshot
from guessgame.store import Record, Settings


class Seat:
    def __init__(self, player: str, world: World, settings: Settings) -> None:
        self.player, self._world, self._settings = player, world, settings
        self._scores, self._look_up = world.scores, world.saver.look_up
        self._held = False
        self.round = RoundPlay(Slot(self._deal(settings.level)), world)
        # A puzzle, the reverse game or the daily puzzle's result. The player's own round waits for it.
        self.other: ReversePlay | RoundPlay | None = None

    @property
    def playing(self) -> RoundPlay:
        return self.other if isinstance(self.other, RoundPlay) else self.round

    def snapshot(self) -> Snapshot:
        return (
            (self.other or self.round)
            .snapshot()
            ._replace(round_waits=bool(self.other) and self.round.under_way)
        )

    def solved(self) -> frozenset[str]:
        return self._look_up(lambda: self._scores.solved(self.player)) or frozenset()

    def open(self, request: Request) -> None:
        """Go on with the newest round if it is unfinished, unless another kind is asked for."""
        own = Request() if request.reverse or request.puzzle else request
        left_in = self._settings.text("puzzle") if request == Request() else ""
        newest = None if own.daily else self._look_up(lambda: self._scores.newest(self.player))
        wanted = newest and own.level in (None, newest.level) and own.code in (None, newest.code)
        if newest and wanted and not newest.round.over:
            self.resume(newest)
        elif own == Request():
            self.set_aside_for(None)  # The round that a new seat is dealt will do.
        else:
            self.begin(own)
        if request.reverse:
            self.begin(request._replace(level=request.level or self._settings.level))
        elif request.puzzle or (left_in in PUZZLES and self._unfinished_try(left_in)):
            self.begin(Request(puzzle=request.puzzle or left_in))

    def resume(self, record: Record) -> None:
        slot = self._world.saver.slot_for(record)
        self._take_up(slot) if not record.level.offers_coaching else self.set_aside_for(
            RoundPlay(slot, self._world)
        )

    def next_request(self) -> Request:
        """The same level again, the same or the next puzzle, or after a daily puzzle the usual level."""
        now = self.snapshot()
        if now.level.key in PUZZLES:
            key = following(now.level.key, self.solved()) if now.position.found else now.level.key
            return Request(puzzle=key, afresh=not now.position.found)
        if now.day:
            return (
                Request(self.round.record.level) if now.round_waits else Request(daily=now.day != self._today)
            )
        return Request(now.level, reverse=now.reverse)

    def would_give_up(self, request: Request) -> bool:
        if not self.round.under_way or request.reverse or request.puzzle or self._is_waiting_for(request):
            return False
        return not (request.daily and not request.afresh and self._daily_slot().record.round.over)

    def begin(self, request: Request) -> None:
        if request.reverse:
            self.set_aside_for(ReversePlay(request.level or self.round.record.level))
        elif request.puzzle:
            self._begin_puzzle(request.puzzle, afresh=request.afresh)
        elif self._is_waiting_for(request):
            self.set_aside_for(None)
        elif request.daily:
            self._begin_daily(practise=request.afresh)
        elif request.code:
            played, code = codes.decode(request.code)
            self._take_up(Slot(self._deal(level_for(played.rules), played)._replace(code=code)))
        else:
            level = request.level or self._settings.level
            self._settings.remember_level(level)
            self._take_up(Slot(self._deal(level)))

    def replace_gone_round(self) -> None:
        record = self.playing.record
        if record.level.key in PUZZLES:
            self._begin_puzzle(record.level.key, afresh=True)
        else:
            self._take_up(Slot(self._deal(self._settings.level if record.day else record.level)))

    def follow_calendar(self) -> bool:
        """Swap a daily puzzle that midnight has passed by, if it has not been begun. True if swapped."""
        now = self.snapshot()
        stale = now.day not in (None, self._today) and not now.position.steps
        if stale:
            self._begin_daily(practise=False)
        return stale

    def set_aside_for(self, other: ReversePlay | RoundPlay | None) -> None:
        if isinstance(self.other, RoundPlay):
            self.other.save_time()
        self.other = other
        self.hold(self._held)
        puzzle = (
            other.record.level.key
            if isinstance(other, RoundPlay) and other.record.level.offers_coaching
            else ""
        )
        if puzzle != self._settings.text("puzzle"):
            self._settings.remember(puzzle=puzzle)

    def hold(self, held: bool) -> None:
        self._held = held
        self.round.stopwatch.hold("away", held or self.other is not None)
        self.playing.stopwatch.hold("away", held or isinstance(self.other, ReversePlay))

    def save_time(self) -> None:
        for play in {self.round, self.playing}:
            play.save_time()

    def refresh(self) -> None:
        for play in {self.round, self.playing}:
            play.refresh()

    def note_rename(self, player: str) -> None:
        self.player = player
        for play in {self.round, self.playing}:
            play.note_rename(player)

    @property
    def _today(self) -> date:
        return self._world.now().date()

    def _is_waiting_for(self, request: Request) -> bool:
        """Whether the player's own round is the very thing asked for."""
        record = self.round.record
        if request.daily:
            return record.day == self._today and self.round.under_way
        return self.other is not None and self.round.under_way and request.level == record.level

    def _unfinished_try(self, key: str) -> Slot | None:
        def unfinished() -> Record | None:
            newest = self._scores.newest_try(self.player, key)
            return newest if newest and not newest.round.over else None

        def fits(record: Record) -> bool:
            return (record.player, record.level.key, record.round.over) == (self.player, key, False)

        slot = self._world.saver.find(unfinished, fits)
        return slot if slot and not slot.record.round.over else None

    def _begin_puzzle(self, key: str, *, afresh: bool) -> None:
        if isinstance(self.other, RoundPlay):
            self.other.give_up() if afresh else self.other.save_time()
        slot = None if afresh else self._unfinished_try(key)
        fresh = self._deal(PUZZLES[key])
        self.set_aside_for(RoundPlay(slot or Slot(fresh), self._world))

    def _fresh_daily(self) -> Record:
        played = daily_round(day := self._today)
        return self._deal(daily_level(played.rules), played)._replace(day=day)

    def _daily_slot(self) -> Slot:
        """The first try at today's puzzle, begun or not."""
        fresh = self._fresh_daily()
        first = self._world.saver.find(
            lambda: self._scores.first_try(fresh),
            lambda record: (record.player, record.day) == (self.player, fresh.day),
        )
        return first or Slot(fresh)

    def _begin_daily(self, *, practise: bool) -> None:
        """The first try has to end before there can be practice."""
        slot = self._daily_slot()
        if not slot.record.round.over:
            self._take_up(slot)
        elif practise:
            self._take_up(Slot(self._fresh_daily()))
        else:
            self.set_aside_for(RoundPlay(slot, self._world))

    def _deal(self, level: Level, played: Round | None = None) -> Record:
        played = played or Round.deal(level, self._world.dice)
        return Record(os.urandom(8).hex(), self.player, played, self._world.now())

    def _take_up(self, slot: Slot) -> None:
        self.round = RoundPlay(slot, self._world)
        self.set_aside_for(None)
