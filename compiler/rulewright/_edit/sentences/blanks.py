"""The parts of a formula that can be clicked, and what each could become."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from ..._base.diagnostics import ContentError
from ..._base.source import Source, Span
from ..._check.context import Reading, Scope
from ..._check.syntax import COMPARISONS, Syntax, parse_formula
from ..._check.typing_rules import fits
from ..._load.nodes import Scalar
from ..._model import expressions as e
from ..._model import types as t
from ..._model.types import Type
from ..._prose.planning import substituted
from ..._prose.speaker import Speaker
from ..data import Path, refusal
from .editing import Editing
from .parts import Offer, Offers, Part
from .things import claims_in, fitting, things_in

# Gives the rule's body with this text in the blank.
Put = Callable[[str], Any]

_BINDING = {"or": 1, "and": 2, "not": 3, "+": 5, "-": 5, "*": 6, "/": 6}
_BINDING |= dict.fromkeys((*COMPARISONS, "in", "not in"), 4)
_SIGNED, _ATOM = 7, 8
_FAMILIES = (("and", "or"), ("+", "-", "*"), (">", ">=", "==", "!=", "<=", "<"), ("in", "not in"))
_FIGURE = re.compile(
    r"[-+]?([0-9]+(\.[0-9]+|/[1-9][0-9]*)?%?|[0-9]*[dкд][0-9]+!?([-+][0-9]+)?)", re.I
)
_RESHAPING = -2000


def figure(typed: str) -> str:
    """A number or dice, as people type them."""
    text = re.sub(r"\s", "", typed).replace(",", ".").replace("−", "-").replace("–", "-")
    if not _FIGURE.fullmatch(text):
        raise refusal("not-a-number", typed)
    return text.removeprefix("+")


def _binding(syntax: Syntax) -> int:
    if syntax.form == "unary":
        return _BINDING["not"] if syntax.text == "not" else _SIGNED
    loose = {"if": 0, "tagged": _BINDING["+"], "binary": _BINDING.get(syntax.text, 0)}
    return loose.get(syntax.form, _ATOM)


def bracketed(text: str, needed: int) -> str:
    try:
        syntax = parse_formula(Scalar.at(text, Span(Source("", text))))
    except ContentError:
        return text
    return f"({text})" if _binding(syntax) < needed else text


def choices_for(
    editing: Editing, say: Speaker, scope: Scope, wanted: Type, put: Put, number: int | None
) -> Iterator[Offer]:
    """Everything of that type, by the words that it would print as."""
    roomy = editing.roomy

    @cache
    def said(text: str, hint: Type | None = wanted) -> str:
        expr = roomy.trial.read(text, scope, hint)
        return "" if expr is None else say.closed(say(expr), False)

    if wanted.base == "flag":
        things = claims_in(roomy, scope, number)
    else:
        things = fitting(roomy, things_in(roomy, scope), wanted)
        for text in _plain_values(roomy, wanted, number):
            yield Offer(partial(put, text), partial(said, text), rank=-100)
    for thing in things:
        group = partial(said, thing.owner, None) if thing.owner else ""
        yield Offer(
            partial(put, thing.text), partial(said, thing.text), group=group, rank=thing.rank
        )


def _plain_values(editing: Editing, wanted: Type, number: int | None) -> list[str]:
    if wanted.is_number or wanted.base == "unrolled":
        return [str(1 if number is None else number), "1d6"]
    members = editing.checker.choices.get(wanted.name, ()) if wanted.base == "choice" else ()
    return [*members, *["none"] * wanted.optional]


def blank(editing: Editing, say: Speaker, path: Path, label: str, wanted: Type, probe: str) -> Part:
    """For a key that is not written yet. `probe` is any formula that is sound there."""

    def offers(number: int | None) -> Iterator[Offer]:
        if scope := editing.scope_at(path, probe):
            put = partial(editing.having, path)
            yield from choices_for(editing, say, scope, wanted, put, number)

    return Part(f"+{path[-1]}", label, offers=offers)


def formula_part(editing: Editing, say: Speaker, path: Path, label: str, *others: Offers) -> Part:
    """The whole of a formula, with its parts inside it. `others` are more that it may become."""
    return _Formula(editing, say, path, label).whole(others)


class _Formula:
    def __init__(self, editing: Editing, say: Speaker, path: Path, label: str) -> None:
        self._editing, self._say, self._path, self._label = editing, say, path, label
        self._text: str = editing.at(path)
        self._readings = editing.trial.readings[path]
        self._by_syntax = {id(one.syntax): one for one in self._readings}
        self._words, self._made = editing.words, 0

    def whole(self, others: tuple[Offers, ...]) -> Part:
        last = self._readings[-1]
        part = self._part(last, (0, len(self._text)), 0)
        own = part.offers

        def offers(number: int | None) -> Iterator[Offer]:
            if isinstance(self._path[-1], str):
                lacking = partial(self._editing.lacking, self._path)
                yield Offer(lacking, self._words("reshape.leave_out"), rank=_RESHAPING + 1)
            for more in (*others, *filter(None, [own])):
                yield from more(number)

        part.offers, part.label = offers, self._label
        return part

    def _range(self, syntax: Syntax) -> tuple[int, int]:
        """With any bracket of which its span has only the partner."""
        text, start = self._text, syntax.span.column - 1
        end, depth, lowest = start + syntax.span.length, 0, 0
        for letter in text[start:end]:
            depth += (letter in "([") - (letter in ")]")
            lowest = min(lowest, depth)
        for _ in range(-lowest):
            start = len(text[:start].rstrip()) - 1
        for _ in range(depth - lowest):
            end = len(text) - len(text[end:].lstrip()) + 1
        return start, end

    def _put(self, stretch: tuple[int, int], needed: int, new: str) -> Any:
        before, after = self._text[: stretch[0]], self._text[stretch[1] :]
        is_enclosed = before.rstrip().endswith("(") and after.lstrip().startswith(")")
        text = before + (new if is_enclosed else bracketed(new, needed)) + after
        return self._editing.having(self._path, as_written(self._editing, self._path, text))

    def _part(self, reading: Reading, stretch: tuple[int, int], needed: int) -> Part:
        syntax, expr = reading.syntax, reading.expr
        put = partial(self._put, stretch, needed)
        self._made += 1
        part = Part(
            ".".join(map(str, (*self._path, self._made))),
            self._words(f"part.{_sort_of(expr.type)}"),
            text=self._say.closed(self._say(substituted(expr, self._editing.stand_ins)), False),
            offers=partial(self._offers, reading, stretch, put),
            formula=self._path,
        )
        signed = syntax.parts[0] if syntax.form == "unary" and syntax.text != "not" else syntax
        inner = self._by_syntax.get(id(signed), reading).expr
        if signed.form in ("number", "dice") or (
            isinstance(inner, e.Constant) and inner.type == t.UNROLLED
        ):
            part.kind, part.value = "number", "-" * (syntax.text == "-") + signed.text
            part.typed = lambda typed: put(figure(typed))
        elif isinstance(inner, e.Param) and (at := self._editing.trial.path_of(inner.span)):
            if inner.type != t.FLAG:
                part.kind, part.value = "number", self._editing.at(at)
                part.typed, part.declares = (
                    lambda typed: self._editing.having(at, figure(typed)),
                    at,
                )
        else:
            part.inner = list(self._inner(syntax))
        return part

    def _inner(self, syntax: Syntax) -> Iterator[Part]:
        if syntax.form in ("dot", "without") and syntax.parts[0].form in ("name", "dot"):
            return
        is_negated = syntax.form == "unary" and syntax.text == "not"
        if is_negated and syntax.parts[0].form != "binary":
            yield from self._inner(syntax.parts[0])
            return
        own = _binding(syntax) if syntax.form in ("binary", "unary") else 0
        for number, child in enumerate(syntax.parts):
            reading = self._by_syntax.get(id(child))
            if reading is None or child.form == "each" or self._is_made_up(child):
                yield from (
                    self._inner(child) if child.parts and (number or syntax.form != "call") else ()
                )
                continue
            is_tight = syntax.form == "binary" and (number or own == _BINDING["=="])
            needed = (
                _ATOM if syntax.form in ("dot", "index") and not number else own + bool(is_tight)
            )
            part = self._part(reading, self._range(child), needed or syntax.form in ("if", "each"))
            if (
                syntax.form == "binary"
                and syntax.text in ("and", "or", "+", "-")
                and not self._is_made_up(syntax)
            ):
                part.offers = self._or_taken_out(part.offers, syntax, number)
            yield part

    def _is_made_up(self, syntax: Syntax) -> bool:
        """The parser spells `1 per 2 bulk` out as a product and a rounded quotient."""
        is_a_rate = self._text[syntax.mark.column - 1 :][: syntax.mark.length] == "per"
        return is_a_rate and syntax.form != "name" and syntax.text != "*"

    def _or_taken_out(self, offers: Offers | None, pair: Syntax, gone: int) -> Offers:
        def with_removal(number: int | None) -> Iterator[Offer]:
            start, end = self._range(pair.parts[1 - gone])
            left = self._text[start:end]
            left = f"-{bracketed(left, _SIGNED)}" if pair.text == "-" and not gone else left
            put = partial(self._put, self._range(pair), _binding(pair), left)
            yield Offer(put, self._words("reshape.take_out"), rank=_RESHAPING + 1)
            yield from offers(number) if offers else ()

        return with_removal

    def _offers(
        self, reading: Reading, stretch: tuple[int, int], put: Put, number: int | None
    ) -> Iterator[Offer]:
        editing, syntax, kind = self._editing, reading.syntax, reading.expr.type
        twins = editing.roomy.trial.readings.get(self._path, ())
        scope = next(
            (x.scope for x in twins if x.syntax.span[2:] == syntax.span[2:]), reading.scope
        )
        is_hinted = (
            reading.hint
            and not reading.hint.is_invalid
            and fits(editing.checker, kind.required, reading.hint)
        )
        wanted = reading.hint if reading.hint and is_hinted else kind.required
        old = self._text[stretch[0] : stretch[1]].strip()

        def choices(of: Type, frame: str, needed: int) -> Offers:
            def framed(new: str) -> Any:
                return put(frame + bracketed(new, needed))

            return partial(choices_for, editing, self._say, scope, of, framed)

        def reworded(text: str, rank: int = _RESHAPING) -> Offer:
            def label() -> str:
                expr = editing.roomy.trial.read(text, scope, wanted)
                return "" if expr is None else self._say.closed(self._say(expr), False)

            return Offer(partial(put, text), label, rank=rank)

        yield from (
            reworded(text, _RESHAPING - 1) for text in self._with_other_operators(syntax, stretch)
        )
        joints = (
            ("and", "or")
            if wanted.base == "flag"
            else "+-*"
            if wanted.is_number or kind == t.UNROLLED
            else ""
        )
        for joint in joints:
            level, name = (
                _BINDING[joint],
                {"+": "plus", "-": "minus", "*": "times"}.get(joint, joint),
            )
            more = choices(wanted, f"{bracketed(old, level)} {joint} ", level + 1)
            yield Offer(label=self._words(f"reshape.{name}"), more=more, rank=_RESHAPING)
        if wanted.base == "flag":
            yield reworded(self._negated(syntax, old))
        elif wanted.is_number:
            yield from map(reworded, _reshaped(syntax, old, 2 if number is None else number))
        yield from choices_for(editing, self._say, scope, wanted, put, number)

    def _with_other_operators(self, syntax: Syntax, stretch: tuple[int, int]) -> Iterator[str]:
        family = next((one for one in _FAMILIES if syntax.text in one), ())
        start = syntax.mark.column - 1
        if syntax.form == "binary" and self._text[start:][:3] != "per":
            left, right = (
                self._text[stretch[0] : start],
                self._text[start + syntax.mark.length : stretch[1]],
            )
            yield from (left + one + right for one in family if one != syntax.text)

    def _negated(self, syntax: Syntax, old: str) -> str:
        if syntax.form == "unary" and old.startswith("not "):
            return old.removeprefix("not ")
        return {"true": "false", "false": "true"}.get(old, f"not {bracketed(old, _SIGNED)}")


def _reshaped(syntax: Syntax, old: str, number: int) -> list[str]:
    plain = old.removeprefix("+")
    is_a_loss = syntax.form == "unary" and syntax.text == "-"
    found = [plain[1:] if is_a_loss else f"-{bracketed(plain, _SIGNED)}"]
    if syntax.form == "number" or re.fullmatch(r"-?[0-9]+", plain):
        return found
    sign, size = ("-", plain[1:]) if is_a_loss else ("", plain)
    share = f"{bracketed(size, _BINDING['/'])} / {number}"
    found += [f"{sign}{one}({share})" for one in ("floor", "ceil")]
    found += [f"{sign}{number} * {bracketed(size, _SIGNED)}"]
    return [*found, f"{sign}max({size}, {number})", f"{sign}min({size}, {number})"]


def as_written(editing: Editing, path: Path, text: str) -> Any:
    """A modifier that is just its amount needs a sign, or to say that it sets."""
    keys = [one for one in path if isinstance(one, str)]
    if keys[-2:-1] != ["modify"] or text.startswith(("+", "-")) or text in ("true", "false"):
        return text
    is_a_flag = editing.trial.readings[path][-1].expr.type == t.FLAG
    return {"set": text} if is_a_flag else f"+{text}"


def _sort_of(kind: Type) -> str:
    sorts = {"flag": "condition", "combatant": "who", "item": "item", "position": "where"}
    return "number" if kind.is_number else sorts.get(kind.base, "which")
