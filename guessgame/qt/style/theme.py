"""The look in use: its colours, and the size of text that every length follows."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from guessgame import assets
from guessgame.qt.style.colours import LIGHT, Colours

# Some platforms default to 12 pixels, which is small print for a child.
USUAL_PIXELS = 15
_WINDOW_DECORATION = QSize(8, 40)

_STYLE_SHEET = """
* {{ dialogbuttonbox-buttons-have-icons: 0; }}
QLabel[tone="muted"] {{ color: {muted}; }}
QLabel[tone="warning"] {{ color: {higher.ink}; }}
QLabel[tone="good"] {{ color: {good.solid}; }}
Card, QAbstractItemView, QPlainTextEdit {{
    background: {card}; border: 1px solid {hairline}; border-radius: {round}px; }}
Card:focus, QAbstractItemView:focus, QPlainTextEdit:focus {{ border-color: {accent}; }}
#note[state="slip"] {{ background: {bad.tint}; border: 1px solid {slip_edge}; border-radius: {small}px; }}
SeatChip[state="turn"] {{ border: 3px solid {accent}; }}
TextBox {{ border-color: {border}; }}
Card[state="star"] {{ background: {gold.tint}; border: 2px solid {gold.solid}; }}
Banner {{ border-color: {accent}; }}
#warningBanner {{ border-color: {higher.ink}; }}
PictureGrid::item {{ border: 2px solid {card}; border-radius: {round}px; padding: {small}px; color: {text}; }}
PictureGrid::item:hover, PictureGrid::item:selected {{ background: {hover}; }}
PictureGrid::item:selected {{ border-color: {accent}; }}
ScrollingText, ScrollingText > QWidget, ScrollingText QLabel, Board {{
    background: transparent; border: 0; outline: 0; }}
ScrollingText {{ border: 2px solid transparent; border-radius: {small}px; }}
ScrollingText:focus {{ border-color: {accent}; }}
QTableView, QPlainTextEdit, PictureGrid {{ padding: 5px; outline: 0; }}
QTableView:focus, QPlainTextEdit:focus {{ border-width: 2px; padding: 4px; }}
QPushButton, QComboBox, QSpinBox, QLineEdit {{
    background: {card}; color: {text}; border: 1px solid {border}; border-radius: {round}px; outline: 0; }}
QPushButton:hover, QComboBox:hover {{ background: {hover}; }}
QPushButton:pressed {{ background: {hairline}; }}
QPushButton:focus, QComboBox:focus, QSpinBox:focus, QLineEdit:focus {{ border: 2px solid {accent}; }}
QPushButton[look="flat"], QPushButton[look="link"] {{ background: none; border-color: transparent; }}
QPushButton[look="flat"]:hover, QPushButton[look="link"]:hover {{ background: {hover}; }}
QPushButton[look="flat"]:focus, QPushButton[look="link"]:focus {{ border-color: {accent}; }}
QPushButton[look="link"] {{ color: {accent}; font-weight: bold; }}
QPushButton[look="suggested"] {{ background: {higher.tint}; border-color: {higher.solid}; }}
QPushButton[look="primary"], QPushButton:checked {{
    background: {accent}; color: {on_solid}; border-color: {accent}; font-weight: bold; }}
QPushButton[look="primary"]:hover, QPushButton:checked:hover {{ background: {accent_hover}; }}
QPushButton[look="primary"]:focus, QPushButton:checked:focus {{
    outline: 2px solid {on_solid}; outline-offset: -2px; outline-radius: {small}px; }}
DayButton:checked, DayButton:checked:hover {{ background: {card}; border: 3px solid {accent}; }}
DayButton:checked:focus {{ outline: 1px solid {accent}; }}
PuzzleButton[state="solved"] {{ background: {good.tint}; border-color: {good.solid}; }}
PuzzleButton:focus {{ border: 3px solid {accent}; }}
#stopwatch {{ font-weight: bold; }}
QFileDialog QPushButton {{ padding: {small}px {large}px; }}
QPushButton:disabled, QPushButton[look]:disabled {{
    background: {window}; color: {plain.ink}; border-color: {hairline}; }}
