"""The list of guesses as rows of text: for the window to draw, a screen reader to speak and the terminal to
print.
"""

from collections.abc import Mapping
from typing import NamedTuple

from guessgame.game.snapshot import Ending
from guessgame.model.clues import Answer, Clue, Guess, Part
from guessgame.model.levels import Level
from guessgame.model.position import Position, Step
from guessgame.model.possible import Possible
from guessgame.model.refusal import N_
from guessgame.model.round import Round
from guessgame.model.verdict import Verdict
from guessgame.view import figures, sentences
from guessgame.view.families import words_for
from guessgame.view.families.base import Meter, Words
from guessgame.view.language import _, clauses, listing, paragraph, sentence
from guessgame.view.picture import Picture, Sign, sign_of
from guessgame.view.play import notes

AnswerWords = Mapping[Answer | None, str]
ANSWER_WORDS: AnswerWords = {
    # Translators: said of a guess whose answer has not come yet.
    None: N_("waiting"),
    # Translators: the fox's answer: the number is greater than the guess.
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
    meter: Meter  # As it stood before that guess.


class Entry(NamedTuple):
    """One row of the list: a guess or a hint."""

    step: Step
    remaining: Possible
    sign: Sign
    full_range: range
    turn: str
    spoken: str
    guess: str
    answer: str
    value: str = ""  # For the last column: the numbers left, the coins paid, or a review's mark.
    flag: str = ""  # It marks a lie or a conflict.
    tick_or_cross: Sign | None = None  # In a puzzle: a tick for a safe guess, and a cross for the slip.
    moment: Moment | None = None
    shows_bar: bool = True  # A bar of what the answer left. In Prices it would only repeat the row of tiles.


def rows(
    level: Level,
    position: Position,
    flags: Mapping[int, str] | None = None,
    answer_words: AnswerWords = ANSWER_WORDS,
) -> tuple[Entry, ...]:
    """One row for each clue. Flags gives the word to put beside some turns, which are counted from 1."""
    words = words_for(level)
    slip = level.slip_in(position)
    guesses = position.guesses  # With any answers that came late.
    turn = 0
    made = []
    for index, step in enumerate(position.steps):
        clue = step.clue
        if isinstance(clue, Guess):
            clue = guesses[turn]
            turn += 1
        row = _clue_row(step, clue, words, turn, (flags or {}).get(turn, ""), answer_words)
        row = row._replace(shows_bar=not level.offers_prices)
        if index == slip:
            # Translators: a guess in a puzzle after which the win is no longer sure.
            row = row._replace(tick_or_cross=Sign.CROSS, spoken=clauses(row.spoken, _("slip")))
        elif level.is_puzzle and not step.is_hit and (slip is None or index < slip):
            row = row._replace(tick_or_cross=Sign.TICK)
        made.append(row)
    return tuple(made)


def rows_with_lie(played: Round) -> tuple[Entry, ...]:
    """The rows of a round, with its lie flagged if it has ended."""
    # Translators: a noun, beside the answer that was false.
    return rows(played.level, played.position, {played.lie_told: _("lie")} if played.lie_told else None)


def reviewed_rows(ending: Ending) -> tuple[Entry, ...]:
    """The rows of a round that has ended, each with its verdict and its moment.

    They tell the best guesses.
    """
    played = ending.record.round
    words = words_for(played.level)
    made = []
    for index, (row, verdict) in enumerate(zip(rows_with_lie(played), ending.review.verdicts, strict=True)):
        picture = Picture.of_moment(played, index, () if verdict.skill is None else verdict.best)
        clue = row.step.clue
        remark = words.remark_on_guess(clue, verdict) if isinstance(clue, Guess) else sentences.clue(clue)
        meter = words.meter(played.position.before(index))
        reviewed = row._replace(moment=Moment(picture, remark, meter))
        if played.level.offers_ranking:
            mark, spoken = _mark_and_speech(row, verdict, words)
            reviewed = reviewed._replace(spoken=spoken, value=mark if words.shows_marks else row.value)
        made.append(reviewed)
    return tuple(made)


def _clue_row(step: Step, clue: Clue, words: Words, turn: int, flag: str, answer_words: AnswerWords) -> Entry:
    has_late_answer = clue != step.clue
    possible = clue.narrow(step.after) if has_late_answer else step.after
    full_range = words.level.rules.numbers
    value = words.row_value(step, possible)
    if not isinstance(clue, Guess):
        spoken = paragraph(sentences.clue(clue), sentences.remaining(possible))
        return Entry(
            step, possible, sign_of(clue), full_range, "", spoken, _("Hint"), _(_PART_WORDS[clue.part]), value
        )
    guess = figures.number(clue.number)
    answer = _(answer_words[clue.answer])
    spoken = _("Guess {turn}: {guess}, {answer}", turn=turn, guess=guess, answer=flagged(answer, flag))
    if clue.answer is not Answer.CORRECT:
        spoken = clauses(spoken, sentences.remaining(possible))
    return Entry(step, possible, sign_of(clue), full_range, str(turn), spoken, guess, answer, value, flag)


def flagged(answer: str, flag: str) -> str:
    return f"{answer} ({flag})" if flag else answer


def _mark_and_speech(row: Entry, verdict: Verdict, words: Words) -> tuple[str, str]:
    """A reviewed row's mark, which is empty if its skill was not counted, and what a screen reader says."""
    if not isinstance(verdict.step.clue, Guess):
        return "", row.spoken
    if verdict.skill is None:
        why_not = _("all were equally good") if verdict.best else _("no sure win existed")
        return "", clauses(row.spoken, why_not)
    judgement = words.judgement(verdict)
    return judgement.mark, clauses(row.spoken, judgement.spoken_best, judgement.spoken_mark)


def describe_tile(picture: Picture, number: int) -> str:
    """The tile under the cursor, for those who cannot see it."""
    possible = picture.position.possible
    state = ""
    if number not in possible:
        state = _("ruled out")
    elif possible.needs_lie(number):
        # Translators: said of a tile that is possible only if an answer was a lie.
        state = _("striped")
    words = listing(words_for(picture.level).tile_in_words(number), state, *notes.on_tile(picture, number))
    return paragraph(sentence(words), notes.under_tile(picture, number))


def describe_square(picture: Picture) -> str:
    """What the square shows, for those who cannot see it."""
    marked = picture.best or picture.safe
    best = _("best guesses {range}", range=figures.list_of_ranges(marked)) if marked else ""
    left = sentence(clauses(sentences.remaining(picture.position.possible), best))
    return paragraph(
        left, words_for(picture.level).tiles_in_words(picture.position), notes.all_marks(picture)
    )
