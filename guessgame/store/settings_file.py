"""The JSON file that holds the settings. Other programs may write it, and a person may edit it."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from guessgame.store import files
from guessgame.store.trouble import BrokenSettings, UnavailableError

Values = dict[str, Any]


class SettingsFile:
    def __init__(self, folder: Path, upgrade: Callable[[Values], Values]) -> None:
        self._path = folder / "settings.json"
        self._upgrade = upgrade
        self.notices: list[BrokenSettings] = []
        self.values = upgrade({})
        with suppress(OSError, UnavailableError):
            self.values = self._read() or self.values

    def change(self, edit: Callable[[Values], object]) -> None:
        """The edit is also made to the file as it now is, to keep what another window has changed."""
        edit(self.values)
        self._write(edit)

    def mend(self) -> None:
        """If the file is not JSON, keep it under another name and begin a new one."""
        self._write(None)

    def _write(self, edit: Callable[[Values], object] | None) -> None:
        # A folder that cannot be used already gets its one warning, about the scores.
        with suppress(OSError, UnavailableError):
            stored = self._read()
            if stored is None:
                kept_as = files.keep_copy(self._path, "damaged")
            elif edit:
                edit(stored)
            else:
                return
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with files.replacing(self._path) as draft:
                draft.write_text(json.dumps(stored or self.values, indent=2) + "\n", encoding="utf-8")
            if stored is None:
                self.notices.append(BrokenSettings(kept_as))

    def _read(self) -> Values | None:
        """None if the file is broken."""
        try:
            values = {} if files.is_absent(self._path) else json.loads(self._path.read_bytes())
        except (ValueError, RecursionError):
            return None
        return self._upgrade(values) if isinstance(values, dict) else None
