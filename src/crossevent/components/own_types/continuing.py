"""Training a model further on a user's corpus, for the event types that the corpus marks."""

import logging
import random
import shutil
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import torch

from crossevent.components import bundle, parts
from crossevent.components.encoders import load_encoder
from crossevent.components.links import link_nearest
from crossevent.components.model import TUNED, Article, encode_articles
from crossevent.components.own_types.head import Lesson, OwnEventHead, lessons
from crossevent.components.own_types.starting import example_lessons, untrained
from crossevent.components.own_types.teaching import beside, trained_types, without
from crossevent.components.schema_events import SchemaEventHead
from crossevent.core.document import Document, Event
from crossevent.core.errors import CrosseventError
from crossevent.core.files import project_root, replacing
from crossevent.core.schema import OTHER, EventType, Schema
from crossevent.core.splits import Splits
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import Encoder
from crossevent.layers.pretrained import Precision
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.links import has_links
from crossevent.scoring.tasks import score_events
from crossevent.text.schemas import label_key
from crossevent.training import folders
from crossevent.training.batches import shuffled_batches
from crossevent.training.loop import Task, TrainingSettings, train

logger = logging.getLogger(__name__)

LEAST_DEV_EVENTS = 100  # to choose thresholds on
_HEADS: dict[str, type[SchemaEventHead]] = {h.kind: h for h in (SchemaEventHead, OwnEventHead)}


@dataclass(frozen=True)
class Start:
    """The model that is trained further."""

    folder: Path
    head: SchemaEventHead
    encoder: Encoder

    @classmethod
    def load(cls, name: str, device: str, precision: Precision) -> Self:
        folder = bundle.shipped().get(name) or project_root() / Path(name).expanduser()
        if folder.resolve().is_relative_to((project_root() / "data" / "heads").resolve()):
            raise CrosseventError(f'training writes "{name}" anew; start from a copy of it')
        events = folder / "events"
        is_bundle = folders.read_kind(folder) == bundle.KIND and events.is_dir()
        if not is_bundle or (kind := folders.read_kind(events)) not in _HEADS:
            raise CrosseventError(
                f'"{name}" cannot be trained further; name news, or a folder continued from it'
            )
        encoder = load_encoder(folder / TUNED, choose_device(device), precision)
        return cls(folder, _HEADS[kind].load(events, device), encoder)

    def write(self, head: OwnEventHead, folder: Path) -> None:
        """The same model, with `head` for its events."""
        heads = bundle.read_bundle(self.folder).default()
        with replacing(folder) as draft:
            for name in (name for name in (TUNED, *heads) if name != head.part):
                shutil.copytree(self.folder / name, draft / name, copy_function=shutil.copyfile)
            head.save(draft / head.part)
            bundle.write_bundle(draft, bundle.Bundle(models={bundle.DEFAULT: heads}))


def continued(
    start: Start,
    splits: Splits,
    described: Schema | None,
    keeps_types: bool,
    settings: TrainingSettings,
    checkpoint: Path | None = None,
    *,
    from_nothing: bool = False,
) -> tuple[OwnEventHead, dict[str, Any]]:
    """The head, and its scores on each split but train. `from_nothing` is a baseline."""
    splits = _with_events(splits, described)
    schema = _schema_of(splits["train"], described)
    if keeps_types:  # a type that was trained before, and is not marked now, stays as it was
        marked = {label_key(event.type) for each in splits["train"] for event in each.events}
        schema = without(schema, trained_types(start.head) - marked)
    articles = {split: encode_articles(start.encoder, own) for split, own in splits.items()}
    taught = [each for article in articles["train"] for each in lessons(article)]
    taught = [*example_lessons(schema.examples, start.encoder), *taught]
    torch.manual_seed(settings.seed)
    head, taught = untrained(start.head, schema, start.encoder, taught, from_nothing=from_nothing)

    def score(model: Any, own: Sequence[Article]) -> dict[str, float]:
        scores = score_events([each.document for each in own], model.annotate(own))
        return flat_scores({name: each.documents for name, each in scores.items()})

    def evaluate(model: OwnEventHead) -> dict[str, float]:
        scores = score(model, articles.get("dev", ()))
        mean = (
            scores["triggers_f1"] + scores.get("linked_arguments_f1", scores["triggers_f1"])
        ) / 2
        return {"mean": round(mean, 2)}

    def batches(generator: random.Random) -> list[list[Lesson]]:
        return shuffled_batches(taught, [*map(len, taught)], settings.batch_size, generator)

    device = head.eventness.weight.device
    head, curves = train(
        Task(lambda: head, batches, evaluate, "mean"), settings, device, checkpoint
    )
    if sum(len(each.events) for each in splits.get("dev", ())) >= LEAST_DEV_EVENTS:
        thresholds = "trigger_threshold", "argument_threshold"
        parts.tune_thresholds(head, thresholds, lambda: evaluate(head)["mean"])
    scores = {split: score(head, own) for split, own in articles.items() if split != "train"}
    return beside(head, start.head, keeps=keeps_types), {
        "epochs": len(curves),
        "sources": {"own": scores},
    }


def _with_events(splits: Splits, described: Schema | None) -> Splits:
    """A span labelled as one of the schema's types is a trigger. An argument is some event's."""
    types = described.types if described else {}
    is_linked, names = has_links(splits["train"]), {label_key(name): name for name in types}

    def respelt(event: Event) -> Event:
        """With the schema's spelling of its labels."""
        if not (kind := names.get(label_key(event.type))):
            return event
        roles = {label_key(role): role for role in types[kind].roles}
        own = (replace(s, label=roles.get(label_key(s.label), s.label)) for s in event.arguments)
        return replace(event, trigger=replace(event.trigger, label=kind), arguments=tuple(own))

    def read(document: Document) -> Document:
        lone = (Event(span) for span in document.entities if label_key(span.label) in names)
        typed = (event for event in document.events if event.type != OTHER)
        document = replace(document, events=tuple(map(respelt, (*typed, *lone))), entities=())
        return document if is_linked else link_nearest(document)

    return {split: list(map(read, own)) for split, own in splits.items()}


def _schema_of(train: Sequence[Document], described: Schema | None) -> Schema:
    """The schema's labels and the corpus's. One that is not described is known by its name."""
    given: Mapping[str, EventType] = described.types if described else {}
    roles: dict[str, dict[str, str]] = defaultdict(dict)
    for event in (event for document in train for event in document.events):
        roles[event.type] |= {span.label: span.label for span in event.arguments}
    if not roles:
        raise CrosseventError(
            "the training documents have no events to learn from; if their plain spans are "
            "triggers, name their types in heads.schema_file"
        )
    if described and (strays := sorted(roles.keys() - given.keys())):
        logger.warning("the schema does not describe these types: %s", ", ".join(strays))
    types = {name: EventType(name, dict(sorted(roles[name].items()))) for name in sorted(roles)}
    for name, each in given.items():
        types[name] = replace(each, roles={**dict(sorted(roles[name].items())), **each.roles})
    return Schema(types, described.examples if described else ())
