"""Checks across rules, so that no result depends on the order of files, keys or names."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from itertools import combinations

from rulewright_runtime.tooling import SheetError, SheetReader, read_terrain
from rulewright_runtime.tooling import pieces as clock

from .._base.diagnostics import Report, from_problem, kind_in_words
from .._load.renames import warn_of_former_names
from .._model import expressions as e
from .._model.expressions import Constant, Member, Name, Param, ValueOf
from .._model.folding import fold
from .._model.footprints import Footprints, Unit
from .._model.form import form_of
from .._model.index import Index
from .._model.rules import Action, Block, Effect, Head, Rules, Trigger
from .._model.steps import Afterwards, Modifier, Moment, Step
from .._model.walking import find, walk
from .context import DEEPEST_DEPENDENCY

# Each of those at one moment, or on one name, is compared with every other.
MOST_RIVALS = 500


def check_consistency(rules: Rules, index: Index, report: Report) -> None:
    footprints = Footprints(rules, index)
    for effect in rules.effects:
        for trigger in effect.triggers:
            rules.triggers.setdefault(trigger.moment, []).append((effect, trigger))
    _check_singletons(rules, report)
    _check_circles(rules, footprints, report)
    _check_inclusions(rules, report)
    for modifiers in index.modifiers.values():
        _order_sets(modifiers, report)
    for moment, triggers in rules.triggers.items():
        # Saves come last, in the order of their conditions' ids.
        others, saves = ([x for x in triggers if x[1].is_a_save == one] for one in (False, True))
        rules.triggers[moment] = _order_triggers(others, footprints, report) + saves
    _order_resources(rules, footprints, report)
    rules.maxima_read = _read_by_maxima(rules, index, footprints)
    _check_blocks(rules, index, report)
    for action in rules.actions.values():
        check_trigger_reads(rules, action, report)


def _only_one(what: str, heads: Iterable[Head], report: Report) -> None:
    found = list(heads)
    for extra in found[1:]:
        report.error("duplicate.only-one", extra.span, what=what, also=[found[0].span])


def _check_singletons(rules: Rules, report: Report) -> None:
    for what in ("out", "order", "turns", "reach"):
        _only_one(
            f"decides: {what}", (v.head for v in rules.values.values() if v.decides == what), report
        )
    intentions = [effect for effect in rules.effects if effect.head.kind == "intention"]
    for group in (intentions, rules.tactics):
        defaults = [rule.head for rule in group if rule.is_default]
        _only_one("default: true", defaults, report)
        if len(group) > 1 and not defaults:
            report.error(
                "missing-key.default", group[0].head.span, kind=kind_in_words(group[0].head.kind)
            )


def _check_circles(rules: Rules, footprints: Footprints, report: Report) -> None:
    """Circles that run through a modifier, a table or a resource's maximum."""
    heads: dict[Unit, Head] = {("value", name): one.head for name, one in rules.values.items()}
    heads |= {("table", name): one.head for name, one in rules.tables.items()}
    heads |= {("maximum", name): one.head for name, one in rules.stats.items() if one.maximum}
    graph = {unit: sorted(footprints.of_unit(unit).uses) for unit in heads}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        report.error(
            "circular.modifiers", heads[circle[0]].span, chain=" → ".join(n for _, n in circle)
        )


def _check_inclusions(rules: Rules, report: Report) -> None:
    includes = {one.head.id: one.includes for one in rules.conditions}
    try:
        order = list(TopologicalSorter(includes).static_order())
    except CycleError as error:
        span = rules.effect("condition", error.args[1][0]).head.span
        report.error("circular.includes", span, chain=" → ".join(error.args[1][::-1]))
        return
    depths: dict[str, int] = {}
    for name in order:
        depths[name] = 1 + max((depths[one] for one in includes[name]), default=0)
        if depths[name] == DEEPEST_DEPENDENCY + 1:
            span = rules.effect("condition", name).head.span
            report.error("limit-dependencies", span, limit=DEEPEST_DEPENDENCY)


