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
    """What kind of screen a scene is."""

    GUESSING = auto()
    PAUSED = auto()
    REVIEW = auto()
    ANSWERING = auto()  # The player answers, and the fox guesses.
    BOOK = auto()
    LOBBY = auto()
    MATCH = auto()


class Guide(NamedTuple):
    """How to Play: its rules in short and in full, the legend of the signs, and the player's best round."""

    short_rules: tuple[str, ...] = ()  # The few that a first screen has.
    rules: tuple[str, ...] = ()
    legend: tuple[tuple[Sign, str], ...] = ()
    best: str = ""


class Remark(NamedTuple):
    """What stands under the guesses."""

    words: str = ""
    is_slip: bool = False
    offers_solution: bool = False
    offers_details: bool = False


class Scene(NamedTuple):
    """The words and pictures for one snapshot."""

    stage: Stage
    snapshot: Snapshot
    message: Message
    picture: Picture
    meter: Meter
    rows: tuple[board.Entry, ...] = ()
    column_heading: str = ""
    remark: Remark = Remark()
    figures: tuple[Figure, ...] = ()
    guide: Guide = Guide()
    heading: str = ""  # What is being played, unless the list of levels says it.
    actions: tuple[Action, ...] = ()
    over: bool = False
    computer_guess: int | None = None
    asks_name: bool = False
    rule: str = ""  # The line above the tiles.
    tiles_caption: str = ""  # The line under them.
    sides: tuple[together.SeatView, ...] = ()
    refusal: str = ""  # In a match: why the hider's number was not taken.
    event: Event | None = None  # What has just happened. A scene that is only shown again has none.

    @property
    def is_on_childs_board(self) -> bool:
        """Whether the child's board shows it, as it does a child's own round and every match."""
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

    def refutation_from(self, number: int | None) -> Reason | None:
        """How the fox beats a search that starts at that tile, if it is one of the proof's."""
        proof = self.picture.proof
        return (
            puzzle_words_for(self.level).refutation_from(proof, number)
            if proof and number is not None
            else None
        )

    def hover_text(self, number: int | None) -> str:
        """What a screen reader says when a number is pointed at."""
        reason = self.refutation_from(number)
        return reason.words if reason else self.preview(number).spoken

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
    """The scene of a snapshot. A refusal is the reason why the player's last input was not taken."""
    if snapshot.book is not None:
        return _of_book(snapshot, snapshot.book)
    if snapshot.match:
        return _of_match(snapshot, snapshot.match, refusal)
    if snapshot.place is Place.TOGETHER:
        message = Message(Sign.TOGETHER, "", "", "", together.rules())
        return Scene(Stage.LOBBY, snapshot, message, Picture(snapshot.level, snapshot.position), Meter(""))
    scene = _of_round(snapshot, refusal, arriving)
    if snapshot.is_child and scene.over and not snapshot.position.found:
        scene = _with_kind_loss(scene)
    is_at_task_item = snapshot.task is not None and snapshot.task.current is not None
    if snapshot.task and is_at_task_item and not (refusal or snapshot.is_paused):
        scene = scene._replace(message=_in_task(scene, snapshot.task, arriving))
    picture = scene.picture
    return scene._replace(
        message=scene.message._replace(sign=picture.sign_for_grid(scene.message.sign)),
        rows=tuple(row._replace(sign=picture.sign_for_grid(row.sign)) for row in scene.rows),
        guide=_guide(snapshot, picture),
        heading=_heading(snapshot),
        actions=actions.of(snapshot),
        rule=words_for(snapshot.level).rule(),
        tiles_caption=_tiles_caption(scene),
    )


def _of_round(snapshot: Snapshot, refusal: str, arriving: bool) -> Scene:
    if snapshot.is_reverse:
        return _of_reverse(snapshot)
    if snapshot.ending and snapshot.level.is_puzzle:
        return _ended_in_puzzle(snapshot, snapshot.ending)
    if snapshot.ending:
        return _ended(snapshot, snapshot.ending)
    if snapshot.is_paused:
        return _paused(snapshot)
    return _guessing(snapshot, refusal, arriving)


def _with_kind_loss(scene: Scene) -> Scene:
    """A lost round as a child gets it, with no "Game over" and no sly face."""
    spoken = paragraph(sentences.here_i_was(), _("The number was {secret}.", secret=scene.message.figure))
    return scene._replace(message=scene.message._replace(spoken=spoken), picture=_friendly(scene.picture))


