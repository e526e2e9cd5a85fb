"""Tagged columns: a token a line, in BIO, IOB1, BIOES, BILUO or BMES, and VLSP 2016's variant."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from statistics import mode

import regex

from crossevent.core.document import LAYERS, Document, Event, Extent, Layer, Span
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.alignment import Joined, join, trimmed
from crossevent.corpora.formats.faults import Losses, read_all, skipping
from crossevent.corpora.formats.source import Reading, Source
from crossevent.text.normalise import is_chinese
from crossevent.text.schemes import Scheme, spans_to_tags, tags_to_spans, without_overlaps
from crossevent.text.sentences import sentences

TRIGGER_PREFIX, ARGUMENT_PREFIX = "Trigger:", "Argument:"

_TAG = re.compile(r"O|[BIESMLU]-\S+(?: \S+)*", re.IGNORECASE)
_NEARLY_A_TAG = re.compile(r"O|[BIESMLU][-_]\S+", re.IGNORECASE)
_FROM_BILUO = str.maketrans("LU", "ES")
_NEW_DOCUMENT = re.compile(r"-DOCSTART-.*|#\s*newdoc(?:\s+id\s*=\s*(.*\S))?\s*", re.IGNORECASE)
_LABEL_STUDIO = "-DOCSTART- -X- O"  # starts its whole export, not each document
_LANGUAGE = re.compile(r"# language = ([a-z]{2,3}(?:[-_]\w+)*)")
_WEIBO_TOKEN = re.compile(r"(.+?)\d+")
_CHUNKS = {"NP", "VP", "PP"}
_VLSP_MARKUP = re.compile(r"\s*(</?s>|<(title|editor)>.*)\s*", re.IGNORECASE)

# In order of precedence, where spans overlap.
_PREFIXES: dict[Layer, str] = {
    "triggers": TRIGGER_PREFIX,
    "arguments": ARGUMENT_PREFIX,
    "entities": "",
}
_CHARACTER = regex.compile(r"[^\t\r\n]\p{M}*")
_BREAK = regex.compile(r"[\t\r\n]")
# The start of a token that would be read back as a document marker or a comment.
_MARKER = regex.compile(r"^\s*(?:-(?=DOCSTART-)|#(?=\s+\S))", regex.IGNORECASE)
_WORD = regex.compile(r"\w+|\S")


@dataclass
class _Row:
    line: int
    cells: list[str]
    has_tabs: bool


@dataclass
class _Article:
    id: str | None = None
    language: str | None = None
    sentences: list[list[_Row]] = field(default_factory=lambda: [[]])

    def rows(self) -> list[_Row]:
        return [row for sentence in self.sentences for row in sentence]


def read(source: Source, nests: bool = False) -> Iterator[Document]:
    """Without `-DOCSTART-` or `# newdoc` lines, each sentence is a document.

    With `nests`, tag columns after the first hold nested names, and are ignored.
    """
    articles = _articles(source)
    rows = [row for article in articles for row in article.rows()]
    layout = _Layout(source, rows, nests)
    are_languages_named = any(article.language for article in articles)
    for position, article in enumerate(articles, start=1):
        name = article.id or f"{source.name}#{position}"
        with skipping(source.skip, name):
            tagged = read_all(partial(read_all, layout.tagged), article.sentences)
            judged = article.rows() if are_languages_named else None
            language = article.language or ("zh" if layout.is_chinese(judged) else None)
            words = [[word for word, _ in sentence] for sentence in tagged]
            text, extents, tokens = joined(words, language)
            document = Document(name, text, language, sentences=extents, tokens=tokens)
            yield with_tags(document, [[tag for _, tag in sentence] for sentence in tagged])


def read_vlsp(source: Source) -> Iterator[Document]:
    """Word, part of speech, chunk, name and nested name. Only the outer names are read."""
    lines = ["" if _VLSP_MARKUP.fullmatch(line) else line for _, line in source.lines()]
    reading = replace(source.reading, encoding="utf_8", language="vi")
    plain = replace(source, start="\n".join(lines).encode(), rest=None, reading=reading)
    for document in read(plain, nests=True):
        text = re.sub(r"(?<=\S)_(?=\S)", " ", document.text)
        yield replace(document, text=text, language="vi")


class _Layout:
    """Which columns hold the tokens and the tags, and how the file spells them."""

    def __init__(self, source: Source, rows: list[_Row], nests: bool) -> None:
        self.source = source
        self.width = _usual_width(rows) if nests else None
        self.unclear = set() if nests else _rejoin(rows)
        self.token_column = 0
        while _holds_no_tokens(rows, self.token_column):
            self.token_column += 1
        self.tag_column = _tag_column(source, rows, self.token_column, nests)
        self.token_column += self.tag_column == self.token_column  # the tags come first
        tokens, tags = (_column(rows, each) for each in (self.token_column, self.tag_column))
        self.is_mostly_chinese = is_chinese(" ".join(tokens))
        # Weibo suffixes each character with its position in its word: 科0.
        self.has_positions = self.is_chinese() and all(map(_WEIBO_TOKEN.fullmatch, tokens))
        self.spellings = {tag[2:].lower(): tag[2:] for tag in tags if not tag.islower()}

    def is_chinese(self, rows: list[_Row] | None = None) -> bool:
        """Of some rows, or of the whole file."""
        if self.source.reading.language:
            return self.source.reading.language == "zh"
        if rows is None:
            return self.is_mostly_chinese
        return is_chinese(" ".join(_column(rows, self.token_column)))

    def tagged(self, row: _Row) -> tuple[str, str]:
        if self.width not in (None, len(row.cells)):
            message = f"{len(row.cells)} columns, where most lines have {self.width}"
            raise self.source.fault(f"{message}; part the columns with tabs", row.line)
        if row.line in self.unclear:
            message = "it has more columns than other lines; part the columns with tabs"
            raise self.source.fault(message, row.line)
        for what, column in (("tag", self.tag_column), ("token", self.token_column)):
            if column >= len(row.cells):
                remedy = "separate token and tag with a tab or a space"
                raise self.source.fault(f"no {what} in column {column + 1}; {remedy}", row.line)
        token, tag = row.cells[self.token_column], row.cells[self.tag_column]
        if not _TAG.fullmatch(tag):
            raise self.source.fault(f'tag "{tag}" is not BIO, BIOES or BMES', row.line)
        if self.has_positions:
            token = token[0] + token[1:].rstrip("0123456789")
        return token, _with_capitals(tag, self.spellings)


def _articles(source: Source) -> list[_Article]:
    articles, width = [_Article()], 2
    for number, line in source.lines():
        cells, article = _cells(line, width), articles[-1]
        if number == 1 and line.strip() == _LABEL_STUDIO and source.text.count("-DOCSTART-") == 1:
            continue
        if marker := _NEW_DOCUMENT.fullmatch(line.strip()):
            articles.append(_Article(marker[1]))
        elif not line.strip():
            article.sentences.append([])
        elif article.id and (named := _LANGUAGE.fullmatch(line.strip())):
            article.language = named[1]
        elif not _is_comment(line, cells):
            article.sentences[-1].append(_Row(number, cells, "\t" in line.rstrip()))
            width = len(cells) if line[0] != " " else width
    for article in articles:
        article.sentences = list(filter(None, article.sentences))
    if len(articles) == 1:
        return [_Article(sentences=[sentence]) for sentence in articles[0].sentences]
    return [article for article in articles if article.id or article.sentences]


def _rejoin(rows: list[_Row]) -> set[int]:
    """Rejoin the cells that a space in a token or a label split. Returns the ambiguous lines."""
    spaced = [row for row in rows if not row.has_tabs and len(row.cells) > 1]
    widths = Counter(len(row.cells) for row in spaced if _TAG.fullmatch(row.cells[-1]))
    width = min((w for w, count in widths.items() if 5 * count >= len(spaced)), default=0)
    unclear = set()
    for row in (each for each in spaced if 0 < width < len(each.cells)):
        cells, more = row.cells, len(row.cells) - width
        are_tags = [bool(_TAG.fullmatch(cell)) for cell in cells]
        first = int(width > 2 and all(each.cells[0].isdecimal() for each in spaced[:20]))
        is_label = cells[width - 1][1:2] == "-" and all(c[0].isalpha() for c in cells[width:])
        if are_tags[-1] and not any(are_tags[first + 1 : first + more + 1]):
            cells[first : first + more + 1] = [" ".join(cells[first : first + more + 1])]
        elif are_tags[width - 1] and is_label and not any(are_tags[width:]):
            cells[width - 1 :] = [" ".join(cells[width - 1 :])]
        else:
            unclear.add(row.line)
    return unclear


def is_untagged_table(head: str) -> bool:
    """Whether the first lines have tabs, and most have no tag."""
    rows = [line.split("\t") for line in head.splitlines() if "\t" in line.strip()]
    words = ([cell.strip().partition(" ")[0] for cell in row] for row in rows)
    return 2 * sum(any(map(_NEARLY_A_TAG.fullmatch, row)) for row in words) < len(rows)


def checked_tag(tag: str) -> str:
    if not _TAG.fullmatch(tag):
        raise CrosseventError(f'tag "{tag}" is not BIO, BIOES or BMES')
    return _with_capitals(tag, {})


def _cells(line: str, width: int) -> list[str]:
    """`width` is that of the rows before."""
    if "\t" in line.rstrip():
        return [cell.strip(" ") or " " for cell in line.rstrip().split("\t")]
    cells = re.split(" +", line.rstrip().lstrip(" "))
    # A space can itself be the token.
    return [" ", *cells] if line.startswith(" ") and len(cells) in (1, width - 1) else cells


def _column(rows: list[_Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column < len(row.cells)]


def _usual_width(rows: list[_Row]) -> int:
    return mode(len(row.cells) for row in rows) if rows else 0


def _is_comment(line: str, cells: list[str]) -> bool:
    """`#` starts a comment unless it is a token, which has a tag beside it."""
    if re.match(r"# \w+( =|:) ", line):
        return True
    return line.startswith("#") and not any(map(_NEARLY_A_TAG.fullmatch, cells[1:]))


def _holds_no_tokens(rows: list[_Row], column: int) -> bool:
    """An index or an empty column, with tokens and tags to its right."""
    filled = [row.cells[column].strip() for row in rows if len(row.cells) > column + 2]
    return len(filled) * 2 > len(rows) and all(cell.isdecimal() or not cell for cell in filled)


def _tag_column(source: Source, rows: list[_Row], token_column: int, nests: bool) -> int:
    if source.reading.tag_column:
        return source.reading.tag_column - 1
    labels: dict[int, set[str]] = {}
    for column in range(token_column + 1, max((len(row.cells) for row in rows), default=0)):
        tags = list(filter(_TAG.fullmatch, _column(rows, column)))
        if len(tags) * 2 > len(rows):
            labels[column] = {tag[2:].upper() for tag in tags if tag[2:]}
    # CoNLL-2003 and VLSP have a column of syntactic chunks as well.
    names = [column for column in labels if not labels[column] & _CHUNKS] or list(labels)
    used = [column for column in names if labels[column]] or names[:1]
    if len(used) > 1 and not nests:
        numbers = " and ".join(str(column + 1) for column in used)
        remedy = "choose with --tag-column (tag_column in params.yaml)"
        raise source.fault(f"columns {numbers} hold tags; {remedy}", rows[0].line)
    return used[0] if used else max(token_column + 1, _usual_width(rows) - 1)


def _with_capitals(tag: str, spellings: dict[str, str]) -> str:
    """`b-loc` is `B-LOC`, unless the file spells that label otherwise or it names a layer."""
    label = tag[2:]
    if tag.islower():
        label = spellings.get(label, label if ":" in label else label.upper())
    return tag[:2].upper().translate(_FROM_BILUO) + label


def joined(sentences: list[list[str]], language: str | None) -> Joined:
    return join(sentences, _are_latin_words if _is_unspaced(language) else None)


def with_tags(document: Document, sentences: list[list[str]]) -> Document:
    """`sentences` have a tag for each of the document's tokens."""
    layers: dict[str, list[Span]] = {prefix: [] for prefix in _PREFIXES.values()}
    first, tokens = 0, document.tokens
    for tags in sentences:
        for span in tags_to_spans(tags):
            prefix = next(each for each in layers if span.label.lower().startswith(each.lower()))
            start, end = tokens[first + span.start][0], tokens[first + span.end - 1][1]
            layers[prefix].append(Span(start, end, span.label[len(prefix) :]))
        first += len(tags)
    triggers, arguments, names = map(tuple, layers.values())
    events = tuple(map(Event, triggers))
    return replace(document, entities=names, events=events, unlinked_arguments=arguments)


