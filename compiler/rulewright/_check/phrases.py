"""How the use of a rule reads inside another: words with blanks, forms and optional parts."""

from __future__ import annotations

import re
from typing import Any

from .._base.grammar import FORMS, TRAITS
from .._load.nodes import Scalar
from .._model.expressions import Blank, Expr, OptionalPart, Phrase
from .._model.walking import names_read
from .context import Checker, Scope
from .formulas import infer
from .labels import in_language
from .texts import stands, warn_of_typed_params

_MARK = re.compile(r"\{\{|\}\}|\{([^{}:]*)(?::([^{}]*))?\}|[{}\[\]]")


def phrase_of(checker: Checker, scope: Scope, key: str = "phrase") -> Phrase:
    """Every language is checked, and one is kept."""
    rule = scope.rule
    if not stands(checker, rule, rule.body, key):
        return ()
    kept = in_language(checker, rule.body[key], rule)
    own: Phrase = ()
    for language, text in checker.stack.glossary.versions(rule.body[key], rule.path).items():
        checked = _phrase(checker, text, scope, language)
        own = checked if text is kept else own
        warn_of_typed_params(checker, text, rule)
    return own


def _phrase(checker: Checker, text: Scalar, scope: Scope, language: str) -> Phrase:
    """Only a call can leave an input out, so in any other phrase square brackets are just words."""
    has_options = scope.rule.section in ("procedures", "maneuvers")
    whole: list[Any] = []
    parts, done, opened = whole, 0, text.span
    for found in _MARK.finditer(text):
        parts.append(text[done : found.start()])
        done, mark, span = found.end(), found[0], text.part(found.start(), len(found[0]))
        if found[1] is not None:
            parts.append(_blank(checker, text, scope, found, language))
        elif mark in ("{{", "}}") or (mark in "[]" and not has_options):
            parts.append(mark[0])
        elif mark == "[" and parts is whole:
            parts, opened = [], span
        elif mark == "]" and parts is not whole:
            if not names_read(parts, "own"):
                checker.error("syntax.optional-part", opened)
            whole.append(OptionalPart(tuple(one for one in parts if one != "")))
            parts = whole
        else:
            checker.error("syntax.brace" if mark in "{}" else "syntax.optional-part", span)
    if parts is not whole:
        checker.error("syntax.optional-part", opened)
    return tuple(one for one in (*whole, text[done:].rstrip()) if one != "")


def _blank(
    checker: Checker, text: Scalar, scope: Scope, found: re.Match[str], language: str
) -> Expr | Blank:
    filling = infer(checker, text, scope, None, *found.span(1))
    if (form := found[2]) is None:
        return filling
    span = text.part(found.start(2), len(form) or 1)
    if "|" not in form and (form := form.strip()) not in FORMS[language][1:]:
        checker.error("unknown-name.form", span, name=form, known=FORMS[language][1:])
    for traits in re.findall(r"(?:^|\|) *([\w+]+)=", form):
        for trait in sorted({*traits.split("+")} - {*TRAITS}):
            checker.error("unknown-name.trait", span, name=trait, known=TRAITS)
    return Blank(filling, form)