def _never_together(
    one: tuple[Effect, Modifier | Trigger], other: tuple[Effect, Modifier | Trigger]
) -> bool:
    """Nobody has two Intentions."""
    are_intentions = one[0].head.kind == other[0].head.kind == "intention"
    role = one[1].role
    return (
        are_intentions and role == other[1].role and role is not None and role.type.base != "list"
    )


def _order_sets(modifiers: list[tuple[Effect, Modifier]], report: Report) -> None:
    sets = [pair for pair in modifiers if pair[1].operation == "set"]
    if len(sets) > MOST_RIVALS:
        report.error("limit-rivals.sets", sets[-1][1].span, limit=MOST_RIVALS)
        return
    for one, other in combinations(sets, 2):
        amounts = one[1].amount, other[1].amount
        are_fixed = all(isinstance(amount, Constant | Param) for amount in amounts)
        agree = are_fixed and (
            amounts[0] == amounts[1] or fold(amounts[0]) == fold(amounts[1]) is not None
        )
        settled = (other[0].head.id in one[1].overrides) != (one[0].head.id in other[1].overrides)
        if one[0] is not other[0] and not (agree or settled or _never_together(one, other)):
            report.error(
                "conflict.sets",
                other[1].span,
                hook=one[1].target.hook,
                one=one[0].head.id,
                other=other[0].head.id,
                also=[one[1].span],
            )
    graph = {effect.head.id: modifier.overrides for effect, modifier in sets}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        report.error("circular.order", sets[0][1].span, chain=" → ".join(error.args[1]))


def _order_triggers(
    triggers: list[tuple[Effect, Trigger]], footprints: Footprints, report: Report
) -> list[tuple[Effect, Trigger]]:
    if len(triggers) > MOST_RIVALS:
        report.error("limit-rivals.triggers", triggers[-1][1].span, limit=MOST_RIVALS)
        return triggers
    earlier: dict[int, set[int]] = {number: set() for number in range(len(triggers))}
    for (m, (one, first)), (n, (other, second)) in combinations(enumerate(triggers), 2):
        if one is other or other.head.id in first.before or one.head.id in second.after:
            earlier[n].add(m)
        if one is not other and (other.head.id in first.after or one.head.id in second.before):
            earlier[m].add(n)
    try:
        order = list(TopologicalSorter(earlier).static_order())
    except CycleError as error:
        chain = " → ".join(triggers[number][0].head.id for number in error.args[1])
        report.error("circular.order", triggers[error.args[1][0]][1].span, chain=chain)
        return triggers
    for number in order:
        earlier[number] = earlier[number].union(*(earlier[m] for m in earlier[number]))
    prints = [footprints.of_trigger(*pair) for pair in triggers] if len(triggers) > 1 else []
    for m, n in combinations(order, 2):
        # What the narrator says of a rule that is only text changes nothing by itself.
        is_only_text = not (triggers[m][0].head.is_automated and triggers[n][0].head.is_automated)
        if m in earlier[n] or is_only_text or _never_together(triggers[m], triggers[n]):
            continue
        if (shared := prints[m].clash(prints[n])) is not None:
            (one, first), (other, second) = triggers[m], triggers[n]
            report.error(
                "conflict.triggers",
                second.span,
                one=one.head.id,
                other=other.head.id,
                shared=shared,
                also=[first.span],
            )
    return [triggers[number] for number in order]


def _order_resources(rules: Rules, footprints: Footprints, report: Report) -> None:
    resources = {name: stat for name, stat in rules.stats.items() if stat.start is not None}
    graph = {}
    for name, stat in resources.items():
        reads = footprints.closed(footprints.direct([stat.start, stat.maximum])).reads
        graph[name] = sorted(reads & set(resources) - {name})
    try:
        rules.resource_order = tuple(TopologicalSorter(graph).static_order())
    except CycleError as error:
        report.error(
            "circular.modifiers",
            resources[error.args[1][0]].head.span,
            chain=" → ".join(error.args[1]),
        )


