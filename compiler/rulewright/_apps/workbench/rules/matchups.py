"""One attack between two sheets, and the exact odds of the harm that it does to each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import Any

from rulewright_runtime.tooling import SheetReader, overlay

from ...._base.data import catalog
from ...._base.diagnostics import ContentError, diagnose, diagnosing
from ...._load.nodes import as_nodes, plain
from ...._model.rules import Action, Block, Rule, RuleKey
from ...._pipeline.compiling import Compiled
from ...._play.balance.bench import input_of, settings_of
from ...._play.balance.loading import Loader
from ...._play.examples.usage import Refusal
from ...._play.odds.chance import harmable
from ...._play.odds.exact import Effort, Odds, exact_odds
from ...._play.odds.machine import Machine, Plan, State
from ...._play.odds.pools import TooLarge
from ...._play.odds.queries import Query
from ...._prose.text import capitalized, words_of

SIDES = ("target", "attacker")
# As the target's answer: whatever its tactics would do.
BY_TACTICS = "*"
_EFFORT = Effort(seconds=30)
# How many hands hold the weapon, and how far apart the two stand.
_STANCES = [(hands, far) for far, hands in product((1, 0, 2, 3), (1, 2))]


@dataclass(frozen=True)
class Matchup:
    """Ids of rules. An empty sheet is the pack's own for its balance report."""

    attacker: str = ""
    attack: str = ""
    weapon: str = ""
    target: str = ""
    answer: str = ""
    # A condition or an Intention, and which of the two has it.
    effect: str = ""
    bearer: str = ""


def choices_for(compiled: Compiled) -> dict[str, dict[str, str]]:
    """For each part of a matchup, the names of the rules that it may be."""
    in_order = compiled.rules.in_order()

    def named(is_wanted: Callable[[Rule], object]) -> dict[str, str]:
        heads = (rule.head for rule in in_order if is_wanted(rule))
        return {head.id: capitalized(words_of(head.name)) for head in heads}

    def is_attack(rule: Rule) -> object:
        is_chosen = rule.head.kind == "maneuver" or rule.head.id == usual
        has_target = isinstance(rule, Action) and not rule.moments and input_of(rule, "combatant")
        return is_chosen and has_target

    usual = settings_of(compiled).get("attack")
    creatures = named(lambda rule: rule.head.kind == "creature")
    return {
        "attacker": creatures,
        "attack": named(is_attack),
        "weapon": named(lambda rule: rule.head.kind == "item"),
        "target": creatures,
        "answer": named(lambda rule: isinstance(rule, Action) and rule.moments),
        "effect": named(lambda rule: rule.head.kind in ("condition", "intention")),
        "bearer": {side: catalog("workbench")(f"odds.{side}") for side in SIDES},
    }


def suggested(compiled: Compiled, key: RuleKey) -> Matchup:
    """The pack's usual attack, with this rule in whichever part it can play."""
    (kind, name), choices, settings = key, choices_for(compiled), settings_of(compiled)

    def usual(part: str) -> str:
        return str(settings.get(part) or next(iter(choices[part]), ""))

    matchup = Matchup(attack=usual("attack"), weapon=usual("weapon"))
    if "attacker" not in settings:
        matchup = replace(
            matchup, attacker=usual("attacker"), target=next(iter(choices["target"]), "")
        )
    if kind == "quality":
        bearers = (one.head.id for one in compiled.rules.blocks if _has_quality(one, name))
        kind, name = "item", next((n for n in bearers if n not in settings.get("skip", ())), "")
    if kind == "maneuver" and name in choices["answer"]:
        # Some reactions answer only what was chosen, and the usual attack may be a procedure.
        chosen = [n for n in choices["attack"] if ("maneuver", n) in compiled.rules.by_key]
        if chosen and matchup.attack not in chosen:
            matchup = replace(matchup, attack=chosen[0])
    if kind in ("condition", "intention"):
        return replace(matchup, effect=name, bearer="attacker")
    parts = {"maneuver": ("attack", "answer"), "item": ("weapon",), "creature": ("attacker",)}
    return replace(matchup, **{one: name for one in parts.get(kind, ()) if name in choices[one]})


def _has_quality(block: Block, name: str) -> bool:
    return block.head.kind == "item" and name in (block.sheet.get("qualities") or ())


class _WatchedMachine(Machine):
    """Calls `watch` as it goes, so that the work can be stopped."""

    watch: Callable[[], None]

    def run(self, state: State) -> State:
        self.watch()
        return super().run(state)


