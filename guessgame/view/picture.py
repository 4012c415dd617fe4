"""What the square shows: which numbers have a tile, and what each tile says."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from guessgame.model.clues import Answer, Clue, Guess
from guessgame.model.levels import Level
from guessgame.model.notes import Notes
from guessgame.model.plan import Plan
from guessgame.model.position import Position
from guessgame.model.possible import Possible
from guessgame.model.round import Round

MOST_TILES = 130
_ONE_ROW_UP_TO = 15
_FIVE_TO_A_ROW_UP_TO = 25
_ZOOM_WHEN_SMALLER_BY = 3


class Sign(Enum):
    """What a picture says without words."""

    ASK = auto()
    UP = auto()
    DOWN = auto()
    # The same two, along a row.
    FORWARD = auto()
    BACKWARD = auto()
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
    COINS = auto()
    GOLD_STAR = auto()
    OUTLINED_STAR = auto()
    EMPTY_STAR = auto()
    GOLD_TROPHY = auto()
    HEART = auto()
    TOGETHER = auto()
    CROSS = auto()
    TICK = auto()
    PLUS = auto()
    DOTS = auto()
    GRID = auto()
    JIGSAW = auto()
    CALENDAR = auto()
    TROPHY = auto()
    AGAIN = auto()
    NEXT = auto()
    COPY = auto()
    PENCIL = auto()
    GLOBE = auto()
    SHRINK = auto()


class Mood(Enum):
    """The fox's face. Each value is the name of its picture."""

    WATCHING = "watching"
    WORRIED = "worried"
    SLY = "sly"
    FOUND = "found"
    KIND = "kind"


class Stack(Enum):
    """What stands on each tile of a single row."""

    COINS = auto()
    BLOCKS = auto()


class Shade(Enum):
    POSSIBLE = auto()
    ON_A_LIE = auto()
    TOO_DEAR = auto()
    TOO_LOW = auto()
    TOO_HIGH = auto()
    RULED_OUT = auto()


Face = Shade | Sign
_SHADES = {Sign.UP: Shade.TOO_LOW, Sign.DOWN: Shade.TOO_HIGH}
_SIDEWAYS = {Sign.UP: Sign.FORWARD, Sign.DOWN: Sign.BACKWARD}
ARROWS = (*_SIDEWAYS, *_SIDEWAYS.values())
_SIGNS = {Answer.GREATER: Sign.UP, Answer.LESS: Sign.DOWN, Answer.CORRECT: Sign.FOUND, None: Sign.WAIT}


def sign_of(clue: Clue) -> Sign:
    return _SIGNS[clue.answer] if isinstance(clue, Guess) else Sign.HINT


def span_of(possible: Possible) -> range:
    return range(possible[0], possible[-1] + 1) if possible else range(0)


class Grid(NamedTuple):
    """How tiles lie in rows, from the bottom up."""

    numbers: range
    across: int
    row_start: int  # Any number that begins a row.

    def row_of(self, number: int) -> int:
        return (number - self.row_start) // self.across

    def column_of(self, number: int) -> int:
        return (number - self.row_start) % self.across

    @property
    def rows(self) -> int:
        return self.row_of(self.numbers[-1]) - self.row_of(self.numbers[0]) + 1


def _row_length(count: int) -> int:
    return 5 if count <= _FIVE_TO_A_ROW_UP_TO else 10


class Bracket(NamedTuple):
    """Under a run of tiles."""

    run: range
    label: str
    is_own: bool = False  # The player's note, rather than the fox's proof.


def in_lanes(brackets: Iterable[Bracket]) -> list[list[Bracket]]:
    """Stack the brackets in as few lanes as they fit, the shortest nearest the tiles."""
    lanes: list[list[Bracket]] = []
    for bracket in sorted(brackets, key=lambda each: (len(each.run), each.run.start)):
        free = [lane for lane in lanes if not any(_collide(bracket, other) for other in lane)]
        if free:
            free[0].append(bracket)
        else:
            lanes.append([bracket])
    return lanes


def _collide(one: Bracket, other: Bracket) -> bool:
    """A note runs from the middle of one tile to the middle of another, so two notes can share a tile.

    The fox's brackets cannot, since their labels are words, and wider than a short bracket.
    """
    shared_tiles = len(set(one.run) & set(other.run))
    return shared_tiles > (1 if one.is_own and other.is_own else 0)


