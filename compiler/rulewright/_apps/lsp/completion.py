"""What may be typed at a place: keys from the schemas, and names from the checker itself."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from ..._base.diagnostics import Diagnostic, Report
from ..._check.bare_names import GLOBALS
from ..._check.check import check_stack, checker_for
from ..._check.functions import FUNCTIONS, TERRAIN_FUNCTIONS
from ..._load.declarations import KIND_OF_SECTION
from ..._load.nodes import Mapping, Scalar, Sequence, entries, listed
from ..._load.packs import File, Pack, read_file
from ..._load.stacking import stack_packs
from ..._model.rules import Rules
from ..._play.examples.checking import ExampleChecker
from .games import Game, file_at
from .grafting import walk_grafted
from .mending import PROBE, in_shape, mended_file, mended_packs
from .open_files import OpenFiles, schema_of
from .probing import finished, is_formula, is_prose, probed_text
from .shapes import Shape, Spot
from .symbols import ACTIONS, Symbols, members_of


@dataclass(frozen=True)
class Offer:
    text: str
    kind: Literal["key", "name", "function", "word"]
    description: str = ""
    # How many letters before the cursor's word it replaces too, as in `end of r`.
    reach: int = 0


def word_around(row: str, column: int) -> tuple[int, int]:
    words = (word.span() for word in re.finditer(r"\w+", row))
    return next((w for w in words if w[0] < column <= w[1] + 1), (column - 1, column - 1))


def offers_at(
    opened: OpenFiles, path: Path, line: int, column: int, game: Game, rules: Rules | None
) -> list[Offer]:
    """`rules` are the last that had no error; a scenario's names come from those."""
    lines, schema = opened.texts[path].split("\n"), schema_of(path)
    row, shape = lines[line - 1], Shape.of_file(schema)
    start, end = word_around(row, column)
    if (text := probed_text(lines, line - 1, row[:start], row[end:], shape)) is None:
        return []
    opened = OpenFiles(opened.texts | {path: text})
    packs = mended_packs(opened, game)
    # Read again, since mending takes out a key that does not belong, as the probe does not.
    own = file_at(path, packs)
    file = read_file(own.source, schema, Report()) if own else opened.file(path, Report())
    if file is None:
        return []
    completer = _Completer(file, schema, packs, rules)
    return list({offer.text: offer for offer in completer.offers()}.values())


def _swapped(node: Any, old: Any, new: Any) -> Any:
    if node is old:
        return new
    if isinstance(node, Mapping):
        return Mapping.at(node.span, ((key, _swapped(one, old, new)) for key, one in node.items()))
    if isinstance(node, Sequence):
        return Sequence.at(node.span, (_swapped(one, old, new) for one in node))
    return node


