"""Lets in only the page that was opened from the printed address.

The token comes in the query of that address, and as the first part of every other path. A cookie
would be sent to every other server on this machine too.
"""

from __future__ import annotations

from hmac import compare_digest

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..._base.data import catalog
from .page import POLICY

HOST = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, token: str, port: int, language: str | None) -> None:
        self._app, self._token, self._language = app, token, language
        # A browser leaves out the usual port.
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        app = self._app
        if not (self._is_local(Headers(scope=scope)) and self._has_token(scope)):
            app = PlainTextResponse(catalog("workbench", self._language)("refused"), 403)
        await app(scope, receive, send_with_headers)

    def _is_local(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        return host in self._hosts and set(headers.getlist("origin")) <= {f"http://{host}"}

    def _has_token(self, scope: Scope) -> bool:
        in_path = scope["path"].removeprefix("/").partition("/")[0]
        given = in_path or QueryParams(scope["query_string"]).get("token", "")
        return compare_digest(given.encode(errors="replace"), self._token.encode())
