"""What is heard at each event. It is made from the scene alone, so it tells no more than the screen does."""

from typing import NamedTuple

from guessgame.model.clues import Answer
from guessgame.model.position import Position
from guessgame.view.play.events import Event
from guessgame.view.play.scene import Scene

PITCH_COUNT = 20


class Cue(NamedTuple):
    """The names of some recordings. First come the sounds, and then the fox's words."""

    sounds: tuple[str, ...] = ()
    words: tuple[str, ...] = ()


_FIXED_CUES = {
    Event.FOX_HID: Cue(("scamper",), ("hiding",)),
    Event.FOX_CALLED: Cue(("peek",), ("hiding",)),
    Event.SLIP: Cue(("slip",)),
    Event.SOLVED: Cue(("star",)),
    Event.LOST: Cue(("missed",), ("here-i-was",)),
    Event.HIDERS_TURN: Cue(("lullaby",), ("close-your-eyes",)),
    Event.READY: Cue(("wake",), ("open-your-eyes",)),
    Event.STAR: Cue(("star",)),
    Event.NO_STAR: Cue(("missed",)),
    Event.MATCH_WON: Cue(("trophy",)),
}
_ANSWER_CUES: dict[Answer | None, Cue] = {
    Answer.GREATER: Cue(("higher",), ("go-higher",)),
    Answer.LESS: Cue(("lower",), ("go-lower",)),
}


def cue_for(scene: Scene) -> Cue:
    """What to play for a scene. The fox's words are only for the child's board."""
    cue = _cue_of_event(scene.event, scene.position)
    return cue if scene.is_on_childs_board else Cue(cue.sounds)


def tile_pitch(number: int, numbers: range) -> str:
    """The name of a tile's recording. The lowest number has the lowest pitch, and the highest the highest."""
    index = (number - numbers[0]) * (PITCH_COUNT - 1) // (len(numbers) - 1)
    return f"tile-{index + 1}"


def _cue_of_event(event: Event | None, position: Position) -> Cue:
    if event is Event.FOUND:
        return Cue(("found",), (str(position.guesses[-1].number), "you-found-me"))
    if event is Event.WRONG_GUESS:
        guess = position.guesses[-1]
        answered = position.steps[-1].late or guess  # In Echo, the answer is to the guess before.
        direction = _ANSWER_CUES.get(answered.answer, Cue())
        pitch = tile_pitch(guess.number, position.rules.numbers)
        return Cue((pitch, *direction.sounds), (str(guess.number), *direction.words))
    return _FIXED_CUES.get(event, Cue()) if event else Cue()
