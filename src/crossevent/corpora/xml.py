"""Parsing XML without expanding its entities."""

import re

from lxml import etree

from crossevent.corpora.source import Source


def parse_xml(source: Source) -> etree._Element:
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True
    )
    # A declaration must come first. Blank lines move behind it, so line numbers hold.
    text = re.sub(r"\A(\s+)(<\?xml[^>]*>)", r"\2\1", source.text)
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise source.fault(error.lineno, f"ill-formed XML: {error.msg}") from error
    for entity in root.iter(etree.Entity):
        raise source.fault(entity.sourceline, f"{entity.text} is not expanded; write the text out")
    return root


def required(source: Source, element: etree._Element, attribute: str) -> str:
    if (value := element.get(attribute)) is None:
        raise source.fault(element.sourceline, f"<{element.tag!s}> has no {attribute}")
    return str(value).strip()
