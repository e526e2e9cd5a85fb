"""A corpus between stages: a folder with a Parquet file for each split."""

from collections.abc import Collection, Mapping
from pathlib import Path

from crossevent.core.document import Document
from crossevent.core.files import replacing
from crossevent.corpora.formats import parquet
from crossevent.corpora.formats.source import Source


def write_splits(folder: Path, splits: Mapping[str, list[Document]]) -> None:
    with replacing(folder) as draft:
        draft.mkdir()
        for split, documents in splits.items():
            (draft / f"{split}.parquet").write_bytes(b"".join(parquet.write(documents)))


def read_splits(folder: Path, only: Collection[str] = ()) -> dict[str, list[Document]]:
    return {
        file.stem: list(parquet.read(Source.of(file)))
        for file in sorted(folder.glob("*.parquet"))
        if not only or file.stem in only
    }
