"""The door to the stored players and rounds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from guessgame.model.levels import Place
from guessgame.model.position import Position
from guessgame.model.requests import TaskItem
from guessgame.store.file.database import PATIENCE, Database, RescueProgress
from guessgame.store.profiles import Profile
from guessgame.store.queries import changes, dailies, players, rankings, rounds, tries, work
from guessgame.store.queries.dailies import Dailies
from guessgame.store.queries.rankings import SkillRank, Statistics
from guessgame.store.queries.tries import PuzzleId, Tries
from guessgame.store.queries.work import Item, Participant, Work
from guessgame.store.records import Record
from guessgame.store.trouble import Rescue, RoundGoneError

# Once the player has been warned, waiting out a lock at every move would only make play drag.
_SHORT_PATIENCE = 0.1


class Scores:
    """Queries and commands. Each raises UnavailableError while the data folder cannot be used."""

    def __init__(
        self, folder: Path, today: Callable[[], date] = date.today, on_rescue: RescueProgress | None = None
    ) -> None:
        self.database = Database(folder, on_rescue)
        self._today = today
        self._read = self.database.read

    # Players

    def profiles(self) -> list[Profile]:
        return self._read(players.everyone)

    def profile(self, name: str) -> Profile | None:
        return self._read(partial(players.called, name=name))

    def profile_or_new(self, name: str) -> Profile:
        """A new one is not stored until it is saved."""
        return self._read(partial(players.called_or_new, name=name))

    def profile_or_stand_in(self, last: Profile) -> Profile:
        return self._read(partial(players.or_stand_in, last=last))

    def follow(self, known: Profile) -> Profile | None:
        return self._read(partial(players.follow, known=known))

    # One player's rounds

    def resuming(self, player: str) -> list[Record]:
        return self._read(partial(rounds.resuming, player=player))

    def last_unfinished(self, player: str) -> Record | None:
        return self._read(partial(rounds.last_unfinished, player=player))

    def unfinished_try(self, player: str, key: str, day: date | None = None) -> Record | None:
        return self._read(partial(rounds.unfinished_try, player=player, key=key, day=day))

    def tries(self, player: str, puzzles: Iterable[PuzzleId]) -> dict[PuzzleId, Tries]:
        return self._read(partial(tries.of_player, player=player, puzzles=list(puzzles)))

    def tries_like(self, record: Record) -> Tries | None:
        """That player's tries at the same puzzle."""
        key = record.level.key
        return self.tries(record.player, [key]).get(key) if record.level.is_puzzle else None

    def first_try(self, like: Record) -> Record | None:
        return self._read(partial(rounds.first_try, like=like)) if like.counts_once else None

    def best(self, ruleset: str, player: str) -> Record | None:
        return self._read(partial(rankings.personal_best, ruleset=ruleset, player=player))

    def dailies(self, player: str) -> Dailies:
        return self._read(partial(dailies.of_player, player=player, today=self._today()))

    def after_slips(self, player: str, key: str) -> list[Position]:
        return self._read(partial(tries.after_slips, player=player, key=key))

    def notes(self, player: str, key: str) -> str:
        return self._read(partial(players.notes, player=player, key=key))

    def done(self, player: str, items: Iterable[TaskItem]) -> list[TaskItem]:
        return self._read(partial(work.done, player=player, items=items))

    def any_solved(self, player: str, family: str) -> bool:
        return self._read(partial(tries.any_solved, player=player, family=family))

    def count_solved(self, player: str) -> int:
        return self._read(partial(tries.count_solved, player=player))

    def statistics(self, ruleset: str, player: str) -> Statistics:
        return self._read(partial(rankings.statistics, ruleset=ruleset, player=player, today=self._today()))

    # Everyone's

    def round(self, uid: str) -> Record | None:
        return self._read(lambda connection: rounds.select_one(connection, "WHERE uid = ?", uid))

    def rank(self, record: Record) -> int | None:
        return self._read(partial(rankings.rank, record=record)) if record.level.offers_ranking else None

    def rulesets(self) -> list[str]:
        return self._read(rankings.played_rulesets)

    def players(self, ruleset: str) -> list[str]:
        return self._read(partial(rankings.players, ruleset=ruleset))

    def high_scores(self, ruleset: str) -> list[Record]:
        return self._read(partial(rankings.high_scores, ruleset=ruleset))

    def skill_board(self, ruleset: str) -> list[SkillRank]:
        return self._read(partial(rankings.skill_board, ruleset=ruleset))

    def history(self, ruleset: str, skip: int = 0) -> list[Record]:
        return self._read(partial(rankings.history, ruleset=ruleset, skip=skip))

    def codes(self) -> dict[str, date]:
        return self._read(work.codes)

    def days(self, place: Place) -> list[date]:
        return self._read(partial(work.days, place=place))

    def standings(self, item: Item) -> list[Work]:
        return self._read(partial(work.standings, item=item))

    def at_book(self) -> list[Participant]:
        return self._read(work.at_book)

    def count_at_stake(self, player: str | None = None) -> int:
        return self._read(partial(changes.count_at_stake, player=player))

    # Commands

    def save(
        self,
        known: Profile,
        choices: Mapping[str, object],
        moved: Sequence[tuple[Record, Record | None]] = (),
        notes: Mapping[str, str] | None = None,
    ) -> tuple[Profile | None, list[Record | RoundGoneError]]:
        """A player's choices, rounds and notes, in one transaction. A round comes with how it was last saved.

        Returns them as stored, or no profile if the player has been removed.
        """

        def change(connection: Connection) -> tuple[Profile | None, list[Record | RoundGoneError]]:
            outcomes: list[Record | RoundGoneError] = []
            if profile := players.save(connection, known, choices):
                for key, text in (notes or {}).items():
                    players.save_notes(connection, profile.name, key, text)
                for record, last_saved in moved:
                    try:
                        outcomes.append(
                            rounds.save(connection, record._replace(player=profile.name), last_saved)
                        )
                    except RoundGoneError as error:
                        outcomes.append(error)
            return profile, outcomes

        return self.database.write(change)

    def give_day(self, player: str, key: str, day: date) -> None:
        """Tries that were made by that key turn out to have been at that day's puzzle."""
        if self._read(partial(tries.any_undated, player=player, key=key)):
            self.database.write(partial(tries.give_day, player=player, key=key, day=day))

    def rename(self, known: Profile, name: str) -> None:
        self.database.write(partial(changes.rename, known=known, name=name))

    def merge(self, known: Profile, into: Profile) -> Path:
        """Like remove and clear, it makes a backup first, and says where that is."""
        return self.database.write_after_backup(partial(changes.merge, known=known, into=into))[1]

    def remove(self, known: Profile) -> Path:
        return self.database.write_after_backup(partial(changes.remove, known=known))[1]

    def clear(self) -> Path:
        return self.database.write_after_backup(changes.clear)[1]

    def restore(self, backup: Path, departed: Profile | None = None) -> None:
        """Undo a Clear, or the removal or merging of that player."""
        self.database.write_from(backup, partial(changes.restore, departed=departed))

    def check(self) -> None:
        self._read(lambda connection: None)

    def be_patient(self, patient: bool) -> None:
        self.database.patience = PATIENCE if patient else _SHORT_PATIENCE

    def take_notices(self) -> list[Rescue]:
        notices = self.database.notices
        return [notices.pop(0) for _ in range(len(notices))]
