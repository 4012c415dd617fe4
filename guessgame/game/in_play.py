"""What a place holds: a round with what the scores say about it, a page to choose from, or a game for two.

It is frozen. A move returns a new one, which the game takes only once the move is on the disk.
"""

from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from guessgame.game.snapshot import Ending, Place, Snapshot, Week
from guessgame.game.together import Lineup, Seat
from guessgame.model.levels import CHILD_LEVELS
from guessgame.model.match import Match
from guessgame.model.notes import Notes
from guessgame.model.position import Position
from guessgame.model.puzzles import PUZZLES, following
from guessgame.model.refusal import InputError
from guessgame.model.review import review
from guessgame.model.round import Round
from guessgame.store import players, puzzles, rounds, scores, tasks
from guessgame.store.players import Player
from guessgame.store.records import Record
from guessgame.store.schema import Connection


class InPlay(NamedTuple):
    """What one place holds: the snapshot to show, and what the game needs to play on in it."""

    snapshot: Snapshot
    record: Record | None = None  # None on a page that is no round. It is stored at its first guess.
    millis: int = 0  # Playing time, up to when the stopwatch last stopped.
    is_touched: bool = False  # The player has begun to type or click.
    ignores_open_try: bool = False  # It stays a new round, even if the player has an open one like it.
    gives_up_open_rounds: bool = False  # Its first guess gives up the player's others on its level.
    opened_on: date | None = None
    all_slips: tuple[Position, ...] = ()  # In a puzzle, the position after each of the player's slips.

    @property
    def is_under_way(self) -> bool:
        return bool(self.record and self.record.is_under_way)

    @property
    def is_unsolved_puzzle(self) -> bool:
        return bool(self.record) and self.snapshot.level.is_puzzle and not self.snapshot.position.found

    @property
    def is_timed(self) -> bool:
        """Whether the clock runs while this is on show."""
        if not self.record or self.snapshot.is_paused:
            return False
        if self.is_unsolved_puzzle:
            return True  # Most of a puzzle is thinking, so it is timed before the first guess too.
        is_begun = self.is_touched or self.is_under_way
        return is_begun and not self.snapshot.ending

    @property
    def is_blank(self) -> bool:
        """Whether the player has done nothing in it that would be left behind."""
        shown = self.snapshot
        return not (shown.position.steps or shown.slips) and shown.notes == Notes()

    def showing(self, **changes: Any) -> "InPlay":
        """A copy whose snapshot has those fields changed."""
        return self._replace(snapshot=self.snapshot._replace(**changes))

    def require_record(self) -> Record:
        """The round to move in. Raises InputError unless a move can be made."""
        if self.snapshot.is_paused:
            raise InputError("The game is paused.")
        if not self.record:
            raise InputError("This round has ended.")
        return self.record

    def require_slip(self) -> int:
        """The index of the step that was a slip. Raises InputError if there is none."""
        played = self.require_record().round
        if (slip := played.level.slip_in(played.position)) is None:
            raise InputError("You have made no slip.")
        return slip


def of_book(db: Connection, player: Player, last_key: str) -> InPlay:
    """The book's page, open at the puzzle that was on show, or else at the first that is not solved."""
    book = puzzles.tries_at(db, player.uid, PUZZLES)
    unsolved = [key for key in PUZZLES if key not in book or not book[key].solved]
    key = last_key if last_key in PUZZLES else (unsolved or list(PUZZLES))[0]
    level = PUZZLES[key]
    return InPlay(Snapshot(level, level.start(), Place.BOOK, book=book))


def of_lineup(lineup: Lineup) -> InPlay:
    """The first page of Together."""
    level = CHILD_LEVELS[-1]
    return InPlay(Snapshot(level, level.start(), Place.TOGETHER, lineup=lineup))


def of_match(match: Match, seats: tuple[Seat, ...]) -> InPlay:
    """A match. It has no record, since a search for a number that a person chose is not scored."""
    return InPlay(Snapshot(match.level, match.position, Place.MATCH, match=match, seats=seats))


