"""The computer's one match of Hide and Seek, and its last seats and levels, as the settings file keeps them.

Both name their players by uid alone. A guest's is empty.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

from guessgame.model.levels import CHILD_LEVELS, Level
from guessgame.model.match import SEATS, Match, Phase
from guessgame.store import options
from guessgame.store.settings import Settings, Values

GUEST = ""

_LEVELS = {level.key: level for level in CHILD_LEVELS}
_GARBLED = (LookupError, TypeError, ValueError)  # What a value that a person has edited may raise.


class Seating(NamedTuple):
    """Who sits in the two seats, and the level that each seeks on."""

    uids: tuple[str, str]
    levels: tuple[Level, Level]


class SeatedMatch(NamedTuple):
    """A match with its players."""

    uids: tuple[str, str]
    started_by: str
    match: Match

    @property
    def seating(self) -> Seating:
        return Seating(self.uids, self.match.levels)


def seating_to_json(seating: Seating) -> Values:
    return {"seats": [*seating.uids], "levels": [level.key for level in seating.levels]}


def seating_from_json(values: Values) -> Seating | None:
    with suppress(*_GARBLED):
        first, second = map(str, values["seats"])
        first_level, second_level = (_LEVELS[key] for key in values["levels"])
        if first != second or first == GUEST:
            return Seating((first, second), (first_level, second_level))
    return None


def match_to_json(seated: SeatedMatch) -> Values:
    """The match, for the settings. A tile that the hider has only picked is left out.

    After a restart the seeker may be at the screen, and would see it.
    """
    match = seated.match
    return seating_to_json(seated.seating) | {
        "started_by": seated.started_by,
        "first_hider": match.first_hider,
        "phase": match.phase.name.lower(),
        "searches": [
            {"secret": search.secret, "guesses": [guess.number for guess in search.position.guesses]}
            for search in match.searches
        ],
    }


def match_from_json(values: Values) -> SeatedMatch | None:
    """The match, played again from its moves. None if there is none, or if the rules refuse it."""
    seating = seating_from_json(values)
    with suppress(*_GARBLED):
        if seating and values["first_hider"] in SEATS:
            match = Match(seating.levels, int(values["first_hider"]))
            match = _replayed(match, values["searches"], Phase[str(values["phase"]).upper()])
            return SeatedMatch(seating.uids, str(values["started_by"]), match)
    return None


def follow_merge(settings: Settings, going: str, staying: str) -> None:
    """Give a merged player's seat to the player who stays, or to a guest if that one has the other seat."""
    for option in (options.MATCH, options.SEATING):
        values = settings[option]
        moved = dict(values)
        if seating := seating_from_json(values):
            heir = GUEST if staying in seating.uids else staying
            moved["seats"] = [heir if uid == going else uid for uid in seating.uids]
        if values.get("started_by") == going:
            moved["started_by"] = staying
        settings[option] = moved


def forget_players(settings: Settings, uids: Collection[str]) -> None:
    """Forget the match and the last seats, if one of those players has a seat."""
    for option in (options.MATCH, options.SEATING):
        seating = seating_from_json(settings[option])
        if seating and not set(seating.uids).isdisjoint(uids):
            settings.forget(option.key)


def _replayed(match: Match, searches: list[Any], phase: Phase) -> Match:
    for search in searches:
        match = _advanced_to(match, Phase.HIDING).pick(search["secret"]).start_seeking()
        for guess in search["guesses"]:
            match = match.pick(guess)
    return _advanced_to(match, phase)


def _advanced_to(match: Match, phase: Phase) -> Match:
    """Move on from a search that has ended until the match is in that phase, or else raise ValueError."""
    while match.phase is not phase:
        if match.phase in (Phase.HIDING, Phase.SEEKING) or match.winners:
            raise ValueError("an impossible match")
        match = match.go_on()
    return match
