"""Puts a rule in the shape in which it is best said, before any of it is worded."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from typing import Any, TypeVar

from .._model import expressions as e
from .._model import steps as s
from .._model.expressions import Expr
from .._model.folding import fold
from .._model.index import Index
from .._model.rules import Rules, Value
from .._model.types import FLAG, WHOLE
from .._model.walking import find, names_read, rewritten, walk
from .names import bare, key_of

T = TypeVar("T")
# How a formula reads that someone wants the step which it guards.
WISH: Any = "wish"
# In nodes: what is longer reads better under a name of its own.
_SHORT_VALUE, _SHORT_STEP, _SHORT_TEST, _SHORT_CELL = 14, 12, 7, 3
# Planning goes through the steps once for each name.
_MOST_STEPS_PLANNED = 60


def substituted(node: T, given: Mapping[tuple[str, str], Expr]) -> T:
    """`given` is by the storage and name of each name that gives way."""

    def swapped(one: Any) -> Any:
        return given.get((one.storage, one.name), one) if isinstance(one, e.Name) else one

    return rewritten(node, swapped)


def with_inputs(node: T, value: Value, use: e.ValueOf) -> T:
    """A part of a value, as one use of it has it. Its variables are kept apart from others."""
    variables, depth = {one.variable for one in find(e.Each, node)}, 1
    taken = names_read(use, "local")
    while not taken.isdisjoint(f"{name}{'_' * depth}" for name in variables):
        depth += 1

    def apart(one: Any) -> Any:
        if isinstance(one, e.Each):
            return replace(one, variable=one.variable + "_" * depth)
        is_variable = isinstance(one, e.Name) and one.storage == "local" and one.name in variables
        return replace(one, name=one.name + "_" * depth) if is_variable else one

    given = {
        ("local", one.named.name): x for one, x in zip(value.inputs, use.arguments, strict=True)
    }
    return substituted(rewritten(node, apart), given | {("role", "self"): use.owner})


def spelt_out(rules: Rules, index: Index, expr: Expr) -> Expr:
    """A short hidden value is said as its formula, since a reader could not look it up."""
    if isinstance(expr, e.Cell):
        return _by_its_column(rules, expr)
    if not isinstance(expr, e.ValueOf) or not (value := rules.values[expr.name]).head.is_hidden:
        return expr
    total = value.sum
    is_plain = not (total.terms[1:] or total.least or total.most or index.modifiers.get(expr.name))
    is_plain &= len(expr.arguments) == len(value.inputs)
    if not is_plain or value.phrase or value.head.wording is not None or expr.without:
        return expr
    formula = total.terms[0][1]
    # These would need brackets wherever they stood.
    if (formula.type.is_number and getattr(formula, "name", "") in ("floor", "ceil")) or isinstance(
        formula, e.Conditional
    ):
        return expr
    uses = (rules.values[one.name] for one in find(e.ValueOf, formula))
    # One level only, or a few short values could stand for a very long formula.
    if len(walk(formula)) > _SHORT_VALUE or any(one.head.is_hidden for one in uses):
        return expr
    return with_inputs(formula, value, expr)


def settled(expr: Expr) -> Expr:
    """The case that applies, where a blank's test has been filled with a plain yes or no."""
    while isinstance(expr, e.Conditional) and isinstance(expr.test, e.Constant):
        expr = expr.then if expr.test.value else expr.otherwise
    return expr


def _by_its_column(rules: Rules, cell: e.Cell) -> Expr:
    """Where every row has the same short formula, that is said in place of the table."""
    table = rules.tables[cell.table]
    if cell.across is not None or table.key.type != WHOLE or not table.rows[1:]:
        return cell
    first, *others = (row.cells[cell.column] for row in table.rows)
    is_shared = all(one.span == first.span for one in others) and len(walk(first)) <= _SHORT_CELL
    return substituted(first, {("local", table.key.name): cell.key}) if is_shared else cell


def planned(steps: tuple[s.Step, ...], index: Index, keeps_results: bool) -> tuple[s.Step, ...]:
    """Names that only carry a number to the next step are put in their place, and those that
    nothing reads are dropped. A procedure `keeps_results`, which a table may have a use for."""
    every = find(s.Step, steps)
    # Its author's sentences may speak of any of its names.
    if len(every) > _MOST_STEPS_PLANNED or any(one.wording is not None for one in every):
        return steps
    steps = _tidied(steps)
    for step in reversed(find(s.Step, steps)):
        if isinstance(step.verb, s.Let) and _is_private(step, index):
            steps = _without(steps, step.verb.named.name, keeps_results)
    return _with_stops_joined(_with_wishes(steps, index))


