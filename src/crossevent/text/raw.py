"""Raw text: what extraction accepts, and blanking out markup, web addresses and emoji."""

import html

import regex

from crossevent.core.document import Document
from crossevent.core.errors import DocumentError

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
    """Decode character references, and blank out tags and web addresses. No offset moves."""
    return str(_PIECE.sub(_blank, text)) if _SIGN.search(text) else text


def _blank(match: regex.Match) -> str:
    size = len(match[0])
    if match["reference"]:
        character = html.unescape(f"&{match['name']};")
        # Variation selectors join the character, so that a span takes the whole reference.
        return character.ljust(size, "\ufe0f") if len(character) == 1 else str(match[0])
    opening = "\u2029" if match["block"] else f" {GAP}" if match["address"] else ""
    return opening.ljust(size, "\u200b")


MOST_CHARACTERS = 1_000_000

_SURROGATE = regex.compile("[\ud800-\udfff]")
# Emoji, keycaps, flags, dingbats, private characters, the replacement character, and long runs
# of accents, which take quadratic time to normalise.
_PICTURES = regex.compile(
    r"(?:[\d#*]\ufe0f?\u20e3|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}"
    r"\u2600-\u2775\u2794-\u27bf\p{Co}\ufffc\ufffd][\ufe0f\u200d]*|\p{M}[\p{M}\p{Cf}]{30,})+"
)
_PARTS_WORDS = regex.compile(r"\S\w")


def checked(document: Document) -> Document:
    """The document, unless it is too long or is not valid Unicode."""
    if len(document.text) > MOST_CHARACTERS:
        raise DocumentError(
            document.id,
            f"it has {len(document.text):,} characters, and the limit is {MOST_CHARACTERS:,}; "
            "split it into articles",
        )
    if half := _SURROGATE.search(document.text):
        raise DocumentError(
            document.id,
            f"character {half.start()} is half of a surrogate pair; decode the text anew",
        )
    return document


def without_pictures(text: str) -> str:
    """Blank out emoji, since BERT reads a word that touches one as unknown. No offset moves."""

    def blank(match: regex.Match) -> str:
        start, end = match.span()
        neighbours = text[max(0, start - 1) : start] + text[end : end + 1]
        return (" " if _PARTS_WORDS.match(neighbours) else "").ljust(end - start, "\u200b")

    return str(_PICTURES.sub(blank, text))
