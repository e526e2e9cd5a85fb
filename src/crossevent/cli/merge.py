"""The `merge` command."""

import gc
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from crossevent.cli.extract import check_engine
from crossevent.cli.inputs import dating, guard, reading
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import STDIO, Input, file_in, packed, write_documents, write_output
from crossevent.corpora.formats.inputs import merged as joined
from crossevent.corpora.formats.registry import has_suffix
from crossevent.extraction.bulk.groups import Omission, report

if TYPE_CHECKING:
    from crossevent.merging.store import Store

TABLES = ("clusters-csv", "clusters-tsv", "clusters-parquet")


def merge(options: Namespace) -> None:
    """Group articles into stories, and their events into one cluster for each real happening."""
    from crossevent.merging.store import Store

    check_engine(options)
    gc.set_threshold(100_000)  # millions of spans are held, and none of them is garbage
    if not options.into and (options.remove or not options.files):
        raise CrosseventError("name the documents that `extract` wrote, or a store with --into")
    if options.remove and options.files:
        raise CrosseventError("--remove takes no articles; add them with a command of their own")
    guard([*options.files, options.into], options.output)
    if options.into:
        guard(options.files, options.into)
        if Path(options.output).resolve() == Path(options.into).resolve():  # a store that is new
            raise CrosseventError(f"{options.into} is both input and output; write elsewhere")
    documents = _read(options)
    if not options.into:
        return _write(options, found := _merged(options, documents, None), found)
    with Store.opened(Path(options.into), creates=bool(options.files)) as store:
        if options.remove:
            store.remove(options.remove)
        if options.files:
            found = _merged(options, documents, store)
            return _write(options, found, store.in_stories({str(each.story) for each in found}))
        if options.output != STDIO or not options.remove:
            return _write(options, found := store.documents(store.ids()), found)
    return None


def _read(options: Namespace) -> list[Document]:
    if not options.files:
        return []
    how = replace(reading(options), dating=dating(options))
    inputs = [Input(name, how) for name in options.files]
    documents = list(joined(inputs, _skip if options.skip_bad else None))
    if documents and not any(each.events or each.entities for each in documents):
        raise CrosseventError("the input has no events; run `crossevent extract` on it first")
    return documents


def _skip(name: str | None, fault: CrosseventError) -> None:
    report(Omission(name, str(fault)))


def _merged(options: Namespace, documents: list[Document], store: "Store | None") -> list[Document]:
    from crossevent.merging import joining
    from crossevent.merging.model import Merger
    from crossevent.merging.on_ray import on_ray

    documents[:] = joining.prepared(documents)  # in place, so that they are not held twice
    merger = Merger.named(options.model)
    engine = (
        partial(on_ray, merger, options.address, options.workers)
        if options.engine == "ray"
        else None
    )
    if store:
        return joining.added(merger, documents, store, engine)
    return joining.merged(merger, documents, engine) if documents else []


def _write(options: Namespace, documents: Sequence[Document], stories: Sequence[Document]) -> None:
    """A table has the clusters of `documents`, with their sources in the whole `stories`."""
    from crossevent.merging.table import happenings
    from crossevent.merging.writing import WRITERS

    by_suffix = (
        f"clusters-{s}" for s in ("csv", "tsv") if has_suffix(Path(options.output), f".{s}")
    )
    format = options.target_format or next(by_suffix, None)
    if (format := "clusters-csv" if format == "csv" else format) not in TABLES:
        return write_documents(documents, options.output, format)
    wanted = {event.cluster for each in documents for event in each.events}
    roles = {span.label for each in stories for event in each.events for span in event.arguments}
    rows = (row for row in happenings(stories) if row.cluster in wanted)
    path = Path(file_in(options.output, "clusters", f".{format.partition('-')[2]}"))
    return write_output(packed(WRITERS[format](rows, roles), path), path)
