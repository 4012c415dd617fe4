"""Loads all that the game otherwise loads only on first use, since an executable may lack some of it."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import guessgame
from guessgame import assets, error_log, speaker
from guessgame.game.game import Game
from guessgame.model.requests import ForDay
from guessgame.store import backups, export
from guessgame.store.database import Store
from guessgame.store.importing import import_files


def run() -> Iterator[str]:
    """Try each part in a temporary folder, and yield a line for it. What is broken raises its error."""
    modules = [found.name for found in pkgutil.walk_packages(guessgame.__path__, "guessgame.")]
    for name in modules:
        if name != "guessgame.__main__":  # Importing that would start the game.
            import_module(name)
    yield f"modules: {len(modules)}"
    with TemporaryDirectory(prefix="guessgame-") as temporary:
        folder = Path(temporary)
        game = Game(folder / "first")
        game.begin(ForDay(game.today))
        game.guess("1")
        backups.back_up(game.store, folder / "backup.sqlite3")
        report = import_files(Store(folder / "second"), [folder / "backup.sqlite3"])
        yield f"rounds imported: {report.added}"
        export.save_rounds(game.store, game.player.uid, folder / "rounds.xlsx")
        yield f"bytes in a spreadsheet: {(folder / 'rounds.xlsx').stat().st_size}"
        yield f"samples in the recordings: {_decode_recordings()}"
        error_log.log_and_explain(RuntimeError("only a trial"), folder)
        yield f"bytes in the log: {(folder / 'errors.log').stat().st_size}"


def _decode_recordings() -> int:
    """Decode every sound and word, without playing any. Returns how many samples they have."""
    return sum(len(speaker.decode(path)) for path in assets.path_of("").rglob("*.ogg"))
