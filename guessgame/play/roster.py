"""Who the players are: everyone with stored choices or stored rounds, and their pictures."""

from collections import Counter

from guessgame.model.entry import name_key
from guessgame.play.round_in_play import Services
from guessgame.store import Settings, options

PICTURES = (
    "cat",
    "flower",
    "fish",
    "rocket",
    "rabbit",
    "sun",
    "tree",
    "heart",
    "bear",
    "boat",
    "moon",
    "butterfly",
)


class Roster:
    def __init__(self, settings: Settings, services: Services) -> None:
        self._settings = settings
        self._scores = services.scores
        self._look_up = services.saver.look_up

    def stored_names(self) -> list[str]:
        names = (*self._settings.players, *(self._look_up(self._scores.known_players) or []))
        return list({name_key(name): name for name in names}.values())

    def spelling(self, name: str) -> str | None:
        """How the player whom that name means is known, if at all."""
        with_choices = (each for each in self._settings.players if name_key(each) == name_key(name))
        return self._look_up(lambda: self._scores.spelling(name)) or next(with_choices, None)

    def picture_of(self, name: str) -> str:
        """Until one is chosen, it goes by the name."""
        chosen = self._settings.profile(name)[options.PICTURE]
        return chosen if chosen in PICTURES else PICTURES[sum(map(ord, name_key(name))) % len(PICTURES)]

    def set_picture(self, name: str, picture: str) -> None:
        self._settings.profile(name).update({options.PICTURE: picture})

    def add(self, name: str) -> None:
        """With a picture that the fewest others have."""
        taken = Counter(map(self.picture_of, self.stored_names()))
        self.set_picture(name, min(PICTURES, key=taken.__getitem__))
