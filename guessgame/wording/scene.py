"""Everything that the window shows at one moment. Widgets draw a scene and decide nothing."""

from enum import Enum, auto
from typing import NamedTuple

from guessgame.model.clues import Guess
from guessgame.model.hints import hints_left
from guessgame.model.levels import Level, Rules
from guessgame.model.position import Position
from guessgame.model.reverse import next_guess
from guessgame.play import Ending, Snapshot
from guessgame.wording import board, figures, play, puzzles, reverse, review, sharing
from guessgame.wording.language import _, paragraph, sentence
from guessgame.wording.picture import Picture, Sign, sign_of
from guessgame.wording.review import Figure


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
    eggs: tuple[Sign, ...] = ()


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
    way_on: str = ""


def of(snapshot: Snapshot, *, refusal: str = "", arriving: bool = False) -> Scene:
    if snapshot.reverse:
        return _of_search(snapshot.level, snapshot.position)
    level, position = snapshot.level, snapshot.position
    if snapshot.ending:
        scene = _ended(snapshot, snapshot.ending)
    elif snapshot.paused:
        words = _("The clock is stopped.")
        message = Message(Sign.PAUSE, "", _("Paused"), words, paragraph(_("Paused."), words))
        scene = Scene(Stage.PAUSED, level, position, message, Picture(Position(level.rules)))
    else:
        scene = Scene(
            Stage.GUESSING,
            level,
            position,
            _refused(_latest(snapshot, arriving), position, refusal)
            if refusal
            else _latest(snapshot, arriving),
            Picture.of(position),
            board.rows(position),
            hints_left=hints_left(position) if level.rules.has_luck else None,
            hint_is_timely=play.hint_is_timely(position),
        )
    mode = figures.title(level) if snapshot.day else _("Challenge") if snapshot.code else ""
    message = scene.message._replace(eggs=_eggs(position))
    return scene._replace(message=message, guide=_guide(snapshot), mode=mode, way_on=_way_on(snapshot))


def _way_on(snapshot: Snapshot) -> str:
    if snapshot.level.rules.has_secret:
        return _("Back to My Round") if snapshot.round_waits else _("Start New Game")
    return _("Next Puzzle") if snapshot.position.found else _("Try Again")


def _eggs(position: Position) -> tuple[Sign, ...]:
    variant = position.rules.variant
    broken = variant.broken_eggs(position)
    return (Sign.BROKEN_EGG,) * broken + (Sign.EGG,) * (variant.eggs - broken)


def _ended(snapshot: Snapshot, ending: Ending) -> Scene:
    scene = of_ending(ending)
    message, streak = scene.message, sharing.streak(snapshot)
    if snapshot.day or snapshot.practice:  # Where it stands matters more than a code to pass on.
        detail = paragraph(sharing.origin(snapshot), streak)
        message = message._replace(detail=detail, spoken=paragraph(message.spoken, detail))
    return scene._replace(
        message=message, asks_name=snapshot.unnamed and bool(ending.place), offers_practice=bool(snapshot.day)
    )


def of_ending(ending: Ending) -> Scene:
    record, played = ending.record, ending.record.round
    lines, told, shown = play.ending(record), review.sentences(ending), review.telling_figures(ending)
    place = _("{place} place.", place=figures.ordinal(ending.place)) if ending.place else ""
    detail = paragraph(place, sharing.time_and_code(record))
    secret = played.secret if played.over else None
    shown_detail = detail if played.rules.has_secret else paragraph(*told[-1:])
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
        board.rows(played.position, ending),
        over=True,
        ending=ending,
        figures=shown,
        review=paragraph(*told),
        slip=None if played.rules.has_secret else review.first_slip(ending.review),
    )


def _latest(snapshot: Snapshot, arriving: bool) -> Message:
    position, rules = snapshot.position, snapshot.level.rules
    if not position.steps and not rules.has_secret:
        spoken = paragraph(*puzzles.introduction(snapshot.level), play.how())
        return Message(
            Sign.ASK,
            figures.span(rules.low, rules.high),
            puzzles.rule(snapshot.level),
            puzzles.opponent(),
            spoken,
        )
    if not position.steps:
        origin = paragraph(sharing.origin(snapshot), sharing.streak(snapshot))
        detail = paragraph(origin, play.twist(rules)) or play.odds(rules)
        spoken = paragraph(origin, play.picked(rules), play.allowance(rules), play.odds(rules), play.how())
        return Message(Sign.ASK, figures.span(rules.low, rules.high), play.picked(rules), detail, spoken)
    step, possible = position.steps[-1], position.possible
    clue = step.late or step.clue
    figure = (
        figures.number(clue.number) if isinstance(clue, Guess) else figures.span(possible[0], possible[-1])
    )
    nudge = _("Two chances left: a hint may help.") if play.hint_is_timely(position) else ""
    welcome, notes = (
        play.resumed() if arriving else "",
        paragraph(play.gentle_note(position), puzzles.coaching(position), nudge),
    )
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
    rules = snapshot.level.rules
    told = (
        sharing.origin(snapshot),
        paragraph(play.picked(rules), play.how()),
        paragraph(play.allowance(rules), play.odds(rules)),
        _stripes(rules),
    )
    legend = ((Sign.UP, _("Go higher")), (Sign.DOWN, _("Go lower")), (Sign.FOUND, _("Found it")))
    if not rules.has_secret:
        waiting = ((Sign.WAIT, _("Answer to come")),) if rules.variant.answers_late else ()
        return Guide(
            tuple(filter(None, (*puzzles.introduction(snapshot.level), _stripes(rules)))), (*waiting, *legend)
        )
    guide = Guide(tuple(filter(None, told)), legend)
    if not snapshot.best:
        return guide
    return guide._replace(
        best=(_("Your best on {level}", level=figures.title(snapshot.level)), play.best(snapshot.best))
    )


def _stripes(rules: Rules) -> str:
    return _("Striped numbers are possible only if one answer was a lie.") if rules.lies else ""


def _of_search(level: Level, position: Position) -> Scene:
    headline, reason, flags = reverse.remark(position)
    guess, invitation = next_guess(position), reverse.invitation(level.rules)
    sign, number = Sign.ASK, guess
    if not position.possible:
        sign, reason = Sign.CONFLICT, paragraph(reason, _("Undo takes an answer back."))
    elif position.found:
        sign, number = Sign.FOUND, position.guesses[-1].number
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
        board.rows(position, flags=flags, answer_words=reverse.ANSWER_WORDS),
        Guide(tuple(filter(None, (*invitation, _stripes(level.rules))))),
        _(reverse.TITLE),
        over=guess is None,
        computer_guess=guess,
        way_on=_("Start New Game"),
    )
