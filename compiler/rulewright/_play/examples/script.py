"""Plays the `steps` of a scenario or example: its dice, its answers and its reactions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rulewright_runtime.tooling import (
    START_OF_FIGHT,
    Action,
    Clock,
    Combatant,
    Dice,
    Driver,
    Fight,
    IllegalMove,
    Maneuver,
    Problem,
    Question,
    SheetError,
    answer_by_tactics,
    answer_from,
    attribute_name,
    choose_by_tactics,
    describe_answers,
    find_action,
    find_combatant,
    first_legal,
    read_inputs,
    read_whole,
    set_paths,
)

from ..._base.diagnostics import ContentError, Diagnostic, diagnose, from_problem
from ..._load.nodes import Mapping, entries, is_true, listed
from ..._model.rules import Rules
from .expecting import matches, shown, value_at
from .scenarios import is_refused_as, wants_refusal
from .usage import Refusal, Usage, failure


class _StepDriver:
    """Answers for one step. `chance` rolls whatever the step does not give, if anything may."""

    def __init__(self, fight: Fight, usage: Usage, chance: Driver | None, is_loose: bool) -> None:
        self._usage, step = usage, usage.step
        self._fight, self._step, self._chance, self._is_loose = fight, step, chance, is_loose
        self._dice = listed(step.get("dice"))
        self._by_tactics = step.get("reactions") == "tactics"
        self._chances = Counter[int]()
        self._reactions = [] if self._by_tactics else listed(step.get("reactions"))
        self._written = dict(entries(step.get("answers")))
        self._answers: dict[str, list[Any]] = {}

    @property
    def has_dice(self) -> bool:
        return bool(self._dice)

    @property
    def progress(self) -> tuple[Any, ...]:
        """How much of what the step gives is left."""
        return len(self._dice), sorted((name, len(x)) for name, x in self._answers.items())

    def roll(self, dice: Dice) -> Sequence[int] | int:
        details = {"who": dice.who, "count": dice.number, "sides": dice.die, "label": dice.label}
        if not self._dice:
            if self._chance is not None:
                return self._chance.roll(dice)
            raise failure("dice-missing", self._step.get("dice", self._step).span, **details)
        written = self._dice.pop(0)
        self._usage.rolls = max(
            self._usage.rolls, len(listed(self._step["dice"])) - len(self._dice)
        )
        if len(written) != dice.number:
            raise failure("dice-count", written.span, found=len(written), **details)
        for face in written:
            if read_whole(face) not in dice.faces:
                raise failure("dice-face", face.span, found=face, **details)
        return [read_whole(face) for face in written]

    def faces(self, dice: Dice, total: int) -> Sequence[int]:
        assert self._chance is not None
        return self._chance.faces(dice, total)

    def answer(self, question: Question) -> Any:
        spellings = {self._fight.game.form.identify(n, [question.name]): n for n in self._written}
        name = question.name if question.name in self._written else spellings.get(question.name, "")
        if name in self._written and name not in self._answers:
            written = self._written[name]
            is_one_place = question.kind.base == "position" and not any(
                isinstance(one, list) for one in written
            )
            self._answers[name] = (
                list(written) if isinstance(written, list) and not is_one_place else [written]
            )
        if not self._answers.get(name):
            return (
                answer_by_tactics(question)
                if self._by_tactics or "auto" in self._step
                else question.fallback
            )
        written = self._answers[name].pop(0)
        self._usage.answered.update(() if self._answers[name] else [name])
        try:
            answer = answer_from(self._fight, question, written)
        except IllegalMove:
            details = {"found": shown(written), "answers": describe_answers(self._fight, question)}
            error = failure("answer", written.span, name=name, **details)
            if not self._is_loose:
                raise error from None
            self._usage.wrong_answers.setdefault(id(written), error)
            return question.fallback
        self._usage.taken.add(id(written))
        return answer

    def _lets_pass(self, reaction: Mapping) -> bool:
        self._chances[id(reaction)] += 1
        return self._chances[id(reaction)] < int(reaction.get("chance", 1))

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        if trigger is None or self._by_tactics:
            return choose_by_tactics(actor, kinds, trigger)
        offered = {kind.id: kind for kind in kinds}
        for number, written in enumerate(self._reactions):
            kind = offered.get(find_action(self._fight, written["do"]).id)
            if written["by"] != actor.name or kind is None:
                continue
            attempt = first_legal(
                kind, actor, trigger, read_inputs(kind, actor, written.get("with"))
            )
            if isinstance(attempt, str):
                self._usage.reasons.setdefault(id(written), attempt)
            elif self._lets_pass(written):
                continue
            elif not is_true(written.get("refused")):
                self._usage.taken.add(id(written))
                if not self._is_loose:
                    del self._reactions[number]
                return attempt
            elif not self._is_loose:
                raise failure("offered", written.span)
        return None


class Script:
    def __init__(self, clock: Clock, rules: Rules | None, chance: Driver | None = None) -> None:
        self._clock, self._fight, self._rules, self._chance = clock, clock.fight, rules, chance
        self.warnings: list[Diagnostic] = []
        self.step_under_way: Mapping | None = None

    def play(self, steps: list[Mapping]) -> None:
        """Raises ContentError at the first step that does not go as written."""
        fight, usual_driver = self._fight, self._fight.driver
        for step in steps:
            self.step_under_way = step
            fight.driver = _StepDriver(fight, usage := Usage(step), self._chance, is_loose=False)
            try:
                result = self._act(step)
                self.warnings += usage.check()
                self._expect(step, result)
            except SheetError as error:
                raise ContentError(
                    [from_problem(one, step.span) for one in error.problems]
                ) from None
        fight.driver = usual_driver

    def play_loosely(self, usage: Usage) -> Action | None:
        """One outcome of a step among many: nothing is expected, and nothing has to be used."""
        fight, usual_driver, step = self._fight, self._fight.driver, usage.step
        fight.driver = _StepDriver(fight, usage, self._chance, is_loose=True)
        try:
            return self._act(step)
        except SheetError as error:
            raise ContentError([from_problem(one, step.span) for one in error.problems]) from None
        finally:
            fight.driver = usual_driver

    def _act(self, step: Mapping) -> Action | None:
        fight, clock = self._fight, self._clock
        try:
            if values := step.get("set"):
                set_paths(fight, values)
        except IllegalMove as refusal:
            span = getattr(refusal._where, "span", step.span)
            raise failure("illegal", span, reason=refusal) from None
        if "open" in step:
            clock.start_fight() if step["open"] == START_OF_FIGHT else clock.end_fight()
        if "turn" in step:
            self._turn(find_combatant(fight, step["turn"]))
        if "auto" in step:
            if find_combatant(fight, step["auto"]) is not fight.active:
                raise failure("not-active", step["auto"].span, name=step["auto"])
            clock.act()
        return self._do(step) if "do" in step else None

    def _turn(self, combatant: Combatant) -> None:
        fight, clock = self._fight, self._clock
        clock.end_turn()
        if fight.round == 0 or (combatant in clock.have_acted and combatant not in fight.resuming):
            if fight.round > 0:
                clock.end_round()
            clock.start_round()
        clock.start_turn(combatant)

    def _do(self, step: Mapping) -> Action | None:
        fight, kind = self._fight, find_action(self._fight, step["do"])
        actor = find_combatant(fight, step["by"]) if "by" in step else fight.active
        if actor is None:
            raise failure("nobody", step["do"].span)
        given = read_inputs(kind, actor, step.get("with"))
        attempt = fight.ponder(lambda: _attempt(kind, actor, given, step))
        if not isinstance(attempt, str):
            if wants_refusal(step):
                raise failure("legal", step["refused"].span)
            return (
                fight.perform(attempt)
                if isinstance(attempt, Maneuver)
                else attempt.call(checked=True)
            )
        if not wants_refusal(step):
            raise Refusal([diagnose("example.illegal", step["do"].span, reason=attempt)])
        if not is_refused_as(step["refused"], attempt):
            raise failure("other-reason", step["refused"].span, reason=attempt)
        return None

    def _expect(self, step: Mapping, result: Action | None) -> None:
        fight, rules, wrong = self._fight, self._rules, []
        assert rules is not None
        for path, written in entries(step.get("expect")):
            if result is None and path.partition(".")[0] == "result":
                raise failure("no-result", path.span)
            try:
                found = fight.ponder(lambda: value_at(fight, rules, result, path))  # noqa: B023
                if not matches(fight, found, written):
                    wrong.append(
                        diagnose(
                            "example.expected",
                            path.span,
                            path=path,
                            found=shown(found),
                            wanted=shown(written),
                        )
                    )
            except SheetError as error:
                wrong.append(from_problem(error.problems[0], path.span))
        if wrong:
            raise ContentError(wrong)


def _attempt(
    kind: type[Action], actor: Combatant, given: dict[str, Any], step: Mapping
) -> Action | str:
    if issubclass(kind, Maneuver):
        return first_legal(kind, actor, None, given)
    for spec in kind.inputs:
        if spec.default is None and spec.name not in given:
            raise SheetError(Problem("missing.input", step["do"], {"input": spec.name}))
    action = kind(actor, **{attribute_name(name): value for name, value in given.items()})
    return actor.fight.tell(reason) if (reason := action.why_not()) else action
