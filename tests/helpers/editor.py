"""An editor for the tests: a real client, which counts positions in its own way."""

import asyncio
import re
from pathlib import Path

from lsprotocol import types as lsp
from pygls.uris import to_fs_path

CURSOR = "‸"


def uri_of(path):
    return Path(path).absolute().as_uri()


class Editor:
    def __init__(self, client, codec="utf-16-le"):
        self.client, self.texts, self._codec = client, {}, codec
        self._unit = len("a".encode(codec))

    def text(self, uri):
        if uri in self.texts:
            return self.texts[uri]
        return Path(to_fs_path(uri)).read_bytes().decode("utf-8-sig")

    def type(self, path, text):
        """Opens or changes a file without saving it, and gives the place of the cursor."""
        uri, whole = uri_of(path), text.replace(CURSOR, "")
        if uri in self.texts:
            change = lsp.TextDocumentContentChangeWholeDocument(whole)
            document = lsp.VersionedTextDocumentIdentifier(version=2, uri=uri)
            self.client.text_document_did_change(
                lsp.DidChangeTextDocumentParams(document, [change])
            )
        else:
            item = lsp.TextDocumentItem(uri, "yaml", 1, whole)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        self.texts[uri] = whole
        rows = re.split("\r\n|\r|\n", text.partition(CURSOR)[0])
        position = lsp.Position(len(rows) - 1, len(rows[-1].encode(self._codec)) // self._unit)
        return {"text_document": lsp.TextDocumentIdentifier(uri), "position": position}

    def retype(self, path, old, new):
        """The saved text, with one change."""
        text = Path(path).read_text(encoding="utf-8")
        assert text.count(old) == 1, old
        return self.type(path, text.replace(old, new))

    def point_at(self, path, marked):
        return self.retype(path, marked.replace(CURSOR, ""), marked)

    def close(self, uri):
        document = lsp.TextDocumentIdentifier(uri)
        self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(document))
        del self.texts[uri]

    async def news_of(self, path):
        """The next diagnostics that the server sends for a file."""
        self.client.diagnostics.pop(uri := uri_of(path), None)
        async with asyncio.timeout(60):
            while uri not in self.client.diagnostics:
                await asyncio.sleep(0.01)
        return list(self.client.diagnostics[uri])

    def _offset(self, text, position):
        start = [0, *(end.end() for end in re.finditer("\r\n|\r|\n", text))][position.line]
        before = text[start:].encode(self._codec)[: position.character * self._unit]
        return start + len(before.decode(self._codec))

    def marked(self, uri, stretch):
        text = self.text(uri)
        return text[self._offset(text, stretch.start) : self._offset(text, stretch.end)]

    def edited(self, uri, edit):
        text = self.text(uri)
        start, end = self._offset(text, edit.range.start), self._offset(text, edit.range.end)
        return text[:start] + edit.new_text + text[end:]

    def shown(self, location):
        """Its file's name, and its line with the stretch in «»."""
        edit = lsp.TextEdit(location.range, f"«{self.marked(location.uri, location.range)}»")
        line = self.edited(location.uri, edit).split("\n")[location.range.start.line]
        return f"{Path(to_fs_path(location.uri)).name}: {line.strip()}"

    async def offers(self, place):
        items = await self.client.text_document_completion_async(lsp.CompletionParams(**place))
        return {item.label: item for item in items}

    async def hover(self, place):
        found = await self.client.text_document_hover_async(lsp.HoverParams(**place))
        return found and found.contents.value

    async def definition(self, place):
        found = await self.client.text_document_definition_async(lsp.DefinitionParams(**place))
        return list(map(self.shown, found or ()))

    async def references(self, place, with_definition=False):
        params = lsp.ReferenceParams(lsp.ReferenceContext(with_definition), **place)
        return list(map(self.shown, await self.client.text_document_references_async(params)))

    async def fixes(self, place):
        stretch = lsp.Range(place["position"], place["position"])
        params = lsp.CodeActionParams(place["text_document"], stretch, lsp.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)
