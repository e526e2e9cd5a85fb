"""One HTML page that needs no other file and no network."""

import hashlib
import re
import unicodedata
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from crossevent.core.document import LAYERS, Document, Layer
from crossevent.core.errors import CrosseventError
from crossevent.scoring.spans import by_id_or_position, score_spans, shared_layers
from crossevent.text.normalise import is_chinese, normalise
from crossevent.viewing.marks import Opening, marks_of, moved_onto, nest, rows_of

MAX_BYTES = 20_000_000
_SAMPLE = 1000  # characters that decide the language
_HAN = re.compile("[\u4e00-\u9fff]")
_VIETNAMESE = re.compile("[ơư\u1ea0-\u1ef9]")


def language_tag(document: Document) -> str:
    """The document's language, or else a guess from its script. Empty means unknown."""
    text = unicodedata.normalize("NFC", document.text[:_SAMPLE])
    if document.language == "zh" or (not document.language and is_chinese(text)):
        characters = _HAN.findall(text)
        traditional = sum(normalise(character).text != character for character in characters)
        # About a third of the characters in traditional prose have a simplified form.
        return "zh-Hant" if 10 * traditional > len(characters) else "zh-Hans"
    is_vietnamese = 50 * len(_VIETNAMESE.findall(text)) > len(text)
    return document.language or ("vi" if is_vietnamese else "")


def render_page(
    predicted: Sequence[Document], gold: Sequence[Document] | None = None, *, title: str = "Events"
) -> str:
    """The page, with misses and false alarms in every layer that `gold` has."""
    judged = shared_layers(gold, predicted) if gold else []
    if gold is not None and not judged:
        raise CrosseventError(
            "the gold holds no labelled spans; if it is not plain text, name its format with --from"
        )
    # The scorer also refuses documents that cannot be paired.
    scores = {layer: score_spans(gold or (), predicted, [layer]) for layer in judged}
    alone: Sequence[tuple[Document, Document | None]] = [(found, None) for found in predicted]
    pairs = by_id_or_position(predicted, gold or ()) or alone
    style, script = _asset(".css"), _asset(".js")
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_verbatim,
    )
    environment.tests["opening"] = lambda piece: isinstance(piece, Opening)
    chunks = environment.from_string(_asset(".html")).generate(
        title=title,
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
        documents=len(predicted),
        labels={n: Counter(s.label for d in predicted for s in d.spans(n)) for n in LAYERS},
        scores=scores,
        articles=(_article(found, right, judged) for found, right in pairs),
    )
    page = bytearray()
    for chunk in chunks:
        page += chunk.encode(errors="xmlcharrefreplace")
        if len(page) > MAX_BYTES:
            raise CrosseventError(
                f"the page would be larger than {MAX_BYTES // 10**6} MB; view fewer documents, "
                "such as the first few hundred lines of a JSON Lines file"
            )
    return page.decode()


def _article(predicted: Document, gold: Document | None, judged: Sequence[Layer]) -> dict[str, Any]:
    gold = gold and moved_onto(predicted, gold)
    marks = marks_of(predicted, gold, judged)
    return {
        "document": predicted,
        "language": language_tag(predicted),
        "pieces": nest(predicted, marks.values()),
        "rows": rows_of(predicted, gold if "triggers" in judged else None, marks),
    }


def _asset(suffix: str) -> str:
    return Path(__file__).with_suffix(suffix).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _verbatim(value: object) -> Markup:
    """HTML's parser would turn a carriage return into a line feed, and drop a null."""
    return Markup(str(escape(value)).replace("\r", "&#13;").replace("\0", "\ufffd"))
