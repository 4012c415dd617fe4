import io
import json
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from datetime import date
from itertools import permutations
from random import Random

import pytest

from guessgame import LEVELS, InputError, Rules
from guessgame.model.levels import custom_level
from guessgame.model.requests import ForCode, ForDay, ForLevel, ForPuzzle
from guessgame.store import loading
from guessgame.store.database import Store
from guessgame.store.export import export
from tests.support import (
    Calendar,
    Ledger,
    code_for,
    command,
    contents,
    export_to,
    exported,
    fill,
    game_in,
    import_into,
    store_round,
    stored,
    tamper,
)

CODES = [code_for("easy", 42), code_for("one-lie", 7, 9)]
REQUESTS = [
    *(ForLevel(level, afresh=True) for level in (*LEVELS.values(), custom_level(Rules(-20, 20, 4)))),
    *(ForCode(code) for code in CODES * 3),
    *(ForPuzzle(key, afresh=True) for key in ("eggs-2", "echo-3", "liar-2", "halves-1")),
    *[ForDay(date(2026, 12, 21), afresh=True)] * 4,
]


def history(folder, seed):
    """Rounds of every kind, ended in every way, in no order of time."""
    dice = Random(seed)
    for _ in range(25):
        second = f"2026-12-{dice.randint(22, 25)}T10:00:0{dice.randint(0, 1)}"
        moment = f"{second}.{dice.randrange(10**6):06}+0{dice.randint(0, 2)}:00"
        game = game_in(
            folder, dice, now=Calendar(moment), player=dice.choice(["Ann", "ann", "Zoë", "李明"]) + str(seed)
        )
        game.begin(dice.choice(REQUESTS))
        for _ in range(dice.choice([1, 2, 99, 99, 99])):
            with suppress(InputError):
                game.hint() if dice.random() < 0.2 else game.guess(
                    str(dice.choice(game.snapshot().position.possible))
                )
        if dice.random() < 0.5:
            game.give_up()
    return folder


def export_of(folder):
    export_to(folder, folder / "out.json")
    return folder / "out.json"


def ended(folder):
    return [record for record in stored(folder) if record.round.over]


def tables(folder):
    scores = Ledger(folder, lambda: date(2026, 12, 25))
    by_level = [
        (
            scores.high_scores(key),
            scores.skill_board(key),
            scores.history(key),
            [scores.statistics(key, player.name) for player in scores.players_on(key)],
        )
        for key in scores.rulesets()
    ]
    return (
        by_level,
        [scores.standings(item) for item in map(ForCode, scores.played_codes())],
        scores.solvers(),
        [profile.name for profile in scores.profiles()],
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "carry",
    [export_of, lambda folder: folder / "scores.sqlite3", lambda folder: folder.parent],
    ids=["json", "sqlite", "folder"],
)
def test_ended_rounds_survive_the_trip_whole_and_a_second_import_changes_nothing(
    folder, tmp_path, seed, carry
):
    source = history(tmp_path / "class" / "pupil", seed)
    path = carry(source)
    untouched, outcome = contents(source), import_into(folder, path)
    assert ended(folder) == ended(source) != []
    assert outcome.added + len(outcome.skipped) == len(stored(source))
    assert outcome.present == {}
    assert outcome.refused == []
    before = contents(folder)
    again = import_into(folder, path)
    assert again.added == 0
    assert again.present.total() == outcome.added
    assert contents(folder) == before
    assert contents(source) == untouched


def test_the_order_of_imports_changes_no_table_or_streak(tmp_path):
    files = [export_of(history(tmp_path / str(seed), seed)) for seed in (4, 5, 6)]
    seen = []
    for serial, order in enumerate(permutations(files)):
        for file in order:
            import_into(tmp_path / f"merged-{serial}", file)
        seen.append(tables(tmp_path / f"merged-{serial}"))
    assert all(each == seen[0] for each in seen)
    assert len(seen[0][-1]) == 9


def test_an_open_round_that_is_imported_waits_behind_the_one_here(folder, tmp_path):
    store_round(folder, 42)
    other = shutil.copytree(folder, tmp_path / "other")
    store_round(folder, 50)
    store_round(other, 10, 20, 30)
    assert import_into(folder, other).added == 1
    game = game_in(folder)
    for attempts in (1, 3):
        game.begin(ForLevel())
        assert game.snapshot().position.attempts == attempts
        game.guess("42")


@pytest.fixture
def sample(tmp_path):
    store_round(tmp_path / "source", 50, "hint", 42, name="Zoë")
    store_round(tmp_path / "source", 10, 42, name="Bob")
    return export_of(tmp_path / "source")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("indent", [None, "\t"])
def test_an_export_saved_again_by_an_editor(folder, sample, encoding, indent):
    text = json.dumps(json.loads(sample.read_bytes()), indent=indent, ensure_ascii=False, sort_keys=True)
    sample.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    import_into(folder, sample)
    assert stored(folder) == stored(sample.parent)


def edited(**changes):
    def edit(path):
        first, second = json.loads(path.read_bytes())
        path.write_text(json.dumps([first, second | changes]))
        return path

    return edit


def written(content):
    def write(path):
        path.write_bytes(content(path))
        return path

    return write


def database(path):
    return (path.parent / "scores.sqlite3").read_bytes()


def foreign_database(path):
    with closing(sqlite3.connect(path.with_name("other.sqlite3"))) as connection:
        connection.execute("CREATE TABLE rounds (a)")
    return path.with_name("other.sqlite3")


