"""The parallel text's three splits: choosing them, and handing them on."""

import hashlib
import logging
from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing
from crossevent.core.splits import SPLITS
from crossevent.corpora.datasets.catalogue import PARALLEL, resources
from crossevent.corpora.datasets.splits import split_named_by, without_leaks
from crossevent.corpora.formats.parallel import Pair, read_parallel

logger = logging.getLogger(__name__)

MOST_HELD_OUT = 2000
Splits = dict[str, list[Pair]]


def public_splits(downloaded: Path) -> Splits:
    """WMT 2017 is dev and WMT 2018 is test. All else trains, whatever its files are called."""
    splits: Splits = {split: [] for split in SPLITS}
    for name in PARALLEL:
        logger.info("%s: %s. Terms: %s.", name, resources()[name].credit, resources()[name].terms)
        for file, pairs in read_parallel(downloaded / name, "utf-8").items():
            held_out = {"newstest2017": "dev", "newstest2018": "test"}
            splits[held_out.get(Path(file).stem, "train")] += pairs
    return _apart(splits)


def own_splits(files: Mapping[str, list[Pair]]) -> Splits:
    """Files named dev or test are those splits. One that no file is named for is held out."""
    splits: Splits = {split: [] for split in SPLITS}
    for name, pairs in files.items():
        splits[split_named_by(name) or "train"] += pairs
    # By the Chinese side, so that a sentence's several translations stay together.
    distinct = sorted({pair.zh for pair in splits["train"]}, key=_hash)
    size = min(len(distinct) // 10, MOST_HELD_OUT)
    for split, chosen in (("dev", distinct[:size]), ("test", distinct[size : 2 * size])):
        if not splits[split]:
            held_out = set(chosen)
            splits[split] = [pair for pair in splits["train"] if pair.zh in held_out]
            splits["train"] = [pair for pair in splits["train"] if pair.zh not in held_out]
    for split, pairs in splits.items():
        if not pairs:
            raise CrosseventError(
                f"the parallel text leaves nothing for {split}; give at least ten pairs in files "
                "that are not named dev or test"
            )
    return _apart(splits)


def _apart(splits: Splits) -> Splits:
    """Either side is some direction's input."""
    return without_leaks(splits, lambda pair: pair, "pairs")


def _hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def write_pairs(folder: Path, splits: Splits) -> None:
    with replacing(folder) as draft:
        draft.mkdir()
        for split, pairs in splits.items():
            table = pa.Table.from_pylist([pair._asdict() for pair in pairs])
            pq.write_table(table, draft / f"{split}.parquet")


def read_pairs(folder: Path, split: str) -> list[Pair]:
    return [Pair(**row) for row in pq.read_table(folder / f"{split}.parquet").to_pylist()]
