"""A folder of heads, and the models that they make up. The package ships one."""

from pathlib import Path
from typing import Any

from crossevent.files import write_json
from crossevent.heads.chains import ChainHead
from crossevent.heads.events import EventHead
from crossevent.heads.head import Head
from crossevent.heads.names import NameHead
from crossevent.settings import Settings
from crossevent.tagging import folder

KIND = "heads"
SHIPPED = Path(__file__).parent.parent / "models"
DEFAULT = "news"
HEADS: dict[object, type[Head[Any]]] = {
    each.kind: each for each in (NameHead, EventHead, ChainHead)
}


class Bundle(Settings):
    models: dict[str, list[str]]  # each one's heads, which are folders beside this description


def write_bundle(path: Path, bundle: Bundle) -> None:
    header = {"format_version": folder.FORMAT_VERSION, "kind": KIND}
    write_json(path / folder.DESCRIPTION, header | bundle.model_dump())


def read_bundle(path: Path) -> Bundle:
    return folder.load_description(path, KIND, Bundle)


def load_head(path: Path, device: str = "auto") -> Head[Any]:
    return HEADS[folder.read_kind(path)].load(path, device)
