"""What the manual says that scripts may rely on, against what each release printed."""

import csv
import json
import re
from functools import cache
from pathlib import Path

import pytest

from tests.released.sittings import SITTINGS, record
from tests.support import FIXTURES, ROOT

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in sorted(Path(__file__).parent.glob("*.json"))}
PROMPT = (
    r"Enter your (?:choice|guess): |Is it \d+\? \(higher/lower/correct\): "
    r"|Would you like to play again\? \(y/n\): "
)
SENTENCE = r"(?:Incorrect|Congratulations|Game over)! .*?\."


@cache
def printed_today(fixture):
    return record(ROOT, FIXTURES / fixture)


def dialogue(text):
    return re.findall(f"{PROMPT}|{SENTENCE}", text)


def labelled_figures(text):
    lines = re.findall(r"^Played: .*", text, re.M)
    return [dict(figure.split(": ") for figure in line.split("  ")) for line in lines]


def table_rows(text):
    """Each row by its columns' headings."""
    found, headings = [], None
    for line in text.splitlines():
        cells = re.split(r" {2,}", line.strip())
        if len(cells) < 3:
            headings = None
        elif headings:
            found.append(dict(zip(headings, cells, strict=True)))
        else:
            headings = cells
    return found


def relied_on(arguments, text):
    command = arguments.split()[0]
    if command == "export":
        return list(csv.DictReader(text.splitlines())) if "csv" in arguments else json.loads(text)
    return {"cli": dialogue, "stats": labelled_figures, "scores": table_rows, "results": table_rows}[command](
        text
    )


@pytest.mark.parametrize(
    ("release", "index"),
    [
        (name, index)
        for name, release in RELEASES.items()
        for index, text in enumerate(release["printed"])
        if text and relied_on(SITTINGS[index][0], text)
    ],
)
def test_what_a_script_read_is_still_printed(release, index):
    arguments, recorded = SITTINGS[index][0], RELEASES[release]
    then = relied_on(arguments, recorded["printed"][index])
    now = relied_on(arguments, printed_today(recorded["fixture"])[index])
    assert len(then) == len(now)
    for old, new in zip(then, now, strict=True):
        # There may be more figures, columns and keys, but the old ones keep their values and their order.
        assert (
            old == new
            if isinstance(old, str)
            else list(old.items()) == [item for item in new.items() if item[0] in old]
        )


def puzzle_figures(text):
    """Days in a row depends on today's date."""
    return re.findall(r"(?:Puzzles solved|Dailies solved|Gold stars|Most days in a row): \d+", text)


@pytest.mark.parametrize(
    "release", [name for name in RELEASES if puzzle_figures(RELEASES[name]["printed"][0])]
)
def test_the_figures_of_puzzles_are_still_printed(release):
    recorded = RELEASES[release]
    assert puzzle_figures(printed_today(recorded["fixture"])[0]) == puzzle_figures(recorded["printed"][0])
