"""The model that a command names, as a value that can be sent to a worker."""

from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import crossevent
from crossevent.extraction.identity import model_digest

if TYPE_CHECKING:
    from crossevent.extraction.extractor import Extractor


@dataclass(frozen=True)
class Choice:
    """The arguments of `crossevent.load` that decide what is found."""

    model: str
    names: str | None
    events: str | None
    chains: str | None
    precision: str

    def load(self, device: str) -> "Extractor":
        return crossevent.load(**asdict(self), device=device)

    def identity(self) -> dict[str, str | None]:
        """The same for the same files, wherever they lie. Only for a choice that loads."""
        parts = {"names": self.names, "events": self.events, "chains": self.chains}
        is_shipped = not (Path(self.model) / "model.json").is_file()
        name = self.model.lower()
        return {
            "--model": f"{name} {model_digest(name, Path())}" if is_shipped else _files(self.model),
            **{f"--{part}": _files(folder) for part, folder in parts.items()},
            "--precision": self.precision,
            "release of crossevent": version("crossevent"),
        }


def _files(folder: str | None) -> str | None:
    if folder is None or folder == "none":
        return folder
    return model_digest(str(Path(folder).resolve()), Path())
