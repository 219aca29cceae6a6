"""What each file, rule and param is called in Python, with no two alike."""

from __future__ import annotations

import keyword
import re
import unicodedata
from pathlib import PurePosixPath

from rulewright_runtime.tooling import RUNTIME_ATTRIBUTES, attribute_name

from .._base.file_names import is_portable
from .._base.source import Source
from .._model.rules import Action, Effect, Rule, RuleKey, Rules

# Variables and modules that generated code uses itself.
_OWN_NAMES = frozenset(
    """
    abs action all annotations any bearer bool dict dropped effect fight game int item len math max
    min moments owner probe question range reason result row rt self sheets sorted str sum tally
    tuple l O I Fraction GAME actor move moves property trigger Final Fight TYPE_CHECKING
    """.split()  # noqa: SIM905
)
_UNSUFFIXED_KINDS = ("maneuver", "procedure")


def camel_case(name: str) -> str:
    return "".join(part[:1].upper() + part[1:] for part in name.split("_"))


def package_name(pack_id: str) -> str:
    return _free_file(_identifier(pack_id, "pack_"), {"rulewright", "rulewright_runtime"})


def _identifier(text: str, prefix: str) -> str:
    letters = unicodedata.normalize("NFKC", text)
    word = "".join(one if f"a{one}".isidentifier() else "_" for one in letters)
    word = re.sub("_+", "_", word).strip("_")[:80]
    return word if word.isidentifier() else prefix + word


def _free(name: str, taken: set[str], suffix: str = "_") -> str:
    name = unicodedata.normalize("NFKC", name)
    while name in taken or keyword.iskeyword(name):
        name += suffix
    taken.add(name)
    return name


def _free_file(name: str, taken: set[str], suffix: str = "_") -> str:
    return _free(name if is_portable(name) else name + suffix, taken, suffix)


def _attributes(rule: Rule) -> set[str]:
    named = []
    if isinstance(rule, Action):
        named = [*(one.named for one in rule.inputs), *rule.named]
    elif isinstance(rule, Effect):
        named = [one for trigger in rule.triggers for one in trigger.named]
    return {attribute_name(one.name) for one in named}


class Names:
    def __init__(self, rules: Rules) -> None:
        self._taken = set(_OWN_NAMES)
        self.classes: dict[tuple[str, str], str] = {}
        self.params: dict[tuple[str, str, str], str] = {}
        self.triggers: dict[tuple[RuleKey, int], str] = {}
        # Maneuvers choose first, since their class names are promised.
        ordered = sorted(rules.by_key.items(), key=lambda pair: (pair[0][0] != "maneuver", pair[0]))
        for (kind, name), rule in ordered:
            suffix = "" if kind in _UNSUFFIXED_KINDS else camel_case(kind)
            own = self.classes[kind, name] = _free(camel_case(name) + suffix, self._taken)
            inside = _attributes(rule) | {"Fraction"}
            for param in sorted(one.name for one in rule.head.params):
                self.params[kind, name, param] = _free(param.upper(), inside)
            for number, _ in enumerate(getattr(rule, "triggers", ()), 1):
                self.triggers[(kind, name), number] = _free(f"{own}Trigger{number}", self._taken)
        # Inside a class, an attribute would hide a module of the same name from its annotations.
        hidden = self._taken.union(RUNTIME_ATTRIBUTES, *map(_attributes, rules.by_key.values()))
        hidden.update(rules.stats, rules.values)
        self.modules: dict[Source, str] = {}
        for chapter in sorted(rules.chapters, key=lambda one: one.source.portable_name):
            if sources := [rule.head.span.source for rule in rules.in_chapter(chapter)]:
                stem = str(PurePosixPath(chapter.source.inside).with_suffix("")).lower()
                name = _free_file(_identifier(stem, "rules_").lower(), hidden, "_rules")
                self.modules |= dict.fromkeys((chapter.source, *sources), name)
        self._taken |= set(self.modules.values())

    def local(self, name: str) -> str:
        return f"{name}_v_" if name in self._taken or keyword.iskeyword(name) else name
