"""The recordings, and the part that plays them. No test opens a real device."""

import math
import sys
from array import array
from itertools import pairwise

import pytest

from guessgame import assets, speaker
from guessgame.speaker import RATE, Speaker, Tape, decode
from guessgame.view.play.sounds import PITCH_COUNT, tile_pitch
from tests.desktop.screen import eventually
from tests.support import command

RECORDINGS = sorted(assets.path_of("").rglob("*.ogg"))
FULL_SCALE = 2**15


def sound(name):
    return assets.path_of(f"sounds/{name}.ogg")


def loudness(samples):
    """In decibels: the root mean square of the loudest fifth of a second."""
    length = RATE // 5
    starts = range(0, len(samples), length // 8)
    return 10 * math.log10(max(sum(x * x for x in samples[at : at + length]) for at in starts) / length)


def pitch(samples):
    """In hertz, from the crossings of zero once the overtones have died away."""
    stretch = samples[RATE // 10 : RATE // 5]
    rises = [at for at, (one, following) in enumerate(pairwise(stretch)) if one < 0 <= following]
    return RATE * (len(rises) - 1) / (rises[-1] - rises[0])


def test_the_recordings_are_small_equally_loud_and_begin_and_end_without_a_click():
    assert sum(path.stat().st_size for path in RECORDINGS) < 2_000_000
    decoded = [decode(path) for path in RECORDINGS]
    levels = [loudness(samples) for samples in decoded]
    assert max(levels) - min(levels) < 1.5
    assert max(abs(samples[edge]) for samples in decoded for edge in (0, -1)) < FULL_SCALE / 100
    assert max(max(map(abs, samples)) for samples in decoded) < 0.95 * FULL_SCALE


def test_the_tiles_notes_rise_through_one_key():
    semitones = [12 * math.log2(pitch(decode(sound(f"tile-{at + 1}"))) / 440) for at in range(PITCH_COUNT)]
    assert all(higher - lower > 0.8 for lower, higher in pairwise(semitones))
    assert {round(each) % 12 for each in semitones} == {0, 2, 3, 5, 7, 8, 10}  # C major, counted from A.


@pytest.mark.parametrize(
    "numbers", [range(1, 3), range(1, 11), range(1, 21), range(1, 101), range(-500, 501)]
)
def test_a_higher_number_never_has_a_lower_note(numbers):
    serials = [int(tile_pitch(number, numbers).removeprefix("tile-")) for number in numbers]
    assert serials == sorted(serials)
    assert serials[0] == 1
    assert serials[-1] == PITCH_COUNT
    assert len(set(serials)) == min(len(numbers), PITCH_COUNT)


def test_a_new_sound_cuts_the_old_one_off_with_a_fade():
    tape = Tape()
    stream = tape.stream()
    tape.load(array("h", [10_000] * RATE))
    stream.send(100)
    tape.load(array("h", [0, 1, 2]))
    rest = stream.send(RATE)
    assert len(rest) < RATE / 100
    assert max(abs(one - following) for one, following in pairwise([10_000, *rest])) < 200
    assert rest[-3:] == array("h", [0, 1, 2])
    assert stream.send(100) == array("h")


def test_a_missing_or_damaged_recording_is_silence_and_is_logged_once(folder, tmp_path, devices):
    (tmp_path / "damaged.ogg").write_bytes(b"OggS" + bytes(99))
    player = Speaker(folder)
    player.play(
        [tmp_path / "missing.ogg", tmp_path / "damaged.ogg", sound("found"), tmp_path / "missing.ogg"]
    )
    assert eventually(lambda: devices)[0].stream.send(10 * RATE) == decode(sound("found"))
    player.close()
    log = (folder / "errors.log").read_text()
    assert log.count("missing.ogg cannot be played") == 1
    assert "damaged.ogg cannot be played" in log
    assert not devices[0].is_open


def test_the_device_is_let_go_after_some_silence_and_opened_anew(folder, devices, monkeypatch):
    monkeypatch.setattr(speaker, "LET_GO_AFTER_SECONDS", 0.01)
    player = Speaker(folder)
    for count in (1, 2):
        player.play([sound("tile-1")])
        eventually(lambda count=count: len(devices) == count and not devices[-1].is_open)
    player.close()


def test_a_device_that_has_stopped_taking_samples_is_replaced_at_the_next_sound(folder, devices, monkeypatch):
    monkeypatch.setattr(speaker, "STALLED_AFTER_SECONDS", -1)
    monkeypatch.setattr(speaker, "LET_GO_AFTER_SECONDS", 600)
    player = Speaker(folder)
    for count in (1, 2):
        player.play([sound("trophy")])
        eventually(lambda count=count: len(devices) == count)
    assert [device.is_open for device in devices] == [False, True]
    player.close()


WITHOUT_A_DEVICE = """
from guessgame import speaker
print(speaker.open_device(speaker.Tape().stream()))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the tests cannot hide the sound device")
def test_with_no_device_nothing_is_printed():
    done = command(program=[sys.executable, "-c", WITHOUT_A_DEVICE])
    assert done.stdout == "None\n"
    assert done.stderr == ""
