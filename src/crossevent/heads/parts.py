"""The heads that `params.yaml` describes, and what each is trained and scored on."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from crossevent.errors import CrosseventError
from crossevent.heads.borrowing import BORROWED
from crossevent.heads.bundle import Bundle, load_head
from crossevent.heads.chains import ChainSettings
from crossevent.heads.encoder import Article, SharedSettings
from crossevent.heads.head import Head
from crossevent.heads.metrics import score_head
from crossevent.heads.stored import ENCODER, read_articles
from crossevent.heads.training import PartSettings, Source, as_found, train_head
from crossevent.settings import Settings, suggestion
from crossevent.training.checkpoints import checkpoint_path

MODELS = Bundle(
    models={
        "news": [
            "names",
            *("chinese_events", "english_events", "vietnamese_events"),
            *("english_chains", "chains"),  # the first that knows a language serves it
        ],
        "casie": ["names", "casie_events", "casie_chains"],
    }
)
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
    gold = {n: read_articles(corpus, features, n) for n, share in settings.sources.items() if share}
    raw = gold.pop(RAW, None)
    if held_out and "cec" in gold:
        gold["cec"] = _holding_out(gold["cec"], held_out)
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
