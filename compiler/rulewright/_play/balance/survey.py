"""The figures of the balance report. What the pack does not name is found by trying."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from operator import ge
from typing import Any, NamedTuple

from rulewright_runtime.tooling import overlay

from ..._base.diagnostics import ContentError, diagnose
from ..._base.progress import tracked
from ..._model.folding import fold
from ..._model.rules import Action, Rule
from ..._pipeline.compiling import Compiled
from ..._prose.text import capitalized, words_of
from .bench import Bench, Trial, aim_of, input_of

Figure = Fraction | None
_WAYS_TO_STAND = list(product((1, 2), (1, 0, 2, 3)))
_DEFENSES_TRIED = 7


class NoAttack(ContentError):
    pass


class Matrix(NamedTuple):
    """Rows and columns by id, each with its name."""

    rows: dict[str, str]
    columns: dict[str, str]
    cells: dict[tuple[str, str], Figure]

    def row(self, name: str) -> list[Figure]:
        return [self.cells[name, column] for column in self.columns]

    @property
    def tops(self) -> list[Fraction | int]:
        """The highest of each column."""
        return [max(self.cells[row, one] or 0 for row in self.rows) for one in self.columns]


@dataclass(frozen=True)
class Survey:
    # The names of the plain attack, of the plain weapon, and of the stat that stands for defense.
    attack: str
    weapon: str
    defense: str
    weapons: Matrix
    maneuvers: Matrix
    # Its columns are `plain`, `best` and `held`.
    qualities: Matrix
    best_with: dict[str, str]
    # Of weapons and maneuvers, each that is never the best, with one that always beats it, if any.
    never_best: dict[str, dict[str, str]]
    # What the target wears while qualities are tried.
    armor: str

    @property
    def matrices(self) -> dict[str, Matrix]:
        return {"weapons": self.weapons, "maneuvers": self.maneuvers, "qualities": self.qualities}


def _name(rule: Rule) -> str:
    return capitalized(words_of(rule.head.name))


class Surveyor:
    def __init__(self, bench: Bench, like: Surveyor | None = None) -> None:
        """With `like`, it makes the same choices as that one, so that the two can be compared."""
        self._bench, self._rules = bench, bench.rules
        self._picked: dict[str, str] = dict(like._picked) if like else {}
        in_order, skipped = self._rules.in_order(), bench.settings.get("skip") or ()
        wanted = [rule for rule in in_order if rule.head.id not in skipped]
        self._items = {rule.head.id: rule for rule in wanted if rule.head.kind == "item"}
        self._qualities = {rule.head.id: rule for rule in wanted if rule.head.kind == "quality"}
        self._attacks = {
            rule.head.id: rule
            for rule in wanted
            if isinstance(rule, Action) and rule.head.kind == "maneuver"
            if not rule.moments and (input_of(rule, "combatant") or aim_of(rule))
        }
        self._plain = self._plain_trial()

    def _setting(self, key: str, known: Mapping[str, Any]) -> str | None:
        if self._picked.get(key) in known:
            return self._picked[key]
        if (name := self._bench.settings.get(key)) is None:
            return None
        if name not in known:
            raise ContentError([diagnose("unknown-name.rule", name.span, name=name, known=known)])
        return str(name)

    def _stance(self, attack: str, item: str | None) -> Trial | None:
        """The grip and the distance at which it does the most harm."""
        ammunition = self._bench.loader.ammunition_for(item) if item else ""
        trials = (
            Trial(attack, {"from": item, "hands": hands} if item else None, {}, far, ammunition)
            for hands, far in _WAYS_TO_STAND
        )
        best = max(trials, key=lambda trial: self._bench.harm(trial) or 0)
        return best if (self._bench.harm(best) or 0) > 0 else None

    def _plain_trial(self) -> Trial:
        attack, weapon = (
            self._setting("attack", self._rules.actions),
            self._setting("weapon", self._items),
        )
        for name in [attack] if attack else self._attacks:
            takes_one = input_of(self._rules.actions[name], "item") and self._items
            items: list[str | None] = (
                [weapon] if weapon else [*self._items] if takes_one else [None]
            )
            for item in items:
                if trial := self._stance(name, item):
                    self._picked |= {"attack": name, "weapon": item or ""}
                    return trial
        raise NoAttack([diagnose("odds.no-attack", self._bench.span)])

    def _sweep(self, stat: str) -> dict[str, dict[str, Any]]:
        spec = self._rules.stats[stat]
        low = spec.least if spec.least is not None else min(int(spec.default), 0)
        # One whose usual value lies beyond these is tried around that.
        if isinstance(spec.default, int) and spec.default >= low + _DEFENSES_TRIED:
            low = spec.default - _DEFENSES_TRIED // 2
        values = [
            n for n in range(low, low + _DEFENSES_TRIED) if spec.most is None or n <= spec.most
        ]
        return {str(value): {stat: value} for value in values}

    def _stat(self, key: str, is_needed: bool) -> str | None:
        """By default, the one of the target's that takes the most off the plain attack."""
        stats = {
            name: stat
            for name, stat in self._rules.stats.items()
            if stat.owner == "combatant" and stat.start is None and stat.type.base == "whole"
            if not (stat.type.optional or isinstance(stat.default, dict))
        }

        def harm_at_most(name: str) -> Fraction:
            *_, highest = self._sweep(name).values()
            harm = self._bench.harm(self._plain.against(highest))
            return Fraction(10**9) if harm is None else harm

        found = self._setting(key, stats) or (
            min(stats, key=harm_at_most, default=None) if is_needed else None
        )
        self._picked[key] = found or ""
        return found

    def _armors(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        if stat := self._stat("armor", is_needed=False):
            name = _name(self._rules.stats[stat])
            yield from ((key, f"{name} {key}", one) for key, one in self._sweep(stat).items())
            return
        yield "none", "—", {}
        bare = self._bench.harm(self._plain) or 0
        for name, item in self._items.items():
            sheet = {"items": {"armor": {"from": name}}}
            if (harm := self._bench.harm(self._plain.against(sheet))) is not None and harm < bare:
                yield name, _name(item), sheet

    def survey(self) -> Survey:
        harm, plain = self._bench.harm_anyhow, self._plain
        armors = list(self._armors())
        worn = {name for name, _, _ in armors}
        stances = {
            name: stance
            for name in tracked("weapons", self._items if plain.weapon else ())
            if name not in worn and (stance := self._weapon_trial(name))
        }
        weapons = Matrix(
            {name: self._weapon_name(name, trial) for name, trial in stances.items()},
            {name: label for name, label, _ in armors},
            {
                (w, a): harm(one.against(sheet))
                for w, one in tracked("armors", stances.items())
                for a, _, sheet in armors
            },
        )
        stat = self._stat("defense", is_needed=True)
        defenses = self._sweep(stat) if stat else {"—": {}}
        attacks = [name for name in self._attacks if (harm(replace(plain, attack=name)) or 0) > 0]
        maneuvers = Matrix(
            {name: _name(self._attacks[name]) for name in attacks},
            {key: key for key in defenses},
            {
                (name, key): harm(replace(plain, attack=name).against(sheet))
                for name in tracked("defenses", attacks)
                for key, sheet in defenses.items()
            },
        )
        # A maneuver may earn its place against armor alone.
        against_armor = {
            name: [
                *maneuvers.row(name),
                *(harm(replace(plain, attack=name).against(s)) for _, _, s in armors),
            ]
            for name in tracked("maneuvers", attacks)
        }
        by_cost: dict[Any, dict[str, list[Figure]]] = {}
        for name in attacks:
            cost = tuple(
                (slot, fold(amount))
                for price in self._attacks[name].prices[:1]
                for slot, amount in price.amounts
            )
            by_cost.setdefault(cost, {})[name] = against_armor[name]
        # Tactics made one choice for these, and a player might make a better.
        choices = self._bench.choices
        open_ended = {name for name in attacks if choices[name] - choices[plain.attack]}
        never_best = {
            "weapons": _never_best({name: weapons.row(name) for name in weapons.rows}),
            "maneuvers": {
                name: better
                for rivals in by_cost.values()
                for name, better in _never_best(rivals).items()
                if name not in open_ended
            },
        }
        # Against some armor, since qualities that pierce it are worth nothing without any.
        _, armor, sheet = armors[min(len(armors) - 1, len(armors) // 3 + 1)]
        return Survey(
            _name(self._rules.actions[plain.attack]),
            _name(self._items[plain.weapon["from"]]) if plain.weapon else "—",
            _name(self._rules.stats[stat]) if stat else "—",
            weapons,
            maneuvers,
            *self._worth_of_qualities(plain.against(sheet), attacks),
            never_best,
            armor,
        )

    def _weapon_name(self, item: str, trial: Trial) -> str:
        name, ammunition = (
            _name(self._items[item]),
            self._rules.by_key.get(("item", trial.ammunition)),
        )
        return f"{name} ({_name(ammunition)})" if ammunition else name

    def _weapon_trial(self, item: str) -> Trial | None:
        """By the plain attack; or, for one such as a bow, by the first maneuver that takes it."""
        others = (n for n, action in self._attacks.items() if input_of(action, "item"))
        trials = (self._stance(name, item) for name in (self._plain.attack, *others))
        return next(filter(None, trials), None)

    def _worth_of_qualities(self, base: Trial, attacks: list[str]) -> tuple[Matrix, dict[str, str]]:
        def gain(trial: Trial, control: Trial) -> Figure:
            after, before = self._bench.harm_anyhow(trial), self._bench.harm_anyhow(control)
            return None if after is None or before is None else after - before

        cells: dict[tuple[str, str], Figure] = {}
        rows, best_with, weapon = {}, {}, base.weapon or {}
        for name, quality in tracked("qualities", self._qualities.items() if weapon else ()):
            effect = self._rules.effect("quality", name)
            level = "1d6" if effect.level_is_dice else 2
            on, off = (
                overlay(weapon, {"qualities": {name: one}})
                for one in (level if effect.level else True, False)
            )
            gains = {
                one: gain(
                    replace(base, attack=one, weapon=on), replace(base, attack=one, weapon=off)
                )
                for one in dict.fromkeys([base.attack, *attacks])
            }
            best = max(gains, key=lambda one: (gains[one] is not None, gains[one] or 0))
            guards = (base.against({"items": {"guard": {**one, "hands": 1}}}) for one in (off, on))
            rows[name] = _name(quality) + f" {level}" * bool(effect.level)
            cells |= {
                (name, "plain"): gains[base.attack],
                (name, "best"): gains[best],
                (name, "held"): gain(*guards),
            }
            best_with[name] = _name(self._rules.actions[best]) if gains[best] else ""
        return Matrix(rows, dict.fromkeys(("plain", "best", "held"), ""), cells), best_with


def _never_best(rivals: dict[str, list[Figure]]) -> dict[str, str]:
    """Nothing is said of, or by comparison with, one that has a figure missing."""
    rows = {name: [one or 0 for one in row] for name, row in rivals.items() if None not in row}
    tops = [max(column) for column in zip(*rows.values(), strict=True)]
    # Whatever beats a row is itself one of these, or is beaten by one: few rows of many.
    unbeaten: list[str] = []
    found = {}
    for name in sorted(rows, key=lambda name: -sum(rows[name])):
        row = rows[name]
        better = [x for x in unbeaten if rows[x] != row and all(map(ge, rows[x], row))]
        if not better and all(rows[x] != row for x in unbeaten):
            unbeaten.append(name)
        if not any(own == top > 0 for own, top in zip(row, tops, strict=True)):
            found[name] = better[-1] if better else ""
    return found


def survey_of(compiled: Compiled) -> Survey | None:
    """None for a game in which no plain attack can be found."""
    try:
        return Surveyor(Bench(compiled)).survey()
    except NoAttack:
        return None
