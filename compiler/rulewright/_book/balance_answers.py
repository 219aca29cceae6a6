"""A designer's questions, answered in words from the balance report's fights."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .._base.data import catalog
from .._base.file_names import shown_path
from .._model.rules import RuleKey
from .._play.balance.casting import Scene
from .._play.balance.study import Claim, Study
from .._play.contests.arena import Result
from .._play.contests.series import Measure, difference, length, value_asked, wins_of
from .._play.odds.sampling import Cut
from .._play.odds.showing import decimal, percent, signed
from .._play.odds.statistics import USUAL_Z, Estimate
from .._play.plays import TIMINGS, USES
from .._prose.text import capitalized, words_of
from .search_report import chance_in_words

# Of so many claims, a few intervals miss. So a headline needs its whole interval past this.
_NOTEWORTHY, _MOST_HEADLINES = 0.03, 8
_BEST_OF_THREE = 2.39
_RATINGS = ((0.95, "easy"), (0.75, "fair"), (0.4, "hard"), (0.1, "deadly"), (0, "hopeless"))


@dataclass
class Line:
    text: str
    # What repeats it: its scenario, and the flags of `sim`.
    scene: Scene | None = None
    flags: list[str] = field(default_factory=list)
    # Drawn as a bar, where it is a chance or a change in one.
    figure: Estimate | None = None
    figure_in_words: str = ""


@dataclass
class Section:
    id: str
    title: str
    lead: str
    lines: list[Line]
    is_a_chart: bool = False


def _first_wins(result: Result) -> float | None:
    return None if result.winner in (None, Cut.UNDECIDED) else result.winner == result.first


def _terms(claim: Claim, sign: int = 1) -> list[Any]:
    """What `never` takes away is what the maneuver is worth."""
    sign *= -1 if claim.kind == "never" else 1
    return [(sign, claim.arm.series), *([(-sign, claim.usual.series)] if claim.usual else [])]


def _effect(claim: Claim, z: float = USUAL_Z) -> Estimate:
    return difference(wins_of("red"), _terms(claim), z)


class Answers:
    def __init__(self, study: Study, packs: Sequence[str]) -> None:
        """`packs` are the names that a command would give the stack by."""
        self._study, self._words = study, catalog("balance")
        bases = study.base.packs[-1:] if study.base else ()
        games = (
            f"{x.id}@{x.version}" if x.is_bundled else shown_path(x.place or Path(x.id))
            for x in bases
        )
        self._packs = [*games, "+".join(packs)]
        effects = [(x, _effect(x)) for x in study.of_kind("never", "intention", "condition")]
        # Of a maneuver's timings only the best is told, and its interval allows for that choice.
        timed = sorted(
            ((x, _effect(x, _BEST_OF_THREE)) for x in study.of_kind(*TIMINGS)),
            key=lambda one: one[1].value,
        )
        self._effects = [*effects, *{one[0].rule: one for one in timed}.values()]

    def sections(self) -> list[Section]:
        maneuvers = self._study.compiled.game.maneuvers
        reactions = {("maneuver", name) for name, one in maneuvers.items() if one.moments}
        played = [one for one in self._effects if one[0].kind in USES]
        charts = {
            "reactions": [one for one in played if one[0].rule in reactions],
            "maneuvers": [one for one in played if one[0].rule not in reactions],
            "intentions": [one for one in self._effects if one[0].kind == "intention"],
            "conditions": [one for one in self._effects if one[0].kind == "condition"],
        }
        asked = {
            "homebrew": self._homebrew(),
            "dominates": self._dominating(),
            "worthless": self._worthless(),
            "first": self._going_first(),
            "length": self._length(),
        }
        found = [self._section(key, list(lines)) for key, lines in asked.items()]
        found += [self._section(key, self._chart(some), True) for key, some in charts.items()]
        found += [self._section("encounters", self._encounters(), True)]
        return [
            one for one in (*found, self._section("untried", list(self._untried()))) if one.lines
        ]

    def _section(self, key: str, lines: list[Line], is_a_chart: bool = False) -> Section:
        party = self._words.join(self._study.casting.creatures[one] for one in self._study.party)
        title, lead = self._words(f"{key}.title"), self._words(f"{key}.lead", party=party)
        return Section(key, title, lead, lines, is_a_chart)

    def _name(self, rule: RuleKey | None) -> str:
        assert rule is not None
        return capitalized(words_of(self._study.compiled.rules.by_key[rule].head.name))

    def _duel(self, claim: Claim) -> str:
        title = claim.arm.scene.title
        return self._words("duel.of", name=title) if title else self._words("duel.plain")

    def _points(self, change: Estimate) -> str:
        value, low, high = (signed(100 * max(min(one, 1), -1), 0) for one in change)
        return self._words("points", value=value, low=low, high=high)

    def _line(self, text: str, claim: Claim, of: str = "", is_compared: bool = False) -> Line:
        arm, flags = claim.arm, ["--vary", f"pack={','.join(self._packs)}"] * is_compared
        if arm.setting:
            usual = "none" if claim.kind in USES else "false" * (claim.kind == "condition")
            usual = self._study.usual_intention if claim.kind == "intention" else usual
            flags += [
                "--vary",
                f"{arm.setting[0]}={','.join(filter(None, (usual, arm.setting[1])))}",
            ]
        of = of or arm.scene.of * (arm.scene.of != "winner")
        others = (len(series) for _, series in _terms(claim))
        flags += [
            *["--of", of] * bool(of),
            "--seed",
            str(self._study.seed),
            "--fights",
            str(min(others)),
        ]
        return Line(text, arm.scene, flags)

    def _said(self, section: str, claim: Claim, effect: Estimate) -> Line:
        is_timed, words = claim.kind in TIMINGS, self._words
        details = {"name": self._name(claim.rule), "duel": self._duel(claim)}
        details |= {"when": words(f"when.{claim.kind}")} if is_timed else {}
        key = f"{section}.{'timed' if is_timed else claim.kind}"
        return self._line(words(key, points=self._points(effect), **details), claim)

    def _label(self, claim: Claim) -> str:
        name = self._name(claim.rule)
        return f"{name}, {self._words(f'when.{claim.kind}')}" if claim.kind in USES else name

    def _dominating(self) -> Iterator[Line]:
        gains = [x for x in self._effects if x[1].low > _NOTEWORTHY and x[0].kind != "condition"]
        gains.sort(key=lambda one: (one[0].kind == "never", -one[1].value))
        for kinds in ((*TIMINGS, "intention"), ("never",)):
            some = [one for one in gains if one[0].kind in kinds][:_MOST_HEADLINES]
            yield from (self._said("dominates", one, effect) for one, effect in some)
        if self._effects and all(one.kind == "never" for one, _ in gains):
            yield Line(self._words("dominates.none"))

    def _worthless(self) -> Iterator[Line]:
        """What the tactics use is judged by doing without it, and not by overdoing it."""
        used = {one.rule for one, _ in self._effects if one.kind == "never"}
        losses = [
            (claim, effect)
            for claim, effect in sorted(self._effects, key=lambda one: one[1].value)
            if effect.high < -_NOTEWORTHY and claim.kind != "condition"
            if claim.kind == "never" or claim.rule not in used
        ]
        losses.sort(key=lambda one: one[0].kind != "never")
        yield from (self._said("worthless", x, effect) for x, effect in losses[:_MOST_HEADLINES])
        if others := [self._name(one.rule) for one, _ in losses[_MOST_HEADLINES:]]:
            yield Line(self._words("worthless.others", names=", ".join(others)))
        if self._effects and not losses:
            yield Line(self._words("worthless.none"))

    def _going_first(self) -> Iterator[Line]:
        for claim in self._study.of_kind("duel"):
            chance = chance_in_words(claim.arm.series.mean(_first_wins))
            text = self._words("first.line", duel=self._duel(claim), chance=chance)
            yield self._line(capitalized(text), claim, "winner == first")

    def _length(self) -> Iterator[Line]:
        for claim in self._study.of_kind("duel"):
            series = claim.arm.series
            mean, lengths = series.mean(length), sorted(series.totals.lengths.elements()) or [0]
            value, low, high = (decimal(max(min(one, 10**4), 0), 1) for one in mean)
            text = self._words(
                "length.line",
                duel=self._duel(claim),
                mean=self._words("between", value=value, low=low, high=high),
                shortest=lengths[len(lengths) // 20],
                longest=lengths[-1 - len(lengths) // 20],
            )
            if draws := series.totals.winners[None]:
                text += " " + self._words(
                    "length.endless",
                    share=percent(draws / len(series), 0),
                    rounds=claim.arm.scene.max_rounds,
                )
            yield self._line(capitalized(text), claim, "winner == first")

    def _chart(self, effects: list[tuple[Claim, Estimate]]) -> list[Line]:
        lines = []
        for claim, effect in sorted(effects, key=lambda one: -one[1].value):
            text = self._label(claim)
            is_elsewhere = claim.usual is not self._study.duels[0].arm
            line = self._line(text + f" ({claim.arm.scene.title})" * is_elsewhere, claim)
            line.figure, line.figure_in_words = effect, self._points(effect)
            lines.append(line)
        return lines

    def _foes(self, claim: Claim) -> str:
        assert claim.arm.setting is not None
        return f"{self._name(claim.rule)} × {claim.arm.setting[1]}"

    def _encounters(self) -> list[Line]:
        lines = []
        for claim in self._study.of_kind("encounter"):
            wins, falls = (claim.arm.series.mean(x) for x in (wins_of("party"), value_asked))
            rating = next(name for least, name in _RATINGS if wins.value >= least)
            line = self._line(f"{self._foes(claim)}: {self._words(f'encounters.{rating}')}", claim)
            figures = {"wins": chance_in_words(wins, 0), "falls": chance_in_words(falls, 0)}
            line.figure, line.figure_in_words = wins, self._words("encounters.figures", **figures)
            lines.append(line)
        return sorted(lines, key=lambda one: -one.figure.value if one.figure else 0)

    def _shift(self, claim: Claim, measure: Measure) -> Estimate | None:
        if (
            claim.before is None
            or claim.before.arm.series.is_broken
            or len(claim.before.arm.series) < 2
        ):
            return None
        return difference(measure, [*_terms(claim), *_terms(claim.before, -1)])

    def _homebrew(self) -> Iterator[Line]:
        study, words = self._study, self._words
        for claim, effect in (one for one in self._effects if one[0].rule in study.touched):
            what = self._label(claim)
            details = {"what": what, "duel": self._duel(claim), "points": self._points(effect)}
            if shift := self._shift(claim, wins_of("red")):
                text = words("homebrew.changed", shift=self._points(shift), **details)
                yield self._line(text, claim, is_compared=True)
            else:
                yield self._line(words("homebrew.added", **details), claim)
        for claim in study.of_kind("duel"):
            if (rounds := self._shift(claim, length)) and (
                first := self._shift(claim, _first_wins)
            ):
                value, low, high = (signed(max(min(one, 10**4), -(10**4))) for one in rounds)
                longer = words("between", value=value, low=low, high=high)
                text = words(
                    "homebrew.duel",
                    duel=self._duel(claim),
                    rounds=longer,
                    first=self._points(first),
                )
                yield self._line(capitalized(text), claim, "winner == first", is_compared=True)
        for claim in study.of_kind("encounter"):
            shift = self._shift(claim, wins_of("party"))
            if shift and (shift.low > _NOTEWORTHY or shift.high < -_NOTEWORTHY):
                text = words(
                    "homebrew.encounter", foes=self._foes(claim), shift=self._points(shift)
                )
                yield self._line(text, claim, is_compared=True)
        measured = {one.rule for one in study.claims}
        if others := [self._name(key) for key in study.touched if key not in measured]:
            yield Line(words("homebrew.others", names=", ".join(others)))

    def _untried(self) -> Iterator[Line]:
        study, words = self._study, self._words
        if not study.duels:
            yield Line(words("untried.no_duel"))
        if names := [self._name(("maneuver", one)) for one in study.never_legal]:
            yield Line(words("untried.never_legal", names=", ".join(names)))
        keys = [("maneuver", x) for x in study.broken]
        keys += [x.rule for x in study.claims if x.rule and x.arm.series.is_broken]
        if broken := list(map(self._name, keys)):
            yield Line(words("untried.broken", names=", ".join(dict.fromkeys(broken))))
        tried = {one.rule for one in study.claims}
        if unfit := [
            self._name(x) for x in study.rules_of("intention", "condition") if x not in tried
        ]:
            yield Line(words("untried.unfit", names=", ".join(unfit)))
        rated = {*study.party, *(x[1] for x in tried if x and x[0] == "creature")}
        if left := len(study.casting.creatures.keys() - rated):
            yield Line(words("untried.creatures", count=left))
