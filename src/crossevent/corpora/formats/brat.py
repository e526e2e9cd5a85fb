"""brat's stand-off files: `X.ann`, whose offsets point into `X.txt` beside it."""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal

from crossevent.core.document import Document, Event, Extent, Layer, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing
from crossevent.corpora.formats.alignment import JOINED, MOVED, Repair, Repairs, realign
from crossevent.corpora.formats.columns import ARGUMENT_PREFIX, TRIGGER_PREFIX
from crossevent.corpora.formats.faults import Losses, read_all
from crossevent.corpora.formats.relations import (
    COREFERENCE,
    chain_numbers,
    graph_of,
    is_coreference,
)
from crossevent.corpora.formats.source import Source

SUFFIX, CONFIGURATION = ".ann", "annotation.conf"
ARGUMENT_TYPE = "Argument-"  # prefixes the type of a span that is only an argument
_Roles = dict[str, set[str]]  # by the type of event
_ID = re.compile(r"([TEAMRN#]\d+|\*)\s")
_MENTION = re.compile(r"T\d+\s+(\S+) +(\d+ +\d+(?:;\d+ +\d+)*)(?:[\t ](.*))?")
_FORMS: tuple[Literal["NFC", "NFD"], ...] = ("NFC", "NFD")
_REPEAT = re.compile(r"(?<=.)(-Arg)?\d*$")
_NUMBERED_ROLE = re.compile(r"(?<=[\s,])([^\s:,]*\d)(?:[?*+]|\{[\d-]+\})?:")
_LINE = re.compile(r"\S(?:[^\r\n\v\f\x1c-\x1e\x85\u2028\u2029]*\S)?")
_UNSAFE_FILE = re.compile(
    r"[^\w.#-]+|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d|readme|licen[cs]e)(?:\.|$))", re.I
)


@dataclass
class _Mention:
    """A `T` line."""

    line: int
    label: str
    pieces: list[Extent]
    quoted: str


@dataclass
class _Event:
    """An `E` line. Its trigger and arguments are ids."""

    line: int
    type: str
    trigger: str
    arguments: list[tuple[str, str]]  # each with its role first


class _Annotations:
    """The lines of an `.ann` file, by id."""

    def __init__(self, source: Source, is_wanted: bool) -> None:
        self.source = source
        self.mentions: dict[str, _Mention] = {}
        self.events: dict[str, _Event] = {}
        self.attributes: dict[str, dict[str, Any]] = defaultdict(dict)
        self.coreferent: list[list[str]] = []
        self.unread: list[int] = []
        lines = source.filled_lines() if is_wanted else []
        read_all(lambda line: self._add(line[0], line[1].strip()), lines)
        if self.unread:
            message = "passed over relations, notes and attributes of entities"
            source.warn(f"{message}: {len(self.unread)}", self.unread[0])

    def _add(self, number: int, line: str) -> None:
        source, (name, *cells) = self.source, line.split()
        if name in self.mentions or name in self.events:
            raise source.fault(f"{name} is defined twice; renumber one of them", number)
        if not _ID.match(line):
            source.warn("passed over a line that is no annotation", number)
        elif name[0] == "T":
            if not (match := _MENTION.fullmatch(line)):
                raise source.fault("write a span as its id, label, start, end and text", number)
            offsets = [int(offset) for offset in re.findall(r"\d+", match[2])]
            pieces = list(zip(offsets[::2], offsets[1::2], strict=True))
            self.mentions[name] = _Mention(number, match[1], pieces, match[3] or "")
        elif name[0] == "E":
            pairs = [cell.rpartition(":")[::2] for cell in cells]
            if not all(label and each for label, each in pairs):
                raise source.fault("write an event as its id, then Type:T1 Role:T2", number)
            self.events[name] = _Event(number, *pairs[0], pairs[1:])
        elif cells and (name == "*" or name[0] == "R") and is_coreference(cells[0]):
            self.coreferent.append([cell.rpartition(":")[2] for cell in cells[1:]])
        elif name[0] in "AM" and len(cells) > 1 and cells[1].startswith("E"):
            self.attributes[cells[1]][cells[0]] = " ".join(cells[2:]) or True
        else:
            self.unread.append(number)

    def mention_of(self, name: str) -> str:
        """An event that is another's argument stands for its trigger."""
        return self.events[name].trigger if name in self.events else name

    def spans(self, repairs: Repairs) -> dict[str, Span]:
        """Every mention's span. It also checks that the events name only known mentions."""
        counted, spans = _offsets(repairs.text, list(self.mentions.values())), {}
        events = self.events.values()
        layers: dict[str, Layer] = {n: "arguments" for e in events for _, n in e.arguments}
        layers |= {event.trigger: "triggers" for event in events}

        def resolve(name: str) -> None:
            if mention := self.mentions.get(name):
                layer = layers.get(name, "entities")
                spans[name] = _span(self.source, counted, mention, repairs, layer)
                return
            event = self.events[name]
            for each in map(self.mention_of, [event.trigger, *(n for _, n in event.arguments)]):
                if each not in self.mentions:
                    message = f"{each} is not defined; add its line, or delete this one"
                    raise self.source.fault(message, event.line)

        read_all(resolve, [*self.mentions, *self.events])
        return spans