QComboBox, QLineEdit {{ padding: {small}px {round}px; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down {{ border: 0; width: {stepper}px; }}
QComboBox::down-arrow, QSpinBox::down-arrow {{ image: url("{controls}/down.svg"); }}
QSpinBox::up-arrow {{ image: url("{controls}/up.svg"); }}
QComboBox::down-arrow, QSpinBox::down-arrow, QSpinBox::up-arrow {{ width: {round}px; height: {round}px; }}
QCheckBox {{ spacing: {round}px; padding: {small}px; border: 2px solid transparent;
    border-radius: {round}px; outline: 0; }}
QCheckBox:focus {{ border-color: {accent}; }}
QCheckBox::indicator {{
    width: {large}px; height: {large}px;
    background: {card}; border: 1px solid {border}; border-radius: 4px; }}
QCheckBox::indicator:checked {{ image: url("{controls}/ticked.svg"); }}
QComboBox QAbstractItemView {{ border-color: {border}; border-radius: 0; outline: 0; }}
QComboBox QAbstractItemView::item {{ padding: {small}px; }}
QComboBox QAbstractItemView::item:disabled {{ color: {muted}; background: {window}; }}
QComboBox QAbstractItemView::item:selected, QTableView::item:selected, QMenu::item:selected,
QMenuBar::item:selected {{ background: {accent}; color: {on_solid}; }}
QSpinBox {{ padding: 1px; }}
QSpinBox:focus {{ padding: 0; }}
QSpinBox::up-button, QSpinBox::down-button {{ border: 0; width: {stepper}px; }}
QMenuBar {{ background: {window}; padding: 2px 4px 0 4px; }}
QMenuBar::item {{ padding: 3px {round}px; border-radius: {small}px; }}
QMenu {{ background: {card}; border: 1px solid {border}; padding: 4px; }}
QMenu::item {{ padding: 4px {large}px 4px {round}px; border-radius: {small}px; }}
QMenu::item:disabled {{ color: {plain.ink}; background: {card}; font-style: italic; }}
QMenu::separator {{ height: 1px; background: {hairline}; margin: 4px 6px; }}
QHeaderView, QHeaderView::section {{ background: {card}; color: {muted}; border: 0; border-radius: 0; }}
QHeaderView::section {{ border-bottom: 1px solid {hairline}; padding: {small}px {round}px; }}
QCalendarWidget QTableView, QCalendarWidget QTableView:focus {{ border: 0; padding: 0; }}
QCalendarWidget QTableView::item {{ padding: 0; }}
#calendarSheet {{ border-color: {border}; border-radius: 0; }}
#noteFigure {{ padding: 0; }}
QTableView::item {{ padding: 0 {small}px; border: 0; }}
QTabWidget::pane {{ border: 0; padding-top: {round}px; }}
QTabBar {{ outline: 0; }}
QTabBar::tab {{ color: {muted}; padding: {small}px {round}px; border-bottom: 3px solid {window}; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:selected:focus {{ background: {accent}; color: {on_solid}; }}
QProgressBar {{ background: {hairline}; border: 0; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 4px; }}
QScrollBar {{ background: transparent; width: 10px; height: 10px; }}
QScrollBar::handle {{
    background: {border}; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }}
QScrollBar::handle:vertical {{ min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page {{
    background: none; width: 0; height: 0; }}
"""

_colours = LIGHT
_pixels = USUAL_PIXELS
_zoom = 1.0


class Themed:
    """A mixin for a widget whose fonts or sizes must follow the theme."""

    def restyle(self) -> None:
        raise NotImplementedError


def colours() -> Colours:
    return _colours


def zoom() -> float:
    """How much larger than usual the player has asked the text to be."""
    return _zoom


def apply(scheme: Colours, pixels: int, text_zoom: float) -> None:
    """Put a colour scheme and a size of text into use, and have every themed widget follow."""
    global _colours, _pixels, _zoom
    application = _application()
    earlier = (_colours, _pixels)
    _colours = scheme
    _pixels = pixels
    _zoom = text_zoom
    # setColorScheme does nothing on a bare X server, so the palette is spelt out.
    needs_palette = not has_palette_of(scheme)
    if needs_palette:
        application.setPalette(_palette(scheme))
    if needs_palette or (scheme, pixels) != earlier:
        application.setFont(font())
        has_started = bool(application.styleSheet())
        if has_started:
            apply_style_sheet()
            for widget in application.allWidgets():
                if isinstance(widget, Themed):
                    widget.restyle()


def apply_style_sheet() -> None:
    """Put the style sheet on. At the start, do this last: afterwards, each change of parent is slow."""
    sizes = {"small": em(0.4), "round": em(0.65), "large": em(1.3), "stepper": em(1.9)}
    slip_edge = _colours.bad.solid if _colours.outlined else _colours.bad.tint
    controls = assets.path_of("controls").as_posix()
    _application().setStyleSheet(
        _STYLE_SHEET.format(**_colours._asdict(), **sizes, controls=controls, slip_edge=slip_edge)
    )


def has_palette_of(scheme: Colours) -> bool:
    """Whether the application's palette is that scheme's, rather than one that the system has set."""
    palette = QApplication.palette()
    return (palette.window().color().name(), palette.link().color().name()) == (scheme.window, scheme.accent)


def em(count: float) -> int:
    """A length in font sizes."""
    return round(count * _pixels)


def font(scale: float = 1, *, bold: bool = False) -> QFont:
    """The font at a multiple of the usual size."""
    return font_in_pixels(em(scale), bold=bold)


def font_in_pixels(pixels: float, *, bold: bool = False) -> QFont:
    return _font(max(1, round(pixels)), bold)


def room_on_screen(widget: QWidget) -> QSize:
    """The largest that a window can be under its title bar."""
    return widget.screen().availableSize() - _WINDOW_DECORATION


def set_property(widget: QWidget, name: str, value: str) -> None:
    """Set a property that the style sheet selects by, and have the widget styled anew."""
    if (widget.property(name) or "") != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


@cache
def _font(pixels: int, bold: bool) -> QFont:
    sized = QApplication.font()
    sized.setPixelSize(pixels)
    sized.setBold(bold)
    return sized


def _palette(scheme: Colours) -> QPalette:
    palette = QPalette(QColor(scheme.card), QColor(scheme.window))
    role = QPalette.ColorRole
    for colour, roles in (
        (scheme.card, (role.Base, role.ToolTipBase)),
        (scheme.hover, (role.AlternateBase,)),
        (scheme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (scheme.plain.ink, (role.PlaceholderText,)),
        (scheme.accent, (role.Highlight, role.Accent, role.Link)),
        (scheme.on_solid, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
