"""The two colour schemes. Every text colour has a contrast of 4.5:1 or more on every surface."""

from typing import NamedTuple


class Colours(NamedTuple):
    window: str
    card: str
    hover: str
    border: str
    track: str
    text: str
    muted: str
    good: str
    warning: str
    accent: str
    accent_hover: str
    on_accent: str


LIGHT = Colours(
    window="#f4f6f9",
    card="#ffffff",
    hover="#e9effa",
    border="#d3d9e2",
    track="#e0e4eb",
    text="#1b2430",
    muted="#555f6e",
    good="#11703e",
    warning="#a33f0a",
    accent="#1f5fd6",
    accent_hover="#194fb4",
    on_accent="#ffffff",
)
DARK = Colours(
    window="#1d2026",
    card="#282c34",
    hover="#333945",
    border="#424855",
    track="#3b414c",
    text="#eef1f5",
    muted="#abb3bf",
    good="#62d494",
    warning="#ffb86b",
    accent="#80b0ff",
    accent_hover="#a1c4ff",
    on_accent="#10192a",
)
