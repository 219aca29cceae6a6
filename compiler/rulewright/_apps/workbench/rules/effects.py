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
from ..routing import Call, Json
from .cases import Finder
from .circumstances import circumstances
from .matchups import Matchup, choices_for, harms_of, suggested, unanswered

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
    choices, paths = choices_for(compiled), {one.path for one in circumstances(compiled.rules, "")}
    are_there = all(getattr(matchup, part) in ("", BY_TACTICS, *choices[part]) for part in choices)
    return bool(matchup.attack) and are_there and all(one[1] in paths for one in matchup.given)


def _read(asked: Json) -> Matchup:
    return Matchup(**{**asked, "given": tuple(map(tuple, asked.get("given", ())))})


def _case(desk: Desk, asked: Json) -> Json:
    """An exchange in the `matchup` that the page has, or else in one that is looked for."""
    compiled, key, words = desk.compiled(), (asked["kind"], asked["id"]), catalog("workbench")
    chosen = asked.get("matchup") and _read(asked["matchup"])
    names = list(catalog("book").parts("story.names"))

    def work(job: Job) -> Json:
        kept = chosen if chosen and _is_possible(chosen, compiled) else None
        matchup = kept or suggested(compiled, key)
        found: Json = {
            "choices": {part: list(x.items()) for part, x in choices_for(compiled).items()},
            "circumstances": [
                x._asdict() for x in circumstances(compiled.rules, words("key.intention"))
            ],
            "names": names,
        }
        if not matchup.attack:
            return found
        finder = Finder(compiled, key, names, lambda: job.progress(0, 0))
        matchup = kept or finder.best_from(matchup)
        exchange = finder.exchange(matchup)
        is_idle = bool(finder.can_tell and exchange and not exchange.reached)
        return found | {
            "matchup": asdict(matchup),
            "is_idle": is_idle,
            "account": exchange.account if exchange else [],
        }

    return desk.jobs.start(work)


def _without_what_is_new(matchup: Matchup, before: Compiled, after: Compiled) -> Matchup:
    """A new rule is compared with the same exchange without it, or with the usual attack."""
    choices, paths = choices_for(before), {one.path for one in circumstances(before.rules, "")}
    if matchup.answer not in ("", BY_TACTICS, *choices["answer"]):
        matchup = unanswered(after, matchup)
    gone = {} if matchup.opening in choices["opening"] else {"opening": ""}
    if matchup.attack not in choices["attack"]:
        gone["attack"] = suggested(before, ("", "")).attack
    return replace(matchup.having(gone), given=tuple(x for x in matchup.given if x[1] in paths))


def _odds(desk: Desk, asked: Json) -> Json:
    matchup, after = _read(asked), desk.compiled()
    editions = {"before": desk.project.before(reader_language.get()), "after": after}

    def harm(compiled: Compiled | None, tried: Matchup, job: Job, done: int) -> Json:
        if compiled is not None and compiled is not after:
            tried = _without_what_is_new(tried, compiled, after)
        if compiled is None or not _is_possible(tried, compiled):
            return {"error": catalog("workbench")("odds.missing")}
        try:
            return harms_of(compiled, tried, lambda: job.progress(done, len(editions) + 1))
        except ContentError as error:
            return failure(error)

    def work(job: Job) -> Json:
        found = {when: harm(one, matchup, job, n) for n, (when, one) in enumerate(editions.items())}
        idle = matchup.answer and harm(after, unanswered(after, matchup), job, len(editions))
        before = editions["before"]
        is_new = before is not None and _without_what_is_new(matchup, before, after) != matchup
        return found | {"is_answer_idle": idle == found["after"], "is_new": is_new}

    return desk.jobs.start(work)


CALLS = [Call("examples", _examples), Call("case", _case), Call("odds", _odds)]
