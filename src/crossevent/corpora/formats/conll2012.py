"""CoNLL-2012's columns: a word a line, and in the last column its mentions' brackets."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import regex

from crossevent.core.document import Document, Event, Extent, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import CHAIN_LABELS
from crossevent.corpora.formats.alignment import join
from crossevent.corpora.formats.faults import Losses, skipping
from crossevent.corpora.formats.source import Reading, Source
from crossevent.text.normalise import is_chinese
from crossevent.text.sentences import sentences

TYPE = "mention"  # the format has no types
WORD_COLUMN = 3
OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:#.*\n\s*){0,9}?#\s*begin document", re.IGNORECASE)
LABELS_NOTE = f"# {CHAIN_LABELS} = "  # before a document, where the reference scorer does not read
_BEGIN = re.compile(r"#\s*begin document\s*(.*)", re.IGNORECASE)
_END = re.compile(r"#\s*end document", re.IGNORECASE)
_LATIN = re.compile(r"[A-Za-z0-9]{2}")
_NAME = re.compile(r"\((.*)\);?(?:\s*part\s+(\d+))?")
_BRACKET = re.compile(r"\((\d+)\)|\((\d+)|(\d+)\)")
_STRAY = re.compile(r"[^\d()|*_-]|^\d+$")  # matches a last column that is not brackets
_TOKEN = regex.compile(r"[\w--\p{Han}]+|\S\p{M}*", regex.V1)
_PART = re.compile(r"(.*); part (\d+)")


def read(source: Source) -> Iterator[Document]:
    names = set()
    for article in _articles(source):
        with skipping(source.skip, article.id):
            if article.id in names:
                raise source.fault(f'a second document is named "{article.id}"', article.line)
            names.add(article.id)
            yield article.document()


def _articles(source: Source) -> Iterator["_Article"]:
    article, notes = None, dict[str, str]()
    for number, padded in source.lines():
        line = padded.strip()
        if begin := _BEGIN.fullmatch(line):
            if article:
                raise source.fault(f'"{article.id}" has no #end document before this', number)
            article = _Article(source, _id(begin[1]) or source.name, number, notes)
        elif article and _END.match(line):
            yield article
            article, notes = None, {}
        elif not article and line.startswith(LABELS_NOTE):
            notes = {CHAIN_LABELS: line.removeprefix(LABELS_NOTE)}
        elif article and not line:
            article.sentences.append([])
        elif article and not (line.startswith("#") and _STRAY.search(line.split()[-1])):
            cells = padded.strip(" ").split("\t") if "\t" in padded else line.split()
            if not cells[-1] and not _STRAY.search(line.split()[-1]):
                cells.pop()  # a tab after the brackets; otherwise the last column is empty
            word = cells[min(WORD_COLUMN, len(cells) - 2)].strip() if len(cells) > 1 else ""
            article.sentences[-1].append(word or "_")
            article.brackets.append((number, "".join(cells[-1].split()[-1:])))
        elif line and not line.startswith("#"):
            raise source.fault("not CoNLL-2012: this line follows no #begin document", number)
    if article:
        raise CrosseventError(f'{source.path}: it ends before the #end document of "{article.id}"')


def _id(header: str) -> str:
    if (match := _NAME.fullmatch(header)) is None:
        return header
    return f"{match[1]}; part {int(match[2])}" if int(match[2] or 0) else match[1]


@dataclass
class _Article:
    source: Source
    id: str
    line: int
    metadata: dict[str, str]
    sentences: list[list[str]] = field(default_factory=lambda: [[]])
    brackets: list[tuple[int, str]] = field(default_factory=list)  # each word's, with its line

    def document(self) -> Document:
        lines = list(filter(None, self.sentences))
        is_unspaced = is_chinese(" ".join(map(" ".join, lines)))
        text, sentences, tokens = join(lines, _are_both_latin if is_unspaced else None)
        events = tuple(
            Event(Span(tokens[first][0], tokens[last][1], TYPE), chain=chain)
            for first, last, chain in sorted(self.mentions())
        )
        return Document(
            self.id, text, events=events, sentences=sentences, tokens=tokens, metadata=self.metadata
        )

    def mentions(self) -> Iterator[tuple[int, int, int]]:
        """Each one's first word, last word and chain."""
        chains: dict[str, int] = {}
        opened: dict[str, list[tuple[int, int]]] = defaultdict(list)
        faults = []
        for word, (line, brackets) in enumerate(self.brackets):
            if _BRACKET.sub("", brackets).strip("|-_*"):
                message = f'the last column is "{brackets}", where (1), (1, 1) or - must stand'
                faults.append((line, message))
                continue
            found = _BRACKET.findall(brackets)
            # The reference scorer's order: one-word mentions, then those that open, then close.
            for name in (whole for whole, _, _ in found if whole):
                yield word, word, chains.setdefault(name, len(chains))
            for name in (opening for _, opening, _ in found if opening):
                chains.setdefault(name, len(chains))
                opened[name].append((word, line))
            for name in (closing for _, _, closing in found if closing):
                if opened[name]:
                    yield opened[name].pop()[0], word, chains[name]
                else:
                    faults.append((line, f'"{name})" closes no "({name}"'))
        for name, unclosed in opened.items():
            faults += [(line, f'"({name}" is never closed') for _, line in unclosed]
        if faults:
            raise self.source.faults(faults)


def _are_both_latin(left: str, right: str) -> bool:
    return bool(_LATIN.fullmatch(left[-1] + right[0]))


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
        if labels := document.metadata.get(CHAIN_LABELS):
            lines.insert(0, LABELS_NOTE + " ".join(str(labels).split()))
        for number, (start, end) in enumerate(tokens):
            if (current := bisect_right(starts, start)) > sentence and number:
                lines.append("")
                sentence, position = current, 0
            word = "_".join(document.text[start:end].split())
            cells = [re.sub(r"[\s#]", "_", name), part, position, word, brackets.get(number, "-")]
            lines.append("\t".join(map(str, cells)))
            position += 1
        lost["events' types"] += sum(event.type != TYPE for event in document.events)
        lost["arguments"] += len(document.spans("arguments"))
        lost["entities"] += len(document.entities)
        data = "\n".join([*lines, "", "#end document", ""]).encode()
        (read_back,) = read(Source("the output", "_", data, Reading(encoding="utf_8")))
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
        for trigger in sorted((e.trigger for e in members), key=lambda t: (t.start, -t.end)):
            first, last = bisect_right(ends, trigger.start), bisect_left(starts, trigger.end) - 1
            reach = [other for other in reach if other >= first]
            if first > last or (first < last and any(other < last for other in reach)):
                lost["triggers that are empty, or cross another of their chain"] += 1
                continue
            is_cut = (starts[first], ends[last]) != (trigger.start, trigger.end)
            lost["triggers' edges inside a word"] += is_cut
            if first == last:
                cells[first].append((1, f"({chain})"))
            else:
                reach.append(last)
                cells[first].append((0, f"({chain}"))
                cells[last].append((2, f"{chain})"))
    return {number: "|".join(text for _, text in sorted(cell)) for number, cell in cells.items()}
