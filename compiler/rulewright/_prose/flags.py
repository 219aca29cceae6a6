"""That a flag holds, or that someone has a condition, in words."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from .._model import expressions as e
from .._model.expressions import Expr
from .._model.rules import Effect, Value
from .._model.walking import find, names_read
from .formulas import Formulas
from .names import bare, is_role
from .planning import WISH, substituted, with_inputs, worked_out
from .text import unlinked, words_of


@dataclass(frozen=True)
class Flags(Formulas):
    # The names that the rule's own steps work out.
    lets: frozenset[str] = frozenset()
    # The flags that its actor chooses.
    chosen: frozenset[str] = frozenset()

    def about(self, key: str, subject: Expr, **details: str) -> str:
        """A sentence that agrees with its subject. One about the reader may be an order."""
        if self.is_you(subject) and f"{key}_you" in self.words:
            return self.words(f"{key}_you", **details)
        return self.words(key, who=self.phrase(subject), **details)

    def untrue(self, clause: str) -> str:
        return self.grammar.denied(clause) or self.words("join.untrue", what=clause)

    def _own_clause(self, flag: e.Member | e.ValueOf | e.Name) -> str:
        """Only where it can't matter whose flag it is."""
        if isinstance(flag, e.ValueOf) or getattr(flag, "access", "") == WISH:
            return ""
        is_someones = isinstance(flag, e.Member) and flag.owner.type.base in ("combatant", "item")
        return "" if is_someones else self.grammar.clause_in(words_of(flag.label))

    def _flag(self, flag: e.Member | e.ValueOf | e.Name, holds: bool) -> str:
        end = "" if holds else "_not"
        if clause := self._own_clause(flag):
            return clause if holds else self.untrue(clause)
        if isinstance(flag, e.Name):
            if flag.storage == "own" and flag.name in self.chosen:
                return self.words(f"state.chosen{end}", what=self.noun(flag.label))
            host = self.called.get("host") if flag.storage == "hooked" else None
            is_let = (
                flag.name in self._lets_of(host)
                if host
                else flag.storage == "own" and flag.name in self.lets
            )
            return self._applies(self.noun(flag.label), end, is_let)
        if own := self._in_own_words(flag, holds):
            return own
        label = self.label(flag) if isinstance(flag, e.Member) else self.rule("value", flag.name)
        owner, access = bare(flag.owner), getattr(flag, "access", "")
        if is_role(owner, "scene", "options") or access in ("named", "carried"):
            said = self._applies(label, end, flag.name in self._lets_of(owner.type.name))
            if not is_role(owner, "scene", "options", "hooked"):
                key = "is_a" if self.is_a_thing(label) else "counts_as"
                said = self.about(f"state.{key}{end}", owner, what=self._less_is(label))
        elif access == WISH:
            said = self.about(f"state.wishes{end}", owner)
        elif access in ("has", "level"):
            kind = self.rules.borne(owner.type, flag.name)[0]
            said = self.about(f"state.{kind}{end}", owner, what=label)
        elif access == "built_in":
            said = self.about(f"state.{flag.name}{end}", owner)
        else:
            said = self._predicate(owner, label, end)
        if isinstance(flag, e.ValueOf) and flag.arguments:
            arguments = self.listed([*map(self.phrase, flag.arguments)])
            is_open = unlinked(label).split()[-1] in self.words("join.prepositions").split()
            is_a_verb = is_open or self._verb_of(label) not in ("", "is")
            key = (
                "state.with_object"
                if is_a_verb and len(flag.arguments) == 1
                else "state.in_relation"
            )
            return self.words(key, what=said, arguments=arguments)
        return said

    def _verb_of(self, label: str) -> str:
        """The verb that a name starts with, as `can_fly` and `is_armed` do."""
        first, _, rest = unlinked(label).partition(" ")
        verbs = self.words.under("verb.") if rest else []
        return next((one for one in verbs if first.lower() == self.words(f"verb.{one}")), "")

    def _less_its_verb(self, label: str) -> str:
        return label.replace(unlinked(label).partition(" ")[0] + " ", "", 1)

    def _lets_of(self, action: str) -> frozenset[str]:
        return worked_out(self.rules.actions.get(action))

    def _applies(self, label: str, end: str, is_worked_out: bool) -> str:
        key = "it_is" if self.is_a_thing(label) else "counts" if is_worked_out else "applies"
        return self.words(f"state.{key}{end}", what=self._less_is(label))

    def is_a_thing(self, label: str) -> bool:
        words = unlinked(self._less_is(label)).split()
        return bool(words[1:]) and words[0] in self.words("join.articles").split()

    def _less_is(self, label: str) -> str:
        return self._less_its_verb(label) if self._verb_of(label) == "is" else label

    def _predicate(self, owner: Expr, label: str, end: str) -> str:
        if verb := self._verb_of(label):
            what = self._less_its_verb(label)
            is_a_thing = verb == "has" and self.is_a_thing(what)
            return self.about(f"predicate.{verb}{'_thing' * is_a_thing}{end}", owner, what=what)
        subject = self.phrase(owner)
        if agreeing := self.grammar.said_of(
            unlinked(label), getattr(subject, "traits", frozenset())
        ):
            what = label.replace(unlinked(label), agreeing)
            return self.about(f"state.agrees{end}", owner, what=what)
        key = "thing_is" if owner.type.base == "item" else "is"
        return self.about(f"state.{key}{end}", owner, what=label)

    def _in_own_words(self, flag: e.Member | e.ValueOf, holds: bool) -> str:
        if isinstance(flag, e.ValueOf):
            value = self.rules.values[flag.name]
            return self._either_way(value, holds, lambda x: with_inputs(x, value, flag))
        if flag.access in ("has", "level") and flag.owner.type.base == "combatant":
            return self.borne(flag.name, flag.owner, {}, holds)
        return ""

    def _either_way(
        self, rule: Value | Effect, holds: bool, fill: Callable[[e.Phrase], e.Phrase]
    ) -> str:
        phrase, denial = rule.phrase, rule.denial
        if not phrase:
            return ""
        said = self.filled_in(fill(phrase if holds else denial or phrase), rule.head)
        return said if holds or denial else self.untrue(said)

    def borne(
        self, condition: str, bearer: Expr, carried: dict[str, Expr], holds: bool = True
    ) -> str:
        """In the condition's own phrase, if that asks for no more than is known."""
        effect = self.rules.effect(*self.rules.borne(bearer.type, condition))
        wanted = {x.name for x in find(e.Name, effect.phrase) if x.storage in ("carried", "level")}
        if not wanted <= carried.keys():
            return ""
        given = {("carried", key): one for key, one in carried.items()} | {
            ("role", "bearer"): bearer
        }
        said = self._either_way(effect, holds, lambda x: substituted(x, given))
        if not said or "bearer" in names_read(effect.phrase, "role"):
            return said
        # Words such as "held by the ogre" are said of the bearer.
        phrase = effect.phrase if holds else effect.denial or effect.phrase
        key = "state.described" if holds or effect.denial else "state.described_not"
        return self.about(key, bearer, what=self.filled_in(substituted(phrase, given), effect.head))
