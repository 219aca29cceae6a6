"""The whole generated package: a module for each source file, the sheets, and the game."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright_runtime.tooling import INTERFACE, attribute_name

from .._lower.probes import NoProbes
from .._model.form import form_of
from .._model.index import Index
from .._model.rules import Rules
from .._model.types import FIXED_MOMENTS
from .._prose.entries import Wording
from .classes import classes_of
from .effects import write_bans, write_moment
from .expressions import Python
from .module import CLASS_OF_FRAME, Build, Lines, Module, quoted
from .names import Names

_DOC_WIDTH = 92


def _docstring(lines: list[str]) -> str:
    wrapped = []
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip()) + 2)
        wrapped += textwrap.wrap(
            line, _DOC_WIDTH, subsequent_indent=indent, break_long_words=False
        ) or [""]
    body = "\n".join(quoted(line)[1:-1] for line in wrapped).replace("\n\n\n", "\n\n")
    return f'"""{body}\n"""' if len(wrapped) > 1 else f'"""{body}"""'


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"quoted": quoted, "docstring": _docstring}
    environment.globals["interface"] = INTERFACE
    return environment


def _render(template: str, module: Module, doc: list[str], **context: Any) -> str:
    body = _environment().get_template(f"{template}.py.jinja").render(module=module, **context)
    return _environment().get_template("header.py.jinja").render(module=module, doc=doc, body=body)


def generate_package(
    rules: Rules, probes: NoProbes | None = None, explains: bool = False
) -> dict[str, str]:
    """Each file's text by its name."""
    index = Index(rules)
    build = Build(rules, index, Names(rules), Wording(rules, index), probes or NoProbes(), explains)
    files = {}
    for chapter in rules.chapters:
        if (name := build.names.modules.get(chapter.source)) is not None:
            module = Module(build, name)
            classes = [
                made for rule in rules.in_chapter(chapter) for made in classes_of(module, rule)
            ]
            doc = [f"{chapter.name}.", "", chapter.source.portable_name]
            files[f"{name}.py"] = _render("rules", module, doc, classes=classes)
    files["sheets.py"] = _sheets(Module(build, "sheets"))
    files["game.py"] = _game(Module(build, "game"))
    files["__init__.py"] = _exports(Module(build, "__init__"))
    return dict(sorted(files.items()))


def _construction(module: Module, value: Any) -> str:
    """A runtime dataclass as code, leaving out the fields that are at their defaults."""
    if not is_dataclass(value):
        return module.literal(value)
    given = (
        module.literal(one)
        if spec.default is spec.default_factory is MISSING
        else f"{spec.name}={module.literal(one)}"
        for spec in fields(value)
        if (one := getattr(value, spec.name)) is not spec.default and one != {}
    )
    return f"rt.{type(value).__name__}({', '.join(given)})"


def _sheets(module: Module) -> str:
    rules = module.build.rules
    pieces: dict[str, list[str]] = {"Item": [], "Combatant": [], "Scene": []}
    for name, stat in rules.stats.items():
        declared = f"{attribute_name(name)}: {module.annotation(stat.type)}"
        line = f"{declared} = {module.literal(stat.default)}"
        pieces["Scene" if stat.owner == "options" else stat.owner.capitalize()].append(line)
    intentions = [effect for effect in rules.effects if effect.head.kind == "intention"]
    for attribute, group in (("intention", intentions), ("tactics", rules.tactics)):
        for rule in group:
            if rule.is_default or len(group) == 1:
                pieces["Combatant"].append(f"{attribute} = {quoted(rule.head.id)}")
    form = {
        key: {name: _construction(module, one) for name, one in part.items()}
        if isinstance(part, Mapping)
        else module.literal(part)
        for key, part in vars(form_of(rules, module.build.index)).items()
    }
    allows = {effect.head.id: module.literal(effect.allows) for effect in intentions}
    return _render("sheets", module, ["What sheets hold."], pieces=pieces, form=form, allows=allows)


def _game(module: Module) -> str:
    rules = module.build.rules
    python = Python(module, ("", ""), "action.fight", {"hooked": "action"})
    functions, moments = {}, {}
    for moment in FIXED_MOMENTS:
        out = Lines()
        if moment.removeprefix("after ") in rules.actions:
            # The pack has a procedure of that name, whose moment it is.
            continue
        # The clock itself ends what lasts until a turn or a round.
        if write_moment(out, python, moment, expires=moment.endswith("maneuver")):
            moments[moment] = f"_{moment.replace(' ', '_')}"
            frame = CLASS_OF_FRAME.get(FIXED_MOMENTS[moment], "rt.Action")
            functions[f"{moments[moment]}(action: {frame}) -> None"] = out.lines
    for what, kind in (("maneuver", "Maneuver"), ("sheet", "Action")):
        out = Lines()
        write_bans(out, python, what)
        functions[f"_why_not_{what}(action: rt.{kind}) -> str | None"] = [*out.lines, "return None"]
    resources = [rules.stats[name] for name in rules.resource_order]
    resets = {
        moment: [
            name
            for name in (
                *sorted(set(rules.stats) - set(rules.resource_order)),
                *rules.resource_order,
            )
            if rules.stats[name].reset == moment
        ]
        for moment in sorted({stat.reset for stat in rules.stats.values()} - {""})
    }
    module.siblings.add("sheets")
    return _render(
        "game",
        module,
        ["The rules put together for the runtime."],
        rules=rules,
        functions=functions,
        moments=moments,
        resources=resources,
        resets=resets,
        deciders={value.decides: value.head.id for value in rules.values.values()},
    )


def _exports(module: Module) -> str:
    rules, names = module.build.rules, module.build.names
    exports = {"game": ["GAME"]}
    for action in rules.actions.values():
        if action.head.kind == "maneuver":
            exports.setdefault(names.modules[action.head.span.source], []).append(
                names.classes[action.head.key]
            )
    doc = [
        f"{rules.name} {rules.version}.",
        "",
        "`GAME` is the whole game, for `rulewright_runtime`. Each other name is a maneuver.",
    ]
    return _environment().get_template("exports.py.jinja").render(doc=doc, exports=exports)
