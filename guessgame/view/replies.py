"""Words that a player types, in English or in their own language."""

import unicodedata

from guessgame.model.refusal import N_
from guessgame.view.language import _

_WORDS = (
    # Translators: words that a player types. Give every usual spelling, with commas between, the best first.
    N_("yes, y"),
    # Translators: typed, as "yes, y" is. No spelling may also be one for another of these words.
    N_("no, n"),
    # Translators: typed to get a hint.
    N_("hint"),
    # Translators: typed to leave the game.
    N_("quit, exit"),
    # Translators: typed to go on with an unfinished round.
    N_("resume"),
    # Translators: typed to take an answer back.
    N_("undo, u"),
    # Translators: typed to take a slip back.
    N_("back"),
    # Translators: typed to see the right guess.
    N_("show"),
    # Translators: typed to read the idea of a puzzle.
    N_("idea"),
)


def tidy(text: str) -> str:
    """A typed word without its case, width, accents, padding or byte order mark."""
    letters = (char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return unicodedata.normalize("NFC", "".join(letters)).replace("\ufeff", "").strip().casefold()


def meaning(text: str) -> str:
    """The first English spelling of the word that was typed, or else the tidied text.

    English is always accepted, and wins over a translation that is spelt the same.
    """
    typed = tidy(text)
    in_english = [(english, english) for english in _WORDS]
    translated = [(_(english), english) for english in _WORDS]
    for spellings, english in in_english + translated:
        if typed in map(tidy, spellings.split(",")):
            return english.split(",")[0]
    return typed
