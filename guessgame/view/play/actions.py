"""The buttons under the game: which of them fit the moment, and what they say."""

from enum import Enum
from typing import NamedTuple

from guessgame.game.snapshot import Ending, Place, Snapshot, TaskProgress
from guessgame.model.levels import CHILD_LEVELS, Level
from guessgame.model.notes import Notes
from guessgame.model.reverse import next_guess
from guessgame.view import sentences
from guessgame.view.families import words_for
from guessgame.view.language import _, without_mnemonic
from guessgame.view.picture import Sign


class Command(Enum):
    """What a button does, in the order in which the buttons stand. Each value is its button's object name."""

    SKIP = "skip"  # Far from the last buttons, so that a second click on one of those never skips.
    IDEA = "idea"
    HINT = "hint"
    TAKE_ANSWER_BACK = "undo"
    COPY = "copyResult"
    REPEAT = "practise"
    STEP_UP = "nextStep"
    STEP_DOWN = "firstPuzzle"
    NEXT = "newGame"  # Whatever Places.next_request gives, so it has many labels.
    TAKE_BACK = "takeBack"
    BACK_TO_PLAY = "backToRound"
    HAND_IN = "handIn"


class Action(NamedTuple):
    """A button that is on offer."""

    command: Command
    label: str
    sign: Sign
    primary: bool = False  # It leads on, and is filled with the accent colour.
    suggested: bool = False  # It is worth a look, and is tinted.


def of(snapshot: Snapshot) -> tuple[Action, ...]:
    if snapshot.is_paused or snapshot.place is Place.BOOK:
        return ()
    if snapshot.is_reverse:
        return _in_reverse(snapshot)
    usual = _in_puzzle(snapshot) if snapshot.level.is_puzzle else _in_round(snapshot)
    return _in_task(snapshot, snapshot.task, usual) if snapshot.task and snapshot.task.current else usual


def _in_task(snapshot: Snapshot, task: TaskProgress, usual: tuple[Action, ...]) -> tuple[Action, ...]:
    """Change the usual buttons so that they lead on to the task's next item, and never to a random round."""
    aids = tuple(action for action in usual if action.command in (Command.IDEA, Command.HINT, Command.COPY))
    is_item_done = snapshot.position.found or (snapshot.ending and snapshot.code)
    if is_item_done:
        return *aids, *_after_item(snapshot, task)
    has_other_items = task.next_item(task.current) not in (None, task.current)
    # Translators: a button that leaves this item of a task for later.
    skip = (Action(Command.SKIP, _("Skip"), Sign.NEXT),) if has_other_items else ()
    if not snapshot.position.steps:
        return *aids, *skip
    if snapshot.code:
        return *aids, *skip, Action(Command.NEXT, without_mnemonic(_("&Give Up")), Sign.CROSS)
    if snapshot.ending:  # A try at a puzzle is lost, and the next one is to be made.
        return usual
    return *aids, *skip, *(action for action in usual if action not in aids)


def _after_item(snapshot: Snapshot, task: TaskProgress) -> tuple[Action, ...]:
    if not task.is_finished:
        # Translators: a button that goes on to the next item of a task.
        return (Action(Command.NEXT, _("Next"), Sign.NEXT, primary=True),)
    leave = _new_game(primary=False) if snapshot.code else Action(Command.NEXT, _("Back to Play"), Sign.GRID)
    return leave, Action(Command.HAND_IN, _("Hand In"), Sign.TICK, primary=True)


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


def next_child_level(level: Level) -> Level | None:
    """The level that follows one of the child's levels, or None after the last."""
    return next(iter(CHILD_LEVELS[CHILD_LEVELS.index(level) + 1 :]), None)


def _step_up(snapshot: Snapshot, ending: Ending) -> tuple[Action, ...]:
    """A button to the next level, after a win on one of the child's levels with no weak guess."""
    if (
        snapshot.level not in CHILD_LEVELS
        or snapshot.code
        or not snapshot.position.found
        or ending.review.weakest_miss
    ):
        return ()
    if level := next_child_level(snapshot.level):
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
    if not position.steps:
        return idea, *_ways_out_of_fresh_puzzle(snapshot, another)
    # Translators: a button: undo the slip.
    take_back = Action(Command.TAKE_BACK, _("Take It Back"), Sign.BACKWARD, primary=True)
    if snapshot.ending:
        return idea, Action(Command.NEXT, _("Try Again"), Sign.AGAIN), take_back
    if level.slip_in(position) is not None:
        return idea, take_back
    return idea, Action(Command.NEXT, _("Start Over"), Sign.AGAIN)


def _ways_out_of_fresh_puzzle(snapshot: Snapshot, another: Action) -> tuple[Action, ...]:
    """The buttons that lead to other puzzles before the first guess."""
    has_notes = snapshot.notes != Notes()
    if snapshot.was_tried or has_notes:
        return ()  # A second click on Take It Back or Start Over would land on them.
    is_new_to_daily = snapshot.week is not None and snapshot.week.is_newcomer
    if is_new_to_daily:
        first_of_chapter = words_for(snapshot.level.built_in()[0]).title()
        words = _("Try {level}", level=first_of_chapter)
        return Action(Command.STEP_DOWN, words, Sign.COINS, suggested=True), another
    return (another,) if snapshot.level.offers_extra else ()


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
