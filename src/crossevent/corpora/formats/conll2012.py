"""CoNLL-2012's columns: a word a line, and in the last column its mentions' brackets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from crossevent.core.document import Document, Event, Span
from crossevent.core.errors import CrosseventError
from crossevent.corpora.datasets.chain_layer import LABELS
from crossevent.corpora.formats.malformed import skipping
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.tokens import join
from crossevent.text.normalise import is_chinese

TYPE = "mention"  # the format has no types
WORD_COLUMN = 3
OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:#.*\n\s*){0,9}?#\s*begin document", re.IGNORECASE)
LABELS_NOTE = f"# {LABELS} = "  # before a document, where the reference scorer does not read
_BEGIN = re.compile(r"#\s*begin document\s*(.*)", re.IGNORECASE)
_END = re.compile(r"#\s*end document", re.IGNORECASE)
_LATIN = re.compile(r"[A-Za-z0-9]{2}")
_NAME = re.compile(r"\((.*)\);?(?:\s*part\s+(\d+))?")
_BRACKET = re.compile(r"\((\d+)\)|\((\d+)|(\d+)\)")
_STRAY = re.compile(r"[^\d()|*_-]|^\d+$")  # what no column of brackets holds


def read(source: Source) -> Iterator[Document]:
    names = set()
    for article in _articles(source):
        with skipping(source.skip, article.id):
            if article.id in names:
                raise source.fault(article.line, f'a second document is named "{article.id}"')
            names.add(article.id)
            yield article.document()


def _articles(source: Source) -> Iterator["_Article"]:
    article, notes = None, dict[str, str]()
    for number, padded in source.lines():
        line = padded.strip()
        if begin := _BEGIN.fullmatch(line):
            if article:
                raise source.fault(number, f'"{article.id}" has no #end document before this')
            article = _Article(source, _id(begin[1]) or source.name, number, notes)
        elif article and _END.match(line):
            yield article
            article, notes = None, {}
        elif not article and line.startswith(LABELS_NOTE):
            notes = {LABELS: line.removeprefix(LABELS_NOTE)}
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
            raise source.fault(number, "not CoNLL-2012: this line follows no #begin document")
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
        text, sentences, tokens = join(lines, _meet_in_latin if is_unspaced else None)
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


def _meet_in_latin(left: str, right: str) -> bool:
    return bool(_LATIN.fullmatch(left[-1] + right[0]))
