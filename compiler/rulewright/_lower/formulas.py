"""Formulas as expressions of the program."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from rulewright_runtime.tooling import attribute_name

from .._model import expressions as e
from .._model.folding import fold
from .._model.rules import Ban, Requirement, RuleKey, Table
from .._model.steps import Ask
from .._model.types import ANY_CONDITION, NONE, UNROLLED, WHOLE, choice
from .._model.walking import walk
from .._model.ways import is_oneself, standing_at
from . import program as p
from .scope import Scope, place_of

_RUNTIME_SPELLING = {"maneuver": "id", "target": "aimed_at"}
_OF_THE_FIGHT = {"options": "scene", "all_items": "items"}
_FUNCTIONS = {"count": "len", "position": "rt.Position", "floor": "math.floor", "ceil": "math.ceil"}
_FUNCTIONS |= {name: f"rt.{name}" for name in ("first", "numbers")}


def lower(scope: Scope, expr: e.Expr) -> p.Expr:
    match expr:
        case e.Constant() | e.Param():
            return figure(scope, expr)
        case e.Name():
            return _name(scope, expr)
        case e.Member(access="level") if expr.type == UNROLLED:
            return as_dice(_member(scope, expr))
        case e.Member():
            return _member(scope, expr)
        case e.ChosenStat():
            which = scope.mark("named", None, lower(scope, expr.which), "stat")
            stats = tuple(map(attribute_name, scope.rules.choices[expr.which.type.name]))
            return p.Call(p.Field(lower(scope, expr.owner), "rank", stats), [which])
        case e.ValueOf():
            return _value(scope, expr)
        case e.Cell():
            return _cell(scope, expr)
        case e.Unary(operator="not"):
            return scope.mark("negation", expr.span, p.op("not", lower(scope, expr.operand)))
        case e.Unary():
            return p.op("-", lower(scope, expr.operand))
        case e.Binary():
            return _binary(scope, expr)
        case e.Conditional():
            then = lower(knowing(scope, expr.test), expr.then)
            otherwise = lower(knowing(scope, expr.test, False), expr.otherwise)
            return p.op("if", then, test(scope, expr.test), otherwise)
        case e.Function():
            return _function(scope, expr)
        case e.ListOf():
            entries = [lower(scope, one) for one in expr.entries]
            has_gaps = any(one.type.optional or one.type == NONE for one in expr.entries)
            return p.call("rt.present", *entries) if has_gaps else p.tuple_of(*entries)
        case e.Each() if sifted := _sifted(scope, expr):
            return sifted
        case e.Each():
            each = _each(scope, expr)
            is_all = each.element == each.variable and each.test is None
            listed = each.source if is_all else p.Display("[]", [each])
            if expr.element.type.optional:
                return p.call("rt.present", p.op("*", listed))
            return p.call("tuple", listed)
        case e.Needed():
            if expr.operand in scope.present:
                return lower(scope, expr.operand)
            blame = p.Literal(expr.written), place_of(expr.span)
            # A piece is never false, and most of these are of pieces, so that saves a call.
            if expr.type.base in ("combatant", "item"):
                return p.op("or", lower(scope, expr.operand), p.call("rt.missing", *blame))
            return p.call("rt.need", lower(scope, expr.operand), *blame)
        case _:
            assert_never(expr)


def maybe(scope: Scope, expr: e.Expr | None) -> p.Expr | None:
    return None if expr is None else lower(scope, expr)


def test(scope: Scope, expr: e.Expr) -> p.Expr:
    """A condition that decides which way a rule goes."""
    return scope.mark("branch", expr.span, lower(scope, expr))


def tests(scope: Scope, expr: e.Expr | None) -> list[p.Expr]:
    return [] if expr is None else [test(scope, expr)]


def figure(scope: Scope, expr: e.Constant | e.Param, mutated_by: int = 1) -> p.Expr:
    detail = expr.value, mutated_by
    if isinstance(expr, e.Param):
        rule = expr.kind, expr.rule
        return scope.mark("value", expr.span, p.Member(rule, expr.name, True), detail, rule)
    return scope.mark("value", expr.span, p.Literal(expr.value), detail)


def text(scope: Scope, template: e.Template) -> p.Expr:
    """Its words and its values, which the runtime joins only for a reader."""
    parts: list[p.Expr] = []
    for part in template:
        if isinstance(part, str):
            parts.append(p.Literal(part))
        elif (kind := part.type.entry or part.type).base == "choice":
            named = lower(scope.unmarked, part)
            parts.append(p.call("rt.OneOf", p.Literal(kind.name), named))
        else:
            parts.append(lower(scope.unmarked, part))
    is_plain = all(isinstance(part, str) for part in template)
    return p.Literal("".join(map(str, template))) if is_plain else p.tuple_of(*parts)


def spoken(scope: Scope, part: Requirement | Ban | Ask) -> p.Expr:
    own = part.text if isinstance(part, Ask) else part.reason
    return text(scope, own or (scope.lowering.spoken(scope.rule, part),))


def knowing(scope: Scope, expr: e.Expr | None, holds: bool = True) -> Scope:
    """The scope of what is worked out only where this has come out so."""
    found = () if scope.is_marked else tuple(_not_none(expr, holds))
    return replace(scope, present=scope.present + found) if found else scope


def _not_none(expr: e.Expr | None, holds: bool) -> Iterator[e.Expr]:
    if not isinstance(expr, e.Binary):
        return
    if expr.operator == ("and" if holds else "or"):
        yield from _not_none(expr.left, holds)
        yield from _not_none(expr.right, holds)
    elif expr.operator == ("!=" if holds else "==") and expr.right.type == NONE:
        yield from [expr.left] * _is_a_path(expr.left)


def _is_a_path(expr: e.Expr) -> bool:
    """Python's type checkers follow a test of no other."""
    if isinstance(expr, e.Member) and expr.access in ("stat", "named", "built_in"):
        return expr.owner.type.base != "choice" and _is_a_path(expr.owner)
    if isinstance(expr, e.ValueOf) and not (expr.arguments or expr.without or expr.unlimited):
        return _is_a_path(expr.owner)
    return isinstance(expr, e.Name) and expr.storage != "carried"


