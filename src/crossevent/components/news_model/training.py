"""The news model's two trainings: the joint one, then its thresholds, calibration and chains."""

import hashlib
import random
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import NonNegativeFloat
from scipy.optimize import minimize

from crossevent.components import parts, sources
from crossevent.components.bundle import DEFAULT, Bundle, write_bundle
from crossevent.components.chains import ChainSettings
from crossevent.components.encoders import embed_descriptions, load_encoder, write_tuned
from crossevent.components.model import TUNED, Article, encode_articles
from crossevent.components.names import NameHead, NameSettings
from crossevent.components.news_model.joint import (
    Epoch,
    JointModel,
    Sampling,
    gold_pairs,
    gold_sentences,
    joint_model,
)
from crossevent.components.news_model.objective import Gold, Weights, described
from crossevent.components.news_model.scores import (
    Dev,
    Scores,
    f1s,
    mean_f1,
    with_means,
    with_totals,
)
from crossevent.components.news_model.sources import WRITTEN, Source, SourceChoice, read_corpus
from crossevent.components.schema_events import (
    Calibration,
    SchemaEventHead,
    SchemaEventSettings,
    log_odds,
)
from crossevent.core.document import Document
from crossevent.core.files import replacing, write_json
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.layers.pretrained import Precision, TuningSettings
from crossevent.layers.tuned import TunedEncoder
from crossevent.scoring.counts import Counts
from crossevent.scoring.events import found_events
from crossevent.scoring.spans import overlapping
from crossevent.scoring.tasks import JointScores
from crossevent.training.checkpoints import checkpoint_path, write_run
from crossevent.training.loop import Task, TrainingSettings, train

SAMPLE_EPOCHS = 2


class Tuning(SourceChoice):
    encoder: TuningSettings
    names: NameSettings
    events: SchemaEventSettings
    sampling: Sampling
    weights: Weights
    training: TrainingSettings
    device: str
    precision: Precision


class Chains(Settings):
    written: NonNegativeFloat
    model: ChainSettings
    training: TrainingSettings


class Finishing(SourceChoice):
    chains: Chains
    device: str
    precision: Precision


def tune(settings: Tuning, data: Path) -> None:
    """Write the encoder, `names` and `events` to `tuned` under `data`, from its `corpus`."""
    device, is_sample = choose_device(settings.device), settings.corpora == "sample"
    checkpoint, pinned = checkpoint_path(settings, data / "corpus"), settings.encoder.pinned()
    frozen = TunedEncoder(pinned, data / "corpus/spellings", device, settings.precision)
    corpus = read_corpus(data / "corpus")
    passes = settings.passes(corpus)
    gold = {name: _gold(name, corpus[name], frozen, settings.sampling.labelled) for name in passes}
    marks = {name: corpus[name].marks for name in passes}
    labels = described(marks)
    embedded = iter(embed_descriptions(pinned, [text for own in labels for text in own.values()]))
    types, roles = ({label: next(embedded) for label in own} for own in labels)

    heads = settings.names, settings.events, settings.weights
    build = partial(joint_model, pinned, frozen, *heads, marks, types, roles)

    def batches(generator: random.Random) -> Epoch:
        return Epoch(
            gold, passes, settings.sampling, settings.training.batch_size, frozen, generator
        )

    def scores(model: JointModel) -> Scores:
        model.events.store_labels()
        dev, head = Dev(corpus, partial(model.articles, frozen)), model.events.head
        return dev.names(model.names) | dev.events(head) | dev.agreement(head)

    training = settings.training
    if is_sample:
        training = training.model_copy(update={"max_epochs": SAMPLE_EPOCHS, "warmup_steps": 0})
    model, curves = train(
        Task(build, batches, lambda model: with_means(scores(model)), "mean", not is_sample),
        training,
        device,
        checkpoint,
    )
    with replacing(data / "tuned") as draft:
        write_tuned(draft / TUNED, pinned, model.top, data / "corpus/spellings")
        model.names.save(draft / "names")
        model.events.head.save(draft / "events")
    write_json(
        data / "counts.json", {"dev": JointScores(with_totals(scores(model)), None).stored()}
    )
    write_run(data, curves, settings.device)
    checkpoint.unlink()


def _gold(name: str, source: Source, encoder: TunedEncoder, labelled: float) -> list[Gold]:
    documents = source.splits["train"]
    if source.marks.is_parallel:
        return list(gold_pairs(name, documents, encoder))
    if source.marks.is_ours and name != WRITTEN:
        documents = [each for each in documents if _is_kept(each, labelled)]
    return [gold for each in documents for gold in gold_sentences(name, each, encoder)]


