"""The answer card's message, and all that a screen reader is to say with it."""

from typing import NamedTuple

from guessgame.game.snapshot import Ending, Snapshot
from guessgame.model.clues import Answer, Guess
from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.reverse import next_guess
from guessgame.model.round import Result, Round
from guessgame.view import figures, sentences
from guessgame.view.families import puzzle_words_for, words_for
from guessgame.view.families.base import Opening
from guessgame.view.families.puzzle import about_stars
from guessgame.view.language import _, ngettext, paragraph, sentence
from guessgame.view.picture import Mood, Sign, sign_of
from guessgame.view.play import daily, puzzles, reverse, review, sharing, slips
from guessgame.view.play.slips import Slip


class Message(NamedTuple):
    """What the fox's card shows: a sign and a number, which need no reading, and words that say the same."""

    sign: Sign
    figure: str  # The number or the range beside the sign.
    headline: str
    detail: str
    spoken: str
    refused: bool = False
    mood: Mood = Mood.WATCHING
    verdict: Sign | None = None  # In a puzzle: a tick, or a cross.
    has_big_headline: bool = False  # As at a solve, where it takes the number's place.


def opening(snapshot: Snapshot) -> Message:
    rules = snapshot.level.rules
    streak = daily.streak(snapshot.dailies.streak)
    words = words_for(snapshot.level).opening(paragraph(sharing.origin(snapshot), streak))
    if snapshot.week and snapshot.week.is_newcomer:  # The button that leads there is suggested.
        advice = _("New to this? Try {puzzle} first.", puzzle=words_for(snapshot.level.built_in()[0]).title())
        words = Opening(words.headline, about_stars(), paragraph(advice, about_stars(), words.spoken))
    return Message(Sign.ASK, figures.span(rules.low, rules.high), *words)


def after_clue(level: Level, position: Position, *, arriving: bool) -> Message:
    words = words_for(level)
    step = position.steps[-1]
    possible = position.possible
    clue = step.clue
    figure = (
        figures.number(clue.number) if isinstance(clue, Guess) else figures.span(possible[0], possible[-1])
    )
    nudge = _("Two chances left: a hint may help.") if sentences.hint_is_timely(level, position) else ""
    remarks = paragraph(sentences.already_ruled_out_remark(position), words.comment(position), nudge)
    if isinstance(clue, Guess):
        numbers_left = sentences.remaining(possible)
    else:  # The hint itself has said which they are.
        numbers_left = ngettext("{count} number is left.", "{count} numbers are left.", len(possible))
    detail = f"{numbers_left}\n{remarks}".strip()
    spoken = paragraph(
        sentences.resumed() if arriving else "",
        sentences.answer(step),
        sentence(words.outlook(position)),
        remarks,
    )
    return Message(sign_of(clue), figure, sentences.answer(step), detail, spoken)


def after_clue_for_child(level: Level, position: Position) -> Message:
    """The answer in the words of the fox's voice, which never calls a guess incorrect."""
    guess = position.guesses[-1]
    if guess.answer is Answer.GREATER:
        # Translators: the fox, to a small child who has guessed that number.
        words = _("{guess}. Go higher!", guess=guess.number)
    else:
        words = _("{guess}. Go lower!", guess=guess.number)
    spoken = paragraph(words, sentence(words_for(level).outlook(position)))
    return Message(sign_of(guess), figures.number(guess.number), words, "", spoken)


def after_clue_in_puzzle(level: Level, position: Position, slip: Slip | None, *, arriving: bool) -> Message:
    words = puzzle_words_for(level)
    step = position.steps[-1]
    shown = step.late or position.guesses[-1]
    answer = words.answer(step)
    comment = words.comment(position)
    advice = ""
    if not slip:
        headline = said = paragraph(slips.safe(), answer)
        detail = comment or words.what_is_left(position)
    elif slip.is_new or arriving:
        headline, detail = slips.slip_headline(), answer
        said = paragraph(headline, answer)
        advice = paragraph(slip.reason, slip.best_search, _("You can take it back, or play on."))
    else:
        headline, detail = answer, _("I can still get away.")
        said = paragraph(headline, detail)
    spoken = paragraph(
        sentences.resumed() if arriving else "",
        said,
        sentence(words.outlook(position)),
        comment,
        advice,
        words.tiles_in_words(position),
    )
    mood, verdict = (Mood.SLY, Sign.CROSS) if slip else (Mood.WORRIED, Sign.TICK)
    return Message(
        sign_of(shown), figures.number(shown.number), headline, detail, spoken, mood=mood, verdict=verdict
    )


def refused(earlier: Message, level: Level, position: Position, refusal: str) -> Message:
    """The earlier message with a refusal as its headline. Its sign stays, so the last answer is not lost."""
    spoken = paragraph(refusal, sentence(words_for(level).outlook(position)))
    return earlier._replace(headline=refusal, spoken=spoken, refused=True)


def paused() -> Message:
    """The message during a pause. It hides the last answer, so that there is nothing to think about."""
    words = _("The clock is stopped.")
    return Message(Sign.PAUSE, "", _("Paused"), words, paragraph(sentence(_("Paused")), words))


def ended(ending: Ending, rank_text: str) -> Message:
    played = ending.record.round
    words = words_for(played.level)
    lines = words.outcome(played)
    review_lines = []
    if not played.level.is_for_beginners:
        review_lines = [review.summary(review.main_figures(ending)), words.summing_up(ending)]
    return _at_end(played, "\n".join(lines), rank_text, paragraph(*lines, *review_lines, rank_text))


def ended_in_puzzle(ending: Ending, slip: Slip | None, closing_remark: str) -> Message:
    played = ending.record.round
    words = puzzle_words_for(played.level)
    if played.position.found:
        lines = words.summing_up(ending), closing_remark
        message = _at_end(
            played, slips.caught(), "\n".join(filter(None, lines)), paragraph(slips.caught(), *lines)
        )
        star = puzzles.sign_for_player(ending.tries) if ending.tries and ending.tries.solved else Sign.FOUND
        return message._replace(sign=star, figure="", has_big_headline=True)
    if played.result is not Result.LOST:
        given_up = _("This try was left before its end.")
        return _at_end(played, given_up, "", given_up)
    headline = slips.slip_headline() if slip and slip.is_new else _("I got away!")
    detail = paragraph(
        words.cause_of_loss(played.position), _("I sneaked to tile {secret}.", secret=played.secret)
    )
    message = _at_end(played, headline, detail, paragraph(headline, detail, slip.reason if slip else ""))
    return message._replace(verdict=Sign.CROSS)


def _at_end(played: Round, headline: str, detail: str, spoken: str) -> Message:
    if not played.over:
        return Message(Sign.ASK, "", headline, detail, spoken)
    sign, mood = (Sign.FOUND, Mood.FOUND) if played.position.found else (Sign.MISSED, Mood.SLY)
    return Message(sign, figures.number(played.secret), headline, detail, spoken, mood=mood)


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
        headline = paragraph(reverse.invitation(level), headline)
        keys = _("Answer with H for higher, L for lower or C for correct.")
    outlook = "" if guess is None else sentence(words_for(level).outlook(position))
    spoken = paragraph(headline, reason, outlook, keys)
    if position.found:
        mood = Mood.FOUND
    else:
        is_stuck = guess is None
        mood = Mood.WORRIED if is_stuck else Mood.WATCHING
    return Message(
        sign, "" if number is None else figures.number(number), headline, reason, spoken, mood=mood
    )