def _tiles_caption(scene: Scene) -> str:
    if scene.picture.plan:
        return plan.caption(scene.picture.plan)
    # A first screen has three sentences of rules at most, and one of them may be on the fox's card.
    has_rule_on_card = not scene.position.steps and bool(scene.message.detail)
    if scene.picture.notes is None or has_rule_on_card:
        return ""
    return notes.short_help()


def of_ending(ending: Ending) -> Scene:
    """A stored round, looked at again."""
    played = ending.record.round
    return of(Snapshot(played.level, played.position, ending=ending, is_solution_shown=True))._replace(
        actions=()
    )


def _guessing(snapshot: Snapshot, refusal: str, arriving: bool) -> Scene:
    level, position = snapshot.level, snapshot.position
    words = words_for(level)
    picture = slips.with_earlier_slips(Picture.of(level, position), snapshot.slips)
    picture = picture._replace(notes=snapshot.notes if level.offers_prices else None)
    slip = slips.of(level, position, picture, is_solution_shown=snapshot.is_solution_shown)
    remark = _remark_on_slip(slip) if slip else Remark()
    if snapshot.is_solution_shown and not slip:
        picture = picture._replace(safe=level.sure_guesses(position))
        remark = Remark(puzzle_words_for(level).safe_guesses(picture.safe))
    elif snapshot.slips:
        remark = Remark(_("A red cross marks a slip that you have taken back."))
    if not position.steps:
        message = messages.opening(snapshot)
    elif snapshot.is_child:
        message = messages.after_clue_for_child(level, position)
    elif level.is_puzzle:
        message = messages.after_clue_in_puzzle(level, position, slip, arriving=arriving)
    else:
        message = messages.after_clue(level, position, arriving=arriving)
    if arriving or snapshot.slips:
        message = message._replace(spoken=paragraph(message.spoken, notes.all_marks(picture)))
    return Scene(
        Stage.GUESSING,
        snapshot,
        messages.refused(message, level, position, refusal) if refusal else message,
        slip.picture if slip else picture,
        words.meter(position),
        board.rows(level, position),
        words.column_heading(),
        remark,
    )


def _in_task(scene: Scene, task: TaskProgress, arriving: bool) -> Message:
    """The scene's message, with how the task stands: where the player is on arrival, or that it is done."""
    message = scene.message
    if scene.over and task.is_finished:
        # A solve's detail begins with a line about its slips, which stays. Any other detail gives way.
        kept = message.detail.partition("\n")[0] if message.has_big_headline else ""
        detail = f"{kept}\n{tasks.done()}".strip()
        return message._replace(detail=detail, spoken=paragraph(message.spoken, tasks.done()))
    if arriving:
        return message._replace(spoken=paragraph(tasks.whereabouts(task), message.spoken))
    return message


def _paused(snapshot: Snapshot) -> Scene:
    level = snapshot.level
    meter = words_for(level).meter(snapshot.position)
    meter = meter._replace(pips=tuple(Sign.PAUSE if pip else None for pip in meter.pips))
    return Scene(Stage.PAUSED, snapshot, messages.paused(), Picture(level, level.start(), hidden=True), meter)


def _ended(snapshot: Snapshot, ending: Ending) -> Scene:
    played = ending.record.round
    level = played.level
    words = words_for(level)
    picture = Picture.of(level, played.position, played.secret if played.over else None)
    scene = Scene(
        Stage.REVIEW,
        snapshot,
        messages.ended(ending, _rank_text(snapshot, ending)),
        picture,
        words.meter(played.position),
        board.rows_with_lie(played),
        words.column_heading(),
        over=True,
        asks_name=snapshot.is_unnamed and bool(ending.rank) and not snapshot.is_child,
    )
    if level.is_for_beginners:
        return scene._replace(
            remark=Remark(
                _("You found me!") if played.position.found else _("Play again, and find me!"),
                offers_details=True,
            )
        )
    return scene._replace(
        rows=board.reviewed_rows(ending),
        column_heading=words.mark_heading() if words.shows_marks else words.column_heading(),
        remark=Remark(words.summing_up(ending), offers_details=True),
        figures=review.main_figures(ending),
    )


