"""One round in the terminal, from the first prompt to the review."""

from guessgame.game import Ending, Game
from guessgame.model.clues import Position
from guessgame.model.levels import InputError
from guessgame.store.trouble import ContinuedElsewhereError
from guessgame.terminal import pictures
from guessgame.terminal.console import BAD, GOOD, STRONG, Console, QuitError, word
from guessgame.wording import board, figures, play, review, sharing, trouble
from guessgame.wording.scores import Table


class Rounds:
    def __init__(self, game: Game, console: Console) -> None:
        self._game, self._console = game, console
        self._warned = False

    def play(self) -> None:
        """Play the game's current round to its end."""
        game, say = self._game, self._console.say
        self._introduce()
        game.touch()
        while not (ending := game.snapshot().ending):
            typed = self._console.ask("Enter your guess: ")
            try:
                self._move(typed)
            except InputError as refusal:
                say(str(refusal), BAD)
            except ContinuedElsewhereError:
                say(trouble.CONTINUED_ELSEWHERE, BAD)
                return
            else:
                self.report_trouble()
                if not game.snapshot().ending:
                    self._answer(game.snapshot().position)
        self._review(ending)

    def report_trouble(self) -> None:
        scorebook = self._game.scorebook
        for news in trouble.take_news(scorebook):
            self._console.say(news, BAD)
        if scorebook.problem and not self._warned:
            self._console.say(trouble.not_saving(scorebook.problem), BAD)
        elif self._warned and not scorebook.problem:
            self._console.say(trouble.SAVING_AGAIN, GOOD)
        self._warned = scorebook.problem is not None

    def _move(self, typed: str) -> None:
        if word(typed) == "quit":
            raise QuitError
        if word(typed) == "hint":
            self._game.hint()
        else:
            self._game.guess(typed)

    def _introduce(self) -> None:
        snapshot, say = self._game.snapshot(), self._console.say
        position, rules = snapshot.position, snapshot.level.rules
        say()
        say(figures.level(snapshot.level), STRONG)
        say(f"{play.picked(rules)} {play.allowance(rules)}")
        say(play.odds(rules))
        if origin := sharing.origin(snapshot):
            say(origin)
        if position.steps:
            say(play.RESUMED)
            for row in board.rows(position):
                if row.step:
                    say(f"  {row.spoken}")
            self._show_what_is_left(position)
        self.report_trouble()

    def _answer(self, position: Position) -> None:
        self._console.say(play.clue(position.steps[-1].clue), STRONG)
        if note := play.gentle_note(position):
            self._console.say(note)
        self._show_what_is_left(position)
        if play.hint_is_timely(position):
            self._console.say("Two chances left. Type hint for help: it costs points, not a chance.")

    def _show_what_is_left(self, position: Position) -> None:
        self._console.say(f"  {pictures.bar(position)}")
        self._console.say(f"  {play.outlook(position)}")

    def _review(self, ending: Ending) -> None:
        say, position = self._console.say, ending.record.round.position
        for line in play.ending(ending.record):
            say(line, GOOD if position.found else BAD)
        say(sharing.time_and_code(ending.record))
        say()
        lines: list[tuple[str, ...]] = [
            (
                row.turn,
                row.guess,
                f"{row.answer} ({row.flag})" if row.flag else row.answer,
                row.note,
                row.mark,
            )
            for row in board.rows(position, ending)
            if row.step
        ]
        last_heading = "Sure win" if position.rules.lies else "Skill"
        say("\n".join(pictures.table(Table(("Turn", "Guess", "Answer", "Review", last_heading), lines))))
        say()
        say(review.summary(ending), STRONG)
        say("\n".join(review.sentences(ending)))
        say(f"To share: {sharing.result(ending)}")
        say()
