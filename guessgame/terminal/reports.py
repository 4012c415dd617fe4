"""The commands that print what is stored: scores and stats."""

from functools import partial

from guessgame.store import rankings
from guessgame.store.database import Database
from guessgame.terminal import pictures
from guessgame.terminal.console import STRONG, Console
from guessgame.wording import figures, scores

_HISTOGRAM_WIDTH = 30


def print_scores(console: Console, database: Database, only: str | None) -> None:
    rulesets = [only] if only else database.read(rankings.played_rulesets)
    if not rulesets:
        console.say("No scores yet. Your first win takes first place!")
    for ruleset in rulesets:
        console.say(scores.ruleset_title(ruleset), STRONG)
        best = database.read(partial(rankings.high_scores, ruleset=ruleset))
        console.say(
            "\n".join(pictures.table(scores.high_scores(best))) if best else scores.no_high_scores(ruleset)
        )
        if ranks := database.read(partial(rankings.skill_board, ruleset=ruleset)):
            console.say(f"\nSkill board. {scores.SKILL_RULE}")
            console.say("\n".join(pictures.table(scores.skill_board(ranks))))
        console.say()


def print_statistics(console: Console, database: Database, only: str | None, name: str | None) -> None:
    wanted = [
        (ruleset, player)
        for ruleset in ([only] if only else database.read(rankings.played_rulesets))
        for player in database.read(partial(rankings.players, ruleset=ruleset))
        if name in (None, player)
    ]
    if not wanted:
        console.say("No statistics yet: they begin with a finished round.")
    for ruleset, player in wanted:
        stats = database.read(partial(rankings.statistics, ruleset=ruleset, player=player))
        console.say(f"{scores.ruleset_title(ruleset)}. Player: {player}", STRONG)
        console.say("  ".join(f"{title}: {value}" for title, value in scores.statistics(stats, ruleset)))
        if stats.wins_by_attempts:
            console.say("Wins by attempts:")
            most = max(wins for _, wins in stats.wins_by_attempts)
            for attempts, wins in stats.wins_by_attempts:
                console.say(
                    f"{attempts:>4} {'█' * max(1, _HISTOGRAM_WIDTH * wins // most)} {figures.number(wins)}"
                )
        if trend := stats.skill_trend:
            ends = f"from {trend[0]:.0f} to {trend[-1]:.0f}"
            console.say(f"Skill over time, {scores.trend_grain(stats)}: {pictures.sparkline(trend)} {ends}")
        console.say()
