"""Takes out of an example whatever its last step does not depend on."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from ...._base.diagnostics import Report
from ...._base.source import Source
from ...._base.yaml_text import yaml_inline
from ...._edit.data import ABSENT, Path, part_at, with_part
from ...._load.packs import read_file
from ...._pipeline.compiling import Compiled
from ...._play.examples.running import run_example
from ...._play.examples.scenarios import examples_of
from ...._play.examples.suites import Suite

Data = dict[str, Any]


def pruned(
    compiled: Compiled, example: Data, opening: str, involved: Collection[str]
) -> Data | None:
    """None if it does not pass. What is left passes, and its account is the same from the line
    `opening` on."""
    told_by = partial(_account_from, opening, compiled)
    if (told := told_by(example)) is None:
        return None
    for path in list(_spare_parts(example, involved)):
        if part_at(example, path) is not ABSENT:
            shorter = with_part(example, path, ABSENT)
            example = shorter if told_by(shorter, checks=False) == told else example
    example = _tidy(example)
    return example if told_by(example) == told else None


def _spare_parts(example: Data, involved: Collection[str]) -> Iterator[Path]:
    """Later steps come first, so that no removal shifts a path that is still to be tried."""
    *before, last = example["steps"]
    for number, step in reversed(list(enumerate(before))):
        # What is expected to change needs its former value, or the example would prove nothing.
        paths = [path for path in step.get("set", ()) if path not in last["expect"]]
        yield from (("steps", number, "set", path) for path in paths)
        if "turn" in step and number:
            yield "steps", number
    yield from (("combatants", name) for name in example["combatants"] if name not in involved)
    for part in ("ground", "scene"):
        yield from ((part, name) for name in example.get(part, ()))


def _tidy(example: Data) -> Data:
    steps = [step for step in example["steps"] if step != {"set": {}}]
    return {key: part for key, part in (example | {"steps": steps}).items() if part}


def _account_from(
    opening: str, compiled: Compiled, example: Data, checks: bool = True
) -> list[str] | None:
    text = f"examples: [{yaml_inline(_tidy(example))}]"
    file = read_file(Source("example.yaml", text), "rules", Report())
    if file is None or file.faulty:
        return None
    (read,) = examples_of(file)
    if checks:
        (result,) = Suite(compiled, set(), [read]).run(narrated=True)
    else:
        result = run_example(compiled, compiled.game, read, narrated=True)
    if result.errors or result.warnings:
        return None
    told = [line.strip() for line in result.account]
    return told[max((n for n, line in enumerate(told) if line == opening), default=0) :]
