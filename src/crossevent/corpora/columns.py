"""Reading tagged columns: a token a line, in BIO, IOB1, BIOES or BMES."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from crossevent.corpora.source import Source
from crossevent.document import Document, Event, Extent, Span
from crossevent.text.normalise import is_chinese
from crossevent.text.schemes import tags_to_spans

TRIGGER_PREFIX, ARGUMENT_PREFIX = "Trigger:", "Argument:"

_TAG = re.compile(r"O|[BIESM]-\S+", re.IGNORECASE)
_NEARLY_A_TAG = re.compile(r"O|[BIESM][-_]\S+", re.IGNORECASE)
_NEW_DOCUMENT = re.compile(r"-DOCSTART-.*|#\s*newdoc(?:\s+id\s*=\s*(.*\S))?\s*", re.IGNORECASE)
_CHARACTER_AND_PLACE = re.compile(r"(.+?)\d+")
_CHUNKS = {"NP", "VP", "PP"}


@dataclass
class _Row:
    line: int
    cells: list[str]


_Sentence = list[_Row]


def read(source: Source, nests: bool = False) -> Iterator[Document]:
    """Without `-DOCSTART-` or `# newdoc` lines, each sentence is a document.

    `nests` says that columns of names after the first hold nested ones, which are passed over.
    """
    groups = _documents(source)
    sentences = [sentence for _, group in groups for sentence in group]
    rows = [row for sentence in sentences for row in sentence]
    if not rows:
        return
    if nests and (odd := next((r for r in rows if len(r.cells) != len(rows[0].cells)), None)):
        message = f"{len(odd.cells)} columns, where line {rows[0].line} has {len(rows[0].cells)}"
        raise source.fault(odd.line, f"{message}; part the columns with tabs")
    token_column = 0
    while _holds_no_tokens(rows, token_column):
        token_column += 1
    tag_column = _tag_column(source, rows, token_column, nests)
    tags = {row.line: _tag(source, row, tag_column) for row in rows}
    tokens = [row.cells[token_column] for row in rows]
    chinese = source.language == "zh" if source.language else is_chinese(" ".join(tokens))
    # Weibo follows every character with its place in its word: 科0.
    has_places = chinese and all(map(_CHARACTER_AND_PLACE.fullmatch, tokens))
    spellings = {tag[2:].lower(): tag[2:] for tag in tags.values() if not tag.islower()}

    def tagged(row: _Row) -> tuple[str, str]:
        token = row.cells[token_column]
        if has_places:
            token = token[0] + token[1:].rstrip("0123456789")
        return token, _with_capitals(tags[row.line], spellings)

    for position, (name, group) in enumerate(groups, start=1):
        tagged_sentences = [[tagged(row) for row in sentence] for sentence in group]
        yield document_of(name or f"{source.name}#{position}", tagged_sentences, chinese)


def _documents(source: Source) -> list[tuple[str | None, list[_Sentence]]]:
    groups: list[tuple[str | None, list[_Sentence]]] = [(None, [[]])]
    for number, line in source.lines():
        cells = _cells(line)
        if marker := _NEW_DOCUMENT.fullmatch(line.strip()):
            groups.append((marker[1], [[]]))
        elif not line.strip():
            groups[-1][1].append([])
        elif not _is_comment(line, cells):
            groups[-1][1][-1].append(_Row(number, cells))
    if len(groups) == 1:
        return [(None, [sentence]) for sentence in groups[0][1] if sentence]
    return [(name, list(filter(None, group))) for name, group in groups if name or any(group)]


def _cells(line: str) -> list[str]:
    if "\t" in line.rstrip():
        return [cell.strip(" ") or " " for cell in line.rstrip().split("\t")]
    cells = re.split(" +", line.rstrip().lstrip(" "))
    # A space can itself be the token.
    return [" ", *cells] if line.startswith(" ") and len(cells) == 1 else cells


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
    if source.tag_column:
        return source.tag_column - 1
    labels: dict[int, set[str]] = {}
    for column in range(token_column + 1, max(len(row.cells) for row in rows)):
        cells = [row.cells[column] for row in rows if column < len(row.cells)]
        tags = list(filter(_TAG.fullmatch, cells))
        if len(tags) * 2 > len(rows):
            labels[column] = {tag[2:].upper() for tag in tags if tag[2:]}
    # CoNLL-2003 and VLSP have a column of syntactic chunks as well.
    names = [column for column in labels if not labels[column] & _CHUNKS] or list(labels)
    used = [column for column in names if labels[column]] or names[:1]
    if len(used) > 1 and not nests:
        numbers = " and ".join(str(column + 1) for column in used)
        message = (
            f"columns {numbers} hold tags; choose with --tag-column (tag_column in params.yaml)"
        )
        raise source.fault(rows[0].line, message)
    return used[0] if used else max(token_column + 1, len(rows[0].cells) - 1)


def _tag(source: Source, row: _Row, column: int) -> str:
    if column >= len(row.cells):
        message = f"no tag in column {column + 1}; separate token and tag with a tab or a space"
        raise source.fault(row.line, message)
    tag = row.cells[column]
    if not _TAG.fullmatch(tag):
        raise source.fault(row.line, f'tag "{tag}" is not BIO, BIOES or BMES')
    return tag


def _with_capitals(tag: str, spellings: dict[str, str]) -> str:
    """`b-loc` is `B-LOC`, unless the file spells that label otherwise or it names a layer."""
    label = tag[2:]
    if tag.islower():
        label = spellings.get(label, label if ":" in label else label.upper())
    return tag[:2].upper() + label


def document_of(name: str, sentences: list[list[tuple[str, str]]], chinese: bool) -> Document:
    text = ""
    tokens: list[Extent] = []
    extents: list[Extent] = []
    spans: list[Span] = []
    for sentence in sentences:
        first, previous = len(tokens), None
        for token, _ in sentence:
            if previous is None:
                text += "\n" if text else ""
            elif not chinese or _are_latin_words(previous, token):
                text += " "
            tokens.append((len(text), len(text) + len(token)))
            text, previous = text + token, token
        extents.append((tokens[first][0], len(text)))
        spans += [
            Span(tokens[first + span.start][0], tokens[first + span.end - 1][1], span.label)
            for span in tags_to_spans([tag for _, tag in sentence])
        ]

    def layer(prefix: str) -> tuple[Span, ...]:
        return tuple(
            Span(span.start, span.end, span.label[len(prefix) :])
            for span in spans
            if span.label.lower().startswith(prefix.lower())
        )

    prefixes = (TRIGGER_PREFIX.lower(), ARGUMENT_PREFIX.lower())
    return Document(
        name,
        text,
        language="zh" if chinese else None,
        entities=tuple(span for span in spans if not span.label.lower().startswith(prefixes)),
        events=tuple(map(Event, layer(TRIGGER_PREFIX))),
        unlinked_arguments=layer(ARGUMENT_PREFIX),
        sentences=tuple(extents),
        tokens=tuple(tokens),
    )


def _are_latin_words(left: str, right: str) -> bool:
    return all(len(word) > 1 and word.isascii() and word.isalpha() for word in (left, right))
