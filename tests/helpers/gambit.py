"""A duel with no tactics that is small enough to solve, and its solution."""

from functools import cache
from itertools import product

from conftest import write

PACK = """
id: gambit
resources:
  life: {max: 11}
  potions: {start: 1, quiet: true}
  action: {start: 1, reset: start of turn, quiet: true}
conditions:
  primed: {}
values:
  fallen: {decides: out, formula: life <= 0}
procedures:
  blow:
    inputs: {target: combatant, needs: number, harm: number}
    steps:
      - {roll: die, dice: 1, sides: 6}
      - {change: target.life, by: -harm, if: die.total >= needs}
maneuvers:
  jab: {cost: action, inputs: {target: enemy}, steps: [blow: {target: target, needs: 2, harm: 2}]}
"""
MORE = {
    "lunge": "{cost: action, inputs: {target: enemy}, steps: [blow: [target, 5, 6]]}",
    "prime": "{cost: action, requires: [that: not actor.primed], steps: [give: primed]}",
    "smash": "{cost: action, inputs: {target: enemy}, requires: [that: actor.primed], "
    "steps: [remove: primed, blow: [target, 3, 7]]}",
    "quaff": "{cost: action + potions, steps: [{change: actor.life, by: 4}]}",
    "stumble": "{cost: action, inputs: {target: enemy}, steps: [blow: [target, 4, 1]]}",
}
DUEL = "pack: gambit\ncombatants: {red: {side: red}, blue: {side: blue}}\n"


def gambit(*more, extra=""):
    """Blue, with no tactics, takes the first maneuver, which is the jab."""
    rules = PACK + "".join(f"  {name}: {MORE[name]}\n" for name in more) + extra
    write("", {"gambit/pack.yaml": rules, "duel.yaml": DUEL})
    return "duel.yaml"


BLOWS = {"jab": (5 / 6, 2), "lunge": (2 / 6, 6), "smash": (4 / 6, 7), "stumble": (3 / 6, 1)}


def _outcomes(name, red, blue, is_primed, potions):
    """Each with its chance, as red's turn ends. None, if it is not legal."""
    if name == "prime":
        return [(1, (red, blue, True, potions))] * (not is_primed)
    if name == "quaff":
        return [(1, (min(red + 4, 11), blue, is_primed, 0))] * potions
    (hits, harm), stays = BLOWS[name], is_primed and name != "smash"
    both = [(hits, (red, blue - harm, stays, potions)), (1 - hits, (red, blue, stays, potions))]
    return both * (is_primed or name != "smash")


@cache
def solved(*more):
    """By red's life, blue's, whether red is primed, and its potions: what each maneuver wins."""
    states = list(product(range(1, 12), range(1, 12), (False, True), (0, 1)))
    best = dict.fromkeys(states, 0)

    def after_blues_jab(red, blue, *rest):
        hit, missed = (best.get((life, blue, *rest), 0) for life in (red - 2, red))
        return 1 if blue <= 0 else 5 / 6 * hit + 1 / 6 * missed

    def worths(state):
        ways = {name: _outcomes(name, *state) for name in ("jab", *more)} | {None: [(1, state)]}
        return {
            k: sum(p * after_blues_jab(*x) for p, x in some) for k, some in ways.items() if some
        }

    for _ in range(30):
        best |= {state: max(worths(state).values()) for state in states}
    return {state: worths(state) for state in states}
