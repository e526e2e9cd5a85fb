"""Which files the model of `params.yaml` is."""

import hashlib
from pathlib import Path

from crossevent.errors import CrosseventError
from crossevent.files import project_root

SHIPPED = ("news", "casie")
SHIPPED_FOLDER = Path(__file__).parent.parent / "models"


def located(model: str, root: Path | None = None) -> str:
    """A shipped model's name, or a folder's whole path: an experiment's copy lacks the folder."""
    if model in SHIPPED:
        return model
    folder = (root or project_root()) / Path(model).expanduser()
    if not folder.is_dir():
        raise CrosseventError(
            f'extraction.model is "{model}", which is no folder; '
            f"name {', '.join(SHIPPED)} or a folder that training wrote"
        )
    return str(folder)


def model_digest(model: str, root: Path) -> str:
    """SHA-256 of its files' names and bytes. The shipped models share heads, and so a digest."""
    folder = SHIPPED_FOLDER if model in SHIPPED else Path(located(model, root))
    files = {
        file.relative_to(folder).as_posix(): file
        for file in folder.rglob("*")
        if file.is_file() and file.suffix not in (".md", ".py", ".pyc")
    }
    lines = (f"{hashlib.sha256(files[n].read_bytes()).hexdigest()}  {n}\n" for n in sorted(files))
    return hashlib.sha256("".join(lines).encode(errors="surrogateescape")).hexdigest()
