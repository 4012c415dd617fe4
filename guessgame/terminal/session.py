"""A sitting at the terminal: the welcome, the menu, and one round after another."""

from contextlib import suppress
from typing import overload

from guessgame.game import Game, Request
from guessgame.model.entry import parse_number, quote
from guessgame.model.levels import CUSTOM, LEVELS, InputError, Level
from guessgame.store.records import Record
from guessgame.terminal import reverse
from guessgame.terminal.console import BAD, STRONG, Console, QuitError, word
from guessgame.terminal.rounds import Rounds
from guessgame.wording import figures, play

_MENU = {1: "easy", 2: "medium", 3: "hard", 4: "exit"}


def run(game: Game, console: Console, request: Request) -> None:
    """Play until the player leaves or the input ends."""
    rounds = Rounds(game, console)
    try:
        console.say(play.WELCOME, STRONG)
        if request.reverse:
            _play_reverse(game, console, request.level)
        else:
            _play(game, console, rounds, request)
    except EOFError:
        console.say()
    except QuitError:
        pass
    finally:
        game.close()
    rounds.report_trouble()
    if game.scorebook.has_unsaved:
        console.say("Goodbye. What could not be saved is lost.")
    else:
        console.say(
            "Your round is kept: choose resume next time." if game.under_way else "Thanks for playing!"
        )


def _play(game: Game, console: Console, rounds: Rounds, request: Request) -> None:
    console.say("I pick a number. After each guess I say whether it is greater or less.")
    console.say("Find it before your chances run out. Type hint for help, or quit to leave.")
    if request.level or request.code or request.daily:
        game.begin(request)
    else:
        unfinished = game.unfinished()
        rounds.report_trouble()
        choice = _choose(game, console, unfinished)
        if isinstance(choice, Record):
            game.resume(choice)
        else:
            game.start(choice)
    while True:
        rounds.play()
        _offer_another(console)
        game.start_again()


def _play_reverse(game: Game, console: Console, level: Level | None) -> None:
    console.say("You pick a number and I guess it. Type undo to take an answer back, or quit to leave.")
    level = level or _choose(game, console, None)
    while True:
        reverse.play(console, level)
        _offer_another(console)


@overload
def _choose(game: Game, console: Console, unfinished: None) -> Level: ...
@overload
def _choose(game: Game, console: Console, unfinished: Record | None) -> Level | Record: ...
def _choose(game: Game, console: Console, unfinished: Record | None) -> Level | Record:
    console.say("\nPlease select the difficulty level:")
    for number, key in _MENU.items():
        label = f"{LEVELS[key].title} ({LEVELS[key].rules.chances} chances)" if key in LEVELS else "Exit"
        console.say(f"{number}. {label}")
    console.say(f"Or type another level: {', '.join(key for key in LEVELS if key not in _MENU.values())}.")
    if unfinished:
        used = figures.count(unfinished.round.position.attempts, "attempt")
        console.say(
            f"Or type resume to go on with your unfinished round ({unfinished.level.title}, {used} so far)."
        )
    while True:
        choice = word(console.ask("Enter your choice: "))
        with suppress(InputError, KeyError):
            choice = _MENU[parse_number(choice)]
        if choice in ("exit", "quit"):
            raise QuitError
        # Looked up again, since the menu may have stood open while another program played on.
        if choice == "resume" and unfinished and (latest := game.unfinished()):
            return latest
        if level := game.settings.level_by_key(choice.replace(" ", "-")):
            return level
        reasons = {
            "resume": "There is no unfinished round to resume.",
            CUSTOM: "For a custom level, start the game with --range LOW HIGH --chances N.",
            "": "Type 1, 2, 3 or 4, or a level's name.",
        }
        console.say(reasons.get(choice, f"{quote(choice)} is not on the menu. {reasons['']}"), BAD)


def _offer_another(console: Console) -> None:
    while (reply := word(console.ask("Would you like to play again? (y/n): "))) not in ("y", "yes"):
        if reply in ("n", "no", "quit"):
            raise QuitError
        console.say("Please answer y or n.", BAD)
