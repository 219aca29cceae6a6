"""A chapter that is written in Markdown: its words, and the rules that it names."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from rulewright_runtime.tooling import identify, printable

from .._base.source import Source, Span
from .._load.declarations import Declaration
from .._load.markdown import Block, parser
from .._load.nodes import Scalar
from .._model.layout import Picture, Printed, Words, Written
from .context import Checker, Scope
from .labels import in_language
from .texts import quoted

# What Markdown keeps as typed comes first. Braces around anything but a path are plain text.
_NAMING = re.compile(
    r"\\.|(?<!`)(?P<ticks>`{1,3})[^`]+(?P=ticks)"
    r"|\[\[(?P<rule>[^][|\n]+)(?:\|(?P<words>[^][]+))?\]\]"
    r"|\{(?P<formula> *\w+\.\w[^{}:;]*)\}"
)
# While Markdown is read, a number between these stands for such a part. No pack can type them.
_STAND_IN = re.compile("\x0e(\\d+)\x0f")
_OF_A_RULE = re.compile(r"#?[\w.]+")
# Where rules of several kinds have one id, a reader would look for these.
_USUAL_KINDS = ("maneuver", "table")


class Writing:
    """`others` are the examples, tables of chances and files that a chapter may place, by name."""

    def __init__(
        self,
        checker: Checker,
        pack: Declaration,
        others: Mapping[str, Printed],
        picture_at: Callable[[Scalar, Scalar | None], Picture | None],
    ) -> None:
        self._checker, self._pack, self._others = checker, pack, others
        self._picture_at = picture_at
        self._placed: dict[Printed, Span] = {}

    def blocks(self, blocks: tuple[Block, ...], is_nested: bool = False) -> tuple[Written, ...]:
        return tuple(filter(None, (self._block(one, is_nested) for one in blocks)))

    def _block(self, block: Block, is_nested: bool) -> Written | None:
        if block.named is not None and block.kind == "picture":
            picture = self._picture_at(block.named, block.text)
            return Written("picture", block.span, picture=picture) if picture else None
        if block.named is not None:
            return self._placing(block.named, is_nested)
        if block.kind == "code":
            return Written("paragraph", block.span, (Words((str(block.text),)),))
        words = self._words(block.text) if block.text else ()
        return Written(block.kind, block.span, words, self.blocks(block.inner, True), block.number)

    def _placing(self, name: Scalar, is_nested: bool) -> Written | None:
        if is_nested:
            self._checker.error("misplaced.in-a-block", name.span, name=name)
            return None
        if (what := thing_named(self._checker, name, self._others)) is None:
            return None
        if isinstance(what, Source) and what.inside.lower().endswith(".md"):
            self._checker.error("misplaced.chapter", name.span, name=name)
        if (first := self._placed.setdefault(what, name.span)) is not name.span:
            self._checker.error("duplicate.placed", name.span, name=name, also=[first])
        return Written("placed", name.span, placed=what)

    def _words(self, typed: Scalar) -> tuple[Words, ...]:
        """Every language is checked, and one is kept."""
        versions = self._checker.stack.glossary.versions(typed, self._pack.path).values()
        checked = {id(one): tuple(self._inline(one)) for one in versions}
        return checked[id(in_language(self._checker, typed, self._pack))]

    def _inline(self, text: Scalar) -> Iterator[Words]:
        named: list[Words] = []

        def stand_in(found: re.Match[str]) -> str:
            if found["formula"]:
                scope = Scope(self._pack)
                named.append(Words((quoted(self._checker, text, scope, found.span("formula")),)))
            elif found["rule"]:
                name = Scalar.at(
                    found["rule"].strip(), text.part(found.start("rule"), len(found["rule"]))
                )
                rule, own = rule_named(self._checker, name), found["words"]
                named.append(Words((own or name,) if own or not rule else (), rule=rule))
            else:
                return found[0]
            return f"\x0e{len(named) - 1}\x0f"

        marked = _NAMING.sub(stand_in, printable(text))
        emphatic = strong = 0
        rule, address = None, ""
        for token in parser().parseInline(marked)[0].children or ():
            emphatic += token.nesting * (token.tag == "em")
            strong += token.nesting * (token.tag == "strong")
            said = " " if token.type.endswith("break") else token.content
            if token.type == "link_open":
                rule, address = self._destination(text, str(token.attrs["href"]))
                address *= token.markup != "autolink"
            elif token.type == "link_close":
                rule, said = None, f" ({address})" * bool(address)
            for number, part in enumerate(_STAND_IN.split(said)):
                words = named[int(part)] if number % 2 else Words((part,), rule=rule)
                if part:
                    yield words._replace(is_emphatic=emphatic > 0, is_strong=strong > 0)

    def _destination(self, text: Scalar, href: str) -> tuple[tuple[str, str] | None, str]:
        """A rule; or else an address, which prints as text and leads nowhere."""
        address = parser().normalizeLinkText(href)
        if not _OF_A_RULE.fullmatch(address) or address.startswith("www."):
            return None, address
        span = text.part(text.find(f"({address}") + 1, len(address))
        return rule_named(self._checker, Scalar.at(address.lstrip("#"), span)), ""


def thing_named(checker: Checker, name: Scalar, others: Mapping[str, Printed]) -> Printed | None:
    is_an_id = any(name in rules for rules in checker.sections.values())
    other = None if is_an_id else others.get(identify(name, others, {}))
    return other or rule_named(checker, name, others)


def rule_named(
    checker: Checker, typed: Scalar, others: Iterable[str] = ()
) -> tuple[str, str] | None:
    """By its id or its name, after its section or not. One that a homebrew removes is no error."""
    section, _, name = typed.rpartition(".")
    sections = {section: checker.sections.get(section, {})} if section else checker.sections
    removed = {
        edit.rule[1] for edit in checker.stack.removals if edit.pack != typed.span.source.pack
    }
    known = {one for rules in sections.values() for one in rules}
    name = identify(name, known | removed, checker.stack.other_names)
    name = checker.renames.current(Scalar.at(name, typed.span), known | removed)
    found = [rules[name] for rules in sections.values() if name in rules]
    usual = [one for one in found if one.kind in _USUAL_KINDS]
    if len(found := usual if len(usual) == 1 else found) > 1:
        options = ", ".join(one.path for one in found)
        checker.error("ambiguous.path", typed.span, name=typed, options=options)
    elif not found and name not in removed:
        every = [f"{section}.{one}" if section else one for one in known]
        checker.error("unknown-name.rule", typed.span, name=typed, known=[*every, *others])
    return (found[0].kind, str(found[0].id)) if found else None
