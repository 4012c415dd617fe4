"""One player's places, each with one thing in play, and which of them is on show."""

from contextlib import suppress
from datetime import date

from guessgame.model import codes
from guessgame.model.daily import daily_puzzle, fresh_puzzle
from guessgame.model.levels import CUSTOM, FIRST_STEPS, LEVELS, Level, Place, family_of, level_of
from guessgame.model.puzzles import PUZZLES, following
from guessgame.model.requests import (
    ForCode,
    ForDay,
    ForGrade,
    ForLevel,
    ForPuzzle,
    ForReverse,
    ForTask,
    Request,
    TaskItem,
)
from guessgame.model.round import Round
from guessgame.play.book import OpenBook
from guessgame.play.in_play import InPlay
from guessgame.play.reverse import ReverseInPlay
from guessgame.play.round_in_play import RoundInPlay, Services
from guessgame.play.saver import TrackedPlayer, TrackedRound
from guessgame.play.snapshot import Snapshot
from guessgame.play.task import PlayersTask, item_in
from guessgame.store import Profile, PuzzleId, Record, Settings, Tries, options

_PUZZLE_PLACES = (Place.PUZZLES, Place.DAILY)


class Player:
    def __init__(self, profile: Profile, services: Services, settings: Settings) -> None:
        self.tracked = TrackedPlayer(profile)
        self.place = Place.PLAY
        self.places: dict[Place, InPlay] = {}
        self._services = services
        self._settings = settings
        self._scores = services.scores
        self._look_up = services.saver.look_up
        self._put(self._deal(self._usual_level), Place.PLAY)
        self.task = PlayersTask(self.tracked, services)

    @property
    def on_show(self) -> InPlay:
        return self.places[self.place]

    @property
    def profile(self) -> Profile:
        return self.tracked.profile

    @property
    def name(self) -> str:
        return self.profile.name

    def choose(self, **choices: object) -> None:
        """In one write, and in none if nothing has changed."""
        if changed := {key: value for key, value in choices.items() if getattr(self.profile, key) != value}:
            self._services.saver.save_player(self.tracked, **changed)

    @property
    def own_level(self) -> Level:
        return self.places[Place.PLAY].snapshot().level

    def snapshot(self) -> Snapshot:
        shown = self.on_show.snapshot()
        child = self.profile.child and self.place is Place.PLAY and shown.level in FIRST_STEPS
        return shown._replace(
            place=self.place,
            round_waits=self._round_waits,
            child=child,
            task=None if child else self.task.progress(shown),
        )

    def open(self, request: Request) -> None:
        """Go on where the player left off, unless something else is asked for."""
        if self.profile.child:
            wanted = (request.level if isinstance(request, ForLevel) else None) or self._usual_level
            request = ForLevel(wanted if wanted in FIRST_STEPS else FIRST_STEPS[0])
        waiting = self._look_up(lambda: self._scores.resuming(self.name)) or []
        resumed = [record for record in waiting if _allows(request, record)]
        for record in resumed:
            self._put(self.tracked.track(record), record.level.place)
        if request == ForLevel():
            self._return_to_last_place()
            self._return_to_task()
        elif isinstance(request, ForLevel | ForCode) and resumed:
            self.go_to(Place.PLAY)
        else:
            self.begin(request)

    def visit(self, place: Place) -> None:
        """Go to what waits in a place. Going to where one already is leads to the book, or to today."""
        self.task.refresh()
        waiting = self.places.get(place)
        again = place is self.place
        if place is Place.PUZZLES and (again or not waiting):
            self._open_book()
        elif place is Place.DAILY and (
            again or not waiting or (waiting.is_from_earlier_day and not waiting.under_way)
        ):
            self.begin(ForDay(self._today))
        elif place is Place.REVERSE and not (isinstance(waiting, ReverseInPlay) and waiting.is_searching):
            self.begin(ForReverse())
        else:
            self.places[place].refresh()
            self.go_to(place)

    def go_to(self, place: Place) -> None:
        self.on_show.save_time()
        self.place = place
        shown = self.on_show.snapshot()
        puzzle = str(shown.day or shown.level.key) if place in _PUZZLE_PLACES else ""
        self.choose(place=place.value, puzzle=puzzle)

    def resume(self, record: Record) -> None:
        is_days_puzzle = record.day and record.level.is_puzzle
        self._show(self.tracked.track(record), Place.DAILY if is_days_puzzle else record.level.place)

    def next_request(self) -> Request:
        """The same level again, the same or another puzzle, or after Daily Number the way back to Play."""
        now = self.snapshot()
        if now.task and (item := now.task.current) and (isinstance(item, ForCode) or now.position.found):
            return ForLevel() if now.task.is_finished else ForTask(now.task.items, after=item)
        if self.place not in _PUZZLE_PLACES:
            return ForReverse(now.level) if now.reverse else ForLevel(now.level)
        if (grade := now.level.grade) and (now.position.found or not now.position.steps):
            return ForGrade(now.day.isoweekday() if now.day else grade)
        if now.position.found:
            solved = frozenset(str(key) for key, tries in self._book_tries().items() if tries.solved)
            return ForPuzzle(following(now.level.key, solved))
        return self.repeat_request()

    def repeat_request(self) -> Request:
        """For the puzzle or the Daily Number on show, from its beginning."""
        now = self.snapshot()
        return ForDay(now.day, afresh=True) if now.day else ForPuzzle(now.level.key, afresh=True)

    def would_give_up(self, request: Request) -> bool:
        under_way = self.places[Place.PLAY].under_way
        if isinstance(request, ForTask):
            request = self._item_for(request)
            if request == item_in(self.places[Place.PLAY].snapshot()):
                return False
        in_play = isinstance(request, ForLevel | ForCode)
        return under_way and in_play and not self._asks_for_waiting_round(request)

    def begin(self, request: Request) -> None:
        self.task.move_on()
        self._open(request)

    def _open(self, request: Request) -> None:
        # Starting over, or asking for another like it, stays in the same place.
        here = self.place if self.place in _PUZZLE_PLACES else None
        match request:
            case ForTask(items):
                if (
                    len(items) > 1 or not self.profile.task
                ):  # A friend's code leaves the teacher's task alone.
                    self.task.set(items)
                self._begin_item(self._item_for(request))
            case ForReverse(wanted):
                self.on_show.save_time()
                self.places[Place.REVERSE] = ReverseInPlay(wanted or self.own_level)
                self.go_to(Place.REVERSE)
            case ForPuzzle(key, afresh) if self.is_todays(level_of(key)):
                self._open(ForDay(self._today, afresh))
            case ForPuzzle(key, False) if key == self.profile.another:
                self._begin_puzzle(level_of(key), Place.DAILY)
            case ForPuzzle(key, afresh):
                self._begin_puzzle(level_of(key), here if afresh and here else Place.PUZZLES, afresh=afresh)
            case ForDay(day, afresh):
                self._look_up(lambda: self._scores.give_day(self.name, daily_puzzle(day).key, day))
                self._begin_puzzle(daily_puzzle(day), Place.DAILY, day, afresh=afresh)
            case ForGrade(grade):
                level = fresh_puzzle(grade, self._services.dice)
                self.choose(another=level.key)
                self._begin_puzzle(level, here or Place.DAILY)
            case ForCode(typed):
                played, code = codes.decode(typed)
                self._show(self._services.new_round(self.tracked, played, code=code), Place.PLAY)
            case ForLevel() if self._asks_for_waiting_round(request):
                self.go_to(Place.PLAY)
            case ForLevel(wanted):
                self._begin_level(wanted or self._usual_level)

    def is_todays(self, level: Level) -> bool:
        return level.grade == self._today.isoweekday() and level == daily_puzzle(self._today)

    def replace_gone_round(self) -> None:
        if self.place is Place.DAILY_NUMBER:
            del self.places[self.place]
            self.place = Place.PLAY
        else:
            now = self.snapshot()
            self._show(self._deal(now.level, now.day), self.place)

    def follow_calendar(self) -> bool:
        """Move on to today, if midnight has passed while nothing was begun. True if it has."""
        shown = self.on_show
        if not (isinstance(shown, RoundInPlay) and shown.is_overtaken_by_midnight):
            return False
        self.begin(ForDay(self._today))
        return True

    def refresh(self) -> None:
        if self.profile.child and not self.snapshot().child:
            self.open(ForLevel())
        for in_play in self.places.values():
            in_play.refresh()
        self.task.refresh()

    @property
    def _usual_level(self) -> Level:
        return self._settings.level_for(self.profile, self.profile.level) or LEVELS["easy"]

    @property
    def _today(self) -> date:
        return self._services.now().date()

    @property
    def _round_waits(self) -> bool:
        return self.place is not Place.PLAY and self.places[Place.PLAY].under_way

    def _asks_for_waiting_round(self, request: Request) -> bool:
        return self._round_waits and request == ForLevel(self.own_level)

    def _return_to_last_place(self) -> None:
        last_place = self.profile.place
        place = Place.DAILY if last_place == Place.DAILY.value else Place.PUZZLES
        unfinished = None
        if (family := family_of(self.profile.puzzle)) and family.is_puzzle:
            unfinished = self._begun(level_of(self.profile.puzzle), None)
        elif day := _day_in(self.profile.puzzle):
            unfinished = self._begun(daily_puzzle(day), day)
        if unfinished:
            self._show(unfinished, place)
        elif last_place in (Place.DAILY.value, Place.PUZZLES.value, Place.BOOK.value):
            self.visit(place)

    def _item_for(self, request: ForTask) -> TaskItem:
        """A code that is under way comes first, since beginning another would give it up."""
        waiting = self.places[Place.PLAY]
        if waiting.under_way and (item := item_in(waiting.snapshot())) in set(request.items) - {
            request.after
        }:
            return item
        return self.task.item_for(request)

    def _begin_item(self, item: TaskItem) -> None:
        """A first try at a code goes on, where a new one would be only practice."""
        if isinstance(item, ForCode):
            like = self._services.new_round(self.tracked, codes.decode(item.code)[0], code=item.code).record
            first = self._services.saver.find(
                self.tracked, lambda: self._scores.first_try(like), lambda each: each.code == item.code
            )
            if first and not (first.record.round.over or first.record.passed_over):
                self.on_show.save_time()
                self._show(first, Place.PLAY)
                return
        self._open(item)

    def _return_to_task(self) -> None:
        """Between two items, a start goes on with the next."""
        now = self.snapshot()
        if now.task and now.task.is_finished:
            self.task.set(())
        elif now.task and not (now.task.current or now.round_waits or self.on_show.under_way):
            self.begin(ForTask(now.task.items))

    def _begun(self, level: Level, day: date | None) -> TrackedRound | None:
        """A puzzle that has only notes, or only slips that were taken back, is begun too."""
        if unfinished := self._unfinished_try(level, day):
            return unfinished
        tries = self._look_up(lambda: self._scores.tries(self.name, [level.key]).get(level.key))
        is_begun = (tries and not tries.solved) or self._look_up(
            lambda: self._scores.notes(self.name, level.key)
        )
        return self._deal(level, day) if is_begun else None

    def _book_tries(self) -> dict[PuzzleId, Tries]:
        return self._look_up(lambda: self._scores.tries(self.name, PUZZLES)) or {}

    def _open_book(self) -> None:
        """A try that is under way goes on when its puzzle is chosen again."""
        self.on_show.save_time()
        left = self.places.get(Place.PUZZLES)
        self.places[Place.BOOK] = OpenBook(self._book_tries, left.snapshot().level.key if left else "")
        self.go_to(Place.BOOK)
        self.places.pop(Place.PUZZLES, None)

    def _begin_level(self, level: Level) -> None:
        with self._services.saver.together():
            self.choose(level=level.key)
            if level.key == CUSTOM:
                self.choose(custom=" ".join(map(str, level.rules[:3])))
                self._settings[options.CUSTOM_RULES] = list(level.rules[:3])
            self._show(self._deal(level), Place.PLAY)

    def _begin_puzzle(
        self, level: Level, place: Place, day: date | None = None, *, afresh: bool = False
    ) -> None:
        if afresh and place is self.place:
            self.on_show.give_up()
        self.on_show.save_time()  # The try on show may be the one that is now looked up.
        earlier = None if afresh else self._unfinished_try(level, day) or self._winning_try(day)
        self._show(earlier or self._deal(level, day), place)

    def _unfinished_try(self, level: Level, day: date | None) -> TrackedRound | None:
        def fits(record: Record) -> bool:
            return (record.level, record.day) == (level, day) and not record.round.over

        found = self._services.saver.find(
            self.tracked, lambda: self._scores.unfinished_try(self.name, level.key, day), fits
        )
        return found if found and not found.record.round.over else None

    def _winning_try(self, day: date | None) -> TrackedRound | None:
        """A day that is solved opens on its result."""

        def stored() -> Record | None:
            tries = self._scores.tries(self.name, [day]).get(day) if day else None
            return self._scores.round(tries.uid) if tries and tries.solved else None

        record = self._look_up(stored)
        return self.tracked.track(record) if record and record.day == day else None

    def _deal(self, level: Level, day: date | None = None) -> TrackedRound:
        return self._services.new_round(self.tracked, Round.deal(level, self._services.dice), day=day)

    def _put(self, tracked: TrackedRound, place: Place) -> None:
        self.places[place] = RoundInPlay(tracked, self._services, place)

    def _show(self, tracked: TrackedRound, place: Place) -> None:
        self.on_show.save_time()
        self._put(tracked, place)
        self.go_to(place)


def _day_in(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None


def _allows(request: Request, unfinished: Record) -> bool:
    """Whether a start with that request can go on with that round."""
    match request:
        case ForLevel(level):
            return level in (None, unfinished.level)
        case ForCode(code):
            return code == unfinished.code
    return True
