"""Files of articles in our markup, each after a line `=== id`."""

import re
from collections.abc import Iterator

from crossevent.core.document import Document
from crossevent.corpora.formats.faults import skipping
from crossevent.corpora.formats.source import Source
from crossevent.text.markup import MarkupError, parse

_HEADER = re.compile(r"\s*[=＝]{3,}(.*)")


def read(source: Source) -> Iterator[Document]:
    articles: list[tuple[str, int | None, list[tuple[int, str]]]] = [(source.name, None, [])]
    for number, line in source.filled_lines():
        if header := _HEADER.fullmatch(line):
            articles.append((header[1].strip(), number, []))
        else:
            articles[-1][2].append((number, line.strip()))
    for name, header_line, lines in articles:
        if header_line or lines:
            with skipping(source.skip, name or None):
                if header_line and not name:
                    raise source.fault('write the article\'s id after "==="', header_line)
                try:
                    document = parse(name, lines)
                except MarkupError as error:
                    raise source.faults(error.faults) from error
                yield document
