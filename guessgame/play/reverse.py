"""You think, I guess. Nothing of it is stored."""

from guessgame.model import reverse
from guessgame.model.clues import Answer
from guessgame.model.levels import Level
from guessgame.play.in_play import InPlay
from guessgame.play.snapshot import Snapshot


class ReverseInPlay(InPlay):
    def __init__(self, level: Level) -> None:
        self._level = level
        self._position = level.start()

    def snapshot(self) -> Snapshot:
        return Snapshot(self._level, self._position)

    @property
    def is_searching(self) -> bool:
        return bool(self._position.steps) and reverse.next_guess(self._position) is not None

    def answer(self, answer: Answer) -> None:
        self._position = reverse.answered(self._position, answer)

    def take_back(self, *, show_answer: bool = False) -> None:
        self._position = reverse.taken_back(self._position)
