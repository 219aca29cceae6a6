"""The rule that a call is about, and what the page shows of it."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...._base.data import catalog
from ...._base.diagnostics import as_json
from ...._base.writing.stamps import digest
from ...._book.pages.data import entry_data
from ...._book.stat_blocks import printed_entry
from ...._edit.checked import Checked
from ...._edit.renaming import can_be_renamed
from ...._edit.sentences.applying import body_of
from ...._edit.sentences.choosing import Menu
from ...._edit.sentences.editing import Editing
from ...._edit.sentences.showing import View
from ...._load.declarations import SECTION_OF_KIND, Declaration, RuleId
from ...._model.layout import Layout
from ...._model.rules import Rules
from ...._prose.text import capitalized, words_of
from ..desk import Desk
from ..jobs import Refused
from ..routing import Json
from ..stale import stale_list

_NO_RULES = Rules("", "", "", "", (), (), (), Layout(), {}, {}, {}, {}, {})


@dataclass
class Opened:
    """`view` is None while the rule has errors, which only its YAML can show."""

    checked: Checked
    key: RuleId
    view: View | None
    # The lists of choices that have been opened, so that typing in one words each only once.
    menus: dict[object, Menu] = field(default_factory=dict)


def sound_rules(desk: Desk) -> Rules:
    return sound.rules if (sound := desk.last_sound()) else _NO_RULES


def title_of(rules: Rules, rule: Declaration) -> str:
    checked = rules.by_key.get((rule.kind, rule.id))
    return capitalized(words_of(checked.head.name if checked else rule.default_name))


def problems_of(desk: Desk) -> list[Json]:
    rules, checked, found = sound_rules(desk), desk.checked(), []
    for problem in checked.problems:
        place: Json = {}
        section, name, *path = (*problem.path, "", "")
        if name and (rule := checked.stack.sections.get(str(section), {}).get(str(name))):
            place = {
                "kind": rule.kind,
                "id": name,
                "title": title_of(rules, rule),
                "path": path[:-2],
            }
        found.append(as_json(problem.diagnostic) | place)
    return found


def key_of(desk: Desk, asked: Json) -> RuleId:
    section, name = SECTION_OF_KIND[asked["kind"]], asked["id"]
    is_same_pack = asked.get("opening", desk.opening) == desk.opening
    if not is_same_pack or name not in desk.project.stack.sections[section]:
        raise Refused(catalog("workbench")("rule.gone", name=name), gone=True)
    return section, name


def version_of(desk: Desk, key: RuleId) -> str:
    """The page sends it back with an edit, so that no other edit is lost unseen."""
    return digest(repr(body_of(desk.project, key)))


def editing_of(desk: Desk, key: RuleId) -> Editing | None:
    """Among the others as they last were without errors."""
    rule, sound = desk.project.stack.sections[key[0]][key[1]], desk.last_sound()
    if sound is None or not rule.is_sound or (rule.kind, rule.id) not in sound.rules.by_key:
        return None
    return Editing(sound, sound.wording(), rule, body_of(desk.project, key))


def opened(desk: Desk, key: RuleId) -> Opened:
    kept: Opened | None = desk.kept.get("rule")
    if kept is None or kept.checked is not desk.checked() or kept.key != key:
        editing = editing_of(desk, key)
        view = View(editing) if editing and not editing.trial.errors else None
        kept = desk.kept["rule"] = Opened(desk.checked(), key, view)
    return kept


def shown(desk: Desk, key: RuleId) -> Json:
    compiled, project, view = desk.checked().compiled, desk.project, opened(desk, key).view
    rule, entry = project.stack.sections[key[0]][key[1]], None
    if compiled is not None:
        checked = compiled.rules.by_key[rule.kind, rule.id]
        entry = entry_data(printed_entry(compiled, compiled.wording(), checked))
    return {
        "title": title_of(sound_rules(desk), rule),
        "place": rule.id.span.source.portable_name,
        "is_own": can_be_renamed(project, key),
        "version": version_of(desk, key),
        "blocks": view and view.blocks,
        "yaml": project.yaml_of(key),
        "entry": entry,
        "stale": stale_list(desk, rule.path),
        "problems": problems_of(desk),
        "state": desk.state(),
    }
