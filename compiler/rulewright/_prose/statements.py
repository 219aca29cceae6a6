"""Tests as statements: comparisons, and what joins them."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import reduce
from typing import Self, TypeGuard

from .._base.grammar import Noun
from .._model import expressions as e
from .._model.expressions import Expr
from .._model.folding import fold
from .._model.types import FLAG
from .._model.walking import find, walk
from .flags import Flags
from .formulas import AND, OR, STATEMENT, WORD, Said
from .names import bare, is_role, key_of
from .planning import all_of, spelt_out, with_inputs, without_guards

_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
# The tests of a number that only ask whether there is any.
_WHETHER_ANY = {(">", 0): True, (">=", 1): True, ("!=", 0): True}
_WHETHER_ANY |= {("==", 0): False, ("<=", 0): False, ("<", 1): False}


def is_a_distance(expr: Expr) -> bool:
    return isinstance(expr, e.Function) and expr.name == "distance"


def is_hands(expr: Expr) -> TypeGuard[e.Member]:
    return isinstance(expr, e.Member) and (expr.access, expr.name) == ("built_in", "hands")


def denied(test: Expr) -> Expr:
    return e.Unary(FLAG, test.span, "not", test)


@dataclass(frozen=True)
class Statements(Flags):
    # The thing that statements are turned to be about, where they can be.
    topic: object = None

    def denial(self, test: Expr) -> str:
        return self.statement(test, holds=False)[0]

    def after(self, test: Expr | None) -> Self:
        """For what follows a test that has named just one thing, which is then "it"."""
        things = {
            key_of(one): one
            for one in walk(test)
            if isinstance(one, e.Name) and one.type.base in ("combatant", "item", "action")
            if not self.is_you(one)
        }
        atoms = self._atoms(test, True, "and") if test else []
        if (
            len(things) != 1
            or len(atoms) != 1
            or not self._is_subject(atoms[0][0], next(iter(things)), True)
        ):
            return self
        return self.after_naming(*things.values())

    def after_naming(self, thing: Expr) -> Self:
        name = self.phrase(thing)
        is_new = isinstance(name, Noun) and not self.is_you(thing)
        return self.calling(
            key_of(thing), self.grammar.pronoun("it", self.as_a_noun(name)) if is_new else None
        )

    def _atoms(self, test: Expr, holds: bool, operator: str) -> list[tuple[Expr, bool]]:
        """The parts that this word joins, once each `not` is taken inward."""
        test = spelt_out(self.rules, self.index, bare(test))
        if isinstance(test, e.Unary):
            return self._atoms(test.operand, not holds, operator)
        if (
            isinstance(test, e.Binary)
            and test.operator in ("and", "or")
            and (test.operator == operator) == holds
        ):
            return self._atoms(test.left, holds, operator) + self._atoms(
                test.right, holds, operator
            )
        return [(test, holds)]

    def statement(self, test: Expr, holds: bool = True) -> Said:
        for operator in ("or", "and"):
            if (parts := self._atoms(test, holds, operator))[1:]:
                parts = without_guards(parts, operator)
                return self._joined(parts, operator) if parts[1:] else self.statement(*parts[0])
        test, holds = parts[0]
        match test:
            case e.Binary():
                return self._comparison(test, holds), STATEMENT
            case e.Function(name="any" | "all"):
                return self._quantified(test.name == "any", test.arguments[0], holds), STATEMENT
            case e.Function(name="sees"):
                one, other = map(whereabouts, test.arguments)
                one, other = (other, one) if self.is_you(one) else (one, other)
                key = "in_your_sight" if self.is_you(other) else "in_sight"
                key = f"state.{key}" + "_not" * (not holds)
                return self.about(key, one, other=self.phrase(other)), STATEMENT
            case e.Conditional():
                cases = [
                    all_of([test.test, test.then]),
                    all_of([denied(test.test), test.otherwise]),
                ]
                if (known := fold(test.then)) is not None:
                    rest = cases[1] if not known else test.otherwise
                    cases = [test.test, rest] if known else [rest]
                elif (known := fold(test.otherwise)) is not None:
                    cases = [test.then, denied(test.test)] if known else cases[:1]
                either = reduce(lambda a, b: e.Binary(FLAG, test.span, "or", a, b), cases)
                return self.statement(either, holds)
            case e.Member() | e.ValueOf() | e.Name():
                return self._flag(test, holds), STATEMENT
        return self.words("state.yes" if holds else "state.no", what=self(test, WORD)), STATEMENT

    def _joined(self, parts: list[tuple[Expr, bool]], operator: str) -> Said:
        """A subject is named once for all that is said of it in a row."""
        runs: list[list[str]] = []
        subjects, is_nested = list[str](), False
        for test, holds in parts:
            text, level = self.statement(test, holds)
            if level == OR and "(" not in text and ", " not in text:
                each = [self.statement(*one)[0] for one in self._atoms(test, holds, "or")]
                text = self.words("join.either", what=self.words.join(each, "or"))
            elif level == OR or (level == AND and ", " in text):
                text = self.bracketed(text, True)
            is_nested |= level < STATEMENT
            own = self._subject_words(test, text) if level == STATEMENT and not is_nested else ""
            if own and subjects[-1:] == [own]:
                runs[-1].append(text)
            else:
                runs.append([text])
                subjects.append(own)
        said = [self._of_one_subject(*one, operator) for one in zip(subjects, runs, strict=True)]
        level = OR if operator == "or" else AND
        if is_nested or 1 < len(runs) < len(parts):
            return self.words(f"join.loose_{operator}").join(said), level
        return self.words.join(said, operator), level

    def _of_one_subject(self, subject: str, texts: list[str], operator: str) -> str:
        """And "is" is said once for all that it goes with in a row."""
        if not texts[1:]:
            return texts[0]
        copulas, groups = self.words("join.copulas").split(), list[list[str]]()
        for text in (one.removeprefix(f"{subject} ") for one in texts):
            verb, _, rest = text.partition(" ")
            was = (groups[-1][0].split(" ")[:2] + groups[-1][-1].split(" ")[:1]) if groups else [""]
            if rest and verb == was[0] in copulas and self.words("join.not") not in was:
                groups[-1].append(rest)
            else:
                groups.append([text])
        said = [self.words.join(one, operator) for one in groups]
        is_mixed = 1 < len(groups) < len(texts)
        loosely = self.words(f"join.loose_{operator}").join(said)
        return f"{subject} {loosely if is_mixed else self.words.join(said, operator)}"

    def _subject_words(self, test: Expr, text: str) -> str:
        things = (x for x in find(e.Name, test) if x.type.base in ("combatant", "item"))
        subjects = [self.phrase(x) for x in things if self._is_subject(test, key_of(x), True)]
        if isinstance(test, e.Binary) and test.operator not in ("and", "or"):
            subjects.append(self.phrase(self._turned(test, test.operator)[0]))
        subjects.append(self.reader)
        return next((one for one in subjects if text.startswith(f"{one} ")), "")

    def _is_subject(self, test: Expr, key: object, is_whole: bool = False) -> bool:
        """Whether it starts with that thing; or, unless `is_whole`, with something of it."""
        test = bare(test)
        if isinstance(test, e.Binary) and test.operator not in ("and", "or"):
            left, operator, right = replace(self, topic=self.topic or key)._turned(
                test, test.operator
            )
            if isinstance(left, e.Function) and is_a_distance(left):
                return operator in ("<", "<=", ">", ">=") and key_of(left.arguments[0]) == key
            if key_of(left) == key:
                return True
            is_direct = (
                isinstance(left, e.Member | e.ValueOf | e.ChosenStat) and key_of(left.owner) == key
            )
            is_worded = isinstance(left, e.ValueOf) and (
                self.rules.values[left.name].phrase
                or spelt_out(self.rules, self.index, left) is not left
            )
            is_had = isinstance(left, e.Member) and (
                self._having(left, operator, right) or left.name == "side"
            )
            is_plain = not isinstance(left, e.Member) or left.access != "latest"
            return is_direct and is_plain and not is_worded and bool(is_had or not is_whole)
        if isinstance(test, e.ValueOf) and (phrase := self.rules.values[test.name].phrase):
            first = with_inputs(phrase, self.rules.values[test.name], test)[0]
            return not isinstance(first, str | e.Blank | e.OptionalPart) and key_of(first) == key
        return isinstance(test, e.Member | e.ValueOf) and key_of(test.owner) == key

    def _turned(self, test: e.Binary, operator: str) -> tuple[Expr, str, Expr]:
        """With the topic, or else what is not a mere figure, on the left."""

        def has_topic(side: Expr) -> bool:
            return any(key_of(one) == self.topic for one in find(e.Name, side))

        left, right = bare(test.left), bare(test.right)
        is_backward = (has_topic(right) and not has_topic(left)) or (
            fold(left) is not None and fold(right) is None
        )
        is_backward |= self.is_you(right) and not has_topic(left) and not self.is_you(left)
        if operator in _MIRRORED and (
            is_backward or (is_a_distance(right) and not has_topic(left))
        ):
            left, operator, right = right, _MIRRORED[operator], left
        if isinstance(left, e.Function) and is_a_distance(left):
            one, other = map(whereabouts, left.arguments)
            is_backward = has_topic(other) or (self.is_you(one) and not has_topic(one))
            left = replace(
                left, arguments=(other, one) if is_backward and not has_topic(one) else (one, other)
            )
        return left, operator, right

    def _having(self, left: e.Member, operator: str, right: Expr) -> tuple[str, bool] | None:
        """The way to say it with "has": its key, and whether it holds."""
        whether = _WHETHER_ANY.get((operator, fold(bare(right))))
        if left.access == "level":
            return None if whether is None else ("level", whether)
        stat = self.rules.stats.get(left.name) if left.access == "stat" else None
        if stat is None or stat.head.kind != "resource" or stat.owner == "scene":
            return None
        # One that counts up to its maximum, as harm does, is never "left" or "full".
        if stat.maximum and stat.start and fold(stat.start) == 0:
            return None if whether is None else ("taken", whether)
        if right == replace(left, access="maximum") and operator in ("==", ">=", "<", "!="):
            return "full", operator in ("==", ">=")
        return None if whether is None else ("left", whether)

    def _comparison(self, test: e.Binary, holds: bool) -> str:
        left, operator, right = self._turned(
            test, test.operator if holds else e.OPPOSITES[test.operator]
        )
        is_equal, known = operator in ("==", "in"), fold(right)
        if own := self._of_a_built_in(left, operator, right):
            return own
        if isinstance(left, e.Member) and (having := self._having(left, operator, right)):
            self.known(right)
            if having[0] == "level":
                return self._flag(left, having[1])
            key = f"state.{having[0]}{'' if having[1] else '_not'}"
            return self.about(key, left.owner, what=self.label(left))
        if (
            isinstance(left, e.Function)
            and left.name == "count"
            and (operator, known) in _WHETHER_ANY
        ):
            self.known(right)
            return self._some(left.arguments[0], [], _WHETHER_ANY[operator, known])
        if (
            isinstance(left, e.Function)
            and is_a_distance(left)
            and operator in ("<", "<=", ">", ">=")
        ):
            key = "near" if self.rules.unit and known is not None else "near_bare"
            one, other = left.arguments
            return self.about(
                f"{key}.{operator}", one, other=self.phrase(other), far=self.far(right)
            )
        if (operator, known) in _WHETHER_ANY and (things := self._plural_name(left)):
            self.known(right)
            return self.words(
                "state.any" if _WHETHER_ANY[operator, known] else "state.none", what=things
            )
        if (operator, known) in _WHETHER_ANY and (things := self._plural_of_theirs(left)):
            self.known(right)
            key = "state.has_any" if _WHETHER_ANY[operator, known] else "state.has_one_not"
            return self.about(key, vars(left)["owner"], what=things)
        if (
            isinstance(right, e.Member)
            and (right.access, right.name) == ("built_in", "cost")
            and operator.endswith("in")
        ):
            return self.about(
                "state.costs" if is_equal else "state.costs_not",
                right.owner,
                what=self.phrase(left),
            )
        if (
            isinstance(right, e.Member)
            and (right.access, right.name) == ("built_in", "conditions")
            and operator.endswith("in")
        ):
            key = "state.condition" if isinstance(left, e.Constant) else "state.quality"
            return self.about(key + "_not" * (not is_equal), right.owner, what=self.phrase(left))
        if left.type.base == "choice" and operator in ("<", ">"):
            return self.about(
                f"compare.{'below' if operator == '<' else 'above'}", left, right=self.phrase(right)
            )
        if isinstance(right, e.Constant) and right.value is None:
            return self._presence(left, not is_equal)
        if left.type.base == "flag":
            if known is not None:
                return self.statement(left, bool(self.known(right)) == is_equal)[0]
            key = "join.alike" if is_equal else "join.unlike"
            return self.words(key, one=self(left, STATEMENT), other=self(right, STATEMENT))
        if (
            isinstance(left, e.Member)
            and isinstance(right, e.Member)
            and left.type.name == "side" == right.type.name
        ):
            side = self.owned(right.owner, self.label(right))
            return self.about(
                "state.on_side" if is_equal else "state.on_side_not", left.owner, side=side
            )
        if isinstance(right, e.ListOf) and operator.endswith("in"):
            listed = (
                self.listed([*map(self.phrase, right.entries)], "or")
                if right.entries
                else self.words("value.nothing")
            )
            return self.about("compare.==" if is_equal else "compare.!=", left, right=listed)
        said = self.far(right) if is_a_distance(left) else self.phrase(right)
        if operator in ("==", "!=") and left.type.is_number and known is None:
            return self.about("compare.equal" if is_equal else "compare.unequal", left, right=said)
        return self.about(f"compare.{operator}", left, right=said)

    def _of_a_built_in(self, left: Expr, operator: str, right: Expr) -> str:
        """Hands, what is held, whose turn it is and a cost of nothing have words of their own."""
        end, known = "" if operator in ("==", "in") else "_not", fold(right)
        if is_hands(left) and known is not None:
            self.known(right)
            if (whether := _WHETHER_ANY.get((operator, known))) is not None:
                return self.about("hands.held" if whether else "hands.held_not", left.owner)
            operator, known = {
                "<": ("not >=", known),
                ">": (">=", known + 1),
                "<=": ("not >=", known + 1),
            }.get(operator, (operator, known))
            key = {"==": "in", ">=": "in_at_least", "!=": "in_not", "not >=": "in_fewer"}[operator]
            return self.about(f"hands.{key}", left.owner, hands=known)
        if (
            isinstance(right, e.Member)
            and (right.access, right.name) == ("built_in", "held")
            and operator.endswith("in")
        ):
            return self.about(f"hands.holds{end}", right.owner, what=self.phrase(left))
        if operator not in ("==", "!="):
            return ""
        active, who = (left, right) if is_role(left, "active") else (right, left)
        if is_role(active, "active") and not isinstance(who, e.Constant):
            turn = self.owned(who, self.head("turn", ""))
            return self.words(f"state.has_the_turn{end}", turn=turn)
        is_a_cost = isinstance(left, e.Member) and (left.access, left.name) == ("built_in", "cost")
        if is_a_cost and isinstance(right, e.ListOf) and not right.entries:
            return self.about(f"state.free{end}", vars(left)["owner"])
        return ""

    def _plural_name(self, number: Expr) -> Noun | None:
        """Such as "dice given up", where that says whose they are."""
        is_named = isinstance(number, e.Name) or getattr(number, "access", "") == "named"
        if not is_named or not number.type.is_number:
            return None
        name = self.noun(getattr(number, "label", ""))
        return name if "plural" in name.traits and self(number) == self.the(name) else None

    def _plural_of_theirs(self, number: Expr) -> Noun | None:
        """Such as "free hands", which a combatant has."""
        if not isinstance(number, e.ValueOf) or number.owner.type.base != "combatant":
            return None
        value = self.rules.values[number.name]
        if value.phrase or value.inputs or value.head.is_hidden or not number.type.is_number:
            return None
        name = self.rule("value", number.name)
        return name if "plural" in name.traits and fold(value.sum.least or number) == 0 else None

    def _presence(self, thing: Expr, is_there: bool) -> str:
        end = "" if is_there else "_not"
        if isinstance(thing, e.Member | e.ValueOf) and (
            thing.owner.type.base in ("combatant", "item")
            or (thing.owner.type.base, thing.name) == ("action", "type")
        ):
            is_named = isinstance(thing, e.ValueOf) and not (
                thing.arguments or self.rules.values[thing.name].phrase
            )
            if is_named or (isinstance(thing, e.Member) and thing.access != "latest"):
                label = (
                    self.label(thing)
                    if isinstance(thing, e.Member)
                    else self.rule("value", thing.name)
                )
                return self.about(
                    f"state.has_one{end}",
                    thing.owner,
                    what=self.grammar.determined("a" * is_there, label),
                )
        is_of_the_scene = isinstance(thing, e.Member) and is_role(thing.owner, "scene")
        is_an_input = isinstance(thing, e.Name) and thing.storage == "local" and bool(thing.label)
        is_an_input &= key_of(thing) not in self.called
        is_named = getattr(thing, "storage", "") in ("own", "hooked", "carried")
        if is_of_the_scene or is_an_input or is_named:
            name = (
                self.label(thing)
                if isinstance(thing, e.Member)
                else self.noun(vars(thing)["label"])
            )
            label = self.grammar.determined("a" * is_there, name)
            return self.words(f"state.there_is{end}", what=label)
        return self.about(f"state.exists{end}", thing)

    @abstractmethod
    def _quantified(self, is_any: bool, listed: Expr, holds: bool) -> str: ...

    @abstractmethod
    def _some(self, listed: Expr, claims: list[Expr], holds: bool) -> str: ...


def whereabouts(place: Expr) -> Expr:
    """A combatant or item, in place of where it is."""
    place = bare(place)
    return bare(place.owner) if isinstance(place, e.Member) and place.name == "at" else place
