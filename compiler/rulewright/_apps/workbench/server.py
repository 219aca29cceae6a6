"""The server: one page, its files and its calls, behind the guard."""

from __future__ import annotations

import secrets
import socket
import sys
from pathlib import Path
from urllib.parse import quote

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from ..._base.data import LANGUAGES, LOCALE, catalog
from . import stale
from .book import calls as book
from .changes import calls as changes
from .desk import Desk
from .download import calls as download
from .fight import calls as fight
from .guard import HOST, Guard
from .jobs import Download
from .routing import Json, call
from .rules import calls as rules
from .rules import editing, effects
from .start import calls as start

_STATIC = Path(__file__).parent / "static"
# Not left to `mimetypes`, which on Windows may call a script plain text.
_MEDIA = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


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
        return HTMLResponse((_STATIC / "index.html").read_text("utf-8").replace("{token}", token))

    routes = [
        Route("/static/{name:path}", _static),
        Route("/download/{job}", _download),
        call("words", _words),
        call("job", lambda _, asked: desk.jobs.by_id[asked["job"]].status(0.25), locks=False),
        call("cancel", lambda _, asked: desk.jobs.by_id[asked["job"]].cancel(), locks=False),
        call("state", lambda desk, _: desk.state()),
        *start.ROUTES,
        *rules.ROUTES,
        *editing.ROUTES,
        *stale.ROUTES,
        *effects.ROUTES,
        *download.ROUTES,
        *changes.ROUTES,
        *book.ROUTES,
        *fight.ROUTES,
    ]
    app = Starlette(routes=[Route("/", page), Mount(f"/{token}", routes=routes)])
    app.state.desk = desk
    return app


def _static(request: Request) -> Response:
    # The name is looked up and never joined to a folder, so it cannot lead outside.
    files = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*")}
    if (path := files.get(request.path_params["name"])) is None or path.suffix not in _MEDIA:
        return Response(status_code=404)
    return Response(path.read_bytes(), media_type=_MEDIA[path.suffix])


def _download(request: Request) -> Response:
    job = request.app.state.desk.jobs.by_id.get(request.path_params["job"])
    if job is None or not isinstance(file := job.result, Download):
        return Response(status_code=404)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"}
    return Response(file.content, headers=headers, media_type="application/octet-stream")


def _words(desk: Desk, asked: Json) -> Json:
    """In the first that there is of: the page's choice, the command's, and the browser's."""
    wanted = [asked.get("chosen"), desk.language, *asked.get("preferred", ()), LANGUAGES[0]]
    known = {code[:2]: code for code in LANGUAGES}
    language = next(known[name[:2]] for name in wanted if name and name[:2] in known)
    desk.speak(language)
    catalogs = {path.name: catalog(path.name, language) for path in LOCALE.glob("workbench*")}
    words = {name: {key: one.raw(key) for key in one.under("")} for name, one in catalogs.items()}
    return {"language": language, "catalogs": words}
