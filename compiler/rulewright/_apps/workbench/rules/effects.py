"""What the draft does to the game: the examples that now fail, and the odds before and after."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cache
from weakref import WeakKeyDictionary

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._base.diagnostics import ContentError, Report, as_json
from ...._edit.checked import Checked
from ...._load.packs import Pack
from ...._pipeline.compiling import Compiled, check_packs
from ...._play.balance.bench import BY_TACTICS
from ...._play.examples.running import Result
from ...._play.examples.scenarios import Example, examples_of
from ...._play.examples.suites import Suite, is_about
from ..desk import Desk
from ..jobs import Job, failure
from ..routing import Json, call
from .matchups import Matchup, choices_for, harms_of, suggested

_EXAMPLES_AT_A_TIME = 5
_MOST_FAILURES_SHOWN = 30


def _examples_in(pack: Pack) -> list[Example]:
    return [one for file in pack.files if is_about(file, pack) for one in examples_of(file)]


def _failures(compiled: Compiled, job: Job) -> Iterator[Result]:
    """A base's example counts only if it passes on that base alone."""

    @cache
    def in_language(language: str) -> Compiled:
        # An example may quote a reason, in its own pack's language.
        is_ready = language == compiled.rules.language
        return compiled if is_ready else check_packs(compiled.packs, language, Report())

    done, total = 0, sum(len(_examples_in(pack)) for pack in compiled.packs)
    *bases, own = compiled.packs
    stack = compiled.stack
    is_bare = len(bases) == 1 and not stack.edits and all(r.pack != own.id for r in stack.rules)
    for pack in [own] if is_bare else compiled.packs:
        examples, failing = _examples_in(pack), []
        for start in range(0, len(examples), _EXAMPLES_AT_A_TIME):
            job.progress(done + start, total)
            some = examples[start : start + _EXAMPLES_AT_A_TIME]
            failing += [r for r in Suite(in_language(pack.language), set(), some).run() if r.errors]
        done += len(examples)
        if failing and pack is not own:
            kin = {pack.id, *stack.ancestry[pack.id]}
            alone = check_packs([one for one in compiled.packs if one.id in kin], None, Report())
            job.progress(done, total)
            before = Suite(alone, set(), [one.example for one in failing]).run()
            failing = [now for now, then in zip(failing, before, strict=True) if not then.errors]
        yield from failing


def _examples(desk: Desk, _: Json) -> Json:
    compiled = desk.compiled()
    # Going from one rule to another should not run them all again.
    known = desk.kept.setdefault("examples", WeakKeyDictionary[Checked, Json]())
    checked = desk.checked()

    def work(job: Job) -> Json:
        if checked not in known:
            known[checked] = outcome(list(_failures(compiled, job)))
        return dict(known[checked])

    def outcome(failures: list[Result]) -> Json:
        return {
            "count": sum(len(_examples_in(pack)) for pack in compiled.packs),
            "failed": len(failures),
            "failures": [
                {"name": one.example.name, "errors": list(map(as_json, one.errors))}
                for one in failures[:_MOST_FAILURES_SHOWN]
            ],
        }

    return desk.jobs.start(work)


def _is_possible(matchup: Matchup, compiled: Compiled) -> bool:
    choices, parts = choices_for(compiled), asdict(matchup).items()
    return bool(matchup.attack) and all(n in ("", BY_TACTICS, *choices[part]) for part, n in parts)


def _matchup(desk: Desk, asked: Json) -> Json:
    compiled = desk.compiled()
    matchup = suggested(compiled, (asked["kind"], asked["id"]))
    choices = {part: list(names.items()) for part, names in choices_for(compiled).items()}
    return {"choices": choices, "suggested": asdict(matchup)}


def _odds(desk: Desk, asked: Json) -> Json:
    matchup, after = Matchup(**asked), desk.compiled()
    editions = {"before": desk.project.before(reader_language.get()), "after": after}

    def harm(compiled: Compiled | None, tried: Matchup, job: Job, done: int) -> Json:
        if compiled is None or not _is_possible(tried, compiled):
            return {"error": catalog("workbench")("odds.missing")}
        try:
            return harms_of(compiled, tried, lambda: job.progress(done, len(editions) + 1))
        except ContentError as error:
            return failure(error)

    def work(job: Job) -> Json:
        found = {when: harm(one, matchup, job, n) for n, (when, one) in enumerate(editions.items())}
        unanswered = matchup.answer and harm(after, replace(matchup, answer=""), job, len(editions))
        return found | {"is_answer_idle": unanswered == found["after"]}

    return desk.jobs.start(work)


ROUTES = [call("examples", _examples), call("matchup", _matchup), call("odds", _odds)]
