"""How often looking ahead wins a pack's first duel, against tactics and against chance.

python benchmarks/players.py PACK... [--effort N] [--fights N]
"""

from __future__ import annotations

import argparse
import gc

from rulewright._base.diagnostics import Report
from rulewright._pipeline.compiling import compile_packs
from rulewright._play.balance.casting import Casting
from rulewright._play.odds.statistics import share
from rulewright_runtime.tooling import Clock, CommonDice, Fight, Lookahead, RandomDriver, set_up


class Table(CommonDice):
    """Red is played by `red`, and blue by `blue`."""

    def __init__(self, fight, seed):
        super().__init__(fight, seed)
        self.red = self.blue = CommonDice

    def choose(self, actor, kinds, trigger):
        return getattr(self, actor.side).choose(actor, kinds, trigger)

    def answer(self, question):
        return (getattr(self, question.who.side) if question.who else CommonDice).answer(question)


def wins(game, scene, effort: int, is_against_chance: bool, fights: int) -> str:
    won = 0
    for seed in range(fights):
        fight = Fight(game, None)
        table = fight.driver = Table(fight, str(seed))
        set_up(fight, scene.table | {"lookahead": {"red": effort}})
        clock = Clock(fight)
        if effort:
            ahead = Lookahead(clock, table, seed, scene.max_rounds)
            table.red = argparse.Namespace(choose=ahead.best_choice, answer=ahead.best_answer)
        if is_against_chance:
            table.blue = RandomDriver(seed)
        won += clock.run(scene.max_rounds).winner == "red"
    return "{:.0%} ({:.0%} to {:.0%})".format(*share(won, fights))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="+")
    parser.add_argument("--effort", type=int, default=200)
    parser.add_argument("--fights", type=int, default=40)
    asked = parser.parse_args()
    gc.set_threshold(200_000)
    print("| Pack | Duel | Against tactics | Against chance | Tactics, on the same dice |")
    for pack in asked.packs:
        compiled = compile_packs([pack], Report())
        game, scene = compiled.game, Casting(compiled).duels()[0]
        ways = (asked.effort, False), (asked.effort, True), (0, False)
        cells = [wins(game, scene, *way, asked.fights) for way in ways]
        print(f"| {' | '.join([pack, scene.name, *cells])} |", flush=True)


if __name__ == "__main__":
    main()
