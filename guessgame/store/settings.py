"""Remembered choices, in a JSON file. Any value that is missing or broken falls back to its default."""

import json
import os
from contextlib import suppress
from pathlib import Path

from guessgame.model.entry import parse_name
from guessgame.model.levels import CUSTOM, LEVELS, InputError, Level, Rules, custom_level

THEMES = ("system", "light", "dark")


class Settings:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "settings.json"
        self._values = self._read()

    @property
    def name(self) -> str:
        with suppress(InputError):
            return parse_name(self.text("name"))
        return _account_name()

    @property
    def custom(self) -> Level | None:
        values = self._values.get("custom")
        if isinstance(values, list) and len(values) == 3:
            with suppress(InputError):
                return custom_level(Rules(*values))
        return None

    @property
    def level(self) -> Level:
        return self.level_by_key(self.text("level")) or LEVELS["easy"]

    @property
    def theme(self) -> str:
        return self.text("theme") if self.text("theme") in THEMES else THEMES[0]

    def level_by_key(self, key: str) -> Level | None:
        return self.custom if key == CUSTOM else LEVELS.get(key)

    def text(self, key: str) -> str:
        value = self._values.get(key)
        return value if isinstance(value, str) else ""

    def is_on(self, switch: str, default: bool = True) -> bool:
        value = self._values.get(switch)
        return value if isinstance(value, bool) else default

    def remember_level(self, level: Level) -> None:
        if level.key == CUSTOM:
            self.remember(level=CUSTOM, custom=[level.rules.low, level.rules.high, level.rules.chances])
        else:
            self.remember(level=level.key)

    def remember(self, **changes: object) -> None:
        if all(self._values.get(key) == value for key, value in changes.items()):
            return
        self._values.update(changes)
        draft = self._path.with_name(f"{self._path.name}.{os.getpid()}")
        # A folder that cannot be written already gets its one warning, about the scores.
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            try:
                # Read again, to keep what another window has changed meanwhile.
                draft.write_text(json.dumps(self._read() | changes, indent=2) + "\n", encoding="utf-8")
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)

    def _read(self) -> dict[str, object]:
        try:
            values = json.loads(self._path.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return values if isinstance(values, dict) else {}


def _account_name() -> str:
    import getpass

    try:
        return parse_name(getpass.getuser())
    except (InputError, OSError, KeyError, ImportError):
        return "Player"
