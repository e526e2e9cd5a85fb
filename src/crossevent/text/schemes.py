"""Spans to tags and back. Spans here count tokens."""

from collections.abc import Iterable, Sequence
from typing import Literal

from crossevent.core.document import Span

Scheme = Literal["bio", "iob1", "bioes", "bmes"]
OUTSIDE = "O"
# The prefixes of a span's first, inner and last token, and of a span of one token.
_PREFIXES = {"bio": "BIIB", "iob1": "IIII", "bioes": "BIES", "bmes": "BMES"}


def without_overlaps(spans: Iterable[Span]) -> list[Span]:
    """The spans that one tag sequence can express: of two that overlap, the first given stays."""
    taken: set[int] = set()
    kept = []
    for span in spans:
        if span.start < span.end and taken.isdisjoint(range(span.start, span.end)):
            taken.update(range(span.start, span.end))
            kept.append(span)
    return sorted(kept)


def spans_to_tags(spans: Iterable[Span], length: int, scheme: Scheme) -> list[str]:
    """Tag spans that do not overlap."""
    first, inner, last, single = tuple(_PREFIXES[scheme])
    tags = [OUTSIDE] * length
    for span in sorted(spans):
        size = span.end - span.start
        prefixes = single if size == 1 else first + inner * (size - 2) + last
        if scheme == "iob1" and span.start and tags[span.start - 1][2:] == span.label:
            prefixes = "B" + prefixes[1:]
        tags[span.start : span.end] = [f"{prefix}-{span.label}" for prefix in prefixes]
    return tags


def tags_to_spans(tags: Sequence[str]) -> list[Span]:
    """Read any of the schemes. As in conlleval, a tag that continues nothing starts a span."""
    spans: list[Span] = []
    is_open = False
    for position, tag in enumerate(tags):
        prefix, label = tag[0], tag[2:]
        if is_open and prefix in "IME" and label == spans[-1].label:
            spans[-1] = Span(spans[-1].start, position + 1, label)
        elif tag != OUTSIDE:
            spans.append(Span(position, position + 1, label))
        is_open = prefix in "BIM"
    return spans


def bioes_tags(labels: Iterable[str]) -> list[str]:
    return [OUTSIDE, *(f"{prefix}-{label}" for label in labels for prefix in "BIES")]


def may_follow(previous: str, tag: str) -> bool:
    """Whether BIOES allows the step. A sentence's two edges behave like `O`."""
    if previous[0] in "BI":
        return tag[0] in "IE" and tag[2:] == previous[2:]
    return tag[0] in "OBS"


def longest_first(spans: Iterable[Span]) -> list[Span]:
    """Sort so that `without_overlaps` keeps the outermost of nested spans."""
    return sorted(spans, key=lambda span: span.start - span.end)
