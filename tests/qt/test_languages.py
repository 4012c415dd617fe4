import re
import sys
from collections import Counter
from datetime import date
from gettext import NullTranslations
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAccessible, QTextLayout, QTextOption
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QMenu,
    QMenuBar,
    QTabBar,
    QTableView,
    QWidget,
)

from guessgame import languages
from guessgame.game.snapshot import Place
from guessgame.model.puzzles import CHAPTERS
from guessgame.model.requests import ForCode, ForDay, ForGrade, ForLevel, ForPuzzle, ForReverse, ForTask
from guessgame.qt import locale
from guessgame.qt.style import painting
from guessgame.qt.widgets.labels import Label
from guessgame.store import options
from guessgame.store.settings import Settings
from guessgame.store.trouble import Cause, UnavailableError
from guessgame.view import language
from guessgame.view.tables.table import plain
from tests.qt.fit import clipped
from tests.support import code_for, game_in, solve, store_round
from tests.test_catalogues import tool

NAME = "000"
CAN_DRAW = locale.can_draw
TEMPLATE = tool["read"](tool["TEMPLATE"])


def tour(player, look):
    """Every state of the window and every dialog, in the smallest window."""
    window, controller = player.window, player.window.controller

    def dialog(opening):
        opening()
        player.settle()
        look(player.top)
        player.top.reject()
        player.settle()

    def play(request, *moves):
        player.game.visit(Place.PLAY)
        player.game.give_up()
        controller.begin(request)
        for move in (None, *moves):
            move() if callable(move) else move is None or controller.guess(str(move))
            player.settle()
            look(window)

    player.resize(480, 560)
    play(
        ForLevel(),
        "?",
        90,
        controller.hint,
        controller.hint,
        controller.hint,
        lambda: controller.pause(True),
        lambda: controller.pause(False),
        42,
        lambda: player.select_row(0),
    )
    play(ForCode(code_for("one-lie", 42, 2)), 50, 30, 10, 42, lambda: player.select_row(2))
    play(ForCode(code_for("hard", 42)), 1, 2, 3)
    play(ForReverse(), *[lambda: player.click("lower")] * 3)
    for chapter in CHAPTERS:
        play(ForPuzzle(chapter[0].key), *range(chapter[0].rules.high, 0, -1))
        dialog(window.dialogs.show_idea)
    play(ForDay(date(2026, 3, 1)), 2, controller.show_solution, 2, controller.take_back)
    play(ForGrade(1), lambda: solve(player.game), lambda: player.click("puzzles"))
    play(ForLevel(), 50, window.page.toggle_guide, 42, lambda: dialog(window.dialogs.show_details))
    play(ForLevel(), 50, lambda: player.resize(1080, 690))
    dialogs, me = window.dialogs, player.game.player
    for opening in (
        *(controller.new_game, dialogs.custom_level, dialogs.show_codes, dialogs.show_about),
        *(
            dialogs.players.add,
            lambda: dialogs.players.edit(me),
            dialogs.players.ask_who,
            lambda: dialogs.saving.ask(UnavailableError(Cause.LOCKED, Path(NAME)), print),
            dialogs.saving.offer_back_up,
            dialogs.hand_in,
            lambda: dialogs.players.remove(me),
            dialogs.jobs.ask_what_to_import,
            dialogs.players.clear,
            lambda: dialogs.show_shortcuts(window.menus.entries),
        ),
        lambda: dialogs.players.confirm_merging(me, me),
    ):
        dialog(opening)
    dialogs.show_scores()
    player.settle()
    for subject in ("1 100 10 0", "days", "codes", "book"):
        player["scoresLevel"].setCurrentIndex(player["scoresLevel"].findData(subject))
        player["scoresLevel"].activated.emit(0)
        for _ in range(4):
            player.press("Ctrl+Tab")
            look(player.top)
    dialog(player["review"].click)


def mnemonics(top):
    """Each group of texts whose keys must differ."""
    for menu in (*top.findChildren(QMenu), *top.findChildren(QMenuBar)):
        yield [action.text() for action in menu.actions()]
    tabs = [
        bar.tabText(at)
        for bar in top.findChildren(QTabBar)
        for at in range(bar.count())
        if bar.isTabVisible(at)
    ]
    yield tabs + [button.text() for button in top.findChildren(QAbstractButton) if button.isVisible()]


@pytest.mark.parametrize("code", languages.NAMES)
def test_no_two_entries_share_a_mnemonic(launch, folder, code):
    store_round(folder, 42, name=NAME)
    clashes = set()

    def look(top):
        for texts in mnemonics(top):
            if code != languages.ENGLISH:  # An entry that is still in English keeps its English key.
                texts = [text for text in texts if text not in TEMPLATE]
            keys = Counter(key.casefold() for text in texts for key in re.findall("&(.)", text))
            clashes.update(
                text for text in texts for key in re.findall("&(.)", text) if keys[key.casefold()] > 1
            )

    tour(launch(language=code), look)
    assert clashes == set()


