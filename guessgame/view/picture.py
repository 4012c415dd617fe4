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
_SHORT_ROW, _LONG_ROW = 5, 10
_ONE_ROW_UP_TO = 15
_FIVE_TO_A_ROW_UP_TO = 25
_ZOOM_WHEN_SMALLER_BY = 3


class Sign(Enum):
    """An icon. Its lower-case name is the name of its SVG file."""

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
    """How a tile looks that has no sign on it."""

    POSSIBLE = auto()
    NEEDS_LIE = auto()
    TOO_DEAR = auto()
    TOO_LOW = auto()
    TOO_HIGH = auto()
    RULED_OUT = auto()


Face = Shade | Sign  # How any tile looks.
_SHADES = {Sign.UP: Shade.TOO_LOW, Sign.DOWN: Shade.TOO_HIGH}
_SIDEWAYS = {Sign.UP: Sign.FORWARD, Sign.DOWN: Sign.BACKWARD}
ARROWS = (*_SIDEWAYS, *_SIDEWAYS.values())
_SIGNS = {Answer.GREATER: Sign.UP, Answer.LESS: Sign.DOWN, Answer.CORRECT: Sign.FOUND, None: Sign.WAIT}


def sign_of(clue: Clue) -> Sign:
    return _SIGNS[clue.answer] if isinstance(clue, Guess) else Sign.HINT


def span_of(possible: Possible) -> range:
    """The range from the lowest possible number to the highest."""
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
    return _SHORT_ROW if count <= _FIVE_TO_A_ROW_UP_TO else _LONG_ROW


class Bracket(NamedTuple):
    """A bracket under a run of tiles, with the text under it."""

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
    """Whether two brackets cannot lie in one lane.

    A player's runs from the middle of one tile to the middle of another, so two of those can share a tile.
    The fox's cannot, since their labels are words, and wider than a short bracket.
    """
    shared_tiles = len(set(one.run) & set(other.run))
    return shared_tiles > (1 if one.is_own and other.is_own else 0)


class Fox(NamedTuple):
    """The fox, once it has come out from behind a tile."""

    tile: int
    mood: Mood


