"""Modifiers: the numbers and flags that can be changed, and the parts of one that is written."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from ..._load.nodes import entries, listed
from ..._model import steps as s
from ..._model import types as t
from ..._pipeline.compiling import Compiled
from ..._prose.modifiers import target_noun
from ..._prose.speaker import Speaker
from ..._prose.text import unlinked
from ..data import ABSENT, Path, as_list, part_at, with_part
from .blanks import choices_for, formula_part
from .editing import Editing
from .parts import Offer, Part

_UNSEEN = 1000
_MOST_MEMBERS = 12


def hooks_of(editing: Editing, action: str) -> Iterator[tuple[s.Named, float]]:
    """What can be modified of one action, each with its rank."""
    frame, index = editing.checker.frames.get(action), editing.wording.index
    for named in (one for one in (frame.named.values() if frame else ()) if one.hook):
        yield (
            named,
            -len(index.modifiers.get(named.hook, ())) - 2 * len(index.passed.get(named.hook, ())),
        )


def all_hooks(editing: Editing) -> Iterator[tuple[s.Named, float]]:
    """Of procedures and values. What no rule modifies yet comes last."""
    rules, index = editing.wording.rules, editing.wording.index
    for name, value in rules.values.items():
        uses = len(index.modifiers.get(name, ()))
        if editing.is_for_rules(value.head.key) and (uses or not value.head.is_hidden):
            yield value.named, -uses if uses else _UNSEEN - editing.popularity(value.head.key)
    for name, action in rules.actions.items():
        for named, rank in hooks_of(editing, name) if action.head.kind == "procedure" else ():
            if rank or not action.head.is_hidden:
                yield named, rank or _UNSEEN - editing.popularity(action.head.key)


def changes_to(
    editing: Editing, named: s.Named, number: int | None, has_the_level: bool = True
) -> list[Any]:
    """The likely modifiers of it, as they are written. `number` is the one that was typed."""
    kind = named.type
    if kind == t.FLAG:
        return ["true", "false"]
    if kind.base == "choice":
        members = list(editing.checker.choices.get(kind.name, ()))
        return [{"set": one} for one in members[:_MOST_MEMBERS]]
    if kind.optional or not (kind.is_number or kind.base in ("unrolled", "dice")):
        return []
    amount = str(number or (has_the_level and editing.at(("level",))) or 1)
    in_use = {one.operation for _, one in editing.wording.index.modifiers.get(named.hook, ())}
    figures = {"set": "0", "at_most": "0", "at_least": amount, "multiply": "2"}
    return [
        f"+{amount}",
        f"-{amount}",
        *({"drop": one} for one in named.terms if "." not in named.hook),
        *({key: str(number or usual)} for key, usual in figures.items() if key in in_use),
    ]


def spelt_out(written: Any) -> dict[str, Any]:
    if isinstance(written, dict):
        return written
    return {"set" if written in ("true", "false") else "add": written}


def with_modifier(body: Any, holder: Path, hook: str, written: Any) -> tuple[Any, Path]:
    """The body, and the path of the new modifier. `holder` is that of a `modify`."""
    path = (*holder, hook)
    if (others := part_at(body, path)) is ABSENT:
        return with_part(body, path, written), path
    return with_part(body, path, [*as_list(others), written]), (*path, len(as_list(others)))


def modifier_paths(editing: Editing, holder: Path) -> Iterator[Path]:
    for hook, written in (editing.at(holder) or {}).items():
        numbers = range(len(written)) if isinstance(written, list) else ()
        yield from [(*holder, hook, one) for one in numbers] or [(*holder, hook)]


def checked_at(editing: Editing, modifiers: Iterable[s.Modifier], path: Path) -> list[s.Modifier]:
    return [x for x in modifiers if (editing.trial.path_of(x.span) or ())[: len(path)] == path]


def without_modifier(editing: Editing, path: Path) -> Any:
    if isinstance(path[-1], str):
        return editing.lacking(path)
    others = [one for number, one in enumerate(editing.at(path[:-1])) if number != path[-1]]
    return (
        editing.having(path[:-1], others if others[1:] else others[0])
        if others
        else editing.lacking(path[:-1])
    )


def detail(
    editing: Editing, say: Speaker, path: Path, key: str, label: str, wanted: t.Type, probe: str
) -> Part:
    """A key of a mapping, which a modifier that is just its amount must first become."""
    if (*path, key) in editing.trial.readings:
        return formula_part(editing, say, (*path, key), label)

    def put(text: str) -> Any:
        written = editing.at(path)
        return editing.having(
            path,
            {
                **(
                    part_at(editing.roomy.body, path)
                    if isinstance(written, dict)
                    else spelt_out(written)
                ),
                key: text,
            },
        )

    def offers(number: int | None) -> Iterator[Offer]:
        if reading := editing.reading_in(put(probe), (*path, key)):
            yield from choices_for(editing, say, reading.scope, wanted, put, number)

    return Part(".".join(map(str, (*path, key))), label, offers=offers)


def modifier_parts(
    editing: Editing,
    say: Speaker,
    path: Path,
    checked: list[s.Modifier],
    line: Path,
    hooks: Callable[[], Iterable[tuple[s.Named, float]]],
) -> Iterator[Part]:
    """`line` is the path of the sentence that says it: its own, or the step that passes it."""
    words, written, target = editing.words, spelt_out(editing.at(path)), checked[0].target
    holder = path[: -1 if isinstance(path[-1], str) else -2]
    is_passed, name = line != path, target_noun(say, checked[0])

    def elsewhere(_: int | None) -> Iterator[Offer]:
        if is_passed:
            yield Offer(
                partial(without_modifier, editing, path), words("reshape.take_out"), rank=-3000
            )
        for other in s.OPERATIONS if target.type.is_number and "drop" not in written else ():
            old = next(key for key in written if key in s.OPERATIONS)
            new = {
                other if key == old else key: one.removeprefix("+") if key == old else one
                for key, one in written.items()
            }
            if other not in (old, "drop"):
                yield Offer(partial(editing.having, path, new), at=line, rank=-2000)
        for term in target.terms if "drop" in written else ():
            yield Offer(partial(editing.having, (*path, "drop"), term), at=line, rank=-2000)
        for named, rank in hooks():
            if named.type.base == target.type.base and named.hook != target.hook:
                hook = named.name if is_passed else named.hook
                body, at = with_modifier(
                    without_modifier(editing, path), holder, hook, editing.at(path)
                )
                yield Offer(partial(_as_it_is, body), at=line if is_passed else at, rank=rank)

    what = Part(
        ".".join(map(str, (*path, "what"))), words("part.what"), text=name, offers=elsewhere
    )
    amounts = [
        at for at in (path, *((*path, key) for key in s.OPERATIONS)) if at in editing.trial.readings
    ]
    yield from (formula_part(editing, say, at, words("part.number")) for at in amounts)
    yield what
    label = words("part.only_if_for", name=unlinked(name)) if is_passed else words("part.only_if")
    yield detail(editing, say, path, "if", label, t.FLAG, "true")


def _as_it_is(body: Any) -> Any:
    return body


def passed_offers(
    editing: Editing, holder: Path, action: str, line: Path, number: int | None
) -> Iterator[Offer]:
    """For the `modify` of a step."""
    for named, rank in hooks_of(editing, action):
        for written in changes_to(editing, named, number):
            body = with_modifier(editing.roomy.body, holder, named.name, written)[0]
            yield Offer(partial(_as_it_is, body), at=line, rank=rank, keywords=named.label)


def roles_in_use(compiled: Compiled, section: str) -> dict[str, Counter[str]]:
    """For each action, whose effect counts in it, as the rules of one section say that."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for body in (one.body for one in compiled.stack.sections[section].values() if one.is_sound):
        parts = [(hook, x) for hook, own in entries(body.get("modify")) for x in listed(own)]
        parts += [(one["when"], one) for one in listed(body.get("triggers"))]
        for hook, part in parts:
            role = dict(entries(part)).get("as", body.get("as", ""))
            found[host_in(hook)][str(role) if isinstance(role, str) else ""] += 1
    return found


def host_in(hook: str) -> str:
    """Of `attack.damage` or `after attack`."""
    return hook.rpartition(" ")[2].partition(".")[0]


def with_its_usual_role(written: Any, roles: Counter[str]) -> Any:
    """As when a game's qualities count for a weapon and its missile alike."""
    role = max(roles, key=roles.__getitem__, default="")
    return written if role in ("", "target") else spelt_out(written) | {"as": role}
