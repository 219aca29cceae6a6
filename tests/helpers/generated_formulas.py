"""Draws formulas of a wanted type, which no fight can make fail."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from string import Formatter

# Each field is filled with a formula of that type. `small` is a number from 0 to 2.
SHAPES = {
    "number": [
        "({number} + {number})",
        "({number} - {number})",
        "({number} * {small})",
        "(-{number})",
        "({number} if {flag} else {number})",
        "floor({fraction})",
        "ceil({fraction})",
        "abs({number})",
        "min({number}, {number})",
        "max({number}, {number}, {number})",
        "min({numbers})",
        "max({numbers})",
        "sum({numbers})",
        "count({numbers})",
        "count({people})",
        "sum({each_number})",
        "count({each_number})",
        "sum(thing.edge for thing in {who}.items if thing.hands > 0 or {flag})",
        "distance({place}, {who})",
        "{place}.x",
        "{who}[{who}.forte]",
        "{who}.dazed",
        "blows[{number}].hurt",
        "{who}.rank.bonus",
    ],
    "fraction": [
        "({number} / 2)",
        "({number} / max(1, abs({number})))",
        "({fraction} + {number})",
        "({number} - {fraction})",
        "({number} * 50%)",
        "({fraction} * 0.25)",
        "min({fraction}, {number})",
        "abs({fraction})",
        "({fraction} if {flag} else {number})",
    ],
    "flag": [
        *(f"({{number}} {sign} {{number}})" for sign in ("<", "<=", ">", ">=", "==", "!=")),
        "({fraction} > {number})",
        "({flag} and {flag})",
        "({flag} or {flag})",
        "(not {flag})",
        "({flag} == {flag})",
        "({flag} if {flag} else {flag})",
        "({number} in {numbers})",
        "({number} not in {numbers})",
        "({who} in {people})",
        "({who} == {who})",
        "({who}.style == {harm})",
        "({who}.intention == wary)",
        "any(other.brave for other in {people})",
        "all(face > {number} for face in {numbers})",
        "(first({people}) != none)",
        "{who}.marked",
        "({who}.forte != might)",
        "({who}.rival != none)",
        "({who}.rival == {who})",
        "({who}.marked.culprit == {who})",
        "({place} == {place})",
        "({numbers} == {numbers})",
        "({people} != [])",
        "(active == {who})",
    ],
    "numbers": [
        "[{number}, {number}]",
        "numbers({small}, 3)",
        "({numbers} + {numbers})",
        "({numbers} - {numbers})",
        "[{each_number}]",
        "[face for face in {numbers} by -face]",
        "[other.might for other in {people}]",
        "[giving.level for giving in {who}.dazed]",
        "[thing.keen for thing in {who}.held + loose_items]",
    ],
    "people": [
        "{who}.enemies",
        "{who}.allies",
        "{who}.others",
        "[{who}, {who}.rival]",
        "[mark.culprit for mark in {who}.marked]",
        "({people} - {people})",
        "[other for other in {people} if other.life > {number} by other.wits]",
    ],
    "place": [
        "{who}.at",
        "position({small}, {small}, 0)",
        "toward({who}, {place}, {small})",
        "away({who}, {who}, {small})",
    ],
    "small": ["min(2, abs({number}))", "(1 if {flag} else 2)"],
    "who": ["({who} if {flag} else {who})"],
    "harm": ["{who}.style"],
}
ALWAYS_KNOWN = {
    "number": ("1", "3", "0", "options.toughness", "scene.depth", "round", "{who}.might"),
    "fraction": ("(1 / 3)", "{who}.luck"),
    "flag": ("true", "false", "scene.dark", "{who}.brave"),
    "numbers": ("[1, 2]",),
    "people": ("combatants",),
    "place": ("{who}.at",),
    "small": ("1", "2", "0"),
    "harm": ("cut", "blunt"),
}


@dataclass(frozen=True)
class Scope:
    """The names that a formula may read besides those always known, by type, the latest first."""

    pick: Callable
    known: dict = field(default_factory=dict)

    def shuffled(self, options):
        left = list(options)
        while left:
            yield left.pop(self.pick(range(len(left))))

    def maybe(self, **keys):
        """Some of the keys. Each value is a shape to fill."""
        return {
            key.rstrip("_"): self.fill(shape)
            for key, shape in keys.items()
            if self.pick((False, False, True))
        }

    def knowing(self, **names):
        more = {kind: (*new, *self.known.get(kind, ())) for kind, new in names.items()}
        return replace(self, known=self.known | more)

    def fill(self, shape, depth=2):
        return "".join(
            text + (self.formula(kind, depth) if kind else "")
            for text, kind, _, _ in Formatter().parse(shape)
        )

    def formula(self, kind, depth=2):
        if kind == "each_number":
            name = f"each{depth}"
            inner = self.knowing(number=[name] * 4)
            source = self.formula("numbers", depth)
            return inner.fill(f"{{number}} for {name} in {source} if {{flag}}", depth)
        if depth > 0 and self.pick((False, True, True)) and (kind != "who" or depth > 1):
            return self.fill(self.pick(SHAPES[kind]), depth - 1)
        own, usual = self.known.get(kind), ALWAYS_KNOWN.get(kind)
        return self.fill(self.pick(self.pick((own or usual, own or usual, usual or own))), 0)
