"""Each harness takes any bytes, and either succeeds or raises ContentError.

One may write a file in the current folder.
"""

import json
import zlib
from base64 import urlsafe_b64encode
from functools import cache
from pathlib import Path

from rulewright import narrate
from rulewright._apps.cli.odds import bars_of
from rulewright._base.diagnostics import Report
from rulewright._base.source import Source
from rulewright._book.building import BACK_ENDS
from rulewright._book.edition import Edition
from rulewright._check.syntax import parse_formula
from rulewright._load.decoding import decode
from rulewright._load.finding import with_bases
from rulewright._load.links import packs_in_link
from rulewright._load.packs import pack_from_texts, read_file
from rulewright._pipeline.compiling import check_packs
from rulewright._play.allowance import Allowance
from rulewright._play.examples.checking import ExampleChecker
from rulewright._play.examples.scenarios import examples_of
from rulewright._play.examples.suites import Suite
from rulewright._play.fights.logs import from_log
from rulewright._play.fights.setup import Setup
from rulewright._play.odds.bare import odds_of_dice
from rulewright._play.odds.inquiry import Inquiry
from rulewright._play.odds.queries import typed
from rulewright_runtime._core.narration import printable
from samples import BRAWL, DUEL, PACK_FILES, PUNCH


def formula(data):
    """A formula in a step, where it can see dice, an item, a call's result and a table."""
    text = _text(data)
    parse_formula(typed(text, "formula"))
    _use(_homebrew(_after_a_smash({"let": "it_is", "be": text}, {"say": "{it_is}"})))


def placeholder(data):
    """Text with braces: as a rule's prose, as a step's wording, or as a line of the account."""
    text = _text(data[1:])
    places = (
        {"change": "maneuvers.punch.text", "to": text},
        _after_a_smash({"change": "target.grit", "by": "-1", "wording": text}),
        _after_a_smash({"say": text}),
    )
    _use(_homebrew(places[sum(data[:1]) % len(places)]))


def path(data):
    """A path into the rules, for a homebrew; or into a fight, for an example."""
    text, use = _text(data[1:]), sum(data[:1]) % 7
    changes = (
        {"remove": text},
        {"change": text, "to": "1"},
        {"change": text, "add": {"say": "more"}},
        {"change": "procedures.swing.steps", "after": text, "add": [{"say": "more"}]},
    )
    if use < len(changes):
        _use(_homebrew(changes[use]))
        return
    punch = {"do": "punch", "with": {"target": "bruno"}, "dice": [[6, 5]]}
    steps = [{"turn": "ana"}, punch, {"expect": {"ana.wits": 3}}]
    examples = (
        {"steps": [steps[0], punch | {"expect": {text: 1}}]},
        {"steps": [{"set": {text: 1}}, *steps]},
        {"steps": steps, "given": {text: 1}},
    )
    example = {"name": "it", **examples[use - len(changes)]}
    _run_examples(_brawl(), _scenario(f"{DUEL}examples: [{_yaml(example)}]"))


def query(data):
    """What follows `odds --of`."""
    odds = Inquiry.about(_brawl(), _scenario(PUNCH), typed(_text(data), "--of"), rounds=None)
    bars_of(odds.exact())


def log(data):
    """A fight's log, replayed and then carried on. `PACK_FILES` stands for the pack's texts."""
    file = Path("fuzzed.log")
    file.write_bytes(data.replace(PACK_FILES, json.dumps(BRAWL).encode(), 1))
    setup = from_log(file, Report())
    for goes_on in (False, True):
        encounter = setup.start(goes_on=goes_on)
        with setup.diagnosing():
            json.dumps([encounter.sheets(), [event.data for event in encounter.events]])
        printable("".join(map(narrate, encounter.events))).encode()


def loader(data):
    """The bytes of a `pack.yaml`, which may hold a whole game or extend the brawl."""
    report = Report()
    text = decode(data, "pack.yaml", report)
    report.raise_errors()
    compiled = _checked({"pack.yaml": text}, report)
    _print(compiled)
    for file in compiled.packs[-1].files:
        _run_examples(compiled, file)


def dice(data):
    """Dice as `odds` takes them; or as a rule rolls them, or a sheet has them."""
    text, use = _text(data[1:]), sum(data[:1]) % 3
    if use == 0:
        bars_of(odds_of_dice(typed(text, "DICE"), Allowance(100_000)))
    elif use == 1:
        _use(_homebrew(_after_a_smash({"roll": "more", "dice": text}, {"say": "{more.total}"})))
    else:
        stat = {"bite": {"type": "dice"}}
        more = {"stats": stat, "creatures": {"dog": {"bite": text}}}
        _print(_checked({"pack.yaml": _yaml({**_MANIFEST, **more})}, Report()))


def link(data):
    """A link's letters; or what they inflate to, since a checksum stops any change to those."""
    is_inflated, rest = sum(data[:1]) % 2, data[1:]
    letters = urlsafe_b64encode(zlib.compress(rest)).decode() if is_inflated else _text(rest)
    check_packs(packs_in_link(letters), None, Report())


def chapter(data):
    """A written chapter, with its references to rules, params, examples and pictures."""
    report, manifest = Report(), _yaml({**_MANIFEST, "chapters": ["it.md"]})
    pack = pack_from_texts({"pack.yaml": manifest}, "fuzzed", report, {"it.md": data}.get)
    edition = Edition(check_packs(pack and [*_brawl().packs, pack], None, report), Report())
    for kind in ("markdown", "html"):
        BACK_ENDS[kind](edition)


_MANIFEST = {"id": "fuzzed", "extends": {"brawl": "1"}}
HARNESSES = {
    one.__name__: one
    for one in (formula, placeholder, path, query, log, loader, dice, link, chapter)
}


def _text(data):
    return data.decode(errors="ignore")


def _yaml(data):
    return json.dumps(data, ensure_ascii=False)


def _after_a_smash(*steps):
    dice = {"roll": "dice", "dice": 3, "sides": 6, "keep": 2}
    return {"change": "maneuvers.smash.steps", "add": [dice, *steps]}


def _checked(texts, report):
    pack = pack_from_texts(texts, "fuzzed", report)
    is_homebrew = pack is not None and "brawl" in pack.bases
    bases = [pack_from_texts(BRAWL, "brawl", report)] if is_homebrew else []
    return check_packs(pack and with_bases([*bases, pack], report), None, report)


@cache
def _brawl():
    return _checked(BRAWL, Report())


def _homebrew(change):
    text = f"id: fuzzed\nextends: {{brawl: '1'}}\nchanges: [{_yaml(change)}]"
    return _checked({"pack.yaml": text}, Report())


def _scenario(text):
    file = read_file(Source("duel.yaml", text), "scenario", report := Report())
    report.raise_errors()
    return file


def _print(compiled):
    BACK_ENDS["markdown"](Edition(compiled, Report()))


def _use(compiled):
    _print(compiled)
    Setup(compiled, _scenario(DUEL), seed=1).start()


def _run_examples(compiled, file):
    ExampleChecker(compiled.rules).check_file(file, report := Report())
    report.raise_errors()
    for result in Suite(compiled, set(), list(examples_of(file))).run():
        report.extend(result.errors)
    report.raise_errors()
