"""Liar: the opponent may give one false answer."""

from guessgame.model import lie_solver
from guessgame.model.families.one_lie import Lying
from guessgame.model.families.puzzle import Puzzle, Shortfall
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules


class Liar(Lying, Puzzle):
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
        most_plain, most_striped = lie_solver.most_searchable(possible, position.chances_left)
        plain = [number for number in possible if not possible.needs_lie(number)]
        if len(plain) > most_plain:
            return Shortfall(plain, len(plain), most_plain, position.chances_left)
        striped = [number for number in possible if possible.needs_lie(number)]
        return Shortfall(striped, len(striped), most_striped, position.chances_left)
