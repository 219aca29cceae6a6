"""The list of rules, and what is done to a rule as a whole."""

from __future__ import annotations

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._edit.placing import create_beside
from ...._edit.renaming import change_id
from ...._edit.sentences.patterns import Pattern, blank_pattern, named_kin, patterns_of
from ...._edit.sentences.spare_names import free_id, ids_in, parts_of
from ...._load.declarations import KIND_OF_SECTION, SECTION_OF_KIND
from ...._model.expressions import Template
from ...._model.rules import Block, RuleKey, Rules
from ...._prose.text import capitalized, words_of
from ..desk import Desk
from ..routing import Call, Json
from ..stale import stale_list
from .opened import key_of, problems_of, sound_rules, title_of


def _introduction(desk: Desk) -> Template:
    """A homebrew that says nothing of itself is introduced by its base."""
    own = sound_rules(desk).text
    before = None if own else desk.project.before(reader_language.get())
    return before.rules.text if before else own


def _chapter_titles(rules: Rules) -> dict[str, str]:
    """For each file, the chapter that its rules print in."""
    titles = {one.source: words_of(one.name) for one in rules.chapters}
    return {
        file: titles.get(one.joins or one.source, "")
        for one in rules.chapters
        for file in one.files
    }


def _outline(desk: Desk, _: Json) -> Json:
    stack, rules, words = desk.project.stack, sound_rules(desk), catalog("book")
    chapter_of = _chapter_titles(rules)
    chapters: dict[str, list[Json]] = {name: [] for name in chapter_of.values()}
    own, is_homebrew = stack.packs[-1].id, len(stack.packs) > 1
    changed = {edit.rule for edit in stack.edits if edit.span.source.pack == own}
    for rule in sorted(
        stack.rules, key=lambda x: (x.pack == own, x.id.span.source.inside, x.id.span.line)
    ):
        source, checked = rule.id.span.source, rules.by_key.get((rule.kind, rule.id))
        prose = [part for part in checked.head.text if isinstance(part, str)] if checked else []
        listed = {
            "kind": rule.kind,
            "id": rule.id,
            "title": title_of(rules, rule),
            "text": " ".join([*stack.other_names.get(rule.id, ()), *prose]),
            "is_changed": rule.key in changed or (is_homebrew and rule.pack == own),
        }
        chapters.setdefault(chapter_of.get(source.portable_name) or source.inside, []).append(
            listed
        )
    return {
        "chapters": [{"title": name, "rules": inner} for name, inner in chapters.items() if inner],
        "text": "".join(part for part in _introduction(desk) if isinstance(part, str)),
        "kinds": {kind: words(f"kind.{kind}") for kind in SECTION_OF_KIND},
        "stale": stale_list(desk),
        "problems": problems_of(desk),
    }


def _patterns_in(desk: Desk) -> list[Pattern]:
    return list(patterns_of(sound)) if (sound := desk.last_sound()) else []


def _patterns(desk: Desk, _: Json) -> list[Json]:
    sound = desk.last_sound()
    return [
        {"title": one.title, "sentences": one.sentences, "like": named_kin(sound, one)}
        for one in _patterns_in(desk)
        if sound
    ]


def _free_id(desk: Desk, title: str, kind: str, own: str = "") -> str:
    taken = {str(rule.id) for rule in desk.project.homebrew.unchanged.rules}
    taken |= ids_in(sound) if (sound := desk.last_sound()) else set()
    return free_id(title, taken - {own}, kind)


def _add(desk: Desk, asked: Json) -> Json:
    """A new rule of a `kind` or a `pattern`, or with `id` a copy. Its id is made from its name."""
    project, title = desk.project, " ".join(asked["name"].split())
    if "pattern" in asked:
        pattern = _patterns_in(desk)[asked["pattern"]]
    else:
        pattern = blank_pattern(desk.last_sound(), SECTION_OF_KIND[asked["kind"]])
    kind = KIND_OF_SECTION[pattern.section]
    name = _free_id(desk, title, kind)
    with project.draft.editing():
        if "id" in asked:
            project.copy(key_of(desk, asked), name)
            project.set((pattern.section, name, "name"), title)
        else:
            create_beside(
                project, pattern.section, name, {"name": title, **pattern.body}, pattern.kin
            )
    return {"kind": kind, "id": name, "state": desk.state()}


def _rename(desk: Desk, asked: Json) -> Json:
    """Of its id. It goes on printing under the name that it had."""
    key, project = key_of(desk, asked), desk.project
    if (new := _free_id(desk, asked["to"], asked["kind"], key[1])) != key[1]:
        own = project.checked(project.packs[-1].language).compiled
        with project.draft.editing():
            if own and project.get((*key, "name")) is None:
                project.set((*key, "name"), own.rules.by_key[asked["kind"], key[1]].head.name)
            change_id(project, key, new, reader_language.get())
    return {"kind": asked["kind"], "id": new, "state": desk.state()}


def _links(rules: Rules, keys: list[RuleKey]) -> list[Json]:
    """What a rule declares in passing goes by that rule."""
    heads = (rules.by_key[rules.by_key[key].head.host or key].head for key in keys)
    found = {
        x.key: {"kind": x.kind, "id": x.id, "title": capitalized(words_of(x.name))} for x in heads
    }
    return sorted(found.values(), key=lambda one: one["title"].casefold())


def _uses(desk: Desk, asked: Json) -> Json:
    if (sound := desk.last_sound()) is None or (
        key := (asked["kind"], asked["id"])
    ) not in sound.rules.by_key:
        return {"uses": [], "used_by": []}
    rules, uses = sound.rules, sound.wording().uses
    own = [key, *(x for x, one in rules.by_key.items() if one.head.host == key)]
    sheets = {x.head.key: _on_its_sheet(rules, x) for x in rules.blocks}
    names = {x: [*uses.named_outright(x), *sheets.get(x, ())] for x in rules.by_key}
    users = [
        x
        for x, named in names.items()
        if not {*named}.isdisjoint(own) or (x[0], rules.by_key[x].head.parent) == key
    ]
    both = {"uses": [x for one in own for x in names[one]], "used_by": users}
    return {side: _links(rules, [x for x in keys if x not in own]) for side, keys in both.items()}


def _on_its_sheet(rules: Rules, block: Block) -> list[RuleKey]:
    words = {
        x for path, one in parts_of(block.sheet) for x in (*path[-1:], one) if isinstance(x, str)
    }
    kinds = (
        "stat",
        "resource",
        "quality",
        "trait",
        "condition",
        "intention",
        "tactics",
        "item",
        "creature",
    )
    return [key for word in words for kind in kinds if (key := (kind, word)) in rules.by_key]


def _remove(desk: Desk, asked: Json) -> Json:
    desk.project.remove(key_of(desk, asked))
    return desk.state()


CALLS = [
    Call("outline", _outline),
    Call("patterns", _patterns),
    Call("rule/add", _add),
    Call("rule/rename", _rename),
    Call("rule/uses", _uses),
    Call("rule/remove", _remove),
]
