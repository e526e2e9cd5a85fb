"""A folder of heads, and the models that they make up. The package ships one."""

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
        if not models.get(DEFAULT):
            raise ValueError(f'"{DEFAULT}" has no heads')
        for head in (head for heads in models.values() for head in heads):
            if head in ("", "..") or Path(head).name != head:
                raise ValueError(f'"{head}" is not the name of a folder beside it')
        return models


def write_bundle(path: Path, bundle: Bundle) -> None:
    header = {"format_version": folders.FORMAT_VERSION, "kind": KIND}
    write_json(path / folders.DESCRIPTION, header | bundle.model_dump())


def read_bundle(path: Path) -> Bundle:
    return folders.load_description(path, KIND, Bundle)
