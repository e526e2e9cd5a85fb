"""The `suggest` command."""

import logging
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

import crossevent
from crossevent.cli.inputs import guard, raw_reading
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import OTHER
from crossevent.corpora.formats import Input, Reading, write_documents
from crossevent.extraction.bulk.groups import annotated, report, valid_documents
from crossevent.extraction.suggestions import THRESHOLD, suggestions
from crossevent.text.schemas import read_schema

logger = logging.getLogger(__name__)


def suggest(options: Namespace) -> None:
    """Pick the sentences that are most worth labelling, with the model's events filled in."""
    guard([*options.files, options.schema, *options.labelled], options.output)
    schema = read_schema(options.schema) if options.schema else None
    known = [each for path in options.labelled for each in Input(path, Reading())]
    documents = valid_documents(
        [Input(name, raw_reading(options)) for name in options.files], report
    )

    def chosen() -> Iterator[Document]:
        parts = {"names": "none", "chains": "none", "language": options.lang}
        own = schema and replace(schema, includes_news=False)
        model = crossevent.load(options.model, **parts, device=options.device, schema=own)
        types = {name for name in model.newest_types if name != OTHER}
        found = annotated(model.eager(THRESHOLD), map(Document.unlabelled, documents), report)
        picked = suggestions(found, options.count, types, [*known, *(own.examples if own else ())])
        if not picked:
            raise CrosseventError(
                "no sentence seems to hold one of these types; give more articles, or more examples"
            )
        if len(picked) < options.count:
            logger.info("only %d sentences seem to hold one of these types", len(picked))
        yield from picked

    write_documents(chosen(), options.output, options.target_format)
