"""Draws steps and modifiers, for the packs of `generated_packs`."""

from itertools import count

ENDINGS = [
    "end of next turn",
    "start of next turn",
    "end of this turn",
    "end of round",
    "end of fight",
    "after maneuver",
    "after strike",
]


class Steps:
    """Draws steps. It has few dice to give out, so that every way for them to fall can be tried."""

    def __init__(self):
        self._serial, self._rolls = count(1), 2

    def some(self, scope, depth=1, most=3):
        """The steps, and the scope after them."""
        steps = []
        for _ in range(scope.pick(range(1, most + 1))):
            kinds = [self._let, self._let, self._act, self._act, self._ask]
            kinds += [self._roll] * (self._rolls > 0) + [self._block, self._call] * (depth > 0)
            step, after = scope.pick(kinds)(scope, f"step{next(self._serial)}")
            steps.append(step | scope.maybe(if_="{flag}") | step)
            scope = after
        return steps, scope

    def _let(self, scope, name):
        kind = scope.pick(["number", "number", "fraction", "flag", "numbers", "people"])
        step = {"let": name, "be": scope.formula(kind)}
        if kind == "number":
            terms = {"one": scope.formula(kind), "two": scope.formula(kind)}
            step = scope.pick([step, {"let": name, "terms": terms}])
            step |= scope.maybe(min="{number}", max="{number}")
        return step, scope.knowing(**{kind: [name]})

    def _roll(self, scope, name):
        self._rolls -= 1
        return roll(scope, name, "{small}", 2)

    def _ask(self, scope, name):
        step = {"ask": name, "text": "Which?", "who": scope.formula("who")}
        if scope.pick((True, False)):
            return step | {"default": scope.formula("flag")}, scope.knowing(flag=[name])
        step |= {"default": scope.formula("number"), "min": 0, "max": scope.formula("small")}
        return step, scope.knowing(number=[name])

    def _act(self, scope, _):
        who, until = scope.pick(scope.known["who"]), scope.pick(ENDINGS)
        shapes = [
            {"change": f"{who}.score", "by": "{number}"},
            {"change": f"{who}.life", "by": "-{small}"},
            {"change": f"{who}.stamina", "by": "{number}"},
            {"set": f"{who}.score", "to": "{number}"},
            {"set": f"{who}.brave", "to": "{flag}"},
            {"set": f"{who}.style", "to": "{harm}"},
            {"set": f"{who}.rival", "to": "first({people})"},
            {"set": f"{who}.intention", "to": "wary"},
            {"set": "scene.depth", "to": "{number}"},
            {"give": "dazed", "to": who, "level": "{small}", "until": until},
            {"give": "marked", "to": who, "with": {"culprit": scope.formula("who")}},
            {"remove": "dazed", "from": who, "where": "it.level > {number}"},
            {"remove": "marked", "from": who},
            {"move": who, "to": "{place}"},
            {"say": "{{{number}}}, {{{fraction}}}, {{{who}}}, {{{numbers}}}, {{{flag}}}"},
            {"stop_if": "{flag} and {number} > 2"},
        ]
        shape = scope.pick(shapes)
        return {k: scope.fill(v) if isinstance(v, str) else v for k, v in shape.items()}, scope

    def _block(self, scope, name):
        def inside(**names):
            return self.some(scope.knowing(**names), depth=0, most=2)[0]

        match scope.pick(["if", "repeat", "for_each", "ladder"]):
            case "if":
                return {"if": scope.formula("flag"), "then": inside(), "else": inside()}, scope
            case "repeat":
                step = {"repeat": scope.formula("small"), "as": name}
                return step | {"steps": inside(number=[name])}, scope
            case "for_each":
                step = {"for_each": name, "in": scope.formula("people", 1)}
                return step | {"steps": inside(who=[name])}, scope
        step = {"ladder": scope.formula("number"), "cumulative": scope.pick((False, True))}
        return step | {"rungs": {1: inside(), 3: inside()}}, scope

    def _call(self, scope, name):
        # With no `if`, its requirement could become that of the whole attack.
        step = {"do": "reckon", "by": scope.formula("who"), "as": name, "if": "round > 0"}
        step |= {"with": {"amount": scope.formula("number")}}
        step |= {"modify": {"outcome": modifier(scope)}} if scope.pick((False, True)) else {}
        return step, scope.knowing(number=[f"{name}.outcome"], flag=[f"{name}.cancelled"])


def roll(scope, name, dice, sides):
    step = {"roll": name, "dice": scope.fill(dice), "sides": sides}
    step |= scope.maybe(keep=scope.pick(["1", "2", "{small}"]))
    if scope.pick((False, False, False, True)):
        step["reroll"] = {"showing": 1, "up_to": 1}
    step |= scope.maybe(lowest="{flag}") if "keep" in step else {}
    step |= scope.pick([{}, {}, {}, {"explode": 1}])
    faces = [f"{name}.kept", f"{name}.rolled"]
    return step, scope.knowing(number=[f"{name}.total"] * 2, numbers=faces)


def modifier(scope, may_set=True):
    operations = ["add", "add", "at_least", "at_most", "multiply", *["set"] * may_set]
    operation = scope.pick(operations)
    return {operation: scope.formula("small" if operation == "multiply" else "number")}
