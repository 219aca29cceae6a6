"""Rules, one at a time: listing them, and what the form reads and writes."""

from __future__ import annotations

import re
from typing import Any

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._base.diagnostics import as_json
from ...._book.pages.data import entry_data
from ...._book.stat_blocks import printed_entry
from ...._edit.merging import merged
from ...._edit.project import Project
from ...._load.declarations import KIND_OF_SECTION, SECTION_OF_KIND, Declaration, RuleId
from ...._load.schema import schema_file
from ...._model.expressions import Template
from ...._model.index import Index
from ...._model.layout import Layout
from ...._model.rules import Rules
from ...._prose.entries import Wording
from ...._prose.text import capitalized, words_of
from ..desk import Desk, Refused
from ..routing import Json, call
from ..stale import stale_list
from .names import names_in

_NO_RULES = Rules("", "", "", "", (), (), (), Layout(), {}, {}, {}, {}, {})
# The least that passes the checker, for the kinds that need something.
_BLANK: dict[str, Json] = {
    "choices": {"members": ["first", "second"]},
    "options": {"default": "0"},
    "values": {"formula": "0"},
    "tables": {"key": "n", "columns": {"result": "number"}, "rows": {"0+": {"result": "0"}}},
    "procedures": {"steps": []},
    "maneuvers": {"cost": "free"},
    "tactics": {"habits": []},
}


def _to_wire(data: Any) -> Any:
    """JavaScript would reorder an object's keys, so a mapping travels as pairs."""
    if isinstance(data, dict):
        return {"pairs": [[key, _to_wire(one)] for key, one in data.items()]}
    return list(map(_to_wire, data)) if isinstance(data, list) else data


def _from_wire(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _from_wire(one) for key, one in data["pairs"]}
    return list(map(_from_wire, data)) if isinstance(data, list) else data


def _sound_rules(desk: Desk) -> Rules:
    return sound.rules if (sound := desk.last_sound()) else _NO_RULES


def _title(rules: Rules, rule: Declaration) -> str:
    checked = rules.by_key.get((rule.kind, rule.id))
    return capitalized(words_of(checked.head.name if checked else rule.default_name))


def _problems(desk: Desk) -> list[Json]:
    rules, checked, found = _sound_rules(desk), desk.checked(), []
    for problem in checked.problems:
        place: Json = {}
        section, name, *path = (*problem.path, "", "")
        if name and (rule := checked.stack.sections.get(str(section), {}).get(str(name))):
            place = {"kind": rule.kind, "id": name, "title": _title(rules, rule), "path": path[:-2]}
        found.append(as_json(problem.diagnostic) | place)
    return found


def _introduction(desk: Desk) -> Template:
    """A homebrew that says nothing of itself is introduced by its base."""
    own = _sound_rules(desk).text
    before = None if own else desk.project.before(reader_language.get())
    return before.rules.text if before else own


def _outline(desk: Desk, _: Json) -> Json:
    stack, rules, words = desk.project.stack, _sound_rules(desk), catalog("book")
    chapter_of = {file: words_of(one.name) for one in rules.chapters for file in one.files}
    chapters: dict[str, list[Json]] = {name: [] for name in chapter_of.values()}
    own, is_homebrew = stack.packs[-1].id, len(stack.packs) > 1
    changed = {edit.rule for edit in stack.edits if edit.span.source.pack == own}
    for rule in sorted(stack.rules, key=lambda one: (one.id.span.source.inside, one.id.span.line)):
        source, checked = rule.id.span.source, rules.by_key.get((rule.kind, rule.id))
        prose = [part for part in checked.head.text if isinstance(part, str)] if checked else []
        listed = {
            "kind": rule.kind,
            "id": rule.id,
            "title": _title(rules, rule),
            "text": " ".join([*stack.other_names.get(rule.id, ()), *prose]),
            "is_changed": rule.key in changed or (is_homebrew and rule.pack == own),
        }
        chapters.setdefault(chapter_of.get(source.portable_name, source.inside), []).append(listed)
    return {
        "chapters": [{"title": name, "rules": inner} for name, inner in chapters.items() if inner],
        "text": "".join(part for part in _introduction(desk) if isinstance(part, str)),
        "kinds": {kind: words(f"kind.{kind}") for kind in SECTION_OF_KIND},
        "sections": SECTION_OF_KIND,
        "names": names_in(rules),
        "stale": stale_list(desk),
        "problems": _problems(desk),
    }


