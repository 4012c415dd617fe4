"""The marks on and under the tiles, in words."""

from guessgame.model.notes import Notes
from guessgame.model.position import Position
from guessgame.view import figures
from guessgame.view.language import _, paragraph
from guessgame.view.picture import Bracket, Picture


def short_help() -> str:
    return _("Drag across tiles to make a note, or hold one to cross it out.")


def pencil_help() -> str:
    return _(
        "Click two tiles for a bracket, or one tile twice to cross it out. Click a bracket to change it."
    )


def full_help() -> str:
    return _(
        "Notes: drag across tiles for a bracket. Right-click or hold a tile to cross it out. "
        "With the cursor on the tiles, use Shift and the arrows, or X."
    )


def bracket(shown: Bracket) -> str:
    tiles = figures.spoken_span(shown.run[0], shown.run[-1])
    if not shown.is_own:
        return _("Tiles {tiles} need {cost}.", tiles=tiles, cost=shown.label)
    # Translators: in place of the figure of a note that has none.
    return _("Your note on tiles {tiles}: {figure}.", tiles=tiles, figure=shown.label or _("empty"))


def drawing(run: range) -> str:
    return _("A bracket under tiles {tiles}. Type its figure.", tiles=figures.spoken_span(run[0], run[-1]))


def on_tile(picture: Picture, number: int) -> list[str]:
    """The marks on one tile, in words."""
    return [
        _("slip") if number in picture.slip_tiles else "",
        _("crossed out") if number in picture.crossed else "",
    ]


def under_tile(picture: Picture, number: int) -> str:
    return paragraph(*(bracket(each) for each in picture.brackets if number in each.run))


def all_marks(picture: Picture) -> str:
    """The slips, crosses and brackets on the tiles, in words."""
    crossed = sorted(picture.crossed)
    return paragraph(
        _("Slips from here: {tiles}.", tiles=figures.list_of_ranges(sorted(picture.slip_tiles)))
        if picture.slip_tiles
        else "",
        _("You crossed out: {tiles}.", tiles=figures.list_of_ranges(crossed)) if crossed else "",
        *map(bracket, picture.brackets),
    )


def change(before: Notes, after: Notes, position: Position) -> str:
    """What a change to the notes has done, in words."""
    if added := after.crossed(position) - before.crossed(position):
        return _("You crossed out: {tiles}.", tiles=figures.list_of_ranges(sorted(added)))
    written = (
        Bracket(run, figure, is_own=True) for run, figure in after.brackets if before.figure_of(run) != figure
    )
    return paragraph(*map(bracket, written)) or _("Rubbed out.")