def _ended_in_puzzle(snapshot: Snapshot, ending: Ending) -> Scene:
    played = ending.record.round
    level = played.level
    words = words_for(level)
    picture = Picture.of(level, played.position, played.secret if played.result is Result.LOST else None)
    slip = slips.of(level, played.position, picture, is_solution_shown=snapshot.is_solution_shown)
    closing_remark = ""
    if ending.finishes_chapter:
        closing_remark = _("You have finished the chapter {chapter}!", chapter=_(level.title))
    elif ending.is_late:
        closing_remark = _("It was too late to count for your streak.")
    elif snapshot.week and snapshot.day == snapshot.week.today:
        closing_remark = _("A new puzzle comes tomorrow.")
    message = messages.ended_in_puzzle(ending, slip, closing_remark)
    if played.position.found:
        duration = figures.duration(ending.record.millis)
        time = _("It took {duration}.", duration=duration) if snapshot.shows_time else ""
        way_to_plan = _("Press Tab to hear the whole plan.") if picture.plan else ""
        message = message._replace(spoken=paragraph(message.spoken, time, way_to_plan))
    return Scene(
        Stage.REVIEW,
        snapshot,
        message,
        slip.picture if slip else picture,
        words.meter(played.position),
        board.rows_with_lie(played) if slip and not slip.solution else board.reviewed_rows(ending),
        words.column_heading(),
        _remark_on_slip(slip) if slip else Remark(_("Choose a guess to see that moment again.")),
        _figures_of_solve(snapshot, ending) if played.position.found else (),
        over=True,
    )


def _figures_of_solve(snapshot: Snapshot, ending: Ending) -> tuple[Figure, ...]:
    if snapshot.day:
        return daily.totals(snapshot.dailies)
    return (Figure(_("Slips"), figures.number(ending.tries.slips)),) if ending.tries else ()


def _rank_text(snapshot: Snapshot, ending: Ending) -> str:
    if snapshot.is_practice:
        return sharing.practice()
    if snapshot.best and snapshot.best.uid == ending.record.uid:
        return sentences.new_best_message(ending.record)
    return _("{place} place.", place=figures.ordinal(ending.rank)) if ending.rank else ""


def _remark_on_slip(slip: Slip) -> Remark:
    has_several_starts = bool(slip.best_search)  # Each tile of such a proof can be pointed at.
    invitation = _("Point at one, and I show how I beat it.") if has_several_starts else ""
    return Remark(
        paragraph(slip.reason, slip.solution or invitation), is_slip=True, offers_solution=not slip.solution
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
        words.column_heading(),
        over=guess is None,
        computer_guess=guess,
    )


def _of_match(snapshot: Snapshot, match: Match, refusal: str) -> Scene:
    sides = together.seat_views(match, snapshot.seats)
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
    """The picture with a kind face for a fox that was not found, in place of a sly one."""
    if picture.fox and picture.fox.mood is Mood.SLY:
        return picture._replace(fox=picture.fox._replace(mood=Mood.KIND))
    return picture


def _of_book(snapshot: Snapshot, book: Mapping[PuzzleId, Tries]) -> Scene:
    tally = puzzles.tally(book)
    message = Message(Sign.JIGSAW, "", "", "", sentence(tally))
    return Scene(
        Stage.BOOK, snapshot, message, Picture(snapshot.level, snapshot.position), Meter(""), heading=tally
    )


def _guide(snapshot: Snapshot, picture: Picture) -> Guide:
    level = snapshot.level
    words = words_for(level)
    if snapshot.is_reverse:
        short_rules = [reverse.how(), words.reverse_twist(), words.note_on_tiles()]
        rules = [paragraph(*reverse.rules(level)), words.note_on_tiles()]
        legend = []
    else:
        short_rules = words.short_rules()
        rules = [*words.how_to_play(), notes.full_help() if picture.notes is not None else ""]
        legend = [(picture.sign_for_grid(sign), caption) for sign, caption in words.legend()]
    best = ""
    if snapshot.best and level.offers_ranking:
        best = _("Your best here: {result}", result=sentences.record_summary(snapshot.best))
    return Guide(tuple(filter(None, short_rules)), tuple(filter(None, rules)), tuple(legend), best)


def _heading(snapshot: Snapshot) -> str:
    if snapshot.is_reverse:
        return _(reverse.TITLE)
    if snapshot.week and snapshot.day:
        is_another_week = snapshot.week.today not in snapshot.week.days
        return daily.heading(snapshot.day, dated=is_another_week)
    if snapshot.week:
        return daily.extra_title(snapshot.level.grade)
    return "" if snapshot.place is Place.PLAY else words_for(snapshot.level).title()
