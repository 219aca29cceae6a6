"""Parses a formula's text. The tree knows positions, but no names and no types."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from rulewright_runtime.tooling import DICE_TERM, MOST_DIGITS

from .._base.diagnostics import ContentError, diagnose
from .._base.source import Span
from .._load.nodes import Scalar
from .._load.pasted import SIGNS

DEEPEST_FORMULA = 40

KEYWORDS = frozenset({"and", "or", "not", "in", "if", "else", "for", "by", "without"})
COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">="})

_TOKEN = re.compile(
    # Dice that could be a name, as `d6` could, are a word until the checker finds no such name.
    rf"\s*(?:(?P<dice>(?![^\W\d]\w+\b(?!!(?!=)))(?:{DICE_TERM})(?!\w))"
    r"|(?P<number>[0-9]+(?:\.[0-9]+)?(?: ?%)?(?!\w))|(?P<word>\w+)|(?P<mark>[=!<>]=|\S))"
)
_DICE = re.compile(DICE_TERM)
_BAD_DICE = re.compile("[0-9]+[dDдДкК][0-9]*")
_KEPT_DICE = re.compile("[0-9]+[dDдДкК][0-9]+k[hl]?[0-9]*")
_OPERAND = re.compile(rf" *(\(|(?!({'|'.join(sorted(KEYWORDS))})\b)\w)")
# What a word processor makes of the signs, and what a designer would write by hand.
_SAME_AS = SIGNS | {"=": "=="}

Form = Literal[
    "number",
    "name",
    "dot",
    "index",
    "call",
    "list",
    "unary",
    "binary",
    "if",
    "each",
    "without",
    "dice",
    "tagged",
]
_ATOMS: dict[str, Form] = {"number": "number", "word": "name", "dice": "dice"}


class Syntax(NamedTuple):
    """`text` is the number, name or operator, and `mark` is its place; `span` covers the whole."""

    form: Form
    text: str
    parts: tuple[Syntax, ...]
    mark: Span
    span: Span
    depth: int = 1


class _Token(NamedTuple):
    kind: str
    text: str
    span: Span


def parse_formula(scalar: Scalar, start: int = 0, end: int | None = None) -> Syntax:
    """Raises ContentError at the first thing that it cannot read."""
    # Kept on the text, so that a file which has not changed is not parsed again.
    parsed: dict[tuple[int, int | None], Syntax] = vars(scalar).setdefault("_parsed", {})
    if (start, end) not in parsed:
        parsed[start, end] = _parse(scalar, start, len(scalar) if end is None else end)
    return parsed[start, end]


def _parse(scalar: Scalar, start: int, end: int) -> Syntax:
    tokens = []
    for found in _TOKEN.finditer(scalar, start, end):
        kind = found.lastgroup or ""
        text, span = found[kind], scalar.part(found.start(kind), len(found[kind]))
        kind = "dice" if _BAD_DICE.fullmatch(text) else kind
        if kind != "dice" and text.endswith("%") and _OPERAND.match(scalar, found.end(), end):
            raise ContentError([diagnose("syntax.remainder", span)])
        if kind == "word" and _KEPT_DICE.fullmatch(text):
            raise ContentError([diagnose("syntax.keep", span, found=text)])
        if kind == "word" and text[0].isdigit():
            raise ContentError([diagnose("syntax.number", span, found=text)])
        if kind == "number" and len(text) > MOST_DIGITS:
            raise ContentError([diagnose("limit-digits", span, limit=MOST_DIGITS)])
        tokens.append(_Token("mark" if text in KEYWORDS else kind, _SAME_AS.get(text, text), span))
    tokens.append(_Token("end", "", scalar.part(end, 1)))
    return _Parser(tokens).parse()


def _node(form: Form, token: _Token, *parts: Syntax, end: Span | None = None) -> Syntax:
    if not parts and end is None:
        return Syntax(form, token.text, (), token.span, token.span)
    spans = [token.span, *(part.span for part in parts), end or token.span]
    first = min(spans, key=lambda span: (span.line, span.column))
    last = max(spans, key=lambda span: (span.line, span.column + span.length))
    depth = 1 + max((part.depth for part in parts), default=0)
    if depth > DEEPEST_FORMULA:
        raise ContentError([diagnose("limit-formula", token.span, limit=DEEPEST_FORMULA)])
    return Syntax(form, token.text, parts, token.span, first.through(last), depth)


def _added(total: Syntax, terms: list[tuple[_Token | None, Syntax]]) -> Syntax:
    for sign, term in terms:
        assert sign is not None
        total = _node("binary", sign, total, term)
    return total


class _Parser:
    def __init__(self, tokens: list[_Token]) -> None:
        self._tokens, self._at, self._depth = tokens, 0, 0

    def parse(self) -> Syntax:
        whole = self._each()
        if self._next.kind != "end":
            raise self._unexpected()
        return whole

    @property
    def _next(self) -> _Token:
        return self._tokens[self._at]

    def _take(self, *marks: str) -> _Token | None:
        token = self._tokens[self._at]
        if token.text not in marks or token.kind != "mark":
            return None
        self._at += 1
        return token

    def _need(self, mark: str) -> _Token:
        if (token := self._take(mark)) is None:
            raise ContentError([diagnose("syntax.missing", self._next.span, wanted=mark)])
        return token

    def _word(self) -> _Token:
        if self._next.kind != "word":
            raise self._unexpected()
        self._at += 1
        return self._tokens[self._at - 1]

    def _unexpected(self) -> ContentError:
        around = self._tokens[max(self._at - 1, 0) : self._at + 2]
        if self._next.text == "," and [one.kind for one in around] == ["number", "mark", "number"]:
            return ContentError([diagnose("syntax.decimal", self._next.span)])
        key = "syntax.unfinished" if self._next.kind == "end" else "syntax.unexpected"
        return ContentError([diagnose(key, self._next.span, found=self._next.text)])

    def _nested(self, parse: Callable[[], Syntax]) -> Syntax:
        self._depth += 1
        if self._depth > DEEPEST_FORMULA // 2:
            raise ContentError([diagnose("limit-formula", self._next.span, limit=DEEPEST_FORMULA)])
        inner = parse()
        self._depth -= 1
        return inner

    def _each(self) -> Syntax:
        element = self._conditional()
        if not self._take("for"):
            return element
        variable = self._word()
        self._need("in")
        source = self._or()
        blank = _node("name", _Token("word", "", variable.span))
        test = self._or() if self._take("if") else blank
        order = self._or() if self._take("by") else blank
        return _node("each", variable, element, source, test, order)

    def _conditional(self) -> Syntax:
        then = self._or()
        if (token := self._take("if")) is None:
            return then
        test = self._or()
        self._need("else")
        return _node("if", token, test, then, self._nested(self._conditional))

    def _chain(self, operand: Callable[[], Syntax], *marks: str) -> Syntax:
        left = operand()
        while token := self._take(*marks):
            left = _node("binary", token, left, operand())
        return left

    def _or(self) -> Syntax:
        return self._chain(lambda: self._chain(self._not, "and"), "or")

    def _not(self) -> Syntax:
        token = self._take("not")
        return (
            self._comparison() if token is None else _node("unary", token, self._nested(self._not))
        )

    def _comparison(self) -> Syntax:
        left = self._sum()
        token = self._take(*COMPARISONS, "in", "not")
        if token is None:
            return left
        if token.text == "not":
            token = _Token("mark", "not in", token.span.through(self._need("in").span))
        compared = _node("binary", token, left, self._sum())
        if self._next.text in COMPARISONS:
            raise ContentError([diagnose("syntax.chained", self._next.span)])
        return compared

    def _sum(self) -> Syntax:
        """In `blade + 2d10+6 piercing`, the tag is for the last dice and what follows them."""
        terms: list[tuple[_Token | None, Syntax]] = []
        sign, last_dice = None, None
        while True:
            start = self._at
            terms.append((sign, self._rate()))
            if any(
                x.text == "dice" or _DICE.fullmatch(x.text) for x in self._tokens[start : self._at]
            ):
                last_dice = len(terms) - 1
            if last_dice is not None and self._next.kind == "word":
                (joint, first), *rest = terms[last_dice:]
                if joint is not None and joint.text == "-":
                    joint, first = joint._replace(text="+"), _node("unary", joint, first)
                tagged = _node("tagged", self._word(), _added(first, rest))
                terms[last_dice:], last_dice = [(joint, tagged)], None
            if (sign := self._take("+", "-")) is None:
                return _added(terms[0][1], terms[1:])

    def _rate(self) -> Syntax:
        """`1 per 2 bulk`. `per` is no keyword, since no name could stand in its place."""
        amount = self._chain(self._signed, "*", "/")
        if (self._next.kind, self._next.text) != ("word", "per"):
            return amount
        span = self._word().span
        # In `1 per step (a - b)`, the brackets are what is counted, and no call.
        following = self._tokens[min(self._at + 1, len(self._tokens) - 1)]
        is_bare = self._next.kind == "number" or (
            following.text == "("
            and following.span.column > self._next.span.column + len(self._next.text)
        )
        counted = self._atom() if is_bare else self._postfix()
        if self._next.kind == "word" or self._next.text == "(":
            share = _node("binary", _Token("mark", "/", span), self._postfix(), counted)
            floor = _Token("word", "floor", span)
            counted = _node("call", floor, _node("name", floor), share)
        return _node("binary", _Token("mark", "*", span), amount, counted)

    def _signed(self) -> Syntax:
        token = self._take("-", "+")
        return (
            self._postfix() if token is None else _node("unary", token, self._nested(self._signed))
        )

    def _postfix(self) -> Syntax:
        inner = self._atom()
        while token := self._take(".", "[", "(", "without"):
            if token.text == ".":
                inner = _node("dot", self._word(), inner)
            elif token.text == "without":
                inner = _node("without", self._word(), inner)
            elif token.text == "[":
                keys = [self._nested(self._each)]
                keys += [self._nested(self._each)] if self._take(",") else []
                inner = _node("index", token, inner, *keys, end=self._need("]").span)
            else:
                arguments, end = self._listed(")")
                inner = _node("call", token, inner, *arguments, end=end)
        return inner

    def _listed(self, closing: str) -> tuple[list[Syntax], Span]:
        found: list[Syntax] = []
        while (end := self._take(closing)) is None:
            if found and not self._take(","):
                self._need(closing)
            found.append(self._nested(self._each))
        return found, end.span

    def _atom(self) -> Syntax:
        token = self._next
        if token.kind in _ATOMS:
            self._at += 1
            return _node(_ATOMS[token.kind], token)
        if self._take("("):
            inner = self._nested(self._each)
            self._need(")")
            return inner
        if self._take("["):
            found, end = self._listed("]")
            is_each = len(found) == 1 and found[0].form == "each"
            return found[0] if is_each else _node("list", token, *found, end=end)
        raise self._unexpected()
