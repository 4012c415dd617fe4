"""The classic game: a number picked at random, with hints, and a review that tells skill from luck."""

from fractions import Fraction

from guessgame.model.clues import Guess, Hint
from guessgame.model.families.base import Level
from guessgame.model.hints import candidate_hints
from guessgame.model.position import Position, Step
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules
from guessgame.model.solver import best_band, guess_worth, position_worth
from guessgame.model.verdict import FULL_SKILL, ZERO, Verdict

CUSTOM = "custom"
DAILY_NUMBER = "daily"  # The stored key of a retired level. It is not the daily puzzle.


class Classic(Level):
    """A level whose secret is picked at random, and whose answers are true."""

    __slots__ = ()

    family = "classic"
    offers_hints = True
    offers_codes = True
    offers_ranking = True

    @classmethod
    def built_in(cls) -> tuple[Level, ...]:
        return _LEVELS

    @classmethod
    def owns(cls, key: str) -> bool:
        return key == CUSTOM or super().owns(key)

    @classmethod
    def from_key(cls, key: str, rules: Rules | None = None) -> Level:
        # Translators: a level's name: the player has chosen its range.
        return cls(CUSTOM, N_("Custom"), rules) if key == CUSTOM and rules else super().from_key(key)

    @property
    def is_for_beginners(self) -> bool:
        return self.key in ("ten", "twenty")

    def next_hints(self, position: Position) -> list[Hint]:
        return candidate_hints(position)

    def _best_in_open_round(self, position: Position) -> range:
        possible = position.possible
        band = best_band(len(possible), position.chances_left)
        return range(possible[band[0]], possible[band[-1]] + 1, possible.runs[0].numbers.step)

    @property
    def par(self) -> Fraction:
        return self._points(_mean_worth(self.rules.size, self.rules.chances))

    def judge(self, position: Position, step: Step) -> Verdict:
        size = len(step.before)
        chances = step.chances_before
        guess = step.clue
        if not isinstance(guess, Guess):
            hint_gain = _mean_worth(len(step.after), chances) - _mean_worth(size, chances)
            return Verdict(step, gain=self._points(hint_gain))
        # These three are sums over all the possible secrets.
        best_worth = position_worth(size, chances)
        worst_worth = guess_worth(size, chances, below=0)
        if guess.number in step.before:
            worth = guess_worth(size, chances, step.before.count_below(guess.number))
            spread = best_worth - worst_worth
            skill = FULL_SKILL * Fraction(worth - worst_worth, spread) if spread > 0 else None
        else:
            worth = position_worth(size, chances - 1)
            skill = ZERO
        mean_before_answer = Fraction(worth, size)
        mean_after_answer = Fraction(chances) if step.is_hit else _mean_worth(len(step.after), chances - 1)
        cost = self._points(Fraction(best_worth - worth, size))
        luck = self._points(mean_after_answer - mean_before_answer)
        return Verdict(step, self._best_in_open_round(position), skill, cost, luck)

    def _points(self, worth: Fraction) -> Fraction:
        return worth * Fraction(100, self.rules.chances)


class DailyNumber(Classic):
    """A retired level, whose range changed from day to day. Its stored rounds are still read."""

    __slots__ = ()

    @classmethod
    def built_in(cls) -> tuple[Level, ...]:
        return ()

    @classmethod
    def owns(cls, key: str) -> bool:
        return key == DAILY_NUMBER

    @classmethod
    def from_key(cls, key: str, rules: Rules | None = None) -> Level:
        assert rules
        return cls(DAILY_NUMBER, N_("Daily Number"), rules)

    @property
    def ruleset(self) -> str:
        return DAILY_NUMBER


def _mean_worth(size: int, chances: int) -> Fraction:
    return Fraction(position_worth(size, chances), size)


_LEVELS = (
    # Translators: Ten, Twenty and Thousand are levels' names, after their highest numbers.
    Classic("ten", N_("Ten"), Rules(1, 10, 10)),
    Classic("twenty", N_("Twenty"), Rules(1, 20, 10)),
    Classic("easy", N_("Easy"), Rules(1, 100, 10)),
    Classic("medium", N_("Medium"), Rules(1, 100, 5)),
    Classic("hard", N_("Hard"), Rules(1, 100, 3)),
    # Translators: a level's name: a short game.
    Classic("quick", N_("Quick"), Rules(1, 10, 3)),
    # Translators: a level's name: there is no chance to spare.
    Classic("precise", N_("Precise"), Rules(1, 100, 7)),
    Classic("thousand", N_("Thousand"), Rules(1, 1000, 10)),
)
