"""brat's stand-off files: `X.ann`, whose offsets point into `X.txt` beside it."""

import logging
import re
import unicodedata
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal

from crossevent.core.document import Document, Event, Extent, Layer, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing
from crossevent.corpora.formats.alignment import JOINED, MOVED, Repairs, realign
from crossevent.corpora.formats.columns import ARGUMENT_PREFIX, TRIGGER_PREFIX
from crossevent.corpora.formats.faults import Losses, read_all
from crossevent.corpora.formats.relations import (
    COREFERENCE,
    chain_numbers,
    graph_of,
    is_coreference,
)
from crossevent.corpora.formats.source import Source

logger = logging.getLogger(__name__)

SUFFIX, CONFIGURATION = ".ann", "annotation.conf"
ARGUMENT_TYPE = "Argument-"  # opens the type of a span that is only an argument
_ID = re.compile(r"([TEAMRN#]\d+|\*)\s")
_MENTION = re.compile(r"T\d+\s+(\S+) +(\d+ +\d+(?:;\d+ +\d+)*)(?:[\t ](.*))?")
_FORMS: tuple[Literal["NFC", "NFD"], ...] = ("NFC", "NFD")
_REPEAT = re.compile(r"(?<=.)(-Arg)?\d*$")


@dataclass
class _Mention:
    line: int
    label: str
    pieces: list[Extent]
    quoted: str


def texts_of(files: Mapping[str, Path]) -> set[Path]:
    """The texts and settings that go with an `.ann` among these files, and are not read alone."""
    labels = [file for file in files.values() if file.suffix.lower() == SUFFIX]
    return {
        own for file in labels for own in (file.with_suffix(".txt"), file.with_name(CONFIGURATION))
    }


def read(source: Source) -> Iterator[Document]:
    """Either file of the pair may be named. The id is the text's, as when that is read alone."""
    is_text = source.path.lower().endswith(".txt")
    other = Path(source.path).with_suffix(SUFFIX if is_text else ".txt")
    if not other.is_file():
        raise CrosseventError(f"{source.path}: brat needs {other.name} beside it; put it there")
    beside = source.beside(other)
    text, labels = (source.text, beside) if is_text else (beside.text, source)

    mentions, links, attributes, chained = _parse(
        labels if source.reads_labels else replace(labels, start=b"", rest=None)
    )
    if source.language == "vi":  # corpora join a word's syllables, and raw text does not
        text = text.replace("_", " ")
        for mention in mentions.values():
            mention.quoted = mention.quoted.replace("_", " ")
    counted = _offsets(text, list(mentions.values()))
    layers: dict[str, Layer] = {n: "arguments" for _, pairs in links.values() for _, n in pairs}
    layers |= {pairs[0][1]: "triggers" for _, pairs in links.values()}
    listing = Repairs(source.list_misplaced)

    spans: dict[str, tuple[Span, bool]] = {}

    def resolve(name: str) -> None:
        if name in mentions:
            layer = layers.get(name, "entities")
            spans[name] = _span(labels, text, counted, mentions[name], listing, layer)
            return
        line, pairs = links[name]
        for each in (mention_of(each) for _, each in pairs):
            if each not in mentions:
                raise labels.fault(line, f"{each} is not defined; add its line, or delete this one")

    def mention_of(name: str) -> str:
        """An event, as another's argument, stands for its trigger."""
        return links[name][1][0][1] if name in links else name

    read_all(resolve, [*mentions, *links])
    counts = {
        MOVED: sum(moved for _, moved in spans.values()),
        JOINED: sum(len(mention.pieces) > 1 for mention in mentions.values()),
    }

    def target(name: str, label: str) -> Span:
        return replace(spans[mention_of(name)][0], label=label)

    def event(name: str) -> Event:
        _, [(kind, trigger), *arguments] = links[name]
        return Event(
            target(trigger, kind),
            tuple(sorted({target(each, role_of(role)) for role, each in arguments})),
            chains.get(name),
            attributes.get(name, {}),
        )

    triggers = {pairs[0][1]: name for name, (_, pairs) in links.items()}
    groups = [[triggers.get(name, name) for name in group] for group in chained]
    if strays := sum(not links.keys() >= set(group) for group in groups):
        logger.warning("%s: passed over coreference that is not of events: %d", labels.path, strays)
    in_order = sorted(links, key=lambda name: spans[mention_of(name)][0])
    chains = chain_numbers(in_order, [group for group in groups if links.keys() >= set(group)])
    others = {name: span for name, (span, _) in spans.items() if name not in triggers}
    unlinked = {
        replace(span, label=span.label.removeprefix(ARGUMENT_TYPE))
        for name, span in others.items()
        if span.label.startswith(ARGUMENT_TYPE) and name not in layers
    }
    yield Document(
        re.sub(r"(?i)\.ann$", ".txt", source.name),
        text,
        entities=tuple(
            sorted({s for s in others.values() if not s.label.startswith(ARGUMENT_TYPE)})
        ),
        unlinked_arguments=tuple(sorted(unlinked)),
        events=tuple(sorted(map(event, links), key=lambda event: event.trigger)),
        metadata={key: count for key, count in counts.items() if count} | listing.metadata(),
    )


