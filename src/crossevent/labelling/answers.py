"""Parsing a labeller's answers, which quote words, into spans with offsets."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import regex

from crossevent.core.document import STATUSES, Extent, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import NAMES, ROLES, TYPES
from crossevent.core.settings import suggestion
from crossevent.corpora.datasets.news_articles import WITH_NAMES
from crossevent.corpora.datasets.news_layer import Labelled, Mention, Passage
from crossevent.corpora.formats.faults import read_all
from crossevent.labelling.sheets import Item
from crossevent.text.schemes import without_overlaps

_QUOTE = re.compile(r"(.+?)(?:\s*@(\d+(?:,\d+)*))?")
_PLAIN = str.maketrans("“”‘’", "\"\"''")
# No quote starts or ends inside a word of letters, or inside a number.
_EDGE = r"(?!(?<=\p{Latin})\p{Latin}|(?<=\d)\d)"


@dataclass
class _Labels:
    item: Item
    names: list[Span] = field(default_factory=list)
    events: dict[Extent, tuple[Mention, str]] = field(default_factory=dict)  # with chains' names
    is_skipped: bool = False

    def passage(self) -> Passage:
        chains: dict[object, int] = {}
        events = [
            event.model_copy(update={"chain": chains.setdefault(name or place, len(chains))})
            for place, (event, name) in sorted(self.events.items())
        ]
        longest_first = sorted(self.names, key=lambda span: span.start - span.end)
        names = [(span.start, span.end, span.label) for span in without_overlaps(longest_first)]
        own = None if self.item.passage.corpus in WITH_NAMES else names
        return self.item.passage.model_copy(update={"events": events, "names": own})


def labelled(items: Sequence[Item], answers: str) -> list[Passage]:
    """One error names every faulty line."""
    labels = [_Labels(item) for item in items]
    places = [(own, extent) for own in labels for extent in own.item.sentences]
    answered = set()

    def add(line: str) -> None:
        number, _, rest = line.strip().partition(" ")
        try:
            if not (number.isdecimal() and 0 < int(number) <= len(places)):
                raise CrosseventError("start with the number of a sentence")
            answered.add(int(number))
            _add(*places[int(number) - 1], [cell.strip() for cell in rest.split("|")])
        except CrosseventError as error:
            raise CrosseventError(f"{line.strip()}  <- {error}") from error

    read_all(add, filter(str.strip, unicodedata.normalize("NFC", answers).split("\n")))
    needed = (number for number, (own, _) in enumerate(places, start=1) if not own.is_skipped)
    if unanswered := [str(number) for number in needed if number not in answered]:
        raise CrosseventError(f"these sentences have no line: {', '.join(unanswered)}")
    return [own.passage() for own in labels if not own.is_skipped]


def _add(labels: _Labels, sentence: Extent, cells: list[str]) -> None:
    if cells == ["skip"]:
        labels.is_skipped = True
    elif cells[0].partition(" ")[0] in NAMES:
        for cell in cells:
            label, places, is_chosen = _quoted(labels.item.text, sentence, cell, NAMES)
            if len(places) > 1 and places[0][1] - places[0][0] == 1 and not is_chosen:
                raise CrosseventError(f'"{cell}" occurs {len(places)} times; say which, as @1,2')
            labels.names += [Span(*place, label) for place in places]
    elif cells != ["-"]:
        _add_event(labels, sentence, cells)


def _add_event(labels: _Labels, sentence: Extent, cells: list[str]) -> None:
    text = labels.item.text
    kind, places, _ = _quoted(text, sentence, cells[0], TYPES)
    if len(places) > 1:
        raise CrosseventError(f"the trigger occurs {len(places)} times; say which, as @1")
    start, end = places[0]
    if any(first < end and start < last for first, last in labels.events):
        raise CrosseventError("the trigger overlaps another; a trigger has one type")
    status, chain, arguments = STATUSES[0], "", set[Labelled]()
    for cell in cells[1:]:
        if cell in STATUSES:
            status = cell
        elif cell.startswith("="):
            chain = cell
        else:
            role, places, _ = _quoted(text, sentence, cell, ROLES)
            if not (apart := [(a, b) for a, b in places if b <= start or end <= a]):
                raise CrosseventError(f'"{cell}" holds its own trigger')
            arguments.add((*min(apart, key=lambda p: max(start - p[1], p[0] - end)), role))
    for other, name in labels.events.values():
        if chain and name == chain and (other.trigger[2], other.status) != (kind, status):
            raise CrosseventError(f"the chain {chain} has another type or status")
    event = Mention(trigger=(start, end, kind), status=status, chain=0, arguments=sorted(arguments))
    labels.events[start, end] = event, chain


def _quoted(
    text: str, sentence: Extent, cell: str, known: Collection[str]
) -> tuple[str, list[Extent], bool]:
    """A cell's label, the places of its words, and whether `@` chose among them."""
    label, _, rest = cell.partition(" ")
    if label not in known:
        raise CrosseventError(f'"{label}" is no label here{suggestion(label, list(known))}')
    if not (quote := _QUOTE.fullmatch(rest.strip())):
        raise CrosseventError(f"{label} quotes no words")
    words = r"\s+".join(map(regex.escape, quote[1].translate(_PLAIN).split()))
    matches = regex.compile(_EDGE + words + _EDGE).finditer(text.translate(_PLAIN), *sentence)
    places = [match.span() for match in matches]
    chosen = [int(number) for number in re.findall(r"\d+", quote[2] or "")]
    if not places or not all(0 < number <= len(places) for number in chosen):
        raise CrosseventError(f'the sentence has "{quote[1]}" {len(places)} times, as whole words')
    return label, [places[number - 1] for number in chosen] or places, bool(chosen)
