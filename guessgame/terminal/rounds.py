"""One round in the terminal, from the first prompt to the review."""

from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.refusal import InputError
from guessgame.play import Ending, Game, Saving
from guessgame.store import RoundGoneError
from guessgame.terminal import pictures
from guessgame.terminal.console import BAD, GOOD, STRONG, Console, QuitError, word
from guessgame.wording import board, figures, puzzles, review, scores, sharing, trouble
from guessgame.wording import play as words
from guessgame.wording.language import _, paragraph, refusal


def play(game: Game, console: Console) -> None:
    """Play the game's current round to its end."""
    _introduce(game, console)
    game.touch()
    while not (ending := game.snapshot().ending):
        typed = console.ask(_("Enter your guess: "))
        if word(typed) == "quit":
            raise QuitError
        try:
            game.hint() if word(typed) == "hint" else game.guess(typed)
        except InputError as error:
            console.say(refusal(error), BAD)
        except RoundGoneError as error:
            console.say(trouble.gone(error), BAD)
            return
        else:
            tell_news(game, console)
            if not game.snapshot().ending:
                _answer(console, game.snapshot().position)
    _review(console, ending, sharing.streak(game.snapshot()))


def tell_news(game: Game, console: Console) -> None:
    for news in game.take_news():
        console.say(trouble.news(news), GOOD if news is Saving.RESUMED else BAD)


def _introduce(game: Game, console: Console) -> None:
    snapshot, say = game.snapshot(), console.say
    position, rules = snapshot.position, snapshot.level.rules
    say()
    say(figures.level(snapshot.level), STRONG)
    if rules.has_secret:
        say(paragraph(words.picked(rules), words.allowance(rules)))
        say(words.odds(rules))
    else:
        say("\n".join(puzzles.introduction(snapshot.level)))
    if origin := sharing.origin(snapshot):
        say(origin)
    if position.steps:
        say(words.resumed())
        for row in board.rows(position):
            say(f"  {row.spoken}")
        _show_what_is_left(console, position)
    tell_news(game, console)


def _answer(console: Console, position: Position) -> None:
    console.say(words.answer(position.steps[-1]), STRONG)
    if note := paragraph(words.gentle_note(position), puzzles.coaching(position)):
        console.say(note)
    _show_what_is_left(console, position)
    if words.hint_is_timely(position):
        console.say(_("Two chances left. Type hint for help: it costs points, not a chance."))


def _show_what_is_left(console: Console, position: Position) -> None:
    console.say(f"  {pictures.bar(position)}")
    console.say(f"  {words.outlook(position)}")


def _review(console: Console, ending: Ending, streak: str) -> None:
    say, position = console.say, ending.record.round.position
    for line in words.ending(ending.record):
        say(line, GOOD if position.found else BAD)
    if position.rules.has_secret:
        say(paragraph(streak, sharing.time_and_code(ending.record)))
    say()
    say(pictures.table(scores.of_review(ending)))
    say()
    if position.rules.has_secret:
        say(review.summary(review.all_figures(ending)), STRONG)
    say("\n".join(review.sentences(ending)))
    if position.rules.has_secret:
        say(_("To share: {result}", result=sharing.result(ending)))
    elif position.found:
        say(_("Type y for the next puzzle, or idea to learn how this kind works."))
    else:
        say(_("Type y to try again, or idea to learn how this kind works."))
    say()


def explain(console: Console, puzzle: Level) -> None:
    idea = puzzles.idea(puzzle)
    console.say(idea.title, STRONG)
    console.say(f"{idea.words}\n{idea.example}")
    for picture, caption in idea.pictures:
        console.say(f"  {caption}\n    {pictures.bar(picture.position)}")
