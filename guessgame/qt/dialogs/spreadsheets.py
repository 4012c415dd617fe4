"""Saving a table for a spreadsheet."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.base import message
from guessgame.store.exchange import write_sheet, writing
from guessgame.view import files
from guessgame.view.language import _
from guessgame.view.tables.table import Table


def ask_to_save_table(parent: QWidget, name: str, table: Table) -> None:
    title = _("Save as Spreadsheet")

    def save(path: Path, form: str) -> None:
        try:
            with writing(path, form) as stream:
                write_sheet(table.spreadsheet(), stream)
        except OSError as error:
            message(parent, title, files.not_written(path, error)).open()
        else:
            message(parent, title, _("Saved as {path}", path=path)).open()

    choosers.ask_where_to_save(parent, title, name, ("csv",), save).open()
