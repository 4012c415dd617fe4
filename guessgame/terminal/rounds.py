"""One round in the terminal, from the first prompt to the review."""

from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.refusal import InputError
from guessgame.play import Ending, Game, Saving
from guessgame.store import RoundGoneError
from guessgame.terminal import pictures
from guessgame.terminal.console import BAD, GOOD, STRONG, Console, QuitError, word
from guessgame.wording import board, review, scores, sharing, trouble
from guessgame.wording import play as words
from guessgame.wording.families import puzzle_words_for, words_for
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
            if word(typed) == "hint":
                game.hint()
            else:
                game.guess(typed)
        except InputError as error:
            console.say(refusal(error), BAD)
        except RoundGoneError as error:
            console.say(trouble.gone(error), BAD)
            return
        else:
            tell_notices(game, console)
            if not game.snapshot().ending:
                _answer(console, game.snapshot().level, game.snapshot().position)
    _review(console, ending, sharing.streak(game.snapshot()))


def tell_notices(game: Game, console: Console) -> None:
    for notice in game.take_notices():
        console.say(trouble.notice(notice), GOOD if notice is Saving.RESUMED else BAD)


def _introduce(game: Game, console: Console) -> None:
    snapshot = game.snapshot()
    say = console.say
    position = snapshot.position
    say()
    say(words_for(snapshot.level).summary(), STRONG)
    say("\n".join(words_for(snapshot.level).introduction()))
    if origin := sharing.origin(snapshot):
        say(origin)
    if position.steps:
        say(words.resumed())
        for row in board.rows(position):
            say(f"  {row.spoken}")
        _show_what_is_left(console, position)
    tell_notices(game, console)


def _answer(console: Console, level: Level, position: Position) -> None:
    console.say(words.answer(position.steps[-1]), STRONG)
    if note := paragraph(words.gentle_note(position), words_for(level).comment(position)):
        console.say(note)
    _show_what_is_left(console, position)
    if words.hint_is_timely(level, position):
        console.say(_("Two chances left. Type hint for help: it costs points, not a chance."))


def _show_what_is_left(console: Console, position: Position) -> None:
    console.say(f"  {pictures.bar(position)}")
    console.say(f"  {words.outlook(position)}")


def _review(console: Console, ending: Ending, streak: str) -> None:
    say = console.say
    level, position = ending.record.level, ending.record.round.position
    for line in words_for(level).outcome(ending.record.round):
        say(line, GOOD if position.found else BAD)
    if level.offers_ranking:
        say(paragraph(streak, sharing.time_and_code(ending.record)))
    say()
    say(pictures.table(scores.of_review(ending)))
    say()
    if level.offers_ranking:
        say(review.summary(review.all_figures(ending)), STRONG)
    say("\n".join(words_for(level).review(ending)))
    if level.offers_ranking:
        say(_("To share: {result}", result=sharing.result(ending)))
    elif position.found:
        say(_("Type y for the next puzzle, or idea to learn how this kind works."))
    else:
        say(_("Type y to try again, or idea to learn how this kind works."))
    say()


def explain(console: Console, puzzle: Level) -> None:
    idea = puzzle_words_for(puzzle).idea()
    console.say(idea.title, STRONG)
    console.say(f"{idea.words}\n{idea.example}")
    for picture, caption in idea.pictures:
        console.say(f"  {caption}\n    {pictures.bar(picture.position)}")
