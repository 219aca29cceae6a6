"""What the two imports share: each is previewed first, and then done just as it was shown."""

from __future__ import annotations

from ...._base.data import catalog
from ...._base.diagnostics import Diagnostic, as_json
from ..desk import Desk
from ..jobs import Refused
from ..routing import Json


def expect_revision(desk: Desk, asked: Json) -> None:
    if asked["revision"] != desk.project.revision:
        raise Refused(catalog("workbench_changes")("stale"))


def placeless(diagnostic: Diagnostic) -> Json:
    """Its file is one that has yet to be written."""
    return as_json(diagnostic) | {"file": None}
