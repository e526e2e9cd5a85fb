"""What a tagger reads at once: a normalised sentence or run of sentences, cut into units."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

import regex

from crossevent.core.document import Document, Extent, Span
from crossevent.core.errors import DocumentError
from crossevent.text.normalise import UNIT, normalise
from crossevent.text.raw import GAP, without_markup
from crossevent.text.sentences import sentences
from crossevent.text.vietnamese import respell_in_place

MAX_SENTENCE_LENGTH = 100_000
CHINESE_SPACE = regex.compile(r"(?<=\p{Han}) (?=\p{Han})")


@dataclass(frozen=True)
class Passage:
    text: str
    units: tuple[Extent, ...]  # in `text`
    origins: tuple[Extent, ...]  # the same units, in the document's text
    addresses: frozenset[int] = frozenset()  # the units that come right after a web address
    spaces: frozenset[int] = frozenset()  # the units after a space between two Chinese words

    def cut_at_gaps(self, spans: Iterable[Span], *, are_names: bool = False) -> list[Span]:
        """Spans in units, cut where they hold an address. Names also end at a space in Chinese."""
        found = []
        for span in spans:
            inner = range(span.start + 1, span.end)
            cuts = [n for n in inner if n in self.addresses or (are_names and n in self.spaces)]
            pieces = pairwise([span.start, *cuts, span.end])
            found += [replace(span, start=start, end=end) for start, end in pieces]
        return found

    def to_units(self, spans: Iterable[Span]) -> list[Span]:
        """The units that each of a document's spans touches, for the spans that touch any."""
        found = []
        for span in spans:
            first = bisect_right(self.origins, span.start, key=lambda origin: origin[1])
            last = bisect_left(self.origins, span.end, key=lambda origin: origin[0])
            if first < last and span.start < span.end:
                found.append(Span(first, last, span.label, span.confidence))
        return found

    def to_document(self, spans: Iterable[Span]) -> list[Span]:
        return [
            Span(
                self.origins[s.start][0], self.origins[s.end - 1][1], s.label, rounded(s.confidence)
            )
            for s in spans
        ]


def rounded(confidence: float | None) -> float | None:
    return None if confidence is None else round(confidence, 3)


def passages(document: Document, length: int = 0) -> list[Passage]:
    """Each sentence, joined with those after it for as long as all fit in `length` characters."""
    extents: list[Extent] = []
    for start, end in sentences(document):
        if end - start > MAX_SENTENCE_LENGTH:
            raise DocumentError(
                document.id,
                f"the sentence at {start} has {end - start} characters, "
                f"and the limit is {MAX_SENTENCE_LENGTH}; break it with empty lines",
            )
        if extents and end - extents[-1][0] <= length:
            start = extents.pop()[0]
        extents.append((start, end))
    found = []
    for extent in extents:
        view = normalise(document.text, extent)
        text = respell_in_place(view.text) if document.language == "vi" else view.text
        if units := tuple(match.span() for match in UNIT.finditer(text)):
            origins = tuple(view.original(*unit) for unit in units)
            spaces = frozenset(bisect_left(units, (m.end(),)) for m in CHINESE_SPACE.finditer(text))
            addresses = _addresses(document.text, extent, origins)
            found.append(Passage(text, units, origins, addresses, spaces))
    return found


def _addresses(text: str, extent: Extent, origins: tuple[Extent, ...]) -> frozenset[int]:
    gaps = regex.finditer(GAP, without_markup(text[slice(*extent)]))
    return frozenset(bisect_left(origins, (extent[0] + gap.start(),)) for gap in gaps)


def respelled(document: Document) -> Document:
    """Vietnamese in one spelling, before it is cut into sentences. No offset moves."""
    if document.language != "vi":
        return document
    return replace(document, text=respell_in_place(document.text))


def sentences_of(document: Document) -> list[Passage]:
    """The sentences as a frozen encoder reads them for the heads."""
    found = passages(respelled(document))
    if document.language == "zh":
        return [_punctuated(each) for each in found]
    return [replace(each, text=_recased(each.text, document.language)) for each in found]


def _punctuated(passage: Passage) -> Passage:
    """Add a comma for each space, which BERT ignores, and a final stop. Neither is a unit.

    CEC labels no headlines, so the heads miss events in a sentence that has no stop.
    """
    stop = "。" if passage.text[-1].isalnum() else ""
    return replace(passage, text=CHINESE_SPACE.sub(",", passage.text) + stop)


def _recased(sentence: str, language: str | None) -> str:
    """The tokenizer would split a headline in capitals into letters. No offset moves."""
    if language not in ("en", "vi") or not sentence.isupper() or len(sentence.split()) < 4:
        return sentence
    usual = sentence.title() if language == "en" else sentence.capitalize()
    return usual if len(usual) == len(sentence) else sentence
