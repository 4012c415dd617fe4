"""Everything that the window shows at one moment. Widgets draw a scene and decide nothing."""

from enum import Enum, auto
from typing import NamedTuple

from guessgame.model.hints import hints_left
from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.reverse import next_guess
from guessgame.play import Ending, Snapshot
from guessgame.wording import board, figures, play, reverse, review, sharing
from guessgame.wording.language import _, paragraph

_STRIPES = N_("Striped numbers are possible only if one answer was a lie.")


class Stage(Enum):
    GUESSING = auto()
    PAUSED = auto()
    REVIEW = auto()
    ANSWERING = auto()


class Scene(NamedTuple):
    stage: Stage
    level: Level
    position: Position
    headline: str
    detail: str
    spoken: str
    attempts: str
    guide: tuple[str, ...]
    tone: str = ""
    rows: tuple[board.Row, ...] = ()
    over: bool = False
    mode: str = ""
    best: tuple[str, str] = ("", "")
    hints_left: int | None = None
    hint_is_timely: bool = False
    ending: Ending | None = None
    computer_guess: int | None = None


def of(snapshot: Snapshot, *, refusal: str = "", arriving: bool = False) -> Scene:
    scene = _of_search(snapshot.level, snapshot.position) if snapshot.reverse else _of_round(snapshot)
    position = scene.position
    if scene.stage is Stage.GUESSING and refusal:
        spoken = paragraph(refusal, f"{play.outlook(position)}.")
        return scene._replace(
            headline=refusal, tone="warning", detail=play.remaining(position.possible), spoken=spoken
        )
    if scene.stage is Stage.GUESSING and arriving and position.steps:
        return scene._replace(
            detail=f"{scene.detail}\n{play.resumed()}", spoken=paragraph(play.resumed(), scene.spoken)
        )
    return scene


def _of_round(snapshot: Snapshot) -> Scene:
    level, position, rules = snapshot.level, snapshot.position, snapshot.level.rules
    origin = sharing.origin(snapshot)
    how = _("Type a guess and press Enter. I will say whether my number is greater or less.")
    guide = (
        origin or play.welcome(),
        f"{play.picked(rules)} {how}",
        f"{play.allowance(rules)} {play.odds(rules)}",
    )
    best = play.best(snapshot.best) if snapshot.best else _("No win yet")
    scene = Scene(
        Stage.GUESSING,
        level,
        position,
        play.picked(rules),
        " ".join(filter(None, (origin, play.twist(rules)))) or play.odds(rules),
        " ".join(filter(None, (origin, play.picked(rules), play.allowance(rules), play.odds(rules)))),
        play.attempts(position),
        (*guide, _(_STRIPES)) if rules.lies else guide,
        rows=board.rows(position, snapshot.ending),
        mode=figures.title(level) if snapshot.day else _("Challenge") if snapshot.code else "",
        best=("", "") if snapshot.day else (_("Your best on {level}", level=figures.title(level)), best),
        hints_left=hints_left(position) if rules.has_luck else None,
        hint_is_timely=play.hint_is_timely(position),
    )
    if snapshot.paused:
        words = _("The clock is stopped.")
        blank = Position(rules)
        return scene._replace(
            stage=Stage.PAUSED,
            position=blank,
            rows=(),
            headline=_("Paused"),
            detail=words,
            spoken=paragraph(_("Paused."), words),
        )
    if snapshot.ending:
        return _reviewed(scene, snapshot.ending)
    return _answered(scene) if position.steps else scene


def _answered(scene: Scene) -> Scene:
    position = scene.position
    headline = play.clue(position.steps[-1].clue)
    nudge = _("Two chances left: a hint may help.") if scene.hint_is_timely else ""
    notes = " ".join(filter(None, (play.gentle_note(position), nudge)))
    return scene._replace(
        headline=headline,
        detail=f"{play.remaining(position.possible)}\n{notes}".strip(),
        spoken=f"{headline.removesuffix('.')}; {play.outlook(position)}. {notes}".strip(),
    )


def verdict(ending: Ending) -> tuple[str, str, str]:
    """An ended round's headline, the line under it, and all that a screen reader should say."""
    record = ending.record
    lines, taken = play.ending(record), sharing.time_and_code(record)
    spoken = " ".join((*lines, review.summary(review.tiles(ending)), *review.sentences(ending), taken))
    return "\n".join(lines), taken, spoken


def _reviewed(scene: Scene, ending: Ending) -> Scene:
    headline, detail, spoken = verdict(ending)
    tone = "good" if scene.position.found else ""
    return scene._replace(
        stage=Stage.REVIEW,
        headline=headline,
        tone=tone,
        detail=detail,
        spoken=spoken,
        over=True,
        ending=ending,
    )


def _of_search(level: Level, position: Position) -> Scene:
    headline, reason, flags = reverse.remark(position)
    guess, conflicting = next_guess(position), not position.possible
    invitation = reverse.invitation(level.rules)
    if conflicting:
        reason = paragraph(reason, _("Undo takes an answer back."))
    elif not position.steps:
        headline = f"{invitation[0]} {headline}"
    return Scene(
        Stage.ANSWERING,
        level,
        position,
        headline,
        reason,
        f"{headline} {reason}" + (f" {play.outlook(position)}." if guess is not None else ""),
        play.attempts(position),
        (*invitation, _(_STRIPES)) if level.rules.lies else tuple(invitation),
        tone="warning" if conflicting else "good" if position.found else "",
        rows=board.rows(position, flags=flags, answer_words=reverse.ANSWER_WORDS),
        over=guess is None and not conflicting,
        mode=_(reverse.TITLE),
        computer_guess=guess,
    )