_Links = dict[str, tuple[int, list[tuple[str, str]]]]  # an event's line, and its `label:id` pairs


def _parse(
    source: Source,
) -> tuple[dict[str, _Mention], _Links, dict[str, dict[str, Any]], list[list[str]]]:
    """The spans, the events, their attributes, and the ids that each line says corefer."""
    chained = []
    mentions: dict[str, _Mention] = {}
    links: _Links = {}
    attributes: dict[str, dict[str, Any]] = defaultdict(dict)
    unread = []

    def add(number: int, line: str) -> None:
        name, *cells = line.split()
        if name in mentions or name in links:
            raise source.fault(number, f"{name} is defined twice; renumber one of them")
        if not _ID.match(line):
            logger.warning("%s:%s: passed over a line that is no annotation", source.path, number)
        elif name[0] == "T":
            if not (match := _MENTION.fullmatch(line)):
                raise source.fault(number, "write a span as its id, label, start, end and text")
            offsets = [int(offset) for offset in re.findall(r"\d+", match[2])]
            pieces = list(zip(offsets[::2], offsets[1::2], strict=True))
            mentions[name] = _Mention(number, match[1], pieces, match[3] or "")
        elif name[0] == "E":
            pairs = [cell.rpartition(":")[::2] for cell in cells]
            if not all(label and each for label, each in pairs):
                raise source.fault(number, "write an event as its id, then Type:T1 Role:T2")
            links[name] = number, pairs
        elif cells and (name == "*" or name[0] == "R") and is_coreference(cells[0]):
            chained.append([cell.rpartition(":")[2] for cell in cells[1:]])
        elif name[0] in "AM" and len(cells) > 1 and cells[1].startswith("E"):
            attributes[cells[1]][cells[0]] = " ".join(cells[2:]) or True
        else:
            unread.append(number)

    lines = [(number, line.strip()) for number, line in source.lines() if line.strip()]
    read_all(lambda line: add(*line), lines)
    if unread:
        message = "%s:%s: passed over relations, notes and attributes of entities: %d"
        logger.warning(message, source.path, unread[0], len(unread))
    return mentions, links, attributes, chained


def _offsets(text: str, mentions: list[_Mention]) -> list[int]:
    """The offset that the labels give each character, by the way of counting that fits best.

    A text may be saved again with other line ends, no byte order mark, or its accents apart.
    """
    accents = dict.fromkeys(filter(unicodedata.combining, set(text)), 0)
    ways = (
        list(accumulate((widths.get(character, 1) for character in text), initial=mark))
        for widths in ({}, {"\r": 0}, {"\n": 2}, accents)
        for mark in (0, 1)
    )
    best, most = [0], -1
    for counted in ways:
        right = sum(_reads_as(text, _pieces(counted, each), each.quoted) for each in mentions)
        if right > most:
            best, most = counted, right
        if right == len(mentions):
            break
    return best


def _pieces(counted: list[int], mention: _Mention) -> list[Extent]:
    def place(offset: int) -> int:
        return max(0, bisect_right(counted, offset) - 1)

    return [(place(start), place(end)) for start, end in mention.pieces]


def _reads_as(text: str, pieces: list[Extent], quoted: str) -> bool:
    """A quote ends with its line, though its span may run on."""
    words = " ".join(text[start:end] for start, end in pieces).strip()
    whole, first, wanted = (
        unicodedata.normalize("NFC", each).split()
        for each in (words, words.partition("\n")[0], quoted)
    )
    return bool(whole) and (not quoted or wanted in (whole, first))


def _span(
    source: Source, text: str, counted: list[int], mention: _Mention, listing: Repairs, layer: Layer
) -> tuple[Span, bool]:
    """The span from the first piece to the last, without outer spaces, and whether it moved."""
    pieces = _pieces(counted, mention)
    start, end = min(start for start, _ in pieces), max(end for _, end in pieces)
    first, last = min(mention.pieces)[0], max(end for _, end in mention.pieces)
    if not _reads_as(text, pieces, mention.quoted):
        forms = (mention.quoted, *(unicodedata.normalize(f, mention.quoted) for f in _FORMS))
        found = next(filter(None, (realign(text, start, end, form) for form in forms)), None)
        if found is None or not mention.quoted:
            if listing.is_wanted:
                return listing.unplaced(
                    text, layer, mention.label, (first, last), mention.quoted
                ), False
            message = f"{mention.quoted[:60]!r} is not at or near {first}-{last} of the .txt file"
            raise source.fault(mention.line, f"{message}; correct the offsets")
        start, end = found
    if text[start:end].isspace():  # it marks only the underscore inside a word
        start -= len(re.split(r"\s", text[:start])[-1])
        end += len(re.split(r"\s", text[end:])[0])
    found = _trimmed(text, start, end)
    span, moved = Span(*found, mention.label), found != _trimmed(text, first, last)
    for kind, holds in ((MOVED, moved), (JOINED, len(pieces) > 1)):
        if holds:
            listing.add(kind, layer, span, (first, last), mention.quoted)
    return span, moved


