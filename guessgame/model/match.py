"""Hide and Seek: two seats take turns to hide the fox and to find it.

Whoever needs fewer guesses gets a star.
"""

from enum import Enum, auto
from typing import NamedTuple

from guessgame.model.entry import parse_number
from guessgame.model.families.base import Draw
from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.possible import Possible
from guessgame.model.refusal import InputError
from guessgame.model.round import Round

SEATS = (0, 1)
STARS_TO_WIN = 3


class Phase(Enum):
    """How far one turn of a match has come."""

    HIDING = auto()
    SEEKING = auto()
    SOUGHT = auto()  # The search has ended, and the fox is out.
    TALLY = auto()  # Both have sought, and the star is given.


class Match(NamedTuple):
    """A match as it stands. It is frozen: a move returns a new one."""

    levels: tuple[Level, Level]  # What each seat seeks on.
    first_hider: int = 0
    phase: Phase = Phase.HIDING
    hidden_at: int | None = None  # Until the hider is ready.
    searches: tuple[Round, ...] = ()

    @property
    def seeker(self) -> int:
        """The seat that seeks in the search that is being prepared or played, or has just ended."""
        search_number = len(self.searches)  # From 1.
        if self.phase is Phase.HIDING:
            search_number += 1
        return 1 - self.first_hider if search_number % 2 else self.first_hider

    @property
    def hider(self) -> int:
        return 1 - self.seeker

    @property
    def level(self) -> Level:
        return self.levels[self.seeker]

    @property
    def position(self) -> Position:
        return self.level.start() if self.phase is Phase.HIDING else self.searches[-1].position

    def searches_of(self, seat: int) -> tuple[Round, ...]:
        """The searches in which that seat was the seeker."""
        first_index = 1 if seat == self.first_hider else 0
        return self.searches[first_index::2]

    @property
    def star_takers(self) -> list[list[int]]:
        """The seats that got a star, for each tally so far. Equals both get one, and a miss never does."""
        tallied_searches = len(self.searches)
        if self.phase in (Phase.SEEKING, Phase.SOUGHT):
            tallied_searches -= 1
        takers = []
        for tally in range(tallied_searches // len(SEATS)):
            positions = [self.searches_of(seat)[tally].position for seat in SEATS]
            attempts = {seat: position.attempts for seat, position in enumerate(positions) if position.found}
            takers.append([seat for seat in attempts if attempts[seat] == min(attempts.values())])
        return takers

    def stars(self, seat: int) -> int:
        return sum(seat in takers for takers in self.star_takers)

    @property
    def winners(self) -> list[int]:
        return [seat for seat in SEATS if self.stars(seat) == STARS_TO_WIN]

    def only_halved(self, seat: int) -> bool:
        """Whether each of that seat's guesses was the middle of what was left."""
        return all(
            _is_middle(guess.number, step.before)
            for search in self.searches_of(seat)
            for step, guess in zip(search.position.steps, search.position.guesses, strict=True)
        )

    def pick(self, number: int) -> "Match":
        """Take a number as the hiding place, which can still change, or as the seeker's guess.

        Raises InputError.
        """
        if self.phase is Phase.HIDING:
            self.level.rules.require(number)
            return self._replace(hidden_at=number)
        if self.phase is not Phase.SEEKING:
            raise InputError("This round has ended.")
        search = self.searches[-1].guess(number)
        return self._replace(
            searches=(*self.searches[:-1], search), phase=Phase.SOUGHT if search.over else self.phase
        )

    def start_seeking(self, typed: str = "") -> "Match":
        """Begin the search, with the fox at the typed number, or else at the picked tile.

        Raises InputError.
        """
        secret = self.hidden_at
        if typed and self.phase is Phase.HIDING:
            try:
                secret = self.pick(parse_number(typed)).hidden_at
            except InputError:  # Its own words would tell the seeker what was typed.
                raise InputError("No tile has that number.") from None
        if secret is None:
            raise InputError("Pick a tile first.")
        search = Round.of_level(self.level, Draw(secret))
        return self._replace(phase=Phase.SEEKING, hidden_at=None, searches=(*self.searches, search))

    def go_on(self) -> "Match":
        """Move on from a search or a tally that has ended.

        After the last tally, the other hides first in a rematch.
        """
        if self.phase in (Phase.HIDING, Phase.SEEKING):
            return self
        if self.winners:
            return Match(self.levels, 1 - self.first_hider)
        have_both_sought = self.phase is Phase.SOUGHT and len(self.searches) % 2 == 0
        return self._replace(phase=Phase.TALLY if have_both_sought else Phase.HIDING)


def _is_middle(number: int, possible: Possible) -> bool:
    below = possible.count_below(number)
    above = len(possible) - 1 - below
    return number in possible and abs(below - above) <= 1
