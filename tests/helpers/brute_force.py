"""The odds of a scenario, from one ordinary run for each way that its dice can fall."""

from collections import Counter
from fractions import Fraction

from rulewright._play.examples.expecting import value_at
from rulewright._play.examples.scenarios import table_of
from rulewright._play.examples.script import Script
from rulewright._play.examples.usage import Usage
from rulewright_runtime._core.fight import Fight
from rulewright_runtime._core.tactics import TacticsDriver
from rulewright_runtime._core.turns import Clock
from rulewright_runtime._encounter.setup import set_up


class EveryRoll(TacticsDriver):
    """Shows the faces that it is given, and then ones."""

    def __init__(self, faces):
        super().__init__(0)
        self.faces_given, self.sides = faces, []

    def roll(self, dice):
        start = len(self.sides)
        self.sides += [dice.sides] * dice.number
        numbers = (self.faces_given[start:] + [1] * dice.number)[: dice.number]
        return [dice.faces[number - 1] for number in numbers]


def brute_force(compiled, duel, paths, most_ways=1500):
    """The chance of each outcome; None if there are too many ways."""
    chances, waiting = Counter(), [[]]
    for _ in range(most_ways):
        fight = Fight(compiled.game, driver := EveryRoll(faces := waiting.pop()))
        set_up(fight, table_of(duel.top))
        script = Script(Clock(fight), compiled.rules, driver)
        *_, result = map(script.play_loosely, map(Usage, duel.top["steps"]))
        values = (value_at(fight, compiled.rules, result, path) for path in paths)
        chance = Fraction(1)
        for number, sides in enumerate(driver.sides):
            chance /= sides
            if number >= len(faces):
                ones = [1] * (number - len(faces))
                waiting += [[*faces, *ones, face] for face in range(2, sides + 1)]
        chances[tuple(getattr(value, "id", value) for value in values)] += chance
        if not waiting:
            return chances
    return None
