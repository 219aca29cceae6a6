"""Installed the way that users install it, away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from conftest import ROOT

GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]


@pytest.mark.parametrize(
    "source", ["wheel", *(pytest.param(one, marks=pytest.mark.slow) for one in ("sdist", "git"))]
)
def test_an_installed_copy_builds_and_fights(source, tmp_path):
    left_out = shutil.ignore_patterns(".*", "__pycache__", "build")
    copy = shutil.copytree(ROOT, tmp_path / "source", ignore=left_out)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    if source == "wheel":
        subprocess.run([*pip, "wheel", *offline, "-w", "dist", copy], check=True)
        (package,) = Path("dist").iterdir()
    elif source == "sdist":
        build = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path / "dist"]
        subprocess.run(build, cwd=copy, check=True, capture_output=True)
        (package,) = Path("dist").iterdir()
    else:
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
            subprocess.run([*GIT, *step], cwd=copy, check=True)
        package = f"git+{copy.as_uri()}"
    subprocess.run([*pip, "install", *offline, "--target", "site", package], check=True)
    shutil.copy(ROOT / "examples/preparo.yaml", ".")
    shutil.rmtree(copy)

    def installed(*arguments):
        # With -S the editable install is out of sight, and only the dependencies are borrowed.
        path = os.pathsep.join(["site", sysconfig.get_path("purelib")])
        command = [sys.executable, "-S", "site/bin/rulewright", *arguments]
        return subprocess.check_output(command, text=True, env=os.environ | {"PYTHONPATH": path})

    installed("build", "preparo", "--to", "python,html,cards")
    assert "class Strike" in Path("build/preparo/attacks.py").read_text("utf-8")
    assert " wins in round " in installed("fight", "preparo.yaml", "--seed", "1")
    installed("new", "mine", "--starter", "d20")
    static = "rulewright/_apps/workbench/static"
    packed, written = (
        {path.relative_to(top) for path in (top / static).rglob("*")}
        for top in (Path("site"), ROOT / "compiler")
    )
    assert packed == written != set()