def texts_of(files: Mapping[str, Path]) -> set[Path]:
    """The texts and settings that go with an `.ann` among these files, and are not read alone."""
    labels = [file for file in files.values() if file.suffix.lower() == SUFFIX]
    return {other for f in labels for other in (f.with_suffix(".txt"), f.with_name(CONFIGURATION))}


def read(source: Source) -> Iterator[Document]:
    """Either file of the pair may be named. The id is the text's, as when that is read alone."""
    is_text = source.path.lower().endswith(".txt")
    other = Path(source.path).with_suffix(SUFFIX if is_text else ".txt")
    if not other.is_file():
        raise source.fault(f"brat needs {other.name} beside it; put it there")
    beside = source.beside(other)
    text, labels = (source.text, beside) if is_text else (beside.text, source)
    found = _Annotations(labels, source.reading.reads_labels)
    if source.reading.language == "vi":  # corpora join a word's syllables, and raw text does not
        text = text.replace("_", " ")
        for mention in found.mentions.values():
            mention.quoted = mention.quoted.replace("_", " ")
    repairs = Repairs(text, source.reading.list_misplaced)
    spans = found.spans(repairs)

    by_trigger = {event.trigger: name for name, event in found.events.items()}
    groups = [[by_trigger.get(name, name) for name in group] for group in found.coreferent]
    links = [group for group in groups if found.events.keys() >= set(group)]
    if strays := len(groups) - len(links):
        labels.warn(f"passed over coreference that is not of events: {strays}")
    chains = chain_numbers(sorted(found.events, key=lambda n: spans[found.mention_of(n)]), links)

    def target(name: str, label: str) -> Span:
        return replace(spans[found.mention_of(name)], label=label)

    is_numbered = any(r[-1].isdigit() for e in found.events.values() for r, _ in e.arguments)
    declared = _declared_roles(source) if is_numbered else set()
    events = (
        Event(
            target(event.trigger, event.type),
            tuple(sorted({target(each, _role(role, declared)) for role, each in event.arguments})),
            chains.get(name),
            found.attributes.get(name, {}),
        )
        for name, event in found.events.items()
    )
    linked = {name for event in found.events.values() for _, name in event.arguments}
    others = {name: span for name, span in spans.items() if name not in by_trigger}
    names = {span for span in others.values() if not span.label.startswith(ARGUMENT_TYPE)}
    unlinked = {
        replace(span, label=span.label.removeprefix(ARGUMENT_TYPE))
        for name, span in others.items()
        if span not in names and name not in linked
    }
    yield Document(
        re.sub(r"(?i)\.ann$", ".txt", source.name),
        text,
        entities=tuple(sorted(names)),
        events=tuple(sorted(events, key=lambda event: event.trigger)),
        unlinked_arguments=tuple(sorted(unlinked)),
        metadata=repairs.metadata(),
    )


def _offsets(text: str, mentions: list[_Mention]) -> list[int]:
    """Each character's offset in the `.ann` file, by the way of counting that fits most mentions.

    The text may have been resaved with other line ends, no byte order mark, or decomposed accents.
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
    places = [max(0, bisect_right(counted, at) - 1) for piece in mention.pieces for at in piece]
    return list(zip(places[::2], places[1::2], strict=True))


def _reads_as(text: str, pieces: list[Extent], quoted: str) -> bool:
    """Whether the pieces hold the quoted words. A quote may stop at the span's first line end."""
    words = " ".join(text[start:end] for start, end in pieces).strip()
    whole, first, wanted = (
        unicodedata.normalize("NFC", each).split()
        for each in (words, words.partition("\n")[0], quoted)
    )
    return bool(whole) and (not quoted or wanted in (whole, first))


def _span(
    source: Source, counted: list[int], mention: _Mention, repairs: Repairs, layer: Layer
) -> Span:
    """The span from the first piece to the last, without outer spaces."""
    text = repairs.text
    pieces = _pieces(counted, mention)
    start, end = min(start for start, _ in pieces), max(end for _, end in pieces)
    first, last = min(mention.pieces)[0], max(end for _, end in mention.pieces)
    if not _reads_as(text, pieces, mention.quoted):
        forms = (mention.quoted, *(unicodedata.normalize(f, mention.quoted) for f in _FORMS))
        found = next(filter(None, (realign(text, start, end, form) for form in forms)), None)
        if found is None or not mention.quoted:
            if repairs.are_listed:
                return repairs.span(layer, mention.label, (first, last), mention.quoted, None)
            message = f"{mention.quoted[:60]!r} is not at or near {first}-{last} of the .txt file"
            raise source.fault(f"{message}; correct the offsets", mention.line)
        start, end = found
    if text[start:end].isspace():  # it marks only the underscore inside a word
        start -= len(re.split(r"\s", text[:start])[-1])
        end += len(re.split(r"\s", text[end:])[0])
    found = _trimmed(text, start, end)
    span, moved = Span(*found, mention.label), found != _trimmed(text, first, last)
    for kind, holds in ((MOVED, moved), (JOINED, len(pieces) > 1)):
        if holds:
            repairs.made.append(Repair(kind, layer, span, (first, last), mention.quoted))
    return span


