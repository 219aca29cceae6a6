"""Steps, each as the sentence that it prints as."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ..._load.verbs import BLOCKS_BY_NAME, BLOCKS_OF_STEPS, PARTS_OF_AN_EFFECT, own_verbs
from ..._model import steps as s
from ..._model import types as t
from ..._model.rules import Effect
from ..._prose.clauses import giving_words
from ..._prose.effects import StepSpeaker, as_the_giver_has_it
from ..._prose.moments import expiry_words, lasting_words, stage_words
from ..._prose.text import flattened, words_of
from ..data import Path, as_list, refusal
from .blanks import blank, figure, formula_part
from .editing import Editing
from .fields import action_part, flag_part, menu_part, names_of, text_part
from .modifiers import checked_at, hooks_of, modifier_parts, modifier_paths, passed_offers
from .moments import durations_of
from .new_steps import step_offers
from .parts import Block, Line, Offer, Part
from .spare_names import callee_of

EffectBlock = Callable[[Editing, StepSpeaker, Path, Effect], Block]

_SAID_APART = (*BLOCKS_OF_STEPS, *BLOCKS_BY_NAME, *PARTS_OF_AN_EFFECT, "until", "say", "text")
# For each verb, the formulas that it may go without.
_OPTIONAL = {
    "do": {"by": t.COMBATANT},
    "give": {"to": t.COMBATANT},
    "remove": {"from": t.COMBATANT},
    "roll": {"by": t.COMBATANT, "keep": t.WHOLE},
    "let": {"min": t.WHOLE, "max": t.WHOLE},
    "trade": {"min": t.WHOLE, "max": t.WHOLE},
}
_TEXTS = {"ask": ("name", "text"), "let": ("name",), "roll": ("name",), "say": ("say",)}
_TEXTS |= {"moment": ("name",)}


class StepLines:
    """`effects` sets out an effect that a step declares."""

    def __init__(self, editing: Editing, voice: StepSpeaker, effects: EffectBlock) -> None:
        self._editing, self._voice, self._effects = editing, voice, effects
        self._say, self._words = voice.say, editing.words

    def block(
        self, path: Path, steps: tuple[s.Step, ...], label: str = "", style: str = "list"
    ) -> Block:
        editing, count = self._editing, len(as_list(self._editing.at(path)))
        lines = []
        for number in range(count):
            at = (*path, number)
            own = [x for x in steps if (editing.trial.path_of(x.span) or ())[: len(at)] == at]
            say, parts = partial(self._said, at, own), partial(self._parts, at, own)
            lines.append(
                Line(at, say, parts, partial(self._blocks, at, own), order=(number, count))
            )
        offers = partial(step_offers, editing, self._say, (*path, count))
        return Block(
            path, lines, label, style, [Part("add", self._words("add.step"), offers=offers)]
        )

    def _verb(self, path: Path) -> str:
        return next((key for key in self._editing.at(path) if key in own_verbs()), "do")

    def _declared(self, verb: s.Verb) -> Effect | None:
        """The condition that a giving declares."""
        own = self._editing.trial.checked.get(("condition", getattr(verb, "condition", "")))
        is_declared = isinstance(verb, s.Give) and isinstance(own, Effect) and own.head.host
        return own if is_declared and isinstance(own, Effect) else None

    def _said(self, path: Path, steps: list[s.Step]) -> str:
        said = " ".join(filter(None, (self._sentence(path, one) for one in steps)))
        return said or self._words("silent", verb=self._words(f"verb.{self._verb(path)}"))

    def _sentence(self, path: Path, step: s.Step) -> str:
        verb, voice, more = step.verb, self._voice, self._editing.ellipsis
        if isinstance(verb, s.Give) and self._declares(path) and (effect := self._declared(verb)):
            told = as_the_giver_has_it(voice.say, verb, effect)[2]
            verb = replace(verb, carries=tuple(x for x in verb.carries if x[0] not in told))
            is_named = verb.carries or effect.head.id in voice.say.index.conditions_named
            lead = (giving_words if is_named else lasting_words)(voice.say, verb)
            return voice.sentence(
                lead or voice.say.words("step.from_now"), step.test, leads_on=True
            )
        if isinstance(verb, s.Say):
            return self._words("says", text=voice.say.text(verb.text))
        if isinstance(verb, s.Branch):
            verb = replace(verb, then=more, otherwise=())
        elif isinstance(verb, s.Repeat | s.ForEach | s.Afterwards):
            verb = replace(verb, steps=more)
        elif isinstance(verb, s.Do):
            verb = replace(verb, during=())
        said = voice.clauses((replace(step, verb=verb),))
        return " ".join(
            flattened(x) if isinstance(verb, s.Let | s.Rank | s.Give) else x.line for x in said
        )

    def _declares(self, path: Path) -> bool:
        return not self._editing.at(path).keys().isdisjoint(PARTS_OF_AN_EFFECT)

    def _blocks(self, path: Path, steps: list[s.Step]) -> Iterator[Block]:
        written, verb = self._editing.at(path), steps[0].verb if steps else None
        if isinstance(verb, s.Branch):
            yield self.block((*path, "then"), verb.then)
            if "else" in written:
                yield self.block((*path, "else"), verb.otherwise, self._words("otherwise"))
        elif isinstance(verb, s.Repeat | s.ForEach | s.Afterwards):
            yield self.block(
                (*path, "afterwards" if "afterwards" in written else "steps"), verb.steps
            )
        elif isinstance(verb, s.Ladder | s.Trade):
            yield self._rungs((*path, "rungs"), verb.rungs, getattr(verb, "cumulative", False))
        elif isinstance(verb, s.Do) and verb.during:
            yield Block(
                (*path, "during"), [self._stage((*path, "during"), *one) for one in verb.during]
            )
        elif isinstance(verb, s.Give) and self._declares(path) and (effect := self._declared(verb)):
            say, effect, told = as_the_giver_has_it(self._say, verb, effect)
            flags = ((key, x) for key, x in verb.carries if key in told and x.type == t.FLAG)
            self._editing.stand_ins |= {("carried", key): one for key, one in flags}
            yield self._effects(self._editing, StepSpeaker(say), path, effect)

    def _stage_words(self, moment: str) -> str:
        label = words_of(self._say.index.moment_labels.get(moment, ""))
        key = "moment.labelled" if label else "moment.own_stage"
        lead = self._say.words(key, label=label, name=stage_words(self._say, moment))
        return self._voice.sentence(lead, leads_on=True)

    def _stage(self, holder: Path, moment: str, steps: tuple[s.Step, ...]) -> Line:
        path = (*holder, moment.partition(".")[2])
        return Line(
            path, partial(self._stage_words, moment), blocks=lambda: [self.block(path, steps)]
        )

    def _rungs(self, path: Path, rungs: tuple[s.Rung, ...], is_cumulative: bool) -> Block:
        editing, written = self._editing, self._editing.at(path) or {}

        def line(rung: s.Rung, above: s.Rung | None) -> Line:
            least, most = rung.least, above and above.least - 1
            reach = "open" if above is None or is_cumulative else "one" if most == least else "span"

            def typed(text: str) -> Any:
                if not re.fullmatch(r"-?[0-9]+", new := figure(text)) or (
                    new in written and new != str(least)
                ):
                    raise refusal("name-taken" if new in written else "not-a-number", text)
                own = editing.roomy.at(path)
                pairs = ((new if key == str(least) else key, one) for key, one in own.items())
                return editing.having(path, dict(sorted(pairs, key=lambda pair: int(pair[0]))))

            part = Part(
                "least", self._words("part.number"), "number", str(least), None, str(least), typed
            )
            said = self._say.words(f"range.{reach}", least=least, most=most) + ":"
            at = (*path, str(least))
            return Line(at, lambda: said, lambda: [part], lambda: [self.block(at, rung.steps)])

        following = (*path, str(max((one.least for one in rungs), default=0) + 1))
        adder = action_part(
            "add", self._words("add.rung"), partial(editing.having, following, []), following
        )
        return Block(path, list(map(line, rungs, (*rungs[1:], None))), adders=[adder])

    def _parts(self, path: Path, steps: list[s.Step]) -> Iterator[Part]:
        editing, say, written = self._editing, self._say, self._editing.at(path)
        name, verb = self._verb(path), steps[0].verb if steps else None
        labels = self._input_labels(path, verb)
        for at in (one for one in editing.trial.readings if one[: len(path)] == path):
            if at[len(path)] not in _SAID_APART:
                yield formula_part(editing, say, at, labels.get(at) or self._label(at, name))
        if isinstance(verb, s.Do | s.Adjust):
            yield from self._of_a_call(path, verb)
        if isinstance(verb, s.Give | s.Remove) and not self._declares(path):
            title = say.rule("condition", verb.condition)
            yield menu_part(
                editing,
                (*path, name),
                self._words("part.which"),
                names_of(editing, "condition"),
                title,
            )
        if isinstance(verb, s.Give):
            yield self._until(path, verb)
        optional = {
            **_OPTIONAL.get(name, {}),
            **({} if name in ("then", "slots") else {"if": t.FLAG}),
        }
        for key, wanted in optional.items():
            if key not in written:
                yield blank(editing, say, (*path, key), self._label((key,), name), wanted, "true")
        yield from self._extras(path, name)

    def _label(self, at: Path, verb: str) -> str:
        key = next(one for one in reversed(at) if isinstance(one, str))
        own = next((x for x in (f"key.{verb}_{key}", f"key.{key}") if x in self._words), None)
        return self._words(own) if own else self._editing.key_label(key, verb)

    def _input_labels(self, path: Path, verb: s.Verb | None) -> dict[Path, str]:
        """By the path of its formula, what each input of a call is called."""
        if not isinstance(verb, s.Do) or not isinstance(verb.action, str):
            return {}
        labels = {x.named.name: x.named.label for x in self._say.rules.actions[verb.action].inputs}
        readings = self._editing.trial.readings
        given = (
            (name, at)
            for name, one in verb.inputs
            for at in readings
            if at[: len(path)] == path
            and readings[at][-1].expr in (one, getattr(one, "operand", None))
        )
        return {
            at: words_of(labels[name])
            for name, at in given
            if at[len(path)] not in ("if", "by", "modify")
        }

    def _of_a_call(self, path: Path, verb: s.Do | s.Adjust) -> Iterator[Part]:
        editing, say, written = self._editing, self._say, self._editing.at(path)
        action = verb.action if isinstance(verb.action, str) else verb.action.type.name
        holder, hooks = (*path, "modify"), partial(hooks_of, editing, action)
        for at in modifier_paths(editing, holder):
            if checked := checked_at(editing, verb.modifiers, at):
                yield from modifier_parts(editing, say, at, checked, path, hooks)
        if action not in say.rules.actions:
            return
        offers = partial(passed_offers, editing, holder, action, path)
        yield Part("modify", self._words("add.modifier"), offers=offers)
        if not isinstance(verb, s.Do):
            return
        key, given = callee_of(written), self._given(path, action)
        for one in say.rules.actions[action].inputs:
            if (named := one.named).name not in given and named.type.base != "text":
                at = (
                    *path,
                    str(key) if not isinstance(written.get(key, ""), str | list) else "with",
                    named.name,
                )
                yield replace(
                    blank(editing, say, at, words_of(named.label), named.type, "true"),
                    key=f"input.{named.name}",
                )
        yield from self._during(path, action)
        others = partial(step_offers, editing, say, path)
        yield Part("verb", self._words("part.sentence"), text=say.action(action), offers=others)

    def _given(self, path: Path, action: str) -> set[str]:
        written = self._editing.at(path)
        own = written.get(action)
        names = self._editing.checker.action_declaration(action)
        in_order = list(names.body.get("inputs") or ()) if names else []
        positional = in_order[: len(as_list(own))] if not isinstance(own, dict) else own
        return {*positional, *(written.get("with") or ())}

    def _during(self, path: Path, action: str) -> Iterator[Part]:
        editing, there = self._editing, self._editing.at((*path, "during")) or {}
        stages = [one for one in editing.checker.frames[action].moments if one not in there]

        def offers(_: int | None) -> Iterator[Offer]:
            for name in stages:
                at = (*path, "during", name)
                yield Offer(partial(editing.having, at, []), at=at)

        yield from [Part("during", self._words("add.during"), offers=offers)] * bool(stages)

    def _until(self, path: Path, give: s.Give) -> Part:
        editing, at = self._editing, (*path, "until")
        doer = "actor" if path[0] in ("steps", "rows") and "triggers" not in path else "bearer"
        giver, there = doer * (not self._say.is_you(give.to)), as_list(editing.at(at))

        def offers(number: int | None, is_another: bool = False) -> Iterator[Offer]:
            for one in (x for x in durations_of(editing, giver, number) if x not in there):
                yield Offer(
                    partial(editing.having, at, [*there, one] if is_another else one), at=path
                )
            if there and not is_another:
                yield Offer(partial(editing.lacking, at), self._words("reshape.no_end"))
                yield Offer(
                    None, self._words("reshape.or_until"), more=partial(offers, is_another=True)
                )

        lasting = lasting_words(self._say, give) if give.until else ""
        text = expiry_words(self._say, give.until[0]) if len(give.until) == 1 else lasting
        return Part(
            "until",
            self._words("key.until"),
            text=text if text in lasting else lasting,
            offers=offers,
        )

    def _extras(self, path: Path, verb: str) -> Iterator[Part]:
        editing, written = self._editing, self._editing.at(path)
        texts = (*_TEXTS.get(verb, ()), *["name"] * (verb == "give" and self._declares(path)))
        for key in (*texts, *["wording"] * ("wording" in written)):
            yield text_part(editing, (*path, key), self._label((key,), verb))
        if verb == "ladder":
            yield flag_part(editing, (*path, "cumulative"), self._words("key.cumulative"))
        if verb == "then":
            has_else, at = "else" in written, (*path, "else")
            body = partial(editing.lacking, at) if has_else else partial(editing.having, at, [])
            yield action_part(
                "else", self._words("reshape.no_else" if has_else else "add.else"), body
            )
