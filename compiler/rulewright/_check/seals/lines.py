"""A seal, and the file that keeps them: a line for each, so that two people's edits merge."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..._base.data import catalog
from ..._base.diagnostics import Report
from ..._base.yaml_text import yaml_scalar
from ..._load.nodes import Scalar, listed
from ..._load.packs import Pack

FILE = "rulewright-seals.yaml"

# What a seal rests on besides its own logic: a name, and the digest of what was found there.
Fact = tuple[str, str]

_BROKEN = "stale"
_LINE = re.compile(
    r"([^|]+) \| ([\w-]+) \| ([^|]+) \| ([0-9a-f]{16}|-) \| ([0-9a-f]{8})"
    rf"((?: \| [^|]+=[0-9a-f]{{8}})*)( \| {_BROKEN})?"
)
# As far as two sketches are apart after a slip of one letter, and one more.
_A_TYPO = 3


@dataclass(frozen=True, order=True)
class Seal:
    """`owner` is a rule's path, or a file. `kind` is a language, for a translation."""

    owner: str
    kind: str
    place: str
    sketch: str
    logic: str
    facts: tuple[Fact, ...] = ()
    # A build or a save has found it broken, so that no later edit of its words passes for new.
    is_broken: bool = False

    def __str__(self) -> str:
        facts = (f"{name}={digest}" for name, digest in self.facts)
        fields = (self.owner, self.kind, self.place, self.sketch, self.logic, *facts)
        return " | ".join([*fields, *[_BROKEN] * self.is_broken])


def as_a_field(text: str) -> str:
    return " ".join(text.replace("|", " ").split()) or "-"


def sketch_of(words: str) -> str:
    """Counts of its letters, which tell a mended typo from new words. A figure counts for much."""
    counts = [0] * 16
    for letter in words.casefold():
        if letter.isdigit() or letter in "+−×÷":
            counts[ord(letter) % 16] += 5
        elif letter.isalpha():
            counts[ord(letter) % 16] += 1
    return "".join(f"{count % 16:x}" for count in counts) if words.strip() else "-"


def are_alike(one: str, other: str) -> bool:
    if "-" in (one, other):
        return one == other
    gaps = ((int(a, 16) - int(b, 16)) % 16 for a, b in zip(one, other, strict=True))
    return sum(min(gap, 16 - gap) for gap in gaps) <= _A_TYPO


def seals_in(pack: Pack, report: Report) -> Iterator[Seal]:
    for file in (file for file in pack.files if file.sound("seals")):
        for line in listed(file.top.get("seals")):
            if "_seal" not in vars(line):
                vars(line)["_seal"] = _read(line)
            if (seal := vars(line)["_seal"]) is None:
                report.error("damaged-seal", line.span)
            else:
                yield seal


def _read(line: Scalar) -> Seal | None:
    if (found := _LINE.fullmatch(" ".join(line.split()))) is None:
        return None
    owner, kind, place, sketch, logic, facts, mark = found.groups()
    pairs = tuple((one[:-9], one[-8:]) for one in facts.split(" | ")[1:])
    return Seal(owner, kind, place, sketch, logic, pairs, bool(mark))


def file_of(seals: Iterable[Seal], language: str) -> str:
    lines = "".join(f"\n  - {yaml_scalar(str(seal))}" for seal in sorted(seals))
    return f"# {catalog('cli', language)('build.seals')}\nseals:{lines or ' []'}\n"
