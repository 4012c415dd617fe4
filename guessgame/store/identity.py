"""Finding which player here is the player of another file.

Copying a data folder gives two people one uid, so the name has to agree too.
"""

from collections.abc import Iterator

from guessgame.model.entry import name_key
from guessgame.model.stable_hash import stable_hash
from guessgame.store import players, rounds
from guessgame.store.players import LOST_NAME, SERIAL, Player
from guessgame.store.schema import Connection

_UID_VALUES = 2**64


def with_same_identity(db: Connection, other: Connection, theirs: Player) -> list[Player]:
    """The players here who have the uid of the other file's player, or share a round with them.

    The closest comes first: one who was kept apart before, and then whoever shares the latest round.
    """
    query = "SELECT uid FROM rounds WHERE player_uid = ? ORDER BY start_micros DESC"
    sharing = (rounds.owner(db, uid) for (uid,) in other.execute(query, (theirs.uid,)))
    kept_apart = []
    for uid in _derived_uids(theirs):
        if not players.get(db, uid):
            break
        kept_apart.append(uid)
    uids = dict.fromkeys((*kept_apart, *filter(None, sharing), theirs.uid))
    return [player for uid in uids if (player := players.get(db, uid))]


def certain_match(theirs: Player, candidates: list[Player]) -> Player | None:
    """Of the players with the same identity, the one whose name agrees too."""
    agreeing = [ours for ours in candidates if _names_agree(ours.name, theirs.name)]
    if not agreeing:  # A lost name agrees with any.
        agreeing = [ours for ours in candidates if is_lost_name(ours.name) or is_lost_name(theirs.name)]
    # "Sam" and "Sam (2)" may both share rounds with them, and then the uid tells which they are.
    with_their_uid = [ours for ours in agreeing if ours.uid == theirs.uid]
    return next(iter(with_their_uid or agreeing), None)


def uid_for_separate_player(db: Connection, theirs: Player) -> str:
    """The uid for a player who is kept apart. The next import of theirs works it out again."""
    return next(uid for uid in _derived_uids(theirs) if not players.get(db, uid))


def is_lost_name(name: str) -> bool:
    """Whether a rescue gave the name, as it does to a player whose own could not be read."""
    return SERIAL.sub("", name) == LOST_NAME and players.account_name() != LOST_NAME


def _names_agree(one: str, other: str) -> bool:
    return name_key(one) == name_key(other) or _is_numbered_from(one, other) or _is_numbered_from(other, one)


def _is_numbered_from(name: str, original: str) -> bool:
    """Whether a name is the original with a number added, as "Sam (2)" is of "Sam"."""
    serial = SERIAL.search(name)
    return serial is not None and name_key(name) == name_key(players.numbered(original, int(serial[1])))


def _derived_uids(theirs: Player) -> Iterator[str]:
    """An endless series of uids that follow from a player's uid and name.

    The first is nearly always enough. The next is needed if the player who got the first has been renamed.
    """
    uid = theirs.uid
    while True:
        uid = f"{stable_hash(f'{uid} {name_key(theirs.name)}') % _UID_VALUES:016x}"
        yield uid
