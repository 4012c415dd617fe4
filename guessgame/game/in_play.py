"""What a place holds: a round with what the scores say about it, a page to choose from, or a game for two.

It is frozen. A move returns a new one, which the game takes only once the move is on the disk.
"""

from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from guessgame.game.snapshot import Ending, Place, Snapshot, Week
from guessgame.game.together import Lineup, Seat
from guessgame.model.levels import FIRST_STEPS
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
    snapshot: Snapshot
    record: Record | None = None  # As it is stored, from its first guess on.
    millis: int = 0  # Playing time, up to when the stopwatch last stopped.
    is_touched: bool = False  # The player has begun to type or click.
    is_afresh: bool = False  # It was dealt whether or not another round was open.
    replaces_open_rounds: bool = False  # From its first guess on, those on its level count as given up.
    opened_on: date | None = None
    all_slips: tuple[Position, ...] = ()  # In a puzzle, where each of the player's slips has led.

    @property
    def is_under_way(self) -> bool:
        return bool(self.record and self.record.is_under_way)

    @property
    def is_unsolved_puzzle(self) -> bool:
        return bool(self.record) and self.snapshot.level.is_puzzle and not self.snapshot.position.found

    @property
    def is_timed(self) -> bool:
        """Most of a puzzle is thinking, so it is timed whenever it is on show and not solved."""
        shown = self.snapshot
        if not self.record or shown.paused:
            return False
        return self.is_unsolved_puzzle or ((self.is_touched or self.is_under_way) and not shown.ending)

    @property
    def is_blank(self) -> bool:
        """Whether the player has done nothing in it that would be left behind."""
        shown = self.snapshot
        return not (shown.position.steps or shown.slips) and shown.notes == Notes()

    def showing(self, **changes: Any) -> "InPlay":
        return self._replace(snapshot=self.snapshot._replace(**changes))

    def playable(self) -> Record:
        """Raises InputError unless a move can be made."""
        if self.snapshot.paused:
            raise InputError("The game is paused.")
        if not self.record:
            raise InputError("This round has ended.")
        return self.record

    def slip(self) -> int:
        played = self.playable().round
        if (slip := played.level.slip_in(played.position)) is None:
            raise InputError("You have made no slip.")
        return slip


def of_book(db: Connection, player: Player, last_key: str) -> InPlay:
    """It is open at the puzzle that was on show, or else at the first that is not solved."""
    book = puzzles.tries_at(db, player.uid, PUZZLES)
    level = PUZZLES.get(last_key) or PUZZLES[min(PUZZLES, key=lambda key: key in book and book[key].solved)]
    return InPlay(Snapshot(level, level.start(), Place.BOOK, book=book))


def of_lineup(lineup: Lineup) -> InPlay:
    """The first page of Together."""
    level = FIRST_STEPS[-1]
    return InPlay(Snapshot(level, level.start(), Place.TOGETHER, lineup=lineup))


def of_match(match: Match, seats: tuple[Seat, ...]) -> InPlay:
    """It has no record, since a person chose its numbers."""
    return InPlay(Snapshot(match.level, match.position, Place.MATCH, match=match, seats=seats))


def of_round(record: Record, place: Place, today: date, *, afresh: bool = False) -> InPlay:
    """Not yet looked up."""
    snapshot = Snapshot(record.level, record.round.position, place)
    return InPlay(snapshot, record, record.millis, is_afresh=afresh, opened_on=today)


def looked_up(db: Connection, now: InPlay, player: Player, today: date) -> InPlay:
    """As the scores have it now. A round that has no moves yet gives way to an open try at the same thing."""
    if now.snapshot.book is not None:
        return of_book(db, player, now.snapshot.level.key)
    if not now.record:
        return now
    record = now.record._replace(player_uid=player.uid, player=player.name)
    if record.has_moves:
        record = rounds.get(db, record.uid) or record
    elif not now.is_afresh:
        record = rounds.open_try(db, record) or record
    spent = puzzles.time_spent(db, player.uid, record.level) if now.is_unsolved_puzzle else 0
    now = now._replace(millis=max(now.millis, record.millis, spent))
    if record.level.is_puzzle:
        now = now._replace(all_slips=puzzles.after_slips(db, record))
        now = now.showing(was_tried=puzzles.tries_like(db, record) is not None)
    if record.level.offers_prices:
        now = now.showing(notes=puzzles.notes_on(db, player.uid, record.level))
    return _with_standing(db, _holding(now, record), player, today)


def moved(db: Connection, now: InPlay, played: Round, player: Player, clock: datetime) -> InPlay:
    """The round has gone on to that, or has been given up."""
    before = now.record
    assert before
    if played.level.slip_in(before.round.position) is None:
        now = now.showing(answer_shown=False)  # It was for this move alone.
    if played.position.found and played.level.offers_prices:
        puzzles.save_notes(db, player.uid, played.level, Notes())
        now = now.showing(notes=Notes())
    if now.replaces_open_rounds and not before.has_moves:
        rounds.pass_over(db, before._replace(player_uid=player.uid))
    now = _saved(db, now, played, player, clock)
    if not played.over:
        return now
    if played.level.is_puzzle and not played.position.found:
        return _with_tries(db, now)
    return _with_standing(db, now, player, clock.date())


