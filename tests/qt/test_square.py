"""The square and the answer, read from the painted picture."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from guessgame import Rules
from guessgame.model.levels import custom_level
from guessgame.qt.style import theme
from guessgame.qt.widgets.motion import Animation
from guessgame.store import options
from guessgame.store.settings import Settings
from tests.qt.fit import contrast
from tests.support import guesses_of, stored


@pytest.fixture(autouse=True)
def still(folder):
    Settings(folder)[options.ANIMATIONS] = False


def picture(player, number):
    return player["numberLine"].grab(player.tile(number).toRect()).toImage()


def surface(image):
    return image.pixelColor(image.width() // 12 + 2, image.height() // 2).name()


def spots(image, colour, box=None):
    box, wanted = box or image.rect(), QColor(colour).rgb()
    return [
        (x, y)
        for y in range(box.top(), box.bottom() + 1)
        for x in range(box.left(), box.right() + 1)
        if image.pixel(x, y) == wanted
    ]


def points_up(ink):
    """An arrow ends in a point on one side and in a flat shaft on the other."""
    rows = [y for _x, y in ink]
    return rows.count(min(rows)) < rows.count(max(rows))


def sign_on_the_card(player):
    """By looks alone: an arrow is the last shape, after its number."""
    image, colours = player["pointer"].grab().toImage(), theme.colours()
    ink = max((spots(image, hue.solid) for hue in (colours.higher, colours.lower, colours.good)), key=len)
    columns = {x for x, _y in ink}
    gap = next(x for x in range(max(columns), -9, -1) if not columns & {x, x - 1, x - 2})
    assert min(columns) < gap, "there is no number beside the sign"
    if image.pixelColor(*ink[0]).name() == colours.good.solid:
        return "star"
    return "up" if points_up([(x, y) for x, y in ink if x > gap]) else "down"


@pytest.mark.parametrize("secret", [1, 42, 100])
def test_a_round_is_won_by_looking_and_clicking_alone(launch, secret):
    player = launch(secret=secret)
    while open_tiles := [n for n in range(1, 101) if surface(picture(player, n)) == theme.colours().tile]:
        guess = open_tiles[len(open_tiles) // 2]
        player.tap(guess)
        assert sign_on_the_card(player) == ("star" if guess == secret else "up" if secret > guess else "down")
        if guess == secret:
            break
    assert player.game.snapshot().position.found


def test_tiles_lie_bottom_up_in_tens_and_each_shows_its_own_number(launch):
    player = launch()
    square, one, ten, hundred = player["numberLine"], *map(player.tile, (1, 10, 100))
    assert one.width() == one.height()
    assert one.top() == ten.top()
    assert ten.left() == hundred.left()
    assert one.left() < ten.left()
    assert hundred.top() < ten.top()
    assert (one.united(hundred).center().toPoint() - square.rect().center()).manhattanLength() <= 4
    assert len({bytes(picture(player, number).constBits()) for number in range(1, 101)}) == 100


@pytest.mark.parametrize(
    ("low", "high", "row"),
    [
        (1, 15, (1, 15)),
        (1, 16, (6, 10)),
        (0, 99, (90, 99)),
        (3, 27, (21, 25)),
        (38, 100, (41, 50)),
        (-19, 20, (-9, 0)),
    ],
)
def test_rows_end_on_a_round_number(launch, low, high, row):
    player = launch(custom_level(Rules(low, high, 5)))
    level = [n for n in range(low, high + 1) if player.tile(n).top() == player.tile(row[0]).top()]
    assert (level[0], level[-1]) == row


def test_a_guessed_tile_points_the_way(launch):
    player = launch()
    player.guess(20, 50)
    for number, up in ((20, True), (50, False)):
        image = picture(player, number)
        side = image.width()
        half = QRect(side // 4, side // 20, side // 2, side * 9 // 20)
        assert points_up(spots(image, theme.colours().on_solid, half)) == up


@pytest.mark.parametrize(
    "look",
    [(options.THEME, "light"), (options.THEME, "dark"), (options.HIGH_CONTRAST, True)],
    ids=["light", "dark", "high contrast"],
)
def test_every_kind_of_tile_differs_in_greyscale(launch, folder, look):
    Settings(folder)[look[0]] = look[1]
    looks = []
    for level, secret, moves in (
        ("easy", 42, []),
        ("easy", 42, [45]),
        ("easy", 42, [44]),
        ("easy", 50, [45]),
        ("one-lie", 42, [44]),
        ("easy", 45, [45]),
        ("hard", 45, [1, 2, 3]),
    ):
        player = launch(level, secret)
        for move in moves:
            player.click("hint") if move == "hint" else player.guess(move)
        grey = picture(player, 45).convertToFormat(QImage.Format.Format_Grayscale8)
        looks.append([grey.pixel(x, y) & 255 for x in range(grey.width()) for y in range(grey.height())])
        player.game.give_up()
    for (first, one), (second, other) in combinations(enumerate(looks), 2):
        assert sum(abs(a - b) > 30 for a, b in zip(one, other, strict=True)) >= 20, (first, second)


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_edge_of_a_tile_stands_out_if_it_can_be_played_or_contrast_is_high(
    launch, folder, scheme, high_contrast
):
    Settings(folder)[options.THEME] = scheme
    Settings(folder)[options.HIGH_CONTRAST] = high_contrast
    player = launch()
    player.guess(50, 20)
    player.click("hint")
    for number in range(1, 101) if high_contrast else player.game.snapshot().position.possible:
        image = picture(player, number)
        assert contrast(image.pixelColor(0, image.height() // 2), theme.colours().window) >= 3, number


def test_typing_marks_a_tile(launch):
    player = launch()
    player.type("73")
    assert [n for n in (7, 72, 73) if spots(picture(player, n), theme.colours().accent)] == [73]


def test_a_click_on_any_other_tile_costs_nothing(launch, folder):
    player = launch()
    player.tap(50, 50, 77)
    player.click("hint")
    player.tap(1)
    player.press("Ctrl+P")
    player.tap(42)
    assert guesses_of(stored(folder)[0]) == [50]


def test_a_double_click_plays_once_even_if_the_picture_changes(launch, folder):
    player = launch("one-lie")
    square = player["numberLine"]
    spot = square.mapTo(player.window, player.tile(50).center().toPoint())
    square.played.connect(lambda: (player.game.give_up(), player.window.controller.new_game()))
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert [guesses_of(record) for record in stored(folder)] == [[50]]


def test_the_ruler_only_fills_the_box_and_keeps_the_last_answer_in_view(launch):
    player, colours = launch(custom_level(Rules(-(10**9), 10**9, 40)), 123_456_789), theme.colours()
    player.tap(500_000_000)
    assert abs(int(player["guess"].text()) - 500_000_000) < 10**7
    assert player["attempts"].text() == "Attempts: 0 of 40"
    while len(possible := player.game.snapshot().position.possible) > 300:
        guess = possible[len(possible) // 2]
        player.guess(guess)
        image, line = player["numberLine"].grab().toImage(), player.tile(guess).center().toPoint()
        below, above = (image.pixelColor(line.x() + 60, line.y() + shift).name() for shift in (8, -8))
        up = guess < 123_456_789
        assert (below, above) == (
            (colours.higher.tint, colours.tile) if up else (colours.tile, colours.lower.tint)
        )


def test_tiles_take_over_from_the_ruler_and_then_stay(launch):
    player = launch("thousand", 640)
    player.guess(500, 750, 625)
    places = [player.tile(n) for n in (625, 640, 750)]
    player.tap(700, 650, 640)
    assert [player.tile(n) for n in (625, 640, 750)] == places
    assert sign_on_the_card(player) == "star"


def test_a_loss_shows_where_the_number_was(launch):
    player = launch("hard")
    player.tap(10, 20, 30)
    assert surface(picture(player, 42)) == theme.colours().bad.solid


def test_a_row_of_the_review_shows_its_moment(launch):
    player, colours = launch(secret=21), theme.colours()
    player.guess(48, 12, 30, 21)
    assert len(player.rows()) == 4
    player.select_row(1)
    underlined = [n for n in range(1, 101) if n != 21 and spots(picture(player, n), colours.accent)]
    assert underlined == [n for n in range(16, 33) if n != 21]
    assert [surface(picture(player, n)) for n in (5, 12, 30, 60)] == [
        colours.tile,
        colours.higher.solid,
        colours.tile,
        colours.lower.tint,
    ]
    assert player["review"].text().startswith("12 was far from the middle")


def test_an_ending_has_three_figures(launch):
    player = launch("hard")
    player.guess(50, 25, 37)
    assert player["figures"].accessibleDescription() == "Points: 0. Skill: 100. Luck: -4."


@pytest.mark.parametrize("animations", [False, True])
@pytest.mark.parametrize("game", [{"level": "easy"}, {"level": "one-lie"}, {"puzzle": "echo-5"}], ids=str)
def test_repainting_only_what_changed_leaves_nothing_stale(launch, folder, qtbot, animations, game):
    Settings(folder)[options.ANIMATIONS] = animations
    player = launch(**game)
    window = player.window

    def up_to_date():
        on_screen = window.screen().grabWindow(window.winId()).toImage()
        afresh = window.grab().toImage()
        return on_screen == afresh.convertToFormat(on_screen.format())

    for move in (50, 20, "Dark", 45, "Larger Text", 42):
        player.guess(move) if isinstance(move, int) else player.choose(move)
        qtbot.waitUntil(
            lambda: not any(run.state() is run.State.Running for run in window.findChildren(Animation))
        )
        qtbot.waitUntil(up_to_date)
