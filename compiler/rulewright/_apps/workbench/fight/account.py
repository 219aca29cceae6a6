"""The account of a fight, and where each number in it came from."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import Any

from rulewright_runtime import Event
from rulewright_runtime.tooling import Action, Fight, Waiting, attribute_name

from ...._base.data import catalog
from ...._model import steps as s
from ...._model.expressions import Constant, Template, Unary
from .match import Match
from .workings import Data, Tracer, Working

# A place, or else a number that stands alone or counts dice: not the 2 of `guard_2`.
_NUMBER = re.compile(r"\(−?\d+(?:, −?\d+){1,2}\)|((?<![\w/])−?\d+(?:/\d+)?(?=d[\dF%]|\b))")
_HEADINGS = ("round", "prelude", "aftermath", "end", "turn", "resumed")


def _numbers_in(event: Event) -> list[re.Match[str]]:
    return [] if event.kind in _HEADINGS else [x for x in _NUMBER.finditer(event.text) if x[1]]


def _value(number: re.Match[str]) -> int | Fraction | str:
    with suppress(ZeroDivisionError):
        value = Fraction(number[1].replace("−", "-"))
        return int(value) if value.denominator == 1 else value
    return number[1]


def _told(events: Sequence[Event]) -> list[Event]:
    return [one for one in events if one.kind != "explain"]


def account(match: Match) -> list[Data]:
    """Every other one of a line's `pieces` is a number."""
    past = [{key: one[key] for key in one if key != "why"} for one in match.start.past]
    return [*past, *map(_line, _told(match.encounter.events))]


def _line(event: Event) -> Data:
    cuts = [0, *(end for one in _numbers_in(event) for end in one.span()), len(event.text)]
    pieces = [event.text[start:end] for start, end in pairwise(cuts)]
    return {"kind": event.kind, "text": event.text, "depth": event.depth, "pieces": pieces}


def explained_account(match: Match, depth: int) -> list[Data]:
    """With the `why` of each number, for when the fight can no longer be played again."""
    lines = zip(_told(match.encounter.events), _explained(match, lambda _: True), strict=True)
    own = [_line(event) | {"why": [x.as_data(depth) for x in why]} for event, why in lines]
    return [*match.start.past, *own]


def explanations(match: Match, line: int, depth: int) -> list[Data]:
    """One for each number of a line."""
    if line < len(past := match.start.past):
        return list(past[line].get("why", ()))
    line -= len(past)
    return [one.as_data(depth) for one in _explained(match, line.__eq__)[line]]


def _explained(match: Match, is_wanted: Callable[[int], bool]) -> list[list[Working]]:
    found: list[list[Working]] = []
    lines = len(_told(match.encounter.events))
    with match.rerun() as clock:
        explainer = _Explainer(clock.fight, Tracer(match.ruleset.compiled, clock.fight))

        def hear(event: Event) -> None:
            if event.kind != "explain":
                found.append(explainer.of(event) if is_wanted(len(found)) else [])
            if len(found) == lines:
                raise Waiting("end of account", 0)

        clock.fight.listener = hear
        clock.run(match.encounter._max_rounds)
    return found[:lines]


