"""Plays each scene's sounds and words, as far as the settings want them."""

from pathlib import Path
from typing import TYPE_CHECKING

from guessgame import assets, languages
from guessgame.store import options
from guessgame.store.settings import Settings
from guessgame.view.play.scene import Scene
from guessgame.view.play.sounds import Cue, cue_for

if TYPE_CHECKING:
    from guessgame.speaker import Speaker


class Sound:
    """Turns scenes into recordings for the speaker."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._speaker: Speaker | None = None
        self._last_heard: Scene | None = None

    def follow(self, scene: Scene) -> None:
        """Play what has just happened. Any other move cuts the old sound off."""
        is_new = self._last_heard is None or not scene.shows_same_play(self._last_heard)
        self._last_heard = scene
        if not self._is_wanted(scene):
            self.stop()
        elif scene.event or is_new:
            self._open_speaker().play(self._files_of(cue_for(scene)))

    def stop(self) -> None:
        if self._speaker:
            self._speaker.play([])

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
            self._speaker = None

    def _is_wanted(self, scene: Scene) -> bool:
        choice = self._settings[options.SOUND]
        return choice == "all" or (choice == "children" and scene.is_on_childs_board)

    def _open_speaker(self) -> "Speaker":
        """The speaker. It is made on first use, so that it costs nothing to a player who has sound off."""
        from guessgame.speaker import Speaker

        self._speaker = self._speaker or Speaker(self._settings.path.parent)
        return self._speaker

    def _files_of(self, cue: Cue) -> list[Path]:
        """The files of a cue. A language that has no voice gets the sounds alone."""
        files = [assets.path_of(f"sounds/{name}.ogg") for name in cue.sounds]
        voice = assets.path_of(f"voices/{languages.in_use()}")
        if self._settings[options.VOICE] and voice.is_dir():
            files += [voice / f"{name}.ogg" for name in cue.words]
        return files
