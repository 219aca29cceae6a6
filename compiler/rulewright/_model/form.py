"""The checked rules as the runtime's description of what sheets may hold."""

from __future__ import annotations

from dataclasses import replace

from rulewright_runtime.tooling import Field, Form, Kind, Trait
from rulewright_runtime.tooling import pieces as clock

from .index import Index
from .rules import Effect, Rules, Stat
from .types import Type

_CLOCK_MOMENTS = (
    clock.START_OF_TURN,
    clock.END_OF_TURN,
    clock.END_OF_NEXT_TURN,
    clock.START_OF_ROUND,
    clock.END_OF_ROUND,
    clock.END_OF_FIGHT,
)


def kind_of(kind: Type) -> Kind:
    inner = kind.entry or kind
    return Kind(inner.base, inner.name, kind.optional, kind.base == "list")


def field_of(stat: Stat) -> Field:
    marks = tuple(name for _, name in stat.head.only_with)
    field = Field(stat.head.name, stat.owner, kind_of(stat.type), stat.least, stat.most, stat.quiet)
    return replace(
        field, notations=stat.notations, only_with=marks, is_of_own_items=stat.is_of_own_items
    )


def _label(rules: Rules, stat: Stat, member: str) -> str:
    return f"{stat.head.name} ({rules.choices[stat.by][member]})" if member else stat.head.name


def _trait(effect: Effect) -> Trait:
    carries = {one.name: kind_of(one.type) for one in effect.carries}
    return Trait(
        effect.head.name,
        bool(effect.level),
        effect.stacks,
        effect.quiet,
        carries,
        effect.level_is_dice,
        effect.includes,
        effect.head.kind == "trait" and not effect.head.is_automated,
    )


def form_of(rules: Rules, index: Index) -> Form:
    return Form(
        fields={
            field: replace(field_of(stat), label=_label(rules, stat, member))
            for name, stat in rules.stats.items()
            for field, member in rules.fields_of(name).items()
        },
        conditions={e.head.id: _trait(e) for e in rules.effects if e.head.kind == "condition"},
        qualities={e.head.id: _trait(e) for e in rules.effects if e.head.kind == "quality"},
        choices={name: rules.choices[name] for name in sorted(rules.choices)},
        tactics=tuple(tactics.head.id for tactics in rules.tactics),
        moments=tuple(sorted({*_CLOCK_MOMENTS, *index.expiring} - {clock.ROUNDS})),
        items={b.head.id: b.sheet for b in rules.blocks if b.head.kind == "item"},
        creatures={b.head.id: b.sheet for b in rules.blocks if b.head.kind == "creature"},
        other_names=rules.other_names,
        tags=rules.tags,
        traits={e.head.id: _trait(e) for e in rules.effects if e.head.kind == "trait"},
        terrain=rules.terrain,
        indexed={name: stat.by for name, stat in rules.stats.items() if stat.by},
        item_labels={
            name: label
            for name, label in sorted(_item_labels(rules).items())
            if label != name.replace("_", " ")
        },
    )


def _item_labels(rules: Rules) -> dict[str, str]:
    carried = (name for block in rules.blocks for name in block.sheet.get("items") or ())
    named = {block.head.id: block.head.name for block in rules.blocks if block.head.kind == "item"}
    own = {name: label for block in rules.blocks for name, label in block.item_names.items()}
    return own | named | {str(name): rules.label(name) for name in carried if name not in own}
