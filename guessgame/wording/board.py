"""The board as rows of text, for the window to draw, a screen reader to speak and the terminal to print."""

from collections.abc import Mapping
from typing import NamedTuple

from guessgame.model.clues import Answer, Clue, Guess, Part
from guessgame.model.levels import Level
from guessgame.model.position import Position, Step
from guessgame.model.possible import Possible
from guessgame.model.refusal import N_
from guessgame.model.verdict import Verdict
from guessgame.play import Ending
from guessgame.wording import figures, play
from guessgame.wording.families import words_for
from guessgame.wording.families.base import Words
from guessgame.wording.language import _, clauses, paragraph
from guessgame.wording.picture import Picture, Sign, sign_of

AnswerWords = Mapping[Answer | None, str]
ANSWER_WORDS: AnswerWords = {
    None: N_("waiting"),
    Answer.GREATER: N_("greater"),
    Answer.LESS: N_("less"),
    Answer.CORRECT: N_("correct"),
}
_PART_WORDS = {
    Part.HOT: N_("hot"),
    Part.WARM: N_("warm"),
    Part.COLD: N_("cold"),
    Part.ODD: N_("odd"),
    Part.EVEN: N_("even"),
    Part.LOWER: N_("lower half"),
    Part.UPPER: N_("upper half"),
}


class Moment(NamedTuple):
    """What the review shows when a row is selected."""

    picture: Picture
    sentence: str


class Row(NamedTuple):
    """A guess or a hint. The flag marks a lie or a conflict."""

    step: Step
    left: Possible
    sign: Sign
    whole: range
    turn: str
    spoken: str
    guess: str
    answer: str
    note: str = ""
    mark: str = ""
    flag: str = ""
    moment: Moment | None = None


def headings(level: Level, *, reviewed: bool) -> tuple[str, str, str]:
    """Over the guess, the note and the mark."""
    return (_("Guess"), *words_for(level).review_headings()) if reviewed else (_("Guess"), _("Left"), "")


def rows(
    position: Position, flags: Mapping[int, str] | None = None, answer_words: AnswerWords = ANSWER_WORDS
) -> tuple[Row, ...]:
    """One row for each clue. The flags go by turn."""
    guesses = position.guesses  # With any answers that came late.
    turn = 0
    made = []
    for step in position.steps:
        clue = step.clue
        if isinstance(clue, Guess):
            clue = guesses[turn]
            turn += 1
        flag = (flags or {}).get(turn, "")
        made.append(_clue_row(step, clue, position.rules.numbers, turn, flag, answer_words))
    return tuple(made)


def reviewed_rows(ending: Ending) -> tuple[Row, ...]:
    played = ending.record.round
    words = words_for(played.level)
    plain_rows = rows(played.position, {played.lie_told: _("lie")} if played.lie_told else None)
    made = []
    for index, (row, verdict) in enumerate(zip(plain_rows, ending.review.verdicts, strict=True)):
        best = () if verdict.skill is None else verdict.best
        picture = Picture.of_moment(played.position, index, best, played.secret if played.over else None)
        if isinstance(clue := row.step.clue, Guess):
            # On a line of its own, since the verdict may begin with a number too.
            sentence = _("Back at turn {turn}.", turn=row.turn) + "\n" + words.of_guess(clue, verdict)
        else:
            sentence = play.clue(clue)
        made.append(_with_verdict(row, verdict, words)._replace(moment=Moment(picture, sentence)))
    return tuple(made)


def _clue_row(step: Step, clue: Clue, whole: range, turn: int, flag: str, answer_words: AnswerWords) -> Row:
    possible = step.after if clue == step.clue else clue.narrow(step.after)
    left = figures.number(len(possible))
    if not isinstance(clue, Guess):
        spoken = paragraph(play.clue(clue), play.remaining(possible))
        return Row(
            step, possible, sign_of(clue), whole, "", spoken, _("Hint"), _(_PART_WORDS[clue.part]), left
        )
    guess = figures.number(clue.number)
    answer = _(answer_words[clue.answer])
    spoken = _("Guess {turn}: {guess}, {answer}", turn=turn, guess=guess, answer=flagged(answer, flag))
    if clue.answer is Answer.CORRECT:
        return Row(step, possible, sign_of(clue), whole, str(turn), spoken, guess, answer)
    return Row(
        step,
        possible,
        sign_of(clue),
        whole,
        str(turn),
        clauses(spoken, play.remaining(possible)),
        guess,
        answer,
        left,
        flag=flag,
    )


def flagged(answer: str, flag: str) -> str:
    return f"{answer} ({flag})" if flag else answer


def _with_verdict(row: Row, verdict: Verdict, words: Words) -> Row:
    if not isinstance(verdict.step.clue, Guess):
        return row._replace(note="")
    if verdict.skill is None:
        why_not = _("all were equally good") if verdict.best else _("no sure win existed")
        return row._replace(note="", spoken=clauses(row.spoken, why_not))
    judgement = words.judgement(verdict)
    return row._replace(
        note=words.best_guesses(verdict, figures.span),
        mark=judgement.mark,
        spoken=clauses(row.spoken, judgement.spoken_best, judgement.spoken_mark),
    )
