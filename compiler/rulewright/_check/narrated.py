"""Rules that are only text: in play, each is put to the narrator."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulewright_runtime.tooling import START_OF_TURN, Phrases

from .._model import types as t
from .._model.expressions import Constant, Member, Name
from .._model.rules import Effect, Head, Rules, Trigger
from .._model.steps import Ask, Named, Step
from .._model.walking import walk

QUESTION = "ruling"


def ask_the_narrator(head: Head, words: Phrases) -> Step:
    opening, closing = words.parts("narrated.question", name=head.name)
    named = Named(QUESTION, words("narrated.name"), t.FLAG)
    text = (opening, *(_on_one_line(part) for part in head.text), closing)
    ask = Ask(named, text, None, Constant(t.FLAG, head.span, True), None, None, None)
    return Step(ask, None, (words("narrated.mechanics"),), head.span)


def _on_one_line(part: Any) -> Any:
    return part.replace("\n", " ") if isinstance(part, str) else part


def with_narrated_effects(rules: Rules, words: Phrases) -> Rules:
    """An effect with no parts, which no other rule reads, asks as its bearer's turn starts.
    A creature may have many such traits, so those are only named, as the fight starts."""
    bare = [one for one in rules.effects if _is_only_text(one)]
    read = _effects_read(rules) if bare else set()
    changed = {one.head.key: _narrated(one, words) for one in bare if one.head.key not in read}
    return replace(rules, by_key=rules.by_key | changed) if changed else rules


def _is_only_text(effect: Effect) -> bool:
    has_parts = effect.modifiers or effect.triggers or effect.bans or effect.allows
    has_parts = has_parts or effect.includes
    return bool(effect.head.text or effect.head.kind == "trait") and not has_parts


def _effects_read(rules: Rules) -> set[tuple[str, str]]:
    read = {mark for rule in rules.by_key.values() for mark in rule.head.only_with}
    for node in walk(list(rules.by_key.values())):
        if isinstance(node, Member) and node.access in ("has", "level", "givings", "latest"):
            read.add(rules.borne(node.owner.type, node.condition or node.name))
        elif isinstance(node, Constant) and node.type.name == "intention":
            read.add(("intention", str(node.value)))
    return read


def _narrated(effect: Effect, words: Phrases) -> Effect:
    head, turn = replace(effect.head, is_automated=False), t.action(t.TURN)
    if head.kind == "trait":
        return replace(effect, head=replace(head, wording=(words("narrated.mechanics"),)))
    step, span = ask_the_narrator(head, words), head.span
    assert isinstance(step.verb, Ask)
    hooked = Name(turn, span, "role", "hooked", "")
    actor = Member(t.COMBATANT, span, hooked, "built_in", "actor", words("built_in.actor"))
    wording = (words("narrated.mechanics"),)
    trigger = Trigger(
        START_OF_TURN, turn, actor, None, (step,), (step.verb.named,), (), (), wording, span
    )
    return replace(effect, head=head, triggers=(trigger,))
