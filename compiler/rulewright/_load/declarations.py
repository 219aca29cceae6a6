"""Rules as they were written, before they are checked."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass

from .._base.diagnostics import Report
from .nodes import Mapping, Scalar, entries
from .packs import MANIFESTS, File
from .schema import validate

KIND_OF_SECTION = {
    "choices": "choice",
    "stats": "stat",
    "options": "option",
    "resources": "resource",
    "values": "value",
    "tables": "table",
    "qualities": "quality",
    "conditions": "condition",
    "traits": "trait",
    "intentions": "intention",
    "passives": "passive",
    "procedures": "procedure",
    "maneuvers": "maneuver",
    "items": "item",
    "creatures": "creature",
    "tactics": "tactics",
}


SECTION_OF_KIND = {kind: section for section, kind in KIND_OF_SECTION.items()}
# Their keys are stats, and the runtime follows their `from`.
BLOCKS = ("items", "creatures")
_TITLED_KINDS = frozenset({"maneuver", "quality", "trait", "intention", "passive", "table"})

# A section and an id.
RuleId = tuple[str, str]


@dataclass(frozen=True)
class Declaration:
    """One whose shape is wrong is known by name, but not checked."""

    section: str
    id: Scalar
    body: Mapping
    is_sound: bool = True
    # The rule that it was derived from.
    parent: str = ""
    # The rule that declares it in passing, and whose params and texts it shares.
    host: Declaration | None = None

    @property
    def kind(self) -> str:
        return KIND_OF_SECTION.get(self.section, self.section)

    @property
    def key(self) -> RuleId:
        return self.section, str(self.id)

    @property
    def path(self) -> str:
        return self.host.path if self.host else f"{self.section}.{self.id}"

    @property
    def pack(self) -> str:
        return self.id.span.source.pack

    @property
    def default_name(self) -> str:
        label = label_of(self.id)
        if self.kind not in _TITLED_KINDS:
            return label
        # Russian titles have only the one capital.
        return (
            label.capitalize()
            if "CYRILLIC" in unicodedata.name(label[:1] or " ", "")
            else label.title()
        )


def label_of(name: str) -> str:
    return str(name).replace("_", " ")


def is_well_shaped(rule: Declaration, report: Report) -> bool:
    """For a rule that no file has in this form: one that was changed, or read from cells."""
    span = rule.id.span
    top = Mapping.at(span, {Scalar.at(rule.section, span): Mapping.at(span, {rule.id: rule.body})})
    return not validate(top, "rules", report)


def declared_in(file: File, report: Report) -> list[Declaration]:
    found = []
    for section, rules in entries(file.top):
        is_setting = section == "options" and file.source.inside in MANIFESTS
        for name, body in entries(rules) if section in KIND_OF_SECTION and not is_setting else ():
            if section != "options" or not isinstance(body, Scalar):
                shaped = body if isinstance(body, Mapping) else Mapping.at(name.span)
                found.append(Declaration(section, name, shaped, (section, name) not in file.faulty))
            elif "combatants" not in file.top:
                report.error("misplaced.option", name.span, name=name)
    return found
