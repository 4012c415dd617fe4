"""Makes the fox's English voice with Piper. Whisper checks each clip, and a misheard one is made again.

It needs: pip install numpy scipy soundfile piper-tts torch transformers
Name some clips to make only those.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
from audio_files import APP, RATE, frames, save
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly
from transformers import pipeline

FOLDER = APP / "voices" / "en"
MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
LISTENERS = ("openai/whisper-base", "openai/whisper-small")  # Both have to hear a take rightly.
LISTENER_RATE = 16_000
MOST_TAKES = 200
MOST_TOKENS = 16  # Or a listener that has misheard can ramble on for minutes.
SLOWNESS = 1.15  # For a small child.
QUIET = 0.01  # Of the loudest sample. Anything softer at a clip's ends is cut off.
MARGIN_SECONDS = 0.03
PAUSE_SECONDS = 0.14  # After each clip, so that two in a row are two sentences.

PHRASES = {
    "hiding": "I'm hiding. Find me!",
    "go-higher": "Go higher!",
    "go-lower": "Go lower!",
    "you-found-me": "You found me!",
    "here-i-was": "Here I was!",
    "close-your-eyes": "Close your eyes!",
    "open-your-eyes": "Open your eyes!",
}
# A phrase that is clear alone can lose its first sound after a number, so these are heard there too.
SAID_AFTER_A_NUMBER = ("go-higher", "go-lower", "you-found-me")
TRIAL_NUMBERS = range(1, 21)  # The tiles of a small child's levels.
UNDER_TWENTY = """zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
TENS = "zero ten twenty thirty forty fifty sixty seventy eighty ninety"


def in_words(number: int) -> str:
    if number == 100:
        return "one hundred"
    if number < 20:
        return UNDER_TWENTY.split()[number]
    tens, ones = divmod(number, 10)
    return f"{TENS.split()[tens]}-{in_words(ones)}" if ones else TENS.split()[tens]


def letters_of(sentence: str) -> str:
    """What was said, however it is written: "21." and "Twenty-one" are the same."""
    spelt = re.sub(r"\b(100|\d\d?)\b", lambda number: in_words(int(number[0])), sentence)
    return re.sub(r"[\W_]", "", spelt.lower())


class Studio:
    """A speaker and two listeners, all of them models."""

    def __init__(self) -> None:
        hf_hub_download("rhasspy/piper-voices", f"{MODEL}.json")
        self._speaker = PiperVoice.load(hf_hub_download("rhasspy/piper-voices", MODEL))
        self._listeners = [pipeline("automatic-speech-recognition", name) for name in LISTENERS]

    def record(self, sentence: str, path: Path) -> int:
        """Make takes until one is heard rightly. Returns how many that took."""
        for take in range(1, MOST_TAKES + 1):
            save(self._speak(sentence), path)
            if not self._is_clear_alone(sentence, path):
                continue
            if path.stem not in SAID_AFTER_A_NUMBER or self._is_clear_after_numbers(sentence, path):
                return take
        path.unlink()
        sys.exit(f"No take of {sentence!r} was heard rightly.")

    def _speak(self, sentence: str) -> np.ndarray:
        parts = []
        for chunk in self._speaker.synthesize(sentence, SynthesisConfig(length_scale=SLOWNESS)):
            samples = chunk.audio_float_array
            (loud,) = np.nonzero(np.abs(samples) > QUIET * np.abs(samples).max())
            start = max(0, loud[0] - frames(MARGIN_SECONDS))
            parts += [samples[start : loud[-1] + frames(MARGIN_SECONDS)], np.zeros(frames(PAUSE_SECONDS))]
        return np.concatenate(parts)

    def _is_clear_alone(self, sentence: str, path: Path) -> bool:
        return all(letters_of(heard) == letters_of(sentence) for heard in self._transcripts(path))

    def _is_clear_after_numbers(self, sentence: str, path: Path) -> bool:
        return all(
            letters_of(heard).endswith(letters_of(sentence))
            for number in TRIAL_NUMBERS
            for heard in self._transcripts(FOLDER / f"{number}.ogg", path)
        )

    def _transcripts(self, *paths: Path) -> Iterator[str]:
        """What each listener hears in those files, played in a row, with all that the encoding has done."""
        samples = np.concatenate([soundfile.read(path)[0] for path in paths])
        for listener in self._listeners:
            how = {"language": "en", "max_new_tokens": MOST_TOKENS}
            yield str(listener(resample_poly(samples, LISTENER_RATE, RATE), generate_kwargs=how)["text"])


if __name__ == "__main__":
    numbers = {str(number): f"{in_words(number).capitalize()}." for number in range(1, 101)}
    sentences = numbers | PHRASES  # The numbers come first, since some phrases are tried after them.
    studio = Studio()
    for name in sys.argv[1:] or sentences:
        takes = studio.record(sentences[name], FOLDER / f"{name}.ogg")
        print(f"{name}: heard rightly at take {takes}", flush=True)