def _is_unspaced(language: str | None) -> bool:
    return (language or "").lower().startswith("zh")


def _are_latin_words(left: str, right: str) -> bool:
    return all(len(word) > 1 and word.isascii() and word.isalpha() for word in (left, right))


def write(documents: Iterable[Document], scheme: Scheme) -> Iterator[bytes]:
    lost = Losses()
    for document in documents:
        data = "".join(f"{line}\n" for line in _lines(document, scheme, lost)).encode()
        (read_back,) = read(Source("the output", "_", data, Reading(encoding="utf_8")))
        triggers = document.spans("triggers")
        lost["labels' spellings"] += len(_labels(read_back) - _labels(document))
        lost["events that share a trigger"] += len(document.events) - len(triggers)
        lost["links from events to arguments"] += sum(len(e.arguments) for e in document.events)
        chained = sum(event.chain is not None for event in document.events)
        lost["chains that --to conll2012 would keep"] += chained
        lost.compare(document, read_back)
        yield data
    lost.report("columns cannot hold")


def _lines(document: Document, scheme: Scheme, lost: Counter[str]) -> Iterator[str]:
    yield f"# newdoc id = {' '.join(document.id.split()) or '_'}"
    if document.language:  # one file may hold several, and each is spaced in its own way
        yield f"# language = {'_'.join(document.language.split())}"
    spans = [
        Span(span.start, span.end, prefix + ("_".join(span.label.split()) or "_"))
        for layer, prefix in _PREFIXES.items()
        for span in (trimmed(document.text, each) for each in document.spans(layer))
    ]
    rows = list(filter(None, _tokens(document, spans)))
    starts = {start: (n, i) for n, row in enumerate(rows) for i, (start, _) in enumerate(row)}
    ends = {end: (n, i + 1) for n, row in enumerate(rows) for i, (_, end) in enumerate(row)}
    fitting: list[list[Span]] = [[] for _ in rows]
    for span in spans:
        first, last = starts.get(span.start), ends.get(span.end)
        if first and last and first[0] == last[0]:
            fitting[first[0]].append(Span(first[1], last[1], span.label))
    kept = list(map(without_overlaps, fitting))
    lost["spans that overlap others or fit no tokens"] += len(spans) - sum(map(len, kept))
    for row, row_spans in zip(rows, kept, strict=True):
        for (start, end), tag in zip(row, spans_to_tags(row_spans, len(row), scheme), strict=True):
            token = _BREAK.sub(" ", document.text[start:end])
            yield f"{_MARKER.sub('_', token)}\t{tag}"
        yield ""


def _labels(document: Document) -> set[tuple[str, str]]:
    return {(layer, span.label) for layer in LAYERS for span in document.spans(layer)}


def _tokens(document: Document, spans: list[Span]) -> Iterator[list[Extent]]:
    """Each sentence's tokens: the corpus's own, else Chinese characters, else words."""
    pattern = _CHARACTER if _is_unspaced(document.language) else _WORD
    edges = sorted({offset for span in spans for offset in (span.start, span.end)})
    given = sorted(token for token in document.tokens if token[0] < token[1])
    taken = 0
    for start, end in sentences(document):
        if given:
            first, taken = taken, bisect_left(given, (end, 0))
            yield given[first:taken]
            continue
        cuts = [start, *edges[bisect_right(edges, start) : bisect_left(edges, end)], end]
        yield [m.span() for cut in pairwise(cuts) for m in pattern.finditer(document.text, *cut)]
