"""One round in the terminal, from the first prompt to the review."""

from guessgame.game.game import Game
from guessgame.game.snapshot import Ending, Snapshot
from guessgame.model.levels import Level
from guessgame.model.refusal import InputError
from guessgame.terminal import pictures
from guessgame.terminal.console import BAD, GOOD, STRONG, Console, QuitError
from guessgame.view import replies, trouble
from guessgame.view import sentences as words
from guessgame.view.families import puzzle_words_for, words_for
from guessgame.view.language import _, paragraph, refusal
from guessgame.view.picture import Picture
from guessgame.view.play import board, daily, review, sharing, slips, tasks
from guessgame.view.tables import scores


def play(game: Game, console: Console, *, taken_back: bool = False) -> None:
    """Play the game's current round to its end."""
    if not taken_back:
        _introduce(game, console)
    game.start_clock()
    while not (ending := game.snapshot().ending):
        typed = console.ask(_("Enter your guess: "))
        reply = replies.meaning(typed)
        if reply == "quit":
            raise QuitError
        if obey_puzzle_word(game, console, reply):
            continue
        try:
            if reply == "hint":
                game.hint()
            else:
                game.guess(typed)
        except InputError as error:
            console.say(refusal(error), BAD)
        else:
            tell_notices(game, console)
            if not game.snapshot().ending:
                _tell_answer(console, game.snapshot())
    _review(console, game.snapshot(), ending)
    if (task := game.snapshot().task) and task.current and task.current in task.done:
        if task.is_finished:
            console.say(f"{tasks.done()} guessgame hand-in FOLDER", STRONG)
        else:
            console.say(_("Type y for the next item of the task."), STRONG)


def obey_puzzle_word(game: Game, console: Console, reply: str) -> bool:
    """Obey one of the words that a puzzle takes at any prompt. False if the reply is none of them."""
    level = game.snapshot().level
    if not level.is_puzzle or reply not in ("back", "show", "idea"):
        return False
    try:
        if reply == "back":
            game.take_back()
            console.say(_("Your slip is taken back."), STRONG)
            _show_what_is_left(console, game.snapshot())
        elif reply == "show":
            game.show_solution()
            slip = _slip(game.snapshot())
            console.say(slip.solution if slip else "", STRONG)
        else:
            _explain(console, level)
    except InputError as error:
        console.say(refusal(error), BAD)
    return True


def tell_notices(game: Game, console: Console) -> None:
    for notice in game.take_notices():
        console.say(trouble.notice(notice), BAD)


def _introduce(game: Game, console: Console) -> None:
    snapshot = game.snapshot()
    level, position = snapshot.level, snapshot.position
    say = console.say
    say()
    if snapshot.task and snapshot.task.current:
        say(tasks.whereabouts(snapshot.task))
    say(words_for(level).summary(), STRONG)
    say("\n".join(words_for(level).introduction()))
    if origin := sharing.origin(snapshot):
        say(origin)
    if position.steps:
        say(words.resumed())
        console.say_indented(row.spoken for row in board.rows(level, position))
    if position.steps or level.offers_prices:
        _show_what_is_left(console, snapshot)
    if slip := _slip(snapshot):
        _warn(console, slip)
    tell_notices(game, console)


def _tell_answer(console: Console, snapshot: Snapshot) -> None:
    level, position = snapshot.level, snapshot.position
    console.say(words.answer(position.steps[-1]), STRONG)
    if level.is_puzzle and level.slip_in(position) is None:
        console.say(slips.safe(), GOOD)
    if note := paragraph(words.already_ruled_out_remark(position), words_for(level).comment(position)):
        console.say(note)
    _show_what_is_left(console, snapshot)
    if (slip := _slip(snapshot)) and slip.is_new:
        _warn(console, slip)
    if words.hint_is_timely(level, position):
        console.say(_("Two chances left. Type hint for help: it costs points, not a chance."))


def _slip(snapshot: Snapshot) -> slips.Slip | None:
    level, position = snapshot.level, snapshot.position
    return slips.of(level, position, Picture(level, position), is_solution_shown=snapshot.is_solution_shown)


def _warn(console: Console, slip: slips.Slip) -> None:
    console.say(paragraph(slips.can_get_away(), slip.reason, slip.best_search), BAD)
    console.say(_("Type back to take it back, or show to see the right guess. Or play on."))


def _show_what_is_left(console: Console, snapshot: Snapshot) -> None:
    level, position = snapshot.level, snapshot.position
    console.say_indented([*pictures.possible_numbers(level, position), words_for(level).outlook(position)])


def _review(console: Console, snapshot: Snapshot, ending: Ending) -> None:
    say = console.say
    level = snapshot.level
    wording = words_for(level)
    for line in wording.outcome(ending.record.round):
        say(line, GOOD if snapshot.position.found else BAD)
    if streak_time_and_code := paragraph(
        daily.streak(snapshot.dailies.streak), sharing.time_and_code(ending.record)
    ):
        say(streak_time_and_code)
    if slip := _slip(snapshot):
        say(paragraph(slip.reason, slip.best_search))
        say(_("Type back to take your slip back, show to see the right guess, or y to try again."))
        return
    say(f"\n{pictures.table(scores.of_review(ending))}\n")
    if level.offers_ranking:
        say(review.summary(review.all_figures(ending)), STRONG)
    say("\n".join([*wording.details(ending), wording.summing_up(ending)]))
    if level.offers_ranking or level.offers_extra:
        say(_("To share: {result}", result=sharing.result(ending, with_time=snapshot.shows_time)))
    if level.is_puzzle and not (snapshot.task and snapshot.task.current):
        say(_("Type y for the next puzzle."))
    say()


def _explain(console: Console, puzzle: Level) -> None:
    idea = puzzle_words_for(puzzle).idea()
    console.say(idea.title, STRONG)
    console.say(f"{idea.words}\n{idea.example}")
    for picture, caption in idea.pictures:
        console.say(caption)
        console.say_indented(pictures.possible_numbers(picture.level, picture.position))