def _name(scope: Scope, name: e.Name) -> p.Expr:
    match name.storage:
        case "level" if name.type == UNROLLED:
            return as_dice(scope.roles["level"])
        case "own":
            if isinstance(scope.action, dict):
                return scope.action[name.name]
            return p.Field(scope.action, attribute_name(name.name))
        case "hooked":
            return p.Field(scope.roles["hooked"], attribute_name(name.name))
        case "local":
            return p.Variable(name.name, is_authors=True)
        case "level":
            return scope.roles["level"]
        case "carried":
            return p.op("[]", p.Field(scope.roles["effect"], "carries"), p.Literal(name.name))
        case "role" if name.name in scope.roles:
            return scope.roles[name.name]
        case "role" if name.name == "maneuvers":
            return p.call("tuple", _of_the_game(scope, "maneuvers"))
        case "role":
            reads = ("owner",) if name.name == "loose_items" else (name.name,)
            return p.Field(scope.fight, _OF_THE_FIGHT.get(name.name, name.name), reads)
        case _:
            assert_never(name.storage)


def as_dice(level: p.Expr) -> p.Expr:
    return p.call("rt.DiceCode.of", level)


def _of_the_game(scope: Scope, name: str) -> p.Expr:
    return p.Field(p.Field(scope.fight, "game"), name)


def members_of(scope: Scope, choice: str) -> p.Expr:
    choices = p.Field(_of_the_game(scope, "form"), "choices")
    return p.call("tuple", p.op("[]", choices, p.Literal(choice)))


def qualities(item: p.Expr) -> p.Expr:
    return p.Field(item, "qualities", ("qualities",))


def has(bearer: p.Expr, condition: str) -> p.Expr:
    return p.op("in", p.Literal(condition), p.Field(bearer, "conditions", (condition,)))


