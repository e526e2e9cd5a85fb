"""CoNLL-2012's columns: a word a line, and in the last column its mentions' brackets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from crossevent.corpora.chain_layer import LABELS
from crossevent.corpora.source import Source
from crossevent.document import Document, Event, Extent, Span
from crossevent.errors import CrosseventError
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
    article, names, notes = None, set(), dict[str, str]()
    for number, padded in source.lines():
        line = padded.strip()
        if begin := _BEGIN.fullmatch(line):
            if article:
                raise source.fault(number, f'"{article.id}" has no #end document before this')
            article = _Article(source, _id(begin[1]) or source.name)
            if article.id in names:
                raise source.fault(number, f'a second document is named "{article.id}"')
            names.add(article.id)
        elif article and _END.match(line):
            yield replace(article.document(), metadata=notes)
            article, notes = None, {}
        elif not article and line.startswith(LABELS_NOTE):
            notes = {LABELS: line.removeprefix(LABELS_NOTE)}
        elif article and not line:
            article.lines.append([])
        elif article and not (line.startswith("#") and _STRAY.search(line.split()[-1])):
            cells = padded.strip(" ").split("\t") if "\t" in padded else line.split()
            if not cells[-1] and not _STRAY.search(line.split()[-1]):
                cells.pop()  # a tab after the brackets; otherwise the last column is empty
            article.add_word(number, cells)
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
    lines: list[list[str]] = field(default_factory=lambda: [[]])
    words: int = 0
    chains: dict[str, int] = field(default_factory=dict)
    opened: dict[str, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    mentions: list[tuple[int, int, int]] = field(default_factory=list)  # first, last, chain

    def add_word(self, number: int, cells: list[str]) -> None:
        brackets = "".join(cells[-1].split()[-1:])
        if _BRACKET.sub("", brackets).strip("|-_*"):
            message = f'the last column is "{brackets}", where (1), (1, 1) or - must stand'
            raise self.source.fault(number, message)
        found = _BRACKET.findall(brackets)
        # The reference scorer's order: one-word mentions, then those that open, then close.
        for name in (whole for whole, _, _ in found if whole):
            self.mentions.append((self.words, self.words, self.chain(name)))
        for name in (opening for _, opening, _ in found if opening):
            self.chain(name)
            self.opened[name].append((self.words, number))
        for name in (closing for _, _, closing in found if closing):
            if not self.opened[name]:
                raise self.source.fault(number, f'"{name})" closes no "({name}"')
            self.mentions.append((self.opened[name].pop()[0], self.words, self.chain(name)))
        word = cells[min(WORD_COLUMN, len(cells) - 2)].strip() if len(cells) > 1 else ""
        self.lines[-1].append(word or "_")
        self.words += 1

    def chain(self, name: str) -> int:
        return self.chains.setdefault(name, len(self.chains))

    def document(self) -> Document:
        for name, unclosed in self.opened.items():
            if unclosed:
                raise self.source.fault(unclosed[0][1], f'"({name}" is never closed')
        lines = list(filter(None, self.lines))
        is_unspaced = is_chinese(" ".join(map(" ".join, lines)))
        tokens: list[Extent] = []
        text, sentences = "", []
        for line in lines:
            text += "\n" if text else ""
            for position, word in enumerate(line):
                if position and (not is_unspaced or _LATIN.fullmatch(text[-1] + word[0])):
                    text += " "
                tokens.append((len(text), len(text) + len(word)))
                text += word
            sentences.append((tokens[-len(line)][0], len(text)))
        events = (
            Event(Span(tokens[first][0], tokens[last][1], TYPE), chain=chain)
            for first, last, chain in sorted(self.mentions)
        )
        return Document(
            self.id,
            text,
            events=tuple(events),
            sentences=tuple(sentences),
            tokens=tuple(tokens),
        )
