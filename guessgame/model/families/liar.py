"""Liar: the opponent may give one false answer."""

from guessgame.model.families.one_lie import Lying
from guessgame.model.families.puzzle import Puzzle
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
