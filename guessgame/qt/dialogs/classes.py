"""A class is a folder: Hand In for the pupils, and its table for the teacher."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QProgressBar, QWidget

from guessgame import languages
from guessgame.game.game import Game
from guessgame.game.snapshot import Ending
from guessgame.model.entry import parse_name
from guessgame.model.refusal import InputError
from guessgame.model.review import review
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.dialogs.forms import Form
from guessgame.qt.dialogs.report import ShowAll
from guessgame.qt.dialogs.review import open_review
from guessgame.qt.dialogs.spreadsheets import ask_to_save_table
from guessgame.qt.dialogs.tables import TextTable
from guessgame.qt.style import theme
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.controls import Field
from guessgame.qt.widgets.labels import FitLabel, Label, ScrollingText
from guessgame.qt.widgets.layouts import row
from guessgame.qt.widgets.speech import announce
from guessgame.store import options
from guessgame.store.classes import Class, read_class
from guessgame.store.loading import Progress
from guessgame.store.scores import Standing
from guessgame.view.language import _, paragraph, refusal
from guessgame.view.play.tasks import as_read
from guessgame.view.tables import classes


def hand_in_form(parent: QWidget, game: Game, use: Callable[[str, Path], None]) -> Dialog:
    """The folder can be typed, since a chooser may not open one that cannot be read."""
    name = Field("name", _("Your name")) if game.is_unnamed else None
    folder = Field("folder", _("Folder"), game.settings[options.HAND_IN_FOLDER])

    def read() -> tuple[tuple[str, Path], str]:
        pupil = parse_name(name.text()) if name else game.player.name
        typed = folder.text().strip().strip('"')  # Windows copies a path with quotation marks.
        if not typed:
            raise InputError("Choose the folder that your teacher has named.")
        return (pupil, Path(typed)), ""

    def browse() -> None:
        choosers.ask_for_folder(
            form, _("Hand In"), lambda chosen: folder.setText(str(chosen)), folder.text()
        ).open()

    advice = _("Your teacher gets a copy of your rounds. You can hand in again later.")
    fields = [name, folder] if name else [folder]
    lead = _("These are the rounds of {name}.", name=game.player.name)
    # Translators: "Hand In" is what a pupil does with their work.
    title = _("Hand In")
    form = Form(parent, title, fields, read, title, lambda value: use(*value), advice=advice, lead=lead)
    form.add_button(_("Choose the Folder…"), "browse", browse, Role.ResetRole)
    return form


class ClassDialog(Dialog):
    def __init__(self, parent: QWidget, game: Game, folder: Path) -> None:
        # Translators: a class of pupils at school.
        super().__init__(parent, _("Class"), "classSheet")
        self._game = game
        self._class = Class(folder, [], {}, [], [])
        self._cancelled = Event()
        self._title = FitLabel(name="classTitle", scale=1.25, bold=True)
        self._size = Label(name="classSize", tone="muted")
        self._task: classes.Task = ()
        self._task_text = Field("classTask", _("Task"))
        self._task_text.setPlaceholderText(_("Paste the message that you gave the class"))
        self._task_read = Label(name="taskRead", tone="muted", wrap=True)
        caption = Label(_("Task"), tone="muted")
        caption.setBuddy(self._task_text)
        self._show_all = ShowAll()
        self._table = TextTable("classTable", _("Pupils"), by_cell=True)
        self._left_out = ScrollingText("status", _("Not read"), tone="warning", scale=1)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setObjectName("progress")
        self._bar.setAccessibleName(_("Reading…"))
        self._cancel = Button(_("Cancel"), "cancel", lambda: self._cancelled.set())
        self.add_button(_("Another &Folder…"), "anotherFolder", self._ask_for_folder, Role.ResetRole)
        self.add_button(_("Re&load"), "reload", lambda: self._read(self._class.folder), Role.ResetRole)
        self._review = self.add_button(_("&Review"), "review", self._open_review, Role.ActionRole)
        self._save = self.add_button(
            _("&Save as Spreadsheet…"), "saveSheet", self._ask_to_save, Role.AcceptRole
        )
        self.add_close()
        heading = row(self._title, self._size)
        heading.setStretch(0, 1)
        left_out = row(self._left_out, self._show_all)
        left_out.setStretch(0, 1)
        self._task_text.textChanged.connect(self._follow_task)
        self.finished.connect(self._remember_task)
        self._task_text.editingFinished.connect(self._remember_task)
        self.lay_out(
            heading,
            row(caption, self._task_text),
            self._task_read,
            self._table,
            left_out,
            row(self._bar, self._cancel),
            width=68,
            height=44,
        )
        self.column.setStretchFactor(self._table, 1)
        self._table.opened.connect(self._open_review)
        self._table.moved.connect(lambda: self._review.setEnabled(self._selected() is not None))
        self.finished.connect(lambda: self._cancelled.set())
        self._read(folder)

    def _ask_for_folder(self) -> None:
        choosers.ask_for_folder(self, _("Class"), self._read).open()

    def _ask_to_save(self) -> None:
        ask_to_save_table(self, self._class.folder.absolute().name, classes.table(self._class, self._task))

    @property
    def _folder_key(self) -> str:
        return str(self._class.folder.absolute())

    def _remember_task(self) -> None:
        tasks = self._game.settings[options.TASKS] | {self._folder_key: self._task_text.text().strip()}
        self._game.settings[options.TASKS] = {folder: text for folder, text in tasks.items() if text}

    def _follow_task(self) -> None:
        text = self._task_text.text()
        task: classes.Task = ()
        words, is_amiss = "", True
        try:
            if text.strip():
                reading = languages.read_task(text, self._game.today)
                task, words, is_amiss = classes.task_in(reading), as_read(reading), bool(reading.doubts)
        except InputError as error:
            words = refusal(error)
        if words != self._task_read.text() and self._task_text.hasFocus():
            announce(self, words)
        self._task_read.setText(words)
        self._task_read.setVisible(bool(words))
        theme.set_tone(self._task_read, "warning" if is_amiss else "muted")
        if task != self._task:
            self._task = task
            self._show_table()

    def _show_table(self) -> None:
        self._size.setText(classes.size(self._class, self._task))
        self._table.show_table(classes.table(self._class, self._task))

    def _read(self, folder: Path) -> None:
        self._cancelled.set()
        self._cancelled = cancelled = Event()

        def work(report: Progress) -> Class:
            def progress(done: int, total: int) -> None:
                if cancelled.is_set():
                    raise CancelledError
                report(done, total)

            return read_class(folder, progress)

        def finish(outcome: Callable[[], Class]) -> None:
            if cancelled is self._cancelled:
                try:
                    self._show(outcome())
                except CancelledError:
                    self._show(self._class, _("Reading was cancelled."))

        is_another = folder != self._class.folder or not self._task_text.text()
        self._show(Class(folder, [], {}, [], []), reading=True)
        if is_another:
            self._task_text.setText(str(self._game.settings[options.TASKS].get(self._folder_key, "")))
            self._follow_task()
            self._size.setText(_("Reading…"))
        in_background(self, work, finish, self._advance)

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def _show(self, group: Class, remark: str = "", *, reading: bool = False) -> None:
        self._class = group
        self._title.setText(classes.title(group))
        self._show_table()
        if reading:
            self._size.setText(_("Reading…"))
        words = "\n".join(self._show_all.shorten([remark] if remark else classes.left_out(group)))
        self._left_out.say(words)
        needed = self._left_out.height_of(words, self.width() - theme.em(10))
        self._left_out.setFixedHeight(min(needed, self.height() // 4))
        self._left_out.setVisible(bool(words))
        self._save.setEnabled(bool(group.pupils))
        self._review.setEnabled(False)
        self._bar.setRange(0, 0)
        for part in (self._bar, self._cancel):
            part.setVisible(reading)
        focus = (
            None if self._task_text.hasFocus() and not reading else self._cancel if reading else self._table
        )
        announce(self, paragraph(self._size.text(), words), focus)

    def _selected(self) -> Standing | None:
        items = classes.items_of(self._class, self._task)
        at = self._table.currentIndex().column() - len(self._table.table.columns) + len(items)
        if self._table.current is None or at < 0:
            return None
        return self._class.pupils[self._table.current].standings.get(items[at])

    def _open_review(self) -> None:
        if standing := self._selected():
            tried = (*standing.slipped, standing.record)
            open_review(
                self, self._game, *(Ending(each, review(each.round), tries=standing.tries) for each in tried)
            )
