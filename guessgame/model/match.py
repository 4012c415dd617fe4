"""Hide and Seek: two seats take turns to hide the fox and to find it. The fewer guesses take a star."""

from enum import Enum, auto
from typing import NamedTuple

from guessgame.model.entry import parse_number
from guessgame.model.families.base import Draw
from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.refusal import InputError
from guessgame.model.round import Round

SEATS = (0, 1)
STARS_TO_WIN = 3


class Phase(Enum):
    HIDING = auto()
    SEEKING = auto()
    SOUGHT = auto()  # The search has ended, and the fox is out.
    TALLY = auto()  # Both have sought, and the star is given.


class Match(NamedTuple):
    levels: tuple[Level, Level]  # What each seat seeks on.
    first_hider: int = 0
    phase: Phase = Phase.HIDING
    hidden_at: int | None = None  # Until the hider is ready.
    searches: tuple[Round, ...] = ()

    @property
    def seeker(self) -> int:
        """Of the search that is being prepared or played, or has just ended."""
        return (self.first_hider + len(self.searches) + (self.phase is Phase.HIDING)) % 2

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
        return self.searches[seat == self.first_hider :: 2]

    @property
    def star_takers(self) -> list[list[int]]:
        """For each tally so far. Equals both get a star, and a miss never does."""
        takers = []
        for turn in range((len(self.searches) - (self.phase in (Phase.SEEKING, Phase.SOUGHT))) // 2):
            positions = [self.searches_of(seat)[turn].position for seat in SEATS]
            found = {seat: each.attempts for seat, each in enumerate(positions) if each.found}
            takers.append([seat for seat in found if found[seat] == min(found.values())])
        return takers

    def stars(self, seat: int) -> int:
        return sum(seat in takers for takers in self.star_takers)

    @property
    def winners(self) -> list[int]:
        return [seat for seat in SEATS if self.stars(seat) == STARS_TO_WIN]

    def only_halved(self, seat: int) -> bool:
        """Whether each of that seat's guesses was the middle of what was left."""
        return all(
            guess.number in step.before
            and abs(2 * step.before.count_below(guess.number) + 1 - len(step.before)) <= 1
            for search in self.searches_of(seat)
            for step, guess in zip(search.position.steps, search.position.guesses, strict=True)
        )

    def pick(self, number: int) -> "Match":
        """The hider's tile, which can still change, or the seeker's guess. Raises InputError."""
        if self.phase is Phase.HIDING:
            self.level.rules.require(number)
            return self._replace(hidden_at=number)
        if self.phase is not Phase.SEEKING:
            raise InputError("This round has ended.")
        search = self.searches[-1].guess(number)
        return self._replace(
            searches=(*self.searches[:-1], search), phase=Phase.SOUGHT if search.over else self.phase
        )

    def ready(self, typed: str = "") -> "Match":
        """A number that is typed takes the place of any tile that was picked. Raises InputError."""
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
        """After the last tally comes a rematch, in which the other hides first."""
        if self.phase in (Phase.HIDING, Phase.SEEKING):
            return self
        if self.winners:
            return Match(self.levels, 1 - self.first_hider)
        have_both_sought = self.phase is Phase.SOUGHT and len(self.searches) % 2 == 0
        return self._replace(phase=Phase.TALLY if have_both_sought else Phase.HIDING)
