"""The inputs that each harness starts from, made from the project's own files."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import rulewright
from rulewright._base.diagnostics import Report
from rulewright._base.source import Source
from rulewright._load.bundles import bundle_of
from rulewright._load.packs import pack_from_texts
from rulewright._load.yaml_reader import parse
from samples import BRAWL, DUEL, PACK_FILES, ROOT, yaml_blocks


def formula():
    keys = ("be", "by", "if", "to", "formula", "that", "best", "max")
    written = [text for path, text in _scalars(*BRAWL.values()) if path[-1] in keys]
    # Those of other games lend their shapes.
    borrowed = [text for path, text in _scalars(*_files("starters")) if path[-1] in keys]
    members = [
        f"{owner}.{name}"
        for owners, names in _table_of_members()
        for owner in owners
        for name in names
    ]
    return _encoded([*written, *borrowed, *members, *_code_spans("language.md")])


def placeholder():
    texts = [text for _, text in _scalars(*BRAWL.values(), *_files("starters")) if "{" in text]
    texts += [f"{{{{1}}}}, {{{span}}} 1/2" for span in _code_spans("language.md") if "." in span]
    texts += ["{bonus}", "{bonus / 3} 1", "{options.toughness}", "{weapon}", "{dice.kept}"]
    return [bytes([place]) + text for text in _encoded(texts) for place in range(3)]


def path():
    in_rules = {
        ".".join(path[:length])
        for path, _ in _scalars(*list(BRAWL.values())[1:])
        for length in range(2, len(path) + 1)
    }
    seeds = [bytes([number % 4]) + text for number, text in enumerate(_encoded(in_rules))]
    return seeds + [bytes([use]) + text for text in _encoded(_in_a_fight()) for use in (4, 5, 6)]


def query():
    shapes = ("{}", "max({}, 2) / 3 > 50%", "-{0} if not {0} else count([{0}, red])")
    paths = [*_in_a_fight(), "winner", "rounds"]
    asked = [shapes[n % len(shapes)].format(path) for n, path in enumerate(paths)]
    return _encoded([*paths, *asked, *_code_spans("odds.md")])


def log():
    return [_log_of(*case) for case in enumerate([(), ("red",), ("all",), ("all",)])]


def loader():
    games = ["\n".join(BRAWL.values()) + DUEL.replace("pack: brawl", "")]
    for folder in sorted(path.parent for path in ROOT.glob("starters/*/pack.yaml")):
        games.append("\n".join(_read(folder / f"{name}.yaml") for name in ("pack", "rules")))
    pages = sorted(page.name for page in (ROOT / "docs").glob("*.md"))
    blocks = [block for page in pages for block in yaml_blocks(page)]
    # On the brawl, most of them are wrong; on their own bases they would be slow.
    bodies = [re.sub(r"(?m)^(id|extends|pack):.*\n", "", block) for block in blocks]
    homebrew = [f"id: mine\nextends: {{brawl: '1'}}\n{body}" for body in ("", *bodies)]
    saved = [f"{homebrew[0]}name: Брань".encode(page) for page in ("utf-16", "cp1251", "utf-8-sig")]
    return _encoded([*games, *homebrew]) + saved


def dice():
    spans = [one for page in ("dice-and-tables.md", "odds.md") for one in _code_spans(page)]
    written = [one for one in spans if re.search(r"\d*[dD][\d%F]", one)]
    written += ["4d6kh3", "max(d8!, d6!) >= 4", "1d8+1d6-1", "4dF", "d%", "2к6", "3"]
    return [bytes([use]) + text for text in _encoded(written) for use in range(3)]


def link():
    stored = _read(ROOT / "tests/stored/friday_table.link")
    games = [bundle_of([pack_from_texts(BRAWL, "", Report())], deflates=False)]
    games += [
        bundle_of([pack_from_texts({"pack.yaml": f"id: {x}"}, "", Report())], False) for x in "ab"
    ]
    return [b"\0" + stored.encode(), *(b"\1" + one for one in games)]


def chapter():
    own = [_read(path) for path in sorted(ROOT.glob("examples/cinderhall/**/*.md"))]
    marks = [one for one in _code_spans("printing.md") if one.startswith(("[", "{", "!"))]
    marks += [
        "![[punch]]",
        "![[actions.yaml]]",
        "See [[duck]], at +{maneuvers.punch.bonus}.",
        "[[blows]]",
        "> *Duck*",
    ]
    marks += ["| a | b |\n|---|---|\n| [[smash]] | 1 |", "- one\n  - [[step]] **two**"]
    return _encoded([*own, *(f"# Title\n\n{one}\n" for one in marks)])


SEEDS = {
    one.__name__: one
    for one in (formula, placeholder, path, query, log, loader, dice, link, chapter)
}


def _encoded(texts):
    return [text.encode() for text in sorted(set(texts))]


def _read(file):
    return file.read_text(encoding="utf-8")


def _files(folder):
    return [_read(file) for file in sorted((ROOT / folder).rglob("*.yaml"))]


def _code_spans(page):
    return re.findall(r"(?<!`)`([^`\n]+)`", _read(ROOT / "docs" / page))


def _table_of_members():
    """Each row of the reference's table of what follows a dot, with names of that type."""
    owners = {
        "A combatant": ["target"],
        "An item": ["weapon"],
        "A roll": ["dice"],
        "A position": ["actor.at"],
        "A call's result": ["blow"],
        "A maneuver under way": ["origin"],
    }
    for line in _read(ROOT / "docs/language.md").splitlines():
        for heading in (one for one in owners if line.startswith(f"| {one}")):
            yield owners[heading], re.findall("`([^`]+)`", line)


