"""Asking for files and folders."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, Qt
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QFileDialog, QToolButton, QWidget

from guessgame.model.refusal import InputError
from guessgame.qt.dialogs.base import message, question
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.touch import scroll_by_finger
from guessgame.store.export import save_xlsx
from guessgame.view.language import _, refusal
from guessgame.view.picture import Sign
from guessgame.view.tables.table import Cell

# Qt's own are black, even in a dark theme.
_ARROWS = {"backButton": Sign.BACKWARD, "forwardButton": Sign.FORWARD, "toParentButton": Sign.UP}


def keep_history_in(data_folder: Path) -> None:
    """Have Qt's own chooser keep its recent folders there. A system's chooser keeps its own elsewhere."""
    for form in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
        QSettings.setPath(form, QSettings.Scope.UserScope, str(data_folder))


def ask_for_folder(parent: QWidget, title: str, use: Callable[[Path], None], start: str = "") -> QFileDialog:
    chooser = _chooser(parent, title)
    if start:
        chooser.setDirectory(start)
    chooser.setFileMode(QFileDialog.FileMode.Directory)
    chooser.fileSelected.connect(lambda name: use(Path(name)))
    return chooser


def ask_for_files(parent: QWidget, title: str, use: Callable[[list[Path]], None]) -> QFileDialog:
    chooser = _chooser(parent, title)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
    chooser.setNameFilters([_("Exports and score files") + " (*.json *.sqlite3)", _("All files") + " (*)"])
    chooser.filesSelected.connect(lambda names: use([*map(Path, names)]))
    return chooser


def ask_where_to_save(
    parent: QWidget, title: str, name: str, extension: str, save: Callable[[Path], None]
) -> QFileDialog:
    """A chooser for a file to write. The extension is added to a name that was typed without it."""

    def choose(typed: str) -> None:
        path = Path(typed if typed.lower().endswith(f".{extension}") else f"{typed}.{extension}")
        if path != Path(typed) and os.path.lexists(path):  # The chooser has asked only about the typed name.
            words = _("{path} already exists. Replace it?", path=path)
            question(
                parent, _("Replace the File?"), words, _("&Replace"), _("&Keep It"), lambda: save(path)
            ).open()
        else:
            save(path)

    kind = _("Spreadsheet") if extension == "xlsx" else _("Score file")
    chooser = _chooser(parent, title)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setNameFilter(f"{kind} (*.{extension})")
    chooser.selectFile(
        f"{name}.{extension}"
    )  # Without its ending, it could be the name of a folder to enter.
    chooser.fileSelected.connect(choose)
    return chooser


def save_as_spreadsheet(parent: QWidget, name: str, sheet: list[list[Cell]]) -> None:
    """Ask where to save those cells, save them, and say how that went."""
    title = _("Save as Spreadsheet")

    def save(path: Path) -> None:
        try:
            save_xlsx(sheet, path)
        except InputError as error:
            message(parent, title, refusal(error)).open()
        else:
            message(parent, title, _("Saved as {path}", path=path)).open()

    ask_where_to_save(parent, title, name, "xlsx", save).open()


def _chooser(parent: QWidget, title: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, title, documents if Path(documents).is_dir() else str(Path.home()))
    _forbid_changing_files(chooser)
    for view in chooser.findChildren(QAbstractItemView):
        scroll_by_finger(view)
    for button in chooser.findChildren(QToolButton):
        if arrow := _ARROWS.get(button.objectName()):
            button.setIcon(painting.sign_pixmap(arrow, 64, 1, theme.colours().text))
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # For most languages, Qt's own catalogues lack these two labels and the words of the detailed view.
    chooser.setViewMode(QFileDialog.ViewMode.List)
    chooser.setLabelText(QFileDialog.DialogLabel.LookIn, _("Look in:"))
    chooser.setLabelText(QFileDialog.DialogLabel.FileType, _("Kind of file:"))
    return chooser


def _forbid_changing_files(chooser: QFileDialog) -> None:
    """Stop Qt's own chooser from deleting, renaming and moving. ReadOnly would forbid New Folder too."""
    for action in chooser.findChildren(QAction):
        if action.objectName() in ("qt_delete_action", "qt_rename_action"):
            action.setVisible(False)
    for view in chooser.findChildren(QAbstractItemView):
        view.setEditTriggers(view.EditTrigger.NoEditTriggers)
        view.setDragDropMode(view.DragDropMode.NoDragDrop)
    for delete_key in chooser.findChildren(QShortcut):
        delete_key.setEnabled(False)