def _read_by_maxima(rules: Rules, index: Index, footprints: Footprints) -> tuple[str, ...]:
    maxima = [stat.maximum for stat in rules.stats.values()]
    found = footprints.direct([*maxima])
    if clock.IS_OUT in index.expiring:
        found.uses |= {("value", name) for name, x in rules.values.items() if x.decides == "out"}
    reads = footprints.closed(found).reads
    return tuple(sorted({"items" if ("quality", one) in rules.by_key else one for one in reads}))


def _check_blocks(rules: Rules, index: Index, report: Report) -> None:
    if _has_a_type_in_error(rules):
        return
    form = form_of(rules, index)
    # A creature may stand in a zone or on a mark of the pack's own terrain.
    with suppress(SheetError):
        form = form.with_places(read_terrain(*rules.terrain).places)
    for block in rules.blocks:
        reader = SheetReader(form)
        if block.head.kind == "item":
            reader.item(block.sheet)
        else:
            _warn_of_a_maximum_left(rules, block, reader.combatant(block.sheet).stats, report)
        for problem in reader.problems:
            if report.is_full:
                return report.overflow(block.head.span)
            report.add(from_problem(problem, block.head.span))
        warn_of_former_names(reader.respelt, rules.renamed, report)


def _warn_of_a_maximum_left(
    rules: Rules, block: Block, given: Collection[str], report: Report
) -> None:
    """Whoever gives a creature only `life` most likely means the stat that is its maximum."""
    for name in (one for one in given if one in rules.stats):
        most, seen = rules.stats[name].maximum, set[str]()
        while isinstance(most, e.ValueOf) and most.name not in seen:
            seen.add(most.name)
            terms = rules.values[most.name].sum.terms
            most = terms[0][1] if len(terms) == 1 else None
        if isinstance(most, e.Member) and most.name in rules.stats and most.name not in given:
            where = getattr(block.sheet.get(name), "span", block.head.span)
            report.warning("maximum-left", where, name=name, most=most.name)


def _has_a_type_in_error(rules: Rules) -> bool:
    """No sheet can be read against such a rule."""
    types = [one.type for effect in rules.effects for one in effect.carries]
    types += [stat.type for stat in rules.stats.values()]
    return any((kind.entry or kind).is_invalid for kind in types)


def _yet_to_come(rules: Rules, reaction: Action) -> tuple[set[str], set[int]]:
    """The names that its trigger has yet to work out, and its nodes that wait until it has."""
    host = rules.actions.get(reaction.trigger_type.name) if reaction.trigger_type else None
    if host is None:
        return set(), set()
    unknown: set[str] = set()
    is_past = f"before {host.head.id}" in reaction.moments
    known: set[str] = set()
    for step in find(Step, host.steps):
        is_past = is_past or (isinstance(step.verb, Moment) and step.verb.id in reaction.moments)
        for named in (
            getattr(step.verb, key, None) for key in ("named", "result", "entry", "counter")
        ):
            if named is not None:
                (unknown if is_past else known).add(named.name)
    later = {id(node) for steps in find(Afterwards, reaction) for node in walk(steps)}
    return unknown - known, later


def _reads_of(owner: str, inside: object, names: set[str]) -> list[Member]:
    reads = (x for x in find(Member, inside) if x.access == "named" and x.name in names)
    return [x for x in reads if isinstance(x.owner, Name) and x.owner.name == owner]


def check_trigger_reads(rules: Rules, reaction: Action, report: Report) -> None:
    """A reaction may not read what its trigger has yet to work out, except `afterwards`."""
    names, later = _yet_to_come(rules, reaction)
    for read in _reads_of("trigger", reaction, names) if names else ():
        if id(read) not in later:
            report.error("too-early.name", read.span, name=read.name)


def values_asked_too_early(rules: Rules, reaction: Action) -> set[str]:
    """Those that read such a name for it. That is no error, since a value may allow for it."""
    names, later = _yet_to_come(rules, reaction)
    return {
        use.name
        for use in (find(ValueOf, reaction) if names else ())
        for given, spec in zip(use.arguments, rules.values[use.name].inputs, strict=False)
        if id(use) not in later and isinstance(given, Name) and given.name == "trigger"
        if _reads_of(spec.named.name, rules.values[use.name], names)
    }
