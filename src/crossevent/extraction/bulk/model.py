"""The model that a command names, as a value that can be sent to a worker."""

from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import crossevent
from crossevent.extraction.identity import model_digest
from crossevent.training.folders import read_kind

if TYPE_CHECKING:
    from crossevent.extraction.extractor import Extractor

_CHAIN_KINDS = ("coreference", "chain_head")


@dataclass(frozen=True)
class Choice:
    """The arguments of `crossevent.load` that decide what is found."""

    model: str
    names: str | None
    events: str | None
    chains: str | None
    precision: str
    language: str | None = None
    allow_google: bool = False

    def load(self, device: str) -> "Extractor":
        return crossevent.load(**asdict(self), device=device)

    def may_read_events(self) -> bool:
        """Whether it may be chains alone. This is known before the wait for the model."""
        if self.events is not None:
            return self.events == "none" and self.chains not in (None, "none")
        if not (Path(self.model) / "model.json").is_file():
            return False
        return self.chains is not None or read_kind(Path(self.model)) in _CHAIN_KINDS

    def identity(self) -> dict[str, str | None]:
        """The same for the same files, wherever they lie. Only for a choice that loads."""
        parts = {"names": self.names, "events": self.events, "chains": self.chains}
        is_shipped = not (Path(self.model) / "model.json").is_file()
        name = self.model.lower()
        return {
            "--model": f"{name} {model_digest(name, Path())}" if is_shipped else _files(self.model),
            **{f"--{part}": _files(folder) for part, folder in parts.items()},
            "--lang": self.language,
            "--precision": self.precision,
            "release of crossevent": version("crossevent"),
        }


def _files(folder: str | None) -> str | None:
    if folder is None or folder == "none":
        return folder
    return model_digest(str(Path(folder).resolve()), Path())