def tampered(statement):
    return lambda path: tamper(path.parent, statement) or path.with_name("scores.sqlite3")


def as_csv(path):
    export(Store(path.parent), text := io.StringIO(), "csv")
    return text.getvalue().encode("utf-8-sig")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (written(lambda path: path.read_bytes()[:-40]), "cut short"),
        (written(lambda path: path.read_bytes().replace(b"\\u00eb", b"\xeb")), "not text in UTF-8"),
        (written(lambda path: b"[" * 200_000), "not a JSON export"),
        (written(lambda path: b'{"name": "Ann"}'), "not a JSON export"),
        (written(lambda path: b"[1, 2]"), "not a JSON export"),
        (written(lambda path: b""), "It is empty"),
        (edited(started_at="25.12.2026"), "no proper value for started_at"),
        (written(lambda path: b" " * (2**20 + 1)), "larger than 1 MiB"),
        (written(as_csv), "It is a spreadsheet"),
        (written(lambda path: database(path)[:-100]), "damaged or cut short"),
        (written(lambda path: database(path)[:8192]), "damaged or cut short"),
        (foreign_database, "not a JSON export"),
        (tampered("PRAGMA user_version = 99"), "newer version"),
        (tampered("UPDATE rounds SET moves = '--5 3' WHERE id = 2"), "Round 2"),
        (tampered(f"UPDATE players SET task = '{'halves-1 ' * 51}'"), "at most 50 items"),
        (tampered("UPDATE rounds SET secret = 0 WHERE id = 2"), "Round 2"),
        (tampered("UPDATE players SET name = x'ff'"), "damaged"),
        (lambda path: path.with_name("absent"), "cannot be read"),
        *(
            (edited(**change), "Round 2")
            for change in (
                *(
                    {"secret": 500},
                    {"secret": None},
                    {"moves": [42, 42]},
                    {"moves": [True]},
                    {"moves": []},
                    {"moves": "42"},
                ),
                *(
                    {"seconds": float("nan")},
                    {"seconds": -1},
                    {"level": "hard"},
                    {"level": []},
                    {"player": "a\nb"},
                ),
                *(
                    {"uid": "=1"},
                    {"started_at": "2026-12-25"},
                    {"started_at": "2026-12-25T10:00:00+01:00:00.500000"},
                    {"code": code_for("easy", 1)},
                    {"code": ""},
                    {"tries": 1, "slips": 0},
                    {"day": "2026-12-25"},
                ),
            )
        ),
    ],
)
def test_a_bad_file_is_refused_wholly_with_its_cause(folder, sample, monkeypatch, spoil, cause):
    monkeypatch.setattr(loading, "MOST_MIB", 1)
    store_round(folder, 42)
    before, path = contents(folder), spoil(sample)
    ((refused, reason),) = import_into(folder, path).refused
    assert refused == path
    assert contents(folder) == before
    assert cause in str(reason)


def test_figures_are_worked_out_again(folder, sample):
    import_into(folder, edited(skill=100, points=100, result="lost", guesses=[42], hints=3)(sample))
    assert stored(folder) == stored(sample.parent)


def test_the_command_takes_the_good_files_and_names_the_bad(sample, tmp_path):
    store_round(sample.parent, 50, name="Cy")
    done = command(
        "import",
        sample,
        tmp_path / "absent.json",
        "--data-dir",
        tmp_path / "data",
        sample.with_name("scores.sqlite3"),
    )
    assert done.returncode == 1
    assert "absent.json was not imported" in done.stderr
    assert done.stdout.splitlines() == [
        "Added 3 rounds. Skipped 2 that were already here (Zoë, Bob). New here: Bob, Zoë, Cy."
    ]
    assert len(exported()) == 3


KILLED_HALF_WAY = """
import os, sys
from guessgame.cli import main
from guessgame.store import importing
merge = importing._merge_rounds
def die(db, *more):
    db.execute("PRAGMA cache_size = 1")
    merge(db, *more)
    os._exit(9)
importing._merge_rounds = die
main(["import", sys.argv[1]])
"""


def test_a_kill_during_an_import_leaves_the_store_as_it_was(folder, tmp_path):
    store_round(folder, 42)
    fill(tmp_path / "source", 400)
    before = stored(folder)
    assert command(tmp_path / "source", program=[sys.executable, "-c", KILLED_HALF_WAY]).returncode == 9
    assert stored(folder) == before
    assert list(folder.glob("*damaged*")) == []


def test_a_folder_gives_its_score_files_and_its_exports_and_losses_come_along(folder, sample, tmp_path):
    for move in (50, 42):
        store_round(tmp_path / "class" / "cy", move, name="Cy")
    shutil.copy(sample, tmp_path / "class")
    assert import_into(folder, tmp_path / "class").added == 4
    assert Ledger(folder).statistics("1 100 10 0", "Cy")[:2] == (2, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process controls")
def test_a_file_too_large_for_memory_is_refused_alone(sample, tmp_path):
    def cap_memory():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))

    (tmp_path / "huge.json").write_text("[" + '{"player": "x", "uid": "y"},' * 2_000_000 + "{}]")
    done = command("import", tmp_path / "huge.json", sample, preexec_fn=cap_memory)
    assert done.returncode == 1
    assert done.stdout[:15] == "Added 2 rounds."
    assert done.stderr.endswith(
        "huge.json was not imported. It is too large for this computer's free memory.\n"
    )
