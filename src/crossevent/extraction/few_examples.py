"""Trials of a user's own types, from descriptions, examples or training, beside baselines."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import NonNegativeInt

from crossevent.components.model import encode_articles
from crossevent.components.own_types.continuing import Start, continued
from crossevent.components.own_types.teaching import with_schema
from crossevent.core.document import Document, Event, raw
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import Schema
from crossevent.core.settings import Settings
from crossevent.extraction.baselines import counted_lexicon
from crossevent.layers.pretrained import Precision
from crossevent.training.loop import TrainingSettings


class TrialSettings(Settings):
    method: Literal["schema", "continued", "from_nothing", "lexicon"]
    examples: NonNegativeInt | None
    example_language: Literal["zh", "en", "vi"] | None
    model: str
    training: TrainingSettings
    precision: Precision
    device: str


def drawn(pool: Sequence[Document], schema: Schema, settings: TrialSettings) -> list[Document]:
    """At most `examples` sentences for each type, or the whole pool."""
    own = [each for each in pool if settings.example_language in (None, each.language)]
    if not own:
        raise CrosseventError(f"this corpus has no examples in {settings.example_language}")
    if settings.examples is None:
        return own
    random.Random(settings.training.seed).shuffle(own)
    holding = ([d for d in own if any(e.type == name for e in d.events)] for name in schema.types)
    return [*{each.id: each for found in holding for each in found[: settings.examples]}.values()]


def predicted(
    settings: TrialSettings, schema: Schema, pool: Sequence[Document], texts: Sequence[Document]
) -> list[Document]:
    examples, texts = drawn(pool, schema, settings), list(map(raw, texts))
    if not examples and settings.method != "schema":
        raise CrosseventError(f"the method {settings.method} needs examples; give it at least one")
    if settings.method == "lexicon":
        found = zip(texts, counted_lexicon(examples).triggers(texts), strict=True)
        return [replace(text, events=tuple(map(Event, spans))) for text, spans in found]
    start = Start.load(settings.model, settings.device, settings.precision)
    if settings.method == "schema":
        head = with_schema(start.head, replace(schema, examples=tuple(examples)), start.encoder)
    else:
        given = start, {"train": examples}, schema, False, settings.training
        head, _ = continued(*given, from_nothing=settings.method == "from_nothing")
    return head.annotate(encode_articles(start.encoder, texts))
