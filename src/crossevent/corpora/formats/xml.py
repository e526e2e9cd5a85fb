"""Parsing XML without expanding its entities."""

import re

from lxml import etree

from crossevent.corpora.formats.source import Source

# The parser would expand an entity inside an attribute, so entities are removed first.
_ENTITY = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:]]>|\Z)|(&(?!(?:amp|lt|gt|quot|apos);)[^\s#;&<]+;)",
    re.DOTALL,
)
# Errors that stop the parser before it reaches later ones: a pattern, its repair and a message.
_COMMON_ERRORS = [
    (
        re.compile(r"""(=\s*(?:"[^"<]*"|'[^'<]*'))(?=[\w:.-]+\s*=)"""),
        r"\1 ",
        "two attributes run together; put a space between them",
    ),
    (re.compile(r"(?<!\A)<\?xml(\s[^>]*)>"), r"<!--\1-->", "a second <?xml ...?>; delete it"),
]
_EXTRA_CONTENT = "something follows the root element's end; move it inside, or delete it"

_Fault = tuple[int, str]  # its line, and what is wrong


def parse_xml(source: Source) -> etree._Element:
    text = "\n".join(line for _, line in source.lines())  # the parser counts only line feeds
    # A declaration must come first. Blank lines move behind it, so line numbers hold.
    text = re.sub(r"\A(\s+)(<\?xml[^>]*>)", r"\2\1", text)
    faults = [
        (_line(match), f"{match[1]} is not expanded; write the text out")
        for match in _ENTITY.finditer(text)
        if match[1]
    ]
    text = _ENTITY.sub(lambda match: "" if match[1] else match[0], text)
    root, _ = _parse(text)
    if root is None:
        syntax = []
        for pattern, repair, message in _COMMON_ERRORS:
            syntax += [(_line(match), message) for match in pattern.finditer(text)]
            text = pattern.sub(repair, text)
        faults += [(line, f"ill-formed XML: {what}") for line, what in syntax + _parse(text)[1]]
    if root is None or faults:
        raise source.faults(faults)
    return root


def _parse(text: str) -> tuple[etree._Element | None, list[_Fault]]:
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(text.encode(), parser), []
    except etree.XMLSyntaxError as error:
        faults = []
        for each in parser.error_log.filter_from_errors():
            is_extra = each.type_name == "ERR_DOCUMENT_END"
            faults.append((each.line, _EXTRA_CONTENT if is_extra else each.message.strip()))
            if each.type_name not in ("ERR_NAME_REQUIRED", "ERR_ENTITYREF_SEMICOL_MISSING"):
                break  # unlike a bare &, it upsets the nesting, and the rest follow from that
        return None, faults or [(error.lineno or 1, error.msg)]


def _line(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1


def required(source: Source, element: etree._Element, attribute: str) -> str:
    if (value := element.get(attribute)) is None:
        raise source.fault(f"<{element.tag!s}> has no {attribute}", element.sourceline)
    return str(value).strip()
