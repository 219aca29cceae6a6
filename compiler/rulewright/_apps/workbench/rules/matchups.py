"""The attack that the page asks the odds of: what may be chosen, and the sheets that follow."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import Any

from rulewright_runtime.tooling import SheetReader, overlay

from ...._base.diagnostics import diagnosing
from ...._edit.data import with_part
from ...._model.rules import Action, Block, Rule, RuleKey, Rules
from ...._pipeline.compiling import Compiled
from ...._play.allowance import FOR_A_MATCHUP, Allowance, TooLarge
from ...._play.balance.bench import BY_TACTICS, Attack, Bench, input_of
from ...._play.examples.usage import Refusal
from ...._play.odds.exact import Odds
from ...._play.odds.measures import balance_settings
from ...._prose.text import capitalized, words_of

SIDES = ("target", "attacker")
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
    # A maneuver that comes first, and which of the two takes it.
    opening: str = ""
    opener: str = "attacker"
    # In squares or zones. By default, the nearest that the rules allow.
    distance: int | None = None
    is_played_out: bool = False
    # With the same weapon as the attacker.
    is_target_armed: bool = False
    # With the attacker's skills, as one that answers has them.
    is_target_skilled: bool = False
    # What is laid over the sheets: whose (a side, `weapon` or `scene`), a path, and a value.
    given: tuple[tuple[str, str, str], ...] = ()

    def having(self, parts: dict[str, Any]) -> Matchup:
        return replace(self, **parts)

    def giving(self, whose: str, path: str, value: str) -> Matchup:
        others = (one for one in self.given if one[:2] != (whose, path))
        return replace(self, given=(*others, (whose, path, value)))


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

    usual = balance_settings(compiled).get("attack")
    creatures = named(lambda rule: rule.head.kind == "creature")
    return {
        "attacker": creatures,
        "attack": named(is_attack),
        "weapon": named(lambda rule: rule.head.kind == "item"),
        "target": creatures,
        "answer": named(lambda rule: isinstance(rule, Action) and rule.moments),
        "opening": named(lambda x: x.head.kind == "maneuver" and not getattr(x, "moments", ())),
    }


def suggested(compiled: Compiled, key: RuleKey) -> Matchup:
    """The pack's usual attack, with this rule in whichever part it can play."""
    (kind, name), choices, settings = key, choices_for(compiled), balance_settings(compiled)

    def usual(part: str) -> str:
        return str(settings.get(part) or next(iter(choices[part]), ""))

    matchup = Matchup(attack=usual("attack"), weapon=usual("weapon"))
    if "attacker" not in settings:
        matchup = replace(
            matchup, attacker=usual("attacker"), target=next(iter(choices["target"]), "")
        )
    if kind == "trait":
        # A creature that has it gives it its figures.
        bearers = (
            x.head.id for x in compiled.rules.blocks if name in (x.sheet.get("traits") or ())
        )
        kind, name = next((("creature", one) for one in bearers), key)
    if kind == "quality":
        bearers = (one.head.id for one in compiled.rules.blocks if _has_quality(one, name))
        kind, name = "item", next((n for n in bearers if n not in settings.get("skip", ())), "")
    if kind == "maneuver" and name in choices["answer"]:
        # Some reactions answer only what was chosen, and the usual attack may be a procedure.
        chosen = [n for n in choices["attack"] if ("maneuver", n) in compiled.rules.by_key]
        if chosen and matchup.attack not in chosen:
            matchup = replace(matchup, attack=chosen[0])
    if kind == "maneuver" and name in choices["opening"].keys() - choices["attack"].keys():
        return replace(matchup, opening=name)
    if kind == "creature" and getattr(compiled.rules.by_key[kind, name], "item_names", None):
        matchup = replace(matchup, weapon="")
    parts = {"maneuver": ("attack", "answer"), "item": ("weapon",), "creature": ("attacker",)}
    return matchup.having({one: name for one in parts.get(kind, ()) if name in choices[one]})


def _has_quality(block: Block, name: str) -> bool:
    return block.head.kind == "item" and name in (block.sheet.get("qualities") or ())


def harms_of(compiled: Compiled, matchup: Matchup, watch: Callable[[], None]) -> dict[str, Any]:
    bench = Bench(compiled)
    return {side: _summary(_harm_to(side, bench, matchup, watch)) for side in SIDES}


