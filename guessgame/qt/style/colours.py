"""The colour schemes. Text has a contrast of 4.5:1 or more on its surface, and a border 3:1."""

from typing import NamedTuple


class Hue(NamedTuple):
    """One meaning's colours: a pale surface, the ink that goes on it, and a solid one for what stands out."""

    tint: str
    ink: str
    solid: str


class Colours(NamedTuple):
    """One colour scheme."""

    window: str
    card: str
    tile: str  # A number that is still possible: the brightest thing on the screen.
    on_tile: str
    hover: str
    border: str
    hairline: str  # For what only decorates.
    text: str
    muted: str
    accent: str
    accent_hover: str
    on_solid: str
    higher: Hue
    lower: Hue
    good: Hue
    plain: Hue
    bad: Hue
    gold: Hue
    outlined: bool = False  # Whether even pale surfaces get a border.


LIGHT = Colours(
    window="#f1f3f7",
    card="#f9fafc",
    tile="#ffffff",
    on_tile="#1b2430",
    hover="#e6eefc",
    border="#788395",
    hairline="#d6dce5",
    text="#1b2430",
    muted="#525c6b",
    accent="#1f5fd6",
    accent_hover="#194fb4",
    on_solid="#ffffff",
    higher=Hue("#fbe8cb", "#8f4a06", "#b45309"),
    lower=Hue("#c9e3ee", "#0b5b73", "#0b6a86"),
    good=Hue("#d9f2e2", "#11683a", "#11763f"),
    plain=Hue("#e2e5eb", "#565f6d", "#4a5463"),
    bad=Hue("#fbdedb", "#a5231a", "#bb281e"),
    gold=Hue("#fcefc7", "#7d5300", "#f2b724"),
)
DARK = Colours(
    window="#1b1e24",
    card="#2b303a",
    tile="#e6eaf3",
    on_tile="#141a24",
    hover="#363e4d",
    border="#7f899a",
    hairline="#3e4551",
    text="#eef1f5",
    muted="#b0b8c4",
    accent="#80b0ff",
    accent_hover="#a1c4ff",
    on_solid="#10192a",
    higher=Hue("#39303a", "#ffb866", "#ffa53d"),
    lower=Hue("#14282f", "#6aaec2", "#54aac4"),
    good=Hue("#1c382a", "#62d494", "#62d494"),
    plain=Hue("#252930", "#a2abb9", "#b0b8c4"),
    bad=Hue("#452221", "#ffa39b", "#ff8a80"),
    gold=Hue("#3a3115", "#6b4a00", "#f2b724"),
)
HIGH_CONTRAST_LIGHT = Colours(
    window="#ffffff",
    card="#ffffff",
    tile="#ffffff",
    on_tile="#000000",
    hover="#dce8ff",
    border="#000000",
    hairline="#767676",
    text="#000000",
    muted="#000000",
    accent="#0033b3",
    accent_hover="#00227a",
    on_solid="#ffffff",
    higher=Hue("#ffdfa8", "#5c2a00", "#7a3500"),
    lower=Hue("#a9d8ec", "#003445", "#00475e"),
    good=Hue("#c9f2d7", "#00471e", "#005725"),
    plain=Hue("#d4d4d4", "#262626", "#262626"),
    bad=Hue("#ffd6d2", "#750c05", "#8f0f06"),
    gold=Hue("#ffefb8", "#3d2800", "#ffcc33"),
    outlined=True,
)
HIGH_CONTRAST_DARK = Colours(
    window="#000000",
    card="#000000",
    tile="#ffffff",
    on_tile="#000000",
    hover="#1d2a44",
    border="#ffffff",
    hairline="#949494",
    text="#ffffff",
    muted="#ffffff",
    accent="#ffff5c",
    accent_hover="#ffffb0",
    on_solid="#000000",
    higher=Hue("#4d2c00", "#ffd08a", "#ffbd59"),
    lower=Hue("#002a3a", "#9be4ff", "#6fdcff"),
    good=Hue("#003a19", "#8affb8", "#6bff9f"),
    plain=Hue("#2b2b2b", "#d9d9d9", "#d9d9d9"),
    bad=Hue("#4d0f0b", "#ffb8b2", "#ffa39b"),
    gold=Hue("#3d3000", "#6b4a00", "#ffcc33"),
    outlined=True,
)


# For the towers of blocks and the stars of a win. They only decorate, and show on light and dark alike.
RAINBOW = (
    *("#e5484d", "#f07f23", "#e0b000", "#46a758", "#2aa5c4"),
    *("#4c6fe3", "#8a56d9", "#db53a5", "#8593a8", "#1fae8c"),
)