class Pseudo(NullTranslations):
    """Longer by 40%, and with no letter of the alphabet left, so that any English stands out."""

    def gettext(self, message):
        if not re.search("[A-Za-z]", re.sub(r"\{\w+\}", "", message)):
            return message

        def stretch(word):
            return word[0] if word[0].startswith("{") else "ñ" * round(len(word[0]) * 1.4)

        return re.sub(r"\{\w+\}|[A-Za-z]+", stretch, message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def texts_of(top):
    for widget in (top, *top.findChildren(QWidget)):
        face = QAccessible.queryAccessibleInterface(widget)
        if widget.isVisible():
            yield from (face.text(QAccessible.Text.Name), widget.accessibleDescription(), widget.toolTip())
        if isinstance(widget, QLabel | QAbstractButton) and widget.isVisible():
            yield widget.text()
        if isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        if isinstance(widget, QTableView):
            yield from (
                widget.model().headerData(at, Qt.Orientation.Horizontal)
                for at in range(widget.model().columnCount())
            )
        yield from (
            action.text() for action in widget.actions() if action.text() not in languages.NAMES.values()
        )


def test_a_longer_pseudo_language_shows_nothing_untranslated_or_clipped(launch, folder, monkeypatch):
    store_round(folder, 42, name=NAME)
    seen, paint = set(), painting.text
    monkeypatch.setattr(languages, "use", lambda code: language.use(Pseudo()) or code)
    monkeypatch.setattr(painting, "text", lambda *given: seen.add(given[2]) or paint(*given))

    def look(top):
        top.grab()
        seen.update(texts_of(top))
        assert clipped(top) == []

    tour(launch(), look)
    never_translated = rf"guessgame|{re.escape(str(folder))}\S*|\b\w{{4}}(-\w{{4}})+|\b[0-9A-Z]\b|</?p>|Qt"
    never_translated += "|Mon|Tue|Wed|Thu|Fri|Sat|Sun"  # Qt's own.
    assert [text for text in seen if re.search("[A-Za-z]", re.sub(never_translated, "", text))] == []
    assert len(seen) > 300


@pytest.mark.parametrize("code", languages.NAMES)
def test_hand_in_keeps_its_words_in_the_smallest_window(launch, folder, code):
    game_in(folder, player="Ann")
    player = launch(language=code, task=ForTask((ForCode(code_for("easy", 1)), ForCode(code_for("easy", 2)))))
    player.resize(480, 560)
    player.guess(1)
    player.click("newGame")
    player.guess(2)
    assert player["handIn"].isVisible()
    assert player["handIn"].shows_words


@pytest.mark.parametrize("code", languages.NAMES)
def test_details_opens_wide_enough_for_every_column(launch, code):
    player = launch(language=code, code=code_for("one-lie", 42, 2))
    player.guess(50, 30, 10, 20, 15, 42)
    player.click("details")
    assert player["reviewTable"].horizontalScrollBar().maximum() == 0


def test_a_change_of_language_keeps_the_round_and_is_remembered(launch, folder):
    player = launch()
    player.guess(50)
    player.clock.time += 7
    player.choose("Deutsch")
    player.settle()
    assert player["feedback"].text().count("kleiner") == 1
    assert player["stopwatch"].text() == "0:07"
    assert player.focus == "guess"
    player.press("Ctrl+I")
    assert len(player.rows()) == 2
    assert Settings(folder)[options.LANGUAGE] == "de"
    assert QCoreApplication.translate("QFileDialog", "&Open") != "&Open"
    assert launch()["submit"].text() == player["submit"].text() != "Submit Guess"


def left_to_right(text, *parts):
    layout = QTextLayout(text)
    option = QTextOption()
    option.setTextDirection(Qt.LayoutDirection.RightToLeft)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    for part in parts:
        inside = [line.cursorToX(text.index(part) + at)[0] for at in range(1, len(part))]
        if inside != sorted(inside):
            return False
    return True


def test_arabic_is_mirrored_but_up_is_still_greater_and_figures_keep_their_order(launch):
    player = launch(language="ar")
    assert player.tile(1).left() > player.tile(10).left()
    assert player.tile(100).top() < player.tile(10).top()
    assert player["answer"].x() < player["numberLine"].x()
    assert left_to_right(player["difficulty"].currentText(), "1–100")
    assert not left_to_right("ع 1–100", "1–100")
    player.window.controller.begin(ForCode("0EKK-05CV-C6K1-GGPN-97AQ-35RK-8D1S"))
    assert left_to_right(player["detail"].text(), "0EKK-05CV-C6K1")
    player.guess(-1234)
    assert left_to_right(player["feedback"].text(), "-1234")


def test_shortcuts_keep_their_order_and_are_listed_without_mnemonics(launch):
    player = launch(language="ar")
    (larger,) = [action for action in player.window.menus.entries if action.shortcut().toString() == "Ctrl++"]
    player.press("Ctrl+/")
    rows = player.table("shortcutTable")
    listed = next(keys for keys, words in rows if words == larger.iconText())
    assert all(left_to_right(f"ع {text}", plain(text)) for text in (listed, larger.text().split("\t")[1]))
    assert [words for _keys, words in rows if re.search(r"&|\(\w\)", words)] == []


@pytest.mark.skipif(sys.platform == "darwin", reason="there the tests see the system's fonts too")
def test_a_language_that_no_font_can_draw_gives_english_and_says_why(launch, monkeypatch):
    monkeypatch.setattr(locale, "can_draw", CAN_DRAW)
    player = launch(language="ja")
    assert player["submit"].text() == "Submit Guess"
    assert "can show Japanese" in player["notice"].text()
    (menu,) = [each for each in player.window.findChildren(QMenu) if each.title() == "Lan&guage"]
    menu.aboutToShow.emit()
    assert {"Japanese", "Chinese (zh_TW)", "Français"} <= {action.text() for action in menu.actions()}


def test_no_wrapped_line_of_arabic_runs_off_the_left_edge(launch, qtbot):
    launch(language="ar")
    qtbot.addWidget(label := Label("كان كل تخمين أفضل ما يمكن. " * 3, wrap=True))

    def has_ink_at_edge(width):
        label.resize(width, 400)
        image = label.grab().toImage()
        return len({image.pixel(0, y) for y in range(image.height())}) > 1

    assert [*filter(has_ink_at_edge, range(120, 220))] == []
