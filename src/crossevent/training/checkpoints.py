"""What a training writes beside its model: checkpoints, and learning curves for `dvc plots`.

Checkpoints are kept outside a stage's outputs, because DVC deletes those before it runs.
"""

import hashlib
import logging
import sys
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import torch

from crossevent.core.files import own_cache, replacing, write_json, write_text
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device, describe

logger = logging.getLogger(__name__)


def checkpoint_path(settings: Settings, *inputs: Path) -> Path:
    """Named for the settings, the inputs' bytes and the loaded code: any change starts afresh."""
    code = [
        Path(module.__file__)
        for name, module in sorted(sys.modules.copy().items())
        if name.startswith("crossevent.") and module.__file__
    ]
    data = [file for path in inputs for file in (path, *sorted(path.rglob("*"))) if file.is_file()]
    key = hashlib.sha256(settings.model_dump_json().encode())
    for file in (*code, *data):
        with file.open("rb") as stream:
            key.update(hashlib.file_digest(stream, "sha256").digest())
    return own_cache() / "checkpoints" / f"{key.hexdigest()[:24]}.pt"


def write_checkpoint(path: Path, state: dict[str, Any]) -> None:
    # Given a path, torch would not say why a write failed.
    with replacing(path) as draft, draft.open("wb") as stream:
        torch.save(state, stream)


def read_checkpoint(path: Path) -> dict[str, Any] | None:
    """None if it is missing or damaged. Only tensors and plain data are loaded, never code."""
    if not path.exists():
        return None
    try:
        with ZipFile(path) as archive:
            if archive.testzip():  # torch does not look at the checksums
                raise BadZipFile
        state: dict[str, Any] = torch.load(path, map_location="cpu", weights_only=True)
    except Exception:  # a damaged file can raise nearly anything
        logger.warning("%s is damaged, so training starts afresh", path)
        return None
    return state


def write_curves(path: Path, epochs: list[dict[str, float]]) -> None:
    import pandas as pd  # slow, and loading a model does not need it

    table = pd.DataFrame(epochs or {"epoch": []})  # a rule-based model has no epochs
    write_text(path, table.to_csv(index=False, lineterminator="\n"))


def write_run(folder: Path, epochs: list[dict[str, float]], device: str) -> None:
    """The curves, and what a study records of the training."""
    write_curves(folder / "curves.csv", epochs)
    run = {"device": describe(choose_device(device)), "epochs": len(epochs)}
    write_json(folder / "training.json", run)
