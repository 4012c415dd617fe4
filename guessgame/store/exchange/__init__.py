"""Files that go in and out: Back Up, Import, Export, Hand In and a class's folder. Play loads none of it."""

from guessgame.store.exchange.classes import Class, read_class
from guessgame.store.exchange.export import Dialect, without_formula, write_sheet, writing
from guessgame.store.exchange.hand_in import HandedIn, file_stem
from guessgame.store.exchange.merging import Skipped
from guessgame.store.exchange.porter import Imported, Porter
from guessgame.store.exchange.reading import Progress, Unread

__all__ = [
    "Class",
    "Dialect",
    "HandedIn",
    "Imported",
    "Porter",
    "Progress",
    "Skipped",
    "Unread",
    "file_stem",
    "read_class",
    "without_formula",
    "write_sheet",
    "writing",
]
