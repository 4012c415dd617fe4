"""The commands that print what is stored: scores, stats, puzzles and results."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.puzzles import CHAPTERS, PUZZLES
from guessgame.model.requests import ForCode, ForDay, ForLevel, ForPuzzle, Request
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
from guessgame.view.tables import results as compared
from guessgame.view.tables import scores as words
from guessgame.view.tables.table import Table

_HISTOGRAM_WIDTH = 30


class Line(NamedTuple):
    text: str = ""
    style: str = ""


def high_scores(db: Connection, only: str | None) -> Iterator[Line]:
    rulesets = [only] if only else scores.rulesets(db)
    if not rulesets:
        yield Line(_("No scores yet. Your first win takes first place!"))
    for ruleset in rulesets:
        yield Line(words.ruleset_title(ruleset), STRONG)
        best = scores.high_scores(db, ruleset)
        yield Line(pictures.table(words.high_scores(best)) if best else words.no_high_scores())
        if ranks := scores.skill_board(db, ruleset):
            yield Line()
            yield Line(paragraph(_("Skill board."), words.skill_rule()))
            yield Line(pictures.table(words.skill_board(ranks)))
        yield Line()


def statistics(db: Connection, only: str | None, name: str | None) -> Iterator[Line]:
    def is_meant(player: Player) -> bool:
        return name_key(name or player.name) == name_key(player.name)

    rulesets = [only] if only else scores.rulesets(db)
    wanted = [
        (ruleset, each) for ruleset in rulesets for each in scores.players_on(db, ruleset) if is_meant(each)
    ]
    meant = filter(is_meant, [] if only else players.everyone(db))
    solvers = {each: solved for each in meant if (solved := count_solved(db, each.uid))}
    if not (wanted or solvers):
        yield Line(_("No statistics yet: they begin with a finished round."))
    for ruleset, player in wanted:
        stats = scores.statistics(db, ruleset, player.uid)
        yield Line(_("{level}. Player: {name}", level=words.ruleset_title(ruleset), name=player.name), STRONG)
        yield Line("  ".join(map(review.labelled, words.printed_statistics(stats, ruleset))))
        if stats.wins_by_attempts:
            yield Line(_("Wins by attempts:"))
            most = max(wins for _attempts, wins in stats.wins_by_attempts)
            for attempts, wins in stats.wins_by_attempts:
                yield Line(
                    f"{attempts:>4} {'█' * max(1, _HISTOGRAM_WIDTH * wins // most)} {figures.number(wins)}"
                )
        if trend := stats.skill_trend:
            yield Line(
                _(
                    "Skill over time, {grain}: {picture} from {first} to {last}",
                    grain=words.trend_grain(stats),
                    picture=pictures.sparkline(trend),
                    first=f"{trend[0]:.0f}",
                    last=f"{trend[-1]:.0f}",
                )
            )
        yield Line()
    for player, solved in solvers.items():
        yield Line(_("{level}. Player: {name}", level=_("Puzzles"), name=player.name), STRONG)
        yield Line(
            "  ".join(
                map(review.labelled, words.puzzle_statistics(solved, dailies(db, player.uid, date.today())))
            )
        )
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
    yield Line(pictures.table(table) if table.items else compared.nobody())
    if request == ForLevel() and table.items:
        yield Line()
        yield Line(_("Solved says how many. Each chapter's column says which ones."))


def results_table(db: Connection, request: Request) -> tuple[str, Table]:
    """With nothing asked for, the results are those of the puzzle book."""
    if isinstance(request, ForCode | ForPuzzle | ForDay):
        item = compared.item_of(request)
        return compared.title(request), compared.of_players(item, scores.entrants(db, item))
    return _("Puzzles"), compared.solvers(scores.solvers(db))