def _trimmed(text: str, start: int, end: int) -> Extent:
    words = text[start:end]
    start += len(words) - len(words.lstrip())
    return start, start + len(words.strip())


def _declared_roles(source: Source) -> set[str]:
    """The roles ending in a digit that the folder's `annotation.conf` declares."""
    path = Path(source.path).with_name(CONFIGURATION)
    return set(_NUMBERED_ROLE.findall(source.beside(path).text)) if path.is_file() else set()


def _role(name: str, declared: Collection[str]) -> str:
    """`Time-Arg2` is a second `Time`, but PropBank's `ARG1` and a declared `Party2` are roles."""
    is_own = name in declared or re.fullmatch(r"(?i)arg\d", name)
    return name if is_own else _REPEAT.sub("", name, count=1)


def write_folder(documents: Iterable[Document], folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CrosseventError(f"{folder} is not an empty folder; name a new one for brat's files")
    lost, taken = Losses(), Counter[str]()
    names, events = set[str](), _Roles()  # the labels that annotation.conf must declare
    with replacing(folder) as draft:
        draft.mkdir()
        for document in documents:
            stem = _stem(document.id, taken)
            lines = "".join(f"{line}\n" for line in _lines(document, names, events, lost))
            (draft / f"{stem}.txt").write_bytes(document.text.encode())
            (draft / f"{stem}{SUFFIX}").write_bytes(lines.encode())
            lost.compare(document, Document(f"{stem}.txt", document.text))
        (draft / CONFIGURATION).write_bytes(_configuration(names, events).encode())
    lost.report("brat cannot hold")


def _stem(name: str, taken: Counter[str]) -> str:
    """A file name that is valid and unique on any operating system."""
    safe = _UNSAFE_FILE.sub("_", unicodedata.normalize("NFC", name.removesuffix(".txt")))
    stem = safe = safe.encode()[:180].decode(errors="ignore") or "_"
    while taken[stem.casefold()]:
        taken[safe.casefold()] += 1
        stem = f"{safe}_{taken[safe.casefold()]}"
    taken[stem.casefold()] += 1
    return stem


def _lines(document: Document, names: set[str], events: _Roles, lost: Losses) -> Iterator[str]:
    """`names` and `events` gain the labels that it uses."""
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
            names.add(label)
            continue
        cells, uses = [f"{label}:T{number + 1}"], Counter[str]()
        events.setdefault(label, set())
        outgoing = (r for r in relations if r.source == number and r.type != COREFERENCE)
        for _, target, kind in outgoing:
            role = spelt(kind)
            events[label].add(role)
            uses[role] += 1
            lost["labels' spellings"] += not role[-1].isdigit() and _role(role, ()) != role
            repeat = uses[role] if uses[role] > 1 and not role[-1].isdigit() else ""
            cells.append(f"{role}{repeat}:T{target + 1}")
        yield f"E{number + 1}\t{' '.join(cells)}"
    for source, target, kind in relations:
        if kind == COREFERENCE:
            yield f"*\t{COREFERENCE} E{target + 1} E{source + 1}"


def _mention_line(text: str, number: int, label: str, span: Span) -> str:
    """brat's spans cannot hold a line end, so each line is a piece."""
    pieces = [each.span() for each in _LINE.finditer(text, span.start, span.end)]
    offsets = ";".join(f"{start} {end}" for start, end in pieces or [(span.start, span.end)])
    return f"T{number}\t{label} {offsets}\t{' '.join(text[start:end] for start, end in pieces)}"


def _configuration(names: set[str], events: _Roles) -> str:
    def roles(labels: set[str]) -> str:
        return ", ".join(f"{r}{'?' if r[-1].isdigit() else '*'}:<ENTITY>" for r in sorted(labels))

    lines = [
        "[entities]",
        *sorted(names),
        "[relations]",
        f"{COREFERENCE}\tArg1:<EVENT>, Arg2:<EVENT>, <REL-TYPE>:symmetric-transitive",
        "<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>",
        "[events]",
        *(f"{kind}\t{roles(labels)}".rstrip() for kind, labels in sorted(events.items())),
        "[attributes]",
    ]
    return "".join(f"{line}\n" for line in lines)
