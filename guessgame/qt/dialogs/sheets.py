"""Dialogs that only show something: shortcuts, About, licences, a fresh code, a stored round."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QAction, QFontDatabase, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from guessgame import __version__, assets
from guessgame.game import Ending
from guessgame.model.levels import Level
from guessgame.qt import painting, scene, theme
from guessgame.qt.board import Board
from guessgame.qt.controls import Headline, Label, announce
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.dialogs.tables import TextTable
from guessgame.qt.review_panel import ReviewPanel
from guessgame.qt.stage import ANSWER_KEYS
from guessgame.wording import board, figures, reverse
from guessgame.wording.scores import Table


def shortcuts_sheet(parent: QWidget, actions: list[QAction]) -> Dialog:
    dialog = Dialog(parent, "Keyboard Shortcuts", "shortcuts")
    native = QKeySequence.SequenceFormat.NativeText
    rows: list[tuple[str, ...]] = [
        ("Enter", "Submit the guess"),
        ("Up, Down", "Step the guess by 1"),
        ("Page Up, Page Down", "Step the guess by 10"),
        *(
            (action.shortcut().toString(native), action.iconText().rstrip("…"))
            for action in actions
            if action.shortcuts()
        ),
        *((key, f"{words}, in {reverse.TITLE}") for words, key in ANSWER_KEYS.values()),
    ]
    table = TextTable("shortcutTable", "Keyboard shortcuts")
    table.verticalHeader().setDefaultSectionSize(theme.lines(1.45))
    table.append(Table(("Key", "Action"), rows))
    dialog.add_close()
    dialog.lay_out(table, width=29, height=1.45 * len(rows) + 8.5)
    return dialog


def about_sheet(parent: QWidget, folder: Path) -> Dialog:
    dialog = Dialog(parent, f"About {assets.APP_NAME}", "about")
    icon = QLabel(alignment=painting.CENTRE)
    icon.setPixmap(parent.windowIcon().pixmap(theme.lines(5)))
    title = Label(f"{assets.APP_NAME} {__version__}", scale=1.35, bold=True, centred=True)
    purpose = "A number guessing game that shows the search and tells skill from luck."
    small_print = f"MIT licence. Made with Python, PySide6 and Qt {qVersion()}.\nYour scores are in {folder}"
    dialog.setAccessibleDescription(f"{title.text()}. {purpose} {small_print}")
    dialog.add_button("&Licences", "licences", lambda: _licences_sheet(dialog).open(), Role.HelpRole)
    close = dialog.add_close()
    notes = Label(small_print, tone="muted", scale=0.9, wrap=True, centred=True)
    dialog.lay_out(icon, title, Label(purpose, wrap=True, centred=True), notes, width=24)
    close.setFocus()
    return dialog


def _licences_sheet(parent: QWidget) -> Dialog:
    dialog = Dialog(parent, "Licences", "licenceSheet")
    notices = sorted(assets.path_of("licences").glob("*.txt"))
    text = QPlainTextEdit("\n\n".join(path.read_text(encoding="utf-8") for path in notices), readOnly=True)
    text.setAccessibleName("Licence notices")
    text.setTabChangesFocus(True)
    text.setTextInteractionFlags(
        text.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    dialog.add_close()
    dialog.lay_out(text, width=44, height=32)
    return dialog


def code_sheet(parent: QWidget, level: Level, code: str, play_code: Callable[[str], None]) -> Dialog:
    dialog = Dialog(parent, "Challenge Code", "codeSheet")
    how = f"Whoever enters it under Game > Play a Code gets the same round.\n{figures.level(level)}"
    dialog.setAccessibleDescription(f"{' '.join(code)}. {how}")

    def copy() -> None:
        QGuiApplication.clipboard().setText(code)
        copy_button.setText("&Copied")
        announce(dialog, "Code copied.")

    copy_button = dialog.add_button("&Copy", "copy", copy, Role.ActionRole)
    dialog.add_button("&Play It", "play", dialog.accept, Role.AcceptRole)
    dialog.accepted.connect(lambda: play_code(code))
    dialog.add_close()
    shown = Label(code, "freshCode", scale=2 if len(code) < 16 else 1.2, bold=True, centred=True)
    dialog.lay_out(shown, Label(how, tone="muted", wrap=True, centred=True), width=24)
    copy_button.setFocus()
    return dialog


def review_sheet(parent: QWidget, ending: Ending) -> Dialog:
    record = ending.record
    dialog = Dialog(parent, "Review", "reviewSheet")
    headline, detail, spoken = scene.verdict(ending)
    dialog.setAccessibleDescription(spoken)
    # The isolates keep a right-to-left name from pulling the date into itself.
    origin = (
        f"{figures.level(record.level)}. Played by \u2068{record.player}\u2069 on {record.started_at.date()}."
    )
    panel, rows = ReviewPanel(), Board()
    panel.show_ending(ending)
    rows.show_rows(board.rows(record.round.position, ending), record.level.rules)
    dialog.add_close()
    heading = Headline("reviewHeadline", 1.2)
    heading.say(headline, "good" if record.round.position.found else "")
    dialog.lay_out(
        heading,
        Label(f"{origin}\n{detail}", tone="muted", wrap=True, centred=True),
        panel,
        rows,
        width=44,
        height=35,
    )
    dialog.column.setStretchFactor(rows, 1)
    return dialog
