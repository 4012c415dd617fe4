"""Ways to set up and play rounds, shared by the tests and the benchmark."""

import ctypes
import io
import json
import os
import sqlite3
import subprocess
import sys
import tracemalloc
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta, timezone
from functools import partial
from pathlib import Path
from random import Random
from xml.etree import ElementTree
from zipfile import ZipFile

from guessgame import LEVELS, Round, review
from guessgame.game.game import Game
from guessgame.model import codes
from guessgame.model.levels import level_of
from guessgame.model.requests import ForCode, ForDay, ForGrade, ForLevel, ForPuzzle, ForReverse
from guessgame.store import backups, export, players, puzzles, rounds, schema, scores
from guessgame.store.database import Store
from guessgame.store.importing import import_files
from guessgame.store.records import Record, to_row
from guessgame.store.trouble import PlayerGoneError
from guessgame.terminal import session
from guessgame.terminal.console import Console

ROOT = Path(__file__).resolve().parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
FORMAT = schema.FORMAT
GAME = [sys.executable, "-m", "guessgame"]
PROMPTS = (b"choice: ", b"guess: ", b"(y/n): ", b"correct): ")
AWKWARD_NAMES = ["<b>x</b>", "Tom & Jerry", "=1+1", "Zoë", "李明", "مريم", "שרה"]

ACCEPTED = {
    **dict.fromkeys(
        ["42", " 42 ", "042", "+42", "42.0", "42,0", "٤٢", "４２", "४२", "\ufeff42", "42.00"], 42
    ),
    **dict.fromkeys(
        ["1,000", "1.000", "1 000", "1'000", "1\u00a0000", "1\u202f000", "1’000", "1,000.0"], 1000
    ),
    **dict.fromkeys(["-5", "−5"], -5),
}
REFUSED_ON_EASY = {
    **dict.fromkeys(["150", "0", "-5", "42.000"], "outside the range. Guess from 1 to 100"),
    **dict.fromkeys(["5.5", "5,5", ".5", "0.500"], "not a whole number"),
    **dict.fromkeys(["", "   "], "Type a number"),
    **dict.fromkeys(
        ["abc", "1e2", "0x10", "4 2", "4_2", "4²", "4٢", "--5", "1,0000", "5-", "½"], "not a number"
    ),
    **dict.fromkeys(["1,000,0", "1,000.000", "<b>4</b>", "42.", "+"], "not a number"),
    "0" * 63 + "42": "too long",
    "7" * 5000: "too long",
}


class Dice:
    def __init__(self, secret, lie_turn=2):
        self.secret, self.lie_turn = secret, lie_turn

    def randint(self, low, high):
        if low == 0:
            return high  # The opponent of a puzzle, choosing among equals.
        return self.lie_turn if (low, high) == (1, 9) else min(max(self.secret, low), high)


class Clock:
    time = 0.0

    def __call__(self):
        return self.time


class Calendar:
    def __init__(self, moment):
        self.moment = moment

    def __call__(self):
        return datetime.fromisoformat(self.moment)


def random_round(rules, dice):
    state = Round.draw(rules, dice)
    while not state.over:
        state = state.guess(dice.choice(state.position.possible))
    return state


def fill(folder, count, name="Ann"):
    """One player on one level, which is the hardest case for every query."""
    dice, level, start = Random(f"{name} {count}"), LEVELS["easy"], datetime(2020, 1, 1, tzinfo=timezone.utc)
    shapes = [
        to_row(Record("", "", name, state, start).with_round(state))
        for state in (random_round(level.rules, dice) for _ in range(100))
    ]

    def row(number):
        moment = start + timedelta(minutes=number)
        when = {
            "started_at": moment.isoformat(),
            "start_micros": int(moment.timestamp()) * 10**6,
            "millis": dice.randrange(99_000),
        }
        return shapes[number % len(shapes)] | when | {"uid": dice.randbytes(8).hex(), "recency": number + 1}

    insert(folder, name, [*map(row, range(count))])


