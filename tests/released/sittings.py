"""Commands whose output scripts rely on. Each release's output for them is kept in a JSON file here.

To record a release: python tests/released/sittings.py CHECKOUT FIXTURE > tests/released/VERSION.json
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

EASY_42, ONE_LIE_42 = "W1N4-1HYG", "W1HW-1FQP"
# Arguments, and what is typed. The reports come first, while the scores are still the fixture's.
SITTINGS = [
    ("stats", ""),
    ("scores", ""),
    (f"results --code {EASY_42}", ""),
    ("results --puzzles", ""),
    ("export", ""),
    ("export --format csv", ""),
    ("cli --name New", "9 4"),
    (f"cli --name New --code {EASY_42}", "50 x 25 hint 42 maybe n"),
    (f"cli --name New --code {EASY_42}", "1 2 3 4 5 6 7 8 9 10 y quit"),
    (f"cli --name New --code {ONE_LIE_42}", "50 30 42 n"),
    ("cli --name New --level easy --reverse", "h l correct n"),
    ("cli --name New --puzzle halves-1", "1 2 y quit"),
    ("cli --name New --puzzle prices-9279332618", "3 7 show back 5 8 9 back 9 7 8 n"),
    ("results --puzzle 2026-12-24", ""),
    (f"cli --name Pupil --code {EASY_42},{ONE_LIE_42}", "42 y 50 42 n"),
]


def record(checkout, fixture):
    """The output of each sitting that the checkout's game understands."""
    printed = []
    with tempfile.TemporaryDirectory() as name:
        folder = shutil.copytree(fixture, Path(name, "data"))
        for arguments, typed in SITTINGS:
            done = subprocess.run(
                [sys.executable, "-m", "guessgame", *arguments.split(), "--data-dir", folder],
                input="".join(f"{line}\n" for line in typed.split()),
                capture_output=True,
                encoding="utf-8",
                env=os.environ | {"PYTHONIOENCODING": "utf-8"},
                cwd=checkout,
            )
            printed.append(done.stdout if done.returncode == 0 else None)
    return printed


if __name__ == "__main__":
    checkout, fixture = sys.argv[1:]
    print(json.dumps({"fixture": Path(fixture).name, "printed": record(checkout, fixture)}, indent=1))
