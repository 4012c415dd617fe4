"""Every sentence that a player reads passes through here, whole and with named fields."""

from functools import reduce
from gettext import NullTranslations

from guessgame.model.refusal import InputError

_catalogue = NullTranslations()


def _(template: str, /, **values: object) -> str:
    sentence = _catalogue.gettext(template)
    return sentence.format(**values) if values else sentence


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The field {count} is filled in too."""
    return _catalogue.ngettext(singular, plural, count).format(count=grouped(count), **values)


def grouped(number: int) -> str:
    return f"{number:,}" if abs(number) >= 10_000 else str(number)


def refusal(error: InputError) -> str:
    return _(error.template, **error.values)


def paragraph(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def clauses(*items: str) -> str:
    """Statements that each stand alone, in a row."""
    return reduce(
        lambda first, second: _("{first}; {second}", first=first, second=second), filter(None, items)
    )


def listing(*items: str) -> str:
    return reduce(
        lambda first, second: _("{first}, {second}", first=first, second=second), filter(None, items)
    )


def sentence(statement: str) -> str:
    return _("{statement}.", statement=statement)
