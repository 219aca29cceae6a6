"""Looks through checked rules without knowing every kind of node."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from rulewright_runtime.tooling import DiceCode

from .._base.source import Span
from .expressions import Binary, Expr, Name
from .rules import Head
from .shorthand import meaning_of
from .steps import Named, Shorthand, Step
from .types import Type

T = TypeVar("T")
_LEAVES = (str, int, Span, Type, Named, Head, DiceCode, type(None))


@cache
def _role_of(kind: type) -> str:
    if issubclass(kind, _LEAVES):
        return ""
    if issubclass(kind, tuple | list | dict):
        return "dict" if issubclass(kind, dict) else "list"
    return "node" if is_dataclass(kind) else ""


def walk(node: object) -> list[Any]:
    """Every node at or under this one, parents first. Under a shorthand is what it stands for."""
    if isinstance(node, list) and node and all(hasattr(one, "head") for one in node):
        return [found for rule in node for found in walk(rule)]
    if not isinstance(head := getattr(node, "head", None), Head):
        return _walked(node)
    # Many checks look through every rule. A head is a leaf, so it can keep its rule's nodes.
    if vars(head).get("_nodes", [None])[0] is not node:
        vars(head)["_nodes"] = _walked(node)
    return list(vars(head)["_nodes"])


def _walked(node: object) -> list[Any]:
    found: list[Any] = []
    waiting: list[Any] = [node]
    while waiting:
        current = waiting.pop()
        role = _role_of(current.__class__)
        if role == "node":
            found.append(current)
            if current.__class__ is Step and isinstance(current.verb, Shorthand):
                found.append(current.verb)
                waiting += [meaning_of(current, current.verb), current.wording, current.test]
            else:
                waiting += reversed(current.__dict__.values())
        elif role:
            waiting += reversed(current if role == "list" else current.values())
    return found


def rewritten(node: T, rewrite: Callable[[Any], Any]) -> T:
    """A copy in which `rewrite` has had its way with every node, children first."""
    kind: type = node.__class__
    if (role := _role_of(kind)) == "node":
        parts = {key: rewritten(one, rewrite) for key, one in vars(node).items()}
        return rewrite(replace(node, **parts))  # type: ignore[type-var,no-any-return]
    if isinstance(node, tuple) and role:
        return tuple(rewritten(one, rewrite) for one in node)  # type: ignore[return-value]
    return node


def find(wanted: type[T], node: object) -> list[T]:
    return [found for found in walk(node) if isinstance(found, wanted)]


def names_read(node: object, storage: str) -> set[str]:
    return {name.name for name in find(Name, node) if name.storage == storage}


def conjuncts(test: Expr | None) -> list[Expr]:
    """The parts of `a and b and c`."""
    if isinstance(test, Binary) and test.operator == "and":
        return conjuncts(test.left) + conjuncts(test.right)
    return [] if test is None else [test]