def traits(bearer: p.Expr) -> p.Expr:
    return p.Field(bearer, "traits")


def has_any(owner: p.Expr, marks: tuple[RuleKey, ...]) -> list[p.Expr]:
    """The test that it has what is `only_with` these, if there is one."""
    own = qualities(owner) if marks and marks[0][0] == "quality" else traits(owner)
    tests: list[p.Expr] = [p.op("in", p.Literal(x), own) for _, x in marks]
    return [p.Operation("or", tests)] if len(tests) > 1 else tests


def about(bearer: p.Expr, method: str, condition: str) -> p.Expr:
    return p.Call(p.Field(bearer, method, (condition,)), [p.Literal(condition)])


def maximum_of(resource: str) -> str:
    """No id ends in an underscore."""
    return f"most_{resource}_"


def _member(scope: Scope, member: e.Member) -> p.Expr:
    owner, name, attribute = lower(scope, member.owner), member.name, attribute_name(member.name)
    is_item = member.owner.type.base == "item"

    def seen(inner: p.Expr) -> p.Expr:
        return scope.mark("seen", None, inner, True, scope.rules.borne(member.owner.type, name))

    if scope.rules.borne(member.owner.type, member.condition or name)[0] == "trait":
        match member.access:
            case "has":
                return seen(p.op("in", p.Literal(name), traits(owner)))
            case "level":
                return seen(p.method(owner, "trait_level", p.Literal(name)))
            case "latest":
                return p.method(owner, "trait_figure", p.Literal(member.condition), p.Literal(name))
    if member.access in ("stat", "maximum") and scope.rules.stats[name].by:
        return _by_a_choice(scope, member, owner)
    match member.access:
        case "stat":
            stat = p.Field(owner, attribute, (attribute,))
            return scope.mark("seen", None, stat, False, scope.rules.stats[name].head.key)
        case "named":
            return p.Field(owner, attribute, may_fail=True)
        case "maximum":
            return p.Field(owner, maximum_of(name), (maximum_of(name),))
        case "built_in":
            return _built_in(scope, member, owner)
        case "has":
            return seen(
                p.op("in", p.Literal(name), qualities(owner)) if is_item else has(owner, name)
            )
        case "level" if is_item:
            return seen(p.method(qualities(owner), "get", p.Literal(name), p.Literal(0)))
        case "level" if member.type == UNROLLED:
            return seen(about(owner, "dice_level", name))
        case "level" | "givings":
            return seen(about(owner, "level" if member.access == "level" else "effects", name))
        case "carried":
            return p.op("[]", p.Field(owner, "carries"), p.Literal(name))
        case "latest":
            return p.Call(
                p.Field(owner, "carried", (member.condition,)),
                [p.Literal(member.condition), p.Literal(name)],
            )
        case _:
            assert_never(member.access)


def field_of(scope: Scope, stat: str, index: e.Expr | None) -> p.Expr:
    """The name of what a sheet holds."""
    if isinstance(index, e.Constant):
        return p.Literal(f"{stat}.{index.value}")
    return p.op("+", p.Literal(f"{stat}."), lower(scope, index)) if index else p.Literal(stat)


def _by_a_choice(scope: Scope, member: e.Member, owner: p.Expr) -> p.Expr:
    stat, fields = scope.rules.stats[member.name], scope.rules.fields_of(member.name)
    if member.index is None:
        each = (e.Constant(choice(stat.by), member.span, one) for one in fields.values())
        return p.tuple_of(*(_by_a_choice(scope, replace(member, index=x), owner) for x in each))
    if member.access == "maximum":
        maximum = maximum_of(member.name)
        return p.Call(p.Field(owner, maximum, (maximum,)), [lower(scope, member.index)])
    if isinstance(field := field_of(scope, member.name, member.index), p.Literal):
        found: p.Expr = p.Field(owner, name := attribute_name(str(field.value)), (name,))
    else:
        found = p.Call(p.Field(owner, "stat", tuple(map(attribute_name, fields))), [field])
    return scope.mark("seen", None, found, False, stat.head.key)


