"""The user's desktop menu entry, on systems that follow the freedesktop.org specifications."""

import os
import sys
from pathlib import Path

from guessgame import assets
from guessgame.view.language import _

_DESKTOP_FILE = f"{assets.APP_NAME}.desktop"
_FOLDER_OF = {
    _DESKTOP_FILE: "applications",
    assets.ICON: "icons/hicolor/scalable/apps",
    "org.guessgame.guessgame.metainfo.xml": "metainfo",
}


def add() -> str:
    for name, target in _targets().items():
        content = assets.path_of(name).read_text(encoding="utf-8")
        if name == _DESKTOP_FILE:
            content = content.replace("Exec=guessgame-gui", _exec_line(_command()))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(content, encoding="utf-8", errors="surrogateescape")
    return _("Added to your menu: {path}", path=_targets()[_DESKTOP_FILE])


def remove() -> str:
    present = [target for target in _targets().values() if target.exists()]
    for target in present:
        target.unlink()
    return _("Removed from your menu.") if present else _("There was no menu entry to remove.")


def _targets() -> dict[str, Path]:
    if sys.platform in ("win32", "darwin"):
        raise OSError(_("on this system, pin the program to the Start menu or the Dock instead"))
    home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return {name: home / folder / name for name, folder in _FOLDER_OF.items()}


def _command() -> list[str]:
    """Full paths, since a desktop's PATH seldom has a virtual environment or a downloads folder."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = Path(sys.executable).with_name("guessgame-gui")
    return [str(script)] if script.exists() else [sys.executable, "-m", "guessgame"]


def _exec_line(command: list[str]) -> str:
    # GLib looks for the program before it turns %% back into %, and hides an entry whose program is missing.
    through_shell = ["/bin/sh", "-c", 'exec "$0" "$@"'] if "%" in command[0] else []
    return f"Exec={' '.join(map(_quoted, (*through_shell, *command)))}"


def _quoted(argument: str) -> str:
    """Quoted for the Exec key, and then escaped as any string in a desktop file is."""
    for char in '\\"`$':
        argument = argument.replace(char, f"\\{char}")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%") + '"'
