"""The routes."""

import asyncio
import json
import os
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qs

from fastapi import APIRouter, FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse

from crossevent.core.document import Document, to_record
from crossevent.core.errors import CrosseventError
from crossevent.extraction.extractor import Extractor
from crossevent.merging import joining
from crossevent.merging import store as stores
from crossevent.merging.model import Merger
from crossevent.merging.store import Store
from crossevent.merging.table import Happening
from crossevent.serving import messages
from crossevent.serving.batching import Batcher
from crossevent.serving.guard import LOOPBACK, Guard
from crossevent.serving.requests import Named, extracted, given_id, notes
from crossevent.viewing.page import Box, TooLargeError, render

SHOWN = 1000  # of a store's latest articles, on the page
_REFUSALS: Any = {code: {"model": messages.Fault} for code in (400, 401, 403, 413, 422, 429)}
_OF_A_STORE: Any = {code: {"model": messages.Fault} for code in (404, 503)}


def create_app(
    extractor: Extractor,
    *,
    store: str | os.PathLike[str] | None = None,
    token: str | None = None,
    hosts: Collection[str] | None = LOOPBACK,
) -> FastAPI:
    """`hosts` are the names that a request's Host may have, and None allows any."""
    if hosts is None and not token:
        raise CrosseventError("a service for any host needs a token")
    app = FastAPI(
        title="crossevent",
        version=version("crossevent"),
        docs_url=None,  # those pages load their scripts from another site
        redoc_url=None,
        responses=_REFUSALS,
    )
    app.add_middleware(Guard, hosts=hosts and [name.lower() for name in hosts], token=token)
    app.add_exception_handler(CrosseventError, _refusal)
    app.add_exception_handler(RequestValidationError, _refusal)
    batcher, path = Batcher(extractor), None if store is None else Path(store).absolute()

    @app.get("/health")
    async def health() -> messages.Health:
        return messages.Health()

    @app.post("/extract", response_model=messages.Extracted)
    async def extract(body: messages.Extraction, request: Request) -> Response:
        """Find the names, events and chains of each document."""
        named = await extracted(batcher, body, request)
        return await asyncio.to_thread(_answer, _documents(named), named)

    @app.get("/", include_in_schema=False)
    def page() -> HTMLResponse:
        if path is None:
            return HTMLResponse(render([], None, "crossevent", Box()))
        with Store.opened(path) as opened:
            documents = opened.documents(opened.latest(SHOWN + 1))
        count = min(SHOWN, len(documents))
        while True:
            title = path.name + f": the latest {count:,} articles" * (count < len(documents))
            try:
                return HTMLResponse(render(documents[len(documents) - count :], None, title, Box()))
            except TooLargeError:
                count //= 2

    @app.post("/", include_in_schema=False)
    async def pasted(request: Request) -> HTMLResponse:
        form = parse_qs((await request.body()).decode(errors="replace"))
        text, date = (form.get(key, [""])[0] for key in ("text", "date"))
        article = {"id": "Pasted text", "text": text.replace("\r\n", "\n"), "date": date or None}
        named = await extracted(
            batcher, messages.Extraction.model_validate({"documents": [article]}), request
        )
        box = Box(
            str(article["text"]), date, [n["message"] for own in notes(named).values() for n in own]
        )
        return HTMLResponse(
            await asyncio.to_thread(render, _documents(named), None, "crossevent", box)
        )

    if path:
        app.include_router(_store_routes(path, batcher), responses=_OF_A_STORE)
    return app


def _store_routes(path: Path, batcher: Batcher) -> APIRouter:
    with Store.opened(path, creates=True):
        routes, writer, merger = APIRouter(), ThreadPoolExecutor(1), cache(Merger.named)

    def merged(documents: list[Document]) -> list[Document]:
        with Store.opened(path) as store:
            return joining.added(merger(None), joining.prepared(documents), store)

    @routes.post("/articles", response_model=messages.Extracted)
    async def add(body: messages.Extraction, request: Request) -> Response:
        """Extract, merge and store. An article replaces any stored one with its id."""
        if None in map(given_id, body.documents):
            raise CrosseventError('each article for the store needs an "id" of its own')
        named = await extracted(batcher, body, request)
        for _, outcome in named:
            if outcome.document and len(outcome.document.events) > joining.MOST_EVENTS:
                outcome.document = None
                outcome.error = f"it has over {joining.MOST_EVENTS:,} events; split it"
        documents = await asyncio.wrap_future(writer.submit(merged, _documents(named)))
        return await asyncio.to_thread(_answer, documents, named)

    @routes.get("/articles/{id:path}", response_model=messages.Document)
    def article(id: str) -> Response:
        with Store.opened(path) as store:
            for document in store.documents([id]):
                return _json(to_record(document))
        raise HTTPException(404, "the store has no such article")

    @routes.delete("/articles/{id:path}", status_code=204)
    def remove(id: str) -> None:
        with Store.opened(path) as store:
            store.remove([id])

    @routes.get("/clusters")
    def clusters(wanted: Annotated[messages.Search, Query()]) -> messages.Clusters:
        """The happenings that meet every condition, the latest first."""
        given = wanted.model_dump(include={"status", "since", "until", "place", "language"})
        query = stores.Query(types=wanted.type, words=wanted.q, **given)
        with Store.opened(path) as store:
            total, found = (
                store.count(query),
                list(store.clusters(query, wanted.limit, wanted.offset)),
            )
        following = wanted.offset + len(found)
        return messages.Clusters(
            total=total, next_offset=following if following < total else None, clusters=found
        )

    @routes.get("/clusters/{id}")
    def cluster(id: str) -> Happening:
        with Store.opened(path) as store:
            if found := store.cluster(id):
                return found
        raise HTTPException(404, "the store has no such cluster")

    return routes


def _documents(named: Named) -> list[Document]:
    return [outcome.document for _, outcome in named if outcome.document]


def _answer(documents: Sequence[Document], named: Named) -> Response:
    return _json({"documents": list(map(to_record, documents)), **notes(named)})


def _json(content: object, status: int = 200) -> Response:
    """Half a surrogate pair, as a bad document's id may hold, is written as JSON's escape."""
    body = json.dumps(content, ensure_ascii=False).encode(errors="backslashreplace")
    return Response(body, status, media_type="application/json")


def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        faults = (
            f"{'.'.join(map(str, e['loc'][1:])) or e['loc'][0]}: {e['msg']}"
            for e in error.errors()[:5]
        )
        return _json({"detail": "; ".join(faults)}, 422)
    if isinstance(error, stores.UnusableError):
        return _json({"detail": "the store is busy or cannot be used; try again"}, 503)
    return _json({"detail": str(error)}, 404 if isinstance(error, stores.MissingError) else 422)
