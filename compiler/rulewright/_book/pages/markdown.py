"""The book as one linked Markdown file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from ..._model.layout import Picture
from ..._model.rules import RuleKey
from ..._prose.text import BlockLine, Grid, Run, styled_runs
from .articles import CROSS_FACTS
from .model import Article, Book, Chapter, Listing, Part, Passage, WorkedExample, anchor
from .outline import outline, whole_of

# What could start markup anywhere in a line, on a code host, in Homebrewery or in Obsidian.
_MARKUP = re.compile(r"[\\`*_\[\]#|~$^{}]|(?<=[=%:])[=%:]|:(?=//)|(?<=www)\.|@")
_ODD_SPACE = re.compile(r"\s\s+|[^\S ]")
_BLOCK_START = re.compile(r"^(\d*)([-+=.)>])")


def escaped(text: str) -> str:
    safe = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _MARKUP.sub(r"\\\g<0>", _ODD_SPACE.sub(" ", safe))


def markdown_files(book: Book) -> dict[str, str | bytes]:
    return {"reference.md": "\n\n".join(Markdown(book).blocks()) + "\n", **book.picture_files}


class Markdown:
    """Each method gives blocks, which go with an empty line between them."""

    def __init__(self, book: Book) -> None:
        self.book, self.words = book, book.words

    def link(self, text: str, target: str) -> str:
        return f"[{text}](#{target})"

    def mark(self, target: str) -> str:
        return f'<a id="{target}"></a>'

    def picture(self, picture: Picture | None) -> Iterator[str]:
        if picture:
            yield f"![{self.inline(picture.caption)}]({self.book.pictures[picture]})"
            yield from [f"*{self.inline(picture.caption)}*"] * bool(picture.caption)

    def inline(self, line: str) -> str:
        parts = []
        for style, alike in groupby(styled_runs(line), lambda run: run[2:]):
            said, marks = "".join(map(self._run, alike)), "*" * (style[0] + 2 * style[1])
            words = said.strip()
            parts.append(said.replace(words, marks + words + marks, 1) if words else said)
        # A `!` right before a link would make it a picture.
        said = _BLOCK_START.sub(r"\1\\\2", "".join(parts).replace("![", "\\![").strip())
        # Homebrewery gives a meaning to a colon there, and would print a backslash before it.
        return re.sub("^:", "&#58;", said)

    def _run(self, run: Run) -> str:
        return self.link(escaped(run.text), anchor(run.rule)) if run.rule else escaped(run.text)

    def _named(self, key: RuleKey) -> str:
        return self.link(self.inline(self.book.by_key[key].title), anchor(key))

    def _rows(self, grid: Grid) -> list[str]:
        rows = [map(self.inline, row) for row in (grid.headings, *grid.rows)]
        return _table(*rows)

    def blocks(self) -> Iterator[str]:
        book = self.book
        yield f"<!-- {self.words('book.generated')} -->"
        yield f"# {self.inline(book.title)}"
        yield self.inline(" · ".join(filter(None, (book.subtitle, book.version))))
        yield from self.picture(book.layout.cover)
        yield from map(self.inline, book.prose)
        sections = [
            *((one.role, one.title, self._chapter(one)) for one in book.opening),
            *((f"chapter-{n}", x.title, self._chapter(x)) for n, x in enumerate(book.chapters, 1)),
            *(
                (f"appendix-{x}", self.words(f"book.{x}"), self._appendix(x))
                for x in book.appendices
            ),
        ]
        yield f"## {self.words('book.contents')}"
        yield "\n".join(f"- {self.link(self.inline(title), name)}" for name, title, _ in sections)
        for name, title, blocks in sections:
            yield from filter(None, (self.mark(name), f"## {self.inline(title)}", *blocks))

    def _chapter(self, chapter: Chapter) -> Iterator[str]:
        yield from self.picture(chapter.picture)
        yield from map(self.inline, chapter.prose)
        yield from (block for part in chapter.parts for block in self._part(part))

    def _part(self, part: Part) -> Iterator[str]:
        if isinstance(part, Article):
            return self._article(part)
        if isinstance(part, Listing):
            return self._listing(part)
        return self._passage(part) if isinstance(part, Passage) else self._example(part)

    def _article(self, article: Article) -> Iterator[str]:
        entry = article.entry
        yield self.mark(anchor(entry.key))
        yield f"### {self.inline(entry.title)}"
        facts = [
            f"**{label}:** {self.inline(text)}"
            for key, label, text in entry.facts
            if key not in CROSS_FACTS
        ]
        tags = [f"*{self.inline(', '.join(article.tags))}*"] * bool(article.tags)
        yield "  \n".join([*tags, *facts])
        if entry.mark:
            yield "\n".join(
                [f"> **{entry.mark}**", *(f"> - {self.inline(x)}" for x in entry.changes)]
            )
        yield from map(self._block_line, entry.block)
        yield from map(self.inline, entry.prose)
        yield "\n".join(outline(whole_of(entry), self.inline, self._rows)).rstrip()
        yield "\n".join(self._rows(entry.grid)) if entry.grid else ""
        yield from (block for one in article.more for block in self._passage(one))
        notes = [
            f"*{label}:* {self.inline(text)}."
            for key, label, text in entry.facts
            if key in CROSS_FACTS
        ]
        yield " ".join([*notes, *self._to_rulings(entry.key)])

    def _to_rulings(self, key: RuleKey) -> list[str]:
        has_any = self.book.by_key[key].rulings and "rulings" in self.book.appendices
        return [f"*{self.link(self.words('book.see_rulings'), f'rulings-{anchor(key)}')}*"] * bool(
            has_any
        )

    def _block_line(self, line: BlockLine) -> str:
        if line.grid:
            return "\n".join(self._rows(line.grid))
        label, text = self.inline(line.label), self.inline(line.text)
        ways = {
            "heading": f"#### {label}",
            "subtitle": f"*{text}*",
            "feature": f"**{label}.** {text}",
        }
        return ways.get(line.kind, f"**{label}:** {text}")

    def _passage(self, passage: Passage) -> Iterator[str]:
        inner = [block for one in passage.inner for block in self._passage(one)]
        if passage.kind == "heading":
            yield f"{'#' * (2 + passage.level)} {self.inline(passage.clause.line)}"
        elif passage.kind == "sidebar":
            yield "\n".join(f"> {line}".rstrip() for line in "\n\n".join(inner).split("\n"))
        elif passage.rule:
            yield from [self.mark(anchor(passage.rule)) + inner[0], *inner[1:]]
        elif passage.picture or inner:
            yield from [*self.picture(passage.picture), *inner]
        else:
            yield "\n".join(outline(passage.clause, self.inline, self._rows)).strip()

    def _listing(self, listing: Listing) -> Iterator[str]:
        titles = (self.inline(self.book.by_key[row.key].title) for row in listing.rows)
        names = [
            f"{self.mark(anchor(x.key))}**{title}**"
            for x, title in zip(listing.rows, titles, strict=True)
        ]
        rows = list(zip(names, listing.rows, strict=True))
        yield f"### {self.inline(listing.title)}" * bool(listing.title)
        yield self.inline(listing.shared)
        if listing.headings:
            cells = ([name, *map(self.inline, (*row.cells, row.notes))] for name, row in rows)
            yield "\n".join(
                _table(map(self.inline, (*listing.headings, self.words("book.notes"))), *cells)
            )
        elif listing.is_only_names:
            yield ",\n".join(names) + "."
        else:
            yield "\n".join(
                f"- {name}{'. ' * bool(x.notes)}{self.inline(x.notes)}" for name, x in rows
            )

    def _example(self, example: WorkedExample) -> Iterator[str]:
        title, prose = self.inline(example.title), list(map(self.inline, example.prose))
        if example.grid:
            yield from [f"### {title}", *prose, "\n".join(self._rows(example.grid))]
            return
        account = "\n".join(f"{'  ' * depth}- {self.inline(x)}" for depth, x in example.account)
        lines = "\n\n".join([f"**{title}**", *prose, account]).rstrip().split("\n")
        yield "\n".join(f"> {line}".rstrip() for line in lines)

    def _appendix(self, name: str) -> Iterator[str]:
        book = self.book
        yield self.words(f"book.{name}_text") if f"book.{name}_text" in self.words else ""
        match name:
            case "intentions" if book.intentions:
                yield "\n".join(self._rows(book.intentions))
            case "options":
                yield from (block for one in book.options for block in self._passage(one))
            case "removed":
                yield "\n".join(f"- {self.inline(title)}" for title in book.removed)
            case "rulings":
                for entry in (one for one in book.entries if one.rulings):
                    yield f"{self.mark(f'rulings-{anchor(entry.key)}')}**{self._named(entry.key)}**"
                    yield "\n".join(f"- {self.inline(one)}" for one in entry.rulings)
            case "credits":
                for credit in book.credits:
                    yield from [f"**{self.inline(credit.title)}**", *map(self.inline, credit.prose)]
            case "glossary":
                for term in book.glossary:
                    yield f"**{self._named(term.rule)}.** {self.inline(term.meaning)}"
            case "index":
                for letter, entries in book.index:
                    yield f"**{self.inline(letter)}**\n" + " ·\n".join(
                        self._named(x.key) for x in entries
                    )


def _table(headings: Iterable[str], *rows: Iterable[str]) -> list[str]:
    first = list(headings)
    return [f"| {' | '.join(row)} |" for row in (first, ["---"] * len(first), *rows)]
