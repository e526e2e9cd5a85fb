"""The layer's size, and the agreement between its two labellings."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from crossevent.core.document import Document
from crossevent.corpora.datasets.news_layer import SETS, read_set
from crossevent.scoring.chains import score_chains
from crossevent.scoring.counts import Counts, total
from crossevent.scoring.links import score_links
from crossevent.scoring.spans import score_spans
from crossevent.text.languages import LANGUAGES
from crossevent.text.sentences import sentences


def sizes(downloads: Path) -> dict[str, dict[str, Counter[str]]]:
    """By set and language."""
    found: dict[str, dict[str, Counter[str]]] = {name: defaultdict(Counter) for name in SETS}
    for name in SETS:
        for document in read_set(name, downloads):
            counts = found[name][str(document.language)]
            counts.update(sentences=len(sentences(document)), events=len(document.events))
            counts.update(str(event.status) for event in document.events)
    return found


def agreed(downloads: Path) -> dict[str, dict[str, float]]:
    """By language. Arguments, status and chains are compared on the triggers that both mark."""
    first = {document.id: document for document in read_set("test", downloads)}
    second = [each for each in read_set("second", downloads) if each.id in first]
    report = {}
    for language in LANGUAGES:
        theirs = [document for document in second if document.language == language]
        ours = [first[document.id] for document in theirs]
        shared = list(map(_shared, ours, theirs)), list(map(_shared, theirs, ours))
        statuses = [[{(e.trigger, e.status) for e in d.events} for d in side] for side in shared]
        report[language] = {
            "names_f1": score_spans(ours, theirs, ["entities"]).total.scores()["f1"],
            "triggers_f1": score_spans(ours, theirs, ["triggers"]).total.scores()["f1"],
            "arguments_f1": score_links(*shared, typed=True).total.scores()["f1"],
            "status": total(map(Counts.of, *statuses)).scores()["f1"],
            "conll": score_chains(*shared).flat()["conll"],
        }
    return report


def _shared(document: Document, other: Document) -> Document:
    triggers = set(other.spans("triggers"))
    return replace(document, events=tuple(e for e in document.events if e.trigger in triggers))
