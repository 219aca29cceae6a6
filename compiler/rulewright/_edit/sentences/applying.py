"""Puts a rule's new body into the draft, only if the whole game stays sound."""

from __future__ import annotations

from typing import Any

from ..._base.data import catalog
from ..._base.diagnostics import ContentError, Diagnostic
from ..._load.declarations import RuleId
from ..._load.verbs import PARTS_OF_AN_EFFECT
from ..checked import Checked
from ..data import Path, as_list, data_of, part_at, with_part
from ..project import Project
from .modifiers import spelt_out

# Each round settles the clashes that the last one showed.
_MOST_ROUNDS = 3


def body_of(project: Project, key: RuleId) -> dict[str, Any]:
    """With all that it has from the rule that it starts from."""
    rule = project.stack.sections[key[0]][key[1]]
    written = project.get(key)
    written = written if isinstance(written, dict) else {}
    return (
        data_of(rule.body) | {k: x for k, x in written.items() if k == "from"}
        if rule.parent
        else written
    )


def apply(project: Project, key: RuleId, body: Any, language: str) -> None:
    """Raises ContentError, and changes nothing, where it would bring a new error."""
    known = {one.message for one in _errors(project.checked(language))}
    with project.rewording(language):
        for _ in range(_MOST_ROUNDS):
            project.set(key, _as_written(project, key, body))
            checked = project.checked(language)
            if not (errors := [one for one in _errors(checked) if one.message not in known]):
                return
            if (settled := _with_clashes_settled(checked, key, body, errors)) == body:
                break
            body = settled
        raise ContentError(errors)


def _errors(checked: Checked) -> list[Diagnostic]:
    return [one for one in checked.diagnostics if one.severity == "error"]


def _as_written(project: Project, key: RuleId, body: Any) -> Any:
    """A rule that starts from another goes on saying only what differs."""
    if not project.stack.sections[key[0]][key[1]].parent:
        return body
    whole, written = body_of(project, key), project.get(key)
    return {name: one for name, one in body.items() if name in written or one != whole.get(name)}


def _with_clashes_settled(
    checked: Checked, key: RuleId, body: Any, errors: list[Diagnostic]
) -> Any:
    """Where two rules need an order, the one that is being written has the last word."""
    for error in (one for one in errors if one.code == "conflict" and one._related):
        paths = [checked.path_at(one) for one in (error._span, error._related[0])]
        for own, other in (paths, paths[::-1]):
            if own[:2] == key and other[2:] and (rival := _effect_at(checked, other)):
                body = _yielding(body, own[2:], rival)
                break
    return body


def _effect_at(checked: Checked, path: Path) -> str:
    """The id of the rule, or of the condition that one of its steps declares."""
    body = checked.stack.sections[str(path[0])][str(path[1])].body
    inside = [n for n, one in enumerate(path) if one in PARTS_OF_AN_EFFECT and n >= 2]
    holders = (part_at(body, path[2:n]) for n in reversed(inside))
    return str(
        next((one["give"] for one in holders if isinstance(one, dict) and "give" in one), path[1])
    )


def _yielding(body: Any, path: Path, rival: str) -> Any:
    key, holder = (
        ("after", path[:-1])
        if path[-1] == "when"
        else ("overrides", path[: -1 if path[-1] == "set" else None])
    )
    if not isinstance(written := part_at(body, holder), dict | str):
        return body
    written = spelt_out(written)
    rivals = [*dict.fromkeys([*as_list(written.get(key)), rival])]
    return with_part(body, holder, {**written, key: rivals if rivals[1:] else rival})


def in_plain_words(errors: list[Diagnostic], is_local: bool) -> str:
    """Why an edit was not made, for someone who sees no YAML."""
    words, code = catalog("workbench_rules"), errors[0].code
    reason = {"circular": "circular", "unknown-name": "needed", "too-early": "needed"}.get(
        code, "other"
    )
    reason = (
        "needed_elsewhere"
        if not is_local and code in ("unknown-name", "missing-key", "unknown-choice")
        else reason
    )
    return words(f"refused.{reason}", reason=errors[0].message)
