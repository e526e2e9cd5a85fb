"""CoNLL-2012's columns: a word a line, and in the last column its mentions' brackets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from crossevent.corpora.source import Source
from crossevent.document import Document, Event, Extent, Span
from crossevent.errors import CrosseventError
from crossevent.text.normalise import is_chinese

TYPE = "mention"  # the format has no types
WORD_COLUMN = 3
_BEGIN = re.compile(r"#\s*begin document\s*(.*)", re.IGNORECASE)
_END = re.compile(r"#\s*end document", re.IGNORECASE)
_NAME = re.compile(r"\((.*)\);?(?:\s*part\s+(\d+))?")
_BRACKET = re.compile(r"\((\d+)\)|\((\d+)|(\d+)\)")


def read(source: Source) -> Iterator[Document]:
    article, names = None, set()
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
            yield article.document()
            article = None
        elif article and not line:
            article.lines.append([])
        elif article and not line.startswith("# "):
            article.add_word(number, line.split("\t") if "\t" in line else line.split())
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
        brackets = cells[-1].strip()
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
        space = "" if is_chinese(" ".join(map(" ".join, lines))) else " "
        tokens: list[Extent] = []
        sentences, start = [], 0
        for line in lines:
            for word in line:
                tokens.append((start, start + len(word)))
                start += len(word) + len(space)
            sentences.append((tokens[-len(line)][0], tokens[-1][1]))
            start = tokens[-1][1] + 1
        events = (
            Event(Span(tokens[first][0], tokens[last][1], TYPE), chain=chain)
            for first, last, chain in sorted(self.mentions)
        )
        return Document(
            self.id,
            "\n".join(map(space.join, lines)),
            events=tuple(events),
            sentences=tuple(sentences),
            tokens=tuple(tokens),
        )
