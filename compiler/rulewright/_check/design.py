"""Warnings about rules that are well formed, but cannot do what their author meant."""

from __future__ import annotations

from typing import Any

from .._base.diagnostics import Report
from .._load.nodes import Scalar
from .._model import expressions as e
from .._model.allowing import Case
from .._model.dice import totals_of
from .._model.folding import fold, fold_with
from .._model.form import form_of
from .._model.index import Index
from .._model.rules import Action, Effect, Price, Rule, Rules
from .._model.steps import Ask, Assign, Do, Give, Let, Remove
from .._model.types import ANY_MANEUVER, UNROLLED
from .._model.walking import find, walk


def warn_of_design(rules: Rules, index: Index, report: Report) -> None:
    nodes = list(walk(list(rules.by_key.values())))
    _warn_of_unused_params(rules, nodes, report)
    _warn_of_conditions(rules, nodes, report)
    _warn_of_rows(rules, index, nodes, report)
    _warn_of_untagged_dice(rules, index, nodes, report)
    for rule in rules.by_key.values():
        _warn_of_dropped_params(rule, report)
    called = {
        node.action for node in nodes if isinstance(node, Do) and isinstance(node.action, str)
    }
    # A `do` may also take its maneuver from a table's cell, a stat or any other formula.
    if any(isinstance(node, Do) and not isinstance(node.action, str) for node in nodes):
        steps = (node for node in nodes if isinstance(node, Do | Let | Ask | Assign))
        held = (*rules.tables.values(), *rules.values.values(), *steps)
        named = (one for one in find(e.Constant, held) if one.type.name == ANY_MANEUVER)
        called |= {str(one.value) for one in named} | _maneuvers_on_sheets(rules)
    raised = {node.target.name for node in nodes if isinstance(node, Assign) and _may_raise(node)}
    for action in rules.actions.values():
        if action.head.kind == "maneuver" and action.head.id not in called:
            _warn_if_never_allowed(rules, index, action, raised, report)


def _maneuvers_on_sheets(rules: Rules) -> set[str]:
    stats = {name: one for name, one in rules.stats.items() if one.type.name == ANY_MANEUVER}
    written = (block.sheet.get(name) for block in rules.blocks for name in stats)
    return set(map(str, (*written, *(stat.default for stat in stats.values()))))


def _warn_of_untagged_dice(rules: Rules, index: Index, nodes: list[Any], report: Report) -> None:
    """Rules that go through the parts of a roll pass over dice that have no tag."""
    if not any(isinstance(node, e.Function) and node.name == e.PART for node in nodes):
        return
    form = form_of(rules, index)
    for name in (name for name, stat in rules.stats.items() if stat.type == UNROLLED):
        typed = (block.sheet.get(name) for block in rules.blocks)
        codes = {x.span: (x, form.read_dice(x)) for x in typed if isinstance(x, Scalar) and x}
        if any(part.tag for _, code in codes.values() for part in code.parts):
            for span, (text, code) in codes.items():
                if not all(part.tag for part in code.parts):
                    report.warning("untagged", span, name=text)


def _warn_of_unused_params(rules: Rules, nodes: list[Any], report: Report) -> None:
    """A param that only prose quotes changes no fight, unless the narrator applies that prose."""
    params = (node for node in nodes if isinstance(node, e.Param))
    used = {(one.kind, one.rule, one.name) for one in params}
    for rule in rules.by_key.values():
        for param in rule.head.params:
            if (param.kind, param.rule, param.name) not in used:
                report.warning("unused-param", param.span, name=param.name)


def _warn_of_dropped_params(rule: Rule, report: Report) -> None:
    """An author's own words must still quote the figures of what they stand for."""
    head = rule.head
    if head.is_hidden and head.params and not head.is_left_out:
        report.warning("dropped-param.hidden", head.span, name=head.params[0].name)
    worded = (
        [n for n in walk(rule) if getattr(n, "wording", None) is not None] if head.params else []
    )
    worded += [rule] if head.wording is not None else []
    words = [head.text, head.wording, head.stat_line, [getattr(n, "wording", ()) for n in worded]]
    quoted = set(find(e.Param, words))
    for node in worded:
        for param in set(find(e.Param, node)) & set(head.params) - quoted:
            span = head.span if node is rule else node.span
            report.warning("dropped-param.wording", span, name=param.name)


