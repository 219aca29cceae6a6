"""The pass that puts each modifier, trigger, reaction and ban at the place that it hooks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from rulewright_runtime.tooling import START_OF_FIGHT, attribute_name
from rulewright_runtime.tooling import pieces as clock

from .._model.dispensing import inputs_needed
from .._model.expressions import Expr
from .._model.rules import Ban, Effect, Trigger
from .._model.steps import Modifier, Named, Sum
from . import program as p
from .formulas import about, has, knowing, lower, qualities, spoken, tests, traits
from .numbers import Change, Changes, Workings
from .scope import Scope, place_of

_ITEM, _BEARER, _EFFECT = map(p.Variable, ("item", "bearer", "effect"))


@dataclass
class Number(p.Pending):
    """Works out a named number. With no `total`, it is an input, and has its value already."""

    scope: Scope
    named: Named
    target: p.Expr
    total: Sum | None
    # False for a number that is explained only when another rule has changed it.
    is_telling: bool = True


@dataclass
class Moment(p.Pending):
    scope: Scope
    id: str
    may_halt: bool = False
    # The clock itself ends what lasts until a turn or a round.
    expires: bool = True


@dataclass
class Bans(p.Pending):
    scope: Scope
    what: str


def inline_hooks(program: p.Program) -> None:
    def inlined(hook: p.Pending) -> list[p.Statement]:
        if isinstance(hook, Number):
            return _number(hook)
        if isinstance(hook, Moment):
            return _moment(hook)
        assert isinstance(hook, Bans)
        return [
            one for pair in hook.scope.index.bans.get(hook.what, ()) for one in _ban(hook, *pair)
        ]

    for function in program.all_functions:
        p.replace_pending(function.body, inlined)


def _ban(hook: Bans, effect: Effect, ban: Ban) -> list[p.Statement]:
    return _for_bearers(
        hook.scope, effect, ban, lambda scope: [p.Run(spoken(scope, ban), "return")]
    )


def _number(hook: Number) -> list[p.Statement]:
    index, name = hook.scope.index, hook.named.hook
    standing = index.modifiers.get(name, []) if name else []
    passed = index.passed.get(name, set()) if name else set()
    if hook.total is None and not standing and not passed:
        return []
    workings = Workings(hook.scope, hook.named, hook.target)

    def change(effect: Effect, modifier: Modifier) -> Change:
        body = _for_bearers(hook.scope, effect, modifier, lambda at: workings.modify(at, modifier))
        return Change(modifier.operation, body, effect.head.id, modifier.overrides)

    changes = [change(*pair) for pair in standing]
    terms = {
        str(getattr(one.amount, "value", "")) for _, one in standing if one.operation == "drop"
    }
    drops = [line for one in changes if one.operation == "drop" for line in one.body]
    changes = [one for one in changes if one.operation != "drop"]
    changes += [workings.passed(operation) for operation in passed - {"drop"}]
    return [
        *workings.start(hook.total, drops, terms, "drop" in passed),
        Changes([*changes, *workings.limits(hook.total)]),
        *workings.finish(hook.is_telling),
    ]


def _moment(hook: Moment) -> list[p.Statement]:
    """The caller's steps, triggers, reactions, and then what ends at it."""
    scope, moment, action = hook.scope, p.Literal(hook.id), hook.scope.roles["hooked"]
    body: list[p.Statement] = []
    if hook.id in scope.index.passed:
        body.append(p.If(p.Field(action, "mods"), [p.Run(p.method(action, "run_passed", moment))]))
    for effect, trigger in scope.rules.triggers.get(hook.id, ()):
        body += _trigger(scope, effect, trigger)
    if offers := _offers(scope, hook.id):
        body.append(p.Run(p.method(scope.fight, "offer", action, *offers)))
    if hook.expires and hook.id in scope.index.expiring:
        body.append(p.Run(p.method(scope.fight, "expire", moment, p.Field(action, "actor"))))
    if body and hook.may_halt:
        body.append(p.If(p.Field(action, "halted"), [p.Run(None, "return")]))
    return body


def _trigger(host: Scope, effect: Effect, trigger: Trigger) -> list[p.Statement]:
    number = next(n for n, one in enumerate(effect.triggers, 1) if one is trigger)

    def run(scope: Scope) -> list[p.Statement]:
        known = [(key, scope.roles[key]) for key in ("item", "effect") if key in scope.roles]
        fire = p.Member(effect.head.key, "fire", trigger=number)
        return [p.Run(p.Call(fire, [scope.roles["bearer"], scope.roles["hooked"]], known))]

    return _for_bearers(host, effect, trigger, run)


def _offers(scope: Scope, moment: str) -> list[p.Expr]:
    """Reactions that are open to the same combatants are offered together."""
    groups: list[tuple[p.Expr, list[p.Expr]]] = []
    for reaction in scope.index.reactions.get(moment, ()):
        assert reaction.reactors is not None
        present, own = _with_inputs(replace(scope, rule=reaction.head.key), moment, reaction)
        takers = lower(own, reaction.reactors)
        takers = takers if reaction.reactors.type.base == "list" else p.tuple_of(takers)
        takers = p.op("if", takers, p.all_of(present), p.tuple_of()) if present else takers
        if moment == START_OF_FIGHT:
            is_starting = p.op("in", _BEARER, p.Field(scope.fight, "starting"))
            takers = p.Display("[]", [p.Each(_BEARER, _BEARER, takers, is_starting)])
        if (kinds := next((kinds for who, kinds in groups if who == takers), None)) is None:
            groups.append((takers, kinds := []))
        kinds.append(p.Member(reaction.head.key))
    return [p.tuple_of(takers, p.tuple_of(*kinds)) for takers, kinds in groups]


