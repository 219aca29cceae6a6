"""The rules that a fight is played by."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rulewright_runtime import Game

from ...._base.writing.stamps import digest
from ...._edit.draft import Texts
from ...._pipeline.compiling import Compiled
from .reactions import Urgency

_SCENARIOS = (".party.yaml", ".fight.yaml", ".examples.yaml")


@dataclass(eq=False)
class Ruleset:
    compiled: Compiled
    # The draft that they were compiled from, where that is known.
    texts: Texts | None

    @cached_property
    def game(self) -> Game:
        return self.compiled.instrumented(explains=True)

    @cached_property
    def digest(self) -> str:
        """The same for the same rules, in whichever language."""
        return digest(repr(self.compiled.rules.definitions))

    @cached_property
    def urgency(self) -> Urgency:
        return Urgency(self.compiled.rules)

    def differs_only_in_scenarios(self, other: Ruleset) -> bool:
        """Then one game does for both, and a large one takes seconds to build."""
        if self.texts is None or other.texts is None or self.digest != other.digest:
            return False
        changed = {name for name, _ in self.texts.items() ^ other.texts.items()}
        is_in_one_language = self.compiled.rules.language == other.compiled.rules.language
        return is_in_one_language and bool(changed) and all(x.endswith(_SCENARIOS) for x in changed)
