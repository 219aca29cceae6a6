"""The server: one page, its files and its calls, behind the guard."""

from __future__ import annotations

import secrets
import socket
import sys
from urllib.parse import quote

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from .calls import CALLS, file_of
from .desk import Desk
from .guard import HOST, Guard
from .page import STATIC, page_at
from .routing import LARGEST_REQUEST, Call

# Not left to `mimetypes`, which on Windows may call a script plain text.
_MEDIA = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_READER = "share/reader.html"


class Workbench:
    """It is listening once it is made, so its address may be printed before it runs."""

    def __init__(self, desk: Desk, port: int = 0) -> None:
        self._socket = socket.create_server((HOST, port))
        self.port, self.token = self._socket.getsockname()[1], secrets.token_hex(16)
        self.address = f"http://{HOST}:{self.port}/?token={self.token}"
        guarded = Guard(_application(desk, self.token), self.token, self.port, desk.language)
        config = uvicorn.Config(
            guarded,
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        # A call waits this long for a busy job each time that it reads a file or a socket.
        sys.setswitchinterval(0.0002)
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _application(desk: Desk, token: str) -> Starlette:
    def page(_: Request) -> Response:
        return HTMLResponse(page_at(f"/{token}"))

    def file(request: Request) -> Response:
        if (found := file_of(desk, request.path_params["name"])) is None:
            return Response(status_code=404)
        saved_as = f"attachment; filename*=UTF-8''{quote(found.name, safe='')}"
        return Response(found.content, 200, {"Content-Disposition": saved_as}, found.media)

    routes = [Route("/static/{name:path}", _static), Route("/file/{name}", file)]
    routes += [_route(desk, call) for call in CALLS]
    return Starlette(routes=[Route("/", page), Mount(f"/{token}", routes=routes)])


def _route(desk: Desk, call: Call) -> Route:
    async def endpoint(request: Request) -> Response:
        body, language = bytearray(), request.headers.get("x-language")
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_REQUEST:
                    break
        except ClientDisconnect:
            return Response(status_code=400)
        status, answer = await run_in_threadpool(call.answer, desk, bytes(body), language)
        return Response(answer, status, media_type="application/json")

    return Route(f"/api/{call.name}", endpoint, methods=["POST"])


def _static(request: Request) -> Response:
    # The name is looked up and never joined to a folder, so it cannot lead outside.
    files = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*")}
    if (name := request.path_params["name"]) == _READER:
        # It has a policy of its own.
        framed = {"Content-Security-Policy": "frame-ancestors 'self'"}
        return HTMLResponse(files[name].read_bytes(), headers=framed)
    if (path := files.get(name)) is None or path.suffix not in _MEDIA:
        return Response(status_code=404)
    return Response(path.read_bytes(), media_type=_MEDIA[path.suffix])
