"""What the game says during a round."""

from guessgame.model.clues import Answer, Clue, Guess, Hint, Part, Position
from guessgame.model.hints import hints_left
from guessgame.model.levels import Rules
from guessgame.model.possible import Possible
from guessgame.model.round import Result
from guessgame.store.records import Record
from guessgame.wording import figures

WELCOME = "Welcome to the Number Guessing Game!"
MAY_LIE = "One of my answers may be a lie, but I always admit a correct guess."
RESUMED = "Welcome back! Your round is as you left it."


def picked(rules: Rules) -> str:
    return f"I have picked a number from {figures.spoken_span(rules.low, rules.high)}."


def allowance(rules: Rules) -> str:
    lie = f" {MAY_LIE}" if rules.lies else ""
    return f"You have {figures.count(rules.chances, 'chance')}.{lie}"


def odds(rules: Rules) -> str:
    if rules.winnable == rules.size:
        return "Perfect play always wins this level."
    if 100 * rules.winnable < rules.size:
        one_in = figures.number(figures.whole(rules.size / rules.winnable))
        return f"Even perfect play wins only about 1 round in {one_in}."
    percent = figures.share(rules.winnable, rules.size)
    if 2 * rules.winnable > rules.size:
        return f"Perfect play wins {percent} of rounds."
    return f"Even perfect play wins only {percent} of rounds."


def attempts(position: Position) -> str:
    return f"Attempts: {position.attempts} of {position.rules.chances}"


def clue(given: Clue) -> str:
    # Scripts read the number in this sentence, so it has no separators.
    if isinstance(given, Guess):
        return f"Incorrect! The number is {given.answer.value} than {given.number}."
    return f"Hint: {hint(given)}."


def hint(given: Hint) -> str:
    ends = given.numbers[0], given.numbers[-1]
    if given.part in (Part.ODD, Part.EVEN):
        return f"the number is {given.part.value}"
    if given.part in (Part.LOWER, Part.UPPER):
        return f"the number is {'from ' if ends[0] < ends[1] else ''}{figures.spoken_span(*ends)}"
    distance = figures.spoken_span(*sorted(abs(end - given.last_guess) for end in ends))
    return f"{given.part.value}! The number is {distance} away from {figures.number(given.last_guess)}"


def remaining(possible: Possible) -> str:
    if not possible:
        return "no number left"
    first, size = possible.runs[0].numbers, len(possible)
    parity = f" ({'odd' if first[0] % 2 else 'even'} ones only)" if first.step == 2 and size > 1 else ""
    text = f"{figures.count(size, 'number')} left, {figures.spoken_span(possible[0], possible[-1])}{parity}"
    if not any(run.lies for run in possible.runs):
        return text
    for numbers, lies in possible.runs:
        if not lies:
            fit = "fits" if len(numbers) == 1 else "fit"
            return f"{text}; {figures.spoken_span(numbers[0], numbers[-1])} {fit} every answer"
    listed = ", ".join(figures.spoken_span(numbers[0], numbers[-1]) for numbers, _ in possible.runs)
    return f"{figures.count(size, 'number')} left: {listed}; one answer was a lie"


def outlook(position: Position) -> str:
    return f"{remaining(position.possible)}; {figures.count(position.chances_left, 'chance')}"


def gentle_note(position: Position) -> str:
    """Empty unless the last guess could not have been right."""
    if position.steps:
        last, before, _, _ = position.steps[-1]
        if isinstance(last, Guess) and last.number not in before:
            return f"Earlier clues had already ruled out {figures.number(last.number)}."
    return ""


def hint_is_timely(position: Position) -> bool:
    """Hints are pointed out with two chances left, unless one has just been taken."""
    just_guessed = bool(position.steps) and isinstance(position.steps[-1].clue, Guess)
    useful = hints_left(position) > 0 and len(position.possible) > 1
    return position.chances_left == 2 and just_guessed and useful


def ending(record: Record) -> list[str]:
    played = record.round
    last = played.position.guesses[-1]
    if last.answer is Answer.CORRECT:
        tries = figures.count(played.position.attempts, "attempt")
        return [f"Congratulations! You guessed the correct number in {tries}."]
    if played.result is Result.ABANDONED:
        return [f"You left this round. The number was {played.secret}."]
    return [clue(last), f"Game over! The number was {played.secret}."]


def best(record: Record) -> str:
    position = record.round.position
    hints = f", {figures.count(position.hints, 'hint')}" if position.hints else ""
    return f"{figures.count(position.attempts, 'attempt')}{hints}, {figures.clock(record.millis)}"
