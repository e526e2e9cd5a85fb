"""A head for a user's schema, before it learns.

A label starts as the model was taught to read one, from its description and the mean of its
examples.
"""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import torch
from torch import Tensor
from torch.nn.functional import normalize

from crossevent.components.encoders import embed_descriptions
from crossevent.components.model import Sentence, encode_articles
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
from crossevent.core.schema import Schema, describe
from crossevent.layers.encoder import Encoder
from crossevent.layers.padding import in_batches, similar_lengths
from crossevent.text.languages import LANGUAGES, by_paragraph

THRESHOLD, UNTAUGHT_ARGUMENT_THRESHOLD = 0.5, 0.25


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
