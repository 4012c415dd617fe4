"""Plays recordings through miniaudio, on a thread of its own, so that nothing ever waits for a sound."""

import ctypes
import sys
import time
from array import array
from collections.abc import Generator, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any

from guessgame import error_log

RATE = 22_050
LET_GO_AFTER_SECONDS = 3  # Of silence. The device is opened anew for the next sound, and may be another.
STALLED_AFTER_SECONDS = 0.5

_BUFFER_MILLISECONDS = 20
_FADE_FRAMES = RATE // 200  # A sound that is cut off without a fade ends in a click.
_CLOSING_SECONDS = 1
_SILENT_ALSA_HANDLER = ctypes.CFUNCTYPE(None)(lambda: None)


class Speaker:
    """Plays lists of recordings. With no sound device it plays nothing, and says nothing about that."""

    def __init__(self, log_folder: Path) -> None:
        self._log_folder = log_folder
        self._wanted = SimpleQueue[Sequence[Path] | None]()  # None ends the thread.
        self._recordings: dict[Path, array[int]] = {}
        self._tape = Tape()
        self._device: Any = None
        self._thread = Thread(target=self._serve, name="speaker", daemon=True)
        self._thread.start()

    def play(self, paths: Sequence[Path]) -> None:
        """Cut off what is playing, and play those files one after another."""
        self._wanted.put(paths)

    def close(self) -> None:
        """Let go of the device, whose own thread must not call into a Python that is shutting down."""
        self._wanted.put(None)
        self._thread.join(_CLOSING_SECONDS)

    def _serve(self) -> None:
        try:
            import miniaudio  # noqa: F401  It takes a tenth of a second, so it is done before the first sound.

            while (paths := self._next_wanted()) is not None:
                self._start(paths)
        except Exception as error:
            error_log.log_and_explain(error, self._log_folder)
        finally:
            self._close_and_rewind()

    def _next_wanted(self) -> Sequence[Path] | None:
        """Wait for the next request, and give only the newest of any that have piled up."""
        try:
            patience = self._tape.seconds_left + LET_GO_AFTER_SECONDS if self._device else None
            wanted = self._wanted.get(timeout=patience)
        except Empty:
            self._close_and_rewind()
            wanted = self._wanted.get()
        while wanted is not None and not self._wanted.empty():
            wanted = self._wanted.get()
        return wanted

    def _start(self, paths: Sequence[Path]) -> None:
        samples = array("h")
        for path in paths:
            samples += self._recording(path)
        if not self._device or self._tape.is_stalled:  # A sound server that has gone may be back.
            self._close_and_rewind()
        self._tape.load(samples)
        if samples and not self._device:
            self._device = open_device(self._tape.stream())

    def _close_and_rewind(self) -> None:
        if self._device:
            self._device.close()
        self._device = None
        self._tape = Tape()

    def _recording(self, path: Path) -> "array[int]":
        """The file's samples. One that is missing or damaged has none, and is logged once."""
        import miniaudio

        if path not in self._recordings:
            self._recordings[path] = array("h")
            try:
                self._recordings[path] = decode(path)
            except (OSError, miniaudio.MiniaudioError) as error:
                error_log.log_and_explain(OSError(f"{path} cannot be played: {error}"), self._log_folder)
        return self._recordings[path]


class Tape:
    """The samples that are still to be played. One thread loads them, and the device's own takes them."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._samples = array("h")
        self._last_taken_at = time.monotonic()

    @property
    def is_stalled(self) -> bool:
        """Whether the device has stopped asking for samples. One that works asks even during silence."""
        return time.monotonic() - self._last_taken_at > STALLED_AFTER_SECONDS

    @property
    def seconds_left(self) -> float:
        return len(self._samples) / RATE

    def load(self, samples: "array[int]") -> None:
        """Fade out whatever is still playing, and then play those samples."""
        with self._lock:
            tail = self._samples[:_FADE_FRAMES]
            faded = (sample * (_FADE_FRAMES - at) // _FADE_FRAMES for at, sample in enumerate(tail))
            self._samples = array("h", faded) + samples

    def stream(self) -> Generator["array[int]", int, None]:
        """The samples as miniaudio wants them: a started generator, which is sent how many to yield."""

        def chunks() -> Generator["array[int]", int, None]:
            chunk = array("h")
            while True:
                count = yield chunk
                self._last_taken_at = time.monotonic()
                with self._lock:
                    chunk = self._samples[:count]
                    del self._samples[:count]

        started = chunks()
        next(started)
        return started


def decode(path: Path) -> "array[int]":
    import miniaudio

    samples: array[int] = miniaudio.decode(path.read_bytes(), nchannels=1, sample_rate=RATE).samples
    return samples


def open_device(stream: Generator["array[int]", int, None]) -> Any:
    """The system's default output, already playing the stream. None if there is none."""
    import miniaudio

    # Without a list it would also try JACK, which prints its failures, and then a device that only pretends.
    kinds = miniaudio.Backend
    backends = [kinds.WASAPI, kinds.DSOUND, kinds.COREAUDIO, kinds.PULSEAUDIO, kinds.ALSA]
    _silence_alsa()
    with suppress(miniaudio.MiniaudioError):
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MILLISECONDS,
            backends=backends,
            app_name="guessgame",
        )
        device.start(stream)
        return device
    return None


def _silence_alsa() -> None:
    """ALSA prints a line to standard error for each device that it does not find."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_SILENT_ALSA_HANDLER)
