"""What the fox says in Hide and Seek, and how the match stands."""

from typing import NamedTuple

from guessgame.game.together import Seat
from guessgame.model.match import SEATS, STARS_TO_WIN, Match, Phase
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.view import figures, sentences
from guessgame.view.language import _, isolated, ngettext, paragraph
from guessgame.view.picture import Fox, Mood, Picture, Sign
from guessgame.view.play import messages
from guessgame.view.play.messages import Message

TITLE = N_("Hide and Seek")


class SeatView(NamedTuple):
    """One seat, as it is shown."""

    name: str
    picture: str
    stars: int
    has_turn: bool
    # In a tally: how its latest search ended, and what that earned.
    search: Position | None = None
    takes_star: bool = False
    wins: bool = False

    @property
    def in_words(self) -> str:
        return ngettext("{name} has {count} star.", "{name} has {count} stars.", self.stars, name=self.name)


def rules() -> str:
    return ngettext(
        "Take turns hiding the fox. Find it in fewer guesses to get a star. {count} star wins.",
        "Take turns hiding the fox. Find it in fewer guesses to get a star. {count} stars win.",
        STARS_TO_WIN,
    )


def about_levels() -> str:
    return _("To make it fair, give the younger player fewer numbers to search.")


def outcome(search: Position) -> str:
    """How a search ended, in a few words."""
    if not search.found:
        return _("not found")
    # Translators: in a tally: the fox was found in so many guesses.
    return ngettext("in {count} guess", "in {count} guesses", search.attempts)


def seat_views(match: Match, seats: tuple[Seat, ...]) -> tuple[SeatView, ...]:
    return tuple(_seat_view(match, seats, index) for index in SEATS)


def _seat_view(match: Match, seats: tuple[Seat, ...], index: int) -> SeatView:
    seat, other_seat = seats[index], seats[1 - index]
    guest = _("Guest") if other_seat.name else _("Guest {number}", number=index + 1)
    view = SeatView(isolated(seat.name or guest), seat.picture, match.stars(index), has_turn=False)
    if match.phase is Phase.TALLY:
        return view._replace(
            search=match.searches_of(index)[-1].position,
            takes_star=index in match.star_takers[-1],
            wins=index in match.winners,
        )
    whose_turn = match.hider if match.phase is Phase.HIDING else match.seeker
    return view._replace(has_turn=index == whose_turn)


def picture(match: Match) -> Picture:
    """The tiles of a match. The fox shows while the hider is choosing, and once the search has ended."""
    if match.hidden_at is not None:
        signs = ((match.hidden_at, Sign.TICK),)
        return Picture(match.level, match.position, signs, fox=Fox(match.hidden_at, Mood.SLY))
    secret = match.searches[-1].secret if match.phase is Phase.SOUGHT else None
    return Picture.of(match.level, match.position, secret)


def message(match: Match, both: tuple[SeatView, ...]) -> Message:
    hider, seeker = both[match.hider].name, both[match.seeker].name
    position, ends = match.position, figures.low_and_high(match.level.rules)
    if match.phase is Phase.TALLY:
        return _tally(match, both)
    if match.phase is Phase.HIDING:
        headline = _("{name}, close your eyes.", name=seeker)
        if match.hidden_at is not None:
            praise = _("Good hiding place! Now choose Ready.")
            return _said(headline, praise)._replace(spoken=praise)
        return _said(headline, _("{name}, hide me behind a tile from {low} to {high}.", name=hider, **ends))
    if not position.steps:
        return _said(_("{name}, open your eyes.", name=seeker), _("Find me, from {low} to {high}!", **ends))
    if position.found:
        return _said(
            ngettext(
                "{name} found me in {count} guess!",
                "{name} found me in {count} guesses!",
                position.attempts,
                name=seeker,
            )
        )
    if match.phase is Phase.SOUGHT:
        return _said(sentences.here_i_was(), _("The number was {secret}.", secret=match.searches[-1].secret))
    return messages.after_clue_for_child(match.level, position)


def _tally(match: Match, both: tuple[SeatView, ...]) -> Message:
    """The message once both have sought: who gets a star, or who has won."""
    names = [side.name for side in both if (side.wins if match.winners else side.takes_star)]
    if match.winners:
        headline = _("You both win!") if len(names) > 1 else _("{name} wins!", name=names[0])
    elif names:
        headline = _("You both get a star.") if len(names) > 1 else _("{name} gets a star.", name=names[0])
    else:
        headline = _("Nobody found me, so nobody gets a star.")
    advice = _advice_for_loser(match, both)
    counts = [_count_in_words(side.name, side.search) for side in both if side.search]
    spoken = paragraph(*counts, headline, *(side.in_words for side in both), advice)
    return Message(Sign.FOUND, "", headline, advice, spoken, mood=Mood.FOUND)


def _advice_for_loser(match: Match, both: tuple[SeatView, ...]) -> str:
    """A tip for someone who has lost the match by always guessing the middle."""
    if len(match.winners) != 1:
        return ""
    loser = 1 - match.winners[0]
    if not match.only_halved(loser):
        return ""
    return _(
        "{name}, you always guess the middle, so it is easy to hide from you. Mix it up!",
        name=both[loser].name,
    )


def _count_in_words(name: str, search: Position) -> str:
    if not search.found:
        return _("{name} did not find me.", name=name)
    return ngettext(
        "{name} needed {count} guess.", "{name} needed {count} guesses.", search.attempts, name=name
    )


def _said(headline: str, detail: str = "") -> Message:
    return Message(Sign.ASK, "", headline, detail, paragraph(headline, detail))
