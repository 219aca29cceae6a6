"""Edits to one rule: by a part of a sentence, by a formula, or as YAML."""

from __future__ import annotations

import textwrap
from itertools import islice
from typing import Any

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._base.diagnostics import ContentError
from ...._edit.data import Path, data_of, read_data
from ...._edit.merging import merged
from ...._edit.project import Project
from ...._edit.renaming import change_id
from ...._edit.sentences.applying import apply, in_plain_words
from ...._edit.sentences.blanks import as_written
from ...._edit.sentences.choosing import Menu, finished, left_over, number_in
from ...._edit.sentences.completing import completions
from ...._edit.sentences.editing import Editing
from ...._edit.sentences.parts import Part
from ...._edit.sentences.showing import View
from ...._edit.sentences.spare_names import free_id
from ...._load.declarations import RuleId
from ..desk import Desk
from ..jobs import Refused
from ..routing import Call, Json
from .opened import key_of, opened, shown, version_of

_FIRST_SHOWN = 40


def _unchanged(desk: Desk, asked: Json) -> RuleId:
    key = key_of(desk, asked)
    if version_of(desk, key) != asked["version"]:
        raise Refused(catalog("workbench")("rule.clash"), theirs=shown(desk, key))
    return key


def _part(desk: Desk, asked: Json) -> tuple[View, Part]:
    view = opened(desk, key := _unchanged(desk, asked)).view
    if view is None or asked["part"] not in view.parts:
        raise Refused(catalog("workbench")("rule.clash"), theirs=shown(desk, key))
    return view, view.parts[asked["part"]]


def _menu(desk: Desk, asked: Json, trail: list[int]) -> Menu:
    """`trail` has the places of the offers that led to it."""
    view, part = _part(desk, asked)
    number, menus = number_in(asked.get("query", "")), opened(desk, key_of(desk, asked)).menus
    if (key := (asked["part"], *trail, number)) not in menus:
        # Each step on the way was listed before anything was typed for the next.
        earlier = trail and _menu(
            desk, asked | {"query": asked["queries"][len(trail) - 1]}, trail[:-1]
        )
        offers = earlier.choices[trail[-1]].offer.more if earlier else part.offers
        known = _known_sentences(desk, key_of(desk, asked))
        menus[key] = Menu(view.editing, iter(offers(number) if offers else ()), known)
    return menus[key]


def _known_sentences(
    desk: Desk, key: RuleId, carried: dict[str, str] | None = None
) -> dict[str, str]:
    """They hold until the draft changes, unless they are `carried` over an edit of this rule."""
    stamp = key, reader_language.get(), desk.project.revision
    if desk.kept.get("sentences", (None,))[0] != stamp:
        desk.kept["sentences"] = stamp, carried or {}
    return desk.kept["sentences"][1]  # type: ignore[no-any-return]


def _offers(desk: Desk, asked: Json) -> Json:
    """While it is `pending`, the page asks again, and more of them have been worded."""
    menu, most = _menu(desk, asked, asked.get("trail", [])), asked.get("most", _FIRST_SHOWN)
    menu.word_more()
    found = list(islice(menu.found(asked.get("query", ""), asked.get("group", "")), most + 1))
    return {
        "offers": [
            {
                "place": place,
                "label": one.label,
                "leads_on": one.offer.more is not None,
                "left_over": left_over(one, asked.get("query", "")),
            }
            for place, one in found[:most]
        ],
        "has_more": bool(found[most:]),
        "groups": menu.groups,
        "pending": not menu.is_worded,
    }


def _choose(desk: Desk, asked: Json) -> Json:
    """With the `place` of an offer, a `formula`, or else the `value` that was typed."""
    desk.state()
    (view, part), key = _part(desk, asked), key_of(desk, asked)
    line = part.leads_to or view.line_of[asked["part"]]
    if "place" in asked:
        offer = _menu(desk, asked, asked.get("trail", [])).choices[asked["place"]].offer
        body, line = offer.body(), offer.at or _line_made(desk, asked) or line  # type: ignore[misc]
    elif "formula" in asked:
        body = _with_formula(view.editing, part, asked["formula"])
    elif part.typed is None and part.declares:
        return _rename_inside(desk, key, part.declares, asked["value"])
    else:
        body = part.typed(asked.get("value", ""))  # type: ignore[misc]
    known = _known_sentences(desk, key)
    _put(desk, key, finished(view.editing, body), is_typed="formula" in asked)
    _known_sentences(desk, key, known)
    now = opened(desk, key).view
    return shown(desk, key) | {"line": now and now.id_of(line)}


def _line_made(desk: Desk, asked: Json) -> Path:
    trail = asked.get("trail")
    return (
        _menu(desk, asked | {"query": asked["queries"][0]}, []).choices[trail[0]].offer.at
        if trail
        else ()
    )


def _with_formula(editing: Editing, part: Part, text: str) -> Any:
    assert part.formula is not None
    return editing.having(part.formula, as_written(editing, part.formula, text.strip()))


def _put(desk: Desk, key: RuleId, edited: Editing, is_typed: bool) -> None:
    """Whoever types a formula is told what is wrong with it in the checker's own words."""
    errors = edited.trial.errors
    try:
        if not errors:
            return apply(desk.project, key, edited.body, reader_language.get())
    except ContentError as error:
        errors = list(error.diagnostics)
    said = (
        f"{errors[0].message} ({errors[0].hint})"
        if is_typed
        else in_plain_words(errors, bool(edited.trial.errors))
    )
    raise Refused(said, code=errors[0].code)


def _rename_inside(desk: Desk, key: RuleId, path: Path, typed: str) -> Json:
    if (new := free_id(typed, (), str(path[-1]))) != path[-1]:
        change_id(desk.project, (*key, *path), new, reader_language.get())
    return shown(desk, key)


def _complete(desk: Desk, asked: Json) -> list[Json]:
    key = key_of(desk, asked)
    view, sound = opened(desk, key).view, desk.last_sound()
    rule = sound and sound.stack.sections[key[0]].get(key[1])
    if view is not None:
        editing = view.editing
    elif sound and rule:
        editing = Editing(sound, sound.wording(), rule, data_of(rule.body))
    else:
        return []

    def body_with(text: str) -> Any:
        if "part" in asked:
            return _with_formula(editing, _part(desk, asked)[1], text)
        return next(iter(read_data(textwrap.dedent(text)).values()), None)

    return [
        one._asdict() for one in completions(editing, asked["text"], asked["cursor"], body_with)
    ]


def _edit(desk: Desk, asked: Json) -> Json:
    """YAML is taken as it is typed, with its errors."""
    desk.state()
    key, project = _unchanged(desk, asked), desk.project
    with project.rewording(reader_language.get()):
        project.set_yaml(key, _with_new_comments(project, key, asked))
    return shown(desk, key)


def _with_new_comments(project: Project, key: RuleId, asked: Json) -> str:
    """The page's text was made from `basis`. Comments may have been written into the file since."""
    typed: str = asked["yaml"]
    basis, there = asked.get("basis"), project.yaml_of(key)
    if basis and "#" in there and project.home_of(project.stack.sections[key[0]][key[1]]):
        return merged(basis, typed, there, "mine") or typed
    return typed


CALLS = [
    Call("rule", lambda desk, asked: shown(desk, key_of(desk, asked))),
    Call("rule/offers", _offers),
    Call("rule/choose", _choose),
    Call("rule/complete", _complete),
    Call("rule/edit", _edit),
]
