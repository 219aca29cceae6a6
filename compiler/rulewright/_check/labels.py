"""Ids, and the names that readers see."""

from __future__ import annotations

import re
import unicodedata
from typing import Any

from .._base.data import LANGUAGES
from .._load.declarations import Declaration, label_of
from .._load.nodes import Scalar, entries
from .context import Checker
from .syntax import KEYWORDS

LONGEST_ID = 64
_LITERALS = frozenset({"true", "false", "none"})
# Roles that formulas rely on, so that no name of a rule's own may hide them.
ROLES = frozenset({"actor", "trigger", "bearer", "self", "scene", "options", "origin", "narrator"})


def check_id(checker: Checker, name: Scalar, hides_roles: bool = False) -> None:
    is_word = re.fullmatch(r"[^\W\d_](\w*[^\W_])?", name) and name.isidentifier()
    if not is_word or len(name) > LONGEST_ID or unicodedata.normalize("NFKC", name) != name:
        checker.error("bad-id.spelling", name.span, name=name, limit=LONGEST_ID)
    elif name in KEYWORDS or name in _LITERALS or (hides_roles and name in ROLES):
        checker.error("bad-id.reserved", name.span, name=name)


def is_text(node: Any) -> bool:
    """Where no schema has said that it must be."""
    by_language = (key in LANGUAGES and isinstance(one, Scalar) for key, one in entries(node))
    return isinstance(node, Scalar) or (isinstance(node, dict) and bool(node) and all(by_language))


def in_language(checker: Checker, node: Any, rule: Declaration) -> Scalar:
    """The text in the language being built, else in its pack's."""
    glossary = checker.stack.glossary
    return glossary.pick(glossary.versions(node, rule.path), checker.language, rule.path)


def label_for(checker: Checker, name: str, rule: Declaration, made: str = "") -> str:
    """The label of something that has no `name`: its id, or the translation of that."""
    glossary, span = checker.stack.glossary, getattr(name, "span", rule.id.span)
    versions = glossary.labels(Scalar.at(made or label_of(name), span), rule.path)
    label = " ".join(glossary.pick(versions, checker.language, rule.path).split())
    # The language gives these ids a meaning, so they are English in a pack of any language.
    is_known = name in ("target", "maneuver_type") and label == label_of(name)
    return checker.words(f"role.{name}") if is_known else label


def label_in(checker: Checker, body: Any, name: str, rule: Declaration, key: str = "name") -> str:
    """The `name` that a mapping gives, or else one made from the id."""
    if isinstance(body, dict) and key in body:
        return " ".join(in_language(checker, body[key], rule).split())
    return name and label_for(checker, name, rule)


def label_of_rule(checker: Checker, rule: Declaration) -> str:
    if rule.key not in checker.rule_labels:
        glossary = checker.stack.glossary
        # A name that is given only in other languages leaves these two to the id.
        is_named = rule.is_sound and "name" in rule.body
        if is_named and isinstance(rule.body["name"], dict):
            given = glossary.versions(rule.body["name"], rule.path)
            is_named = checker.language in given or glossary.language_of(rule.id) in given
        checker.rule_labels[rule.key] = (
            label_in(checker, rule.body, rule.id, rule)
            if is_named
            else label_for(checker, rule.id, rule, rule.default_name)
        )
    return checker.rule_labels[rule.key]


def notations_in(checker: Checker, rule: Declaration) -> tuple[str, ...]:
    """That of the language being built, and then the others."""
    if not (own := notation_in(checker, rule.body, rule)):
        return ()
    others = checker.stack.glossary.versions(rule.body["notation"], rule.path).values()
    return tuple(dict.fromkeys((own, *sorted(map(str, others)))))


def notation_in(checker: Checker, body: Any, rule: Declaration) -> str:
    if not isinstance(body, dict) or "notation" not in body:
        return ""
    for notation in checker.stack.glossary.versions(body["notation"], rule.path).values():
        if notation.count("{n}") != 1:
            checker.error("notation", notation.span)
    if isinstance(written := body["notation"], str) and not any(
        map(str.isalpha, written.replace("{n}", ""))
    ):
        return str(written)
    return str(in_language(checker, written, rule))
