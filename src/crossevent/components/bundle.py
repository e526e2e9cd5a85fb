"""A folder of heads, and the models that they make up. The package ships one for each model."""

from pathlib import Path

from pydantic import field_validator

from crossevent.core.files import write_json
from crossevent.core.settings import Settings
from crossevent.training import folders

KIND = "heads"
SHIPPED = Path(__file__).parent.parent / "models"
DEFAULT = "news"


class Bundle(Settings):
    models: dict[str, list[str]]  # each one's heads, which are folders beside this description

    @field_validator("models")
    @classmethod
    def _are_its_own(cls, models: dict[str, list[str]]) -> dict[str, list[str]]:
        if not models or not all(models.values()):
            raise ValueError("a model has no heads")
        for head in (head for heads in models.values() for head in heads):
            if head in ("", "..") or Path(head).name != head:
                raise ValueError(f'"{head}" is not the name of a folder beside it')
        return models

    def default(self) -> list[str]:
        """The heads that the folder runs: those of `news`, or else of its first model."""
        return self.models.get(DEFAULT) or next(iter(self.models.values()))


def shipped() -> dict[str, Path]:
    """Each shipped model's folder, the default first."""
    found = sorted(SHIPPED.glob(f"*/{folders.DESCRIPTION}"), key=lambda f: f.parent.name != DEFAULT)
    return {file.parent.name: file.parent for file in found}


def write_bundle(path: Path, bundle: Bundle) -> None:
    header = {"format_version": folders.FORMAT_VERSION, "kind": KIND}
    write_json(path / folders.DESCRIPTION, header | bundle.model_dump())


def read_bundle(path: Path) -> Bundle:
    return folders.load_description(path, KIND, Bundle)
