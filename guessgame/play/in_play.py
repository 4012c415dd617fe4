"""What a place can hold."""

from guessgame.model.clues import Answer
from guessgame.model.notes import Notes
from guessgame.play.snapshot import Snapshot


class InPlay:
    """A command that makes no sense for it does nothing."""

    seconds = 0.0  # Playing time, up to when the stopwatch last stopped.

    def snapshot(self) -> Snapshot:
        raise NotImplementedError

    @property
    def under_way(self) -> bool:
        """Whether it has stored moves and has not ended."""
        return False

    @property
    def is_from_earlier_day(self) -> bool:
        """Whether midnight has passed since it was opened."""
        return False

    @property
    def is_timed(self) -> bool:
        return False

    def touch(self) -> None:
        """The player has begun to play."""

    def guess(self, text: str, *, lenient: bool = False) -> None: ...

    def hint(self) -> None: ...

    def answer(self, answer: Answer) -> None: ...

    def write_notes(self, notes: Notes) -> None: ...

    def take_back(self, *, show_answer: bool = False) -> None:
        """Take back an answer, or a slip."""

    def show_answer(self) -> None: ...

    def pause(self, paused: bool) -> None: ...

    def give_up(self) -> None: ...

    def save_time(self) -> None: ...

    def refresh(self) -> None:
        """Look again at what the scores say about it."""
