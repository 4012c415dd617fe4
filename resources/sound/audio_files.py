"""Writing a sound or a spoken clip as the game ships it: equally loud, with no click at either end."""

from pathlib import Path

import numpy as np
import soundfile

APP = Path(__file__).resolve().parents[1] / "app"
RATE = 22_050
LOUDNESS = 0.09  # The root mean square of a clip's loudest stretch, where 1 is full scale.

_STRETCH_SECONDS = 0.2
_FADE_IN_SECONDS = 0.004
_FADE_OUT_SECONDS = 0.04
_SILENT_EDGE_SECONDS = 0.005  # Vorbis smears a little sound into it, and none beyond.


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def save(samples: np.ndarray, path: Path) -> None:
    """Write mono samples as Ogg Vorbis."""
    samples = samples * LOUDNESS / _loudness(samples)
    fade_in, fade_out = _ramp(_FADE_IN_SECONDS), _ramp(_FADE_OUT_SECONDS)[::-1]
    samples[: len(fade_in)] *= fade_in
    samples[-len(fade_out) :] *= fade_out
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.pad(samples, frames(_SILENT_EDGE_SECONDS)), RATE, format="OGG", subtype="VORBIS")


def _loudness(samples: np.ndarray) -> float:
    length = frames(_STRETCH_SECONDS)
    mean_squares = np.convolve(samples**2, np.ones(length) / length)
    return float(np.sqrt(mean_squares.max()))


def _ramp(seconds: float) -> np.ndarray:
    """A smooth rise from 0 to 1."""
    return np.sin(np.linspace(0, np.pi / 2, frames(seconds))) ** 2