def _scalars(*texts):
    """Each scalar, with the keys and numbers that lead to it."""

    def walk(node, path):
        if isinstance(node, str):
            yield path, str(node)
            return
        for key, inner in node.items() if isinstance(node, dict) else enumerate(node, 1):
            yield from walk(inner, (*path, str(key)))

    return [found for text in texts for found in walk(parse(Source("", text), Report()), ())]


def _in_a_fight():
    names = {"health": "grit", "sword": "bottle", "axe": "bottle", "stuck": "jagged"}
    names |= {"prone": "dazed", "grappled": "dazed", "partner": "culprit", "light": "crowded"}
    names |= {"combat_defense": "guard", "degree_cap": "toughness"}
    paths = [span for span in _code_spans("scenarios.md") if re.fullmatch(r"\w+(\.\w+)+", span)]
    paths = [".".join(names.get(part, part) for part in path.split(".")) for path in paths]
    return [*paths, "result.blow.dice.kept", "result.blow", "ana.intention", "ana.items"]


def _log_of(seed, players):
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "brawl").mkdir()
        for file, text in BRAWL.items():
            (folder / "brawl" / file).write_text(text, encoding="utf-8")
        (folder / "duel.yaml").write_text(DUEL, encoding="utf-8")
        fight = rulewright.open_fight(
            folder / "duel.yaml", seed=seed, players=players, hand_dice=seed > 2, log=folder / "log"
        )
        if players:
            _referee(fight)
        first, *entries = _read(folder / "log").splitlines()
    heading = json.loads(first)
    heading["packs"][0]["files"] = json.loads(PACK_FILES)
    return "\n".join([json.dumps(heading), *entries, ""]).encode()


def _referee(fight):
    """Makes an entry of every kind."""
    fight.add("carla", {"side": "red", "at": [5, 5]})
    fight.set("bruno.dazed", {"culprit": "ana"})
    fight.mute("ana", "duck")
    fight.remove("carla")
    fight.act("step", {"to": [0, 1]}, allow=True)
    fight.undo()
    for _ in range(8):
        if fight.prompt is not None and fight.prompt.kind == "dice":
            fight.roll(7)
        elif fight.prompt is not None:
            fight.auto()
