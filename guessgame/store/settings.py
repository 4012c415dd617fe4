"""Remembered choices, in a JSON file. Any value that is missing or broken falls back to its default."""

import getpass
import json
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from guessgame.model.entry import parse_name
from guessgame.model.levels import CUSTOM, LEVELS, Level, Rules, custom_level
from guessgame.model.refusal import InputError
from guessgame.store import files, options
from guessgame.store.options import Option
from guessgame.store.trouble import BrokenSettings, UnavailableError

T = TypeVar("T")


class Settings:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "settings.json"
        self._values: dict[str, object] = {}
        self._notices: list[BrokenSettings] = []
        with suppress(OSError, UnavailableError):
            self._values = self._read() or {}

    def __getitem__(self, option: Option[T]) -> T:
        return option.checked(self._values.get(option.key))

    def __setitem__(self, option: Option[T], value: T) -> None:
        self.update({option: value})

    def update(self, values: dict[Option[T], T]) -> None:
        """In one write, and in none if nothing has changed."""
        changes: dict[str, object] = {
            option.key: value
            for option, value in values.items()
            if self._values.get(option.key, option.default) != value
        }
        if changes:
            self._values |= changes
            self._write(changes)

    @property
    def name(self) -> str:
        with suppress(InputError):
            return parse_name(self[options.NAME])
        return self.account_name

    @cached_property
    def account_name(self) -> str:
        try:
            return parse_name(getpass.getuser())
        except (InputError, OSError, KeyError, ImportError):
            return "Player"

    @property
    def custom(self) -> Level | None:
        values = self[options.CUSTOM_RULES]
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
            self[options.CUSTOM_RULES] = list(level.rules[:3])
        self[options.LEVEL] = level.key

    def mend(self) -> None:
        """If the file is not JSON, keep it under another name and begin a new one."""
        self._write({})

    def take_notices(self) -> list[BrokenSettings]:
        notices = self._notices
        self._notices = []
        return notices

    def _write(self, changes: dict[str, object]) -> None:
        # A folder that cannot be used already gets its one warning, about the scores.
        with suppress(OSError, UnavailableError):
            stored = self._read()  # Again, to keep what another window has changed meanwhile.
            if stored is None:
                kept_as = files.keep_copy(self._path, "damaged")
            elif not changes:
                return
            self._path.parent.mkdir(parents=True, exist_ok=True)
            values = self._values if stored is None else stored | changes
            with files.replacing(self._path) as draft:
                draft.write_text(json.dumps(values, indent=2) + "\n", encoding="utf-8")
            if stored is None:
                self._notices.append(BrokenSettings(kept_as))

    def _read(self) -> dict[str, object] | None:
        """None if the file is broken."""
        try:
            values = {} if files.is_absent(self._path) else json.loads(self._path.read_bytes())
        except (ValueError, RecursionError):
            return None
        return values if isinstance(values, dict) else None
