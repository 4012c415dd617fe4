"""The look: palette, style sheet and type sizes."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from guessgame.qt.style.colours import DARK, LIGHT, Colours

# Some platforms default to 12 pixels, which is small print for a child.
_SMALLEST_POINTS_AT_96_DPI = 10.5

_FRAME = QSize(8, 40)

_SHEET = """
* {{ dialogbuttonbox-buttons-have-icons: 0; }}
QLabel[tone="muted"] {{ color: {muted}; }}
QLabel[tone="good"] {{ color: {good}; }}
QLabel[tone="warning"] {{ color: {warning}; }}
Card, QAbstractItemView, QPlainTextEdit {{
    background: {card}; border: 1px solid {border}; border-radius: 8px; }}
Guide QScrollArea, Guide QScrollArea > QWidget, Guide QLabel {{ background: transparent; }}
Banner {{ border-color: {warning}; }}
Board, QTableView, QPlainTextEdit {{ padding: 5px; outline: 0; }}
Board:focus, QTableView:focus, QPlainTextEdit:focus {{ border: 2px solid {accent}; padding: 4px; }}
Card:focus {{ border: 2px solid {accent}; }}
QPushButton, QComboBox, QSpinBox, QLineEdit {{
    background: {card}; color: {text}; border: 1px solid {border}; border-radius: 8px; outline: 0; }}
QPushButton {{ padding: 9px 18px; }}
QPushButton:hover {{ background: {hover}; }}
QPushButton:pressed {{ background: {track}; }}
QPushButton:focus {{ border: 2px solid {accent}; padding: 8px 17px; }}
QPushButton[tone="warning"] {{ border: 2px dashed {warning}; padding: 8px 17px; }}
QPushButton[tone="warning"]:focus {{ border-style: solid; }}
QPushButton[tone="primary"] {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton[tone="primary"]:hover, QPushButton[tone="primary"]:pressed {{ background: {accent_hover}; }}
QPushButton:disabled, QPushButton[tone="primary"]:disabled {{
    background: {window}; color: {muted}; border: 1px solid {track}; }}
QComboBox, QLineEdit {{ padding: 8px 10px; }}
QComboBox:focus, QLineEdit:focus {{ border: 2px solid {accent}; padding: 7px 9px; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down {{ border: 0; width: 1.4em; }}
QComboBox QAbstractItemView {{ border-radius: 0; outline: 0; }}
QComboBox QAbstractItemView::item {{ padding: 6px; }}
QComboBox QAbstractItemView::item:selected, QTableView::item:selected, QMenu::item:selected,
QMenuBar::item:selected {{ background: {accent}; color: {on_accent}; }}
QSpinBox {{ padding: 1px; }}
QSpinBox:focus {{ border: 2px solid {accent}; padding: 0; }}
QSpinBox::up-button, QSpinBox::down-button {{ border: 0; width: 1.2em; }}
QMenuBar {{ background: {window}; padding: 2px 4px 0 4px; }}
QMenuBar::item {{ padding: 4px 10px; border-radius: 5px; }}
QMenu {{ background: {card}; border: 1px solid {border}; padding: 4px; }}
QMenu::item {{ padding: 5px 18px 5px 10px; border-radius: 5px; }}
QMenu::item:disabled {{ color: {muted}; background: {card}; font-style: italic; }}
QMenu::separator {{ height: 1px; background: {border}; margin: 4px 6px; }}
QHeaderView, QHeaderView::section {{ background: {card}; color: {muted}; border: 0; border-radius: 0; }}
QHeaderView::section {{ border-bottom: 1px solid {border}; padding: 6px 10px; }}
QTableView::item {{ padding: 0 8px; border: 0; }}
QTabWidget::pane {{ border: 0; padding-top: 10px; }}
QTabBar {{ outline: 0; }}
QTabBar::tab {{ color: {muted}; padding: 8px 14px; border-bottom: 3px solid {window}; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:selected:focus {{ background: {accent}; color: {on_accent}; }}
QProgressBar {{ background: {track}; border: 0; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 4px; }}
QScrollBar {{ background: transparent; width: 10px; height: 10px; }}
QScrollBar::handle {{
    background: {muted}; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }}
QScrollBar::handle:vertical {{ min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page {{
    background: none; width: 0; height: 0; }}
"""

_current = LIGHT


def colours() -> Colours:
    return _current


def prepare(application: QApplication) -> None:
    base = application.font()
    smallest = _SMALLEST_POINTS_AT_96_DPI * 96 / application.primaryScreen().logicalDotsPerInch()
    if 0 < base.pointSizeF() < smallest:
        base.setPointSizeF(smallest)
        use_font(base)


def use_font(base: QFont) -> None:
    """Set the font that every size derives from, for windows built after this."""
    QApplication.setFont(base)
    font.cache_clear()
    lines.cache_clear()


def apply(choice: str, system: Qt.ColorScheme) -> None:
    """Use the light or dark colours, or with "system" those of the desktop."""
    global _current
    application = QApplication.instance()
    wanted = DARK if choice == "dark" or (choice == "system" and system is Qt.ColorScheme.Dark) else LIGHT
    if isinstance(application, QApplication) and (wanted is not _current or not application.styleSheet()):
        _current = wanted
        # setColorScheme does nothing on a bare X server, so the palette is spelt out.
        application.setPalette(_palette(wanted))
        application.setStyleSheet(_SHEET.format(**wanted._asdict()))


@cache
def font(scale: float = 1, *, bold: bool = False) -> QFont:
    sized = QApplication.font()
    if sized.pointSizeF() > 0:
        sized.setPointSizeF(sized.pointSizeF() * scale)
    else:
        sized.setPixelSize(round(sized.pixelSize() * scale))
    sized.setBold(bold)
    return sized


@cache
def lines(count: float) -> int:
    """A length in lines of text, so that the layout grows with the font."""
    return round(count * QFontMetrics(QApplication.font()).height())


def bounded(widget: QWidget, width: float, height: float) -> QSize:
    """A size in lines, cut down to what the screen has room for under a title bar."""
    return QSize(lines(width), lines(height)).boundedTo(widget.screen().availableSize() - _FRAME)


def set_tone(widget: QWidget, tone: str) -> None:
    if (widget.property("tone") or "") != tone:
        widget.setProperty("tone", tone)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()


def _palette(scheme: Colours) -> QPalette:
    palette, role = QPalette(QColor(scheme.card), QColor(scheme.window)), QPalette.ColorRole
    for colour, roles in (
        (scheme.card, (role.Base, role.ToolTipBase)),
        (scheme.hover, (role.AlternateBase,)),
        (scheme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (scheme.muted, (role.PlaceholderText,)),
        (scheme.accent, (role.Highlight, role.Accent, role.Link)),
        (scheme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
