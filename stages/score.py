"""Score predictions: totals for Git, and counts by label and by document for studies."""

from bisect import bisect_right
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

from crossevent.core.document import layers_in
from crossevent.core.files import is_unused, read_json, write_json, write_text
from crossevent.core.pairs import read_links, read_pairs
from crossevent.core.parameters import parameter, read
from crossevent.core.schema import MODEL_LABELLED, AboutGold
from crossevent.core.splits import Splits, read_splits, write_splits
from crossevent.core.tables import read_route
from crossevent.scoring import tasks
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.spans import SpanScores
from stages import run

PAGE_CHARACTERS = 100_000  # a page of a whole large corpus would be too heavy for a browser


def arguments() -> None:
    gold, predicted = _read("arguments")
    scores = {split: tasks.score_events(gold[split], predicted[split]) for split in predicted}
    _write_spans("arguments", scores, ["triggers_f1", "arguments_f1"])


def chinese_ner() -> None:
    gold, predicted = _read("chinese_ner")
    scores = {s: tasks.score_chinese_entities(gold[s], predicted[s]) for s in predicted}
    _write_spans("chinese_ner", scores, ["precision", "recall", "f1"])


def vietnamese_ner() -> None:
    gold, predicted = _read("vietnamese_ner")
    earlier = {"dev": gold["train"], "test": gold["train"] + gold["dev"]}
    scores = {
        s: tasks.score_vietnamese_entities(gold[s], predicted[s], earlier[s]) for s in predicted
    }
    _write_spans("vietnamese_ner", scores, ["f1", "unseen_f1"])


def coreference() -> None:
    from crossevent.papers.coreference.mentions import SURVIVAL
    from crossevent.papers.coreference.settings import FALLBACK
    from crossevent.scoring.chains import labels_of, score_chains

    data, (gold, predicted) = Path("data/coreference"), _read("coreference")
    scores = {split: score_chains(gold[split], predicted[split]) for split in predicted}
    translator = read_route(data / "clauses")["translation"]["translator"]
    notes = {
        **labels_of(gold["test"]),
        "translator": translator if read_json(data / "needs/translation.json") else "none",
        "triggers": read_json(data / "clauses" / SURVIVAL),
        FALLBACK: {s: sum(FALLBACK in d.metadata for d in predicted[s]) for s in predicted},
    }
    write_json(data / "counts.json", {split: each.stored() for split, each in scores.items()})
    write_json(data / "notes.json", notes)
    _write(
        "coreference", {s: each.flat() for s, each in scores.items()}, ["average", "conll"], notes
    )


def translation() -> None:
    from crossevent.papers.translation.exchange import in_one_round
    from crossevent.papers.translation.interface import Direction
    from crossevent.papers.translation.metrics import alignment_errors, quality, survival
    from crossevent.papers.translation.service import TranslationService
    from crossevent.papers.translation.settings import ServiceSettings

    data, settings = Path("data/translation"), read(ServiceSettings, "translation")
    report: dict[str, dict[str, float]] = {}

    def score(direction: Direction) -> None:
        service = TranslationService(settings, direction, data / direction / "model")
        pairs = {split: read_pairs(data / "corpus", split) for split in ("dev", "test")}
        jobs = {
            (split, measure): partial(
                measure, partial(service.translate, realign=measure is survival), own, direction
            )
            for split, own in pairs.items()
            for measure in (quality, survival)
        }
        done = in_one_round(jobs)
        scores = {split: done[split, quality] | done[split, survival] for split in pairs}
        if service.aligner and not is_unused(data / "alignments"):
            gold = read_links(data / "alignments/zhen.src-tgt", data / "alignments/zhen.gold")
            scores["alignment"] = alignment_errors(service.aligner, gold, direction)
        for part, named in scores.items():
            rounded = {f"{direction}_{name}": round(value, 2) for name, value in named.items()}
            report[part] = report.get(part, {}) | rounded

    in_one_round({direction: partial(score, direction) for direction in Direction})
    _write("translation", report, ["zh_en_bleu", "en_zh_bleu"])