def _built_in(scope: Scope, member: e.Member, owner: p.Expr) -> p.Expr:
    name, base = member.name, member.owner.type.base
    if (base, name) == ("item", "at"):
        return p.Field(owner, "at", ("lies_at", "owner", "*at"))
    if (base, name) == ("combatant", "conditions"):
        one, every = p.Variable("condition_"), tuple(scope.rules.choices[ANY_CONDITION])
        is_borne = p.op("in", one, p.Field(owner, "conditions", every))
        return p.call("tuple", p.Each(one, one, members_of(scope, ANY_CONDITION), is_borne))
    if base != "choice":
        reads = (name,) if base in ("combatant", "item") else ()
        return p.Field(owner, _RUNTIME_SPELLING.get(name, name), reads)
    if name == "rank":
        members = p.Literal(tuple(scope.rules.choices[member.owner.type.name]))
        return p.op("+", p.method(members, "index", owner), p.Literal(1))
    if name == "allows":
        return p.op(
            "[]", _of_the_game(scope, "allows"), scope.mark("named", None, owner, "intention")
        )
    maneuver = p.op("[]", _of_the_game(scope, "maneuvers"), owner)
    if name == "cost":
        return p.op("[]", p.Field(maneuver, "costs"), p.Literal(0))
    return (
        p.call("bool", p.Field(maneuver, "moments")) if name != "type" else p.Field(maneuver, name)
    )


def _value(scope: Scope, value: e.ValueOf) -> p.Expr:
    owner, arguments = lower(scope, value.owner), [lower(scope, one) for one in value.arguments]
    if not (value.without or value.unlimited):
        member = p.Field(owner, name := attribute_name(value.name), (name,))
        return p.Call(member, arguments) if arguments else member
    keywords: list[tuple[str, p.Expr]] = []
    if value.without:
        keywords.append(("without_", p.mapping(dict.fromkeys(value.without, scope.rule_name))))
    keywords += [("unlimited_", p.Literal(True))] * value.unlimited
    return p.Call(p.Member(("value", value.name), "compute"), [owner, *arguments], keywords)


def is_looked_up(scope: Scope, table: Table, column: str) -> bool:
    """A column of plain figures in named rows is a mapping, where no mutant needs it to run."""
    is_plain = all(isinstance(row.cells[column], e.Constant) for row in table.rows)
    return (
        is_plain and not (table.key.type.is_number or table.across) and not scope.lowering.is_marked
    )


def _cell(scope: Scope, cell: e.Cell) -> p.Expr:
    column, key = p.Member(("table", cell.table), f"column_{cell.column}"), lower(scope, cell.key)
    if cell.across is not None:
        given = scope.fight, key, lower(scope, cell.across), place_of(cell.span)
        return p.Call(p.Member(("table", cell.table), "cell"), given)
    if is_looked_up(scope, scope.rules.tables[cell.table], cell.column):
        return p.op("[]", column, key)
    return p.Call(column, [scope.fight, key, *[place_of(cell.span)] * (cell.key.type == WHOLE)])


def _may_feed_on_itself(expr: e.Binary) -> bool:
    """A product of unknowns can double in length at each step, and so can a sum of fractions."""
    is_of_fractions = expr.left.type.base == expr.right.type.base == "fraction"
    grows = expr.operator == "*" or (expr.operator in ("+", "-") and is_of_fractions)
    return grows and fold(expr.left) is None and fold(expr.right) is None


