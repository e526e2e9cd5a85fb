"""Giving a trained head a user's schema.

A label starts as the model was taught to read one, from its description and the mean of its
examples. A copy of the head then learns from the examples for a fixed number of steps.
"""

import copy
import hashlib
import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path

import torch
from huggingface_hub import cached_assets_path
from torch import Tensor
from torch.nn.functional import normalize

from crossevent.components.encoders import embed_descriptions
from crossevent.components.model import Model, Sentence, encode_articles
from crossevent.components.own_types.head import (
    FEW,
    Lesson,
    OwnEventConfig,
    OwnEventHead,
    Words,
    lessons,
    stems,
)
from crossevent.components.own_types.hints import Hints, borrowed_examples, type_hints
from crossevent.components.schema_events import (
    FIRST_TYPE,
    UNITS_AT_ONCE,
    Calibration,
    SchemaEventHead,
)
from crossevent.core.document import STATUSES, Document
from crossevent.core.errors import CrosseventError
from crossevent.core.files import digest
from crossevent.core.schema import Schema, describe
from crossevent.layers.encoder import Encoder
from crossevent.layers.padding import in_batches, similar_lengths
from crossevent.text.languages import LANGUAGES, by_paragraph
from crossevent.text.schemas import label_key
from crossevent.training import folders
from crossevent.training.batches import shuffled_batches
from crossevent.training.loop import Task, TrainingSettings, train

THRESHOLD, UNTAUGHT_ARGUMENT_THRESHOLD = 0.5, 0.25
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


def example_lessons(examples: Sequence[Document], encoder: Encoder) -> list[Lesson]:
    def in_its_language(example: Document) -> Document:
        found = (code for code in by_paragraph(example.text) if code in LANGUAGES)
        return replace(example, language=example.language or next(found, None))

    articles = encode_articles(encoder, list(map(in_its_language, examples)))
    return [lesson for article in articles for lesson in lessons(article)]


@torch.no_grad()
def untrained(
    start: SchemaEventHead,
    schema: Schema,
    encoder: Encoder,
    taught: Sequence[Lesson],
    *,
    from_nothing: bool = False,
) -> tuple[OwnEventHead, list[Lesson]]:
    """A copy of the network with the labels' first vectors, and the lessons for it to learn.

    `from_nothing` gives it random weights instead, as a baseline.
    """
    first, roles_of = start.first, {name: [*each.roles] for name, each in schema.types.items()}
    embedded = _embedded(schema, encoder)
    hints = {} if from_nothing else _hints(first, schema, embedded, encoder)
    thresholds = {"trigger_threshold": THRESHOLD}
    if not taught:
        thresholds["argument_threshold"] = UNTAUGHT_ARGUMENT_THRESHOLD
    fields = dict(first.config) | {
        "model": first.config.model.model_copy(update=thresholds),
        "types": [*roles_of],
        "roles": [role for own in roles_of.values() for role in own],
        "roles_of": roles_of,
        "words": {name: _words(name, taught, hints.get(name)) for name in roles_of},
        "kept": None,
        "least_confidence": 0.0,
        **dict.fromkeys(("trigger_calibration", "argument_calibration"), Calibration()),
    }
    head = OwnEventHead(OwnEventConfig.model_validate(fields))
    if not from_nothing:
        network = {name: w for name, w in first.named_parameters() if not name.endswith("_shifts")}
        head.load_state_dict(copy.deepcopy(network), strict=False)
    head.to(first.eventness.weight.device).eval()
    _average_examples(head, _first_of_each_type(taught))
    _describe(head, first, schema, embedded)
    if not from_nothing:
        _stand_in(head, first, hints)
    lengths = list(map(len, taught))
    return head, in_batches(partial(_with_statuses, head), taught, lengths, UNITS_AT_ONCE)


def _embedded(schema: Schema, encoder: Encoder) -> dict[str, Tensor]:
    """By the text that describes each label."""
    texts = sorted({describe(*label) for labels in _labels(schema) for label in labels})
    return dict(zip(texts, embed_descriptions(encoder.settings, texts), strict=True))


