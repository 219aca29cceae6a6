"""The sentences that could come next in a list of steps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ..._check.context import Scope
from ..._check.members import carried_types
from ..._load.verbs import keys_of_any_call, own_verbs
from ..._model import types as t
from ..._model.rules import Action
from ..._prose.speaker import Speaker
from ..._prose.text import unlinked
from ..data import Path
from .blanks import choices_for
from .editing import Editing
from .fields import names_of
from .modifiers import all_hooks, changes_to, hooks_of, passed_offers, spelt_out
from .parts import Offer, Offers
from .spare_names import callee_of, free_id, ids_in, parts_of, words_used
from .things import filling, neighbouring, things_in

_UNSEEN = 1000
_FOR_A_WHILE = "start of next turn"


def step_offers(editing: Editing, say: Speaker, path: Path, number: int | None) -> Iterator[Offer]:
    """For the step at that path, which may be the one after the last."""
    if scope := editing.scope_at(path, {"stop_if": "false"}, "stop_if"):
        yield from _NewSteps(editing, say, path, scope, number).offers()


class _NewSteps:
    def __init__(
        self, editing: Editing, say: Speaker, path: Path, scope: Scope, number: int | None
    ) -> None:
        self._editing, self._say, self._path, self._scope = editing, say, path, scope
        self._rules, self._words, self._typed = editing.wording.rules, editing.words, number
        self._number, self._things = abs(number or 1), things_in(editing.roomy, scope)
        self._doer = "bearer" if "bearer" in scope.names else "actor"
        others = (
            x.text
            for x in self._things
            if x.type == t.COMBATANT and x.owner in ("", "trigger") and not x.guard
        )
        self._others = [one for one in others if unlinked(self._said(one)) != say.reader][:2]

    def _said(self, text: str) -> str:
        expr = self._editing.roomy.trial.read(text, self._scope)
        return "" if expr is None else self._say(expr)

    def offers(self) -> Iterator[Offer]:
        makers = self._calls, self._conditions, self._numbers, self._answers, self._lasting
        for group, make in zip(
            ("verbs", "conditions", "numbers", "answers", "lasting"), makers, strict=True
        ):
            for step, rank, keywords in make():
                body = partial(self._editing.having, self._path, step)
                yield Offer(
                    body, None, self._path, self._words(f"group.{group}"), keywords, rank=rank
                )
        yield from self._twists()
        yield from self._structures()

    def _twists(self) -> Iterator[Offer]:
        """Whoever asks for "+2 damage" after an attack means that attack."""
        *holder, place = self._path
        paths = ((*holder, number) for number in range(int(place)))
        calls = [(x, callee_of(self._editing.at(x))) for x in paths]
        for at, action in [(x, one) for x, one in calls if one in self._rules.actions][-1:]:
            for offer in passed_offers(
                self._editing, (*at, "modify"), str(action), at, self._typed
            ):
                yield replace(offer, group=self._words("group.modifiers"))

    def _for_each_one(self, key: str, step: dict[str, Any]) -> Iterator[dict[str, Any]]:
        yield step
        yield from ({**step, key: one} for one in self._others)

    def _calls(self) -> Iterator[tuple[Any, float, str]]:
        own, frames = self._editing.rule.head.id, self._editing.checker.frames
        for name, action in self._rules.actions.items():
            head, uses = action.head, self._editing.popularity(action.head.key)
            is_unseen = head.is_hidden and not (action.phrase or name in self._rules.tables)
            if action.moments or is_unseen or own in (name, *frames[name].calls):
                continue
            rank = -uses + _UNSEEN * (head.kind == "maneuver" and not action.phrase)
            keywords = " ".join([head.name, *(x for x in head.text if isinstance(x, str))])
            is_aimed = any(
                x.named.type.base == "combatant" and x.default is None for x in action.inputs
            )
            for by in (self._doer, *(() if is_aimed or rank >= _UNSEEN - uses else self._others)):
                if (given := self._inputs(action, by)) is not None:
                    step = _call(name, given) | ({"by": by} if by != self._doer else {})
                    yield step, rank + (by != self._doer), keywords

    def _inputs(self, action: Action, doer: str) -> dict[str, str] | None:
        """Those that must be given, and are not handed on by their names."""
        given = {}
        for named in (one.named for one in action.inputs if one.default is None):
            given[named.name] = filling(
                self._editing.roomy, self._things, named.type, doer, self._number
            )
            is_handed_on = named.name in self._scope.names and named.type.base not in ("combatant",)
            if is_handed_on or given[named.name] == named.name:
                del given[named.name]
        return given if all(given.values()) else None

    def _conditions(self) -> Iterator[tuple[Any, float, str]]:
        spans = self._usual_spans()
        for name in names_of(self._editing, "condition"):
            effect = self._rules.effect("condition", name)
            rank = -self._editing.popularity(effect.head.key) / 2 + _UNSEEN * effect.head.is_hidden
            texts = (effect.head.name, *effect.head.text)
            keywords = " ".join(x for x in texts if isinstance(x, str))
            for step in self._for_each_one("to", {"give": name}) if not effect.head.host else ():
                to, kinds = step.get("to", self._doer), carried_types(self._editing.checker, name)
                carried = {
                    key: filling(self._editing.roomy, self._things, kind, to, self._number)
                    for key, kind in kinds.items()
                    if not kind.optional
                }
                step |= {"level": str(self._number)} if effect.level else {}
                step |= {"until": spans[name]} if spans.get(name) else {}
                if all(carried.values()):
                    yield step | ({"with": carried} if carried else {}), rank, keywords
            for step in self._for_each_one("from", {"remove": name}):
                yield step, rank + 8, ""

    def _usual_spans(self) -> dict[str, str]:
        """For how long the game's own maneuvers most often give each condition."""
        bodies = (one.body for one in self._editing.checker.sections["maneuvers"].values())
        steps = (x for body in bodies for _, x in parts_of(body) if isinstance(x, dict))
        given = Counter(
            (str(x["give"]), str(x.get("until", "")))
            for x in steps
            if "give" in x and isinstance(x.get("until", ""), str)
        )
        return dict(pair for pair, _ in reversed(given.most_common()))

    def _numbers(self) -> Iterator[tuple[Any, float, str]]:
        items = (x.text for x in self._things if x.type == t.ITEM and not x.owner)
        owners = {self._doer, *self._others, *items}
        for thing in (one for one in self._things if not one.guard and one.rank < _UNSEEN / 2):
            name = thing.text.removeprefix(f"{thing.owner}.")
            stat = self._rules.stats.get(name.partition(".")[0]) if thing.owner in owners else None
            is_hooked = getattr(self._scope.names.get(thing.text), "storage", "") == "hooked"
            is_during = (
                "during" in self._path
                and self._said(thing.owner)
                and thing.owner in self._scope.names
            )
            is_a_result = is_during and self._scope.names[thing.owner].type.base == "action"
            if not (stat or is_hooked or is_a_result) or name.endswith(".max"):
                continue
            rank = (
                thing.rank / 2 if stat and stat.start is not None else max(thing.rank / 8, -3) + 4
            )
            if thing.type.is_number:
                for sign in "-+":
                    yield (
                        {"change": thing.text, "by": f"{sign}{self._number}"},
                        rank,
                        self._words(f"words.{'gain' if sign == '+' else 'lose'}"),
                    )
                yield {"set": thing.text, "to": str(self._typed or 0)}, rank + 20, ""
            elif thing.type == t.FLAG:
                yield from (
                    ({"set": thing.text, "to": x}, rank + 10, "") for x in ("true", "false")
                )
        for item in (one for one in owners if one not in (self._doer, *self._others)):
            yield {"set": f"{item}.hands", "to": "0"}, 5, ""
        for other in self._others:
            far = self._typed or neighbouring(self._editing)
            yield (
                {"move": other, "to": f"away({other}, {self._doer}, {far})"},
                0,
                self._words("words.push"),
            )
            for way in ("toward", "away"):
                yield {"move": self._doer, "to": f"{way}({self._doer}, {other}, {far})"}, 2, ""

    def _answers(self) -> Iterator[tuple[Any, float, str]]:
        trigger = self._scope.names.get("trigger")
        if trigger is None or trigger.type.name not in (*self._rules.actions, t.ANY_MANEUVER):
            return
        yield {"cancel": "trigger"}, -30, self._words("words.cancel")
        yield {"afterwards": []}, -20, ""
        for named, rank in hooks_of(self._editing, trigger.type.name):
            for written in changes_to(self._editing, named, self._typed):
                yield {"adjust": "trigger", "modify": {named.name: written}}, rank - 10, named.label

    def _lasting(self) -> Iterator[tuple[Any, float, str]]:
        """Effects that are declared where they are given."""
        editing, head = self._editing, self._editing.rule.head
        taken = {*ids_in(editing.compiled), *(name for _, name in editing.trial.checked)}
        step = {
            "give": free_id(head.id, taken, head.kind),
            "name": head.name,
            "until": _FOR_A_WHILE,
        }
        yield from (
            (x | {"modify": {}}, -6, self._words("words.lasting"))
            for x in self._for_each_one("to", step)
        )
        for named, rank in (pair for pair in all_hooks(editing) if pair[1] < _UNSEEN - 2):
            host = (
                self._rules.actions.get(named.hook.partition(".")[0]) if "." in named.hook else None
            )
            is_aimed = host and rank < 0 and any(x.named.name == "target" for x in host.inputs)
            for written in changes_to(editing, named, self._typed, has_the_level=False):
                for own in (written, *[spelt_out(written) | {"as": "target"}] * bool(is_aimed)):
                    for one in list(self._for_each_one("to", step))[
                        : 1 + (own is written and rank < -1)
                    ]:
                        yield one | {"modify": {named.hook: own}}, rank / 2 + 2, named.label

    def _structures(self) -> Iterator[Offer]:
        editing, words = self._editing, self._words
        taken = {*self._scope.names, *words_used(editing.roomy.body), *editing.checker.questions}

        def named(sort: str) -> str:
            return free_id(words(f"new.{sort}"), taken, sort)

        def around(wanted: t.Type, make: Callable[[str], Any]) -> Offers:
            def put(text: str) -> Any:
                return editing.having(self._path, make(text))

            return partial(choices_for, editing, self._say, self._scope, wanted, put)

        someone, doing = t.list_of(t.COMBATANT), self._doer
        leading = {
            "then": around(t.FLAG, lambda x: {"if": x, "then": []}),
            "stop_if": around(t.FLAG, lambda x: {"stop_if": x}),
            "ladder": around(t.WHOLE, lambda x: {"ladder": x, "rungs": {"1": []}}),
            "for_each": around(
                someone, lambda x: {"for_each": named("each"), "in": x, "steps": []}
            ),
            "repeat": around(t.WHOLE, lambda x: {"repeat": x, "steps": []}),
            "let": around(t.WHOLE, lambda x: {"let": named("number"), "be": x}),
            "trade": around(
                t.WHOLE, lambda x: {"trade": x, "as": named("amount"), "rungs": {"1": []}}
            ),
        }
        group = words("group.structure")
        for rank, (verb, more) in enumerate(leading.items()):
            yield Offer(
                None, words(f"structure.{verb}"), self._path, group, more=more, rank=rank - 8
            )
        plain = [
            {"roll": named("roll"), "dice": f"{self._number}d6"},
            {"ask": named("question"), "name": words("new.yes_or_no")},
            {"ask": named("question"), "name": words("new.yes_or_no"), "who": "narrator"},
            {"resume": doing},
        ]
        for step in plain:
            yield Offer(partial(editing.having, self._path, step), None, self._path, group)


def _call(name: str, given: dict[str, str]) -> dict[str, Any]:
    """An action that is called as one of the language's own words needs the long form."""
    if name in (*own_verbs(), *keys_of_any_call()):
        return {"do": name} | ({"with": given} if given else {})
    return {name: given or None}
