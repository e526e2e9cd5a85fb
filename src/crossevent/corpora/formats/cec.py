"""The inline XML of the Chinese Emergency Corpus (CEC)."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from lxml import etree

from crossevent.core.document import Document, Event, Extent, Span
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.xml import parse_xml

_ROLES = {role.lower(): role for role in ("Time", "Location", "Participant", "Object", "Means")}
_ID_ATTRIBUTES = ("sid", "oid", "tid", "lid", "mid")
_HEADER = {"title": "title", "reporttime": "report_time"}
_INDENTATION = re.compile(r"\s*\n\s*")


@dataclass
class _Mention:
    element: etree._Element
    start: int
    trigger: Span | None = None
    arguments: set[Span] = field(default_factory=set)

    @cached_property
    def number(self) -> int | None:
        digits = re.search(r"\d+", _attributes(self.element).get("eid", ""))
        return int(digits[0]) if digits else None


def read(source: Source) -> Iterator[Document]:
    """The text is `Content`, a paragraph a line. The title has no labels, so it is metadata."""
    root = parse_xml(source)
    contents = [element for element in root.iter() if _tag(element) == "content"]
    if len(contents) != 1:
        raise source.fault(f"CEC has one <Content>, not {len(contents)}", root.sourceline)

    metadata = {
        _HEADER[_tag(child)]: "".join(map(str, child.itertext())).strip()
        for child in root
        if _tag(child) in _HEADER
    }
    byline = " ".join(filter(None, ((child.tail or "").strip() for child in root)))
    content = _Content(source)
    content.visit(contents[0], None)
    if content.faults:
        raise source.faults(content.faults)
    is_chinese = " " not in content.text or re.search("[\u4e00-\u9fff]", content.text)
    if content.mentions and not is_chinese:  # its words would run together
        message = "CEC's XML is for Chinese, and this is not; write it as brat or JSON Lines"
        raise source.fault(message, root.sourceline)
    unlinked = tuple(content.link())
    yield Document(
        id=source.name,
        text=content.text,
        language="zh" if is_chinese else None,
        events=content.events(),
        unlinked_arguments=unlinked,
        sentences=tuple(sorted(content.sentences)),
        metadata=metadata | ({"source": byline} if byline else {}),
    )


class _Content:
    """Collects the text and its spans in one walk."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = ""
        self.sentences: list[Extent] = []
        self.mentions: list[_Mention] = []
        self.arguments: list[tuple[Span, _Mention | None, list[range]]] = []
        self.faults: list[tuple[int, str]] = []
        self.new_paragraph = False

    def visit(self, element: etree._Element, mention: _Mention | None) -> None:
        tag = _tag(element)
        is_paragraph = tag == "paragraph" and mention is None
        self.new_paragraph |= is_paragraph
        start = len(self.text)
        if tag == "event":
            mention = _Mention(element, start)
            self.mentions.append(mention)
        self.append(element.text)
        for child in element:
            self.visit(child, mention)
            self.append(child.tail)
        end = len(self.text)
        start = end - len(self.text[start:].lstrip("\n"))

        if tag == "sentence" and start < end:
            self.sentences.append((start, end))
        elif tag == "event" and mention and mention.trigger is None:
            self.refuse(element, "<Event> has no <Denoter>")
        elif tag == "denoter":
            self.add_trigger(element, mention, (start, end))
        elif tag in _ROLES and start < end:
            self.arguments.append((Span(start, end, _ROLES[tag]), mention, _sharers(element)))
        elif tag in _ROLES:
            self.source.warn(f"<{element.tag!s}> is empty, and marks nothing", element.sourceline)
        elif not is_paragraph and tag not in ("content", "sentence", "event", "erelation"):
            message = f"<{element.tag!s}> is no role of CEC's; read as plain text"
            self.source.warn(message, element.sourceline)

    def append(self, text: str | None) -> None:
        text = _INDENTATION.sub("", text or "").strip()
        if text:
            self.text += ("\n" if self.new_paragraph and self.text else "") + text
            self.new_paragraph = False

    def add_trigger(self, element: etree._Element, mention: _Mention | None, at: Extent) -> None:
        event_type = _attributes(element).get("type", "")
        if mention is None or mention.trigger is not None:
            self.refuse(element, "each <Denoter> needs an <Event> of its own")
            return
        if not event_type:
            self.refuse(element, "<Denoter> has no type")
        if at[0] == at[1]:
            message = "<Denoter> is empty; its event keeps a trigger of no length"
            self.source.warn(message, element.sourceline)
        mention.trigger = Span(*at, event_type)

    def link(self) -> Iterator[Span]:
        """Give each argument to its own event and to those that it names. Yields the others."""
        for span, owner, sharers in self.arguments:
            named = self.named(sharers, owner.start if owner else span.start)
            for mention in filter(None, (owner, *named)):
                mention.arguments.add(span)
            if not (owner or named):
                yield span

    def events(self) -> tuple[Event, ...]:
        events = []
        for mention in self.mentions:
            attributes = _attributes(mention.element)
            if "type" in attributes:
                attributes["kind"] = attributes.pop("type")
            if trigger := mention.trigger:
                events.append(Event(trigger, tuple(sorted(mention.arguments)), None, attributes))
        return tuple(events)

    def named(self, sharers: list[range], offset: int) -> list[_Mention]:
        """The events with these numbers. Some numbers repeat in a file: the nearest is meant."""
        if not sharers:
            return []
        farthest_first = sorted(self.mentions, key=lambda mention: -abs(mention.start - offset))
        nearest = {mention.number: mention for mention in farthest_first}
        return [m for n, m in nearest.items() if n is not None and any(n in ids for ids in sharers)]

    def refuse(self, element: etree._Element, message: str) -> None:
        self.faults.append((element.sourceline or 1, message))


def _sharers(element: etree._Element) -> list[range]:
    """The event numbers in ids such as `s2-s3,s7`.

    A lone id only names the argument, and its number is often a typo, so it links nothing.
    """
    attributes = _attributes(element)
    ids = unicodedata.normalize("NFKC", ",".join(attributes.get(key, "") for key in _ID_ATTRIBUTES))
    pairs = re.findall(r"(\d+)(?:\s*-\s*[a-zA-Z]?(\d+))?", ids)
    if len(pairs) == 1 and not pairs[0][1]:
        return []
    return [range(int(first), int(last or first) + 1) for first, last in pairs]


def _tag(element: etree._Element) -> str:
    return str(etree.QName(element).localname).lower()


def _attributes(element: etree._Element) -> dict[str, str]:
    return {str(key).lower(): str(value) for key, value in element.attrib.items()}
