"""Text from the bytes of a user's file."""

import logging

import charset_normalizer

from crossevent.errors import CrosseventError

logger = logging.getLogger(__name__)

ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5", "cp1258", "cp1252"]


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """Text from bytes, without a byte order mark. Line ends stay as they are."""
    readings = charset_normalizer.from_bytes(
        data,
        cp_isolation=[encoding] if encoding else ENCODINGS,
        threshold=100,  # tagged columns and markup look like noise, yet are text
        preemptive_behaviour=False,  # an XML declaration outlives a "save as"
    )
    if not readings:
        raise CrosseventError(
            f"{name}: not text in {encoding or ', '.join(ENCODINGS)}; it is damaged, or needs "
            "its own --encoding (encoding in params.yaml)"
        )
    # Valid UTF-8 is never anything else, and a few characters that could be either are GBK.
    text = min(
        readings, key=lambda r: (r.encoding != "utf_8", r.chaos, -r.coherence, r.encoding == "big5")
    )
    if not encoding and text.encoding.startswith("cp"):  # these fit nearly any bytes
        logger.warning("%s: not valid UTF-8, so read as %s", name, text.encoding)
    return str(text).removeprefix("\ufeff")