class _Completer:
    def __init__(self, file: File, schema: str, packs: list[Pack], rules: Rules | None) -> None:
        self._file, self._schema, self._packs, self._rules = file, schema, packs, rules
        self._top = Spot(file.top, Shape.of_file(schema))
        changes = listed(file.top.get("changes"))
        self._changed = [node for change in changes for _, node in entries(change)]
        # The change that is being typed may well spoil the rule that it is about.
        others = Sequence.at(file.top.span, (one for one in changes if PROBE not in str(one)))
        top = _swapped(file.top, file.top.get("changes"), others)
        self._stack = stack_packs(self._with(self._mended(self._top, top)), Report())

    def offers(self) -> Iterator[Offer]:
        for key, spot in walk_grafted(self._top, self._stack):
            if key is not None and PROBE in key:
                yield from self._for_a_key(key, spot.holder, self._whole(spot.holder))
            elif isinstance(spot.node, Scalar) and PROBE in spot.node:
                yield from self._for_a_value(spot, self._whole(spot))

    def _whole(self, spot: Spot) -> Spot:
        """The file, or the part of a rule that a change writes."""
        is_grafted = spot.path[:1] != ["changes"]
        around = (one for one in spot.outwards() if any(one.node is n for n in self._changed))
        return next(around, self._top) if is_grafted else self._top

    def _with(self, file: File) -> list[Pack]:
        return [
            replace(pack, files=[file if one.source is file.source else one for one in pack.files])
            for pack in self._packs
        ]

    def _for_a_key(self, key: Scalar, holder: Spot, whole: Spot) -> Iterator[Offer]:
        shape = holder.shape
        shapes = {verb: one.inner(verb) for verb, one in shape.verbs.items()}
        shapes |= {"if": shape.verbs["then"].inner("if")} if shapes else {}
        shapes |= {name: shape.inner(name) for name in shape.keys}
        offers = [Offer(name, "key", one.description) for name, one in shapes.items()]
        if shape.name == "verb_step":
            offers = self._for_a_step(holder, offers)
        if holder.key in ("expect", "set", "given") and holder.holder.shape.is_of_a_script:
            yield from self._along_a_path(key, holder)
        elif not shape.is_closed and not shape.verbs:
            names = self._known(self._mended(whole, in_shape(whole)))
            offers = [replace(name, kind="key") for name in names] + offers
        yield from (offer for offer in offers if offer.text not in holder.node)

    def _for_a_step(self, step: Spot, offers: list[Offer]) -> list[Offer]:
        """Its verb, until it has one; and then what goes with a procedure."""
        sections = self._stack.sections
        if any(key in sections[part] for part in ACTIONS for key in step.node):
            return [one for one in offers if one.text in step.shape.keys]
        verbs = [one for one in offers if one.text in ("if", *step.shape.verbs)]
        return verbs + [Offer(name, "key") for name in sections["procedures"]]

    def _along_a_path(self, key: Scalar, holder: Spot) -> Iterator[Offer]:
        """A script's paths are followed only when it runs, so the checker has no word on them."""
        tables = (spot.get("combatants") for spot in holder.outwards())
        sheets = dict(entries(next(filter(None, tables), None)))
        *before, _ = key[: key.index(PROBE)].split(".")
        if not before:
            yield from (Offer(name, "name") for name in (*sheets, "scene", "result"))
        elif before == ["result"]:
            symbols = Symbols(self._stack)
            action = symbols.declaration(holder.holder.get("do"), *ACTIONS)
            yield from (Offer(name, "name") for name in symbols.names_of(action))
        elif before[0] in sheets or before == ["scene"]:
            owner = "item" if before[1:] else "combatant" if before[0] in sheets else "scene"
            yield from (Offer(name, "name") for name in members_of(self._stack, owner))

    def _for_a_value(self, spot: Spot, whole: Spot) -> Iterator[Offer]:
        shape = spot.shape
        is_flag = shape.schema.get("type") == "boolean"
        if words := shape.schema.get(
            "enum", shape.schema.get("examples", ["true", "false"] * is_flag)
        ):
            yield from (Offer(word, "word", reach=spot.node.index(PROBE)) for word in words)
        elif (value := finished(spot)) is not None:
            mended = _swapped(in_shape(whole), spot.node, value)
            names = self._known(self._mended(whole, mended))
            yield from names
            if is_formula(spot) or is_prose(spot):
                yield from self._in_any_formula(value, is_prose(spot))

    def _in_any_formula(self, formula: str, is_prose: bool) -> Iterator[Offer]:
        """The names that a diagnostic leaves out of its list."""
        sections = self._stack.sections
        if (dotted := re.search(rf"(\w*)\.{PROBE}", formula)) is None:
            functions = (FUNCTIONS | TERRAIN_FUNCTIONS).items()
            yield from (Offer(name, "function", f"{name}({takes})") for name, takes in functions)
            if not is_prose:
                yield from (Offer(name, "word") for name in (*GLOBALS, *sections["tables"]))
                yield from (Offer(name, "word") for name in ("true", "false", "none"))
        elif resource := sections["resources"].get(dotted[1]):
            yield from [Offer("max", "name")] * ("max" in resource.body)
        elif condition := sections["conditions"].get(dotted[1]) or sections["traits"].get(
            dotted[1]
        ):
            yield from (Offer(name, "name") for name, _ in entries(condition.body.get("carries")))

    def _mended(self, whole: Spot, node: Any) -> File:
        top = _swapped(self._file.top, whole.node, node)
        return mended_file(File(self._file.source, top, {()}), self._schema)

    def _known(self, file: File) -> list[Offer]:
        """What the checker would have taken in place of the probe."""
        found = (one for one in self._complaints(file) if PROBE in one._name)
        if (complaint := next(found, None)) is None:
            return []
        reach = complaint._name.index(PROBE)
        return [Offer(name, "name", reach=reach) for name in complaint._known if PROBE not in name]

    def _complaints(self, file: File) -> Iterator[Diagnostic]:
        report = Report()
        is_in_rules = any(
            PROBE in str(file.top.get(key)) for key in (*KIND_OF_SECTION, "changes", "chapters")
        )
        packs = self._with(file)
        if packs and (is_in_rules or self._rules is None):
            with suppress(RecursionError):
                checker = checker_for(stack_packs(packs, report), None, report)
                self._rules = check_stack(checker) or self._rules
        yield from report.diagnostics
        if self._rules is not None and not file.faulty:
            ExampleChecker(self._rules).check_file(file, report := Report())
            yield from report.diagnostics