def _is_kept(document: Document, share: float) -> bool:
    """By hash, so that a smaller share lies within a larger one."""
    digest = hashlib.sha256(document.id.encode()).digest()
    return int.from_bytes(digest[:4]) < share * 2**32


def finish(settings: Finishing, data: Path) -> dict[str, Any]:
    """Write `model` under `data`, from its `tuned` and `corpus`. Return the scores on dev."""
    tuned, corpus = data / "tuned", read_corpus(data / "corpus")
    encoder = load_encoder(tuned / TUNED, choose_device(settings.device), settings.precision)
    names = NameHead.load(tuned / "names", settings.device)
    events = SchemaEventHead.load(tuned / "events", settings.device)
    dev = Dev(corpus, partial(encode_articles, encoder))
    parts.tune_thresholds(names, ["threshold"], lambda: mean_f1(dev.names(names), "names"))
    parts.tune_thresholds(
        events, ["trigger_threshold"], lambda: mean_f1(dev.events(events), "triggers")
    )
    parts.tune_thresholds(
        events, ["argument_threshold"], lambda: mean_f1(dev.events(events), "found_arguments")
    )
    _calibrate(events, dev.ours)

    def chained(wanted: Sequence[str]) -> list[Article]:
        documents = (each for name in wanted for each in corpus[name].splits["train"])
        return encode_articles(encoder, [each for each in documents if _has_chains(each)])

    real = [n for n in settings.passes(corpus) if corpus[n].marks.is_ours and n != WRITTEN]
    chosen = {
        "real": sources.Source(chained(real), {"dev": dev.ours}),
        WRITTEN: sources.Source(chained([WRITTEN])),
    }
    passes, own = {"real": 1.0, WRITTEN: settings.chains.written}, settings.chains
    part = parts.ChainsPart(
        kind="chains", sources=passes, model=own.model, training=own.training, events_from=[]
    )
    is_sample = settings.corpora == "sample"  # whose events are too poorly found to learn on
    chains, report = parts.train_head(
        part, chosen, TUNED, settings.device, None, () if is_sample else [events], is_sample
    )
    with replacing(data / "model") as draft:
        shutil.copytree(tuned / TUNED, draft / TUNED, copy_function=shutil.copyfile)
        for head in (heads := (names, events, chains)):
            head.save(draft / head.part)
        write_bundle(draft, Bundle(models={DEFAULT: [head.part for head in heads]}))
    scores = f1s(dev.names(names) | dev.events(events) | dev.agreement(events))
    return scores | {"conll": report["sources"]["real"]["dev"]["conll"]}


def _has_chains(document: Document) -> bool:
    """Whether it has two events of one type, which alone could corefer."""
    return len({event.type for event in document.events}) < len(document.events)


def _calibrate(head: SchemaEventHead, dev: Sequence[Article]) -> None:
    """An argument's confidence is that of being right, by overlap, if its trigger is.

    A trigger raises the expected F1 only if its confidence is above half of that F1 (Lipton et al.
    2014), so the head drops the others.
    """
    triggers, arguments, counts = [], [], Counts()
    for article, found in zip(dev, head.annotate(dev), strict=True):
        gold = set(article.document.spans("triggers"))
        counts += Counts.of(gold, set(found.spans("triggers")))
        triggers += [(span.confidence, span in gold) for span in found.spans("triggers")]
        for expected, event in found_events(article.document, found):
            right = overlapping(expected.arguments, event.arguments)
            arguments += [(span.confidence, span in right) for span in event.arguments]
    fitted = {"trigger_calibration": platt(triggers), "argument_calibration": platt(arguments)}
    half_f1 = round(counts.f1 / 200, 2)  # from a percentage
    head.config = head.config.model_copy(update={**fitted, "least_confidence": half_f1})


def platt(outcomes: Sequence[tuple[float | None, bool]]) -> Calibration:
    """Logistic regression on the log odds. A weak prior leaves a few outcomes as they are."""
    odds = np.array([log_odds(probability) for probability, _ in outcomes])
    signs = np.array([1 if is_right else -1 for _, is_right in outcomes])

    def loss(line: Sequence[float]) -> float:
        prior = (line[0] - 1) ** 2 + line[1] ** 2
        return float(np.logaddexp(0, -signs * (line[0] * odds + line[1])).sum() + prior)

    slope, intercept = minimize(loss, [1.0, 0.0], bounds=[(0.05, None), (None, None)]).x.round(3)
    return Calibration(slope=float(slope), intercept=float(intercept))
