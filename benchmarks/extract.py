"""Extraction beside Transformers' token-classification pipeline, and what int8 costs in F1."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import transformers

from benchmarks.corpus import articles, labelled_news, spread
from benchmarks.measure import Options, Row, in_turns, timed
from crossevent.core.document import Document, raw
from crossevent.core.settings import read_yaml
from crossevent.corpora.formats import write_documents
from crossevent.extraction.extractor import Extractor, load
from crossevent.layers import hub
from crossevent.layers.pretrained import SharedSettings
from crossevent.scoring.tasks import score_extraction
from crossevent.text.sentences import sentences

SCORES = {
    "triggers_f1": "triggers",
    "found_arguments_f1": "arguments",
    "conll": "chains",
}


def run(options: Options) -> Iterator[Row]:
    texts = articles(16 if options.quick else 200)
    share = spread(texts, len(texts) // 4)
    extractor, pipeline = load(options.model, device="cpu"), _pipeline()
    extract(extractor, texts[:2])
    pipeline(texts[:1])

    size, whole = sum(map(len, texts)), timed(lambda: extract(extractor, texts))[0]
    yield Row(
        f"`extract`, {len(texts)} articles",
        f"{size / whole:,.0f} characters/s",
        "",
        {"articles": len(texts), "characters": size, "characters_per_second": size / whole},
    )
    times = in_turns(1, lambda: extract(extractor, share), lambda: pipeline(share))
    ours, peer = (sum(map(len, share)) / seconds for seconds in times)
    yield Row(
        f"`extract`, every fourth of them ({len(share)})",
        f"{ours:,.0f} characters/s",
        f"Transformers' pipeline: {peer:,.0f} characters/s",
        {"characters_per_second": ours, "peer_characters_per_second": peer},
        ours / peer,
    )
    dev = spread(labelled_news(), 6) if options.quick else labelled_news()
    yield _accuracy(dev, extractor, load(options.model, device="cpu", precision="float32"))


def extract(extractor: Extractor, texts: Sequence[str]) -> None:
    """From raw text of no stated language to JSON Lines on disk."""
    with TemporaryDirectory() as folder:
        write_documents(extractor(texts), str(Path(folder, "found.jsonl")))


def _pipeline() -> Callable[[Sequence[str]], object]:
    """Multilingual BERT under a classifier that says `O`, which leaves it least to do."""
    encoder = SharedSettings(**read_yaml(Path("params.yaml"))["heads"]["encoder"])
    auto_class = "AutoModelForTokenClassification"
    tokenizer, model = hub.load("encoder", auto_class, encoder.name, encoder.revision)
    model.config.id2label = {0: "O", 1: "B-PER"}
    model.classifier.weight.data.zero_()
    with hub.quiet():
        pipeline = transformers.pipeline(
            "token-classification",
            model=model,
            tokenizer=tokenizer,
            device="cpu",
            aggregation_strategy="simple",
            stride=64,  # so that even a sentence longer than the encoder's window is read whole
        )
    return lambda texts: pipeline(
        [text[start:end] for text in texts for start, end in sentences(Document("", text))]
    )


def _accuracy(gold: Sequence[Document], default: Extractor, floats: Extractor) -> Row:
    def scores(extractor: Extractor) -> dict[str, float]:
        found = list(extractor.annotate(map(raw, gold)))
        flat = score_extraction({"dev": gold}, {"dev": found})["dev"].flat()
        return {name: flat[name] for name in SCORES}

    def shown(figures: dict[str, float]) -> str:
        return ", ".join(f"{SCORES[name]} {value:.1f}" for name, value in figures.items())

    ours = scores(default)
    seconds, full = timed(lambda: scores(floats))
    rate = sum(len(document.text) for document in gold) / seconds
    return Row(
        f"Mean F1 lost to int8, {len(gold)} dev passages",
        shown(ours),
        f"float32, at {rate:,.0f} characters/s: {shown(full)}",
        ours | {f"float32_{n}": v for n, v in (full | {"characters_per_second": rate}).items()},
        fmean(full.values()) - fmean(ours.values()),
        unit="F1",
    )
