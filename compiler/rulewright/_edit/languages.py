"""A pack whose plain texts have changed places with their translations."""

from __future__ import annotations

import re
from typing import Any

from .._base.diagnostics import ContentError, Report
from .._base.source import Source, Span
from .._check.seals.lines import FILE as SEALS
from .._load.glossary import Glossary
from .._load.nodes import Mapping, Scalar
from .._load.packs import MANIFESTS, Pack, pack_from_texts
from .._model.rules import Row, Table
from .._pipeline.compiling import Compiled, check_packs
from .._play.examples.scenarios import wants_refusal
from .data import as_list, data_of
from .splicing import spliced

# Such as `{target:possessive}`, which only its own language has.
_ASKS_FOR_A_FORM = re.compile(r"\{[^{}]*:")


def written_in(compiled: Compiled, language: str) -> Compiled:
    """With its last pack in this language. A text that has no translation keeps its words.

    All stays as it is if a translated text cannot be rewritten, as one in a spreadsheet cannot.
    """
    *bases, pack = compiled.packs
    if pack.language == language:
        return compiled
    rewriter = _Rewriter(compiled, language)
    try:
        rewritten = rewriter.pack()
        return check_packs([*bases, rewritten], None, Report()) if rewritten else compiled
    except ContentError:
        return compiled


def _in_signs(row: Row) -> str:
    if row.id or (row.least, row.most) == (None, None):
        return ""
    if row.least is None:
        return f"<= {row.most}"
    return f"{row.least}+" if row.most is None else f"{row.least}..{row.most}"


class _Rewriter:
    def __init__(self, compiled: Compiled, language: str) -> None:
        pack, glossary = compiled.packs[-1], compiled.stack.glossary
        self._pack, self._language = pack, language
        # By the place of each text: that text, and what is to stand there.
        self._swaps: dict[Span, tuple[str, Any]] = {}
        # Where two texts have one translation, these say which one it goes back to.
        self._ways_back: list[dict[str, str]] = []
        for text, where in list(glossary.plain_texts.values()):
            if text.span.source.pack == pack.id:
                self._consider(text, where, glossary)

        # A range in words, such as `up to 2`, would print in them.
        tables = (one for one in compiled.rules.in_order() if isinstance(one, Table))
        rows = (row for table in tables for row in (*table.rows, *table.headings))
        self._ranges = {row.span: signs for row in rows if (signs := _in_signs(row))}

    def _consider(self, text: Scalar, where: str, glossary: Glossary) -> None:
        old, language = self._pack.language, self._language
        if (new := glossary.versions(text, where).get(language)) is None:
            if _ASKS_FOR_A_FORM.search(text) and text.span.source not in self._pack.chapters:
                self._swaps[text.span] = text, {old: text}
            return
        self._swaps |= {text.span: (text, new)} if new != text else {}
        back = glossary.versions(Mapping.at(new.span, {language: new}), where).get(old, "")
        entry = data_of({old: text, language: new, "in": where})
        is_of_a_rule = not where.startswith("pack")
        if is_of_a_rule and back.split() != text.split() and entry not in self._ways_back:
            self._ways_back.append(entry)

    def pack(self) -> Pack | None:
        pack, texts, report = self._pack, self._pack.texts, Report()
        sources = {*(file.source for file in pack.files), *pack.chapters}
        if any(span.source not in sources for span in self._swaps):
            return None
        files = [one for one in pack.files if one.source.inside != SEALS]
        last = next((one for one in reversed(files) if "translations" in one.top), None)
        for file in files:
            name, data = file.source.inside, self._swapped(file.top)
            data |= {"language": self._language} if name in MANIFESTS else {}
            if file is last:
                data["translations"] = [*as_list(data["translations"]), *self._ways_back]
            texts[name] = spliced(texts[name], data, name)
        assets = pack.assets | {one.inside: self._chapter(one).encode() for one in pack.chapters}
        rewritten = pack_from_texts(texts, pack.id, report, assets.get)
        return None if report.errors else rewritten

    def _key(self, key: Any) -> str:
        return self._ranges.get(key.span, str(key)) if any(map(str.isalpha, key)) else str(key)

    def _swapped(self, node: Any) -> Any:
        if isinstance(node, Mapping):
            data = {self._key(key): self._swapped(one) for key, one in node.items()}
            # An example quotes a reason in the language of its pack.
            is_quoting = isinstance(node.get("refused"), Scalar) and wants_refusal(node)
            return data | {"refused": "true"} if is_quoting else data
        if isinstance(node, list):
            return [self._swapped(one) for one in node]
        return data_of(self._swaps[node.span][1] if node.span in self._swaps else node)

    def _chapter(self, source: Source) -> str:
        def start_of(line: int) -> int:
            return sum(len(one) + 1 for one in source.lines[: line - 1])

        text, spans = source.text, [one for one in self._swaps if one.source is source]
        for span in sorted(spans, key=lambda one: one[1:3], reverse=True):
            (old, new), start = self._swaps[span], start_of(span.line) + span.column - 1
            # In a list or a sidebar, the later lines of a paragraph start with marks of their own.
            breaks = old.count("\n")
            end = start_of(span.line + breaks + 1) - 1 if breaks else start + len(old)
            text = text[:start] + " ".join(new.split()) + text[end:]
        return text