class Picture(NamedTuple):
    """All that the square shows: a position, and whatever is drawn on and around its tiles."""

    level: Level
    position: Position
    signs: tuple[tuple[int, Sign], ...] = ()
    best: Sequence[int] = ()  # In a review, the guesses that would have been best.
    safe: Sequence[int] = ()  # The guesses that keep the win sure, once the player has asked to see them.
    # The reason for a slip: some tiles, and a bracket under a run of them.
    marked: Sequence[int] = ()
    proof: Bracket | None = None
    # The tiles that earlier slips have shown to lose, their proofs, and the player's own notes.
    slip_tiles: frozenset[int] = frozenset()
    old_proofs: tuple[Bracket, ...] = ()
    notes: Notes | None = None  # None where none can be made.
    hidden: bool = False  # During a pause.
    has_towers: bool = False  # The tiles get towers of blocks, even if there are more than ten.
    fox: Fox | None = None
    plan: Plan | None = None

    @staticmethod
    def of(level: Level, position: Position, secret: int | None = None) -> "Picture":
        """The picture of a position. Give the secret of a round that was not won, to show where it was."""
        if position.found:
            signs = _signs(position.guesses, None, found=True)
            caught = Fox(position.guesses[-1].number, Mood.FOUND)
            return Picture(level, position.before(-1), signs, fox=caught, plan=level.plan(position))
        fox = None if secret is None else Fox(secret, Mood.SLY)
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
        after_hint = position.before(index + 1)
        return Picture(played.level, after_hint, _signs(before.guesses, secret, position.found))

    @property
    def grid(self) -> Grid | None:
        """How the tiles lie in rows. None while the numbers are too many, and the ruler stands in."""
        if not (tiles := self.tiles):
            return None
        if len(tiles) <= _ONE_ROW_UP_TO or self.stack:
            return Grid(tiles, len(tiles), tiles[0])
        return Grid(tiles, _row_length(len(tiles)), self._row_start)

    @property
    def brackets(self) -> list[Bracket]:
        """All the brackets but the current proof. A player's is left out if all its tiles are ruled out."""
        own = (
            Bracket(run, figure, is_own=True) for run, figure in (self.notes.brackets if self.notes else ())
        )
        possible = self.position.possible
        return [*self.old_proofs, *(each for each in own if any(number in possible for number in each.run))]

    @property
    def lane_count(self) -> int:
        """How many lanes its brackets need. The proof has one to itself."""
        return len(in_lanes(self.brackets)) + (1 if self.proof else 0)

    @property
    def crossed(self) -> frozenset[int]:
        """The tiles that the player has crossed out."""
        return self.notes.crossed(self.position) if self.notes else frozenset()

    @property
    def stack(self) -> Stack | None:
        if self.level.offers_prices:
            return Stack.COINS
        is_ten = not self.level.is_puzzle and self.level.rules.numbers == range(1, 11)
        return Stack.BLOCKS if is_ten or self.has_towers else None

    def stack_height(self, number: int) -> int:
        return self.level.cost(number) if self.stack is Stack.COINS else number

    def sign_for_grid(self, sign: Sign) -> Sign:
        """A sign as it suits these tiles: an arrow points sideways if they are all in one row."""
        grid = self.grid
        return _SIDEWAYS.get(sign, sign) if grid and grid.rows == 1 else sign

    @property
    def _row_start(self) -> int:
        """A number that begins a row.

        Rows run from 1 to 10, or from 0 to 9 if the range begins on a round number.
        """
        return 1 if self.position.rules.low % 10 else 0

    @property
    def tiles(self) -> range | None:
        """The numbers that have a tile. None while they are too many, and the ruler stands in.

        A large range gets its tiles from the first answer that leaves few enough, and they then stay.
        """
        everything = self.position.rules.numbers
        if len(everything) <= MOST_TILES:
            return everything
        for step in self.position.steps:
            span = span_of(step.after)
            if len(span) <= MOST_TILES:
                # In You Think, I Guess an answer can leave no number. Then one from before it is shown.
                return self._tiles_around(span or span_of(step.before)[:1])
        return None

    def _tiles_around(self, span: range) -> range:
        """Whole rows that hold a span and a neighbour on each side, where the guesses that hem it in lie."""
        everything = self.position.rules.numbers
        first = max(span[0] - 1, everything[0])
        last = min(span[-1] + 1, everything[-1])
        in_short_rows = self._whole_rows(first, last, _SHORT_ROW)
        rows = self._whole_rows(first, last, _row_length(len(in_short_rows)))
        return range(max(rows.start, everything.start), min(rows.stop, everything.stop))

    def _whole_rows(self, first: int, last: int, across: int) -> range:
        """The numbers from first to last, filled up to whole rows of that length."""
        start = self._row_start
        return range(first - (first - start) % across, last - (last - start) % across + across)

    @property
    def ruler_numbers(self) -> range:
        """The part of the range that the ruler shows.

        It zooms in one answer late, to keep the last in view.
        """
        everything = self.position.rules.numbers
        shown = everything
        for step in self.position.steps:
            span = span_of(step.before)
            if len(span) * _ZOOM_WHEN_SMALLER_BY < len(shown):
                margin = len(span) // 8 + 1
                shown = range(
                    max(span[0] - margin, everything[0]), min(span[-1] + margin, everything[-1]) + 1
                )
        if guesses := self.position.guesses:
            last_guess = guesses[-1].number
            shown = range(min(shown[0], last_guess), max(shown[-1], last_guess) + 1)
        return shown

    def faces(self, numbers: range) -> dict[int, Face]:
        """How each of those tiles looks. It is built up in layers, each of which covers those before it."""
        position = self.position
        faces: dict[int, Face] = dict.fromkeys(numbers, Shade.POSSIBLE)
        # A tile ends with the shade of the last clue before which it was possible: the one that ruled it out.
        for step in position.steps:
            shade = _SHADES.get(sign_of(step.late or step.clue), Shade.RULED_OUT)
            for run in step.before.runs:
                faces.update(dict.fromkeys(run.among(numbers), shade))
        for run in position.possible.runs:
            faces.update(dict.fromkeys(run.among(numbers), Shade.NEEDS_LIE if run.lies else Shade.POSSIBLE))
        if self.level.offers_prices:
            dear = (number for number in position.possible if self.level.cost(number) > position.chances_left)
            faces.update(dict.fromkeys(dear, Shade.TOO_DEAR))
        faces.update({number: Sign.TICK for number in self.safe if number in numbers})
        if self.fox and self.fox.mood is Mood.FOUND:  # Nothing is left to press.
            for number in numbers:
                if number in position.possible:
                    faces[number] = Shade.TOO_LOW if number < self.fox.tile else Shade.TOO_HIGH
        for number, sign in self.signs:
            if number in numbers:
                faces[number] = self.sign_for_tile(number, sign)
        return faces

    def sign_for_tile(self, number: int, sign: Sign) -> Sign:
        """A sign as it suits one tile: an arrow points along its row if all that is possible lies there."""
        grid = self.grid
        if not grid:
            return sign
        span = span_of(self.position.possible)
        is_all_in_its_row = bool(span) and grid.row_of(span[0]) == grid.row_of(number) == grid.row_of(
            span[-1]
        )
        return _SIDEWAYS.get(sign, sign) if grid.rows == 1 or is_all_in_its_row else sign


def _signs(guesses: tuple[Guess, ...], secret: int | None, found: bool) -> tuple[tuple[int, Sign], ...]:
    signs = {guess.number: sign_of(guess) for guess in guesses}
    if secret is not None:
        signs[secret] = Sign.FOUND if found else Sign.MISSED
    return tuple(signs.items())
