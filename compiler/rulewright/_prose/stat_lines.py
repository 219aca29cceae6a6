"""The facts at the head of an entry: what it costs, needs and is for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from .._model import rules as r
from .._model.allowing import is_open_to_every_intention
from .._model.expressions import Constant, Expr, Function, Unary, ValueOf
from .._model.folding import fold
from .._model.lending import lending_call
from .._model.steps import Do, Named, Roll
from .._model.types import FLAG, MANEUVER_TYPE, choice
from .._model.walking import find, names_read
from .blocks import BlockSpeaker
from .formulas import CLAUSE
from .moments import moment_words
from .names import is_role, number_words
from .planning import substituted
from .reactions import occasion, speaker_for
from .speaker import Speaker
from .text import Facts, unlinked, words_of


def _as_usual_or_else(prices: tuple[r.Price, ...]) -> tuple[r.Price, ...]:
    """Of two prices with opposite tests, only the second needs its test said."""
    for usual, other in (prices, prices[::-1]) if len(prices) == 2 else ():
        if isinstance(usual.test, Unary) and usual.test.operand == other.test:
            return replace(usual, test=None), other
    return prices


class StatLines:
    def __init__(self, say: Speaker, blocks: BlockSpeaker) -> None:
        self.say, self.blocks = say, blocks
        self.rules, self.index, self.words = say.rules, say.index, say.words

    def _types(self, names: tuple[str, ...]) -> str:
        return ", ".join(self.say.value(name, choice(MANEUVER_TYPE)) for name in names)

    def marks(self, keys: tuple[r.RuleKey, ...]) -> str:
        return self.words.join((self.say.rule(*key) for key in keys), "or")

    def of_action(self, action: r.Action) -> Facts:
        say, words = speaker_for(self.say, action), self.words
        if action.type:
            yield "type", self._types((action.type,))
        if action.head.kind == "maneuver":
            ways = [self._price(price, action.limit) for price in _as_usual_or_else(action.prices)]
            is_plain = all(price.test is None for price in action.prices)
            yield "cost", words.join(ways, "or") if is_plain else words("entry.or_else").join(ways)
        if action.limit:
            yield "limit", self._limit(self.rules.stats[action.limit])
        if action.type and not is_open_to_every_intention(self.rules, self.index, action):
            allowing = (one for one in self.rules.effects if action.type in one.allows)
            yield "intentions", ", ".join(say.rule(*one.head.key) for one in allowing)
        yield from (when := list(occasion(self.say, action)))
        yield "inputs", "; ".join(map(self.input, self._inputs_to_list(action)))
        needs = filter(None, self._requirements(action, say))
        yield (
            "requires",
            "; ".join(x for x in needs if not any(said.endswith(x) for _, said in when)),
        )
        named = (*(one.named for one in action.inputs), *action.named)
        yield "modified_by", self._modified_by(*named)

    def _inputs_to_list(self, action: r.Action) -> list[r.Input]:
        """Nobody chooses those of a procedure, and its phrase or its wording names them."""
        if action.head.kind == "maneuver" or not (action.phrase or action.head.wording):
            return list(action.inputs)
        worked_out = (x for x in action.inputs if not isinstance(x.default, Constant | None))
        return [] if action.head.wording else list(worked_out)

    def choices_to_make(self, maneuver: r.Action) -> str:
        """For a player: its inputs, less their defaults and those that anyone would suppose."""
        telling = (
            replace(one, default=None)
            for one in maneuver.inputs
            if one.has_own_list
            or (one.least, one.most, one.within) != (None, None, None)
            or one.spelling.removeprefix("optional ") in ("enemy", "ally", "own item")
        )
        return self.say.closed("; ".join(map(self.input, telling)), False)

    def _limit(self, counter: r.Stat) -> str:
        assert counter.maximum is not None
        span, times = counter.reset.rpartition(" ")[2] or "fight", self.say.known(counter.maximum)
        key = {None: "counted", 1: "once", 2: "twice"}.get(times, "times")
        return self.words(
            f"limit.{key}", times=self.say.phrase(counter.maximum), each=self.words(f"limit.{span}")
        )

    def requirement(self, need: r.Requirement | r.Possibility, say: Speaker | None = None) -> str:
        say = say or self.say
        if need.wording is not None:
            return say.text(need.wording)
        if isinstance(need, r.Possibility):
            clause = self._possibility(need.call, say)
        else:
            clause = say.after(need.test)(need.that)
        if need.test is not None:
            clause = self.words("step.guarded", test=say(need.test), clause=clause)
        return clause

    def _requirements(self, action: r.Action, say: Speaker) -> Iterator[str]:
        called = {one.action for one in find(Do, action.steps) if isinstance(one.action, str)}
        asked = (one for one in action.requires if not self._goes_without_saying(one, called, say))
        for _, alike in groupby(asked, lambda x: x.test if x.test and x.wording is None else id(x)):
            first, *others = alike
            said = [
                self.requirement(replace(one, test=None), say.after(first.test)) for one in others
            ]
            yield self.words("join.loose_and").join([self.requirement(first, say), *said])
        call = lending_call(self.rules, action)
        if (
            call is not None
            and isinstance(call.action, str)
            and self._has_requirements(self.rules.actions[call.action])
        ):
            lent, callee = self._possibility(call, say), self.rules.actions[call.action]
            # That a rule needs what its first step needs goes without saying.
            if callee.head.is_hidden or lent != self._meeting(call, say):
                yield lent

    def _meeting(self, call: Do, say: Speaker) -> str:
        return say.about("entry.possible", call.by, action=self._a_use_of(str(call.action)))

    def _goes_without_saying(
        self, need: r.Requirement | r.Possibility, called: set[str], say: Speaker
    ) -> bool:
        """That it can do what its steps do; or what only bans refuse, which print elsewhere."""
        if (
            not isinstance(need, r.Possibility)
            or need.wording
            or not isinstance(need.call.action, str)
        ):
            return False
        callee = self.rules.actions[need.call.action]
        is_a_step = need.call.action in called and need.test is None and not callee.head.is_hidden
        is_vague = is_a_step and self._possibility(need.call, say) == self._meeting(need.call, say)
        return is_vague or not self._has_requirements(callee)

    def _possibility(self, call: Do, say: Speaker) -> str:
        """A lone requirement is said outright."""
        if not isinstance(call.action, str):
            return say.about("entry.possible", call.by, action=say(call.action))
        callee = self.rules.actions[call.action]
        lent = lending_call(self.rules, callee)
        if lent and callee.head.is_hidden and not callee.requires and is_role(lent.by, "actor"):
            return self._possibility(replace(lent, by=call.by, inputs=()), say)
        borrows = (
            lent
            and isinstance(lent.action, str)
            and self._has_requirements(self.rules.actions[lent.action])
        )
        given = {("own", name): one for name, one in call.inputs} | {("role", "actor"): call.by}
        match callee.requires:
            case (r.Requirement(wording=None) as need,) if (
                not borrows and callee.trigger_type is None
            ):
                if {
                    ("own", name) for name in names_read([need.that, need.test], "own")
                } <= given.keys():
                    return self.requirement(substituted(replace(need, reason=()), given), say)
        return self._meeting(call, say)

    def _a_use_of(self, action: str) -> str:
        name = self.say.action(action)
        return self.say.grammar.determined("a", name) if unlinked(name).islower() else name

    def _has_requirements(self, action: r.Action) -> bool:
        if any(one.wording != () for one in action.requires):
            return True
        call = lending_call(self.rules, action)
        return (
            call is not None
            and isinstance(call.action, str)
            and self._has_requirements(self.rules.actions[call.action])
        )

    def _modified_by(self, *named: Named) -> str:
        keys = {
            effect.head.key for one in named for effect, _ in self.index.modifiers.get(one.hook, ())
        }
        heads = [self.rules.by_key[key].head for key in keys]
        heads.sort(key=lambda head: (head.name.casefold(), head.key))
        return ", ".join(self.say.rule(*head.key) for head in heads if not head.is_hidden)

    def _price(self, price: r.Price, counter: str) -> str:
        indexes = dict(price.indexes)
        parts = [
            self.say.indexed(name, indexes.get(name))
            if self.say.known(amount) == 1 and name not in (*self.index.spent_in_numbers, *indexes)
            else self.words(
                "entry.amount_counted"
                if (is_long := self._is_a_formula(amount))
                else "entry.amount",
                amount=self.say(amount) if is_long else self.say.factor(amount),
                what=self.say.indexed(name, indexes.get(name)),
            )
            for name, amount in price.amounts
            if name != counter
        ]
        said = " + ".join(parts) or self.words("entry.free")
        return (
            said
            if price.test is None
            else self.words("modifier.if", change=said, test=self.say(price.test))
        )

    def _is_a_formula(self, amount: Expr) -> bool:
        return isinstance(amount, ValueOf | Function) and self.say.known(amount) is None

    def input(self, spec: r.Input) -> str:
        say, words, details = self.say, self.words, []
        spelling = "flag" if spec.named.type == FLAG else spec.spelling.removeprefix("optional ")
        key = "spelling." + spelling.replace(" ", "_")
        if spec.has_own_list and spec.among is not None:
            among = "answers.any_of" if spec.named.type.base == "list" else "answers.among"
            details.append(words(among, list=say.phrase(spec.among)))
        elif key in words and not spec.within and not say.grammar.clause_in(spec.named.label):
            details.append(words(key))
        bounds = ["least", "most", "within", "default"]
        if spec.least is not None and spec.most is not None and spec.named.type.is_number:
            ends = {"least": say.phrase(spec.least), "most": say.phrase(spec.most)}
            details.append(words("answers.range", **ends))
            bounds = bounds[2:]
        if spec.default is not None and spec.least is not None and fold(spec.least) is not None:
            # The least is what anyone would suppose.
            bounds = bounds[: -1 if fold(spec.default) == fold(spec.least) else None]
        for bound in bounds:
            expr = getattr(spec, bound)
            is_usual = (
                bound == "default"
                and isinstance(expr, Constant)
                and not expr.value
                and spec.named.type.base != "whole"
            )
            if expr is not None and not is_usual:
                said = say.far(expr, CLAUSE) if bound == "within" else say(expr)
                details.append(words(f"input.{bound}", value=said))
        details += [words("input.optional")] * spec.named.type.optional
        label = words_of(spec.named.label)
        return say.detailed(label, ", ".join(details))

    def of_table(self, table: r.Table) -> Facts:
        say, verb = self.say, self.rules.actions.get(table.head.id)
        yield "in_order", self.words("entry.lowest_first") if table.is_ordered else ""
        if verb is None or verb.head.host is None:
            return
        for roll in (step.verb for step in verb.steps if isinstance(step.verb, Roll)):
            yield "roll", say(roll.count)
        once = "table.mostly_once" if any(row.repeats for row in table.rows) else "table.each_once"
        yield "pick", self.words(once) if table.is_menu else ""
        keys = ("picks", table.key.name, table.across and table.across.name)
        yield "inputs", "; ".join(self.input(x) for x in verb.inputs if x.named.name not in keys)
        yield "modified_by", self._modified_by(*(one.named for one in verb.inputs), *verb.named)

    def of_value(self, value: r.Value) -> Facts:
        yield "of", self.words("owner_kind.item") if value.owner == "item" else ""
        yield "decides", value.decides and self.words(f"entry.decides_{value.decides}")
        yield "modified_by", self._modified_by(value.named)

    def of_stat(self, stat: r.Stat) -> Facts:
        say = self.say
        yield "of", self.words(f"owner_kind.{stat.owner}")
        yield "by", stat.by and words_of(self.rules.choice_label(stat.by))
        if stat.start is None:
            yield "default", say.figure(stat.default, stat)
            yield "least", "" if stat.least is None else number_words(stat.least)
            yield "most", "" if stat.most is None else number_words(stat.most)
        else:
            yield "most", "" if stat.maximum is None else say(stat.maximum)
            yield (
                "start",
                self.words("entry.full") if stat.start is stat.maximum else say(stat.start),
            )
        yield "reset", self._reset(stat)
        yield "stand_in", stat.stand_in and say.stat(stat.stand_in)

    def _reset(self, stat: r.Stat) -> str:
        if stat.reset == "start of turn" and stat.owner == "combatant":
            turn = self.say.owned_by(self.say.reader, self.say.head("turn", ""))
            return self.words("moment.start_of", turn=turn)
        return stat.reset and moment_words(self.say, stat.reset)

    def of_effect(self, effect: r.Effect) -> Facts:
        yield "allows", self._types(effect.allows)
        carried = ", ".join(words_of(one.label) for one in effect.carries)
        yield "varies" if effect.head.kind == "trait" else "carries", carried
        yield "stacks", self.words("value.yes") if effect.stacks else ""
        if effect.head.kind == "quality":
            having = self.blocks.items_with(effect.head.id)
            yield "found_on", ", ".join(self.say.rule(*block.head.key) for block in having)
