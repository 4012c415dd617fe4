"""A player, as the score file has them."""

import getpass
import os
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from guessgame.model.entry import parse_name
from guessgame.model.levels import Level, Rules, custom_level
from guessgame.model.refusal import InputError

PICTURES = (
    *("cat", "flower", "fish", "rocket", "rabbit", "sun"),
    *("tree", "heart", "bear", "boat", "moon", "butterfly"),
)


class Profile(NamedTuple):
    uid: str  # It outlasts a rename, so an open window knows its player by this.
    name: str
    picture: str = ""
    level: str = "easy"
    custom: str = ""  # Their last custom level: low, high and chances.
    place: str = ""
    puzzle: str = ""  # The key or the day of the one that was on show, if any.
    another: str = ""  # The key of the puzzle that Another dealt last.
    task: str = ""
    receipt: str = ""  # Of their last Hand In.
    child: bool = False
    square: bool = True
    stopwatch: bool = True

    @staticmethod
    def new(name: str, picture: str = "") -> "Profile":
        return Profile(os.urandom(8).hex(), name, picture)


def rarest_picture(taken: Iterable[str]) -> str:
    return min(PICTURES, key=Counter(taken).__getitem__)


def custom_level_in(numbers: str) -> Level | None:
    with suppress(ValueError):
        low, high, chances = map(int, numbers.split())
        return custom_level(Rules(low, high, chances))
    return None


def account_name() -> str:
    try:
        return parse_name(getpass.getuser())
    except (InputError, OSError, KeyError, ImportError):
        return "Player"
