"""One player's places, each with one thing in play, and which of them is on show."""

import os
from datetime import date

from guessgame.model import codes
from guessgame.model.daily import daily_round
from guessgame.model.levels import Level, Place
from guessgame.model.puzzles import PUZZLES, following
from guessgame.model.round import Round
from guessgame.play.in_play import InPlay
from guessgame.play.reverse import ReverseInPlay
from guessgame.play.round_in_play import RoundInPlay, Services
from guessgame.play.saver import TrackedRound
from guessgame.play.snapshot import Request, Snapshot
from guessgame.store import Record, Settings, options


class Player:
    def __init__(self, name: str, services: Services, settings: Settings) -> None:
        self.name = name
        self.place = Place.PLAY
        self._services = services
        self._settings = settings
        self._scores = services.scores
        self._look_up = services.saver.look_up
        self.places: dict[Place, InPlay] = {Place.PLAY: RoundInPlay(self._deal(settings.level), services)}

    @property
    def on_show(self) -> InPlay:
        return self.places[self.place]

    @property
    def own_level(self) -> Level:
        return self.places[Place.PLAY].snapshot().level

    def snapshot(self) -> Snapshot:
        return self.on_show.snapshot()._replace(round_waits=self._round_waits)

    def solved(self) -> frozenset[str]:
        return self._look_up(lambda: self._scores.solved(self.name)) or frozenset()

    def open(self, request: Request) -> None:
        """Go on where the player left off, unless something else is asked for."""
        left_in_puzzle = self._settings[options.PUZZLE]
        waiting = self._look_up(lambda: self._scores.resuming(self.name)) or []
        resumed = [record for record in waiting if _allows(request, record)]
        for record in resumed:
            self.resume(record)
        if request == Request():
            if left_in_puzzle in PUZZLES and self._unfinished_try(left_in_puzzle):
                self.begin(Request(puzzle=left_in_puzzle))
        elif request.place is not Place.PLAY or not resumed:
            self.begin(request)

    def go_to(self, place: Place) -> None:
        self.on_show.save_time()
        self.place = place
        self._settings[options.PUZZLE] = self.on_show.snapshot().level.key if place is Place.PUZZLES else ""

    def resume(self, record: Record) -> None:
        self._show(self._services.saver.track(record))

    def next_request(self) -> Request:
        """The same level again, the same or the next puzzle, or after the daily the way back to Play."""
        now = self.snapshot()
        if self.place is Place.PUZZLES:
            key = following(now.level.key, self.solved()) if now.position.found else now.level.key
            return Request(puzzle=key, afresh=not now.position.found)
        if self.place is Place.DAILY_NUMBER:
            return Request(self.own_level) if now.round_waits else Request(daily=now.day != self._today)
        return Request(now.level, reverse=now.reverse)

    def would_give_up(self, request: Request) -> bool:
        under_way = self.places[Place.PLAY].under_way
        return under_way and request.place is Place.PLAY and not self._asks_for_waiting_round(request)

    def begin(self, request: Request) -> None:
        if request.reverse:
            self.places[Place.REVERSE] = ReverseInPlay(request.level or self.own_level)
            self.go_to(Place.REVERSE)
        elif request.puzzle:
            self._begin_puzzle(request.puzzle, afresh=request.afresh)
        elif request.daily:
            self._begin_daily(practise=request.afresh)
        elif self._asks_for_waiting_round(request):
            self.go_to(Place.PLAY)
        elif request.code:
            played, code = codes.decode(request.code)
            self._show(self._track_new(played, code=code))
        else:
            level = request.level or self._settings.level
            self._settings.remember_level(level)
            self._show(self._deal(level))

    def replace_gone_round(self) -> None:
        if self.place is Place.DAILY_NUMBER:
            del self.places[self.place]
            self.place = Place.PLAY
        else:
            self._show(self._deal(self.snapshot().level))

    def follow_calendar(self) -> bool:
        """Swap a daily puzzle that midnight has passed by, if it has not been begun. True if swapped."""
        now = self.snapshot()
        stale = now.day not in (None, self._today) and not now.position.steps
        if stale:
            self._begin_daily(practise=False)
        return stale

    def refresh(self) -> None:
        for in_play in self.places.values():
            in_play.refresh()

    def note_rename(self, name: str) -> None:
        self.name = name
        for in_play in self.places.values():
            in_play.note_rename(name)

    @property
    def _today(self) -> date:
        return self._services.now().date()

    @property
    def _round_waits(self) -> bool:
        return self.place is not Place.PLAY and self.places[Place.PLAY].under_way

    def _asks_for_waiting_round(self, request: Request) -> bool:
        return self._round_waits and request.level == self.own_level

    def _unfinished_try(self, key: str) -> TrackedRound | None:
        def fits(record: Record) -> bool:
            return (record.player, record.level.key, record.round.over) == (self.name, key, False)

        found = self._services.saver.find(lambda: self._scores.unfinished_try(self.name, key), fits)
        return found if found and not found.record.round.over else None

    def _begin_puzzle(self, key: str, *, afresh: bool) -> None:
        if afresh and self.place is Place.PUZZLES:
            self.on_show.give_up()
        self.on_show.save_time()  # The try on show may be the one that is now looked up.
        unfinished = None if afresh else self._unfinished_try(key)
        self._show(unfinished or self._deal(PUZZLES[key]))

    def _begin_daily(self, *, practise: bool) -> None:
        """The first try has to end before there can be practice."""
        today = self._today
        begun = self.places.get(Place.DAILY_NUMBER)
        if begun and begun.under_way and begun.snapshot().day == today:
            self.go_to(Place.DAILY_NUMBER)
            return
        fresh = self._track_new(daily_round(today), day=today)
        first = self._services.saver.find(
            lambda: self._scores.first_try(fresh.record),
            lambda record: (record.player, record.day) == (self.name, today),
        )
        self._show(fresh if not first or (practise and first.record.round.over) else first)

    def _deal(self, level: Level) -> TrackedRound:
        return self._track_new(Round.deal(level, self._services.dice))

    def _track_new(self, played: Round, code: str | None = None, day: date | None = None) -> TrackedRound:
        return TrackedRound(
            Record(os.urandom(8).hex(), self.name, played, self._services.now(), 0, code, day)
        )

    def _show(self, tracked: TrackedRound) -> None:
        """Put a round in its place, and go there."""
        self.on_show.save_time()
        place = tracked.record.level.place
        self.places[place] = RoundInPlay(tracked, self._services)
        self.go_to(place)


def _allows(request: Request, unfinished: Record) -> bool:
    """Whether a start with that request can go on with that round."""
    if request.place is not Place.PLAY:
        return True
    return request.level in (None, unfinished.level) and request.code in (None, unfinished.code)