def _binary(scope: Scope, expr: e.Binary) -> p.Expr:
    operator, first, second = expr.operator, expr.left, expr.right
    later = knowing(scope, first, operator == "and") if operator in ("and", "or") else scope
    left, right = lower(scope, first), lower(later, second)
    if expr.type.base == "list":
        return p.call("rt.joined" if operator == "+" else "rt.without", left, right)
    if scope.is_marked and expr.span.length and not _is_in_a_rate(expr):
        return scope.mark("operator", expr.span, p.op(operator, left, right), operator)
    if operator == "/":
        return p.call("rt.divide", left, right, place_of(expr.span))
    if _may_feed_on_itself(expr):
        return p.call("rt.bounded", p.op(operator, left, right))
    if operator in ("==", "!="):
        if isinstance(first, e.Constant):
            second, first, right, left = first, second, left, right
        is_a_flag = isinstance(second, e.Constant) and isinstance(second.value, bool)
        # Python warns of `is` after a literal, which a number or a list may come down to.
        if (second.type == NONE and first.type.optional) or is_a_flag:
            operator = "is" if operator == "==" else "is not"
        elif isinstance(second, e.ListOf) and not second.entries and not first.type.optional:
            left, right = p.call("len", left), p.Literal(0)
    return p.op(operator, left, right)


def _each(scope: Scope, each: e.Each) -> p.Each:
    variable = p.Variable(each.variable, is_authors=True)
    source: p.Expr = p.method(scope.fight, "through", lower(scope, each.source))
    # Its variable may hide one that was known not to be none.
    inner = replace(scope, present=()) if scope.present else scope
    wanted = maybe(inner, each.test)
    if each.order is None:
        return p.Each(lower(knowing(inner, each.test), each.element), variable, source, wanted)
    # Entries are filtered before they are ranked, so that the rank may rely on the test.
    entries = source if wanted is None else p.Each(variable, variable, source, wanted)
    ranked = p.call("sorted", entries, key=p.Lambda(variable, lower(inner, each.order)))
    return p.Each(lower(inner, each.element), variable, ranked)


def _function(scope: Scope, call: e.Function) -> p.Expr:
    name, first = call.name, call.arguments[0]
    if name in ("floor", "ceil") and first.type == WHOLE:
        return lower(scope, first)
    if name in (e.PLACE, e.AT_PLACE):
        members = p.Literal(tuple(scope.rules.choices[call.type.name or first.type.name]))
        if name == e.PLACE:
            return p.method(members, "index", lower(scope, first))
        return p.call("rt.nth", members, lower(scope, first))
    if name in e.OF_DICE:
        return _of_dice(scope, call)
    if name in e.OF_TERRAIN:
        return _of_terrain(scope, call)
    if (tally := _tally(scope, call)) is not None:
        return tally
    is_swappable = name in ("floor", "ceil", "min", "max", "any", "all")
    if scope.is_marked and is_swappable and not _is_in_a_rate(first):
        applied = p.Operation(name, [lower(scope, one) for one in call.arguments])
        return scope.mark("operator", call.span, applied, name)
    if name in ("floor", "ceil") and isinstance(first, e.Binary) and first.operator == "/":
        dividend, divisor = lower(scope, first.left), lower(scope, first.right)
        if not fold(first.right):
            divisor = p.call("rt.divisor", divisor, place_of(first.span))
        if name == "floor":
            return p.op("//", dividend, divisor)
        return p.op("-", p.op("//", p.op("-", dividend), divisor))
    if name == "floor" and isinstance(first, e.Binary) and first.operator == "*":
        for share, whole in ((first.left, first.right), (first.right, first.left)):
            if isinstance(share, e.Constant | e.Param) and whole.type == WHOLE:
                return p.call("rt.floor_of", lower(scope, share), lower(scope, whole))
    is_read_once = name in ("sum", "any", "all", "first", "min", "max")
    if is_read_once and isinstance(first, e.Each) and not first.element.type.optional:
        arguments: list[p.Expr] = [_each(scope, first)]
    else:
        arguments = [lower(scope, one) for one in call.arguments]
    arguments += [place_of(call.span)] * (name == "numbers")
    default = p.Literal(0) if name in ("min", "max") and len(arguments) == 1 else None
    return p.call(_FUNCTIONS.get(name, name), *arguments, default=default)