def _with_inputs(scope: Scope, hooked: str, hook: object) -> tuple[list[p.Expr], Scope]:
    """The tests that the inputs which it needs are there, and the scope in which they are.
    `hooked` is a moment, a name or a ban's subject, each of which names its action first."""
    needed = inputs_needed(scope.rules, hooked.rpartition(" ")[2].partition(".")[0], hook)
    fields = (p.Field(scope.roles["hooked"], attribute_name(name)) for name in needed)
    known = () if scope.is_marked else tuple(needed.values())
    return [p.op("is not", x, p.NONE) for x in fields], replace(
        scope, present=scope.present + known
    )


def _hooked_by(part: Modifier | Trigger | Ban) -> str:
    if isinstance(part, Modifier):
        return part.target.hook if "." in part.target.hook else ""
    return part.what if isinstance(part, Ban) else part.moment


def _for_bearers(
    host: Scope,
    effect: Effect,
    part: Modifier | Trigger | Ban,
    body_in: Callable[[Scope], list[p.Statement]],
) -> list[p.Statement]:
    """Runs the body once for each bearer of the effect that passes the part's test."""
    assert part.role is not None
    head, role = effect.head, part.role
    present, scope = _with_inputs(replace(host, rule=head.key), _hooked_by(part), part)
    name = p.Literal(head.id)
    base, piece = (role.type.entry or role.type).base, lower(scope, role)
    # From the outside in: each is a loop, or a test.
    around: list[tuple[p.Variable, p.Expr] | p.Expr] = [*present]
    if role.type.optional and role.type.base != "list" and _is_an_input(role, part):
        around.append(p.op("is not", piece, p.NONE))
    elif role.type.base == "list" or role.type.optional:
        source = p.call("rt.present", piece) if role.type.optional else piece
        around.append((piece := _ITEM if base == "item" else _BEARER, source))
    if getattr(part, "moment", "") == START_OF_FIGHT and base == "combatant":
        around.append(p.op("in", piece, p.Field(scope.fight, "starting")))
    scope = scope.plus(bearer=_holder(scope, piece, part) if base == "item" else piece)
    if head.kind == "quality" and base == "combatant":
        around.append((_ITEM, p.Field(piece, "items", ("items",))))
        piece, base = _ITEM, "item"
    if base == "item":
        scope = scope.plus(item=piece, level=p.op("[]", qualities(piece), name))
    if head.kind == "quality":
        around.append(p.op("in", name, qualities(piece)))
    elif head.kind == "intention":
        around.append(p.op("==", p.Field(piece, "intention", ("intention",)), name))
    elif head.kind == "trait":
        around.append(p.op("in", name, traits(piece)))
        if effect.level or effect.carries:
            around.append((_EFFECT, p.tuple_of(p.op("[]", traits(piece), name))))
            scope = scope.plus(effect=_EFFECT, level=p.Field(_EFFECT, "level"))
    elif head.kind == "condition" and _is_at_its_own_loss(effect, part):
        around.append((_EFFECT, p.tuple_of(p.Field(scope.roles["hooked"], "giving"))))
        scope = scope.plus(effect=_EFFECT, level=p.Field(_EFFECT, "level"))
    elif head.kind == "condition":
        around.append(has(piece, head.id))
        if effect.level or effect.carries or effect.stacks:
            around.append((_EFFECT, about(piece, "effects", head.id)))
            scope = scope.plus(effect=_EFFECT, level=p.Field(_EFFECT, "level"))
    around += tests(scope, part.test) + scope.unless_left_out(
        type(part).__name__.lower(), part.span
    )
    body = body_in(knowing(scope, part.test))
    for layer in reversed(around):
        body = [p.For(*layer, body) if isinstance(layer, tuple) else p.If(layer, body)]
    assert not isinstance(body[0], p.Function | p.Pending)
    body[0].note = f"{head.kind} {head.id}"
    return body


def _is_an_input(role: Expr, part: Modifier | Trigger | Ban) -> bool:
    """Of the hooked action, so that it can be read where it stands. A trigger might change it."""
    return getattr(role, "storage", "") == "hooked" and not isinstance(part, Trigger)


def _is_at_its_own_loss(effect: Effect, part: Modifier | Trigger | Ban) -> bool:
    """It is gone by then, and still has its say."""
    is_of_the_loser = getattr(part.role, "name", "") == "actor"
    return is_of_the_loser and getattr(part, "moment", "") == f"{clock.LOSES} {effect.head.id}"


def _holder(scope: Scope, item: p.Expr, part: Modifier | Trigger | Ban) -> p.Expr:
    """An item on the ground, such as one just thrown, counts as the actor's."""
    owner = p.Field(item, "owner", ("owner",))
    if "hooked" in scope.roles:
        return p.op("or", owner, p.Field(scope.roles["hooked"], "actor"))
    return p.call("rt.need", owner, p.Literal("bearer"), place_of(part.span))
