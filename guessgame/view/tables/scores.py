"""Score tables and statistics as text."""

from collections.abc import Sequence

from guessgame.game.snapshot import Ending
from guessgame.model.clues import Guess
from guessgame.model.levels import DAILY_NUMBER, level_for
from guessgame.model.refusal import N_
from guessgame.model.round import Result
from guessgame.store.puzzles import Dailies, Mark
from guessgame.store.records import Record
from guessgame.store.scores import (
    BOOK,
    CODES,
    SKILL_MINIMUM,
    SKILL_ROUNDS,
    SkillRank,
    Statistics,
    rules_of,
)
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.figures import Figure
from guessgame.view.language import _, clauses, decimal, listing, ngettext, paragraph
from guessgame.view.play import board, puzzles, tasks
from guessgame.view.tables.table import Column, Table, name_column, of_words

RESULTS = {
    # Translators: both a round's result, and the label of how many rounds were won.
    Result.WON: N_("Won"),
    Result.LOST: N_("Lost"),
    Result.ABANDONED: N_("Given up"),
    Result.UNFINISHED: N_("Given up"),  # An unfinished round is listed only once it has been passed over.
}


def ruleset_title(ruleset: str) -> str:
    return _("Daily Number") if ruleset == DAILY_NUMBER else words_for(level_for(rules_of(ruleset))).summary()


def skill_rule() -> str:
    what_counts = ngettext(
        "Average skill in each player's last {count} won or lost round.",
        "Average skill in each player's last {count} won or lost rounds.",
        SKILL_ROUNDS,
    )
    who_joins = ngettext("It takes {count} round to join.", "It takes {count} rounds to join.", SKILL_MINIMUM)
    return paragraph(what_counts, who_joins)


def skill_invitation() -> str:
    """What stands in place of an empty skill board."""
    return ngettext(
        "Finish {count} round on this level to join the skill board, where luck does not count.",
        "Finish {count} rounds on this level to join the skill board, where luck does not count.",
        SKILL_MINIMUM,
    )


def order_rule() -> str:
    return _("Wins without hints come first. Then the fewest attempts, and then the shortest time.")


def no_high_scores() -> str:
    return _("No wins here yet. Your first one takes first place!")


def high_scores(records: list[Record]) -> Table:
    return Table([_rank_column(records), name_column(_("Name")), *_round_columns()], records)


def history(records: list[Record], subject: str) -> Table:
    """A player's rounds. The subject is a ruleset, or CODES or BOOK, whose rounds need a name too."""

    def result(record: Record) -> str:
        if record.level.is_puzzle:
            return outcome_of_try(record)
        word = _(RESULTS[record.round.result])
        return _("{result} (practice)", result=word) if record.practice else word

    columns = []
    if subject in (CODES, BOOK):
        columns.append(Column(_("Round"), lambda record: tasks.name_of(record.item), is_numeric=False))
    columns.append(Column(_("Result"), result, is_numeric=False))
    columns += _round_columns(of_puzzles=subject == BOOK)
    return Table(columns, records)


def _rank_column(ranked: Sequence[object]) -> Column:
    return Column(_("Place"), lambda item: figures.ordinal(ranked.index(item) + 1), is_numeric=False)


def _round_columns(*, of_puzzles: bool = False) -> list[Column]:
    attempts = Column(_("Attempts"), lambda record: str(record.round.position.attempts))
    hints = Column(_("Hints"), lambda record: str(record.round.position.hints))
    time = Column(_("Time"), lambda record: figures.exact_clock(record.millis))
    points = Column(_("Points"), lambda record: str(record.round.points))
    day = Column(_("Date"), lambda record: figures.day(record.started_at.date()))
    return [attempts, time, day] if of_puzzles else [attempts, hints, time, points, day]


