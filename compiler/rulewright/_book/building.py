"""What `build` makes of checked rules, and where it goes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from .._base.data import LANGUAGES
from .._base.diagnostics import ContentError, Report, span_of
from .._base.file_names import is_on_the_network, way_between
from .._base.progress import tracked
from .._base.writing.builds import RECORD, Build, record_in
from .._base.writing.stamps import digest
from .._check.seals.lines import FILE
from .._load.bundles import files_of
from .._load.decoding import read_bytes
from .._model.paper import paper_of
from .._model.rules import Rules
from .._pipeline.compiling import Compiled, check_packs
from .._python.names import package_name
from .edition import Choices, Edition
from .pages.compose import Changes
from .pages.exchange import json_files
from .pages.homebrewery import homebrewery_text
from .pages.html import html_files
from .pages.markdown import markdown_files

BACK_ENDS: dict[str, Callable[[Edition], Mapping[str, str | bytes]]] = {
    "python": lambda edition: edition.compiled.package,
    "markdown": lambda edition: markdown_files(edition.book),
    "homebrewery": lambda edition: {"homebrewery.md": homebrewery_text(edition.book)},
    "page": lambda edition: {"reference.html": edition.page()},
    "html": lambda edition: html_files(edition.book),
    "json": lambda edition: json_files(edition.book, edition.wording, edition.definitions),
    "pdf": lambda edition: {"reference.pdf": edition.pdf()},
    "cover": lambda edition: {"cover.pdf": edition.cover()},
    "cards": lambda edition: {"cards.pdf": edition.cards()},
    "screen": lambda edition: {"screen.pdf": edition.screen()},
    "sheets": lambda edition: {"sheets.pdf": edition.sheets()},
}
# These take seconds, so they are made again only when what they were made from has changed.
_TYPESET = ("pdf", "cover", "cards", "screen", "sheets")
WITH_A_SCENARIO = ("sheets", "page")


class Builder:
    """Makes the kinds that are asked for, and brings up to date the others in the folder."""

    def __init__(self, compiled: Compiled, folder: Path, report: Report) -> None:
        self._compiled, self._folder, self._report = compiled, folder, report
        self._editions: dict[tuple[str, Choices], Edition] = {}
        self.outputs: dict[str, Mapping[str, str | bytes]] = {}
        self._recipes: dict[str, dict[str, Any]] = {}

    def build_of(self, kinds: Iterable[str], choices: Choices) -> Build:
        for kind in tracked("build", list(kinds)):
            self._make(kind, self._compiled.rules.language, choices)
        record = record_in(self._folder)
        for kind in (one for one in BACK_ENDS if record.files.get(one) and one not in self.outputs):
            try:
                self._refresh(kind, record.recipes.get(kind, {}))
            except (ContentError, KeyError, TypeError, ValueError) as error:
                self.outputs[kind] = {}
                reason = error.diagnostics[0].message if isinstance(error, ContentError) else RECORD
                self._report.warning(
                    "stale.removed", span_of(self._folder), name=kind, reason=reason
                )
        return Build(self._folder, self.outputs, self._recipes)

    def _refresh(self, kind: str, recipe: dict[str, Any]) -> None:
        language, scenario = recipe.get("language"), recipe.get("scenario")
        choices = Choices(
            recipe.get("paper") if paper_of(str(recipe.get("paper"))) else None,
            bool(recipe.get("low_ink")),
            recipe.get("changes") if recipe.get("changes") in get_args(Changes) else None,
            tuple((kind, name) for kind, name in recipe.get("cards", ())),
            self._folder / scenario if scenario and not is_on_the_network(str(scenario)) else None,
            bool(recipe.get("for_players")),
            bool(recipe.get("backs")),
        )
        if kind not in _TYPESET or recipe.get("source") != self._source(choices):
            self._make(kind, language if language in LANGUAGES else None, choices, Report())

    def _make(
        self, kind: str, language: str | None, choices: Choices, report: Report | None = None
    ) -> None:
        compiled, report = self._compiled, report or self._report
        language = language or compiled.rules.language
        if (key := (language, choices)) not in self._editions:
            if language != compiled.rules.language:
                compiled = check_packs(compiled.packs, language, report)
            self._editions[key] = Edition(compiled, report, choices)
        files = BACK_ENDS[kind](self._editions[key])
        report.raise_errors()
        self.outputs[kind] = files
        scenario = choices.scenario if kind in WITH_A_SCENARIO else None
        recipe = {
            **vars(choices),
            "language": language,
            "cards": list(map(list, choices.cards)) if kind == "cards" else None,
            "backs": kind == "cards" and choices.backs,
            "scenario": scenario and way_between(self._folder.resolve(), scenario.resolve()),
            "source": kind in _TYPESET and self._source(replace(choices, scenario=scenario)),
        }
        self._recipes[kind] = {name: value for name, value in recipe.items() if value}

    def _source(self, choices: Choices) -> str:
        files = [sorted(files_of(pack).items()) for pack in self._compiled.packs]
        # A build writes the seals after this, so only those that are broken may count.
        files = [[pair for pair in own if pair[0] != FILE] for own in files]
        stale = [(one.owner, one.place, one.kind) for one in self._compiled.verdict.stale]
        scenario = choices.scenario and read_bytes(choices.scenario, "", Report())
        return digest(repr((files, stale, scenario)))


def folder_for(rules: Rules, parent: Path) -> Path:
    """The package is a folder named after the pack: inside `parent`, or `parent` if so named."""
    name = package_name(rules.id)
    return parent if parent.name == name else parent / name
