from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from guessgame import LEVELS, InputError, Round
from guessgame.model.puzzles import PUZZLES
from guessgame.view.picture import Picture, Shade, Sign, sign_of
from tests.model.test_puzzles import affordable


def shade_of(number, level, position, fox):
    for step in position.steps:
        if number not in step.after:
            sign = sign_of(step.late or step.clue)
            return {Sign.UP: Shade.TOO_LOW, Sign.DOWN: Shade.TOO_HIGH}.get(sign, Shade.RULED_OUT)
    if fox:
        return Shade.TOO_LOW if number < fox[0] else Shade.TOO_HIGH
    if level.prices and level.cost(number) > position.chances_left:
        return Shade.TOO_DEAR
    return Shade.NEEDS_LIE if position.possible.needs_lie(number) else Shade.POSSIBLE


@given(st.sampled_from([*LEVELS.values(), *PUZZLES.values()]), st.integers(0, 10**6))
def test_a_tile_shows_its_guess_or_the_first_clue_that_ruled_it_out(level, seed):
    dice = Random(seed)
    played = Round.deal(level, dice)
    while not played.over:
        played = played.guess(dice.choice(affordable(played)))
        if dice.random() < 0.3:
            with suppress(InputError):
                played = played.hint()
        picture = Picture.of(level, played.position)
        tiles, signs = picture.tiles or range(0), dict(picture.signs)
        upright = {Sign.FORWARD: Sign.UP, Sign.BACKWARD: Sign.DOWN}
        assert [(number, upright.get(face, face)) for number, face in picture.faces(tiles).items()] == [
            (number, signs.get(number) or shade_of(number, level, picture.position, picture.fox))
            for number in tiles
        ]
