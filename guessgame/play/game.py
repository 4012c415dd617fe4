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
from guessgame.model.entry import name_key, parse_name, stored_name
from guessgame.model.families.base import Dice
from guessgame.model.levels import FIRST_STEPS, Level, Place
from guessgame.model.notes import Notes
from guessgame.model.requests import ForLevel, Request
from guessgame.model.round import Round
from guessgame.play.in_play import InPlay
from guessgame.play.player import Player
from guessgame.play.round_in_play import Services
from guessgame.play.saver import Saver
from guessgame.play.snapshot import Notice, Snapshot
from guessgame.play.stopwatch import Stopwatch, waking_seconds
from guessgame.store import (
    PICTURES,
    Profile,
    Record,
    RescueProgress,
    RoundGoneError,
    Scores,
    Settings,
    UnavailableError,
    account_name,
)

Undo = Callable[[], None]  # It raises UnavailableError while the scores cannot be changed.


def fresh_codes(level: Level, count: int = 1, secret: int | None = None) -> list[str]:
    """All different. Raises InputError for a secret that is outside the range."""
    dice = SystemRandom()
    made = []
    for salt in dice.sample(range(1 << codes.SALT_BITS), count):
        draw = level.deal(dice)
        made.append(
            codes.encode(
                Round.of_level(level, draw if secret is None else draw._replace(secret=secret)), salt
            )
        )
    return made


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
        on_rescue: RescueProgress | None = None,
    ) -> None:
        self.folder = folder
        self.scores = Scores(folder, lambda: now().date(), on_rescue)
        self.settings = Settings(folder)
        self.settings.mend()
        self._saver = Saver(self.scores)
        self._services = Services(self.scores, self._saver, dice or SystemRandom(), now)
        self._stopwatch = Stopwatch(clock)
        self._interruptions: set[str] = set()
        self._players: list[Player] = []
        profile = self._profile_called(player) if player else self._or_stand_in(self.settings.last_player)
        self._player = Player(profile, self._services, self.settings)
        self._players.append(self._player)
        self._account_name = account_name()
        self._has_lost_player = False
        if player:
            self._store_player()
            self.settings.remember(self.profile)

    # Queries

    def snapshot(self) -> Snapshot:
        return self._player.snapshot()._replace(unnamed=self.is_unnamed)

    @property
    def player(self) -> str:
        return self._player.name

    @property
    def is_unnamed(self) -> bool:
        """Whether the player still has the account's name."""
        return self.player == self._account_name

    @property
    def player_is_gone(self) -> bool:
        """Whether another program has removed them. Nothing that they play is saved any more."""
        return self._player.tracked.is_gone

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
    def not_saving(self) -> UnavailableError | None:
        return self._saver.problem

    def take_notices(self) -> list[Notice]:
        return [*self.settings.take_notices(), *self.scores.take_notices(), *self._saver.take_notices()]

    def unfinished(self) -> Record | None:
        return self._saver.look_up(lambda: self.scores.last_unfinished(self.player))

    def would_spoil_today(self, record: Record) -> bool:
        """Whether its review would give away today's puzzle, which the player has not solved."""
        if not self._player.is_todays(record.level):
            return False
        key = record.level.key
        tries = self._saver.look_up(lambda: self.scores.tries(self.player, [key]).get(key))
        return not (tries and tries.solved)

    def players(self) -> list[Profile]:
        """With any who have been on the screen and could not be stored."""
        stored = self._saver.look_up(self.scores.profiles)
        known = [each.profile for each in self._players] if stored is None else [*stored, self.profile]
        return [*{name_key(profile.name): profile for profile in known}.values()]

    def count_at_stake(self, name: str | None = None) -> int:
        """How many rounds would go with that player, or in a Clear."""
        return self._saver.look_up(lambda: self.scores.count_at_stake(name)) or 0

    def would_merge_with(self, text: str) -> Profile | None:
        """The other player whom that name already means, if any."""
        name = parse_name(text)
        if name_key(name) == name_key(self.player):
            return None
        return self._saver.look_up(lambda: self.scores.profile(name))

    def next_request(self) -> Request:
        return self._player.next_request()

    def repeat_request(self) -> Request:
        return self._player.repeat_request()

    def would_give_up(self, request: Request) -> bool:
        """Whether it would take the place of a round that is under way in Play."""
        return self._player.would_give_up(request) and not self.profile.child

    # Players

    def choose_player(self, text: str) -> None:
        """Whatever is in play waits, and the player comes to their own."""
        profile = self._profile_called(stored_name(text))
        with self._command() as on_show:
            on_show.save_time()
            # Whoever has been on the screen is a player from now on, unless they were only standing in.
            if not self._has_lost_player:
                self._store_player()
            self._switch_to(profile)
            self._store_player()
            self._has_lost_player = False

    def choose(self, **choices: object) -> None:
        """Change fields of the player's profile."""
        self._player.choose(**choices)

    def set_child(self, child: bool) -> None:
        """The child's screen begins on its first level."""
        if child and not self.profile.child:
            with self._command():
                self.choose(child=True)
                self._player.open(ForLevel(FIRST_STEPS[0]))
                self.choose(level=FIRST_STEPS[0].key)
        self.choose(child=child)

    def rename(self, text: str) -> Undo | None:
        """All of the player's rounds follow. A merge can be undone. Raises UnavailableError."""
        old = self.profile
        undo = None
        if other := self.would_merge_with(text):
            self._store_player()
            undo = partial(self._restore_player, self.scores.merge(old, other), old)
            self._players = [each for each in self._players if each.profile.uid != other.uid]
        else:
            self.scores.rename(old, parse_name(text))
        self.refresh()
        self.settings.remember(self.profile)
        return undo

    def remove_player(self, profile: Profile) -> Undo:
        """Their rounds go too, after a backup. Raises UnavailableError."""
        with self._command() as on_show:
            on_show.save_time()
            if profile == self.profile:
                self._store_player()
            backup = self.scores.remove(profile)
        self.follow_player()
        self.leave_gone_player()
        return partial(self._restore_player, backup, profile)

    def follow_player(self) -> None:
        """Catch up with a rename, a merge or a removal that another program has made."""
        self._saver.follow(self._player.tracked)

    def leave_gone_player(self) -> None:
        """Someone else stands in, until the players have been asked who is playing."""
        if self.player_is_gone:
            with self._command():
                self._players.remove(self._player)
                self._switch_to(self._or_stand_in(self.profile))
                self._has_lost_player = True

    def clear_scores(self) -> Undo:
        """It touches only the store, so another thread may do it. Raises UnavailableError."""
        return partial(self.scores.restore, self.scores.clear())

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
        self.follow_player()
        with self._command():
            self._player.begin(request)

    def give_up(self, place: Place | None = None) -> None:
        """By default, what is on show."""
        with self._command():
            self._player.places[place or self._player.place].give_up()

    def visit(self, place: Place) -> None:
        """It never costs anything: what was under way waits, with its clock stopped."""
        self.follow_player()
        with self._command():
            self._player.visit(place)

    def leave_task(self) -> None:
        self._player.task.set(())

    def follow_calendar(self) -> bool:
        with self._command():
            return self._player.follow_calendar()

    def refresh(self) -> None:
        """The scores may have changed."""
        self.follow_player()
        with self._command():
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

    def take_back(self, *, show_answer: bool = False) -> None:
        with self._command() as on_show:
            on_show.take_back(show_answer=show_answer)

    def write_notes(self, notes: Notes) -> None:
        self._player.on_show.write_notes(notes)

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

    def _profile_called(self, name: str) -> Profile:
        """A new one, if nobody has that name or the scores cannot be read."""
        if stored := self._saver.look_up(lambda: self.scores.profile_or_new(name)):
            return stored
        met = (each.profile for each in self._players if name_key(each.name) == name_key(name))
        return next(met, Profile.new(name, PICTURES[0]))

    def _or_stand_in(self, last: Profile) -> Profile:
        found = self._saver.look_up(lambda: self.scores.profile_or_stand_in(last))
        return found or Profile.new(last.name, PICTURES[0])

    def _store_player(self) -> None:
        if not self._saver.look_up(lambda: self.scores.profile(self.player)):
            self._saver.save_player(self._player.tracked)

    def _switch_to(self, profile: Profile) -> None:
        if met := next((each for each in self._players if each.profile.uid == profile.uid), None):
            self._player = met
            self.refresh()
        else:
            self._player = Player(profile, self._services, self.settings)
            self._players.append(self._player)
            self._player.open(ForLevel())
        self.settings.remember(self.profile)

    def _restore_player(self, backup: Path, profile: Profile) -> None:
        with self._command() as on_show:
            on_show.save_time()
            self.scores.restore(backup, profile)
            self._players.clear()  # After a merge, what one had in play may be the other's.
            self._switch_to(self._profile_called(profile.name))
            self._has_lost_player = False
