"""The board as rows of text, for the window to draw, a screen reader to speak and the terminal to print."""

from itertools import zip_longest
from typing import NamedTuple

from guessgame.game import Ending
from guessgame.model.clues import Answer, Guess, Position, Step
from guessgame.model.review import Verdict
from guessgame.wording import figures, play, review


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
    flags: dict[int, str] | None = None,
    answer_words: dict[Answer, str] | None = None,
) -> tuple[Row, ...]:
    """One row a clue, reviewed if there is an ending, and then one for each chance not used."""
    verdicts: tuple[Verdict, ...] = ()
    if ending:
        verdicts, lie = ending.review.verdicts, position.false_turn(ending.record.round.secret)
        flags = {lie: "lie"} if lie else None
    chances = position.rules.chances
    made = []
    for step, verdict in zip_longest(position.steps, verdicts):
        turn = chances - step.chances_before + 1
        row = _clue_row(step, turn, (flags or {}).get(turn, ""), answer_words or {})
        made.append(_reviewed(row, verdict, bool(position.rules.lies)) if verdict else row)
    unused = (
        Row(str(turn), f"Chance {turn}: not used") for turn in range(position.attempts + 1, chances + 1)
    )
    return (*made, *unused)


def _clue_row(step: Step, turn: int, flag: str, answer_words: dict[Answer, str]) -> Row:
    clue, left = step.clue, f"{figures.number(len(step.after))} left"
    if not isinstance(clue, Guess):
        spoken = f"Hint: {play.hint(clue)}; {play.remaining(step.after)}"
        return Row("", spoken, step, "Hint", clue.part.value, left)
    guess, answer = figures.number(clue.number), answer_words.get(clue.answer, clue.answer.value)
    spoken = f"Guess {turn}: {guess}, {answer}{f' ({flag})' if flag else ''}"
    if clue.answer is Answer.CORRECT:
        return Row(str(turn), spoken, step, guess, answer)
    return Row(str(turn), f"{spoken}; {play.remaining(step.after)}", step, guess, answer, left, flag=flag)


def _reviewed(row: Row, verdict: Verdict, against_lie: bool) -> Row:
    if not isinstance(verdict.step.clue, Guess):
        return row
    if not verdict.best:
        return row._replace(
            note="no sure win", mark=review.NOTHING, spoken=f"{row.spoken}; no sure win existed"
        )
    ends = verdict.best[0], verdict.best[-1]
    if against_lie:
        kind, mark = "sure", "kept" if verdict.skill else "risky"
        judgement = "kept the sure win" if verdict.skill else "gave up the sure win"
        if verdict.skill:  # With a chance to spare, even a ruled-out number keeps it.
            ends = min(ends[0], verdict.step.clue.number), max(ends[1], verdict.step.clue.number)
    elif verdict.skill is None:
        kind, mark, judgement = "best", review.NOTHING, "all were equally good"
    else:
        kind, mark = "best", review.skill(verdict.skill)
        judgement = f"skill {mark}"
    spoken = f"{row.spoken}; {kind} guesses {figures.spoken_span(*ends)}; {judgement}"
    return row._replace(note=f"{kind} {figures.span(*ends)}", mark=mark, spoken=spoken)
