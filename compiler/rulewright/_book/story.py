"""A sample round: a real one, fought by the pack's tactics and told in sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rulewright_runtime import Event
from rulewright_runtime.tooling import (
    Clock,
    Fight,
    Game,
    RuleError,
    SheetError,
    TacticsDriver,
    read_terrain,
    set_up,
    show,
)

from .._model.rules import Block, RuleKey
from .._prose.entries import Wording
from .._prose.text import capitalized, link, words_of
from .filling import SheetFiller

_SEEDS, _MOST_FIGHTERS, _MOST_EVENTS = 24, 6, 60
# In letters: after so many, the next maneuver starts a paragraph.
_LONG_PARAGRAPH = 300
# In operations, for all the rounds that are tried.
_MOST_WORK = 150_000
_TURNS, _USES = ("turn", "resumed"), ("maneuver", "reaction")
_PLACE = re.compile(r" \w+ \(−?\d+, [^)]*\)| \([^():]*: \([^)]*\)\)")


class _Person(NamedTuple):
    name: str
    creature: Block | None
    figures: dict[RuleKey, str]
    held: list[str]


class _Round(NamedTuple):
    fight: Fight
    events: list[Event]
    # How each combatant stood before it.
    people: list[_Person]

    @property
    def interest(self) -> tuple[bool, ...]:
        """A round teaches most if both sides act, someone is hurt, and it is soon told."""
        kinds = [one.kind for one in self.events]
        acting = {one.data["who"] for one in self.events if one.kind == "maneuver"}
        is_felt, user = False, None
        for one in self.events:
            user = one.data["who"] if one.kind in _USES else user
            is_felt |= one.kind == "change" and user not in (None, one.data["who"])
        is_short = len(kinds) <= _MOST_EVENTS // 2
        return is_felt, len(acting) > 1, "out" not in kinds, is_short, "reaction" in kinds


class Storyteller:
    def __init__(self, wording: Wording, game: Game, filler: SheetFiller) -> None:
        self._wording, self._rules, self._words = wording, wording.rules, wording.words
        self._game, self._filler = game, filler

    def story(self) -> list[str]:
        """Nothing, where no round can be fought in which anybody does anything."""
        best, work, cast = None, 0, self._cast()
        for seed in range(_SEEDS if cast[1:] else 0):
            with suppress(RuleError, SheetError):
                # Neighbours, or now and then in one place, for games where that is close range.
                found = self._round(cast, seed, is_apart=seed % 4 < 3)
                if len(found.events) <= _MOST_EVENTS and any(x.kind in _USES for x in found.events):
                    best = max(filter(None, (best, found)), key=lambda one: one.interest)
                work += found.fight.work_done - _MOST_WORK // _SEEDS
            if (best and all(best.interest)) or work > _MOST_WORK or (seed > 3 and not best):
                break
        if best is None:
            return []
        in_play = self._in_play(best)
        introductions = (self._introduction(one, in_play) for one in best.people)
        return [" ".join(introductions), *self._paragraphs(best)]

    def _in_play(self, played: _Round) -> set[RuleKey]:
        """The rules that its maneuvers are made of, and all that those read."""
        uses = self._wording.uses
        made_of = [("maneuver", x.data["rule"]) for x in played.events if x.kind in _USES]
        for key in made_of:
            made_of += [one for one in uses.needs(key) if one not in made_of]
        return {one for key in made_of for one in uses.names(key)}

    def _cast(self) -> list[tuple[str, Block | None]]:
        if (chosen := self._rules.layout.sample) is not None:
            blocks = {x.head.id: x for x in self._rules.blocks if x.head.kind == "creature"}
            return [(name, blocks[one]) for name, one in chosen[:_MOST_FIGHTERS]]
        creatures = (x for x in self._rules.in_order() if x.head.kind == "creature")
        able = (x for x in creatures if isinstance(x, Block) and self._filler.creature(x))
        first = next(able, None)
        return list(zip(self._words.parts("story.names"), (first, next(able, first)), strict=True))

    def _round(self, cast: list[tuple[str, Block | None]], seed: int, is_apart: bool) -> _Round:
        fight, terrain = Fight(self._game, TacticsDriver(seed)), read_terrain(*self._rules.terrain)
        sheets = {
            name: {"side": "ab"[number % 2]}
            | ({"from": block.head.id} if block else {})
            | ({} if terrain.has_paths else {"at": [number % 2 * is_apart, number // 2]})
            for number, (name, block) in enumerate(cast)
        }
        set_up(
            fight, {"combatants": sheets, **({"terrain": {"apart": 0}} if terrain.apart else {})}
        )
        people = [
            _Person(
                words_of(who.name),
                block,
                self._filler.computed(who, is_brief=True),
                [words_of(show(fight, one)) for one in who.held],
            )
            for who, (_, block) in zip(fight.combatants, cast, strict=True)
        ]
        events: list[Event] = []
        fight.listener = events.append
        Clock(fight).run(max_rounds=1)
        last = next(n for n, one in enumerate(events) if one.kind in ("aftermath", "end"))
        return _Round(fight, events[:last], people)

    def _introduction(self, who: _Person, in_play: set[RuleKey]) -> str:
        words, name = self._words, who.name
        if who.creature:
            name = words("story.cast", who=name, creature=words_of(who.creature.head.name))
        figures = ", ".join(
            x for key, x in who.figures.items() if key in in_play or key[0] == "resource"
        )
        said = [words("story.figures", who=name, figures=figures) if figures else f"{name}."]
        if who.held:
            said.append(words("story.holds", who=who.name, items=words.join(who.held)))
        return " ".join(said)

    def _paragraphs(self, played: _Round) -> Iterator[str]:
        said: list[str] = []
        turns = 0
        for event in played.events:
            if event.kind in _TURNS:
                yield from [" ".join(said)] if said else ()
                key, turns = "story.next_turn" if turns else "story.first_turn", turns + 1
                said = [self._words(key, who=words_of(event.data["who"]))]
            elif event.kind == "maneuver" and sum(map(len, said)) > _LONG_PARAGRAPH:
                yield " ".join(said)
                said = [capitalized(self._sentence(event))]
            elif event.kind not in ("prelude", "round") and not self._is_bookkeeping(event):
                said.append(capitalized(self._sentence(event)))
        yield " ".join([*said, self._words("story.end")])

    def _is_bookkeeping(self, event: Event) -> bool:
        """A hidden condition has no entry in which to look it up."""
        rule = self._rules.by_key.get(("condition", event.data.get("condition", "")))
        return rule is not None and rule.head.is_hidden

    def _sentence(self, event: Event) -> str:
        data, words, text = event.data, self._words, words_of(event.text)
        who = words_of(str(data.get("who") or ""))
        if event.kind in _USES:
            return self._use(_PLACE.sub("", text), data["rule"], words_of(data["name"]))
        if event.kind == "roll" and data["faces"] and "dice" not in data and not data.get("by_tag"):
            return self._roll(who, data)
        if event.kind == "move" and isinstance(data["to"], list):
            return words("story.move", who=who, far=self._wording.say.length(data["distance"]))
        if event.kind == "change" and "." not in who + data["stat"] and type(data["new"]) is int:
            stat, key = (
                self._wording.say.stat(data["stat"]),
                "rises" if data["new"] > data["old"] else "falls",
            )
            ends = {x: str(data[x]).replace("-", "−") for x in ("old", "new")}
            return words(f"story.{key}", who=who, stat=stat, **ends)
        if event.kind == "answer" and who:
            question = words_of(data["asked"])
            answer = text.rpartition(f"{who}: ")[2].removesuffix(".")
            return words("story.answer", question=question, who=who, answer=answer)
        return text

    def _use(self, text: str, rule: str, name: str) -> str:
        entry = self._wording.entry(self._rules.actions[rule])
        cost = "".join(one.text for one in entry.facts if one.key == "cost")
        is_told = (
            len(self._rules.actions[rule].prices) == 1 and not self._rules.actions[rule].moments
        )
        return text.replace(name, link(entry.key, name) + f" ({cost})" * bool(cost and is_told), 1)

    def _roll(self, who: str, data: dict[str, object]) -> str:
        faces, keep, total = data["faces"], data["keep"], data["total"]
        assert isinstance(faces, list) and isinstance(keep, int)
        kept = sorted(faces, reverse=not data["lowest"])[: keep if total is not None else None]
        key = "roll_faces" if total is None or kept == [total] else "roll"
        return self._words(
            f"story.{key}{'_keeping' * (len(kept) < len(faces))}",
            who=who,
            label=words_of(str(data["label"])),
            dice=f"{data['count']}d{data['sides']}",
            faces=self._words.join(map(str, kept)),
            total=total,
        )
