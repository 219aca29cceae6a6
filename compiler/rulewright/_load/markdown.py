"""A chapter's Markdown as blocks, each with its text as it was typed, and its place."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from .._base.diagnostics import Report
from .._base.source import Source, Span
from .nodes import Scalar

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

LONGEST_CHAPTER, DEEPEST_BLOCK = 300_000, 16
_KINDS = {
    "bullet_list": "bullets",
    "ordered_list": "numbers",
    "list_item": "item",
    "blockquote": "sidebar",
    "table": "table",
    "tr": "row",
}
_FRONT_MATTER = re.compile(r"\A---\n(?:\w+:.*\n(?:[ -]+ .*\n)*)+---\n")
_PLACED = re.compile(r"!\[\[([^]\n]+)\]\]")
_PICTURE = re.compile(r"""!\[([^][\n]*)\]\(<?([^()<>\n]+?)>?(?: +"[^"\n]*")?\)""")
_CODE = re.compile(r"\\.|(?<!`)(`{1,3})[^`]+\1")
# A file with such an ending, between double brackets, is a picture too.
_PICTURE_FILE = re.compile(r".*\.(png|jpe?g|jfif|gif|webp|svg)", re.IGNORECASE)


@dataclass(frozen=True)
class Block:
    """Of a checked one's kinds, or `code`. `named` is a picture's file, or what is placed."""

    kind: str
    span: Span
    text: Scalar | None = None
    inner: tuple[Block, ...] = ()
    number: int = 0
    named: Scalar | None = None


@cache
def parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table")


def blocks_of(source: Source, report: Report) -> tuple[Block, ...]:
    from markdown_it.tree import SyntaxTreeNode

    if len(source.text) > LONGEST_CHAPTER:
        report.error("limit-chapter.length", Span(source), limit=LONGEST_CHAPTER)
        return ()
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), source.text)
    # What is inside a block is read once it is known in which language.
    tokens: list = []  # type: ignore[type-arg]
    parser().block.parse(text, parser(), {}, tokens)
    if deep := next((x for x in tokens if x.level > DEEPEST_BLOCK and x.map), None):
        report.error("limit-chapter.depth", Span(source, deep.map[0] + 1), limit=DEEPEST_BLOCK // 2)
        return ()
    return _Reader(source).blocks(SyntaxTreeNode(tokens), 1)


class _Reader:
    def __init__(self, source: Source) -> None:
        self._source = source
        # For each line, how far along it the last text began.
        self._passed: dict[int, int] = {}

    def blocks(self, node: SyntaxTreeNode, line: int) -> tuple[Block, ...]:
        return tuple(one for child in node.children for one in self._read(child, line))

    def _read(self, node: SyntaxTreeNode, line: int) -> Iterator[Block]:
        line = node.map[0] + 1 if node.map else line
        span = Span(self._source, line)
        if node.type in _KINDS:
            first = int(node.attrs.get("start", 1))
            yield Block(_KINDS[node.type], span, inner=self.blocks(node, line), number=first)
        elif node.type in ("fence", "code_block"):
            yield from (Block("code", span, Scalar.at(x, span)) for x in node.content.splitlines())
        elif node.type == "paragraph":
            yield from _split(self._text(node.children[0].content, line))
        elif node.type in ("heading", "th", "td"):
            text = self._text(node.children[0].content, line)
            level = int(node.tag[1]) if node.type == "heading" else 0
            yield Block("heading" if level else "paragraph", text.span, text, number=level)
        else:
            yield from self.blocks(node, line)

    def _text(self, typed: str, line: int) -> Scalar:
        start = typed.partition("\n")[0]
        at = max(self._source.lines[line - 1].find(start, self._passed.get(line, 0)), 0)
        self._passed[line] = at + len(start)
        return Scalar.at(typed, Span(self._source, line, at + 1, len(start) or 1))


def _split(text: Scalar) -> Iterator[Block]:
    """A picture, or a thing that is placed, is a block of its own wherever it was typed."""

    def part(start: int, end: int) -> Scalar:
        typed = text[start:end]
        margin = len(typed) - len(typed.lstrip())
        length = len(typed.strip().partition("\n")[0])
        return Scalar.at(typed.strip(), text.part(start + margin, length or 1))

    plain, done = _CODE.sub(lambda found: " " * len(found[0]), text), 0
    for found in re.finditer(f"{_PLACED.pattern}|{_PICTURE.pattern}", plain):
        if before := part(done, found.start()):
            yield Block("paragraph", before.span, before)
        named, done = part(*found.span(1 if found[1] else 3)), found.end()
        if found[1] and not _PICTURE_FILE.fullmatch(named):
            yield Block("placed", named.span, named=named)
        else:
            caption = part(*found.span(2)) if found[2] else None
            yield Block("picture", named.span, caption, named=Scalar.at(unquote(named), named.span))
    if rest := part(done, len(text)):
        yield Block("paragraph", rest.span, rest)


def pictures_in(blocks: tuple[Block, ...]) -> Iterator[Scalar]:
    for block in blocks:
        yield from [block.named] if block.kind == "picture" and block.named else ()
        yield from pictures_in(block.inner)