def _schema(_: Desk, __: Json) -> Any:
    return schema_file("rules.schema.json")


def _key(desk: Desk, asked: Json) -> RuleId:
    section, name = SECTION_OF_KIND[asked["kind"]], asked["id"]
    is_same_pack = asked.get("opening", desk.opening) == desk.opening
    if not is_same_pack or name not in desk.project.stack.sections[section]:
        raise Refused(catalog("workbench")("rule.gone", name=name), gone=True)
    return section, name


def _body(desk: Desk, key: RuleId) -> Json:
    body = desk.project.get(key)
    return body if isinstance(body, dict) else {}


def _rule(desk: Desk, asked: Json) -> Json:
    compiled, key, project = desk.checked().compiled, _key(desk, asked), desk.project
    rule, entry = project.stack.sections[key[0]][key[1]], None
    if compiled is not None:
        wording = Wording(compiled.rules, Index(compiled.rules))
        entry = entry_data(
            printed_entry(compiled, wording, compiled.rules.by_key[rule.kind, rule.id])
        )
    return {
        "title": _title(_sound_rules(desk), rule),
        "place": rule.id.span.source.portable_name,
        "body": _to_wire(_body(desk, key)),
        "yaml": project.yaml_of(key),
        "entry": entry,
        "stale": stale_list(desk, rule.path),
        "problems": _problems(desk),
        "state": desk.state(),
    }


def _edit(desk: Desk, asked: Json) -> Json:
    """`was` is the rule as the page last saw it, so that no other edit is lost unseen."""
    desk.state()
    key, project = _key(desk, asked), desk.project
    if _body(desk, key) != _from_wire(asked["was"]):
        raise Refused(catalog("workbench")("rule.clash"), theirs=_rule(desk, asked))
    with project.rewording(reader_language.get()):
        if "yaml" in asked:
            project.set_yaml(key, _with_new_comments(project, key, asked))
        else:
            project.set(key, _from_wire(asked["body"]))
    return _rule(desk, asked)


def _with_new_comments(project: Project, key: RuleId, asked: Json) -> str:
    """The page's text was made from `basis`. Comments may have been written into the file since."""
    typed: str = asked["yaml"]
    basis, there = asked.get("basis"), project.yaml_of(key)
    if basis and "#" in there and project.home_of(project.stack.sections[key[0]][key[1]]):
        return merged(basis, typed, there, "mine") or typed
    return typed


def _add(desk: Desk, asked: Json) -> Json:
    """A new rule, or with `id` a copy of that one. Its own id is made from its name."""
    project, section, title = desk.project, SECTION_OF_KIND[asked["kind"]], asked["name"].strip()
    name = "_".join(re.findall(r"[^\W_]+", title.lower()))
    with project.draft.editing():
        if "id" in asked:
            project.copy(_key(desk, asked), name)
            project.set((section, name, "name"), title)
        else:
            # Until it has steps, a maneuver is its text.
            text = {"text": title} if section == "maneuvers" else {}
            project.create(section, name, {"name": title, **text, **_BLANK.get(section, {})})
    return {"kind": KIND_OF_SECTION[section], "id": name, "state": desk.state()}


def _remove(desk: Desk, asked: Json) -> Json:
    desk.project.remove(_key(desk, asked))
    return desk.state()


ROUTES = [
    call("schema", _schema),
    call("outline", _outline),
    call("rule", _rule),
    call("rule/edit", _edit),
    call("rule/add", _add),
    call("rule/remove", _remove),
]
