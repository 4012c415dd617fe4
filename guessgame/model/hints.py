"""Hints. Each splits the possible numbers without the secret, so it leaks only the part that it names."""

from guessgame.model.clues import Hint, Part
from guessgame.model.position import Position
from guessgame.model.refusal import InputError

HINTS_PER_ROUND = 3


def candidate_hints(position: Position) -> list[Hint]:
    """Every way that the next hint can turn out: two or three parts of the possible numbers."""
    if not position.attempts:
        raise InputError("Hints are available after your first guess.")
    if len(position.possible) == 1:
        raise InputError("Only one number is left, so you need no hint. That cost you nothing.")
    if position.hints == HINTS_PER_ROUND:
        raise InputError("You have used all three hints.")
    numbers = position.possible.runs[0].numbers  # Only a lie makes a second run.
    last_guess = position.guesses[-1].number
    if position.hints == 0:
        parts = _by_distance(numbers, last_guess)
    elif position.hints == 1:
        parts = _by_parity(numbers)
    else:
        parts = _by_half(numbers)
    return [Hint(part, members, last_guess) for part, members in parts.items() if members]


def _by_distance(numbers: range, last_guess: int) -> dict[Part, range]:
    """Split the numbers into the quarter nearest the last guess, the next quarter, and the far half."""
    # A wrong guess always lies to one side of what it leaves possible.
    direction = 1 if last_guess < numbers[0] else -1
    outwards = numbers[::direction]
    quarter = (len(numbers) + 3) // 4
    half = (len(numbers) + 1) // 2
    parts = {Part.HOT: outwards[:quarter], Part.WARM: outwards[quarter:half], Part.COLD: outwards[half:]}
    return {part: members[::direction] for part, members in parts.items()}


def _by_parity(numbers: range) -> dict[Part, range]:
    from_first, from_second = numbers[0::2], numbers[1::2]
    if numbers[0] % 2 == 0:
        return {Part.EVEN: from_first, Part.ODD: from_second}
    return {Part.EVEN: from_second, Part.ODD: from_first}


def _by_half(numbers: range) -> dict[Part, range]:
    half = (len(numbers) + 1) // 2
    return {Part.LOWER: numbers[:half], Part.UPPER: numbers[half:]}
