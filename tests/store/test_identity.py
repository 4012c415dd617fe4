"""Who a file's players are here, when data folders have been copied and players renamed."""

import json
import re
import shutil
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guessgame import LEVELS, InputError
from guessgame.model.requests import ForCode, ForLevel, ForPuzzle
from guessgame.store import players
from guessgame.store.importing import Decision, TwoNames
from guessgame.store.players import account_name
from guessgame.store.records import continues
from guessgame.view import files
from tests.store.test_backups import CODE, PRICES, back_up
from tests.support import (
    Dice,
    Ledger,
    command,
    contents,
    export_to,
    game_in,
    guesses_of,
    import_into,
    names_in,
    remove,
    rename,
    store_round,
    stored,
    tamper,
)


def never_asked(names):
    raise AssertionError(f"It asked about {names}.")


def owners_in(folder):
    return [record.player for record in stored(folder)]


def ann_here_and_bob_there(here, there, first_moves=(42,)):
    """One round under the account's name is carried over, and then each names the player. Bob plays on."""
    store_round(here, *first_moves, name=account_name())
    import_into(there, here)
    rename(game_in(here), "Ann")
    rename(game_in(there), "Bob")
    store_round(there, 10, 42, name="Bob", level="hard")
    return back_up(there, there.with_suffix(".sqlite3"))


def test_the_terminal_keeps_them_apart_and_every_later_swap_finds_them_again(folder, tmp_path):
    there = tmp_path / "there"
    said = command("import", ann_here_and_bob_there(folder, there)).stdout
    assert "Bob in the file and Ann here began as one player, and are kept apart" in said
    assert owners_in(folder) == ["Ann", "Bob"]
    assert len({player.picture for player in Ledger(folder).profiles()}) == 2
    store_round(folder, 20, 42, name="Ann")
    store_round(there, 30, 42, name="Bob")
    for into, source in ((folder, there), (there, folder), (folder, there)):
        import_into(into, source, decide=never_asked)
    assert owners_in(folder) == ["Ann", "Bob", "Ann", "Bob"]
    assert owners_in(there) == ["Bob", "Bob", "Ann", "Bob"]


def test_same_person_joins_them_under_the_name_here(folder, tmp_path):
    said = command("import", "--same-person", ann_here_and_bob_there(folder, tmp_path / "there")).stdout
    assert "Bob is called Ann here." in said
    assert owners_in(folder) == ["Ann", "Ann"]


def test_a_file_that_brings_nothing_new_asks_nothing_and_adds_nobody(folder, tmp_path):
    game = store_round(folder, 50, name="Ann")
    path = back_up(folder, tmp_path / "stick")
    game.guess("42")
    rename(game, "Anna")
    before = contents(folder)
    assert import_into(folder, path, decide=never_asked).present == {"Anna": 1}
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("decision", "guesses"), [(Decision.TWO_PEOPLE, [50]), (Decision.ONE_PERSON_NAMED_AS_HERE, [50, 42])]
)
def test_a_shared_round_goes_further_only_between_players_who_are_joined(folder, tmp_path, decision, guesses):
    ann_here_and_bob_there(folder, tmp_path / "there", first_moves=[50])
    bob = game_in(tmp_path / "there")
    bob.begin(ForLevel(LEVELS["easy"]))
    bob.guess("42")
    for _ in range(2):
        report = files.imported(import_into(folder, tmp_path / "there", decide=lambda _names: decision))
        assert guesses_of(stored(folder)[0]) == guesses
        assert ("somebody else went on" in report[-1]) == (decision is Decision.TWO_PEOPLE)


@pytest.mark.parametrize(
    ("here", "there"), [("Sam", "sam (2)"), ("Sam (3)", "Sam"), ("x" * 36 + " (2)", "x" * 40)]
)
def test_a_numbered_name_agrees_with_its_original(folder, tmp_path, here, there):
    store_round(folder, 42, name=here)
    rename(store_round(shutil.copytree(folder, tmp_path / "there"), 42, name=here), there)
    import_into(folder, tmp_path / "there", decide=never_asked)
    assert owners_in(folder) == [here, here]


