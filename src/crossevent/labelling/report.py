"""How much the layer holds, and how far two labellings of it agree."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from crossevent.core.document import Document
from crossevent.labelling.layer import LAYER, read_passages, with_texts
from crossevent.scoring.chains import score_chains
from crossevent.scoring.counts import Counts, total
from crossevent.scoring.spans import score_spans
from crossevent.text.languages import LANGUAGES
from crossevent.text.sentences import sentences

SETS = ("train", "dev", "test", "cued", "second")


def sizes(downloads: Path) -> dict[str, dict[str, Counter[str]]]:
    """By set and language."""
    found: dict[str, dict[str, Counter[str]]] = {name: defaultdict(Counter) for name in SETS}
    for name in SETS:
        for document in _documents(name, downloads):
            counts = found[name][str(document.language)]
            counts.update(sentences=len(sentences(document)), events=len(document.events))
            counts.update(str(event.status) for event in document.events)
    return found


def agreed(downloads: Path) -> dict[str, dict[str, float]]:
    """By language. Arguments, status and chains are compared on the triggers that both mark."""
    first = {document.id: document for document in _documents("test", downloads)}
    second = [each for each in _documents("second", downloads) if each.id in first]
    report = {}
    for language in LANGUAGES:
        theirs = [document for document in second if document.language == language]
        ours = [first[document.id] for document in theirs]
        shared = list(map(_shared, ours, theirs)), list(map(_shared, theirs, ours))
        report[language] = {
            "names_f1": score_spans(ours, theirs, ["entities"]).total.scores()["f1"],
            "triggers_f1": score_spans(ours, theirs, ["triggers"]).total.scores()["f1"],
            "arguments_f1": _f1(*shared, _arguments),
            "status": _f1(*shared, _statuses),
            "conll": score_chains(*shared).flat()["conll"],
        }
    return report


def _documents(name: str, downloads: Path) -> list[Document]:
    return [document for _, document in with_texts(read_passages(LAYER / name), downloads)]


def _shared(document: Document, other: Document) -> Document:
    triggers = set(other.spans("triggers"))
    return replace(document, events=tuple(e for e in document.events if e.trigger in triggers))


def _f1(
    ours: list[Document], theirs: list[Document], items: Callable[[Document], set[object]]
) -> float:
    return total(map(Counts.of, map(items, ours), map(items, theirs))).scores()["f1"]


def _arguments(document: Document) -> set[object]:
    return {(event.trigger, span) for event in document.events for span in event.arguments}


def _statuses(document: Document) -> set[object]:
    return {(event.trigger, event.status) for event in document.events}
