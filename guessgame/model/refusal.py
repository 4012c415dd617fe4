"""What the game refuses, in words that can be translated later."""

_LONGEST_QUOTE = 20


def N_(template: str) -> str:
    """Mark English text for the translators. It is looked up only where it is shown."""
    return template


class InputError(ValueError):
    """Something that the game refuses. str() of it names the cause, in English."""

    def __init__(self, template: str = "", /, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        self.template = template
        self.values = values


def printable(text: str) -> str:
    """The text with "?" for all that cannot be printed, such as a line break or a terminal's escape code."""
    return "".join(char if char.isprintable() else "?" for char in text)


def quote(text: str) -> str:
    """Typed text, made short and safe to show in a message."""
    if len(text) > _LONGEST_QUOTE:
        return f'"{printable(text[:_LONGEST_QUOTE])}..."'
    return f'"{printable(text)}"'