def _warn_of_conditions(rules: Rules, nodes: list[Any], report: Report) -> None:
    givings = [node for node in nodes if isinstance(node, Give)]
    given = {
        name
        for block in rules.blocks
        for name, level in block.sheet.items()
        if str(level).lower() not in ("false", "no", "0")
    }
    for rule in rules.by_key.values():
        # A condition that only renews itself never starts.
        given |= {
            g.condition for g in find(Give, rule) if ("condition", g.condition) != rule.head.key
        }
    given.update(*(one.includes for one in rules.effects))
    givings = [one for one in givings if not one.is_chosen]
    endless = {one.condition for one in givings} - {one.condition for one in givings if one.until}
    endless -= {node.condition for node in nodes if isinstance(node, Remove)}
    for effect in (one for one in rules.effects if one.head.kind == "condition"):
        name, span = effect.head.id, effect.head.span
        if name not in given and not effect.is_situation and effect.head.is_automated:
            report.warning("never-given", span, name=name)
        elif name in endless and not effect.is_permanent:
            report.warning("never-ended", span, name=name)


def _warn_of_rows(rules: Rules, index: Index, nodes: list[Any], report: Report) -> None:
    """A row that the table's own dice never reach, where nothing else leads to it."""
    own = {id(node) for name in rules.tables for node in walk(rules.actions.get(name))}
    looked_up = {x.table for x in nodes if isinstance(x, e.Cell) and id(x) not in own}
    for name, table in rules.tables.items():
        hook = f"{name}.{table.key.name}"
        is_modified = index.modifiers.get(hook) or index.passed.get(hook)
        if table.dice is None or not table.key.type.is_number or is_modified or name in looked_up:
            continue
        for row in table.rows:
            if not any(map(row.covers, totals_of(table.dice) or ())):
                report.warning("never-rolled", row.span, dice=table.dice)


def _may_raise(assign: Assign) -> bool:
    return not (assign.adds and isinstance(assign.amount, e.Unary))


def _warn_if_never_allowed(
    rules: Rules, index: Index, action: Action, raised: set[str], report: Report
) -> None:
    head = action.head
    payable = [price for price in action.prices if _can_be_paid(rules, price, raised)]
    intentions: list[Effect | None] = [one for one in rules.effects if one.head.kind == "intention"]
    bans = [*index.bans.get(ANY_MANEUVER, ()), *index.bans.get(head.id, ())]
    blamed = []
    for price in payable:
        for intention in intentions or [None]:
            case = Case(rules, action, price, intention)
            holding = [
                ban.span
                for effect, ban in bans
                if (effect.head.kind == "passive" or effect is intention)
                and getattr(ban.role, "name", "") == "actor"
                and (ban.test is None or fold_with(ban.test, case.value_of) is True)
            ]
            if not holding:
                return
            blamed += holding
    key = "never-allowed.banned" if payable else "never-allowed.cost"
    report.warning(key, head.span, name=head.id, also=blamed[:1])


def _can_be_paid(rules: Rules, price: Price, raised: set[str]) -> bool:
    def most(name: str) -> Any:
        """None when there is no telling. A sheet may start anywhere up to the maximum."""
        stat = rules.stats[name]
        if stat.maximum is not None:
            return fold(stat.maximum)
        return fold(stat.start) if stat.start and stat.reset and name not in raised else None

    for name, amount in price.amounts:
        pool = [most(one) for one in (name, rules.stats[name].stand_in) if one]
        if None not in pool and (fold(amount) or 0) > sum(pool):
            return False
    return price.test is None or fold(price.test) is not False
