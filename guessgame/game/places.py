"""One player's places, each with one thing in play, and which of them is on show.

There is one rule: asking for something goes on with it. A level, a code, a puzzle and a day each keep their
open try in the score file, so going elsewhere never costs anything.
"""

import copy
from contextlib import suppress
from datetime import date, datetime
from typing import Any

from guessgame.game import in_play
from guessgame.game.in_play import InPlay
from guessgame.game.snapshot import Place, Snapshot, TaskProgress
from guessgame.game.together import Lineup, are_all_here, seats_of
from guessgame.model import codes, reverse
from guessgame.model.daily import daily_puzzle, fresh_puzzle
from guessgame.model.families.base import Dice
from guessgame.model.levels import FIRST_STEPS, LEVELS, Level, level_of
from guessgame.model.match import Match
from guessgame.model.refusal import InputError
from guessgame.model.requests import (
    ForCode,
    ForDay,
    ForGrade,
    ForLevel,
    ForNewGame,
    ForNextItem,
    ForPuzzle,
    ForReverse,
    ForTask,
    Request,
)
from guessgame.model.round import Round
from guessgame.store import players, puzzles, rounds, scores, tasks
from guessgame.store.matches import GUEST, SeatedMatch, Seating
from guessgame.store.players import Player
from guessgame.store.records import Record
from guessgame.store.schema import Connection
from guessgame.store.trouble import PlayerGoneError, RoundMovedError

_PUZZLE_PLACES = (Place.PUZZLES, Place.DAILY)


