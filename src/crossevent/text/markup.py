"""A markup to type by hand: `[合肥]{LOC Location>1}一辆货车[起火]{emergency#1=fire}`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import cast

from crossevent.core.document import STATUSES, Document, Event, Span, Status
from crossevent.core.errors import CrosseventError

_PIECE = re.compile(
    r"\\(?P<escaped>[][{}\\=＝])|(?P<open>\[)|\][{｛](?P<labels>[^][{}｛｝]*)[}｝]"
    r"|(?P<broken>\]\s*[{｛]|[】］][{｛])|(?P<plain>[^][{\\】］]+|.)"
)
_NAME = r"[^\s#>=,;]+"
_ENTITY = re.compile(rf"(?!\d+$){_NAME}")
_TYPED_SIGNS = str.maketrans("》〉、", ">>,")
_TRIGGER = re.compile(rf"({_NAME})#(\d+)(?::(?i:({'|'.join(STATUSES)})))?(?:=({_NAME}))?")
_ARGUMENT = re.compile(rf"({_NAME})>(\d+(?:,\d+)*)?")


class MarkupError(CrosseventError):
    def __init__(self, faults: Sequence[tuple[int, str]]) -> None:
        super().__init__(faults)
        self.faults = faults  # each with its line's number

    def __str__(self) -> str:
        return "; ".join(message for _, message in self.faults)


def _fault(message: str, line: int) -> MarkupError:
    return MarkupError([(line, message)])


def parse(name: str, lines: Iterable[tuple[int, str]], *, names_clusters: bool = False) -> Document:
    """From numbered paragraphs. With `names_clusters`, a chain's name is its events' cluster."""
    article, faults = _Article(), list[tuple[int, str]]()
    for number, line in lines:
        try:
            article.add_paragraph(number, line)
        except MarkupError as error:
            faults += error.faults
    if faults:
        raise MarkupError(faults)
    return article.document(name, names_clusters)


@dataclass
class _Article:
    text: str = ""
    entities: list[Span] = field(default_factory=list)
    triggers: dict[int, tuple[Span, Status | None, str | None]] = field(default_factory=dict)
    arguments: list[tuple[Span, list[int], int]] = field(default_factory=list)

    def add_paragraph(self, number: int, line: str) -> None:
        if self.text:
            self.text += "\n"
        opened: list[int] = []
        for piece in _PIECE.finditer(line):
            column = f"column {piece.start() + 1}"
            if piece["open"]:
                opened.append(len(self.text))
            elif piece["broken"]:
                raise _fault(f"{column}: write a span as [text]{{labels}}", number)
            elif piece["labels"] is not None:
                if not opened:
                    raise _fault(f'{column}: "]" closes no "["', number)
                self.add_labels(number, opened.pop(), piece["labels"])
            elif piece["plain"] == "]":
                message = f'{column}: "]" has no {{labels}}; write \\[ and \\] for plain brackets'
                raise _fault(message, number)
            elif piece["plain"] == "{":
                message = f'{column}: "{{" follows no [text]; write \\{{ for a plain brace'
                raise _fault(message, number)
            else:
                self.text += piece["escaped"] or piece["plain"]
        if opened:
            excerpt = self.text[opened[-1] :][:10]
            raise _fault(f'the "[" before "{excerpt}" is never closed', number)

    def add_labels(self, number: int, start: int, written: str) -> None:
        end = len(self.text)
        # A Chinese input method types full-width signs.
        written = unicodedata.normalize("NFKC", written).translate(_TYPED_SIGNS)
        labels = re.sub(r"\s*([,>#])\s*(?=\d)", r"\1", written).split()
        if not labels or not self.text[start:].strip():
            raise _fault("a span needs both text and a label", number)
        for label in labels:
            if match := _TRIGGER.fullmatch(label):
                if int(match[2]) in self.triggers:
                    raise _fault(f"event {match[2]} has a trigger already", number)
                status = cast(Status | None, match[3] and match[3].lower())
                self.triggers[int(match[2])] = Span(start, end, match[1]), status, match[4]
            elif match := _ARGUMENT.fullmatch(label):
                events = [int(event) for event in re.findall(r"\d+", match[2] or "")]
                self.arguments.append((Span(start, end, match[1]), events, number))
            elif _ENTITY.fullmatch(label):
                self.entities.append(Span(start, end, label))
            else:
                message = f'label "{label}" is not NAME, type#1, type#1:negated=chain or Role>1,2'
                raise _fault(message, number)

    def document(self, name: str, names_clusters: bool) -> Document:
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
            raise MarkupError(faults)
        chains: dict[str | int, int] = {}
        mentions = []
        for event, (trigger, status, shared) in self.triggers.items():
            chain = chains.setdefault(shared or event, len(chains))
            own, cluster = tuple(sorted(arguments[event])), shared if names_clusters else None
            mentions.append(Event(trigger, own, chain, status=status, cluster=cluster))
        return Document(
            name,
            self.text,
            entities=tuple(sorted(self.entities)),
            events=tuple(mentions),
            unlinked_arguments=tuple(span for span, events, _ in self.arguments if not events),
        )
