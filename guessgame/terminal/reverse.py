"""You think, I guess, in the terminal."""

from guessgame.game.game import Game
from guessgame.model.clues import Answer
from guessgame.model.reverse import next_guess
from guessgame.terminal import pictures
from guessgame.terminal.console import BAD, GOOD, STRONG, Console, QuitError
from guessgame.view import replies
from guessgame.view.families import words_for
from guessgame.view.language import _, paragraph
from guessgame.view.play.reverse import ANSWER_WORDS, invitation, remark, rules


def _answers() -> dict[str, Answer]:
    """What each reply means. English overrides a translation that is spelt the same, and "less" works too."""
    translated = {replies.tidy(_(ANSWER_WORDS[answer])): answer for answer in Answer}
    return translated | {
        spelling: answer
        for answer in Answer
        for spelling in (ANSWER_WORDS[answer], ANSWER_WORDS[answer][0], answer.value)
    }


def play(game: Game, console: Console) -> None:
    level = game.snapshot().level
    console.say()
    console.say(words_for(level).summary(), STRONG)
    console.say("\n".join([invitation(level), *rules(level)]))
    while True:
        position = game.snapshot().position
        headline, reason, _flags = remark(level, position)
        guess = next_guess(position)
        if not position.possible:
            console.say(paragraph(headline, reason), BAD)
            console.say(_("I have taken back your last answer. Type undo to go back further."))
            game.take_back()
        elif guess is None:
            console.say(headline, GOOD)
            console.say(reason)
            return
        else:
            console.say_indented(pictures.possible_numbers(level, position))
            console.say("  " + paragraph(_("I choose {guess}.", guess=guess), reason))
            _ask(game, console, headline)


def _ask(game: Game, console: Console, question: str) -> None:
    # Translators: the replies h, l and c work in every language, and so do your words for them.
    prompt = _("{question} (higher/lower/correct): ", question=question)
    while (reply := replies.meaning(console.ask(prompt))) not in _answers():
        if reply == "quit":
            raise QuitError
        if reply != "undo":
            console.say(_("Please answer higher, lower or correct (h, l or c), or type undo or quit."), BAD)
        elif game.snapshot().position.steps:
            game.take_back()
            return
        else:
            console.say(_("There is no answer to undo."), BAD)
    game.answer(_answers()[reply])
