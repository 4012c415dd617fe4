"""Everything that the window shows at one moment. Widgets draw a scene and decide nothing."""

from enum import Enum, auto
from typing import NamedTuple

from guessgame.model.clues import Guess
from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.reverse import next_guess
from guessgame.play import Ending, Snapshot
from guessgame.wording import board, figures, play, reverse, review, sharing
from guessgame.wording.families import words_for
from guessgame.wording.families.base import Meter
from guessgame.wording.figures import Figure
from guessgame.wording.language import _, paragraph, sentence
from guessgame.wording.picture import Picture, Sign, sign_of


class Stage(Enum):
    GUESSING = auto()
    PAUSED = auto()
    REVIEW = auto()
    ANSWERING = auto()


class Message(NamedTuple):
    """A sign and a figure that need no reading, over the words that say the same."""

    sign: Sign
    figure: str
    headline: str
    detail: str
    spoken: str
    refused: bool = False


class Guide(NamedTuple):
    rules: tuple[str, ...] = ()
    legend: tuple[tuple[Sign, str], ...] = ()
    best: tuple[str, str] = ("", "")


class Scene(NamedTuple):
    stage: Stage
    level: Level
    position: Position
    message: Message
    picture: Picture
    meter: Meter
    rows: tuple[board.Row, ...] = ()
    guide: Guide = Guide()
    mode: str = ""
    over: bool = False
    hints_left: int | None = None
    hint_is_timely: bool = False
    computer_guess: int | None = None
    ending: Ending | None = None
    figures: tuple[Figure, ...] = ()
    review: str = ""
    slip: int | None = None  # The row that the review points to.
    asks_name: bool = False
    offers_practice: bool = False
    next_label: str = ""


def of(snapshot: Snapshot, *, refusal: str = "", arriving: bool = False) -> Scene:
    if snapshot.reverse:
        return _of_reverse(snapshot.level, snapshot.position)
    if snapshot.ending:
        scene = _ended(snapshot, snapshot.ending)
    elif snapshot.paused:
        scene = _paused(snapshot.level, snapshot.position)
    else:
        scene = _guessing(snapshot, refusal, arriving)
    mode = words_for(snapshot.level).title() if snapshot.day else _("Challenge") if snapshot.code else ""
    return scene._replace(guide=_guide(snapshot), mode=mode, next_label=_next_label(snapshot))


def _guessing(snapshot: Snapshot, refusal: str, arriving: bool) -> Scene:
    level, position = snapshot.level, snapshot.position
    message = _latest(snapshot, arriving)
    return Scene(
        Stage.GUESSING,
        level,
        position,
        _refused(message, position, refusal) if refusal else message,
        Picture.of(position),
        words_for(level).meter(position),
        board.rows(position),
        hints_left=play.hints_left(level, position),
        hint_is_timely=play.hint_is_timely(level, position),
    )


def _paused(level: Level, position: Position) -> Scene:
    """It hides the answers, so that there is nothing to think about while the clock is stopped."""
    words = _("The clock is stopped.")
    message = Message(Sign.PAUSE, "", _("Paused"), words, paragraph(_("Paused."), words))
    meter = words_for(level).meter(position)
    meter = meter._replace(pips=tuple(pip and Sign.PAUSE for pip in meter.pips))
    return Scene(Stage.PAUSED, level, position, message, Picture(level.start()), meter)


def _next_label(snapshot: Snapshot) -> str:
    if snapshot.level.offers_coaching:
        return _("Next Puzzle") if snapshot.position.found else _("Try Again")
    return _("Back to My Round") if snapshot.round_waits else _("Start New Game")


def _ended(snapshot: Snapshot, ending: Ending) -> Scene:
    scene = of_ending(ending)
    message = scene.message
    streak = sharing.streak(snapshot)
    if snapshot.day or snapshot.practice:  # Where it stands matters more than a code to pass on.
        detail = paragraph(sharing.origin(snapshot), streak)
        message = message._replace(detail=detail, spoken=paragraph(message.spoken, detail))
    return scene._replace(
        message=message, asks_name=snapshot.unnamed and bool(ending.place), offers_practice=bool(snapshot.day)
    )