def _trimmed(text: str, start: int, end: int) -> Extent:
    words = text[start:end]
    start += len(words) - len(words.lstrip())
    return start, start + len(words.strip())


def role_of(name: str) -> str:
    """`Time-Arg2` is a second `Time`, but PropBank's `ARG1` is a role of its own."""
    return name if re.fullmatch(r"(?i)arg\d", name) else _REPEAT.sub("", name, count=1)


_LINE = re.compile(r"\S(?:[^\r\n\v\f\x1c-\x1e\x85\u2028\u2029]*\S)?")
_UNSAFE_FILE = re.compile(
    r"[^\w.#-]+|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d|readme|licen[cs]e)(?:\.|$))", re.I
)


class _Labels:
    """Those that `annotation.conf` must declare."""

    def __init__(self) -> None:
        self.entities: set[str] = set()
        self.events: dict[str, set[str]] = defaultdict(set)


def write_folder(documents: Iterable[Document], folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CrosseventError(f"{folder} is not an empty folder; name a new one for brat's files")
    lost, labels, taken = Losses(), _Labels(), Counter[str]()
    with replacing(folder) as draft:
        draft.mkdir()
        for document in documents:
            stem = _stem(document.id, taken)
            lines = "".join(f"{line}\n" for line in _annotation_lines(document, labels, lost))
            (draft / f"{stem}.txt").write_bytes(document.text.encode())
            (draft / f"{stem}{SUFFIX}").write_bytes(lines.encode())
            lost.compare(document, Document(f"{stem}.txt", document.text))
        (draft / CONFIGURATION).write_bytes(_configuration(labels).encode())
    lost.report("brat cannot hold")


def _stem(name: str, taken: Counter[str]) -> str:
    """A file's name that no other has, on any system."""
    safe = _UNSAFE_FILE.sub("_", unicodedata.normalize("NFC", name.removesuffix(".txt")))
    stem = safe = safe.encode()[:180].decode(errors="ignore") or "_"
    while taken[stem.casefold()]:
        taken[safe.casefold()] += 1
        stem = f"{safe}_{taken[safe.casefold()]}"
    taken[stem.casefold()] += 1
    return stem


def _annotation_lines(document: Document, labels: _Labels, lost: Losses) -> Iterator[str]:
    spans, relations = graph_of(document, lost)

    def spelt(label: str) -> str:
        safe = re.sub(r"[\s:,]|[?*+]$", "_", label) or "_"
        lost["labels' spellings"] += safe != label
        return safe

    for number, span in enumerate(spans):
        is_trigger = span.label.startswith(TRIGGER_PREFIX)
        label = span.label.removeprefix(TRIGGER_PREFIX)
        label = spelt(re.sub(f"^{ARGUMENT_PREFIX}", ARGUMENT_TYPE, label))
        yield _mention_line(document.text, number + 1, label, span)
        if not is_trigger:
            labels.entities.add(label)
            continue
        cells, uses = [f"{label}:T{number + 1}"], Counter[str]()
        labels.events.setdefault(label, set())
        for _, target, kind in (
            r for r in relations if r.source == number and r.type != COREFERENCE
        ):
            role = spelt(kind)
            labels.events[label].add(role)
            uses[role] += 1
            lost["labels' spellings"] += role_of(role) != role
            repeat = uses[role] if uses[role] > 1 and not role[-1].isdigit() else ""
            cells.append(f"{role}{repeat}:T{target + 1}")
        yield f"E{number + 1}\t{' '.join(cells)}"
    for source, target, kind in relations:
        if kind == COREFERENCE:
            yield f"*\t{COREFERENCE} E{target + 1} E{source + 1}"


def _mention_line(text: str, number: int, label: str, span: Span) -> str:
    """A span stops at each line's end, and goes on in another piece."""
    pieces = [each.span() for each in _LINE.finditer(text, span.start, span.end)]
    offsets = ";".join(f"{start} {end}" for start, end in pieces or [(span.start, span.end)])
    return f"T{number}\t{label} {offsets}\t{' '.join(text[start:end] for start, end in pieces)}"


def _configuration(labels: _Labels) -> str:
    def roles(own: set[str]) -> str:
        return ", ".join(f"{r}{'?' if r[-1].isdigit() else '*'}:<ENTITY>" for r in sorted(own))

    lines = [
        "[entities]",
        *sorted(labels.entities),
        "[relations]",
        f"{COREFERENCE}\tArg1:<EVENT>, Arg2:<EVENT>, <REL-TYPE>:symmetric-transitive",
        "<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>",
        "[events]",
        *(f"{kind}\t{roles(own)}".rstrip() for kind, own in sorted(labels.events.items())),
        "[attributes]",
    ]
    return "".join(f"{line}\n" for line in lines)
