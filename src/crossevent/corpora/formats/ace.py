"""ACE 2005: `X.apf.xml`, whose offsets point into `X.sgm` beside it."""

import html
import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path

from lxml import etree

from crossevent.core.document import Document, Event, Extent, Layer, Span
from crossevent.corpora.formats.alignment import Repairs, realign
from crossevent.corpora.formats.faults import read_all
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.xml import parse_xml, required
from crossevent.text.normalise import is_chinese
from crossevent.text.sentences import sentences

SUFFIX = ".apf.xml"
_ATTRIBUTES = ("MODALITY", "POLARITY", "GENERICITY", "TENSE")
_TAG = re.compile(r"<[^<>]*>")
_ESCAPE = re.compile(r"&(?:amp|lt|gt|quot|apos|AMP|LT|GT|QUOT|#\d{2,5});")
_CHARACTER = re.compile(rf"{_ESCAPE.pattern}|.", re.DOTALL)
_LAYERS: dict[str, Layer] = {"head": "entities", "anchor": "triggers", "extent": "arguments"}
_FOLDERS = {"English": "en", "Chinese": "zh"}


def final_files(files: Mapping[str, Path]) -> dict[str, Path]:
    """The last annotation pass of each document, Arabic aside. Each pass has its own folder."""
    later = {"fp1": ("adj", "timex2norm"), "fp2": ("adj", "timex2norm"), "adj": ("timex2norm",)}
    folders = {file.parent for file in files.values()}

    def is_final(name: str, folder: Path) -> bool:
        is_redone = any(folder.parent / each in folders for each in later.get(folder.name, ()))
        return name.lower().endswith(SUFFIX) and "Arabic" not in Path(name).parts and not is_redone

    return {name: file for name, file in files.items() if is_final(name, file.parent)}


def read(source: Source) -> Iterator[Document]:
    root = parse_xml(source)
    if (document := root.find("document")) is None:
        raise source.fault("not ACE's APF: it has no <document>", root.sourceline)
    article = _Article(source)
    kinds = ("entity_mention", "value_mention", "timex2_mention")
    mentions = {mention.get("ID"): mention for mention in document.iter(*kinds)}

    def argument(element: etree._Element) -> Span:
        mention = mentions.get(element.get("REFID"), element)
        return article.span(mention, "extent", required(source, element, "ROLE"))

    def event(mention: etree._Element, element: etree._Element, chain: int) -> Event:
        kind = ".".join(required(source, element, name) for name in ("TYPE", "SUBTYPE"))
        return Event(
            article.span(mention, "anchor", kind),
            tuple(sorted(set(read_all(argument, mention.iter("event_mention_argument"))))),
            chain,
            {name.lower(): element.get(name) for name in _ATTRIBUTES if element.get(name)},
        )

    event_mentions = (
        (mention, element, chain)
        for chain, element in enumerate(document.iter("event"))
        for mention in element.iter("event_mention")
    )
    events = read_all(lambda each: event(*each), event_mentions)
    entities = {
        article.span(mention, "head", required(source, entity, "TYPE"))
        for entity in document.iter("entity")
        for mention in entity.iterfind("entity_mention[head]")
    }
    yield Document(
        required(source, document, "DOCID"),
        article.text,
        article.language,
        entities=tuple(sorted(entities)),
        events=tuple(sorted(events, key=lambda event: event.trigger)),
        sentences=tuple(article.sentences()),
        metadata=article.repairs.metadata(),
    )


class _Article:
    """The `.sgm` file's text. ACE's offsets skip its tags, and count `&amp;` as five characters."""

    def __init__(self, source: Source) -> None:
        path = Path(re.sub(r"(?i)(\.apf)?\.xml$", "", source.path) + ".sgm")
        if not path.is_file():
            raise source.fault(f"its text, {path.name}, is not beside it")
        marked = source.beside(path).text.replace("\r\n", "\n")
        self.source = source
        self.offsets: list[int] = []  # ACE's, for each character of the text
        self.tags = [0]
        characters, counted = list[str](), 0
        for piece in _TAG.split(marked):
            for match in _CHARACTER.finditer(piece):
                self.offsets.append(counted + match.start())
                characters += html.unescape(match[0])
            counted += len(piece)
            self.tags.append(len(characters))
        self.text = "".join(characters)
        self.repairs = Repairs(self.text, source.reading.list_misplaced)
        named = [_FOLDERS[part] for part in path.absolute().parts[-4:] if part in _FOLDERS]
        self.language = named[-1] if named else "zh" if is_chinese(self.text) else "en"

    def span(self, element: etree._Element, part: str, label: str) -> Span:
        if (place := element.find(f"{part}/charseq")) is None:
            raise self.source.fault(f"<{element.tag!s}> has no <{part}>", element.sourceline)
        first, last = (required(self.source, place, name) for name in ("START", "END"))
        if not (first.isdecimal() and last.isdecimal()):
            raise self.source.fault("START and END must be whole numbers", place.sourceline)
        stated = bisect_left(self.offsets, int(first)), bisect_left(self.offsets, int(last) + 1)
        quoted = place.text or self.text[slice(*stated)]
        unescaped = _ESCAPE.sub(lambda match: html.unescape(match[0]), quoted)
        found = realign(self.text, *stated, quoted) or realign(self.text, *stated, unescaped)
        if found is None and not self.repairs.are_listed:
            message = f"{quoted!r} is not at or near {first}-{last} of the .sgm file"
            if part == "anchor" or stated[0] >= stated[1]:
                raise self.source.fault(message, place.sourceline)
            self.source.warn(f"{message}; its offsets stand", place.sourceline)
            found = stated
        return self.repairs.span(_LAYERS[part], label, stated, quoted, found)

    def sentences(self) -> Iterator[Extent]:
        """Lines are wrapped by hand, so only a stop, an empty line or a tag ends a sentence."""
        unwrapped = re.sub(r"(?<!\n)\n(?!\n)", " ", self.text)
        for first, last in pairwise(self.tags):
            for start, end in sentences(Document("", unwrapped[first:last], self.language)):
                yield first + start, first + end
