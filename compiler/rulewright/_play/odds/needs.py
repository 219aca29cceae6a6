"""What the rest of a rule's steps can still do to a question, worked out from the last one back.

A step that changes nothing which the question depends on does not matter, and nor does a name that
only such steps read. Where it cannot be told, everything matters.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..._model import expressions as e
from ..._model import steps as s
from ..._model.footprints import ANYTHING, Footprint, Footprints, Unit
from ..._model.index import Index
from ..._model.lending import lending_call
from ..._model.rules import Action, Input, Rules
from ..._model.shorthand import primitives
from ..._model.types import POSITION
from ..._model.walking import find, walk
from ..allowance import spend

# A name of an action's, and the names inside it, if it is a call's result. Empty for all of them.
Path = tuple[str, ...]
# Things of a fight that are no stats, spelt as no id can be.
_MODIFIERS, _ANSWERS = "left modifiers", "given answers"
# These decide whose effects count, and so may bear on any step.
_ALWAYS_READ = frozenset({"items", "intention"})


class Need(NamedTuple):
    """What is read from here on. `fight` is None where that may be anything of the fight."""

    fight: frozenset[str] | None = frozenset()
    own: frozenset[Path] = frozenset()
    # Whether a step that matters is yet to come in this action.
    has_work: bool = False

    def __or__(self, other: Need) -> Need:
        fight = None if self.fight is None or other.fight is None else self.fight | other.fight
        return Need(fight, self.own | other.own, self.has_work or other.has_work)

    def has(self, name: str) -> bool:
        return any(path[:1] in ((), (name,)) for path in self.own)

    def less(self, name: str) -> Need:
        return self._replace(own=frozenset(path for path in self.own if path[:1] != (name,)))

    def inside(self, name: str) -> frozenset[Path]:
        return frozenset(path[1:] for path in self.own if path[:1] in ((), (name,)))


NOTHING, EVERYTHING = Need(), Need(None, frozenset({()}))


class Site(NamedTuple):
    """A roll, call or loop. Runs may meet there only if nothing unseen tells them apart."""

    matters: bool
    before: Need
    may_meet: bool
    # For a call: what is needed once it is over.
    of_the_callee: Need = EVERYTHING


@dataclass
class Course:
    """Of one action, given what is needed once it is over."""

    start: Need = NOTHING
    matters: bool = False
    sites: dict[str, Site] = field(default_factory=dict)
    # For each of its moments, whether what happens there matters.
    moments: dict[str, bool] = field(default_factory=dict)


class _Footprints(Footprints):
    def _writes(self, node: object) -> Iterator[str]:
        yield from super()._writes(node)
        if isinstance(node, s.Adjust | s.Ask):
            yield _MODIFIERS if isinstance(node, s.Adjust) else _ANSWERS

    def _reads(self, node: object) -> Iterator[str]:
        yield from super()._reads(node)
        yield from ["at"] * self._finds_a_way(node)

    def _uses(self, node: object) -> Iterator[Unit]:
        yield from super()._uses(node)
        if self._finds_a_way(node):
            values = self._rules.values.items()
            yield from (("value", x) for x, one in values if one.decides in ("out", "reach"))

    @staticmethod
    def _finds_a_way(node: object) -> bool:
        """On terrain, that depends on where everyone else stands, and on who is out."""
        is_asked = isinstance(node, e.Function) and node.name in ("toward", "away", "way")
        is_taken = isinstance(node, s.Move) and node.how in ("walk", "push")
        return is_asked or is_taken or (isinstance(node, Input) and node.named.type == POSITION)


class Needs:
    def __init__(self, rules: Rules, index: Index) -> None:
        self.rules, self.index = rules, index
        self.footprints = _Footprints(rules, index)
        self._courses: dict[tuple[object, Need], Course] = {}
        self._known: dict[object, tuple[Footprint, Need]] = {}
        self._spelt_out: dict[int, list[tuple[s.Step, s.Primitive]]] = {}
        self.named_by_others = Need(own=frozenset((name,) for name in index.read_by_others))

    def of_action(self, name: str, end: Need) -> Course:
        if (name, end) not in self._courses:
            self._courses[name, end] = _Walk(self, end).action(self.rules.actions[name])
        return self._courses[name, end]

    def of_triggers(self, name: str) -> Course:
        """Of the effects of this id. A step is known by its place, so one course serves for all."""
        if (key := (("effect", name), NOTHING)) not in self._courses:
            walking = _Walk(self, Need(None))
            for effect in (one for one in self.rules.effects if one.head.id == name):
                for trigger in effect.triggers:
                    self._courses[key] = walking.alone(trigger.steps)
        return self._courses[key]

    @property
    def listens_to_maneuvers(self) -> bool:
        moments = ("before maneuver", "during maneuver", "after maneuver")
        return any(self.rules.triggers.get(x) or self.index.reactions.get(x) for x in moments)

    def once_chosen(self, end: Need) -> Need:
        """What is needed as a chosen maneuver's own steps end."""
        return _Walk(self, end).moment("after maneuver", end)

    def steps_of(self, block: tuple[s.Step, ...]) -> list[tuple[s.Step, s.Primitive]]:
        if id(block) not in self._spelt_out:
            self._spelt_out[id(block)] = list(primitives(block))
        return self._spelt_out[id(block)]

    def of_parts(self, key: object, parts: Iterable[object]) -> tuple[Footprint, Need]:
        """All that they read and write; and what they need, if they matter."""
        if key not in self._known:
            listed = list(parts)
            found = self.footprints.closed(self.footprints.direct(listed))
            own = (one for one in listed if not _is_of_an_effect(one))
            need = self.reading(found)._replace(own=frozenset(_paths(list(own))), has_work=True)
            is_hooked = any(map(_is_of_an_effect, listed))
            self._known[key] = found, need | self.named_by_others if is_hooked else need
        return self._known[key]

    def reading(self, found: Footprint) -> Need:
        if ANYTHING in found.writes:
            return Need(None)
        return Need(frozenset({*found.reads, *_ALWAYS_READ, *self.rules.maxima_read}))

    def is_touched(self, need: Need, writes: set[str]) -> bool:
        if need.fight is None or not need.fight.isdisjoint(writes):
            return bool(writes)
        names = {name for path in need.own for name in path}
        if () in need.own or any(path[-1] in self.index.results for path in need.own):
            names = self.index.set_by_others
        if ANYTHING in writes:
            return bool(need.fight or names & self.index.set_by_others)
        return not names.isdisjoint(writes)


