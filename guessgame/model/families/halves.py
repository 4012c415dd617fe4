"""Halves: the plain game against the opponent."""

from guessgame.model.families.puzzle import Puzzle
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules


class Halves(Puzzle):
    """A puzzle that only halving solves."""

    __slots__ = ()

    family = "halves"
    chapter = N_("Halves")
    book = (
        Rules(1, 3, 2),
        Rules(1, 7, 3),
        Rules(1, 15, 4),
        Rules(1, 31, 5),
        Rules(38, 100, 6),
        Rules(1, 1000, 10),
    )
