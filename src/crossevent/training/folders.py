"""A trained model on disk: safetensors weights, and beside them all that rebuilds it."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from gzip import BadGzipFile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError

from crossevent.core.errors import CrosseventError, first_line
from crossevent.core.files import read_json, replacing, write_json
from crossevent.core.settings import S, Settings, validate

if TYPE_CHECKING:  # a description is read and written without torch
    from torch import nn

FORMAT_VERSION = 1
DESCRIPTION, WEIGHTS = "model.json", "model.safetensors"
_COPY = "copy the model whole"
_UNPACKING = (BadGzipFile, EOFError, zlib.error)
_DAMAGE = (SafetensorError, RuntimeError, ValueError, TypeError, LookupError, *_UNPACKING)


def write_model(folder: Path, kind: str, description: Settings, network: "nn.Module") -> None:
    from safetensors.torch import save

    header = {"format_version": FORMAT_VERSION, "kind": kind}
    weights = {name: weight.cpu().contiguous() for name, weight in network.state_dict().items()}
    with replacing(folder) as draft:
        write_json(draft / DESCRIPTION, header | description.model_dump())
        (draft / WEIGHTS).write_bytes(save(weights))


def read_kind(folder: Path) -> str:
    kind: str = _read(folder)["kind"]
    return kind


def load_description(folder: Path, kind: str, shape: type[S]) -> S:
    description = _read(folder)
    if (found := description.pop("kind")) != kind:
        raise CrosseventError(
            f'{folder} is a "{found}" model, where "{kind}" is needed; name another folder or, '
            "if a later release made it, upgrade crossevent"
        )
    try:
        return validate(shape, description, str(folder / DESCRIPTION))
    except CrosseventError as error:
        raise CrosseventError(
            f"{error}; {_COPY} or, if a later release made it, upgrade crossevent"
        ) from error


def read_weights(folder: Path, network: "nn.Module") -> None:
    from safetensors.torch import load_file

    with intact(folder / WEIGHTS):
        network.load_state_dict(load_file(folder / WEIGHTS))


@contextmanager
def intact(part: Path) -> Iterator[None]:
    """Report a missing or damaged part of a model's folder in one line."""
    try:
        yield
    except FileNotFoundError as error:
        raise CrosseventError(f"{part} is missing, or lacks a file; {_COPY}") from error
    except _DAMAGE as error:
        raise CrosseventError(
            f"{part} is damaged or belongs to another model ({first_line(error)}); {_COPY}"
        ) from error


def _read(folder: Path) -> dict[str, Any]:
    path = folder / DESCRIPTION
    if not path.is_file():
        remedy = f"name one that training wrote, such as data/arguments/model, or {_COPY}"
        if (folder / "config.json").is_file():
            remedy = "a Hugging Face model serves as `encoder.name`, to train one on"
        raise CrosseventError(
            f"{folder} is not a model's folder: it has no {DESCRIPTION}; {remedy}"
        )
    try:
        description = read_json(path)
    except ValueError as error:
        raise CrosseventError(f"{path} is not JSON ({first_line(error)}); {_COPY}") from error
    match description:
        case {"format_version": int(version)} if version > FORMAT_VERSION:
            raise CrosseventError(
                f"{path}: model format {version} is newer than this release's ({FORMAT_VERSION}); "
                "upgrade crossevent"
            )
        case {"format_version": version, "kind": str()} if version == FORMAT_VERSION:
            return {key: value for key, value in description.items() if key != "format_version"}
    raise CrosseventError(
        f"{path} was not written by crossevent; name a folder that training wrote, or {_COPY}"
    )


def required_part(folder: Path, name: str) -> Path:
    """A folder within a model's, which holds another model that it runs."""
    if not (folder / name).is_dir():
        raise CrosseventError(f"{folder} lacks its folder {name}; {_COPY}")
    return folder / name
