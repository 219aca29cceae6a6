"""The balance report's fights: a claim for each rule, each narrowed for as long as there is time.

Every claim is a `sim` of one of its scenes, so that a reader can repeat it.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from ..._base.diagnostics import ContentError
from ..._model.rules import RuleKey
from ..._pipeline.compiling import Compiled
from ..contests.arena import Bout, Contest, Runner, in_parts
from ..contests.homebrew import touched_by_homebrew
from ..contests.series import Series, difference, wins_of
from ..odds.queries import typed
from ..plays import TIMINGS, Play, with_use
from .casting import Casting, Scene

MOST_FIGHTS = 4000
_FIRST_FIGHTS = 100
# A play is first tried on other dice, so that what is decided by that cannot bias its figure.
_GLANCE, _AUDITION, _PLAINLY_WORSE, _SHARE_OF_THE_WORSE = 4, 16, -0.25, 6
# A party's fights take longer, and are asked for less.
_SHARE_OF_AN_ENCOUNTER, _SECONDS_FOR_A_FOE = 4, 3
# A path and its value, as `--vary` has them.
Setting = tuple[str, str]


@dataclass(eq=False)
class Arm:
    """The fights of a scene with one setting, by the rules as they are or as they were."""

    scene: Scene
    case: int
    setting: Setting | None = None
    play: Play | None = None
    series: Series = field(default_factory=lambda: Series(True))
    # It gets one fight for so many of the others'.
    share: int = 1

    def has_used(self, maneuver: str) -> bool:
        return self.series.totals.uses["red", maneuver] > 0


@dataclass
class Claim:
    """`kind` is `duel`, `encounter`, `intention`, `condition`, or one of the `USES`."""

    kind: str
    rule: RuleKey | None
    arm: Arm
    usual: Arm | None = None
    # The same, without the homebrew.
    before: Claim | None = None


class Study:
    def __init__(
        self, contest: Contest, compiled: Compiled, base: Compiled | None, seconds: float, seed: int
    ) -> None:
        """`base` is the game without its homebrews, if it has any."""
        self.compiled, self.base, self.seed = compiled, base, seed
        self._contest, self._seconds, self._arms = contest, seconds, list[Arm]()
        self.touched = touched_by_homebrew(compiled) if base else []
        self.claims: list[Claim] = []
        self.casting = casting = Casting(compiled)
        for scene in (scenes := casting.duels()):
            self._claim("duel", None, scene, None, is_compared=True)
        self.duels = list(self.claims)
        # The maneuvers that no duellist could take; and those with which a fight could not go on.
        self.never_legal, self.broken = list[str](), list[str]()
        # Whether the duels have had some fights; and whether every claim has.
        self.has_its_first_figures = self.is_complete = False
        red = contest.arena(self.duels[0].arm.case).fight.combatants[0] if self.duels else None
        self.usual_intention: str = red.intention if red else ""
        for kind, name in self.rules_of("intention", "condition") if self.duels else ():
            self._start_with(kind, name)
        self.party, new = (
            casting.party(scenes),
            [x for kind, x in self.touched if kind == "creature"],
        )
        for foe in casting.foes(
            self.party, new, max(int(seconds / _SECONDS_FOR_A_FOE), 1) * bool(self.party)
        ):
            for number in sorted({1, len(self.party)}):
                scene, setting = casting.encounter(self.party, foe), ("foe.count", str(number))
                self._claim("encounter", ("creature", foe), scene, setting, is_compared=True)

    def rules_of(self, *kinds: str) -> list[RuleKey]:
        heads = (rule.head for rule in self.compiled.rules.in_order())
        skipped = self.casting.skipped
        shown = [
            x.key for x in heads if x.kind in kinds and not x.is_hidden and x.id not in skipped
        ]
        quiet = {
            ("condition", x) for x, one in self.compiled.game.form.conditions.items() if one.quiet
        }
        return [key for key in shown if key not in {*quiet, ("intention", self.usual_intention)}]

    def _start_with(self, kind: str, name: str) -> None:
        form, duel = self.compiled.game.form, self.duels[0]
        setting = ("red.intention", name)
        if kind == "condition":
            condition = form.conditions[name]
            setting = (
                f"red.{name}",
                "1d6" if condition.level_is_dice else "1" if condition.has_level else "true",
            )
            if condition.carries:
                return
        self._claim(kind, (kind, name), duel.arm.scene, setting, (kind, name) in self.touched, duel)

    def _claim(
        self,
        kind: str,
        rule: RuleKey | None,
        scene: Scene,
        setting: Setting | None,
        is_compared: bool,
        duel: Claim | None = None,
    ) -> None:
        """None is made of a sheet that the rules refuse."""
        claims: list[Claim] = []
        for compiled in (self.compiled, *[self.base] * is_compared):
            with suppress(ContentError):
                if compiled is not None and (compiled is self.compiled or claims):
                    case = scene.under(compiled)
                    case = case.varied(*(typed(x, "--vary") for x in setting)) if setting else case
                    self._arms.append(arm := Arm(scene, self._contest.add(case), setting))
                    arm.share = _SHARE_OF_AN_ENCOUNTER if kind == "encounter" else 1
                    usual = duel and (duel if compiled is self.compiled else duel.before)
                    claims.append(Claim(kind, rule, arm, usual.arm if usual else None))
        if claims and self._contest.arena(claims[0].arm.case).clock.is_over():
            # Nobody needs telling what it costs to start out of the fight.
            self._arms = [one for one in self._arms if all(one is not x.arm for x in claims)]
        elif claims:
            claims[0].before = next((x for x in claims[1:] if x.usual or not duel), None)
            self.claims.append(claims[0])

    def _with_a_play(self, kind: str, name: str, duel: Claim) -> Claim:
        arm = Arm(
            duel.arm.scene, duel.arm.case, (f"red.{kind}", name), with_use(Play(), kind, name)
        )
        return Claim(kind, ("maneuver", name), arm, duel.arm)

    def _play(self, run: Runner, wanted: dict[Arm, int], seed: object = None) -> Iterator[None]:
        """All grow together, so that stopping at any time leaves each with its share."""
        bouts: list[tuple[float, Bout]] = []
        by_play = {(arm.case, arm.play): arm for arm in wanted}
        for arm, fights in wanted.items():
            play = None if arm.play is None else ("red", arm.play)
            whole = Bout(
                arm.case,
                seed or self.seed,
                range(len(arm.series), fights),
                play,
                arm.scene.max_rounds,
            )
            parts = [] if arm.series.is_broken else in_parts(whole, max(fights // 20, 3))
            bouts += [(one.numbers.start / fights, one) for one in parts]
        for played in run([bout for _, bout in sorted(bouts, key=lambda pair: pair[0])]):
            by_play[played.bout.case, played.bout.play and played.bout.play[1]].series.add(played)
            yield

    def _try_the_maneuvers(self, run: Runner) -> Iterator[None]:
        """Each on the first duellist whose tactics use it, or else the first who can."""
        left = [name for _, name in self.rules_of("maneuver")]
        homes = {x: next((one for one in self.duels if one.arm.has_used(x)), None) for x in left}
        for duel in self.duels:
            glances = {x: self._with_a_play("always", x, duel).arm for x in left if not homes[x]}
            yield from self._play(run, dict.fromkeys(glances.values(), _GLANCE), "audition")
            here = [x for x, arm in glances.items() if arm.has_used(x) or arm.series.is_broken]
            for name in (name for name, home in homes.items() if home is duel):
                self._adopt(self._with_a_play("never", name, duel), duel)
                here.append(name)
            yield from self._audition(run, duel, here)
            left = [name for name in left if name not in here]
        self.never_legal = left

    def _audition(self, run: Runner, duel: Claim, maneuvers: list[str]) -> Iterator[None]:
        """Leaves out a timing that never comes, or that plays just as an earlier one does."""
        usual, wins = Arm(duel.arm.scene, duel.arm.case), wins_of("red")
        arms = {
            (x, when): self._with_a_play(when, x, duel).arm for x in maneuvers for when in TIMINGS
        }
        yield from self._play(run, dict.fromkeys([usual, *arms.values()], _AUDITION), "audition")
        for name in maneuvers:
            seen = [(usual.series.results, usual.series.totals.uses)]
            for when, arm in ((when, arms[name, when]) for when in TIMINGS):
                way = arm.series.results, arm.series.totals.uses
                if arm.series.is_broken:
                    self.broken.append(name)
                elif way not in seen and (arm.has_used(name) or when == TIMINGS[0]):
                    seen.append(way)
                    self._adopt(claim := self._with_a_play(when, name, duel), duel)
                    loss = difference(wins, [(1, arm.series), (-1, usual.series)]).value
                    claim.arm.share = _SHARE_OF_THE_WORSE if loss <= _PLAINLY_WORSE else 1

    def _adopt(self, claim: Claim, duel: Claim) -> None:
        assert claim.rule is not None
        if (
            self.base
            and duel.before
            and claim.rule in self.base.rules.by_key
            and claim.rule in self.touched
        ):
            claim.before = self._with_a_play(claim.kind, claim.rule[1], duel.before)
        self._arms += [one.arm for one in (claim, claim.before) if one]
        self.claims.append(claim)

    def _work(self, run: Runner) -> Iterator[None]:
        # Here, while the workers are still starting.
        duels = [x.arm for one in self.duels for x in (one, one.before) if x]
        yield from self._play(self._contest.run_here, dict.fromkeys(duels, _FIRST_FIGHTS))
        self.has_its_first_figures = True
        yield
        yield from self._try_the_maneuvers(run)
        for step in count():
            fights = min(int(24 * 1.5**step), MOST_FIGHTS)
            yield from self._play(
                run, {arm: max(fights // arm.share, _AUDITION) for arm in self._arms}
            )
            self.is_complete = True
            if fights == MOST_FIGHTS:
                return

    def go(self, run: Runner, start: float, is_stopped: Callable[[], bool]) -> Iterator[None]:
        """Gives way after each bout, until the seconds since `start` are up and it is complete."""
        for _ in self._work(run):
            yield
            if is_stopped() or (self.is_complete and time.monotonic() - start > self._seconds):
                return

    def of_kind(self, *kinds: str) -> Sequence[Claim]:
        """Those that have figures."""
        sound = (x for x in self.claims if x.kind in kinds and not x.arm.series.is_broken)
        return [one for one in sound if len(one.arm.series) > 1]