def of_ending(ending: Ending) -> Scene:
    record, played = ending.record, ending.record.round
    words = words_for(played.level)
    lines = words.outcome(played)
    told = words.review(ending)
    shown = review.telling_figures(ending)
    place = _("{place} place.", place=figures.ordinal(ending.place)) if ending.place else ""
    detail = paragraph(place, sharing.time_and_code(record))
    secret = played.secret if played.over else None
    shown_detail = detail if played.level.offers_ranking else paragraph(*told[-1:])
    message = Message(
        Sign.FOUND if played.position.found else Sign.ASK if secret is None else Sign.MISSED,
        "" if secret is None else figures.number(secret),
        "\n".join(lines),
        shown_detail,
        paragraph(*lines, review.summary(shown), *told, detail),
    )
    return Scene(
        Stage.REVIEW,
        record.level,
        played.position,
        message,
        Picture.of(played.position, secret),
        words.meter(played.position),
        board.reviewed_rows(ending),
        over=True,
        ending=ending,
        figures=shown,
        review=paragraph(*told),
        slip=ending.review.first_slip if played.level.offers_coaching else None,
    )


def _latest(snapshot: Snapshot, arriving: bool) -> Message:
    level, position = snapshot.level, snapshot.position
    words = words_for(level)
    if not position.steps:
        opening = words.opening(paragraph(sharing.origin(snapshot), sharing.streak(snapshot)))
        return Message(
            Sign.ASK,
            figures.span(level.rules.low, level.rules.high),
            opening.headline,
            opening.detail,
            opening.spoken,
        )
    step = position.steps[-1]
    possible = position.possible
    clue = step.late or step.clue
    figure = (
        figures.number(clue.number) if isinstance(clue, Guess) else figures.span(possible[0], possible[-1])
    )
    nudge = _("Two chances left: a hint may help.") if play.hint_is_timely(level, position) else ""
    welcome = play.resumed() if arriving else ""
    notes = paragraph(play.gentle_note(position), words.comment(position), nudge)
    detail = f"{play.remaining(possible)}\n{welcome or notes}".strip()
    spoken = paragraph(welcome, play.answer(step), sentence(play.outlook(position)), notes)
    return Message(sign_of(clue), figure, play.answer(step), detail, spoken)


def _refused(latest: Message, position: Position, refusal: str) -> Message:
    """The sign stays, so that a slip does not take the last answer away."""
    spoken = paragraph(refusal, sentence(play.outlook(position)))
    return latest._replace(
        headline=refusal, detail=play.remaining(position.possible), spoken=spoken, refused=True
    )


def _guide(snapshot: Snapshot) -> Guide:
    words = words_for(snapshot.level)
    guide = Guide(tuple(filter(None, (sharing.origin(snapshot), *words.how_to_play()))), words.legend())
    if not snapshot.best:
        return guide
    return guide._replace(best=(_("Your best on {level}", level=words.title()), play.best(snapshot.best)))


def _of_reverse(level: Level, position: Position) -> Scene:
    headline, reason, flags = reverse.remark(level, position)
    guess = next_guess(position)
    invitation = reverse.invitation(level)
    sign = Sign.ASK
    number = guess
    if not position.possible:
        sign = Sign.CONFLICT
        reason = paragraph(reason, _("Undo takes an answer back."))
    elif position.found:
        sign = Sign.FOUND
        number = position.guesses[-1].number
    elif not position.steps:
        headline = paragraph(invitation[0], headline)
    keys = _("Answer with H for higher, L for lower or C for correct.") if not position.steps else ""
    spoken = paragraph(headline, reason, "" if guess is None else sentence(play.outlook(position)), keys)
    return Scene(
        Stage.ANSWERING,
        level,
        position,
        Message(sign, "" if number is None else figures.number(number), headline, reason, spoken),
        Picture.of(position),
        words_for(level).meter(position),
        board.rows(position, flags=flags, answer_words=reverse.ANSWER_WORDS),
        Guide(tuple(filter(None, (*invitation, words_for(level).note_on_tiles())))),
        _(reverse.TITLE),
        over=guess is None,
        computer_guess=guess,
        next_label=_("Start New Game"),
    )
