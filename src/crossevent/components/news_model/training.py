"""The news model's two trainings: the joint one, then its thresholds, calibration and chains."""

import hashlib
import random
import shutil
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from pydantic import NonNegativeFloat
from scipy.optimize import minimize

from crossevent.components import parts, sources
from crossevent.components.bundle import DEFAULT, Bundle, write_bundle
from crossevent.components.chains import ChainSettings
from crossevent.components.encoders import load_encoder, write_tuned
from crossevent.components.model import TUNED, Article, Head, encode_articles
from crossevent.components.names import NameHead, NameSettings
from crossevent.components.news_model.joint import (
    Epoch,
    JointModel,
    Sampling,
    embed_descriptions,
    gold_sentences,
    joint_model,
)
from crossevent.components.news_model.objective import Weights, described
from crossevent.components.news_model.sources import WRITTEN, Source, SourceChoice, read_corpus
from crossevent.components.schema_events import (
    Calibration,
    SchemaEventHead,
    SchemaEventSettings,
    log_odds,
)
from crossevent.core.document import STATUSES, Document
from crossevent.core.files import replacing
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.layers.pretrained import Precision, TuningSettings
from crossevent.layers.tuned import TunedEncoder
from crossevent.scoring.events import found_events, overlapping, score_found_arguments, score_status
from crossevent.scoring.spans import score_spans
from crossevent.text.languages import LANGUAGES
from crossevent.training.checkpoints import checkpoint_path, write_run
from crossevent.training.loop import Task, TrainingSettings, train

DEV_NAMES = 40_000  # characters of each corpus of names, which are scored after every epoch
SAMPLE_EPOCHS = 2
Scored = Mapping[str, Sequence[Article]]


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
    gold = {
        name: [
            each
            for document in corpus[name].splits["train"]
            if name == WRITTEN or not corpus[name].marks.is_ours or _is_kept(document, settings)
            for each in gold_sentences(name, document, frozen)
        ]
        for name in passes
    }
    marks, dev = {name: corpus[name].marks for name in passes}, _dev(corpus)
    types, roles = (
        dict(zip(own, embed_descriptions(pinned, list(own.values())), strict=True))
        for own in described(marks)
    )

    heads = settings.names, settings.events, settings.weights
    build = partial(joint_model, pinned, frozen, *heads, marks, types, roles)

    def batches(generator: random.Random) -> Epoch:
        return Epoch(
            gold, passes, settings.sampling, settings.training.batch_size, frozen, generator
        )

    def evaluate(model: JointModel) -> dict[str, float]:
        model.events.store_labels()
        read = {name: model.articles(frozen, own) for name, own in dev.items()}
        return _with_mean(_name_scores(model.names, read) | _event_scores(model.events.head, read))

    training = settings.training
    if is_sample:
        training = training.model_copy(update={"max_epochs": SAMPLE_EPOCHS, "warmup_steps": 0})
    model, curves = train(
        Task(build, batches, evaluate, "mean", not is_sample), training, device, checkpoint
    )
    with replacing(data / "tuned") as draft:
        write_tuned(draft / TUNED, pinned, model.top, data / "corpus/spellings")
        model.names.save(draft / "names")
        model.events.head.save(draft / "events")
    write_run(data, curves, settings.device)
    checkpoint.unlink()


def _is_kept(document: Document, settings: Tuning) -> bool:
    """By hash, so that a smaller share lies within a larger one."""
    digest = hashlib.sha256(document.id.encode()).digest()
    return int.from_bytes(digest[:4]) < settings.sampling.labelled * 2**32


