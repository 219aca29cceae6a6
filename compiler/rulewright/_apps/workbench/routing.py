"""The calls that the page makes, by whichever way they arrive."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from rulewright_runtime.tooling import speaking

from ..._base.data import LANGUAGES, catalog
from ..._base.diagnostics import ContentError
from ..._load.assets import LARGEST_PACK
from .desk import Desk
from .jobs import Refused, failure

Json = dict[str, Any]
# Room for the largest bundle, in base64.
LARGEST_REQUEST = LARGEST_PACK * 3 // 2


class Call(NamedTuple):
    """`api(name, asked)` in the page runs `handler(desk, asked)`, and gets what it returns.

    Handlers run one at a time, in the page's language. They may raise `Refused` or `ContentError`.
    """

    name: str
    handler: Callable[[Desk, Json], Any]
    locks: bool = True

    def answer(self, desk: Desk, body: str | bytes, language: str | None) -> tuple[int, str]:
        """A status as HTTP has them, and JSON."""
        with speaking(language if language in LANGUAGES else desk.language):
            try:
                if len(body) > LARGEST_REQUEST:
                    raise Refused(catalog("workbench")("too_large"))
                return 200, json.dumps(self._run(desk, json.loads(body or "{}")))
            except Refused as refusal:
                return 409, json.dumps({"error": str(refusal), **refusal.details})
            except ContentError as error:
                return 422, json.dumps(failure(error))
            except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
                said = catalog("workbench")("misunderstood")
                return 400, json.dumps({"error": said, "cause": repr(error)})

    def _run(self, desk: Desk, asked: Json) -> Any:
        if not self.locks:
            return self.handler(desk, asked)
        with desk.lock:
            try:
                return self.handler(desk, asked)
            finally:
                desk.keep_unsaved()
