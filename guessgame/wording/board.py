"""The board as rows of text, for the window to draw, a screen reader to speak and the terminal to print."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

from guessgame.model.clues import Answer, Guess, Part
from guessgame.model.position import Position, Step
from guessgame.model.refusal import N_
from guessgame.model.review import Verdict
from guessgame.play import Ending
from guessgame.wording import figures, play
from guessgame.wording.language import _, clauses, ngettext

ANSWER_WORDS = {Answer.GREATER: N_("greater"), Answer.LESS: N_("less"), Answer.CORRECT: N_("correct")}
_PART_WORDS = {
    Part.HOT: N_("hot"),
    Part.WARM: N_("warm"),
    Part.COLD: N_("cold"),
    Part.ODD: N_("odd"),
    Part.EVEN: N_("even"),
    Part.LOWER: N_("lower half"),
    Part.UPPER: N_("upper half"),
}


class Row(NamedTuple):
    """A clue, or with no step an unused chance. The flag marks a lie or a conflict."""

    turn: str
    spoken: str
    step: Step | None = None
    guess: str = ""
    answer: str = ""
    note: str = ""
    mark: str = ""
    flag: str = ""


def rows(
    position: Position,
    ending: Ending | None = None,
    flags: Mapping[int, str] | None = None,
    answer_words: Mapping[Answer, str] = ANSWER_WORDS,
) -> tuple[Row, ...]:
    """One row a clue, reviewed if there is an ending, and then one for each chance not used."""
    verdicts: tuple[Verdict, ...] = ()
    if ending:
        verdicts, lie = ending.review.verdicts, ending.record.round.lie_told
        flags = {lie: _("lie")} if lie else None
    chances = position.rules.chances
    made = []
    for step, verdict in zip_longest(position.steps, verdicts):
        turn = chances - step.chances_before + 1
        row = _clue_row(step, turn, (flags or {}).get(turn, ""), answer_words)
        made.append(_reviewed(row, verdict, position.rules.has_luck) if verdict else row)
    unused = (
        Row(str(turn), _("Chance {turn}: not used", turn=turn))
        for turn in range(position.attempts + 1, chances + 1)
    )
    return (*made, *unused)


def _clue_row(step: Step, turn: int, flag: str, answer_words: Mapping[Answer, str]) -> Row:
    clue, left = step.clue, ngettext("{count} left", "{count} left", len(step.after))
    if not isinstance(clue, Guess):
        spoken = clauses(play.clue(clue).removesuffix("."), play.remaining(step.after))
        return Row("", spoken, step, _("Hint"), _(_PART_WORDS[clue.part]), left)
    guess, answer = figures.number(clue.number), _(answer_words[clue.answer])
    spoken = _("Guess {turn}: {guess}, {answer}", turn=turn, guess=guess, answer=flagged(answer, flag))
    if clue.answer is Answer.CORRECT:
        return Row(str(turn), spoken, step, guess, answer)
    return Row(str(turn), clauses(spoken, play.remaining(step.after)), step, guess, answer, left, flag=flag)


def flagged(answer: str, flag: str) -> str:
    return f"{answer} ({flag})" if flag else answer


def _reviewed(row: Row, verdict: Verdict, has_luck: bool) -> Row:
    if not isinstance(verdict.step.clue, Guess):
        return row
    if not verdict.best:
        spoken = clauses(row.spoken, _("no sure win existed"))
        return row._replace(note=_("no sure win"), mark=figures.NOTHING, spoken=spoken)
    ends = verdict.best[0], verdict.best[-1]
    if has_luck:
        note = _("best {range}", range=figures.span(*ends))
        band = _("best guesses {range}", range=figures.spoken_span(*ends))
        if verdict.skill is None:
            mark, judgement = figures.NOTHING, _("all were equally good")
        else:
            mark = figures.skill(float(verdict.skill))
            judgement = _("skill {skill}", skill=mark)
    else:
        if verdict.skill:  # With a chance to spare, even a ruled-out number keeps it.
            ends = min(ends[0], verdict.step.clue.number), max(ends[1], verdict.step.clue.number)
        note = _("sure {range}", range=figures.span(*ends))
        band = _("sure guesses {range}", range=figures.spoken_span(*ends))
        mark = _("kept") if verdict.skill else _("risky")
        judgement = _("kept the sure win") if verdict.skill else _("gave up the sure win")
    return row._replace(note=note, mark=mark, spoken=clauses(row.spoken, band, judgement))
