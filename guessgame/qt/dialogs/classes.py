"""The teacher's table of a class, read from the folder that the pupils hand in to."""

from concurrent.futures import CancelledError
from pathlib import Path
from threading import Event

from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from guessgame import error_log, languages
from guessgame.game.game import Game
from guessgame.game.snapshot import Ending
from guessgame.model.refusal import InputError
from guessgame.model.review import review
from guessgame.model.tasks import as_task_to_mark
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.base import Dialog, Role, ShowAll, in_background
from guessgame.qt.dialogs.review import open_review
from guessgame.qt.dialogs.tables import TextTable
from guessgame.qt.style import theme
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.controls import Combo, Field
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import FitLabel, Label, ScrollingText
from guessgame.qt.widgets.layouts import row
from guessgame.qt.widgets.speech import announce
from guessgame.store.classes import ClassFolder, Lesson, read_class
from guessgame.store.loading import Progress
from guessgame.store.scores import Entrant, Standing
from guessgame.store.tasks import Task
from guessgame.view.language import _, paragraph, refusal
from guessgame.view.play import tasks
from guessgame.view.tables import results
from guessgame.view.tables.table import without_empty_columns


class _TaskText(Field):
    """The text of the box of tasks. A click selects all of it."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.isModified():
            self.selectAll()  # So that pasted text takes the listed task's place.


class ClassDialog(Dialog):
    """A table of the pupils for one task, which is chosen from those handed in, or pasted."""

    def __init__(self, parent: QWidget, game: Game, folder: Path) -> None:
        # Translators: a class of pupils at school.
        super().__init__(parent, _("Class"), "classSheet")
        self._game = game
        self._class = ClassFolder(folder)
        self._cancelled = Event()
        self._title = FitLabel(name="classTitle", scale=1.25, bold=True)
        self._size = Label(name="classSize", tone="muted")
        self._task: Task = ()
        self._pupils: list[Entrant] = []
        self._lessons: list[Lesson] = []
        self._task_box = Combo("classTask", _("Task"))
        self._task_box.setLineEdit(field := _TaskText("classTaskText", _("Task")))
        self._task_box.setInsertPolicy(Combo.InsertPolicy.NoInsert)
        field.setCompleter(None)  # type: ignore[arg-type]
        field.setStyleSheet("border: 0; padding: 0; background: transparent")
        self._what_was_read = Label(name="taskRead", tone="muted", wrap=True)
        self._what_was_read.hide()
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
        task = row(self._task_box.caption, self._task_box)
        task.setStretch(1, 1)
        self._task_box.activated.connect(self._choose_lesson)
        field.textEdited.connect(self._follow_text)
        self.lay_out(
            heading,
            task,
            self._what_was_read,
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter leads to the table. Qt would have it press the Save button."""
        if event.key() in ENTER_KEYS:
            self._table.setFocus()
        else:
            super().keyPressEvent(event)

    def _ask_for_folder(self) -> None:
        choosers.ask_for_folder(self, _("Class"), self._read).open()

    def _ask_to_save(self) -> None:
        sheet = without_empty_columns(self._table.contents.spreadsheet())
        choosers.save_as_spreadsheet(self, self._class.folder.absolute().name, sheet)

    def _choose_lesson(self, index: int) -> None:
        self._task_box.setCurrentIndex(index)
        self._task_box.setEditText(self._task_box.itemText(index))
        if field := self._task_box.lineEdit():
            field.setCursorPosition(0)
            if self._task_box.hasFocus():
                field.selectAll()
        self._show_task(self._lessons[index].task if index >= 0 else ())

    def _follow_text(self, text: str) -> None:
        """Show the task that a typed text names.

        One that cannot be read shows no table, and never another's.
        """
        try:
            task = as_task_to_mark(languages.read_task(text, self._game.today))
        except InputError as error:
            self._show_task((), refusal(error) if text.strip() else "")
        else:
            self._show_task(task.items, tasks.what_was_read(task))
        announce(self, paragraph(self._what_was_read.text(), self._size.text()))

    def _show_task(self, task: Task, as_read: str = "") -> None:
        self._task, self._pupils = task, self._class.pupils(task)
        self._what_was_read.setText(as_read)
        self._what_was_read.setVisible(bool(as_read))
        theme.set_property(self._what_was_read, "tone", "muted" if task else "warning")
        self._size.setText(results.class_summary(self._pupils, task))
        self._table.show_table(results.of_pupils(self._class, task, self._pupils))
        self._save.setEnabled(bool(self._pupils))
        self._show_remarks([*results.shared_try_warnings(self._pupils), *results.left_out(self._class)])

    def _show_remarks(self, lines: list[str]) -> None:
        """Show them under the table, in no more than a quarter of the dialog."""
        words = "\n".join(self._show_all.take_lines(lines))
        self._left_out.say(words)
        needed = self._left_out.height_of(words, self.width() - theme.em(10))
        self._left_out.setFixedHeight(min(needed, self.height() // 4))
        self._left_out.setVisible(bool(words))

    def _read(self, folder: Path) -> None:
        """Read a folder in the background, and then show it. A reading that is still running is cancelled."""
        self._cancelled.set()
        self._cancelled = cancelled = Event()

        def work(report: Progress) -> ClassFolder:
            def progress(done: int, total: int) -> None:
                if cancelled.is_set():
                    raise CancelledError
                report(done, total)

            return read_class(folder, progress)

        def show(school_class: ClassFolder) -> None:
            if cancelled is self._cancelled:  # Or a later reading has taken this one's place.
                self._show(school_class, task, pasted)

        def show_failure(error: Exception) -> None:
            if isinstance(error, CancelledError):
                remark = _("Reading was cancelled.")
            else:
                remark = error_log.explain(error, self._game.store.folder)
            if cancelled is self._cancelled:
                self._show(self._class, remark=remark)

        is_reload = folder == self._class.folder
        is_task_pasted = bool(self._what_was_read.text())
        task = self._task if is_reload else ()
        pasted = self._task_box.currentText() if is_reload and is_task_pasted else ""
        self._show(ClassFolder(folder), reading=True)
        in_background(self, work, show, show_failure, self._advance)

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def _show(
        self,
        school_class: ClassFolder,
        task: Task = (),
        pasted: str = "",
        *,
        remark: str = "",
        reading: bool = False,
    ) -> None:
        """Show a class, at the pasted text or the task if one is given, and else at its usual lesson."""
        self._class, self._lessons = school_class, school_class.lessons()
        self._title.setText(results.class_title(school_class))
        self._task_box.clear()
        self._task_box.addItems([*map(results.listed_lesson, self._lessons)])
        if pasted:
            self._task_box.setEditText(pasted)
            self._follow_text(pasted)
        else:
            lesson = (
                next((each for each in self._lessons if each.task == task), None)
                or school_class.usual_lesson()
            )
            self._choose_lesson(self._lessons.index(lesson) if lesson else -1)
        if reading:
            self._size.setText(_("Reading…"))
        if remark:
            self._show_remarks([remark])
        self._review.setEnabled(False)
        self._bar.setRange(0, 0)
        for part in (self._bar, self._cancel):
            part.setVisible(reading)
        focus: QWidget | None = self._table
        if reading:
            focus = self._cancel
        elif self._task_box.hasFocus():
            focus = None  # The teacher is typing.
        announce(self, paragraph(self._size.text(), self._left_out.label.text()), focus)

    def _selected(self) -> Standing | None:
        """The result in the current cell, if that is in one of the items' columns, which come last."""
        first_item_column = len(self._table.contents.columns) - len(self._task)
        item_index = self._table.currentIndex().column() - first_item_column
        if self._table.current is None or item_index < 0:
            return None
        return self._pupils[self._table.current].standings.get(self._task[item_index])

    def _open_review(self) -> None:
        if standing := self._selected():
            tried = (*standing.slipped, standing.record)
            open_review(
                self, self._game, *(Ending(each, review(each.round), tries=standing.tries) for each in tried)
            )