def test_a_player_whose_name_a_rescue_lost_is_found_and_gets_it_back(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(players, "account_name", lambda: "family")
    store_round(folder, 42, name="Ann")
    store_round(shutil.copytree(folder, tmp_path / "there"), 42, name="Ann")
    tamper(folder, "UPDATE players SET name = x'ff'")
    assert names_in(game_in(folder)) == ["Player"]
    import_into(folder, tmp_path / "there", decide=never_asked)
    assert owners_in(folder) == ["Ann", "Ann"]


def test_the_work_of_importing_players_grows_only_with_their_number(tmp_path, monkeypatch):
    store_round(tmp_path / "one", 42)
    export_to(tmp_path / "one", path := tmp_path / "out.json")
    (entry,) = json.loads(path.read_bytes())
    read, from_row = [], players.from_row
    monkeypatch.setattr(players, "from_row", lambda row: read.append(row) or from_row(row))

    def players_read(count):
        own = ({"uid": f"r{at}", "player_uid": f"p{at}", "player": f"Pupil {at}"} for at in range(count))
        path.write_text(json.dumps([entry | each for each in own]))
        read.clear()
        assert import_into(tmp_path / str(count), path).added == count
        return len(read)

    assert players_read(80) <= 2 * players_read(40)


def stem(name):
    return re.sub(r" \(\d+\)$", "", name).casefold()


class Computers:
    """Three data folders, and the files that are carried between them."""

    NAMES = ("Sam", "sam", "Sam (2)", "Kit", "Ann")
    REQUESTS = (
        ForLevel(LEVELS["quick"]),
        ForLevel(LEVELS["hard"]),
        ForCode(CODE),
        ForPuzzle("halves-2"),
        PRICES,
    )

    def __init__(self, root, dice):
        self.root, self.dice = root, dice
        self.homes = [root / each for each in "abc"]
        self.carried = []  # Each file, with the rounds that it holds.

    def take_a_step(self, step):
        self.home = self.dice.choice(self.homes)
        known = [player.name for player in Ledger(self.home).profiles()]
        name = self.dice.choice([*known, self.dice.choice(self.NAMES)])
        self.game = game_in(self.home, Dice(self.dice.randint(1, 9)), player=name)
        self.before = self.rounds()
        self.owners = {uid: record.player_uid for uid, record in self.before.items()}
        self.path = self.root / f"file-{step}"
        deeds = [self.play, self.bring_in] * 5 + [self.rename, self.clone, self.back_up] * 2
        self.dice.choice([*deeds, self.export, self.remove, self.clear])()
        after = self.rounds()
        assert {uid: after[uid].player_uid for uid in self.owners} == self.owners
        assert all(continues(after[uid].round, self.before[uid].round) for uid in self.owners)

    def rounds(self):
        return {record.uid: record for record in stored(self.home)}

    def play(self):
        self.game.begin(self.dice.choice(self.REQUESTS))
        for _ in range(self.dice.randint(1, 3)):
            with suppress(InputError):
                self.game.guess(str(self.dice.choice(self.game.snapshot().position.possible)))

    def rename(self):
        earlier = self.game.player.uid
        rename(self.game, self.dice.choice(self.NAMES))
        self.owners |= {uid: self.game.player.uid for uid, owner in self.owners.items() if owner == earlier}

    def clone(self):
        """The folder is copied over another computer's. There its player gets a new name, and plays on."""
        self.home = self.dice.choice([home for home in self.homes if home != self.home])
        shutil.rmtree(self.home, ignore_errors=True)
        shutil.copytree(self.game.store.folder, self.home)
        self.game = game_in(self.home, Dice(3))
        self.rename()
        self.play()
        self.back_up()

    def remove(self):
        going = {uid: each for uid, each in self.before.items() if each.player_uid == self.game.player.uid}
        self.carried.append((remove(self.home, self.game.player.name).rename(self.path), going))
        self.owners = {uid: owner for uid, owner in self.owners.items() if uid not in going}
        assert self.rounds().keys() == self.owners.keys()

    def clear(self):
        self.carried.append((remove(self.home).rename(self.path), self.before))
        self.owners = {}
        assert self.rounds() == {}

    def back_up(self):
        self.carried.append((back_up(self.home, self.path), self.rounds()))

    def export(self):
        export_to(self.home, self.path)
        self.carried.append((self.path, self.before))

    def bring_in(self):
        """Import a file. Of a removal's, that is Undo."""
        if not self.carried:
            return
        path, source = self.dice.choice(self.carried)
        names_here = {player.uid: player.name for player in Ledger(self.home).profiles()}
        agreed = set()

        def decide(names):
            decision = self.dice.choice(list(Decision))
            if decision is not Decision.TWO_PEOPLE:
                agreed.add(names)
            return decision

        assert import_into(self.home, path, decide=decide).refused == []
        after = self.rounds()
        assert source.keys() <= after.keys()
        for uid, theirs in source.items():
            if uid in self.before and after[uid].round == self.before[uid].round:
                continue
            # The round has arrived or gone further, so its two players count as one.
            name_here = names_here.get(after[uid].player_uid, after[uid].player)
            assert stem(name_here) == stem(theirs.player) or TwoNames(theirs.player, name_here) in agreed
        again = import_into(self.home, path)
        assert again.added == 0


@settings(max_examples=25)
@given(st.integers(0, 2**32))
def test_no_round_ever_changes_hands_or_vanishes_unasked(tmp_path_factory, seed):
    computers = Computers(tmp_path_factory.mktemp("computers"), Random(seed))
    for step in range(30):
        computers.take_a_step(step)