def _labels(schema: Schema) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """The types and the roles, each with its description."""
    types = [(name, each.description) for name, each in schema.types.items()]
    return types, [role for each in schema.types.values() for role in each.roles.items()]


def _hints(
    first: SchemaEventHead, schema: Schema, embedded: Mapping[str, Tensor], encoder: Encoder
) -> dict[str, Hints]:
    def read(text: str) -> list[Sentence]:
        return [each.sentence for each in example_lessons([Document("", text)], encoder)]

    found = {}
    for name, description in _labels(schema)[0]:
        own = embedded[describe(name, description)].to(first.eventness.weight.device)
        last = name.rpartition(".")[2]  # what comes before it is shared with other types
        texts = describe(last, last), "" if description == name else description
        found[name] = type_hints(
            first, normalize(first.types.description(own), dim=0), *map(read, texts)
        )
    return found


def _stand_in(head: OwnEventHead, first: SchemaEventHead, hints: Mapping[str, Hints]) -> None:
    """Give examples to each label that has none."""
    for scorer, others in (
        (head.types, torch.stack([hints[name].example for name in head.config.types])),
        (head.roles, borrowed_examples(first, head.roles.own_vectors())),
    ):
        scorer.examples.copy_(scorer.examples.where(scorer.examples.any(1, keepdim=True), others))


def _words(kind: str, taught: Sequence[Lesson], hints: Hints | None) -> Words:
    own = [(each.sentence, e.trigger) for each in taught for e in each.events if e.type == kind]
    counts = Counter(" ".join(stems(each.passage)[span.start : span.end]) for each, span in own)
    languages = sorted({str(each.language) for each, _ in own})
    return Words(counts=counts, languages=languages, hints=hints.words if hints else {})


def _first_of_each_type(taught: Sequence[Lesson]) -> list[Lesson]:
    holding = defaultdict(list)
    for number, lesson in enumerate(taught):
        for event in lesson.events:
            holding[event.type].append(number)
    return [taught[n] for n in sorted({n for own in holding.values() for n in own[:FEW]})]


def _average_examples(head: OwnEventHead, taught: Sequence[Lesson]) -> None:
    types, roles = head.types.examples, head.roles.examples
    for batch in similar_lengths(taught, list(map(len, taught)), UNITS_AT_ONCE):
        seen = head.study(batch)
        is_trigger = seen.types >= FIRST_TYPE
        rows = (seen.types[is_trigger] - FIRST_TYPE).to(types.device)
        types.index_add_(0, rows, head.types.embed(seen.spans[is_trigger]))
        units = head.roles.embed(seen.reading.states) if seen.reading else ()
        for own, mention, spans in zip(units, seen.mentions, seen.arguments, strict=True):
            for span in spans:
                row = head.role_rows[mention.type][int(span.label)]
                roles[row] += own[span.start : span.end].mean(0)
    for examples in (types, roles):
        examples.copy_(normalize(examples))


def _describe(
    head: OwnEventHead, first: SchemaEventHead, schema: Schema, embedded: Mapping[str, Tensor]
) -> None:
    """A label of the model's own that comes with no description keeps its vector."""
    types, roles = _labels(schema)
    for scorer, labels, known, names in (
        (head.types, types, first.types, first.config.types),
        (head.roles, roles, first.roles, first.config.roles),
    ):
        for row, (name, description) in enumerate(labels):
            scorer.descriptions[row] = embedded[describe(name, description)]
            if name == description and name in names:
                scorer.descriptions[row] = known.descriptions[names.index(name)]
                scorer.examples[row] = known.examples[names.index(name)]


def _with_statuses(head: OwnEventHead, batch: Sequence[Lesson]) -> Iterator[Lesson]:
    """An event with no status takes the one that the model gives it now, so none is unlearnt."""
    reading = head.study(batch).reading
    guesses = iter(head.status_scores(reading).argmax(1).tolist() if reading else ())
    for lesson in batch:
        pairs = zip(lesson.events, guesses, strict=False)
        yield replace(lesson, events=[replace(e, status=e.status or STATUSES[n]) for e, n in pairs])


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
