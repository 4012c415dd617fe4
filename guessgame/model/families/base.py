"""What every family has to say. A family is a subclass of Level, and each of its levels is an instance."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar, NamedTuple, Protocol

from guessgame.model.clues import Answer, Guess, Hint
from guessgame.model.plan import Plan
from guessgame.model.position import Position, Step
from guessgame.model.possible import Possible
from guessgame.model.refusal import N_, InputError
from guessgame.model.rules import Rules
from guessgame.model.verdict import FULL_SKILL, ZERO, Verdict

MISSES = (Answer.GREATER, Answer.LESS)
RULED_OUT = N_("{number} is ruled out. That cost you nothing.")
_REPEATED = {
    Answer.GREATER: N_("You already guessed {number}: the number is greater. No chance used."),
    Answer.LESS: N_("You already guessed {number}: the number is less. No chance used."),
    None: N_("You already guessed {number}. No chance used."),
}


class Dice(Protocol):
    """A source of random numbers, such as a random.Random."""

    def randint(self, a: int, b: int) -> int: ...


class Draw(NamedTuple):
    """What the answers come from: the number, and the turn on which a lie is due."""

    secret: int
    lie_turn: int | None = None


class _LevelValues(NamedTuple):
    """The fields of a Level. A named tuple cannot have class variables, so Level adds those."""

    key: str
    title: str
    rules: Rules


class Level(_LevelValues):
    """A level, and the defaults for every family.

    Answers are true and prompt, a guess costs one chance, and play is judged by sure wins.
    """

    __slots__ = ()

    family: ClassVar[str]  # The name of its module, here and in the view.
    lies: ClassVar[int] = 0  # How many answers may be false. Rules.lies is 0 in a puzzle, even in Liar.

    # Other code asks what a level offers, and never which family it is of.
    offers_hints: ClassVar[bool] = False
    offers_codes: ClassVar[bool] = False
    offers_ranking: ClassVar[bool] = False  # High scores, statistics and a result to share.
    is_puzzle: ClassVar[bool] = False  # Slips are pointed out, and trying again is free.
    offers_prices: ClassVar[bool] = False  # Each tile has its own, which the player has to see.

    # Keys

    @classmethod
    def built_in(cls) -> tuple["Level", ...]:
        return ()

    @classmethod
    def owns(cls, key: str) -> bool:
        """Whether the family has a level with that key."""
        return any(level.key == key for level in cls.built_in())

    @classmethod
    def from_key(cls, key: str, rules: Rules | None = None) -> "Level":
        """The level of a key that the family owns. The rules are for a key that does not tell them."""
        return next(level for level in cls.built_in() if level.key == key)

    @property
    def ruleset(self) -> str:
        """The name of its score tables. Levels with equal rules share them."""
        return " ".join(map(str, self.rules))

    @property
    def grade(self) -> int | None:
        """How hard it is, if others like it can be dealt."""
        return None

    @property
    def is_for_beginners(self) -> bool:
        """Whether its rounds end with no review of the guesses."""
        return False

    @property
    def offers_extra(self) -> bool:
        """Whether an extra puzzle of its grade can be dealt."""
        return self.grade is not None

    # Playing

    @property
    def prices(self) -> tuple[int, ...]:
        """What each number costs, from the lowest on. Empty if each costs one chance."""
        return ()

    def start(self) -> Position:
        return Position(self.rules, lies_allowed=self.lies)

    def deal(self, dice: Dice) -> Draw:
        """Pick a secret for a new round."""
        return Draw(dice.randint(self.rules.low, self.rules.high))

    def draw_for_guess(self, position: Position, number: int, draw: Draw, dice: Dice) -> Draw:
        """The secret from which to answer a guess. It is the one so far, except in a puzzle."""
        return draw

    def cost(self, number: int) -> int:
        """How many chances a guess uses up. In Prices, the chances are coins."""
        return self.prices[number - self.rules.low] if self.prices else 1

    def require_playable(self, position: Position, number: int) -> None:
        """Refuse a guess that the rules do not take. It then costs nothing."""
        self.rules.require(number)
        if number not in position.possible:
            for earlier in position.guesses:
                if earlier.number == number:
                    raise InputError(_REPEATED[earlier.answer], number=number)
        if self.cost(number) > position.chances_left:
            raise InputError(
                "You do not have enough coins for tile {number}.",
                number=number,
            )

    def is_pointless(self, position: Position, number: int) -> bool:
        """Whether a guess can only be a typing mistake, which a front end may then let off."""
        return False

    def answer(self, position: Position, number: int, draw: Draw) -> Position:
        """The position after a guess has been answered from that secret."""
        answer = Answer.truthful(number, draw.secret)
        if draw.lie_turn and draw.lie_turn == position.attempts + 1:
            answer = answer.opposite
        return position.after(Guess(number, answer), self.cost(number))

    def misses(self, position: Position, number: int) -> list[Position]:
        """Every position that a guess can lead to if it is wrong."""
        outcomes = (position.after(Guess(number, answer), self.cost(number)) for answer in MISSES)
        return [outcome for outcome in outcomes if outcome.possible]

    def is_lost(self, position: Position) -> bool:
        """Whether no more guesses can be made, in a position in which the number has not been found."""
        if self.prices:
            return all(self.cost(number) > position.chances_left for number in position.possible)
        return position.chances_left <= 0

    def next_hints(self, position: Position) -> list[Hint]:
        """Every way that the next hint can turn out."""
        raise InputError("There are no hints in this kind of game.")

    # Judging

    def is_sure(self, position: Position, chances: int) -> bool:
        """Whether so many chances find the number, whatever the answers."""
        return len(position.possible) < (1 << chances)

    def sure_guesses(self, position: Position) -> Sequence[int]:
        """The possible numbers that keep a sure win."""
        most = (1 << (position.chances_left - 1)) - 1  # What halving can search with the other chances.
        return guesses_leaving_at_most(position.possible, most, most)

    def keeps_sure_win(self, position: Position, number: int) -> bool:
        """Whether the win is still sure after guessing that number, which need not be a possible one."""
        return all(self.is_sure(after, after.chances_left) for after in self.misses(position, number))

    def slip_in(self, position: Position) -> int | None:
        """In a puzzle: the index of the guess that let the sure win go, if one has."""
        return None

    def plan(self, position: Position) -> Plan | None:
        """The whole plan, on a level that has one. Until the number is found it would give the way away."""
        return None

    def best_guesses(self, position: Position) -> Sequence[int]:
        """All the guesses that perfect play can make, in order. Empty once there is nothing to guess."""
        if position.found or not position.possible or self.is_lost(position):
            return range(0)
        return self._best_in_open_round(position)

    def _best_in_open_round(self, position: Position) -> Sequence[int]:
        return self.sure_guesses(position)

    @property
    def par(self) -> Fraction | None:
        """The points that perfect play averages, where luck is reckoned."""
        return None

    def judge(self, position: Position, step: Step) -> Verdict:
        """Review a step that was taken in that position."""
        sure = self.sure_guesses(position)
        if not sure or not isinstance(step.clue, Guess):
            return Verdict(step)
        return Verdict(step, sure, FULL_SKILL if self.keeps_sure_win(position, step.clue.number) else ZERO)


def guesses_leaving_at_most(possible: Possible, most_below: int, most_above: int) -> Sequence[int]:
    """The possible numbers that have no more than so many others on each side."""
    return possible[max(0, len(possible) - 1 - most_above) : most_below + 1]
