"""The dated copies in the data folder, and their deletion 30 days after a removal or a merge.

Removing a player leaves a removal file, for Undo. Older copies may hold that player too, so their names go
into a list beside it, and they are deleted with it. An earlier release wrote no such list.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from guessgame.store import files

DAYS_KEPT = 30
_COPY = re.compile(
    r"(scores|settings)-(backup|before-upgrade|before-merge|damaged|removed)-\d{4}-\d\d-\d\d-[-\d]+"
    r"\.(json|sqlite3(-journal|-wal)?)"
)
_EXPIRING = re.compile(
    r"(scores-removed|scores-before-merge|expiring)-(?P<day>\d{4}-\d\d-\d\d)-[-\d]+\.(sqlite3|txt)"
)
# No release made an expiring file before this day, so an earlier date comes from a wrong clock.
_FIRST_EXPIRING = date(2026, 12, 29)


def every_copy(folder: Path) -> list[Path]:
    """The dated copies of the scores and the settings that the game has made there."""
    return sorted(path for path in folder.glob("*") if _COPY.fullmatch(path.name))


def before_upgrades(folder: Path) -> list[Path]:
    return [path for path in every_copy(folder) if "-before-upgrade-" in path.name]


def lasting(folder: Path) -> list[Path]:
    """The copies that never expire by themselves."""
    return [path for path in every_copy(folder) if not _EXPIRING.fullmatch(path.name)]


def expire_with(removal_file: Path, older: Sequence[Path]) -> None:
    """Have those older copies deleted on the same day as that copy of a removal."""
    if older:
        with files.replacing(_list_for(removal_file), removal_file) as draft:
            draft.write_text("".join(f"{path.name}\n" for path in older), encoding="utf-8")


def cancel_expiry_of_older(removal_file: Path) -> None:
    """Keep the older copies after all, since the removal has been undone."""
    _list_for(removal_file).unlink(missing_ok=True)


def delete_expired(folder: Path, today: date) -> None:
    """Delete each copy whose 30 days are over. What cannot be deleted now is tried at the next start."""
    for path in sorted(folder.glob("*")):
        with suppress(OSError, ValueError):
            if _has_expired(path, today):
                if path.suffix == ".txt":
                    _delete_listed(path)
                path.unlink()


def _has_expired(path: Path, today: date) -> bool:
    dated = _EXPIRING.fullmatch(path.name)
    if not dated:
        return False
    made_on = date.fromisoformat(dated["day"])
    return made_on >= _FIRST_EXPIRING and (today - made_on).days > DAYS_KEPT


def _delete_listed(list_file: Path) -> None:
    """Delete the copies that a list names. Any other file that it may have come to name is spared."""
    listed = list_file.read_text(encoding="utf-8").splitlines()
    for copy in every_copy(list_file.parent):
        if copy.name in listed:
            copy.unlink()


def _list_for(removal_file: Path) -> Path:
    return removal_file.with_name(f"expiring-{removal_file.stem.removeprefix('scores-removed-')}.txt")
