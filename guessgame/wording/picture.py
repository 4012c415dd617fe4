"""What the square shows: which numbers have a tile, and what each tile says."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from guessgame.model.clues import Answer, Clue, Guess
from guessgame.model.position import Position
from guessgame.model.possible import Possible

MOST_TILES = 130
_FIVE_TO_A_ROW_UP_TO = 25
_ZOOM_WHEN_SMALLER_BY = 3


class Sign(Enum):
    """What a picture says without words."""

    ASK = auto()
    UP = auto()
    DOWN = auto()
    FOUND = auto()
    MISSED = auto()  # Where the number was.
    WAIT = auto()  # The answer has yet to come.
    HINT = auto()
    CONFLICT = auto()
    PAUSE = auto()
    PLAY = auto()
    EGG = auto()
    BROKEN_EGG = auto()
    HALVES = auto()
    LIAR = auto()


class Shade(Enum):
    POSSIBLE = auto()
    ON_A_LIE = auto()
    TOO_LOW = auto()
    TOO_HIGH = auto()
    RULED_OUT = auto()


Face = Shade | Sign
_SHADES = {Sign.UP: Shade.TOO_LOW, Sign.DOWN: Shade.TOO_HIGH}
_SIGNS = {Answer.GREATER: Sign.UP, Answer.LESS: Sign.DOWN, Answer.CORRECT: Sign.FOUND, None: Sign.WAIT}


def sign_of(clue: Clue) -> Sign:
    return _SIGNS[clue.answer] if isinstance(clue, Guess) else Sign.HINT


def span_of(possible: Possible) -> range:
    return range(possible[0], possible[-1] + 1) if possible else range(0)


def row_length(numbers: range) -> int:
    return 5 if len(numbers) <= _FIVE_TO_A_ROW_UP_TO else 10


class Picture(NamedTuple):
    """A position, with the numbers that stand out on it and those that were the best guesses."""

    position: Position
    signs: tuple[tuple[int, Sign], ...] = ()
    best: Sequence[int] = ()

    @staticmethod
    def of(position: Position, secret: int | None = None) -> "Picture":
        """A correct guess rules nothing out, so that the last picture still shows the search."""
        shown = position.before(-1) if position.found else position
        return Picture(
            shown,
            _signs(
                position.guesses, position.guesses[-1].number if position.found else secret, position.found
            ),
        )

    @staticmethod
    def of_moment(position: Position, index: int, best: Sequence[int], secret: int | None) -> "Picture":
        """What the player knew at that step, with the guess that they then made."""
        clue = position.steps[index].clue
        before = position.before(index)
        if isinstance(clue, Guess):
            return Picture(before, _signs((*before.guesses, clue), secret, position.found), best)
        return Picture(position.before(index + 1), _signs(before.guesses, secret, position.found))

    @property
    def tiles(self) -> range | None:
        """The numbers that have a tile, fixed once they are few enough. None while the ruler stands in."""
        whole = self.position.rules.numbers
        if len(whole) <= MOST_TILES:
            return whole
        for step in self.position.steps:
            if len(span := span_of(step.after)) <= MOST_TILES:
                span = span or span_of(step.before)[:1]
                # With a neighbour on either side, where the guesses that hem it in lie.
                first, last = max(span[0] - 1, whole[0]), min(span[-1] + 1, whole[-1])
                row = row_length(range(first - (first - 1) % 5, last + -last % 5 + 1))
                return range(max(first - (first - 1) % row, whole[0]), min(last + -last % row, whole[-1]) + 1)
        return None

    @property
    def scale(self) -> range:
        """The ruler's numbers. It closes in on what an earlier answer left, so the last stays in view."""
        whole = scale = self.position.rules.numbers
        for step in self.position.steps:
            if len(span := span_of(step.before)) * _ZOOM_WHEN_SMALLER_BY < len(scale):
                margin = len(span) // 8 + 1
                scale = range(max(span[0] - margin, whole[0]), min(span[-1] + margin, whole[-1]) + 1)
        last = [guess.number for guess in self.position.guesses[-1:]]
        return range(min([scale[0], *last]), max([scale[-1], *last]) + 1)

    def faces(self, numbers: range) -> dict[int, Face]:
        """Each clue colours all that was possible before it, and what it spared is then coloured over."""
        position = self.position
        faces = dict[int, Face].fromkeys(numbers, Shade.POSSIBLE)
        for step in position.steps:
            shade = _SHADES.get(sign_of(step.late or step.clue), Shade.RULED_OUT)
            for run in step.before.runs:
                faces.update(dict.fromkeys(run.among(numbers), shade))
        for run in position.possible.runs:
            faces.update(dict.fromkeys(run.among(numbers), Shade.ON_A_LIE if run.lies else Shade.POSSIBLE))
        return faces | {number: sign for number, sign in self.signs if number in numbers}


def _signs(guesses: tuple[Guess, ...], secret: int | None, found: bool) -> tuple[tuple[int, Sign], ...]:
    signs = {guess.number: sign_of(guess) for guess in guesses}
    if secret is not None:
        signs[secret] = Sign.FOUND if found else Sign.MISSED
    return tuple(signs.items())
