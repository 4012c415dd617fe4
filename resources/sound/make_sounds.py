"""Makes the game's sounds, as if on a toy xylophone in C major. It needs: pip install numpy soundfile"""

import numpy as np
from audio_files import APP, RATE, frames, save

FOLDER = APP / "sounds"
CONCERT_A = 440
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
# A bar's tones: each one's multiple of the note's pitch, its strength, and how much faster it dies away.
PARTIALS = ((1, 1.0, 1), (3, 0.16, 3), (6, 0.03, 8))
STRIKE_SECONDS = 0.004  # A soft mallet.
PITCH_COUNT = "G3 A3 B3 C4 D4 E4 F4 G4 A4 B4 C5 D5 E5 F5 G5 A5 B5 C6 D6 E6"

# Each tune: its notes, the seconds from one to the next, and the seconds for which each rings.
# A dash is a rest, and a plus sign makes a chord.
TUNES = {
    "scamper": ("C6 G5 A5 E5 G5 C5 E5 G4", 0.07, 0.3),
    "peek": ("G5 - E5", 0.13, 0.45),
    "higher": ("G4 C5", 0.14, 0.3),
    "lower": ("C5 G4", 0.14, 0.3),
    "found": ("C5 E5 G5 C6", 0.11, 0.55),
    "star": ("C5 E5 G5 C6 - G5 E5+C6", 0.11, 0.8),
    "trophy": ("G4 C5 E5 G5 - E5 G5 - A5 - B5 - C5+E5+G5+C6", 0.12, 1.2),
    "missed": ("E5 - D5 - C5", 0.12, 0.6),
    "slip": ("A4 G4", 0.18, 0.5),
    # The first notes of Brahms's Lullaby, of 1868.
    "lullaby": ("E4 E4 G4 - - E4 E4 G4", 0.2, 0.8),
    "wake": ("G5 C6 G5 C6 - E6 C6 E6", 0.1, 0.45),
    **{f"tile-{serial}": (note, 0.0, 0.28) for serial, note in enumerate(PITCH_COUNT.split(), 1)},
}


def pitch_of(note: str) -> float:
    """In hertz, for a note such as "C5"."""
    letter, octave = note[0], int(note[1])
    return float(CONCERT_A * 2 ** (SEMITONES_FROM_A[letter] / 12 + octave - 4))


def strike(note: str, seconds: float) -> np.ndarray:
    """One bar, struck once. It has died away after so many seconds."""
    time = np.arange(frames(seconds)) / RATE
    dying = np.exp(-4 * time / seconds) * (1 - (time / seconds) ** 4)
    tone = np.zeros(len(time))
    for multiple, strength, haste in PARTIALS:
        tone += strength * dying**haste * np.sin(2 * np.pi * multiple * pitch_of(note) * time)
    return tone * np.minimum(time / STRIKE_SECONDS, 1)


def play(notes: str, beat: float, ring: float) -> np.ndarray:
    chords = notes.split()
    samples = np.zeros(frames(beat * (len(chords) - 1)) + frames(ring))
    for count, chord in enumerate(chords):
        if chord != "-":
            start = frames(beat * count)
            for note in chord.split("+"):
                samples[start : start + frames(ring)] += strike(note, ring)
    return samples


if __name__ == "__main__":
    for name, tune in TUNES.items():
        save(play(*tune), FOLDER / f"{name}.ogg")
