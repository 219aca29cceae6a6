"""The whole checker, from a stack of packs to checked rules."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from .._base.diagnostics import Report
from .._load.declarations import Declaration
from .._load.edits import spelt
from .._load.nodes import Mapping, entries
from .._load.stacking import Stack
from .._model.index import Index
from .._model.layout import Credit
from .._model.rules import Block, Rule, Rules
from .._model.steps import Ask, Moment, Sum
from .._model.walking import walk
from .actions import check_action
from .chapters import chapters_of
from .consistency import check_consistency
from .context import Checker
from .design import warn_of_design
from .effects import check_effect
from .in_passing import declare_in_passing
from .labels import label_for
from .lapsed import without_stale_texts
from .layout import layout_of
from .namespaces import declare_names
from .narrated import with_narrated_effects
from .pictures import check_sizes
from .stats import check_choice, check_resource, check_stat, check_value
from .tables import check_table
from .tactics import check_block, check_tactics
from .titles import grammar_of, prose_of, terrain_of, title_of, unit_of

# Tactics come last, since they answer the questions that the others ask.
_BY_SECTION: dict[str, Any] = {
    "choices": check_choice,
    "stats": check_stat,
    "options": check_stat,
    "resources": check_resource,
    "values": check_value,
    "tables": check_table,
    "procedures": check_action,
    "maneuvers": check_action,
    "qualities": check_effect,
    "conditions": check_effect,
    "traits": check_effect,
    "intentions": check_effect,
    "passives": check_effect,
    "items": check_block,
    "creatures": check_block,
    "tactics": check_tactics,
}


def checker_for(stack: Stack, language: str | None, report: Report) -> Checker:
    """The language is that of the last pack, unless one is given."""
    return Checker(stack, language or stack.packs[-1].language, report, _BY_SECTION)


def check_stack(checker: Checker) -> Rules | None:
    """None when there are errors."""
    stack, report, top = checker.stack, checker.report, checker.stack.packs[-1]
    declare_in_passing(checker)
    declare_names(checker)
    for section in _BY_SECTION:
        for declaration in checker.sections[section].values():
            checker.rule(declaration)
    for check in checker.deferred:
        check()
    checker.deferred.clear()
    stack.respell()
    guests = [one for rules in checker.sections.values() for one in rules.values() if one.host]
    rules = Rules(
        top.id,
        title_of(checker, top),
        top.version,
        checker.language,
        prose_of(checker, top, top.manifest, "text"),
        tuple(
            Credit(
                title_of(checker, pack),
                pack.version,
                prose_of(checker, pack, pack.manifest, "credits"),
            )
            for pack in stack.packs
        ),
        chapters_of(checker),
        layout_of(checker),
        checker.checked,
        checker.choices,
        stack.other_names,
        stack.renames.new,
        {(rule.kind, str(rule.id)): _spelt(rule.body) for rule in (*stack.rules, *guests)},
        unit=unit_of(checker),
        words=grammar_of(checker),
        tags=checker.form_so_far.tags,
        terrain=terrain_of(checker),
        packs=tuple(pack.id for pack in stack.packs),
    )
    rules = without_stale_texts(with_narrated_effects(rules, checker.words), stack)
    _label_small_names(checker, rules, [*stack.rules, *guests])
    check_sizes(rules.pictures, report)
    # These need every rule to be there, but not every formula to be right.
    if stack.is_whole and len(rules.by_key) == sum(map(len, checker.sections.values())):
        check_consistency(rules, index := Index(rules), report)
        if not report.errors:
            warn_of_design(rules, index, report)
            return rules
    return None


def _spelt(body: Mapping) -> Any:
    # Kept on the body, so that only a rule which has changed is gone through.
    if "_spelt" not in (kept := vars(body)):
        kept["_spelt"] = spelt(body)
    return kept["_spelt"]


def _named(rule: Rule) -> Collection[str]:
    return rule.item_names if isinstance(rule, Block) else ()


def _label_small_names(checker: Checker, rules: Rules, written: list[Declaration]) -> None:
    for declared in written:
        if (rule := rules.by_key.get((declared.kind, declared.id))) is None:
            continue
        names = [param.name for param in rule.head.params]
        names += [x for x, _ in entries(declared.body.get("items")) if x not in _named(rule)]
        for node in walk(rule):
            if isinstance(node, Sum):
                names += [
                    n for n, _ in node.terms if n not in rules.stats and n not in rules.values
                ]
            elif isinstance(node, Moment) and not node.label:
                names.append(node.id.partition(".")[2])
            elif isinstance(node, Ask):
                rules.labels.setdefault(node.named.name, node.named.label)
        names += [one.name for one in getattr(rule, "carries", ())]
        names.append(getattr(rule, "group", ""))
        rules.labels |= {str(name): label_for(checker, name, declared) for name in names if name}
