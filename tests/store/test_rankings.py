from guessgame import LEVELS, Rules
from guessgame.model.levels import custom_level
from guessgame.model.requests import ForCode
from tests.support import Ledger, code_for, game_in, store_round

EASY = LEVELS["easy"].ruleset


def test_the_order_of_high_scores(folder):
    store_round(folder, 1, "hint", "hint", 42, name="two hints", seconds=1)
    store_round(folder, 1, 2, "hint", 42, name="longer, with a hint")
    store_round(folder, 1, "hint", 42, name="one hint", seconds=9)
    store_round(folder, 1, 2, 3, 4, 42, name="long")
    store_round(folder, 1, 42, name="slow", seconds=9)
    store_round(folder, 1, 42, name="earlier", seconds=2)
    store_round(folder, 1, 42, name="later", seconds=2)
    names = [record.player for record in Ledger(folder).high_scores(EASY)]
    assert names == ["earlier", "later", "slow", "long", "one hint", "two hints", "longer, with a hint"]


def test_a_worse_win_never_displaces_a_better_one(folder):
    for seconds in range(1, 11):
        store_round(folder, 1, 42, seconds=seconds)
    before = Ledger(folder).high_scores(EASY)
    for worse in (store_round(folder, 1, 2, 42, seconds=0.1), store_round(folder, 1, 42, seconds=10)):
        assert worse.snapshot().ending.rank is None
    assert Ledger(folder).high_scores(EASY) == before
    assert store_round(folder, 1, 42, seconds=2.5).snapshot().ending.rank == 3


def test_each_rule_set_has_its_own_table_and_codes_stay_out(folder):
    store_round(folder, 42, level=custom_level(Rules(1, 101, 10)))
    store_round(folder, 42, level="one-lie")
    game = game_in(folder)
    game.begin(ForCode(code_for("easy", 42)))
    game.guess("42")
    assert Ledger(folder).high_scores(EASY) == []
    assert game.snapshot().best is None
    assert Ledger(folder).rulesets() == [EASY, "1 100 10 1", "1 101 10 0"]


def test_the_skill_board_takes_the_last_twenty_from_five_on(folder):
    for _ in range(4):
        store_round(folder, 42, name="Newcomer")
    store_round(folder, 50, name="Newcomer", abandon=True)
    for _ in range(5):
        store_round(folder, 1, secret=1, name="Lucky")
        store_round(folder, 1, secret=1, name="Learner")
    for _ in range(20):
        store_round(folder, 42, name="Learner")
    assert Ledger(folder).skill_board(EASY) == [("Learner", 100, 20), ("Lucky", 0, 5)]


def test_statistics_count_an_abandoned_round_as_a_loss(folder):
    for moves in ([42], [50, 42], [42]):
        store_round(folder, *moves)
    store_round(folder, 50, abandon=True)
    store_round(folder, 42)
    store_round(folder, 50)
    store_round(folder, 42, name="Other")
    stats = Ledger(folder).statistics(EASY, "Ann")
    assert stats[:5] == (5, 4, 1, 3, ((1, 3), (2, 1)))
    assert len(stats.skill_trend) == 4
