"""A trained model on disk: safetensors weights, and beside them all that rebuilds it."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError

from crossevent.decoding import decode
from crossevent.errors import CrosseventError, first_line
from crossevent.files import replacing, write_json
from crossevent.settings import S, Settings, validate

if TYPE_CHECKING:  # a description is read and written without torch
    from torch import nn

FORMAT_VERSION = 1
DESCRIPTION, WEIGHTS = "model.json", "model.safetensors"


def write_model(folder: Path, kind: str, description: Settings, network: "nn.Module") -> None:
    from safetensors.torch import save

    header = {"format_version": FORMAT_VERSION, "kind": kind}
    weights = {name: weight.cpu().contiguous() for name, weight in network.state_dict().items()}
    with replacing(folder) as draft:
        write_json(draft / DESCRIPTION, header | description.model_dump())
        (draft / WEIGHTS).write_bytes(save(weights))


def read_kind(folder: Path) -> object:
    return _read(folder).get("kind")


def load_description(folder: Path, kind: str, shape: type[S]) -> S:
    description = _read(folder)
    if (found := description.pop("kind", None)) != kind:
        raise CrosseventError(
            f'{folder / DESCRIPTION}: this is a "{found}" model, where "{kind}" is needed'
        )
    return validate(shape, description, str(folder / DESCRIPTION))


def _read(folder: Path) -> dict[str, Any]:
    path = folder / DESCRIPTION
    if not path.is_file():
        raise CrosseventError(
            f"{folder} is not a model's folder: it has no {DESCRIPTION}; "
            "`dvc repro` trains one into data/arguments/model"
        )
    try:
        description = json.loads(decode(path.read_bytes(), str(path), "utf_8"))
    except json.JSONDecodeError as error:
        raise CrosseventError(f"{path}:{error.lineno}: not JSON ({error.msg})") from error
    if not isinstance(description, dict) or "format_version" not in description:
        raise CrosseventError(f"{path} was not written by crossevent")
    if (version := description.pop("format_version")) != FORMAT_VERSION:
        raise CrosseventError(
            f"{path}: model format {version} is newer than this release's ({FORMAT_VERSION}); "
            "upgrade crossevent"
        )
    return description


def read_weights(folder: Path, network: "nn.Module") -> None:
    from safetensors.torch import load_file

    try:
        network.load_state_dict(load_file(folder / WEIGHTS))
    except (SafetensorError, RuntimeError) as error:
        raise CrosseventError(
            f"{folder / WEIGHTS} is damaged or belongs to another model: {first_line(error)}"
        ) from error
