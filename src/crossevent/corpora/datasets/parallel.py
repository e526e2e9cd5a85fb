"""The parallel text's three splits."""

import logging
from collections.abc import Mapping
from pathlib import Path

from crossevent.core.errors import CrosseventError
from crossevent.core.pairs import Pair
from crossevent.core.splits import SPLITS
from crossevent.corpora.datasets.catalogue import PARALLEL, is_sample, resources
from crossevent.corpora.datasets.splits import sha256, split_named_by, without_leaks
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats.parallel import read_parallel

logger = logging.getLogger(__name__)

MOST_HELD_OUT = 2000
PairSplits = dict[str, list[Pair]]


def load_parallel(path: str, encoding: str | None, is_public: bool) -> PairSplits:
    if is_public and is_sample(path):
        splits = public_splits()
    elif Path(path).suffix.lower() in (".zh", ".en"):
        raise CrosseventError(
            f'translation.path is "{path}", and DVC would miss a change to its other side; put '
            "both files in a folder, and name that"
        )
    else:
        splits = own_splits(read_parallel(Path(path), encoding))
    logger.info("parallel text: %s pairs", ", ".join(f"{len(p)} {s}" for s, p in splits.items()))
    return splits


def public_splits(downloads: Path | None = None) -> PairSplits:
    """WMT 2017 is dev and WMT 2018 is test. All else trains, whatever its files are called."""
    splits: PairSplits = {split: [] for split in SPLITS}
    for name in PARALLEL:
        logger.info("%s: %s. Terms: %s.", name, resources()[name].credit, resources()[name].terms)
        for file, pairs in read_parallel(downloaded(name, downloads), "utf-8").items():
            held_out = {"newstest2017": "dev", "newstest2018": "test"}
            splits[held_out.get(Path(file).stem, "train")] += pairs
    return _without_leaks(splits)


def own_splits(files: Mapping[str, list[Pair]]) -> PairSplits:
    """Files named dev or test are those splits. A missing one is held out from train."""
    splits: PairSplits = {split: [] for split in SPLITS}
    for name, pairs in files.items():
        splits[split_named_by(name) or "train"] += pairs
    # By the Chinese side, so that a sentence's several translations stay together.
    distinct = sorted({pair.zh for pair in splits["train"]}, key=sha256)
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
    return _without_leaks(splits)


def _without_leaks(splits: PairSplits) -> PairSplits:
    """Both sides count, since each is the input of one direction."""
    return without_leaks(splits, lambda pair: pair, "pairs")
