"""What the homebrews of a stack have touched."""

from __future__ import annotations

from ..._base.diagnostics import Report
from ..._load.declarations import KIND_OF_SECTION
from ..._model.rules import RuleKey
from ..._pipeline.compiling import Compiled, check_packs


def without_homebrew(compiled: Compiled) -> Compiled | None:
    """None if no homebrew changes anything."""
    games = [pack for pack in compiled.packs if not pack.bases]
    is_bare = not touched_by_homebrew(compiled) and not any(compiled.stack.removals)
    return None if is_bare else check_packs(games, compiled.rules.language, Report())


def touched_by_homebrew(compiled: Compiled) -> list[RuleKey]:
    """The rules that were added or changed, and are still there."""
    stack, homebrews = compiled.stack, {pack.id for pack in compiled.packs if pack.bases}
    keys = [one.key for one in stack.rules if one.pack in homebrews]
    keys += [edit.rule for edit in stack.edits if edit.pack in homebrews]
    found = dict.fromkeys((KIND_OF_SECTION[section], str(name)) for section, name in keys)
    return [key for key in found if key in compiled.rules.by_key]
