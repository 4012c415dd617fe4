"""You think, I guess, in the terminal."""

from guessgame.model import reverse
from guessgame.model.clues import Position
from guessgame.model.levels import Level
from guessgame.terminal import pictures
from guessgame.terminal.console import BAD, GOOD, STRONG, Console, QuitError, word
from guessgame.wording import figures
from guessgame.wording.reverse import ANSWER_WORDS, invitation, remark

# "less" and "greater" are what the game itself says, so players say them back.
_ANSWERS = {
    spelling: answer for answer, name in ANSWER_WORDS.items() for spelling in (name, name[0], answer.value)
}


def play(console: Console, level: Level) -> None:
    console.say()
    console.say(figures.level(level), STRONG)
    console.say("\n".join(invitation(level.rules)))
    position = Position(level.rules)
    while True:
        headline, reason, _ = remark(position)
        guess = reverse.next_guess(position)
        if not position.possible:
            console.say(f"{headline} {reason}", BAD)
            console.say("I have taken back your last answer. Type undo to go back further.")
            position = reverse.undone(position)
        elif guess is None:
            console.say(headline, GOOD)
            console.say(reason)
            return
        else:
            console.say(f"  {pictures.bar(position)}")
            console.say(f"  I choose {guess}. {reason}")
            position = _ask(console, position, headline)


def _ask(console: Console, position: Position, question: str) -> Position:
    while (reply := word(console.ask(f"{question} (higher/lower/correct): "))) not in _ANSWERS:
        if reply == "quit":
            raise QuitError
        if reply not in ("undo", "u"):
            console.say("Please answer higher, lower or correct (h, l or c), or type undo or quit.", BAD)
        elif position.steps:
            return reverse.undone(position)
        else:
            console.say("There is no answer to undo.", BAD)
    return reverse.answered(position, _ANSWERS[reply])