class _Explainer:
    """It is asked while the event is being told, so the rules that led to it are still running."""

    def __init__(self, fight: Fight, tracer: Tracer) -> None:
        self._fight, self._tracer, self._words = fight, tracer, catalog("workbench_fight")

    def of(self, event: Event) -> list[Working]:
        numbers = _numbers_in(event)
        explain = getattr(self, f"_of_{event.kind}", None)
        known = dict(explain(event, numbers)) if explain and numbers else {}
        return [known.get(one) or self._plainly(event, _value(one)) for one in numbers]

    def _noted(self, key: str, value: Any, label: str = "", **details: object) -> Working:
        return Working(label, value, note=self._words(f"why.{key}", **details))

    def _plainly(self, event: Event, value: Any) -> Working:
        if event.kind.startswith("referee"):
            return self._noted("referee", value)
        if event.kind in ("maneuver", "reaction"):
            return self._noted("chosen", value)
        if rule := event.data.get("name") or next(
            (one.name for one in reversed(self._fight.under_way) if one.name), ""
        ):
            return self._noted("by_rule", value, rule=rule)
        return self._noted("as_it_stood", value)

    def _in_template(
        self, action: Action, template: Template, text: str, numbers: list[re.Match[str]]
    ) -> dict[re.Match[str], Working] | None:
        """None if the text does not start with that template, filled in."""
        blanks = dict(enumerate((one for one in template if not isinstance(one, str)), 1))
        if (filled := re.match(_pattern(template), text)) is None:
            return None
        found = {}
        for number in (one for one in numbers if one.start() < filled.end()):
            last, value = number.end() - 1, _value(number)
            group = next((n for n in blanks if filled.start(n) <= last < filled.end(n)), None)
            if group is None:
                found[number] = self._noted("written", value, rule=action.name)
                continue
            # A sign before a blank belongs to the words.
            if number.start() < filled.start(group) and not isinstance(value, str):
                value = -value
            found[number] = self._tracer.of(blanks[group], action, value)
        return found

    def _of_say(self, event: Event, numbers: list[re.Match[str]]) -> dict[Any, Working]:
        steps = self._tracer.under_way(s.Say)
        whole = (x for x in steps if re.fullmatch(_pattern(x[1].text), event.text))
        for action, step in whole:
            return self._in_template(action, step.text, event.text, numbers) or {}
        return {}

    def _of_answer(self, event: Event, numbers: list[re.Match[str]]) -> dict[Any, Working]:
        found: dict[Any, Working] = {}
        for action, step in self._tracer.under_way(s.Ask):
            if step.named.name == event.data["question"]:
                found = self._in_template(action, step.text, event.text, numbers) or {}
                if type(answer := event.data["answer"]) is int:
                    found[numbers[-1]] = self._noted("answered", answer, step.named.label)
                break
        return found

    def _of_roll(self, event: Event, numbers: list[re.Match[str]]) -> Iterator[tuple[Any, Working]]:
        data, words, rest = event.data, self._words, list(numbers)
        faces, total = data["faces"] or [], data["total"]
        if total is not None and faces != [total]:
            yield rest.pop(), self._total(data)
        for _ in faces[: len(rest)]:
            yield (face := rest.pop()), self._noted("face", _value(face))
        if not self._fight.under_way:
            return
        action = self._fight.under_way[-1]
        if (step := _roll_step(self._tracer.steps(s.Roll, action), action, data["sides"])) is None:
            key = "lots" if self._tracer.steps(s.Rank, action) else "in_a_formula"
            yield from ((one, self._noted(key, _value(one), rule=action.name)) for one in rest)
            return
        if step.keep is not None and data["keep"] < data["count"] and rest:
            yield rest.pop(), self._tracer.of(step.keep, action, data["keep"], words("why.kept"))
        dice = data.get("dice", data["count"]) if step.sides is None else data["count"]
        thrown = self._tracer.of(step.count, action, dice, words("why.thrown"))
        yield from ((one, thrown) for one in rest)

    def _total(self, data: Data) -> Working:
        faces, total = data["faces"], data["total"]
        if faces is None:
            return self._noted("typed", total)
        kept = sorted(faces, reverse=not data["lowest"])[: data["keep"]]
        rest = [total - sum(kept)] * (total != sum(kept))
        return self._noted("total", total, sum=" + ".join(map(str, [*kept, *rest])))

    def _of_reroll(self, event: Event, numbers: list[re.Match[str]]) -> dict[Any, Working]:
        found = {one: self._noted("face", _value(one)) for one in numbers}
        if (total := event.data["total"]) is not None:
            found[numbers[-1]] = self._noted("total_now", total)
        return found

    _of_explode = _of_reroll

    def _of_change(self, event: Event, numbers: list[re.Match[str]]) -> dict[Any, Working]:
        old, new, stat = (event.data[key] for key in ("old", "new", "stat"))
        if not (type(old) is type(new) is int and numbers[1:]):
            return {}
        label, reads = self._fight.game.form.fields[stat].label, []
        running = [*self._fight.chain, *self._fight.under_way][-1:]
        source = running[0].name if running else self._words("why.a_ruling")
        for action, step in self._tracer.under_way(s.Assign):
            if action in running and step.target.name == stat.partition(".")[0]:
                amount, change = step.amount, new - old if step.adds else new
                if step.adds and isinstance(amount, Unary):
                    amount, change = amount.operand, -change
                reads.append(self._tracer.as_read(amount, action, change))
        parts = [
            {"amount": old, "source": self._words("why.before")},
            {"amount": new - old, "source": source},
        ]
        after = Working(
            label, new, event.data["who"], parts=parts, reads=reads[:1] * (not reads[1:])
        )
        return {numbers[-2]: self._noted("former", old, label), numbers[-1]: after}

    def _of_give(self, event: Event, numbers: list[re.Match[str]]) -> dict[Any, Working]:
        for action, step in self._tracer.under_way(s.Give):
            if step.condition == event.data["condition"] and step.level is not None:
                return {numbers[-1]: self._tracer.as_read(step.level, action, _value(numbers[-1]))}
        return {}

    def _of_move(self, event: Event, numbers: list[re.Match[str]]) -> dict[Any, Working]:
        distance = event.data["distance"]
        return {x: self._noted("distance", distance) for x in numbers if _value(x) == distance}


def _roll_step(steps: list[s.Roll], action: Action, sides: int) -> s.Roll | None:
    """The first with such dice that has no result yet; in a loop, the first of them all."""
    fitting = [x for x in steps if not isinstance(x.sides, Constant) or x.sides.value == sides]
    return min(fitting, key=lambda x: attribute_name(x.named.name) in vars(action), default=None)


def _pattern(template: Template) -> str:
    """The account joins runs of spaces, and two signs into one."""

    def part(one: object) -> str:
        if not isinstance(one, str):
            return r"(−?\d+(?:/\d+)?|.*?)"
        return "".join(
            r"\s*" if x.isspace() else "[-+−]" if x in "-+−" else re.escape(x) for x in one
        )

    return "".join(map(part, template))
