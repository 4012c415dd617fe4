"""Where the files that ship with the game are."""

from pathlib import Path

APP_NAME = "guessgame"
ICON = f"{APP_NAME}.svg"


def path_of(name: str) -> Path:
    package = Path(__file__).parent
    # A wheel or an executable has them inside the package; an editable install only in the checkout.
    packed = package / "resources"
    return (packed if packed.is_dir() else package.parent / "resources" / "app") / name
