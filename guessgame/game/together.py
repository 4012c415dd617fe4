"""Hide and Seek around its rules: choosing seats and levels, and keeping the match over a restart."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from guessgame.model.levels import LEVELS, Level
from guessgame.model.match import SEATS
from guessgame.store import matches, options
from guessgame.store.database import Store
from guessgame.store.matches import GUEST, SeatedMatch, Seating
from guessgame.store.players import PICTURES, Player
from guessgame.store.settings import Settings

_CHILDS_LEVEL = LEVELS["twenty"]
_READERS_LEVEL = LEVELS["easy"]


class Seat(NamedTuple):
    """How one of the two players of a match is shown."""

    name: str  # Empty for a guest.
    picture: str
    is_child: bool = False


class Lineup(NamedTuple):
    """What the first page of Together offers."""

    players: tuple[Player, ...]  # Who can take a seat, beginning with the one who is playing.
    last_seating: Seating | None = None
    open_match_seating: Seating | None = None  # Of the match that can go on.

    @property
    def first_choice(self) -> Seating:
        """The seats of the match or of the last one, or else the one who is playing and the next player."""
        for seating in (self.open_match_seating, self.last_seating):
            if seating and are_all_here(seating.uids, self.players):
                return seating
        first, second, *_others = (*(player.uid for player in self.players), GUEST, GUEST)
        return Seating((first, second), (self._level_for(first), self._level_for(second)))

    def differs_from(self, earlier: "Lineup") -> bool:
        """Whether there are other players, or another match, than before."""
        uids, earlier_uids = ([player.uid for player in each.players] for each in (self, earlier))
        return uids != earlier_uids or self.first_choice != earlier.first_choice

    def with_player(self, seating: Seating, seat: int, uid: str) -> Seating:
        """Put a player in a seat, on their usual level. If they had the other seat, a guest takes it."""
        uids, levels = [*seating.uids], [*seating.levels]
        if uid != GUEST and uids[1 - seat] == uid:
            uids[1 - seat], levels[1 - seat] = GUEST, _READERS_LEVEL
        uids[seat], levels[seat] = uid, self._level_for(uid)
        return Seating((uids[0], uids[1]), (levels[0], levels[1]))

    def _level_for(self, uid: str) -> Level:
        """The level that they had last time, or else one that suits a child or a reader."""
        if self.last_seating and uid != GUEST and uid in self.last_seating.uids:
            return self.last_seating.levels[self.last_seating.uids.index(uid)]
        is_child = any(player.uid == uid and player.child for player in self.players)
        return _CHILDS_LEVEL if is_child else _READERS_LEVEL


def with_level(seating: Seating, seat: int, level: Level) -> Seating:
    """The seating, with that seat seeking on that level."""
    first, second = (level if each == seat else seating.levels[each] for each in SEATS)
    return seating._replace(levels=(first, second))


def are_all_here(uids: Sequence[str], players: Sequence[Player]) -> bool:
    """Whether each uid is a guest's, or that of one of the players."""
    return set(uids) <= {GUEST, *(player.uid for player in players)}


def seats_of(uids: Sequence[str], players: Sequence[Player]) -> tuple[Seat, Seat]:
    """The two seats of a match. A child knows a seat by its picture, so each gets a different one."""
    by_uid = {player.uid: Seat(player.name, player.picture, player.child) for player in players}
    first, second = (by_uid.get(uid, Seat("", "")) for uid in uids)
    if not first.picture:
        first = first._replace(picture=_spare_picture(players, second.picture))
    if second.picture in ("", first.picture):
        second = second._replace(picture=_spare_picture(players, first.picture))
    return first, second


def _spare_picture(players: Sequence[Player], taken: str) -> str:
    """A picture that differs from the one that is taken, and that as few players as possible use."""
    owners = Counter(player.picture for player in players)
    return min((picture for picture in PICTURES if picture != taken), key=lambda picture: owners[picture])


class MatchKeeper:
    """This program's match, which it keeps in the settings file whenever it can.

    It writes only over the match that it last saw there, so it never undoes another window's moves.
    """

    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store
        self._last_seen = settings[options.MATCH]
        self.seated_match = matches.match_from_json(self._last_seen)
        self.last_seating = matches.seating_from_json(settings[options.SEATING])
        self._is_saved = True

    @property
    def would_be_lost(self) -> bool:
        """Whether quitting now would lose a match that has been begun and not won."""
        match = self.seated_match.match if self.seated_match else None
        return bool(match and match.searches and not match.winners and not self._is_saved)

    def catch_up(self) -> None:
        """Take over what other programs, a merge or a removal have done, unless that would lose moves."""
        on_disk = self._settings.on_disk(options.MATCH)
        if on_disk != self._last_seen and not self.would_be_lost:
            self._last_seen = on_disk
            self.seated_match = matches.match_from_json(on_disk)
            self._is_saved = True
        self.last_seating = (
            matches.seating_from_json(self._settings.on_disk(options.SEATING)) or self.last_seating
        )

    def let_go(self) -> None:
        """Forget the moves that could not be saved. What the settings file has stays there."""
        self.seated_match = None

    def keep(self, seated_match: SeatedMatch | None) -> None:
        """Make that the match and write it to the settings. None ends the match."""
        self.seated_match = seated_match
        if seated_match and seated_match.seating != self.last_seating:
            self.last_seating = seated_match.seating
            if not self._store.save_error:
                self._settings[options.SEATING] = matches.seating_to_json(seated_match.seating)
        written = matches.match_to_json(seated_match) if seated_match else {}
        if written != self._last_seen:
            can_write = not self._store.save_error
            self._is_saved = can_write and self._settings.replace(options.MATCH, self._last_seen, written)
            if self._is_saved:
                self._last_seen = written
