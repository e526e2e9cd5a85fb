"""Writing CoNLL-2012, and saying what it cannot hold."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import regex

from crossevent.core.document import Document, Extent
from crossevent.core.errors import CrosseventError
from crossevent.corpora.datasets.chain_layer import LABELS
from crossevent.corpora.formats import conll2012
from crossevent.corpora.formats.conll2012 import LABELS_NOTE, TYPE
from crossevent.corpora.formats.losses import Losses
from crossevent.corpora.formats.source import Source
from crossevent.text.sentences import sentences

_TOKEN = regex.compile(r"[\w--\p{Han}]+|\S\p{M}*", regex.V1)
_PART = re.compile(r"(.*); part (\d+)")


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    lost = Losses()
    names = set()
    for document in documents:
        name, part = " ".join(document.id.split()), 0
        if name in names:
            raise CrosseventError(f'two documents have the id "{name}", which CoNLL-2012 forbids')
        names.add(name)
        if match := _PART.fullmatch(name):
            name, part = match[1], int(match[2])
        tokens = _tokens(document)
        brackets = _brackets(document, tokens, lost)
        starts = [start for start, _ in sentences(document)]
        lines, sentence, position = [f"#begin document ({name}); part {part:03}"], 1, 0
        if labels := document.metadata.get(LABELS):
            lines.insert(0, LABELS_NOTE + " ".join(str(labels).split()))
        for number, (start, end) in enumerate(tokens):
            if (own := bisect_right(starts, start)) > sentence and number:
                lines.append("")
                sentence, position = own, 0
            word = "_".join(document.text[start:end].split())
            cells = [re.sub(r"[\s#]", "_", name), part, position, word, brackets.get(number, "-")]
            lines.append("\t".join(map(str, cells)))
            position += 1
        lost["events' types"] += sum(event.type != TYPE for event in document.events)
        lost["arguments"] += len(document.spans("arguments"))
        lost["entities"] += len(document.entities)
        data = "\n".join([*lines, "", "#end document", ""]).encode()
        (read_back,) = conll2012.read(Source("the output", "_", data, "utf_8"))
        lost.compare(document, read_back)
        yield data
    lost.report("CoNLL-2012 cannot hold")


def _tokens(document: Document) -> list[Extent]:
    """No trigger cuts a word, so that a key and a response have the same lines."""
    return sorted(document.tokens) or [match.span() for match in _TOKEN.finditer(document.text)]


def _brackets(document: Document, tokens: list[Extent], lost: Counter[str]) -> dict[int, str]:
    starts, ends = [start for start, _ in tokens], [end for _, end in tokens]
    cells: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for chain, members in enumerate(document.chains()):
        reach: list[int] = []  # the last words of this chain's mentions that are still open
        for trigger in sorted(
            (event.trigger for event in members), key=lambda t: (t.start, -t.end)
        ):
            first, last = bisect_right(ends, trigger.start), bisect_left(starts, trigger.end) - 1
            reach = [other for other in reach if other >= first]
            if first > last or (first < last and any(other < last for other in reach)):
                lost["triggers that are empty, or cross another of their chain"] += 1
                continue
            lost["triggers' edges inside a word"] += (starts[first], ends[last]) != (
                trigger.start,
                trigger.end,
            )
            if first == last:
                cells[first].append((1, f"({chain})"))
            else:
                reach.append(last)
                cells[first].append((0, f"({chain}"))
                cells[last].append((2, f"{chain})"))
    return {number: "|".join(text for _, text in sorted(own)) for number, own in cells.items()}