class Exchange:
    def __init__(self, compiled: Compiled, matchup: Matchup, watch: Callable[[], None]) -> None:
        self._compiled, self._matchup, self._watch = compiled, matchup, watch
        self._settings, self._span = settings_of(compiled), compiled.packs[-1].manifest.span
        self._loader = Loader(compiled, self._settings.get("load"))
        self._ammunition = self._loader.ammunition_for(matchup.weapon)

    def harm_to(self, side: str) -> Odds:
        """In the first stance that the rules allow. Raises ContentError if they allow none."""
        refusals = []
        for hands, far in _STANCES:
            try:
                with diagnosing(self._compiled.sources, self._span):
                    return self._harm(self._plan(side, hands, far))
            except Refusal as refusal:
                refusals.append(refusal)
            except TooLarge:
                limit = diagnose("limit-odds", self._span, limit=f"{_EFFORT.seconds:g}")
                raise ContentError([limit]) from None
        raise refusals[0]

    def _harm(self, plan: Plan) -> Odds:
        machine = _WatchedMachine(self._compiled.game, self._compiled.reach, plan)
        machine.watch = self._watch
        if "harm" in self._settings:
            read = Query(self._settings["harm"], self._compiled.rules).attach(machine)
            start = read(machine.start)
            return exact_odds(machine, lambda state: read(state) - start, _EFFORT)
        hurt = next(one for one in machine.fight.combatants if one.name == "target")
        before = {name: hurt.stat(name) for name in harmable(self._compiled.game)}
        return exact_odds(
            machine, lambda _: sum(abs(hurt.stat(n) - was) for n, was in before.items()), _EFFORT
        )

    def _plan(self, hurt: str, hands: int, far: int) -> Plan:
        # A pack's formula for harm is about `target`, so whoever is measured goes by that name.
        attacker, target = ("attacker", "target") if hurt == "target" else ("target", "attacker")
        matchup, actions = self._matchup, self._compiled.rules.actions
        sheets = {
            attacker: overlay(self._sheet("attacker"), {"side": "one", "at": [0, 0]}),
            target: overlay(self._sheet("target"), {"side": "other", "at": [far, 0]}),
        }
        attack = actions[matchup.attack]
        sheets[attacker] = self._willing(sheets[attacker], attack)
        given = {input_of(attack, "combatant"): target}
        if matchup.weapon:
            sheets[attacker] = self._armed(sheets[attacker], matchup.weapon, hands)
            given[input_of(attack, "item")] = f"{attacker}.weapon"
        step: dict[str, Any] = {"do": matchup.attack, "with": {k: v for k, v in given.items() if k}}
        if matchup.answer == BY_TACTICS:
            step["reactions"] = "tactics"
        elif matchup.answer:
            step["reactions"] = [{"by": target, "do": matchup.answer}]
            sheets[target] = self._willing(sheets[target], actions[matchup.answer])
            needs_item = input_of(actions[matchup.answer], "item")
            if needs_item and matchup.weapon and not sheets[target].get("items"):
                sheets[target] = self._armed(sheets[target], matchup.weapon, hands)
        if matchup.effect and matchup.bearer:
            bearer = attacker if matchup.bearer == "attacker" else target
            sheets[bearer] = {**sheets[bearer], **self._effect(matchup.effect)}
        sheets[attacker], loading = self._loader.loaded(
            attacker, sheets[attacker], self._ammunition
        )
        steps = [*loading, {"turn": attacker}, step]
        return Plan({"combatants": sheets}, as_nodes(steps, self._span))

    def _sheet(self, side: str) -> Any:
        reader = SheetReader(self._compiled.game.form)
        if creature := getattr(self._matchup, side):
            sheet = reader.expand("creature", {"from": creature})
        else:
            sheet = reader.expand("creature", self._settings.get(side))
            if side == "target" and self._matchup.answer:
                # To strike back, it needs the attacker's skill.
                sheet = overlay(reader.expand("creature", self._settings.get("attacker")), sheet)
        reader.raise_problems()
        return sheet

    def _effect(self, name: str) -> dict[str, Any]:
        rules = self._compiled.rules
        if ("condition", name) not in rules.by_key:
            return {"intention": name}
        return {name: 1 if rules.effect("condition", name).level else True}

    def _willing(self, sheet: Any, action: Action) -> Any:
        """With an Intention that allows this action, where its own does not."""
        allowing = [one for one in self._compiled.rules.effects if action.type in one.allows]
        own = sheet.get("intention")
        is_allowed = any(one.head.id == own if own else one.is_default for one in allowing)
        return sheet if is_allowed or not allowing else {**sheet, "intention": allowing[0].head.id}

    def _armed(self, sheet: Any, weapon: str, hands: int) -> Any:
        items = (sheet.get("items") or {}).items()
        put_away = {name: {**(item or {}), "hands": 0} for name, item in items}
        held = {**plain(self._settings.get("ready") or {}), "from": weapon, "hands": hands}
        return {**sheet, "items": {**put_away, "weapon": held}}


def summary(odds: Odds) -> dict[str, Any]:
    chances = sorted(odds.distribution.items())
    return {
        "chances": [[float(harm), float(chance)] for harm, chance in chances],
        "mean": float(odds.mean or 0),
        "any": float(sum((chance for harm, chance in chances if harm > 0), Fraction(0))),
    }
