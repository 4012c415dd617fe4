"""Liar: the opponent may give one false answer."""

from guessgame.model import lie_solver
from guessgame.model.families.one_lie import Lying
from guessgame.model.families.puzzle import Puzzle, Shortfall
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules


class Liar(Lying, Puzzle):
    """A puzzle in which one answer may be false."""

    __slots__ = ()

    family = "liar"
    chapter = N_("Liar")
    book = (
        Rules(1, 5, 4),
        Rules(1, 9, 5),
        Rules(1, 15, 6),
        Rules(1, 25, 7),
        Rules(1, 43, 8),
        Rules(1, 75, 9),
    )

    def is_pointless(self, position: Position, number: int) -> bool:
        return False  # Asking about a ruled-out number is a fair way to catch a liar.

    def shortfall(self, position: Position) -> Shortfall:
        """The numbers that fit every answer, if they alone are too many, and else the others."""
        possible = position.possible
        most_that_fit_all, most_that_need_lie = lie_solver.most_searchable(possible, position.chances_left)
        fit_all = [number for number in possible if not possible.needs_lie(number)]
        if len(fit_all) > most_that_fit_all:
            return Shortfall(fit_all, len(fit_all), most_that_fit_all, position.chances_left)
        need_lie = [number for number in possible if possible.needs_lie(number)]
        return Shortfall(need_lie, len(need_lie), most_that_need_lie, position.chances_left)
