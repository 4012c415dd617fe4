"""The fox, its arrow and the tiles' cursor."""

import pytest

from guessgame import LEVELS
from guessgame.qt.style import theme
from guessgame.view.picture import Mood
from tests.qt.test_puzzles import solve
from tests.qt.test_square import picture, spots, still  # noqa: F401
from tests.support import guesses_of, store_round, stored


def pupils_centre(player):
    dark = spots((image := player["fox"].grab().toImage()), "#33221c")
    eyes = [(x, y) for x, y in dark if y < image.height() * 0.63]
    return [sum(axis) / len(eyes) for axis in zip(*eyes, strict=True)]


@pytest.mark.parametrize(
    ("level", "language", "guess", "way"),
    [("easy", "", 10, (0, -1)), ("easy", "", 90, (0, 1)), ("ten", "", 2, (1, 0)), ("ten", "ar", 2, (-1, 0))],
)
def test_the_fox_looks_the_way_to_go(launch, level, language, guess, way):
    player = launch(level, language=language)
    before = pupils_centre(player)
    player.guess(guess)
    moved = [after - then for after, then in zip(pupils_centre(player), before, strict=True)]
    assert tuple(0 if abs(step) < 2 else step // abs(step) for step in moved) == way


@pytest.mark.parametrize("language", ["", "ar"])
@pytest.mark.parametrize("guess", [1, 8])
def test_an_arrow_points_away_from_its_guess(launch, language, guess):
    player = launch("ten", secret=5, language=language)
    player.guess(guess)
    hue = theme.colours().higher if guess < 5 else theme.colours().lower
    ink = spots(player["pointer"].grab().toImage(), hue.solid)
    columns = [x for x, _y in ink]
    tip = max(columns) if (guess < 5) != (language == "ar") else min(columns)
    points_right = tip == max(columns)
    gap = next(
        x
        for x in range(tip, tip + (-999 if points_right else 999), -1 if points_right else 1)
        if x not in columns
    )
    arrow = [x for x in columns if abs(x - tip) < abs(gap - tip)]
    assert columns.count(tip) * 3 < columns.count(gap + (3 if points_right else -3)) * 2
    assert len(columns) > len(arrow) > len(columns) / 2


def test_the_tiles_arrows_turn_with_the_language(launch):
    player = launch("ten", secret=9)
    player.guess(4)
    player.choose("العربية")
    player.settle()
    image = picture(player, 4)
    ink = [x for x, y in spots(image, theme.colours().on_solid) if y < image.height() * 0.48]
    assert ink.count(min(ink)) < ink.count(max(ink))
    assert player["language"].isVisible()


def test_full_screen_has_a_way_out_in_sight(launch):
    player = launch()
    assert not player["leaveFullScreen"].isVisible()
    player.press("F11")
    player.click("leaveFullScreen")
    assert not player.window.isFullScreen()


@pytest.mark.parametrize(
    ("secret", "moves", "mood"), [(42, [42], Mood.FOUND), (95, [95], Mood.FOUND), (1, [5, 6, 7], Mood.SLY)]
)
def test_the_fox_comes_out_at_its_tile_and_stays_until_the_next_round(launch, secret, moves, mood):
    player = launch("hard", secret)
    player.guess(*moves)
    reveal = player["reveal"]
    assert reveal.isVisible()
    assert reveal.mood == mood
    assert reveal.head.intersects(reveal.cover)
    assert player.window.page.rect().contains(reveal.head.toRect())
    assert reveal.head.top() > player["difficulty"].geometry().bottom()
    player.click("puzzles")
    assert not reveal.isVisible()
    player.click("play")
    assert reveal.isVisible()
    player.click("newGame")
    assert not reveal.isVisible()


def test_a_puzzle_is_safe_a_slip_or_caught_and_never_incorrect(launch, spoken):
    player = launch(puzzle="halves-3")

    def card():
        return player["feedback"].text(), player["fox"].message.mood

    player.guess(8)
    assert card()[0].startswith("Safe! I am")
    assert card()[1] == Mood.WORRIED
    assert spoken[-1][:5] == "Safe!"
    player.guess(player.game.snapshot().position.possible[0])
    assert card() == ("A slip. I can get away now.", Mood.SLY)
    assert spoken[-1].startswith(card()[0])
    player.guess(player.game.snapshot().position.possible[0])
    assert "slip" not in spoken[-1]
    player.guess(player.game.snapshot().position.possible[0])
    assert card() == ("I got away!", Mood.SLY)
    player.click("takeBack")
    solve(player)
    assert card() == ("Caught!", Mood.FOUND)
    assert spoken[-1][:7] == "Caught!"
    assert player["stopwatch"].isVisible()
    assert player["rule"].isVisible()
    assert not any(
        word in " ".join(spoken) + player["attempts"].text() for word in ("Incorrect", "ttempt", "Game over")
    )


def test_the_first_puzzle_tells_of_stars_and_the_last_one_solved_finishes_the_chapter(launch):
    player = launch(puzzle="halves-1")
    assert "gold star" in player["detail"].text()
    for serial in range(1, 7):
        solve(player)
        assert ("finished the chapter" in player["detail"].text()) == (serial == 6)
        player.click("newGame")
    player.click("puzzles")
    assert [player[key].parent().accessibleName() for key in ("halves-1", "eggs-1")] == [
        "Halves, finished",
        "Eggs",
    ]


def test_a_flawless_win_offers_the_next_step_and_the_first_levels_judge_nothing(launch, spoken):
    player = launch("ten", secret=7)
    player.guess(1, 7)
    assert not player["nextStep"].isVisible()
    assert not player["figures"].isVisible()
    assert not any(word in spoken[-1] + player["review"].text() for word in ("Skill", "Luck", "weakest"))
    player.click("details")
    assert all(word in player["account"].text() for word in ("Skill", "Luck", "weakest"))
    player.press("Esc")
    player.click("newGame")
    for words in ("Try Twenty", "Try Easy", "Try Puzzles"):
        player.guess(7)
        assert player["nextStep"].text() == words
        player.click("nextStep")
    assert player["book"].isVisible()


def test_a_longer_win_that_is_the_best_says_why(launch, folder):
    store_round(folder, 50, "hint", 42)
    player = launch()
    player.guess(1, 2, 3, 4, 5, 6, 42)
    assert player["detail"].text() == "Your best yet without hints."


def test_every_level_has_its_own_picture(launch):
    box = launch()["difficulty"]
    box.showPopup()
    images = [box.itemIcon(box.findData(key)).pixmap(box.view().iconSize()).toImage() for key in LEVELS]
    box.hidePopup()
    assert len({bytes(image.constBits()) for image in images}) == len(LEVELS)


@pytest.mark.parametrize(("language", "onward"), [("", "Right"), ("ar", "Left")])
def test_a_round_is_played_with_the_cursor_alone(launch, folder, spoken, language, onward):
    player = launch(secret=33, language=language)
    player.press("Shift+Tab", *["Up"] * 4, onward)
    assert player.focus == "numberLine"
    assert "42" in spoken[-1]
    player.press("Return", onward, "Return", "Down", "Space")
    assert player.focus == "numberLine"
    assert guesses_of(stored(folder)[0]) == [42, 32]
    player.press("Return")
    assert guesses_of(stored(folder)[0]) == [42, 32, 33]
    assert player.focus == "newGame"
    player.press("Return")
    assert player.focus == "numberLine"


def test_the_cursor_does_what_pointing_does_and_plays_the_ruler_too(launch, spoken):
    player = launch(puzzle="prices-9279332618")
    player.press("Shift+Tab", "Right")
    assert player["attempts"].text() == "left of 19; tile 2 leaves 17 coins"
    assert spoken[-1] == "Tile 2 costs 2 coins. tile 2 leaves 17 coins."
    player = launch("thousand", 64)
    player.press("Shift+Tab", "Up", "Right", "Return")
    assert player.game.snapshot().position.found