class Picture(NamedTuple):
    """A position, with the numbers that stand out on it and those that were the best guesses."""

    level: Level
    position: Position
    signs: tuple[tuple[int, Sign], ...] = ()
    best: Sequence[int] = ()
    safe: Sequence[int] = ()  # What Show Me shows.
    # The reason for a slip: some tiles, and a bracket under a run of them.
    marked: Sequence[int] = ()
    proof: Bracket | None = None
    # What stays from earlier slips, and the player's own notes.
    losers: frozenset[int] = frozenset()
    old_proofs: tuple[Bracket, ...] = ()
    notes: Notes | None = None  # None where none can be made.
    hidden: bool = False
    has_towers: bool = False  # Even for more than ten numbers, in one row, since there is room.
    fox: tuple[int, Mood] | None = None  # The tile that it has come out from behind.
    plan: Plan | None = None

    @staticmethod
    def of(level: Level, position: Position, secret: int | None = None) -> "Picture":
        if position.found:
            signs = _signs(position.guesses, None, found=True)
            caught = position.guesses[-1].number, Mood.FOUND
            return Picture(level, position.before(-1), signs, fox=caught, plan=level.plan(position))
        fox = None if secret is None else (secret, Mood.SLY)
        return Picture(level, position, _signs(position.guesses, secret, found=False), fox=fox)

    @staticmethod
    def of_moment(played: Round, index: int, best: Sequence[int]) -> "Picture":
        """What the player knew at that step, with the guess that they then made."""
        position = played.position
        # In a puzzle the fox had no number yet, so none is marked.
        secret = played.secret if played.over and not played.level.is_puzzle else None
        clue = position.steps[index].clue
        before = position.before(index)
        if isinstance(clue, Guess):
            signs = _signs((*before.guesses, clue), secret, position.found)
            return Picture(played.level, before, signs, best, plan=played.level.plan(position))
        return Picture(
            played.level, position.before(index + 1), _signs(before.guesses, secret, position.found)
        )

    @property
    def grid(self) -> Grid | None:
        """None while the ruler stands in."""
        if not (tiles := self.tiles):
            return None
        if len(tiles) <= _ONE_ROW_UP_TO or self.stack:
            return Grid(tiles, len(tiles), tiles[0])
        return Grid(tiles, _row_length(len(tiles)), self._row_start)

    @property
    def brackets(self) -> list[Bracket]:
        """Apart from the proof. Notes on tiles that are all ruled out wait out of sight."""
        own = (
            Bracket(run, figure, is_own=True) for run, figure in (self.notes.brackets if self.notes else ())
        )
        possible = self.position.possible
        return [*self.old_proofs, *(each for each in own if any(number in possible for number in each.run))]

    @property
    def lanes(self) -> int:
        """How many lanes its brackets need. The proof has one to itself."""
        return len(in_lanes(self.brackets)) + (1 if self.proof else 0)

    @property
    def crossed(self) -> frozenset[int]:
        """By the player."""
        return self.notes.crossed(self.position) if self.notes else frozenset()

    @property
    def stack(self) -> Stack | None:
        if self.level.offers_prices:
            return Stack.COINS
        is_ten = not self.level.is_puzzle and self.level.rules[:2] == (1, 10)
        return Stack.BLOCKS if is_ten or self.has_towers else None

    def stack_height(self, number: int) -> int:
        return self.level.cost(number) if self.stack is Stack.COINS else number

    def turned(self, sign: Sign) -> Sign:
        """An arrow points sideways if all the tiles are in one row."""
        grid = self.grid
        return _SIDEWAYS.get(sign, sign) if grid and grid.rows == 1 else sign

    @property
    def _row_start(self) -> int:
        return 1 if self.position.rules.low % 10 else 0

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
                filled = self._whole_rows(first, last, _row_length(len(self._whole_rows(first, last, 5))))
                return range(max(filled.start, whole.start), min(filled.stop, whole.stop))
        return None

    def _whole_rows(self, first: int, last: int, across: int) -> range:
        start = self._row_start
        return range(first - (first - start) % across, last - (last - start) % across + across)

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
        faces: dict[int, Face] = dict.fromkeys(numbers, Shade.POSSIBLE)
        for step in position.steps:
            shade = _SHADES.get(sign_of(step.late or step.clue), Shade.RULED_OUT)
            for run in step.before.runs:
                faces.update(dict.fromkeys(run.among(numbers), shade))
        for run in position.possible.runs:
            faces.update(dict.fromkeys(run.among(numbers), Shade.ON_A_LIE if run.lies else Shade.POSSIBLE))
        if self.level.offers_prices:
            dear = (number for number in position.possible if self.level.cost(number) > position.chances_left)
            faces.update(dict.fromkeys(dear, Shade.TOO_DEAR))
        faces.update({number: Sign.TICK for number in self.safe if number in numbers})
        if self.fox and self.fox[1] is Mood.FOUND:  # Nothing is left to press.
            left = (number for number in numbers if number in position.possible)
            faces.update(
                {number: Shade.TOO_LOW if number < self.fox[0] else Shade.TOO_HIGH for number in left}
            )
        return faces | {
            number: self.on_tile(number, sign) for number, sign in self.signs if number in numbers
        }

    def on_tile(self, number: int, sign: Sign) -> Sign:
        """An arrow points along its row if all that is possible lies in that row."""
        grid = self.grid
        ends = span_of(self.position.possible)
        if grid and (
            grid.rows == 1 or (ends and grid.row_of(ends[0]) == grid.row_of(number) == grid.row_of(ends[-1]))
        ):
            return _SIDEWAYS.get(sign, sign)
        return sign


def _signs(guesses: tuple[Guess, ...], secret: int | None, found: bool) -> tuple[tuple[int, Sign], ...]:
    signs = {guess.number: sign_of(guess) for guess in guesses}
    if secret is not None:
        signs[secret] = Sign.FOUND if found else Sign.MISSED
    return tuple(signs.items())
