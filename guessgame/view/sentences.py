"""What the game says during a round."""

from guessgame.model.clues import Answer, Clue, Guess, Hint, Part
from guessgame.model.hints import HINTS_PER_ROUND
from guessgame.model.levels import Level, Rules
from guessgame.model.position import Position, Step
from guessgame.model.possible import Possible
from guessgame.store.records import Record
from guessgame.view import figures
from guessgame.view.language import _, clauses, listing, ngettext, paragraph


def welcome() -> str:
    return _("Welcome to the Number Guessing Game!")


def resumed() -> str:
    return _("Welcome back! Your round is as you left it.")


def how_to_guess() -> str:
    return _("Click a number, or type it.")


def odds(rules: Rules) -> str:
    """How often perfect play wins with those rules."""
    if rules.winnable == rules.size:
        return _("Perfect play always wins this level.")
    if 100 * rules.winnable < rules.size:
        one_in = figures.number(figures.rounded(rules.size / rules.winnable))
        return _("Even perfect play wins only about 1 round in {rounds}.", rounds=one_in)
    percent = figures.percentage(rules.winnable, rules.size)
    if 2 * rules.winnable > rules.size:
        return _("Perfect play wins {share} of rounds.", share=percent)
    return _("Even perfect play wins only {share} of rounds.", share=percent)


def clue(given: Clue) -> str:
    # Scripts read the number in these sentences, so it has no separators.
    if isinstance(given, Hint):
        return _hint(given)
    if given.answer is None:
        return _("Incorrect! It is not {guess}.", guess=given.number)
    if given.answer is Answer.GREATER:
        return _("Incorrect! The number is greater than {guess}.", guess=given.number)
    return _("Incorrect! The number is less than {guess}.", guess=given.number)


def answer(step: Step) -> str:
    """The clue, and any late answer that came with it."""
    if not step.late:
        return clue(step.clue)
    if step.late.answer is Answer.GREATER:
        return paragraph(clue(step.clue), _("The number is greater than {guess}.", guess=step.late.number))
    return paragraph(clue(step.clue), _("The number is less than {guess}.", guess=step.late.number))


def _hint(given: Hint) -> str:
    low, high = given.numbers[0], given.numbers[-1]
    if given.part is Part.ODD:
        return _("Hint: the number is odd.")
    if given.part is Part.EVEN:
        return _("Hint: the number is even.")
    if given.part in (Part.LOWER, Part.UPPER):
        if low == high:
            return _("Hint: the number is {number}.", number=figures.number(low))
        return _(
            "Hint: the number is from {low} to {high}.", low=figures.number(low), high=figures.number(high)
        )
    values = {"range": figures.spoken_span(low, high), "guess": figures.number(given.last_guess)}
    return {
        Part.HOT: _("Hint: hot! The number is close to {guess}: {range}.", **values),
        Part.WARM: _("Hint: warm! The number is not far from {guess}: {range}.", **values),
        Part.COLD: _("Hint: cold! The number is far from {guess}: {range}.", **values),
    }[given.part]


def remaining(possible: Possible) -> str:
    """The numbers that are left, in words."""
    if not possible:
        return _("no number left")
    size = len(possible)
    span = figures.spoken_span(possible[0], possible[-1])
    if possible.runs[0].numbers.step == 2 and size > 1:
        if possible[0] % 2:
            return ngettext(
                "{count} number left, {range} (odd ones only)",
                "{count} numbers left, {range} (odd ones only)",
                size,
                range=span,
            )
        return ngettext(
            "{count} number left, {range} (even ones only)",
            "{count} numbers left, {range} (even ones only)",
            size,
            range=span,
        )
    left = ngettext("{count} number left, {range}", "{count} numbers left, {range}", size, range=span)
    if not any(run.lies for run in possible.runs):
        return left
    if need_no_lie := next((run.numbers for run in possible.runs if not run.lies), None):
        fitting = figures.spoken_span(need_no_lie[0], need_no_lie[-1])
        fit = ngettext(
            "{range} fits every answer", "{range} fit every answer", len(need_no_lie), range=fitting
        )
        return clauses(left, fit)
    listed = listing(*(figures.spoken_span(numbers[0], numbers[-1]) for numbers, _lies in possible.runs))
    return ngettext(
        "{count} number left: {ranges}; one answer was a lie",
        "{count} numbers left: {ranges}; one answer was a lie",
        size,
        ranges=listed,
    )


def already_ruled_out_remark(position: Position) -> str:
    """A gentle word if the last guess could not have been right, and else nothing."""
    if position.steps:
        last = position.steps[-1]
        if isinstance(last.clue, Guess) and last.clue.number not in last.before:
            return _("Earlier clues had already ruled out {guess}.", guess=figures.number(last.clue.number))
    return ""


def new_best_message(record: Record) -> str:
    """Praise for a personal best. It may have more attempts than an older win that needed hints."""
    unaided = record.level.offers_hints and not record.round.position.hints
    return _("Your best yet without hints.") if unaided else _("Your best yet.")


def hints_left(level: Level, position: Position) -> int | None:
    return HINTS_PER_ROUND - position.hints if level.offers_hints else None


def hint_is_timely(level: Level, position: Position) -> bool:
    """Whether to point hints out: with two chances left, unless the win is sure or one was just taken."""
    just_guessed = bool(position.steps) and isinstance(position.steps[-1].clue, Guess)
    available = just_guessed and bool(hints_left(level, position))
    return position.chances_left == 2 and available and not level.is_sure(position, 2)


def record_summary(record: Record) -> str:
    position = record.round.position
    hints = figures.hints(position.hints) if position.hints else ""
    return listing(figures.attempts(position.attempts), hints, figures.clock(record.millis))


def here_i_was() -> str:
    # Translators: the fox, kindly, to a player who did not find it.
    return _("Here I was!")
