"""Public corpora that people labelled, which only the news model and its scores read."""

import datetime
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from zipfile import ZipFile

from lxml import etree

from crossevent.core.document import Document, Event, Extent, Span, Status
from crossevent.core.files import read_json
from crossevent.core.schema import OTHER
from crossevent.core.splits import SPLITS, Splits
from crossevent.corpora.datasets.splits import HALF_TEST, splits_by_hash
from crossevent.corpora.formats.alignment import join
from crossevent.text.schemes import OUTSIDE, tags_to_spans

_AUXILIARIES = ("be", "have", "do")
_CLAUSE_TAGS = ("TO", "MD", "VB", "VBD", "VBP", "VBZ", "WDT", "WP")
_NAMES = {"Person": "PER", "Location": "LOC", "Facility": "LOC", "Organization": "ORG"}


def _document(name: str, words: Sequence[str], events: Iterable[Event]) -> Document:
    """An English sentence. The events' spans count words."""
    text, _, tokens = join([words])

    def placed(span: Span) -> Span:
        return Span(tokens[span.start][0], tokens[span.end - 1][1], span.label)

    found = (
        replace(event, trigger=placed(event.trigger), arguments=tuple(map(placed, event.arguments)))
        for event in events
    )
    return Document(name, text, "en", events=tuple(sorted(found, key=lambda e: e.trigger)))


def _split(articles: Mapping[str, list[Document]], split_of: Mapping[str, str]) -> Splits:
    return {
        split: [
            each for name in sorted(articles) if split_of[name] == split for each in articles[name]
        ]
        for split in SPLITS
    }


def read_m2e2(folder: Path) -> Splits:
    """A document for each sentence."""
    articles = defaultdict(list)
    with ZipFile(folder / "data/m2e2_annotations.zip") as archive:
        for file in ("text_only_event", "text_multimedia_event"):
            for row in json.loads(archive.read(f"m2e2_annotations/{file}.json")):
                events = (
                    Event(
                        Span(each["trigger"]["start"], each["trigger"]["end"], each["event_type"]),
                        tuple(Span(a["start"], a["end"], a["role"]) for a in each["arguments"]),
                    )
                    for each in row["golden-event-mentions"]
                )
                name = row["sentence_id"]
                articles[name.rpartition("_")[0]].append((name, row["words"], list(events)))
    merged = {article: _merged(rows) for article, rows in articles.items()}
    return _split(merged, splits_by_hash(merged, HALF_TEST))


def _merged(rows: Iterable[tuple[str, list[str], list[Event]]]) -> list[Document]:
    """Several files may each hold some of a sentence's events."""
    words, events = {}, defaultdict[str, dict[Span, Event]](dict)
    for name, own, found in rows:
        words[name] = own
        events[name].update((event.trigger, event) for event in found)
    return [_document(name, words[name], events[name].values()) for name in words]


def read_geneva(folder: Path) -> Splits:
    """Split by type. A sentence goes to the last split that has one of its types."""
    rows = []
    for file in sorted((folder / "data").rglob("*.json")):
        for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
            places = {each["id"]: (each["start"], each["end"]) for each in row["entity_mentions"]}
            events = [
                Event(
                    Span(each["trigger"]["start"], each["trigger"]["end"], each["event_type"]),
                    tuple(Span(*places[a["entity_id"]], a["role"]) for a in each["arguments"]),
                )
                for each in row["event_mentions"]
            ]
            rows.append((row["wnd_id"], row["tokens"], events))
    documents = _merged(rows)
    split_of = splits_by_hash({event.type for each in documents for event in each.events})
    splits: Splits = {split: [] for split in SPLITS}
    for document in documents:
        own = (split_of[event.type] for event in document.events)
        splits[max(own, key=SPLITS.index, default="train")].append(document)
    return splits


def geneva_descriptions(folder: Path) -> tuple[dict[str, str], dict[str, str]]:
    """Of its types and of its roles: the name, and the first sentence of the definition."""

    def described(name: str, definition: str) -> str:
        first = re.split(r"(?<=\.)\s", definition)[0]
        return f"{name}: {first}".replace("_", " ")

    types, roles = {}, dict[str, str]()
    for name, entry in read_json(folder / "meta_data/event_ontology.json").items():
        frames = entry["frames"]
        frame = frames.get(name) or next(iter(frames.values()))
        types[name] = described(name, frame["description"])
        for role, about in entry["arguments"].items():
            roles.setdefault(role, described(role, about["arg_desc"]))
    return types, roles


def read_propbank(labels: Path, words: Path) -> Splits:
    """Its training sentences. A predicate's type is its lemma."""
    documents = []
    for name in (labels / "docs/evaluation/ewt.train.txt").read_text(encoding="utf-8").split():
        genre, *_, file = name.split("/")
        skeleton = labels / "data/google/ewt" / f"{name}.gold_skel"
        treebank = words / "not-to-release/sources" / genre / f"{file}.conllu"
        if not (skeleton.is_file() and treebank.is_file()):
            continue
        pairs = zip(_tables(skeleton, None), _tables(treebank, "\t"), strict=False)
        for number, (table, lines) in enumerate(pairs):
            forms = [cells[1] for cells in lines if cells[0].isdecimal()]
            if len(forms) == len(table):
                documents.append(_document(f"{name}#{number}", forms, _predicates(table)))
    return {"train": documents}


def _tables(file: Path, separator: str | None) -> list[list[list[str]]]:
    blocks = re.split(r"\n\s*\n", file.read_text(encoding="utf-8").strip())
    return [[line.split(separator) for line in block.split("\n")] for block in blocks]


