"""Every sentence that a player reads passes through here, whole and with named fields."""

import re
from gettext import NullTranslations
from pathlib import PurePath

from guessgame.model.refusal import InputError, printable

_ISOLATE = "\u2068"
_END_ISOLATE = "\u2069"
_RIGHT_TO_LEFT_MARK = "\u200f"
_WIDE_STOPS = tuple("。！？")  # These bring their own space.

_catalogue = NullTranslations()
_right_to_left = False


def use(catalogue: NullTranslations, *, right_to_left: bool = False) -> None:
    global _catalogue, _right_to_left
    _catalogue = catalogue
    _right_to_left = right_to_left


def runs_right_to_left() -> bool:
    return _right_to_left


def _(template: str, /, **values: object) -> str:
    sentence = _catalogue.gettext(template)
    return _filled(sentence, template, values) if values else sentence


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The field {count} is filled in too."""
    return _filled(_catalogue.ngettext(singular, plural, count), plural, {"count": grouped(count), **values})


def isolated(text: str) -> str:
    """A number, range, code or name that keeps its own order, whichever way the words around it run."""
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if _right_to_left else text


def without_mnemonic(label: str) -> str:
    """Without the & before its Alt key. Where that letter is not in the words, it stands in brackets."""
    return re.sub("&(.)", r"\1", re.sub(r" ?\(&\w\)", "", label))


def grouped(number: int) -> str:
    if abs(number) < 10_000:
        return str(number)
    # Translators: write ten thousand, with your mark between groups of digits.
    return f"{number:,}".replace(",", _("10,000").strip("01"))


def decimal(written: str) -> str:
    # Translators: write one half, with your decimal mark.
    return written.replace(".", _("0.5").strip("05"))


def refusal(error: InputError) -> str:
    values = {
        name: refusal(each) if isinstance(each, InputError) else each for name, each in error.values.items()
    }
    return _(error.template, **values)


def paragraph(*sentences: str) -> str:
    spaced = (each if each.endswith(_WIDE_STOPS) else f"{each} " for each in sentences if each)
    return "".join(spaced).removesuffix(" ")


def sentence(statement: str) -> str:
    return _("{statement}.", statement=statement)


def clauses(*items: str) -> str:
    """Statements that each stand alone, in a row."""
    return _joined(_("{first}; {second}"), items)


def listing(*items: str) -> str:
    return _joined(_("{first}, {second}"), items)


def _joined(pair: str, items: tuple[str, ...]) -> str:
    """At once, since isolates that were nested pair by pair would soon be too deep."""
    between = pair.removeprefix("{first}").removesuffix("{second}")
    return _RIGHT_TO_LEFT_MARK * _right_to_left + between.join(map(isolated, filter(None, items)))


def _filled(sentence: str, english: str, values: dict[str, object]) -> str:
    values = {
        name: printable(str(each)) if isinstance(each, PurePath) else each for name, each in values.items()
    }
    if _right_to_left:
        # Qt pushes a line that ends in a number past the edge, so the number stays with its noun.
        sentence = _RIGHT_TO_LEFT_MARK + sentence.replace("{count} ", "{count}\xa0")
        values = {name: isolated(str(value)) for name, value in values.items()}
    try:
        return sentence.format(**values)
    except (LookupError, ValueError, AttributeError):  # A broken translation must not stop the game.
        return english.format(**values)
