"""Keeps sheets that name each other in step, when a combatant is renamed or leaves."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from rulewright_runtime.tooling import TRAITS, Form, Kind, Trait

Data = dict[str, Any]
# The keys to a part of a scenario, and what it becomes. None takes it away.
Patch = tuple[list[str], Any]
# Each former name, with the new one, or None for someone who leaves.
Names = Mapping[str, str | None]

_COMBATANT = Kind("combatant")


def _parts(data: object) -> Data:
    return data if isinstance(data, dict) else {}


def _renamed(kind: Kind, value: Any, names: Names) -> Any:
    if isinstance(value, list):
        return [new for one in value if (new := _renamed(kind, one, names)) is not None]
    if not isinstance(value, str) or kind.base not in ("combatant", "item"):
        return value
    name, dot, item = value.partition(".")
    if name not in names or (kind.base == "item" and not dot):
        return value
    return names[name] and f"{names[name]}{dot}{item}"


def _giving(trait: Trait, giving: Any, names: Names) -> Any:
    """A condition ends when someone whom it depends on leaves."""
    if isinstance(giving, list):
        return [new for one in giving if (new := _giving(trait, one, names))] or None
    if not isinstance(giving, dict):
        return giving
    new = dict(giving)
    for key in giving.keys() & trait.carries.keys():
        new[key] = _renamed(trait.carries[key], giving[key], names)
        if new[key] is None and not trait.carries[key].optional:
            return None
    if ends := _parts(giving.get("until")):
        new["until"] = {moment: _renamed(_COMBATANT, who, names) for moment, who in ends.items()}
        if any(who and not new["until"][moment] for moment, who in ends.items()):
            return None
    return new


def _in_sheet(form: Form, path: list[str], sheet: object, names: Names) -> Iterator[Patch]:
    for key, value in _parts(sheet).items():
        new = value
        if key == "items":
            for name, item in _parts(value).items():
                yield from _in_sheet(form, [*path, key, name], item, names)
        elif key == TRAITS:
            for name in _parts(value).keys() & form.traits.keys():
                if (giving := _giving(form.traits[name], value[name], names)) != value[name]:
                    yield [*path, key, name], giving
        elif key in form.fields:
            new = _renamed(form.fields[key].kind, value, names)
        elif key in form.conditions:
            new = _giving(form.conditions[key], value, names)
        if new != value:
            yield [*path, key], new


def patches_for(form: Form, scenario: Data, names: Names) -> Iterator[Patch]:
    """For the references alone. The sheets are under whichever names they have now."""
    for part in ("combatants", "ground"):
        for name, sheet in _parts(scenario.get(part)).items():
            yield from _in_sheet(form, [part, name], sheet, names)
    yield from _in_sheet(form, ["scene"], scenario.get("scene"), names)
    if (allowed := _renamed(_COMBATANT, scenario.get("allow"), names)) != scenario.get("allow"):
        yield ["allow"], allowed or None


def with_names(form: Form, scenario: Data, names: Names) -> Data:
    """A copy, with the combatants renamed or gone, and every reference to them."""
    sheets = {names.get(name, name): one for name, one in scenario["combatants"].items()}
    sheets.pop(None, None)
    copy: Data = deepcopy(scenario | {"combatants": sheets})
    for (*way, last), value in list(patches_for(form, copy, names)):
        holder = copy
        for key in way:
            holder = holder[key]
        if value is None:
            del holder[last]
        else:
            holder[last] = value
    return copy