def _predicates(table: list[list[str]]) -> Iterator[Event]:
    """Arguments lose a leading preposition, and clauses are left out, as in the news schema."""
    tags = [cells[4] for cells in table]
    heads = [place for place, cells in enumerate(table) if cells[7] != "-"]
    for column, head in enumerate(heads, start=8):
        spans = list(_bracketed([cells[column] for cells in table]))
        labels = {span.label for span in spans}
        status: Status | None = "possible" if "ARGM-MOD" in labels else None
        arguments = []
        for span in spans:
            start = span.start + (tags[span.start] in ("IN", "TO"))
            if start < span.end and set(tags[start : span.end]).isdisjoint(_CLAUSE_TAGS):
                arguments.append(replace(span, start=start))
        if (lemma := table[head][6]) not in _AUXILIARIES:
            status = "negated" if "ARGM-NEG" in labels else status
            yield Event(Span(head, head + 1, lemma), tuple(arguments), status=status)


def _bracketed(cells: Sequence[str]) -> Iterator[Span]:
    start, label = 0, ""
    for place, cell in enumerate(cells):
        if cell.startswith("("):
            start, label = place, cell.strip("(*)")
        if cell.endswith(")"):
            yield Span(start, place + 1, label)


def read_meantime(folder: Path) -> Splits:
    """A document for each sentence that has an event, since only an article's opening has any."""
    articles = {file.name: list(_meantime(file)) for file in folder.rglob("*.xml")}
    return _split(articles, splits_by_hash(articles, HALF_TEST))


def _meantime(file: Path) -> Iterator[Document]:
    root = etree.parse(file).getroot()
    lines, places = defaultdict[str, list[str]](list), {}
    for token in root.iter("token"):
        line = token.get("sentence")
        places[token.get("t_id")] = line, len(lines[line])
        lines[line].append(token.text or "")
    marked = {}
    for markable in root.iterfind("Markables/*"):
        own = sorted(places[each.get("t_id")] for each in markable.iter("token_anchor"))
        if own and own[0][0] == own[-1][0]:
            marked[markable.get("m_id")] = own[0][0], own[0][1], own[-1][1] + 1
    roles = defaultdict(list)
    for link in root.iter("HAS_PARTICIPANT"):
        for source, target in zip(link.iter("source"), link.iter("target"), strict=False):
            if place := marked.get(target.get("m_id")):
                roles[source.get("m_id")].append((place[0], Span(*place[1:], link.get("sem_role"))))
    events = defaultdict(list)
    for mention in root.iter("EVENT_MENTION"):
        if place := marked.get(name := mention.get("m_id")):
            arguments = tuple(span for line, span in roles[name] if line == place[0])
            events[place[0]].append(
                Event(Span(*place[1:], OTHER), arguments, status=_status(mention))
            )
    yield from (_document(f"{file.name}#{line}", lines[line], events[line]) for line in events)


def read_meantime_times(folder: Path) -> Splits:
    """A document for each article, with an event for each date or time but the dateline."""
    articles = {file.name: [_meantime_times(file)] for file in folder.rglob("*.xml")}
    return _split(articles, splits_by_hash(articles, HALF_TEST))


def _meantime_times(file: Path) -> Document:
    """A time has the status of the nearest event, and a value if it is a year, month or day."""
    root = etree.parse(file).getroot()
    lines = [list(own) for _, own in groupby(root.iter("token"), lambda t: t.get("sentence"))]
    text, _, extents = join([token.text or "" for token in line] for line in lines)
    places = dict(
        zip((token.get("t_id") for line in lines for token in line), extents, strict=True)
    )

    def placed(tag: str) -> Iterator[tuple[Extent, etree._Element]]:
        for each in root.iter(tag):
            if own := sorted(places[anchor.get("t_id")] for anchor in each.iter("token_anchor")):
                yield (own[0][0], own[-1][1]), each

    mentions, events, date = list(placed("EVENT_MENTION")), [], None
    for (start, end), time in placed("TIMEX3"):
        value = re.fullmatch(r"(\d{4}(?:-\d\d){0,2})(?:T.*)?", time.get("value") or "")
        if time.get("functionInDocument") == "CREATION_TIME":
            date = date or (value and datetime.date.fromisoformat(value[1]))
        elif time.get("type") in ("DATE", "TIME") and mentions:
            _, nearest = min(mentions, key=lambda each: abs(each[0][0] - start))
            span = Span(start, end, "Time", value=value[1] if value else None)
            events.append(Event(span, (span,), status=_status(nearest)))
    return Document(file.name, text, "en", events=tuple(events), date=date)


def _status(mention: etree._Element) -> Status:
    if mention.get("polarity") == "NEG":
        return "negated"
    facts = mention.get("certainty"), mention.get("time"), mention.get("special_cases")
    return "actual" if facts == ("CERTAIN", "NON_FUTURE", "NONE") else "possible"


def read_worldwide_names(folder: Path) -> Splits:
    """Its people, places and organisations. A facility is a place."""
    articles = {}
    for file in (folder / "processed_annotated").iterdir():
        rows = (line.split("\t") for line in file.read_text(encoding="utf-8").split("\n")[1:])
        lines = groupby(rows, lambda cells: len(cells) > 1 and bool(cells[0].strip()))
        tagged = [[cells[:2] for cells in own] for is_sentence, own in lines if is_sentence]
        text, _, tokens = join([word for word, _ in line] for line in tagged)
        spans = tags_to_spans([tag or OUTSIDE for line in tagged for _, tag in line])
        names = (
            Span(tokens[span.start][0], tokens[span.end - 1][1], _NAMES[span.label])
            for span in spans
            if span.label in _NAMES
        )
        articles[file.name] = [Document(file.name, text, "en", tuple(names))]
    return _split(articles, splits_by_hash(articles))
