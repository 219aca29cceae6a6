"""What an effect does: its modifiers, bans and triggers, each as a sentence."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from ..._load.declarations import SECTION_OF_KIND
from ..._model import steps as s
from ..._model import types as t
from ..._model.rules import Ban, Effect, Trigger
from ..._prose.effects import StepSpeaker
from ..._prose.moments import hooked_by, moment_words
from ..._prose.own_names import with_own_names
from ..._prose.text import flattened
from ..data import Path, as_list
from .blanks import formula_part
from .editing import Editing
from .fields import action_part, names_of, set_part, text_part
from .modifiers import (
    all_hooks,
    changes_to,
    checked_at,
    detail,
    host_in,
    modifier_parts,
    modifier_paths,
    roles_in_use,
    spelt_out,
    with_its_usual_role,
    with_modifier,
    without_modifier,
)
from .moments import moments_of
from .parts import Block, Line, Offer, Part
from .steps import StepLines

_UNSEEN = 1000


def effect_block(editing: Editing, voice: StepSpeaker, path: Path, effect: Effect) -> Block:
    """`path` is that of the rule itself, or of the step that declares it."""
    return _EffectLines(editing, voice, path, effect).block()


class _EffectLines:
    def __init__(self, editing: Editing, voice: StepSpeaker, path: Path, effect: Effect) -> None:
        self._editing, self._voice, self._path, self._effect = editing, voice, path, effect
        self._words = editing.words

    @cached_property
    def _roles(self) -> dict[str, Counter[str]]:
        return roles_in_use(self._editing.compiled, SECTION_OF_KIND[self._effect.head.kind])

    def _as_usual(self, hook: str, written: Any) -> Any:
        is_said = "as" in self._editing.at(self._path)
        return written if is_said else with_its_usual_role(written, self._roles[host_in(hook)])

    def block(self) -> Block:
        lines = [*self._lists(), *self._modifiers(), *self._bans(), *self._triggers()]
        adder = Part("add", self._words("add.effect"), offers=self._offers)
        return Block((*self._path, "effects"), lines, adders=[adder])

    def _said(self, **parts: Any) -> str:
        nothing: dict[str, Any] = {"modifiers": (), "bans": (), "triggers": (), "includes": ()}
        said = self._voice.effect(replace(self._effect, **(nothing | parts)))
        return " ".join(one.line if "triggers" in parts else flattened(one) for one in said)

    def _is_at(self, part: Ban | Trigger, path: Path) -> bool:
        return (self._editing.trial.path_of(part.span) or ())[: len(path)] == path

    def _lists(self) -> Iterator[Line]:
        editing, effect = self._editing, self._effect
        for key in (one for one in ("includes", "immune") if editing.at((*self._path, one))):
            path = (*self._path, key)
            own = (
                {"includes": effect.includes}
                if key == "includes"
                else {"bans": tuple(x for x in effect.bans if self._is_at(x, path))}
            )
            part = set_part(
                editing, path, self._words("part.which"), names_of(editing, "condition")
            )
            yield Line(path, partial(self._said, **own), partial(list, [part]))

    def _modifiers(self) -> Iterator[Line]:
        for path in modifier_paths(self._editing, (*self._path, "modify")):
            if checked := checked_at(self._editing, self._effect.modifiers, path):
                said = partial(self._said, modifiers=tuple(checked))
                yield Line(path, said, partial(self._of_a_modifier, path, checked), can_go=False)

    def _of_a_modifier(self, path: Path, checked: list[s.Modifier]) -> Iterator[Part]:
        editing, say = self._editing, self._voice.for_part(checked[0]).say
        yield from modifier_parts(editing, say, path, checked, path, partial(all_hooks, editing))
        yield from self._whose(path, checked[0])
        yield action_part(
            "remove", self._words("line.remove"), partial(without_modifier, editing, path)
        )

    def _whose(self, path: Path, part: s.Modifier | Ban | Trigger) -> Iterator[Part]:
        """Whose effect counts. Each choice goes by the whole sentence, since "you" then changes."""
        editing, written = self._editing, spelt_out(self._editing.at(path))
        host = self._voice.for_part(part).say.called.get("host", "")
        frame = editing.checker.frames.get(host)
        inputs = list(frame.named.values())[: frame.input_count] if frame else []
        roles = [one.name for one in inputs if one.type.base in ("combatant", "item")]
        people = ["actor", *(x.name for x in inputs if x.type.base == "combatant")]

        def offers(_: int | None) -> Iterator[Offer]:
            whole = editing.roomy.at(path) if isinstance(editing.at(path), dict) else written
            plain = {key: one for key, one in whole.items() if key != "as"}
            yield Offer(partial(editing.having, path, plain), at=path)
            sides = [f"{x}.{y}" for x in people for y in ("allies", "enemies")]
            for role in (*filter(None, self._roles[host]), "actor", *roles, *sides):
                yield Offer(partial(editing.having, path, plain | {"as": role}), at=path)

        if frame is not None or not isinstance(part, s.Modifier):
            yield Part("as", self._words("part.whose"), offers=offers)
        if "wording" in written:
            yield text_part(editing, (*path, "wording"), self._words("key.wording"))

    def _in_order(self, key: str) -> Iterator[tuple[Path, tuple[int, int]]]:
        count = len(as_list(self._editing.at((*self._path, key))))
        return (((*self._path, key, number), (number, count)) for number in range(count))

    def _bans(self) -> Iterator[Line]:
        for path, order in self._in_order("forbid"):
            for ban in (one for one in self._effect.bans if self._is_at(one, path)):
                yield Line(
                    path,
                    partial(self._said, bans=(ban,)),
                    partial(self._of_a_ban, path, ban),
                    order=order,
                )

    def _of_a_ban(self, path: Path, ban: Ban) -> Iterator[Part]:
        editing, say = self._editing, self._voice.for_part(ban).say

        def others(_: int | None) -> Iterator[Offer]:
            for name in (t.ANY_MANEUVER, *names_of(editing, "procedure", "maneuver")):
                yield Offer(partial(editing.having, (*path, "what"), name), at=path)

        name = say.action(ban.what) if ban.what in say.rules.actions else say.head("maneuver", "")
        yield Part("what", self._words("part.what"), text=name, offers=others)
        yield detail(editing, say, path, "if", self._words("part.only_if"), t.FLAG, "true")
        yield from self._whose(path, ban)
        yield text_part(editing, (*path, "because"), self._words("key.because"))

    def _triggers(self) -> Iterator[Line]:
        saving = (*self._path, "save")
        for path, order in self._in_order("triggers"):
            for one in (x for x in self._effect.triggers if self._is_at(x, path)):
                said = partial(self._said, triggers=(replace(one, steps=self._editing.ellipsis),))
                yield Line(
                    path,
                    said,
                    partial(self._of_a_trigger, path, one),
                    partial(self._steps, path, one),
                    order=order,
                )
        for one in (x for x in self._effect.triggers if x.is_a_save):
            whole = replace(self._effect, modifiers=(), bans=(), includes=(), triggers=(one,))
            said = partial(" ".join, map(flattened, self._voice.effect(whole)))
            yield Line(saving, partial(str, said()), partial(self._formulas, saving, one))

    def _formulas(self, path: Path, trigger: Trigger) -> Iterator[Part]:
        editing, say = self._editing, self._voice.for_part(trigger).say
        for at in (one for one in editing.trial.readings if one[: len(path)] == path):
            yield formula_part(editing, say, at, editing.key_label(at[-1]))

    def _steps(self, path: Path, trigger: Trigger) -> list[Block]:
        say = self._voice.for_part(trigger).say
        if (host := hooked_by(say, trigger.moment)) in say.rules.actions:
            say = say.calling("answered", say.the(say.action(host)))
        voice = self._voice.by(with_own_names(say, trigger.steps, ()))
        return [
            StepLines(self._editing, voice, effect_block).block((*path, "steps"), trigger.steps)
        ]

    def _of_a_trigger(self, path: Path, trigger: Trigger) -> Iterator[Part]:
        editing, say = self._editing, self._voice.for_part(trigger).say

        def others(_: int | None) -> Iterator[Offer]:
            for moment, rank, _ in moments_of(editing):
                yield Offer(partial(editing.having, (*path, "when"), moment), at=path, rank=rank)

        yield detail(editing, say, path, "if", self._words("part.only_if"), t.FLAG, "true")
        untested = self._said(triggers=(replace(trigger, test=None, steps=editing.ellipsis),))
        said = untested.removesuffix(":") or moment_words(say, trigger.moment)
        yield Part("when", self._words("part.when"), text=said, offers=others)
        yield from self._whose(path, trigger)

    def _offers(self, number: int | None) -> Iterator[Offer]:
        editing, words, base = self._editing, self._words, self._path
        rules = editing.wording.rules

        def modified(hook: str, written: Any) -> Any:
            return with_modifier(editing.roomy.body, (*base, "modify"), hook, written)[0]

        for named, rank in all_hooks(editing):
            host = rules.actions.get(named.hook.partition(".")[0]) if "." in named.hook else None
            is_aimed = (
                host and rank < _UNSEEN - 2 and any(x.named.name == "target" for x in host.inputs)
            )
            at = with_modifier(editing.body, (*base, "modify"), named.hook, "")[1]
            for written in changes_to(editing, named, number, has_the_level=not base):
                as_target = [spelt_out(written) | {"as": "target"}] if is_aimed else []
                for own in (self._as_usual(named.hook, written), *as_target):
                    body = partial(modified, named.hook, own)
                    yield Offer(
                        body,
                        None,
                        at,
                        words("group.modifiers"),
                        named.label,
                        rank=rank + (isinstance(own, dict) and own.get("as") == "target"),
                    )
        for group, key, entries in (
            ("triggers", "triggers", self._new_triggers()),
            ("bans", "forbid", self._new_bans()),
        ):
            at = (*base, key, len(as_list(editing.at((*base, key)))))
            for entry, rank in entries:
                yield Offer(
                    partial(editing.having, at, entry), None, at, words(f"group.{group}"), rank=rank
                )
        for key in ("includes", "immune")[self._effect.head.kind != "condition" :]:
            at, there = (*base, key), as_list(editing.at((*base, key)))
            for name in (
                x for x in names_of(editing, "condition") if x not in (*there, self._effect.head.id)
            ):
                body = partial(editing.having, at, [*there, name])
                yield Offer(body, None, at, words("group.conditions"), rank=_UNSEEN / 2)

    def _new_triggers(self) -> Iterator[tuple[Any, float]]:
        for moment, rank, is_aimed in moments_of(self._editing):
            yield self._as_usual(moment, {"when": moment}) | {"steps": []}, rank
            yield from [({"when": moment, "as": "target", "steps": []}, rank + 1)] * is_aimed

    def _new_bans(self) -> Iterator[tuple[Any, float]]:
        editing = self._editing
        yield {"what": t.ANY_MANEUVER}, 0
        yield {"what": t.ANY_MANEUVER, "if": "is_reaction"}, -1
        for name in editing.checker.choices.get(t.MANEUVER_TYPE, ()):
            yield {"what": t.ANY_MANEUVER, "if": f"type == {name}"}, 1
        for rank, name in enumerate(names_of(editing, "procedure", "maneuver")):
            if not editing.wording.rules.actions[name].head.is_hidden:
                yield {"what": name}, rank
