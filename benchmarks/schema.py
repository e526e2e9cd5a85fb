"""What a schema costs: learning its examples, and extracting with many types."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from benchmarks.corpus import articles
from benchmarks.extract import extract
from benchmarks.measure import Options, Row, in_turns, timed
from crossevent.core.schema import Schema
from crossevent.corpora.datasets.news_layer import LAYER
from crossevent.extraction.extractor import load
from crossevent.text.schemas import read_schema


def run(options: Options) -> Iterator[Row]:
    extractor, texts = load(options.model, device="cpu"), articles(8 if options.quick else 50)
    count, each = (2, 2) if options.quick else (20, 10)
    seconds, _ = timed(partial(extractor.taught, _schema(count, each)))
    work = f"Learning a schema of {count} types with {each} examples each"
    yield Row(work, f"{seconds:.1f} s", "", {"seconds": seconds})
    works = [partial(extract, extractor.taught(_schema(size, 0)), texts) for size in (50, 1)]
    many, one = in_turns(2, *works)
    figures = {"seconds": many, "usual_seconds": one}
    yield Row(
        "`extract` with 50 described types",
        f"{many:.1f} s",
        f"one type: {one:.1f} s",
        figures,
        many / one,
    )


def _schema(count: int, examples: int) -> Schema:
    schemas = list(map(read_schema, sorted((LAYER / "types").glob("*.yaml"))))
    types = dict(islice(((name, each) for s in schemas for name, each in s.types.items()), count))
    every = [each for schema in schemas for each in schema.examples]
    chosen = (d for name in types for d in [d for d in every if f'"{name}"' in d.id][:examples])
    known = (replace(d, events=tuple(e for e in d.events if e.type in types)) for d in chosen)
    return Schema(types, tuple(known))
