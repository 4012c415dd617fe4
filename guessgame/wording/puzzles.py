"""The puzzle book: its rules, what it says along the way, and each chapter's idea."""

from functools import reduce
from typing import NamedTuple

from guessgame.model.clues import Answer
from guessgame.model.levels import Level, Rules
from guessgame.model.position import Position
from guessgame.model.puzzles import PUZZLES, Chapter, chapter_of
from guessgame.model.refusal import N_
from guessgame.model.round import Round
from guessgame.wording import figures
from guessgame.wording.language import _, listing, ngettext, paragraph
from guessgame.wording.picture import Picture, Sign


class _Words(NamedTuple):
    sign: Sign
    motto: str
    rule: str
    idea: str
    # The puzzle that the idea is shown on. Each picture has its guesses, a number that fits, and any lie.
    example: str
    pictures: tuple[tuple[tuple[int, ...], int, int | None, str], ...]


class Idea(NamedTuple):
    title: str
    words: str
    example: str
    pictures: tuple[tuple[Picture, str], ...]


_CHAPTERS = {
    "halves": _Words(
        Sign.HALVES,
        N_("Find the middle."),
        N_("After each guess I say greater or less."),
        N_(
            "A wrong guess leaves the numbers on one side of it, and I always leave you the bigger side. "
            "So make both sides the same size: guess the middle."
        ),
        "halves-2",
        (
            ((6,), 1, None, N_("Guess 6, and I leave you five numbers.")),
            ((4,), 5, None, N_("Guess the middle, and I can leave you only three.")),
            ((4, 6), 5, None, N_("The middle again leaves one, and you have a chance left for it.")),
        ),
    ),
    "eggs": _Words(
        Sign.EGG,
        N_("Too high breaks an egg. Never break the last."),
        N_("A guess that is too high breaks an egg. If the last egg breaks, you lose."),
        N_(
            "With one egg, you have to climb one number at a time. With two you can jump, but only as far as "
            "you could still climb if the egg broke. Each jump uses up a chance, so each is one shorter than "
            "the last. With three eggs, jump over as many numbers as two eggs could search."
        ),
        "eggs-2",
        (
            ((4,), 1, None, N_("Jump to 4. If the egg breaks, 3 chances are just enough for 1, 2 and 3.")),
            (
                (4, 7),
                5,
                None,
                N_("If not, jump 3 more. If it breaks at 7, 2 chances are enough for 5 and 6."),
            ),
            ((4, 7, 9), 10, None, N_("If not, jump 2 and then 1. That reaches 4 + 3 + 2 + 1 = 10.")),
        ),
    ),
    "echo": _Words(
        Sign.WAIT,
        N_("Each answer comes one guess late."),
        N_("I admit a correct guess at once, but I say greater or less only after your next guess."),
        N_(
            "You guess again before you hear the answer, so that guess is a bet on one side. Make a big "
            "side and a small side, and bet on the big one. A wrong bet wastes a chance, so the small side "
            "must be one size down. The sizes are 1, 2, 4, 7, 12, 20: "
            "each is the two before it, plus one."
        ),
        "echo-2",
        (
            ((3,), 7, None, N_("Guess 3, for a small side of two numbers and a big side of four.")),
            (
                (3, 5),
                7,
                None,
                N_("Bet on the big side with 5. If the number is greater than 3, nothing is wasted."),
            ),
            ((3, 5), 1, None, N_("If it is less, 5 was wasted. But 2 chances are just enough for 1 and 2.")),
        ),
    ),
    "liar": _Words(
        Sign.LIAR,
        N_("One answer may be a lie."),
        N_("One of my answers may be a lie, but I always admit a correct guess."),
        N_(
            "One answer against a number only gives it stripes. It takes two to rule it out. A number "
            "without stripes is much more work, because I can still lie about it. So guess the middle of "
            "those, or a little towards the side with more stripes. "
            "When all have stripes, the lie is used up."
        ),
        "liar-2",
        (
            ((5,), 9, None, N_("“Greater than 5” may be the lie, so 1 to 4 only get stripes.")),
            (
                (5, 6),
                9,
                None,
                N_("Now two answers are against 1 to 4. I can lie only once, so they are out."),
            ),
            (
                (5, 4),
                9,
                2,
                N_("Or two answers disagree. Then the lie is used up, and you can simply halve."),
            ),
        ),
    ),
}


def no_luck() -> str:
    return _("No luck here: I pick no number, and dodge you for as long as I can. Each puzzle can be won.")


def sign(chapter: Chapter) -> Sign:
    return _CHAPTERS[chapter.key].sign


def motto(chapter: Chapter) -> str:
    return _(_CHAPTERS[chapter.key].motto)


def task(rules: Rules) -> str:
    return _("Narrow the numbers from {low} to {high} down to one, and guess it.", **figures.ends(rules))


def rule(puzzle: Level) -> str:
    return _(_CHAPTERS[chapter_of(puzzle).key].rule)


def opponent() -> str:
    return _("I pick no number. I dodge you for as long as any number fits my answers.")


def means(rules: Rules) -> list[str]:
    eggs = rules.variant.eggs
    return [
        figures.chances(rules.chances),
        *([ngettext("{count} egg", "{count} eggs", eggs)] if eggs else []),
    ]


def summary(puzzle: Level, solved: bool) -> str:
    rules = puzzle.rules
    details = listing(figures.span(rules.low, rules.high), *means(rules), _("solved") if solved else "")
    return _("{title}: {value}", title=figures.title(puzzle), value=details)


def introduction(puzzle: Level) -> list[str]:
    rules = puzzle.rules
    chances = ngettext("You have {count} chance.", "You have {count} chances.", rules.chances)
    eggs = (
        ngettext("You have {count} egg.", "You have {count} eggs.", rules.variant.eggs)
        if rules.variant.eggs
        else ""
    )
    return [
        paragraph(task(rules), opponent()),
        rule(puzzle),
        paragraph(chances, eggs, _("That is just enough, if you make no mistake.")),
    ]


def tally(solved: frozenset[str]) -> str:
    return _("{solved} of {all} solved", solved=len(solved), all=len(PUZZLES))


def coaching(position: Position) -> str:
    """What the last answer means under a puzzle's special rule."""
    variant, (number, answer) = position.rules.variant, position.guesses[-1]
    if answer is None:
        return _("My answer about {guess} comes after your next guess.", guess=number)
    if variant.eggs and answer is Answer.LESS:
        if (left := variant.eggs - variant.broken_eggs(position)) == 1:
            return _("An egg broke. The last one must not break!")
        return ngettext("An egg broke, and {count} is left.", "An egg broke, and {count} are left.", left)
    if variant.lies and position.attempts == 1 and not position.rules.has_secret:
        return _("That may be the lie, so the other side is still possible.")
    return ""


def idea(puzzle: Level) -> Idea:
    chapter = chapter_of(puzzle)
    words = _CHAPTERS[chapter.key]
    rules = PUZZLES[words.example].rules
    pictures = tuple(
        (Picture.of(reduce(Round.guess, guesses, Round.start(rules, secret, lie_turn)).position), _(caption))
        for guesses, secret, lie_turn, caption in words.pictures
    )
    example = _("For example: {puzzle}.", puzzle=listing(figures.span(rules.low, rules.high), *means(rules)))
    return Idea(_("The idea of {chapter}", chapter=_(chapter.title)), _(words.idea), example, pictures)
