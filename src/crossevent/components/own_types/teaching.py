"""Giving a trained head a user's schema. A copy of it learns the examples, and is cached."""

import hashlib
import random
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import torch
from huggingface_hub import cached_assets_path

from crossevent.components.model import Model
from crossevent.components.own_types.head import Lesson, OwnEventConfig, OwnEventHead
from crossevent.components.own_types.starting import example_lessons, untrained
from crossevent.components.schema_events import SchemaEventHead
from crossevent.core.errors import CrosseventError
from crossevent.core.files import digest
from crossevent.core.schema import Schema
from crossevent.layers.encoder import Encoder
from crossevent.text.schemas import label_key
from crossevent.training import folders
from crossevent.training.batches import shuffled_batches
from crossevent.training.loop import Task, TrainingSettings, train

LEAST_STEPS, MOST_STEPS, MOST_UNITS = 80, 160, 70_000  # which bound the time that a schema takes
AT_LOAD = TrainingSettings(
    seed=1, max_epochs=1, batch_size=8, learning_rate=0.001, warmup_steps=20, linear_decay=True
)


def with_schema(
    model: Model, schema: Schema, encoder: Encoder | None, *, uses_cache: bool = False
) -> SchemaEventHead:
    if not (isinstance(model, SchemaEventHead) and encoder):
        raise CrosseventError(
            "this model's types are fixed; a schema needs news, or a model continued from it"
        )
    trained, kept = trained_types(model), model
    if trained:  # training has taught those better than a schema can
        assert isinstance(model, OwnEventHead)
        kept = model if schema.includes_news else _without_first(model)
        if not (schema := without(schema, trained)).types:
            return kept
    folder = _cache_folder(model.first, schema, encoder) if uses_cache else None
    head = folder and _cached(folder)
    if not head:
        head = _taught(model, schema, encoder)
        if folder:
            with suppress(OSError, CrosseventError):
                folders.write_model(folder, head.kind, head.config, head)
    return beside(head, kept, keeps=schema.includes_news or bool(trained))


def trained_types(head: SchemaEventHead | None) -> set[str]:
    """The keys of those that continued training had examples of."""
    if not isinstance(head, OwnEventHead):
        return set()
    own = {label_key(name) for name, words in head.config.words.items() if words.counts}
    return own | trained_types(head.kept)


def without(schema: Schema, keys: Collection[str]) -> Schema:
    types = {name: each for name, each in schema.types.items() if label_key(name) not in keys}
    examples = (
        replace(each, events=tuple(event for event in each.events if event.type in types))
        for each in schema.examples
    )
    return replace(schema, types=types, examples=tuple(examples))


def _without_first(head: OwnEventHead) -> OwnEventHead:
    if isinstance(head.kept, OwnEventHead):
        return beside(head, _without_first(head.kept), keeps=True)
    return beside(head, head, keeps=False)


def beside(head: OwnEventHead, start: SchemaEventHead, *, keeps: bool) -> OwnEventHead:
    """Ready to run on the encoder of `start` and, if it `keeps` that head, together with it."""
    config = head.config.model_copy(update={"kept": start.config if keeps else None})
    with torch.random.fork_rng(devices=[]):
        joined = OwnEventHead(config)
    joined.load_state_dict(head.state_dict(), strict=False)
    joined.shared_encoder, joined.kept = start.shared_encoder, start if keeps else None
    return joined.to(start.eventness.weight.device).eval()


def _taught(start: SchemaEventHead, schema: Schema, encoder: Encoder) -> OwnEventHead:
    def batches(generator: random.Random) -> list[list[Lesson]]:
        drawn, units, steps = (
            list[list[Lesson]](),
            0,
            min(MOST_STEPS, max(LEAST_STEPS, len(taught))),
        )
        while True:
            for batch in shuffled_batches(
                taught, [*map(len, taught)], AT_LOAD.batch_size, generator
            ):
                drawn.append(batch)
                units += len(batch) * max(map(len, batch))
                if len(drawn) == steps or units >= MOST_UNITS:
                    return drawn

    with torch.random.fork_rng(), torch.enable_grad():
        head, taught = untrained(start, schema, encoder, example_lessons(schema.examples, encoder))
        if not taught:
            return head
        task = Task(lambda: head, batches, lambda _: {}, monitor="epoch")
        return train(task, AT_LOAD, head.eventness.weight.device)[0]


def _cache_folder(first: SchemaEventHead, schema: Schema, encoder: Encoder) -> Path | None:
    """Named for the schema, the weights, the precision and this code."""
    examples = [(each.text, each.events) for each in schema.examples]
    code = [digest(file) for file in sorted(Path(__file__).parent.glob("*.py"))]
    facts = schema.types, examples, encoder.is_int8, encoder.settings, code, version("crossevent")
    key = hashlib.sha256(repr(facts).encode())
    for weights in first.state_dict().values():
        key.update(weights.cpu().numpy().tobytes())
    with suppress(OSError):  # a home that cannot be written only costs the time
        return cached_assets_path("crossevent", "schemas") / key.hexdigest()[:32]
    return None


def _cached(folder: Path) -> OwnEventHead | None:
    with suppress(CrosseventError), torch.random.fork_rng(devices=[]):
        head = OwnEventHead(folders.load_description(folder, OwnEventHead.kind, OwnEventConfig))
        folders.read_weights(folder, head)
        return head
    return None
