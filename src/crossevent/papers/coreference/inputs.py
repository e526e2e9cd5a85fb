"""What the earlier stages leave for training and for prediction."""

from pathlib import Path

from crossevent.core.splits import read_splits
from crossevent.layers.cache import read_features
from crossevent.papers.coreference.clauses import read_readings
from crossevent.papers.coreference.settings import LANGUAGES
from crossevent.papers.coreference.tensors import ParsedDocument
from crossevent.papers.vectors.table import ENTRIES, Vectors, read_vectors


def read_sources(data: Path, part: str, split: str) -> list[ParsedDocument]:
    documents, name = read_splits(data / part, [split])[split], f"{part}_{split}"
    cached = read_features(data / "encoded", name) if documents else None
    encoded = [each.states for each in cached] if cached else [None] * len(documents)
    rows = zip(documents, read_readings(data / "clauses", name), encoded, strict=True)
    return [ParsedDocument(*row) for row in rows]


def read_all_vectors(folder: Path) -> dict[str, Vectors]:
    """For each language that has them."""
    return {
        each: read_vectors(folder / each)
        for each in LANGUAGES
        if (folder / each / ENTRIES).exists()
    }
