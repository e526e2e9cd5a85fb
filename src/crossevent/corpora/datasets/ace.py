"""ACE 2005, from the user's licensed copy, split by the standard lists of documents."""

import logging
from dataclasses import replace
from pathlib import Path

from crossevent.core.errors import CrosseventError
from crossevent.core.splits import SPLITS, Splits
from crossevent.corpora.formats import read_documents

logger = logging.getLogger(__name__)


def load_ace(
    name: str, path: str, lists: Path, encoding: str | None, skip_bad: bool = False
) -> Splits:
    """`path` may hold both languages. The lists write an id's dots and hyphens as underscores."""
    folder = {"en": "English", "zh": "Chinese"}[name[-2:]]
    root = next((p for p in (Path(path, folder), Path(path, "data", folder)) if p.is_dir()), path)
    documents = read_documents(root, "ace", encoding=encoding, skip_bad=skip_bad)
    found = {_plain(document.id): document for document in documents}
    splits = {}
    for split in SPLITS:
        file = lists / "scripts/data_processing" / name / "splits" / f"{split}.txt"
        listed = [_plain(line) for line in file.read_text(encoding="utf-8").split()]
        splits[split] = [
            replace(found.pop(each), language=name[-2:]) for each in listed if each in found
        ]
        if not splits[split]:
            raise CrosseventError(
                f"{path} holds none of the {split} documents of {name}; name the folder that "
                "holds English and Chinese or, for other files, set corpus to own and format to ace"
            )
        if missing := len(listed) - len(splits[split]):
            logger.warning("%s lacks %d of the %s documents of %s", path, missing, split, name)
    if found:
        logger.warning("%d documents are on no list, so unused: %s", len(found), min(found))
    return splits


def _plain(identifier: str) -> str:
    return identifier.replace(".", "_").replace("-", "_")
