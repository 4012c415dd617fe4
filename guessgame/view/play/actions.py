"""The buttons under the game: which of them fit the moment, and what they say."""

from enum import Enum
from typing import NamedTuple

from guessgame.game.snapshot import Ending, Place, Snapshot, TaskProgress
from guessgame.model.levels import CHILD_LEVELS, Level
from guessgame.model.reverse import next_guess
from guessgame.view import sentences
from guessgame.view.families import words_for
from guessgame.view.language import _, without_mnemonic
from guessgame.view.picture import Sign


class Command(Enum):
    """In the order in which their buttons stand. Each value is its button's object name."""

    SKIP = "skip"  # Far from the last buttons, so that a second click on one of those never skips.
    IDEA = "idea"
    HINT = "hint"
    TAKE_ANSWER_BACK = "undo"
    COPY = "copyResult"
    REPEAT = "practise"
    STEP_UP = "nextStep"
    STEP_DOWN = "firstPuzzle"
    NEXT = "newGame"
    TAKE_BACK = "takeBack"
    BACK_TO_PLAY = "backToRound"
    HAND_IN = "handIn"


class Action(NamedTuple):
    command: Command
    label: str
    sign: Sign
    primary: bool = False  # The way on, which gets the focus when the round has ended.
    suggested: bool = False


def of(snapshot: Snapshot) -> tuple[Action, ...]:
    if snapshot.is_paused or snapshot.place is Place.BOOK:
        return ()
    if snapshot.is_reverse:
        return _in_reverse(snapshot)
    usual = _in_puzzle(snapshot) if snapshot.level.is_puzzle else _in_round(snapshot)
    return _in_task(snapshot, snapshot.task, usual) if snapshot.task and snapshot.task.current else usual


def _in_task(snapshot: Snapshot, task: TaskProgress, usual: tuple[Action, ...]) -> tuple[Action, ...]:
    """The way on is the next item, and never a random round."""
    aids = tuple(action for action in usual if action.command in (Command.IDEA, Command.HINT, Command.COPY))
    if snapshot.position.found or (snapshot.ending and snapshot.code):
        if task.is_finished:
            leave = (
                _new_game(primary=False)
                if snapshot.code
                else Action(Command.NEXT, _("Back to Play"), Sign.GRID)
            )
            return *aids, leave, Action(Command.HAND_IN, _("Hand In"), Sign.TICK, primary=True)
        # Translators: a button that goes on to the next item of a task.
        return *aids, Action(Command.NEXT, _("Next"), Sign.NEXT, primary=True)
    has_more = task.next_item(task.current) not in (None, task.current)
    # Translators: a button that leaves this item of a task for later.
    skip = (Action(Command.SKIP, _("Skip"), Sign.NEXT),) if has_more else ()
    if snapshot.code and snapshot.position.steps:
        return *aids, *skip, Action(Command.NEXT, without_mnemonic(_("&Give Up")), Sign.CROSS)
    if not snapshot.position.steps:
        return *aids, *skip
    return *aids, *(() if snapshot.ending else skip), *(action for action in usual if action not in aids)


def _in_round(snapshot: Snapshot) -> tuple[Action, ...]:
    level, position = snapshot.level, snapshot.position
    if snapshot.ending:
        return _copy(), *_step_up(snapshot, snapshot.ending), _new_game(primary=True)
    way_out = _new_game(primary=False)
    hints = sentences.hints_left(level, position)
    if not (hints and position.steps and len(position.possible) > 1):
        return (way_out,)
    timely = sentences.hint_is_timely(level, position)
    return Action(Command.HINT, _("Hint ({left})", left=hints), Sign.HINT, suggested=timely), way_out


def next_step(level: Level) -> Level | None:
    """After the last of the first steps come the puzzles."""
    return next(iter(CHILD_LEVELS[CHILD_LEVELS.index(level) + 1 :]), None)


def _step_up(snapshot: Snapshot, ending: Ending) -> tuple[Action, ...]:
    """For a win with nothing to correct."""
    if (
        snapshot.level not in CHILD_LEVELS
        or snapshot.code
        or not snapshot.position.found
        or ending.review.weakest_miss
    ):
        return ()
    if level := next_step(snapshot.level):
        # Translators: a button, with the name of a level or a puzzle.
        return (Action(Command.STEP_UP, _("Try {level}", level=_(level.title)), Sign.NEXT, suggested=True),)
    return (Action(Command.STEP_UP, _("Try Puzzles"), Sign.JIGSAW, suggested=True),)


def _in_puzzle(snapshot: Snapshot) -> tuple[Action, ...]:
    level, position = snapshot.level, snapshot.position
    idea = Action(Command.IDEA, _("The Idea"), Sign.HINT)
    # Translators: a button that leads to an extra puzzle.
    another = Action(Command.NEXT, _("Another"), Sign.NEXT, primary=position.found)
    if position.found and level.offers_extra:
        return _copy(), Action(Command.REPEAT, _("Play Again"), Sign.AGAIN), another
    if position.found:
        return idea, Action(Command.NEXT, _("Next Puzzle"), Sign.NEXT, primary=True)
    if not position.steps and (snapshot.was_tried or snapshot.notes.to_text()):
        return (idea,)  # No way out stands where a second click on Take It Back or Start Over would land.
    if not position.steps and snapshot.week and snapshot.week.is_newcomer:
        first = words_for(level.built_in()[0]).title()
        return (
            idea,
            Action(Command.STEP_DOWN, _("Try {level}", level=first), Sign.COINS, suggested=True),
            another,
        )
    if not position.steps:
        return (idea, another) if level.offers_extra else (idea,)
    # Translators: a button: undo the slip.
    take_back = Action(Command.TAKE_BACK, _("Take It Back"), Sign.BACKWARD, primary=True)
    if snapshot.ending:
        return idea, Action(Command.NEXT, _("Try Again"), Sign.AGAIN), take_back
    if level.slip_in(position) is not None:
        return idea, take_back
    return idea, Action(Command.NEXT, _("Start Over"), Sign.AGAIN)


def _in_reverse(snapshot: Snapshot) -> tuple[Action, ...]:
    position = snapshot.position
    if not position.steps:
        return (_back_to_play(),)
    in_conflict = not position.possible
    undo = Action(Command.TAKE_ANSWER_BACK, _("Undo"), Sign.BACKWARD, primary=in_conflict)
    if next_guess(position) is None:
        return undo, _new_game(primary=not in_conflict), _back_to_play()
    return undo, _back_to_play()


def _new_game(*, primary: bool) -> Action:
    return Action(Command.NEXT, _("Start New Game"), Sign.PLAY, primary)


def _copy() -> Action:
    return Action(Command.COPY, _("Copy Result"), Sign.COPY)


def _back_to_play() -> Action:
    return Action(Command.BACK_TO_PLAY, _("Back to Play"), Sign.GRID)
