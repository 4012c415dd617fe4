"""Each choice that belongs to the computer, declared once: its key in the settings file, and its default."""

from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Option(Generic[T]):
    """One choice. If it has a list of choices, no other value is taken."""

    def __init__(self, key: str, default: T, choices: tuple[T, ...] = ()) -> None:
        self.key = key
        self.default = default
        self.choices = choices

    def checked(self, value: object) -> T:
        """The value if it is a proper one, and else the default."""
        kind = type(self.default)
        if isinstance(value, kind) and type(value) is kind and (not self.choices or value in self.choices):
            return value
        return self.default


PLAYER = Option("player", "")  # The uid of whoever played last.
NAME = Option("name", "")  # Their name, until a game has read it from an earlier release's settings.
LANGUAGE = Option("language", "")  # Empty for the system's.
THEME = Option("theme", "system", choices=("system", "light", "dark"))
# The first forces high contrast on, and the second off. With neither, the desktop decides.
HIGH_CONTRAST = Option("high_contrast", False)
USUAL_CONTRAST = Option("usual_contrast", False)
TEXT_SIZE = Option("text_size", 0)
GEOMETRY = Option("geometry", "")
ANIMATIONS = Option("animations", True)
SOUND = Option("sound", "children", choices=("off", "children", "all"))
VOICE = Option("voice", True)
# As store/matches.py writes them.
MATCH = Option[dict[str, Any]]("match", {})
SEATING = Option[dict[str, Any]]("seating", {})
