"""Decoding a user's file, and detecting its encoding."""

import logging
import re

import charset_normalizer

from crossevent.core.errors import CrosseventError

logger = logging.getLogger(__name__)

# cp950 is Big5 as Windows saves it, with 裏, 碁 and the euro sign.
# Shift JIS (cp932) is here so that Japanese is not read as garbled Chinese.
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp950", "cp1258", "cp1252", "cp932"]
_HIRAGANA = re.compile("[ぁ-ゖ].{0,20}[ぁ-ゖ]")
_REMEDY = "it is damaged, or needs its own --encoding (encoding in params.yaml)"


def decode(data: bytes, name: str, encoding: str | None = None, first_line: int = 1) -> str:
    """Text from bytes, without a byte order mark. Line ends stay as they are."""
    check_encoding(encoding)
    try:
        return data.decode(encoding or encoding_of(data, name)).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = first_line + data.count(b"\n", 0, error.start)
        raise CrosseventError(f"{name}:{line}: not text in {encoding}; {_REMEDY}") from error


def encoding_of(data: bytes, name: str) -> str:
    found = charset_normalizer.from_bytes(
        data,
        cp_isolation=ENCODINGS,
        chunk_size=2**13,  # smaller samples miss the few letters of English that are not ASCII
        threshold=100,  # tagged columns and markup look like noise, yet are text
        preemptive_behaviour=False,  # a declared encoding is often stale
    )
    # Chinese fits Shift JIS too, but then has no hiragana.
    candidates = [r for r in found if r.encoding != "cp932" or _HIRAGANA.search(str(r))]
    if not candidates:
        raise CrosseventError(f"{name}: not text in UTF, GB18030, Big5 or Windows' own; {_REMEDY}")
    best = min(candidates, key=_rank)
    # Text that is mostly single bytes, such as damaged English, fits nearly any encoding.
    if not best.encoding.startswith("utf") and best.multi_byte_usage < 0.05:
        logger.warning("%s: not valid UTF-8, so read as %s", name, best.encoding)
    return best.encoding


def check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf_8")
    except (LookupError, ValueError) as error:
        raise CrosseventError(
            f'"{encoding}" is not an encoding; name one such as utf-8, gb18030, big5 or cp1258'
        ) from error


def _rank(match: charset_normalizer.CharsetMatch) -> tuple[float, ...]:
    """Lowest wins: valid UTF-8, then the cleanest. Ties go to cp1252 (São, not Săo) and GB18030."""
    name = match.encoding
    return name != "utf_8", match.chaos, name == "cp1258", -match.coherence, name == "cp950"
