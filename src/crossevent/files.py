"""Reading text, and writing outputs that appear whole or not at all."""

import json
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import charset_normalizer

from crossevent.errors import CrosseventError

logger = logging.getLogger(__name__)

ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5", "cp1258", "cp1252"]
WORKER = "CROSSEVENT_WORKER"  # set for each of the workers that run a study side by side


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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which becomes `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.parent / f".{path.name}.partial"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        draft = scratch / path.name
        yield draft
        if draft.is_dir() and path.is_dir():
            shutil.rmtree(path)
        draft.replace(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="")


def read_json(path: Path) -> Any:
    """A file that `write_json` wrote."""
    return json.loads(path.read_bytes())


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def project_root() -> Path:
    """The user's own project, even inside the copy that `dvc exp run --queue` works in."""
    return Path(os.environ.get("DVC_ROOT", ".")).resolve()


def own_cache() -> Path:
    """For files that only one process may write at a time. Each of a study's workers has one."""
    shared = project_root() / ".cache"
    return shared / "workers" / os.environ[WORKER] if WORKER in os.environ else shared
