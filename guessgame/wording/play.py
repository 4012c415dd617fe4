"""What the game says during a round."""

from guessgame.model.clues import Answer, Clue, Guess, Hint, Part
from guessgame.model.hints import hints_left
from guessgame.model.levels import Rules
from guessgame.model.position import Position, Step
from guessgame.model.possible import Possible
from guessgame.model.round import Result
from guessgame.store import Record
from guessgame.wording import figures
from guessgame.wording.language import _, clauses, listing, ngettext, paragraph
from guessgame.wording.picture import Picture


def welcome() -> str:
    return _("Welcome to the Number Guessing Game!")


def resumed() -> str:
    return _("Welcome back! Your round is as you left it.")


def picked(rules: Rules) -> str:
    return _("I have picked a number from {low} to {high}.", **figures.ends(rules))


def how() -> str:
    return _("Click a number, or type it and press Enter.")


def twist(rules: Rules) -> str:
    """How these rules differ from the plain game's, if they do."""
    return _("One of my answers may be a lie, but I always admit a correct guess.") if rules.lies else ""


def allowance(rules: Rules) -> str:
    chances = ngettext("You have {count} chance.", "You have {count} chances.", rules.chances)
    return paragraph(chances, twist(rules))


def odds(rules: Rules) -> str:
    if rules.winnable == rules.size:
        return _("Perfect play always wins this level.")
    if 100 * rules.winnable < rules.size:
        one_in = figures.number(figures.whole(rules.size / rules.winnable))
        return _("Even perfect play wins only about 1 round in {rounds}.", rounds=one_in)
    percent = figures.share(rules.winnable, rules.size)
    if 2 * rules.winnable > rules.size:
        return _("Perfect play wins {share} of rounds.", share=percent)
    return _("Even perfect play wins only {share} of rounds.", share=percent)


def attempts(position: Position) -> str:
    return _("Attempts: {used} of {chances}", used=position.attempts, chances=position.rules.chances)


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
    if not possible:
        return _("no number left")
    size, span = len(possible), figures.spoken_span(possible[0], possible[-1])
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
    for numbers, lies in possible.runs:
        if not lies:
            fitting = figures.spoken_span(numbers[0], numbers[-1])
            return clauses(
                left,
                ngettext(
                    "{range} fits every answer", "{range} fit every answer", len(numbers), range=fitting
                ),
            )
    listed = listing(*(figures.spoken_span(numbers[0], numbers[-1]) for numbers, _lies in possible.runs))
    return ngettext(
        "{count} number left: {ranges}; one answer was a lie",
        "{count} numbers left: {ranges}; one answer was a lie",
        size,
        ranges=listed,
    )


def outlook(position: Position) -> str:
    return clauses(remaining(position.possible), figures.chances(position.chances_left))


def square(picture: Picture) -> str:
    """What the square shows, for those who cannot see it."""
    best = _("best guesses {range}", range=figures.choice(picture.best)) if picture.best else ""
    return clauses(remaining(picture.position.possible), best)


def gentle_note(position: Position) -> str:
    """Empty unless the last guess could not have been right."""
    if position.steps:
        last = position.steps[-1]
        if isinstance(last.clue, Guess) and last.clue.number not in last.before:
            return _("Earlier clues had already ruled out {guess}.", guess=figures.number(last.clue.number))
    return ""


def hint_is_timely(position: Position) -> bool:
    """Hints are pointed out with two chances left, unless one has just been taken."""
    just_guessed = bool(position.steps) and isinstance(position.steps[-1].clue, Guess)
    useful = hints_left(position) > 0 and len(position.possible) > 1
    return position.chances_left == 2 and just_guessed and useful


def ending(record: Record) -> list[str]:
    played = record.round
    if played.result is Result.WON:
        return [
            ngettext(
                "Congratulations! You guessed the correct number in {count} attempt.",
                "Congratulations! You guessed the correct number in {count} attempts.",
                played.position.attempts,
            )
        ]
    if played.result is Result.UNFINISHED:
        return [_("This round was left unfinished, so its number stays secret.")]
    if played.result is Result.ABANDONED:
        return [_("You left this round. The number was {secret}.", secret=played.secret)]
    variant = played.rules.variant
    egg = (
        _("The last egg broke.")
        if variant.eggs and variant.broken_eggs(played.position) == variant.eggs
        else ""
    )
    return [
        paragraph(answer(played.position.steps[-1]), egg),
        _("Game over! The number was {secret}.", secret=played.secret),
    ]


def best(record: Record) -> str:
    position = record.round.position
    hints = ngettext("{count} hint", "{count} hints", position.hints) if position.hints else ""
    return listing(figures.attempts(position.attempts), hints, figures.clock(record.millis))
