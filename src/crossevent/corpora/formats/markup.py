"""A markup to type by hand: `[合肥]{LOC Location>1}一辆货车[起火]{emergency#1=fire}`."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

from crossevent.core.document import STATUSES, Document, Event, Span, Status
from crossevent.corpora.formats.faults import read_all, skipping
from crossevent.corpora.formats.source import Source

_HEADER = re.compile(r"\s*[=＝]{3,}(.*)")
_PIECE = re.compile(
    r"\\(?P<escaped>[][{}\\=＝])|(?P<open>\[)|\][{｛](?P<labels>[^][{}｛｝]*)[}｝]"
    r"|(?P<broken>\]\s*[{｛]|[】］][{｛])|(?P<plain>[^][{\\】］]+|.)"
)
_NAME = r"[^\s#>=,;]+"
_ENTITY = re.compile(rf"(?!\d+$){_NAME}")
_TYPED_SIGNS = str.maketrans("》〉、", ">>,")
_TRIGGER = re.compile(rf"({_NAME})#(\d+)(?::(?i:({'|'.join(STATUSES)})))?(?:=({_NAME}))?")
_ARGUMENT = re.compile(rf"({_NAME})>(\d+(?:,\d+)*)?")


def read(source: Source) -> Iterator[Document]:
    articles = [_Article(source, source.name)]
    for number, line in source.filled_lines():
        if header := _HEADER.fullmatch(line):
            articles.append(_Article(source, header[1].strip(), header_line=number))
        else:
            articles[-1].lines.append((number, line.strip()))
    for article in articles:
        if article.header_line or article.lines:
            with skipping(source.skip, article.id or None):
                yield article.document()


def read_line(line: str, name: str) -> Document:
    """One paragraph that stands in no file. `name` is its id, and its place in messages."""
    return _Article(Source(name, name, b""), name, lines=[(None, line)]).document()


@dataclass
class _Article:
    source: Source
    id: str
    header_line: int | None = None
    lines: list[tuple[int | None, str]] = field(default_factory=list)
    text: str = ""
    entities: list[Span] = field(default_factory=list)
    triggers: dict[int, tuple[Span, Status | None, str | None]] = field(default_factory=dict)
    arguments: list[tuple[Span, list[int], int | None]] = field(default_factory=list)

    def add_paragraph(self, number: int | None, line: str) -> None:
        if self.text:
            self.text += "\n"
        opened: list[int] = []
        for piece in _PIECE.finditer(line):
            column = f"column {piece.start() + 1}"
            if piece["open"]:
                opened.append(len(self.text))
            elif piece["broken"]:
                raise self.source.fault(f"{column}: write a span as [text]{{labels}}", number)
            elif piece["labels"] is not None:
                if not opened:
                    raise self.source.fault(f'{column}: "]" closes no "["', number)
                self.add_labels(number, opened.pop(), piece["labels"])
            elif piece["plain"] == "]":
                message = f'{column}: "]" has no {{labels}}; write \\[ and \\] for plain brackets'
                raise self.source.fault(message, number)
            elif piece["plain"] == "{":
                message = f'{column}: "{{" follows no [text]; write \\{{ for a plain brace'
                raise self.source.fault(message, number)
            else:
                self.text += piece["escaped"] or piece["plain"]
        if opened:
            excerpt = self.text[opened[-1] :][:10]
            raise self.source.fault(f'the "[" before "{excerpt}" is never closed', number)

    def add_labels(self, number: int | None, start: int, written: str) -> None:
        end = len(self.text)
        # A Chinese input method types full-width signs.
        written = unicodedata.normalize("NFKC", written).translate(_TYPED_SIGNS)
        labels = re.sub(r"\s*([,>#])\s*(?=\d)", r"\1", written).split()
        if not labels or not self.text[start:].strip():
            raise self.source.fault("a span needs both text and a label", number)
        for label in labels:
            if match := _TRIGGER.fullmatch(label):
                if int(match[2]) in self.triggers:
                    raise self.source.fault(f"event {match[2]} has a trigger already", number)
                status = cast(Status | None, match[3] and match[3].lower())
                self.triggers[int(match[2])] = Span(start, end, match[1]), status, match[4]
            elif match := _ARGUMENT.fullmatch(label):
                events = [int(event) for event in re.findall(r"\d+", match[2] or "")]
                self.arguments.append((Span(start, end, match[1]), events, number))
            elif _ENTITY.fullmatch(label):
                self.entities.append(Span(start, end, label))
            else:
                message = f'label "{label}" is not NAME, type#1, type#1:negated=chain or Role>1,2'
                raise self.source.fault(message, number)

    def document(self) -> Document:
        if self.header_line and not self.id:
            raise self.source.fault('write the article\'s id after "==="', self.header_line)
        read_all(lambda line: self.add_paragraph(*line), self.lines)
        arguments: dict[int, set[Span]] = {event: set() for event in self.triggers}
        faults = []
        for span, events, number in self.arguments:
            for event in events:
                if event in arguments:
                    arguments[event].add(span)
                else:
                    message = f"{span.label}>{event} names an event with no trigger (type#{event})"
                    faults.append((number, message))
        if faults:
            raise self.source.faults(faults)
        chains: dict[str | int, int] = {}
        mentions = []
        for event, (trigger, status, name) in self.triggers.items():
            chain = chains.setdefault(name or event, len(chains))
            mentions.append(Event(trigger, tuple(sorted(arguments[event])), chain, status=status))
        return Document(
            self.id,
            self.text,
            entities=tuple(sorted(self.entities)),
            events=tuple(mentions),
            unlinked_arguments=tuple(span for span, events, _ in self.arguments if not events),
        )
