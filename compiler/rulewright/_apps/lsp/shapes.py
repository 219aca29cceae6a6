"""Walks a file beside its schema, so that each node is known by what it is for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from ..._load.nodes import Mapping, Scalar, entries, listed
from ..._load.schema import schema_file


@dataclass(frozen=True, eq=False)
class Shape:
    """`name` is that of its definition, such as `formula`; a scenario's start with `script_`."""

    schema: Any
    file: str
    name: str = ""
    description: str = ""

    @staticmethod
    @cache
    def of_file(kind: str) -> Shape:
        return Shape(schema_file(file := f"{kind}.schema.json"), file)

    def _part(self, schema: Any) -> Shape:
        schema = schema or {}
        if "$ref" not in schema:
            return Shape(schema, self.file, "", schema.get("description", ""))
        file, _, name = schema["$ref"].partition("#/$defs/")
        file = file or self.file
        target = schema_file(file)["$defs"][name]
        name = f"script_{name}" if file.startswith("scenario") else name
        return Shape(target, file, name, schema.get("description", target.get("description", "")))

    @property
    def keys(self) -> list[str]:
        return list(self.schema.get("properties", ()))

    @property
    def is_of_a_script(self) -> bool:
        return self.name.startswith("script_")

    @property
    def is_closed(self) -> bool:
        return self.schema.get("additionalProperties") is False

    @cached_property
    def verbs(self) -> dict[str, Shape]:
        cases = self.schema.get("allOf", ())
        return {case["if"]["required"][0]: self._part(case["then"]) for case in cases}

    def allows(self, kind: str) -> bool:
        return "type" not in self.schema or kind in listed(self.schema["type"])

    def inner(self, key: str | None) -> Shape:
        """That of a key, or with None of an entry."""
        return self._entry if key is None else self._named.get(key) or self._unnamed

    @cached_property
    def _entry(self) -> Shape:
        return self if self.name == "formula" else self._part(self.schema.get("items"))

    @cached_property
    def _named(self) -> dict[str, Shape]:
        return {key: self._part(one) for key, one in self.schema.get("properties", {}).items()}

    @cached_property
    def _unnamed(self) -> Shape:
        return self._part(self.schema.get("additionalProperties"))

    def fitted(self, node: object) -> Shape:
        """A step's is that of its verb."""
        own = next((self.verbs[key] for key, _ in entries(node) if key in self.verbs), None)
        is_a_call = self.name == "step" and own is None and isinstance(node, Mapping)
        return own or (self._of_a_call if is_a_call else self)

    @cached_property
    def _of_a_call(self) -> Shape:
        """It keeps the language's own verbs, since the step may yet be given one of those."""
        call = self._part(self.schema["anyOf"][-1])
        return replace(call, schema=call.schema | {"allOf": self.schema["allOf"]})


@dataclass(frozen=True, eq=False)
class Spot:
    """A node, and the way to it. An entry of a list has no `key`."""

    node: Any
    shape: Shape
    key: Scalar | None = None
    parent: Spot | None = None

    def inner(self, key: Scalar | None, node: Any) -> Spot:
        return Spot(node, self.shape.inner(key).fitted(node), key, self)

    def outwards(self) -> Iterator[Spot]:
        spot: Spot | None = self
        while spot is not None:
            yield spot
            spot = spot.parent

    @property
    def path(self) -> list[str]:
        return [str(spot.key) for spot in self.outwards() if spot.key is not None][::-1]

    @property
    def field(self) -> Spot:
        """Itself, or for an entry, its list."""
        return self if self.key is not None or self.parent is None else self.parent.field

    @property
    def holder(self) -> Spot:
        """The mapping that has its key, or its list's."""
        return self.field.parent or self

    def get(self, key: str) -> Any:
        return self.node.get(key) if isinstance(self.node, Mapping) else None

    def children(self) -> list[Spot]:
        if isinstance(self.node, list):
            return [self.inner(None, entry) for entry in self.node]
        return [self.inner(key, node) for key, node in entries(self.node)]

    def walk(self) -> Iterator[Spot]:
        yield self
        for child in self.children():
            yield from child.walk()