def _in_blocks(steps: tuple[s.Step, ...], edit: Any) -> tuple[s.Step, ...]:
    def edited(node: Any) -> Any:
        if isinstance(node, s.Do):
            return replace(node, during=tuple((key, edit(block)) for key, block in node.during))
        keys = [] if isinstance(node, e.Conditional) else ["steps", "then", "otherwise"]
        return replace(node, **{key: edit(vars(node)[key]) for key in keys if key in vars(node)})

    return tuple(edit(rewritten(steps, edited)))


def _tidied(steps: tuple[s.Step, ...]) -> tuple[s.Step, ...]:
    """Without narration, and with `if` and a lone step as that step with an `if`."""

    def tidy(block: tuple[s.Step, ...]) -> tuple[s.Step, ...]:
        return tuple(with_one_test(one) for one in block if not isinstance(one.verb, s.Say))

    return _in_blocks(steps, tidy)


def with_one_test(node: Any) -> Any:
    verb = getattr(node, "verb", None)
    if isinstance(verb, s.Branch) and not verb.otherwise and len(verb.then) == 1:
        (only,) = verb.then
        if only.test is None and not isinstance(only.verb, s.Branch):
            return replace(only, test=verb.test)
    return node


def _with_stops_joined(steps: tuple[s.Step, ...]) -> tuple[s.Step, ...]:
    def joined(block: tuple[s.Step, ...]) -> tuple[s.Step, ...]:
        found: list[s.Step] = []
        for step in block:
            last = found[-1].verb if found and not found[-1].test and not step.test else None
            is_short = isinstance(last, s.StopIf) and len(walk(last)) <= _SHORT_STEP
            if isinstance(last, s.StopIf) and isinstance(step.verb, s.StopIf) and is_short:
                either = e.Binary(FLAG, step.span, "or", last.test, step.verb.test)
                found[-1] = replace(step, verb=s.StopIf(either))
            else:
                found.append(step)
        return tuple(found)

    return _in_blocks(steps, joined)


def _is_private(step: s.Step, index: Index) -> bool:
    """No other rule changes or reads it, and it is a plain formula."""
    assert isinstance(step.verb, s.Let)
    named, total = step.verb.named, step.verb.sum
    is_hooked = index.modifiers.get(named.hook) or index.passed.get(named.hook)
    is_plain = not (total.terms[1:] or total.least or total.most or step.test)
    return is_plain and not is_hooked and named.name not in index.read_by_others


def _without(steps: tuple[s.Step, ...], name: str, keeps_results: bool) -> tuple[s.Step, ...]:
    """The steps less the `let` of this name, if they read as well so."""
    uses = Counter(one.name for one in find(e.Name, steps) if one.storage == "own")[name]
    changed = {x.target.name for x in find(s.Assign, steps) if isinstance(x.target, e.Name)}
    changed |= {one.entry.name for one in find(s.ForEach, steps)}
    defined = Counter(one.named.name for one in walk(steps) if isinstance(one, s.Roll | s.Ask))
    changed |= {one for one, times in defined.items() if times > 1}
    if name in changed or (keeps_results and not uses):
        return steps

    def edit(block: tuple[s.Step, ...]) -> tuple[s.Step, ...]:
        for at, step in enumerate(block):
            if isinstance(step.verb, s.Let) and step.verb.named.name == name:
                formula, rest = step.verb.sum.terms[0][1], block[at + 1 :]
                if _can_stand_in(formula, name, uses, rest, changed):
                    return (*block[:at], *substituted(rest, {("own", name): formula}))
        return block

    return _in_blocks(steps, edit)


def _uses(node: object, name: str) -> int:
    return sum((one.storage, one.name) == ("own", name) for one in find(e.Name, node))


def _would_need_brackets(formula: Expr, name: str, rest: tuple[s.Step, ...]) -> bool:
    if not formula.type.is_number or not isinstance(formula, e.Binary | e.Function):
        return False
    operands = [
        side
        for one in find(e.Binary, rest)
        for side in {"*": (one.left, one.right), "/": (one.left, one.right), "-": (one.right,)}.get(
            one.operator, ()
        )
    ]
    operands += [
        side
        for roll in find(s.Roll, rest)
        for side in (roll.count, roll.sides)
        if side and roll.sides
    ]
    return any(key_of(one) == ("own", name) for one in operands)


