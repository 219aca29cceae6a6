"""What comes along with a friend's rules: their examples, translations and grammar."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from .._base.data import LANGUAGES
from .._load.declarations import label_of
from .._load.nodes import entries, listed
from .._load.packs import File, Pack
from .._play.examples.scenarios import Example, examples_of, table_of
from .._play.examples.suites import Suite, is_about
from .data import as_list, data_of, read_data
from .project import Project


def bring_examples(project: Project, theirs: list[Pack]) -> tuple[list[Any], int]:
    """Those that pass by the rules as they now are. Also gives how many others there are."""
    known = [_gist(one) for file in project.packs[-1].files for one in examples_of(file)]
    files = [file for pack in theirs for file in pack.files if is_about(file, pack)]
    new = [(file, one) for file in files for one in examples_of(file) if _gist(one) not in known]
    if not new or (compiled := project.checked().compiled) is None:
        return [], len(new)
    results = Suite(compiled, set(), [example for _, example in new]).run()
    passing = [pair for pair, result in zip(new, results, strict=True) if not result.errors]
    bodies = [_body_of(*pair) for pair in passing]
    for (file, _), body in zip(passing, bodies, strict=True):
        project.add_example(body, {key: one for key, one in table_of(file.top).items() if one})
    return bodies, len(new) - len(passing)


def _gist(example: Example) -> Any:
    return data_of([example.name, example.steps])


def _body_of(file: File, example: Example) -> Any:
    bodies = (one for one in listed(file.top.get("examples")) if one["name"].span == example.span)
    return data_of(next(bodies, {"name": example.name, "steps": example.steps}))


def _texts_in(data: Any) -> Iterator[str]:
    """With the label that each id would print as."""
    if isinstance(data, dict | list | tuple):
        for inner in data.items() if isinstance(data, dict) else data:
            yield from _texts_in(inner)
    elif isinstance(data, str):
        yield from (_plain(data), _plain(label_of(data)))


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def bring_translations(
    project: Project, theirs: list[Pack], taken: Any, moved: Mapping[str, str]
) -> int:
    """Of the texts anywhere in `taken`. `moved` has the new path of each rule that has one."""
    texts, known = {*_texts_in(taken)}, data_of(project.stack.glossary.entries)
    found = []
    for entry in (data_of(x) for one in _sections(theirs, "translations") for x in listed(one)):
        entry |= {"in": [moved.get(x, x) for x in as_list(entry["in"])]} if "in" in entry else {}
        if entry not in known and any(_plain(entry.get(x) or "") in texts for x in LANGUAGES):
            found.append(entry)
    said = " ".join([*texts, *_texts_in(found)])
    spoken = {name for one in _sections(project.packs, "words") for name, _ in entries(one)}
    pairs = (pair for one in _sections(theirs, "words") for pair in entries(one))
    words = {name: forms for name, forms in pairs if name not in spoken and _plain(name) in said}
    if found or words:
        name = _file_for_translations(project)
        there = read_data(project.texts[name], name) if name in project.texts else {}
        both = {
            "translations": [*as_list(there.get("translations")), *found],
            "words": (there.get("words") or {}) | data_of(words),
        }
        project.rewrite([(name, (key,), one) for key, one in both.items() if one])
    return len(found)


def _sections(packs: Iterable[Pack], key: str) -> Iterator[Any]:
    return (file.top.get(key) for pack in packs for file in pack.files if file.sound(key))


def _file_for_translations(project: Project) -> str:
    sound = {one.source.inside for one in project.packs[-1].files if not one.faulty}
    path = PurePosixPath("translations.yaml")
    while str(path) in project.texts.keys() - sound:
        path = path.with_stem(f"more_{path.stem}")
    return str(path)
