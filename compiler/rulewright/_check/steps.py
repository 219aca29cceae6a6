"""Checks a list of steps. Each verb has a method of its name."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rulewright_runtime.tooling import MOST_EXPLOSIONS

from .._base.source import Span
from .._load.declarations import Declaration
from .._load.nodes import Mapping, Scalar, entries, is_true, listed
from .._load.verbs import procedures_in, verb_of
from .._model import expressions as e
from .._model import steps as s
from .._model import types as t
from .._model.expressions import Expr
from .._model.types import Type
from .._model.walking import find
from .._model.ways import is_oneself
from .calls import as_a_call, check_call, passed_modifiers
from .context import Checker, Frame, Scope, has_one_of
from .dice import rolled_at_once
from .formulas import formula, infer, optional_formula, source_of
from .givings import Givings
from .labels import check_id, label_in, notation_in
from .members import choice_of, member, required
from .spellings import read_type
from .stats import check_it_orders
from .sums import check_sum
from .texts import template, wording
from .typing_rules import coerce, listed_entries

DEEPEST_STEPS = 8
MOST_RUNGS = 100
_SETTABLE_BUILT_INS = ("intention", "hands")
_ANSWERABLE = ("whole", "flag", "choice", "combatant", "item", "position", "invalid")


def _first_answer(name: Scalar, kind: Type | None, among: Expr | None, is_a_number: bool) -> Expr:
    """The default of a question that has none. The nearest legal answer takes its place."""
    nowhere, kind = name.span._replace(length=0), kind or (t.WHOLE if is_a_number else t.FLAG)
    if among is not None or kind.base not in ("whole", "flag"):
        return e.Constant(kind, nowhere, None)
    return e.Constant(kind, nowhere, 0 if kind.base == "whole" else False)


class Steps:
    """`doer` is who a step is by and for when it does not say. Only a procedure has hooks."""

    def __init__(
        self, checker: Checker, scope: Scope, frame: Frame, doer: Expr, has_hooks: bool
    ) -> None:
        self.checker, self.scope, self.frame, self.doer = checker, scope, frame, doer
        self._has_hooks = has_hooks
        self._lets: set[str] = set(frame.named)
        self._places: dict[str, Scalar] = {}
        self._depth = 0

    def block(self, nodes: Any) -> tuple[s.Step, ...]:
        if self._depth >= DEEPEST_STEPS:
            self.checker.error("limit-steps", nodes.span, limit=DEEPEST_STEPS)
            return ()
        self._depth += 1
        steps = [step for node in listed(nodes) for step in self._steps(node)]
        self._depth -= 1
        return tuple(steps)

    def block_apart(self, nodes: Any) -> tuple[s.Step, ...]:
        """No later step sees its names, so another such block may use them again."""
        scope, lets, before = self.scope, set(self._lets), dict(self.frame.named)
        steps = self.block(nodes)
        for name, named in before.items():
            if self.frame.named[name].type != named.type:
                self.checker.error("duplicate.name", self._places[name].span, name=name)
        self.scope, self._lets = scope, lets
        return steps

    def add(self, named: s.Named, span: Span, is_open: bool = True) -> e.Name:
        """A name that no step of the author's gives."""
        if named.name in self.scope.names:
            self.checker.error("duplicate.name", self.scope.names[named.name].span, name=named.name)
        is_open &= self._has_hooks and not named.name.endswith("_")
        self.frame.named[named.name] = replace(
            named, hook=f"{self.frame.id}.{named.name}" * is_open
        )
        self._lets.add(named.name)
        self.scope = self.scope.plus(
            {named.name: (name := e.Name(named.type, span, "own", named.name, named.label))}
        )
        return name

    def _steps(self, written: Mapping) -> list[s.Step]:
        word = verb_of(written)
        if word == "slots":
            return [self._slot(*slot) for slot in entries(written["slots"])]
        if (node := written if word else as_a_call(self.checker, written)) is None:
            # Whoever reads its result has nothing more to be told.
            if "as" in written:
                self._define(written["as"], t.INVALID)
            return []
        test = None if word == "then" else self._optional(node, "if", t.FLAG)
        check: Callable[[Any], s.Verb | None] = getattr(self, f"check_{word or 'do'}")
        if (verb := check(node)) is None:
            return []
        return [s.Step(verb, test, wording(self.checker, written, self.scope), node.span)]

    def _slot(self, name: Scalar, written: Any) -> s.Step:
        details = written if isinstance(written, Mapping) else {"be": written}
        return s.Step(self.check_let({**details, "let": name}), None, None, name.span)

    def _formula(self, node: Any, wanted: Type) -> Expr:
        return formula(self.checker, node, self.scope, wanted)

    def _optional(self, node: Any, key: str, wanted: Type) -> Expr | None:
        return optional_formula(self.checker, node, key, self.scope, wanted)

    def _who(self, node: Any, key: str) -> Expr:
        return self._optional(node, key, t.COMBATANT) or self.doer

    def _define(
        self,
        name: Scalar,
        kind: Type,
        details: Any = None,
        total: s.Sum | None = None,
        is_open: bool = False,
    ) -> s.Named:
        """A `let` names a thing once. Other steps may use a name again, for the same type."""
        checker, rule = self.checker, self.scope.rule
        check_id(checker, name, hides_roles=True)
        earlier = self.frame.named.get(name)
        if name in self.scope.names:
            if (
                earlier is not None
                and total is None
                and name not in self._lets
                and earlier.type == kind
            ):
                return earlier
            also = [self._places[name].span] if name in self._places else []
            checker.error("duplicate.name", name.span, name=name, also=also)
        named = s.Named(
            str(name),
            label_in(checker, details, name, rule),
            kind,
            f"{self.frame.id}.{name}" if (total or is_open) and self._has_hooks else "",
            notation_in(checker, details, rule),
            tuple(term for term, _ in total.terms if term) if total else (),
        )
        self._lets |= {name} if total else set()
        self._places[name], self.frame.named[named.name] = name, named
        self.scope = self.scope.plus(
            {name: e.Name(kind, name.span, "own", named.name, named.label)}
        )
        return named

    def check_let(self, node: Any) -> s.Verb:
        total, kind = check_sum(self.checker, node, "be", node["let"], self.scope)
        return s.Let(self._define(node["let"], kind, node, total), total)

    def check_roll(self, node: Any) -> s.Verb:
        checker, sides = self.checker, self._optional(node, "sides", t.WHOLE)
        count = infer(checker, node["dice"], self.scope, t.WHOLE)
        if sides is not None and count.type.base == "unrolled":
            count = checker.error("misplaced.sides", node.key("sides").span)
        elif sides is None and count.type.base == "whole":
            count = checker.error("missing-key.sides", node["dice"].span)
        elif sides is not None or count.type != t.DICE:
            count = coerce(checker, count, t.UNROLLED if sides is None else t.WHOLE)
        keep, by = self._optional(node, "keep", t.WHOLE), self._who(node, "by")
        reroll = self._reroll(node["reroll"]) if "reroll" in node else None
        lowest = self._optional(node, "lowest", t.FLAG)
        if lowest is not None and keep is None:
            checker.error("missing-key.plain", node["lowest"].span, name="keep")
        if str(node.get("explode")).lower() == "true":
            explode: Expr | None = e.Constant(
                t.WHOLE, node.span._replace(length=0), MOST_EXPLOSIONS
            )
        else:
            explode = self._optional(node, "explode", t.WHOLE)
        # A die that another rule added could be kept in place of one of these.
        is_open = self._has_hooks and count.type == t.UNROLLED and keep is None
        named = self._define(node["roll"], t.DICE, node, is_open=is_open)
        self.frame.open_rolls |= {named.name} if named.hook else set()
        return s.Roll(named, by, count, sides, keep, lowest, reroll, explode, "name" in node)

    def _reroll(self, node: Any) -> s.Reroll | None:
        if not has_one_of(self.checker, node, {"showing": (), "where": ()}):
            return None
        it = e.Name(t.WHOLE, node.span, "local", "it", self.checker.words("head.shown"))
        where = optional_formula(self.checker, node, "where", self.scope.plus({"it": it}), t.FLAG)
        showing, up_to = (self._optional(node, key, t.WHOLE) for key in ("showing", "up_to"))
        return s.Reroll(showing, where, up_to)

    def _amount(self, node: Any, wanted: Type) -> Expr:
        """Dice are rolled then and there, where a number is wanted."""
        amount = infer(self.checker, node, self.scope, wanted)
        is_rolled = amount.type == t.UNROLLED and wanted.is_number
        return rolled_at_once(amount) if is_rolled else coerce(self.checker, amount, wanted)

    def check_ask(self, node: Any) -> s.Verb:
        checker, name = self.checker, node["ask"]
        kind = read_type(checker, node["type"]) if "type" in node else None
        among = None
        if "from" in node:
            among = listed_entries(
                checker, infer(checker, node["from"], self.scope, kind and t.list_of(kind.required))
            )
            among = coerce(checker, among, t.list_of(kind)) if kind else among
        hint = kind or (among.type.entry if among else None)
        if "default" in node:
            default = infer(checker, node["default"], self.scope, hint)
        else:
            default = _first_answer(name, hint, among, "max" in node)
        kind = kind or (t.join(hint, default.type) if hint else default.type) or t.INVALID
        default = coerce(checker, default, kind if among is None else kind.or_none)
        least, most = (self._optional(node, end, t.WHOLE) for end in ("min", "max"))
        is_open = among is None and kind.base not in ("flag", "choice", "invalid")
        if kind.base not in _ANSWERABLE or (is_open and (kind != t.WHOLE or most is None)):
            checker.error("missing-key.answers", name.span, name=name)
        elif t.join(checker.questions.setdefault(str(name), kind), kind) is None:
            checker.error("type.question", name.span, name=name)
        who = None if node.get("who") == "narrator" else self._who(node, "who")
        text = template(checker, node["text"], self.scope) if "text" in node else ()
        return s.Ask(self._define(name, kind, node), text, who, default, among, least, most)

    def _place(self, node: Scalar) -> e.Name | e.Member | None:
        place = infer(self.checker, node, self.scope)
        if isinstance(place, e.Name) and place.storage in ("own", "hooked"):
            return place
        if isinstance(place, e.Member):
            is_stat = place.access == "stat" and place.name not in self.checker.sections["options"]
            is_built_in = place.access == "built_in" and place.name in _SETTABLE_BUILT_INS
            if choice_of(self.checker, place):
                coerce(self.checker, place, place.type.entry or t.INVALID)
                return None
            if is_stat or is_built_in or place.access == "named":
                return place
        if not place.type.is_invalid:
            self.checker.error("type.not-settable", node.span, name=node)
        return None

    def check_change(self, node: Any) -> s.Verb | None:
        place = self._number_at(node["change"])
        amount = self._amount(node["by"], t.INVALID if place is None else place.type)
        return None if place is None else s.Assign(place, amount, adds=True)

    def _number_at(self, written: Scalar) -> e.Name | e.Member | None:
        place = self._place(written)
        if (
            place is None
            or place.type.is_invalid
            or place.type in (t.WHOLE, t.FRACTION, t.UNROLLED)
        ):
            return place
        found = self.checker.describe(place.type)
        self.checker.error("type.only-set", written.span, name=written, found=found)
        return None

    def check_trade(self, node: Any) -> s.Verb | None:
        checker, name, place = self.checker, node["as"], self._number_at(node["trade"])
        least, most = (self._optional(node, end, t.WHOLE) for end in ("min", "max"))
        who, named = self._who(node, "by"), self._define(name, t.WHOLE, node)
        rungs = self._rungs(node.get("rungs"))
        if t.join(checker.questions.setdefault(str(name), t.WHOLE), t.WHOLE) is None:
            checker.error("type.question", name.span, name=name)
        if place is None:
            return None
        # A named number may be one part of a sum, and so go below zero. A resource cannot.
        is_a_stat, whole = getattr(place, "access", "") == "stat", coerce(checker, place, t.WHOLE)
        if most is not None and is_a_stat:
            most = e.Function(t.WHOLE, name.span._replace(length=0), "min", (most, whole))
        text, zero = (
            checker.words("step.trade_question", what=place.label),
            _first_answer(name, t.WHOLE, None, True),
        )
        return s.Trade(place, s.Ask(named, (text,), who, zero, None, least, most or whole), rungs)

    def check_rank(self, node: Any) -> s.Verb | None:
        checker, stats = self.checker, self.checker.sections["stats"]
        name = checker.look_up("unknown-name.rule", node["rank"], stats)
        measures = tuple(
            self._measure(number, one) for number, one in enumerate(listed(node["by"]), 1)
        )
        if name not in stats:
            return None
        checker.deferred.append(lambda: check_it_orders(checker, name))
        return s.Rank(str(name), self.doer, measures, checker.words("step.lots"))

    def _measure(self, number: int, written: Any) -> s.Measure:
        checker, span = self.checker, written.span
        details = written if isinstance(written, Mapping) else {"score": written}
        it = e.Name(t.COMBATANT, span, "local", "it", checker.words("role.it"))
        scope, call = self.scope.plus({"it": it}), None
        test = optional_formula(checker, details, "if", scope, t.FLAG)
        if details["score"] == "lots":
            return s.Measure(test, None, None)
        if "do" in details:
            name = f"measure_{len(self.frame.named)}_{number}_"
            call, scope = self._with_its_names(details, it, name, scope)
        return s.Measure(test, call, formula(checker, details["score"], scope, t.FRACTION))

    def check_set(self, node: Any) -> s.Verb | None:
        place = self._place(node["set"])
        value = self._amount(node["to"], t.INVALID if place is None else place.type)
        return None if place is None else s.Assign(place, value, adds=False)

    def check_give(self, node: Any) -> s.Verb | None:
        givings = Givings(self.checker, self.scope, self.frame, self._amount)
        return givings.give(node, self._who(node, "to"), self.doer)

    def check_remove(self, node: Any) -> s.Verb | None:
        givings = Givings(self.checker, self.scope, self.frame, self._amount)
        return givings.remove(node, self._who(node, "from"))

    def save(self, node: Mapping, condition: Declaration) -> tuple[s.Step, ...]:
        """A call, and then the end of the giving that it was made against."""
        checker, span = self.checker, node.span
        written = Mapping.at(
            span, ((k, x) for k, x in node.items() if k not in ("when", "ends_if"))
        )
        if verb_of(written) not in ("do", None) or not (procedures_in(written) or "do" in written):
            checker.error("missing-key.save", span)
            return ()
        if (details := written if "do" in written else as_a_call(checker, written)) is None:
            return ()
        call, scope = self._with_its_names(details, self.doer, "save_", self.scope)
        ends = formula(checker, node["ends_if"], scope, t.FLAG)
        kind, nowhere = Type("effect", str(condition.id)), span._replace(length=0)
        it, this = (
            e.Name(kind, nowhere, "local", "it", ""),
            e.Name(kind, nowhere, "role", "effect", ""),
        )
        where = (
            e.Binary(t.FLAG, nowhere, "==", it, this)
            if is_true(condition.body.get("stacks"))
            else None
        )
        removal = s.Step(s.Remove(kind.name, self.doer, where), ends, None, node["ends_if"].span)
        return (s.Step(call, None, None, span), removal) if call else ()

    def _with_its_names(
        self, node: Any, by: Expr, name: str, scope: Scope
    ) -> tuple[s.Do | None, Scope]:
        """A call, and a scope in which all that it names needs no dot."""
        checker, span = self.checker, node.span
        call, kind = check_call(checker, node, scope, by, self.frame)
        result = self.frame.named[name] = s.Named(name, "", kind)
        made = e.Name(kind, span, "own", name, "")
        known = checker.frames[kind.name].named if kind.name in checker.frames else {}
        scope = scope.plus({key: member(checker, made, key, span, span) for key in known})
        return call and replace(call, result=result), scope

    def check_move(self, node: Any) -> s.Verb:
        what = required(infer(self.checker, node["move"], self.scope))
        to = infer(self.checker, node["to"], self.scope)
        if what.type == t.ITEM and "how" in node:
            self.checker.error("misplaced.how", node.key("how").span)
        if what.type == t.ITEM and to.type.base == "combatant":
            return s.Move(what, required(to))
        if what.type == t.ITEM:
            return s.Move(what, coerce(self.checker, to, t.POSITION))
        what, how = coerce(self.checker, what, t.COMBATANT), "walk" if is_oneself(what) else "push"
        return s.Move(what, coerce(self.checker, to, t.POSITION), str(node.get("how", how)))

    def check_do(self, node: Any) -> s.Verb | None:
        call, kind = check_call(self.checker, node, self.scope, self._who(node, "by"), self.frame)
        result = self._define(node["as"], kind) if "as" in node else None
        if "during" in node and result is None:
            self.checker.error("missing-key.plain", node.key("during").span, name="as")
            return None
        frame, during = self.checker.frames.get(kind.name), []
        known = frame.moments if frame else {}
        for name, steps in sorted(
            self.checker.renames.keyed(node.get("during"), known).items(),
            key=lambda one: list(known).index(one[0]) if one[0] in known else 0,
        ):
            if frame is not None and name not in known:
                self.checker.error("unknown-name.during", name.span, name=name, known=known)
            checked = self.block(steps)
            if frame is not None and name in known and result is not None:
                self._check_reads(checked, result, list(frame.named)[known[name] :])
            during.append((f"{kind.name}.{name}", checked))
        return None if call is None else replace(call, result=result, during=tuple(during))

    def _check_reads(
        self, steps: tuple[s.Step, ...], result: s.Named, too_early: list[str]
    ) -> None:
        for read in find(e.Member, steps):
            is_result = isinstance(read.owner, e.Name) and read.owner.name == result.name
            if is_result and read.access == "named" and read.name in too_early:
                self.checker.error("too-early.name", read.span, name=read.name)

    def check_then(self, node: Any) -> s.Verb:
        test = self._formula(node["if"], t.FLAG)
        return s.Branch(
            test, self.block(node["then"]), self.block(node["else"]) if "else" in node else ()
        )

    def check_repeat(self, node: Any) -> s.Verb:
        times = self._amount(node["repeat"], t.WHOLE)
        counter = self._define(node["as"], t.WHOLE) if "as" in node else None
        return s.Repeat(times, counter, self.block(node["steps"]))

    def check_for_each(self, node: Any) -> s.Verb:
        source = source_of(self.checker, node["in"], self.scope)
        if source.type == t.list_of(None):
            self.checker.error("empty", node["in"].span)
        entry = self._define(node["for_each"], source.type.entry or t.INVALID)
        return s.ForEach(entry, source, self.block(node["steps"]))

    def check_ladder(self, node: Any) -> s.Verb:
        number = self._formula(node["ladder"], t.WHOLE)
        return s.Ladder(number, is_true(node.get("cumulative")), self._rungs(node["rungs"]))

    def _rungs(self, node: Any) -> tuple[s.Rung, ...]:
        written = []
        if len(entries(node)) > MOST_RUNGS:
            self.checker.error("limit-rungs", node.span, limit=MOST_RUNGS)
        for least, steps in entries(node):
            if re.fullmatch("0|-?[1-9][0-9]{0,17}", least):
                written.append((int(least), steps, least.span))
            else:
                self.checker.error("type.rung", least.span, name=least)
        in_order = sorted(written, key=lambda rung: rung[0])
        return tuple(s.Rung(reached, self.block(steps), span) for reached, steps, span in in_order)

    def check_moment(self, node: Any) -> s.Verb | None:
        name = node["moment"]
        if name == t.DURING_MANEUVER and self._has_hooks:
            return s.Moment(t.DURING_MANEUVER, "")
        check_id(self.checker, name)
        if not self._has_hooks:
            self.checker.error("misplaced.moment", name.span)
        elif name in self.frame.moments:
            self.checker.error("duplicate.name", name.span, name=name)
        self.frame.moments[str(name)] = len(self.frame.named)
        return s.Moment(
            f"{self.frame.id}.{name}", label_in(self.checker, node, "", self.scope.rule)
        )

    def _action(self, node: Any) -> Expr:
        found = infer(self.checker, node, self.scope)
        if found.type.base == "action" or found.type.is_invalid:
            return found
        return self.checker.error(
            "type.not-an-action", found.span, found=self.checker.describe(found.type)
        )

    def check_cancel(self, node: Any) -> s.Verb:
        return s.Cancel(self._action(node["cancel"]))

    def check_stop_if(self, node: Any) -> s.Verb:
        return s.StopIf(self._formula(node["stop_if"], t.FLAG))

    def check_adjust(self, node: Any) -> s.Verb | None:
        action = required(self._action(node["adjust"]))
        frame = (
            None if action.type.is_invalid else self.checker.frame(action.type.name, action.span)
        )
        if frame is None:
            return None
        knows = self.scope.trigger_knows if node["adjust"] == "trigger" else None
        modifiers = passed_modifiers(
            self.checker, node["modify"], self.scope, frame, knows or frame.input_count
        )
        return s.Adjust(action, modifiers)

    def check_afterwards(self, node: Any) -> s.Verb:
        trigger = self.scope.names.get("trigger")
        if trigger is None or not (
            trigger.type.is_invalid
            or trigger.type.name in (*self.checker.action_ids, t.ANY_MANEUVER)
        ):
            self.checker.error("misplaced.afterwards", node.span)
        # By then the trigger has all of its values.
        early, self.scope = self.scope.too_early, replace(self.scope, too_early=frozenset())
        steps = self.block(node["afterwards"])
        self.scope = replace(self.scope, too_early=early)
        return s.Afterwards(steps)

    def check_say(self, node: Any) -> s.Verb:
        return s.Say(template(self.checker, node["say"], self.scope))

    def check_resume(self, node: Any) -> s.Verb:
        return s.Resume(self._formula(node["resume"], t.COMBATANT))
