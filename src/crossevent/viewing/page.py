"""One HTML page that needs no other file and no network."""

import hashlib
import json
import re
import unicodedata
from base64 import b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from crossevent.core.document import LAYERS, Document, Layer, Span
from crossevent.core.errors import CrosseventError
from crossevent.merging.table import Happening, happenings
from crossevent.scoring.spans import by_id_or_position, score_spans, shared_layers
from crossevent.text.normalise import is_chinese, normalise
from crossevent.viewing.marks import Opening, marks_of, moved_onto, nest, rows_of
from crossevent.viewing.people import Name, identities

MAX_BYTES = 50_000_000
DRAWN_AT_ONCE = 30  # articles; the script draws the rest once the page is open
LONGEST_TITLE = 150
_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("address", "articles", "filters", "people", "happenings", "start")
_SAMPLE = 1000  # characters that decide the language
_HAN = re.compile("[\u4e00-\u9fff]")
_VIETNAMESE = re.compile("[ơư\u1ea0-\u1ef9]")


class Box(NamedTuple):
    """The service's box to paste text into, with what it holds."""

    text: str = ""
    date: str = ""
    notes: Sequence[str] = ()


def language_tag(document: Document) -> str:
    """The document's language, or else a guess from its script. Empty means unknown."""
    text = unicodedata.normalize("NFC", document.text[:_SAMPLE])
    if document.language == "zh" or (not document.language and is_chinese(text)):
        characters = _HAN.findall(text)
        traditional = sum(map(_is_traditional, characters))
        # About a third of the characters in traditional prose have a simplified form.
        return "zh-Hant" if 10 * traditional > len(characters) else "zh-Hans"
    is_vietnamese = not document.language and 50 * len(_VIETNAMESE.findall(text)) > len(text)
    return document.language or ("vi" if is_vietnamese else "")


@cache
def _is_traditional(character: str) -> bool:
    return normalise(character).text != character


def title_of(document: Document) -> str:
    """The one in its metadata, or else a first line that reads as a headline. It may be empty."""
    given = (v for k, v in document.metadata.items() if k.strip().lower() in ("title", "headline"))
    first, _, rest = document.text.strip().partition("\n")
    is_headline = rest and len(first) <= LONGEST_TITLE and not first.rstrip().endswith((".", "。"))
    return str(next(filter(None, given), first.strip() if is_headline else ""))[:LONGEST_TITLE]


def render_page(
    predicted: Sequence[Document], gold: Sequence[Document] | None = None, *, title: str = "Events"
) -> str:
    """The page, with misses and false alarms in every layer that `gold` has."""
    return render(predicted, gold, title, None)


def render(
    predicted: Sequence[Document], gold: Sequence[Document] | None, title: str, box: Box | None
) -> str:
    judged = shared_layers(gold, predicted) if gold else []
    if gold is not None and not judged:
        raise CrosseventError(
            "the gold holds no labelled spans; if it is not plain text, name its format with --from"
        )
    if sum(len(each.text) for each in predicted) > MAX_BYTES:
        raise _too_large()
    # The scorer also refuses documents that cannot be paired.
    scores = {layer: score_spans(gold or (), predicted, [layer]) for layer in judged}
    alone: Sequence[tuple[Document, Document | None]] = [(found, None) for found in predicted]
    pairs = by_id_or_position(predicted, gold or ()) or alone
    rows = (
        [] if gold else list(map(_happening, happenings(each for each in predicted if each.story)))
    )
    people, numbers = identities(predicted, knows_places=bool(rows)), dict[Name, int]()
    numbered = [{s: numbers.setdefault(n, len(numbers)) for s, n in own.items()} for own in people]
    style, script = _asset("page.css"), "\n".join(_asset(f"{name}.js") for name in _SCRIPTS)
    policy = f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}"
    listed = [
        {"id": d.id, "title": title_of(d), "date": str(d.date or ""), "language": language_tag(d)}
        for d in predicted
    ]
    chunks = (
        _environment()
        .get_template("page.html")
        .generate(
            title=title,
            style=Markup(style),
            script=Markup(script),
            policy=f"{policy}; form-action 'self'; base-uri 'none'",
            box=box,
            listed=listed,
            data=_as_script({"articles": listed, "happenings": rows}),
            happenings=len(rows),
            drawn_at_once=0 if rows else DRAWN_AT_ONCE,
            labels={n: Counter(s.label for d in predicted for s in d.spans(n)) for n in LAYERS},
            scores=scores,
            articles=(
                about | _article(*pair, judged, own)
                for about, pair, own in zip(listed, pairs, numbered, strict=True)
            ),
        )
    )
    page = bytearray()
    for chunk in chunks:
        page += chunk.encode(errors="xmlcharrefreplace")
        if len(page) > MAX_BYTES:
            raise _too_large()
    return page.decode()


class TooLargeError(CrosseventError):
    """Fewer documents would fit."""


def _too_large() -> TooLargeError:
    return TooLargeError(
        f"the page would be larger than {MAX_BYTES // 10**6} MB; view fewer documents, "
        "such as the first thousand lines of a JSON Lines file"
    )


def _happening(row: Happening) -> dict[str, Any]:
    return row.model_dump(mode="json") | {"days": row.days and list(map(str, row.days))}


def _article(
    predicted: Document, gold: Document | None, judged: Sequence[Layer], people: Mapping[Span, int]
) -> dict[str, Any]:
    gold = gold and moved_onto(predicted, gold)
    marks = marks_of(predicted, gold, judged)
    return {
        "text": predicted.text,
        "people": people,
        "pieces": nest(predicted, marks.values()),
        "rows": rows_of(predicted, gold if "triggers" in judged else None, marks),
        "statuses": {e.trigger: e.status for e in predicted.events if e.status != "actual"},
    }


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_verbatim,
    )
    environment.tests["opening"] = lambda piece: isinstance(piece, Opening)
    return environment


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _as_script(data: object) -> Markup:
    """JSON that cannot end the element that holds it."""
    return Markup(
        json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    )


def _verbatim(value: object) -> Markup:
    """HTML's parser would turn a carriage return into a line feed, and drop a null."""
    return Markup(str(escape(value)).replace("\r", "&#13;").replace("\0", "\ufffd"))
