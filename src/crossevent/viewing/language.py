"""The language tag by which a browser picks a document's fonts."""

import re
import unicodedata

from crossevent.document import Document
from crossevent.text.normalise import is_chinese, normalise

_SAMPLE = 1000
_HAN = re.compile("[\u4e00-\u9fff]")
_VIETNAMESE = re.compile("[ơư\u1ea0-\u1ef9]")


def language_tag(document: Document) -> str:
    """The document's language, or else what its script gives away. Empty means unknown."""
    text = unicodedata.normalize("NFC", document.text[:_SAMPLE])
    if document.language == "zh" or (not document.language and is_chinese(text)):
        characters = _HAN.findall(text)
        traditional = sum(normalise(character).text != character for character in characters)
        # About a third of the characters in traditional prose have a simplified form.
        return "zh-Hant" if 10 * traditional > len(characters) else "zh-Hans"
    is_vietnamese = 50 * len(_VIETNAMESE.findall(text)) > len(text)
    return document.language or ("vi" if is_vietnamese else "")