def _can_stand_in(
    formula: Expr, name: str, uses: int, rest: tuple[s.Step, ...], changed: set[str]
) -> bool:
    nodes = walk(formula)
    if not uses:
        return True
    if _uses(rest, name) != uses or isinstance(formula, e.Conditional | e.Each | e.Constant):
        return False
    if _would_need_brackets(formula, name, rest):
        return False
    # What reads nothing of the table comes out the same wherever it is worked out.
    of_the_table = (e.ValueOf, e.ChosenStat, e.Cell, e.Function)
    is_settled = names_read(formula, "own").isdisjoint(changed) and not any(
        isinstance(one, of_the_table)
        or getattr(one, "storage", "") == "hooked"
        or (isinstance(one, e.Member) and one.owner.type.base != "dice")
        for one in nodes
    )
    if is_settled and formula.type == FLAG and len(nodes) <= _SHORT_TEST and uses <= 3:
        return True
    # Else nothing may happen between the two.
    reader = next(n for n, one in enumerate(rest) if _uses(one, name))
    is_next = all(isinstance(one.verb, s.Let | s.StopIf) for one in rest[:reader])
    is_at_once = not any(_uses(inner, name) for inner in find(s.Step, rest[reader])[1:])
    return (
        uses == 1
        and is_next
        and is_at_once
        and len(nodes) + len(walk(rest[reader])) <= 2 * _SHORT_STEP
    )


def without_guards(parts: list[tuple[Expr, bool]], operator: str) -> list[tuple[Expr, bool]]:
    """`x != none and x.type == y` needs only its second half, and so does its denial."""

    def sides(test: Expr, holds: bool) -> tuple[Expr, bool, Expr] | None:
        if not isinstance(test, e.Binary) or test.operator not in ("==", "!=", "in", "not in"):
            return None
        return bare(test.left), (test.operator in ("==", "in")) == holds, test.right

    def is_idle(guard: tuple[Expr, bool], guarded: tuple[Expr, bool]) -> bool:
        one, other = sides(*guard), sides(*guarded)
        if one is None or other is None or not isinstance(other[0], e.Member):
            return False
        is_a_guard = one[2].type.base == "none" or getattr(one[2], "value", 0) is None
        is_natural = other[1] == (operator == "and") != one[1]
        return is_a_guard and is_natural and key_of(other[0].owner) == key_of(one[0])

    return [*(one for one, other in pairwise(parts) if not is_idle(one, other)), parts[-1]]


def _with_wishes(steps: tuple[s.Step, ...], index: Index) -> tuple[s.Step, ...]:
    """A yes or no that only decides the next step becomes "if you wish"."""

    def wished(block: tuple[s.Step, ...]) -> tuple[s.Step, ...]:
        for at, (step, then) in enumerate(pairwise(block)):
            ask = step.verb
            if not isinstance(ask, s.Ask) or ask.among or ask.who is None or ask.named.type != FLAG:
                continue
            name = ask.named.name
            branch = then.verb if isinstance(then.verb, s.Branch) else None
            is_a_branch = branch and not (then.test or step.test or branch.otherwise)
            guard = branch.test if branch and is_a_branch else then.test
            is_all_of_it = guard is not None and key_of(guard) == ("own", name)
            if is_all_of_it and _uses(steps, name) == 1 and name not in index.read_by_others:
                wish = e.Member(FLAG, step.span, ask.who, WISH, name, ask.named.label)
                if branch and is_a_branch:
                    then = replace(then, verb=replace(branch, test=wish))
                else:
                    then = replace(then, test=all_of([step.test, wish]))
                return (*block[:at], then, *wished(block[at + 2 :]))
        return block

    return _in_blocks(steps, wished)


def all_of(tests: Iterable[Expr | None]) -> Expr:
    """Those that are there, joined by `and`."""
    present = (one for one in tests if one is not None)
    return reduce(lambda left, right: e.Binary(FLAG, right.span, "and", left, right), present)


def worked_out(node: object) -> frozenset[str]:
    """The names that its steps give to something that depends on the fight."""
    lets = find(s.Let, node)
    return frozenset(one.named.name for one in lets if fold(one.sum.terms[0][1]) is None)
