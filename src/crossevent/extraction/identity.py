"""The model that the section `extraction` of `params.yaml` chooses, and which files it is."""

from pathlib import Path

from pydantic import Field

from crossevent.components.bundle import shipped
from crossevent.core import files
from crossevent.core.errors import CrosseventError
from crossevent.core.files import project_root
from crossevent.core.settings import Settings
from crossevent.layers.pretrained import Precision


class ModelChoice(Settings):
    model: str = Field(min_length=1)
    allow_google: bool = False
    precision: Precision
    device: str


def resolve_model(model: str, root: Path | None = None) -> str:
    """A shipped model's name, or a folder's absolute path, which a queued experiment needs."""
    if model in shipped():
        return model
    folder = (root or project_root()) / Path(model).expanduser()
    if not folder.is_dir():
        raise CrosseventError(
            f'extraction.model is "{model}", which is no folder; '
            f"name {', '.join(shipped())} or a folder that training wrote"
        )
    return str(folder)


def model_digest(model: str, root: Path) -> str:
    return files.model_digest(shipped().get(model) or Path(resolve_model(model, root)))
