"""What a chapter can name, each by its printed name and with the Markdown that names it."""

from __future__ import annotations

from collections import Counter

from ...._base.data import catalog
from ...._load.declarations import SECTION_OF_KIND
from ...._model.rules import Head
from ...._pipeline.compiling import Compiled
from ...._prose.text import capitalized, unlinked, words_of
from ..routing import Json


def mentions_in(compiled: Compiled) -> Json:
    rules, words, say = compiled.rules, catalog("book"), compiled.wording().say
    uses = Counter(name for _, name in rules.by_key)
    heads = [x.head for x in rules.in_order() if not x.head.is_hidden and x.head.kind != "tactics"]

    def path(head: Head) -> str:
        return f"{SECTION_OF_KIND[head.kind]}.{head.id}"

    def mention(head: Head, before: str) -> Json:
        return {
            "title": capitalized(words_of(head.name)),
            "note": words(f"kind.{head.kind}"),
            "typed": f"{before}[[{head.id if uses[head.id] == 1 else path(head)}]]",
        }

    printed = [(one.name, "example") for one in rules.layout.examples]
    printed += [(one.name, "chances") for one in rules.layout.chances]
    others = [
        {
            "title": name,
            "note": catalog("workbench_book")(f"insert.{kind}"),
            "typed": f"![[{name}]]",
        }
        for name, kind in printed
        if {*"]\n"}.isdisjoint(name)
    ]
    params = [
        {
            "title": f"{capitalized(words_of(head.name))}: {words_of(rules.label(one.name))}",
            "note": unlinked(say.text((one,))),
            "typed": f"{{{path(head)}.{one.name}}}",
        }
        for head in heads
        for one in head.params
    ]
    return {
        "link": [mention(one, "") for one in heads],
        "placed": [*(mention(one, "!") for one in heads if one.kind != "option"), *others],
        "param": params,
    }