def fill_dailies(folder, days):
    """Up to yesterday, each solved on its day at the sixth try. The true puzzles are too slow to deal."""
    dice, rows = Random(days), []
    for back in range(days, 0, -1):
        moment = datetime.now(timezone.utc) - timedelta(back)
        day, level = (
            date.today() - timedelta(back),
            level_of(f"prices-9{dice.randrange(9**8):08}".replace("0", "5")),
        )
        start = solved = Round.deal(level, dice)
        while not solved.over:
            solved = solved.play(level.sure_guesses(solved.position)[0], dice)
        left = start.play(1, dice)
        for number, state in enumerate([left if left.over else left.abandon()] * 5 + [solved]):
            record = Record(
                dice.randbytes(8).hex(), "", "Ann", state, moment + timedelta(seconds=number), 9000, None, day
            )
            star = {"tries": 6, "slips": 5} if state is solved else {}
            record = record._replace(skill=float(review(state).skill), ended_on=day, **star)
            rows.append(to_row(record) | {"recency": len(rows) + 1})
    insert(folder, "Ann", rows)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def obey_permissions():
    drop_capability, override_permissions = 24, 1
    ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)  # Or root would write anyway.


def played(level, secret, *moves, lie_turn=None):
    state = Round.start(LEVELS[level].rules if isinstance(level, str) else level, secret, lie_turn)
    for move in moves:
        state = state.hint() if move == "hint" else state.guess(move)
    return state


def code_for(level, secret, lie_turn=None):
    return codes.encode(played(level, secret, lie_turn=lie_turn), salt=1)


def store_round(folder, *moves, level="easy", secret=42, name="Ann", seconds=1.0, abandon=False):
    clock = Clock()
    game = game_in(folder, Dice(secret), clock, player=name)
    game.begin(ForLevel(LEVELS[level] if isinstance(level, str) else level, afresh=True))
    game.start_clock()
    clock.time += seconds
    for move in moves:
        game.hint() if move == "hint" else game.guess(str(move))
    if abandon:
        game.give_up()
    return game


def solve(game):
    while not (now := game.snapshot()).ending:
        game.guess(str(now.level.sure_guesses(now.position)[0]))


def losing_guess(now):
    sure = now.level.sure_guesses(now.position)
    affordable = (n for n in now.position.possible if now.level.cost(n) <= now.position.chances_left)
    return next(number for number in affordable if number not in sure)


def solved_day(folder, day, *, slips=0, name="Ann", on=None):
    game = game_in(folder, Dice(1), now=Calendar(f"{on or day}T10:00+00:00"), player=name)
    game.begin(ForDay(date.fromisoformat(day)))
    for _ in range(slips):
        game.guess(str(losing_guess(game.snapshot())))
        game.take_back()
    solve(game)
    return game


def guesses_of(record):
    return [guess.number for guess in record.round.position.guesses]


def tamper(folder, statement):
    with closing(sqlite3.connect(folder / "scores.sqlite3")) as connection, connection:
        connection.execute(statement)


def request_for(level=None, task=None, code=None, reverse=False, puzzle=None, day=None, grade=None):
    for value, kind in ((code, ForCode), (puzzle, ForPuzzle), (day, ForDay), (grade, ForGrade)):
        if value:
            return kind(value)
    return task or (ForReverse(level) if reverse else ForLevel(level))


def converse(folder, *lines, secret=42, **request):
    """Play in the terminal front end, within this process."""
    output = io.StringIO()
    console = Console(io.StringIO("".join(f"{line}\n" for line in lines)), output)
    session.run(Game(folder, Dice(secret)), console, request_for(**request))
    return output.getvalue()


def command(*arguments, text="", env=None, program=GAME, **options):
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})}
    typed = text if isinstance(text, bytes) else text.encode()
    done = subprocess.run(
        [*program, *arguments], input=typed, capture_output=True, env=environment, timeout=120, **options
    )
    done.stdout, done.stderr = (
        each.decode(errors="replace").replace("\r\n", "\n") for each in (done.stdout, done.stderr)
    )
    return done


