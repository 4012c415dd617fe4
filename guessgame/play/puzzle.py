"""A puzzle in play: a round against an opponent that has no secret."""

from guessgame.model import opponent
from guessgame.model.round import Round
from guessgame.play.round import RoundPlay


class PuzzlePlay(RoundPlay):
    def _answered(self, number: int) -> Round:
        return opponent.answer(self.record.round, number, self._world.dice)
