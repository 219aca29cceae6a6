"""Parts that are one key's plain value: words, a figure, a flag, or one of a list."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from ..._base.data import LANGUAGES
from ..._load.nodes import Scalar, as_nodes, is_true
from ..._prose.text import words_of
from ..data import Path, as_list
from .blanks import figure
from .editing import Editing
from .parts import Offer, Part


def _key(path: Path) -> str:
    return ".".join(map(str, path[-2:]))


def text_part(
    editing: Editing, path: Path, label: str, is_long: bool = False, shown: str = ""
) -> Part:
    """In the reader's language. Typed in another than the pack's own, it is a translation."""
    compiled, written = editing.compiled, editing.at(path)
    language, own = compiled.rules.language, compiled.packs[-1].language
    versions = _versions(editing, path)

    def typed(text: str) -> Any:
        others = {key: one for key, one in versions.items() if key != language}
        if not text.strip() and not (isinstance(written, dict) and others):
            return editing.lacking(path) if written is not None else editing.roomy.body
        is_plain = not isinstance(written, dict) and (language == own or not others)
        whole = others | ({language: text} if text.strip() else {})
        return editing.having(path, text if is_plain and language == own else whole)

    value = versions.get(language) or next(iter(versions.values()), "")
    return Part(
        _key(path),
        label,
        "prose" if is_long else "text",
        words_of(value) or shown,
        None,
        value,
        typed,
    )


def _versions(editing: Editing, path: Path) -> dict[str, str]:
    """Each pack writes in its own language, so it matters which one wrote this text."""
    node: Any = editing.declaration.body
    for key in path:
        is_there = (
            key in node
            if isinstance(node, dict)
            else isinstance(node, list) and isinstance(key, int) and key < len(node)
        )
        node = node[key] if is_there else None
    if not editing.at(path):
        return {}
    if not isinstance(node, Scalar | dict):
        node = as_nodes(editing.at(path), editing.declaration.id.span)
    found = editing.checker.stack.glossary.versions(node, editing.declaration.path)
    return {str(key): one.rstrip("\n") for key, one in found.items() if key in LANGUAGES}


def plain_part(editing: Editing, path: Path, label: str) -> Part:
    """Words that are the same in every language, such as dice."""
    value = editing.at(path) or ""

    def typed(text: str) -> Any:
        return editing.having(path, text.strip()) if text.strip() else editing.lacking(path)

    return Part(_key(path), label, "text", words_of(value), None, value, typed)


def number_part(editing: Editing, path: Path, label: str) -> Part:
    value = editing.at(path) or "0"
    return Part(
        _key(path), label, "number", value, None, value, lambda x: editing.having(path, figure(x))
    )


def flag_part(editing: Editing, path: Path, label: str) -> Part:
    value = str(is_true(editing.at(path))).lower()
    return Part(_key(path), label, "flag", "", None, value, partial(editing.having, path))


def menu_part(
    editing: Editing, path: Path, label: str, names: Mapping[str, str], text: str = ""
) -> Part:
    """One id of several, by their printed names."""

    def offers(_: int | None) -> Iterator[Offer]:
        for name, title in names.items():
            yield Offer(partial(editing.having, path, name), words_of(title))

    value = editing.at(path)
    return Part(
        _key(path), label, text=text or words_of(names.get(value, value or "")), offers=offers
    )


def set_part(editing: Editing, path: Path, label: str, names: Mapping[str, str]) -> Part:
    """Any of several ids. Each offer adds one, or takes one away."""
    chosen = as_list(editing.at(path))

    def offers(_: int | None) -> Iterator[Offer]:
        for name, title in names.items():
            new = [one for one in chosen if one != name] if name in chosen else [*chosen, name]
            body = partial(editing.having, path, new) if new else partial(editing.lacking, path)
            said = editing.words(
                "menu.without" if name in chosen else "menu.with", name=words_of(title)
            )
            yield Offer(body, said, rank=-(name in chosen))

    text = ", ".join(words_of(names.get(one, one)) for one in chosen)
    return Part(_key(path), label, text=text, offers=offers)


def action_part(key: str, label: str, body: Any, leads_to: Path | None = None) -> Part:
    """`body` is a function that gives it."""
    return Part(key, label, "action", typed=lambda _: body(), leads_to=leads_to)


def names_of(editing: Editing, *kinds: str) -> dict[str, str]:
    """The ids and names of the rules of those kinds, the most used first."""
    rules = editing.wording.rules
    keys = (key for key in rules.by_key if key[0] in kinds and editing.is_for_rules(key))
    heads = (rules.by_key[key].head for key in sorted(keys, key=lambda x: -editing.popularity(x)))
    return {one.id: one.name for one in sorted(heads, key=lambda one: one.is_hidden)}
