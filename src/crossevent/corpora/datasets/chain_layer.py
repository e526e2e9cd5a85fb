"""Stand-off event chains: each row has a file, an event's number in it, and that event's chain."""

import csv
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.source import Source

CEC_LAYER = Path("data/cec-chains/chains.tsv")


def read_layer(path: Path) -> dict[str, list[int]]:
    """For each file, the chain of each of its events."""
    layer: dict[str, list[int]] = defaultdict(list)
    rows = csv.reader(Source.of(path).text.splitlines(), delimiter="\t")
    for number, row in enumerate(rows, start=1):
        cells = [cell.strip() for cell in row]
        if number == 1 or not any(cells):
            continue
        event = len(layer[cells[0]]) + 1
        if len(cells) != 3 or cells[1] != str(event) or not cells[2].isdecimal():
            raise CrosseventError(
                f"{path}:{number}: not a file, its event {event} and a chain, with tabs between"
            )
        layer[cells[0]].append(int(cells[2]))
    return dict(layer)


def with_chains(document: Document, layer: dict[str, list[int]]) -> Document:
    chains = layer.get(document.id, [])
    if len(chains) != len(document.events):
        raise CrosseventError(
            f'"{document.id}" has {len(document.events)} events, and its layer {len(chains)}'
        )
    events = (replace(e, chain=chain) for e, chain in zip(document.events, chains, strict=True))
    return replace(document, events=tuple(events))
