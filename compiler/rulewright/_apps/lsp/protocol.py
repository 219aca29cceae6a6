"""The compiler's findings, in the protocol's terms."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

from lsprotocol import types as lsp

from ..._base.data import catalog
from ..._base.diagnostics import Diagnostic, Report
from ..._base.source import Source, Span
from ..._load.decoding import as_typed, cleaned, read_bytes
from ..._load.folders import language_of
from .completion import Offer
from .open_files import is_yaml, pack_of, real_path
from .positions import Positions

_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}
_KINDS = {
    "key": lsp.CompletionItemKind.Property,
    "name": lsp.CompletionItemKind.Variable,
    "word": lsp.CompletionItemKind.Keyword,
    "function": lsp.CompletionItemKind.Function,
}


class Locator:
    """Good for one answer: it remembers the files that it has read."""

    def __init__(self, texts: Mapping[Path, str], uris: Mapping[Path, str], encoding: str) -> None:
        self._texts, self._uris, self._encoding = texts, uris, encoding
        self._files: dict[str, tuple[Path, Positions]] = {}

    def is_a_file(self, span: Span) -> bool:
        """One inside a bundle is not."""
        path = self._file(span.source)[0]
        return path in self._texts or path.is_file()

    def location(self, span: Span) -> lsp.Location:
        path, positions = self._file(span.source)
        return lsp.Location(self._uris.get(path) or path.as_uri(), positions.range_of(span))

    def _file(self, source: Source) -> tuple[Path, Positions]:
        if source.path not in self._files:
            path = real_path(source.path)
            text = self._texts[path] if path in self._texts else _as_saved(path, source)
            self._files[source.path] = path, Positions(text, self._encoding)
        return self._files[source.path]

    def diagnostic(self, found: Diagnostic) -> lsp.Diagnostic:
        related = [
            lsp.DiagnosticRelatedInformation(self.location(span), found.message)
            for span in filter(self.is_a_file, found._related)
        ]
        return lsp.Diagnostic(
            self.location(found._span).range,
            f"{found.message}\n{found.hint}",
            _SEVERITIES[found.severity],
            found.code,
            source="rulewright",
            related_information=related or None,
        )

    def quick_fix(self, found: Diagnostic) -> lsp.CodeAction | None:
        span = found._span
        if not found._meant or span.line > len(span.source.lines):
            return None
        # The mark may cover more than the name, as in `optional itme`.
        marked = span.source.lines[span.line - 1][span.column - 1 :][: span.length]
        if (start := marked.rfind(found._name)) < 0:
            return None
        place = self.location(span._replace(column=span.column + start, length=len(found._name)))
        return lsp.CodeAction(
            catalog("cli")("lsp.fix", name=found._meant),
            lsp.CodeActionKind.QuickFix,
            [self.diagnostic(found)],
            is_preferred=True,
            edit=lsp.WorkspaceEdit({place.uri: [lsp.TextEdit(place.range, found._meant)]}),
        )


def _as_saved(path: Path, source: Source) -> str:
    """As an editor would show it, which is without its byte-order mark."""
    raw = read_bytes(path, "", Report()) if is_yaml(path) else None
    text = raw and as_typed(raw, language_of(pack_of(path)))
    return text if text and cleaned(text) == source.text else source.text


def completion_item(offer: Offer, word: Span, positions: Positions) -> lsp.CompletionItem:
    has_colon = re.match(r"[\w.]* *:", word.source.lines[word.line - 1][word.column - 1 :])
    reach = min(offer.reach, word.column - 1)
    replaced = word._replace(column=word.column - reach, length=word.length + reach)
    text = f"{offer.text}: " if offer.kind == "key" and not has_colon else offer.text
    return lsp.CompletionItem(
        offer.text,
        kind=_KINDS[offer.kind],
        documentation=offer.description or None,
        sort_text=f"{list(_KINDS).index(offer.kind)}{offer.text}",
        text_edit=lsp.TextEdit(positions.range_of(replaced), text),
    )


def as_text(text: str, reads_markdown: bool) -> lsp.MarkupContent:
    """The fence is longer than any in the text, so that a pack's words are never markup."""
    if not reads_markdown:
        return lsp.MarkupContent(lsp.MarkupKind.PlainText, text)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, f"{fence}text\n{text}\n{fence}")
