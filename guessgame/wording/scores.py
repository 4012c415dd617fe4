"""Score tables and statistics as text."""

from typing import NamedTuple

from guessgame.model.levels import DAILY, level_for
from guessgame.store.rankings import SKILL_MINIMUM, SKILL_ROUNDS, SkillRank, Statistics
from guessgame.store.records import Record, rules_of
from guessgame.wording import figures, review
from guessgame.wording.review import Tile

SKILL_RULE = (
    f"Mean skill over each player's last {SKILL_ROUNDS} won or lost rounds, from {SKILL_MINIMUM} rounds on."
)


class Table(NamedTuple):
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


def ruleset_title(ruleset: str) -> str:
    return "Daily puzzle" if ruleset == DAILY else figures.level(level_for(rules_of(ruleset)))


def no_high_scores(ruleset: str) -> str:
    if ruleset == DAILY:
        return "Daily puzzles have no high scores, because their number could be known."
    return "No wins here yet. Your first one takes first place!"


def high_scores(records: list[Record]) -> Table:
    return Table(
        ("Place", "Name", "Attempts", "Hints", "Time", "Points", "Date"),
        [
            (figures.ordinal(place), record.player, *_figures(record))
            for place, record in enumerate(records, 1)
        ],
    )


def history(records: list[Record]) -> Table:
    return Table(
        ("Result", "Name", "Attempts", "Hints", "Time", "Points", "Date"),
        [(record.round.result.value.title(), record.player, *_figures(record)) for record in records],
    )


def _figures(record: Record) -> tuple[str, ...]:
    position = record.round.position
    time, date = figures.exact_clock(record.millis), record.started_at.date().isoformat()
    return str(position.attempts), str(position.hints), time, str(record.round.points), date


def skill_board(ranks: list[SkillRank]) -> Table:
    return Table(
        ("Place", "Name", "Skill", "Rounds"),
        [
            (figures.ordinal(place), rank.player, f"{rank.skill:.1f}", str(rank.rounds))
            for place, rank in enumerate(ranks, 1)
        ],
    )


def statistics(stats: Statistics, ruleset: str) -> tuple[Tile, ...]:
    rules = None if ruleset == DAILY else rules_of(ruleset)
    return (
        Tile("Played", figures.number(stats.played)),
        Tile("Won", figures.number(stats.won)),
        Tile("Win rate", figures.share(stats.won, stats.played) if stats.played else review.NOTHING),
        Tile("Perfect play", figures.share(rules.winnable, rules.size) if rules else "100%"),
        Tile("Streak", figures.number(stats.streak)),
        Tile("Best streak", figures.number(stats.best_streak)),
    )


def histogram(stats: Statistics) -> str:
    bars = (
        f"{figures.count(wins, 'win')} in {figures.count(tries, 'attempt')}"
        for tries, wins in stats.wins_by_attempts
    )
    return "; ".join(bars) or "No wins yet"


def trend_grain(stats: Statistics) -> str:
    return f"{figures.count(stats.rounds_per_point, 'round')} a point"


def trend(stats: Statistics) -> str:
    values = ", ".join(map(review.skill, stats.skill_trend))
    return f"Oldest first, {trend_grain(stats)}: {values}" if values else "No won or lost rounds yet"
