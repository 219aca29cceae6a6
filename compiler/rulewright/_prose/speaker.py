"""Lists by what is in them. With that, any formula can be said."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from .._base.grammar import Noun
from .._model import expressions as e
from .._model.expressions import Expr
from .._model.walking import conjuncts, find
from .formulas import AND, CLAUSE, PHRASE, Said, without_its_minus
from .names import bare, is_role, key_of
from .planning import all_of, spelt_out, substituted
from .statements import Statements, denied, is_a_distance, whereabouts

_OF_A_COMBATANT = ("enemies", "allies", "others", "held", "items")


@dataclass(frozen=True)
class Speaker(Statements):
    def entry_of(
        self, source: Expr, is_plural: bool = False
    ) -> tuple[Noun, Callable[[Noun], Noun]]:
        """The word for one entry of a list, and what to put after it to say which list."""
        source, base = bare(source), (source.type.entry or source.type).base

        def word(name: str) -> Noun:
            return self.head(name + "s" * is_plural, "")

        if is_role(source, "combatants", "all_items", "maneuvers"):
            return word(base if base != "choice" else "maneuver"), lambda noun: noun
        if isinstance(source, e.Function) and source.name in e.AREAS:
            return word(base), partial(self.in_an_area, source)
        if is_role(source, "loose_items"):
            return word("item"), lambda noun: self.around("list.loose_items", noun)
        if (
            isinstance(source, e.Member)
            and source.access == "built_in"
            and source.name in _OF_A_COMBATANT
        ):
            head = word({"enemies": "foe", "allies": "friend"}.get(source.name, base))
            if self.is_you(source.owner) and source.name in ("enemies", "allies"):
                return head, lambda noun: noun
            owner = self.phrase(source.owner)
            is_long = source.name in ("held", "items") and "short" not in getattr(
                owner, "traits", ()
            )
            key = f"list.{source.name}{'_long' * is_long}"
            return head, lambda noun: self.around(key, noun, owner=owner)
        if isinstance(source, e.Member) and source.owner.type.base == "dice":
            return word("face"), lambda noun: self.around(
                f"list.{source.name}", noun, owner=self.phrase(source.owner)
            )
        if isinstance(source, e.Member) and source.access == "givings":
            details = {"what": self.label(source), "owner": self.phrase(source.owner)}
            return word("giving"), lambda noun: self.around("list.givings", noun, **details)
        if self._is_a_whole_choice(source):
            assert source.type.entry is not None
            label = self.noun(self.rules.choice_label(source.type.entry.name))
            if not is_plural:
                return label, lambda noun: noun
            return word("other"), lambda noun: self.around("list.of_a_choice", noun, choice=label)
        if isinstance(source, e.Member) and (source.access, source.name) == (
            "built_in",
            "conditions",
        ):
            return word("condition"), lambda noun: self.around(
                "list.conditions", noun, owner=self.phrase(source.owner)
            )
        head = word(
            base if base in ("combatant", "item") else "number" if base == "whole" else "other"
        )
        return head, lambda noun: self.around("list.among", noun, list=self.phrase(source))

    def _is_a_whole_choice(self, source: Expr) -> bool:
        members = self.rules.choices.get(source.type.entry.name if source.type.entry else "", {})
        listed = [getattr(one, "value", None) for one in getattr(source, "entries", ())]
        return (
            len(listed) > 1
            and listed == list(members)
            and len({x.span for x in vars(source)["entries"]}) == 1
        )

    def _flattened(self, listed: Expr) -> tuple[e.Name, Expr, Expr, list[Expr], Expr | None]:
        """Its variable, element, source, tests and order. A plain list goes through itself."""
        listed = spelt_out(self.rules, self.index, bare(listed))
        kind = listed.type.entry or listed.type
        if not isinstance(listed, e.Each):
            variable = e.Name(kind, listed.span, "local", "each_", "")
            return variable, variable, listed, [], None
        variable = e.Name(
            listed.source.type.entry or kind, listed.span, "local", listed.variable, ""
        )
        inner, element, source, tests, order = self._flattened(listed.source)
        if key_of(element) != key_of(inner) or order is not None:
            source, tests = listed.source, []
        tests = [substituted(one, {("local", inner.name): variable}) for one in tests]
        return variable, listed.element, source, tests + conjuncts(listed.test), listed.order

    def _referring_to(self, variable: e.Name, head: Noun) -> Speaker:
        """For what is said of an entry after it has been named."""
        is_alone = not any("it" in getattr(x, "traits", ()) for x in self.called.values())
        it = self.grammar.pronoun("it", head) if is_alone else None
        this = self.grammar.determined("this", head)
        if this in self.called.values():
            this = self.the(self.grammar.determined("other", head))
        return replace(self.calling(key_of(variable), it or this), topic=key_of(variable))

    def those(
        self,
        variable: e.Name,
        source: Expr,
        tests: list[Expr],
        determiner: str,
        is_plural: bool = False,
    ) -> Noun:
        """Such as "each enemy that is prone"."""
        head, which = self.entry_of(source, is_plural)
        key, noun = key_of(variable), head
        for word in reversed(determiner.split()):
            noun = self.grammar.determined(word, noun)
        noun = which(noun)
        if not tests:
            return noun
        atoms = self._atoms(all_of(tests), True, "and")
        relative = replace(self.calling(key, self.grammar.pronoun("that", head)), topic=key)
        if all(relative._is_only_subject(test, key) for test, _ in atoms):
            said = [relative.statement(*atom)[0] for atom in atoms]
            short = self.words("list.that_is", who=head)
            if (
                len(said) == 1
                and short
                and said[0].startswith(short)
                and self._is_a_place(atoms[0][0])
            ):
                return self.around("list.reduced", noun, test=said[0].removeprefix(short))
            start = f"{relative.called[key]} "
            rest = (x.removeprefix(start) if said[0].startswith(start) else x for x in said[1:])
            return self.around("list.relative", noun, test=self.words.join([said[0], *rest]))
        one = self._referring_to(variable, self.entry_of(source)[0])
        claim, it = one(all_of(tests), AND), f"{one.called[key]} "
        if (
            self.grammar.has_plain_pronouns
            and claim.startswith(it)
            and not (atoms[1:] or is_plural)
        ):
            return self.around(
                "list.relative", noun, test=f"{relative.called[key]} {claim.removeprefix(it)}"
            )
        return self.around("list.where", noun, test=claim)

    def _is_a_place(self, test: Expr) -> bool:
        sides = (bare(test.left), bare(test.right)) if isinstance(test, e.Binary) else ()
        return any(is_a_distance(one) or one.type.name == "side" for one in sides)

    def _is_only_subject(self, test: Expr, key: object) -> bool:
        is_once = sum(key_of(one) == key for one in find(e.Name, test)) == 1
        return is_once and self._is_subject(test, key)

    def _quantified(self, is_any: bool, listed: Expr, holds: bool) -> str:
        variable, element, source, tests, _ = self._flattened(listed)
        if key_of(element) == key_of(variable):
            said = self.words(
                "list.any_holds" if is_any else "list.all_hold", list=self.phrase(listed)
            )
            return said if holds else self.words("join.untrue", what=said)
        if is_any and (own := self._relation(variable, element, source, tests, holds)):
            return own
        if is_any or not holds:
            claim = element if is_any else denied(element)
            return self._some(listed, conjuncts(claim), holds == is_any)
        every, key = self.those(variable, source, tests, "every"), key_of(variable)
        speaker, atoms = (
            replace(self.calling(key, every), topic=key),
            self._atoms(element, True, "and"),
        )
        if not tests and not atoms[1:] and speaker._is_only_subject(atoms[0][0], key):
            return speaker.statement(*atoms[0])[0]
        one = self._referring_to(variable, self.entry_of(source)[0])
        said, it = one(element, AND), f"{one.called[key]} "
        if self.grammar.has_plain_pronouns and said.startswith(it) and not (atoms[1:] or tests):
            return f"{every} {said.removeprefix(it)}"
        return self.words("list.for_every", every=every, test=said)

    def _relation(
        self, variable: e.Name, element: Expr, source: Expr, tests: list[Expr], holds: bool
    ) -> str:
        """That some giving of a condition carries a certain combatant."""
        if tests or not (
            isinstance(source, e.Member)
            and source.access == "givings"
            and isinstance(element, e.Binary)
            and element.operator == "=="
        ):
            return ""
        carried, other = bare(element.left), element.right
        if (
            not isinstance(carried, e.Member)
            or carried.access != "carried"
            or carried.type.base != "combatant"
            or key_of(carried.owner) != key_of(variable)
        ):
            return ""
        details = {
            "what": self.label(source),
            "role": self.noun(carried.label),
            "other": self.phrase(other),
        }
        return self.borne(source.name, source.owner, {carried.name: other}, holds) or self.about(
            "state.related" if holds else "state.related_not", source.owner, **details
        )

    def _some(self, listed: Expr, claims: list[Expr], holds: bool) -> str:
        variable, _, source, tests, _ = self._flattened(listed)
        key, tests = key_of(variable), tests + claims
        last = self._atoms(tests[-1], True, "and") if tests else []
        # "No enemy is not prone" would be hard to follow.
        is_simple = (
            len(last) == 1
            and (holds or last[0][1])
            and all(map(self._is_a_place, tests[:-1]))
            and not tests[2:]
        )
        if (
            self.grammar.quantifies_subjects
            and is_simple
            and replace(self, topic=key)._is_subject(last[0][0], key, True)
            and self._is_only_subject(last[0][0], key)
        ):
            subject = self.those(variable, source, tests[:-1], "a" if holds else "no")
            return replace(self.calling(key, subject), topic=key).statement(*last[0])[0]
        noun = self.those(variable, source, tests, "a" if holds else "")
        return self.words("state.there_is" if holds else "state.there_is_not", what=noun)

    def for_each(self, variable: e.Name, source: Expr) -> tuple[Noun, Speaker]:
        """ "Each enemy that is near", and the speaker of what is then done with it."""
        own, element, inner, tests, order = self._flattened(source)
        if key_of(element) != key_of(own):
            own, inner, tests, order = variable, source, [], None
        head = self.entry_of(inner)[0]
        each = self._in_order(self.those(own, inner, tests, "each"), own, head, order)
        this = self.grammar.determined("this", head)
        this = self.the(self.noun(variable.label)) if this in self.called.values() else this
        if this != self.grammar.determined("this", head):
            each = self.around("list.called", each, name=this)
        return each, self.calling(key_of(variable), this)

    def _in_order(self, noun: Noun, variable: e.Name, head: Noun, order: Expr | None) -> Noun:
        if order is None:
            return noun
        size = without_its_minus(order)
        said = self._referring_to(variable, head).phrase(size or order)
        return self.around("list.falling" if size else "list.rising", noun, order=said)

    def _best(self, variable: e.Name, source: Expr, tests: list[Expr], order: Expr | None) -> Noun:
        if order is None:
            return self.those(variable, source, tests, "the first")
        size, key = without_its_minus(order := bare(order)), key_of(variable)
        if isinstance(order, e.Function) and is_a_distance(order):
            ends = [whereabouts(one) for one in order.arguments]
            if any(map(self.is_you, ends)) and key in map(key_of, ends):
                return self.those(variable, source, tests, "the nearest")
        one, measure = self._referring_to(variable, self.entry_of(source)[0]), bare(size or order)
        if label := self._own_number(measure, key):
            best = self.the(self.grammar.determined("highest" if size else "lowest", label))
            return self.around("list.with", self.those(variable, source, tests, "the"), what=best)
        noun = self.those(variable, source, tests, "the")
        return self.around(
            "list.highest_by" if size else "list.lowest_by", noun, order=one.phrase(measure)
        )

    def _own_number(self, expr: Expr, key: object) -> Noun | None:
        """The name of a number that the entry itself has."""
        if isinstance(expr := bare(expr), e.Member) and expr.access in ("stat", "level"):
            return self.label(expr) if key_of(expr.owner) == key else None
        is_plain = isinstance(expr, e.ValueOf) and not (
            expr.arguments or expr.without or expr.unlimited
        )
        if (
            isinstance(expr, e.ValueOf)
            and is_plain
            and key_of(expr.owner) == key
            and not self.rules.values[expr.name].head.is_hidden
        ):
            return self.rule("value", expr.name)
        return None

    def over_a_list(self, use: str, listed: Expr) -> Said:
        variable, element, source, tests, order = self._flattened(listed)
        key, head = key_of(variable), self.entry_of(source)[0]
        is_itself = key_of(element) == key
        if use == "first":
            best = self._best(variable, source, tests, order)
            return (best, PHRASE) if is_itself else self.calling(key, best).said(element)
        is_named = is_itself and not tests and order is None and not isinstance(source, e.Each)
        if use == "count":
            counted = self.those(variable, source, tests, "", is_plural=True)
            if (
                is_named
                and isinstance(bare(source), e.Name)
                and vars(bare(source))["storage"] == "own"
            ):
                counted = self.noun(vars(bare(source))["label"])
            return self.around("function.count", self.head("count"), list=counted), PHRASE
        whole = (
            self.phrase(source) if is_named else self.those(variable, source, tests, "the", True)
        )
        if use == "list" and is_itself and isinstance(whole, Noun):
            return self._in_order(whole, variable, head, order), PHRASE
        heads = {"min": "lowest", "max": "highest", "sum": "sum", "list": "values"}
        if is_itself:
            return self.around("function.of_a_list", self.head(heads[use]), list=whole), PHRASE
        if use in ("min", "max") and (label := self._own_number(element, key)):
            best = self.the(self.grammar.determined(heads[use], label))
            return self.around("function.best", best, list=whole), PHRASE
        if use == "sum" and (label := self._own_number(element, key)):
            return self.around("function.total", self.head("sum"), what=label, list=whole), PHRASE
        each = self._in_order(
            self.those(variable, source, tests, "each"),
            variable,
            head,
            order if use == "list" else None,
        )
        if (
            use == "list"
            and isinstance(bare(element), e.Member)
            and len(find(e.Name, element)) == 1
        ):
            return self.calling(key, each).said(element)[0], PHRASE
        said = self._referring_to(variable, head)(element, PHRASE)
        return self.around("function.over", self.head(heads[use]), each=each, element=said), CLAUSE
