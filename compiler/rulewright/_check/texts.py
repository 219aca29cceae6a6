"""Text with formulas in braces, and the head that every rule has."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from .._load.declarations import BLOCKS, SECTION_OF_KIND, Declaration
from .._load.edits import spelt
from .._load.nodes import Scalar, entries, is_true, listed
from .._model.expressions import Expr, Name, Template
from .._model.folding import fold
from .._model.rules import Head, RuleKey, Ruling
from .context import Checker, Scope
from .formulas import infer
from .labels import check_id, in_language, label_of_rule
from .params import params_of, scope_of

_NUMBER = re.compile(
    r"(?<![\w.,/])([0-9]{1,18}(?:[.,][0-9]{1,9}|/[1-9][0-9]{0,9})?)(?![0-9])( ?%)?"
)
# What follows the count in dice notation: 1d12, 2к6, 1d{sides}.
_SIDES = re.compile(r"[dкд][0-9%{]", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


def template(
    checker: Checker, node: Any, scope: Scope, is_prose: bool = False, may_quote: bool = False
) -> Template:
    """Every language is checked, and one is kept. Prose prints with no fight to read from."""
    kept, own = in_language(checker, node, scope.rule), None
    for text in checker.stack.glossary.versions(node, scope.rule.path).values():
        checked = _template(checker, text, scope, is_prose)
        own = checked if text is kept else own
        if not may_quote:
            warn_of_typed_params(checker, text, scope.rule)
    assert own is not None
    return own


def warn_of_typed_params(checker: Checker, text: Scalar, rule: Declaration) -> None:
    params = params_of(checker, rule).values()
    outside_braces = _PLACEHOLDER.sub(lambda found: " " * len(found[0]), text) if params else ""
    for number in _NUMBER.finditer(outside_braces):
        if _SIDES.match(text, number.end()):
            continue
        value = Fraction(number[1].replace(",", ".")) / (100 if number[2] else 1)
        for param in params:
            is_same = param.type.is_number and param.value in (value, -value)
            # A base's prose is not wrong because a homebrew happens to pick its number.
            if is_same and param.span.source.pack == text.span.source.pack:
                span = text.part(number.start(), len(number[0]))
                checker.report.warning("typed-param", span, number=number[0], name=param.name)
                break


def _template(checker: Checker, text: Scalar, scope: Scope, is_prose: bool) -> Template:
    parts: list[str | Expr] = []
    done = 0
    for found in _PLACEHOLDER.finditer(text):
        parts.append(text[done : found.start()])
        done, span = found.end(), text.part(found.start(), len(found[0]))
        if found[0] in ("{{", "}}"):
            parts.append(found[0][0])
        elif found[1] is None:
            checker.error("syntax.brace", span)
        else:
            parts.append(quoted(checker, text, scope, found.span(1), is_prose))
    return tuple(part for part in (*parts, text[done:].rstrip()) if part != "")


def quoted(
    checker: Checker, text: Scalar, scope: Scope, within: tuple[int, int], is_prose: bool = True
) -> Expr:
    """The formula between two braces."""
    expr, (start, end) = infer(checker, text, scope, None, *within), within
    is_a_figure = isinstance(expr, Name) and expr.storage in ("level", "carried")
    if is_prose and not (expr.type.is_invalid or is_a_figure) and fold(expr) is None:
        checker.error("type.prose", text.part(start - 1, end - start + 2))
    return expr


def prose(checker: Checker, body: Any, key: str, scope: Scope) -> Template:
    return template(checker, body[key], scope, is_prose=True) if key in body else ()


def stands(checker: Checker, rule: Declaration, body: Any, key: str) -> bool:
    """Whether the words are there, and their seal is whole."""
    if not isinstance(body, dict) or key not in body:
        return False
    if checker.stack.lapses.has(rule, body, key):
        # Their translations are still theirs.
        checker.stack.glossary.versions(body[key], rule.path)
        return False
    return True


def wording(checker: Checker, body: Any, scope: Scope) -> Template | None:
    """An author's own sentence. Its formulas print as the reference would print them."""
    is_there = stands(checker, scope.rule, body, "wording")
    return template(checker, body["wording"], scope) if is_there else None


def head_of(checker: Checker, rule: Declaration, figures: Mapping[str, Expr] | None = None) -> Head:
    """Its words may name the `figures` that each of its bearers gives it."""
    scope, stat_line = scope_of(checker, rule).plus(figures or {}), rule.body.get("stat_line")
    rulings = (_ruling(checker, *entry, scope) for entry in entries(rule.body.get("rulings")))
    is_hidden = is_true(rule.body.get("hidden")) and stands(checker, rule, rule.body, "hidden")
    return Head(
        rule.kind,
        str(rule.id),
        label_of_rule(checker, rule),
        prose(checker, rule.body, "text", scope),
        () if rule.host else tuple(params_of(checker, rule).values()),
        tuple(filter(None, rulings)),
        rule.id.span,
        rule.parent,
        wording=None if rule.section in BLOCKS else wording(checker, rule.body, scope),
        stat_line=tuple(
            (str(key), template(checker, text, scope))
            for key, text in entries(stat_line)
            if stands(checker, rule, stat_line, key)
        ),
        is_hidden=rule.host is not None or (rule.section not in BLOCKS and is_hidden),
        host=(rule.host.kind, str(rule.host.id)) if rule.host else None,
        only_with=() if rule.section in BLOCKS else _marks(checker, rule),
    )


def _marks(checker: Checker, rule: Declaration) -> tuple[RuleKey, ...]:
    if not (written := listed(rule.body.get("only_with"))):
        return ()
    if rule.body.get("of") == "scene":
        checker.error("misplaced.only-with", rule.body.key("only_with").span)
        return ()
    kind = "quality" if rule.body.get("of") == "item" else "trait"
    known = checker.sections[SECTION_OF_KIND[kind]]
    names = (checker.look_up(f"unknown-name.{kind}", one, known) for one in written)
    return tuple((kind, str(name)) for name in names if name in known)


def _ruling(checker: Checker, name: Scalar, body: Any, scope: Scope) -> Ruling | None:
    check_id(checker, name)
    body = body if isinstance(body, dict) else {"text": body}
    if not stands(checker, scope.rule, body, "text"):
        return None
    known = checker.sections["options"]
    options = [
        checker.look_up("unknown-name.option", one, known) for one in listed(body.get("option"))
    ]
    # A ruling may quote the figures of the game's source, whatever the params now are.
    text = template(checker, body["text"], scope, is_prose=True, may_quote=True)
    edits = [one for one in checker.stack.edits if one.path == ("default",)] if options else []
    set_here = {
        one.rule
        for one in edits
        if one.pack != body["text"].span.source.pack and spelt(one.new) != spelt(one.old)
    }
    departs = is_true(body.get("departs"))
    overruled_by = tuple(str(one) for one in options if ("options", one) in set_here)
    return Ruling(str(name), text, tuple(map(str, options)), overruled_by, departs)
