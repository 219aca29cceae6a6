"""Formulas that give a number or a thing, as a player would say them."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import assert_never

from rulewright_runtime.tooling import one_sign

from .._base.catalogs import filled
from .._base.grammar import Noun
from .._model import expressions as e
from .._model import steps as s
from .._model.expressions import Expr, Phrase
from .._model.folding import fold
from .._model.rules import Head
from .._model.types import ANY_MANEUVER, UNROLLED
from .._model.walking import find
from .names import Names, Notes, bare, is_role, key_of
from .planning import settled, spelt_out, with_inputs
from .text import link, unlinked, words_of

# How tightly words hold together, loosest first.
CLAUSE, OR, AND, STATEMENT, PHRASE, SUM, PRODUCT, WORD = range(8)
_THINGS = ("combatant", "item", "position")
_SMALL_WORDS = ("articles", "prepositions", "copulas", "auxiliaries")
ORDINALS = ("first", "second", "third")

Said = tuple[str, int]


def without_its_minus(term: Expr) -> Expr | None:
    if isinstance(term, e.Binary) and term.operator in ("*", "/"):
        left = without_its_minus(term.left)
        return left and replace(term, left=left)
    return term.operand if isinstance(term, e.Unary) and term.operator == "-" else None


def _addends(expr: Expr, sign: str) -> list[tuple[str, Expr]]:
    flipped = "-" if sign == "+" else "+"
    if isinstance(expr, e.Binary) and expr.operator in ("+", "-") and expr.type.base != "list":
        return _addends(expr.left, sign) + _addends(
            expr.right, sign if expr.operator == "+" else flipped
        )
    if _trails(expr) and isinstance(expr, e.Conditional) and (then := without_its_minus(expr.then)):
        return [(flipped, replace(expr, then=then))]
    size = without_its_minus(expr)
    return [(flipped, size)] if size else [(sign, expr)]


def _trails(term: Expr) -> bool:
    return as_a_rate(term) is not None or (
        isinstance(term, e.Conditional)
        and isinstance(term.otherwise, e.Constant)
        and term.otherwise.value == 0
    )


def cases_of(expr: Expr) -> list[tuple[Expr | None, Expr]]:
    """Each test of a chain of conditionals with its value. The last has none."""
    if isinstance(expr := bare(expr), e.Conditional):
        return [(expr.test, expr.then), *cases_of(expr.otherwise)]
    return [(None, expr)]


def as_a_rate(expr: Expr) -> tuple[Expr | None, Expr, Expr] | None:
    """`amount * floor(counted / step)`, with a known step."""
    amount = None
    if isinstance(expr, e.Binary) and expr.operator == "*" and fold(expr.left) is not None:
        amount, expr = expr.left, expr.right
    if not (isinstance(expr, e.Function) and expr.name == "floor"):
        return None
    share = expr.arguments[0]
    is_rate = (
        isinstance(share, e.Binary) and share.operator == "/" and fold(share.right) is not None
    )
    return (amount, share.right, share.left) if isinstance(share, e.Binary) and is_rate else None


@dataclass(frozen=True)
class Formulas(Names, ABC):
    @abstractmethod
    def statement(self, test: Expr, holds: bool = True) -> Said: ...

    @abstractmethod
    def over_a_list(self, use: str, listed: Expr) -> Said:
        """`use` is the function that reads it; or `list`, for the list itself."""

    def __call__(self, expr: Expr, level: int = CLAUSE) -> str:
        said, binding = self.said(expr)
        return said if binding >= level else self.bracketed(said, expr.type.base == "flag")

    def phrase(self, expr: Expr) -> str:
        return self(expr, PHRASE)

    def factor(self, expr: Expr) -> str:
        return self(expr, PRODUCT)

    def far(self, expr: Expr, level: int = PHRASE) -> str:
        """A distance, with its unit where it is a figure."""
        known = self.known(expr)
        return self(expr, level) if known is None else self.length(known)

    def text(self, template: Phrase) -> str:
        """An author's own words. What they name is theirs to explain."""
        quiet = replace(self, notes=Notes(self.notes.heard))
        return quiet.closed(quiet.filled_in(template))

    def filled_in(self, template: Phrase, rule: Head | None = None) -> str:
        """Some of a phrase's own words link to its `rule`."""
        template = tuple(
            self.grammar.after_you(part)
            if isinstance(part, str) and self._is_reader(before)
            else part
            for before, part in zip(("", *template), template, strict=False)
        )
        parts, own = list[str](), dict[int, str]()
        for at, part in enumerate(template):
            if isinstance(part, e.OptionalPart):
                parts.append(self.filled_in(part.parts))
            elif isinstance(part, e.Blank):
                form = words_of(part.form)
                parts.append(filled(self._blank(part.filling), form, self.rules.language))
                # A word that agrees with its blank is the phrase's own too.
                own |= {at: parts[-1]} if "=" in form else {}
            elif isinstance(part, str):
                parts.append(own.setdefault(at, words_of(part)))
            else:
                is_open = rule and part is template[-1] and not find(e.Conditional, part)
                parts.append(self._blank(part, CLAUSE if is_open else PHRASE))
        if rule and not rule.is_hidden and (found := self._words_to_link(own, rule.name)):
            at, (start, end) = found
            parts[at] = own[at][:start] + link(rule.key, own[at][start:end]) + own[at][end:]
        return one_sign("".join(parts))

    def _is_reader(self, part: object) -> bool:
        return isinstance(part, e.Name | e.Member) and self.is_you(part)

    def _words_to_link(self, runs: dict[int, str], name: str) -> tuple[int, tuple[int, int]] | None:
        """The rule's name, or else the first word that is more than a link between others."""
        small = "|".join(self.words(f"join.{one}").replace(" ", "|") for one in _SMALL_WORDS)
        small += f"|{self.reader}"
        for pattern in (rf"(?i)\b{re.escape(name)}\b", rf"\b(?!(?:{small})\b)\w{{3,}}"):
            for at, run in runs.items():
                if found := re.search(pattern, run):
                    return at, found.span()
        return None

    def _blank(self, expr: Expr, level: int = PHRASE) -> str:
        expr = settled(expr)
        value, member = self.known(expr), bare(expr)
        # In a sentence of the author's, an option is just its name.
        if isinstance(member, e.Member) and is_role(member.owner, "options"):
            return self.stat(member.name) if member.type.base == "flag" else self.phrase(expr)
        return self(expr, level) if value is None else self.value(value, expr.type)

    def owned(self, owner: Expr, what: Noun) -> Noun:
        if is_role(owner := bare(owner), "scene", "options"):
            return self.the(what)
        return self.owned_by(self(owner, PHRASE), what)

    def said(self, expr: Expr) -> Said:
        expr = spelt_out(self.rules, self.index, bare(expr))
        if self.is_you(expr):
            return self.reader, WORD
        if isinstance(expr, e.Name | e.Member) and (name := self.called.get(key_of(expr))):
            return name, WORD
        if expr.type.base == "flag" and not isinstance(expr, e.Constant | e.Param | e.Cell):
            return self.statement(expr)
        if expr.type == UNROLLED and (code := self.known(expr)) is not None:
            return self.value(code, expr.type), SUM if code.parts[1:] else WORD
        match expr:
            case e.Constant() | e.Param():
                self.notes.heard.update([expr] if isinstance(expr, e.Param) else ())
                return self.value(expr.value, expr.type), WORD
            case e.Name():
                return self._name(expr), WORD
            case e.Member():
                return self._member(expr), WORD
            case e.ChosenStat():
                return self._chosen_stat(expr), WORD
            case e.ValueOf():
                return self._value_of(expr), PHRASE if self._ends_open(expr) else WORD
            case e.Cell():
                return self._cell(expr), WORD
            case e.Unary():
                said = self(expr.operand, PRODUCT)
                return said[1:] if said.startswith("−") else f"−{said}", PRODUCT
            case e.Binary():
                return self._arithmetic(expr)
            case e.Conditional():
                return self._conditional(expr), CLAUSE
            case e.Function():
                return self._function(expr)
            case e.ListOf():
                listed = self.listed([*map(self.phrase, expr.entries)])
                return listed or self.words("value.nothing"), PHRASE if expr.entries[1:] else WORD
            case e.Each():
                return self.over_a_list("list", expr)
            case e.Needed():
                return self.said(expr.operand)
            case _:
                assert_never(expr)

    def _ends_open(self, use: e.ValueOf) -> bool:
        """Its phrase ends in a blank, which whatever follows might seem to be a part of."""
        *words, last = self.rules.values[use.name].phrase or ("",)
        is_a_number = isinstance(last, e.Name) and last.type.is_number
        return not isinstance(last, str) and bool(words[not is_a_number :])

    def _name(self, name: e.Name) -> str:
        if name.type.base == "action" and (
            name.storage == "own" or is_role(name, "trigger", "hooked")
        ):
            if name.type.name in self.rules.actions:
                return self.the(self.action(name.type.name))
            return self.head("maneuver")
        if name.storage == "role":
            is_this_item = name.name in ("self", "item") and name.type.base == "item"
            return self.head("item") if is_this_item else self._role(name)
        if name.storage == "level":
            return words_of(name.label)
        if name.type.base == "dice" and name.storage == "hooked":
            return self._roll(self.called.get("host"), name.name, name.label)
        return self.the(self.noun(name.label, name.type))

    def _role(self, name: e.Name) -> str:
        return self.the(self.noun(name.label)) if name.name != "active" else name.label

    def _roll(self, action: str | None, name: str, label: str, is_the: bool = True) -> Noun:
        """A roll of another rule's, as that rule's own steps call it."""
        steps = self.rules.actions[action].steps if action in self.rules.actions else ()
        noun = self.roll_among(find(s.Roll, steps), name) if steps else self.noun(label)
        return self.the(noun) if is_the else noun

    def roll_among(self, rolls: list[s.Roll], name: str) -> Noun:
        names = list(dict.fromkeys(one.named.name for one in rolls))
        own = next((one for one in rolls if one.named.name == name), None)
        if own is None:
            return self.noun(self.rules.label(name))
        if len(names) == 1:
            return self.head("roll", "")
        if own.has_own_label or names[len(ORDINALS) :]:
            return self.noun(own.named.label)
        return self.head("roll", ORDINALS[names.index(name)])

    def label(self, member: e.Member) -> Noun:
        if member.access in ("has", "level", "givings"):
            return self.rule(*self.rules.borne(member.owner.type, member.name))
        if member.access in ("stat", "maximum"):
            return self.indexed(member.name, member.index)
        if member.type.base == "dice":
            return self._roll(member.owner.type.name, member.name, member.label, is_the=False)
        return self.noun(member.label, member.type)

    def indexed(self, stat: str, index: Expr | None, owner: Expr | None = None) -> Noun:
        whole = self.stat(stat) if owner is None else self.owned(owner, self.stat(stat))
        if index is None:
            return whole
        key = "formula.member" if isinstance(index, e.Constant) else "formula.index"
        return self.around(key, whole, which=self.phrase(index))

    def _member(self, member: e.Member) -> str:
        owner, label = bare(member.owner), self.label(member)
        if owner.type.base == "dice" and member.name == "total":
            return self(owner, WORD)
        if owner.type.base == "action":
            return self._of_an_action(owner, member, label)
        if member.access == "stat" and not isinstance(member.index, e.Constant | None):
            return self.indexed(member.name, member.index, owner)
        if member.access in ("maximum", "level", "givings"):
            what = self.around(f"formula.{member.access}", self.head(member.access, ""), what=label)
            return self.owned(owner, what)
        if member.access == "latest":
            condition = self.rule(*(key := self.rules.borne(owner.type, member.condition)))
            if key[0] == "trait":
                return self.owned_by(self.owned(owner, condition), label)
            return self.owned_by(
                self.owned(
                    owner, self.around("formula.givings", self.head("giving", ""), what=condition)
                ),
                label,
            )
        if isinstance(owner, e.Member) and owner.name == "at" and owner.access == "built_in":
            owner = owner.owner
        return self.owned(owner, label)

    def _of_an_action(self, action: Expr, member: e.Member, label: Noun) -> str:
        """An action's things go by their own names, unless the rule has others so called."""
        if member.access == "built_in" and member.name == "actor":
            known = self.rules.actions.get(action.type.name)
            return self.the(self.noun(known.doer)) if known and known.doer else self.head("doer")
        if member.access == "built_in" and member.name == "maneuver":
            return self(action, WORD)
        if member.type.name == action.type.name and action.type.name in self.rules.tables:
            # "The location", and not "the Location's location".
            whole, row = self(action, WORD), self.the(label)
            if unlinked(label).casefold() in unlinked(whole).casefold():
                return row if len(unlinked(whole)) == len(unlinked(row)) else whole
        is_understood = is_role(action, "hooked") and action.type.name != ANY_MANEUVER
        # A result inside a result goes by the outer one's name.
        while isinstance(action, e.Member) and action.access == "named":
            action = bare(action.owner)
        is_own = (
            isinstance(action, e.Name)
            and action.storage == "own"
            and action.name in self.understood
        )
        known = self.rules.actions.get(action.type.name)
        # A reader has no name for a hidden procedure.
        is_own |= known is not None and known.head.is_hidden and bool(known.phrase)
        is_plain = is_understood or (
            (is_own or member.type.base in _THINGS) and member.label not in self.taken
        )
        return self.the(label) if is_plain else self.owned(action, label)

    def _chosen_stat(self, chosen: e.ChosenStat) -> Noun:
        which = bare(chosen.which)
        if isinstance(which, e.Constant) and which.value is not None:
            return self.owned(chosen.owner, self.stat(str(which.value)))
        rank = self.around("formula.rank", self.head("rank", ""), stat=self(which, WORD))
        return self.owned(chosen.owner, rank)

    def _cell(self, cell: e.Cell) -> str:
        table = self.rules.tables[cell.table]
        if cell.across is not None:
            keys, name = (
                self.listed([self.phrase(cell.key), self.phrase(cell.across)]),
                self.rule(*table.head.key),
            )
            return self.around("formula.cell", self.head("cell"), key=keys, table=name)
        label = next(one.label for one in table.columns if one.name == cell.column)
        shown = str if table.head.is_hidden else lambda said: link(table.head.key, said)
        column = self.grammar.noun(words_of(label), shown, self.words("head.value"))
        if table.head.is_left_out:
            inner = self.calling(("local", table.key.name), self(cell.key, WORD))
            return inner(table.rows[0].cells[cell.column], WORD)
        rows = [row for row in table.rows if row.id == getattr(cell.key, "value", None)]
        # A row that is named outright needs no looking up.
        if rows and rows[0].id and (value := fold(rows[0].cells[cell.column])) is not None:
            return self.detailed(self.value(value, cell.type), shown(words_of(rows[0].label)))
        if cell.key.type.name == cell.table:
            return self.around("owner.long", self.the(column), owner=self(cell.key, PHRASE))
        name = self.rule(*table.head.key)
        return self.around(
            "formula.cell", self.the(column), key=self(cell.key, PRODUCT), table=name
        )

    def _value_of(self, use: e.ValueOf) -> str:
        value = self.rules.values[use.name]
        if value.phrase and not use.without and not use.unlimited:
            said = self.filled_in(with_inputs(value.phrase, value, use), value.head)
            is_plural = (
                "plural" in self.noun(value.head.name).traits and self.grammar.has_plain_pronouns
            )
            return Noun(self.as_a_noun(said).forms, {"plural"}) if is_plural else said
        said = self.owned(use.owner, self.rule("value", use.name))
        if use.arguments:
            arguments = [self.phrase(one) for one in use.arguments]
            said = self.around("formula.applied", said, arguments=self.listed(arguments))
        if use.without:
            said = self.around(
                "formula.without", said, terms=self.listed([*map(self.term, use.without)])
            )
        return self.around("formula.unlimited", said) if use.unlimited else said

    def listed(self, names: Sequence[str], conjunction: str = "and") -> str:
        if len(names) == 2:
            return self.grammar.joined(lambda *both: self.words.join(both, conjunction), *names)
        return names[0] if len(names) == 1 else self.words.join(names, conjunction)

    def combined(self, operator: str, left: str, right: str) -> Noun:
        if operator in ("+", "-") and right.startswith("−"):
            operator, right = "+" if operator == "-" else "-", right[1:]
        key = f"operator.{operator}"
        return self.grammar.joined(lambda a, b: self.words(key, left=a, right=b), left, right)

    def _arithmetic(self, expr: e.Binary) -> Said:
        if expr.type.base == "list":
            key = f"operator.{expr.operator}_list"
            sides = self.phrase(expr.left), self(expr.right, SUM)
            if expr.operator == "+":
                return self.grammar.joined(
                    lambda a, b: self.words(key, left=a, right=b), *sides
                ), PHRASE
            return self.around(key, self.as_a_noun(sides[0]), right=sides[1]), PHRASE
        if rate := as_a_rate(expr):
            return self._rate(*rate)
        if expr.operator in ("+", "-"):
            return self.summed([expr])
        if expr.operator == "*" and fold(expr.left) == 1:
            self.known(expr.left)
            return self.said(expr.right)
        if expr.operator == "/" and fold(expr.right) == 2:
            self.known(expr.right)
            return self.around(
                "formula.half", self.head("half", ""), what=self.factor(expr.left)
            ), PHRASE
        left = self(expr.left, PRODUCT)
        return self.combined(expr.operator, left, self(expr.right, WORD)), PRODUCT

    def summed(self, terms: list[Expr]) -> Said:
        """A rate, or a term that counts only sometimes, comes after the others."""
        signed = [pair for term in terms for pair in _addends(term, "+")]
        if not signed[1:]:
            return self.said(terms[0])
        sure = [pair for pair in signed if not _trails(pair[1])]
        if not sure or sure[0][0] == "-":
            sure = signed
        (sign, first), *rest = sure
        if sign == "+" and len(signed) == 2 and rest and self.said(first)[1] == PHRASE:
            sure, rest = sure[:1], []
        said, level = (
            self(
                e.Unary(first.type, first.span, "-", first) if sign == "-" else first,
                PRODUCT if rest else PHRASE,
            ),
            SUM,
        )
        for at, (sign, term) in enumerate(rest, 1):
            words, binding = self.said(term)
            # Nothing follows the last, so it needs brackets only if it has signs of its own.
            if binding == PHRASE and at == len(rest) and not {*words} & {*"+−×÷,"}:
                level = PHRASE
            elif binding < PRODUCT:
                words = self.bracketed(words, False)
            said = self.combined(sign, said, words)
        for sign, term in (pair for pair in signed if pair not in sure):
            key = "formula.plus" if sign == "+" else "formula.less"
            said, level = self.around(key, self.as_a_noun(said), what=self(term)), CLAUSE
        return said, level

    def _rate(self, amount: Expr | None, step: Expr, counted: Expr) -> Said:
        details = {"step": self(step, WORD), "counted": self(counted, PRODUCT)}
        return self.words(
            "formula.rate", amount=self(amount, PRODUCT) if amount else "1", **details
        ), PRODUCT

    def _conditional(self, expr: e.Conditional) -> str:
        *cases, (_, otherwise) = cases_of(expr)
        said = [self._case(test, then) for test, then in cases if test]
        if isinstance(otherwise, e.Constant) and otherwise.value == 0 and not said[1:]:
            return said[0]
        return self.words("formula.otherwise", cases="; ".join(said), otherwise=self(otherwise))

    def _case(self, test: Expr, then: Expr) -> str:
        said = self.phrase(then) if find(e.Conditional, then) else self(then)
        return self.words("formula.if", then=said + "," * (", " in said), test=self(test, OR))

    def _rounded(self, name: str, number: Expr) -> Said:
        if isinstance(number, e.Binary) and number.operator in ("*", "/"):
            for part, whole in ((number.right, number.left), (number.left, number.right)):
                share = fold(part) if number.operator == "*" or part is number.right else None
                if share and (1 / Fraction(share) if number.operator == "/" else share) == Fraction(
                    1, 2
                ):
                    self.known(part)
                    half = self.around(
                        "formula.half",
                        self.head("half", ""),
                        what=self(whole, PHRASE if isinstance(whole, e.Function) else PRODUCT),
                    )
                    return self.around(f"function.{name}", half), CLAUSE
        return self.around(f"function.{name}", self.as_a_noun(self(number, PHRASE))), CLAUSE

    def _function(self, call: e.Function) -> Said:
        name, arguments = call.name, call.arguments
        if len(arguments) == 1 and arguments[0].type.base == "list":
            return self.over_a_list(name, arguments[0])
        if name in e.OF_DICE:
            return self._of_dice(call)
        if (rate := as_a_rate(call)) and fold(rate[1]) != 2:
            return self._rate(*rate)
        if name in ("floor", "ceil"):
            return self._rounded(name, arguments[0])
        figures = [one for one in arguments if fold(one) is not None]
        if name in ("min", "max") and len(arguments) == 2 and len(figures) == 1:
            other = next(one for one in arguments if one is not figures[0])
            key = "limit.most" if name == "min" else "limit.least"
            return self.limited(key, self(other, CLAUSE), figures[0]), CLAUSE
        if name in e.AREAS:
            return self.in_an_area(call, self.the(self.head("combatants", ""))), PHRASE
        said = [self.phrase(one) for one in arguments[:2]]
        said += [*map(self.far if name in ("toward", "away") else self.phrase, arguments[2:])]
        details = dict(zip("abc", said, strict=False), all=self.listed(said))
        heads = {"min": "lowest", "max": "highest", "toward": "position", "away": "position"}
        heads |= {"min": "lower", "max": "higher"} if len(said) == 2 else {}
        return self.around(f"function.{name}", self.head(heads.get(name, name)), **details), PHRASE

    def in_an_area(self, area: e.Function, who: Noun) -> Noun:
        *places, size = area.arguments
        details = dict(zip("ab", map(self.phrase, places), strict=False))
        key = f"area.{area.name}" + "_counted" * (fold(size) is None)
        return self.around(key, who, size=self.far(size), **details)

    def _of_dice(self, call: e.Function) -> Said:
        first, *others = call.arguments
        if call.name == "dice" and others[0].type != UNROLLED:
            return self.so_many_dice(first, others[0]), PHRASE
        if call.name == "dice":
            details = {"count": self.factor(first), "dice": self(others[0], SUM)}
            return self.words("dice.so_often", **details), PHRASE
        if call.name == e.PART:
            details = {"tag": self.phrase(others[0]), "roll": self(first, WORD)}
            key = "dice.part" if isinstance(others[0], e.Constant) else "dice.part_for"
            key = "dice.part_for_each" if getattr(others[0], "storage", "") == "local" else key
            return self.around(key, self.head("part"), **details), WORD
        dice = self.as_a_noun(self(first, SUM if call.name == e.WITH_TAG else PHRASE))
        if call.name == e.WITH_TAG:
            key = "dice.tagged" if isinstance(others[0], e.Constant) else "dice.tagged_as"
            return self.around(key, dice, tag=self.phrase(others[0])), PHRASE
        if call.name == "doubled":
            return self.around("dice.doubled", dice), PHRASE
        steps = self.known(others[0]) if others else 1
        sizes = (
            self.listed([*map(self.phrase, getattr(others[-1], "entries", others[1:]))])
            if others[1:]
            else ""
        )
        key = "by" if steps is None else "up" if steps >= 0 else "down"
        count = self.phrase(others[0]) if steps is None else str(abs(steps))
        said = self.around(f"dice.stepped_{key}", dice, count=count)
        return self.around("dice.among_sizes", said, sizes=sizes) if sizes else said, PHRASE

    def _figure(self, expr: Expr) -> str | None:
        """An option is told as it is set, with a link to it."""
        if isinstance(expr, e.Member) and is_role(expr.owner, "options"):
            option = self.rules.stats[expr.name]
            said = self.value(option.default, option.type)
            return said if option.head.is_hidden else link(option.head.key, said)
        return None if (known := self.known(expr)) is None else self.value(known, expr.type)

    def is_a_figure(self, expr: Expr) -> bool:
        return self._figure(expr) is not None

    def so_many_dice(self, count: Expr, sides: Expr) -> str:
        number, faces = self.known(count), self._figure(sides)
        if faces is None:
            key = "one_sided" if number == 1 else "sided" if number is None else "few_sided"
        else:
            key = "one" if number == 1 else "counted" if number is None else "fixed"
        if number is not None:
            said = self.value(number, count.type)
        else:
            said = self(count) if key == "counted" else self.phrase(count)
        return self.words(f"dice.{key}", count=said, sides=faces or self.factor(sides))

    def limited(self, key: str, said: str, limit: Expr) -> str:
        return self.around(key, self.as_a_noun(said), limit=self.phrase(limit))

    def as_a_noun(self, said: str) -> Noun:
        return said if isinstance(said, Noun) else self.grammar.joined(str.__add__, said, "")
