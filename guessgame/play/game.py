"""The one door to play. It owns the players, the stopwatch and the notices."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from random import SystemRandom

from guessgame.model import codes
from guessgame.model.clues import Answer
from guessgame.model.daily import daily_puzzle
from guessgame.model.entry import name_key, parse_name
from guessgame.model.families.base import Dice
from guessgame.model.levels import Level, Place
from guessgame.model.requests import ForLevel, Request
from guessgame.model.round import Round
from guessgame.play.in_play import InPlay
from guessgame.play.player import Player
from guessgame.play.roster import Roster
from guessgame.play.round_in_play import Services
from guessgame.play.saver import Saver
from guessgame.play.snapshot import Notice, Snapshot, StoreStatus
from guessgame.play.stopwatch import Stopwatch, waking_seconds
from guessgame.store import HandedIn, Profile, Record, RoundGoneError, Scores, Settings, options

Undo = Callable[[], None]  # It raises UnavailableError while the scores cannot be changed.


def fresh_code(level: Level, secret: int | None = None) -> str:
    """Raises InputError for a secret that is outside the range."""
    dice = SystemRandom()
    draw = level.deal(dice)
    played = Round.of_level(level, draw if secret is None else draw._replace(secret=secret))
    return codes.encode(played, salt=dice.getrandbits(codes.SALT_BITS))


def local_now() -> datetime:
    if hasattr(time, "tzset"):
        time.tzset()  # The zone may have changed while the window stood open.
    return datetime.now().astimezone()


class Game:
    """A move has been handed to the store when it returns.

    It raises InputError if it is refused, and RoundGoneError if another program has taken the round over,
    in which case a new one has begun.
    """

    def __init__(
        self,
        folder: Path,
        dice: Dice | None = None,
        clock: Callable[[], float] = waking_seconds,
        now: Callable[[], datetime] = local_now,
        player: str | None = None,
    ) -> None:
        self.folder = folder
        self.scores = Scores(folder, lambda: now().date())
        self.settings = Settings(folder)
        self.settings.mend()
        self._saver = Saver(self.scores)
        self._services = Services(self.scores, self._saver, dice or SystemRandom(), now)
        self._stopwatch = Stopwatch(clock)
        self._interruptions: set[str] = set()
        self._players: dict[str, Player] = {}
        self.roster = Roster(self.settings, self._services)
        self._player = self._player_called(self._enrol(player) if player else self.settings.name)
        if player:
            self.settings[options.NAME] = self.player

    # Queries

    def snapshot(self) -> Snapshot:
        return self._player.snapshot()._replace(unnamed=self.is_unnamed)

    @property
    def player(self) -> str:
        return self._player.name

    @property
    def is_unnamed(self) -> bool:
        """Whether the player still has the account's name."""
        return self.player == self.settings.account_name

    @property
    def profile(self) -> Profile:
        return self._player.profile

    @property
    def millis(self) -> int:
        return round(1000 * (self._player.on_show.seconds + self._stopwatch.seconds))

    @property
    def ticking(self) -> bool:
        return self._stopwatch.running

    @property
    def under_way(self) -> bool:
        """Whether the player has begun the round or puzzle on show, and not ended it."""
        return self._player.on_show.under_way

    @property
    def own_level(self) -> Level:
        """The level in Play, even while another place is on show."""
        return self._player.own_level

    @property
    def today(self) -> date:
        return self._services.now().date()

    @property
    def until_midnight(self) -> timedelta:
        now = self._services.now()
        return now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1) - now

    @property
    def store_status(self) -> StoreStatus:
        return StoreStatus(self._saver.problem, self.scores.rescued_so_far)

    def take_notices(self) -> list[Notice]:
        return [*self.settings.take_notices(), *self.scores.take_notices(), *self._saver.take_notices()]

    def unfinished(self) -> Record | None:
        return self._saver.look_up(lambda: self.scores.last_unfinished(self.player))

    def would_spoil_today(self, record: Record) -> bool:
        """Whether its review would give away today's puzzle, which the player has not solved."""
        if not record.level.offers_another or record.level != daily_puzzle(self.today):
            return False
        key = record.level.key
        tries = self._saver.look_up(lambda: self.scores.tries(self.player, [key]).get(key))
        return not (tries and tries.solved)

    def players(self) -> list[str]:
        names = (*self.roster.stored_names(), self.player)
        return list({name_key(name): name for name in names}.values())

    def count_at_stake(self, name: str | None = None) -> int:
        """How many rounds would go with that player, or in a Clear."""
        return self._saver.look_up(lambda: self.scores.count_at_stake(name)) or 0

    def would_merge_with(self, text: str) -> str | None:
        """The other player whom that name already means, if any."""
        name = parse_name(text)
        return None if name_key(name) == name_key(self.player) else self.roster.spelling(name)

    def next_request(self) -> Request:
        return self._player.next_request()

    def repeat_request(self) -> Request:
        return self._player.repeat_request()

    def would_give_up(self, request: Request) -> bool:
        """Whether it would take the place of a round that is under way in Play."""
        return self._player.would_give_up(request)

    # Players

    def choose_player(self, text: str) -> None:
        """Whatever is in play waits, and the player comes to their own."""
        name = parse_name(text)
        with self._command() as on_show:
            on_show.save_time()
            # Whoever has been on the screen is a player from now on, even with nothing played.
            self.roster.set_picture(self.player, self.roster.picture_of(self.player))
            self._switch_to(self._enrol(name))

    def rename(self, text: str) -> Undo | None:
        """All of the player's rounds follow. A merge can be undone. Raises UnavailableError."""
        old = self.player
        other = self.would_merge_with(text)
        name = other or parse_name(text)
        picture = self.roster.picture_of(old)
        backup = self.scores.rename(old, name, merge=other is not None)
        choices = self.profile.take() | {options.PICTURE.key: picture}
        del self._players[name_key(old)]
        self._players[name_key(name)] = self._player
        self._player.note_rename(name)
        self.settings[options.NAME] = name
        if other:
            return partial(self._restore_player, old, choices, backup)
        self.profile.put(choices)
        return None

    def remove_player(self, name: str) -> Undo:
        """Their rounds go too, after a backup. Raises UnavailableError."""
        with self._command() as on_show:
            on_show.save_time()
            backup = self.scores.remove(name)
            choices = self.settings.profile(name).take()
            if self._players.pop(name_key(name), None) is self._player:
                self._switch_to(
                    min(self.roster.stored_names(), key=name_key, default=self.settings.account_name)
                )
        return partial(self._restore_player, name, choices, backup)

    def clear_scores(self) -> Undo:
        """It touches only the store, so another thread may do it. Raises UnavailableError."""
        return partial(self.scores.restore, self.scores.clear())

    def hand_in(self, name: str, folder: Path) -> HandedIn:
        """Raises InputError and UnavailableError."""
        self.settings[options.HAND_IN_FOLDER] = str(
            folder.absolute()
        )  # Even if wrong: it can then be mended.
        profile = self.settings.profile(name)
        handed_in = self.scores.hand_in(name, folder, profile[options.HAND_IN_RECEIPT])
        profile.update({options.HAND_IN_RECEIPT: handed_in.receipt})
        return handed_in

    # What is in play

    def open(self, request: Request) -> None:
        """Go on where the player left off, unless something else is asked for."""
        with self._command():
            self._player.open(request)

    def resume(self, record: Record) -> None:
        with self._command():
            self._player.resume(record)

    def begin(self, request: Request) -> None:
        """Any round under way stays unfinished, unless it has been given up."""
        with self._command():
            self._player.begin(request)

    def give_up(self, place: Place | None = None) -> None:
        """By default, what is on show."""
        with self._command():
            self._player.places[place or self._player.place].give_up()

    def visit(self, place: Place) -> None:
        """It never costs anything: what was under way waits, with its clock stopped."""
        with self._command():
            self._player.visit(place)

    def follow_calendar(self) -> bool:
        with self._command():
            return self._player.follow_calendar()

    def refresh(self) -> None:
        """The scores may have changed."""
        self._player.refresh()

    def close(self) -> bool:
        """False if moves that could not be saved are lost."""
        with self._command() as on_show:
            on_show.save_time()
        return self._saver.close()

    # Moves

    def touch(self) -> None:
        """The player has begun to play."""
        with self._command() as on_show:
            on_show.touch()

    def guess(self, text: str, *, lenient: bool = False) -> None:
        """If lenient, a guess that can only be a typing mistake is refused at no cost."""
        with self._command() as on_show:
            on_show.guess(text, lenient=lenient)

    def hint(self) -> None:
        with self._command() as on_show:
            on_show.hint()

    def answer(self, answer: Answer) -> None:
        self._player.on_show.answer(answer)

    def take_back(self) -> None:
        with self._command() as on_show:
            on_show.take_back()

    def show_answer(self) -> None:
        self._player.on_show.show_answer()

    def pause(self, paused: bool) -> None:
        with self._command() as on_show:
            on_show.pause(paused)

    def hold(self, reason: str, held: bool) -> None:
        """Stop the clock for as long as there is any reason to."""
        with self._command():
            if held:
                self._interruptions.add(reason)
            else:
                self._interruptions.discard(reason)

    @contextmanager
    def _command(self) -> Iterator[InPlay]:
        """The one place where the clock stops and starts: around anything that may change what it times."""
        self._player.on_show.seconds += self._stopwatch.stop()
        try:
            yield self._player.on_show
        except RoundGoneError:
            self._player.replace_gone_round()
            raise
        finally:
            if self._player.on_show.is_timed and not self._interruptions:
                self._stopwatch.start()

    def _enrol(self, name: str) -> str:
        """The name as it is known. A new player is stored at once."""
        known = self.roster.spelling(name)
        if not known:
            self.roster.add(name)
        return known or name

    def _player_called(self, name: str) -> Player:
        if name_key(name) not in self._players:
            self._players[name_key(name)] = Player(name, self._services, self.settings)
        return self._players[name_key(name)]

    def _switch_to(self, name: str) -> None:
        has_played = name_key(name) in self._players
        self._player = self._player_called(name)
        if has_played:
            self._player.refresh()
        else:
            self._player.open(ForLevel())
        self.settings[options.NAME] = self.player

    def _restore_player(self, name: str, choices: dict[str, object], backup: Path | None) -> None:
        with self._command() as on_show:
            on_show.save_time()
            if backup:
                self.scores.restore(backup, name)
            self.settings.profile(name).put(choices)
            self._players.clear()  # After a merge, what one had in play may be the other's.
            self._switch_to(name)
