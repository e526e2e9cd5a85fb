"""What web pages leave in a text: addresses, character references and tags."""

import html

import regex

GAP = "\u2063"  # an invisible character that stands where an address did

# Chinese follows an address with no space. A bare domain, such as Amazon.com, is a name.
_REST = r"""(?:[^\s\p{Han}\u3000-\u303f\uff00-\uffef<>"“”]*[\w/=#--\p{Han}])"""
ADDRESS = (
    rf"(?<![A-Za-z])(?:(?:https?|ftp)://|www\.){_REST}"
    rf"|(?<![a-z\d.-])[a-z\d][a-z\d.-]{{0,80}}\.(?-i:[a-z]{{2,6}})/{_REST}"
    r"|(?<![a-z\d.+_-])[a-z\d.+_-]{1,64}@[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}"
)
_BLOCKS = (
    "article|aside|blockquote|body|br|center|dd|div|dl|dt|figcaption|figure|footer|h[1-6]|head"
    "|header|hr|html|iframe|li|main|nav|ol|p|pre|section|table|tbody|td|th|thead|title|tr|ul"
)
_INLINE = (
    "a|abbr|audio|b|cite|code|em|font|i|img|link|mark|meta|o:p|picture|small|source|span|strong"
    "|sub|sup|time|u|video"
)
_ATTRIBUTES = r"(?:\s+[\w:-]+\s*=[^<>]{0,2000})?\s*/?>"
_PIECE = regex.compile(
    r"(?P<block><(?P<code>script|style)\b[^<>]{0,2000}>[^<]*(?:<(?!/?(?P=code))[^<]*)*</(?P=code)>"
    rf"|</?(?:{_BLOCKS}){_ATTRIBUTES})"
    rf"|(?P<inline><!(?:--|doctype)[^<>]{{0,2000}}>|</?(?:{_INLINE}){_ATTRIBUTES})"
    r"|(?P<reference>&(?:amp;)*(?P<name>#\d{1,7}|#x[\da-f]{1,6}|[a-z]\w{1,30});)"
    rf"|(?P<address>{ADDRESS})",
    regex.IGNORECASE | regex.V1,
)
_SIGN = regex.compile(r"[<&@/]|www\.", regex.IGNORECASE)


def without_markup(text: str) -> str:
    """Each reference is its character, and tags and addresses are blank. No offset moves."""
    return str(_PIECE.sub(_blank, text)) if _SIGN.search(text) else text


def _blank(match: regex.Match) -> str:
    size = len(match[0])
    if match["reference"]:
        character = html.unescape(f"&{match['name']};")
        # Variation selectors join the character, so that a span takes the whole reference.
        return character.ljust(size, "\ufe0f") if len(character) == 1 else str(match[0])
    opening = "\u2029" if match["block"] else f" {GAP}" if match["address"] else ""
    return opening.ljust(size, "\u200b")
