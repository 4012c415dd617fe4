"""Where a round came from, and results to pass on."""

from guessgame.game.snapshot import Ending, Snapshot, code_of
from guessgame.model.review import review
from guessgame.store.puzzles import Mark, Tries
from guessgame.store.records import Record
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _, listing, ngettext, paragraph, sentence
from guessgame.view.play import daily
from guessgame.view.play.puzzles import SYMBOLS


def origin(snapshot: Snapshot) -> str:
    """Where a round came from, unless it was drawn at random."""
    if snapshot.code:
        return paragraph(_("Code {code}.", code=snapshot.code), practice() if snapshot.is_practice else "")
    return sentence(daily.title(snapshot.day)) if snapshot.day else ""


def practice() -> str:
    return _("Your first try is the one that counts; this is practice.")


def time_and_code(record: Record) -> str:
    if not record.round.over or not record.level.offers_codes:
        return ""
    return _(
        "It took {duration}. Code: {code}", duration=figures.duration(record.millis), code=code_of(record)
    )


def result(ending: Ending, *, with_time: bool = True) -> str:
    """A line to pass on. It holds no guesses or answers, which would give the number away."""
    record = ending.first_try or ending.record
    if record.level.is_puzzle:
        line = _puzzle_result(record, ending.tries, with_time=with_time)
        return late(line) if ending.is_late else line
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
    outcome = listing(outcome, figures.hints(position.hints) if position.hints else "")
    return _(
        "guessgame {level}: {outcome}, skill {skill}. Try the same round with the code {code}",
        level=words_for(record.level).title(),
        code=code_of(record),
        outcome=outcome,
        skill=figures.skill(float(review(record.round).skill)),
    )


def _puzzle_result(record: Record, tries: Tries | None, *, with_time: bool) -> str:
    """The puzzle's day or key, a cross for each slip, the star and the time. It can be pasted in to play."""
    parts = ["guessgame", str(record.day or record.level.key)]
    if tries and tries.solved:
        crosses = SYMBOLS[Mark.FAILED] * tries.slips
        parts.append(crosses + SYMBOLS[tries.mark])
        if with_time:
            parts.append(figures.clock(record.millis))
    return " ".join(parts)


def late(result: str) -> str:
    # Translators: after a daily puzzle that was solved too late for the streak. Keep the brackets.
    return _("{result} (late)", result=result)
