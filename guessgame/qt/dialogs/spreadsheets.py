"""Saving a table for a spreadsheet."""

import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from guessgame.model.refusal import InputError
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.base import message
from guessgame.store.export import Dialect, write_sheet, writing
from guessgame.view.language import _, refusal
from guessgame.view.tables.table import Table


def system_dialect() -> Dialect:
    """Excel splits a file on the system's list separator. With a decimal comma, that is a semicolon."""
    mark = QLocale.system().decimalPoint()
    separator = ";" if mark == "," else ","
    if sys.platform == "win32":  # There it is a setting of its own, which Qt does not tell.
        import winreg

        with (
            suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key,
        ):
            separator = str(winreg.QueryValueEx(key, "sList")[0])[:1] or separator
    return Dialect(separator, "," if mark == "," else ".")


def ask_to_save_table(parent: QWidget, name: str, table: Table) -> None:
    title = _("Save as Spreadsheet")

    def save(path: Path, form: str) -> None:
        try:
            with writing(path, form) as stream:
                write_sheet(table.spreadsheet(), stream, system_dialect())
        except InputError as error:
            message(parent, title, refusal(error)).open()
        else:
            message(parent, title, _("Saved as {path}", path=path)).open()

    choosers.ask_where_to_save(parent, title, name, ("csv",), save).open()
