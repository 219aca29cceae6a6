"""A change whose step or row has moved, as it would be written for the new place."""

from __future__ import annotations

from collections.abc import Callable
from collections.abc import Mapping as AnyMapping

from rulewright_runtime.tooling import fold

from .nodes import Mapping, Scalar

# A section and an id.
_OF_A_RULE = 2


def is_spelt_alike(path: str, other: str) -> bool:
    return list(map(fold, path.split("."))) == list(map(fold, other.split(".")))


def relocated(
    change: Mapping,
    moved: AnyMapping[Scalar, Scalar],
    is_the_same: Callable[[str, str], bool] = is_spelt_alike,
) -> tuple[Scalar, Mapping] | None:
    """The former path that it goes through, the longest if there are several, and the change."""
    verb = "change" if "change" in change else "remove"
    side = next((one for one in ("before", "after") if one in change), None)
    parts = [*change[verb].split("."), *([change[side]] if side else ())]
    for size in range(len(parts), _OF_A_RULE, -1):
        for old in (one for one in moved if is_the_same(".".join(parts[:size]), one)):
            whole = [*moved[old].split("."), *parts[size:]]
            texts = {side: whole.pop()} if side else {}
            texts[verb] = ".".join(whole)
            new = {key: Scalar.at(text, change[key].span) for key, text in texts.items()}
            return old, Mapping.at(change.span, {**change, **new})
    return None
