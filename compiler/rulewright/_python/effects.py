"""Inlines an effect at the place that it hooks: guards that find its bearers, then its lines."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from rulewright_runtime.tooling import START_OF_FIGHT

from .._model.expressions import Expr
from .._model.rules import Ban, Effect, Trigger
from .._model.steps import Modifier
from .expressions import Python
from .module import Lines, quoted, tuple_of


@contextmanager
def where_it_applies(
    out: Lines, host: Python, effect: Effect, part: Modifier | Trigger | Ban, kind: str
) -> Iterator[Python]:
    """Lines added inside run once for each bearer of the effect that passes the part's test."""
    head, name = effect.head, quoted(effect.head.id)
    python = replace(host, rule=head.key, roles=dict(host.roles))
    assert part.role is not None
    with ExitStack() as blocks:
        guards: list[str] = []
        comment = f"{head.kind} {head.id}"

        def open_block(header: str) -> None:
            nonlocal comment
            blocks.enter_context(out.block(header, comment))
            comment = ""

        piece, base = _one_bearer(python, part.role, open_block)
        if getattr(part, "moment", "") == START_OF_FIGHT and base == "combatant":
            guards.append(f"{piece} in {python.fight}.starting")
        if head.kind == "quality" and base == "combatant":
            open_block(f"for item in {piece}.items")
            python, piece = python.plus(bearer=piece), "item"
        elif base == "item":
            python = python.plus(bearer=_holder(python, piece, part))
        else:
            python = python.plus(bearer=piece)
        if head.kind == "quality" or base == "item":
            python = python.plus(item=piece, level=f"{piece}.qualities[{name}]")
        if head.kind == "quality":
            guards.append(f"{name} in {piece}.qualities")
        elif head.kind == "intention":
            guards.append(f"{piece}.intention == {name}")
        elif head.kind == "condition" and (effect.level or effect.carries or effect.stacks):
            open_block(f"for effect in {piece}.effects({name})")
            python = python.plus(effect="effect", level="effect.level")
        elif head.kind == "condition":
            guards.append(f"{name} in {piece}.conditions")
        if part.test is not None:
            guards.append(python.test(part.test, as_conjunct=bool(guards)))
        guards += filter(None, [python.probes.keeps(head.key, part.span, kind)])
        if guards:
            open_block(f"if {' and '.join(guards)}")
        elif comment:
            out.add(f"# {comment}")
        yield python


def _one_bearer(python: Python, role: Expr, open_block: Callable[[str], None]) -> tuple[str, str]:
    """The code for one bearer, and whether it is a combatant or an item."""
    entry = role.type.entry or role.type
    if role.type.base != "list" and not role.type.optional:
        return python.atom(role), entry.base
    variable = "item" if entry.base == "item" else "bearer"
    source = python(role)
    if role.type.optional:
        source = f"rt.present({source})"
    open_block(f"for {variable} in {source}")
    return variable, entry.base


def _holder(python: Python, item: str, part: Modifier | Trigger | Ban) -> str:
    """An item on the ground, such as one just thrown, counts as the actor's."""
    if "hooked" in python.roles:
        return f"({item}.owner or {python.roles['hooked']}.actor)"
    return f'rt.need({item}.owner, "bearer", {python.place(part.span)})'


def write_bans(out: Lines, host: Python, what: str) -> None:
    for effect, ban in host.module.build.index.bans.get(what, ()):
        with where_it_applies(out, host, effect, ban, "ban") as python:
            out.add(f"return {python.text(ban.reason)}")


def write_moment(out: Lines, host: Python, moment: str, expires: bool = True) -> bool:
    """The caller's steps, triggers, reactions, then what ends at it. False when nothing listens."""
    build, action, before = host.module.build, host.roles["hooked"], len(out.lines)
    if moment in build.index.passed:
        out.add(f"{action}.run_passed({quoted(moment)})")
    for effect, trigger in build.rules.triggers.get(moment, ()):
        with where_it_applies(out, host, effect, trigger, "trigger") as python:
            kind = host.module.class_of(*effect.head.key, build.names.triggers[id(trigger)])
            known = "".join(
                f", {key}={python.roles[key]}" for key in ("item", "effect") if key in python.roles
            )
            out.add(f"{kind}({python.roles['bearer']}, None, (), {action}{known}).call()")
    if reactions := build.index.reactions.get(moment):
        out.add(f"{host.fight}.offer(")
        out.add(f"    {action},")
        for reaction in reactions:
            assert reaction.reactors is not None
            who = replace(host, rule=reaction.head.key)(reaction.reactors)
            takers = who if reaction.reactors.type.base == "list" else tuple_of([who])
            if moment == START_OF_FIGHT:
                takers = f"[one for one in {takers} if one in {host.fight}.starting]"
            out.add(f"    ({host.module.action_class(reaction.head.id)}, {takers}),")
        out.add(")")
    if expires and moment in build.index.expiring:
        out.add(f"{host.fight}.expire({quoted(moment)}, {action}.actor)")
    return len(out.lines) > before