def exported(*arguments, **options):
    done = command("export", *arguments, **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


class Terminal:
    """A real `guessgame cli`, answered one prompt at a time."""

    def __init__(self, *arguments, **options):
        pipes = {
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
            "bufsize": 0,
        }
        self.process = subprocess.Popen([*GAME, "cli", *map(str, arguments)], **pipes, **options)
        self.transcript = ""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.__exit__(*error)

    def read(self):
        seen = b""
        while not seen.endswith(PROMPTS) and (chunk := self.process.stdout.read(65536)):
            seen += chunk
        text = seen.decode(errors="replace")
        self.transcript += text
        return text

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())

    def say(self, line):
        if not self.transcript:
            self.read()
        self.type(line)
        return self.read()


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def game_in(folder, *world, player=None, **more):
    return Game(folder, *world, name=player, **more)


class Ledger:
    """What a data folder holds, with the players going by their names."""

    def __init__(self, folder, today=date.today):
        self.store, self.today = folder if isinstance(folder, Store) else Store(folder), today

    def __getattr__(self, query):
        """Those of the scores that name no player."""
        return partial(self.store.read, getattr(scores, query))

    def uid(self, name):
        return self.profile(name).uid

    def profile(self, name):
        return self.store.read(players.called, name)

    def profiles(self):
        return self.store.read(players.everyone)

    def statistics(self, ruleset, player):
        return self.store.read(scores.statistics, ruleset, self.uid(player))

    def history(self, subject):
        """Everyone's, by name."""
        everyone = sorted(self.profiles(), key=lambda player: player.name)
        return [
            record for player in everyone for record in self.store.read(scores.history, subject, player.uid)
        ]

    def standings(self, item):
        return [each.standings[item] for each in self.entrants(item)]

    def tries(self, name, keys):
        return self.store.read(puzzles.tries_at, self.uid(name), keys)

    def dailies(self, name):
        return self.store.read(puzzles.dailies, self.uid(name), self.today())


def ledger_of(game):
    return Ledger(game.store)


def insert(folder, name, rows):
    uid = game_in(folder, player=name).player.uid
    Store(folder).write(lambda db: [db.insert("rounds", row | {"player_uid": uid}) for row in rows])


def names_in(game):
    return [player.name for player in ledger_of(game).profiles()]


def stored(folder):
    return list(export.every_round(Store(folder)))


def without_owner(records):
    """An older file has no uids for its players, so each reading of it makes new ones."""
    return [record._replace(player_uid="") for record in records]


def import_into(folder, *paths, **how):
    return import_files(Store(folder), paths, **how)


def export_to(folder, path):
    with path.open("w", encoding="utf-8") as stream:
        return export.export(Store(folder), stream, "json")


def cells_in(path):
    """The rows of an .xlsx file, with text as text and all else as numbers."""
    with ZipFile(path) as book:
        texts, sheet = (
            ElementTree.fromstring(book.read(f"xl/{part}.xml"))
            for part in ("sharedStrings", "worksheets/sheet1")
        )

    def value(cell):
        assert cell.find("{*}f") is None, "a formula"
        raw = cell.findtext("{*}v")
        return "".join(texts[int(raw)].itertext()) if cell.get("t") == "s" else float(raw)

    return [[value(cell) for cell in row] for row in sheet.iterfind(".//{*}row")]


def unfinished(game):
    return game.store.read(rounds.last_unfinished, game.player.uid)


def switch(game, name):
    known = ledger_of(game).profile(name)
    game.choose_player(known.uid) if known else game.add_player(name, "", child=False)


def rename(game, name):
    """Onto a taken name it merges, as the window does after "yes"."""
    player, other = game.player, ledger_of(game).profile(name)
    if other and other.uid != player.uid:
        backups.merge(game.store, player, other, backups.merge_file(game.store, game.now()))
        try:
            game.refresh()
        except PlayerGoneError:
            game.choose_player(other.uid)
    else:
        game.edit_player(player, name, player.picture, child=player.child)


def remove(folder, name=None, now=None):
    """That player, or everyone. Returns the file that Undo imports."""
    store = Store(folder)
    player = name and Ledger(store).profile(name)
    named = backups.removal_file(store, now or datetime.now())
    return backups.remove(store, player, named, backups.copies_to_expire(store, player))


@contextmanager
def unwritable(folder):
    """In a way that holds for every user and system: the file is of a newer format."""
    tamper(folder, "PRAGMA user_version = 99")
    yield
    tamper(folder, f"PRAGMA user_version = {FORMAT}")
