"""One player's places, each with one thing in play, and which of them is on show.

Asking for a level, a code, a puzzle or a day resumes the player's open try at it, which the score file keeps.
So going elsewhere never costs anything.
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
from guessgame.model.levels import CHILD_LEVELS, LEVELS, Level, level_of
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
    """What a player has in play in each place, and the commands that move between the places.

    The game runs each command on a copy, and adopts that only once its changes are on the disk.
    """

    def __init__(self, db: Connection, player: Player, dice: Dice, now: datetime) -> None:
        self.db = db
        self.player = player
        self.dice = dice
        self.now = now
        self.place = Place.PLAY
        self.contents: dict[Place, InPlay] = {}
        self.task: TaskProgress | None = None
        # All players share these two. The game hands them in before a command, and stores them after it.
        self.seated_match: SeatedMatch | None = None
        self.last_seating: Seating | None = None
        self._look_up_task()
        self._put_in_place(self._open_try_at_last_code() or self._deal(self.usual_level), Place.PLAY)

    def copy(self, db: Connection, now: datetime) -> "Places":
        """A copy for one command to work on. Raises PlayerGoneError if the player has been removed."""
        places = copy.copy(self)
        places.db = db
        places.now = now
        places.player = self._stored_player(db)
        places.contents = dict(self.contents)
        return places

    def _stored_player(self, db: Connection) -> Player:
        """The player as the score file has them now, after whatever other programs have done."""
        if player := players.get(db, self.player.uid):
            return player
        # If they were merged into another player, their rounds now belong to that one.
        owners = (rounds.owner(db, record.uid) for record in self.stored_rounds)
        if player := players.get(db, next(filter(None, owners), "")):
            return player
        if self.player.uid == players.STAND_IN:
            # The stand-in has made no move here, but may have got a lasting uid in another program.
            namesake = players.called(db, self.player.name)
            if namesake and not namesake.child:
                return namesake
        raise PlayerGoneError

    def _open_try_at_last_code(self) -> Record | None:
        """The player's unfinished round at the code that they had in Play, if they may play it."""
        code = tasks.item_called(self.player.code)
        if not isinstance(code, ForCode):
            return None
        if self.player.child and not is_for_child(code):
            return None
        return rounds.unfinished_try(self.db, self._deal_code(code))

    # What is in play

    @property
    def on_show(self) -> InPlay:
        return self.contents[self.place]

    @on_show.setter
    def on_show(self, changed: InPlay) -> None:
        self.contents[self.place] = changed

    @property
    def stored_rounds(self) -> list[Record]:
        return [each.record for each in self.contents.values() if each.record and each.record.has_moves]

    @property
    def usual_level(self) -> Level:
        """The level that the player chose last, unless they are a child and it is not a child's."""
        level = self.player.level_called(self.player.level) or LEVELS["easy"]
        return CHILD_LEVELS[0] if self.player.child and level not in CHILD_LEVELS else level

    def snapshot(self) -> Snapshot:
        """The snapshot of what is on show, with the player's preferences and task."""
        shown = self.on_show.snapshot
        is_childs_round = self.player.child and self.place is Place.PLAY and shown.level in CHILD_LEVELS
        is_child = is_childs_round or any(seat.is_child for seat in shown.seats)
        task = self.task.with_shown_item(shown) if self.task and not is_child else None
        return shown._replace(is_child=is_child, shows_time=self.player.stopwatch, task=task)

    def next_request(self) -> Request:
        """What the button that leads on (New Game, Next, Another or Start Over) asks for."""
        shown = self.snapshot()
        if shown.task and shown.task.current:
            is_left_behind = isinstance(shown.task.current, ForCode) or shown.position.found
            if is_left_behind:
                return self._request_after_item(shown.task)
        if self.place in _PUZZLE_PLACES:
            return self._request_after_puzzle(shown)
        return ForReverse(shown.level) if shown.is_reverse else ForNewGame(shown.level)

    def _request_after_item(self, task: TaskProgress) -> Request:
        if not task.is_finished:
            return ForNextItem(after=task.current)
        return ForNewGame(self.usual_level) if self.place is Place.PLAY else ForLevel()

    def _request_after_puzzle(self, shown: Snapshot) -> Request:
        """An extra of the same grade, the next puzzle in the book, or in mid-try the same one again."""
        is_in_mid_try = bool(shown.position.steps) and not shown.position.found
        if shown.level.grade and not is_in_mid_try:
            grade = shown.day.isoweekday() if shown.day else shown.level.grade
            return ForGrade(grade, afresh=False)
        if shown.ending and shown.ending.next_key:
            return ForPuzzle(shown.ending.next_key)
        return self.repeat_request()

    def repeat_request(self) -> Request:
        """The request for the puzzle on show, from its beginning."""
        shown = self.on_show.snapshot
        return ForDay(shown.day, afresh=True) if shown.day else ForPuzzle(shown.level.key, afresh=True)

    # Going somewhere

    def arrive(self, request: Request) -> None:
        """Open what is asked for when the game starts. A bare ForLevel goes on where the player left off."""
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
        """Open what a request asks for. A task that is finished is left first."""
        self._look_up_task()
        if self.task and self.task.is_finished:
            self.leave_task()
        self._open(request)

    def resume(self, record: Record) -> None:
        """Go on with a stored round."""
        self._show_round(record, Place.PUZZLES if record.level.is_puzzle else Place.PLAY)

    def visit(self, place: Place) -> None:
        """Go to what waits in a place. Going to where one already is leads to its first page, or to today."""
        self._look_up_task()
        waiting = None if place is self.place else self.contents.get(place)
        if place is Place.TOGETHER:
            self._visit_together()
        elif place is Place.PUZZLES and not waiting:
            self._open_book()
        elif place is Place.DAILY and not self._is_daily_worth_resuming(waiting):
            self.begin(ForDay(self._today))
        elif place is Place.REVERSE and not _is_fox_searching(waiting):
            self.begin(ForReverse())
        else:
            self._switch_to(self._with_scores(self.contents[place]))

    def _open_book(self) -> None:
        """Leave any puzzle that is in Puzzles, and open the book at it."""
        puzzle = self.contents.get(Place.PUZZLES)
        last_key = puzzle.snapshot.level.key if puzzle else ""
        self._switch_to(in_play.of_book(self.db, self.player, last_key))
        self.contents.pop(Place.PUZZLES, None)

    def _is_daily_worth_resuming(self, waiting: InPlay | None) -> bool:
        """Whether the puzzle that waits in Daily was opened today, or has a try under way."""
        return waiting is not None and (waiting.opened_on == self._today or waiting.is_under_way)

    def refresh(self) -> None:
        """Look up what is on show again, since the scores may have changed."""
        self._look_up_task()
        if self.place is Place.MATCH:
            self.go_on_with_match()
        elif self.place is Place.TOGETHER:
            self.on_show = self._first_page_of_together()
        else:
            self.on_show = self._with_scores(self.on_show)
        if self.player.child and not self.snapshot().is_child:
            self._open(ForLevel())

    # Together

    def begin_match(self, seating: Seating) -> None:
        """Begin a new match in the place of any other."""
        first, second = map(self._lasting_uid, seating.uids)
        self.seated_match = SeatedMatch(
            (first, second), self._lasting_uid(self.player.uid), Match(seating.levels)
        )
        self.go_on_with_match()

    def go_on_with_match(self) -> None:
        self._switch_to(self._match_in_play() or self._first_page_of_together())

    def leave_match(self) -> None:
        """Go to the first page of Together, where the match waits."""
        self._switch_to(self._first_page_of_together())

    def end_match(self) -> None:
        self.seated_match = None
        self.leave_match()

    def _visit_together(self) -> None:
        """Go back to a match that has been on show, or else to the first page."""
        match = self._match_in_play() if Place.MATCH in self.contents else None
        is_there_already = self.place in (Place.MATCH, Place.REVERSE)
        # A child's match has no menus, so it must not stand in the way of the first page.
        has_child = match is not None and any(seat.is_child for seat in match.snapshot.seats)
        if match and not is_there_already and not has_child:
            self._switch_to(match)
        else:
            self._switch_to(self._first_page_of_together())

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
        own_index = [player.uid for player in everyone].index(self.player.uid)
        from_own_on = (*everyone[own_index:], *everyone[:own_index])
        open_match_seating = (
            self.seated_match.seating if self._match_in_play() and self.seated_match else None
        )
        return in_play.of_lineup(Lineup(from_own_on, self.last_seating, open_match_seating))

    def _lasting_uid(self, uid: str) -> str:
        """A uid that can be stored. The stand-in, who has none before their first move, now gets one."""
        if uid != players.STAND_IN:
            return uid
        if self.player.uid == players.STAND_IN:
            self.player = players.ensure_lasting_uid(self.db, self.player)
            return self.player.uid
        stand_in = players.get(self.db, uid)
        return players.ensure_lasting_uid(self.db, stand_in).uid if stand_in else GUEST

    # Changing the player

    def set_preferences(self, /, **choices: Any) -> None:
        """Store new values for the player's columns, such as their level or their stopwatch switch."""
        changed = {field: value for field, value in choices.items() if getattr(self.player, field) != value}
        self.db.update("players", self.player.uid, changed)
        self.player = self.player._replace(**changed)

    def leave_task(self) -> None:
        """Stop leading the player through their list. It can still be handed in."""
        self.set_preferences(follows_task=False)
        self.task = None

    def _enter_task(self, task: tasks.Task) -> None:
        """Record a list or a lone item that the player has entered. The game leads them through a list."""
        self.player = players.ensure_lasting_uid(self.db, self.player)
        entered = tasks.entered_by(self.player)
        # Score files of format 4 kept no time for a task. Dating one now would make its tries look too early.
        if task not in entered:
            tasks.mark_given(self.db, self.player, task, self.now)
        self.set_preferences(task=entered.with_task(task).to_text())
        if len(task) > 1:
            self.set_preferences(follows_task=True)
        self._look_up_task()

    def _look_up_task(self) -> None:
        items = tasks.entered_by(self.player).latest_list if self.player.follows_task else ()
        self.task = self._progress_in(items) if items else None

    def _progress_in(self, task: tasks.Task) -> TaskProgress:
        return TaskProgress(task, scores.done(self.db, self.player.uid, task))

    # Moves

    def move(self, played: Round) -> None:
        self.on_show = in_play.save_move(self.db, self.on_show, played, self.player, self.now)

    def give_up(self) -> None:
        if (record := self.on_show.record) and record.is_under_way:
            with suppress(RoundMovedError):  # Then it is no longer ours to give up.
                self.move(record.round.abandon())

    def save_time(self) -> None:
        """Store the playing time. A puzzle has a clock of its own, which runs from try to try."""
        current = self.on_show
        if current.is_unsolved_puzzle:
            puzzles.advance_clock(self.db, self.player.uid, current.snapshot.level.key, current.millis)
        if current.record and current.is_under_way and current.millis > current.record.millis:
            with suppress(RoundMovedError):  # The player is told of that at their next move.
                record = rounds.update(
                    self.db, current.record._replace(millis=current.millis), current.record.round
                )
                self.on_show = current._replace(record=record)

    def _open(self, request: Request) -> None:
        """Put what a request asks for in its place, and show it."""
        match request:
            case ForTask(items):
                self._enter_task(items)
                self._open(self._progress_in(items).next_item() or items[0])
            case ForNextItem(after):
                following = self.task.next_item(after) if self.task else None
                self._open(following or ForLevel())
            case ForReverse(wanted):
                level = wanted or self.contents[Place.PLAY].snapshot.level
                self._switch_to(InPlay(Snapshot(level, level.start(), Place.REVERSE)))
            case ForPuzzle(key, afresh):
                self._open_key(key, afresh=afresh)
            case ForDay(day, afresh):
                self._open_day(day, afresh=afresh)
            case ForGrade(grade, afresh):
                self._open_extra(grade, afresh=afresh)
            case ForCode():
                self._show_round(self._deal_code(request), Place.PLAY)
            case ForLevel(wanted, afresh):
                self._show_round(self._deal(wanted or self.usual_level), Place.PLAY, afresh=afresh)
                self.on_show = self.on_show._replace(gives_up_open_rounds=afresh)
            case ForNewGame(level):
                self._show_round(self._deal(level), Place.PLAY, afresh=True)

    def _open_key(self, key: str, *, afresh: bool) -> None:
        level = level_of(key)
        if day := streak_day_of(level, self._today):
            self._open_day(day, afresh=afresh)
            return
        if afresh and self.place in _PUZZLE_PLACES:
            place = self.place  # Starting over stays in the same place.
        elif key == self.player.extra_key:
            place = Place.DAILY
        else:
            place = Place.PUZZLES
        self._open_puzzle(self._deal(level), place, afresh=afresh)

    def _open_day(self, day: date, *, afresh: bool) -> None:
        """Open a day's puzzle. A solved one opens on its result, unless it is being played again."""
        record = self._deal(daily_puzzle(day), day)
        puzzles.set_day_of_undated_tries(self.db, record)
        tries = puzzles.tries_at_puzzle_of(self.db, record)
        if tries and tries.solved:
            is_played_again = afresh or rounds.unfinished_try(self.db, record)
            if not is_played_again:
                record = rounds.get(self.db, tries.uid) or record
        self._open_puzzle(record, Place.DAILY, afresh=afresh)

    def _open_extra(self, grade: int, *, afresh: bool) -> None:
        """Go on with the unsolved extra of that grade, or else deal one."""
        if not afresh and self._is_extra_waiting(grade):
            self._show_round(self._deal(level_of(self.player.extra_key)), Place.DAILY)
            return
        level = fresh_puzzle(grade, self.dice)
        self.set_preferences(another=level.key)
        place = self.place if self.place in _PUZZLE_PLACES else Place.DAILY
        self._show_round(self._deal(level), place)

    def _is_extra_waiting(self, grade: int) -> bool:
        """Whether the player has an unsolved extra puzzle of that grade to go on with."""
        key, current = self.player.extra_key, self.on_show
        if not isinstance(tasks.item_called(key), ForPuzzle) or level_of(key).grade != grade:
            return False
        if current.snapshot.level.key == key and current.is_blank:
            return False  # They are looking at it, and want a different one.
        tries = puzzles.tries_at(self.db, self.player.uid, [key]).get(key)
        return not (tries and tries.solved)

    def _open_puzzle(self, record: Record, place: Place, *, afresh: bool) -> None:
        """Show a puzzle. To start it afresh, the player's open try at it is given up."""
        self.save_time()
        if afresh and (earlier := rounds.unfinished_try(self.db, record)):
            left = in_play.of_round(earlier, place, self._today)
            in_play.save_move(self.db, left, earlier.round.abandon(), self.player, self.now)
        self._show_round(record, place, afresh=afresh)

    def _show_round(self, record: Record, place: Place, *, afresh: bool = False) -> None:
        """Show a round in a place. Unless afresh, the player's open try stands in for a newly dealt one."""
        self.save_time()  # First, since the open try may be the very round that is on show.
        if not (record.has_moves or afresh):
            record = rounds.unfinished_try(self.db, record) or record
        place = Place.DAILY if record.day else place
        self._put_in_place(record, place, afresh=afresh)
        self.place = place
        self.remember_place()

    def _put_in_place(self, record: Record, place: Place, *, afresh: bool = False) -> None:
        self.contents[place] = self._with_scores(in_play.of_round(record, place, self._today, afresh=afresh))

    def _switch_to(self, wanted: InPlay) -> None:
        """Put something in its own place, and show that place."""
        self.save_time()
        self.place = wanted.snapshot.place
        self.on_show = wanted
        self.remember_place()

    def remember_place(self) -> None:
        """Store where the player is, and what they play there, for the next start."""
        shown = self.on_show.snapshot
        columns: dict[str, Any] = {"place": self.place.value, "puzzle": ""}
        if self.place in _PUZZLE_PLACES:
            columns["puzzle"] = str(shown.day or shown.level.key)
        elif self.place is Place.PLAY and shown.code:
            columns["code"] = shown.code
        elif self.place is Place.PLAY:
            columns |= {"code": "", **players.level_columns(shown.level)}
        self.set_preferences(**columns)

    def _return_to_last_place(self) -> None:
        """Go back to the puzzle that the player had begun, or else to the first page of their last place."""
        last_place = self.player.place
        puzzle_place = Place.DAILY if last_place == Place.DAILY.value else Place.PUZZLES
        puzzle = self._last_puzzle()
        if puzzle and self._is_begun(puzzle, puzzle_place):
            self._show_round(puzzle, puzzle_place)
        elif last_place in (Place.DAILY.value, Place.PUZZLES.value, Place.BOOK.value):
            self.visit(puzzle_place)
        elif last_place == Place.MATCH.value and self._match_in_play():
            self.leave_match()

    def _is_begun(self, puzzle: Record, place: Place) -> bool:
        """Whether the player has an open try, a slip or notes at a puzzle, or has spent time on it."""
        if rounds.unfinished_try(self.db, puzzle):
            return True
        tries = puzzles.tries_at_puzzle_of(self.db, puzzle)
        if tries and not tries.solved:
            return True
        if puzzles.notes_on(self.db, self.player.uid, puzzle.level).to_text():
            return True
        # In Daily, a puzzle that was only looked at gives way to today's.
        return place is Place.PUZZLES and puzzles.time_spent(self.db, self.player.uid, puzzle.level) > 0

    def _last_puzzle(self) -> Record | None:
        """A new round at the puzzle that was on show when the player left, if one was."""
        if isinstance(puzzle := tasks.item_called(self.player.puzzle), ForPuzzle):
            return self._deal(level_of(puzzle.key))
        try:
            day = date.fromisoformat(self.player.puzzle)
        except ValueError:
            return None
        return self._deal(daily_puzzle(day), day)

    def _return_to_task(self) -> None:
        """If the player left between two items of a task, go on with the next."""
        task = self.snapshot().task
        if not task:
            return
        is_any_under_way = any(content.is_under_way for content in self.contents.values())
        if task.is_finished:
            self.leave_task()
        elif not task.current and not is_any_under_way:
            self.begin(ForNextItem())

    @property
    def _today(self) -> date:
        return self.now.date()

    def _with_scores(self, current: InPlay) -> InPlay:
        return in_play.with_scores(self.db, current, self.player, self._today)

    def _deal(self, level: Level, day: date | None = None) -> Record:
        return in_play.new_record(self.player, Round.deal(level, self.dice), self.now, day=day)

    def _deal_code(self, request: ForCode) -> Record:
        played, code = codes.decode(request.code)
        return in_play.new_record(self.player, played, self.now, code=code)


def streak_day_of(level: Level, today: date) -> date | None:
    """Today or yesterday, if this is that day's puzzle. Only those two can still count for the streak."""
    for day in (today, today - puzzles.GRACE):
        # The grade is asked first, since dealing is slow.
        if level.grade == day.isoweekday() and level == daily_puzzle(day):
            return day
    return None


def _is_fox_searching(waiting: InPlay | None) -> bool:
    """Whether a game in reverse has been begun and has not ended."""
    if not waiting:
        return False
    position = waiting.snapshot.position
    return bool(position.steps) and reverse.next_guess(position) is not None


def is_for_child(request: Request) -> bool:
    """Whether a child may play what is asked for: one of their levels, or a single code on one."""
    match request:
        case ForLevel(level):
            return level is None or level in CHILD_LEVELS
        case ForCode(code):
            return codes.decode(code)[0].level in CHILD_LEVELS
        case ForTask((item,)):
            return is_for_child(item)
    return False
