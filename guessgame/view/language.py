"""Every sentence that a player reads passes through here, whole and with named fields."""

import re
from gettext import NullTranslations
from pathlib import PurePath

from guessgame.model.refusal import InputError, printable

_ISOLATE = "\u2068"
_END_ISOLATE = "\u2069"
_RIGHT_TO_LEFT_MARK = "\u200f"
_WIDE_STOPS = tuple("。！？")  # These need no space after them.

_catalogue = NullTranslations()
_right_to_left = False


def use(catalogue: NullTranslations, *, right_to_left: bool = False) -> None:
    global _catalogue, _right_to_left
    _catalogue = catalogue
    _right_to_left = right_to_left


def runs_right_to_left() -> bool:
    return _right_to_left


def _(template: str, /, **values: object) -> str:
    """Translate a sentence, and fill in its fields."""
    translated = _catalogue.gettext(template)
    return _filled(translated, template, values) if values else translated


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a sentence in the plural form that suits the count, and fill in its fields and {count}."""
    return _filled(_catalogue.ngettext(singular, plural, count), plural, {"count": grouped(count), **values})


def isolated(text: str) -> str:
    """Wrap a number, code or name so that it keeps its order, whichever way the words around it run."""
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if _right_to_left else text


def without_mnemonic(label: str) -> str:
    """A label without the mark of its Alt key, which is "&File", or in some languages "ファイル(&F)"."""
    return re.sub("&(.)", r"\1", re.sub(r" ?\(&\w\)", "", label))


def grouped(number: int) -> str:
    """A number with its digits in groups of three, from five digits on."""
    if abs(number) < 10_000:
        return str(number)
    # Translators: write ten thousand, with your mark between groups of digits.
    thousands_mark = _("10,000").strip("01")
    return f"{number:,}".replace(",", thousands_mark)


def decimal(written: str) -> str:
    """A written number with the language's decimal mark in the place of its point."""
    # Translators: write one half, with your decimal mark.
    decimal_mark = _("0.5").strip("05")
    return written.replace(".", decimal_mark)


def refusal(error: InputError) -> str:
    """An InputError in the player's language, with any errors that it quotes."""
    values = {
        name: refusal(each) if isinstance(each, InputError) else each for name, each in error.values.items()
    }
    return _(error.template, **values)


def paragraph(*sentences: str) -> str:
    """Join sentences with spaces. Empty ones are left out."""
    spaced = (each if each.endswith(_WIDE_STOPS) else f"{each} " for each in sentences if each)
    return "".join(spaced).removesuffix(" ")


def sentence(statement: str) -> str:
    """End a statement with the language's full stop."""
    return _("{statement}.", statement=statement)


def clauses(*items: str) -> str:
    """Join statements with semicolons. Empty ones are left out."""
    return _joined(_("{first}; {second}"), items)


def listing(*items: str) -> str:
    """Join items with commas. Empty ones are left out."""
    return _joined(_("{first}, {second}"), items)


def _joined(template_for_two: str, items: tuple[str, ...]) -> str:
    """Join all the items in one pass. Pair by pair, their direction marks would soon be nested too deep."""
    between = template_for_two.removeprefix("{first}").removesuffix("{second}")
    joined = between.join(isolated(item) for item in items if item)
    return _RIGHT_TO_LEFT_MARK + joined if _right_to_left else joined


def _filled(translated: str, english: str, values: dict[str, object]) -> str:
    values = {
        name: printable(str(each)) if isinstance(each, PurePath) else each for name, each in values.items()
    }
    if _right_to_left:
        # Qt pushes a line that ends in a number past the edge, so the number stays with its noun.
        translated = _RIGHT_TO_LEFT_MARK + translated.replace("{count} ", "{count}\xa0")
        values = {name: isolated(str(value)) for name, value in values.items()}
    try:
        return translated.format(**values)
    except (LookupError, ValueError, AttributeError):  # A broken translation must not stop the game.
        return english.format(**values)
