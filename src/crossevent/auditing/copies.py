"""Recognising a public corpus among a user's own files, which then need no options."""

import re
import shutil
from pathlib import Path

from crossevent.corpora.catalogue import catalogue
from crossevent.corpora.source import BLOCK_BYTES
from crossevent.files import digest, remove_tree

_HOPPERS = re.compile(rb'"cyberevent"\s*:\s*\{')


def public_copy(folder: Path, scratch: Path) -> str | None:
    """The corpus of which `folder` is an unaltered clone, or a clone's folder of documents.

    Its files are then under `scratch`, in a folder of its name, as its download would leave them.
    """
    folder = folder.resolve()
    for name, entry in catalogue().items():
        if entry.packed:  # its digest says nothing of what was unpacked
            continue
        for root in (folder, *folder.parents):
            is_clone = all((root / path).exists() for path in entry.paths)
            if is_clone and (root / entry.folder).is_relative_to(folder):
                for path in entry.paths:
                    copy = scratch / name / path
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    (shutil.copytree if (root / path).is_dir() else shutil.copy)(root / path, copy)
                if digest(scratch / name) == entry.digest:
                    return name
                remove_tree(scratch / name)
    return None


def is_casie(file: Path) -> bool:
    """Its files share their suffix with JSON Lines."""
    if file.suffix.lower() != ".json" or not file.is_file():
        return False
    with file.open("rb") as stream:
        return bool(_HOPPERS.search(stream.read(BLOCK_BYTES)))
