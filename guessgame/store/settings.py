"""The computer's own choices. Other programs may write the file, and a person may edit it."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from guessgame.store import files
from guessgame.store.options import Option
from guessgame.store.trouble import BrokenSettings, UnavailableError

T = TypeVar("T")
Values = dict[str, Any]


class Settings:
    """The settings file, read by option. A missing or broken value gives the option's default."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.values: Values = {}
        self._notices: list[BrokenSettings] = []
        with suppress(OSError, UnavailableError):
            self.values = self._read() or {}

    def __getitem__(self, option: Option[T]) -> T:
        return option.checked(self.values.get(option.key))

    def __setitem__(self, option: Option[T], value: T) -> None:
        if self.values.get(option.key, option.default) != value:
            self._change(lambda values: values.update({option.key: value}))

    def on_disk(self, option: Option[T]) -> T:
        """The value as the file has it now, which another window may have changed."""
        return Settings(self.path.parent)[option]

    def replace(self, option: Option[T], earlier: T, value: T) -> bool:
        """Store the value, if the file still has the earlier one. Returns whether it is stored."""
        if self.on_disk(option) != earlier:
            return False
        self._change(lambda values: values.update({option.key: value}))
        return self.on_disk(option) == value

    def forget(self, *keys: str) -> None:
        if not self.values.keys().isdisjoint(keys):
            self._change(lambda values: [values.pop(key, None) for key in keys])

    def mend(self) -> None:
        """If the file is not JSON, keep it under another name and begin a new one."""
        with suppress(OSError, UnavailableError):
            if self._read() is None:
                self._replace_broken_file()

    def take_notices(self) -> list[BrokenSettings]:
        notices, self._notices = self._notices, []
        return notices

    def _change(self, edit: Callable[[Values], object]) -> None:
        """Make an edit here, and also to the file as it now is, so that another window's changes stay."""
        edit(self.values)
        # A folder that cannot be used already gets its one warning, about the scores.
        with suppress(OSError, UnavailableError):
            stored = self._read()
            if stored is None:
                self._replace_broken_file()
                return
            edit(stored)
            files.make_folder(self.path.parent)
            with files.replacing(self.path) as draft:
                _write_json(draft, stored)

    def _replace_broken_file(self) -> None:
        with files.replacing(self.path) as draft:
            # Not before there is a draft, or a file that cannot be replaced would be copied at each change.
            kept_as = files.keep_copy(self.path, "damaged")
            _write_json(draft, self.values)
        self._notices.append(BrokenSettings(kept_as))

    def _read(self) -> Values | None:
        """The values in the file, or None if it is broken."""
        try:
            values = {} if files.is_absent(self.path) else json.loads(self.path.read_bytes())
        except (ValueError, RecursionError):
            return None
        return values if isinstance(values, dict) else None


def _write_json(path: Path, values: Values) -> None:
    path.write_text(json.dumps(values, indent=2) + "\n", encoding="utf-8")