def of_round(record: Record, place: Place, today: date, *, afresh: bool = False) -> InPlay:
    """A bare round, still without its scores, notes and earlier tries. See with_scores."""
    snapshot = Snapshot(record.level, record.round.position, place)
    return InPlay(snapshot, record, record.millis, ignores_open_try=afresh, opened_on=today)


def with_scores(db: Connection, current: InPlay, player: Player, today: date) -> InPlay:
    """Add what the score file now says: the time spent, notes, slips, streak and rank.

    A round that has no moves yet gives way to an open try at the same thing.
    """
    if current.snapshot.book is not None:
        return of_book(db, player, current.snapshot.level.key)
    if not current.record:
        return current
    record = current.record._replace(player_uid=player.uid, player=player.name)
    if record.has_moves:
        record = rounds.get(db, record.uid) or record
    elif not current.ignores_open_try:
        record = rounds.unfinished_try(db, record) or record
    spent = puzzles.time_spent(db, player.uid, record.level) if current.is_unsolved_puzzle else 0
    current = current._replace(millis=max(current.millis, record.millis, spent))
    if record.level.is_puzzle:
        current = current._replace(all_slips=puzzles.after_slips(db, record))
        current = current.showing(was_tried=puzzles.tries_at_puzzle_of(db, record) is not None)
    if record.level.offers_prices:
        current = current.showing(notes=puzzles.notes_on(db, player.uid, record.level))
    return _with_results(db, _with_record(current, record), player, today)


def save_move(db: Connection, current: InPlay, played: Round, player: Player, now: datetime) -> InPlay:
    """Save the round as it is after a move, or after it was given up, and return what is then in play."""
    before = current.record
    assert before
    if played.level.slip_in(before.round.position) is None:
        current = current.showing(is_solution_shown=False)  # The safe guess was shown for one move only.
    if played.position.found and played.level.offers_prices:
        puzzles.save_notes(db, player.uid, played.level, Notes())
        current = current.showing(notes=Notes())
    if current.gives_up_open_rounds and not before.has_moves:
        rounds.pass_over_others(db, before._replace(player_uid=player.uid))
    current = _save_round(db, current, played, player, now)
    if not played.over:
        return current
    if played.level.is_puzzle and not played.position.found:
        return _with_tries(db, current)
    return _with_results(db, current, player, now.date())


def save_take_back(db: Connection, current: InPlay, player: Player, now: datetime) -> InPlay:
    """End the try that has a slip, and begin a new one just before the slip. The clock runs on."""
    slip = current.require_slip()
    slipped = current.require_record()
    if slipped.is_under_way:
        current = _save_round(db, current, slipped.round.abandon(), player, now)
    played = slipped.round.taken_back_to(slip)
    again = new_record(player, played, now, day=slipped.day)
    if played.position.steps:
        again = rounds.add(db, again._replace(millis=current.millis))
    all_slips = (*current.all_slips, slipped.round.position.before(slip + 1))
    current = current._replace(all_slips=all_slips, opened_on=now.date())
    return _with_tries(db, _with_record(current, again))


def new_record(
    player: Player, played: Round, now: datetime, code: str | None = None, day: date | None = None
) -> Record:
    """A record for a round that has just been dealt. It is not stored yet."""
    return Record(players.new_uid(), player.uid, player.name, played, now, code=code, day=day)


def _save_round(db: Connection, current: InPlay, played: Round, player: Player, now: datetime) -> InPlay:
    """Write a round to the score file, as a new row if this is its first move."""
    before = current.record
    assert before
    record = before.with_round(played)._replace(
        player_uid=player.uid,
        player=player.name,
        millis=current.millis,
        ended_on=now.date() if played.over else None,
    )
    record = puzzles.with_star(db, record)
    tasks.mark_due_again(db, player, record.item)
    if before.has_moves:
        return _with_record(current, rounds.update(db, record, before.round))
    # A round begins at its first guess, however long it has stood open.
    return _with_record(current, rounds.add(db, record._replace(started_at=now)))


