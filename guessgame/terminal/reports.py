"""The commands that print what is stored: scores, stats, puzzles and results."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.puzzles import CHAPTERS, PUZZLES
from guessgame.model.requests import ForCode, ForDay, ForPuzzle, Request
from guessgame.store import players, scores
from guessgame.store.players import Player
from guessgame.store.puzzles import count_solved, dailies, tries_at
from guessgame.store.schema import Connection
from guessgame.terminal import pictures
from guessgame.terminal.console import STRONG
from guessgame.view import figures
from guessgame.view.families import puzzle_words_for
from guessgame.view.language import _, paragraph
from guessgame.view.play import puzzles, review
from guessgame.view.tables import results as result_tables
from guessgame.view.tables import scores as score_tables
from guessgame.view.tables.table import Table

_HISTOGRAM_WIDTH = 30


class Line(NamedTuple):
    """A line to print, with the code of its colour."""

    text: str = ""
    style: str = ""


def high_scores(db: Connection, only_ruleset: str | None) -> Iterator[Line]:
    rulesets = [only_ruleset] if only_ruleset else scores.rulesets(db)
    if not rulesets:
        yield Line(_("No scores yet. Your first win takes first place!"))
    for ruleset in rulesets:
        yield Line(score_tables.ruleset_title(ruleset), STRONG)
        best = scores.high_scores(db, ruleset)
        yield Line(pictures.table(score_tables.high_scores(best)) if best else score_tables.no_high_scores())
        if ranks := scores.skill_board(db, ruleset):
            yield Line()
            yield Line(paragraph(_("Skill board."), score_tables.skill_rule()))
            yield Line(pictures.table(score_tables.skill_board(ranks)))
        yield Line()


def statistics(db: Connection, only_ruleset: str | None, name: str | None) -> Iterator[Line]:
    """Each player's figures on each level, and then at the puzzles. A ruleset or a name narrows that."""

    def is_wanted(player: Player) -> bool:
        return not name or name_key(name) == name_key(player.name)

    lines: list[Line] = []
    for ruleset in [only_ruleset] if only_ruleset else scores.rulesets(db):
        for player in filter(is_wanted, scores.players_on(db, ruleset)):
            lines += _statistics_on_level(db, ruleset, player)
    if not only_ruleset:
        for player in filter(is_wanted, players.everyone(db)):
            lines += _statistics_at_puzzles(db, player)
    yield from lines or [Line(_("No statistics yet: they begin with a finished round."))]


def _statistics_on_level(db: Connection, ruleset: str, player: Player) -> Iterator[Line]:
    stats = scores.statistics(db, ruleset, player.uid)
    yield Line(
        _("{level}. Player: {name}", level=score_tables.ruleset_title(ruleset), name=player.name), STRONG
    )
    yield Line("  ".join(map(review.labelled, score_tables.printed_statistics(stats, ruleset))))
    if stats.wins_by_attempts:
        yield Line(_("Wins by attempts:"))
        most = max(wins for _attempts, wins in stats.wins_by_attempts)
        for attempts, wins in stats.wins_by_attempts:
            bar = "█" * max(1, _HISTOGRAM_WIDTH * wins // most)
            yield Line(f"{attempts:>4} {bar} {figures.number(wins)}")
    if trend := stats.skill_trend:
        yield Line(
            _(
                "Skill over time, {grain}: {picture} from {first} to {last}",
                grain=score_tables.trend_interval_text(stats),
                picture=pictures.sparkline(trend),
                first=f"{trend[0]:.0f}",
                last=f"{trend[-1]:.0f}",
            )
        )
    yield Line()


def _statistics_at_puzzles(db: Connection, player: Player) -> Iterator[Line]:
    """A player's figures at the puzzles. There are none until they have solved one."""
    solved = count_solved(db, player.uid)
    if not solved:
        return
    totals = score_tables.puzzle_statistics(solved, dailies(db, player.uid, date.today()))
    yield Line(_("{level}. Player: {name}", level=_("Puzzles"), name=player.name), STRONG)
    yield Line("  ".join(map(review.labelled, totals)))
    yield Line()


def book(db: Connection, player: Player) -> Iterator[Line]:
    tried = tries_at(db, player.uid, PUZZLES)
    yield Line(_("{title}: {value}", title=player.name, value=puzzles.tally(tried)), STRONG)
    for chapter in CHAPTERS:
        yield Line()
        yield Line(
            _("{title}: {value}", title=_(chapter[0].title), value=_(puzzle_words_for(chapter[0]).motto)),
            STRONG,
        )
        for puzzle in chapter:
            yield Line(f"  {puzzle.key:<10}{puzzles.summary(puzzle, tried.get(puzzle.key))}")
    yield Line()
    yield Line(_("To play one: guessgame --puzzle KEY"))


def results(db: Connection, request: Request) -> Iterator[Line]:
    title, table = results_table(db, request)
    yield Line(title, STRONG)
    yield Line(pictures.table(table) if table.items else result_tables.nobody())
    is_whole_book = not isinstance(request, ForCode | ForPuzzle | ForDay)
    if is_whole_book and table.items:
        yield Line()
        yield Line(_("Solved says how many. Each chapter's column says which ones."))


def results_table(db: Connection, request: Request) -> tuple[str, Table]:
    """The title and the table for a code, a puzzle or a day. For any other request, those of the book."""
    if isinstance(request, ForCode | ForPuzzle | ForDay):
        item = result_tables.item_of(request)
        return result_tables.title(request), result_tables.of_players(item, scores.entrants(db, item))
    return _("Puzzles"), result_tables.solvers(scores.solvers(db))
