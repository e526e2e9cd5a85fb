"""The heads that `params.yaml` describes, and what each is trained and scored on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from crossevent.components.bundle import MODELS as MODELS
from crossevent.components.chains import ChainSettings
from crossevent.components.component import Head
from crossevent.components.encoder import Article, SharedSettings
from crossevent.components.events import LINKS_ONLY
from crossevent.components.fitting import PartSettings, Source, as_found, score_head, train_head
from crossevent.components.kinds import load_head
from crossevent.components.stored import ENCODER, read_articles
from crossevent.core.document import Document, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings, suggestion
from crossevent.training.checkpoints import checkpoint_path

BORROWED = {"bkee-links": "bkee", "cec-links": "cec"}
# BKEE's roles, as near as CEC's come. Its crimes, sentences and posts are all things.
_CEC_ROLES = {
    **{role: role for role in ("Time", "Location", "Object")},
    **dict.fromkeys(("Place", "Origin", "Destination"), "Location"),
    **dict.fromkeys(
        ("Artifact", "Crime", "Instrument", "Money", "Position", "Price", "Sentence", "Vehicle"),
        "Object",
    ),
}


def links_only(document: Document) -> Document:
    """A document for a head with CEC's roles to learn its links from."""

    def as_cec(spans: Sequence[Span]) -> tuple[Span, ...]:
        return tuple(replace(s, label=_CEC_ROLES.get(s.label, "Participant")) for s in spans)

    events = tuple(replace(event, arguments=as_cec(event.arguments)) for event in document.events)
    return replace(document, events=events, metadata={LINKS_ONLY: True})


RAW = "raw-zh"


class _Run(Settings):
    part: PartSettings
    held_out: str | None


def train_part(
    name: str, settings: PartSettings, data: Path, held_out: str | None, device: str
) -> tuple[Head[Any], dict[str, Any]]:
    """The head, and its scores on each source's dev and held-out articles."""
    corpus, features = data / "corpus", data / "features"
    known = [*(folder.name for folder in corpus.iterdir()), *BORROWED]
    for source in settings.sources.keys() - known:
        raise CrosseventError(
            f"heads.parts.{name}: no source is {source}{suggestion(source, known)}"
        )
    gold = {n: read_source(data, n, held_out) for n, share in settings.sources.items() if share}
    if not any("dev" in splits for splits in gold.values()):
        raise CrosseventError(
            f"heads.parts.{name}: no source in use has dev articles to stop on; "
            "give a labelled corpus a share above 0"
        )
    raw = gold.pop(RAW, None)
    inputs = [corpus, features / ENCODER]
    finders = []
    if isinstance(settings.model, ChainSettings):
        heads = next(own for own in MODELS.models.values() if name in own)
        inputs += (folders := [data / "parts" / each for each in heads if each.endswith("events")])
        finders = [load_head(folder, device) for folder in folders]
    sources = {source: _source(splits, finders) for source, splits in gold.items()}
    encoder = SharedSettings.model_validate_json((features / ENCODER).read_bytes())
    checkpoint = checkpoint_path(_Run(part=settings, held_out=held_out), *inputs)
    head, curves = train_head(settings, sources, encoder, device, checkpoint)
    if raw:  # self-training: once more, with the first head's labels on raw text
        sources[RAW] = Source(as_found(raw["train"], head), {})
        head, curves = train_head(settings, sources, encoder, device, checkpoint.with_suffix(".2"))
    scores = {
        source: {split: score_head(head, *pair) for split, pair in own.scored.items()}
        for source, own in sources.items()
        if own.scored
    }
    for finished in checkpoint.parent.glob(f"{checkpoint.stem}.*"):
        finished.unlink()
    return head, {"epochs": len(curves), "sources": scores}


def read_source(data: Path, name: str, held_out: str | None) -> dict[str, list[Article]]:
    """Its splits. A source of borrowed links is only learnt from, and never scored."""
    if name in BORROWED:
        articles = read_source(data, BORROWED[name], held_out)["train"]
        return {"train": [replace(each, document=links_only(each.document)) for each in articles]}
    splits = read_articles(data / "corpus", data / "features", name)
    return _holding_out(splits, held_out) if held_out and name == "cec" else splits


def _holding_out(splits: dict[str, list[Article]], category: str) -> dict[str, list[Article]]:
    """CEC with one category's training and dev articles as a split of their own."""
    parts: dict[str, list[Article]] = {}
    for split, articles in splits.items():
        for article in articles:
            is_held_out = article.document.id.startswith(f"{category}/")
            parts.setdefault("held_out" if is_held_out else split, []).append(article)
    if "held_out" not in parts:
        raise CrosseventError(f'heads.held_out is "{category}", which is no category of CEC')
    return parts


def _source(splits: Mapping[str, Sequence[Article]], finders: Sequence[Head[Any]]) -> Source:
    """Chains are learnt and scored on the events that the model itself finds."""

    def given(articles: Sequence[Article]) -> Sequence[Article]:
        for finder in finders:
            if articles[0].document.language in finder.description.languages:
                return as_found(articles, finder)
        return articles

    scored = {split: (given(own), own) for split, own in splits.items() if split != "train"}
    return Source(given(splits["train"]), scored)
