"""Hand-written words whose logic has changed, and the button that says they are right."""

from __future__ import annotations

from rulewright_runtime.tooling import reader_language

from ..._base.data import catalog
from ..._load.declarations import KIND_OF_SECTION
from ..._model.rules import Rules
from ..._pipeline.stale_words import Stale
from ..._prose.text import capitalized, words_of
from .desk import Desk
from .jobs import Refused
from .routing import Call, Json


def stale_list(desk: Desk, about: str | None = None) -> list[Json]:
    """With a rule's path: its own words, and those that a change to it has made stale."""
    if (compiled := desk.checked().compiled) is None:
        return []
    return [
        _shown(one, compiled.rules)
        for one in compiled.stale
        if about in (None, one.pieces[0].owner, *one.causes)
    ]


def _title(path: str, rules: Rules) -> str:
    section, _, name = path.partition(".")
    return capitalized(words_of(rules.by_key[KIND_OF_SECTION[section], name].head.name))


def _shown(stale: Stale, rules: Rules) -> Json:
    words, piece = catalog("workbench"), stale.pieces[0]
    rule, causes = piece.rule, catalog("book").join(_title(one, rules) for one in stale.causes)
    return {
        "seal": stale.id,
        "kind": rule and rule.kind,
        "id": rule and rule.id,
        "title": _title(rule.path, rules) if rule else piece.owner,
        "why": words(f"stale.{stale.kind}", rules=causes or piece.owner, language=piece.kind),
        "old": stale.old,
        "new": stale.new,
        "action": words("stale.hide" if stale.kind in ("silent", "hidden") else "stale.accept"),
    }


def _accept(desk: Desk, asked: Json) -> Json:
    desk.state()
    stale = next((one for one in desk.compiled().stale if one.id == asked["seal"]), None)
    if stale is None:
        raise Refused(catalog("workbench")("stale.gone"))
    desk.project.accept(stale.pieces.__contains__, reader_language.get())
    return desk.state()


CALLS = [Call("accept", _accept)]