class Places:
    """A command works on a copy, which takes the original's place only once its changes are on the disk."""

    def __init__(self, db: Connection, player: Player, dice: Dice, now: datetime) -> None:
        self.db = db
        self.player = player
        self.dice = dice
        self.now = now
        self.place = Place.PLAY
        self.held: dict[Place, InPlay] = {}
        self.task: TaskProgress | None = None
        # These two belong to the computer. The game hands them in before a command, and keeps them after it.
        self.seated_match: SeatedMatch | None = None
        self.last_seating: Seating | None = None
        self._look_up_task()
        code = tasks.item_called(player.code)
        is_offered = isinstance(code, ForCode) and (not player.child or is_for_child(code))
        waiting = isinstance(code, ForCode) and is_offered and rounds.open_try(db, self._deal_code(code))
        self._hold(waiting or self._deal(self.usual_level), Place.PLAY)

    def copy(self, db: Connection, now: datetime) -> "Places":
        """With the player as they are now. After a merge, a round's own row says whose it is."""
        owners = (rounds.owner(db, record.uid) for record in self.stored_rounds)
        player = players.get(db, self.player.uid) or players.get(db, next(filter(None, owners), ""))
        if not player and self.player.uid == players.STAND_IN:
            namesake = players.called(db, self.player.name)  # Another program may have played as them.
            player = None if namesake and namesake.child else namesake
        if not player:
            raise PlayerGoneError
        places = copy.copy(self)
        places.db, places.now, places.player, places.held = db, now, player, dict(self.held)
        return places

    # What is in play

    @property
    def on_show(self) -> InPlay:
        return self.held[self.place]

    @on_show.setter
    def on_show(self, changed: InPlay) -> None:
        self.held[self.place] = changed

    @property
    def stored_rounds(self) -> list[Record]:
        return [each.record for each in self.held.values() if each.record and each.record.has_moves]

    @property
    def usual_level(self) -> Level:
        level = self.player.level_called(self.player.level) or LEVELS["easy"]
        return FIRST_STEPS[0] if self.player.child and level not in FIRST_STEPS else level

    def snapshot(self) -> Snapshot:
        shown = self.on_show.snapshot
        is_own_board = self.player.child and self.place is Place.PLAY and shown.level in FIRST_STEPS
        child = is_own_board or any(seat.is_child for seat in shown.seats)
        return shown._replace(
            child=child,
            shows_time=self.player.stopwatch,
            task=self.task.beside(shown) if self.task and not child else None,
        )

    def next_request(self) -> Request:
        """The next item of the task, the same level again, or the same or another puzzle."""
        now = self.snapshot()
        if now.task and (item := now.task.current) and (isinstance(item, ForCode) or now.position.found):
            if not now.task.is_finished:
                return ForNextItem(after=item)
            return ForNewGame(self.usual_level) if self.place is Place.PLAY else ForLevel()
        if self.place not in _PUZZLE_PLACES:
            return ForReverse(now.level) if now.reverse else ForNewGame(now.level)
        if (grade := now.level.grade) and (now.position.found or not now.position.steps):
            return ForGrade(now.day.isoweekday() if now.day else grade, afresh=False)
        return ForPuzzle(now.ending.next_key) if now.ending and now.ending.next_key else self.repeat_request()

    def repeat_request(self) -> Request:
        """For the puzzle on show, from its beginning."""
        now = self.on_show.snapshot
        return ForDay(now.day, afresh=True) if now.day else ForPuzzle(now.level.key, afresh=True)

    # Going somewhere

    def arrive(self, request: Request) -> None:
        """At a start: go on where the player left off, unless something else is asked for."""
        if self.player.child and not is_for_child(request):
            raise InputError(
                "{name} cannot read yet, and can play only Ten, Twenty and Easy. "
                "To play this, choose another player with Ctrl+J.",
                name=self.player.name,
            )
        if request != ForLevel():
            self.begin(request)
        elif self.player.child:
            self.visit(Place.PLAY)
        else:
            self._return_to_last_place()
            self._return_to_task()

    def begin(self, request: Request) -> None:
        """Beginning something else is also the end of a task that is finished."""
        self._look_up_task()
        if self.task and self.task.is_finished:
            self.leave_task()
        self._open(request)

    def resume(self, record: Record) -> None:
        self._show(record, Place.PUZZLES if record.level.is_puzzle else Place.PLAY)

    def visit(self, place: Place) -> None:
        """Go to what waits in a place. Going to where one already is leads to its first page, or to today."""
        self._look_up_task()
        waiting = None if place is self.place else self.held.get(place)
        if place is Place.PUZZLES and not waiting:
            left = self.held.get(Place.PUZZLES)
            self._go_to(in_play.of_book(self.db, self.player, left.snapshot.level.key if left else ""))
            self.held.pop(Place.PUZZLES, None)
        elif place is Place.DAILY and not (
            waiting and (waiting.opened_on == self._today or waiting.is_under_way)
        ):
            self.begin(ForDay(self._today))
        elif place is Place.TOGETHER:
            self._visit_together()
        elif place is Place.REVERSE and not (waiting and _is_searching(waiting)):
            self.begin(ForReverse())
        else:
            self._go_to(self._looked_up(self.held[place]))

    def refresh(self) -> None:
        """The scores may have changed."""
        self._look_up_task()
        if self.place is Place.MATCH:
            self.go_on_with_match()
        elif self.place is Place.TOGETHER:
            self.on_show = self._first_page_of_together()
        else:
            self.on_show = self._looked_up(self.on_show)
        if self.player.child and not self.snapshot().child:
            self._open(ForLevel())

    # Together

    def begin_match(self, seating: Seating) -> None:
        """Begin a new match in the place of any other."""
        first, second = map(self._own_uid, seating.uids)
        self.seated_match = SeatedMatch(
            (first, second), self._own_uid(self.player.uid), Match(seating.levels)
        )
        self.go_on_with_match()

    def go_on_with_match(self) -> None:
        self._go_to(self._match_in_play() or self._first_page_of_together())

    def leave_match(self) -> None:
        """Go to the first page of Together, where the match waits."""
        self._go_to(self._first_page_of_together())

    def end_match(self) -> None:
        self.seated_match = None
        self.leave_match()

    def _visit_together(self) -> None:
        """Go back to a match that has been on show, or else to the first page."""
        match = self._match_in_play() if Place.MATCH in self.held else None
        is_there_already = self.place in (Place.MATCH, Place.REVERSE)
        # A child's match has no menus, so it must not stand in the way of the first page.
        has_child = match is not None and any(seat.is_child for seat in match.snapshot.seats)
        if match and not is_there_already and not has_child:
            self._go_to(match)
        else:
            self._go_to(self._first_page_of_together())

    def _match_in_play(self) -> InPlay | None:
        """The match, with its players as they are now. None if there is none, or if one of them has gone."""
        everyone = players.everyone(self.db)
        if self.seated_match and not are_all_here(self.seated_match.uids, everyone):
            self.seated_match = None
        if not self.seated_match:
            return None
        return in_play.of_match(self.seated_match.match, seats_of(self.seated_match.uids, everyone))

    def _first_page_of_together(self) -> InPlay:
        everyone = players.everyone(self.db)
        at = [each.uid for each in everyone].index(self.player.uid)
        open_seating = self.seated_match.seating if self._match_in_play() and self.seated_match else None
        return in_play.of_lineup(Lineup((*everyone[at:], *everyone[:at]), self.last_seating, open_seating))

    def _own_uid(self, uid: str) -> str:
        """The uid itself, except that the stand-in now gets one that lasts."""
        if uid != players.STAND_IN:
            return uid
        if self.player.uid == players.STAND_IN:
            self.player = players.with_own_uid(self.db, self.player)
            return self.player.uid
        stand_in = players.get(self.db, uid)
        return players.with_own_uid(self.db, stand_in).uid if stand_in else GUEST

    # Changing the player

    def choose(self, /, **choices: Any) -> None:
        changed = {field: value for field, value in choices.items() if getattr(self.player, field) != value}
        self.db.update("players", self.player.uid, changed)
        self.player = self.player._replace(**changed)

    def leave_task(self) -> None:
        """Stop leading the player through their list. It can still be handed in."""
        self.choose(follows_task=False)
        self.task = None

    def _enter_task(self, task: tasks.Task) -> None:
        """Note a list or a lone item that the player has entered. The game leads them through a list."""
        self.player = players.with_own_uid(self.db, self.player)
        entered = tasks.entered_by(self.player)
        if task not in entered:  # Or one from format 4, which has no time, would be dated after its tries.
            tasks.note_given(self.db, self.player, task, self.now)
        self.choose(task=entered.with_task(task).to_text())
        if len(task) > 1:
            self.choose(follows_task=True)
        self._look_up_task()

    def _look_up_task(self) -> None:
        items = tasks.entered_by(self.player).latest_list if self.player.follows_task else ()
        self.task = self._progress_in(items) if items else None

    def _progress_in(self, task: tasks.Task) -> TaskProgress:
        return TaskProgress(task, scores.done(self.db, self.player.uid, task))

    # Moves

    def move(self, played: Round) -> None:
        self.on_show = in_play.moved(self.db, self.on_show, played, self.player, self.now)

    def give_up(self) -> None:
        if (record := self.on_show.record) and record.is_under_way:
            with suppress(RoundMovedError):  # Then it is no longer ours to give up.
                self.move(record.round.abandon())

    def save_time(self) -> None:
        """A puzzle's time goes on from try to try, and begins before any is stored."""
        now = self.on_show
        if now.is_unsolved_puzzle:
            puzzles.advance_clock(self.db, self.player.uid, now.snapshot.level.key, now.millis)
        if now.record and now.is_under_way and now.millis > now.record.millis:
            with suppress(RoundMovedError):  # The next move is the moment to say so.
                record = rounds.update(self.db, now.record._replace(millis=now.millis), now.record.round)
                self.on_show = now._replace(record=record)

    def _open(self, request: Request) -> None:
        # Starting over, or asking for another like it, stays in the same place.
        here = self.place if self.place in _PUZZLE_PLACES else None
        match request:
            case ForTask(items):
                self._enter_task(items)
                self._open(self._progress_in(items).next_item() or items[0])
            case ForNextItem(after):
                following = self.task.next_item(after) if self.task else None
                self._open(following or ForLevel())
            case ForReverse(wanted):
                level = wanted or self.held[Place.PLAY].snapshot.level
                self._go_to(InPlay(Snapshot(level, level.start(), Place.REVERSE)))
            case ForPuzzle(key, afresh) if day := open_day_of(level_of(key), self._today):
                self._open(ForDay(day, afresh))
            case ForPuzzle(key, afresh):
                place = Place.DAILY if key == self.player.another else Place.PUZZLES
                self._open_puzzle(
                    self._deal(level_of(key)), here if afresh and here else place, afresh=afresh
                )
            case ForDay(day, afresh):
                record = self._deal(daily_puzzle(day), day)
                puzzles.give_day(self.db, record)
                tries = puzzles.tries_like(self.db, record)
                if tries and tries.solved and not (afresh or rounds.open_try(self.db, record)):
                    record = rounds.get(self.db, tries.uid) or record  # A solved day opens on its result.
                self._open_puzzle(record, Place.DAILY, afresh=afresh)
            case ForGrade(grade, afresh=False) if self._is_another_waiting(grade):
                self._show(self._deal(level_of(self.player.another)), Place.DAILY)
            case ForGrade(grade):
                level = fresh_puzzle(grade, self.dice)
                self.choose(another=level.key)
                self._show(self._deal(level), here or Place.DAILY)
            case ForCode():
                self._show(self._deal_code(request), Place.PLAY)
            case ForLevel(wanted, afresh):
                self._show(self._deal(wanted or self.usual_level), Place.PLAY, afresh=afresh)
                self.on_show = self.on_show._replace(replaces_open_rounds=afresh)
            case ForNewGame(level):
                self._show(self._deal(level), Place.PLAY, afresh=True)

    def _is_another_waiting(self, grade: int) -> bool:
        """Whether the player has an unsolved extra puzzle of that grade to go on with."""
        key, now = self.player.another, self.on_show
        if not isinstance(tasks.item_called(key), ForPuzzle) or level_of(key).grade != grade:
            return False
        if now.snapshot.level.key == key and now.is_blank:
            return False  # They are looking at it, and want a different one.
        tries = puzzles.tries_at(self.db, self.player.uid, [key]).get(key)
        return not (tries and tries.solved)

    def _open_puzzle(self, record: Record, place: Place, *, afresh: bool) -> None:
        """Starting over gives the open try up."""
        self.save_time()
        if afresh and (earlier := rounds.open_try(self.db, record)):
            left = in_play.of_round(earlier, place, self._today)
            in_play.moved(self.db, left, earlier.round.abandon(), self.player, self.now)
        self._show(record, place, afresh=afresh)

    def _show(self, record: Record, place: Place, *, afresh: bool = False) -> None:
        self.save_time()  # What is on show may be the try that is now looked up.
        if not (record.has_moves or afresh):
            record = rounds.open_try(self.db, record) or record
        place = Place.DAILY if record.day else place
        self._hold(record, place, afresh=afresh)
        self.place = place
        self._remember_place()

    def _hold(self, record: Record, place: Place, *, afresh: bool = False) -> None:
        self.held[place] = self._looked_up(in_play.of_round(record, place, self._today, afresh=afresh))

    def _go_to(self, there: InPlay) -> None:
        self.save_time()
        self.place = there.snapshot.place
        self.on_show = there
        self._remember_place()

    def _remember_place(self) -> None:
        shown = self.on_show.snapshot
        puzzle = str(shown.day or shown.level.key) if self.place in _PUZZLE_PLACES else ""
        choice = {"code": shown.code} if shown.code else {"code": "", **players.choice_of(shown.level)}
        self.choose(place=self.place.value, puzzle=puzzle, **(choice if self.place is Place.PLAY else {}))

    def _return_to_last_place(self) -> None:
        """Notes and slips begin a puzzle too. So does a look, but not in Daily, where today comes first."""
        place = Place.DAILY if self.player.place == Place.DAILY.value else Place.PUZZLES
        if record := self._last_puzzle():
            tries = puzzles.tries_like(self.db, record)
            has_notes = puzzles.notes_on(self.db, self.player.uid, record.level).to_text()
            is_seen = place is Place.PUZZLES and puzzles.time_spent(self.db, self.player.uid, record.level)
            if rounds.open_try(self.db, record) or (tries and not tries.solved) or has_notes or is_seen:
                self._show(record, place)
                return
        if self.player.place in (Place.DAILY.value, Place.PUZZLES.value, Place.BOOK.value):
            self.visit(place)
        elif self.player.place == Place.MATCH.value and self._match_in_play():
            self.leave_match()

    def _last_puzzle(self) -> Record | None:
        if isinstance(puzzle := tasks.item_called(self.player.puzzle), ForPuzzle):
            return self._deal(level_of(puzzle.key))
        try:
            day = date.fromisoformat(self.player.puzzle)
        except ValueError:
            return None
        return self._deal(daily_puzzle(day), day)

    def _return_to_task(self) -> None:
        """Between two items, a start goes on with the next."""
        now = self.snapshot()
        if now.task and now.task.is_finished:
            self.leave_task()
        elif now.task and not (now.task.current or any(each.is_under_way for each in self.held.values())):
            self.begin(ForNextItem())

    @property
    def _today(self) -> date:
        return self.now.date()

    def _looked_up(self, now: InPlay) -> InPlay:
        return in_play.looked_up(self.db, now, self.player, self._today)

    def _deal(self, level: Level, day: date | None = None) -> Record:
        return in_play.dealt(self.player, Round.deal(level, self.dice), self.now, day=day)

    def _deal_code(self, request: ForCode) -> Record:
        played, code = codes.decode(request.code)
        return in_play.dealt(self.player, played, self.now, code=code)


def open_day_of(level: Level, today: date) -> date | None:
    """Today or yesterday, if this is that day's puzzle. Only those two can still count for the streak."""
    for day in (today, today - puzzles.GRACE):
        # The grade is asked first, since dealing is slow.
        if level.grade == day.isoweekday() and level == daily_puzzle(day):
            return day
    return None


def _is_searching(now: InPlay) -> bool:
    position = now.snapshot.position
    return bool(position.steps) and reverse.next_guess(position) is not None


def is_for_child(request: Request) -> bool:
    match request:
        case ForLevel(level):
            return level is None or level in FIRST_STEPS
        case ForCode(code):
            return codes.decode(code)[0].level in FIRST_STEPS
        case ForTask((item,)):
            return is_for_child(item)
    return False
