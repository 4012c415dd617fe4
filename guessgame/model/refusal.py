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


def quote(text: str) -> str:
    """Typed text, made short and safe to show in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:20])
    return f'"{shown}..."' if len(text) > 20 else f'"{shown}"'
