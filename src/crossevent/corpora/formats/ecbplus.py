"""ECB+'s XML, with its chains within a document and its clusters across them."""

import csv
import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path

from lxml import etree

from crossevent.core.decoding import decode
from crossevent.core.document import Document, Event, Extent, Record, Span
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.alignment import join
from crossevent.corpora.formats.faults import read_all
from crossevent.corpora.formats.relations import representatives
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.xml import parse_xml, required

logger = logging.getLogger(__name__)

SENTENCE_LIST = "ECBplus_coreference_sentences.csv"
_ROLES = {"TIME": "Time", "LOC": "Location", "HUMAN": "Participant", "NON": "Object"}


def read(source: Source) -> Iterator[Document]:
    """Only the sentences on the corpus's list were checked for chains, so only they are read."""
    root = parse_xml(source)
    if root.find("Markables") is None:
        raise source.fault("not ECB+'s XML: it has no <Markables>", root.sourceline)
    listed = _listed_sentences(source)
    lines: dict[str, list[etree._Element]] = defaultdict(list)
    for token in root.iter("token"):
        if listed is None or required(source, token, "sentence") in listed:
            lines[required(source, token, "sentence")].append(token)
    if not lines:
        logger.info("%s: none of its sentences is in %s", source.path, SENTENCE_LIST)
        return

    words = ([(token.text or "").strip() for token in line] for line in lines.values())
    text, sentences, extents = join(words)
    names = read_all(lambda token: required(source, token, "t_id"), chain(*lines.values()))
    tokens = dict(zip(names, extents, strict=True))

    owners = representatives(
        [required(source, each, "m_id") for each in relation.iter("source")]
        for relation in root.iter("INTRA_DOC_COREF", "CROSS_DOC_COREF")
    )
    clusters = {
        each.get("m_id"): relation.get("note")
        for relation in root.iter("CROSS_DOC_COREF")
        for each in relation.iter("source")
    }
    chains: dict[str, int] = {}
    events, arguments = [], []
    for parts, markable in sorted(_anchored(source, root, tokens), key=lambda each: each[0]):
        (start, _), (_, end), tag = parts[0], parts[-1], str(markable.tag)
        if tag.startswith(("ACTION_", "NEG_")):
            name = required(source, markable, "m_id")
            attributes: Record = {"polarity": "Negative" if tag.startswith("NEG_") else "Positive"}
            if len(text[start:end].split()) > len(parts):
                attributes["parts"] = [list(part) for part in parts]
            number = chains.setdefault(owners.get(name, name), len(chains))
            trigger = Span(start, end, tag.removeprefix("NEG_"))
            events.append(Event(trigger, (), number, attributes, cluster=clusters.get(name)))
        elif role := _ROLES.get(tag.partition("_")[0]):
            arguments.append(Span(start, end, role))
    yield Document(
        source.name,
        text,
        "en",
        events=tuple(events),
        unlinked_arguments=tuple(arguments),
        sentences=sentences,
        tokens=tuple(token for token in tokens.values() if token[0] < token[1]),
    )


def _anchored(
    source: Source, root: etree._Element, tokens: dict[str, Extent]
) -> Iterator[tuple[list[Extent], etree._Element]]:
    for markable in root.iterfind("Markables/*"):
        names = [required(source, anchor, "t_id") for anchor in markable.iter("token_anchor")]
        if parts := sorted(tokens[name] for name in names if name in tokens):
            yield parts, markable


def _listed_sentences(source: Source) -> set[str] | None:
    """The list lies in a folder above the file. Without one, every sentence is read."""
    path = Path(source.path).resolve()
    for folder in path.parents[:3]:
        if (folder / SENTENCE_LIST).is_file():
            return _sentence_list((folder / SENTENCE_LIST).read_bytes()).get(path.stem, set())
    logger.warning("%s: no %s lies above it, so every sentence is read", path.name, SENTENCE_LIST)
    return None


@lru_cache(maxsize=1)
def _sentence_list(data: bytes) -> dict[str, set[str]]:
    listed = defaultdict(set)
    for row in csv.reader(re.sub("[;\t]", ",", decode(data, SENTENCE_LIST)).splitlines()):
        if len(cells := [cell.strip() for cell in row]) >= 3:
            listed[f"{cells[0]}_{cells[1]}"].add(cells[2])
    if not any(name[:1].isdigit() and "ecb" in name for name in listed):
        raise CrosseventError(f"{SENTENCE_LIST} has no row of a topic, a file and a sentence")
    return listed
