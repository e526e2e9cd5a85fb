"""The news model's scores on dev, by language and by corpus of names."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Any

from crossevent.components.model import Article, Head
from crossevent.components.news_model.sources import Source
from crossevent.core.document import STATUSES, Document
from crossevent.scoring.events import score_agreement, score_found_arguments, score_status
from crossevent.scoring.spans import SpanScores, score_spans

DEV_NAMES = 40_000  # characters of each corpus of names, which are scored after every epoch
Scores = dict[str, SpanScores]


class Dev:
    """The sources' dev documents, encoded."""

    def __init__(
        self, corpus: Mapping[str, Source], encode: Callable[[Sequence[Document]], list[Article]]
    ) -> None:
        self.ours: list[Article] = []
        self._named: dict[str, list[Article]] = defaultdict(list)
        self._parallel: list[Article] = []
        for name, source in corpus.items():
            marks, documents = source.marks, source.splits.get("dev", [])
            if marks.is_parallel:
                self._parallel += encode(documents)
            elif marks.is_ours:
                self.ours += (articles := encode(documents))
                for article in articles if marks.names else ():
                    self._named[str(article.document.language)].append(article)
            elif documents:
                self._named[name] = encode(_first(documents, DEV_NAMES))

    def names(self, head: Head[Any]) -> Scores:
        return {
            f"{name}_names": score_spans(
                [a.document for a in own], head.annotate(own), ["entities"]
            )
            for name, own in self._named.items()
        }

    def events(self, head: Head[Any]) -> Scores:
        gold, found = [each.document for each in self.ours], head.annotate(self.ours)
        scores: Scores = {status: score_status(gold, found, status) for status in STATUSES[1:]}
        for language in sorted({str(each.language) for each in gold}):
            right, own = ([d for d in side if d.language == language] for side in (gold, found))
            scores[f"{language}_triggers"] = score_spans(right, own, ["triggers"])
            scores[f"{language}_found_arguments"] = score_found_arguments(right, own)
        return scores

    def agreement(self, head: Head[Any]) -> Scores:
        return (
            {"agreement": score_agreement(head.annotate(self._parallel))} if self._parallel else {}
        )


def _first(documents: Sequence[Document], characters: int) -> list[Document]:
    return [each for each in documents if (characters := characters - len(each.text)) > 0]


def f1s(scores: Scores) -> dict[str, float]:
    return {f"{name}_f1": round(each.total.f1, 2) for name, each in scores.items()}


def mean_f1(scores: Scores, layer: str) -> float:
    return fmean(each.total.f1 for name, each in scores.items() if name.endswith(f"_{layer}"))


def with_means(scores: Scores) -> dict[str, float]:
    """Each layer counts alike, however many scores it has."""
    layers = ("names", "triggers", "found_arguments")
    means = {f"{layer}_f1": round(mean_f1(scores, layer), 2) for layer in layers}
    return f1s(scores) | means | {"mean": round(fmean(means.values()), 2)}


def with_totals(scores: Scores) -> Scores:
    """Each layer's counts over all its languages and corpora too, which a study can resample."""
    return scores | {
        layer: SpanScores(
            (),
            [c for n, each in scores.items() if n.endswith(f"_{layer}") for c in each.documents],
            {},
        )
        for layer in ("names", "triggers", "found_arguments")
    }
