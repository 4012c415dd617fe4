"""The board as rows of text, for the window to draw, a screen reader to speak and the terminal to print."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from guessgame.model.clues import Answer, Clue, Guess, Part
from guessgame.model.levels import Rules
from guessgame.model.position import Position, Step
from guessgame.model.possible import Possible
from guessgame.model.refusal import N_
from guessgame.model.review import Verdict
from guessgame.play import Ending
from guessgame.wording import figures, play, review
from guessgame.wording.language import _, clauses, paragraph
from guessgame.wording.picture import Picture, Sign, sign_of

Words = Mapping[Answer | None, str]
ANSWER_WORDS: Words = {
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


def headings(rules: Rules, reviewed: bool) -> tuple[str, str, str]:
    """Over the guess, the note and the mark."""
    if not reviewed:
        return _("Guess"), _("Left"), ""
    return (_("Guess"), _("Best"), _("Skill")) if rules.has_luck else (_("Guess"), _("Sure win"), "")


def rows(
    position: Position,
    ending: Ending | None = None,
    flags: Mapping[int, str] | None = None,
    answer_words: Words = ANSWER_WORDS,
) -> tuple[Row, ...]:
    """One row a clue, reviewed if there is an ending."""
    rules, guesses, made = position.rules, position.guesses, []
    if ending and (lie := ending.record.round.lie_told):
        flags = {lie: _("lie")}
    for index, step in enumerate(position.steps):
        turn = rules.chances - step.chances_before + 1
        clue = (
            guesses[turn - 1] if isinstance(step.clue, Guess) else step.clue
        )  # With its answer, if that came late.
        row = _clue_row(step, clue, rules.numbers, turn, (flags or {}).get(turn, ""), answer_words)
        if ending:
            verdict, played = ending.review.verdicts[index], ending.record.round
            best = () if verdict.skill is None else verdict.best
            # On a line of its own, since the verdict may begin with a number too.
            back = _("Back at turn {turn}.", turn=turn) + "\n" if isinstance(clue, Guess) else ""
            picture = Picture.of_moment(position, index, best, played.secret if played.over else None)
            row = _reviewed(row, verdict, rules)._replace(
                moment=Moment(picture, back + review.of_step(verdict, rules))
            )
        made.append(row)
    return tuple(made)


def _clue_row(step: Step, clue: Clue, whole: range, turn: int, flag: str, answer_words: Words) -> Row:
    possible = step.after if clue == step.clue else clue.narrow(step.after)
    left = figures.number(len(possible))
    if not isinstance(clue, Guess):
        spoken = paragraph(play.clue(clue), play.remaining(possible))
        return Row(
            step, possible, sign_of(clue), whole, "", spoken, _("Hint"), _(_PART_WORDS[clue.part]), left
        )
    guess, answer = figures.number(clue.number), _(answer_words[clue.answer])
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


def band_of(verdict: Verdict, rules: Rules, write: Callable[[int, int], str]) -> str:
    if not rules.has_secret:
        return figures.choice(verdict.best, write)
    clue, ends = verdict.step.clue, [verdict.best[0], verdict.best[-1]]
    if verdict.skill and not rules.has_luck and isinstance(clue, Guess):
        ends.append(clue.number)  # With a chance to spare, even a ruled-out number keeps the win sure.
    return write(min(ends), max(ends))


def _reviewed(row: Row, verdict: Verdict, rules: Rules) -> Row:
    if not isinstance(verdict.step.clue, Guess):
        return row._replace(note="")
    if verdict.skill is None:
        judgement = _("all were equally good") if verdict.best else _("no sure win existed")
        return row._replace(note="", spoken=clauses(row.spoken, judgement))
    spoken_band = band_of(verdict, rules, figures.spoken_span)
    if rules.has_luck:
        band, mark = (
            _("best guesses {range}", range=spoken_band),
            figures.skill(float(verdict.skill)),
        )
        judgement = _("skill {skill}", skill=mark)
    else:
        band, mark = (
            _("sure guesses {range}", range=spoken_band),
            _("kept") if verdict.skill else _("risky") if rules.has_secret else _("mistake"),
        )
        judgement = _("kept the sure win") if verdict.skill else _("gave up the sure win")
    return row._replace(
        note=band_of(verdict, rules, figures.span), mark=mark, spoken=clauses(row.spoken, band, judgement)
    )
