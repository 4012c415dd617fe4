"""Plays one round as a screen reader's user would, and prints what it heard.

It runs on the system's Python, which has pyatspi, inside its own D-Bus session.
"""

import json
import re
import sys

import pyatspi
from gi.repository import GLib
from screen import eventually, guess, window, xdotool

heard = []


def tree(node):
    yield node
    for child in node:
        yield from tree(child)


def listen(after):
    def arrived():
        while GLib.MainContext.default().iteration(False):
            pass
        return heard[after:]

    return eventually(arrived)[-1]


def do(action, *arguments):
    before = len(heard)
    action(*arguments)
    return listen(before)


def words(application):
    application.clearCache()
    return [f"{node.getRoleName()}: {node.name} {node.description}".strip() for node in tree(application)]


def label_of(node):
    relations = (r for r in node.getRelationSet() if r.getRelationType() == pyatspi.RELATION_LABELLED_BY)
    return next((relation.getTarget(0).name for relation in relations), node.name)


pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
with window(sys.argv[1:]):
    game = eventually(
        lambda: next((app for app in pyatspi.Registry.getDesktop(0) if app and app.name == "guessgame"), None)
    )
    seen = {"start": words(game)}
    seen["controls"] = [
        [node.getRoleName(), label_of(node)]
        for node in tree(game)
        if node.getState().contains(pyatspi.STATE_FOCUSABLE)
        and node.getState().contains(pyatspi.STATE_SHOWING)
    ]
    low, high = map(int, re.search(r"from (\d+) to (\d+)", " ".join(seen["start"])).groups())
    do(guess, high + 1)
    do(guess, (low + high) // 2)
    said = do(xdotool, "key", "ctrl+i")
    seen["playing"] = words(game)
    do(xdotool, "key", "ctrl+p")
    seen["paused"] = words(game)
    do(xdotool, "key", "ctrl+p")
    while left := re.search(r"left, (\d+)(?: to (\d+))?", said):
        said = do(guess, (int(left[1]) + int(left[2] or left[1])) // 2)
    seen["end"] = words(game)
print("\n" + json.dumps({"heard": heard, **seen}))
