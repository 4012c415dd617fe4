"""Runs the game for "python -m guessgame"."""

import sys

from guessgame.cli import main

sys.exit(main())
