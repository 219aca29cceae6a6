"""A maneuver or a procedure: its stat line, what it needs, and its steps."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from ..._check.spellings import NARROWED
from ..._check.stats import spendable
from ..._model import types as t
from ..._model.rules import Action, Input, Possibility, Requirement
from ..._prose.own_names import with_own_names
from ..._prose.reactions import speaker_for
from ..._prose.text import capitalized, words_of
from ..data import Path, as_list, data_of, with_part
from .blanks import blank, choices_for, formula_part
from .editing import Editing
from .effects import effect_block
from .fields import menu_part, text_part
from .moments import moments_of
from .parts import Block, Line, Offer, Offers, Part
from .spare_names import free_id, usual_input, words_used
from .steps import StepLines
from .things import neighbouring

_LIMITS = [
    f"{times} per {span}" for span in ("turn", "round", "fight") for times in ("once", "twice")
]
_BOUNDS = {"position": ("within",), "whole": ("min", "max")}


class ActionLines:
    def __init__(self, editing: Editing, action: Action) -> None:
        self._editing, self._action, self._words = editing, action, editing.words
        self._say = speaker_for(editing.wording.say, action)
        self._is_chosen = action.head.kind == "maneuver"

    def blocks(self) -> Iterator[Block]:
        editing, action, words = self._editing, self._action, self._words
        if self._is_chosen:
            yield self._stat_line()
        inputs = [self._input(one) for one in action.inputs]
        adder = Part("add", words("add.input"), offers=self._new_inputs)
        yield Block(("inputs",), inputs, words("block.inputs"), adders=[adder])
        yield self.requirements(("requires",), action.requires)
        named = (one.named for one in action.inputs)
        voice = editing.wording.steps.by(with_own_names(self._say, action.steps, named))
        yield StepLines(editing, voice, effect_block).block(
            ("steps",), action.steps, words("block.steps"), "steps"
        )

    @cached_property
    def _facts(self) -> dict[str, str]:
        wanted, found = ("type", "cost", "limit", "when"), {}
        for key, text in self._editing.wording.facts.of_action(self._action):
            if key == "inputs":
                break
            found[key] = self._say.closed(text, False)
        return {key: found[key] for key in wanted if key in found}

    def _stat_line(self) -> Block:
        editing = self._editing
        offers: dict[str, Offers] = {
            "type": self._types,
            "cost": self._costs,
            "limit": self._limits,
            "when": self._occasions,
        }

        def parts(key: str) -> Iterator[Part]:
            own = [at for at in editing.trial.readings if at[0] == "cost" == key and at[1:]]
            inner = [
                formula_part(editing, self._say, at, editing.key_label(at[-1]))
                for at in own
                if isinstance(at[-1], str)
            ]
            yield Part(key, self._fact(key), text=self._facts[key], offers=offers[key], inner=inner)
            yield from [Part("by", self._words("part.who_reacts"), offers=self._reactors)] * (
                key == "when"
            )

        def missing(number: int | None) -> Iterator[Offer]:
            for key in (one for one in offers if one not in editing.body and one != "cost"):
                for offer in offers[key](number):
                    offer.group = offer.keywords = self._fact(key)
                    offer.rank -= 5000 * (key != "when")
                    yield offer

        keys = [key for key in offers if key in editing.body or key == "cost"]
        lines = [
            Line(
                (key,),
                partial(self._facts_for, key),
                partial(parts, key),
                label=self._fact(key),
                can_go=key != "cost",
            )
            for key in keys
        ]
        return Block(
            ("facts",),
            lines,
            style="facts",
            adders=[Part("add", self._words("add.fact"), offers=missing)],
        )

    def _facts_for(self, key: str) -> str:
        return self._facts.get(key, "")

    def _fact(self, key: str) -> str:
        return self._say.words(f"fact.{key}")

    def _setting(self, key: str, value: Any, rank: float = 0) -> Offer:
        return Offer(partial(self._editing.having, (key,), value), at=(key,), rank=rank)

    def _types(self, _: int | None) -> Iterator[Offer]:
        return (
            self._setting("type", one)
            for one in self._editing.checker.choices.get(t.MANEUVER_TYPE, ())
        )

    def _limits(self, number: int | None) -> Iterator[Offer]:
        counted = [
            f"{number} per {span}" for span in ("turn", "round", "fight") if number and number > 2
        ]
        return (self._setting("limit", one) for one in (*counted, *_LIMITS))

    def _costs(self, number: int | None) -> Iterator[Offer]:
        editing, now = self._editing, self._editing.at(("cost",))
        written = (
            data_of(one.body.get("cost")) for one in editing.checker.sections["maneuvers"].values()
        )
        usual = Counter(json.dumps(one) for one in (*written, "free") if one)
        yield from (self._setting("cost", json.loads(one), -uses) for one, uses in usual.items())
        for name in (
            x for x in spendable(editing.checker) if editing.is_for_rules(("resource", x))
        ):
            price = f"{number} {name}" if number and number > 1 else name
            yield self._setting("cost", price, 1)
            for joint in ("+", "or") if isinstance(now, str) and now != "free" else ():
                yield self._setting("cost", f"{now} {joint} {price}", 2)

    def _occasions(self, _: int | None) -> Iterator[Offer]:
        editing, there = self._editing, as_list(self._editing.at(("when",)))

        def answering(moment: Any, by: str) -> Any:
            body = {key: one for key, one in editing.roomy.body.items() if key != "by"}
            return body | {"when": moment} | ({"by": by} if by else {})

        for moment, rank, is_aimed in moments_of(editing):
            for later, by in enumerate(
                (*["target", "target.allies"] * is_aimed, "", *["actor.enemies"] * (rank < 0))
            ):
                yield Offer(partial(answering, moment, by), at=("when",), rank=rank + later)
            if there and moment not in there and rank < 0:
                yield self._setting("when", [*there, moment], rank + 10)

    def _reactors(self, _: int | None) -> Iterator[Offer]:
        frame = self._editing.checker.frames[
            self._action.trigger_type.name if self._action.trigger_type else t.ANY_MANEUVER
        ]
        people = ["actor", *(x.name for x in frame.named.values() if x.type.base == "combatant")]
        for by in (
            f"{one}{whose}" for one in people for whose in ("", ".allies", ".enemies", ".others")
        ):
            yield Offer(partial(self._editing.having, ("by",), by), at=("when",))

    def _input(self, spec: Input) -> Line:
        path = ("inputs", spec.named.name)
        said = partial(self._say_input, spec)
        return Line(path, said, partial(self._of_an_input, path, spec))

    def _say_input(self, spec: Input) -> str:
        return capitalized(self._say.closed(self._editing.wording.facts.input(spec), False))

    def _of_an_input(self, path: Path, spec: Input) -> Iterator[Part]:
        editing, written = self._editing, self._editing.at(path)
        # Its other keys need it to be a mapping.
        long = (
            editing
            if isinstance(written, dict)
            else editing.as_if(
                {**editing.body, "inputs": {**editing.body["inputs"], path[1]: {"type": written}}}
            )
        )
        for at in (one for one in editing.trial.readings if one[:2] == path):
            yield formula_part(editing, self._say, at, editing.key_label(at[2]))
        kinds = {
            name: self._say.words(f"spelling.{name.replace(' ', '_')}")
            for name, (kind, _) in NARROWED.items()
            if kind.base == spec.named.type.base
        }
        if kinds and self._is_chosen:
            at = (*path, "type") if long is editing else path
            yield menu_part(
                editing, at, self._words("part.which"), kinds, kinds.get(spec.spelling, "")
            )
        yield text_part(
            long, (*path, "name"), editing.key_label("name"), shown=words_of(spec.named.label)
        )
        for key in _BOUNDS.get(spec.named.type.base, ()) if self._is_chosen else ():
            if key not in long.at(path):
                yield blank(long, self._say, (*path, key), editing.key_label(key), t.WHOLE, "1")

    def _new_inputs(self, number: int | None) -> Iterator[Offer]:
        editing, words = self._editing, self._words
        taken = {*(editing.at(("inputs",)) or ()), *words_used(editing.body)}
        kinds: list[tuple[str, Any]] = []
        for spelling, (kind, _) in NARROWED.items():
            name = (usual_input(editing.compiled, kind.base) or (words("new.item"),))[0]
            kinds.append((name, spelling if self._is_chosen else f"optional {kind.base}"))
        place = {"type": "position", "name": words("new.place")}
        amount = {
            "type": "number",
            **({"min": "0", "max": str(number or 3)} if self._is_chosen else {"default": "0"}),
        }
        kinds += [
            (
                "to",
                place
                | ({"within": str(number or neighbouring(editing))} if self._is_chosen else {}),
            )
        ]
        kinds += [
            (words("new.question"), {"default": "false", "name": words("new.yes_or_no")}),
            (words("new.amount"), amount),
        ]
        for name, written in kinds:
            path = ("inputs", free_id(name, taken, "input"))
            yield Offer(partial(with_part, editing.body, path, written), at=path)

    def requirements(self, path: Path, needs: tuple[Requirement | Possibility, ...]) -> Block:
        editing, count = self._editing, len(as_list(self._editing.at(path)))
        lines = [
            Line(
                at,
                partial(self._say_need, need),
                partial(self._of_a_need, at),
                order=(number, count),
            )
            for number in range(count)
            for need in needs
            if (editing.trial.path_of(need.span) or ())[:-1] == (at := (*path, number))
        ]

        def offers(number: int | None) -> Iterator[Offer]:
            if scope := editing.scope_at((*path, count), {"that": "true"}, "that"):
                for offer in choices_for(
                    editing,
                    self._say,
                    scope,
                    t.FLAG,
                    lambda x: editing.having((*path, count), {"that": x}),
                    number,
                ):
                    offer.at = (*path, count)
                    yield offer

        adder = Part("add", self._words("add.requirement"), offers=offers)
        return Block(path, lines, self._words("block.requires"), adders=[adder])

    def _say_need(self, need: Requirement | Possibility) -> str:
        said = self._editing.wording.facts.requirement(need, self._say)
        return self._editing.wording.steps.sentence(said)

    def _of_a_need(self, path: Path) -> Iterator[Part]:
        editing, written, words = self._editing, self._editing.at(path), self._words
        for at in (
            x for x in editing.trial.readings if x[: len(path)] == path and x[len(path)] != "else"
        ):
            label = {"that": words("part.condition"), "if": words("part.applies_if")}.get(
                str(at[-1])
            )
            yield formula_part(editing, self._say, at, label or editing.key_label(at[-1]))
        if "if" not in written:
            yield blank(editing, self._say, (*path, "if"), words("part.applies_if"), t.FLAG, "true")
        for key in ("else",) * ("that" in written) + ("wording",) * ("wording" in written):
            yield text_part(
                editing, (*path, key), words("key.because" if key == "else" else "key.wording")
            )