def _with_record(current: InPlay, record: Record) -> InPlay:
    """Put a record in play, and bring the snapshot into line with it."""
    position = record.round.position
    # Until a round is stored, only the snapshot knows whether it will be practice.
    is_practice = record.practice if record.has_moves else current.snapshot.is_practice
    return current._replace(record=record).showing(
        position=position,
        was_tried=current.snapshot.was_tried or record.has_moves,
        code=record.code,
        day=record.day,
        is_practice=bool(record.code) and is_practice,
        ending=Ending(record, review(record.round)) if record.round.over else None,
        slips=tuple(after for after in current.all_slips if after.before(-1) == position),
    )


def _with_tries(db: Connection, current: InPlay) -> InPlay:
    """Bring the tries at this puzzle up to date. That is all that an unsolved try changes."""
    record = current.record
    tries = puzzles.tries_at_puzzle_of(db, record) if record else None
    if not record or not tries:
        return current
    if week := current.snapshot.week:
        puzzle = record.day or record.level.key
        current = current.showing(week=week._replace(tries={**week.tries, puzzle: tries}))
    if ending := current.snapshot.ending:
        current = current.showing(ending=ending._replace(tries=tries))
    return current


def _with_results(db: Connection, current: InPlay, player: Player, today: date) -> InPlay:
    """Look up all that the end of a round can change: the personal best, the week, and the ending."""
    record = current.record
    assert record
    first_try = rounds.first_try(db, record) if record.code else None
    is_practice = record.practice if record.has_moves else first_try is not None
    current = current.showing(is_practice=bool(record.code) and is_practice)
    if record.level.offers_ranking:
        current = current.showing(best=scores.personal_best(db, record.level.ruleset, player.uid))
    if current.snapshot.place is Place.DAILY:
        dailies = puzzles.dailies(db, player.uid, today)
        current = current.showing(dailies=dailies, week=_week(db, record, player, today))
    if ending := current.snapshot.ending:
        ending = _with_rank_and_tries(db, ending._replace(first_try=first_try if is_practice else None))
        current = current.showing(ending=_with_progress_in_book(db, ending, player))
    return current


def _with_rank_and_tries(db: Connection, ending: Ending) -> Ending:
    record = ending.record
    tries = puzzles.tries_at_puzzle_of(db, record)
    was_solved_by_other_try = tries is not None and tries.solved and tries.uid != record.uid
    if tries and was_solved_by_other_try:
        ending = ending._replace(first_try=rounds.get(db, tries.uid))
    return ending._replace(rank=scores.rank(db, record), tries=tries, is_late=puzzles.is_late(db, record))


def _with_progress_in_book(db: Connection, ending: Ending, player: Player) -> Ending:
    """For a puzzle of the book, add whether it finishes its chapter, and which puzzle comes next."""
    record = ending.record
    if record.level.key not in PUZZLES:
        return ending
    book = puzzles.tries_at(db, player.uid, PUZZLES)
    solved = frozenset(str(key) for key, tries in book.items() if tries.solved)
    chapter = {level.key for level in record.level.built_in()}
    return ending._replace(
        finishes_chapter=record.is_first_solve and chapter <= solved,
        next_key=following(record.level.key, solved) if record.round.position.found else "",
    )


def _week(db: Connection, record: Record, player: Player, today: date) -> Week:
    """The week of the record's day, or this week if it is an extra."""
    day = record.day or today
    monday = day - timedelta(days=day.weekday())
    days = tuple(monday + timedelta(days=weekday) for weekday in range(7))
    extra_key = player.extra_key
    tries = puzzles.tries_at(db, player.uid, [*days, extra_key])
    if extra_key in tries and tries[extra_key].solved:
        extra_key = ""
    is_newcomer = not puzzles.any_solved(db, player.uid, record.level.family)
    return Week(days, today, tries, extra_key, is_newcomer)
