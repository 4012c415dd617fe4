"""You think, I guess: the computer searches, and the player answers."""

from guessgame.model.clues import Answer, Guess
from guessgame.model.levels import level_for
from guessgame.model.position import Position


def next_guess(position: Position) -> int | None:
    """A perfect guess, or None once the search has ended or the answers conflict."""
    best = level_for(position.rules).best_guesses(position)
    possible = position.possible
    if not best:
        return None
    # Among equally good guesses, aim where the number is if every answer was true.
    trusted = next((run.numbers for run in possible.runs if not run.lies), possible)
    middle = trusted[(len(trusted) - 1) // 2]
    return min(max(middle, best[0]), best[-1])


def answered(position: Position, answer: Answer) -> Position:
    """The position after the player has given that answer to the fox's next guess."""
    number = next_guess(position)
    return position if number is None else position.after(Guess(number, answer), cost=1)


def taken_back(position: Position) -> Position:
    return position.before(-1)


def conflict(position: Position) -> list[int]:
    """The turns whose answers contradict each other, such that none of them can be left out.

    It is empty while some number fits all the answers.
    """
    if position.possible:
        return []
    needed = dict(enumerate(position.guesses, 1))
    for turn in list(needed):
        rest = {other: guess for other, guess in needed.items() if other != turn}
        possible = position.before(0).possible
        for guess in rest.values():
            possible = guess.narrow(possible)
        if not possible:
            needed = rest
    return list(needed)
