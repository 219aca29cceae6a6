"""What can be found wrong with a scenario or example without running it."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from rulewright_runtime.tooling import COUNT, Problem, SheetReader, fold, one_by_one, read_terrain

from ..._base.diagnostics import Report, from_problem
from ..._load.nodes import Mapping, Scalar, entries, listed
from ..._load.packs import File
from ..._load.renames import warn_of_former_names
from ..._model.form import form_of
from ..._model.index import Index
from ..._model.rules import Action, Rules
from ..._model.steps import Ask
from ..._model.walking import find
from .scenarios import Example, checks_something, examples_of, reader_for, table_of, with_given

_VERBS = ("turn", "do", "auto", "open")


class ExampleChecker:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._form = form_of(rules, Index(rules))
        self._former = set(rules.renamed) - {name for _, name in rules.by_key}
        self._questions = {ask.named.name for ask in find(Ask, list(rules.by_key.values()))}

    def check_file(self, file: File, report: Report) -> None:
        own = Example("", file.top.span, table_of(file.top), None, listed(file.top.get("steps")))
        self._check_script(own, report)
        for example in examples_of(file):
            self.check(example, report)

    def check(self, example: Example, report: Report) -> None:
        if example.refusal is not None and example.steps:
            report.error("missing-key.either", example.refusal.span, one="steps", other="refused")
        elif example.refusal is None and not checks_something(example.steps):
            report.error("example.nothing-checked", example.span)
        self._check_script(example, report)

    def _check_script(self, example: Example, report: Report) -> None:
        table = with_given(example, first := SheetReader(self._form))
        reader, combatants = reader_for(self._form, table), table["combatants"]
        if problems := reader.problems[:1]:
            return report.add(from_problem(problems[0], example.span))
        reader.problems, reader.respelt = first.problems, first.respelt
        with reader.collecting():
            combatants = one_by_one(self._form, combatants)
        sides: dict[str, Scalar] = {}
        terrain = read_terrain(*self._form.terrain, table.get("terrain"))
        for name, sheet in table["combatants"].items():
            is_a_group = name not in combatants or combatants is table["combatants"]
            own = {k: x for k, x in sheet.items() if not (is_a_group and k == COUNT)}
            if (at := reader.combatant(own).at) and "at" in own and not terrain.is_a_stop(at):
                meant = [at.x * terrain.square, at.y * terrain.square]
                details = {"place": [at.x, at.y], "square": terrain.square, "better": meant}
                report.warning("between-squares", own["at"].span, **details)
            if isinstance(side := sheet.get("side"), Scalar):
                twin = sides.setdefault(fold(side).strip("."), side)
                if twin != side:
                    report.error(
                        "duplicate.side", side.span, one=twin, other=side, also=[twin.span]
                    )
        for _, sheet in entries(table.get("ground")):
            reader.item(sheet, on_ground=True)
        for owner in ("scene", "options"):
            reader.stats(owner, table.get(owner))
        for step in example.steps:
            _check_keys(step, report)
            for path, _ in (*entries(step.get("expect")), *entries(step.get("set"))):
                former = (one for one in path.split_at(".")[1:] if one in self._former)
                reader.respelt += [(one, self._rules.renamed[one]) for one in former]
            reactions = step["reactions"] if isinstance(step.get("reactions"), list) else []
            for part in (step, *reactions):
                self._check_names(part, combatants, reader)
            for reaction in reactions:
                action = self._action(reaction["do"])
                if action is not None and not action.moments:
                    report.error("example.not-a-reaction", reaction["do"].span, name=reaction["do"])
        for problem in reader.problems:
            report.add(from_problem(problem, example.span))
        warn_of_former_names(reader.respelt, self._rules.renamed, report)

    def _action(self, typed: str) -> Action | None:
        return self._rules.actions.get(self._form.identify(typed, self._rules.actions))

    def _check_names(self, step: Mapping, combatants: Any, reader: SheetReader) -> None:
        for name in (step[key] for key in ("turn", "by", "auto") if key in step):
            if name not in combatants:
                reader.problems.append(Problem("unknown-name.combatant", name, known=combatants))
        wanted: list[tuple[str, Any, Collection[str]]] = [
            ("question", name, self._questions) for name, _ in entries(step.get("answers"))
        ]
        if "do" in step:
            wanted.append(("action", step["do"], self._rules.actions))
            if (action := self._action(step["do"])) is not None:
                inputs = [one.named.name for one in action.inputs]
                wanted += [("input", name, inputs) for name, _ in entries(step.get("with"))]
        for what, typed, known in wanted:
            with reader.collecting():
                name = self._form.pick(typed, known, f"unknown-name.{what}", rule=step.get("do"))
                reader.respelt.append((typed, name))


def _check_keys(step: Mapping, report: Report) -> None:
    verbs = [key for key in step if key in _VERBS]
    if len(verbs) > 1:
        report.error("misplaced.verbs", step.key(verbs[1]).span, one=verbs[0], other=verbs[1])
    for key in step:
        needs_do = key in ("by", "with", "refused") and "do" not in step
        if needs_do or (key in ("dice", "answers", "reactions") and not verbs):
            report.error("misplaced.script", step.key(key).span, name=key)
