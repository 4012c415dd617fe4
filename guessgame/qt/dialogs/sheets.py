"""Dialogs that only show something: a chapter's idea, the shortcuts, About and the licences."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from guessgame import __version__, assets
from guessgame.qt.dialogs.base import Dialog, Role, long_text
from guessgame.qt.dialogs.tables import TextTable
from guessgame.qt.panels.stage import ANSWER_KEYS
from guessgame.qt.square.square import Square
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import STRETCH, column
from guessgame.store import files
from guessgame.view.families.puzzle import Idea
from guessgame.view.language import _, isolated
from guessgame.view.picture import Picture
from guessgame.view.play import reverse
from guessgame.view.tables.table import of_words


def shortcuts_sheet(parent: QWidget, actions: list[QAction]) -> Dialog:
    dialog = Dialog(parent, _("Keyboard Shortcuts"), "shortcuts")
    native = QKeySequence.SequenceFormat.NativeText
    rows: list[tuple[str, ...]] = [
        # Translators: "Enter", "Up", "Down", "Page Up" and "Page Down" are keys on the keyboard.
        (_("Enter"), _("Submit the guess")),
        (_("Up, Down"), _("Step the guess by 1")),
        (_("Page Up, Page Down"), _("Step the guess by 10")),
        (_("Arrow keys"), _("On the tiles, move the cursor")),
        *(
            (isolated(action.shortcut().toString(native)), action.iconText().rstrip("…"))
            for action in actions
            if action.shortcuts()
        ),
        *(
            (key, _("{action}, in {mode}", action=_(words), mode=_(reverse.TITLE)))
            for words, key, _sign in ANSWER_KEYS.values()
        ),
    ]
    table = TextTable("shortcutTable", _("Keyboard shortcuts"))
    table.verticalHeader().setDefaultSectionSize(theme.em(1.9))
    # Translators: column headings: a key on the keyboard, and what it does.
    table.show_table(of_words((_("Key"), _("Action")), rows))
    dialog.add_close()
    dialog.lay_out(table, width=36, height=1.9 * len(rows) + 10)
    return dialog


def about_sheet(parent: QWidget, folder: Path) -> Dialog:
    dialog = Dialog(parent, _("About guessgame"), "about")
    icon = QLabel(alignment=painting.CENTRE)
    icon.setPixmap(parent.windowIcon().pixmap(theme.em(6.5)))
    title = Label(f"{assets.APP_NAME} {__version__}", scale=1.35, bold=True, centred=True)
    purpose = _("A number guessing game that shows the search and tells skill from luck.")
    small_print = _(
        "MIT licence. Made with Python, PySide6 and {qt}.\nYour scores and their backups are in {path}",
        qt=f"Qt {qVersion()}",
        path=folder,
    )
    dialog.add_button(_("&Open That Folder"), "openFolder", lambda: _open_folder(folder), Role.HelpRole)
    dialog.add_button(_("&Licences"), "licences", lambda: _licences_sheet(dialog).open(), Role.HelpRole)
    close = dialog.add_close()
    notes = Label(small_print, tone="muted", scale=0.9, wrap=True, centred=True)
    dialog.lay_out(icon, title, Label(purpose, wrap=True, centred=True), notes, width=32)
    close.setFocus()
    return dialog


def _open_folder(folder: Path) -> None:
    with suppress(OSError):  # Before the first move it may not be there.
        files.make_folder(folder)
    if getattr(sys, "frozen", False):  # Or the file manager would be started with our libraries.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


def _licences_sheet(parent: QWidget) -> Dialog:
    notices = (path.read_text(encoding="utf-8") for path in sorted(assets.path_of("licences").glob("*.txt")))
    return long_text(parent, _("Licences"), "licenceSheet", _("Licence notices"), "\n\n".join(notices))


def idea_sheet(parent: QWidget, idea: Idea) -> Dialog:
    dialog = Dialog(parent, idea.title, "ideaSheet")
    page = QWidget()
    scroller = QScrollArea(widgetResizable=True)
    steps = [
        column(Label(caption, tone="muted", wrap=True), _tile_row(picture), gap=4)
        for picture, caption in idea.pictures
    ]
    words = Label(idea.words, "ideaWords", wrap=True)
    example = Label(idea.example, bold=True, wrap=True)
    column(
        Label(idea.title, scale=1.3, bold=True, wrap=True),
        words,
        example,
        *steps,
        STRETCH,
        on=page,
        gap=theme.em(0.8),
    )
    scroller.setWidget(page)
    scroller.setFrameShape(QScrollArea.Shape.NoFrame)
    scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroller.setAccessibleName(idea.title)
    dialog.add_close()
    dialog.lay_out(scroller, width=40, height=page.heightForWidth(theme.em(37)) / theme.em(1) + 6)
    scroller.setFocus()
    return dialog


def _tile_row(picture: Picture) -> Square:
    row = Square(has_brackets=False)
    row.show_picture(picture)
    row.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    row.setFixedHeight(theme.em(9.5 if picture.stack else 3.2))
    return row
