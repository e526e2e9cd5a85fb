"""Where an interrupted training waits. DVC deletes a stage's outputs, so it cannot wait there."""

import hashlib
import sys
from pathlib import Path

from crossevent.files import own_cache
from crossevent.settings import Settings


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
