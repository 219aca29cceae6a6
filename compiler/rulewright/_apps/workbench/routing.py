"""Turns plain functions into the calls that the page makes."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from rulewright_runtime.tooling import speaking

from ..._base.data import LANGUAGES, catalog
from ..._base.diagnostics import ContentError
from ..._load.assets import LARGEST_PACK
from .desk import Desk, Refused
from .jobs import failure

Json = dict[str, Any]
Handler = Callable[[Desk, Json], Any]
# Room for the largest bundle, in base64.
_LARGEST_REQUEST = LARGEST_PACK * 3 // 2


def call(name: str, handler: Handler, locks: bool = True) -> Route:
    """`api(name, asked)` in the page runs `handler(desk, asked)`, and gets what it returns.

    Handlers run one at a time, in the page's language. They may raise `Refused` or `ContentError`.
    """

    def answer(desk: Desk, body: bytes) -> Any:
        asked = json.loads(body or b"{}")
        if not locks:
            return handler(desk, asked)
        with desk.lock:
            try:
                return handler(desk, asked)
            finally:
                desk.keep_unsaved()

    async def endpoint(request: Request) -> Response:
        desk, language = request.app.state.desk, request.headers.get("x-language")
        with speaking(language if language in LANGUAGES else desk.language):
            try:
                return _json(await run_in_threadpool(answer, desk, await _body(request)))
            except ClientDisconnect:
                return Response(status_code=400)
            except Refused as refusal:
                return _json({"error": str(refusal), **refusal.details}, 409)
            except ContentError as error:
                return _json(failure(error), 422)
            except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
                said = catalog("workbench")("misunderstood")
                return _json({"error": said, "cause": repr(error)}, 400)

    return Route(f"/api/{name}", endpoint, methods=["POST"])


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > _LARGEST_REQUEST:
            raise Refused(catalog("workbench")("too_large"))
    return bytes(body)


def _json(data: Any, status: int = 200) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")
