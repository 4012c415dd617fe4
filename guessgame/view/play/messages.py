"""The answer card's message, and all that a screen reader is to say with it."""

from typing import NamedTuple

from guessgame.model.clues import Guess
from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.reverse import next_guess
from guessgame.play import Ending, Snapshot
from guessgame.view import figures, sentences
from guessgame.view.families import words_for
from guessgame.view.language import _, paragraph, sentence
from guessgame.view.picture import Sign, sign_of
from guessgame.view.play import daily, puzzles, reverse, review, sharing, slips
from guessgame.view.play.slips import Slip


class Message(NamedTuple):
    """A sign and a figure that need no reading, over the words that say the same."""

    sign: Sign
    figure: str
    headline: str
    detail: str
    spoken: str
    refused: bool = False


def opening(snapshot: Snapshot) -> Message:
    rules = snapshot.level.rules
    streak = daily.streak(snapshot.dailies.streak)
    words = words_for(snapshot.level).opening(paragraph(sharing.origin(snapshot), streak))
    return Message(Sign.ASK, figures.span(rules.low, rules.high), *words)


def latest(level: Level, position: Position, slip: Slip | None, *, arriving: bool) -> Message:
    words = words_for(level)
    step = position.steps[-1]
    possible = position.possible
    clue = step.late or step.clue
    figure = (
        figures.number(clue.number) if isinstance(clue, Guess) else figures.span(possible[0], possible[-1])
    )
    nudge = _("Two chances left: a hint may help.") if sentences.hint_is_timely(level, position) else ""
    notes = paragraph(sentences.gentle_note(position), words.comment(position), nudge)
    detail = slips.warning() if slip else f"{sentences.remaining(possible)}\n{notes}".strip()
    spoken = paragraph(
        sentences.resumed() if arriving else "",
        sentences.answer(step),
        sentence(words.outlook(position)),
        notes,
        _of_slip(slip) if slip and (slip.is_new or arriving) else "",
        words.tiles_in_words(position),
    )
    return Message(sign_of(clue), figure, sentences.answer(step), detail, spoken)


def refused(earlier: Message, level: Level, position: Position, refusal: str) -> Message:
    """The sign stays, so that a typing mistake does not take the last answer away."""
    spoken = paragraph(refusal, sentence(words_for(level).outlook(position)))
    return earlier._replace(headline=refusal, spoken=spoken, refused=True)


def paused() -> Message:
    """It hides the answers, so that there is nothing to think about while the clock is stopped."""
    words = _("The clock is stopped.")
    return Message(Sign.PAUSE, "", _("Paused"), words, paragraph(sentence(_("Paused")), words))


def ended(ending: Ending, slip: Slip | None, standing: str) -> Message:
    played = ending.record.round
    words = words_for(played.level)
    lines = words.outcome(played)
    if played.position.found:
        sign = puzzles.own_sign(ending.tries) if ending.tries and ending.tries.solved else Sign.FOUND
    else:
        sign = Sign.MISSED if played.over else Sign.ASK
    spoken = paragraph(
        *lines,
        review.summary(review.three_figures(ending)),
        slip.reason if slip else words.summing_up(ending),
        standing,
    )
    return Message(
        sign, figures.number(played.secret) if played.over else "", "\n".join(lines), standing, spoken
    )


def in_reverse(level: Level, position: Position, headline: str, reason: str) -> Message:
    guess = next_guess(position)
    sign = Sign.ASK
    number = guess
    keys = ""
    if not position.possible:
        sign = Sign.CONFLICT
    elif position.found:
        sign = Sign.FOUND
        number = position.guesses[-1].number
    elif not position.steps:
        headline = paragraph(reverse.invitation(level)[0], headline)
        keys = _("Answer with H for higher, L for lower or C for correct.")
    outlook = "" if guess is None else sentence(words_for(level).outlook(position))
    spoken = paragraph(headline, reason, outlook, keys)
    return Message(sign, "" if number is None else figures.number(number), headline, "", spoken)


def _of_slip(slip: Slip) -> str:
    return paragraph(slips.warning(), slip.reason, _("You can take it back, or play on."))