def finish(settings: Finishing, data: Path) -> dict[str, Any]:
    """Write `model` under `data`, from its `tuned` and `corpus`. Return the scores on dev."""
    tuned, corpus = data / "tuned", read_corpus(data / "corpus")
    encoder = load_encoder(tuned / TUNED, choose_device(settings.device), settings.precision)
    names = NameHead.load(tuned / "names", settings.device)
    events = SchemaEventHead.load(tuned / "events", settings.device)
    dev = {name: encode_articles(encoder, own) for name, own in _dev(corpus).items()}
    parts.tune_thresholds(names, ["threshold"], lambda: fmean(_name_scores(names, dev).values()))
    for layer in ("trigger", "argument"):
        score = partial(_mean_event_score, events, dev, layer)
        parts.tune_thresholds(events, [f"{layer}_threshold"], score)
    ours = [article for language in LANGUAGES for article in dev.get(language, ())]
    _calibrate(events, ours)

    def chained(wanted: Sequence[str]) -> list[Article]:
        documents = (each for name in wanted for each in corpus[name].splits["train"])
        return encode_articles(encoder, [each for each in documents if _has_chains(each)])

    real = [n for n in settings.passes(corpus) if corpus[n].marks.is_ours and n != WRITTEN]
    chosen = {
        "real": sources.Source(chained(real), {"dev": ours}),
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
    scores = _name_scores(names, dev) | _event_scores(events, dev)
    return scores | {"conll": report["sources"]["real"]["dev"]["conll"]}


def _has_chains(document: Document) -> bool:
    """Whether it has two events of one type, which alone could corefer."""
    return len({event.type for event in document.events}) < len(document.events)


def _dev(corpus: Mapping[str, Source]) -> dict[str, list[Document]]:
    """Our own passages by language, and the start of each corpus of names."""
    dev = defaultdict(list)
    for name, source in corpus.items():
        room = DEV_NAMES
        for document in source.splits.get("dev", ()):
            if source.marks.is_ours:
                dev[str(document.language)].append(document)
            elif (room := room - len(document.text)) > 0:
                dev[name].append(document)
    return dict(dev)


def _name_scores(head: Head[Any], dev: Scored) -> dict[str, float]:
    scores = {}
    for name, articles in dev.items():
        # One corpus of our passages has its names elsewhere.
        named = [each for each in articles if name not in LANGUAGES or each.document.entities]
        counts = score_spans([each.document for each in named], head.annotate(named), ["entities"])
        scores[f"{name}_names_f1"] = round(counts.total.f1, 2)
    return scores


def _event_scores(head: Head[Any], dev: Scored) -> dict[str, float]:
    scores, all_gold, all_found = {}, list[Document](), list[Document]()
    for language in (each for each in LANGUAGES if each in dev):
        gold, found = [each.document for each in dev[language]], head.annotate(dev[language])
        scores[f"{language}_triggers_f1"] = score_spans(gold, found, ["triggers"]).total.f1
        scores[f"{language}_found_arguments_f1"] = score_found_arguments(gold, found).total.f1
        all_gold, all_found = all_gold + gold, all_found + found
    for status in STATUSES[1:]:
        scores[f"{status}_f1"] = score_status(all_gold, all_found, status).total.f1
    return {name: round(score, 2) for name, score in scores.items()}


def _mean_event_score(head: Head[Any], dev: Scored, layer: str) -> float:
    return fmean(score for name, score in _event_scores(head, dev).items() if layer in name)


def _with_mean(scores: dict[str, float]) -> dict[str, float]:
    """Each layer counts alike, however many scores it has."""
    means = {
        f"{layer}_f1": round(
            fmean(s for name, s in scores.items() if name.endswith(f"{layer}_f1")), 2
        )
        for layer in ("names", "triggers", "found_arguments")
    }
    return scores | means | {"mean": round(fmean(means.values()), 2)}


def _calibrate(head: SchemaEventHead, dev: Sequence[Article]) -> None:
    """An argument's confidence is that of being right, by overlap, if its trigger is."""
    triggers, arguments = [], []
    for article, found in zip(dev, head.annotate(dev), strict=True):
        gold = set(article.document.spans("triggers"))
        triggers += [(span.confidence, span in gold) for span in found.spans("triggers")]
        for expected, event in found_events(article.document, found):
            right = overlapping(expected.arguments, event.arguments)
            arguments += [(span.confidence, span in right) for span in event.arguments]
    fitted = {"trigger_calibration": platt(triggers), "argument_calibration": platt(arguments)}
    head.config = head.config.model_copy(update=fitted)


def platt(outcomes: Sequence[tuple[float | None, bool]]) -> Calibration:
    """Logistic regression on the log odds. A weak prior leaves a few outcomes as they are."""
    odds = np.array([log_odds(probability) for probability, _ in outcomes])
    signs = np.array([1 if is_right else -1 for _, is_right in outcomes])

    def loss(line: Sequence[float]) -> float:
        prior = (line[0] - 1) ** 2 + line[1] ** 2
        return float(np.logaddexp(0, -signs * (line[0] * odds + line[1])).sum() + prior)

    slope, intercept = minimize(loss, [1.0, 0.0], bounds=[(0.05, None), (None, None)]).x.round(3)
    return Calibration(slope=float(slope), intercept=float(intercept))
