"""Corpora whose event types the news model has never seen, as sentences with a schema."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from crossevent.core.document import Document, Event, Span
from crossevent.core.settings import Settings, read_yaml
from crossevent.core.splits import Splits
from crossevent.corpora.datasets.event_corpora import geneva_descriptions, read_geneva
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.datasets.news_layer import LAYER
from crossevent.corpora.datasets.splits import sha256, split_corpus, splits_by_hash
from crossevent.corpora.download import downloaded
from crossevent.text.excerpts import excerpts
from crossevent.text.languages import by_paragraph
from crossevent.text.schemas import MOST_ROLES, read_schema

DRAWN_FROM = 5  # written examples of each type in each language; the rest are scored
Described = dict[str, Any]  # a schema, as its file would hold it


class UnseenChoice(Settings):
    corpus: Literal["written", "geneva", "fewfc", "casie"]
    split: Literal["dev", "test"]


def load_unseen(choice: UnseenChoice) -> tuple[Splits, Described]:
    """`train` is what examples are drawn from. The scored split has sentences with no event too."""
    if choice.corpus == "written":
        pool, scored, described = _written(choice.split)
    elif choice.corpus == "geneva":
        pool, scored, described = _geneva(choice.split)
    else:
        splits = _fewfc() if choice.corpus == "fewfc" else _casie()
        described = read_yaml(Path(__file__).with_suffix(".yaml"))[choice.corpus]
        pool, scored = splits["train"], splits[choice.split]
    named = {"train": pool, choice.split: scored}
    return {s: [_only(d, described["types"]) for d in named[s]] for s in named}, described


def _only(document: Document, types: Mapping[str, Any]) -> Document:
    events = (replace(e, chain=None) for e in document.events if e.type in types)
    return Document(document.id, document.text, document.language, events=tuple(events))


def _written(split: str) -> tuple[list[Document], list[Document], Described]:
    schema = read_schema(LAYER / "unseen-types" / f"{split}.yaml")
    pool, scored, counts = list[Document](), list[Document](), Counter[tuple[str, str]]()
    for example in schema.examples:
        language = next(iter(by_paragraph(example.text)))
        counts[group := (example.id.partition(",")[0], language)] += 1
        (pool if counts[group] <= DRAWN_FROM else scored).append(
            replace(example, language=language)
        )
    types = {n: {"description": t.description, "roles": t.roles} for n, t in schema.types.items()}
    return pool, scored, {"types": types}


def _geneva(split: str) -> tuple[list[Document], list[Document], Described]:
    """Half of the sentences that hold the split's types are scored, with some that hold none."""
    splits = read_geneva(folder := downloaded("geneva"))
    split_of = splits_by_hash({e.type for own in splits.values() for d in own for e in d.events})
    types, roles = geneva_descriptions(folder)
    used: dict[str, Counter[str]] = defaultdict(Counter)
    for event in (e for each in splits[split] for e in each.events if split_of[e.type] == split):
        used[event.type].update(span.label for span in event.arguments)

    def text(described: str) -> str:
        return described.partition(": ")[2] or described

    described = {
        name: {
            "description": text(types[name]),
            "roles": {r: text(roles.get(r, r)) for r, _ in used[name].most_common(MOST_ROLES)},
        }
        for name in sorted(used)
    }
    ordered = _by_hash(splits[split])
    without = _by_hash(splits["dev" if split == "test" else "train"])[: len(ordered) // 2]
    return ordered[::2], [*ordered[1::2], *without], {"types": described}


def _by_hash(documents: Iterable[Document]) -> list[Document]:
    return sorted(documents, key=lambda each: sha256(each.id))


def _fewfc() -> Splits:
    def event(kind: str, mentions: Sequence[Mapping[str, Any]]) -> Event:
        spans = [Span(each["span"][0], each["span"][1], each["role"]) for each in mentions]
        [trigger, *_] = (replace(span, label=kind) for span in spans if span.label == "trigger")
        return Event(trigger, tuple(span for span in spans if span.label != "trigger"))

    def read(file: Path) -> list[Document]:
        rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
        return [
            Document(
                row["id"],
                row["content"],
                "zh",
                events=tuple(event(each["type"], each["mentions"]) for each in row["events"]),
            )
            for row in rows
        ]

    folder = downloaded("fewfc") / "rearranged"
    return split_corpus({split: read(folder / f"{split}_base.json") for split in ("train", "test")})


def _casie() -> Splits:
    splits = load_corpus(CorpusSettings(corpus="casie", path=""))
    return {split: [each for d in splits[split] for each in excerpts(d)] for split in splits}
