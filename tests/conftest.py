import gc
import json
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import settings
from ruamel.yaml import YAML

from rulewright._apps.cli.main import cli
from rulewright._base.diagnostics import Report
from rulewright._pipeline.compiling import compile_packs

ROOT = Path(__file__).parents[1]
PACKS = ("preparo", "qwixalted", "shinobi", "srd5", "stamina", "tronos")
# Those of format 1.
FIRST_PACKS = tuple(one for one in PACKS if one != "srd5")
# For a test that takes much longer on a pack of hundreds of creatures.
LIGHT_PACKS = (*FIRST_PACKS, pytest.param("srd5", marks=pytest.mark.slow))
EXAMPLE_OF = {"tronos": "duel", "srd5": "ogre"}

sys.path.insert(0, str(ROOT / "benchmarks"))
gc.set_threshold(200_000)
settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.register_profile("thorough", max_examples=1000, deadline=None)
settings.load_profile("quick")


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*arguments, typed=None):
    """The command line, in this process. A traceback fails the test."""
    result = CliRunner().invoke(cli, list(map(str, arguments)), input=typed, catch_exceptions=False)
    return Ran(result.exit_code, result.stdout, result.stderr)


def write(folder, files):
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return Path(folder)


@cache
def compiled(pack):
    return compile_packs([str(pack)], Report())


def scenario_of(pack):
    return YAML(typ="safe").load(ROOT / f"examples/{EXAMPLE_OF.get(pack, pack)}.yaml")


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
