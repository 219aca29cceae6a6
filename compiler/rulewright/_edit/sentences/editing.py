"""One rule under the editor: its body, what that checks as, and who says it."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

from ..._base.data import catalog
from ..._base.diagnostics import ContentError
from ..._check.consistency import values_asked_too_early
from ..._check.context import Reading, Scope
from ..._check.trial import Trial
from ..._load.declarations import Declaration
from ..._model import steps as s
from ..._model.expressions import Constant, Expr
from ..._model.rules import Action, RuleKey, Stat, Value
from ..._model.types import COMBATANT
from ..._model.walking import names_read
from ..._pipeline.compiling import Compiled
from ..._prose.entries import Wording
from ..._prose.stat_lines import StatLines
from ..data import ABSENT, Path, part_at, with_part
from .promises import keeps_its_promises
from .spare_names import parts_of, with_spare_names

_IN_VIEW = 15
# These go when the last thing in them does.
_HOLDERS = (
    "with",
    "modify",
    "during",
    "inputs",
    "params",
    "requires",
    "triggers",
    "forbid",
    "qualities",
    "traits",
    "items",
    "includes",
    "immune",
    "only_with",
    "rulings",
)


class Editing:
    def __init__(self, compiled: Compiled, wording: Wording, rule: Declaration, body: Any) -> None:
        self.compiled, self._game_wording, self.declaration = compiled, wording, rule
        self.body, self.words = body, catalog("workbench_rules")
        self.trial = Trial(compiled.checker, compiled.rules, rule, body)
        self.rule, self.checker = self.trial.rule, self.trial.checker
        # For a condition that is declared where it is given, the giver's words for what it carries.
        self.stand_ins: dict[tuple[str, str], Expr] = {}
        # What each module has worked out about it.
        self.kept: dict[object, Any] = {}

    def as_if(self, body: Any) -> Editing:
        return Editing(self.compiled, self._game_wording, self.declaration, body)

    def if_sound(self, body: Any) -> Editing | None:
        try:
            return None if (tried := self.as_if(body)).trial.errors else tried
        except ContentError:
            return None

    def could_be(self, body: Any) -> bool:
        """Whether that is sound, and leaves the rules that use this one so."""
        tried, wording = self.if_sound(body), self._game_wording
        is_used = self.rule.head.key in wording.uses.named_by or self._is_on_a_sheet
        if tried is None or not tried._asked_too_early <= self._asked_too_early:
            return False
        if not is_used:
            return True
        unused = self._spare_in(self.roomy) - names_read(tried.rule, "own")
        return keeps_its_promises(self.rule, tried.rule, wording.index, unused)

    @cached_property
    def _asked_too_early(self) -> set[str]:
        if not isinstance(self.rule, Action) or not self.rule.moments:
            return set()
        return values_asked_too_early(self.wording.rules, self.rule)

    @cached_property
    def _is_on_a_sheet(self) -> bool:
        sheets = (parts_of(one.sheet) for one in self.compiled.rules.blocks)
        return any(path[-1:] == (self.rule.head.id,) for sheet in sheets for path, _ in sheet)

    @cached_property
    def wording(self) -> Wording:
        """The game's, with this rule as it is here."""
        wording = copy(self._game_wording)
        wording.rules = rules = copy(wording.rules)
        rules.by_key = rules.by_key | self.trial.checked
        for name, kind in (("actions", Action), ("stats", Stat), ("values", Value)):
            if own := {x.head.id: x for x in self.trial.checked.values() if isinstance(x, kind)}:
                setattr(rules, name, getattr(rules, name) | own)
        wording.say = replace(wording.say, rules=rules, notes=type(wording.say.notes)())
        wording.steps = wording.steps.by(wording.say)
        wording.facts = StatLines(wording.say, wording.blocks)
        return wording

    @cached_property
    def roomy(self) -> Editing:
        """With the inputs and results that a new sentence might need. Unused ones go again."""
        body = with_spare_names(self.compiled, self.declaration, self.body)
        roomy = self if body == self.body else self.if_sound(body) or self
        # A call takes an input by its name alone, and would then do something else than it did.
        if taken := self._spare_in(roomy) & names_read(roomy.rule, "own"):
            inputs = {key: one for key, one in body["inputs"].items() if key not in taken}
            return self.if_sound(with_part(body, ("inputs",), inputs or ABSENT)) or self
        return roomy

    def _spare_in(self, roomy: Editing) -> set[str]:
        return {*(roomy.at(("inputs",)) or ())} - {*(self.at(("inputs",)) or ())}

    def popularity(self, key: RuleKey) -> int:
        """How likely a designer is to want it: by how many rules do, and by what players see."""
        rule, uses = self.compiled.rules.by_key.get(key), self._game_wording.uses.named_by
        if getattr(rule, "quiet", False):
            return min(len(uses.get(key, ())), 2)
        is_in_view = key[0] == "resource" or getattr(rule, "is_situation", False)
        return len(uses.get(key, ())) + _IN_VIEW * is_in_view

    def is_for_rules(self, key: RuleKey) -> bool:
        """Not if only tactics read it, or another rule declares it for its own ends."""
        rule = self.wording.rules.by_key.get(key)
        is_foreign = (
            rule and key[0] != "procedure" and rule.head.host not in (None, self.rule.head.key)
        )
        return bool(rule) and not is_foreign and key not in self._game_wording.uses.only_for_tactics

    def at(self, path: Path) -> Any:
        found = part_at(self.body, path)
        return None if found is ABSENT else found

    def having(self, path: Path, value: Any) -> Any:
        return with_part(self.roomy.body, path, value)

    def lacking(self, path: Path) -> Any:
        body = self.having(path, ABSENT)
        # An effect that is declared where it is given needs a key to say so.
        is_an_effect = isinstance(step := self.at(path[:-2]), dict) and "give" in step
        if path[1:] and path[-2] in _HOLDERS and not part_at(body, path[:-1]):
            body = with_part(body, path[:-1], ABSENT)
            if (
                is_an_effect
                and path[-2] != "with"
                and not {*part_at(body, path[:-2])} & {*_HOLDERS[1:]}
            ):
                body = with_part(body, (*path[:-2], "modify"), {})
        return body

    def reading_in(self, body: Any, formula: Path) -> Reading | None:
        """Of a formula that is put there only to find what it could name."""
        try:
            readings = self.as_if(body).trial.readings.get(formula)
        except ContentError:
            return None
        return readings[-1] if readings else None

    def scope_at(self, path: Path, probe: Any, *inside: str | int) -> Scope | None:
        reading = self.reading_in(self.having(path, probe), (*path, *inside))
        return reading and reading.scope

    def key_label(self, key: object, verb: str = "") -> str:
        words = catalog("workbench")
        known = (one for one in (f"key.{verb}_{key}", f"key.{key}") if one in words)
        return next(map(words, known), self.wording.rules.label(str(key)))

    @cached_property
    def ellipsis(self) -> tuple[s.Step, ...]:
        """Steps to put under a sentence, so that it is said as one that leads into others."""
        span = self.declaration.id.span
        return (s.Step(s.Resume(Constant(COMBATANT, span, None)), None, ("…",), span),)
