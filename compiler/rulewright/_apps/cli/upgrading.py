"""upgrade."""

from __future__ import annotations

from pathlib import Path

import click

from ..._base.diagnostics import ContentError, diagnose
from ..._base.file_names import shown_path
from ..._base.source import Source, Span
from ..._edit.project import Project
from ..._edit.upgrading import Step, upgrade_homebrew, upgrade_scenario
from ..._play.examples.suites import is_scenario_path
from .common import Output, command
from .speech import words


def _upgraded(name: str, output: Output) -> tuple[list[Step], list[Path]]:
    if is_scenario_path(name):
        steps = upgrade_scenario(Path(name), output.report)
        return steps, [Path(name)] * bool(steps)
    if (folder := (project := Project.open(name)).folder) is None:
        raise ContentError([diagnose("upgrade.not-yours", Span(Source(name)), name=name)])
    if not (steps := upgrade_homebrew(project)):
        return [], []
    output.report.extend(project.checked().diagnostics)
    return steps, [folder / one for one in project.save()]


@command("upgrade")
@click.argument("name", metavar="PACK")
def upgrade(output: Output, name: str) -> None:
    output.document["files"] = []
    steps, files = _upgraded(name, output)
    output.document["files"] = [shown_path(one) for one in files]
    for step in steps:
        output.say(words("upgrade.moved", **step._asdict()))
    for file in files:
        output.say(words("main.wrote", file=shown_path(file)))
    if not steps:
        output.say(words("upgrade.newest", name=name))
