"""A round's figures and what they mean."""

from PySide6.QtWidgets import QWidget

from guessgame.play import Ending
from guessgame.qt.widgets.controls import Card, Label, column, row
from guessgame.wording import review
from guessgame.wording.review import Tile


class Tiles(QWidget):
    """A row of cards, each with one large figure."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._cards = []
        layout = row(on=self, gap=8)
        for _each in range(count):
            card = Card()
            value, title = (
                Label(scale=1.45, bold=True, centred=True),
                Label(tone="muted", scale=0.9, centred=True),
            )
            column(value, title, on=card, margin=8, gap=0)
            layout.addWidget(card, 1)
            self._cards.append((card, value, title))

    def show_tiles(self, tiles: tuple[Tile, ...]) -> None:
        for (card, value, title), tile in zip(self._cards, tiles, strict=True):
            value.setText(tile.value)
            title.setText(tile.title)
            card.setAccessibleName(review.labelled(tile))


class ReviewPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tiles = Tiles(4)
        self._sentences = Label(name="review", tone="muted", scale=0.95, wrap=True, centred=True)
        column(self._tiles, self._sentences, on=self, gap=8).setStretch(1, 1)

    def show_ending(self, ending: Ending | None) -> None:
        """With no ending it empties, since screen readers can find hidden labels."""
        self._tiles.show_tiles(review.tiles(ending) if ending else (Tile("", ""),) * 4)
        self._sentences.setText("\n".join(review.sentences(ending)) if ending else "")
