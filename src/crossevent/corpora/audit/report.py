"""Auditing a corpus's splits. `dataclasses.asdict` of the report is what `--json` prints."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from crossevent.core.document import LAYERS, Document, Layer, Span
from crossevent.corpora.audit import findings
from crossevent.corpora.audit.findings import KINDS, Case
from crossevent.text.sentences import sentences

_PERCENTILES = {"shortest": 0, "median": 50, "p95": 95, "longest": 100}
_ONLY_COUNTED = (
    "stored documents only count their moved and joined spans; "
    "to see each, audit the corpus by its name or its own files"
)
_NOT_COUNTED = (
    "moved_spans and joined_spans in metadata are not counted; "
    "if convert wrote them, audit the original files to see those spans"
)
# What a metrics file adds up. Every metric is a column of `dvc exp show`, so they are few.
_METRICS = {
    "repaired_spans": ("moved", "joined"),
    "misaligned_spans": ("empty", "outer_spaces", "cuts_word", "crosses_sentence"),
    "overlapping_spans": ("nested", "overlapping", "two_labels", "on_trigger"),
}
_LEAKS = ("label_not_in_train", "sentence_in_train", "document_in_train")
_LEAK_METRICS = {"dev": _LEAKS, "test": (*_LEAKS, "sentence_in_train_or_dev")}


@dataclass(frozen=True)
class Corpus:
    name: str
    splits: Mapping[str, Sequence[Document]]
    notes: Sequence[str] = ()  # on how it was read and split
    skipped: Sequence[str] = ()  # the fault of each file or document left out, then their count
    copies: Mapping[str, Sequence[Document]] = field(default_factory=dict)  # left out of each
    # Whether counts of repairs in metadata are findings. In a user's files they may be anyone's.
    is_prepared: bool = True


@dataclass
class Finding:
    count: int = 0
    layers: dict[Layer, int] = field(default_factory=lambda: dict.fromkeys(LAYERS, 0))
    cases: list[Case] = field(default_factory=list)

    def add(self, case: Case) -> None:
        self.count += 1
        self.cases.append(case)
        if case.layer:
            self.layers[case.layer] += 1


@dataclass(frozen=True)
class SplitReport:
    sizes: dict[str, int]
    labels: dict[Layer, dict[str, int]]
    lengths: dict[Layer, dict[str, int] | None]
    findings: dict[str, Finding]


@dataclass(frozen=True)
class Report:
    corpus: str
    notes: list[str]
    skipped: list[str]
    splits: dict[str, SplitReport]

    def metrics(self) -> dict[str, dict[str, int]]:
        return {
            split: {
                **{size: part.sizes[size] for size in ("documents", "sentences")},
                "spans": sum(part.sizes[layer] for layer in LAYERS),
                **{n: sum(part.findings[k].count for k in kinds) for n, kinds in _METRICS.items()},
                **{kind: part.findings[kind].count for kind in _LEAK_METRICS.get(split, ())},
            }
            for split, part in self.splits.items()
        }


def audit(corpus: Corpus) -> Report:
    order = {"train": 0, "dev": 1, "test": 2}
    splits = dict(sorted(corpus.splits.items(), key=lambda each: order.get(each[0], len(order))))
    report = Report(corpus.name, list(corpus.notes), list(corpus.skipped), {})
    sentences_in: dict[str, list[Case]] = {split: [] for split in splits}
    found, unlisted = list[tuple[str, findings.Found]](), Counter[str]()
    for split, documents in splits.items():
        cases = [("copy_left_out", Case.whole(each)) for each in corpus.copies.get(split, ())]
        for document in documents:
            extents = sentences(document)
            sentences_in[split] += [Case(document.id, a, b, document.text[a:b]) for a, b in extents]
            cases += [*findings.repairs(document), *findings.bad_edges(document, extents)]
            cases += [*findings.overlaps(document), *findings.unread(document)]
        if split in ("dev", "test") and "train" in splits:
            cases += findings.labels_not_in(splits["train"], documents)
        found += ((split, each) for each in cases)
        unlisted += (counted := findings.only_counted(documents))
        spans = {layer: [s for d in documents for s in d.spans(layer)] for layer in LAYERS}
        report.splits[split] = SplitReport(
            _sizes(documents, sentences_in[split]),
            {layer: dict(Counter(s.label for s in spans[layer]).most_common()) for layer in LAYERS},
            {layer: _lengths(spans[layer]) for layer in LAYERS},
            {kind: Finding(counted[kind] if corpus.is_prepared else 0) for kind in KINDS},
        )
    found += [*findings.shared_sentences(sentences_in), *findings.shared_documents(splits)]
    for split, (kind, case) in found:
        report.splits[split].findings[kind].add(case)
    if unlisted:
        report.notes.append(_ONLY_COUNTED if corpus.is_prepared else _NOT_COUNTED)
    return report


def _sizes(documents: Sequence[Document], sentences: Sequence[Case]) -> dict[str, int]:
    chains = [c for document in documents for c in document.chains() if c[0].chain is not None]
    return {
        "documents": len(documents),
        "unlabelled_documents": sum(not any(map(d.spans, LAYERS)) for d in documents),
        "sentences": len(sentences),
        "characters": sum(len(document.text) for document in documents),
        "longest_sentence": max((len(sentence.text) for sentence in sentences), default=0),
        **{layer: sum(len(d.spans(layer)) for d in documents) for layer in LAYERS},
        "events": sum(len(document.events) for document in documents),
        "chains": len(chains),
        "singleton_chains": sum(len(chain) == 1 for chain in chains),
    }


def _lengths(spans: Sequence[Span]) -> dict[str, int] | None:
    """Percentiles of the spans' lengths in characters, by nearest rank."""
    ranked = sorted(span.end - span.start for span in spans)
    ranks = {name: max(1, ceil(len(ranked) * share / 100)) for name, share in _PERCENTILES.items()}
    return {name: ranked[rank - 1] for name, rank in ranks.items()} if ranked else None
