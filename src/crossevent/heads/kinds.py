"""Opening a head of whichever kind its folder holds."""

from pathlib import Path
from typing import Any

from crossevent.heads.chains import ChainHead
from crossevent.heads.events import EventHead
from crossevent.heads.head import Head
from crossevent.heads.names import NameHead
from crossevent.tagging.folder import read_kind

HEADS: dict[object, type[Head[Any]]] = {
    each.kind: each for each in (NameHead, EventHead, ChainHead)
}


def load_head(path: Path, device: str = "auto") -> Head[Any]:
    return HEADS[read_kind(path)].load(path, device)