def outcome_of_try(record: Record) -> str:
    """How one try at a puzzle went."""
    position = record.round.position
    if not position.found:
        return _("begun") if record.level.slip_in(position) is None else _("slip")
    if not record.is_first_solve:
        return _("solved again")
    if record.slips:
        return ngettext("solved after {count} slip", "solved after {count} slips", record.slips)
    return puzzles.mark_in_words(Mark.GOLD)


def of_review(ending: Ending) -> Table:
    """Every move, with the best guesses."""
    words = words_for(ending.record.level)
    lines: list[tuple[str, ...]] = []
    for row, verdict in zip(board.reviewed_rows(ending), ending.review.verdicts, strict=True):
        if not isinstance(row.step.clue, Guess):
            # Translators: how many numbers are still possible.
            note = ngettext("{count} left", "{count} left", len(row.step.after))
            mark = ""
        else:
            note = words.labelled_best_guesses(verdict) if verdict.best else _("no sure win")
            mark = figures.NOTHING if verdict.skill is None else words.judgement(verdict).mark
        lines.append((row.turn, row.guess, board.flagged(row.answer, row.flag), note, mark))
    # Translators: "Turn" is a move in the game; "Guess" and "Answer" are nouns.
    return of_words((_("Turn"), _("Guess"), _("Answer"), _("Review"), words.mark_heading()), lines)


def skill_board(ranks: list[SkillRank]) -> Table:
    columns = [
        _rank_column(ranks),
        name_column(_("Name")),
        Column(_("Skill"), lambda rank: decimal(f"{rank.skill:.1f}")),
        Column(_("Rounds"), lambda rank: str(rank.rounds)),
    ]
    return Table(columns, ranks)


def own_statistics(stats: Statistics) -> tuple[Figure, ...]:
    return (
        # Translators: the label of how many rounds were played.
        Figure(_("Played"), figures.number(stats.played)),
        Figure(_("Won"), figures.number(stats.won)),
        Figure(
            _("Win rate"), figures.percentage(stats.won, stats.played) if stats.played else figures.NOTHING
        ),
        Figure(_("Mean skill"), figures.NOTHING if stats.skill is None else figures.skill(stats.skill)),
        Figure(_("Streak"), figures.number(stats.streak)),
        Figure(_("Best streak"), figures.number(stats.best_streak)),
    )


def printed_statistics(stats: Statistics, ruleset: str) -> tuple[Figure, ...]:
    """The terminal's figures. Scripts read "Perfect play" there, after the win rate."""
    rules = rules_of(ruleset)
    played, won, win_rate, *others = own_statistics(stats)
    return (
        played,
        won,
        win_rate,
        Figure(_("Perfect play"), figures.percentage(rules.winnable, rules.size)),
        *others,
    )


def puzzle_statistics(solved: int, dailies: Dailies) -> tuple[Figure, ...]:
    counts = (
        (_("Puzzles solved"), solved),
        (_("Dailies solved"), len(dailies.solved)),
        (_("Gold stars"), len(dailies.gold)),
        (_("Days in a row"), dailies.streak.days if dailies.streak.alive else 0),
        (_("Most days in a row"), dailies.longest_streak),
    )
    return tuple(Figure(title, figures.number(count)) for title, count in counts)


def histogram(stats: Statistics) -> str:
    bars = [
        ngettext(
            "{count} win in {attempts}",
            "{count} wins in {attempts}",
            wins,
            attempts=figures.attempts(attempts),
        )
        for attempts, wins in stats.wins_by_attempts
    ]
    return clauses(*bars) if bars else _("No wins yet")


def trend_interval_text(stats: Statistics) -> str:
    return (
        _("round by round")
        if stats.rounds_per_sample == 1
        else ngettext("{count} round at a time", "{count} rounds at a time", stats.rounds_per_sample)
    )


def trend(stats: Statistics) -> str:
    if not stats.skill_trend:
        return _("No won or lost rounds yet")
    values = listing(*map(figures.skill, stats.skill_trend))
    return _("Oldest first, {grain}: {values}", grain=trend_interval_text(stats), values=values)