def _of_terrain(scope: Scope, call: e.Function) -> p.Expr:
    name, given = call.name, [lower(scope, one) for one in call.arguments]
    who, reads = standing_at(call.arguments[0]), tuple[str, ...]()
    if name in e.AREAS:
        given = [p.Literal(name), *given[:1] * (name == "burst"), *given]
        name, who, reads = "caught", None if name == "burst" else who, ("*at",)
    elif name == "way" or (name in ("toward", "away") and is_oneself(who)):
        reads = "*at", "*side", "*is_out"
    else:
        who = None
    return p.Call(p.Field(scope.fight, name, reads), [*given, *filter(None, [maybe(scope, who)])])


def _of_dice(scope: Scope, call: e.Function) -> p.Expr:
    if call.name == e.ROLLED:
        who = scope.roles.get("roller", p.Field(p.SELF, "actor"))
        given = p.SELF, who, place_of(call.span), lower(scope, call.arguments[0])
        return p.Field(p.method(scope.fight, "throw", *given, label=scope.rule_name), "total")
    first, *others = (lower(scope, one) for one in call.arguments)
    match call.name:
        case e.AS_DICE:
            return as_dice(first)
        case "dice":
            return p.call("rt.dice_of", first, *others)
        case "doubled":
            return p.op("*", first, p.Literal(2))
    return p.method(first, "stepped" if call.name == "stepped" else "tagged", *others)


def _goes_through_a_list(node: object) -> bool:
    """`tally` counts no work, so it is kept for what cannot have another loop inside."""
    return isinstance(node, e.Each) or (isinstance(node, e.ValueOf) and bool(node.arguments))


def _is_simple(scope: Scope, listed: e.Expr) -> bool:
    """Whole numbers, each looked at alone. They may be the faces of dice that nobody has seen."""
    each = listed if isinstance(listed, e.Each) else None
    source = listed if each is None else each.source
    may_be_faces = any(
        isinstance(one, e.Member | e.Name) and one.type.entry == WHOLE for one in walk(source)
    )
    if scope.is_marked or source.type.entry != WHOLE or not may_be_faces:
        return False
    parts = walk((each.element, each.test)) if each else ()
    return not (each and each.element.type.optional) and not any(map(_goes_through_a_list, parts))


def _sifted(scope: Scope, each: e.Each) -> p.Expr | None:
    is_itself = isinstance(each.element, e.Name) and each.element.name == each.variable
    if each.test is None or each.order or not is_itself or not _is_simple(scope, each):
        return None
    test = p.Lambda(p.Variable(each.variable, True), lower(replace(scope, present=()), each.test))
    return p.call("rt.sifted", scope.fight, lower(scope, each.source), test)


def _tally(scope: Scope, call: e.Function) -> p.Expr | None:
    """A count or a sum over a roll's faces, which exact odds can tell without the faces."""
    listed = call.arguments[0]
    if call.name not in ("count", "sum") or call.type != WHOLE or not _is_simple(scope, listed):
        return None
    face, inner = p.Variable("face_"), replace(scope, present=())
    worth: p.Expr = p.Literal(1) if call.name == "count" else face
    if isinstance(each := listed, e.Each):
        listed, face = each.source, p.Variable(each.variable, is_authors=True)
        worth = worth if call.name == "count" else lower(inner, each.element)
        if each.test is not None:
            worth = p.op("if", worth, lower(inner, each.test), p.Literal(0))
    if not isinstance(listed, e.Member) or listed.owner.type.base != "dice":
        return p.call("rt.tally", scope.fight, lower(scope, listed), p.Lambda(face, worth))
    of_all = p.Literal(True) if listed.name == "rolled" else None
    return p.method(lower(scope, listed.owner), "tally", key=p.Lambda(face, worth), of_all=of_all)


def _is_in_a_rate(expr: e.Expr) -> bool:
    """The arithmetic that `per` stands for is not the author's to get wrong."""
    source, line, column, length = expr.span
    return source.lines[line - 1][column - 1 : column - 1 + length] == "per"