def _is_of_an_effect(part: object) -> bool:
    return isinstance(part, tuple) and len(part) == 2 and hasattr(part[0], "bans")


def _paths(node: object) -> Iterator[Path]:
    covered: set[int] = set()
    for one in walk(node):
        if id(one) in covered:
            continue
        path: list[str] = []
        while isinstance(one, e.Needed | e.Member):
            if isinstance(one, e.Member):
                is_of_a_call = one.owner.type.base == "action"
                is_known = one.access == "named" or one.name in ("cancelled", "actor")
                path = [one.name, *path] if is_of_a_call and is_known else []
            one = one.operand if isinstance(one, e.Needed) else one.owner
            covered.update([id(one)] if isinstance(one, e.Needed | e.Member | e.Name) else ())
        if isinstance(one, e.Name) and one.storage == "own":
            yield one.name, *path


class _Walk:
    def __init__(self, needs: Needs, end: Need) -> None:
        self._needs, self._index, self._course = needs, needs.index, Course()
        self._end = end._replace(has_work=False)
        # How many steps have been found to matter.
        self._found = 0
        self._steps_at: dict[str, set[int]] = {}
        self._may_meet = True

    def action(self, action: Action) -> Course:
        name, needs = action.head.id, self._needs
        if self._end.has("cancelled"):
            self._end |= Need(frozenset({"cancelled"}))
        self._end = self.moment(f"after {name}", self._end)
        start = self.moment(f"before {name}", self.alone(action.steps).start, may_halt=True)
        self._course.matters = bool(self._found or self._end.own)
        self._course.start = start | needs.of_parts(name, self._entry(action))[1]
        return self._course

    def _entry(self, action: Action) -> Iterator[object]:
        """What decides its inputs, and whether it can be made at all."""
        yield from (action.inputs, action.requires, *self._index.bans.get(action.head.id, ()))
        for one in action.inputs:
            yield from self._index.modifiers.get(one.named.hook, ())
        if (call := lending_call(self._needs.rules, action)) is not None:
            if not isinstance(call.action, str):
                yield call
                return
            yield call.by, call.inputs, call.modifiers
            yield from self._entry(self._needs.rules.actions[call.action])

    def alone(self, steps: tuple[s.Step, ...]) -> Course:
        # What is left for afterwards reads the names as they are at the end.
        self._end |= Need(own=frozenset(_paths(find(s.Afterwards, steps))))
        self._course.start = self._block(steps, self._end)
        return self._course

    def moment(self, moment: str, after: Need, may_halt: bool = False) -> Need:
        footprints, index = self._needs.footprints, self._index
        found = footprints.closed(Footprint(uses={("moment", moment)}))
        if moment in index.passed:
            found.writes.add(ANYTHING)
        if may_halt and found.writes:
            after |= self._end
            after |= Need(frozenset({"cancelled"})) if after.has_work else NOTHING
        matters = self._needs.is_touched(after, found.writes)
        self._course.moments[moment] = matters or self._course.moments.get(moment, False)
        if not matters:
            return after
        self._found += 1
        reads = self._needs.reading(found)._replace(has_work=True)
        return after | reads | self._needs.named_by_others

    def _block(self, steps: tuple[s.Step, ...], need: Need) -> Need:
        for step, verb in reversed(self._needs.steps_of(steps)):
            spend(5)
            found, after = self._found, need
            need = self._verb(step, verb, after)
            if step.test is not None and self._found > found:
                need |= after | self._reads(step.test)
            if isinstance(verb, s.Roll | s.Do | s.ForEach):
                self._note(step, verb, self._found > found, need, after)
        return need

    def _note(
        self, step: s.Step, verb: s.Primitive, matters: bool, need: Need, after: Need
    ) -> None:
        place, sites = step.span.place, self._course.sites
        (steps := self._steps_at.setdefault(place, set())).add(id(step))
        site = Site(matters, need, self._may_meet and len(steps) == 1)
        if isinstance(verb, s.Do) and not verb.during:
            site = site._replace(of_the_callee=self._passed_down(verb, after))
        if (old := sites.get(place)) is not None:
            callee = old.of_the_callee | site.of_the_callee
            site = Site(matters or old.matters, need | old.before, site.may_meet, callee)
        sites[place] = site

    def _reads(self, node: object) -> Need:
        return self._needs.of_parts(id(node), [node])[1]

    def _matter(self, need: Need, *more: Need) -> Need:
        self._found += 1
        for one in more:
            need |= one
        return need

    def _verb(self, step: s.Step, verb: s.Primitive, after: Need) -> Need:
        found = self._found
        match verb:
            case s.Let() | s.Roll() | s.Ask():
                return self._naming(verb, after)
            case s.Do() if isinstance(verb.action, str) and not verb.during:
                return self._call(verb, verb.action, after)
            case s.Branch():
                need = self._block(verb.then, after) | self._block(verb.otherwise, after)
                return need | self._reads(verb.test) if self._found > found else after
            case s.ForEach():
                need = after
                while (more := need | self._block(verb.steps, need)) != need:
                    need = more
                if self._found == found and not after.has(verb.entry.name):
                    return after
                return self._matter(need, self._reads(verb.source))
            case s.Ladder():
                return self._ladder(verb, after)
            case s.Moment():
                return self.moment(verb.id, after, may_halt=True)
            case s.StopIf() if after.has_work:
                return self._matter(after, self._end, self._reads(verb.test))
            case s.StopIf() | s.Say():
                return after
        return self._other(verb, after)

    def _naming(self, verb: s.Let | s.Roll | s.Ask, after: Need) -> Need:
        name, hook = verb.named.name, verb.named.hook
        # An answer that a script gives is used up by whoever asks first.
        uses_an_answer = isinstance(verb, s.Ask) and self._needs.is_touched(after, {_ANSWERS})
        if not (after.has(name) or uses_an_answer):
            return after
        parts: list[object] = [verb, *self._index.modifiers.get(hook, ())]
        if isinstance(verb, s.Ask):
            parts += [x for one in self._needs.rules.tactics for x in one.answers if x[0] == name]
        unseen = {_ANSWERS} if isinstance(verb, s.Ask) else set()
        unseen |= {_MODIFIERS} if hook in self._index.passed else set()
        after = after if name in self._index.set_by_others else after.less(name)
        return self._matter(
            after, self._needs.of_parts(id(verb), parts)[1], Need(frozenset(unseen))
        )

    def _passed_down(self, call: s.Do, after: Need) -> Need:
        """The callee may be handed this action's results, and change them."""
        fight = after.fight
        if fight is not None and self._needs.is_touched(
            after._replace(fight=frozenset()), {ANYTHING}
        ):
            fight |= self._index.set_by_others
        return Need(fight, after.inside(call.result.name) if call.result else frozenset())

    def _call(self, call: s.Do, callee: str, after: Need) -> Need:
        course = self._needs.of_action(callee, self._passed_down(call, after))
        if not course.matters:
            return after
        parts = call.by, call.inputs, call.modifiers
        made = self._needs.of_parts(id(call), [parts])[1]
        after = after.less(call.result.name) if call.result else after
        inner = Need(course.start.fight, frozenset({("target",)}))
        return self._matter(after, made, inner, Need(frozenset({"cancelled"})))

    def _ladder(self, ladder: s.Ladder, after: Need) -> Need:
        found, need, may_meet = self._found, after, self._may_meet
        # The number that is to decide the later rungs is nowhere to be seen.
        self._may_meet = may_meet and not ladder.cumulative
        for rung in reversed(ladder.rungs):
            need |= self._block(rung.steps, need if ladder.cumulative else after)
        self._may_meet = may_meet
        return need | self._reads(ladder.number) if self._found > found else after

    def _other(self, verb: s.Primitive, after: Need) -> Need:
        footprint, need = self._needs.of_parts(id(verb), [verb])
        places = _paths([one.target for one in find(s.Assign, verb)])
        is_own = any(after.has(path[0]) for path in places)
        if isinstance(verb, s.Do | s.Rank | s.Afterwards):
            # Its own steps are not gone through, so every name and modifier in them counts.
            is_own, need = (
                is_own or bool(after.own),
                need | Need(None) | self._needs.named_by_others,
            )
        is_of_the_clock = isinstance(verb, s.Resume) and after.fight is None
        if is_own or is_of_the_clock or self._needs.is_touched(after, footprint.writes):
            return self._matter(after, need)
        return after
