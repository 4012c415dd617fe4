"""Codes, the daily puzzle, and results to pass on."""

from fractions import Fraction

from guessgame.model.clues import Guess
from guessgame.model.review import review
from guessgame.play import Ending, Snapshot, code_of
from guessgame.store import Record
from guessgame.wording import figures
from guessgame.wording.families import words_for
from guessgame.wording.language import _, ngettext, paragraph


def origin(snapshot: Snapshot) -> str:
    """Where a round's number came from, unless it was drawn at random."""
    practice = _("Your first try is the one that counts; this is practice.") if snapshot.practice else ""
    if snapshot.day:
        return paragraph(_("Daily puzzle for {day}.", day=figures.day(snapshot.day)), practice)
    return paragraph(_("Challenge {code}.", code=snapshot.code), practice) if snapshot.code else ""


def streak(snapshot: Snapshot) -> str:
    if not (snapshot.day and snapshot.streak):
        return ""
    return ngettext("Your streak: {count} day.", "Your streak: {count} days in a row.", snapshot.streak)


def time_and_code(record: Record) -> str:
    if not record.round.over or not record.level.offers_codes:
        return ""
    return _(
        "It took {duration}. Code: {code}", duration=figures.duration(record.millis), code=code_of(record)
    )


def result(ending: Ending) -> str:
    """It holds no guesses or answers, which would give the number away."""
    record = ending.first_try or ending.record
    position = record.round.position
    chances, used = position.rules.chances, position.attempts
    if position.found:
        outcome = ngettext(
            "won in {used} of {count} attempt", "won in {used} of {count} attempts", chances, used=used
        )
    else:
        outcome = ngettext(
            "not found after {used} of {count} attempt",
            "not found after {used} of {count} attempts",
            chances,
            used=used,
        )
    if position.hints:
        outcome = ngettext(
            "{outcome} with {count} hint", "{outcome} with {count} hints", position.hints, outcome=outcome
        )
    judged = review(record.round)
    values = {"outcome": outcome, "skill": figures.skill(float(judged.skill))}
    if record.day:
        marks = "".join(
            _mark(verdict.skill) for verdict in judged.verdicts if isinstance(verdict.step.clue, Guess)
        )
        return (
            _("guessgame daily {day}: {outcome}, skill {skill}.", day=figures.day(record.day), **values)
            + f"\n{marks}"
        )
    return _(
        "guessgame {level}: {outcome}, skill {skill}. Try the same round with the code {code}",
        level=words_for(record.level).title(),
        code=code_of(record),
        **values,
    )


def _mark(skill: Fraction | None) -> str:
    return "●" if skill is None or skill == 100 else "◐" if skill >= 50 else "○"
