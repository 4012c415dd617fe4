"""The puzzle book, open at the puzzle to go on with."""

from collections.abc import Callable, Mapping

from guessgame.model.puzzles import PUZZLES
from guessgame.play.in_play import InPlay
from guessgame.play.snapshot import Snapshot
from guessgame.store import PuzzleId, Tries


class OpenBook(InPlay):
    def __init__(self, look_up_tries: Callable[[], Mapping[PuzzleId, Tries]], last_key: str) -> None:
        self._look_up_tries = look_up_tries
        self._last_key = last_key
        self.refresh()

    def snapshot(self) -> Snapshot:
        def is_solved(key: str) -> bool:
            return key in self._tries and self._tries[key].solved

        level = PUZZLES.get(self._last_key) or PUZZLES[min(PUZZLES, key=is_solved)]
        return Snapshot(level, level.start(), book=self._tries)

    def refresh(self) -> None:
        self._tries = self._look_up_tries()
