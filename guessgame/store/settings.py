"""Remembered choices: the folder's, and each player's. A missing or broken value gives its default."""

import getpass
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from guessgame.model.entry import name_key, parse_name
from guessgame.model.levels import CUSTOM, LEVELS, Level, Rules, custom_level
from guessgame.model.refusal import InputError
from guessgame.store import options
from guessgame.store.options import Option
from guessgame.store.settings_file import SettingsFile, Values
from guessgame.store.trouble import BrokenSettings

T = TypeVar("T")
_PLAYERS = "players"  # By each player's name.


class Settings:
    def __init__(self, folder: Path) -> None:
        self._file = SettingsFile(folder, self._with_players)

    def __getitem__(self, option: Option[T]) -> T:
        return option.checked(self._file.values.get(option.key))

    def __setitem__(self, option: Option[T], value: T) -> None:
        if self._file.values.get(option.key, option.default) != value:
            self._file.change(lambda values: values.update({option.key: value}))

    @property
    def name(self) -> str:
        return _valid_name(self[options.NAME]) or self.account_name

    @cached_property
    def account_name(self) -> str:
        try:
            return parse_name(getpass.getuser())
        except (InputError, OSError, KeyError, ImportError):
            return "Player"

    @property
    def players(self) -> list[str]:
        return [*filter(None, map(_valid_name, self._file.values[_PLAYERS]))]

    def profile(self, name: str) -> "Profile":
        return Profile(self, self._file, name)

    def mend(self) -> None:
        self._file.mend()

    def take_notices(self) -> list[BrokenSettings]:
        notices = self._file.notices
        return [notices.pop(0) for _ in range(len(notices))]

    def _with_players(self, values: Values) -> Values:
        """Releases before 3.0 kept one level and one puzzle. They go to whoever played last."""
        if isinstance(players := values.get(_PLAYERS), dict):
            return values | {_PLAYERS: {name: own for name, own in players.items() if isinstance(own, dict)}}
        keys = (options.LEVEL.key, options.CUSTOM_RULES.key, options.PUZZLE.key)
        own = {key: values[key] for key in keys if key in values}
        name = _valid_name(options.NAME.checked(values.get(options.NAME.key)))
        return values | {_PLAYERS: {name or self.account_name: own} if own or name else {}}


class Profile:
    """One player's own choices. The player is stored with the first of them."""

    def __init__(self, settings: Settings, file: SettingsFile, name: str) -> None:
        self._settings = settings
        self._file = file
        self._name = name

    def __getitem__(self, option: Option[T]) -> T:
        return option.checked(self._own(self._file.values).get(option.key))

    def update(self, choices: dict[Option[T], T]) -> None:
        """In one write, and in none if nothing has changed."""
        if any(self[option] != value for option, value in choices.items()):
            self.put({option.key: value for option, value in choices.items()})

    def put(self, own: Values) -> None:
        def edit(values: Values) -> None:
            values[_PLAYERS].setdefault(self._spelling(values), {}).update(own)

        self._file.change(edit)

    def take(self) -> Values:
        """Forget the player. What is returned can be put back, under any name."""
        own = self._own(self._file.values)

        def edit(values: Values) -> None:
            players = values[_PLAYERS].items()
            values[_PLAYERS] = {
                name: each for name, each in players if name_key(name) != name_key(self._name)
            }

        self._file.change(edit)
        return own

    @property
    def custom(self) -> Level | None:
        """Their own last custom level, or else anyone's."""
        values = self[options.CUSTOM_RULES] or self._settings[options.CUSTOM_RULES]
        if len(values) == 3:
            with suppress(InputError):
                return custom_level(Rules(*values))
        return None

    @property
    def level(self) -> Level:
        return self.level_by_key(self[options.LEVEL]) or LEVELS[options.LEVEL.default]

    def level_by_key(self, key: str) -> Level | None:
        return self.custom if key == CUSTOM else LEVELS.get(key)

    def remember_level(self, level: Level) -> None:
        if level.key == CUSTOM:
            self.update({options.CUSTOM_RULES: list(level.rules[:3])})
            self._settings[options.CUSTOM_RULES] = list(level.rules[:3])
        self.update({options.LEVEL: level.key})

    def _spelling(self, values: Values) -> str:
        return next((name for name in values[_PLAYERS] if name_key(name) == name_key(self._name)), self._name)

    def _own(self, values: Values) -> Values:
        return dict(values[_PLAYERS].get(self._spelling(values), {}))


def _valid_name(text: str) -> str:
    with suppress(InputError):
        return parse_name(text)
    return ""