def ways_to_stand(bench: Bench, matchup: Matchup) -> Iterator[Attack]:
    ammunition, given = bench.loader.ammunition_for(matchup.weapon), _laid_over(matchup)
    opening = (matchup.opener, matchup.opening) if matchup.opening else None
    for hands, far in dict.fromkeys(
        (x, far if matchup.distance is None else matchup.distance) for x, far in _STANCES
    ):
        how = bool(matchup.weapon), far, ammunition, matchup.answer, opening, given["scene"]
        attacker, target = _sheets(bench, matchup, hands)
        yield Attack(matchup.attack, attacker, target, *how, matchup.is_played_out, matchup.weapon)


def _laid_over(matchup: Matchup) -> dict[str, Any]:
    found: dict[str, Any] = {whose: {} for whose in (*SIDES, "weapon", "scene")}
    for whose, path, value in matchup.given:
        found = with_part(found, (whose, *path.split(".")), value)
    return found


def _harm_to(side: str, bench: Bench, matchup: Matchup, watch: Callable[[], None]) -> Odds:
    """In the first stance that the rules allow. Raises ContentError if they allow none."""
    allowance, refusals = Allowance(FOR_A_MATCHUP, watch), []
    with diagnosing(bench.compiled.sources, bench.span):
        for attack in ways_to_stand(bench, matchup):
            try:
                return bench.odds(attack, allowance, side)
            except Refusal as refusal:
                refusals.append(refusal)
            except TooLarge:
                raise allowance.refusal(bench.span) from None
    raise refusals[0]


def _sheets(bench: Bench, matchup: Matchup, hands: int) -> tuple[Any, Any]:
    rules, reader, given = bench.rules, SheetReader(bench.compiled.game.form), _laid_over(matchup)

    def sheet_of(side: str, creature: str = "") -> Any:
        sheet = reader.expand(
            "creature", {"from": creature} if creature else bench.settings.get(side)
        )
        reader.raise_problems()
        return sheet

    def armed(sheet: Any) -> Any:
        items = (sheet.get("items") or {}).items()
        put_away = {name: {**(item or {}), "hands": 0} for name, item in items}
        held = bench.ready({"from": matchup.weapon, "hands": hands, **given["weapon"]})
        return {**sheet, "items": {**put_away, matchup.weapon: held}} if matchup.weapon else sheet

    attacker = armed(_willing(sheet_of("attacker", matchup.attacker), rules, matchup.attack))
    target = sheet_of("target", matchup.target)
    own = [
        x
        for x in (matchup.answer, matchup.opening * (matchup.opener == "target"))
        if x not in ("", BY_TACTICS)
    ]
    if (matchup.answer or own or matchup.is_target_skilled) and not matchup.target:
        # To strike back, it needs the attacker's skill.
        target = overlay(sheet_of("attacker"), target)
    for action in own:
        target = _willing(target, rules, action)
        if input_of(rules.actions[action], "item") and not target.get("items"):
            target = armed(target)
    if matchup.is_target_armed:
        target = armed(target)
    if matchup.opening and matchup.opener == "attacker":
        attacker = _willing(attacker, rules, matchup.opening)
    return overlay(attacker, given["attacker"]), overlay(target, given["target"])


def unanswered(compiled: Compiled, matchup: Matchup) -> Matchup:
    """With the very target that would have answered, so that only the answer differs."""
    plain = replace(matchup, answer="", is_target_skilled=bool(matchup.answer))
    ready, idle = (_sheets(Bench(compiled), one, 1)[1] for one in (matchup, plain))
    if ready.get("intention") != idle.get("intention"):
        plain = plain.giving("target", "intention", ready["intention"])
    return replace(
        plain, is_target_armed=plain.is_target_armed or ready.get("items") != idle.get("items")
    )


def _willing(sheet: Any, rules: Rules, action: str) -> Any:
    """With an Intention that allows this action, where its own does not."""
    allowing = [one for one in rules.effects if rules.actions[action].type in one.allows]
    own = sheet.get("intention")
    is_allowed = any(one.head.id == own if own else one.is_default for one in allowing)
    return sheet if is_allowed or not allowing else {**sheet, "intention": allowing[0].head.id}


def _summary(odds: Odds) -> dict[str, Any]:
    chances = sorted(odds.distribution.items())
    return {
        "chances": [[float(harm), float(chance)] for harm, chance in chances],
        "mean": float(odds.mean or 0),
        "any": float(sum((chance for harm, chance in chances if harm > 0), Fraction(0))),
    }
