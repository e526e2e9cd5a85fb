"""Refusing a request before its body is read: by host, origin, token, size and the queue."""

import base64
import hmac
import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

logger = logging.getLogger(__name__)

MOST_BYTES = 5_000_000
MOST_WAITING = 64
LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass
class Guard:
    app: ASGIApp
    hosts: Collection[str] | None  # None is any
    token: str | None
    waiting: int = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        size, has_answered = 0, False

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            if (size := size + len(message.get("body", b""))) > MOST_BYTES:
                raise _too_large()
            return message

        async def marked(message: Message) -> None:
            nonlocal has_answered
            if message["type"] == "http.response.start":
                has_answered = True
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        is_work = scope["method"] == "POST"
        self.waiting += is_work
        try:
            self._check(scope, Headers(scope=scope))
            await self.app(scope, counted, marked)
        except HTTPException as refusal:
            answer = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            await answer(scope, receive, marked)
        except Exception as error:  # its message or its traceback might quote an article
            logger.error("a request failed with %s", type(error).__name__)
            if not has_answered:
                await JSONResponse({"detail": "the service failed"}, 500)(scope, receive, marked)
        finally:
            self.waiting -= is_work
        return None

    def _check(self, scope: Scope, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if self.hosts is not None and _name_in(host) not in self.hosts:
            raise HTTPException(400, "this Host is not served; start the service with --allow-host")
        if (origin := headers.get("origin")) and origin.lower().partition("://")[2] != host:
            raise HTTPException(403, "pages of another origin may not call this service")
        if self.token and scope["path"] != "/health" and not self._has_token(headers):
            challenge = {"WWW-Authenticate": 'Basic realm="crossevent", charset="UTF-8"'}
            raise HTTPException(401, "send the token, as Authorization: Bearer TOKEN", challenge)
        if (length := headers.get("content-length", "")).isdecimal() and int(length) > MOST_BYTES:
            raise _too_large()
        if scope["method"] == "POST" and self.waiting > MOST_WAITING:
            raise HTTPException(429, f"{MOST_WAITING} requests are waiting", {"Retry-After": "1"})

    def _has_token(self, headers: Headers) -> bool:
        """A browser sends it as the password, with any name."""
        scheme, _, given = headers.get("authorization", "").encode("latin-1").partition(b" ")
        if scheme.lower() == b"basic":
            with suppress(ValueError):
                given = base64.b64decode(given).partition(b":")[2]
        return hmac.compare_digest(given.strip(), str(self.token).encode())


def _name_in(host: str) -> str | None:
    with suppress(ValueError):
        return None if "@" in host else urlsplit(f"//{host}").hostname
    return None


def _too_large() -> HTTPException:
    return HTTPException(413, f"a body has at most {MOST_BYTES:,} bytes; send fewer documents")
