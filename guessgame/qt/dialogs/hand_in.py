"""Hand In: which task a pupil means, what will be sent, and to which folder."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from guessgame import languages
from guessgame.game.game import Game
from guessgame.model.entry import parse_name
from guessgame.model.refusal import InputError
from guessgame.model.tasks import Reading, as_task_to_mark
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.dialogs.codes import TaskPreview
from guessgame.qt.dialogs.forms import Form
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.controls import Field, TextBox
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import row
from guessgame.store.classes import tried_items
from guessgame.store.players import Player
from guessgame.store.tasks import Task
from guessgame.store.trouble import UnavailableError
from guessgame.view.language import _, listing
from guessgame.view.play import tasks
from guessgame.view.tables.table import plain


def which_task_sheet(parent: QWidget, due: Sequence[Task], choose: Callable[[Task], None]) -> Dialog:
    """Ask which of two due tasks is meant: the player's latest list, or a single item entered after it."""
    dialog = Dialog(parent, _("Hand In"), "whichTaskSheet")
    choices = []
    for task, name in zip(due, ("dueList", "dueItem"), strict=True):
        button = Button(_("This One"), name, partial(dialog.close_and, partial(choose, task)))
        button.setAccessibleName(listing(_("Hand In"), tasks.compact_list(task)))
        choices.append(
            row((Label(tasks.compact_list(task), f"{name}Words", bold=True, wrap=True), 1), button)
        )
    cancel = dialog.add_close(_("Cancel"))
    question = Label(_("Which task do you want to hand in?"), "status", wrap=True)
    dialog.lay_out(question, *choices, width=32)
    cancel.setFocus()  # So that a spare Enter chooses neither.
    return dialog


def hand_in_form(
    parent: QWidget, game: Game, offered: Task, use: Callable[[Player, Task, Path], None]
) -> Dialog:
    """The form with the folder and the task, and with the pupil's name if they have given none yet."""
    player = game.player
    name = Field("name", _("Your name")) if game.is_unnamed else None
    # The folder can be typed, since a chooser may not open one that cannot be read.
    folder = Field("folder", _("Folder"), player.hand_in_folder)
    task = TextBox("handInTask", _("Task"), plain(tasks.compact_list(offered)), lines=2)
    task.selectAll()  # So that a pasted message takes its place.

    def what_is_sent(reading: Reading) -> str:
        items = as_task_to_mark(reading).items
        with suppress(UnavailableError):  # Handing in will say why.
            return tasks.to_be_sent(items, game.store.read(tried_items, player, items))
        return tasks.what_was_read(reading)

    def read() -> tuple[tuple[Player, Task, Path], str]:
        signer = player._replace(name=parse_name(name.text())) if name else player
        if not task.text().strip():
            raise InputError("There is no task to hand in. Add your teacher's message.")
        items = as_task_to_mark(languages.read_task(task.text(), game.today)).items
        typed = folder.text().strip().strip('"')  # Windows copies a path with quotation marks.
        if not typed:
            raise InputError("Choose the folder that your teacher has named.")
        return (signer, items, Path(typed)), ""

    def browse() -> None:
        choosers.ask_for_folder(form, title, lambda chosen: folder.setText(str(chosen)), folder.text()).open()

    # Translators: "Hand In" is what a pupil does with their work.
    title = _("Hand In")
    listed = TaskPreview(
        "taskRead", task, game.today, _("Paste the message that your teacher gave you."), what_is_sent
    )
    form = Form(
        parent,
        title,
        [name, folder, task] if name else [folder, task],
        read,
        title,
        lambda value: use(*value),
        advice=_("If that is not your teacher's whole task, paste their message in its place."),
        lead=_("These are the rounds of {name}.", name=player.name),
        more=[listed],
    )
    form.add_button(_("Choose the Folder…"), "browse", browse, Role.ResetRole)
    return form
