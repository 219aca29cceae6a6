"""Speaks the Language Server Protocol over standard input and output."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from rulewright_runtime.tooling import speaking

from ..._base.source import Source, Span
from ..._load.decoding import cleaned
from .completion import word_around
from .open_files import real_path
from .positions import Positions
from .protocol import Locator, as_text, completion_item
from .session import Session
from .symbols import Symbol

# The pause in typing after which the files are checked.
_QUIET_SECONDS = 0.25
_WATCHED = "**/*.{yaml,yml,csv,tsv,xlsx}"

# A request about one place in a file.
_AtPlace = lsp.HoverParams | lsp.DefinitionParams | lsp.ReferenceParams | lsp.CompletionParams


class Server:
    def __init__(self, language_for: Callable[[str], str | None]) -> None:
        """`language_for` picks the reader's language, given the editor's locale."""
        self._language_for = language_for
        self._session = Session()
        self._uris: dict[Path, str] = {}
        # As the editor spells each file that it has ever opened, since it may compare them as text.
        self._spellings: dict[Path, str] = {}
        self._published: dict[str, list[lsp.Diagnostic]] = {}
        self._edited: set[str] = set()
        self._timer: asyncio.TimerHandle | None = None
        # Whole texts, since pygls applies an edit by Python's idea of a line, not the protocol's.
        self._editor = LanguageServer(
            "rulewright", version("rulewright"), lsp.TextDocumentSyncKind.Full
        )
        self._on(lsp.INITIALIZE, self._initialize)
        self._on(lsp.INITIALIZED, self._watch_files)
        self._on(lsp.TEXT_DOCUMENT_DID_OPEN, self._take_text)
        self._on(lsp.TEXT_DOCUMENT_DID_CHANGE, self._take_text)
        self._on(lsp.TEXT_DOCUMENT_DID_CLOSE, self._close)
        self._on(lsp.TEXT_DOCUMENT_DID_SAVE, self._check_soon)
        self._on(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, self._check_soon)
        self._on(lsp.TEXT_DOCUMENT_COMPLETION, self._complete, lsp.CompletionOptions(["."]))
        self._on(lsp.TEXT_DOCUMENT_HOVER, self._hover)
        self._on(lsp.TEXT_DOCUMENT_DEFINITION, self._definition)
        self._on(lsp.TEXT_DOCUMENT_REFERENCES, self._references)
        fixes = lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix])
        self._on(lsp.TEXT_DOCUMENT_CODE_ACTION, self._quick_fixes, fixes)

    def run(self) -> None:
        self._editor.start_io()

    def _on(self, method: str, handler: Callable[[Any], Any], options: object = None) -> None:
        @self._editor.feature(method, options)
        def in_the_readers_language(params: Any) -> Any:
            with speaking(self._session.language):
                return handler(params)

    @property
    def _encoding(self) -> str:
        return lsp.PositionEncodingKind(self._editor.workspace.position_encoding).value

    def _locator(self) -> Locator:
        return Locator(self._session.texts, self._spellings, self._encoding)

    def _path(self, uri: str) -> Path | None:
        path = real_path(name) if uri.startswith("file:") and (name := to_fs_path(uri)) else None
        known = (one for one, spelt in self._uris.items() if spelt == uri or one == path)
        return next(known, None)

    def _initialize(self, params: lsp.InitializeParams) -> None:
        self._session.language = self._language_for(params.locale or "")

    def _watch_files(self, _: lsp.InitializedParams) -> None:
        workspace = self._editor.client_capabilities.workspace
        watching = workspace and workspace.did_change_watched_files
        if watching and watching.dynamic_registration:
            options = {"watchers": [{"globPattern": _WATCHED}]}
            wanted = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            self._editor.client_register_capability(lsp.RegistrationParams([wanted]))

    def _take_text(
        self, params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams
    ) -> None:
        uri = params.text_document.uri
        if uri.startswith("file:") and (name := to_fs_path(uri)):
            path = self._path(uri) or real_path(name)
            self._uris[path] = self._spellings[path] = uri
            self._session.texts[path] = self._editor.workspace.get_text_document(uri).source
            self._edited.add(uri)
            self._check_soon()

    def _close(self, params: lsp.DidCloseTextDocumentParams) -> None:
        if (path := self._path(params.text_document.uri)) is not None:
            del self._uris[path], self._session.texts[path]
            self._check_soon()

    def _check_soon(self, _: object = None) -> None:
        self._session.forget()
        if self._timer is not None:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_QUIET_SECONDS, self._publish)

    def _publish(self) -> None:
        locator = self._locator()
        current: dict[str, list[lsp.Diagnostic]] = {uri: [] for uri in self._edited}
        for found in self._session.verdict.diagnostics:
            uri = locator.location(found._span).uri
            current.setdefault(uri, []).append(locator.diagnostic(found))
        # One file may have had another spelling, which is cleared first.
        for uri in sorted(
            current.keys() | self._published.keys(), key=lambda one: (bool(current.get(one)), one)
        ):
            listed = current.get(uri, [])
            if uri in self._edited or listed != self._published.get(uri, []):
                news = lsp.PublishDiagnosticsParams(uri, listed)
                self._editor.text_document_publish_diagnostics(news)
        self._published, self._edited = current, set()

    def _complete(self, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
        if (path := self._path(params.text_document.uri)) is None:
            return []
        text = self._session.texts[path]
        source, positions = Source(str(path), cleaned(text)), Positions(text, self._encoding)
        line, column = positions.place_of(params.position)
        start, end = word_around(source.lines[line - 1], column)
        word = Span(source, line, start + 1, end - start)
        offers = self._session.offers(path, line, column)
        return [completion_item(offer, word, positions) for offer in offers]

    def _mention(self, params: _AtPlace) -> tuple[Path, Span, Symbol] | None:
        if (path := self._path(params.text_document.uri)) is None:
            return None
        place = Positions(self._session.texts[path], self._encoding).place_of(params.position)
        found = self._session.mention_at(path, *place)
        return found and (path, *found)

    def _hover(self, params: lsp.HoverParams) -> lsp.Hover | None:
        if (found := self._mention(params)) is None:
            return None
        path, span, symbol = found
        if (text := self._session.printed(path, symbol)) is None:
            return None
        documents = self._editor.client_capabilities.text_document
        formats = (documents and documents.hover and documents.hover.content_format) or ()
        content = as_text(text, lsp.MarkupKind.Markdown in formats)
        return lsp.Hover(content, self._locator().location(span).range)

    def _locations(self, spans: list[Span]) -> list[lsp.Location]:
        locator = self._locator()
        return [locator.location(span) for span in spans if locator.is_a_file(span)]

    def _definition(self, params: lsp.DefinitionParams) -> list[lsp.Location]:
        found = self._mention(params)
        return self._locations([found[2].span] if found else [])

    def _references(self, params: lsp.ReferenceParams) -> list[lsp.Location]:
        if (found := self._mention(params)) is None:
            return []
        symbol = found[2]
        uses = [one for one in self._session.references(symbol) if one.shown != symbol.written_at]
        return self._locations([symbol.span] * params.context.include_declaration + uses)

    def _quick_fixes(self, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
        """For the lines of the range, so that the cursor need not be on the very word."""
        locator, fixes = self._locator(), []
        for found in self._session.verdict.diagnostics:
            place = locator.location(found._span)
            is_on_line = params.range.start.line <= place.range.start.line <= params.range.end.line
            if place.uri == params.text_document.uri and is_on_line:
                fixes.append(locator.quick_fix(found))
        return list(filter(None, fixes))
