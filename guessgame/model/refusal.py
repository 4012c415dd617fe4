"""What the game refuses, in words that can be translated later."""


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
    """A file's name or typed text may hold anything, even a line break or a terminal's escape code."""
    return "".join(char if char.isprintable() else "?" for char in text)


def quote(text: str) -> str:
    """Typed text, made short and safe to show in a message."""
    return f'"{printable(text[:20])}..."' if len(text) > 20 else f'"{printable(text)}"'
