"""The files of a folder that may be a corpus's."""

import os
import unicodedata
from pathlib import Path


def files_in(folder: Path) -> dict[str, Path]:
    """By their paths within it, without hidden ones."""
    return {
        portable_name(file.relative_to(folder)): file
        for file in sorted(folder.rglob("*"))
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(folder).parts)
    }


def is_readme(file: Path) -> bool:
    return file.stem.lower() in ("readme", "license", "licence")


def portable_name(path: Path) -> str:
    """Names become ids and decide splits, so they must not depend on the operating system."""
    name = os.fsencode(path.as_posix()).decode(errors="backslashreplace")
    return unicodedata.normalize("NFC", name)