def extraction() -> None:
    """The model's predictions or a baseline's, and a page of the first test documents."""
    from crossevent.extraction.baselines import Baseline, with_baseline
    from crossevent.scoring.events import MAPPED, as_marked, is_in_schema
    from crossevent.viewing.page import render_page

    data, (gold, predicted) = Path("data/extraction"), _read("extraction")
    baseline = parameter("extraction.baseline", Baseline | None)
    about = AboutGold(**read_json(data / "gold.json"))
    if about.types and is_in_schema(predicted["test"]):
        gold = read_splits(data / "mapped")
        predicted = {split: [as_marked(d, about) for d in own] for split, own in predicted.items()}
        about = about.model_copy(update={"note": f"{MAPPED} {about.note}".strip()})
    note = {"gold": about.note} if about.note else {}
    predicted, choices = with_baseline(baseline, predicted, gold)
    scores = tasks.score_extraction(gold, predicted, are_translations=about.is_parallel)
    write_splits(data / "scored", predicted)
    write_json(data / "counts.json", {split: each.stored() for split, each in scores.items()})
    write_json(data / "notes.json", note | choices)
    headline = ["names_f1", "triggers_f1", "arguments_f1"]
    _write("extraction", {s: each.flat() for s, each in scores.items()}, headline, note | choices)
    test = gold["test"]
    shown = max(1, bisect_right(list(accumulate(len(d.text) for d in test)), PAGE_CHARACTERS))
    title = " ".join([f"{shown} of {len(test)} test documents.", *note.values()])
    judged = test[:shown] if layers_in(test[:shown]) else None  # parallel text has no labels
    write_text(data / "page.html", render_page(predicted["test"][:shown], judged, title=title))


def own_types() -> None:
    gold, predicted = _read("own_types")
    scores = {split: tasks.score_own_types(gold[split], predicted[split]) for split in predicted}
    _write_spans("own_types", scores, ["triggers_f1", "arguments_f1"])


def merging() -> None:
    from crossevent.scoring.clusters import RAW, score_merging

    data, name = Path("data/merging"), parameter("merging.scored", str)
    gold, predicted = (
        read_splits(data / "corpus" / name.removesuffix(RAW)),
        read_splits(data / "predictions"),
    )
    scores = {split: score_merging(name, gold[split], predicted[split]) for split in predicted}
    note = (
        {"gold": f"The gold is {MODEL_LABELLED}."}
        if name in ("happenings", "times_zh", "times_vi")
        else {}
    )
    write_json(data / "counts.json", {split: each.stored() for split, each in scores.items()})
    write_json(data / "notes.json", note)
    _write("merging", {s: each.flat() for s, each in scores.items()}, ["conll", "pairs_f1"], note)


def _read(section: str) -> tuple[Splits, Splits]:
    data = Path("data", section)
    return read_splits(data / "corpus"), read_splits(data / "predictions")


def _write_spans(
    section: str, scores: dict[str, dict[str, SpanScores]], headline: list[str]
) -> None:
    counts, totals = {}, {}
    for split, named in scores.items():
        counts[split] = {name: tasks.stored_counts(each) for name, each in named.items()}
        totals[split] = flat_scores({name: each.documents for name, each in named.items()})
    write_json(Path("data", section, "counts.json"), counts)
    _write(section, totals, headline)


def _write(
    section: str,
    totals: dict[str, dict[str, float]],
    headline: list[str],
    notes: dict[str, Any] | None = None,
) -> None:
    """A project of chosen systems shows DVC only the `headline` scores, which fit a screen."""
    write_json(Path("metrics", f"{section}.json"), totals | (notes or {}))
    chosen = {s: {name: totals[s][name] for name in headline if name in totals[s]} for s in totals}
    write_json(Path("metrics/headline", f"{section}.json"), {s: v for s, v in chosen.items() if v})


if __name__ == "__main__":
    run(
        arguments,
        chinese_ner,
        vietnamese_ner,
        coreference,
        translation,
        extraction,
        own_types,
        merging,
    )
