"""The limits that `docs/faults.md` states."""

import pkgutil
import re
from dataclasses import replace

import pytest
from conftest import ROOT, STORED

from crossevent import CrosseventError, Document, Event, Span
from crossevent.extraction import load_model
from crossevent.scoring.chains import MAX_MENTIONS, score_chains

CONSTANTS = {
    "Characters in a document": "text.raw:MOST_CHARACTERS",
    "Characters in a sentence": "text.passages:MAX_SENTENCE_LENGTH",
    "Characters in a sentence that is translated": "papers.translation.sentences:LONGEST_SENTENCE",
    "Syllables and signs in a sentence": "papers.vietnamese_ner.network:MAX_UNITS",
    "Events in a document": "scoring.chains:MAX_MENTIONS",
    "Events in a document whose every pair is scored": "papers.coreference.mentions:MOST_MENTIONS",
    "Bytes in a file that is read whole": "corpora.formats.source:MOST_FILE_BYTES",
    "Bytes in a line, or characters in a cell": "corpora.formats.source:MOST_LINE_BYTES",
    "Bytes in an archive, unpacked": "corpora.download:MAX_UNPACKED_BYTES",
    "Files in an archive": "corpora.download:MAX_MEMBERS",
    "Events in a document that is merged": "merging.joining:MOST_EVENTS",
    "Types in a schema": "text.schemas:MOST_TYPES",
    "Roles of a type": "text.schemas:MOST_ROLES",
    "Examples in a schema": "text.schemas:MOST_EXAMPLES",
    "Bytes in a request": "serving.guard:MOST_BYTES",
    "Documents in a request": "serving.messages:MOST_DOCUMENTS",
    "Requests that are waiting": "serving.guard:MOST_WAITING",
    "Bytes in a page": "viewing.page:MAX_BYTES",
    "Spans over one character": "viewing.marks:MAX_DEPTH",
}


def test_the_manual_states_the_limits_that_hold():
    page = (ROOT / "docs/faults.md").read_text(encoding="utf-8")
    assert dict(re.findall(r"(?m)^\| (.+?) \| ([\d,]+) \|", page)) == {
        what: f"{pkgutil.resolve_name(f'crossevent.{name}'):,}" for what, name in CONSTANTS.items()
    }


@pytest.fixture
def chains(monkeypatch):
    monkeypatch.chdir(ROOT)  # it names its encoder as tests/stored/encoder
    return load_model(STORED / "heads-1/chains")


def test_too_many_events_are_neither_chained_nor_scored(chains):
    few = Document("a", "起火。", events=(Event(Span(0, 2, "emergency"), chain=0),))
    many = replace(few, events=few.events * (MAX_MENTIONS + 1))
    for work in (
        lambda: list(chains.annotate([many])),
        lambda: score_chains([few], [many]),
        lambda: score_chains([many], [few]),
    ):
        with pytest.raises(CrosseventError, match='document "a": it has 100001 events'):
            work()


@pytest.mark.slow
def test_a_long_reports_events_are_chained_and_scored(chains):
    events = tuple(Event(Span(n, n + 2, "emergency")) for n in range(0, 30_000, 3))
    [found] = chains.annotate([Document("a", ("起火，" * 9 + "起火。") * 1000, events=events)])
    assert sum(event.chain is not None for event in found.events) == 10_000
    assert score_chains([found], [found]).flat()["b3_f1"] == 100
