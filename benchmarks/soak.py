"""Fights with random sheets and random legal choices, watching for anything that should not happen.

    python benchmarks/soak.py tronos --fights 10000

It fails on an exception, a resource out of its bounds, an effect that outlives its duration, or a
maneuver that no fight used. The tests run a few hundred of the same fights.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from rulewright._base.diagnostics import Report
from rulewright._pipeline.compiling import compile_packs
from rulewright_runtime import Game, SheetError
from rulewright_runtime._core.actions import Maneuver
from rulewright_runtime._core.fight import Fight
from rulewright_runtime._core.form import Field
from rulewright_runtime._core.pieces import Combatant, Effect
from rulewright_runtime._core.tactics import RandomDriver
from rulewright_runtime._core.turns import Clock
from rulewright_runtime._encounter.lookup import owner_kind
from rulewright_runtime._encounter.setup import set_up
from rulewright_runtime._encounter.terrain_sheets import read_terrain

ROUNDS = 8


def random_stat(game: Game, spec: Field, random: Random) -> Any:
    if spec.kind.base == "flag":
        return random.random() < 0.5
    if spec.kind.base == "choice":
        # A condition that carries something cannot be given by its name alone.
        needy = {name for name, one in game.form.conditions.items() if one.carries}
        needy = needy if spec.kind.choice == "condition" else set()
        return random.choice(sorted(game.form.choices[spec.kind.choice].keys() - needy))
    least = -1 if spec.least is None else spec.least
    return random.randint(least, min(least + 6, least + 6 if spec.most is None else spec.most))


def random_stats(game: Game, owner: str, random: Random, share: float) -> dict[str, Any]:
    return {
        name: random_stat(game, spec, random)
        for name, spec in game.form.fields_of(owner).items()
        if spec.kind.base in ("whole", "flag", "choice")
        and not (spec.kind.is_list or spec.quiet or name in game.starts)
        and random.random() < share
    }


def random_item(game: Game, random: Random) -> dict[str, Any]:
    item = {"from": random.choice(sorted(game.form.items))} if game.form.items else {}
    qualities = {
        name: random.randint(0, 4) if trait.has_level else True
        for name, trait in game.form.qualities.items()
        if random.random() < 0.04
    }
    stats = random_stats(game, "item", random, 0.04)
    return {**item, **stats, "hands": random.choice((0, 1, 1, 2)), "qualities": qualities}


def random_sheet(game: Game, random: Random, side: str) -> dict[str, Any]:
    form = game.form
    sheet = random_stats(game, "combatant", random, 0.15)
    square = read_terrain(*form.terrain).square
    sheet |= {"side": side, "at": [random.randint(0, 3) * square, random.randint(0, 1) * square]}
    if form.creatures:
        sheet["from"] = random.choice(sorted(form.creatures))
    if form.choices["intention"]:
        sheet["intention"] = random.choice(sorted(form.choices["intention"]))
    for name, trait in form.conditions.items():
        if not trait.carries and random.random() < 0.02:
            sheet[name] = random.randint(1, 3) if trait.has_level else True
    sheet["items"] = {f"extra_{n}": random_item(game, random) for n in range(random.randint(0, 2))}
    return sheet


def random_scenario(game: Game, random: Random) -> dict[str, Any]:
    sides = ["red", "blue", *random.choices(["red", "blue"], k=random.randint(0, 3))]
    sheets = {f"c{n}": random_sheet(game, random, side) for n, side in enumerate(sides)}
    # Some stats name another combatant, such as a mount.
    for name, spec in game.form.fields_of("combatant").items():
        if spec.kind.base == "combatant" and not (spec.kind.is_list or spec.quiet):
            for other in list(sheets)[2:]:
                sheets[f"c{sides.index(sheets[other]['side'])}"][name] = other
    return {
        "combatants": sheets,
        "scene": random_stats(game, "scene", random, 0.15),
        "options": random_stats(game, "options", random, 0.15),
    }


class WatchedFight(Fight):
    used: Counter[str]

    def perform(self, maneuver: Maneuver) -> Maneuver:
        self.used[maneuver.id] += 1
        super().perform(maneuver)
        for piece in (*self.combatants, *self.items, self.scene):
            for name in self.game.starts:
                if self.game.form.fields[name].owner == owner_kind(piece):
                    value, maximum = piece.stat(name), self.game.maxima.get(name)
                    most = value if maximum is None else max(maximum(piece), 0)
                    assert 0 <= value <= most, f"{piece.name}.{name} is {value} of {most}"
        return maneuver

    def effects(self) -> list[Effect]:
        return [one for who in self.combatants for some in who.conditions.values() for one in some]

    def due(self, moment: str, who: Combatant | None = None) -> list[Effect]:
        return [one for one in self.effects() if {(moment, who), (moment, None)} & set(one.until)]

    @contextmanager
    def ending(self, due: list[Effect]) -> Iterator[None]:
        yield
        late = [one.id for one in due if one in self.effects()]
        assert not late, f"{late} outlived its duration"


class WatchedClock(Clock):
    """Works out for itself which effects must end at each tick."""

    fight: WatchedFight
    _until_this_turn_ends: list[Effect]

    def start_turn(self, combatant: Combatant) -> None:
        is_new = combatant not in self.fight.resuming
        self._until_this_turn_ends = self.fight.due("end of next turn", combatant) * is_new
        with self.fight.ending(self.fight.due("start of turn", combatant) * is_new):
            super().start_turn(combatant)

    def end_turn(self) -> None:
        due = self._until_this_turn_ends + self.fight.due("end of turn", self.fight.active)
        with self.fight.ending(due):
            super().end_turn()

    def skip_turn(self, combatant: Combatant) -> None:
        moments = ("start of turn", "end of next turn", "end of turn")
        with self.fight.ending([one for at in moments for one in self.fight.due(at, combatant)]):
            super().skip_turn(combatant)

    def end_round(self) -> None:
        with self.fight.ending(self.fight.due("end of round")):
            super().end_round()


def watch_actions(game: Game) -> None:
    """Checks the effects that last until after an action, too."""

    def watched(name: str, finish: Callable[[Any], None]) -> Callable[[Any], None]:
        def finish_watched(action: Any) -> None:
            with action.fight.ending(action.fight.due(f"after {name}", action.actor)):
                finish(action)

        return finish_watched

    for name, kind in game.actions.items():
        if f"after {name}" in game.form.moments:
            kind.finish = watched(name, kind.finish)


def fight_once(game: Game, seed: int, used: Counter[str], narrate: Any = None) -> None:
    random = Random(seed)
    for _ in range(500):
        fight = WatchedFight(game, RandomDriver(seed))
        try:
            set_up(fight, random_scenario(game, random))
        except SheetError:
            continue
        # Narration is code too, so some of the fights are told.
        fight.used, fight.listener = used, narrate or ((lambda _: None) if seed % 5 == 0 else None)
        WatchedClock(fight).run(ROUNDS)
        return
    raise AssertionError("no random sheets were allowed")


def soak(pack: str, seeds: range, narrate: Any = None) -> tuple[Counter[str], dict[str, int]]:
    """How often each maneuver was used, and each fault with the first seed that shows it."""
    game = compile_packs([pack], Report()).instrumented()
    watch_actions(game)
    used, faults = Counter(dict.fromkeys(game.maneuvers, 0)), {}
    for seed in seeds:
        try:
            fight_once(game, seed, used, narrate)
        except Exception as error:
            faults.setdefault(f"{type(error).__name__}: {error}", seed)
    return used, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("pack")
    parser.add_argument("--fights", type=int, default=10_000)
    parser.add_argument("--tell", type=int, metavar="SEED", help="print the account of one fight")
    asked = parser.parse_args()
    if asked.tell is not None:
        seeds = range(asked.tell, asked.tell + 1)
        print(*soak(asked.pack, seeds, lambda event: print("  " * event.depth + event.text))[1])
        return 0
    used, faults = soak(asked.pack, range(asked.fights))
    for fault, seed in faults.items():
        print(f"seed {seed}: {fault}")
    unused = sorted(name for name, count in used.items() if not count)
    print(
        f"{asked.fights} fights, {used.total()} maneuvers, {len(faults)} faults; unused: {unused}"
    )
    return bool(faults or unused)


if __name__ == "__main__":
    sys.exit(main())