def taken_back(db: Connection, now: InPlay, player: Player, clock: datetime) -> InPlay:
    """The try with the slip ends, and a new one goes on from just before it, with the same clock."""
    slip, slipped = now.slip(), now.playable()
    if slipped.is_under_way:
        now = _saved(db, now, slipped.round.abandon(), player, clock)
    played = slipped.round.taken_back_to(slip)
    again = dealt(player, played, clock, day=slipped.day)
    if played.position.steps:
        again = rounds.add(db, again._replace(millis=now.millis))
    all_slips = (*now.all_slips, slipped.round.position.before(slip + 1))
    now = now._replace(all_slips=all_slips, opened_on=clock.date())
    return _with_tries(db, _holding(now, again))


def dealt(
    player: Player, played: Round, clock: datetime, code: str | None = None, day: date | None = None
) -> Record:
    return Record(players.new_uid(), player.uid, player.name, played, clock, code=code, day=day)


def _saved(db: Connection, now: InPlay, played: Round, player: Player, clock: datetime) -> InPlay:
    before = now.record
    assert before
    record = before.with_round(played)._replace(
        player_uid=player.uid,
        player=player.name,
        millis=now.millis,
        ended_on=clock.date() if played.over else None,
    )
    record = puzzles.with_star(db, record)
    tasks.note_move(db, player, record.item)
    if before.has_moves:
        return _holding(now, rounds.update(db, record, before.round))
    # A round begins at its first guess, however long it has stood open.
    return _holding(now, rounds.add(db, record._replace(started_at=clock)))


def _holding(now: InPlay, record: Record) -> InPlay:
    position = record.round.position
    return now._replace(record=record).showing(
        position=position,
        was_tried=now.snapshot.was_tried or record.has_moves,
        code=record.code,
        day=record.day,
        practice=bool(record.code) and (record.practice if record.has_moves else now.snapshot.practice),
        ending=Ending(record, review(record.round)) if record.round.over else None,
        slips=tuple(each for each in now.all_slips if each.before(-1) == position),
    )


def _with_tries(db: Connection, now: InPlay) -> InPlay:
    """A try that ends unsolved changes nothing in the week but its own day, so the rest is not looked up."""
    record, shown = now.record, now.snapshot
    if not (record and (tries := puzzles.tries_like(db, record))):
        return now
    week = shown.week and shown.week._replace(
        tries={**shown.week.tries, record.day or record.level.key: tries}
    )
    return now.showing(week=week, ending=shown.ending and shown.ending._replace(tries=tries))


def _with_standing(db: Connection, now: InPlay, player: Player, today: date) -> InPlay:
    """All that the end of a round can change."""
    record = now.record
    assert record
    first_try = rounds.first_try(db, record) if record.code else None
    is_practice = record.practice if record.has_moves else first_try is not None
    now = now.showing(practice=bool(record.code) and is_practice)
    if record.level.offers_ranking:
        now = now.showing(best=scores.personal_best(db, record.level.ruleset, player.uid))
    if now.snapshot.place is Place.DAILY:
        now = now.showing(
            dailies=puzzles.dailies(db, player.uid, today), week=_week(db, record, player, today)
        )
    if ending := now.snapshot.ending:
        is_in_book = record.level.key in PUZZLES
        book = puzzles.tries_at(db, player.uid, PUZZLES if is_in_book else ())
        solved = frozenset(str(key) for key, tries in book.items() if tries.solved)
        chapter = {level.key for level in record.level.built_in()}
        tries = puzzles.tries_like(db, record)
        if tries and tries.solved and tries.uid != record.uid:
            is_practice, first_try = True, rounds.get(db, tries.uid)
        ending = ending._replace(
            rank=scores.rank(db, record),
            first_try=first_try if is_practice else None,
            tries=tries,
            is_late=puzzles.is_late(db, record),
            finishes_chapter=is_in_book and record.tries is not None and chapter <= solved,
            next_key=following(record.level.key, solved)
            if is_in_book and record.round.position.found
            else "",
        )
    return now.showing(ending=ending)


def _week(db: Connection, record: Record, player: Player, today: date) -> Week:
    shown = record.day or today
    days = tuple(shown + timedelta(weekday - shown.weekday()) for weekday in range(7))
    tries = puzzles.tries_at(db, player.uid, [*days, player.another])
    another = "" if player.another in tries and tries[player.another].solved else player.another
    return Week(days, today, tries, another, not puzzles.any_solved(db, player.uid, record.level.family))
