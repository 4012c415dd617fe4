"""A sitting at the terminal: the welcome, the menu, and one round after another."""

from contextlib import suppress

from guessgame.game.game import Game
from guessgame.model.entry import parse_number
from guessgame.model.levels import CUSTOM, LEVELS
from guessgame.model.refusal import InputError, quote
from guessgame.model.requests import ForLevel, ForNewGame, ForReverse, ForTask, PuzzleRequest, Request
from guessgame.store import players
from guessgame.store.rounds import last_unfinished
from guessgame.store.trouble import PlayerGoneError, RoundMovedError, UnavailableError
from guessgame.terminal import reverse, rounds
from guessgame.terminal.console import BAD, STRONG, Console, QuitError
from guessgame.view import figures, replies, sentences, trouble
from guessgame.view.families import words_for
from guessgame.view.language import _, ngettext, paragraph
from guessgame.view.play import tasks

_MENU = {1: "easy", 2: "medium", 3: "hard", 4: "quit"}


def run(game: Game, console: Console, request: Request) -> int:
    """Play until the player leaves or the input ends. Returns the exit status.

    A move that is not saved ends it too. Otherwise the next guesses in a pipe would be played out of turn.
    """
    failure = ""
    try:
        _play(game, console, request)
    except EOFError:
        console.say()
    except QuitError:
        pass
    except UnavailableError as problem:
        failure = trouble.move_not_saved(problem)
    except RoundMovedError:
        failure = trouble.round_continued_elsewhere()
    except PlayerGoneError:
        failure = trouble.player_gone(game.player.name)
    finally:
        if not failure:
            game.save_time()
    rounds.tell_notices(game, console)
    if failure:
        console.say(failure, BAD)
    elif game.has_unsaved_moves:
        console.say(_("Goodbye. What could not be saved is lost."))
    elif game.under_way:
        console.say(_("Your round is kept: choose resume next time."))
    else:
        console.say(_("Thanks for playing!"))
    return 1 if failure else 0


def _play(game: Game, console: Console, request: Request) -> None:
    console.say(sentences.welcome(), STRONG)
    first = request.items[0] if isinstance(request, ForTask) else request
    if isinstance(request, ForReverse):
        console.say(
            _("You pick a number and I guess it. Type undo to take an answer back, or quit to leave.")
        )
    elif isinstance(first, PuzzleRequest):
        console.say(_("Type idea to learn how this kind of puzzle works, or quit to leave."))
    else:
        console.say(_("I pick a number. After each guess I say whether it is greater or less."))
        console.say(_("Find it before your chances run out. Type hint for help, or quit to leave."))
    if isinstance(request, ForTask):
        console.say(tasks.what_was_read(request))
    if problem := game.store.save_error:
        console.say(trouble.saving_is_off(problem), BAD)
    if len(game.store.read(players.everyone)) > 1:
        console.say(_("{name} is playing.", name=game.player.name), STRONG)
    if isinstance(request, ForLevel | ForReverse) and not request.level:
        _begin_from_menu(game, console, type(request))
    else:
        _begin(game, request)
    if game.snapshot().ending:
        game.begin(game.places.repeat_request())  # There is no page here for a past result.
    while True:
        if game.snapshot().is_reverse:
            reverse.play(game, console)
        else:
            rounds.play(game, console)
        _offer_another(game, console)
        _begin(game, game.places.next_request())


def _begin(game: Game, request: Request) -> None:
    """Begin what is asked for.

    A level always starts afresh here, since a script must know what it is playing.
    """
    if isinstance(request, ForLevel | ForNewGame):
        request = ForLevel(request.level, afresh=True)
    game.begin(request)


def _begin_from_menu(game: Game, console: Console, request_type: type[ForLevel | ForReverse]) -> None:
    unfinished = None if request_type is ForReverse else game.store.read(last_unfinished, game.player.uid)
    rounds.tell_notices(game, console)
    console.say()
    console.say(_("Please select the difficulty level:"))
    for number, key in _MENU.items():
        level = LEVELS.get(key)
        label = f"{words_for(level).title()} ({figures.chances(level.rules.chances)})" if level else _("Exit")
        console.say(f"{number}. {label}")
    others = ", ".join(key for key in LEVELS if key not in _MENU.values())
    console.say(_("Or type another level: {keys}.", keys=others))
    if unfinished:
        console.say(
            ngettext(
                "Or type resume to go on with your unfinished round ({level}, {count} attempt so far).",
                "Or type resume to go on with your unfinished round ({level}, {count} attempts so far).",
                unfinished.round.position.attempts,
                level=words_for(unfinished.level).title(),
            )
        )
    while True:
        choice = replies.meaning(console.ask(_("Enter your choice: ")))
        with suppress(InputError, KeyError):
            choice = _MENU[parse_number(choice)]
        if choice == "quit":
            raise QuitError
        # Looked up again, since the menu may have stood open while another program played on.
        if (
            choice == "resume"
            and unfinished
            and (latest := game.store.read(last_unfinished, game.player.uid))
        ):
            game.resume(latest)
            return
        by_title = {replies.tidy(words_for(level).title()): level for level in LEVELS.values()}
        if level := game.player.level_called(choice.replace(" ", "-")) or by_title.get(choice):
            _begin(game, request_type(level))
            return
        console.say(_why_not_a_choice(choice), BAD)


def _why_not_a_choice(choice: str) -> str:
    if choice == "resume":
        return _("There is no unfinished round to resume.")
    if choice == CUSTOM:
        return _("For a custom level, start the game with --range LOW HIGH --chances N.")
    unknown = _("{typed} is not on the menu.", typed=quote(choice)) if choice else ""
    return paragraph(unknown, _("Type 1, 2, 3 or 4, or a level's name."))


def _offer_another(game: Game, console: Console) -> None:
    """Ask whether to play again, until the answer is yes. Raises QuitError for no.

    In a puzzle, "back" is taken too, and then the new try is played here.
    """
    while (reply := replies.meaning(console.ask(_("Would you like to play again? (y/n): ")))) != "yes":
        if reply in ("no", "quit"):
            raise QuitError
        had_ended = game.snapshot().ending
        if not rounds.obey_puzzle_word(game, console, reply):
            console.say(_("Please answer y or n."), BAD)
        elif had_ended and not game.snapshot().ending:
            rounds.play(game, console, taken_back=True)
