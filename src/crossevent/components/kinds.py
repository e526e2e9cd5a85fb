"""Opening a head of whichever kind its folder holds."""

from pathlib import Path
from typing import Any

from crossevent.components.chains import ChainHead
from crossevent.components.component import Head
from crossevent.components.events import EventHead
from crossevent.components.names import NameHead
from crossevent.training.folders import read_kind

HEADS: dict[object, type[Head[Any]]] = {
    each.kind: each for each in (NameHead, EventHead, ChainHead)
}


def load_head(path: Path, device: str = "auto") -> Head[Any]:
    return HEADS[read_kind(path)].load(path, device)
