from dataclasses import replace
from itertools import combinations, pairwise, product
from types import SimpleNamespace

import pytest
from conftest import ROOT

from crossevent.core.document import STATUSES, Document, Event, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import NAMES, ROLES, TYPES
from crossevent.corpora.datasets.news_articles import Article
from crossevent.corpora.datasets.news_layer import (
    LAYER,
    SETS,
    read_passages,
    sentence_keys,
    with_texts,
)
from crossevent.corpora.formats import read_documents
from crossevent.labelling.answers import labelled
from crossevent.labelling.sheets import about, draws, read_sheet, unsure, write_sheet
from crossevent.text.languages import LANGUAGES
from crossevent.text.sentences import sentences

TEXT = (
    "Police arrested Dan Holt after a fire. He was not charged, but one fire led to another fire."
)
ANSWERS = """
1 PER Dan Holt
1 Justice.Arrest arrested | Agent Police | Patient Dan Holt
1 Disaster.Fire fire | =a
2 Justice.Charge charged | Patient He | negated
2 Disaster.Fire fire@2 | =a
"""


def article(split, name, text):
    return Article(split, (Document(name, text, "en"),))


@pytest.fixture
def sheet(tmp_path):
    (draw,) = draws("wmt-news", [Article("train", (Document("a", TEXT, "en"),))], "train", [])
    write_sheet(tmp_path / "sheet.txt", draw)
    return read_sheet(tmp_path / "sheet.txt")


def test_quoted_words_become_offsets_with_none_of_the_text(sheet):
    (passage,) = labelled(sheet, ANSWERS)
    assert "Holt" not in passage.model_dump_json()
    events = passage.document(TEXT).events
    assert [
        (
            e.trigger.start,
            e.status,
            e.chain,
            [TEXT[a.start : a.end] for a in e.arguments],
        )
        for e in events
    ] == [
        (TEXT.index("arrested"), "actual", 0, ["Police", "Dan Holt"]),
        (TEXT.index("fire"), "actual", 1, []),
        (TEXT.index("charged"), "negated", 2, ["He"]),
        (TEXT.rindex("fire"), "actual", 1, []),
    ]
    with pytest.raises(CrosseventError, match="not the text that was labelled"):
        passage.document(TEXT.replace("Dan", "Don"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Justice.Arrest", "Justice.Arest", "is no label here"),
        ("Agent Police", "Doer Police", "is no label here"),
        ("Patient He", "Patient Dan Holt", '"Dan Holt" 0 times'),
        ("Arrest arrested", "Arrest arrest", "as whole words"),
        ("fire@2", "fire", "say which"),
        ("Agent Police", "Agent Police arrested", "holds its own trigger"),
        ("negated", "negated | =a", "another type or status"),
        ("\n2 ", "\n1 -\n3 ", "the number of a sentence"),
    ],
)
def test_an_answer_that_does_not_fit_is_rejected(sheet, old, new, message):
    with pytest.raises(CrosseventError, match=message):
        labelled(sheet, ANSWERS.replace(old, new))


def test_every_sentence_needs_an_answer_unless_its_passage_is_skipped(sheet):
    with pytest.raises(CrosseventError, match="have no line: 2"):
        labelled(sheet, "1 -")
    assert labelled(sheet, "1 skip") == []


def test_a_draw_leaves_out_what_is_labelled_and_what_a_later_split_has():
    found = [
        article("train", "copy", TEXT.upper()),
        article("train", "own", "The river rose all night. Nobody left the village."),
        article("test", "held", TEXT),
    ]
    drawn = draws("wmt-news", found, "train", [])
    assert [item.passage.article for draw in drawn for item in draw] == ["own"]
    assert [item.text for draw in about(drawn, "nobody") for item in draw] == [
        "Nobody left the village."
    ]
    assert draws("wmt-news", found, "train", [drawn[0][0].passage]) == []


@pytest.mark.parametrize("name", SETS)
def test_the_layer_fits_the_schema(name):
    passages = read_passages(ROOT / LAYER / name)
    assert passages
    assert not [passage.id for passage in passages if "2019/" in passage.article]
    places = sorted(((p.corpus, p.article, p.language), p.start, p.end) for p in passages)
    assert not [a for a, b in pairwise(places) if a[0] == b[0] and a[2] > b[1]]
    for passage in passages:
        spans = [(name, NAMES) for name in passage.names or ()]
        for event in passage.events:
            assert event.status in STATUSES
            spans += [(event.trigger, TYPES), *((each, ROLES) for each in event.arguments)]
        for (start, end, label), known in spans:
            assert 0 <= start < end <= passage.end - passage.start
            assert label in known


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_written_sentences_fit_the_schema_and_have_every_type_in_every_status(language):
    documents = list(read_documents(ROOT / LAYER / "written" / language))
    assert len({document.id for document in documents}) == len(documents)
    events = [event for document in documents for event in document.events]
    assert {(e.type, e.status or "actual") for e in events} == set(product(TYPES, STATUSES))
    assert {span.label for event in events for span in event.arguments} == set(ROLES)
    assert {span.label for document in documents for span in document.entities} == set(NAMES)
    assert not any(document.unlinked_arguments for document in documents)


@pytest.mark.slow
def test_each_set_is_from_its_own_split_and_shares_no_sentence_with_another(mirror, tmp_path):
    sets = {name: read_passages(ROOT / LAYER / name) for name in SETS}
    names = [name for name, passages in sets.items() for _ in passages]
    found = with_texts([passage for each in sets.values() for passage in each], tmp_path)
    keys = {"train": set(), "dev": set(), "test": set()}
    for name, (split, document) in zip(names, found, strict=True):
        assert split == (name if name in keys else "test")
        keys[split] |= sentence_keys(document.text, sentences(document))
    for first, second in combinations(keys.values(), 2):
        assert not first & second


def test_a_draw_may_take_the_sentences_that_the_model_is_least_sure_of():
    def annotate(documents):
        for each in documents:
            trigger = Span(0, 1, "A", 0.5 if "Maybe" in each.text else 0.99)
            yield replace(each, events=(Event(trigger),))

    text = "It surely burnt down today. Maybe it burnt down. It truly burnt down then."
    drawn = draws("wmt-news", [Article("train", (Document("a", text, "en"),))], "train", [])
    extractor = SimpleNamespace(eager=lambda _: SimpleNamespace(annotate=annotate))
    [[item]] = unsure(list(about(drawn, "")), extractor, 1)
    assert text[item.passage.start : item.passage.end] == item.text == "Maybe it burnt down."
