"""Everything that the window shows at one moment. Widgets draw a scene and decide nothing."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from guessgame.game.snapshot import Ending, Place, Snapshot, TaskProgress
from guessgame.model.levels import Level
from guessgame.model.match import Match, Phase
from guessgame.model.position import Position
from guessgame.model.reverse import next_guess
from guessgame.model.round import Result
from guessgame.store.puzzles import PuzzleId, Tries
from guessgame.view import figures, sentences
from guessgame.view.families import puzzle_words_for, words_for
from guessgame.view.families.base import Meter, Preview
from guessgame.view.families.puzzle import Reason
from guessgame.view.figures import Figure
from guessgame.view.language import _, paragraph, sentence
from guessgame.view.picture import Mood, Picture, Sign
from guessgame.view.play import (
    actions,
    board,
    daily,
    events,
    messages,
    notes,
    plan,
    puzzles,
    reverse,
    review,
    sharing,
    slips,
    tasks,
    together,
)
from guessgame.view.play.actions import Action, Command
from guessgame.view.play.events import Event
from guessgame.view.play.messages import Message
from guessgame.view.play.slips import Slip


class Stage(Enum):
    GUESSING = auto()
    PAUSED = auto()
    REVIEW = auto()
    ANSWERING = auto()
    BOOK = auto()
    LOBBY = auto()
    MATCH = auto()


class Guide(NamedTuple):
    first_rules: tuple[str, ...] = ()  # The few that a first screen has.
    rules: tuple[str, ...] = ()
    legend: tuple[tuple[Sign, str], ...] = ()
    best: str = ""


class Note(NamedTuple):
    """What stands under the guesses."""

    words: str = ""
    is_slip: bool = False
    offers_answer: bool = False
    offers_details: bool = False


class Scene(NamedTuple):
    stage: Stage
    snapshot: Snapshot
    message: Message
    picture: Picture
    meter: Meter
    rows: tuple[board.Entry, ...] = ()
    note_heading: str = ""
    note: Note = Note()
    figures: tuple[Figure, ...] = ()
    guide: Guide = Guide()
    heading: str = ""  # What is being played, unless the list of levels says it.
    actions: tuple[Action, ...] = ()
    over: bool = False
    computer_guess: int | None = None
    asks_name: bool = False
    rule: str = ""
    notes_help: str = ""
    sides: tuple[together.SeatView, ...] = ()
    refusal: str = ""  # In a match: why the hider's number was not taken.
    event: Event | None = None  # What has just happened. A scene that is only shown again has none.

    @property
    def is_on_childs_board(self) -> bool:
        return self.snapshot.is_child or self.stage is Stage.MATCH

    @property
    def has_clock(self) -> bool:
        return self.snapshot.place in (Place.PLAY, Place.PUZZLES, Place.DAILY) and not self.snapshot.is_child

    @property
    def level(self) -> Level:
        return self.snapshot.level

    @property
    def position(self) -> Position:
        return self.snapshot.position

    def shows_same_play(self, other: "Scene") -> bool:
        """Whether both show one moment of one round, whatever else has changed around it."""
        return (self.stage, self.level, self.position) == (other.stage, other.level, other.position)

    def offers(self, command: Command) -> bool:
        return any(action.command is command for action in self.actions)

    def questioned(self, number: int | None) -> Reason | None:
        proof = self.picture.proof
        return (
            puzzle_words_for(self.level).questioned(proof, number) if proof and number is not None else None
        )

    def about_pointing_at(self, number: int | None) -> str:
        answer = self.questioned(number)
        return answer.words if answer else self.preview(number).spoken

    def preview(self, number: int | None) -> Preview:
        if number is None or self.stage is not Stage.GUESSING or number not in self.position.possible:
            return Preview()
        return words_for(self.level).preview(self.position, number)


def on_arrival(snapshot: Snapshot) -> Scene:
    """The scene for a player who has just come to this place or round."""
    return of(snapshot, arriving=True)._replace(event=events.on_arrival(snapshot))


def after_move(before: Snapshot, snapshot: Snapshot) -> Scene:
    return of(snapshot)._replace(event=events.of_move(before, snapshot))


def of(snapshot: Snapshot, *, refusal: str = "", arriving: bool = False) -> Scene:
    if snapshot.book is not None:
        return _of_book(snapshot, snapshot.book)
    if snapshot.match:
        return _of_match(snapshot, snapshot.match, refusal)
    if snapshot.place is Place.TOGETHER:
        message = Message(Sign.TOGETHER, "", "", "", together.rules())
        return Scene(Stage.LOBBY, snapshot, message, Picture(snapshot.level, snapshot.position), Meter(""))
    if snapshot.is_reverse:
        scene = _of_reverse(snapshot)
    elif snapshot.ending:
        scene = (_ended_in_puzzle if snapshot.level.is_puzzle else _ended)(snapshot, snapshot.ending)
    elif snapshot.is_paused:
        scene = _paused(snapshot)
    else:
        scene = _guessing(snapshot, refusal, arriving)
    if snapshot.is_child and scene.over and not snapshot.position.found:
        spoken = paragraph(sentences.here_i_was(), _("The number was {secret}.", secret=scene.message.figure))
        scene = scene._replace(
            message=scene.message._replace(spoken=spoken), picture=_friendly(scene.picture)
        )
    if snapshot.task and snapshot.task.current and not (refusal or snapshot.is_paused):
        scene = scene._replace(message=_in_task(scene, snapshot.task, arriving))
    picture = scene.picture
    has_rule_on_card = not snapshot.position.steps and scene.message.detail
    return scene._replace(
        message=scene.message._replace(sign=picture.turned(scene.message.sign)),
        rows=tuple(row._replace(sign=picture.turned(row.sign)) for row in scene.rows),
        guide=_guide(snapshot, picture),
        heading=_heading(snapshot),
        actions=actions.of(snapshot),
        rule=words_for(snapshot.level).rule(),
        notes_help=_under_tiles(picture, is_first_screen=bool(has_rule_on_card)),
    )


def _under_tiles(picture: Picture, *, is_first_screen: bool) -> str:
    if picture.plan:
        return plan.caption(picture.plan)
    return "" if picture.notes is None or is_first_screen else notes.in_brief()


def of_ending(ending: Ending) -> Scene:
    """A stored round, looked at again."""
    played = ending.record.round
    return of(Snapshot(played.level, played.position, ending=ending, answer_shown=True))._replace(actions=())


def _guessing(snapshot: Snapshot, refusal: str, arriving: bool) -> Scene:
    level, position = snapshot.level, snapshot.position
    words = words_for(level)
    picture = slips.remembered(Picture.of(level, position), snapshot.slips)
    picture = picture._replace(notes=snapshot.notes if level.offers_prices else None)
    slip = slips.of(level, position, picture, answer_shown=snapshot.answer_shown)
    note = _slip_note(slip) if slip else Note()
    if snapshot.answer_shown and not slip:
        picture = picture._replace(safe=level.sure_guesses(position))
        note = Note(puzzle_words_for(level).safe_guesses(picture.safe))
    elif snapshot.slips:
        note = Note(_("A red cross marks a slip that you have taken back."))
    if not position.steps:
        message = messages.opening(snapshot)
    elif snapshot.is_child:
        message = messages.latest_for_child(level, position)
    elif level.is_puzzle:
        message = messages.latest_in_puzzle(level, position, slip, arriving=arriving)
    else:
        message = messages.latest(level, position, arriving=arriving)
    if arriving or snapshot.slips:
        message = message._replace(spoken=paragraph(message.spoken, notes.all_marks(picture)))
    return Scene(
        Stage.GUESSING,
        snapshot,
        messages.refused(message, level, position, refusal) if refusal else message,
        slip.picture if slip else picture,
        words.meter(position),
        board.rows(level, position),
        words.note_heading(),
        note,
    )


def _in_task(scene: Scene, task: TaskProgress, arriving: bool) -> Message:
    message = scene.message
    if scene.over and task.is_finished:
        kept = message.detail.partition("\n")[0] if message.cheers else ""
        detail = f"{kept}\n{tasks.done()}".strip()
        return message._replace(detail=detail, spoken=paragraph(message.spoken, tasks.done()))
    if arriving:
        return message._replace(spoken=paragraph(tasks.whereabouts(task), message.spoken))
    return message


def _paused(snapshot: Snapshot) -> Scene:
    level = snapshot.level
    meter = words_for(level).meter(snapshot.position)
    meter = meter._replace(pips=tuple(pip and Sign.PAUSE for pip in meter.pips))
    return Scene(Stage.PAUSED, snapshot, messages.paused(), Picture(level, level.start(), hidden=True), meter)


def _ended(snapshot: Snapshot, ending: Ending) -> Scene:
    played = ending.record.round
    level = played.level
    words = words_for(level)
    picture = Picture.of(level, played.position, played.secret if played.over else None)
    scene = Scene(
        Stage.REVIEW,
        snapshot,
        messages.ended(ending, _standing(snapshot, ending)),
        picture,
        words.meter(played.position),
        board.rows_with_lie(played),
        words.note_heading(),
        over=True,
        asks_name=snapshot.is_unnamed and bool(ending.rank) and not snapshot.is_child,
    )
    if level.is_for_beginners:
        return scene._replace(
            note=Note(
                _("You found me!") if played.position.found else _("Play again, and find me!"),
                offers_details=True,
            )
        )
    return scene._replace(
        rows=board.reviewed_rows(ending),
        note_heading=words.mark_heading() if words.lists_marks else words.note_heading(),
        note=Note(words.summing_up(ending), offers_details=True),
        figures=review.main_figures(ending),
    )


def _ended_in_puzzle(snapshot: Snapshot, ending: Ending) -> Scene:
    played = ending.record.round
    level = played.level
    words = words_for(level)
    picture = Picture.of(level, played.position, played.secret if played.result is Result.LOST else None)
    slip = slips.of(level, played.position, picture, answer_shown=snapshot.answer_shown)
    outlook = ""
    if ending.finishes_chapter:
        outlook = _("You have finished the chapter {chapter}!", chapter=_(level.title))
    elif ending.is_late:
        outlook = _("It was too late to count for your streak.")
    elif snapshot.week and snapshot.day == snapshot.week.today:
        outlook = _("A new puzzle comes tomorrow.")
    message = messages.ended_in_puzzle(ending, slip, outlook)
    if played.position.found:
        time = _("It took {duration}.", duration=figures.duration(ending.record.millis))
        way_to_plan = _("Press Tab to hear the whole plan.")
        more = time if snapshot.shows_time else "", way_to_plan if picture.plan else ""
        message = message._replace(spoken=paragraph(message.spoken, *more))
    return Scene(
        Stage.REVIEW,
        snapshot,
        message,
        slip.picture if slip else picture,
        words.meter(played.position),
        board.rows_with_lie(played) if slip and not slip.answer else board.reviewed_rows(ending),
        words.note_heading(),
        _slip_note(slip) if slip else Note(_("Choose a guess to see that moment again.")),
        _figures_of_solve(snapshot, ending) if played.position.found else (),
        over=True,
    )


def _figures_of_solve(snapshot: Snapshot, ending: Ending) -> tuple[Figure, ...]:
    if snapshot.day:
        return daily.totals(snapshot.dailies)
    return (Figure(_("Slips"), figures.number(ending.tries.slips)),) if ending.tries else ()


def _standing(snapshot: Snapshot, ending: Ending) -> str:
    if snapshot.is_practice:
        return sharing.practice()
    if snapshot.best and snapshot.best.uid == ending.record.uid:
        return sentences.best_yet(ending.record)
    return _("{place} place.", place=figures.ordinal(ending.rank)) if ending.rank else ""


def _slip_note(slip: Slip) -> Note:
    invitation = _("Point at one, and I show how I beat it.") if slip.line else ""
    return Note(
        paragraph(slip.reason, slip.answer or invitation), is_slip=True, offers_answer=not slip.answer
    )


def _of_reverse(snapshot: Snapshot) -> Scene:
    level, position = snapshot.level, snapshot.position
    words = words_for(level)
    headline, reason, flags = reverse.remark(level, position)
    guess = next_guess(position)
    return Scene(
        Stage.ANSWERING,
        snapshot,
        messages.in_reverse(level, position, headline, reason),
        Picture.of(level, position),
        words.meter(position),
        board.rows(level, position, flags, reverse.ANSWER_WORDS),
        words.note_heading(),
        over=guess is None,
        computer_guess=guess,
    )


def _of_match(snapshot: Snapshot, match: Match, refusal: str) -> Scene:
    sides = together.sides(match, snapshot.seats)
    message, picture = together.message(match, sides), together.picture(match)
    return Scene(
        Stage.MATCH,
        snapshot,
        message._replace(spoken=refusal) if refusal else message,
        _friendly(picture) if match.phase is Phase.SOUGHT else picture,
        words_for(match.level).meter(match.position),
        heading=_(together.TITLE),
        over=match.phase in (Phase.SOUGHT, Phase.TALLY),
        sides=sides,
        refusal=refusal,
    )


def _friendly(picture: Picture) -> Picture:
    """A fox that was not found does not gloat."""
    number, mood = picture.fox or (0, None)
    return picture._replace(fox=(number, Mood.KIND)) if mood is Mood.SLY else picture


def _of_book(snapshot: Snapshot, book: Mapping[PuzzleId, Tries]) -> Scene:
    tally = puzzles.tally(book)
    message = Message(Sign.JIGSAW, "", "", "", sentence(tally))
    return Scene(
        Stage.BOOK, snapshot, message, Picture(snapshot.level, snapshot.position), Meter(""), heading=tally
    )


def _guide(snapshot: Snapshot, picture: Picture) -> Guide:
    words = words_for(snapshot.level)
    rules = (
        [paragraph(*reverse.invitation(snapshot.level)[1:]), words.note_on_tiles()]
        if snapshot.is_reverse
        else [*words.how_to_play(), notes.how_to() if picture.notes is not None else ""]
    )
    best = _("Your best here: {result}", result=sentences.best(snapshot.best)) if snapshot.best else ""
    legend = (
        ()
        if snapshot.is_reverse
        else tuple((picture.turned(sign), caption) for sign, caption in words.legend())
    )
    first = (
        [reverse.how(), words.reverse_twist(), words.note_on_tiles()]
        if snapshot.is_reverse
        else words.first_rules()
    )
    return Guide(
        tuple(filter(None, first)),
        tuple(filter(None, rules)),
        legend,
        best if snapshot.level.offers_ranking else "",
    )


def _heading(snapshot: Snapshot) -> str:
    if snapshot.is_reverse:
        return _(reverse.TITLE)
    if snapshot.week and snapshot.day:
        return daily.heading(snapshot.day, dated=snapshot.week.today not in snapshot.week.days)
    if snapshot.week:
        return daily.extra(snapshot.level.grade)
    return "" if snapshot.place is Place.PLAY else words_for(snapshot.level).title()
