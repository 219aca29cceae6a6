"""The expression that odds are asked of: a formula whose names are the paths of `expect`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from operator import pos
from typing import Any

from rulewright_runtime.tooling import (
    RESERVED_NAMES,
    Action,
    DiceCode,
    Piece,
    Roll,
    SheetError,
    Zone,
    bounded,
    groups_in,
    piece_reference,
)

from ..._base.diagnostics import ContentError, diagnose, from_problem
from ..._base.source import Source, Span
from ..._check.syntax import Syntax, parse_formula
from ..._load.nodes import Scalar
from ..._model import expressions as e
from ..._model.folding import OPERATORS, Unworkable, evaluate
from ..._model.rules import Rules
from ..._model.types import INVALID
from ..allowance import spend
from ..examples.expecting import value_at
from .draws import Spread, spread
from .machine import Machine, State
from .uncertain import Uncertain, Unsettled, settled

_LITERALS = {"true": True, "false": False, "none": None}
_OF_THE_FIGHT = {"winner", "rounds", "first"}


def _of_a_list(function: Callable[[Any], Any], listed: Any) -> Any:
    if isinstance(listed, str):
        raise TypeError(listed)
    return function(listed)


_OF_LISTS: dict[str, Callable[[Any], Any]] = {"count": len, "sum": sum, "any": any, "all": all}
_OPERATORS: dict[str, Callable[..., Any]] = {**OPERATORS, "+x": pos}
_OPERATORS |= {name: partial(_of_a_list, one) for name, one in _OF_LISTS.items()}


def typed(text: str, where: str) -> Scalar:
    """Text from the command line, with a place for errors to point at."""
    return Scalar.at(text, Span(Source(where, text, where, "pack.yaml"), 1, 1, len(text)))


def _path(syntax: Syntax) -> str | None:
    if syntax.form == "dot" and (owner := _path(syntax.parts[0])) is not None:
        return f"{owner}.{syntax.text}"
    if syntax.form == "index" and [one.form for one in syntax.parts[1:]] == ["name"]:
        return (owner := _path(syntax.parts[0])) and f"{owner}.{syntax.parts[1].text}"
    return syntax.text if syntax.form == "name" else None


def _paths(syntax: Syntax) -> Iterator[Syntax]:
    if _path(syntax) is not None:
        yield syntax
    else:
        for part in syntax.parts[syntax.form == "call" :]:
            yield from _paths(part)


def _asked_of_nobody(syntax: Syntax, is_asked: bool = True) -> Iterator[Syntax]:
    """The bare words that are tested or counted, where a word can only be compared."""
    if syntax.form == "name" and is_asked:
        yield syntax
    elif _path(syntax) is None:
        is_a_test = syntax.form in ("binary", "unary") and syntax.text in ("and", "or", "not")
        for number, part in enumerate(syntax.parts):
            is_counted = syntax.form == "call" and number > 0
            yield from _asked_of_nobody(part, is_a_test or is_counted)


def _comparable(value: Any) -> Any:
    """A value that is the same in every run that it is the same in."""
    if isinstance(value, Roll):
        return value.total
    if isinstance(value, Unsettled):
        return value.settled()
    if isinstance(value, Zone):
        return value.name
    if isinstance(value, DiceCode):
        return str(value)
    if isinstance(value, Piece):
        return piece_reference(value)
    if isinstance(value, dict):
        return tuple((key, _comparable(value[key])) for key in sorted(value))
    return (
        tuple(map(_comparable, value)) if isinstance(value, tuple) else getattr(value, "id", value)
    )


def _groups_of(machine: Machine) -> dict[str, list[str]]:
    """Who is in each side and each counted sheet, unless a combatant has that name."""
    fight, sides = machine.fight, dict[str, list[str]]()
    for one in fight.combatants:
        sides.setdefault(one.side, []).append(one.name)
    groups = sides | groups_in(fight.form, machine.plan.table.get("combatants"))
    taken = {*RESERVED_NAMES, *(one.name for one in fight.combatants)}
    return {name: members for name, members in groups.items() if name not in taken}


class Query:
    def __init__(self, text: Scalar, rules: Rules) -> None:
        self.text, self._syntax = text, parse_formula(text)
        self._formula = formula_of(self._syntax)
        self._paths = {str(_path(one)): one for one in _paths(self._syntax)}
        self._of_result = [path for path in self._paths if path.partition(".")[0] == "result"]
        self._members = {p: p for p in self._paths if any(p in x for x in rules.choices.values())}
        # A query may be sent to a worker, and only a result takes the rules to read.
        self._rules = rules if self._of_result else None
        self._groups: dict[str, list[str]] = {}
        self.needs_the_end = not _OF_THE_FIGHT.isdisjoint(self._paths)
        self.counts_rounds = not {"rounds", "fight.round"}.isdisjoint(self._paths)

    @property
    def paths(self) -> list[list[str]]:
        return [path.split(".") for path in self._paths]

    def attach(
        self, machine: Machine, named: dict[str, str] | None = None
    ) -> Callable[[State], Any]:
        """Gives the function that reads a fight in a final state. It may give an open value."""
        fight = machine.fight
        if self._of_result and not any("do" in step for step in machine.plan.steps):
            raise ContentError(
                [diagnose("example.no-result", self._paths[self._of_result[0]].span)]
            )
        names = {one.name: one.name for one in fight.combatants}
        names |= {one.side: one.side for one in fight.combatants}
        self._groups = _groups_of(machine)
        if machine.only_for_the_order and self._reads_the_order(machine):
            machine.only_for_the_order = frozenset()
        places = {name: _comparable(one) for name, one in fight.terrain.places.items()}
        words: dict[str, Any] = places | self._members | names | _LITERALS
        words |= {
            k: int(v) if re.fullmatch("-?[0-9]{1,18}", v) else v for k, v in (named or {}).items()
        }
        for path, syntax in self._paths.items():
            if "." not in path and path not in words and path not in _OF_THE_FIGHT:
                known = [*names, *_OF_THE_FIGHT, *RESERVED_NAMES]
                raise ContentError([diagnose("odds.name", syntax.span, name=path, known=known)])
        for word in _asked_of_nobody(self._syntax):
            if word.text not in {*_LITERALS, *_OF_THE_FIGHT, *(named or ())}:
                who = next(iter(self._groups or names))
                raise ContentError([diagnose("odds.whose", word.span, name=word.text, who=who)])
        of_sheets = [path for path in self._paths if "." in path and path not in self._of_result]
        # A misspelt name is reported before the long work, not after it.
        for path in of_sheets:
            self._value_at(machine, None, path)

        def note(result: Action | None) -> Any:
            return result and tuple(self._value_at(machine, result, p) for p in self._of_result)

        def read(state: State) -> Any:
            values = {path: words.get(path) for path in self._paths}
            if "first" in values and "first" not in words:
                values["first"] = machine.first_side
            if machine.plan.rounds != 0:
                values |= {"winner": machine.clock.winner(), "rounds": fight.round}
                if of_sheets and machine.clock.is_over():
                    machine.end_fight()
            values |= {path: self._value_at(machine, None, path) for path in of_sheets}
            if self._of_result and state.noted is None:
                return None
            values |= zip(self._of_result, state.noted or (), strict=True)
            if (path := _path(self._syntax)) is not None and type(values[path]) is Uncertain:
                return values[path]
            if not fight.draws.may_join:
                return self._evaluate({p: settled(one) for p, one in values.items()})
            ways = spread([x if type(x) is Uncertain else settled(x) for x in values.values()])
            return Spread((self._evaluate(dict(zip(values, x, strict=True))), n) for x, n in ways)

        machine.note = note if self._of_result else machine.note
        return read

    def _reads_the_order(self, machine: Machine) -> bool:
        game = machine.fight.game
        names = [name for name, one in game.values.items() if one.compute == game.turn_rank]
        names += machine.only_for_the_order
        return any(game.form.identify(x, names) in names for path in self.paths for x in path)

    def _value_at(self, machine: Machine, result: Action | None, path: str) -> Any:
        first, _, rest = path.partition(".")
        try:
            if first in self._groups:
                return tuple(self._read(machine, None, f"{x}.{rest}") for x in self._groups[first])
            return self._read(machine, result, path)
        except SheetError as error:
            raise ContentError([from_problem(error.problems[0], self._paths[path].span)]) from None

    def _read(self, machine: Machine, result: Action | None, path: str) -> Any:
        value = value_at(machine.fight, self._rules, result, path)
        is_by_a_choice = path.rpartition(".")[2] in machine.fight.game.form.indexed
        return _comparable(
            tuple(value.values()) if is_by_a_choice and type(value) is dict else value
        )

    def _evaluate(self, values: dict[str, Any]) -> Any:
        spend(len(self.text))
        return worked_out(self._formula, values)


def worked_out(formula: e.Expr, values: dict[str, Any]) -> Any:
    def value_of(path: Any) -> Any:
        return values[path.name]

    try:
        value = evaluate(formula, value_of, bounded, _OPERATORS)
    except Unworkable as error:
        raise ContentError([diagnose("odds.formula", error.part.span)]) from None
    return int(value) if isinstance(value, Fraction) and value.denominator == 1 else value


def formula_of(syntax: Syntax) -> e.Expr:
    """A path has no type before it is read, so neither has any part."""
    node, form, text = (INVALID, syntax.span), syntax.form, syntax.text
    if (path := _path(syntax)) is not None:
        return e.Name(*node, "local", path, path)
    parts = tuple(map(formula_of, syntax.parts[form == "call" :]))
    match form:
        case "number":
            return e.Constant(*node, Fraction(text.rstrip("%")) / (100 if "%" in text else 1))
        case "if":
            return e.Conditional(*node, *parts)
        case "list":
            return e.ListOf(*node, parts)
        case "binary":
            return e.Binary(*node, text, *parts)
        case "unary" if text == "+":
            return e.Function(*node, "+x", parts)
        case "unary":
            return e.Unary(*node, "-" if text == "-" else "not", *parts)
    # Anything else is refused where it is reached, as a function that does not exist.
    return e.Function(*node, (form == "call" and _path(syntax.parts[0])) or "", parts)
